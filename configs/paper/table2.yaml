# InAI's Table 2: single blocks of EfficientNets at 224 px.
# Run with `anomalib-inai benchmark`.
extends: mvtec_ad.yaml
models:
  B0 block 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b0.ra_in1k, layers: [blocks.1], smoothing: 0, floor: 0.3}]}
  B0 block 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b0.ra_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B0 block 5:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b0.ra_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B0 block 7:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b0.ra_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
  B3 block 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.1], smoothing: 0, floor: 0.3}]}
  B3 block 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B3 block 5:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B3 block 7:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
  B4 block 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.1], smoothing: 0, floor: 0.3}]}
  B4 block 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B4 block 5:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B4 block 7:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
  B5 block 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.1], smoothing: 0, floor: 0.3}]}
  B5 block 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B5 block 5:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B5 block 7:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
  B6 block 2:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.1], smoothing: 0, floor: 0.3}]}
  B6 block 3:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B6 block 5:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B6 block 7:
    config: inai_wrn50.yaml
    init_args: {encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
