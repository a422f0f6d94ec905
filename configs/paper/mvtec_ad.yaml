# InAI on all of MVTec AD: Wide-ResNet-50 and the ensemble.
# Run with `anomalib-inai benchmark`.
data_root: datasets
export_on: []
datasets:
  bottle: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: bottle}}
  cable: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: cable}}
  capsule: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: capsule}}
  carpet: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: carpet}}
  grid: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: grid}}
  hazelnut: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: hazelnut}}
  leather: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: leather}}
  metal_nut: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: metal_nut}}
  pill: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: pill}}
  screw: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: screw}}
  tile: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: tile}}
  toothbrush: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: toothbrush}}
  transistor: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: transistor}}
  wood: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: wood}}
  zipper: {class_path: anomalib.data.MVTecAD, init_args: {root: "${data_root}/mvtec_ad", category: zipper}}
models:
  WRN-50: {config: inai_wrn50.yaml}
  Ensemble: {config: inai_ensemble.yaml}
