# InAI's Table 4: single stages of ResNets.
# Run with `anomalib-inai benchmark`.
extends: mvtec_ad.yaml
models:
  ResNet18 stage 1:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: resnet18.tv_in1k, layers: [layer1], smoothing: 0, floor: 0.3}]}
  ResNet18 stage 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: resnet18.tv_in1k, layers: [layer2], smoothing: 0, floor: 0.3}]}
  ResNet18 stage 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: resnet18.tv_in1k, layers: [layer3], smoothing: 0, floor: 0.3}]}
  ResNet18 stage 4:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: resnet18.tv_in1k, layers: [layer4], smoothing: 0, floor: 0.3}]}
  WRN-50 stage 1:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet50_2.tv_in1k, layers: [layer1], smoothing: 0, floor: 0.3}]}
  WRN-50 stage 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet50_2.tv_in1k, layers: [layer2], smoothing: 0, floor: 0.3}]}
  WRN-50 stage 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet50_2.tv_in1k, layers: [layer3], smoothing: 0, floor: 0.3}]}
  WRN-50 stage 4:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet50_2.tv_in1k, layers: [layer4], smoothing: 0, floor: 0.3}]}
  WRN-101 stage 1:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet101_2.tv_in1k, layers: [layer1], smoothing: 0, floor: 0.3}]}
  WRN-101 stage 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet101_2.tv_in1k, layers: [layer2], smoothing: 0, floor: 0.3}]}
  WRN-101 stage 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet101_2.tv_in1k, layers: [layer3], smoothing: 0, floor: 0.3}]}
  WRN-101 stage 4:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet101_2.tv_in1k, layers: [layer4], smoothing: 0, floor: 0.3}]}
