# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: model_type
falls_back: always
versions:
  7.3.4: read from gptqmodel/models/auto.py
---
model_type: afmoe
versions: [7.3.4]
---
model_type: apertus
versions: [7.3.4]
---
model_type: axk2
versions: [7.3.4]
---
model_type: baichuan
versions: [7.3.4]
---
model_type: bailing_hybrid
versions: [7.3.4]
---
model_type: bailing_moe
versions: [7.3.4]
---
model_type: bloom
versions: [7.3.4]
---
model_type: brumby
versions: [7.3.4]
---
model_type: chatglm
versions: [7.3.4]
---
model_type: codegen
versions: [7.3.4]
---
model_type: cohere
versions: [7.3.4]
---
model_type: cohere2
versions: [7.3.4]
---
model_type: cohere2_moe
versions: [7.3.4]
---
model_type: cohere_compass
versions: [7.3.4]
---
model_type: dbrx
versions: [7.3.4]
---
model_type: dbrx_converted
versions: [7.3.4]
---
model_type: deci
versions: [7.3.4]
---
model_type: deepseek_ocr2
versions: [7.3.4]
---
model_type: deepseek_v2
versions: [7.3.4]
---
model_type: deepseek_v3
versions: [7.3.4]
---
model_type: deepseek_v4
versions: [7.3.4]
---
model_type: deepseek_vl
versions: [7.3.4]
---
model_type: deepseek_vl_v2
versions: [7.3.4]
---
model_type: dots1
versions: [7.3.4]
---
model_type: dream
versions: [7.3.4]
---
model_type: ernie4_5
versions: [7.3.4]
---
model_type: ernie4_5_moe
versions: [7.3.4]
---
model_type: ernie4_5_moe_vl
versions: [7.3.4]
---
model_type: ernie4_5_vl_moe
versions: [7.3.4]
---
model_type: exaone
versions: [7.3.4]
---
model_type: exaone4
versions: [7.3.4]
---
model_type: falcon
versions: [7.3.4]
---
model_type: falcon_h1
versions: [7.3.4]
---
model_type: falcon_mamba
versions: [7.3.4]
---
model_type: gemma
versions: [7.3.4]
---
model_type: gemma2
versions: [7.3.4]
---
model_type: gemma3
versions: [7.3.4]
---
model_type: gemma3_text
versions: [7.3.4]
---
model_type: gemma3n
versions: [7.3.4]
---
model_type: gemma3n_text
versions: [7.3.4]
---
model_type: gemma4
versions: [7.3.4]
---
model_type: gemma4_text
versions: [7.3.4]
---
model_type: gemma4_unified
versions: [7.3.4]
---
model_type: gemma4_unified_text
versions: [7.3.4]
---
model_type: glm
versions: [7.3.4]
---
model_type: glm4
versions: [7.3.4]
---
model_type: glm4_moe
versions: [7.3.4]
---
model_type: glm4_moe_lite
versions: [7.3.4]
---
model_type: glm4v
versions: [7.3.4]
---
model_type: glm4v_moe
versions: [7.3.4]
---
model_type: glm4v_moe_text
versions: [7.3.4]
---
model_type: glm_moe_dsa
versions: [7.3.4]
---
model_type: glm_ocr
versions: [7.3.4]
---
model_type: glmasr
versions: [7.3.4]
---
model_type: gpt2
versions: [7.3.4]
---
model_type: gpt_bigcode
versions: [7.3.4]
---
model_type: gpt_neo
versions: [7.3.4]
---
model_type: gpt_neox
versions: [7.3.4]
---
model_type: gpt_oss
versions: [7.3.4]
---
model_type: gpt_pangu
versions: [7.3.4]
---
model_type: gptj
versions: [7.3.4]
---
model_type: granite
versions: [7.3.4]
---
model_type: granitemoehybrid
versions: [7.3.4]
---
model_type: grinmoe
versions: [7.3.4]
---
model_type: hrm_text
versions: [7.3.4]
---
model_type: hunyuan_v1_dense
versions: [7.3.4]
---
model_type: hunyuan_v1_moe
versions: [7.3.4]
---
model_type: hy_v3
versions: [7.3.4]
---
model_type: hymba
versions: [7.3.4]
---
model_type: inkling_mm_model
versions: [7.3.4]
---
model_type: instella
versions: [7.3.4]
---
model_type: intern_s2_preview
versions: [7.3.4]
---
model_type: internlm
versions: [7.3.4]
---
model_type: internlm2
versions: [7.3.4]
---
model_type: interns1
versions: [7.3.4]
---
model_type: internvl_chat
versions: [7.3.4]
---
model_type: kimi_k2
versions: [7.3.4]
---
model_type: kimi_k25
versions: [7.3.4]
---
model_type: klear
versions: [7.3.4]
---
model_type: laguna
versions: [7.3.4]
---
model_type: lfm2
versions: [7.3.4]
---
model_type: lfm2_moe
versions: [7.3.4]
---
model_type: lfm2_vl
versions: [7.3.4]
---
model_type: llada2_moe
versions: [7.3.4]
---
model_type: llama
versions: [7.3.4]
---
model_type: llama4
versions: [7.3.4]
---
model_type: llama4_text
versions: [7.3.4]
---
model_type: llava_qwen2
versions: [7.3.4]
---
model_type: longcat_flash
versions: [7.3.4]
---
model_type: longllama
versions: [7.3.4]
---
model_type: marin
versions: [7.3.4]
---
model_type: mimo
versions: [7.3.4]
---
model_type: mimo_v2
versions: [7.3.4]
---
model_type: minicpm
versions: [7.3.4]
---
model_type: minicpm3
versions: [7.3.4]
---
model_type: minicpmo
versions: [7.3.4]
---
model_type: minicpmv
versions: [7.3.4]
---
model_type: minicpmv4_6
versions: [7.3.4]
---
model_type: minimax
versions: [7.3.4]
---
model_type: minimax_m2
versions: [7.3.4]
---
model_type: minimax_m3_vl
versions: [7.3.4]
---
model_type: ministral3
versions: [7.3.4]
---
model_type: mistral
versions: [7.3.4]
---
model_type: mistral3
versions: [7.3.4]
---
model_type: mixtral
versions: [7.3.4]
---
model_type: mllama
versions: [7.3.4]
---
model_type: mllama_text_model
versions: [7.3.4]
---
model_type: mobilellm
versions: [7.3.4]
---
model_type: moss
versions: [7.3.4]
---
model_type: mpt
versions: [7.3.4]
---
model_type: nemotron-nas
versions: [7.3.4]
---
model_type: nemotron_h
versions: [7.3.4]
---
model_type: nemotron_h_puzzle
versions: [7.3.4]
---
model_type: nemotron_labs_diffusion
versions: [7.3.4]
---
model_type: nemotronh_nano_omni_reasoning_v3
versions: [7.3.4]
---
model_type: olmo2
versions: [7.3.4]
---
model_type: opt
versions: [7.3.4]
---
model_type: ovis
versions: [7.3.4]
---
model_type: ovis2
versions: [7.3.4]
---
model_type: ovis2_5
versions: [7.3.4]
---
model_type: ovis2_6_moe
versions: [7.3.4]
---
model_type: ovis2_6_next
versions: [7.3.4]
---
model_type: phi
versions: [7.3.4]
---
model_type: phi3
versions: [7.3.4]
---
model_type: phi4mm
versions: [7.3.4]
---
model_type: phimoe
versions: [7.3.4]
---
model_type: qwen
versions: [7.3.4]
---
model_type: qwen2
versions: [7.3.4]
---
model_type: qwen2_5_omni
versions: [7.3.4]
---
model_type: qwen2_5_vl
versions: [7.3.4]
---
model_type: qwen2_5_vl_text
versions: [7.3.4]
---
model_type: qwen2_moe
versions: [7.3.4]
---
model_type: qwen2_vl
versions: [7.3.4]
---
model_type: qwen2_vl_text
versions: [7.3.4]
---
model_type: qwen3
versions: [7.3.4]
---
model_type: qwen3_5
versions: [7.3.4]
---
model_type: qwen3_5_moe
versions: [7.3.4]
---
model_type: qwen3_5_moe_text
versions: [7.3.4]
---
model_type: qwen3_5_text
versions: [7.3.4]
---
model_type: qwen3_moe
versions: [7.3.4]
---
model_type: qwen3_next
versions: [7.3.4]
---
model_type: qwen3_omni_moe
versions: [7.3.4]
---
model_type: qwen3_vl
versions: [7.3.4]
---
model_type: refinedWeb
versions: [7.3.4]
---
model_type: refinedWebModel
versions: [7.3.4]
---
model_type: seed_oss
versions: [7.3.4]
---
model_type: solar_open
versions: [7.3.4]
---
model_type: solar_open2
versions: [7.3.4]
---
model_type: stablelm
versions: [7.3.4]
---
model_type: stablelm_epoch
versions: [7.3.4]
---
model_type: starcoder2
versions: [7.3.4]
---
model_type: telechat
versions: [7.3.4]
---
model_type: voxtral
versions: [7.3.4]
---
model_type: xverse
versions: [7.3.4]
---
model_type: yi
versions: [7.3.4]
---
model_type: zamba
versions: [7.3.4]
---
model_type: zamba2
versions: [7.3.4]
