# Sources are as in ../vllm.yaml, with CT for Q/compressed_tensors and M for layers/fused_moe.
# The compiled kernels were not read.
reads: [modelopt, fp8, mxfp4, quark]
rules:
  auto-round:
    - code: unsupported-format
      refuses: it does not take auto-round's NVFP4
      when: {scheme: nvfp4}
      source: Q/inc/inc.py
    - code: unread-loader
      unknown: what it does with auto-round's MXFP4 and MXFP8 was not read
      when: {scheme: {not: nvfp4}}
      source: Q/inc/schemes/
  compressed-tensors modelopt fp8 quark:
    - code: wrong-setting
      refuses: under the name that it looks up, the config gives another setting than the tensors have
      when: {mislabelled: true}
      source: parameter.py
    - code: unequal-global-scales
      misreads: it keeps one global scale for a fused layer, and does not make up for the others
      when: {scheme: nvfp4, unequal_scales: true}
      source: CT/schemes/compressed_tensors_w4a4_nvfp4.py, Q/modelopt.py
    - code: requantized-at-load
      requantizes: &to_largest >-
        it rounds the weights of a fused layer again, to the largest of its parts' scales, which
        costs the other parts an error of 2 to 4%
      when: &unequal {scheme: fp8-tensor, unequal_scales: true}
      either:
        - {kind: expert}
        - {format: [modelopt, quark]}
        - {activations: E4M3, compute_capability: {above: 8.8}}
      source: &requantize Q/utils/w8a8_utils.py
    - code: requantized-at-load
      requantizes: >-
        on Ada and later GPUs, vllm rounds the weights of a fused layer again, to the largest of
        its parts' scales, which costs the other parts an error of 2 to 4%
      when: {<<: *unequal, format: [compressed-tensors, fp8], kind: linear, activations: E4M3, names_gpu: false}
      source: *requantize
    - code: requantized-at-load
      requantizes: *to_largest
      when: {<<: *unequal, format: fp8, kind: linear, names_gpu: true, compute_capability: {below: 8.9}}
      since: 0.30.0
      until: 0.30.0
      source: Q/fp8.py
    - code: power-of-two-scales
      requantizes: >-
        with DeepGEMM, vllm rounds the weights again under scales that are powers of two, which
        costs an error of 2 to 4%; VLLM_USE_DEEP_GEMM_E8M0=0 prevents that
      when: {block: 128x128, binary_scales: false, dtype: bfloat16}
      either:
        - {activations: E4M3, compute_capability: {above: 9.9}}
        - {activations: E4M3, compute_capability: 9.0, kind: linear}
        - {format: modelopt, compute_capability: {above: 8.9}, kind: linear}
      since: 0.19.0
      source: Q/utils/fp8_utils.py, ../utils/deep_gemm.py
    - code: subnormal-scales
      requantizes: Marlin takes the smallest scales for 0, and so drops those groups
      when: {subnormal_scales: true}
      either: [{compute_capability: {below: 10.0}}, {activations: null}]
      source: Q/utils/marlin_utils_fp4.py
    - code: splits-blocks
      refuses: each part of a fused layer, and each GPU's share, must be whole blocks
      when: {kind: [linear, head]}
      either: [{splits_blocks: true}, {short_block_inside: true}]
      source: Q/utils/fp8_utils.py
    - code: splits-blocks
      refuses: &expert_blocks each GPU's share of an expert must be whole blocks
      when: {splits_expert_groups: true, scheme: fp8-block}
      unless: &refined
        format: fp8
        short_blocks: null
        expert_width: {multiple_of: 32}
        compute_capability: {above: 8.8}
      source: &fp8_moe M/oracle/fp8.py
    - code: splits-blocks
      refuses: *expert_blocks
      when: {<<: *refined, splits_expert_groups: true, scheme: fp8-block}
      until: 0.26.0
      source: Q/fp8.py
    - code: slow-experts
      slow: it cuts these experts' blocks into smaller ones, which run only on Triton
      when: {<<: *refined, splits_expert_groups: true, scheme: fp8-block}
      since: 0.30.0
      source: *fp8_moe
    - code: short-activation-group
      refuses: it quantizes activations only in whole groups, and fails once it runs these inputs
      when: {scheme: fp8-block, short_last_group: true, activations: E4M3, compute_capability: {above: 8.8}}
      source: Q/utils/fp8_utils.py; seen by serving
    - code: block-size
      refuses: &marlin_blocks it leaves these blocks to Marlin, which has a kernel only for 128 x 128
      when: &odd_blocks {block: {not: 128x128}}
      either: [{compute_capability: {below: 8.9}}, {activations: null}]
      inferred: true
      source: &kernels kernels/linear/__init__.py, and the list of Marlin's compiled kernels
    - code: block-size
      refuses: *marlin_blocks
      when: {<<: *odd_blocks, kind: [linear, head], activations: E4M3, compute_capability: {above: 8.8, not: 9.0}}
      since: 0.30.0
      inferred: true
      source: *kernels
    - code: unread-kernel
      unknown: on Hopper it leaves blocks other than 128 x 128 to Marlin, which lacks them, or to Humming
      when: {<<: *odd_blocks, kind: [linear, head], activations: E4M3, compute_capability: 9.0}
      since: 0.30.0
      source: *kernels
    - code: unread-kernel
      unknown: its kernels for experts are known only for blocks of 128 x 128
      when: {<<: *odd_blocks, kind: expert, compute_capability: {above: 8.8}}
      source: M/oracle/fp8.py
    - code: slow-kernel
      slow: blocks other than 128 x 128 run on Triton
      when: {<<: *odd_blocks, kind: [linear, head], activations: E4M3, compute_capability: {above: 8.8}}
      until: 0.26.0
      source: kernels/linear/__init__.py
    - code: tp-splits-groups
      refuses: each GPU's share of the inputs must be whole groups
      when: {scheme: {not: fp8-block}}
      either: [{splits_groups: true}, {short_last_group: true}]
      source: parameter.py
    - code: scheme
      refuses: it has no kernel for floats in groups of this size
      when: {scheme: [fp8-group, fp4-group]}
      source: CT/compressed_tensors.py
    - code: expert-bias
      refuses: it has no loader for gpt-oss's experts in this format, nor a place for their biases
      when: {architecture: gpt_oss, kind: expert}
      unless: {format: quark}
      remedy: expand
      source: models/gpt_oss.py
    - code: unread-loader
      unknown: what it does with these stacks of experts was not tried
      when: {is_stacked: true, kind: expert, architecture: {not: [gpt_oss, llama4, llama4_text, qwen3_vl_moe]}}
      source: each model's load_weights
    - code: scales-rounded
      warns: Marlin casts the scales to the model's dtype, which rounds them
      when: {scheme: [fp8-tensor, fp8-channel, fp8-block], rounds_scales: true, compute_capability: {below: 8.9}}
      source: Q/utils/marlin_utils_fp8.py
    - code: activations-ignored
      warns: this GPU has no kernel for such activations, so they stay unquantized
      either:
        - {scheme: [fp8-tensor, fp8-channel, fp8-block], activations: E4M3, compute_capability: {below: 8.9}}
        - {scheme: [nvfp4, mxfp4, mxfp8], activations: {not: null}, compute_capability: {below: 10.0}}
      when: {names_gpu: true}
      source: kernels/linear/__init__.py
  compressed-tensors modelopt:
    - code: old-gpu
      refuses: the config turns its FP8 KV cache on, which needs compute capability 8.0
      when: {has_kv_cache_scheme: true, compute_capability: {below: 8.0}}
      since: 0.26.0
      source: ../v1/attention/backends/
  compressed-tensors:
    - code: expert-scheme
      refuses: >-
        it takes FP8 experts only per tensor with static activations, or per channel or block with
        dynamic ones
      when: {kind: expert}
      either:
        - {scheme: fp8-tensor, activation_scales: {not: [static, tensor]}}
        - {scheme: fp8-channel, activation_scales: {not: token}}
        - {scheme: fp8-block, activations: null}
      source: &moe CT/compressed_tensors_moe/
    - code: expert-scheme
      refuses: it takes INT8 experts only per channel, with activations per token
      when: {kind: expert, activations: INT8, bits: 8}
      unless: {scheme: int8-channel, activation_scales: token}
      source: *moe
    - code: no-int8-kernel
      refuses: on Blackwell it picks an INT8 kernel that does not exist there, and fails once it runs
      when: {activations: INT8, compute_capability: {above: 9.9}}
      inferred: true
      source: kernels/linear/scaled_mm/cutlass.py
    - code: unread-kernel
      unknown: it leaves these integers and activations to kernels that were not read
      when: {activations: [INT8, INT4]}
      unless: {scheme: [int8-channel, int8-tensor], activations: INT8, symmetric: true, activation_scales: [static, token]}
      source: CT/compressed_tensors.py
    - code: unread-kernel
      unknown: it leaves MXFP4 with FP8 activations to kernels that were not read
      when: {scheme: mxfp4, activations: E4M3}
      source: CT/schemes/compressed_tensors_w4a8_mxfp4.py
    - code: w4a8
      refuses: it takes integers under FP8 activations only on Hopper, as symmetric 4 bits in groups of 128, in bfloat16
      when: &w4a8 {activations: E4M3, element: int}
      unless: &on_hopper
        compute_capability: 9.0
        scheme: int4-group
        group_size: 128
        symmetric: true
        activation_scales: token
        dtype: bfloat16
      source: &w4a8_fp8 CT/schemes/compressed_tensors_w4a8_fp8.py, K/cutlass.py
    - code: unread-kernel
      unknown: off Hopper it takes these for INT8 activations, and leaves them to Humming
      when: {<<: *w4a8, tensors: {lacks: weight_packed}, compute_capability: {not: 9.0}}
      alone: true
      since: 0.26.0
      until: 0.30.0
      source: CT/compressed_tensors.py
    - code: unread-loader
      unknown: its first W4A8 loader, and what it does with experts in a mixed model, were not read
      either: [{<<: *w4a8, compute_capability: 9.0}, {kind: expert, several_schemes: true}]
      until: 0.11.0
      source: CT/compressed_tensors.py
    - code: unpacked-codes
      refuses: it looks for these codes packed, as weight_packed
      when: {<<: *w4a8, tensors: {lacks: weight_packed}}
      source: *w4a8_fp8
    - code: shape
      refuses: on each GPU, its W4A8 kernel needs inputs and outputs in 128s, and experts in 256s
      when: *w4a8
      either:
        - {kind: linear, rank_inputs: {not_multiple_of: 128}}
        - {kind: linear, rank_outputs: {not_multiple_of: 128}}
        - {expert_width: {not_multiple_of: 256}}
        - {expert_hidden: {not_multiple_of: 256}}
      source: *w4a8_fp8
    - code: fp8-scales
      requantizes: its W4A8 kernel rounds the scales to FP8, which costs an error of 2 to 3%
      when: {<<: [*w4a8, *on_hopper]}
      source: K/cutlass.py
    - code: activations-added
      warns: on Blackwell it quantizes the activations of MX layers, whatever the config says
      changes_model: true
      when: {scheme: [mxfp4, mxfp8], activations: null, compute_capability: {above: 9.9}}
      since: 0.26.0
      source: CT/schemes/compressed_tensors_w4a4_mxfp4.py
    - code: old-gpu
      refuses: its MXFP4 kernels need compute capability 8.0
      when: {scheme: mxfp4, kind: linear, compute_capability: {below: 8.0}}
      source: CT/schemes/compressed_tensors_w4a4_mxfp4.py
    - code: scheme
      refuses: it fails an assertion on FP8 blocks with unquantized activations
      when: {scheme: fp8-block, activations: null, kind: [linear, head]}
      since: 0.19.0
      source: CT/schemes/compressed_tensors_w8a16_fp8.py; seen by serving
    - code: scheme
      refuses: it does not have MXFP8 in this format
      when: {scheme: mxfp8}
      until: 0.19.0
      source: CT/compressed_tensors.py
    - code: scheme
      refuses: it has neither MXFP4, nor FP8 blocks with unquantized activations, nor such NVFP4 experts
      either:
        - {scheme: mxfp4}
        - {scheme: fp8-block, activations: null}
        - {scheme: fp8-block, kind: linear, compute_capability: {below: 8.9}}
        - {scheme: nvfp4, kind: expert, activations: null}
      until: 0.11.0
      source: CT/compressed_tensors.py
  modelopt:
    - code: scheme
      refuses: it does not take this quant_algo
      either:
        - {scheme: mxfp4}
        - {scheme: fp8-block, kind: linear, activations: E4M3}
      source: Q/modelopt.py
    - code: expert-scheme
      refuses: it takes ModelOpt's FP8 experts only per tensor, or in blocks within a mixed model
      when: {kind: expert, scheme: [fp8-channel, fp8-block]}
      unless: {scheme: fp8-block, config.quant_algo: MIXED_PRECISION}
      source: Q/modelopt.py
    - code: splits-blocks
      refuses: it takes ModelOpt's blocks only where the inputs are whole ones
      when: {scheme: fp8-block, short_last_group: true}
      source: Q/modelopt.py
    - code: bfloat16-only
      refuses: it takes ModelOpt's MXFP8 only in bfloat16 models
      when: {config.quant_algo: MXFP8, dtype: float16}
      source: Q/modelopt.py
    - code: old-gpu
      refuses: its loader for ModelOpt's FP8 and MXFP8 needs compute capability 8.0
      when: {config.quant_algo: [FP8, FP8_PER_CHANNEL_PER_TOKEN, FP8_PB_WO, MXFP8], compute_capability: {below: 8.0}}
      source: Q/modelopt.py
    - code: old-gpu
      refuses: its loader for ModelOpt's FP8 needs compute capability 8.9
      when: {config.quant_algo: [FP8, FP8_PER_CHANNEL_PER_TOKEN, FP8_PB_WO], compute_capability: {below: 8.9, above: 7.9}}
      until: 0.26.0
      source: Q/modelopt.py
    - code: old-gpu
      refuses: its loader needs compute capability 10.0 for ModelOpt's MXFP8, and 8.9 for mixed models
      either:
        - {config.quant_algo: MXFP8, compute_capability: {below: 10.0}}
        - {config.quant_algo: MIXED_PRECISION, compute_capability: {below: 8.9}}
      until: 0.19.0
      source: Q/modelopt.py
    - code: scheme
      refuses: it does not have ModelOpt's NVFP4 with unquantized activations
      when: {scheme: nvfp4, activations: null}
      until: 0.19.0
      source: Q/modelopt.py
    - code: scheme
      refuses: of ModelOpt's algorithms, it has only FP8 and NVFP4
      when: {config.quant_algo: {not: [null, FP8, NVFP4]}}
      until: 0.11.0
      source: Q/modelopt.py
    - code: unread-loader
      unknown: it may quantize the routers of these experts, whatever the config says
      when: {kind: expert}
      until: 0.11.0
      source: Q/modelopt.py
    - code: unread-loader
      unknown: which algorithms it takes within a mixed model was not tried in this version
      when: {config.quant_algo: MIXED_PRECISION, scheme: {not: [fp8-tensor, nvfp4]}}
      until: 0.30.0
      source: Q/modelopt.py
    - code: activations-added
      warns: it quantizes the activations of FP8 blocks, which ModelOpt meant to leave alone
      changes_model: true
      when: {scheme: fp8-block, activations: null, compute_capability: {above: 8.8}}
      source: Q/modelopt.py
  fp8:
    - code: scale-names
      refuses: it looks for weight_scale and input_scale with one scale a tensor, and weight_scale_inv with blocks
      either:
        - {scheme: fp8-tensor, tensors: {lacks: weight_scale}}
        - {scheme: fp8-tensor, tensors: {has: activation_scale}}
        - {scheme: fp8-block, tensors: {has: weight_scale}}
      source: Q/fp8.py
    - code: unread-loader
      unknown: it leaves DeepSeek-V4's names and MXFP4 experts to that model's own loader, which was not read
      either: [{scheme: {not: [fp8-tensor, fp8-block]}}, {tensors: {has: scale}}]
      source: Q/fp8.py
  mxfp4:
    - code: old-gpu
      refuses: its MXFP4 kernels need compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      source: Q/mxfp4.py
    - code: bfloat16-only
      refuses: it takes this format only in bfloat16 models
      when: {dtype: float16}
      source: Q/mxfp4.py
    - code: unread-loader
      unknown: what it does with this format outside gpt-oss was not read
      when: {architecture: {not: gpt_oss}}
      source: Q/mxfp4.py
  quark:
    - code: old-gpu
      refuses: its loader for Quark's FP8 needs compute capability 8.9
      when: {element: fp8, compute_capability: {below: 8.9}}
      source: Q/quark/schemes/quark_w8a8_fp8.py
    - code: unread-loader
      unknown: of Quark's schemes, only FP8 per tensor or channel with quantized activations was read
      when: {bits: {above: 0}}
      unless: {scheme: [fp8-tensor, fp8-channel], activations: E4M3, kind: linear}
      source: Q/quark/quark.py
