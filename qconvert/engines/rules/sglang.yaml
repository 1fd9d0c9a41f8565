# Sources are under sglang/srt/, with Q for layers/quantization. Its compiled kernels were not read.
versions: ["0.5.10", "1.0.1"]
reads: [gptq, awq, compressed-tensors, gptq-v2]
fuses: true
tensor_parallel: true
per_layer_settings: [gptq, gptq-v2, compressed-tensors]
runtime_layout: marlin-runtime
lookup: serving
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
    - code: missing-head
      misreads: it never ties this architecture's head to the embedding, and leaves it unloaded
      when: {architecture: gpt_oss, ties_head: true, has_head: false}
      remedy: untie
      source: models/gpt_oss.py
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
      when: {built: packed, kind: dense}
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
      source: Q/marlin_utils.py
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
    - code: quantized-head
      misreads: it builds the head dense, and skips its packed tensors
      when: {kind: head}
      remedy: dense
      until: 0.5.10
      source: Q/compressed_tensors/compressed_tensors.py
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
