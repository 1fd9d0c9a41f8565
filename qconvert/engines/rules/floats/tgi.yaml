rules:
  compressed-tensors:
    - code: unread-kernel
      unknown: what it does with floats or quantized activations was not read
      when: {bits: {above: 0}}
      source: layers/compressed_tensors/
