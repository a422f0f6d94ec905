# InAI's ensemble on 20% of the training images (Table A.18). The augmentations are our choice.
# Run with `anomalib-inai benchmark`.
extends: mvtec_ad.yaml
models:
  Without augmentation: {config: inai_ensemble.yaml, train_images: 0.2}
  With augmentation:
    config: inai_ensemble.yaml
    train_images: 0.2
    init_args: {passes: 5}
    data_args:
      train_augmentations:
        class_path: torchvision.transforms.v2.RandomAffine
        init_args: {degrees: 5, translate: [0.02, 0.02], scale: [1.0, 1.1]}
