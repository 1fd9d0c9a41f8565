# Those that GGUF is mapped for, and that give transformers' probabilities in the tests.
keyed_by: model_type
falls_back: always
versions:
  0.24.0: run
---
model_type: gemma3_text
versions: [0.24.0]
---
model_type: gemma4_text
versions: [0.24.0]
---
model_type: glm4_moe
versions: [0.24.0]
---
model_type: gpt_oss
versions: [0.24.0]
---
model_type: granite
versions: [0.24.0]
---
model_type: llama
versions: [0.24.0]
---
model_type: minimax_m2
versions: [0.24.0]
---
model_type: ministral3
versions: [0.24.0]
---
model_type: mistral
versions: [0.24.0]
---
model_type: mixtral
versions: [0.24.0]
---
model_type: phi3
versions: [0.24.0]
---
model_type: qwen2
versions: [0.24.0]
---
model_type: qwen3
versions: [0.24.0]
---
model_type: qwen3_5_moe_text
versions: [0.24.0]
---
model_type: qwen3_5_text
versions: [0.24.0]
---
model_type: qwen3_moe
versions: [0.24.0]
---
model_type: qwen3_next
versions: [0.24.0]
---
model_type: smollm3
versions: [0.24.0]
