# The ensemble of the InAI paper. Its members, and their unweighted mean, are our choice. See inai_wrn50.yaml.
model:
  class_path: anomalib_inai.Inai
  init_args:
    image_size: 256
    tolerance: false
    crop_size: 224
    encoders:
      - {name: wide_resnet50_2.tv_in1k, layers: [layer2, layer3], smoothing: 0, floor: 0.3}
      - {name: efficientnet_b4.ra2_in1k, layers: [blocks.4, blocks.6], smoothing: 0, floor: 0.3}
    flow: {blocks: 6, width: 16, kernel: 3, gain: 0.1, clamp: 1.9, whiten: true, noise: 0.3}
    cells: 0
    scale_maps: false
    learning_rate: 0.002
    batch_size: 8
    anneal: false
    post_processor:
      class_path: anomalib_inai.Calibrator
      init_args: {holdout: false}
trainer:
  max_epochs: 800
