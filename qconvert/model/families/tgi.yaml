# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: model_type
falls_back: always
versions:
  db931fc: read from text_generation_server/models/__init__.py
---
model_type: baichuan
versions: [db931fc]
---
model_type: bloom
versions: [db931fc]
---
model_type: cohere
versions: [db931fc]
---
model_type: dbrx
versions: [db931fc]
---
model_type: deepseek_v2
versions: [db931fc]
---
model_type: deepseek_v3
versions: [db931fc]
---
model_type: falcon
versions: [db931fc]
---
model_type: galactica
versions: [db931fc]
---
model_type: gemma
versions: [db931fc]
---
model_type: gemma2
versions: [db931fc]
---
model_type: gemma3
versions: [db931fc]
---
model_type: gemma3_text
versions: [db931fc]
---
model_type: gpt2
versions: [db931fc]
---
model_type: gpt_bigcode
versions: [db931fc]
---
model_type: gpt_neox
versions: [db931fc]
---
model_type: gptj
versions: [db931fc]
---
model_type: granite
versions: [db931fc]
---
model_type: idefics
versions: [db931fc]
---
model_type: idefics2
versions: [db931fc]
---
model_type: idefics3
versions: [db931fc]
---
model_type: llama
versions: [db931fc]
---
model_type: llama4
versions: [db931fc]
---
model_type: llava_next
versions: [db931fc]
---
model_type: mamba
versions: [db931fc]
---
model_type: mistral
versions: [db931fc]
---
model_type: mixtral
versions: [db931fc]
---
model_type: mllama
versions: [db931fc]
---
model_type: mpt
versions: [db931fc]
---
model_type: opt
versions: [db931fc]
---
model_type: paligemma
versions: [db931fc]
---
model_type: phi
versions: [db931fc]
---
model_type: phi3
versions: [db931fc]
---
model_type: phimoe
versions: [db931fc]
---
model_type: qwen2
versions: [db931fc]
---
model_type: qwen2_5_vl
versions: [db931fc]
---
model_type: qwen2_vl
versions: [db931fc]
---
model_type: santacoder
versions: [db931fc]
---
model_type: starcoder2
versions: [db931fc]
---
model_type: t5
versions: [db931fc]
