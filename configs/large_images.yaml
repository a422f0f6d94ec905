# Small defects in large images: no downscaling, and overlapping tiles. Set image_size to the camera's.
model:
  class_path: anomalib_inai.GaussianWhitening
  init_args:
    image_size: 4096
    tile_size: 512
    tile_overlap: 0.12
    encoders:
      - {name: efficientnet_b0.ra_in1k, layers: [blocks.2, blocks.3, blocks.4], merge: true, floor: 0.003, smoothing: 0.008}
