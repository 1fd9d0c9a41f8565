# Sources are under vllm/model_executor/, with Q for layers/quantization and K for
# kernels/linear/mixed_precision, as 0.35 names them. The compiled kernels and Humming were not studied.
versions: ["0.11.0", "0.19.0", "0.26.0", "0.30.0", "0.35.0", "0.36.0"]
reads: [gptq, awq, compressed-tensors, gptq-v2, modelopt, fp8, mxfp4, quark]
loads_dense: true
fuses: true
tensor_parallel: true
per_layer_settings: [gptq, gptq-v2, compressed-tensors]
runtime_layout: marlin-runtime
lookup: serving
old_keys:
  minimax_m2: [rotary_dim, scoring_func, use_routing_bias]
habits:
  needs-a-list: {}
  sees-dense-experts: {since: 0.35.0}
  makes-a-skip-list: {since: 0.19.0}
  skips-by-parts: {since: 0.19.0}
  skips-by-fused-name: {since: 0.26.0}
  needs-a-target: {until: 0.19.0}
  ignores-by-fused-name: {since: 0.30.0}
  parts-before-class: {since: 0.30.0}
  renames-patterns: {since: 0.35.0}
  experts-by-own-names: {since: 0.35.0}
  asks-for-an-absent-gate: {since: 0.35.0, until: 0.35.0}
  sees-dense-auto-round: {since: 0.35.0}
  excludes-modelopt-by-substring: {}
  dense-modelopt-towers: {}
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
    - code: no-index
      refuses: it reads only the files that the index names, and those do not exist
      when: {findings: {has: stale-index}, file_type: safetensors}
      source: model_loader/weight_utils.py
    - code: no-config
      refuses: config.json holds no quantization config with a quant_method
      when: {embedded_keys: {lacks: quant_method}}
      either:
        - {format: {not: [modelopt, fp8]}}
        - {format: modelopt, config_places: {lacks: hf_quant_config.json}}
        - {format: fp8, embedded_keys: {lacks: qformat_weight}}
      source: model_loader/weight_utils.py, ../config/model.py
    - code: wrong-format-label
      refuses: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      unless: {format: &gptq [gptq, gptq-v2], label: *gptq}
      source: models/utils.py
    - code: old-gpu
      refuses: its kernels need compute capability 7.5
      when: {compute_capability: {below: 7.5}}
      since: 0.26.0
      source: Q/utils/marlin_utils.py
    - code: missing-model-key
      refuses: it needs a key of config.json that transformers does not write
      when: {architecture: minimax_m2, model_keys: {lacks_any: [rotary_dim, scoring_func]}}
      source: models/minimax_m2.py
    - code: missing-model-key
      misreads: without a key of config.json that transformers does not write, it builds another model
      when: {architecture: minimax_m2, model_keys: {lacks_any: [use_routing_bias]}}
      source: models/minimax_m2.py
    - code: float32-only
      refuses: without bfloat16 it runs this architecture in float32, which its kernels do not take
      when: {compute_capability: {below: 8.0}, architecture: [gemma2, gemma3, gemma3_text, glm4]}
      source: ../config/model.py
    - code: missing-head
      misreads: it never ties this architecture's head to the embedding, and leaves it unloaded
      when: {architecture: gpt_oss, ties_head: true}
      remedy: untie
      source: models/gpt_oss.py; seen by loading
    - code: missing-head
      misreads: it never ties this architecture's head to the embedding, and leaves it unloaded
      when: {architecture: glm4_moe, ties_head: true, has_head: false}
      remedy: untie
      source: models/glm4_moe.py; seen by loading in 0.36.0
    - code: never-quantized
      refuses: it builds these layers dense, whatever the config says
      when: {built: always-dense, kind: &packed [linear, expert, head]}
      remedy: dense
      source: models/
    - code: quantized-but-listed-dense
      refuses: under its own names for them, the config makes it build these packed layers dense
      when: {built: dense, kind: *packed}
      source: &lists Q/utils/gptq_utils.py, Q/auto_awq.py, Q/compressed_tensors/utils.py
    - code: unlisted-dense-layer
      refuses: under its own names for them, the config makes it build these dense layers quantized
      when: {built: packed, kind: dense}
      unless: {format: fp8}
      source: *lists
    - code: unlisted-dense-layer
      misreads: under its own names for them, the config makes it build these dense layers as FP8, and their scales stay unloaded
      when: {built: packed, kind: dense, format: fp8}
      source: Q/fp8.py; seen by loading
    - code: wrong-module-list
      refuses: the config says different things of the parts of a fused layer
      when: {built: torn}
      either: [{fusion: uniform}, {kind: dense}]
      source: *lists
    - code: unmatched-layer
      refuses: every linear layer must be in the config's targets or in its ignore list
      when: {built: unmatched}
      source: Q/compressed_tensors/utils.py
    - code: interleaved-heads
      refuses: &interleaved it reorders every tensor of query_key_value as if that were a dense weight
      when: {architecture: bloom, part: query_key_value}
      remedy: dense
      since: 0.26.0
      source: models/bloom.py
    - code: interleaved-heads
      refuses: *interleaved
      when: {architecture: gpt_neox, part: query_key_value}
      remedy: dense
      since: 0.26.0
      until: 0.30.0
      source: models/gpt_neox.py; seen by loading in 0.26.0
    - code: activation-scales
      refuses: it has no place for AWQ's activation scales
      when: {has_activation_scales: true, strays: rejected}
      source: models/utils.py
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
      until: 0.26.0
      source: parameter.py
    - code: shape
      unknown: Marlin does not pad act-order layers, and these miss its shapes on each GPU
      when: {said_act_order: true, group_size: {not: -1}, kind: [linear, head]}
      either:
        - {rank_inputs: {not_multiple_of: 128}}
        - {rank_outputs: {not_multiple_of: 64}}
      since: 0.26.0
      until: 0.26.0
      source: K/marlin.py
  gptq gptq-v2 awq compressed-tensors:
    - code: one-group-experts
      misreads: it orders the scales of experts wrongly where their hidden size is one group
      when: {hidden_is_one_group: true, width_is_one_group: false, splits_expert_groups: false, group_size: 128}
      source: &moe_scales layers/fused_moe/oracle/int_wna16.py; seen by serving 0.26.0
    - code: one-group-experts
      misreads: &one_group_wide it orders the scales of experts wrongly where each GPU's share is one group wide
      when: &one_group_on_marlin
        width_is_one_group: true
        hidden_is_one_group: false
        expert_hidden: {multiple_of: 128}
        group_size: [32, 64, 128]
      since: 0.26.0
      source: *moe_scales
  gptq gptq-v2 compressed-tensors:
    - code: shape
      refuses: on each GPU, Marlin needs inputs in 128s and outputs in 64s, and other kernels float16
      when: {kind: [linear, head], dtype: {not: float16}}
      either: &off_tiles [{rank_inputs: {not_multiple_of: 128}}, {rank_outputs: {not_multiple_of: 64}}]
      until: 0.19.0
      source: K/marlin.py, K/exllama.py
    - code: unread-kernel
      unknown: these miss Marlin's shapes, and go to whichever other kernel takes them
      when: {kind: [linear, head], dtype: float16}
      either: *off_tiles
      until: 0.19.0
      source: K/__init__.py
  gptq gptq-v2 awq:
    - code: one-group-experts
      misreads: *one_group_wide
      when: {<<: *one_group_on_marlin, group_size: [64, 128]}
      until: 0.19.0
      source: *moe_scales
    - code: rotary-order
      misreads: &rotary it reorders Llama 4's q and k rows at load, but not in these tensors
      when: &llama4 {architecture: [llama4, llama4_text], part: [q_proj, k_proj], parallel: columns}
      remedy: dense
      source: models/llama4.py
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
      since: 0.30.0
      source: Q/inc/schemes/inc_wna16_scheme.py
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
    - code: slow-kernel
      slow: what Marlin does not take runs on ExLlama's kernel
      either: &plain_gptq
        - {said_symmetric: false}
        - {bits: {not: [4, 8]}}
        - {group_size: {not: *marlin_groups}}
        - {compute_capability: {below: 7.5}}
      until: 0.19.0
      source: Q/gptq.py
    - code: plain-gptq
      refuses: off Marlin, it takes only float16 models
      when: {kind: *packed}
      either: *plain_gptq
      unless: {dtype: float16}
      until: 0.19.0
      source: Q/gptq.py
    - code: bits
      refuses: it takes experts only at 4 and 8 bits
      when: {kind: expert, bits: {not: [4, 8]}}
      until: 0.19.0
      source: Q/moe_wna16.py
    - code: ignored-zeros
      misreads: it takes the zero points of experts for the midpoint
      when: {kind: expert, symmetric: false, said_symmetric: false}
      until: 0.19.0
      source: Q/gptq.py
    - code: zero-of-0
      misreads: ExLlama's kernel reads a zero point of 0 as one above the highest
      when: {format: gptq, zero_of_0: true}
      until: 0.19.0
      source: Q/gptq.py
    - code: v2-read-as-v1
      misreads: off Marlin it adds 1 to every zero point, as for v1
      when: {format: gptq-v2}
      either: *plain_gptq
      until: 0.11.0
      source: Q/gptq.py
    - code: slow-kernel
      slow: Marlin needs compute capability 8.0
      when: {compute_capability: {below: 8.0, above: 7.4}}
      until: 0.11.0
      source: Q/utils/marlin_utils.py
    - code: wrong-setting
      refuses: under the name that it looks up, the config gives other bits or groups
      when: {mislabelled: true, parallel: {not: rows}}
      source: Q/utils/gptq_utils.py
    - code: truncated-tensor
      misreads: the config gives other bits or groups, and it cuts row-parallel tensors to fit
      when: {mislabelled: true, parallel: rows}
      source: parameter.py
    - code: asymmetric
      refuses: it takes only symmetric GPTQ
      when: {said_symmetric: false}
      since: 0.26.0
      source: Q/auto_gptq.py
    - code: bits
      refuses: it takes GPTQ only at 4 and 8 bits
      when: {bits: {not: [4, 8]}}
      since: 0.26.0
      source: Q/auto_gptq.py
    - code: group-size
      refuses: it takes GPTQ groups of 32, 64 or 128, or per channel
      when: {group_size: {not: *marlin_groups}}
      since: 0.26.0
      source: Q/utils/marlin_utils.py
    - code: act-order
      refuses: it no longer takes desc_act with groups
      when: {said_act_order: true, group_size: {not: -1}}
      since: 0.30.0
      source: Q/utils/gptq_utils.py
    - code: ignored-g-idx
      misreads: it ignores g_idx, which is shuffled
      when: {act_order: true, said_act_order: {not: true}}
      source: Q/base_config.py, K/marlin.py
    - code: ignored-g-idx
      misreads: experts that miss the Marlin kernel's shapes run without their g_idx
      when: {act_order: true}
      either: [{expert_hidden: {not_multiple_of: 128}}, {expert_width: {not_multiple_of: 64}}, {splits_expert_groups: true}]
      until: 0.26.0
      source: Q/auto_gptq.py, Q/moe_wna16.py
    - code: ignored-zeros
      misreads: it ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: {not: false}}
      source: K/marlin.py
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
    - code: tp-splits-groups
      misreads: a group straddles two GPUs, or is cut short, and the scales are sliced wrongly
      when: {kind: {not: expert}}
      either: [{splits_groups: true}, {short_last_group: true}]
      inferred: true
      source: Q/auto_gptq.py
  awq:
    - code: quantized-head
      refuses: it fails to build an AWQ head
      when: {kind: head}
      until: 0.30.0
      source: Q/utils/marlin_utils.py; seen by loading in 0.26.0
    - code: old-gpu
      refuses: its AWQ kernels need compute capability 7.5
      when: {compute_capability: {below: 7.5}}
      until: 0.19.0
      source: Q/awq.py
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
      unknown: off Marlin, it runs AWQ on a kernel whose limits on dtype and group size are not known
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
  awq compressed-tensors:
    - code: wrong-setting
      refuses: under the name that it looks up, the config gives another setting than the tensors have
      either: [{mislabelled: true}, {wrong_zero_points: true}]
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
      since: 0.30.0
      source: &wna16 Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: act-order
      refuses: it takes weight_g_idx only where the config says actorder
      when: {act_order: true, said_act_order: {not: true}}
      until: 0.26.0
      source: *wna16
    - code: asymmetric
      refuses: it takes zero points only at 4 and 8 bits
      when: {said_symmetric: false, bits: {not: [4, 8]}}
      until: 0.30.0
      source: *wna16
    - code: bits
      refuses: it takes only 4 and 8 bits
      when: {bits: {not: [4, 8]}}
      until: 0.19.0
      source: *wna16
    - code: old-gpu
      refuses: its Marlin kernel needs compute capability 7.5
      when: {compute_capability: {below: 7.5}}
      since: 0.19.0
      until: 0.19.0
      source: *wna16
    - code: old-gpu
      refuses: its Marlin kernel needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      until: 0.11.0
      source: *wna16
    - code: asymmetric
      refuses: it takes only symmetric experts
      when: {kind: expert, said_symmetric: false}
      until: 0.19.0
      source: Q/compressed_tensors/compressed_tensors_moe.py
    - code: unread-loader
      unknown: it gives all experts the scheme of the Linear target, whatever else the config says
      when: {is_expert: true}
      either: [{kind: dense}, {several_schemes: true}]
      until: 0.11.0
      source: Q/compressed_tensors/compressed_tensors_moe.py
    - code: rotary-order
      misreads: *rotary
      when: {<<: *llama4, said_symmetric: false}
      since: 0.19.0
      source: models/llama4.py
    - code: rotary-order
      misreads: *rotary
      when: *llama4
      remedy: dense
      until: 0.11.0
      source: models/llama4.py
    - code: unread-kernel
      unknown: it leaves these to kernels for which qconvert has no rules, such as Humming
      either:
        - {bits: {not: [4, 8]}}
        - {bits: 8, said_symmetric: false, compute_capability: {not: 9.0}}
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
      refuses: Llama 4's experts do not run on Marlin, and so must be symmetric and in groups
      when: {architecture: [llama4, llama4_text], kind: expert}
      either: [{said_symmetric: false}, {act_order: true}, {group_size: -1}]
      until: 0.26.0
      source: Q/utils/marlin_utils.py; seen by loading in 0.26.0
    - code: expert-setting
      refuses: off Marlin, experts must be symmetric and without act-order
      either: *off_marlin
      unless: {said_symmetric: true, act_order: false}
      until: 0.26.0
      source: *moe

