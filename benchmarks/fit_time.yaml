# How long a fit takes, and its memory. Run it on an idle machine.
extends: accuracy.yaml
groups: {}
models:
  PatchCore:
    class_path: anomalib.models.Patchcore
    init_args: {coreset_sampling_ratio: 0.01}
    datasets: [screw]
    note: WRN-50, 1% coreset.
  Inai:
    class_path: anomalib_inai.Inai
    init_args: {image_size: 384}
    datasets: [screw]
    note: At 384x384, with screening, cross-fitting and calibration.
  GaussianWhitening:
    class_path: anomalib_inai.GaussianWhitening
    init_args: {image_size: 384}
    datasets: [screw]
    note: The same.
