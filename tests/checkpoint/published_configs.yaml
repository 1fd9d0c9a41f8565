# The quantization keys and values of published checkpoints, for test_published_configs.py.
#
# Keys that are null or {} are left out, and long lists of modules are cut to a few entries.
# Checkpoints share an entry if they differ only in those lists, in the writer's version or in a
# measured ratio. The values are then the first one's.
#
# `layers` describes tensors that fit the config, in the test's words. `checkpoints` are listed by
# the GitHub repository in which a copy of the config was seen:
#   aiconfigurator  ai-dynamo/aiconfigurator, aic-core/src/aiconfigurator_core/model_configs
#   dinoml/FAMILY   hlky/dinoml_v2, agents/plans/transformers/FAMILY, in its history
#   inference-sim   inference-sim/inference-sim, model_configs
#   InferenceX      SemiAnalysisAI/InferenceX, operatorx/runners/common/vllm_linear.py
#   llama-monitor   nmorgowicz-org/llama-monitor, tests/fixtures/mlx_configs
#   mcgyvr          AdarGit008/mcgyvr, quoted in its notes on choosing a GPTQ checkpoint
#   model-manager   giantswarm/model-manager, internal/backend/kserve/testdata/kvcache
#   ome             sgl-project/ome, pkg/hfutil/modelconfig/testdata
#   rigtune         Aagam-Bothara/rigtune, tests/test_introspect.py
#   OWNER/NAME      a mirror of the checkpoint's own files

- format: awq
  layers: int4/128 asymmetric
  checkpoints:
    dinoml/glm_moe_dsa: [QuantTrio/GLM-5-AWQ]
    dinoml/qwen2_5_omni: [Qwen/Qwen2.5-Omni-7B-AWQ]
  config.json:
    quantization_config: {quant_method: awq, bits: 4, group_size: 128, version: gemm, zero_point: true,
        modules_to_not_convert: [self_attn, shared_expert, model.layers.2.]}

- format: awq
  layers: int4/128 asymmetric
  checkpoints:
    dinoml/minimax_m2: [QuantTrio/MiniMax-M2-AWQ]
    rigtune: [hugging-quants/Meta-Llama-3.1-8B-Instruct-AWQ-INT4]
  config.json:
    quantization_config: {quant_method: awq, bits: 4, group_size: 128, version: gemm, zero_point: true}

- format: compressed-tensors
  layers: int4/32
  checkpoints:
    aiconfigurator: [moonshotai/Kimi-K2.5]
  config.json:
    text_config: {quantization_config: {config_groups: {group_0: {targets: [Linear], weights: {
                dynamic: false, group_size: 32, num_bits: 4, observer: minmax, strategy: group,
                symmetric: true, type: int}}}, format: pack-quantized, ignore: [lm_head, 're:.*self_attn.*',
            're:.*mlp\.(gate|up|gate_up|down)_proj.*'], quant_method: compressed-tensors,
          quantization_status: compressed}}

- format: compressed-tensors
  layers: mxfp4
  checkpoints:
    aiconfigurator: [moonshotai/Kimi-K3]
  config.json:
    text_config: {quantization_config: {config_groups: {group_0: {format: mxfp4-pack-quantized,
              targets: [Linear], weights: {dynamic: false, group_size: 32, num_bits: 4, observer: minmax,
                scale_dtype: torch.uint8, strategy: group, symmetric: true, type: float}}},
          format: mxfp4-pack-quantized, ignore: ['re:.*self_attn.*', 're:.*shared_experts.*',
            're:.*mm_projector.*'], quant_method: compressed-tensors, quantization_status: compressed}}

- format: compressed-tensors
  layers: fp8-tensor a8-tensor
  checkpoints:
    dinoml/bamba: [ibm-ai-platform/Bamba-9B-1.8T-fp8, ibm-ai-platform/Bamba-9B-2T-fp8, ibm-ai-platform/Bamba-9B-fp8]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: true, num_bits: 8,
              strategy: tensor, symmetric: true, type: float}, targets: [Linear], weights: {
              dynamic: false, num_bits: 8, observer: minmax, strategy: tensor, symmetric: true,
              type: float}}}, format: float-quantized, global_compression_ratio: 1.3051470554436795,
        ignore: [lm_head], quant_method: compressed-tensors, quantization_status: compressed}

- format: compressed-tensors
  layers: nvfp4 a4-16
  checkpoints:
    dinoml/cohere2: [Firworks/c4ai-command-a-03-2025-nvfp4]
  config.json:
    quantization_config: {config_groups: {group_0: {format: nvfp4-pack-quantized, input_activations: {
              dynamic: local, group_size: 16, num_bits: 4, observer: static_minmax, scale_dtype: torch.float8_e4m3fn,
              strategy: tensor_group, symmetric: true, type: float}, targets: [Linear], weights: {
              dynamic: false, group_size: 16, num_bits: 4, observer: static_minmax, scale_dtype: torch.float8_e4m3fn,
              strategy: tensor_group, symmetric: true, type: float}}}, format: nvfp4-pack-quantized,
        ignore: [lm_head], quant_method: compressed-tensors, quantization_status: compressed,
        version: 0.12.3.a20251114}

