# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: model_type
falls_back: never
versions:
  0.2.9: read from awq/models/auto.py
---
model_type: RefinedWeb
versions: [0.2.9]
---
model_type: RefinedWebModel
versions: [0.2.9]
---
model_type: Yi
versions: [0.2.9]
---
model_type: aquila
versions: [0.2.9]
---
model_type: baichuan
versions: [0.2.9]
---
model_type: bloom
versions: [0.2.9]
---
model_type: cohere
versions: [0.2.9]
---
model_type: deepseek_v2
versions: [0.2.9]
---
model_type: deepseek_v3
versions: [0.2.9]
---
model_type: exaone
versions: [0.2.9]
---
model_type: falcon
versions: [0.2.9]
---
model_type: gemma
versions: [0.2.9]
---
model_type: gemma2
versions: [0.2.9]
---
model_type: gpt_bigcode
versions: [0.2.9]
---
model_type: gpt_neox
versions: [0.2.9]
---
model_type: gptj
versions: [0.2.9]
---
model_type: internlm2
versions: [0.2.9]
---
model_type: llama
versions: [0.2.9]
---
model_type: llava
versions: [0.2.9]
---
model_type: llava_next
versions: [0.2.9]
---
model_type: minicpm
versions: [0.2.9]
---
model_type: minicpm3
versions: [0.2.9]
---
model_type: mistral
versions: [0.2.9]
---
model_type: mixtral
versions: [0.2.9]
---
model_type: mpt
versions: [0.2.9]
---
model_type: opt
versions: [0.2.9]
---
model_type: phi3
versions: [0.2.9]
---
model_type: phi3_v
versions: [0.2.9]
---
model_type: qwen
versions: [0.2.9]
---
model_type: qwen2
versions: [0.2.9]
---
model_type: qwen2_5_vl
versions: [0.2.9]
---
model_type: qwen2_vl
versions: [0.2.9]
---
model_type: qwen3
versions: [0.2.9]
---
model_type: qwen3_moe
versions: [0.2.9]
---
model_type: stablelm
versions: [0.2.9]
---
model_type: starcoder2
versions: [0.2.9]