# For floats and quantized activations. CT is Q/compressed_tensors, and M is layers/fused_moe.
# The compiled kernels were not studied.
float_rules:
  auto-round:
    - code: unsupported-format
      refuses: it does not take auto-round's NVFP4
      when: {scheme: nvfp4}
      source: Q/inc/inc.py
    - code: unread-loader
      unknown: qconvert has no rules for auto-round's MXFP4 and MXFP8
      when: {scheme: {not: nvfp4}}
      source: Q/inc/schemes/
  compressed-tensors modelopt fp8 quark:
    - code: wrong-setting
      refuses: under the name that it looks up, the config gives another setting than the tensors have
      when: {mislabelled: true}
      source: parameter.py
    - code: unequal-global-scales
      misreads: it keeps one global scale for a fused layer, and does not make up for the others
      when: {scheme: nvfp4, unequal_scales: true}
      source: CT/schemes/compressed_tensors_w4a4_nvfp4.py, Q/modelopt.py
    - code: requantized-at-load
      requantizes: &to_largest >-
        it rounds the weights of a fused layer again, to the largest of its parts' scales, which
        costs the other parts an error of 2 to 4%
      when: &unequal {scheme: fp8-tensor, unequal_scales: true}
      either:
        - {kind: expert}
        - {format: [modelopt, quark]}
        - {activations: E4M3, compute_capability: {above: 8.8}}
      source: &requantize Q/utils/w8a8_utils.py
    - code: requantized-at-load
      requantizes: >-
        on Ada and later GPUs, vllm rounds the weights of a fused layer again, to the largest of
        its parts' scales, which costs the other parts an error of 2 to 4%
      when: {<<: *unequal, format: [compressed-tensors, fp8], kind: linear, activations: E4M3, names_gpu: false}
      source: *requantize
    - code: requantized-at-load
      requantizes: *to_largest
      when: {<<: *unequal, format: fp8, kind: linear, names_gpu: true, compute_capability: {below: 8.9}}
      since: 0.30.0
      until: 0.30.0
      source: Q/fp8.py
    - code: power-of-two-scales
      requantizes: >-
        with DeepGEMM, vllm rounds the weights again under scales that are powers of two, which
        costs an error of 2 to 4%; VLLM_USE_DEEP_GEMM_E8M0=0 prevents that
      when: {block: 128x128, binary_scales: false, dtype: bfloat16}
      either:
        - {activations: E4M3, compute_capability: {above: 9.9}}
        - {activations: E4M3, compute_capability: 9.0, kind: linear}
        - {format: modelopt, compute_capability: {above: 8.9}, kind: linear}
      since: 0.19.0
      source: Q/utils/fp8_utils.py, ../utils/deep_gemm.py
    - code: subnormal-scales
      requantizes: Marlin takes the smallest scales for 0, and so drops those groups
      when: {subnormal_scales: true}
      either: [{compute_capability: {below: 10.0}}, {activations: null}]
      source: Q/utils/marlin_utils_fp4.py
    - code: splits-blocks
      refuses: each part of a fused layer, and each GPU's share, must be whole blocks
      when: {kind: [linear, head]}
      either: [{splits_blocks: true}, {short_block_inside: true}]
      source: Q/utils/fp8_utils.py
    - code: splits-blocks
      refuses: &expert_blocks each GPU's share of an expert must be whole blocks
      when: {splits_expert_groups: true, scheme: fp8-block}
      unless: &refined
        format: fp8
        short_blocks: null
        expert_width: {multiple_of: 32}
        compute_capability: {above: 8.8}
      source: &fp8_moe M/oracle/fp8.py
    - code: splits-blocks
      refuses: *expert_blocks
      when: {<<: *refined, splits_expert_groups: true, scheme: fp8-block}
      until: 0.26.0
      source: Q/fp8.py
    - code: slow-experts
      slow: it cuts these experts' blocks into smaller ones, which run only on Triton
      when: {<<: *refined, splits_expert_groups: true, scheme: fp8-block}
      since: 0.30.0
      source: *fp8_moe
    - code: short-activation-group
      refuses: it quantizes activations only in whole groups, and fails once it runs these inputs
      when: {scheme: fp8-block, short_last_group: true, activations: E4M3, compute_capability: {above: 8.8}}
      source: Q/utils/fp8_utils.py; seen by serving
    - code: block-size
      refuses: &marlin_blocks it leaves these blocks to Marlin, which has a kernel only for 128 x 128
      when: &odd_blocks {block: {not: 128x128}}
      either: [{compute_capability: {below: 8.9}}, {activations: null}]
      inferred: true
      source: &kernels kernels/linear/__init__.py, and the list of Marlin's compiled kernels
    - code: block-size
      refuses: *marlin_blocks
      when: {<<: *odd_blocks, kind: [linear, head], activations: E4M3, compute_capability: {above: 8.8, not: 9.0}}
      since: 0.30.0
      inferred: true
      source: *kernels
    - code: unread-kernel
      unknown: on Hopper it leaves blocks other than 128 x 128 to Marlin, which lacks them, or to Humming
      when: {<<: *odd_blocks, kind: [linear, head], activations: E4M3, compute_capability: 9.0}
      since: 0.30.0
      source: *kernels
    - code: unread-kernel
      unknown: its kernels for experts are known only for blocks of 128 x 128
      when: {<<: *odd_blocks, kind: expert, compute_capability: {above: 8.8}}
      source: M/oracle/fp8.py
    - code: slow-kernel
      slow: blocks other than 128 x 128 run on Triton
      when: {<<: *odd_blocks, kind: [linear, head], activations: E4M3, compute_capability: {above: 8.8}}
      until: 0.26.0
      source: kernels/linear/__init__.py
    - code: tp-splits-groups
      refuses: each GPU's share of the inputs must be whole groups
      when: {scheme: {not: fp8-block}}
      either: [{splits_groups: true}, {short_last_group: true}]
      source: parameter.py
    - code: scheme
      refuses: it has no kernel for floats in groups of this size
      when: {scheme: [fp8-group, fp4-group]}
      source: CT/compressed_tensors.py
    - code: expert-bias
      refuses: it has no loader for gpt-oss's experts in this format, nor a place for their biases
      when: {architecture: gpt_oss, kind: expert}
      unless: {format: quark}
      remedy: expand
      source: models/gpt_oss.py
    - code: unread-loader
      unknown: what it does with these stacks of experts was not tried
      when: {is_stacked: true, kind: expert, architecture: {not: [gpt_oss, llama4, llama4_text, qwen3_vl_moe]}}
      source: each model's load_weights
    - code: scales-rounded
      warns: Marlin casts the scales to the model's dtype, which rounds them
      when: {scheme: [fp8-tensor, fp8-channel, fp8-block], rounds_scales: true, compute_capability: {below: 8.9}}
      source: Q/utils/marlin_utils_fp8.py
    - code: activations-ignored
      warns: this GPU has no kernel for such activations, so they stay unquantized
      either:
        - {scheme: [fp8-tensor, fp8-channel, fp8-block], activations: E4M3, compute_capability: {below: 8.9}}
        - {scheme: [nvfp4, mxfp4, mxfp8], activations: {not: null}, compute_capability: {below: 10.0}}
      when: {names_gpu: true}
      source: kernels/linear/__init__.py
  compressed-tensors modelopt:
    - code: old-gpu
      refuses: the config turns its FP8 KV cache on, which needs compute capability 8.0
      when: {has_kv_cache_scheme: true, compute_capability: {below: 8.0}}
      since: 0.26.0
      source: ../v1/attention/backends/
  compressed-tensors:
    - code: expert-scheme
      refuses: >-
        it takes FP8 experts only per tensor with static activations, or per channel or block with
        dynamic ones
      when: {kind: expert}
      either:
        - {scheme: fp8-tensor, activation_scales: {not: [static, tensor]}}
        - {scheme: fp8-channel, activation_scales: {not: token}}
        - {scheme: fp8-block, activations: null}
      source: &float_moe CT/compressed_tensors_moe/
    - code: expert-scheme
      refuses: it takes INT8 experts only per channel, with activations per token
      when: {kind: expert, activations: INT8, bits: 8}
      unless: {scheme: int8-channel, activation_scales: token}
      source: *float_moe
    - code: no-int8-kernel
      refuses: on Blackwell it picks an INT8 kernel that does not exist there, and fails once it runs
      when: {activations: INT8, compute_capability: {above: 9.9}}
      inferred: true
      source: kernels/linear/scaled_mm/cutlass.py
    - code: unread-kernel
      unknown: it leaves these integers and activations to kernels for which qconvert has no rules
      when: {activations: [INT8, INT4]}
      unless: {scheme: [int8-channel, int8-tensor], activations: INT8, symmetric: true, activation_scales: [static, token]}
      source: CT/compressed_tensors.py
    - code: unread-kernel
      unknown: it leaves MXFP4 with FP8 activations to kernels for which qconvert has no rules
      when: {scheme: mxfp4, activations: E4M3}
      source: CT/schemes/compressed_tensors_w4a8_mxfp4.py
    - code: w4a8
      refuses: it takes integers under FP8 activations only on Hopper, as symmetric 4 bits in groups of 128, in bfloat16
      when: &w4a8 {activations: E4M3, element: int}
      unless: &on_hopper
        compute_capability: 9.0
        scheme: int4-group
        group_size: 128
        symmetric: true
        activation_scales: token
        dtype: bfloat16
      source: &w4a8_fp8 CT/schemes/compressed_tensors_w4a8_fp8.py, K/cutlass.py
    - code: unread-kernel
      unknown: off Hopper it takes these for INT8 activations, and leaves them to Humming
      when: {<<: *w4a8, tensors: {lacks: weight_packed}, compute_capability: {not: 9.0}}
      alone: true
      since: 0.26.0
      until: 0.30.0
      source: CT/compressed_tensors.py
    - code: unread-loader
      unknown: its first W4A8 loader, and what it does with experts in a mixed model, are not known
      either: [{<<: *w4a8, compute_capability: 9.0}, {kind: expert, several_schemes: true}]
      until: 0.11.0
      source: CT/compressed_tensors.py
    - code: unpacked-codes
      refuses: it looks for these codes packed, as weight_packed
      when: {<<: *w4a8, tensors: {lacks: weight_packed}}
      source: *w4a8_fp8
    - code: shape
      refuses: on each GPU, its W4A8 kernel needs inputs and outputs in 128s, and experts in 256s
      when: *w4a8
      either:
        - {kind: linear, rank_inputs: {not_multiple_of: 128}}
        - {kind: linear, rank_outputs: {not_multiple_of: 128}}
        - {expert_width: {not_multiple_of: 256}}
        - {expert_hidden: {not_multiple_of: 256}}
      source: *w4a8_fp8
    - code: fp8-scales
      requantizes: its W4A8 kernel rounds the scales to FP8, which costs an error of 2 to 3%
      when: {<<: [*w4a8, *on_hopper]}
      source: K/cutlass.py
    - code: activations-added
      warns: on Blackwell it quantizes the activations of MX layers, whatever the config says
      changes_model: true
      when: &mx_on_blackwell {scheme: [mxfp4, mxfp8], activations: null, compute_capability: {above: 9.9}}
      unless: &mxfp4_experts {scheme: mxfp4, kind: expert}
      since: 0.26.0
      source: CT/schemes/compressed_tensors_w4a4_mxfp4.py
    - code: activations-added
      warns: on Blackwell it quantizes the activations of MXFP4 experts, whatever the config says
      changes_model: true
      when: {<<: [*mxfp4_experts, *mx_on_blackwell]}
      since: 0.26.0
      until: 0.35.0
      source: CT/schemes/compressed_tensors_w4a4_mxfp4.py
    - code: old-gpu
      refuses: its MXFP4 kernels need compute capability 8.0
      when: {scheme: mxfp4, kind: linear, compute_capability: {below: 8.0}}
      source: CT/schemes/compressed_tensors_w4a4_mxfp4.py
    - code: scheme
      refuses: it fails an assertion on FP8 blocks with unquantized activations
      when: {scheme: fp8-block, activations: null, kind: [linear, head]}
      since: 0.19.0
      until: 0.35.0
      source: CT/schemes/compressed_tensors_w8a16_fp8.py; seen by serving
    - code: scheme
      refuses: it does not have MXFP8 in this format
      when: {scheme: mxfp8}
      until: 0.19.0
      source: CT/compressed_tensors.py
    - code: scheme
      refuses: it has neither MXFP4, nor FP8 blocks with unquantized activations, nor such NVFP4 experts
      either:
        - {scheme: mxfp4}
        - {scheme: fp8-block, activations: null}
        - {scheme: fp8-block, kind: linear, compute_capability: {below: 8.9}}
        - {scheme: nvfp4, kind: expert, activations: null}
      until: 0.11.0
      source: CT/compressed_tensors.py
  modelopt:
    - code: missing-config-key
      refuses: for NVFP4, hf_quant_config.json needs group_size, kv_cache_quant_algo and exclude_modules
      when:
        scheme: nvfp4
        several_schemes: false
        embedded_keys: {lacks: quant_method}
        nested_keys: {lacks_any: [group_size, kv_cache_quant_algo, exclude_modules]}
      source: Q/modelopt.py; seen by loading
    - code: scheme
      refuses: it does not take this quant_algo
      either:
        - {scheme: mxfp4}
        - {scheme: fp8-block, kind: linear, activations: E4M3}
      source: Q/modelopt.py
    - code: expert-scheme
      refuses: it takes ModelOpt's FP8 experts only per tensor, or in blocks within a mixed model
      when: {kind: expert, scheme: [fp8-channel, fp8-block]}
      unless: {scheme: fp8-block, config.quant_algo: MIXED_PRECISION}
      source: Q/modelopt.py
    - code: splits-blocks
      refuses: it takes ModelOpt's blocks only where the inputs are whole ones
      when: {scheme: fp8-block, short_last_group: true}
      source: Q/modelopt.py
    - code: bfloat16-only
      refuses: it takes ModelOpt's MXFP8 only in bfloat16 models
      when: {config.quant_algo: MXFP8, dtype: float16}
      source: Q/modelopt.py
    - code: old-gpu
      refuses: its loader for ModelOpt's FP8 and MXFP8 needs compute capability 8.0
      when: {config.quant_algo: [FP8, FP8_PER_CHANNEL_PER_TOKEN, FP8_PB_WO, MXFP8], compute_capability: {below: 8.0}}
      source: Q/modelopt.py
    - code: old-gpu
      refuses: its loader for ModelOpt's FP8 needs compute capability 8.9
      when: {config.quant_algo: [FP8, FP8_PER_CHANNEL_PER_TOKEN, FP8_PB_WO], compute_capability: {below: 8.9, above: 7.9}}
      until: 0.26.0
      source: Q/modelopt.py
    - code: old-gpu
      refuses: its loader needs compute capability 10.0 for ModelOpt's MXFP8, and 8.9 for mixed models
      either:
        - {config.quant_algo: MXFP8, compute_capability: {below: 10.0}}
        - {config.quant_algo: MIXED_PRECISION, compute_capability: {below: 8.9}}
      until: 0.19.0
      source: Q/modelopt.py
    - code: scheme
      refuses: it does not have ModelOpt's NVFP4 with unquantized activations
      when: {scheme: nvfp4, activations: null}
      until: 0.19.0
      source: Q/modelopt.py
    - code: scheme
      refuses: of ModelOpt's algorithms, it has only FP8 and NVFP4
      when: {config.quant_algo: {not: [null, FP8, NVFP4]}}
      until: 0.11.0
      source: Q/modelopt.py
    - code: unread-loader
      unknown: it may quantize the routers of these experts, whatever the config says
      when: {kind: expert}
      until: 0.11.0
      source: Q/modelopt.py
    - code: unread-loader
      unknown: which algorithms it takes within a mixed model was not tried in this version
      when: {config.quant_algo: MIXED_PRECISION, scheme: {not: [fp8-tensor, nvfp4]}}
      until: 0.30.0
      source: Q/modelopt.py
    - code: activations-added
      warns: it quantizes the activations of FP8 blocks, which ModelOpt meant to leave alone
      changes_model: true
      when: {scheme: fp8-block, activations: null, compute_capability: {above: 8.8}}
      source: Q/modelopt.py
  fp8:
    - code: scale-names
      refuses: &scale_names it looks for weight_scale and input_scale with one scale a tensor, and weight_scale_inv with blocks
      when: {architecture: {not: mistral3}, embedded_keys: {lacks: qformat_weight}}
      either: &other_scale_names
        - {scheme: fp8-tensor, tensors: {lacks: weight_scale}}
        - {scheme: fp8-tensor, tensors: {has: activation_scale}}
        - {scheme: fp8-block, tensors: {has: weight_scale}}
      source: Q/fp8.py
    - code: scale-names
      refuses: *scale_names
      when: {architecture: mistral3}
      either: *other_scale_names
      until: 0.11.0
      source: Q/fp8.py
    - code: scale-names
      refuses: its loader for Mistral 3 renames the scales of blocks, and then has no place for them
      when: {architecture: mistral3, scheme: fp8-block}
      since: 0.19.0
      source: models/mistral3.py
    - code: unread-loader
      unknown: it leaves DeepSeek-V4's names and MXFP4 experts to that model's own loader, for which qconvert has no rules
      either: [{scheme: {not: [fp8-tensor, fp8-block]}}, {tensors: {has: scale}}]
      source: Q/fp8.py
  mxfp4:
    - code: old-gpu
      refuses: its MXFP4 kernels need compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      source: Q/mxfp4.py
    - code: bfloat16-only
      refuses: it takes this format only in bfloat16 models
      when: {dtype: float16}
      source: Q/mxfp4.py
    - code: unread-loader
      unknown: qconvert has no rules for this format outside gpt-oss
      when: {architecture: {not: gpt_oss}}
      source: Q/mxfp4.py
  quark:
    - code: old-gpu
      refuses: its loader for Quark's FP8 needs compute capability 8.9
      when: {element: fp8, compute_capability: {below: 8.9}}
      source: Q/quark/schemes/quark_w8a8_fp8.py
    - code: unread-loader
      unknown: of Quark's schemes, qconvert has rules only for FP8 per tensor or channel with quantized activations
      when: {bits: {above: 0}}
      unless: {scheme: [fp8-tensor, fp8-channel], activations: E4M3, kind: linear}
      source: Q/quark/quark.py
