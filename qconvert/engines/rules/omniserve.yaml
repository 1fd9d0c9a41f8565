# Sources are under omniserve/ and kernels/.
versions: ["02b2925"]
reads: [qserve]
fuses: true
top_level_keys: {rope_theta: rope_parameters}
serve: >-
  serve with --model DIR --quant-path DIR --precision w4a8kv4 --group-size {group_size}
  --kv-quant-granularity fine_grained; without --quant-path no weights are loaded.
  It quantizes activations to 8 bits too, which adds an error of its own
rules:
  gptq gptq-v2 awq awq-gemv awq-gemv-fast awq-marlin marlin compressed-tensors:
    - code: unsupported-format
      refuses: it reads only QServe's layout
      source: modeling/models/llama_w4a8_unpad.py
  qserve:
    - code: skipped-norms
      misreads: it skips every norm weight, and these are not all 1
      when: {norm_gains: true}
      source: modeling/models/llama_w4a8_unpad.py
    - code: missing-head
      misreads: it never ties embeddings, and there is no lm_head
      when: {has_head: false}
      remedy: untie
      source: modeling/models/llama_w4a8_unpad.py
    - code: quantized-head
      refuses: the head must be dense
      when: {kind: head}
      remedy: dense
      source: modeling/models/llama_w4a8_unpad.py
    - code: unknown-tensor
      refuses: it rejects biases and dense projections
      either: [{bias: [filler, stray]}, {in_quantized_stack: true}]
      source: modeling/models/llama_w4a8_unpad.py
    - code: architecture
      refuses: it runs only Llama and Mistral
      when: {architecture: {not: [llama, mistral]}, presence: {not: absent}}
      source: worker/model_runner.py
    - code: head-size
      refuses: its attention kernels need heads of 128
      when: {head_size: {not: 128}}
      source: kernels/csrc/fused_attention/
    - code: rope-scaling
      refuses: it takes only linear RoPE scaling
      when: {rope_type: {not: [default, linear]}}
      source: modeling/layers/decoding_attention.py
    - code: nested-rope-theta
      misreads: it reads rope_theta only at the top of config.json, and otherwise uses 10000
      when: {model_keys: {has: rope_parameters, lacks: rope_theta}}
      source: modeling/models/llama_w4a8_unpad.py
    - code: gpu
      refuses: it builds for compute capability 8.0 to 9.0
      either: [{compute_capability: {below: 8.0}}, {compute_capability: {above: 9.0}}]
      source: kernels/setup.py
    - code: shape
      misreads: its kernels do not check their tiles, of 128 inputs by 64 outputs (128 per channel)
      either:
        - {inputs: {not_multiple_of: 128}}
        - {outputs: {not_multiple_of: 64}}
        - {outputs: {not_multiple_of: 128}, group_size: -1}
      inferred: true
      source: kernels/csrc/qgemm/
