# Sources are as in ../transformers.yaml. All was seen by loading on a CPU, where transformers
# expands `fp8` as it does on Ampere; what it does with a newer GPU was read.
reads: [fp8, mxfp4]
rules:
  modelopt:
    - code: unsupported-format
      refuses: it has no loader for ModelOpt, and FP4 codes do not fit a dense model
      when: {element: fp4}
      remedy: expand
      source: quantizers/auto.py
    - code: unsupported-format
      misreads: it has no loader for ModelOpt, and takes the codes for weights, without their scales
      when: {element: {not: fp4}}
      remedy: expand
      source: quantizers/auto.py
  quark auto-round:
    - code: unread-loader
      unknown: it hands the model to its writer's library, which was not read
      source: quantizers/quantizer_quark.py, quantizers/quantizer_auto_round.py
  compressed-tensors:
    - code: lost-global-scale
      misreads: it expands NVFP4 experts without their global scale
      when: {kind: expert, scheme: nvfp4}
      remedy: expand
      source: &experts integrations/compressed_tensors.py
    - code: expert-scheme
      refuses: it expands FP8 experts only per tensor or channel, and integer ones only if packed
      when: {kind: expert}
      either: [{scheme: [fp8-block, fp8-group, mxfp8]}, {element: int, tensors: {lacks: weight_packed}}]
      remedy: expand
      source: *experts
    - code: asymmetric
      refuses: it expands experts without their zero points
      when: {kind: expert, said_symmetric: false}
      source: *experts
    - code: expert-setting
      misreads: it expands all experts by one scheme, which is not theirs
      when: {mislabelled: true, kind: expert}
      source: *experts
    - code: wrong-setting
      refuses: the config gives other bits or groups than the tensors have
      when: {mislabelled: true, kind: {not: expert}}
      source: compressed-tensors' compressors/
    - code: bfloat16-only
      refuses: it expands these weights to bfloat16, which is not the model's dtype, and fails once it runs
      when: {scheme: [nvfp4, mxfp4, mxfp8], kind: [linear, head], dtype: [float16, float32]}
      remedy: expand
      source: compressed-tensors' compressors/
    - code: short-blocks
      refuses: it quantizes activations only in whole groups, and these inputs end in a short one
      when: {short_last_group: true, activation_scales: group, kind: {not: expert}}
      source: compressed-tensors' quantization/lifecycle/forward.py
    - code: scales-rounded
      warns: scales are cast to the model's dtype, which rounds them
      when: {rounds_scales: true, kind: {not: expert}}
      source: compressed-tensors' quantization/lifecycle/initialize.py
  fp8:
    - code: scale-names
      misreads: it looks for weight_scale_inv and activation_scale, and takes the codes without their scales
      when: {tensors: {has: weight_scale}}
      source: &fp8 integrations/finegrained_fp8.py
    - code: scale-names
      misreads: it looks for activation_scale, and leaves that unloaded
      when: {tensors: {has: input_scale, lacks: weight_scale}, compute_capability: {above: 8.8}}
      inferred: true
      source: *fp8
    - code: short-blocks
      misreads: it takes the size of a block from the shapes, which is wrong where the last is short
      when: {short_blocks: even, compute_capability: {below: 8.9}}
      source: *fp8
    - code: short-blocks
      refuses: it takes the size of a block from the shapes, which fails where the last is short
      when: {short_blocks: uneven, compute_capability: {below: 8.9}}
      source: *fp8
    - code: unread-kernel
      unknown: its FP8 kernels are known only for whole blocks of 128 x 128
      when: {compute_capability: {above: 8.8}}
      either: [{short_blocks: [even, uneven]}, {block: {not: 128x128}}]
      source: *fp8
    - code: unread-loader
      unknown: what it does with these stacks of experts was not tried
      when: {is_stacked: true, kind: expert, architecture: qwen3_vl_moe}
      source: *fp8
  mxfp4:
    - code: unread-loader
      unknown: it has this format only for gpt-oss
      when: {architecture: {not: gpt_oss}}
      source: integrations/mxfp4.py