- format: compressed-tensors
  layers: int4/128
  checkpoints:
    dinoml/cohere2: [Niazi/c4ai-command-r7b-12-2024-w4a16]
  config.json:
    quantization_config: {config_groups: {group_0: {targets: [Linear], weights: {actorder: weight,
              dynamic: false, group_size: 128, num_bits: 4, observer: minmax, strategy: group,
              symmetric: true, type: int}}}, format: pack-quantized, ignore: [lm_head], quant_method: compressed-tensors,
        quantization_status: compressed}

- format: compressed-tensors
  layers: fp8-channel a8-token
  checkpoints:
    dinoml/dots1: [rednote-hilab/dots.llm1.inst-FP8-dynamic]
    dinoml/glm46v: [zai-org/GLM-4.6V-FP8]
    dinoml/glm4_moe: [zai-org/GLM-4.5-Air-FP8, zai-org/GLM-4.5-FP8]
    dinoml/glm4v_moe: [zai-org/GLM-4.5V-FP8]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: true, num_bits: 8,
              strategy: token, symmetric: true, type: float}, targets: [Linear], weights: {
              dynamic: false, num_bits: 8, observer: minmax, strategy: channel, symmetric: true,
              type: float}}}, format: float-quantized, ignore: [lm_head], quant_method: compressed-tensors,
        quantization_status: compressed}

- format: compressed-tensors
  layers: int4/128
  checkpoints:
    dinoml/exaone4_5: [LGAI-EXAONE/EXAONE-4.5-33B-AWQ]
  config.json:
    quantization_config: {config_groups: {group_0: {format: pack-quantized, targets: [Linear],
            weights: {dynamic: false, group_size: 128, num_bits: 4, observer: memoryless_minmax,
              strategy: group, symmetric: true, type: int}}}, format: pack-quantized, ignore: [
          model.visual.blocks.0.attn.proj, model.visual.blocks.0.attn.qkv, mtp.layers.0.mlp.down_proj],
        quant_method: compressed-tensors, quantization_status: compressed, version: 0.15.1.a20260414}

- format: compressed-tensors
  layers: fp8-channel a8-token
  checkpoints:
    dinoml/exaone4_5: [LGAI-EXAONE/EXAONE-4.5-33B-FP8]
  config.json:
    quantization_config: {config_groups: {group_0: {format: float-quantized, input_activations: {
              dynamic: true, num_bits: 8, strategy: token, symmetric: true, type: float},
            targets: [Linear], weights: {dynamic: false, num_bits: 8, observer: memoryless_minmax,
              strategy: channel, symmetric: true, type: float}}}, format: float-quantized,
        ignore: [model.visual.blocks.0.attn.proj, model.visual.blocks.0.attn.qkv, mtp.layers.0.self_attn.o_proj],
        quant_method: compressed-tensors, quantization_status: compressed, version: 0.14.0.1}

- format: compressed-tensors
  layers: fp8-tensor a8-static
  checkpoints:
    dinoml/hunyuan_v1_dense: [tencent/Hunyuan-7B-Instruct-FP8]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: false, num_bits: 8,
              strategy: tensor, type: float}, targets: [Linear], weights: {dynamic: false,
              num_bits: 8, strategy: tensor, type: float}}}, format: naive-quantized, ignored_layers: [
          lm_head, model.embed_tokens], quant_method: compressed-tensors, quantization_status: compressed}

- format: compressed-tensors
  layers: fp8-block a8-128
  checkpoints:
    dinoml/laguna: [poolside/Laguna-XS.2-FP8]
  config.json:
    quantization_config: {config_groups: {group_0: {format: float-quantized, input_activations: {
              dynamic: true, group_size: 128, num_bits: 8, strategy: group, symmetric: true,
              type: float}, targets: [Linear], weights: {block_structure: [128, 128], dynamic: false,
              num_bits: 8, observer: memoryless_minmax, strategy: block, symmetric: true,
              type: float}}}, format: float-quantized, ignore: [lm_head, 're:.*\.self_attn\.q_proj$',
          're:.*\.mlp\.gate$'], kv_cache_scheme: {dynamic: false, num_bits: 8, observer: minmax,
          strategy: tensor, symmetric: true, type: float}, quant_method: compressed-tensors,
        quantization_status: compressed, transform_config: {config_groups: {R1: {apply: [
                {ignore: [], inverse: false, location: weight_output, targets: ['re:.*embed_tokens$',
                    're:.*o_proj$', 're:.*down_proj$']}, {ignore: [], inverse: true, location: weight_input,
                  targets: ['re:.*q_proj$', 're:.*k_proj$', 're:.*lm_head$']}], head_dim: 128,
              precision: torch.float64, randomize: false, requires_grad: false, type: hadamard}}},
        version: 0.14.1.dev11+gf2ee47b}

