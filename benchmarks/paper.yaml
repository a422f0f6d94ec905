# InAI's published settings, shortened from up to 800 epochs to 30.
extends: accuracy.yaml
export_on: []
models:
  WRN-50: {config: ../configs/paper/inai_wrn50.yaml, trainer: {max_epochs: 30}, datasets: [screw, bottle]}
  Ensemble: {config: ../configs/paper/inai_ensemble.yaml, trainer: {max_epochs: 30}, datasets: [screw, bottle]}
