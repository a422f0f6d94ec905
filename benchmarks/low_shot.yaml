# Few training images. Every model gets the same random subset.
extends: accuracy.yaml
models:
  PatchCore, 20%:
    class_path: anomalib.models.Patchcore
    init_args: {coreset_sampling_ratio: 0.01}
    train_images: 0.2
  PatchCore, 16:
    class_path: anomalib.models.Patchcore
    init_args: {coreset_sampling_ratio: 0.1}
    train_images: 16
    note: Its default 10% coreset, since 1% would keep only 163 patches.
  Inai, 20%: {class_path: anomalib_inai.Inai, train_images: 0.2}
  Inai, 16: {class_path: anomalib_inai.Inai, train_images: 16}