- format: compressed-tensors
  layers: {model.layers.5.mlp.experts.0.up_proj: int4/128, model.layers.35.mlp.experts.0.up_proj: int8/128}
  checkpoints:
    dinoml/laguna: [poolside/Laguna-XS.2-INT4]
  config.json:
    quantization_config: {config_groups: {group_0: {format: pack-quantized, targets: ['re:.*layers\.([1-9]|[12]\d|30)\..*(w[1-3]|gate_proj|up_proj|down_proj)$'],
            weights: {dynamic: false, group_size: 128, num_bits: 4, observer: memoryless_minmax,
              strategy: group, symmetric: true, type: int}}, group_1: {format: pack-quantized,
            targets: ['re:.*layers\.3[1-9]\..*(w[1-3]|gate_proj|up_proj|down_proj)$'], weights: {
              dynamic: false, group_size: 128, num_bits: 8, observer: memoryless_minmax, strategy: group,
              symmetric: true, type: int}}}, format: pack-quantized, ignore: [lm_head, model.layers.0.mlp.gate_proj,
          're:.*\.mlp\.shared_expert\.down_proj$'], kv_cache_scheme: {dynamic: false, num_bits: 8,
          observer: minmax, strategy: tensor, symmetric: true, type: float}, quant_method: compressed-tensors,
        quantization_status: compressed, transform_config: {config_groups: {R1: {apply: [
                {ignore: [], inverse: false, location: weight_output, targets: ['re:.*embed_tokens$',
                    're:.*o_proj$', 're:.*down_proj$']}, {ignore: [], inverse: true, location: weight_input,
                  targets: ['re:.*q_proj$', 're:.*k_proj$', 're:.*lm_head$']}], head_dim: 128,
              precision: torch.float64, randomize: false, requires_grad: false, type: hadamard}}},
        version: 0.14.1.dev11+gf2ee47b}

- format: compressed-tensors
  layers: nvfp4 a4-16
  checkpoints:
    dinoml/laguna: [poolside/Laguna-XS.2-NVFP4]
  config.json:
    quantization_config: {config_groups: {group_0: {format: nvfp4-pack-quantized, input_activations: {
              dynamic: local, group_size: 16, num_bits: 4, observer: static_minmax, scale_dtype: torch.float8_e4m3fn,
              strategy: tensor_group, symmetric: true, type: float}, targets: [Linear], weights: {
              dynamic: false, group_size: 16, num_bits: 4, observer: memoryless_minmax, scale_dtype: torch.float8_e4m3fn,
              strategy: tensor_group, symmetric: true, type: float}}}, format: nvfp4-pack-quantized,
        ignore: [lm_head, 're:.*\.self_attn\.q_proj$', 're:.*\.mlp\.gate$'], kv_cache_scheme: {
          dynamic: false, num_bits: 8, observer: minmax, strategy: tensor, symmetric: true,
          type: float}, quant_method: compressed-tensors, quantization_status: compressed,
        version: 0.14.1.dev11+gf2ee47b}

- format: compressed-tensors
  layers: fp8-channel a8-token
  checkpoints:
    inference-sim: [RedHatAI/Llama-4-Scout-17B-16E-Instruct-FP8-dynamic]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: true, num_bits: 8,
              strategy: token, symmetric: true, type: float}, targets: [Linear], weights: {
              dynamic: false, num_bits: 8, observer: mse, strategy: channel, symmetric: true,
              type: float}}}, format: float-quantized, ignore: [vision_model.patch_embedding.linear,
          vision_model.model.layers.0.self_attn.q_proj, language_model.lm_head], quant_method: compressed-tensors,
        quantization_status: compressed}

- format: compressed-tensors
  layers: int8/-1 a8-integer
  checkpoints:
    rigtune: [RedHatAI/Meta-Llama-3.1-8B-Instruct-quantized.w8a8]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: true, num_bits: 8,
              observer: memoryless, symmetric: true, type: int, strategy: token}, targets: [
              Linear], weights: {dynamic: false, num_bits: 8, observer: minmax, symmetric: true,
              type: int, strategy: channel}}}, format: int-quantized, global_compression_ratio: 1.239290831149584,
        ignore: [lm_head], quant_method: compressed-tensors, quantization_status: compressed}

- format: compressed-tensors
  layers: nvfp4 a4-16
  checkpoints:
    model-manager: [Mistral-Small-4 NVFP4]
  params.json: {quantization_config: {config_groups: {NVFP4A16: {format: nvfp4-pack-quantized,
            input_activations: {dynamic: local, group_size: 16, num_bits: 4, observer: static_minmax,
              symmetric: true, type: float, strategy: tensor_group}, targets: [Linear], weights: {
              dynamic: false, group_size: 16, num_bits: 4, observer: static_minmax, symmetric: true,
              type: float, strategy: tensor_group, scale_dtype: torch.float8_e4m3fn}}}, format: nvfp4-pack-quantized,
        ignore: [model.embed_tokens, 're:patch_merger.*', lm_head], quant_method: compressed-tensors,
        quantization_status: compressed, version: 0.13.0}}

