# Sources are under vllm/model_executor/, with Q for layers/quantization and K for
# kernels/linear/mixed_precision. The compiled kernels and Humming were not read.
versions: ["0.26.0", "0.35.0"]
reads: [gptq, awq, compressed-tensors, gptq-v2]
fuses: true
tensor_parallel: true
per_layer_settings: [gptq, gptq-v2, compressed-tensors]
runtime_layout: marlin-runtime
rules:
  marlin qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      source: Q/__init__.py, models/utils.py
  awq-gemv awq-gemv-fast awq-marlin:
    - code: unsupported-format
      refuses: it takes every AWQ checkpoint for GEMM order, and these shapes do not fit
      inferred: true
      source: Q/auto_awq.py
  any:
    - code: no-config
      refuses: config.json holds no quantization config with a quant_method
      when: {embedded_keys: {lacks: quant_method}}
      source: model_loader/weight_utils.py, ../config/model.py
    - code: wrong-format-label
      refuses: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      unless: {format: &gptq [gptq, gptq-v2], label: *gptq}
      source: models/utils.py
    - code: old-gpu
      refuses: its kernels need compute capability 7.5
      when: {compute_capability: {below: 7.5}}
      source: Q/utils/marlin_utils.py
    - code: mixed-fused-group
      refuses: the parts of a fused layer must share one setting
      when: {fusion: mixed}
      source: layers/linear.py
    - code: partly-dense-fused-group
      refuses: the parts of a fused layer must be all quantized or all dense
      when: {fusion: partly-dense}
      remedy: dense
      source: Q/utils/gptq_utils.py
    - code: stray-bias
      misreads: a bias that the architecture lacks is dropped, though it is not zero
      when: {bias: stray}
      source: models/utils.py
    - code: fused-orders-differ
      misreads: a fused layer keeps one g_idx, and its parts have different ones
      when: {fusion: different-orders}
      versions: &old ["0.26.0"]
      source: parameter.py
    - code: shape
      unknown: Marlin does not pad act-order layers, and these miss its shapes on each GPU
      when: {said_act_order: true, group_size: {not: -1}, kind: [linear, head]}
      either:
        - {rank_inputs: {not_multiple_of: 128}}
        - {rank_outputs: {not_multiple_of: 64}}
      versions: *old
      source: K/marlin.py
  gptq gptq-v2 awq:
    - code: auto-round-packing
      refuses: it takes auto-round only when packed as auto_gptq or auto_awq, for its own backends
      when: &auto_round {config.quant_method: auto-round}
      either:
        - {config.packing_format: {not: [null, "auto_round:auto_gptq", "auto_round:auto_awq"]}}
        - {config.backend: {not: [null, auto, "gptq:marlin", awq, "awq:marlin", marlin]}}
        - {format: awq, config.packing_format: null}
      source: Q/inc/inc.py, Q/inc/schemes/inc_wna16_linear.py
    - code: unread-kernel
      unknown: it runs auto-round's 2 and 3 bits on Humming
      when: {<<: *auto_round, bits: [2, 3]}
      alone: true
      versions: &new ["0.35.0"]
      source: Q/inc/schemes/inc_wna16_scheme.py
    - code: quantized-but-listed-dense
      refuses: &built_dense it builds these layers dense, as the config says, and finds packed tensors
      when: {<<: *auto_round, kind: &packed [linear, expert, head], excluded: true}
      source: Q/inc/config_parser.py
    - code: outside-named-blocks
      unknown: unless a rule names them, or it renames them, it builds these layers dense
      when: {<<: *auto_round, kind: *packed}
      either: [{in_named_blocks: false}, {kind: head}]
      source: Q/inc/config_parser.py
    - code: unlisted-dense-layer
      refuses: &unlisted it builds these layers quantized, as the config says, and finds dense weights
      when: &unlisted_by_auto_round {<<: *auto_round, kind: dense, excluded: false, in_named_blocks: true}
      versions: *old
      source: Q/inc/config_parser.py
    - code: unlisted-dense-layer
      refuses: *unlisted
      when: *unlisted_by_auto_round
      either: [{is_fused: true}, {is_expert: true}]
      versions: *new
      source: Q/inc/inc.py
    - code: slow-experts
      slow: these experts miss the Marlin kernel's shapes
      either: &off_marlin
        - {expert_hidden: {not_multiple_of: 128}}
        - {splits_expert_groups: true}
        - {kind: expert, group_size: {not: &marlin_groups [-1, 32, 64, 128]}}
      source: Q/utils/marlin_utils.py
    - code: expert-width
      refuses: each GPU's share of an expert must be a multiple of 32
      when: {group_size: {not: -1}}
      either: [{expert_width: {not_multiple_of: 32}}, {expert_hidden: {not_multiple_of: 32}}]
      source: Q/moe_wna16.py
  gptq gptq-v2:
    - code: missing-config-key
      refuses: the config needs bits, group_size, sym and desc_act
      when: {embedded_keys: {has: quant_method, lacks_any: [bits, group_size, sym, desc_act]}}
      unless: *auto_round
      source: Q/auto_gptq.py
    - code: asymmetric
      refuses: it takes only symmetric GPTQ
      when: {said_symmetric: false}
      source: Q/auto_gptq.py
    - code: bits
      refuses: it takes GPTQ only at 4 and 8 bits
      when: {bits: {not: [4, 8]}}
      source: Q/auto_gptq.py
    - code: group-size
      refuses: it takes GPTQ groups of 32, 64 or 128, or per channel
      when: {group_size: {not: *marlin_groups}}
      source: Q/utils/marlin_utils.py
    - code: act-order
      refuses: it no longer takes desc_act with groups
      when: {said_act_order: true, group_size: {not: -1}}
      versions: *new
      source: Q/utils/gptq_utils.py
    - code: ignored-g-idx
      misreads: it ignores g_idx, which is shuffled
      when: {act_order: true, said_act_order: {not: true}}
      source: Q/base_config.py, K/marlin.py
    - code: ignored-g-idx
      misreads: experts that miss the Marlin kernel's shapes run without their g_idx
      when: {act_order: true}
      either: [{expert_hidden: {not_multiple_of: 128}}, {expert_width: {not_multiple_of: 64}}, {splits_expert_groups: true}]
      versions: *old
      source: Q/auto_gptq.py, Q/moe_wna16.py
    - code: ignored-zeros
      misreads: it ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: {not: false}}
      source: K/marlin.py
    - code: wrong-setting
      refuses: under the fused name that it looks up, the config gives other bits or groups
      when: {mislabelled_by_fused_name: true, parallel: {not: rows}}
      source: Q/utils/gptq_utils.py
    - code: truncated-tensor
      misreads: the config gives other bits or groups, and it cuts row-parallel tensors to fit
      when: {mislabelled_by_fused_name: true, parallel: rows}
      source: parameter.py
    - code: expert-setting
      refuses: off Marlin, experts must have the config's default setting, in groups
      when: {mislabelled_by_default: true}
      either: *off_marlin
      source: Q/moe_wna16.py
    - code: per-channel
      refuses: per-channel experts run only on Marlin, which needs a hidden size in 128s
      when: {group_size: -1, expert_hidden: {not_multiple_of: 128}}
      inferred: true
      source: Q/moe_wna16.py
    - code: quantized-but-listed-dense
      refuses: *built_dense
      when: {kind: *packed}
      either:
        - {excluded_by_fused_name: true}
        - {block_list: unlisted, is_expert: false}
        - {kind: head, config.lm_head: {not: true}}
      unless: *auto_round
      source: Q/utils/gptq_utils.py
    - code: unlisted-dense-layer
      refuses: *unlisted
      when: {kind: dense, excluded_by_fused_name: false, block_list: [end, substring]}
      unless: *auto_round
      source: Q/auto_gptq.py
    - code: unlisted-dense-layer
      refuses: it does not detect dense experts, and no rule excludes these
      when: {kind: dense, is_expert: true, excluded_by_fused_name: false}
      unless: *auto_round
      versions: *old
      source: Q/auto_gptq.py
    - code: tp-splits-groups
      misreads: a group straddles two GPUs, or is cut short, and the scales are sliced wrongly
      when: {kind: {not: expert}}
      either: [{splits_groups: true}, {short_last_group: true}]
      inferred: true
      source: Q/auto_gptq.py
  awq:
    - code: missing-config-key
      refuses: the config needs zero_point
      when: {embedded_keys: {has: quant_method, lacks: zero_point}}
      unless: *auto_round
      source: Q/auto_awq.py
    - code: slow-kernel
      slow: only groups of 32, 64 or 128 with zero points run on Marlin
      when: {kind: [linear, head]}
      either: &plain_awq
        - {group_size: {not: *marlin_groups}}
        - {config.zero_point: false}
        - {<<: *auto_round, said_symmetric: {not: false}}
      source: Q/auto_awq.py, Q/inc/schemes/inc_wna16_linear.py
    - code: unread-kernel
      unknown: off Marlin, it runs AWQ on a kernel whose limits on dtype and group size were not read
      when: {kind: [linear, head]}
      either: *plain_awq
      unless: {dtype: [float16, null], group_size: {multiple_of: 32}}
      source: Q/auto_awq.py
    - code: per-channel
      refuses: per-channel AWQ breaks in experts, and when rows are split between GPUs
      when: {group_size: -1}
      either: [{kind: expert}, {parallel: rows, tp: {above: 1}}]
      inferred: true
      source: Q/auto_awq.py
    - code: quantized-but-listed-dense
      refuses: *built_dense
      when: {kind: *packed}
      either:
        - {skip_list: [start-or-end, part, substring]}
        - {skip_list_by_fused_name: true}
        - {kind: head, config.lm_head: {not: true}}
      unless: *auto_round
      source: Q/auto_awq.py, Q/utils/quant_utils.py
    - code: unlisted-dense-layer
      refuses: *unlisted
      when: {kind: dense, skip_list_by_fused_name: false}
      # An empty list turns detection on, which misses experts that are stored one by one.
      either: [{skip_list: unlisted}, {skip_list: absent, is_expert: true, is_stacked: false}]
      unless: *auto_round
      source: Q/auto_awq.py
  awq compressed-tensors:
    - code: wrong-setting
      refuses: the config gives other bits or groups than the tensors have
      when: {mislabelled: true}
      source: parameter.py
    - code: tp-splits-groups
      refuses: each GPU's share of the inputs must be whole groups
      when: {kind: {not: expert}}
      either: [{splits_groups: true}, {short_last_group: true}]
      source: Q/auto_awq.py, Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
  compressed-tensors:
    - code: act-order
      refuses: it no longer takes weight_g_idx
      either: [{act_order: true}, {said_act_order: true}]
      versions: *new
      source: &wna16 Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: act-order
      refuses: it takes weight_g_idx only where the config says actorder
      when: {act_order: true, said_act_order: {not: true}}
      versions: *old
      source: *wna16
    - code: asymmetric
      refuses: it takes zero points only at 4 and 8 bits
      when: {symmetric: false, bits: {not: [4, 8]}}
      versions: *old
      source: *wna16
    - code: shadowed-target
      refuses: a Linear target comes before those that name the parts of a fused layer
      when: {is_fused: true, mislabelled: false, mislabelled_by_fused_name: true}
      versions: *old
      source: Q/compressed_tensors/utils.py
    - code: unread-kernel
      unknown: it leaves these to Humming
      either:
        - {bits: {not: [4, 8]}}
        - {bits: 8, symmetric: false, compute_capability: {not: 9.0}}
        - {group_size: {not_multiple_of: 32, not: -1}}
      source: K/humming.py
    - code: slow-kernel
      slow: Marlin takes groups of 32, 64 or 128, and experts with a hidden size in 128s
      either: [{group_size: {not: *marlin_groups}}, {expert_hidden: {not_multiple_of: 128}}]
      source: K/marlin.py, Q/utils/marlin_utils.py
    - code: expert-width
      refuses: each GPU's share of an expert must be whole groups
      when: {splits_expert_groups: true}
      source: &moe Q/compressed_tensors/compressed_tensors_moe/
    - code: per-channel
      refuses: per-channel experts run only on Marlin, which needs a hidden size in 128s
      when: {group_size: -1, expert_hidden: {not_multiple_of: 128}}
      source: *moe
    - code: expert-setting
      refuses: off Marlin, experts must be symmetric and without act-order
      either: *off_marlin
      unless: {symmetric: true, act_order: false}
      versions: *old
      source: *moe
    - code: quantized-but-listed-dense
      refuses: *built_dense
      when: {kind: *packed}
      either: [{listed_as_dense: true}, {kind: head, matched_by: class}]
      source: Q/compressed_tensors/utils.py
    - code: unlisted-dense-layer
      refuses: *unlisted
      when: {kind: dense, listed_as_dense: false}
      source: Q/compressed_tensors/utils.py
