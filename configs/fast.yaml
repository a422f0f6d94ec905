# The default's convolutional encoder alone, on a smaller frame.
model:
  class_path: anomalib_inai.GaussianWhitening
  init_args:
    image_size: 256
    encoders:
      - {name: efficientnet_b0.ra_in1k, layers: [blocks.2, blocks.3, blocks.4], merge: true, cells: 256, floor: 0.003}
