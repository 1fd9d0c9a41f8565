# Sources are under server/text_generation_server/.
versions: ["db931fc"]
reads: [gptq, awq, compressed-tensors, marlin, gptq-v2]
loads_dense: true
fuses: true
tensor_parallel: true
per_layer_settings: [compressed-tensors]
runtime_layout: marlin-runtime
rules:
  awq-gemv awq-gemv-fast awq-marlin qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      inferred: true
      source: utils/quantization.py
  any:
    - code: no-config
      refuses: it finds no quantization config
      when: {label: null}
      source: utils/quantization.py
    - code: wrong-format-label
      refuses: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      unless: {format: &gptq [gptq, gptq-v2], label: *gptq}
      inferred: true
      source: utils/weights.py
    - code: stray-weight-file
      refuses: it opens every safetensors file, and rejects a tensor that two of them hold
      when: {findings: {has: stray-weight-file}}
      inferred: true
      source: utils/weights.py
    - code: quantized-head
      refuses: the head must be dense
      when: {kind: head}
      remedy: dense
      source: layers/tensor_parallel.py
    - code: partly-dense-fused-group
      refuses: the parts of a fused layer must be all quantized or all dense
      when: {fusion: partly-dense}
      remedy: dense
      source: layers/marlin/gptq.py
    - code: mixed-fused-group
      refuses: the parts of a fused layer must share one setting and one g_idx
      when: {fusion: [mixed, different-orders]}
      source: layers/marlin/gptq.py
    - code: tp-splits-groups
      refuses: each GPU's share of the inputs must be whole groups
      when: {splits_groups: true}
      source: layers/marlin/gptq.py
  gptq gptq-v2 awq marlin:
    - code: wrong-setting
      refuses: it has no per-layer rules, and the default gives other bits or groups
      when: {mislabelled_by_default: true}
      source: utils/quantization.py
    - code: dense-layer
      refuses: it takes every layer in the blocks for quantized
      when: {in_quantized_stack: true}
      source: layers/marlin/gptq.py
  gptq gptq-v2 awq compressed-tensors:
    - code: shape
      refuses: on each GPU, Marlin needs tiles of 128 x 64 or 64 x 128
      when: {bits: [4, 8], group_size: &marlin_groups [-1, 32, 64, 128], compute_capability: {above: 7.9}}
      either:
        - {rank_inputs: {not_multiple_of: 64}}
        - {rank_outputs: {not_multiple_of: 64}}
        - {rank_inputs: {not_multiple_of: 128}, rank_outputs: {not_multiple_of: 128}}
        - {short_last_group: true}
      unless: {format: *gptq, said_symmetric: {not: true}}
      source: layers/marlin/gptq.py
  gptq gptq-v2:
    - code: bits
      refuses: it takes 2, 4 and 8 bits
      when: {bits: 3}
      source: layers/gptq/triton.py
    - code: missing-g-idx
      refuses: every layer needs a g_idx
      when: {stores_g_idx: false}
      source: layers/gptq/__init__.py
    - code: ignored-zeros
      misreads: Marlin ignores the stored zero points, which are not the midpoint
      when: &on_marlin {said_symmetric: true, bits: [4, 8], group_size: *marlin_groups, compute_capability: {above: 7.9}}
      either: [{symmetric: false}]
      source: layers/marlin/gptq.py
    - code: ignored-g-idx
      misreads: it ignores g_idx unless the config says desc_act
      when: {act_order: true, said_act_order: {not: true}, bits: [4, 8]}
      source: layers/marlin/gptq.py
    - code: v2-read-as-v1
      misreads: off Marlin it adds 1 to every zero point, as for v1
      when: {format: gptq-v2}
      unless: *on_marlin
      source: layers/gptq/__init__.py
    - code: zero-of-0
      misreads: it reads a zero point of 0 field by field, and these borrow from their neighbours
      when: {zero_of_0: true, reading: borrow}
      source: layers/gptq/triton.py
    - code: slow-kernel
      slow: off Marlin, layers run on ExLlama or Triton and experts are not fused
      unless: *on_marlin
      source: layers/moe/__init__.py
  compressed-tensors:
    - code: bits
      refuses: it takes symmetric 4 and 8 bits in groups of 32, 64 or 128, without act-order
      either:
        - {bits: {not: [4, 8]}}
        - {said_symmetric: false}
        - {act_order: true}
        - {group_size: {not: *marlin_groups}}
      source: layers/compressed_tensors/wna16_int.py
    - code: wrong-setting
      refuses: the config's schemes or ignore list do not match the tensors
      either: [{mislabelled: true}, {kind: dense, listed_as_dense: false}]
      source: layers/compressed_tensors/loader.py
    - code: slow-kernel
      slow: experts are fused only for GPTQ and AWQ
      when: {kind: expert}
      source: layers/moe/__init__.py
  marlin compressed-tensors:
    - code: old-gpu
      refuses: Marlin needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      source: layers/marlin/marlin.py
  marlin:
    - code: shape
      refuses: on each GPU, inputs must be a multiple of 128 and outputs of 256
      either: [{rank_inputs: {not_multiple_of: 128}}, {rank_outputs: {not_multiple_of: 256}}]
      source: layers/marlin/marlin.py
    - code: needs-flag
      slow: it loads Marlin files only with --quantize marlin
      when: {bits: 4}
      source: models/__init__.py

float_rules:
  compressed-tensors:
    - code: unread-kernel
      unknown: qconvert has no rules for floats or quantized activations
      when: {bits: {above: 0}}
      source: layers/compressed_tensors/
