# Sources are under gptqmodel/, with L for nn_modules/qlinear.
versions: ["7.3.4"]
reads: [gptq, gptq-v2, awq, awq-gemv, awq-gemv-fast]
per_layer_settings: [gptq, gptq-v2]
rules:
  marlin:
    - code: unloaded-weights
      misreads: nothing maps B and s, and the layers keep uninitialised memory
      inferred: true
      source: L/marlin.py, utils/model.py
  awq-marlin compressed-tensors qserve:
    - code: unsupported-format
      refuses: it has no loader for this layout
      inferred: true
      source: quantization/config.py, L/marlin_awq.py
  any:
    - code: no-config
      refuses: it finds no quantization config
      when: {label: null}
      source: quantization/config.py
    - code: banned-config-key
      refuses: it rejects the key is_marlin_format, even when that is false
      when: {config_keys: {has: is_marlin_format}}
      source: quantization/config.py
    - code: file-name
      refuses: it looks only for model and gptq_model-* safetensors
      either: [{file_name: {not: [model, gptq_model]}}, {file_type: {not: safetensors}}]
      source: utils/model.py
    - code: wrong-format-label
      misreads: the config names another format than the tensors are in
      when: {findings: {has: wrong-format-label}}
      inferred: true
      source: utils/model.py
    - code: wrong-setting
      refuses: the config gives other bits or groups than the tensors have
      when: {mislabelled: true}
      source: models/loader.py
    - code: wrong-module-list
      misreads: only dynamic rules and lm_head say which layers are dense, and the tensors disagree
      either:
        - {in_quantized_stack: true, excluded: false}
        - {kind: [linear, expert, head], excluded: true}
        - {kind: head, config.lm_head: {not: true}}
      source: models/loader.py; seen by loading in 7.6.0
  gptq:
    - code: untagged-asymmetric
      refuses: it takes asymmetric v1 only from GPTQModel itself
      when: {said_symmetric: false}
      unless: {quantizers: {has: gptqmodel}}
      source: models/loader.py
  gptq gptq-v2:
    - code: group-size
      refuses: groups must be a power of two from 16 to 1024, or per channel
      when: {group_size: {not: [-1, 16, 32, 64, 128, 256, 512, 1024]}}
      source: quantization/config.py
    - code: ignored-zeros
      misreads: Marlin ignores the stored zero points, which are not the midpoint
      when: {symmetric: false, said_symmetric: {not: false}}
      source: L/marlin.py
    - code: ignored-g-idx
      misreads: Marlin ignores g_idx unless the config says desc_act
      when: {act_order: true, said_act_order: {not: true}}
      source: L/marlin.py
    - code: slow-kernel
      slow: these layers run on Triton or plain torch
      either: [{bits: [2, 3]}, {bits: 8, symmetric: false}, {group_size: {not: [-1, 32, 64, 128]}}]
      source: L/
  awq awq-gemv awq-gemv-fast:
    - code: group-size
      refuses: groups must be 16, 32, 64 or 128, or per channel
      when: {group_size: {not: [-1, 16, 32, 64, 128]}}
      source: L/gemm_awq.py
  awq-gemv awq-gemv-fast:
    - code: slow-kernel
      slow: the GEMV kernels suit only small batches
      when: {bits: 4}
      source: L/gemv_awq.py
  awq-gemv-fast:
    - code: pack-dtype
      refuses: the config must say pack_dtype int16
      when: {config.pack_dtype: {not: int16}}
      inferred: true
      source: L/gemv_fast_awq.py
