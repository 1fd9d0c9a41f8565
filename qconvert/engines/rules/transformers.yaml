# Sources are under src/transformers/. GPTQ and AWQ run on GPTQModel's kernels (7.6.0).
versions: ["5.27.1"]
reads: [gptq, awq, compressed-tensors, gptq-v2, awq-gemv, awq-gemv-fast, fp8, mxfp4]
loads_dense: true
per_layer_settings: [compressed-tensors]
activation_scales: true
one_expert_setting: true
lookup: transformers
rules:
  marlin qserve:
    - code: unloaded-weights
      misreads: it finds no tensors that it knows, and initialises the layers afresh
      inferred: true
      source: quantizers/auto.py, GPTQModel's nn_modules/qlinear/marlin.py
  awq-marlin:
    - code: unsupported-format
      refuses: it takes no AWQ version called marlin
      source: utils/quantization_config.py
  any:
    - code: missing-activation-scales
      misreads: it builds AWQ's activation scales for this architecture, and leaves them unloaded
      when: {lacks_activation_scales: true}
      source: integrations/awq.py; seen by loading
    - code: no-config
      misreads: without a quantization config in config.json it builds a dense model afresh
      when: {config_places: {lacks: ["config.json:quantization_config", "config.json:text_config.quantization_config"]}}
      source: quantizers/auto.py
    - code: file-name
      refuses: it looks only for model.safetensors, pytorch_model.bin and their indexes
      when: {file_name: {not: [model, pytorch_model]}}
      source: modeling_utils.py
    - code: no-index
      refuses: it finds shards only through an index that names them
      when: {lacks_index: true}
      source: modeling_utils.py
    - code: wrong-format-label
      misreads: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      inferred: true
      source: quantizers/quantizer_gptq.py
    - code: never-quantized
      misreads: it quantizes only Linear modules, which these are not, and initialises them afresh
      when: {built: always-dense, kind: [linear, head]}
      remedy: dense
      source: integrations/; seen by loading
    - code: breaks-init
      refuses: this architecture reads the weight of these layers while loading, which packed ones lack
      when: {breaks_init: true, built: packed, kind: [linear, head]}
      unless: {tensors: {has: weight}}
      remedy: dense
      source: each model's _init_weights; seen by loading
    - code: quantized-but-listed-dense
      misreads: under its own names for them, the config makes it build these layers dense, and it initialises them afresh
      when: {built: dense}
      either: [{kind: linear}, {kind: head, format: compressed-tensors}]
      unless: &expanded_at_load {format: fp8, compute_capability: {below: 8.9}}
      source: &lists quantizers/, optimum's gptq/quantizer.py
    - code: unlisted-dense-layer
      misreads: under its own names for them, the config makes it build these dense layers quantized, and it leaves them unloaded
      when: {built: packed, kind: dense, is_expert: false}
      unless: *expanded_at_load
      source: *lists
    - code: unnamed-blocks
      refuses: it finds this architecture's blocks only if block_name_to_quantize names them
      when: {built: unmatched}
      source: optimum's gptq/utils.py
    - code: unread-loader
      unknown: it hands the model to the auto-round library, for which qconvert has no rules
      when: {config.quant_method: auto-round}
      alone: true
      source: quantizers/quantizer_auto_round.py
  gptq gptq-v2 awq awq-gemv awq-gemv-fast:
    - code: lost-experts
      misreads: quantized experts are dropped, and initialised afresh
      when: {kind: expert}
      source: integrations/awq.py; seen by loading
    - code: quantized-head
      misreads: it builds the head dense, and initialises it afresh
      when: {kind: head}
      remedy: dense
      inferred: true
      source: utils/quantization_config.py
    - code: wrong-setting
      refuses: it drops per-layer rules, and the default gives other bits or groups
      when: {mislabelled_by_default: true}
      source: utils/quantization_config.py
  gptq gptq-v2:
    - code: group-size
      refuses: groups must be a power of two from 16 to 1024, or per channel
      when: {group_size: {not: [-1, 16, 32, 64, 128, 256, 512, 1024]}}
      source: GPTQModel's nn_modules/qlinear/
    - code: ignored-zeros
      misreads: Marlin ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: {not: false}}
      source: GPTQModel's nn_modules/qlinear/marlin.py
    - code: ignored-g-idx
      misreads: Marlin ignores g_idx unless the config says desc_act
      when: {act_order: true, said_act_order: {not: true}}
      source: GPTQModel's nn_modules/qlinear/marlin.py
    - code: zero-of-0
      misreads: it reads a zero point of 0 as GPTQModel spells it, and these are spelled otherwise
      when: {format: gptq, zero_of_0: true, reading: wrap, bits: {not: 3}}
      source: GPTQModel's utils/model.py
    - code: slow-kernel
      slow: 2 and 3 bits, and asymmetric 8, run on Triton or plain torch
      either: [{bits: [2, 3]}, {bits: 8, symmetric: false}]
      source: GPTQModel's nn_modules/qlinear/
  awq awq-gemv awq-gemv-fast:
    - code: group-size
      refuses: groups must be 16, 32, 64 or 128, or per channel
      when: {group_size: {not: [-1, 16, 32, 64, 128]}}
      source: GPTQModel's nn_modules/qlinear/gemm_awq.py
  awq-gemv awq-gemv-fast:
    - code: slow-kernel
      slow: the GEMV kernels need a GPU, and suit only small batches
      when: {bits: 4}
      source: GPTQModel's nn_modules/qlinear/gemv_awq.py
    - code: gemv-limits
      unknown: the GEMV kernels are declared only for float16, and for groups of 64 or more
      either: [{dtype: float32}, {format: awq-gemv, group_size: [16, 32]}]
      source: GPTQModel's nn_modules/qlinear/gemv_awq.py
  compressed-tensors:
    - code: asymmetric
      refuses: it expands experts without their zero points
      when: {kind: expert, said_symmetric: false}
      source: integrations/compressed_tensors.py; seen by loading
    - code: dense-experts
      refuses: it takes all experts for packed, and these are dense
      when: {kind: dense, is_expert: true, is_stacked: false}
      source: integrations/compressed_tensors.py; seen by loading
    - code: act-order
      refuses: compressed-tensors no longer takes actorder by group
      either: [{act_order: true}, {said_act_order: true}]
      source: compressed-tensors' quantization/quant_args.py
    - code: not-marked-compressed
      misreads: unless quantization_status is compressed, the packed weights stay unloaded
      when: {config.quantization_status: {not: compressed}}
      inferred: true
      source: quantizers/quantizer_compressed_tensors.py
    - code: wrong-setting
      refuses: the config gives other bits or groups than the tensors have
      when: {mislabelled: true, kind: {not: expert}}
      source: compressed-tensors' compressors/pack_quantized/base.py
    - code: expert-setting
      misreads: it expands all experts by one scheme, which is not theirs
      when: {mislabelled: true, kind: expert}
      source: integrations/compressed_tensors.py; seen by loading
    - code: slow-kernel
      slow: it expands these weights to dense ones to run them
      when: {bits: {above: 0}}
      source: compressed-tensors' compressors/pack_quantized/base.py

# For floats and quantized activations. All was seen by loading on a CPU, where transformers
# expands `fp8` as it does on Ampere; what it does with a newer GPU was studied.
float_rules:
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
      unknown: it hands the model to its writer's library, for which qconvert has no rules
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
