# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: architectures
falls_back: never
versions:
  02b2925: read from omniserve/worker/model_runner.py
---
architecture: LlamaForCausalLM
model_type: llama
versions: [02b2925]
---
architecture: MistralForCausalLM
model_type: mistral
versions: [02b2925]
---
architecture: MixtralForCausalLM
model_type: mixtral
versions: [02b2925]
