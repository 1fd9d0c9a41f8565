"""Code that runs in an engine's interpreter, where neither qconvert nor its dependencies are.

It builds a model on the meta device and runs the engine's loader on tensors that have no data.
`check --ask` uses it on a checkpoint, and scripts/survey on a specimen of each architecture.
"""