- format: compressed-tensors
  layers: int4/32
  checkpoints:
    model-manager: [gemma-4-12b-it-qat-w4a16]
  config.json:
    quantization_config: {config_groups: {group_0: {format: pack-quantized, targets: [Linear],
            weights: {dynamic: false, group_size: 32, num_bits: 4, observer: memoryless_minmax,
              symmetric: true, type: int, strategy: group}}}, format: pack-quantized, ignore: [
          model.embed_vision.patch_dense, lm_head], quant_method: compressed-tensors, quantization_status: compressed,
        version: 0.17.1.a20260602}

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    aiconfigurator: [MiniMaxAI/MiniMax-M2.5, MiniMaxAI/MiniMax-M2.7]
    dinoml/minimax_m2: [MiniMaxAI/MiniMax-M2.1, MiniMaxAI/MiniMax-M2]
  config.json:
    quantization_config: {quant_method: fp8, fmt: float8_e4m3fn, activation_scheme: dynamic,
        weight_block_size: [128, 128], modules_to_not_convert: [gate, e_score_correction_bias,
          lm_head]}

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    aiconfigurator: [Qwen/Qwen3-235B-A22B-FP8, Qwen/Qwen3-30B-A3B-FP8, zai-org/GLM-5-FP8,
        zai-org/GLM-5.1-FP8, zai-org/GLM-5.2-FP8]
    dinoml/qwen3_next: [Qwen/Qwen3-Next-80B-A3B-Instruct-FP8]
  config.json:
    quantization_config: {activation_scheme: dynamic, modules_to_not_convert: [lm_head, model.layers.0.input_layernorm,
          model.layers.93.post_attention_layernorm], fmt: e4m3, quant_method: fp8, weight_block_size: [
          128, 128]}

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    aiconfigurator: [Qwen/Qwen3-32B-FP8, deepseek-ai/DeepSeek-R1, deepseek-ai/DeepSeek-V3,
        moonshotai/Kimi-K2-Instruct]
    dinoml/deepseek_v3: [deepseek-ai/DeepSeek-V3-0324, deepseek-ai/DeepSeek-V3-Base]
    ome: [Qwen/Qwen3-8B-FP8]
  config.json:
    quantization_config: {activation_scheme: dynamic, fmt: e4m3, quant_method: fp8, weight_block_size: [
          128, 128]}

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    aiconfigurator: [deepseek-ai/DeepSeek-V3.2, sgl-project/DeepSeek-V4-Flash-FP8, sgl-project/DeepSeek-V4-Pro-FP8]
    dinoml/deepseek_v3: [deepseek-ai/DeepSeek-V3.1-Base, deepseek-ai/DeepSeek-V3.2-Exp]
  config.json:
    quantization_config: {activation_scheme: dynamic, fmt: e4m3, quant_method: fp8, scale_fmt: ue8m0,
        weight_block_size: [128, 128]}

- format: fp8
  layers: {layers.5.attn.wo_b: fp8-block a8-128 e8m0, layers.5.ffn.experts.0.w2: mxfp4 a8-128}
  checkpoints:
    aiconfigurator: [deepseek-ai/DeepSeek-V4-Flash, deepseek-ai/DeepSeek-V4-Pro]
  config.json:
    quantization_config: {activation_scheme: dynamic, fmt: e4m3, quant_method: fp8, scale_fmt: ue8m0,
        weight_block_size: [128, 128]}
    expert_dtype: fp4

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    dinoml/deepseek_v4: [deepseek-ai/DeepSeek-V4-Flash-Base, deepseek-ai/DeepSeek-V4-Pro-Base]
  config.json:
    quantization_config: {activation_scheme: dynamic, fmt: e4m3, quant_method: fp8, scale_fmt: ue8m0,
        weight_block_size: [128, 128]}
    expert_dtype: fp8

- format: fp8
  layers: fp8-tensor a8-static
  checkpoints:
    dinoml/ministral3: [mistralai/Ministral-3-14B-Instruct-2512, mistralai/Ministral-3-3B-Instruct-2512,
        mistralai/Ministral-3-8B-Instruct-2512]
    dinoml/mistral3: [mistralai/Mistral-Medium-3.5-128B]
    dinoml/mistral4: [mistralai/Mistral-Small-4-119B-2603]
  config.json:
    quantization_config: {activation_scheme: static, dequantize: false, modules_to_not_convert: [
          model.vision_tower, model.multi_modal_projector, lm_head], quant_method: fp8}

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    dinoml/qwen3_next: [Qwen/Qwen3-Coder-Next-FP8]
  config.json:
    quantization_config: {quant_method: fp8, activation_scheme: dynamic, weight_per_tensor: false,
        act_per_tensor: false, weight_block_size: [128, 128], modules_to_not_convert: [lm_head,
          model.embed_tokens, model.layers.9.mlp.shared_expert_gate]}

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    dinoml/qwen3_vl: [Qwen/Qwen3-VL-235B-A22B-Instruct-FP8, Qwen/Qwen3-VL-32B-Thinking-FP8]
    dinoml/qwen3_vl_moe: [Qwen/Qwen3-VL-30B-A3B-Instruct-FP8]
  config.json:
    quantization_config: {activation_scheme: dynamic, fmt: e4m3, quant_method: fp8, ignored_layers: [
          lm_head, model.visual.merger.linear_fc1, model.language_model.layers.93.mlp.gate],
        weight_block_size: [128, 128]}

