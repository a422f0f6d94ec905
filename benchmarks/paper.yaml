# InAI's published settings, shortened from up to 800 epochs to 30.
extends: accuracy.yaml
export_on: []
models:
  WRN-50:
    config: ../configs/paper/inai_wrn50.yaml
    trainer: {max_epochs: 30}
    datasets: [screw, bottle]
    note: 30 epochs. The paper's image / pixel AUROC is 99.0 / 99.4 on screw and 100 / 98.9 on bottle.
  Ensemble:
    config: ../configs/paper/inai_ensemble.yaml
    trainer: {max_epochs: 30}
    datasets: [screw, bottle]
    note: 30 epochs. The paper's is 99.5 / 99.5 on screw and 100 / 98.1 on bottle.
  # What closes the gap to the paper on screw? Each adds one change to the one before.
  Small batches:
    config: ../configs/paper/inai_wrn50.yaml
    init_args: {batch_size: 4}
    trainer: {max_epochs: 3}
    datasets: [screw]
    note: WRN-50 with batches of 4 for 3 epochs, which is 240 steps where the 30 epochs have 300.
  Whitened start:
    config: ../configs/paper/inai_wrn50.yaml
    init_args: {batch_size: 4, flow: {whiten: true}}
    trainer: {max_epochs: 3}
    datasets: [screw]
    note: The same, starting from the fitted whitening.
  Smoothed:
    config: ../configs/paper/inai_wrn50.yaml
    init_args: {batch_size: 4, flow: {whiten: true}, encoders: [{name: wide_resnet50_2}]}
    trainer: {max_epochs: 3}
    datasets: [screw]
    note: The same, with the default blur of the map.
  Local Gaussians:
    config: ../configs/paper/inai_wrn50.yaml
    init_args: {batch_size: 4, flow: {whiten: true}, encoders: [{name: wide_resnet50_2}], cells: 128}
    trainer: {max_epochs: 3}
    datasets: [screw]
    note: The same, scored by local Gaussians on the latent.
