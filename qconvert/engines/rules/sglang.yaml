# Sources are under sglang/srt/, with Q for layers/quantization.
versions: ["1.0.1"]
reads: [gptq, awq, compressed-tensors, gptq-v2]
fuses: true
tensor_parallel: true
per_layer_settings: [gptq, gptq-v2, compressed-tensors]
runtime_layout: marlin-runtime
rules:
  awq-gemv awq-gemv-fast awq-marlin qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      inferred: true
      source: Q/__init__.py, Q/awq/awq.py
  marlin:
    - code: unsupported-format
      refuses: it has no loader for Marlin files
      when: {label: {not: &gptq [gptq, gptq-v2]}}
      source: Q/gptq/gptq.py
    - code: unloaded-weights
      misreads: under a plain GPTQ config it skips Marlin's tensors with a warning
      when: {label: *gptq}
      source: models/llama.py
  any:
    - code: no-config
      refuses: config.json holds no quantization config
      when:
        config_places:
          lacks:
            - config.json:quantization_config
            - config.json:text_config.quantization_config
            - config.json:compression_config
      source: model_loader/weight_utils.py
    - code: wrong-format-label
      refuses: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      unless: {format: *gptq, label: *gptq}
      inferred: true
      source: layers/parameter.py
    - code: mixed-fused-group
      refuses: the parts of a fused layer must share one setting
      when: {fusion: mixed}
      source: Q/utils.py
    - code: partly-dense-fused-group
      refuses: the parts of a fused layer must be all quantized or all dense
      when: {fusion: partly-dense}
      remedy: dense
      source: Q/utils.py
    - code: fused-orders-differ
      misreads: a fused layer keeps one g_idx, and its parts have different ones
      when: {fusion: different-orders}
      source: layers/parameter.py
    - code: ignored-g-idx
      misreads: it ignores g_idx unless the config says act-order
      when: {act_order: true, said_act_order: {not: true}}
      source: hardware_backend/gpu/quantization/gptq_kernels.py
    - code: wrong-setting
      refuses: the config gives other bits or groups than the tensors have
      when: {mislabelled: true, parallel: {not: rows}}
      source: layers/parameter.py
    - code: truncated-tensor
      misreads: the config gives other bits or groups, and it cuts or pads row-parallel tensors
      when: {mislabelled: true, parallel: rows}
      source: layers/parameter.py
    - code: quantized-but-listed-dense
      misreads: it builds these layers dense, as the config says, and skips their packed tensors
      when: {listed_as_dense: true, kind: {not: dense}}
      source: models/llama.py
    - code: stray-bias
      misreads: a bias that the architecture lacks is dropped, though it is not zero
      when: {bias: stray}
      source: models/llama.py
    - code: tp-splits-groups
      refuses: each GPU's share of the inputs must be whole groups
      either: [{splits_groups: true}, {short_last_group: true}]
      unless: {format: awq, kind: expert}
      source: Q/marlin_utils.py
  gptq gptq-v2 compressed-tensors:
    - code: old-gpu
      refuses: its Marlin kernel needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      source: Q/gptq/gptq.py
    - code: bits
      refuses: it takes only 4 and 8 bits
      when: {bits: {not: [4, 8]}}
      source: Q/gptq/gptq.py, Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: group-size
      refuses: it takes groups of 32, 64 or 128, or per channel
      when: {group_size: {not: &marlin_groups [-1, 32, 64, 128]}}
      source: Q/marlin_utils.py
  gptq gptq-v2:
    - code: missing-config-key
      refuses: the config needs bits, group_size, sym and desc_act
      when: {config.quant_method: {not: auto-round}, config_keys: {lacks_any: [bits, group_size, sym, desc_act]}}
      source: Q/gptq/gptq.py
    - code: asymmetric
      refuses: it takes only symmetric GPTQ
      when: {said_symmetric: false}
      source: Q/gptq/gptq.py
    - code: ignored-zeros
      misreads: it ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: true}
      source: hardware_backend/gpu/quantization/gptq_kernels.py
    - code: shape
      refuses: on each GPU, inputs must be a multiple of 128 and outputs of 64
      either: [{rank_inputs: {not_multiple_of: 128}}, {rank_outputs: {not_multiple_of: 64}}]
      source: Q/marlin_utils.py
    - code: expert-setting
      refuses: experts ignore per-layer rules
      when: {kind: expert, mislabelled_by_default: true}
      source: Q/gptq/gptq.py
  awq:
    - code: old-gpu
      refuses: its AWQ kernels need compute capability 7.5
      when: {compute_capability: {below: 7.5}}
      source: Q/awq/awq.py
    - code: slow-kernel
      slow: these layers miss the Marlin kernel's shapes
      either:
        - {rank_inputs: {not_multiple_of: 128}}
        - {rank_outputs: {not_multiple_of: 64}}
        - {expert_hidden: {not_multiple_of: 128}}
        - {splits_expert_groups: true}
      source: Q/marlin_utils.py
    - code: slow-kernel
      slow: Marlin needs groups of 32, 64 or 128 and compute capability 8.0
      either: &plain_awq
        - {group_size: {not: *marlin_groups}}
        - {compute_capability: {below: 8.0}}
        - {config.zero_point: false}
      source: Q/awq/awq.py
    - code: plain-awq
      refuses: off Marlin, it takes only float16 models without quantized experts or head
      either: *plain_awq
      unless: {dtype: [float16, float32, null], kind: linear}
      source: Q/awq/awq.py
  awq compressed-tensors:
    - code: unlisted-dense-layer
      misreads: a dense layer that the config does not list is built quantized, and left unloaded
      when: {kind: dense, listed_as_dense: false}
      source: Q/awq/awq.py, models/llama.py
  compressed-tensors:
    - code: asymmetric
      refuses: its kernel takes zero points only at 4 bits
      when: {bits: 8, symmetric: false}
      inferred: true
      source: Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: shape
      refuses: on each GPU, inputs must be a multiple of 64, and inputs or outputs of 128
      either:
        - {rank_inputs: {not_multiple_of: 64}}
        - {rank_inputs: {not_multiple_of: 128}, rank_outputs: {not_multiple_of: 128}}
      source: Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