- format: fp8
  layers: fp8-block a8-128
  checkpoints:
    dinoml/qwen3_vl: [Qwen/Qwen3-VL-4B-Thinking-FP8]
  config.json:
    quantization_config: {activation_scheme: dynamic, fmt: e4m3, quant_method: fp8, ignored_layers: [
          lm_head, model.visual.merger.linear_fc1, visual.deepstack_merger_list.2.norm], modules_to_not_convert: [
          lm_head, model.visual], weight_block_size: [128, 128]}

- format: gptq
  layers: int4/128 act-order
  checkpoints:
    dinoml/cohere: [alpindale/c4ai-command-r-plus-GPTQ]
  config.json:
    quantization_config: {batch_size: 1, bits: 4, cache_block_outputs: true, damp_percent: 0.1,
        desc_act: true, exllama_config: {version: 1}, group_size: 128, quant_method: gptq,
        sym: true, true_sequential: true, use_cuda_fp16: false, use_exllama: true}

- format: gptq
  layers: {model.language_model.layers.5.mlp.down_proj: int4/128}
  checkpoints:
    dinoml/glm_image: [Intel/GLM-Image-int4-AutoRound]
  config.json:
    quantization_config: {autoround_version: 0.12.0, batch_size: 1, bits: 4, block_name_to_quantize: model.language_model.layers,
        data_type: int, group_size: 128, packing_format: 'auto_round:auto_gptq', quant_method: auto-round,
        sym: true}

- format: gptq
  layers: int4/128
  checkpoints:
    dinoml/hunyuan_v1_dense: [tencent/Hunyuan-7B-Instruct-GPTQ-Int4]
  config.json:
    quantization_config: {bits: 4, checkpoint_format: gptq, desc_act: true, group_size: 128,
        quant_method: gptq, static_groups: true, sym: true, true_sequential: true}

- format: gptq
  layers: int4/128 act-order
  checkpoints:
    dinoml/qwen2_5_omni: [Qwen/Qwen2.5-Omni-7B-GPTQ-Int4]
  config.json:
    quantization_config: {bits: 4, checkpoint_format: gptq, desc_act: true, group_size: 128,
        lm_head: false, meta: {damp_auto_increment: 0.01, damp_percent: 0.05, mse: 0.0, quantizer: [
            'gptqmodel:4.0.0-dev'], static_groups: false, true_sequential: true, uri: 'https://github.com/modelcloud/gptqmodel',
          v2: false, v2_alpha: 0.25}, pack_dtype: int32, quant_method: gptq, sym: true}

- format: gptq
  layers: int4/-1
  checkpoints:
    CesarChaMal/Wizard-Vicuna-30B-Uncensored-GPTQ: [TheBloke/Wizard-Vicuna-30B-Uncensored-GPTQ]
  config.json:
    quantization_config: {bits: 4, group_size: -1, damp_percent: 0.01, desc_act: true, sym: true,
        true_sequential: true, model_file_base_name: model, quant_method: gptq}
  quantize_config.json: {bits: 4, group_size: -1, damp_percent: 0.01, desc_act: true, sym: true,
      true_sequential: true, model_file_base_name: model}

- format: gptq
  layers: int4/128
  checkpoints:
    Decentralised-AI/wizard-mega-13B-GPTQ: [TheBloke/wizard-mega-13B-GPTQ]
  quantize_config.json: {bits: 4, group_size: 128, damp_percent: 0.01, desc_act: false, sym: true,
      true_sequential: true}

- format: gptq
  layers: int3/-1
  checkpoints:
    itdevwu/Genz-70b-GPTQ: [TheBloke/Genz-70b-GPTQ]
  config.json:
    quantization_config: {bits: 3, group_size: -1, damp_percent: 0.1, desc_act: true, sym: true,
        true_sequential: true, model_file_base_name: model, quant_method: gptq}
  quantize_config.json: {bits: 3, group_size: -1, damp_percent: 0.1, desc_act: true, sym: true,
      true_sequential: true, model_file_base_name: model}

- format: gptq
  layers: int4/128
  checkpoints:
    mcgyvr: [Qwen/Qwen2.5-Coder-1.5B-Instruct-GPTQ-Int4]
  config.json:
    quantization_config: {batch_size: 1, bits: 4, cache_block_outputs: true, damp_percent: 0.01,
        desc_act: false, exllama_config: {version: 1}, group_size: 128, quant_method: gptq,
        sym: true, true_sequential: true, use_cuda_fp16: false, use_exllama: true}

- format: gptq
  layers: int4/128 act-order
  checkpoints:
    mcgyvr: [TheBloke/TinyLlama-1.1B-Chat-v1.0-GPTQ]
  quantize_config.json: {bits: 4, group_size: 128, damp_percent: 0.1, desc_act: true, static_groups: false,
      sym: true, true_sequential: true, model_file_base_name: model}

- format: mlx
  layers: int4/64 offsets
  checkpoints:
    dinoml/aya_vision: [mlx-community/aya-vision-8b-4bit]
  config.json:
    quantization: {group_size: 64, bits: 4}

