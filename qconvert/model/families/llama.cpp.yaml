# It has many more. These are the ones that GGUF is mapped for, and that the tests run in it.
keyed_by: model_type
falls_back: always
versions:
  b9222: read from src/llama-arch.cpp
---
model_type: gemma3_text
versions: [b9222]
---
model_type: gemma4_text
versions: [b9222]
---
model_type: glm4_moe
versions: [b9222]
---
model_type: gpt_oss
versions: [b9222]
---
model_type: granite
versions: [b9222]
---
model_type: llama
versions: [b9222]
---
model_type: minimax_m2
versions: [b9222]
---
model_type: ministral3
versions: [b9222]
---
model_type: mistral
versions: [b9222]
---
model_type: mixtral
versions: [b9222]
---
model_type: phi3
versions: [b9222]
---
model_type: qwen2
versions: [b9222]
---
model_type: qwen3
versions: [b9222]
---
model_type: qwen3_5_moe_text
versions: [b9222]
---
model_type: qwen3_5_text
versions: [b9222]
---
model_type: qwen3_moe
versions: [b9222]
---
model_type: qwen3_next
versions: [b9222]
---
model_type: smollm3
versions: [b9222]
