# Several revisions and targets of Hub models. Each source is downloaded once.
version: 1

# Outputs and reports go here, and no output may lie outside it.
output_folder: ../out

# A job overrides any of these. An option reaches only the targets that it means something to.
defaults:
  output: "{name}/{revision}-{target}"  # Quoted, because it starts with a brace.
  max_shard_size: 5GB

jobs:
  # Two revisions times two formats. 1.10 stays text.
  - source: org/chat-7b
    revisions: [main, 1.10]
    to: [awq, compressed-tensors]

  # Let the planner choose the format for each engine.
  - source: org/coder-32b
    for: [vllm, sglang]
    tp: 2

  # Weights may change, but a layer that is over 1% off fails the job.
  - source: org/act-order-13b@v2
    to: marlin
    allow_lossy: true
    max_error: 0.01
