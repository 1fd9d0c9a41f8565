# Convert, verify and upload. Needs a token that may write: `hf auth login`, or HF_TOKEN.
version: 1
output_folder: ../out

defaults:
  to: compressed-tensors
  push_to: my-org/{name}-{target}  # Private, unless `public: true`.

jobs:
  - source: org/chat-7b
    public: true

  # Too large to hold twice: each source shard is deleted once it is converted.
  - source: org/giant-405b
    low_disk: true

  # Kept on this machine only.
  - source: org/internal-8b
    push_to: null
