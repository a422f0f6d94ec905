# InAI's appendix C. Its Table C.23, on the number of blocks, uses the five textures only.
# Run with `anomalib-inai benchmark`.
extends: mvtec_ad.yaml
models:
  Full model: {config: inai_wrn50.yaml}
  No dequantisation: {config: inai_wrn50.yaml, init_args: {flow: {dequantize: false, noise: 0}}}
  The paper's dequantisation: {config: inai_wrn50.yaml, init_args: {flow: {noise: 0}}}
  Learned 1x1 convolution: {config: inai_wrn50.yaml, init_args: {flow: {mixing: learned}}}
  One-sided coupling: {config: inai_wrn50.yaml, init_args: {flow: {coupling: one_sided}}}
  ActNorm: {config: inai_wrn50.yaml, init_args: {flow: {norm: actnorm}}}
  No normalisation: {config: inai_wrn50.yaml, init_args: {flow: {norm: none}}}
  2 blocks: {config: inai_wrn50.yaml, init_args: {flow: {blocks: 2}}}
  4 blocks: {config: inai_wrn50.yaml, init_args: {flow: {blocks: 4}}}
  8 blocks: {config: inai_wrn50.yaml, init_args: {flow: {blocks: 8}}}
  10 blocks: {config: inai_wrn50.yaml, init_args: {flow: {blocks: 10}}}
  Clamp 1.2: {config: inai_wrn50.yaml, init_args: {flow: {clamp: 1.2}}}
  Clamp 1.4: {config: inai_wrn50.yaml, init_args: {flow: {clamp: 1.4}}}
  Clamp 1.6: {config: inai_wrn50.yaml, init_args: {flow: {clamp: 1.6}}}
  Clamp 1.8: {config: inai_wrn50.yaml, init_args: {flow: {clamp: 1.8}}}
  Clamp 2.0: {config: inai_wrn50.yaml, init_args: {flow: {clamp: 2.0}}}
  Clamp 2.5: {config: inai_wrn50.yaml, init_args: {flow: {clamp: 2.5}}}
  Clamp 3.0: {config: inai_wrn50.yaml, init_args: {flow: {clamp: 3.0}}}
  Epsilon 1e-7: {config: inai_wrn50.yaml, init_args: {epsilon: 1.0e-7}}
