# The filter paper's wood experiment with Cflow: no guard, and the training images as the source of false alarms.
# The paper gives no prior for wood. Set root to your copy of MVTec AD; anomalib downloads the set if it is missing.
model:
  class_path: anomalib_inai.FilteredCflow
  init_args:
    post_processor:
      class_path: anomalib_inai.FalseAlarmFilter
      init_args:
        mode: paper
        holdout: false
        # Setting 3 of its Table 4. Setting 1 is noise 0.
        # Setting 2 is noise 0 and thresholds [0.4, 0.41, 0.42, 0.43, 0.44, 0.45, 0.5].
        thresholds: [0.4, 0.45, 0.5]
        noise: 0.02
data:
  class_path: anomalib.data.MVTecAD
  init_args: {root: datasets/MVTecAD, category: wood, train_batch_size: 32}
trainer:
  max_epochs: 100