- format: mlx
  layers: int6/64 offsets
  checkpoints:
    dinoml/aya_vision: [mlx-community/aya-vision-8b-6bit]
    dinoml/llama4: [mlx-community/Llama-4-Maverick-17B-128E-Instruct-6bit]
  config.json:
    quantization: {group_size: 64, bits: 6}

- format: mlx
  layers: int8/64 offsets
  checkpoints:
    dinoml/aya_vision: [mlx-community/aya-vision-8b-8bit]
    dinoml/cohere: [mlx-community/aya-23-8B-8bit]
  config.json:
    quantization: {group_size: 64, bits: 8}

- format: mlx
  layers: int8/64 offsets
  checkpoints:
    dinoml/cohere2: [mlx-community/c4ai-command-a-03-2025-8bit, mlx-community/c4ai-command-r7b-12-2024-8bit]
  config.json:
    quantization_config: {group_size: 64, bits: 8}
    quantization: {group_size: 64, bits: 8}

- format: mlx
  layers: int4/64 offsets
  checkpoints:
    dinoml/cohere2_vision: [mlx-community/command-a-vision-07-2025-4bit]
    llama-monitor: [mlx-community/Qwen3-0.6B-4bit, mlx-community/Qwen3-30B-A3B-4bit]
  config.json:
    quantization_config: {group_size: 64, bits: 4}
    quantization: {group_size: 64, bits: 4}

- format: mlx
  layers: int4/64 offsets
  checkpoints:
    dinoml/deepseek_v4: [mlx-community/DeepSeek-V4-Flash-4bit]
  config.json:
    quantization: &deepseek-v4-flash-4bit {group_size: 64, bits: 4, mode: affine, model.layers.0.ffn.switch_mlp.gate_proj: {
          group_size: 32, bits: 4, mode: mxfp4}, model.embed_tokens: {group_size: 64, bits: 4,
          mode: affine}, lm_head: {group_size: 64, bits: 4, mode: affine}}
    quantization_config: *deepseek-v4-flash-4bit

- format: mlx
  layers: int6/64 offsets
  checkpoints:
    dinoml/llama4: [mlx-community/meta-llama-Llama-4-Scout-17B-16E-6bit]
  config.json:
    quantization_config: {group_size: 64, bits: 6}
    quantization: {group_size: 64, bits: 6}

- format: mlx
  layers: int4/64 offsets
  checkpoints:
    llama-monitor: [mlx-community/Qwen3.6-27B-4bit, mlx-community/gemma-4-31b-it-4bit]
  config.json:
    quantization_config: {group_size: 64, bits: 4, mode: affine}
    quantization: {group_size: 64, bits: 4, mode: affine}

- format: mlx
  layers: {model.layers.5.self_attn.o_proj: int4/64 offsets, language_model.model.layers.0.mlp.gate: int8/64
        offsets}
  checkpoints:
    llama-monitor: [mlx-community/Qwen3.6-35B-A3B-4bit]
  config.json:
    quantization: &qwen36-35b-a3b-4bit {group_size: 64, bits: 4, mode: affine, language_model.model.layers.0.mlp.gate: {
          group_size: 64, bits: 8}}
    quantization_config: *qwen36-35b-a3b-4bit

- format: mlx
  layers: {model.layers.5.self_attn.o_proj: int4/64 offsets, language_model.model.layers.0.router.proj: int8/64
        offsets}
  checkpoints:
    llama-monitor: [mlx-community/gemma-4-26b-a4b-it-4bit]
  config.json:
    quantization: &gemma-4-26b-a4b-it-4bit {group_size: 64, bits: 4, mode: affine, language_model.model.layers.0.router.proj: {
          group_size: 64, bits: 8}}
    quantization_config: *gemma-4-26b-a4b-it-4bit

- format: modelopt
  layers: nvfp4 a4-16
  checkpoints:
    aiconfigurator: [nvidia/DeepSeek-V3.1-NVFP4, nvidia/DeepSeek-V3.2-NVFP4, nvidia/GLM-5-NVFP4,
        nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-NVFP4, nvidia/Qwen3-235B-A22B-NVFP4]
  hf_quant_config.json: {producer: {name: modelopt, version: 0.22.1.dev750+g59a703703}, quantization: {
        quant_algo: NVFP4, kv_cache_quant_algo: FP8, group_size: 16, exclude_modules: [lm_head,
          model.layers.0.self_attn.kv_a_proj_with_mqa, model.layers.61*]}}

