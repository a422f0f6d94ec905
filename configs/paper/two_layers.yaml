# InAI's Tables A.15 and A.16: two layers of each backbone.
# Run with `anomalib-inai benchmark`.
extends: mvtec_ad.yaml
models:
  ResNet18:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: resnet18.tv_in1k, layers: [layer2, layer3], smoothing: 0, floor: 0.3}]}
  WRN-50:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet50_2.tv_in1k, layers: [layer2, layer3], smoothing: 0, floor: 0.3}]}
  WRN-101:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: wide_resnet101_2.tv_in1k, layers: [layer2, layer3], smoothing: 0, floor: 0.3}]}
  B0:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b0.ra_in1k, layers: [blocks.4, blocks.6], smoothing: 0, floor: 0.3}]}
  B3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.4, blocks.6], smoothing: 0, floor: 0.3}]}
  B4:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.4, blocks.6], smoothing: 0, floor: 0.3}]}
  B5:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.4, blocks.6], smoothing: 0, floor: 0.3}]}
  B6:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.4, blocks.6], smoothing: 0, floor: 0.3}]}
