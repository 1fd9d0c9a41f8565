version: 1
output_folder: batch
defaults: {verify: cpu}
jobs:
  - {source: asymmetric, to: awq}
  - {source: asymmetric, check: true, for: transformers}
