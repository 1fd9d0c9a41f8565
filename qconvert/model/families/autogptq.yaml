# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: model_type
falls_back: never
versions:
  0.8.0.dev0: read from auto_gptq/modeling/auto.py
---
model_type: RefinedWeb
versions: [0.8.0.dev0]
---
model_type: RefinedWebModel
versions: [0.8.0.dev0]
---
model_type: Yi
versions: [0.8.0.dev0]
---
model_type: baichuan
versions: [0.8.0.dev0]
---
model_type: bloom
versions: [0.8.0.dev0]
---
model_type: codegen
versions: [0.8.0.dev0]
---
model_type: cohere
versions: [0.8.0.dev0]
---
model_type: deci
versions: [0.8.0.dev0]
---
model_type: falcon
versions: [0.8.0.dev0]
---
model_type: gemma
versions: [0.8.0.dev0]
---
model_type: gemma2
versions: [0.8.0.dev0]
---
model_type: gpt2
versions: [0.8.0.dev0]
---
model_type: gpt_bigcode
versions: [0.8.0.dev0]
---
model_type: gpt_neox
versions: [0.8.0.dev0]
---
model_type: gptj
versions: [0.8.0.dev0]
---
model_type: internlm
versions: [0.8.0.dev0]
---
model_type: llama
versions: [0.8.0.dev0]
---
model_type: longllama
versions: [0.8.0.dev0]
---
model_type: mistral
versions: [0.8.0.dev0]
---
model_type: mixtral
versions: [0.8.0.dev0]
---
model_type: moss
versions: [0.8.0.dev0]
---
model_type: mpt
versions: [0.8.0.dev0]
---
model_type: opt
versions: [0.8.0.dev0]
---
model_type: phi
versions: [0.8.0.dev0]
---
model_type: qwen
versions: [0.8.0.dev0]
---
model_type: qwen2
versions: [0.8.0.dev0]
---
model_type: stablelm_epoch
versions: [0.8.0.dev0]
---
model_type: starcoder2
versions: [0.8.0.dev0]
---
model_type: xverse
versions: [0.8.0.dev0]
