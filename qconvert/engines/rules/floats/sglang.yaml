# Sources are as in ../sglang.yaml, with CT for Q/compressed_tensors. None of this was run.
reads: [modelopt, fp8, mxfp4]
rules:
  auto-round:
    - code: unsupported-format
      refuses: it does not take auto-round's NVFP4
      when: {scheme: nvfp4}
      source: Q/auto_round.py
    - code: unread-loader
      unknown: what it does with auto-round's MXFP4 and MXFP8 was not read
      when: {scheme: {not: nvfp4}}
      source: Q/auto_round.py
  compressed-tensors modelopt fp8 mxfp4:
    - code: old-gpu
      refuses: its kernels for these layers need compute capability 8.0
      when: {bits: {above: 0}, compute_capability: {below: 8.0}}
      source: CT/schemes/, Q/fp8.py, Q/modelopt_quant.py, Q/mxfp4.py
  compressed-tensors modelopt fp8:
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
      when: {scheme: fp8-block}
      either: [{splits_blocks: true}, {short_block_inside: true}, {splits_expert_groups: true}]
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
      unknown: what it does with these stacks of experts was not read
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
    - code: unread-kernel
      unknown: its kernel for 4-bit experts under FP8 activations was not read
      when: {kind: expert, element: int, activations: E4M3}
      source: CT/schemes/compressed_tensors_w4a8_fp8_moe.py
    - code: int8-per-tensor
      misreads: it rounds INT8 weights with one scale a tensor as if they were FP8
      when: {scheme: int8-tensor}
      inferred: true
      source: &int8 CT/schemes/compressed_tensors_w8a8_int8.py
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
      unknown: of ModelOpt's mixed models, only those of NVFP4 and FP8 per tensor were read
      when: {config.quant_algo: MIXED_PRECISION, scheme: {not: [fp8-tensor, nvfp4]}}
      source: configs/model_config.py
    - code: unread-loader
      unknown: what it does with ModelOpt's MXFP8 was not read in this version
      when: {scheme: mxfp8}
      until: 0.5.10
      source: Q/modelopt_quant.py
  fp8:
    - code: scale-names
      misreads: it skips scales under these names, and leaves its own unloaded
      either:
        - {scheme: fp8-tensor, tensors: {lacks: weight_scale}}
        - {scheme: fp8-block, tensors: {has: weight_scale}}
      inferred: true
      source: Q/fp8.py
    - code: unread-loader
      unknown: it leaves these names, and MXFP4 experts, to each model's own loader, which was not read
      either: [{scheme: {not: [fp8-tensor, fp8-block]}}, {tensors: {has: [scale, activation_scale]}}]
      source: Q/fp8.py
  mxfp4:
    - code: unread-loader
      unknown: what it does with this format outside gpt-oss was not read
      when: {architecture: {not: gpt_oss}}
      source: Q/mxfp4.py
