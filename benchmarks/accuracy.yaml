# The defaults beside anomalib's models. The first model is the reference of the paired comparison.
data_root: datasets
export_on: []  # speed.py has the latencies
datasets:
  screw:
    class_path: anomalib.data.MVTecAD
    init_args: {root: "${data_root}/mvtec_ad", category: screw, num_workers: 0, eval_batch_size: 8}
  magnetic tile:
    class_path: anomalib_inai.MagneticTile
    init_args: {root: "${data_root}/magnetic_tile"}
  bottle:
    class_path: anomalib.data.MVTecAD
    init_args: {root: "${data_root}/mvtec_ad", category: bottle, num_workers: 0, eval_batch_size: 8}
  juice bottle:
    class_path: anomalib_inai.InspectionFolder
    init_args:
      root: ${data_root}/folders/juice_bottle
      normal_dir: train/good
      normal_test_dir: test/good
      abnormal_dir: [test/logical_anomalies]
      mask_dir: ground_truth
  tire:
    class_path: anomalib_inai.InspectionFolder
    init_args:
      root: ${data_root}/folders/tire
      normal_dir: train/good
      normal_test_dir: test/good
      abnormal_dir: [test/combined, test/contamination, test/cut, test/hole]
      mask_dir: ground_truth
  solar cell:
    class_path: anomalib_inai.InspectionFolder
    init_args:
      root: ${data_root}/folders/solar_cell
      normal_dir: train/good
      normal_test_dir: test/good
      abnormal_dir: [test/defective]
  capsule:
    class_path: anomalib_inai.InspectionFolder
    init_args:
      root: ${data_root}/folders/capsule
      normal_dir: train/good
      normal_test_dir: test/good
      abnormal_dir: [test/crack, test/faulty_imprint, test/poke, test/scratch, test/squeeze]
      mask_dir: ground_truth
  transistor:
    class_path: anomalib_inai.InspectionFolder
    init_args:
      root: ${data_root}/folders/transistor
      normal_dir: train/good
      normal_test_dir: test/good
      abnormal_dir: [test/bent_lead, test/cut_lead, test/damaged_case, test/misplaced]
groups:
  first three: &first [screw, magnetic tile, bottle]
  further five: [juice bottle, tire, solar cell, capsule, transistor]
models:
  PatchCore:
    class_path: anomalib.models.Patchcore
    init_args: {coreset_sampling_ratio: 0.01}
    note: WRN-50, 1% coreset.
  Inai: {class_path: anomalib_inai.Inai, seeds: [0, 1, 2]}
  GaussianWhitening: {class_path: anomalib_inai.GaussianWhitening}
  fast.yaml: {config: ../configs/fast.yaml}
  PatchCore at our frame:
    class_path: anomalib.models.Patchcore
    datasets: [tire]
    init_args:
      coreset_sampling_ratio: 0.01
      pre_processor:
        class_path: anomalib.pre_processing.PreProcessor
        init_args:
          transform:
            class_path: torchvision.transforms.v2.Compose
            init_args:
              transforms:
                - {class_path: torchvision.transforms.v2.Resize, init_args: {size: [736, 544]}}
                - class_path: torchvision.transforms.v2.Normalize
                  init_args: {mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225]}
    note: The same at 544x736.
  PaDiM:
    class_path: anomalib.models.Padim
    datasets: *first
    note: ResNet18.
  AnomalyDINO:
    class_path: anomalib.models.AnomalyDINO
    note: DINOv2-S, with every patch in its bank.
  Fastflow:
    class_path: anomalib.models.Fastflow
    trainer: {max_epochs: 6, precision: bf16-mixed}
    datasets: *first
    note: ResNet18, shortened from 500 epochs to 6.
  Cflow:
    class_path: anomalib.models.Cflow
    init_args: {backbone: resnet18, fiber_batch_size: 512, lr: 0.001}
    trainer: {max_epochs: 4, precision: bf16-mixed}
    datasets: *first
    note: Shortened from WRN-50 and 100 epochs to ResNet18 and 4, with larger and faster steps.
