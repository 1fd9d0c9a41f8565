# Sources are under auto_gptq/, at commit 9f7d370.
versions: ["0.8.0.dev0"]
reads: [gptq, marlin, awq]
rules:
  gptq-v2:
    - code: unsupported-format
      refuses: it rejects checkpoint_format gptq_v2
      when: {config.checkpoint_format: gptq_v2}
      source: quantization/config.py
    - code: v2-read-as-v1
      misreads: unless checkpoint_format says v2, it adds 1 to every zero point
      when: {config.checkpoint_format: {not: gptq_v2}}
      source: quantization/config.py
  awq-gemv awq-gemv-fast awq-marlin compressed-tensors qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      inferred: true
      source: quantization/config.py
  any:
    - code: no-config
      refuses: in a local folder it reads only quantize_config.json
      when: {config_places: {lacks: quantize_config.json}}
      source: quantization/config.py
    - code: wrong-format-label
      refuses: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      source: quantization/config.py
    - code: file-name
      refuses: it looks for model, gptq_model-* or the config's model_file_base_name
      when: {file_name: {not: [model, gptq_model]}, config.model_file_base_name: null}
      source: modeling/_base.py
    - code: wrong-setting
      refuses: it has no per-layer rules, and the default gives other bits or groups
      when: {mislabelled_by_default: true}
      source: modeling/_base.py
    - code: dense-layer
      misreads: it takes every layer in the blocks for quantized, and skips unknown tensors
      when: {in_quantized_stack: true}
      source: modeling/_base.py
    - code: quantized-head
      misreads: it builds the head dense, and skips its packed tensors
      when: {kind: head}
      remedy: dense
      source: modeling/_base.py
  gptq:
    - code: masked-zeros
      misreads: its 8-bit CUDA kernels keep only 4 bits of each zero point
      when: {bits: 8}
      source: autogptq_extension/cuda_256/autogptq_cuda_kernel_256.cu
    - code: ignored-g-idx
      misreads: except at 4 bits, it ignores g_idx when the config denies desc_act
      when: {act_order: true, said_act_order: false, bits: {not: 4}}
      source: utils/import_utils.py
    - code: zero-of-0
      misreads: its kernels read these zero points of 0 otherwise than they were meant
      when: {zero_of_0: true}
      either: [{reading: borrow}, {bits: {not: 4}}]
      source: autogptq_extension/
    - code: marlin-ignores-zeros
      warns: with use_marlin it would ignore the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: {not: false}}
      source: utils/marlin_utils.py
    - code: slow-kernel
      slow: only 4 bits run on the ExLlama kernels
      when: {bits: {not: 4}}
      source: utils/import_utils.py
  gptq awq:
    - code: shape
      refuses: its 4-bit kernel needs whole groups, and inputs and outputs in multiples of 32
      when: {bits: 4}
      either:
        - {inputs: {not_multiple_of: 32}}
        - {outputs: {not_multiple_of: 32}}
        - {short_last_group: true}
      source: nn_modules/qlinear/qlinear_exllamav2.py
  marlin awq:
    - code: sharded
      refuses: this format must be one file
      when: {sharded: true}
      source: modeling/_base.py
  awq:
    - code: slow-kernel
      slow: it converts AWQ to GPTQ at every load
      when: {bits: 4}
      source: modeling/_base.py
  marlin:
    - code: old-gpu
      refuses: Marlin needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      source: utils/marlin_utils.py
    - code: shape
      refuses: it needs groups of 128 or per channel, inputs in 128s and outputs in 256s
      either:
        - {group_size: {not: [-1, 128]}}
        - {inputs: {not_multiple_of: 128}}
        - {outputs: {not_multiple_of: 256}}
      source: nn_modules/qlinear/qlinear_marlin.py
