# Check-only jobs write no model. The batch exits with 1 if any check fails.
version: 1
output_folder: ../out  # For the reports.

defaults:
  check: true

jobs:
  # Would these load? `quick` reads configs and small tensors, and downloads no weights.
  - source: [org/chat-7b, org/coder-32b]
    for: [vllm, transformers]
    quick: true
    gpu_model: H100  # This and `tp` may be lists, for a check on each.

  # A local folder. A glob such as ../models/* gives a job for each match.
  - source: ../models/chat-7b
    strict: true
