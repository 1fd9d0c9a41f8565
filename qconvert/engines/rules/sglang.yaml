# Sources are under sglang/srt/, with Q for layers/quantization. Its compiled kernels were not read.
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
      refuses: config.json holds no quantization config with a quant_method
      when: {embedded_keys: {lacks: quant_method}}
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
    - code: stray-bias
      misreads: a bias that the architecture lacks is dropped, though it is not zero
      when: {bias: stray}
      source: models/llama.py
    - code: tp-splits-groups
      refuses: each GPU's share of the inputs must be whole groups
      either: [{splits_groups: true}, {short_last_group: true}]
      unless: {format: awq, kind: expert}
      source: Q/marlin_utils.py
  awq compressed-tensors:
    - code: wrong-setting
      refuses: &other_setting the config gives other bits or groups than the tensors have
      when: {mislabelled: true, parallel: {not: rows}}
      source: layers/parameter.py
    - code: truncated-tensor
      misreads: &truncated the config gives other bits or groups, and it cuts or pads row-parallel tensors
      when: {mislabelled: true, parallel: rows}
      source: layers/parameter.py
  gptq gptq-v2 awq:
    - code: auto-round-packing
      refuses: it takes auto-round only when packed as auto_gptq or auto_awq, for its own backends
      when: &auto_round {config.quant_method: auto-round}
      either:
        - {config.packing_format: {not: [null, "auto_round:auto_gptq", "auto_round:auto_awq"]}}
        - {config.backend: {not: [null, auto, gptq, "gptq:marlin", awq, "awq:marlin", marlin]}}
        - {format: awq, config.packing_format: null}
      source: Q/auto_round.py
    - code: unread-kernel
      unknown: it runs auto-round's GPTQ on a plain kernel where Marlin does not fit
      when: {<<: *auto_round, format: gptq, config.packing_format: [null, "auto_round:auto_gptq"], config.backend: [null, auto, gptq]}
      either:
        - {bits: [2, 3]}
        - {said_symmetric: false}
        - {group_size: {not: &marlin_groups [-1, 32, 64, 128]}}
        - {config.backend: gptq}
      alone: true
      source: Q/auto_round.py
    - code: quantized-but-listed-dense
      misreads: &built_dense it builds these layers dense, as the config says, and skips their packed tensors
      when: {kind: &packed [linear, expert, head]}
      either:
        - {excluded: true, is_expert: false}
        - {excluded_by_fused_name: true, is_expert: false}
        - {kind: head, listed_as_dense: true}
      source: Q/utils.py, models/llama.py
    - code: outside-named-blocks
      unknown: unless a rule names them, or it renames them, it builds these layers dense
      when: {<<: *auto_round, kind: *packed}
      either: [{in_named_blocks: false}, {kind: head}]
      source: Q/auto_round.py
    - code: unlisted-dense-layer
      misreads: &unlisted a dense layer that the config does not list is built quantized, and left unloaded
      when: {<<: *auto_round, kind: dense, excluded: false, in_named_blocks: true}
      source: Q/auto_round.py, models/llama.py
  gptq gptq-v2 compressed-tensors:
    - code: old-gpu
      refuses: its Marlin kernel needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      source: Q/gptq/gptq.py
    - code: bits
      refuses: it takes only 4 and 8 bits
      when: {bits: {not: [4, 8]}}
      source: Q/gptq/gptq.py, Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: expert-width
      refuses: nothing checks these experts, which miss its Marlin kernel's shapes
      either: [{expert_hidden: {not_multiple_of: 128}}, {expert_width: {not_multiple_of: 64}}]
      inferred: true
      source: Q/marlin_utils.py
  gptq gptq-v2:
    - code: missing-config-key
      refuses: the config needs bits, group_size, sym and desc_act
      when: {embedded_keys: {has: quant_method, lacks_any: [bits, group_size, sym, desc_act]}}
      unless: *auto_round
      source: Q/gptq/gptq.py
    - code: asymmetric
      refuses: it takes only symmetric GPTQ
      when: {said_symmetric: false}
      source: Q/gptq/gptq.py
    - code: group-size
      refuses: it takes groups of 32, 64 or 128, or per channel
      when: {group_size: {not: *marlin_groups}}
      source: Q/marlin_utils.py
    - code: wrong-setting
      refuses: *other_setting
      when: {mislabelled_by_either_name: true, parallel: {not: rows}}
      source: Q/utils.py, layers/parameter.py
    - code: truncated-tensor
      misreads: *truncated
      when: {mislabelled_by_either_name: true, parallel: rows}
      source: Q/utils.py, layers/parameter.py
    - code: dense-experts
      refuses: it builds all experts quantized, and these are dense
      when: {kind: dense, is_expert: true, in_quantized_stack: true}
      unless: *auto_round
      inferred: true
      source: Q/gptq/gptq.py
    - code: ignored-zeros
      misreads: it ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: {not: false}}
      source: hardware_backend/gpu/quantization/gptq_kernels.py
    - code: shape
      refuses: on each GPU, inputs must be a multiple of 128 and outputs of 64
      when: {kind: [linear, head]}
      either: [{rank_inputs: {not_multiple_of: 128}}, {rank_outputs: {not_multiple_of: 64}}]
      source: Q/marlin_utils.py
    - code: expert-setting
      refuses: experts ignore per-layer rules
      when: {kind: expert, mislabelled_by_default: true}
      unless: *auto_round
      source: Q/gptq/gptq.py
  awq:
    - code: missing-config-key
      refuses: the config needs zero_point
      when: {embedded_keys: {has: quant_method, lacks: zero_point}}
      unless: *auto_round
      source: Q/awq/awq.py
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
        - {<<: *auto_round, said_symmetric: true}
      source: Q/awq/awq.py
    - code: plain-awq
      refuses: off Marlin, it takes only float16 models without quantized experts or head
      when: {kind: *packed}
      either: *plain_awq
      unless: {dtype: [float16, float32, null], kind: linear}
      source: Q/awq/awq.py
    - code: quantized-but-listed-dense
      misreads: *built_dense
      when: {kind: *packed}
      # The parts of a fused layer are matched up to a dot, and other modules by any substring.
      either: [{skip_list: [start-or-end, part]}, {skip_list: substring, is_fused: false}]
      unless: *auto_round
      source: Q/awq/awq.py, models/llama.py
    - code: unlisted-dense-layer
      misreads: *unlisted
      when: {kind: dense, skip_list_by_fused_name: false}
      either: [{skip_list: [absent, unlisted]}, {skip_list: substring, is_fused: true}]
      unless: *auto_round
      source: Q/awq/awq.py, models/llama.py
  compressed-tensors:
    - code: asymmetric
      refuses: its kernel takes zero points only at 4 bits
      when: {bits: 8, symmetric: false}
      inferred: true
      source: &wna16 Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: group-size
      refuses: its kernel takes groups of 32, 64 or 128, or per channel
      when: {group_size: {not: *marlin_groups}}
      inferred: true
      source: *wna16
    - code: shape
      refuses: on each GPU, inputs must be a multiple of 64, and inputs or padded outputs of 128
      when: {kind: [linear, head]}
      either:
        - {rank_inputs: {not_multiple_of: 64}}
        - {rank_inputs: {not_multiple_of: 128}, rank_output_tiles: {not_multiple_of: 2}}
      source: *wna16
    - code: shadowed-target
      refuses: a Linear target comes before those that name the parts of a fused layer
      when: {is_fused: true, mislabelled: false, mislabelled_by_fused_name: true}
      source: Q/compressed_tensors/utils.py
    - code: unmatched-layer
      refuses: every linear layer must be in the config's targets or in its ignore list
      when: {matched_by: nothing, kind: {not: head}}
      source: Q/compressed_tensors/utils.py
    - code: quantized-but-listed-dense
      misreads: *built_dense
      when: {kind: *packed}
      either: [{listed_as_dense: true}, {kind: head, matched_by: class}]
      source: Q/compressed_tensors/compressed_tensors.py, models/llama.py
    - code: unlisted-dense-layer
      misreads: *unlisted
      when: {kind: dense, listed_as_dense: false}
      source: Q/compressed_tensors/utils.py, models/llama.py
