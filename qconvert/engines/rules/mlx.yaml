# mlx-lm. Sources are under mlx_lm/, and tests/real_engines/test_mlx.py runs it.
versions: ["0.32.2"]
aliases: [mlx-lm]
reads: [mlx] # It also loads some AWQ folders, which it rounds, so it is never given one.
per_layer_settings: [mlx]
serve: run it with `mlx_lm.chat --model FOLDER`
rules:
  gptq gptq-v2:
    - code: unsupported-format
      refuses: it unpacks GPTQ as if it were AWQ, and then the shapes do not fit
      source: utils.py, _transform_awq_weights
  awq-gemv awq-gemv-fast awq-marlin marlin qserve quark auto-round:
    - code: unsupported-format
      refuses: it has no loader for this layout
      source: utils.py, load_model
  gguf:
    - code: unsupported-format
      refuses: it reads only model*.safetensors
      source: utils.py, load_model
  compressed-tensors modelopt fp8:
    - code: unsupported-format
      refuses: it reads this format only for a few other architectures
      when:
        architecture: &tested
          [llama, mistral, mixtral, qwen2, qwen2_moe, qwen3, qwen3_moe, gemma2, gemma3_text, gpt_oss, olmoe, phi3]
      source: utils.py, load_model, and each model's sanitize
  compressed-tensors modelopt fp8 awq mxfp4:
    - code: architecture
      refuses: it does not have this architecture
      when: {presence: absent}
      source: utils.py, _get_classes
    - code: untested-family
      unknown: it was not tried with this architecture, and may expect other names or settings
      names: architecture
      when: {architecture: {not: *tested}, presence: {not: absent}}
      source: each model's sanitize and ModelArgs
  awq:
    - code: bits
      refuses: it takes AWQ only at 4 bits
      when: {bits: {not: 4}}
      source: utils.py, _transform_awq_weights
    - code: group-size
      refuses: it takes groups of 32, 64 or 128
      when: {group_size: {not: [32, 64, 128]}}
      source: mlx.core.quantize
    - code: lost-experts
      refuses: it stacks experts before it unpacks AWQ, and so misses them
      when: {architecture: *tested, is_expert: true, kind: expert}
      source: utils.py, load_model
    - code: no-config
      refuses: it needs quant_method awq in config.json
      either: [{config.quant_method: {not: awq}}, {embedded_keys: {lacks: quant_method}}]
      source: utils.py, load_model
    - code: activation-scales
      misreads: it drops activation scales
      when: {has_activation_scales: true}
      inferred: true
      source: utils.py, _transform_awq_weights
    - code: scales-rounded
      warns: it rounds zero times scale as it loads, and casts the model to the scales' dtype
      source: utils.py, _transform_awq_weights
  mlx:
    - code: untested-family
      unknown: it was not tried with this architecture, and may expect other names or settings
      names: architecture
      when:
        presence: {not: absent}
        architecture:
          not: [llama, mistral, mixtral, ministral3, qwen2, qwen2_moe, qwen3, qwen3_moe, qwen3_next,
                qwen3_5_text, qwen3_5_moe_text, gemma2, gemma3_text, gemma4_text, gpt_oss, olmoe, phi3,
                granite, smollm3, glm4_moe, minimax_m2]
      source: each model's sanitize and ModelArgs
    - code: architecture
      refuses: it does not have this model type, but only its multimodal one
      when: {findings: {has: unwrapped-type}}
      source: utils.py, _get_classes
    - code: no-config
      refuses: it needs `quantization` in config.json
      when: {label: {not: mlx}, is_quantized: true}
      source: utils.py, load_model
    - code: wrong-setting
      unknown: config.json contradicts the tensors, which it sees through for some modules only
      when: {mislabelled: true}
      source: utils.py, infer_quant_config
  mlx awq mxfp4:
    - code: file-name
      refuses: it reads only model*.safetensors
      either: [{file_name: {not: model}}, {file_type: {not: safetensors}}]
      source: utils.py, load_model
    - code: stray-bias
      refuses: it has no place for a bias that the architecture lacks
      when: {architecture: *tested, bias: [stray, filler]}
      source: utils.py, load_model
    - code: tied-head
      refuses: it has no place for a tied head that is stored too
      when: {has_head: true}
      either:
        - {architecture: gemma2}
        - {architecture: [olmoe, phi3, gemma4_text, minimax_m2, qwen3_next], ties_head: true}
      source: &sanitize each model's sanitize
    - code: tied-head
      refuses: it has no place for the scales of a tied head
      when:
        architecture: [llama, mistral, mixtral, qwen2, qwen3, qwen3_moe]
        ties_head: true
        kind: head
      source: *sanitize
    - code: tied-head
      warns: it drops the stored head, as config.json ties it; transformers uses one that differs
      when:
        architecture: [llama, mistral, mixtral, qwen2, qwen3, qwen3_moe]
        ties_head: true
        has_head: true
      source: *sanitize
    - code: missing-head
      refuses: it cannot tie the head of this architecture
      when: {architecture: [qwen2_moe, gpt_oss, glm4_moe], has_head: false}
      source: *sanitize
    # The mlx format works out `misread_settings`, from the keys that each family's code reads.
    - code: missing-config-key
      refuses: it cannot build the model from this config
      when: {unusable_config: {not: ""}}
      names: unusable_config
      source: &arguments each model's ModelArgs, and models/rope_utils.py
    - code: tied-by-default
      misreads: it ties the head to the embedding unless config.json says not to
      when: {misread_settings: {has: tie_word_embeddings}, has_head: true}
      source: *arguments
    - code: nested-rope-theta
      misreads: it reads the RoPE base only from the top of config.json
      when: {misread_settings: {has: rope_theta}}
      names: misreading
      source: *arguments
    - code: rope-scaling
      misreads: it scales RoPE otherwise in this architecture
      when:
        misread_settings:
          has: [rope_type, factor, attention_factor, truncate, short_factor, original_max_position_embeddings]
      names: misreading
      source: *arguments
    - code: window-ignored
      misreads: it does not follow the sliding window, so longer texts give other results
      when: {misread_settings: {has: [sliding_window, layer_types]}}
      source: each model's Attention
    - code: built-in-setting
      misreads: it does not follow some settings of this architecture
      when:
        misread_settings:
          has:
            not: [tie_word_embeddings, rope_theta, rope_type, factor, attention_factor, truncate,
                  short_factor, original_max_position_embeddings, sliding_window, layer_types]
      names: misreading
      source: *arguments
