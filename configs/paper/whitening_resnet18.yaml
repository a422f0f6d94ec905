# The whitening source: one Gaussian on each of ResNet18's four layers. `anomalib-inai explain` draws its sheets.
model:
  class_path: anomalib_inai.GaussianWhitening
  init_args:
    image_size: 256
    tolerance: false
    encoders:
      - {name: resnet18.tv_in1k, layers: [layer1, layer2, layer3, layer4], cells: 1, floor: 1.0e-6, smoothing: 0}
