# The default Inai with the safe false-alarm filter.
model:
  class_path: anomalib_inai.Inai
  init_args:
    post_processor:
      class_path: anomalib_inai.FalseAlarmFilter
      init_args:
        prior: null  # or a file like prior.yaml
