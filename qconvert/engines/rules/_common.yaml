# Rules that hold for every engine.
rules:
  any:
    - code: conflicting-configs
      unknown: the config files disagree, and engines differ on which they read first
      when: {findings: {has: config-conflict}}
      source: each engine's config search
    - code: no-config-file
      refuses: it loads only a folder that has a config.json
      when: {has_config_file: false}
      source: each engine's config search
    - code: byte-order-mark
      refuses: it reads only plain UTF-8, and some files have a byte-order mark or are UTF-16
      when: {marked_files: {not: ""}}
      names: marked_files
      source: Python's json module
    - code: tp-splits-heads
      refuses: the attention heads do not divide between the GPUs
      when: {splits_heads: true}
      names: heads
      source: each engine's attention module
    - code: tp-splits-channels
      refuses: a layer's width does not divide between the GPUs
      when: {splits_channels: true}
      source: each engine's parallel linear layers
    - code: tp-unknown-layer
      unknown: how this layer is split between GPUs is not known
      when: {parallel: unknown, tp: {above: 1}}
      source: the model's own code, which was not studied
    - code: scales-rounded
      warns: scales are cast to the model's dtype, which rounds them
      when: {integer_weights_only: true}
      either:
        - {scale_dtype: [float16, float32], dtype: bfloat16}
        - {scale_dtype: float32, dtype: float16}
      unless: {format: [qserve, gguf, mlx]}
      source: each engine's weight loader
    - code: architecture
      refuses: it does not have this architecture
      when: {presence: absent}
      names: family
      source: &survey the survey of each engine's architectures
    - code: unread-architecture
      unknown: what the engine does with this architecture is not known
      when: {presence: unreached}
      names: family
      source: *survey
    - code: unloadable-name
      refuses: it has no place for modules of these names
      either: [{fate: rejected}, {fate: misnamed, strays: rejected}]
      source: *survey
    - code: unloadable-name
      misreads: it skips modules of these names, and leaves its own unloaded
      either: [{fate: lost}, {fate: misnamed, strays: {not: rejected}}]
      source: *survey
    - code: unread-module
      unknown: what the engine does with modules of these names is not known
      when: {presence: built, fate: unknown}
      source: *survey
