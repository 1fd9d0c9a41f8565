# Sources are under sglang/srt/, with Q for layers/quantization. Its compiled kernels were not studied.
versions: ["0.5.10", "1.0.1"]
reads: [gptq, awq, compressed-tensors, gptq-v2, modelopt, fp8, mxfp4]
loads_dense: true
fuses: true
tensor_parallel: true
per_layer_settings: [gptq, gptq-v2, compressed-tensors]
runtime_layout: marlin-runtime
lookup: serving
old_keys:
  deepseek_v2: [moe_layer_freq]
  deepseek_v3: [moe_layer_freq]
  gemma2: [hidden_act]
  minimax_m2: [rotary_dim, scoring_func, use_qk_norm, use_routing_bias]
  qwen3_next: [full_attention_interval]
  qwen3_5_text: [full_attention_interval]
  qwen3_5_moe_text: [full_attention_interval]
habits:
  experts-ignore-rules: {}
  rules-by-parts: {since: 1.0.1}
  sees-dense-layers: {since: 1.0.1}
  knows-usual-groups: {since: 1.0.1}
  skips-by-parts: {since: 1.0.1}
  skips-by-fused-name: {since: 1.0.1}
  skips-parts-up-to-a-dot: {since: 1.0.1}
  needs-a-target: {}
  ignores-by-substring: {until: 0.5.10}
  ignores-by-ending: {since: 1.0.1}
  ignores-by-fused-name: {since: 1.0.1}
  excludes-by-path: {}
  excludes-fp8-by-substring: {until: 0.5.10}
  excludes-fp8-with-or-without-model: {}
  mixed-by-declared-groups: {}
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
      source: model_loader/weight_utils.py
    - code: wrong-format-label
      refuses: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      unless: {format: *gptq, label: *gptq}
      inferred: true
      source: layers/parameter.py
    - code: missing-head
      misreads: it never ties this architecture's head to the embedding, and leaves it unloaded
      when:
        architecture: [gpt_oss, mixtral, minimax_m2, qwen2_moe, qwen3_moe, qwen3_next, glm4_moe, glm4_moe_lite, olmoe, phi, persimmon, stablelm]
        ties_head: true
        has_head: false
      remedy: untie
      source: models/; seen by serving Qwen3-MoE
    - code: head-bias
      misreads: it loads the bias of this architecture's head, and never adds it to the logits
      when: {architecture: phi, has_head_bias: true}
      source: models/phi.py; seen by serving
    - code: missing-model-key
      refuses: it needs a key of config.json that transformers does not write
      when: {absent_keys: {not: ""}}
      unless: &starts_without_them {architecture: minimax_m2, model_keys: {has: scoring_func}}
      names: absent_keys
      source: models/deepseek_v2.py, models/gemma2.py, configs/qwen3_next.py
    - code: missing-model-key
      misreads: without a key of config.json that transformers does not write, it builds another model
      when: {<<: *starts_without_them, absent_keys: {not: ""}}
      names: absent_keys
      source: models/minimax_m2.py; seen by serving
    - code: shared-expert
      misreads: >-
        it loads the shared expert as one of the routed ones, which are stored otherwise;
        --disable-shared-experts-fusion prevents that
      when: {shared_expert: {not: alike}, shared_expert_is_as_wide: true}
      either:
        - {architecture: [glm4_moe, glm4_moe_lite]}
        - {architecture: qwen3_next, format: [gptq, gptq-v2, awq, fp8]}
        - {architecture: qwen3_next, format: compressed-tensors, shared_expert: other-setting}
        - {architecture: deepseek_v3, routed_experts: 256, format: [gptq, gptq-v2, awq, fp8]}
      since: 1.0.1
      source: layers/moe/utils.py, and each model's shared_experts_fusion_disable_reason
    - code: interleaved-heads
      misreads: it splits this layer between GPUs by heads, but not under the name weight_packed
      when: {architecture: qwen3_next, part: in_proj_qkvz, tensors: {has: weight_packed}, tp: {above: 1}}
      source: models/qwen3_next.py; seen by loading
    - code: release-fault
      refuses: this release reads the dense weight of layers that are packed
      when: {architecture: [deepseek_v3, qwen3_next], integer_weights_only: true}
      only: 0.5.17
      source: models/deepseek_v2.py, models/qwen3_next.py; seen by serving
    - code: release-fault
      refuses: this release keeps the convolution's state in bfloat16, and fails in a float16 model
      when: {architecture: [qwen3_5, qwen3_5_moe], dtype: float16}
      only: 0.5.17
      source: seen by serving
    - code: never-quantized
      misreads: it builds these layers dense, whatever the config says, and skips their packed tensors
      when: {built: always-dense, kind: &packed [linear, expert, head]}
      remedy: dense
      source: models/
    - code: quantized-but-listed-dense
      misreads: under its own names for them, the config makes it build these layers dense, and it skips their packed tensors
      when: {built: dense, kind: *packed}
      source: &lists Q/utils.py, Q/awq/awq.py, Q/compressed_tensors/utils.py, models/llama.py
    - code: unlisted-dense-layer
      misreads: under its own names for them, the config makes it build these dense layers quantized, and it leaves them unloaded
      when: {built: packed, kind: dense, strays: {not: rejected}, is_tower: false}
      either:
        - {is_fused: false}
        - {language_model: &llama_loader [llama, mistral, ministral3, phi3, internlm3]}
      unless: {format: *gptq, is_expert: true}
      source: *lists
    - code: unlisted-dense-layer
      refuses: under its own names for them, the config makes it build these dense layers quantized
      when: {built: packed, kind: dense}
      either: [{strays: rejected}, {is_tower: true}, {is_fused: true, language_model: {not: *llama_loader}}]
      unless: {format: *gptq, is_expert: true}
      source: *lists
    - code: dense-experts
      refuses: it builds all GPTQ experts quantized, and these are dense
      when: {format: *gptq, built: packed, kind: dense, is_expert: true}
      inferred: true
      source: Q/gptq/gptq.py
    - code: wrong-module-list
      refuses: the config says different things of the parts of a fused layer
      when: {built: torn}
      either: [{fusion: uniform}, {kind: dense}]
      source: *lists
    - code: unmatched-layer
      refuses: every linear layer must be in the config's targets or in its ignore list
      when: {built: unmatched}
      source: Q/compressed_tensors/utils.py
    - code: unmatched-layer
      refuses: it runs this architecture on transformers' code, where it renames every target so that none matches
      when: {format: compressed-tensors, runs_on_transformers: true}
      source: models/transformers.py; seen by serving GPT-NeoX
    - code: wrong-setting
      refuses: under the name that it looks up, the config gives another setting than the tensors have
      either: [{mislabelled: true, parallel: {not: rows}}, {format: compressed-tensors, wrong_zero_points: true}]
      source: Q/utils.py, layers/parameter.py
    - code: truncated-tensor
      misreads: the config gives other bits or groups, and it cuts or pads row-parallel tensors
      when: {mislabelled: true, parallel: rows}
      source: Q/utils.py, layers/parameter.py
    - code: activation-scales
      refuses: it has no place for AWQ's activation scales
      when: {has_activation_scales: true, strays: rejected}
      source: models/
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
      either:
        - {splits_groups: true, block_outputs: 1}
        - {short_last_group: true, block_outputs: 1}
      unless: {format: [awq, mxfp4], kind: expert}
      source: Q/marlin_utils.py
  gptq gptq-v2 awq compressed-tensors:
    - code: rotary-order
      misreads: it reorders Llama 4's q and k rows at load, but only in dense weights
      when: {architecture: [llama4, llama4_text], part: [q_proj, k_proj], parallel: columns}
      remedy: dense
      source: models/mllama4.py
    - code: one-group-experts
      misreads: it orders the scales of experts wrongly where their hidden size is one group
      when: {hidden_is_one_group: true, splits_expert_groups: false, group_size: 128}
      either: [{width_is_one_group: false}, {format: compressed-tensors}]
      inferred: true
      source: &moe_scales Q/marlin_utils.py, hardware_backend/gpu/quantization/
  gptq gptq-v2 awq:
    - code: one-group-experts
      misreads: it orders the scales of experts wrongly where each GPU's share is one group wide
      when: {width_is_one_group: true, hidden_is_one_group: false, expert_hidden: {multiple_of: 128}, group_size: [64, 128]}
      inferred: true
      source: *moe_scales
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
  gptq gptq-v2 compressed-tensors:
    - code: old-gpu
      refuses: its Marlin kernel needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      since: 1.0.1
      source: Q/gptq/gptq.py
    - code: bits
      refuses: it takes only 4 and 8 bits
      when: {bits: {not: [4, 8]}}
      since: 1.0.1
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
      since: 1.0.1
      source: Q/gptq/gptq.py
    - code: group-size
      refuses: it takes groups of 32, 64 or 128, or per channel
      when: {group_size: {not: *marlin_groups}}
      since: 1.0.1
      source: Q/marlin_utils.py
    - code: slow-kernel
      slow: what Marlin does not take runs on ExLlama's kernel
      either: &plain_gptq
        - {said_symmetric: false}
        - {bits: {not: [4, 8]}}
        - {group_size: {not: *marlin_groups}}
        - {compute_capability: {below: 8.0}}
      until: 0.5.10
      source: Q/gptq.py
    - code: bits
      refuses: it takes 32 bits to hold ten codes of 3 bits
      when: {bits: 3}
      until: 0.5.10
      source: Q/gptq.py; seen by serving
    - code: plain-gptq
      refuses: off Marlin, it takes only float16 models without quantized experts
      when: {kind: *packed}
      either: *plain_gptq
      unless: {dtype: [float16, float32, null], kind: [linear, head]}
      until: 0.5.10
      source: Q/gptq.py
    - code: v2-read-as-v1
      misreads: off Marlin it adds 1 to every zero point, as for v1
      when: {format: gptq-v2}
      either: *plain_gptq
      until: 0.5.10
      source: Q/gptq.py
    - code: zero-of-0
      misreads: ExLlama's kernel reads a zero point of 0 as one above the highest
      when: {format: gptq, zero_of_0: true}
      inferred: true
      until: 0.5.10
      source: Q/gptq.py
    - code: latent-attention
      refuses: it expands kv_b_proj at load as if it were AWQ, and rejects its shapes
      when: {part: kv_b_proj}
      remedy: dense
      source: &latent models/deepseek_common/deepseek_weight_loader.py
    - code: ignored-zeros
      misreads: it ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: {not: false}}
      source: hardware_backend/gpu/quantization/gptq_kernels.py
    - code: shape
      refuses: on each GPU, inputs must be a multiple of 128 and outputs of 64
      when: {kind: [linear, head]}
      either: [{rank_inputs: {not_multiple_of: 128}}, {rank_outputs: {not_multiple_of: 64}}]
      unless: {may_join_routed_experts: true, architecture: [glm4_moe, glm4_moe_lite]}
      source: Q/marlin_utils.py
  awq:
    - code: expert-zero-points
      misreads: its Marlin kernel for experts reads only every second zero point of groups of 32
      when: {kind: expert, group_size: 32, expert_hidden: {multiple_of: 128}}
      since: 1.0.1
      source: ../kernels/jit/csrc/gemm/marlin_moe/marlin_template.h; seen by serving
    - code: quantized-head
      refuses: it fails to build an AWQ head
      when: {kind: head}
      source: Q/marlin_utils.py; seen by loading in 1.0.1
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
  compressed-tensors:
    - code: asymmetric
      refuses: it takes only symmetric compressed-tensors
      when: {said_symmetric: false}
      until: 0.5.10
      source: Q/compressed_tensors/compressed_tensors.py
    - code: bits
      refuses: it takes only 4 and 8 bits
      when: {bits: {not: [4, 8]}}
      until: 0.5.10
      source: Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: old-gpu
      refuses: its Marlin kernel needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      until: 0.5.10
      source: Q/compressed_tensors/schemes/compressed_tensors_wNa16.py
    - code: latent-attention
      refuses: it needs kv_b_proj dense, or as AWQ
      when: {part: kv_b_proj}
      remedy: dense
      until: 0.5.10
      source: *latent
    - code: latent-attention
      refuses: it expands kv_b_proj at load, and only from symmetric codes in order
      when: {part: kv_b_proj}
      either: [{said_symmetric: false}, {symmetric: false}, {act_order: true}]
      since: 1.0.1
      source: *latent
    - code: quantized-head
      misreads: it builds the head dense, and skips its packed tensors
      when: {kind: head}
      remedy: dense
      until: 0.5.10
      source: Q/compressed_tensors/compressed_tensors.py
    - code: class-target
      refuses: it takes the setting of experts from the Linear target, which has another or none
      when: {kind: expert, is_class_scheme: false}
      until: 0.5.10
      source: Q/compressed_tensors/schemes/compressed_tensors_wNa16_moe.py; seen by serving
    - code: asymmetric
      refuses: it does not transpose the zero points of experts, and so they do not fit
      when: {kind: expert, said_symmetric: false}
      since: 1.0.1
      source: layers/moe/fused_moe_triton/layer.py; seen by serving
    - code: asymmetric
      refuses: its kernel takes zero points only at 4 bits
      when: {bits: 8, said_symmetric: false}
      since: 1.0.1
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

