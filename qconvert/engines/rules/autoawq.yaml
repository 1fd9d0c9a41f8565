# Sources are under awq/, at commit 88e4c76.
versions: ["0.2.9"]
reads: [awq, awq-gemv, awq-gemv-fast, awq-marlin]
activation_scales: true
rules:
  gptq gptq-v2 marlin compressed-tensors qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      inferred: true
      source: models/base.py
  any:
    - code: version-spelling
      refuses: the config's version must be there, and in lower case
      when:
        config_places: {has: "config.json:quantization_config"}
        config.version: {not: [gemm, gemv, gemv_fast, marlin]}
      source: models/base.py
    - code: no-config
      refuses: without a config in config.json it assumes GEMM order and groups of 128
      when: {config_places: {lacks: "config.json:quantization_config"}}
      unless: {format: awq, group_size: 128}
      source: models/_config.py
    - code: wrong-format-label
      refuses: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      source: models/base.py
    - code: file-name
      refuses: it looks only for model.safetensors, pytorch_model.bin and their indexes
      when: {file_name: {not: [model, pytorch_model]}}
      inferred: true
      source: models/base.py
    - code: wrong-setting
      refuses: it needs one setting for all layers, in whole groups, as the config gives it
      either: [{mislabelled_by_default: true}, {short_last_group: true}]
      source: modules/linear/gemm.py
    - code: wrong-module-list
      refuses: modules_to_not_convert does not match the dense layers
      either:
        - {in_quantized_stack: true, listed_as_dense: false}
        - {listed_as_dense: true, kind: [linear, expert]}
      inferred: true
      source: models/base.py
    - code: quantized-head
      refuses: the head must be dense
      when: {kind: head}
      remedy: dense
      source: models/base.py
  awq-gemv-fast:
    - code: group-size
      misreads: its prefill kernel assumes groups of 128
      when: {group_size: {not: 128}}
      inferred: true
      source: modules/linear/gemv_fast.py
  awq-gemv awq-gemv-fast:
    - code: slow-kernel
      slow: the GEMV kernels suit only small batches
      when: {bits: 4}
      source: modules/linear/gemv.py
  awq-marlin:
    - code: old-gpu
      refuses: Marlin needs compute capability 8.0
      when: {compute_capability: {below: 8.0}}
      source: modules/linear/marlin.py
