# The smallest manifest. Put in your own source, then: qconvert batch manifests/smallest.yaml
version: 1
jobs:
  - source: org/name@revision
    to: marlin
    output: out/name-marlin  # Relative paths start at this file.
