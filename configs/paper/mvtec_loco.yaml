# InAI's ensemble on MVTec LOCO AD.
# Run with `anomalib-inai benchmark`.
data_root: datasets
export_on: []
datasets:
  breakfast_box: {class_path: anomalib.data.MVTecLOCO, init_args: {root: "${data_root}/mvtec_loco", category: breakfast_box}}
  juice_bottle: {class_path: anomalib.data.MVTecLOCO, init_args: {root: "${data_root}/mvtec_loco", category: juice_bottle}}
  pushpins: {class_path: anomalib.data.MVTecLOCO, init_args: {root: "${data_root}/mvtec_loco", category: pushpins}}
  screw_bag: {class_path: anomalib.data.MVTecLOCO, init_args: {root: "${data_root}/mvtec_loco", category: screw_bag}}
  splicing_connectors: {class_path: anomalib.data.MVTecLOCO, init_args: {root: "${data_root}/mvtec_loco", category: splicing_connectors}}
models:
  Ensemble: {config: inai_ensemble.yaml}
