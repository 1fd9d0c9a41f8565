# Sources are under exllamav2/. It reads layers by their tensors, and ignores most of the config.
versions: ["0.3.2"]
reads: [gptq, gptq-v2]
per_layer_settings: [gptq, gptq-v2]
rules:
  awq awq-gemv awq-gemv-fast awq-marlin marlin compressed-tensors qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      source: module.py
  any:
    - code: file-name
      refuses: it reads only safetensors
      when: {file_type: {not: safetensors}}
      source: config.py
    - code: stray-weight-file
      misreads: it opens every safetensors file, and a later tensor replaces an earlier one
      when: {findings: {has: stray-weight-file}}
      inferred: true
      source: config.py
    - code: bits
      refuses: it takes only 4 bits
      when: {bits: {not: 4}}
      source: exllamav2_ext/ext_qmatrix.cpp
    - code: shape
      refuses: inputs and outputs must be multiples of 32
      either: [{inputs: {not_multiple_of: 32}}, {outputs: {not_multiple_of: 32}}]
      inferred: true
      source: exllamav2_ext/cuda/q_matrix.cu
    - code: group-size
      misreads: it guesses a power of two from 32 for the group size, and equally full groups
      either:
        - {group_size: {not: [-1, 32, 64, 128, 256, 512, 1024, 2048, 4096]}}
        - {uneven_groups: true}
      source: exllamav2_ext/cuda/q_matrix.cu
    - code: zero-of-0
      misreads: it reads a zero point of 0 as 16
      when: {zero_of_0: true}
      source: exllamav2_ext/cuda/q_gemm_kernel_gptq.cuh
    - code: wrong-format-label
      misreads: it takes v1 or v2 from checkpoint_format, which is wrong or missing here
      either:
        - {format: gptq, config.checkpoint_format: gptq_v2}
        - {format: gptq-v2, config.checkpoint_format: {not: gptq_v2}}
      source: config.py
    - code: bias
      refuses: once all-zero biases are deleted, those that remain must match the architecture
      when: {bias: [stray, blank]}
      source: linear.py