- format: modelopt
  layers: nvfp4 a4-16
  checkpoints:
    aiconfigurator: [nvidia/GLM-5.1-NVFP4, nvidia/GLM-5.2-NVFP4, nvidia/Gemma-4-26B-A4B-NVFP4,
        nvidia/Gemma-4-31B-IT-NVFP4, nvidia/Kimi-K2.6-NVFP4, nvidia/Kimi-K2.7-Code-NVFP4,
        nvidia/MiniMax-M2.5-NVFP4, nvidia/MiniMax-M2.7-NVFP4, nvidia/Qwen3.5-122B-A10B-NVFP4,
        nvidia/Qwen3.5-397B-A17B-NVFP4]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: false, num_bits: 4,
              type: float, group_size: 16}, weights: {dynamic: false, num_bits: 4, type: float,
              group_size: 16}, targets: [Linear]}}, ignore: [lm_head, model.layers.0*, model.layers.9.self_attn*],
        quant_algo: NVFP4, kv_cache_scheme: {dynamic: false, num_bits: 8, type: float}, producer: {
          name: modelopt, version: 0.45.0.dev44+gc273ddb8a.d20260509}, quant_method: modelopt}
  hf_quant_config.json: {producer: {name: modelopt, version: 0.45.0.dev44+gc273ddb8a.d20260509},
      quantization: {quant_algo: NVFP4, kv_cache_quant_algo: FP8, group_size: 16, exclude_modules: [
          lm_head, model.layers.0*, model.layers.9.self_attn*]}}

- format: modelopt
  layers: nvfp4 a4-16
  checkpoints:
    aiconfigurator: [nvidia/Kimi-K2.5-NVFP4]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: false, num_bits: 4,
              type: float, group_size: 16}, weights: {dynamic: false, num_bits: 4, type: float,
              group_size: 16}, targets: [Linear]}}, ignore: [language_model.lm_head, language_model.model.layers.0.self_attn*,
          vision_tower*], quant_algo: NVFP4, kv_cache_scheme: {dynamic: false, num_bits: 8,
          type: float}, producer: {name: modelopt, version: 0.41.0}, quant_method: modelopt}

- format: modelopt
  layers: fp8-tensor a8-static
  checkpoints:
    aiconfigurator: [nvidia/Llama-3.1-70B-Instruct-FP8]
  hf_quant_config.json: {producer: {name: modelopt, version: 0.23.0}, quantization: {quant_algo: FP8,
        kv_cache_quant_algo: FP8, exclude_modules: [lm_head]}}

- format: modelopt
  layers: {language_model.model.layers.0.mlp.down_proj: mxfp8 a8-32, language_model.model.layers.3.block_sparse_moe.experts.0.w1: nvfp4
        a4-16}
  checkpoints:
    aiconfigurator: [nvidia/MiniMax-M3-NVFP4]
  config.json:
    quantization_config: {quant_algo: MIXED_PRECISION, exclude_modules: [lm_head, model.embed_tokens,
          language_model.model.layers.9.block_sparse_moe.gate], quantized_layers: {language_model.model.layers.0.mlp.down_proj: {
            quant_algo: MXFP8}, language_model.model.layers.3.block_sparse_moe.experts.0.w1: {
            quant_algo: NVFP4, group_size: 16}}, quant_method: modelopt}
  hf_quant_config.json: {producer: {name: modelopt, version: minimax-m3-mxfp8-nvfp4-mixed},
      quant_method: modelopt, quantization: {quant_algo: MIXED_PRECISION, exclude_modules: [
          lm_head, model.embed_tokens, language_model.model.layers.9.block_sparse_moe.gate],
        quantized_layers: {language_model.model.layers.0.mlp.down_proj: {quant_algo: MXFP8},
          language_model.model.layers.3.block_sparse_moe.experts.0.w1: {quant_algo: NVFP4,
            group_size: 16}}, quant_method: modelopt}}

- format: modelopt
  layers: {backbone.layers.0.mixer.in_proj: fp8-tensor a8-static, backbone.layers.1.mixer.experts.0.down_proj: nvfp4,
      lm_head: nvfp4}
  checkpoints:
    aiconfigurator: [nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B-NVFP4]
  hf_quant_config.json: {producer: {name: modelopt, version: 0.44.0rc5}, quantization: {
        quant_algo: MIXED_PRECISION, kv_cache_quant_algo: FP8, quantized_layers: {backbone.layers.0.mixer.in_proj: {
            quant_algo: FP8}, backbone.layers.1.mixer.experts.0.down_proj: {quant_algo: W4A16_NVFP4,
            group_size: 16}, lm_head: {quant_algo: W4A16_NVFP4, group_size: 16}}, exclude_modules: [
          backbone.embeddings, backbone.layers.0.mixer.conv1d, mtp*]}}

