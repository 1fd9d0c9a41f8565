# Sources are under src/, and tests/real_engines/test_llama_cpp.py runs it.
versions: [b9222]
aliases: [lm-studio]
reads: [gguf]
per_layer_settings: [gguf]
serve: run it with `llama-cli -m FILE`
rules:
  gptq gptq-v2 awq awq-gemv awq-gemv-fast awq-marlin marlin qserve compressed-tensors modelopt fp8 mxfp4 quark auto-round mlx:
    - code: unsupported-format
      refuses: it reads only GGUF
      source: llama-model-loader.cpp
  gguf:
    - code: no-tokenizer
      refuses: it needs the tokenizer, and the file has none
      when: {header_keys: {has: general.architecture, lacks: tokenizer.ggml.tokens}}
      source: llama-vocab.cpp
    - code: no-pre-tokenizer
      misreads: the file names no pre-tokenizer, so text is split by a default rule
      when: {header_keys: {has: tokenizer.ggml.merges, lacks: tokenizer.ggml.pre}}
      unless: {architecture: gemma4_text} # Its kind of tokenizer implies one.
      source: llama-vocab.cpp
