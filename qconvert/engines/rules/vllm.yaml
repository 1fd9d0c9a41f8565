# Sources are under vllm/model_executor/, with Q for layers/quantization.
versions: ["0.26.0", "0.35.0"]
reads: [gptq, awq, compressed-tensors, gptq-v2]
fuses: true
tensor_parallel: true
per_layer_settings: [gptq, gptq-v2, compressed-tensors]
runtime_layout: marlin-runtime
rules:
  awq-gemv awq-gemv-fast awq-marlin marlin qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      source: Q/__init__.py, Q/auto_awq.py, models/utils.py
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
    - code: quantized-but-listed-dense
      refuses: it builds these layers dense, as the config says, and finds packed tensors
      when: {listed_as_dense: true, kind: {not: dense}}
      source: Q/utils/gptq_utils.py
    - code: stray-bias
      misreads: a bias that the architecture lacks is dropped, though it is not zero
      when: {bias: stray}
      source: models/utils.py
  gptq gptq-v2:
    - code: missing-config-key
      refuses: the config needs bits, group_size, sym and desc_act
      when: {config.quant_method: {not: auto-round}, config_keys: {lacks_any: [bits, group_size, sym, desc_act]}}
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
      when: {group_size: {not: &marlin_groups [-1, 32, 64, 128]}}
      source: Q/utils/marlin_utils.py
    - code: act-order
      refuses: it no longer takes desc_act with groups
      when: {said_act_order: true, group_size: {not: -1}}
      versions: ["0.35.0"]
      source: Q/utils/gptq_utils.py
    - code: ignored-g-idx
      misreads: it ignores g_idx, which is shuffled
      when: {act_order: true, said_act_order: {not: true}}
      source: Q/base_config.py
    - code: fused-orders-differ
      misreads: a fused layer keeps one g_idx, and its parts have different ones
      when: {fusion: different-orders}
      versions: ["0.26.0"]
      source: parameter.py
    - code: ignored-zeros
      misreads: it ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: true}
      source: kernels/linear/mixed_precision/marlin.py
    - code: wrong-setting
      refuses: under the fused name that it looks up, the config gives other bits or groups
      when: {mislabelled_by_fused_name: true, parallel: {not: rows}}
      source: Q/utils/gptq_utils.py
    - code: truncated-tensor
      misreads: the config gives other bits or groups, and it cuts row-parallel tensors to fit
      when: {mislabelled_by_fused_name: true, parallel: rows}
      source: parameter.py
    - code: tp-splits-groups
      misreads: a group straddles two GPUs, or is cut short, and the scales are sliced wrongly
      when: {kind: {not: expert}}
      either: [{splits_groups: true}, {short_last_group: true}]
      inferred: true
      source: Q/auto_gptq.py
  awq:
    - code: missing-config-key
      refuses: the config needs zero_point
      when: {config.quant_method: {not: auto-round}, config_keys: {lacks: zero_point}}
      source: Q/auto_awq.py
    - code: slow-kernel
      slow: only groups of 32, 64 or 128 with zero_point true run on Marlin
      either: [{group_size: {not: *marlin_groups}}, {config.zero_point: false}]
      source: Q/auto_awq.py
    - code: per-channel
      refuses: per-channel AWQ breaks in experts, and when rows are split between GPUs
      when: {group_size: -1}
      either: [{kind: expert}, {parallel: rows, tp: {above: 1}}]
      inferred: true
      source: Q/auto_awq.py
  gptq gptq-v2 awq:
    - code: slow-experts
      slow: these experts miss the Marlin kernel's shapes
      either: [{expert_hidden: {not_multiple_of: 128}}, {splits_expert_groups: true}]
      source: Q/utils/marlin_utils.py
    - code: expert-width
      refuses: each GPU's share of an expert must be a multiple of 32
      when: {expert_width: {not_multiple_of: 32}, group_size: {not: -1}}
      source: Q/moe_wna16.py
    - code: unlisted-dense-layer
      refuses: the config's module list leaves out a dense layer, and turns detection off
      when: {kind: dense, listed_as_dense: false, config.modules_to_not_convert: {not: [null, []]}}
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
      versions: ["0.35.0"]
      source: Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: slow-kernel
      slow: Marlin takes symmetric 4 and 8 bits and asymmetric 4, in groups of 32, 64 or 128
      either:
        - {bits: {not: [4, 8]}}
        - {bits: 8, symmetric: false}
        - {group_size: {not: *marlin_groups}}
      source: Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: expert-width
      refuses: each GPU's share of an expert must be whole groups
      when: {splits_expert_groups: true}
      source: Q/compressed_tensors/compressed_tensors_moe/
    - code: unlisted-dense-layer
      refuses: a dense layer is not in the config's ignore list
      when: {kind: dense, listed_as_dense: false}
      source: Q/compressed_tensors/utils.py
