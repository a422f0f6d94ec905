# InAI's ensemble on magnetic tile (its SDMT), with the literature's random split and with ours.
# Run with `anomalib-inai benchmark`.
data_root: datasets
export_on: []
datasets:
  random split:
    class_path: anomalib_inai.MagneticTile
    init_args: {root: "${data_root}/magnetic_tile", split_by: image, test_share: 0.2}
  split by tile:
    class_path: anomalib_inai.MagneticTile
    init_args: {root: "${data_root}/magnetic_tile"}
models:
  Ensemble: {config: inai_ensemble.yaml}
