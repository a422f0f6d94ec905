# The default Inai, with the settings that are changed most often.
model:
  class_path: anomalib_inai.Inai
  init_args:
    image_size: null  # chosen from the images
    defect_size: null  # or from the smallest defect that matters, in pixels
    false_alarm_rate: null  # 0.05, or the lowest that the images support
