# It runs some architectures with llama.cpp, and others with an engine of its own, under model/models/.
# tests/real_engines/test_ollama.py runs it.
versions: ["0.24.0"]
takes_splits: false # It panics on them.
takes_modelfile: true
reads: [gguf]
per_layer_settings: [gguf]
serve: run it with `ollama create NAME -f MODELFILE`, and then `ollama run NAME`
rules:
  gptq gptq-v2 awq awq-gemv awq-gemv-fast awq-marlin marlin qserve compressed-tensors modelopt fp8 mxfp4 quark auto-round mlx:
    - code: unsupported-format
      refuses: it reads quantized weights only as GGUF
      source: server/create.go
  gguf:
    - code: no-tokenizer
      refuses: it needs the tokenizer, and the file has none
      when: {header_keys: {has: general.architecture, lacks: tokenizer.ggml.tokens}}
      source: llama-vocab.cpp
    - code: no-pre-tokenizer
      misreads: the file names no pre-tokenizer, so text is split by a default rule
      when: {header_keys: {has: tokenizer.ggml.merges, lacks: tokenizer.ggml.pre}}
      unless: {architecture: gemma4_text}
      source: llama-vocab.cpp
    - code: sharded
      refuses: it takes a model only in one file
      when: {sharded: true}
      source: fs/ggml/gguf.go
    - code: unsupported-scheme
      refuses: it does not have NVFP4
      when: {scheme: nvfp4}
      source: fs/ggml/type.go
    - code: rope-scaling
      misreads: it leaves out YaRN's attention factor in this architecture
      when: {rope_type: yarn, architecture: [qwen3, qwen3_moe, qwen3_next, qwen3_5_text, qwen3_5_moe_text, gemma3_text]}
      source: &engine Ollama's own engine, as the tests run it
    - code: rope-scaling
      misreads: it gives other probabilities for this architecture, with the keys that llama.cpp reads
      when: {architecture: ministral3}
      source: *engine
    - code: window-one-longer
      warns: its sliding window is one token longer than the model's
      when: {architecture: [gemma3_text, gemma4_text, gpt_oss]}
      source: *engine
