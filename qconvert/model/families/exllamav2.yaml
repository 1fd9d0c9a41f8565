# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: architectures
falls_back: always
versions:
  0.3.2: read from exllamav2/architecture.py
---
architecture: Cohere2ForCausalLM
model_type: cohere2
versions: [0.3.2]
---
architecture: CohereForCausalLM
model_type: cohere
versions: [0.3.2]
---
architecture: DbrxForCausalLM
model_type: dbrx
versions: [0.3.2]
---
architecture: GPT2LMHeadModel
model_type: gpt2
versions: [0.3.2]
---
architecture: GPTBigCodeForCausalLM
model_type: gpt_bigcode
versions: [0.3.2]
---
architecture: Gemma2ForCausalLM
model_type: gemma2
versions: [0.3.2]
---
architecture: Gemma3ForConditionalGeneration
model_type: gemma3
versions: [0.3.2]
---
architecture: GemmaForCausalLM
model_type: gemma
versions: [0.3.2]
---
architecture: GemmoeForCausalLM
versions: [0.3.2]
---
architecture: Glm4ForCausalLM
model_type: glm4
versions: [0.3.2]
---
architecture: GraniteForCausalLM
model_type: granite
versions: [0.3.2]
---
architecture: IndexForCausalLM
versions: [0.3.2]
---
architecture: InternLM2ForCausalLM
versions: [0.3.2]
---
architecture: LlamaForCausalLM
model_type: llama
versions: [0.3.2]
---
architecture: LlavaForConditionalGeneration
model_type: llava
versions: [0.3.2]
---
architecture: MiniCPMForCausalLM
versions: [0.3.2]
---
architecture: Mistral3ForConditionalGeneration
model_type: mistral3
versions: [0.3.2]
---
architecture: MistralForCausalLM
model_type: mistral
versions: [0.3.2]
---
architecture: MixtralForCausalLM
model_type: mixtral
versions: [0.3.2]
---
architecture: OrionForCausalLM
versions: [0.3.2]
---
architecture: Phi3ForCausalLM
model_type: phi3
versions: [0.3.2]
---
architecture: Qwen2ForCausalLM
model_type: qwen2
versions: [0.3.2]
---
architecture: Qwen2VLForConditionalGeneration
model_type: qwen2_vl
versions: [0.3.2]
---
architecture: Qwen2_5_VLForConditionalGeneration
model_type: qwen2_5_vl
versions: [0.3.2]
---
architecture: Qwen3ForCausalLM
model_type: qwen3
versions: [0.3.2]
---
architecture: Qwen3MoeForCausalLM
model_type: qwen3_moe
versions: [0.3.2]
---
architecture: Starcoder2ForCausalLM
model_type: starcoder2
versions: [0.3.2]
---
architecture: YiForCausalLM
versions: [0.3.2]