# For floats and quantized activations. CT is Q/compressed_tensors.
float_rules:
  auto-round:
    - code: unsupported-format
      refuses: it does not take auto-round's NVFP4
      when: {scheme: nvfp4}
      source: Q/auto_round.py
    - code: unread-loader
      unknown: qconvert has no rules for auto-round's MXFP4 and MXFP8
      when: {scheme: {not: nvfp4}}
      source: Q/auto_round.py
  compressed-tensors modelopt fp8 mxfp4:
    - code: old-gpu
      refuses: its kernels for these layers need compute capability 8.0
      when: {bits: {above: 0}, compute_capability: {below: 8.0}}
      source: CT/schemes/, Q/fp8.py, Q/modelopt_quant.py, Q/mxfp4.py
  compressed-tensors modelopt fp8:
    - code: rotary-order
      misreads: it reorders Llama 4's q and k rows at load, but not their scales or packed codes
      when: {architecture: [llama4, llama4_text], part: [q_proj, k_proj], parallel: columns, scheme: {not: [fp8-tensor, fp8-block]}}
      remedy: dense
      source: models/mllama4.py; seen by loading
    - code: unequal-global-scales
      misreads: it keeps one global scale for a fused layer, and does not make up for the others
      when: {scheme: nvfp4, unequal_scales: true}
      unless: {format: modelopt, kind: expert, compute_capability: {above: 9.9}}
      source: CT/schemes/compressed_tensors_w4a4_nvfp4.py, Q/modelopt_quant.py
    - code: requantized-at-load
      requantizes: >-
        it rounds the weights of a fused layer again, to the largest of its parts' scales, which
        costs the other parts an error of 2 to 4%
      when: &unequal {scheme: fp8-tensor, unequal_scales: true}
      either:
        - {kind: expert}
        - {format: modelopt}
        - {format: compressed-tensors, activations: E4M3, compute_capability: {above: 8.8}}
        - {format: fp8, compute_capability: {above: 11.9}}
      source: &requantize Q/utils.py, Q/fp8.py
    - code: requantized-at-load
      requantizes: >-
        on Ada and later GPUs, sglang rounds the weights of a fused layer again, to the largest of
        its parts' scales, which costs the other parts an error of 2 to 4%
      when: {<<: *unequal, format: compressed-tensors, kind: linear, activations: E4M3, names_gpu: false}
      source: *requantize
    - code: power-of-two-scales
      requantizes: >-
        with DeepGEMM, sglang rounds the weights again under scales that are powers of two, which
        costs an error of 2 to 4%
      when: {block: 128x128, binary_scales: false, activations: E4M3, compute_capability: {above: 9.9}}
      source: Q/fp8_utils.py, layers/deep_gemm_wrapper/configurer.py
    - code: subnormal-scales
      requantizes: Marlin takes the smallest scales for 0, and so drops those groups
      when: {subnormal_scales: true}
      either: [{compute_capability: {below: 10.0}}, {activations: null}]
      inferred: true
      source: Q/marlin_utils_fp4.py
    - code: splits-blocks
      refuses: each part of a fused layer, and each GPU's share, must be whole blocks
      when: {kind: [linear, head]}
      either: [{splits_blocks: true}, {short_block_inside: true}]
      source: Q/fp8.py
    - code: splits-blocks
      refuses: &expert_blocks each GPU's share of an expert must be whole blocks
      when: {scheme: fp8-block, splits_expert_groups: true}
      unless: &refined {format: fp8, short_blocks: null, expert_width: {multiple_of: 32}}
      source: Q/fp8.py
    - code: splits-blocks
      refuses: *expert_blocks
      when: {<<: *refined, scheme: fp8-block, splits_expert_groups: true}
      until: 0.5.10
      source: Q/fp8.py
    - code: short-activation-group
      refuses: it quantizes activations only in whole groups, and fails once it runs these inputs
      when: {scheme: fp8-block, short_last_group: true, activations: E4M3, compute_capability: {above: 8.8}}
      inferred: true
      source: ../kernels/ops/quantization/fp8_kernel.py
    - code: unread-kernel
      unknown: its loader takes blocks of any size, but its kernels are known only for 128 x 128
      when: {block: {not: 128x128}}
      source: Q/fp8_utils.py
    - code: old-gpu
      refuses: by default, its FP8 experts need compute capability 8.9
      when: {kind: expert, scheme: [fp8-tensor, fp8-channel, fp8-block], compute_capability: {below: 8.9}}
      inferred: true
      source: Q/fp8.py, CT/schemes/compressed_tensors_w8a8_fp8_moe.py
    - code: old-gpu
      refuses: its MXFP8 kernels need compute capability 10.0
      when: {scheme: mxfp8, compute_capability: {below: 10.0}}
      source: CT/schemes/compressed_tensors_w8a8_mxfp8.py, Q/fp8.py
    - code: old-gpu
      refuses: its NVFP4 kernels need compute capability 10.0
      when: {scheme: nvfp4, compute_capability: {below: 10.0}}
      until: 0.5.10
      source: CT/schemes/compressed_tensors_w4a4_nvfp4.py, Q/modelopt_quant.py
    - code: scheme
      refuses: it takes NVFP4 only with quantized activations
      when: {scheme: nvfp4, activations: null}
      until: 0.5.10
      source: CT/compressed_tensors.py, Q/modelopt_quant.py
    - code: scheme
      refuses: it has no kernel for floats in groups of this size
      when: {scheme: [fp8-group, fp4-group]}
      source: CT/compressed_tensors.py
    - code: expert-bias
      refuses: it has no loader for gpt-oss's experts in this format
      when: {architecture: gpt_oss, kind: expert}
      remedy: expand
      source: models/gpt_oss.py
    - code: unread-loader
      unknown: qconvert has no rules for these stacks of experts
      when: {is_stacked: true, kind: expert, architecture: {not: [gpt_oss, llama4, llama4_text, qwen3_vl_moe]}}
      source: each model's load_weights
    - code: activations-ignored
      warns: it has no kernel for such activations on this GPU, so they stay unquantized
      when: {names_gpu: true, activations: {not: null}}
      either:
        - {scheme: [fp8-tensor, fp8-channel, fp8-block], compute_capability: {below: 8.9}}
        - {scheme: nvfp4, compute_capability: {below: 10.0}}
        - {scheme: mxfp4}
      source: CT/compressed_tensors.py, Q/fp8.py
  compressed-tensors:
    - code: scheme
      refuses: it takes FP8 blocks only with quantized activations, from compute capability 8.9
      when: {scheme: fp8-block}
      either: [{activations: null}, {compute_capability: {below: 8.9}}]
      source: CT/schemes/compressed_tensors_w8a16_fp8.py
    - code: scheme
      refuses: it takes MXFP8 only with quantized activations, and not in experts
      when: {scheme: mxfp8}
      either: [{activations: null}, {kind: expert}]
      source: &schemes CT/compressed_tensors.py
    - code: scheme
      refuses: it has neither MXFP4 nor MXFP8 in this format
      when: {scheme: [mxfp4, mxfp8]}
      until: 0.5.10
      source: *schemes
    - code: scheme
      refuses: it takes integers under quantized activations only as symmetric INT8, per channel or tensor
      when: {element: int, kind: [linear, head]}
      unless: {scheme: [int8-channel, int8-tensor], activations: INT8, symmetric: true, activation_scales: [static, token]}
      source: *schemes
    - code: mixed-formats
      refuses: it goes by the config's one format, and so takes no model that mixes them
      when: {config.format: mixed-precision, kind: [linear, head]}
      until: 0.5.10
      source: *schemes
    - code: expert-scheme
      refuses: >-
        it takes FP8 experts only per tensor with static activations, or per channel or block with
        dynamic ones, and no INT8 experts under quantized activations
      when: {kind: expert}
      either:
        - {scheme: fp8-tensor, activation_scales: {not: [static, tensor]}}
        - {scheme: fp8-channel, activation_scales: {not: token}}
        - {activations: [INT8, INT4]}
      source: CT/schemes/compressed_tensors_w8a8_fp8_moe.py, CT/compressed_tensors.py
    - code: latent-attention
      refuses: it expands kv_b_proj at load, and not from packed FP4
      when: {part: kv_b_proj, element: fp4}
      source: models/deepseek_common/deepseek_weight_loader.py; seen by loading
    - code: class-target
      refuses: it takes the size of blocks from the Linear target, which has another scheme or none
      when: {scheme: fp8-block, kind: linear, is_fused: true, is_class_scheme: false}
      source: layers/linear.py; seen by serving
    - code: scheme
      refuses: it fails to run FP8 per channel with static activations
      when: {scheme: fp8-channel, activation_scales: static, compute_capability: {above: 8.8}}
      until: 0.5.10
      source: Q/fp8_utils.py; seen by serving
    - code: kv-cache
      unknown: with this format's FP8 KV cache it once went wrong after ten tokens; --weight-only avoids that
      when: {has_kv_cache_scheme: true, has_kv_cache_scales: true}
      since: 1.0.1
      source: seen by serving
    - code: w4a8
      refuses: it takes 4-bit experts under FP8 activations only from Hopper on
      when: {kind: expert, element: int, activations: E4M3, compute_capability: {below: 9.0}}
      source: CT/schemes/compressed_tensors_w4a8_fp8_moe.py
    - code: unread-kernel
      unknown: its kernel for 4-bit experts under FP8 activations is not known
      when: {kind: expert, element: int, activations: E4M3, compute_capability: {above: 8.9}}
      source: CT/schemes/compressed_tensors_w4a8_fp8_moe.py
    - code: int8-per-tensor
      misreads: it rounds INT8 weights with one scale a tensor as if they were FP8
      when: {scheme: int8-tensor}
      inferred: true
      source: &int8 CT/schemes/compressed_tensors_w8a8_int8.py
    - code: scale-names
      misreads: it looks for the codes of MXFP4 experts under another name, and leaves them blank
      when: {scheme: mxfp4, kind: expert, architecture: {not: [granitemoe, kimi_k3]}}
      since: 1.0.1
      source: CT/compressed_tensors.py, Q/mxfp4.py; seen by loading
    - code: scheme
      refuses: it has a place for one static INT8 input scale, and a fused layer brings several
      when: {activations: INT8, activation_scales: static, kind: linear, is_fused: true}
      source: *int8
    - code: activations-changed
      warns: it ignores static INT8 input scales, and finds its own for each token
      changes_model: true
      when: {activations: INT8, activation_scales: static}
      source: *int8
    - code: quantized-head
      refuses: it takes no head in blocks
      when: {kind: head, scheme: fp8-block}
      remedy: dense
      source: *schemes
  modelopt:
    - code: scheme
      refuses: of ModelOpt's FP8, it takes only that with one scale a tensor, and no MXFP4
      when: {scheme: [fp8-channel, fp8-block, mxfp4], config.quant_algo: {not: MIXED_PRECISION}}
      source: Q/modelopt_quant.py
    - code: old-gpu
      refuses: its loader for ModelOpt's FP8 needs compute capability 8.9
      when: {scheme: fp8-tensor, config.quant_algo: {not: MIXED_PRECISION}, compute_capability: {below: 8.9}}
      source: Q/modelopt_quant.py
    - code: unread-loader
      unknown: of ModelOpt's mixed models, qconvert has rules only for those of NVFP4 and FP8 per tensor
      when: {config.quant_algo: MIXED_PRECISION, scheme: {not: [fp8-tensor, nvfp4]}}
      source: configs/model_config.py
    - code: unread-loader
      unknown: qconvert has no rules for ModelOpt's MXFP8 in this version
      when: {scheme: mxfp8}
      until: 0.5.10
      source: Q/modelopt_quant.py
  fp8:
    - code: scale-names
      misreads: it skips scales under these names, and leaves its own unloaded
      when: {language_model: {not: *llama_loader}}
      either:
        - {scheme: fp8-tensor, tensors: {lacks: [weight_scale, qscale_weight]}}
        - {scheme: fp8-tensor, tensors: {has: activation_scale}}
        - {scheme: fp8-block, tensors: {has: weight_scale}}
      source: Q/fp8.py
    - code: scale-names
      misreads: its loader for Llama and its like renames the scales of blocks, and then skips them
      when: {language_model: *llama_loader, scheme: fp8-block}
      source: models/llama.py; seen by serving
    - code: kv-cache
      misreads: with Triton's attention it applies the KV cache's scales to a cache that it has not quantized
      when: {has_kv_cache_scales: true}
      source: layers/attention/triton_backend.py; seen by serving
    - code: unread-loader
      unknown: it leaves these names, and MXFP4 experts, to each model's own loader, for which qconvert has no rules
      either: [{scheme: {not: [fp8-tensor, fp8-block]}}, {tensors: {has: [scale, qscale_weight]}}]
      source: Q/fp8.py
  mxfp4:
    - code: unread-loader
      unknown: qconvert has no rules for this format outside gpt-oss
      when: {architecture: {not: gpt_oss}}
      source: Q/mxfp4.py
