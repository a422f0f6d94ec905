# InAI on ResNet18 (Table A.15), with the changes that make it learn; see docs/benchmarks.md. The paper has no whitening,
# a noise of 1e-5, and batches of 32 at a rate of 0.003. It leaves the subnets' shape and gain open.
model:
  class_path: anomalib_inai.Inai
  init_args:
    image_size: 256
    tolerance: false
    crop_size: 224
    encoders:
      - {name: resnet18.tv_in1k, layers: [layer2, layer3], smoothing: 0, floor: 0.3}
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
  max_epochs: 100
