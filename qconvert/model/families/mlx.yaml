# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: model_type
falls_back: never
versions:
  0.32.2: read from mlx_lm/utils.py
---
model_type: Klear
versions: [0.32.2]
---
model_type: afm7
versions: [0.32.2]
---
model_type: afmoe
versions: [0.32.2]
---
model_type: apertus
versions: [0.32.2]
---
model_type: baichuan_m1
versions: [0.32.2]
---
model_type: bailing_hybrid
versions: [0.32.2]
---
model_type: bailing_moe
versions: [0.32.2]
---
model_type: bailing_moe_linear
versions: [0.32.2]
---
model_type: bailing_moe_v3
versions: [0.32.2]
---
model_type: bitnet
versions: [0.32.2]
---
model_type: cohere
versions: [0.32.2]
---
model_type: cohere2
versions: [0.32.2]
---
model_type: dbrx
versions: [0.32.2]
---
model_type: deepseek
versions: [0.32.2]
---
model_type: deepseek_v2
versions: [0.32.2]
---
model_type: deepseek_v3
versions: [0.32.2]
---
model_type: deepseek_v32
versions: [0.32.2]
---
model_type: deepseek_v41
versions: [0.32.2]
---
model_type: deepseek_v41_text
versions: [0.32.2]
---
model_type: dots1
versions: [0.32.2]
---
model_type: ernie4_5
versions: [0.32.2]
---
model_type: ernie4_5_moe
versions: [0.32.2]
---
model_type: exaone
versions: [0.32.2]
---
model_type: exaone4
versions: [0.32.2]
---
model_type: exaone_moe
versions: [0.32.2]
---
model_type: falcon_h1
versions: [0.32.2]
---
model_type: falcon_mamba
versions: [0.32.2]
---
model_type: gear
versions: [0.32.2]
---
model_type: gemma
versions: [0.32.2]
---
model_type: gemma2
versions: [0.32.2]
---
model_type: gemma3
versions: [0.32.2]
---
model_type: gemma3_text
versions: [0.32.2]
---
model_type: gemma3n
versions: [0.32.2]
---
model_type: gemma4
versions: [0.32.2]
---
model_type: gemma4_text
versions: [0.32.2]
---
model_type: gemma4_unified
versions: [0.32.2]
---
model_type: glm
versions: [0.32.2]
---
model_type: glm4
versions: [0.32.2]
---
model_type: glm4_moe
versions: [0.32.2]
---
model_type: glm4_moe_lite
versions: [0.32.2]
---
model_type: glm_moe_dsa
versions: [0.32.2]
---
model_type: gpt2
versions: [0.32.2]
---
model_type: gpt_bigcode
versions: [0.32.2]
---
model_type: gpt_neox
versions: [0.32.2]
---
model_type: gpt_oss
versions: [0.32.2]
---
model_type: gptj
versions: [0.32.2]
---
model_type: granite
versions: [0.32.2]
---
model_type: granitemoe
versions: [0.32.2]
---
model_type: granitemoehybrid
versions: [0.32.2]
---
model_type: helium
versions: [0.32.2]
---
model_type: hunyuan
versions: [0.32.2]
---
model_type: hunyuan_v1_dense
versions: [0.32.2]
---
model_type: internlm2
versions: [0.32.2]
---
model_type: internlm3
versions: [0.32.2]
---
model_type: iquestcoder
versions: [0.32.2]
---
model_type: iquestloopcoder
versions: [0.32.2]
---
model_type: jamba
versions: [0.32.2]
---
model_type: joyai_llm_flash
versions: [0.32.2]
---
model_type: kimi_k2
versions: [0.32.2]
---
model_type: kimi_k25
versions: [0.32.2]
---
model_type: kimi_k3
versions: [0.32.2]
---
model_type: kimi_linear
versions: [0.32.2]
---
model_type: kimi_vl
versions: [0.32.2]
---
model_type: laguna
versions: [0.32.2]
---
model_type: lfm2
versions: [0.32.2]
---
model_type: lfm2-vl
versions: [0.32.2]
---
model_type: lfm2_moe
versions: [0.32.2]
---
model_type: lille-130m
versions: [0.32.2]
---
model_type: llama
versions: [0.32.2]
---
model_type: llama4
versions: [0.32.2]
---
model_type: llama4_text
versions: [0.32.2]
---
model_type: llava
versions: [0.32.2]
---
model_type: longcat_flash
versions: [0.32.2]
---
model_type: longcat_flash_ngram
versions: [0.32.2]
---
model_type: mamba
versions: [0.32.2]
---
model_type: mamba2
versions: [0.32.2]
---
model_type: mellum
versions: [0.32.2]
---
model_type: mimo
versions: [0.32.2]
---
model_type: mimo_v2_flash
versions: [0.32.2]
---
model_type: minicpm
versions: [0.32.2]
---
model_type: minicpm3
versions: [0.32.2]
---
model_type: minimax
versions: [0.32.2]
---
model_type: minimax_m2
versions: [0.32.2]
---
model_type: minimax_m3_vl
versions: [0.32.2]
---
model_type: ministral3
versions: [0.32.2]
---
model_type: mistral
versions: [0.32.2]
---
model_type: mistral3
versions: [0.32.2]
---
model_type: mistral4
versions: [0.32.2]
---
model_type: mixtral
versions: [0.32.2]
---
model_type: muse_glimmer
versions: [0.32.2]
---
model_type: muse_spark
versions: [0.32.2]
---
model_type: nanbeige
versions: [0.32.2]
---
model_type: nanochat
versions: [0.32.2]
---
model_type: nemotron
versions: [0.32.2]
---
model_type: nemotron-nas
versions: [0.32.2]
---
model_type: nemotron_h
versions: [0.32.2]
---
model_type: olmo
versions: [0.32.2]
---
model_type: olmo2
versions: [0.32.2]
---
model_type: olmo3
versions: [0.32.2]
---
model_type: olmo_hybrid
versions: [0.32.2]
---
model_type: olmoe
versions: [0.32.2]
---
model_type: openelm
versions: [0.32.2]
---
model_type: phi
versions: [0.32.2]
---
model_type: phi-msft
versions: [0.32.2]
---
model_type: phi3
versions: [0.32.2]
---
model_type: phi3small
versions: [0.32.2]
---
model_type: phimoe
versions: [0.32.2]
---
model_type: phixtral
versions: [0.32.2]
---
model_type: pixtral
versions: [0.32.2]
---
model_type: plamo
versions: [0.32.2]
---
model_type: plamo2
versions: [0.32.2]
---
model_type: plamo3
versions: [0.32.2]
---
model_type: prism_hadamard_qwen35
versions: [0.32.2]
---
model_type: qwen
versions: [0.32.2]
---
model_type: qwen2
versions: [0.32.2]
---
model_type: qwen2_5_vl
versions: [0.32.2]
---
model_type: qwen2_moe
versions: [0.32.2]
---
model_type: qwen2_vl
versions: [0.32.2]
---
model_type: qwen3
versions: [0.32.2]
---
model_type: qwen3_5
versions: [0.32.2]
---
model_type: qwen3_5_moe
versions: [0.32.2]
---
model_type: qwen3_5_moe_text
versions: [0.32.2]
---
model_type: qwen3_5_text
versions: [0.32.2]
---
model_type: qwen3_moe
versions: [0.32.2]
---
model_type: qwen3_next
versions: [0.32.2]
---
model_type: qwen3_vl
versions: [0.32.2]
---
model_type: qwen3_vl_moe
versions: [0.32.2]
---
model_type: recurrent_gemma
versions: [0.32.2]
---
model_type: rwkv7
versions: [0.32.2]
---
model_type: seed_oss
versions: [0.32.2]
---
model_type: smollm3
versions: [0.32.2]
---
model_type: spark2_5
versions: [0.32.2]
---
model_type: stablelm
versions: [0.32.2]
---
model_type: starcoder2
versions: [0.32.2]
---
model_type: step3p5
versions: [0.32.2]
---
model_type: talkie
versions: [0.32.2]
---
model_type: telechat3
versions: [0.32.2]
---
model_type: xverse
versions: [0.32.2]
---
model_type: youtu_llm
versions: [0.32.2]
