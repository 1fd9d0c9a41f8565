# mlx-lm. Sources are under mlx_lm/, and tests/engines/test_mlx.py runs it.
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
  compressed-tensors modelopt fp8 awq mxfp4 mlx:
    - code: untested-family
      unknown: what it does with this architecture was not tried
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
    - code: no-config
      refuses: it needs `quantization` in config.json
      when: {label: {not: mlx}}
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
        - {architecture: [olmoe, phi3], model.tie_word_embeddings: true}
      source: &sanitize each model's sanitize
    - code: tied-head
      refuses: it has no place for the scales of a tied head
      when:
        architecture: [llama, mistral, mixtral, qwen2, qwen3, qwen3_moe]
        model.tie_word_embeddings: true
        kind: head
      source: *sanitize
    - code: tied-head
      warns: it drops the stored head, as config.json ties it; transformers uses one that differs
      when:
        architecture: [llama, mistral, mixtral, qwen2, qwen3, qwen3_moe]
        model.tie_word_embeddings: true
        has_head: true
      source: *sanitize
    - code: missing-head
      refuses: it cannot tie the head of this architecture
      when: {architecture: [qwen2_moe, gpt_oss], has_head: false}
      source: *sanitize
    - code: tied-by-default
      misreads: it ties the head to the embedding unless config.json says not to
      when:
        architecture: [llama, mistral, qwen2]
        has_head: true
        unspelled_keys: {has: tie_word_embeddings}
      source: &arguments each model's ModelArgs
    - code: nested-rope-theta
      misreads: it reads only rope_theta and rope_scaling, and without them takes a RoPE of its own
      either:
        - architecture: [llama, mistral, gemma2, olmoe, phi3]
          unspelled_keys: {has: rope_theta}
          rope_base: {not: 10000}
        - architecture: [mixtral, qwen2, qwen2_moe, gemma3_text]
          unspelled_keys: {has: rope_theta}
          rope_base: {not: 1000000}
        - {architecture: gpt_oss, unspelled_keys: {has: rope_theta}, rope_base: {not: 150000}}
        - architecture: [llama, mistral, qwen2, gemma3_text, gpt_oss, olmoe, phi3]
          unspelled_keys: {has: rope_scaling}
      source: *arguments
    - code: missing-config-key
      refuses: it needs keys that config.json leaves out, or has under transformers 5's names
      either:
        - {architecture: qwen3_moe, unspelled_keys: {has: [rope_theta, head_dim, num_experts]}}
        - {architecture: [qwen2_moe, olmoe], unspelled_keys: {has: num_experts}}
        - {architecture: [qwen3, qwen3_moe], unspelled_keys: {has: tie_word_embeddings}}
        - {architecture: qwen3, model_keys: {lacks: [rope_theta, rope_parameters]}}
      source: *arguments
    - code: other-defaults
      unknown: config.json leaves out keys whose defaults it may not share with transformers
      when: {architecture: *tested}
      either:
        - unspelled_keys: {has: {not: [rope_theta, rope_scaling, tie_word_embeddings]}}
        - {architecture: olmoe, unspelled_keys: {has: tie_word_embeddings}}
        - model_keys: {lacks_any: [hidden_size, intermediate_size, num_attention_heads, num_hidden_layers, vocab_size]}
      source: *arguments
    - code: rope-scaling
      misreads: it ignores rope scaling in this architecture
      either:
        - {architecture: [mixtral, qwen3_moe, gemma2], rope_type: {not: default}}
        - {architecture: qwen2_moe, rope_type: linear}
      source: &attention each model's Attention
    - code: rope-scaling
      refuses: it lacks this kind of rope scaling in this architecture
      either:
        - {architecture: qwen2_moe, rope_type: {not: [default, linear]}}
        - {architecture: phi3, rope_type: {not: default}, rope_keys: {lacks: long_factor}}
      source: *arguments
    - code: rope-scaling
      unknown: it ignores attention_factor in rope scaling, and derives its own
      when: {architecture: *tested, rope_keys: {has: attention_factor}}
      source: models/rope_utils.py
    - code: built-in-setting
      misreads: it has the activation, the clipping and the routing of this architecture built in
      either:
        - architecture: [llama, mistral, mixtral, qwen2, qwen2_moe, qwen3, qwen3_moe, olmoe, phi3]
          model.hidden_act: {not: [null, silu, swish]}
        - architecture: [gemma2, gemma3_text]
          model.hidden_activation: {not: [null, gelu_pytorch_tanh]}
        - {architecture: [gemma2, gemma3_text], model.use_bidirectional_attention: true}
        - {architecture: gemma3_text, model.final_logit_softcapping: {not: null}}
        - {architecture: olmoe, model.clip_qkv: {not: null}}
        - {architecture: qwen2_moe, model.norm_topk_prob: true}
        - {architecture: gpt_oss, model.swiglu_limit: {not: [null, 7]}}
      source: *arguments
    - code: window-ignored
      warns: it ignores the sliding window, so results differ on texts that are longer
      when: {model.sliding_window: {not: null}}
      either:
        - {architecture: [mistral, mixtral, gemma2, phi3]}
        - {architecture: [qwen2, qwen2_moe, qwen3, qwen3_moe], model.use_sliding_window: true}
      source: *attention