- format: modelopt
  layers: {model.language_model.layers.0.linear_attn.out_proj: fp8-tensor a8-static, model.language_model.layers.0.mlp.gate_proj: nvfp4,
      lm_head: nvfp4}
  checkpoints:
    aiconfigurator: [nvidia/Qwen3.6-27B-NVFP4]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: false, num_bits: 8,
              type: float}, weights: {dynamic: false, num_bits: 8, type: float}, targets: [
              model.language_model.layers.0.linear_attn.in_proj_qkv, model.language_model.layers.0.linear_attn.in_proj_z,
              model.language_model.layers.9.linear_attn.out_proj]}, group_1: {weights: {dynamic: false,
              num_bits: 4, type: float, group_size: 16}, targets: [lm_head, model.language_model.layers.0.mlp.down_proj,
              model.language_model.layers.9.mlp.up_proj]}}, quantized_layers: {model.language_model.layers.0.linear_attn.out_proj: {
            quant_algo: FP8}, model.language_model.layers.0.mlp.gate_proj: {quant_algo: W4A16_NVFP4,
            group_size: 16}, lm_head: {quant_algo: W4A16_NVFP4, group_size: 16}}, ignore: [
          mtp*, mtp.layers.0*], quant_algo: MIXED_PRECISION, kv_cache_scheme: {dynamic: false,
          num_bits: 8, type: float}, producer: {name: modelopt, version: 0.45.0}, quant_method: modelopt}
  hf_quant_config.json: {producer: {name: modelopt, version: 0.45.0}, quantization: {quant_algo: MIXED_PRECISION,
        kv_cache_quant_algo: FP8, quantized_layers: {model.language_model.layers.0.linear_attn.out_proj: {
            quant_algo: FP8}, model.language_model.layers.0.mlp.gate_proj: {quant_algo: W4A16_NVFP4,
            group_size: 16}, lm_head: {quant_algo: W4A16_NVFP4, group_size: 16}}, exclude_modules: [
          mtp*, mtp.layers.0*]}}

- format: modelopt
  layers: {model.language_model.layers.0.linear_attn.out_proj: fp8-tensor a8-static, model.language_model.layers.0.mlp.experts.0.up_proj: nvfp4,
      lm_head: nvfp4}
  checkpoints:
    aiconfigurator: [nvidia/Qwen3.6-35B-A3B-NVFP4]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: false, num_bits: 8,
              type: float}, weights: {dynamic: false, num_bits: 8, type: float}, targets: [
              model.language_model.layers.0.linear_attn.in_proj_qkv, model.language_model.layers.0.linear_attn.in_proj_z,
              model.language_model.layers.9.linear_attn.out_proj]}, group_1: {input_activations: {
              dynamic: false, num_bits: 4, type: float, group_size: 16}, weights: {dynamic: false,
              num_bits: 4, type: float, group_size: 16}, targets: [lm_head, model.language_model.layers.0.mlp.experts,
              model.language_model.layers.9.mlp.shared_expert.up_proj]}}, quantized_layers: {
          model.language_model.layers.0.linear_attn.out_proj: {quant_algo: FP8}, model.language_model.layers.0.mlp.experts: {
            quant_algo: W4A16_NVFP4, group_size: 16}, lm_head: {quant_algo: W4A16_NVFP4, group_size: 16}},
        ignore: [mtp.layers.0*, mtp*], quant_algo: MIXED_PRECISION, producer: {name: modelopt,
          version: 0.37.0}, quant_method: modelopt}
  hf_quant_config.json: {producer: {name: modelopt, version: 0.44.0}, quantization: {quant_algo: MIXED_PRECISION,
        kv_cache_quant_algo: FP8, quantized_layers: {model.language_model.layers.0.linear_attn.out_proj: {
            quant_algo: FP8}, model.language_model.layers.0.mlp.experts: {quant_algo: W4A16_NVFP4,
            group_size: 16}, lm_head: {quant_algo: W4A16_NVFP4, group_size: 16}}, exclude_modules: [
          mtp.layers.0*, mtp*]}}

- format: modelopt
  layers: fp8-tensor a8-static
  checkpoints:
    dinoml/nemotron_h: [nvidia/Nemotron-H-47B-Reasoning-128K-FP8]
  config.json:
    quantization_config: {config_groups: {group_0: {input_activations: {dynamic: false, num_bits: 8,
              type: float}, weights: {dynamic: false, num_bits: 8, type: float}}}, ignore: [
          model.layers.backbone.layers.0.mixer.conv1d, model.layers.backbone.layers.10.mixer.conv1d,
          model.layers.lm_head], quant_algo: FP8, kv_cache_scheme: FP8, producer: {name: modelopt,
          version: 0.30.1.dev44+gd6269109}}

- format: mxfp4
  layers: mxfp4
  checkpoints:
    aiconfigurator: [openai/gpt-oss-120b, openai/gpt-oss-20b]
  config.json:
    quantization_config: {modules_to_not_convert: [model.layers.*.self_attn, model.layers.*.mlp.router,
          lm_head], quant_method: mxfp4}

- format: quark
  layers: mxfp4 a4-32
  checkpoints:
    InferenceX: [amd/Kimi-K2.5-MXFP4]
  config.json:
    quantization_config: {quant_method: quark, quant_mode: eager_mode, exclude: [], global_quant_config: {
          input_tensors: {dtype: fp4, qscheme: per_group, ch_axis: -1, group_size: 32, round_method: half_even,
            scale_type: float, scale_format: e8m0, scale_calculation_mode: even, observer_cls: PerBlockMXObserver,
            is_scale_quant: false, is_dynamic: true}, weight: {dtype: fp4, qscheme: per_group,
            ch_axis: -1, group_size: 32, round_method: half_even, scale_type: float, scale_format: e8m0,
            scale_calculation_mode: even, observer_cls: PerBlockMXObserver, is_scale_quant: false,
            is_dynamic: false}}, export: {kv_cache_group: [], min_kv_scale: 0.0, pack_method: reorder,
          weight_format: real_quantized}}
