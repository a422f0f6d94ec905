# InAI's Table 3: EfficientNets at their own input sizes. B0 is in table2.yaml.
# Run with `anomalib-inai benchmark`.
extends: mvtec_ad.yaml
models:
  B3 block 3:
    config: inai_wrn50.yaml
    init_args: {image_size: 343, crop_size: 300, encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B3 block 5:
    config: inai_wrn50.yaml
    init_args: {image_size: 343, crop_size: 300, encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B3 block 7:
    config: inai_wrn50.yaml
    init_args: {image_size: 343, crop_size: 300, encoders: [{name: efficientnet_b3.ra2_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
  B4 block 3:
    config: inai_wrn50.yaml
    init_args: {image_size: 434, crop_size: 380, encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B4 block 5:
    config: inai_wrn50.yaml
    init_args: {image_size: 434, crop_size: 380, encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B4 block 7:
    config: inai_wrn50.yaml
    init_args: {image_size: 434, crop_size: 380, encoders: [{name: efficientnet_b4.ra2_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
  B5 block 3:
    config: inai_wrn50.yaml
    init_args: {image_size: 521, crop_size: 456, encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B5 block 5:
    config: inai_wrn50.yaml
    init_args: {image_size: 521, crop_size: 456, encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B5 block 7:
    config: inai_wrn50.yaml
    init_args: {image_size: 521, crop_size: 456, encoders: [{name: efficientnet_b5.sw_in12k_ft_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
  B6 block 3:
    config: inai_wrn50.yaml
    init_args: {image_size: 603, crop_size: 528, encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.2], smoothing: 0, floor: 0.3}]}
  B6 block 5:
    config: inai_wrn50.yaml
    init_args: {image_size: 603, crop_size: 528, encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.4], smoothing: 0, floor: 0.3}]}
  B6 block 7:
    config: inai_wrn50.yaml
    init_args: {image_size: 603, crop_size: 528, encoders: [{name: tf_efficientnet_b6.aa_in1k, layers: [blocks.6], smoothing: 0, floor: 0.3}]}
