"""The built-in formats. They use only `qconvert.plugin`, as any other plugin would."""
