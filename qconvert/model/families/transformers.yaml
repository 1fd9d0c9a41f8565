# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: model_type
falls_back: on its own code
versions:
  5.27.1: built on the meta device, with transformers 5.27.1
---
architecture: AXK1ForCausalLM
model_type: axk1
versions: [5.27.1]
builds:
- class: AXK1ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  skipped: [inv_freq, mlp]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: AXK2ForCausalLM
model_type: axk2
versions: [5.27.1]
builds:
- class: AXK2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [W_down, mlp.fc1]
  - [W_up, mlp.fc2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - input_layernorm.W_down -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.W_up -> input_layernorm.mlp.fc2 linear replicated
    - input_layernorm.mlp.fc1 -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.mlp.fc2 -> input_layernorm.mlp.fc2 linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - post_attention_layernorm.W_down -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.W_up -> post_attention_layernorm.mlp.fc2 linear replicated
    - post_attention_layernorm.mlp.fc1 -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.mlp.fc2 -> post_attention_layernorm.mlp.fc2 linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj self_attn.q_gate_proj -> self_attn.q_gate_proj linear replicated
  skipped: [inv_freq]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: AfmoeForCausalLM
model_type: afmoe
versions: [5.27.1]
builds:
- class: AfmoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.router.gate -> mlp.router.gate linear replicated breaks-init
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Apertus1p5ForConditionalGeneration
model_type: apertus1p5
versions: [5.27.1]
builds:
- class: Apertus1p5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [backbone, head, model.audio_tokenizer, model.vision_tokenizer]
- formats: [gptq, awq]
  stacks:
  - stored: [model.vision_tokenizer.quantize]
    built: model.vision_tokenizer.quantize
    modules:
    - embedding -> embedding linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_tokenizer.quantize]
    built: model.vision_tokenizer.quantize
    modules:
    - embedding -> embedding linear replicated breaks-init
---
architecture: Apertus1p5TextForCausalLM
model_type: apertus1p5_text
versions: [5.27.1]
builds:
- class: Apertus1p5TextForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.audio_tokenizer, model.vision_tokenizer]
---
architecture: ApertusForCausalLM
model_type: apertus
versions: [5.27.1]
builds:
- class: ApertusForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: ArceeForCausalLM
model_type: arcee
versions: [5.27.1]
builds:
- class: ArceeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: AriaForConditionalGeneration
model_type: aria
versions: [5.27.1]
builds:
- class: AriaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.fc1 mlp.experts.fc2 -> mlp.experts experts replicated
    - mlp.router -> mlp.router linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.router -> mlp.router linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector.cross_attn, multi_modal_projector.cross_attn]
    built: model.multi_modal_projector.cross_attn
    modules:
    - k_proj -> k_proj linear replicated
    - linear -> linear linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.multi_modal_projector.feed_forward, multi_modal_projector.feed_forward]
    built: model.multi_modal_projector.feed_forward
    modules:
    - linear_in -> linear_in linear replicated
    - linear_out -> linear_out linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [language_model.model.layers.*.mlp.experts.*, model.language_model.layers.*.mlp.experts.*]
- formats: [gptq]
  stacks:
  - stored: [model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: model.multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq, compressed-tensors]
  stacks:
  - stored: [model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: model.multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated
---
architecture: AriaTextForCausalLM
model_type: aria_text
versions: [5.27.1]
builds:
- class: AriaTextForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.fc1 mlp.experts.fc2 mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.router -> mlp.router linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*]
---
architecture: AudioFlamingo3ForConditionalGeneration
model_type: audioflamingo3
versions: [5.27.1]
builds:
- class: AudioFlamingo3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^audio_tower, model.audio_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: AyaVisionForConditionalGeneration
model_type: aya_vision
versions: [5.27.1]
builds:
- class: AyaVisionForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: BailingHybridForCausalLM
model_type: bailing_hybrid
versions: [5.27.1]
builds:
- class: BailingHybridForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [\.attention\., .self_attn.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.b_proj -> self_attn.b_proj linear replicated
    - attention.dense -> self_attn.o_proj linear replicated
    - attention.f_proj -> self_attn.forget_gate.f_proj linear replicated
    - attention.g_proj -> self_attn.g_proj linear replicated
    - attention.k_proj -> self_attn.k_proj linear replicated
    - attention.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - attention.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - attention.q_a_proj -> self_attn.q_a_proj linear replicated
    - attention.q_b_proj -> self_attn.q_b_proj linear replicated
    - attention.q_proj -> self_attn.q_proj linear replicated
    - attention.v_proj -> self_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.b_proj -> self_attn.b_proj linear replicated
    - self_attn.forget_gate.f_proj -> self_attn.forget_gate.f_proj linear replicated
    - self_attn.g_proj -> self_attn.g_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: BambaForCausalLM
model_type: bamba
versions: [5.27.1]
builds:
- class: BambaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
    - mamba.in_proj -> mamba.in_proj linear replicated
    - mamba.out_proj -> mamba.out_proj linear replicated
---
architecture: BartForCausalLM
model_type: bart
versions: [5.27.1]
builds:
- class: BartForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [decoder, encoder]
---
architecture: BartForConditionalGeneration
model_type: bart
versions: [5.27.1]
builds:
- class: BartForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [decoder, encoder]
---
architecture: BeamForCausalLM
model_type: beam
versions: [5.27.1]
builds:
- class: BeamForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: BertGenerationDecoder
model_type: bert-generation
versions: [5.27.1]
builds:
- class: BertGenerationDecoder
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [bert.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
---
architecture: BertLMHeadModel
model_type: bert
versions: [5.27.1]
builds:
- class: BertLMHeadModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [bert.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [cls.predictions]
    built: cls.predictions
    modules:
    - decoder -> decoder head replicated
  - stored: [cls.predictions.transform]
    built: cls.predictions.transform
    modules:
    - dense -> dense linear replicated
---
architecture: BigBirdForCausalLM
model_type: big_bird
versions: [5.27.1]
builds:
- class: BigBirdForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [bert.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [bert]
    built: bert
    modules:
    - pooler -> pooler linear replicated
  - stored: [cls.predictions]
    built: cls.predictions
    modules:
    - decoder -> decoder head replicated
  - stored: [cls.predictions.transform]
    built: cls.predictions.transform
    modules:
    - dense -> dense linear replicated
---
architecture: BigBirdPegasusForCausalLM
model_type: bigbird_pegasus
versions: [5.27.1]
builds:
- class: BigBirdPegasusForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: BigBirdPegasusForConditionalGeneration
model_type: bigbird_pegasus
versions: [5.27.1]
builds:
- class: BigBirdPegasusForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.output -> self_attn.output linear replicated
    - self_attn.self.key -> self_attn.self.key linear replicated
    - self_attn.self.query -> self_attn.self.query linear replicated
    - self_attn.self.value -> self_attn.self.value linear replicated
---
architecture: BioGptForCausalLM
model_type: biogpt
versions: [5.27.1]
builds:
- class: BioGptForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [biogpt.layers.*]
    built: biogpt.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - output_projection -> output_projection head replicated
---
architecture: BitNetForCausalLM
model_type: bitnet
versions: [5.27.1]
builds:
- class: BitNetForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: BlenderbotForCausalLM
model_type: blenderbot
versions: [5.27.1]
builds:
- class: BlenderbotForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: BlenderbotForConditionalGeneration
model_type: blenderbot
versions: [5.27.1]
builds:
- class: BlenderbotForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: BlenderbotSmallForCausalLM
model_type: blenderbot-small
versions: [5.27.1]
builds:
- class: BlenderbotSmallForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: BlenderbotSmallForConditionalGeneration
model_type: blenderbot-small
versions: [5.27.1]
builds:
- class: BlenderbotSmallForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Blip2ForConditionalGeneration
model_type: blip-2
versions: [5.27.1]
builds:
- class: Blip2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.decoder.layers.*]
    built: language_model.model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - language_projection -> language_projection linear replicated
  - stored: [qformer.encoder.layer.*]
    built: qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated
    - attention.attention.query -> attention.attention.query linear replicated
    - attention.attention.value -> attention.attention.value linear replicated
    - attention.output.dense -> attention.output.dense linear replicated
    - crossattention.attention.key -> crossattention.attention.key linear replicated
    - crossattention.attention.query -> crossattention.attention.query linear replicated
    - crossattention.attention.value -> crossattention.attention.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - intermediate_query.dense -> intermediate_query.dense linear replicated
    - output.dense -> output.dense linear replicated
    - output_query.dense -> output_query.dense linear replicated
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
---
architecture: BlipForConditionalGeneration
model_type: blip
versions: [5.27.1]
builds:
- class: BlipForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [text_decoder.bert.encoder.layer.*]
    built: text_decoder.bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - crossattention.self.key -> crossattention.self.key linear replicated
    - crossattention.self.query -> crossattention.self.query linear replicated
    - crossattention.self.value -> crossattention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [text_decoder.cls.predictions.transform]
    built: text_decoder.cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
---
architecture: BloomForCausalLM
model_type: bloom
versions: [5.27.1]
builds:
- class: BloomForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated
    - self_attention.dense -> self_attention.dense linear replicated
    - self_attention.query_key_value -> self_attention.query_key_value linear replicated
---
architecture: BltForCausalLM
model_type: blt
versions: [5.27.1]
builds:
- class: BltForCausalLM
  strays: skipped
  skips_draft_layers: true
- formats: [gptq, awq]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.global_transformer.layers.*]
    built: model.global_transformer.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.local_decoder.cross_attn_layers.*]
    built: model.local_decoder.cross_attn_layers.*
    modules:
    - k_proj -> k_proj linear replicated
    - o_proj -> o_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.local_decoder.layers.*]
    built: model.local_decoder.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.local_decoder]
    built: model.local_decoder
    modules:
    - patch_embedding_projection -> patch_embedding_projection linear replicated
  - stored: [model.local_encoder.cross_attn_layers.*]
    built: model.local_encoder.cross_attn_layers.*
    modules:
    - k_proj -> k_proj linear replicated
    - o_proj -> o_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.local_encoder.layers.*]
    built: model.local_encoder.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.local_encoder]
    built: model.local_encoder
    modules:
    - patch_embedding_projection -> patch_embedding_projection linear replicated
  - stored: [model.patcher.layers.*]
    built: model.patcher.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.patcher]
    built: model.patcher
    modules:
    - lm_head -> lm_head linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated breaks-init
  - stored: [model.global_transformer.layers.*]
    built: model.global_transformer.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated breaks-init
    - mlp.gate_proj -> mlp.gate_proj linear replicated breaks-init
    - mlp.up_proj -> mlp.up_proj linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.o_proj -> self_attn.o_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.local_decoder.cross_attn_layers.*]
    built: model.local_decoder.cross_attn_layers.*
    modules:
    - k_proj -> k_proj linear replicated breaks-init
    - o_proj -> o_proj linear replicated breaks-init
    - q_proj -> q_proj linear replicated breaks-init
    - v_proj -> v_proj linear replicated breaks-init
  - stored: [model.local_decoder.layers.*]
    built: model.local_decoder.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated breaks-init
    - mlp.gate_proj -> mlp.gate_proj linear replicated breaks-init
    - mlp.up_proj -> mlp.up_proj linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.o_proj -> self_attn.o_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.local_decoder]
    built: model.local_decoder
    modules:
    - patch_embedding_projection -> patch_embedding_projection linear replicated breaks-init
  - stored: [model.local_encoder.cross_attn_layers.*]
    built: model.local_encoder.cross_attn_layers.*
    modules:
    - k_proj -> k_proj linear replicated breaks-init
    - o_proj -> o_proj linear replicated breaks-init
    - q_proj -> q_proj linear replicated breaks-init
    - v_proj -> v_proj linear replicated breaks-init
  - stored: [model.local_encoder.layers.*]
    built: model.local_encoder.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated breaks-init
    - mlp.gate_proj -> mlp.gate_proj linear replicated breaks-init
    - mlp.up_proj -> mlp.up_proj linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.o_proj -> self_attn.o_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.local_encoder]
    built: model.local_encoder
    modules:
    - patch_embedding_projection -> patch_embedding_projection linear replicated breaks-init
  - stored: [model.patcher.layers.*]
    built: model.patcher.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated breaks-init
    - mlp.gate_proj -> mlp.gate_proj linear replicated breaks-init
    - mlp.up_proj -> mlp.up_proj linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.o_proj -> self_attn.o_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.patcher]
    built: model.patcher
    modules:
    - lm_head -> lm_head linear replicated breaks-init
---
architecture: CTRLLMHeadModel
model_type: ctrl
versions: [5.27.1]
builds:
- class: CTRLLMHeadModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - ffn.0 -> ffn.0 linear replicated
    - ffn.2 -> ffn.2 linear replicated
    - multi_head_attention.Wk -> multi_head_attention.Wk linear replicated
    - multi_head_attention.Wq -> multi_head_attention.Wq linear replicated
    - multi_head_attention.Wv -> multi_head_attention.Wv linear replicated
    - multi_head_attention.dense -> multi_head_attention.dense linear replicated
---
architecture: CamembertForCausalLM
model_type: camembert
versions: [5.27.1]
builds:
- class: CamembertForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
  - stored: [roberta.encoder.layer.*]
    built: roberta.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: ChameleonForConditionalGeneration
versions: [5.27.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''get'''
---
architecture: CodeGenForCausalLM
model_type: codegen
versions: [5.27.1]
builds:
- class: CodeGenForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.out_proj -> attn.out_proj linear replicated
    - attn.qkv_proj -> attn.qkv_proj linear replicated
    - mlp.fc_in -> mlp.fc_in linear replicated
    - mlp.fc_out -> mlp.fc_out linear replicated
  skipped: [attn]
---
architecture: Cohere2ForCausalLM
model_type: cohere2
versions: [5.27.1]
builds:
- class: Cohere2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Cohere2MoeForCausalLM
model_type: cohere2_moe
versions: [5.27.1]
builds:
- class: Cohere2MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Cohere2VisionForConditionalGeneration
model_type: cohere2_vision
versions: [5.27.1]
builds:
- class: Cohere2VisionForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, model.vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_tower.head.mlp, model.vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.vision_tower.head.attention, model.vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_tower.head.attention, model.vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_tower.head.attention, model.vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: CohereCompassForCausalLM
versions: [5.27.1]
unreached: 'KeyError: ''full_attention'''
---
architecture: CohereCompassForConditionalGeneration
versions: [5.27.1]
unreached: 'KeyError: ''full_attention'''
---
architecture: CohereForCausalLM
model_type: cohere
versions: [5.27.1]
builds:
- class: CohereForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Cosmos3EdgeForConditionalGeneration
model_type: cosmos3_edge
versions: [5.27.1]
builds:
- class: Cosmos3EdgeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^layers\., model.language_model.layers.]
  stacks:
  - stored: [layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.fc2 linear replicated
    - mlp.up_proj -> mlp.fc1 linear replicated
    - self_attn.to_k -> self_attn.k_proj linear replicated
    - self_attn.to_out -> self_attn.o_proj linear replicated
    - self_attn.to_q -> self_attn.q_proj linear replicated
    - self_attn.to_v -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.projector]
    built: model.projector
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [model.visual.embeddings]
    built: model.visual.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated
  - stored: [model.visual.encoder.layers.*]
    built: model.visual.encoder.layers.*
    modules:
    - mlp.down_proj mlp.fc2 -> mlp.fc2 linear replicated
    - mlp.fc1 mlp.up_proj -> mlp.fc1 linear replicated
    - self_attn.k_proj self_attn.to_k -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj self_attn.to_q -> self_attn.q_proj linear replicated
    - self_attn.to_v self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Cosmos3OmniForConditionalGeneration
model_type: cosmos3_omni
versions: [5.27.1]
builds:
- class: Cosmos3OmniForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^(layers\.|embed_tokens\.|norm\.), model.language_model.\1]
  - [^(blocks\.|merger\.|patch_embed\.|pos_embed\.|deepstack_merger_list\.), model.visual.\1]
  stacks:
  - stored: [blocks.*, model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [deepstack_merger_list.*, model.visual.deepstack_merger_list.*]
    built: model.visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.to_k -> self_attn.k_proj linear replicated
    - self_attn.to_out -> self_attn.o_proj linear replicated
    - self_attn.to_q -> self_attn.q_proj linear replicated
    - self_attn.to_v -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [merger, model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [action_proj_in, action_proj_out, audio_proj_in, audio_proj_out, moe_gen, proj_in, proj_out, time_embedder]
---
architecture: CpmAntForCausalLM
model_type: cpmant
versions: [5.27.1]
builds:
- class: CpmAntForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [cpmant.encoder.layers.*]
    built: cpmant.encoder.layers.*
    modules:
    - ffn.ffn.w_in.w_0 -> ffn.ffn.w_in.w_0 linear replicated
    - ffn.ffn.w_in.w_1 -> ffn.ffn.w_in.w_1 linear replicated
    - ffn.ffn.w_out -> ffn.ffn.w_out linear replicated
    - self_att.self_attention.attention_out -> self_att.self_attention.attention_out linear replicated
    - self_att.self_attention.project_k -> self_att.self_attention.project_k linear replicated
    - self_att.self_attention.project_q -> self_att.self_attention.project_q linear replicated
    - self_att.self_attention.project_v -> self_att.self_attention.project_v linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
---
architecture: CwmForCausalLM
model_type: cwm
versions: [5.27.1]
builds:
- class: CwmForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Data2VecTextForCausalLM
model_type: data2vec-text
versions: [5.27.1]
builds:
- class: Data2VecTextForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [data2vec_text.encoder.layer.*]
    built: data2vec_text.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
---
architecture: DbrxForCausalLM
model_type: dbrx
versions: [5.27.1]
builds:
- class: DbrxForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.blocks.*]
    built: transformer.blocks.*
    modules:
    - ffn.router.layer -> ffn.router.layer linear replicated
    - norm_attn_norm.attn.Wqkv -> norm_attn_norm.attn.Wqkv linear replicated
    - norm_attn_norm.attn.out_proj -> norm_attn_norm.attn.out_proj linear replicated
---
architecture: DeepseekOcr2ForConditionalGeneration
versions: [5.27.1]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: DeepseekV2ForCausalLM
model_type: deepseek_v2
versions: [5.27.1]
builds:
- class: DeepseekV2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: DeepseekV32ForCausalLM
model_type: deepseek_v32
versions: [5.27.1]
builds:
- class: DeepseekV32ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: DeepseekV3ForCausalLM
model_type: deepseek_v3
versions: [5.27.1]
builds:
- class: DeepseekV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: DeepseekV4ForCausalLM
model_type: deepseek_v4
versions: [5.27.1]
builds:
- class: DeepseekV4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [\.attn\., .self_attn.]
  - [\.ffn\., .mlp.]
  - [\.indexer\.compressor\., .compressor.indexer.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - head lm_head -> lm_head head replicated
  lost: [model.layers.*.ffn.experts.*.down_proj, model.layers.*.ffn.experts.*.gate_proj, model.layers.*.ffn.experts.*.up_proj, model.layers.*.mlp.experts.*.down_proj, model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
- formats: [gptq]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.compressor.wgate -> self_attn.compressor.gate_proj linear replicated
    - attn.compressor.wkv -> self_attn.compressor.kv_proj linear replicated
    - attn.indexer.compressor.wgate -> self_attn.compressor.indexer.gate_proj linear replicated
    - attn.indexer.compressor.wkv -> self_attn.compressor.indexer.kv_proj linear replicated
    - attn.indexer.weights_proj -> self_attn.compressor.indexer.scorer.weights_proj linear replicated
    - attn.indexer.wq_b -> self_attn.compressor.indexer.q_b_proj linear replicated
    - attn.wkv -> self_attn.kv_proj linear replicated
    - attn.wo_a -> self_attn.o_a_proj linear replicated dense
    - attn.wo_b -> self_attn.o_b_proj linear replicated
    - attn.wq_a -> self_attn.q_a_proj linear replicated
    - attn.wq_b -> self_attn.q_b_proj linear replicated
    - ffn.experts.*.w1 ffn.experts.*.w2 ffn.experts.*.w3 -> mlp.experts experts replicated
    - ffn.gate -> mlp.gate linear replicated dense
    - ffn.shared_experts.w1 -> mlp.shared_experts.gate_proj linear replicated
    - ffn.shared_experts.w2 -> mlp.shared_experts.down_proj linear replicated
    - ffn.shared_experts.w3 -> mlp.shared_experts.up_proj linear replicated
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.compressor.gate_proj -> self_attn.compressor.gate_proj linear replicated
    - self_attn.compressor.indexer.gate_proj -> self_attn.compressor.indexer.gate_proj linear replicated
    - self_attn.compressor.indexer.kv_proj -> self_attn.compressor.indexer.kv_proj linear replicated
    - self_attn.compressor.indexer.q_b_proj -> self_attn.compressor.indexer.q_b_proj linear replicated
    - self_attn.compressor.indexer.scorer.weights_proj -> self_attn.compressor.indexer.scorer.weights_proj linear replicated
    - self_attn.compressor.kv_proj -> self_attn.compressor.kv_proj linear replicated
    - self_attn.kv_proj -> self_attn.kv_proj linear replicated
    - self_attn.o_a_proj -> self_attn.o_a_proj linear replicated dense
    - self_attn.o_b_proj -> self_attn.o_b_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
- formats: [awq, compressed-tensors]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.compressor.wgate -> self_attn.compressor.gate_proj linear replicated
    - attn.compressor.wkv -> self_attn.compressor.kv_proj linear replicated
    - attn.indexer.compressor.wgate -> self_attn.compressor.indexer.gate_proj linear replicated
    - attn.indexer.compressor.wkv -> self_attn.compressor.indexer.kv_proj linear replicated
    - attn.indexer.weights_proj -> self_attn.compressor.indexer.scorer.weights_proj linear replicated
    - attn.indexer.wq_b -> self_attn.compressor.indexer.q_b_proj linear replicated
    - attn.wkv -> self_attn.kv_proj linear replicated
    - attn.wo_a -> self_attn.o_a_proj linear replicated
    - attn.wo_b -> self_attn.o_b_proj linear replicated
    - attn.wq_a -> self_attn.q_a_proj linear replicated
    - attn.wq_b -> self_attn.q_b_proj linear replicated
    - ffn.experts.*.w1 ffn.experts.*.w2 ffn.experts.*.w3 -> mlp.experts experts replicated
    - ffn.gate -> mlp.gate linear replicated dense
    - ffn.shared_experts.w1 -> mlp.shared_experts.gate_proj linear replicated
    - ffn.shared_experts.w2 -> mlp.shared_experts.down_proj linear replicated
    - ffn.shared_experts.w3 -> mlp.shared_experts.up_proj linear replicated
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.compressor.gate_proj -> self_attn.compressor.gate_proj linear replicated
    - self_attn.compressor.indexer.gate_proj -> self_attn.compressor.indexer.gate_proj linear replicated
    - self_attn.compressor.indexer.kv_proj -> self_attn.compressor.indexer.kv_proj linear replicated
    - self_attn.compressor.indexer.q_b_proj -> self_attn.compressor.indexer.q_b_proj linear replicated
    - self_attn.compressor.indexer.scorer.weights_proj -> self_attn.compressor.indexer.scorer.weights_proj linear replicated
    - self_attn.compressor.kv_proj -> self_attn.compressor.kv_proj linear replicated
    - self_attn.kv_proj -> self_attn.kv_proj linear replicated
    - self_attn.o_a_proj -> self_attn.o_a_proj linear replicated
    - self_attn.o_b_proj -> self_attn.o_b_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
---
architecture: DeepseekVLForConditionalGeneration
model_type: deepseek_vl
versions: [5.27.1]
builds:
- class: DeepseekVLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?vision_model\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.aligner]
    built: model.aligner
    modules:
    - linear1 -> linear1 linear replicated
    - linear2 -> linear2 linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.encoder.layers.*, model.vision_model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_model.head.mlp, model.vision_model.vision_model.head.mlp]
    built: model.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: DeepseekVLHybridForConditionalGeneration
model_type: deepseek_vl_hybrid
versions: [5.27.1]
builds:
- class: DeepseekVLHybridForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?vision_model\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.aligner]
    built: model.aligner
    modules:
    - high_res_vision_proj -> high_res_vision_proj linear replicated
    - proj -> proj linear replicated
    - vision_proj -> vision_proj linear replicated
  - stored: [model.high_res_vision_model.vision_encoder.layers.*]
    built: model.high_res_vision_model.vision_encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.lin1 -> mlp.lin1 linear replicated
    - mlp.lin2 -> mlp.lin2 linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.encoder.layers.*, model.vision_model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_model.head.mlp, model.vision_model.vision_model.head.mlp]
    built: model.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: DiffLlamaForCausalLM
model_type: diffllama
versions: [5.27.1]
builds:
- class: DiffLlamaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: DiffusionGemmaForBlockDiffusion
model_type: diffusion_gemma
versions: [5.27.1]
builds:
- class: DiffusionGemmaForBlockDiffusion
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - experts.down_proj experts.gate_up_proj -> experts experts replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - router.proj -> router.proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.decoder.self_conditioning]
    built: model.decoder.self_conditioning
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - up_proj -> up_proj linear replicated
  - stored: [model.encoder.embed_vision]
    built: model.encoder.embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [model.encoder.language_model.layers.*]
    built: model.encoder.language_model.layers.*
    modules:
    - experts.down_proj experts.gate_up_proj -> experts experts replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - router.proj -> router.proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.vision_tower.encoder.layers.*]
    built: model.encoder.vision_tower.encoder.layers.*
    modules:
    - mlp.down_proj.linear -> mlp.down_proj.linear linear replicated
    - mlp.gate_proj.linear -> mlp.gate_proj.linear linear replicated
    - mlp.up_proj.linear -> mlp.up_proj.linear linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.encoder.vision_tower.patch_embedder]
    built: model.encoder.vision_tower.patch_embedder
    modules:
    - input_proj -> input_proj linear replicated
  lost: [model.decoder.layers.*.experts.*, model.encoder.language_model.layers.*.experts.*]
---
architecture: DogeForCausalLM
model_type: doge
versions: [5.27.1]
builds:
- class: DogeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.dt_proj -> self_attn.dt_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: DoryForCausalLM
model_type: dory
versions: [5.27.1]
builds:
- class: DoryForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^backbone\., model.]
  stacks:
  - stored: [backbone.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.g_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
- formats: [gptq]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated dense
- formats: [awq, compressed-tensors]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
---
architecture: Dots1ForCausalLM
model_type: dots1
versions: [5.27.1]
builds:
- class: Dots1ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Dots3NoteForCausalLM
model_type: dots3_note_text
versions: [5.27.1]
builds:
- class: Dots3NoteForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.g_proj -> self_attn.g_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Dots3NoteForConditionalGeneration
model_type: dots3_note
versions: [5.27.1]
builds:
- class: Dots3NoteForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^audio_encoder\.audio_adapter\., audio_adapter.]
  - [^(vision_encoder|audio_encoder|audio_adapter)\., model.\1.]
  - [^model\.(.+), \1]
  - [^(embed_tokens|layers|norm)\., language_model.\1.]
  - [^vision_encoder\., vision_tower.]
  - [^audio_encoder\., audio_tower.]
  - [^audio_adapter\., audio_tower.audio_adapter.]
  - ['^((?:model\.)?vision_tower\.)adapter\.', \g<1>merger.]
  - ['^((?:model\.)?vision_tower\..*?)\.mlp\.gate_weight', \g<1>.mlp.gate.weight]
  - ['^((?:model\.)?audio_tower\.)audio_adapter\.', \g<1>adapter.]
  - ['^((?:model\.)?audio_tower\..*?)dots_encoder\.speech_encoder\.', \g<1>speech_encoder.]
  - ['^((?:model\.)?audio_tower\.)speech_encoder\.(conv_stem|layers|layer_norm)\.', \g<1>\2.]
  stacks:
  - stored: [audio_encoder.audio_adapter.proj, model.model.audio_adapter.proj]
    built: model.audio_tower.adapter
    modules:
    - 1 -> fc1 linear replicated
    - 3 -> fc2 linear replicated
  - stored: [audio_encoder.dots_encoder.speech_encoder, model.audio_tower.conv_stem, model.model.audio_encoder.dots_encoder.speech_encoder]
    built: model.audio_tower.conv_stem
    modules:
    - conv_out -> conv_out linear replicated
  - stored: [audio_encoder.dots_encoder.speech_encoder.layers.*, model.model.audio_encoder.dots_encoder.speech_encoder.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> mlp.gate_up_proj linear replicated
    - fc2 -> mlp.down_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.audio_tower.adapter]
    built: model.audio_tower.adapter
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.g_proj -> self_attn.g_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  - stored: [model.layers.*, model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.g_proj -> self_attn.g_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  - stored: [model.model.vision_encoder.adapter.mlp, model.vision_tower.merger.mlp, vision_encoder.adapter.mlp]
    built: model.vision_tower.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.model.vision_encoder.blocks.*, vision_encoder.blocks.*]
    built: model.vision_tower.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.experts.*.fc1 mlp.experts.*.fc2 mlp.experts.*.fc3 -> mlp.experts experts replicated
    - mlp.fc1 -> mlp.gate_proj linear replicated
    - mlp.fc2 -> mlp.down_proj linear replicated
    - mlp.fc3 -> mlp.up_proj linear replicated
    - mlp.gate_weight -> mlp.gate linear replicated dense
  - stored: [model.vision_tower.blocks.*]
    built: model.vision_tower.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3, model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3, model.model.layers.*.mlp.experts.*.w1, model.model.layers.*.mlp.experts.*.w2, model.model.layers.*.mlp.experts.*.w3, model.model.vision_encoder.blocks.*.mlp.experts.*.down_proj, model.model.vision_encoder.blocks.*.mlp.experts.*.gate_proj, model.model.vision_encoder.blocks.*.mlp.experts.*.up_proj, model.model.vision_encoder.blocks.*.mlp.experts.*.w1, model.model.vision_encoder.blocks.*.mlp.experts.*.w2, model.model.vision_encoder.blocks.*.mlp.experts.*.w3, model.vision_tower.blocks.*.mlp.experts.*, vision_encoder.blocks.*.mlp.experts.*.down_proj, vision_encoder.blocks.*.mlp.experts.*.gate_proj, vision_encoder.blocks.*.mlp.experts.*.up_proj, vision_encoder.blocks.*.mlp.experts.*.w1, vision_encoder.blocks.*.mlp.experts.*.w2, vision_encoder.blocks.*.mlp.experts.*.w3]
---
architecture: ElectraForCausalLM
model_type: electra
versions: [5.27.1]
builds:
- class: ElectraForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [electra]
    built: electra
    modules:
    - embeddings_project -> embeddings_project linear replicated
  - stored: [electra.encoder.layer.*]
    built: electra.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: ['']
    built: ''
    modules:
    - generator_lm_head -> generator_lm_head head replicated
  - stored: [generator_predictions]
    built: generator_predictions
    modules:
    - dense -> dense linear replicated
---
architecture: Emu3ForCausalLM
model_type: emu3_text_model
versions: [5.27.1]
builds:
- class: Emu3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Emu3ForConditionalGeneration
versions: [5.27.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''get'''
---
architecture: EncoderDecoderModel
model_type: encoder-decoder
versions: [5.27.1]
builds:
- class: EncoderDecoderModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.bert.encoder.layer.*]
    built: decoder.bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - crossattention.self.key -> crossattention.self.key linear replicated
    - crossattention.self.query -> crossattention.self.query linear replicated
    - crossattention.self.value -> crossattention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [decoder.cls.predictions.transform]
    built: decoder.cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: [encoder.encoder.layer.*]
    built: encoder.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [encoder.pooler]
    built: encoder.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: ErgoForCausalLM
model_type: ergo
versions: [5.27.1]
builds:
- class: ErgoForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^layers\., model.layers.]
  - [\.feed_forward\.up_proj, .mlp.experts.up_proj]
  - [\.feed_forward\.down_proj, .mlp.experts.down_proj]
  - [\.feed_forward\.expert_output_norm\.scale, .mlp.experts.post_expert_norm.weight]
  lost: [model.layers.*.mlp.experts.*]
- formats: [gptq]
  stacks:
  - stored: [layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> self_attn.o_proj linear replicated
    - attention.wqkv -> self_attn.qkv_proj linear replicated
    - feed_forward.down -> mlp.down_proj linear replicated
    - feed_forward.down_proj feed_forward.up_proj -> mlp.experts experts replicated
    - feed_forward.expert_output_norm.scale -> mlp.experts.post_expert_norm linear replicated dense
    - feed_forward.gate_kernel -> mlp.gate.linear linear replicated dense
    - feed_forward.shared_down_proj -> mlp.shared_experts.down_proj linear replicated
    - feed_forward.shared_up_proj -> mlp.shared_experts.up_proj linear replicated
    - feed_forward.up -> mlp.up_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head output -> lm_head head replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.up_proj -> mlp.experts experts replicated
    - mlp.experts.post_expert_norm -> mlp.experts.post_expert_norm linear replicated dense
    - mlp.gate.linear -> mlp.gate.linear linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
- formats: [awq, compressed-tensors]
  stacks:
  - stored: [layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> self_attn.o_proj linear replicated
    - attention.wqkv -> self_attn.qkv_proj linear replicated
    - feed_forward.down -> mlp.down_proj linear replicated
    - feed_forward.down_proj feed_forward.up_proj -> mlp.experts experts replicated
    - feed_forward.expert_output_norm.scale -> mlp.experts.post_expert_norm linear replicated dense
    - feed_forward.gate_kernel -> mlp.gate.linear linear replicated
    - feed_forward.shared_down_proj -> mlp.shared_experts.down_proj linear replicated
    - feed_forward.shared_up_proj -> mlp.shared_experts.up_proj linear replicated
    - feed_forward.up -> mlp.up_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head output -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.up_proj -> mlp.experts experts replicated
    - mlp.experts.post_expert_norm -> mlp.experts.post_expert_norm linear replicated dense
    - mlp.gate.linear -> mlp.gate.linear linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
---
architecture: Ernie4_5ForCausalLM
model_type: ernie4_5
versions: [5.27.1]
builds:
- class: Ernie4_5ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Ernie4_5_MoeForCausalLM
model_type: ernie4_5_moe
versions: [5.27.1]
builds:
- class: Ernie4_5_MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [mtp]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Ernie4_5_VLMoeForConditionalGeneration
model_type: ernie4_5_vl_moe
versions: [5.27.1]
builds:
- class: Ernie4_5_VLMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [vision_model, vision_tower]
  - [spatial_linear.0, spatial_linear.fc1]
  - [spatial_linear.2, spatial_linear.fc2]
  - [temporal_linear.0, temporal_linear.fc1]
  - [temporal_linear.2, temporal_linear.fc2]
  - ['(?<!language_model\.)layers', language_model.layers]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.text_moe.experts.down_proj mlp.text_moe.experts.gate_up_proj -> mlp.text_moe.experts experts replicated
    - mlp.text_moe.gate -> mlp.text_moe.gate linear replicated dense
    - mlp.up_proj -> mlp.up_proj linear replicated
    - mlp.vision_moe.experts.down_proj mlp.vision_moe.experts.gate_up_proj -> mlp.vision_moe.experts experts replicated
    - mlp.vision_moe.gate -> mlp.vision_moe.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.text_moe.experts experts replicated
    - mlp.gate -> mlp.text_moe.gate linear replicated dense
    - mlp.gate.weight_1 -> mlp.vision_moe.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.resampler_model]
    built: model.resampler_model
    modules:
    - mlp -> mlp linear replicated
  - stored: [model.resampler_model.spatial_linear]
    built: model.resampler_model.spatial_linear
    modules:
    - 0 fc1 -> fc1 linear replicated
    - 2 fc2 -> fc2 linear replicated
  - stored: [model.resampler_model.temporal_linear]
    built: model.resampler_model.temporal_linear
    modules:
    - 0 fc1 -> fc1 linear replicated
    - 2 fc2 -> fc2 linear replicated
  - stored: [model.vision_model.blocks.*, model.vision_tower.blocks.*]
    built: model.vision_tower.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [model.vision_model.patch_embed, model.vision_tower.patch_embed]
    built: model.vision_tower.patch_embed
    modules:
    - proj -> proj linear replicated
  lost: [model.language_model.layers.*.mlp.text_moe.experts.*, model.language_model.layers.*.mlp.vision_moe.experts.*, model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: ErnieForCausalLM
model_type: ernie
versions: [5.27.1]
builds:
- class: ErnieForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [cls.predictions]
    built: cls.predictions
    modules:
    - decoder -> decoder head replicated
  - stored: [cls.predictions.transform]
    built: cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: [ernie.encoder.layer.*]
    built: ernie.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: EvollaForProteinText2Text
model_type: evolla
versions: [5.27.1]
builds:
- class: EvollaForProteinText2Text
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - adapter.ff.fc1 -> adapter.ff.fc1 linear replicated
    - adapter.ff.fc2 -> adapter.ff.fc2 linear replicated
    - adapter.key_protein -> adapter.key_protein linear replicated
    - adapter.out_proj -> adapter.out_proj linear replicated
    - adapter.query -> adapter.query linear replicated
    - adapter.value_protein -> adapter.value_protein linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.protein_encoder.model.encoder.layer.*]
    built: model.protein_encoder.model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.protein_encoder.sequence_compressor_resampler.layers.*]
    built: model.protein_encoder.sequence_compressor_resampler.layers.*
    modules:
    - '*.fc1 -> *.fc1 linear replicated'
    - '*.fc2 -> *.fc2 linear replicated'
    - '*.to_kv -> *.to_kv linear replicated'
    - '*.to_out -> *.to_out linear replicated'
    - '*.to_q -> *.to_q linear replicated'
  - stored: [model.protein_encoder.sequence_compressor_resampler]
    built: model.protein_encoder.sequence_compressor_resampler
    modules:
    - protein_projector -> protein_projector linear replicated
---
architecture: Exaone4ForCausalLM
model_type: exaone4
versions: [5.27.1]
builds:
- class: Exaone4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Exaone4_5_ForConditionalGeneration
model_type: exaone4_5
versions: [5.27.1]
builds:
- class: Exaone4_5_ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  skipped: [mtp]
---
architecture: ExaoneMoeForCausalLM
model_type: exaone_moe
versions: [5.27.1]
builds:
- class: ExaoneMoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [mtp]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: FSMTForConditionalGeneration
model_type: fsmt
versions: [5.27.1]
builds:
- class: FSMTForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.decoder]
    built: model.decoder
    modules:
    - output_projection -> output_projection linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: FalconForCausalLM
model_type: falcon
versions: [5.27.1]
builds:
- class: FalconForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
- formats: [gptq]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated dense
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated dense
    - self_attention.dense -> self_attention.dense linear replicated dense
    - self_attention.query_key_value -> self_attention.query_key_value linear replicated dense
- formats: [awq]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated
    - self_attention.dense -> self_attention.dense linear replicated
    - self_attention.query_key_value -> self_attention.query_key_value linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated breaks-init
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated breaks-init
    - self_attention.dense -> self_attention.dense linear replicated breaks-init
    - self_attention.query_key_value -> self_attention.query_key_value linear replicated breaks-init
---
architecture: FalconH1ForCausalLM
model_type: falcon_h1
versions: [5.27.1]
builds:
- class: FalconH1ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
    - mamba.in_proj -> mamba.in_proj linear replicated
    - mamba.out_proj -> mamba.out_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: FalconMambaForCausalLM
model_type: falcon_mamba
versions: [5.27.1]
builds:
- class: FalconMambaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [backbone.layers.*]
    built: backbone.layers.*
    modules:
    - mixer.dt_proj -> mixer.dt_proj linear replicated breaks-init
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated breaks-init
    - mixer.x_proj -> mixer.x_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
---
architecture: FastVlmForConditionalGeneration
versions: [5.27.1]
unreached: 'ImportError: TimmWrapperModel requires the timm library but it was not found in your environment. Yo'
---
architecture: FlexOlmoForCausalLM
model_type: flex_olmo
versions: [5.27.1]
builds:
- class: FlexOlmoForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: FlintForCausalLM
model_type: flint
versions: [5.27.1]
builds:
- class: FlintForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Florence2ForConditionalGeneration
model_type: florence2
versions: [5.27.1]
builds:
- class: Florence2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model.encoder.layers.*]
    built: model.language_model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - image_projection -> image_projection linear replicated
  - stored: [model.vision_tower.blocks.*]
    built: model.vision_tower.blocks.*
    modules:
    - '*.channel_block.channel_attn.proj -> *.channel_block.channel_attn.proj linear replicated'
    - '*.channel_block.channel_attn.qkv -> *.channel_block.channel_attn.qkv linear replicated'
    - '*.channel_block.ffn.fc1 -> *.channel_block.ffn.fc1 linear replicated'
    - '*.channel_block.ffn.fc2 -> *.channel_block.ffn.fc2 linear replicated'
    - '*.spatial_block.ffn.fc1 -> *.spatial_block.ffn.fc1 linear replicated'
    - '*.spatial_block.ffn.fc2 -> *.spatial_block.ffn.fc2 linear replicated'
    - '*.spatial_block.window_attn.proj -> *.spatial_block.window_attn.proj linear replicated'
    - '*.spatial_block.window_attn.qkv -> *.spatial_block.window_attn.qkv linear replicated'
  skipped: [decoder, encoder]
---
architecture: FunAsrNanoForConditionalGeneration
model_type: fun_asr_nano
versions: [5.27.1]
builds:
- class: FunAsrNanoForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector.layers.*]
    built: model.multi_modal_projector.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: FuyuForCausalLM
model_type: fuyu
versions: [5.27.1]
builds:
- class: FuyuForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_embed_tokens, model.vision_embed_tokens]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated
    - self_attn.dense -> self_attn.dense linear replicated
    - self_attn.query_key_value -> self_attn.query_key_value linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
    - vision_embed_tokens -> model.vision_embed_tokens linear replicated
  - stored: [model]
    built: model
    modules:
    - vision_embed_tokens -> vision_embed_tokens linear replicated
---
architecture: GPT2LMHeadModel
model_type: gpt2
versions: [5.27.1]
builds:
- class: GPT2LMHeadModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  skipped: [attn, crossattention]
- formats: [gptq]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear replicated
    - attn.c_proj -> attn.c_proj linear replicated breaks-init
    - mlp.c_fc -> mlp.c_fc linear replicated
    - mlp.c_proj -> mlp.c_proj linear replicated breaks-init
- formats: [awq, compressed-tensors]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear replicated dense
    - attn.c_proj -> attn.c_proj linear replicated dense
    - mlp.c_fc -> mlp.c_fc linear replicated dense
    - mlp.c_proj -> mlp.c_proj linear replicated dense
---
architecture: GPTBigCodeForCausalLM
model_type: gpt_bigcode
versions: [5.27.1]
builds:
- class: GPTBigCodeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear replicated
    - attn.c_proj -> attn.c_proj linear replicated breaks-init
    - mlp.c_fc -> mlp.c_fc linear replicated
    - mlp.c_proj -> mlp.c_proj linear replicated breaks-init
---
architecture: GPTJForCausalLM
model_type: gptj
versions: [5.27.1]
builds:
- class: GPTJForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.k_proj -> attn.k_proj linear replicated
    - attn.out_proj -> attn.out_proj linear replicated
    - attn.q_proj -> attn.q_proj linear replicated
    - attn.v_proj -> attn.v_proj linear replicated
    - mlp.fc_in -> mlp.fc_in linear replicated
    - mlp.fc_out -> mlp.fc_out linear replicated
  skipped: [attn]
---
architecture: GPTNeoForCausalLM
model_type: gpt_neo
versions: [5.27.1]
builds:
- class: GPTNeoForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.attention.k_proj -> attn.attention.k_proj linear replicated
    - attn.attention.out_proj -> attn.attention.out_proj linear replicated
    - attn.attention.q_proj -> attn.attention.q_proj linear replicated
    - attn.attention.v_proj -> attn.attention.v_proj linear replicated
    - mlp.c_fc -> mlp.c_fc linear replicated
    - mlp.c_proj -> mlp.c_proj linear replicated
---
architecture: GPTNeoXForCausalLM
model_type: gpt_neox
versions: [5.27.1]
builds:
- class: GPTNeoXForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head replicated
  - stored: [gpt_neox.layers.*]
    built: gpt_neox.layers.*
    modules:
    - attention.dense -> attention.dense linear replicated
    - attention.query_key_value -> attention.query_key_value linear replicated
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated
  skipped: [attention]
---
architecture: GPTNeoXJapaneseForCausalLM
model_type: gpt_neox_japanese
versions: [5.27.1]
builds:
- class: GPTNeoXJapaneseForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out -> embed_out head replicated
  - stored: [gpt_neox_japanese.layers.*]
    built: gpt_neox_japanese.layers.*
    modules:
    - attention.dense -> attention.dense linear replicated
    - attention.query_key_value -> attention.query_key_value linear replicated
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated
---
architecture: Gemma2ForCausalLM
model_type: gemma2
versions: [5.27.1]
builds:
- class: Gemma2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Gemma3ForCausalLM
model_type: gemma3_text
versions: [5.27.1]
builds:
- class: Gemma3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Gemma3ForConditionalGeneration
model_type: gemma3
versions: [5.27.1]
builds:
- class: Gemma3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: Gemma3nForCausalLM
model_type: gemma3n_text
versions: [5.27.1]
builds:
- class: Gemma3nForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.altup_projections, model.language_model.altup_projections]
    built: model.altup_projections
    modules:
    - 0 -> 0 linear replicated
    - 1 -> 1 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.altup_unembed_projections, model.language_model.altup_unembed_projections]
    built: model.altup_unembed_projections
    modules:
    - 0 -> 0 linear replicated
    - 1 -> 1 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - altup.correction_coefs -> altup.correction_coefs linear replicated
    - altup.modality_router -> altup.modality_router linear replicated
    - altup.prediction_coefs -> altup.prediction_coefs linear replicated
    - laurel.linear_left -> laurel.linear_left linear replicated
    - laurel.linear_right -> laurel.linear_right linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model, model]
    built: model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear replicated
---
architecture: Gemma3nForConditionalGeneration
versions: [5.27.1]
unreached: 'ImportError: TimmWrapperModel requires the timm library but it was not found in your environment. Yo'
---
architecture: Gemma4AssistantForCausalLM
versions: [5.27.1]
unreached: 'StrictDataclassClassValidationError: Class validation error for validator ''validate_architecture'': V'
---
architecture: Gemma4ForCausalLM
model_type: gemma4_text
versions: [5.27.1]
builds:
- class: Gemma4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - experts.down_proj experts.gate_up_proj -> experts experts replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - router.proj -> router.proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model]
    built: model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear replicated
  lost: [model.layers.*.experts.*]
---
architecture: Gemma4ForConditionalGeneration
model_type: gemma4
versions: [5.27.1]
builds:
- class: Gemma4ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - feed_forward1.ffw_layer_1.linear -> feed_forward1.ffw_layer_1.linear linear replicated
    - feed_forward1.ffw_layer_2.linear -> feed_forward1.ffw_layer_2.linear linear replicated
    - feed_forward2.ffw_layer_1.linear -> feed_forward2.ffw_layer_1.linear linear replicated
    - feed_forward2.ffw_layer_2.linear -> feed_forward2.ffw_layer_2.linear linear replicated
    - lconv1d.linear_end.linear -> lconv1d.linear_end.linear linear replicated
    - lconv1d.linear_start.linear -> lconv1d.linear_start.linear linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.post.linear -> self_attn.post.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.relative_k_proj -> self_attn.relative_k_proj linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.audio_tower]
    built: model.audio_tower
    modules:
    - output_proj -> output_proj linear replicated
  - stored: [model.audio_tower.subsample_conv_projection]
    built: model.audio_tower.subsample_conv_projection
    modules:
    - input_proj_linear -> input_proj_linear linear replicated
  - stored: [model.embed_audio]
    built: model.embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [model.embed_vision]
    built: model.embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - experts.down_proj experts.gate_up_proj -> experts experts replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - router.proj -> router.proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model]
    built: model.language_model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear replicated
  - stored: [model.vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.down_proj.linear -> mlp.down_proj.linear linear replicated
    - mlp.gate_proj.linear -> mlp.gate_proj.linear linear replicated
    - mlp.up_proj.linear -> mlp.up_proj.linear linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.vision_tower.patch_embedder]
    built: model.vision_tower.patch_embedder
    modules:
    - input_proj -> input_proj linear replicated
  lost: [model.language_model.layers.*.experts.*]
---
architecture: Gemma4UnifiedAssistantForCausalLM
model_type: gemma4_unified_assistant
versions: [5.27.1]
builds:
- class: Gemma4UnifiedAssistantForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
    - post_projection -> post_projection linear replicated
    - pre_projection -> pre_projection linear replicated
  - stored: [masked_embedding]
    built: masked_embedding
    modules:
    - centroids -> centroids linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
---
architecture: Gemma4UnifiedForCausalLM
model_type: gemma4_unified_text
versions: [5.27.1]
builds:
- class: Gemma4UnifiedForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Gemma4UnifiedForConditionalGeneration
model_type: gemma4_unified
versions: [5.27.1]
builds:
- class: Gemma4UnifiedForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [vision_embedder\.patch_dense, embed_vision.patch_dense]
  - [embed_vision\.embedding_projection, embed_vision.multimodal_embedder.embedding_projection]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.embed_audio]
    built: model.embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [model.embed_vision]
    built: model.embed_vision
    modules:
    - embedding_projection -> multimodal_embedder.embedding_projection linear replicated
    - patch_dense -> patch_dense linear replicated
  - stored: [model.embed_vision.multimodal_embedder]
    built: model.embed_vision.multimodal_embedder
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_embedder]
    built: model.embed_vision
    modules:
    - patch_dense -> patch_dense linear replicated
---
architecture: GemmaForCausalLM
model_type: gemma
versions: [5.27.1]
builds:
- class: GemmaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: GitForCausalLM
model_type: git
versions: [5.27.1]
builds:
- class: GitForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [git.encoder.layer.*]
    built: git.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [git.image_encoder.vision_model.encoder.layers.*]
    built: git.image_encoder.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [git.visual_projection.visual_projection]
    built: git.visual_projection.visual_projection
    modules:
    - 0 -> 0 linear replicated
  - stored: ['']
    built: ''
    modules:
    - output -> output head replicated
---
architecture: Glm46VForConditionalGeneration
model_type: glm46v
versions: [5.27.1]
builds:
- class: Glm46VForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - proj -> proj linear replicated
    - up_proj -> up_proj linear replicated
---
architecture: Glm4ForCausalLM
model_type: glm4
versions: [5.27.1]
builds:
- class: Glm4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Glm4MoeForCausalLM
model_type: glm4_moe
versions: [5.27.1]
builds:
- class: Glm4MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Glm4MoeLiteForCausalLM
model_type: glm4_moe_lite
versions: [5.27.1]
builds:
- class: Glm4MoeLiteForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Glm4vForConditionalGeneration
model_type: glm4v
versions: [5.27.1]
builds:
- class: Glm4vForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - proj -> proj linear replicated
    - up_proj -> up_proj linear replicated
---
architecture: Glm4vMoeForConditionalGeneration
model_type: glm4v_moe
versions: [5.27.1]
builds:
- class: Glm4vMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - proj -> proj linear replicated
    - up_proj -> up_proj linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3]
---
architecture: Glm5NextForConditionalGeneration
model_type: glm5_next
versions: [5.27.1]
builds:
- class: Glm5NextForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.b_proj -> self_attn.b_proj linear replicated
    - self_attn.f_a_proj -> self_attn.forget_gate.f_a_proj linear replicated
    - self_attn.f_b_proj -> self_attn.forget_gate.f_b_proj linear replicated
    - self_attn.forget_gate.f_a_proj -> self_attn.forget_gate.f_a_proj linear replicated
    - self_attn.forget_gate.f_b_proj -> self_attn.forget_gate.f_b_proj linear replicated
    - self_attn.g_a_proj -> self_attn.g_a_proj linear replicated
    - self_attn.g_b_proj -> self_attn.g_b_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - proj -> proj linear replicated
    - up_proj -> up_proj linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3]
---
architecture: GlmAsrForConditionalGeneration
model_type: glmasr
versions: [5.27.1]
builds:
- class: GlmAsrForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^audio_tower, model.audio_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: GlmForCausalLM
model_type: glm
versions: [5.27.1]
builds:
- class: GlmForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: GlmMoeDsaForCausalLM
model_type: glm_moe_dsa
versions: [5.27.1]
builds:
- class: GlmMoeDsaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: GlmOcrForConditionalGeneration
model_type: glm_ocr
versions: [5.27.1]
builds:
- class: GlmOcrForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - proj -> proj linear replicated
    - up_proj -> up_proj linear replicated
---
architecture: GotOcr2ForConditionalGeneration
model_type: got_ocr2
versions: [5.27.1]
builds:
- class: GotOcr2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - multimodal_projector -> multimodal_projector linear replicated
  - stored: [model.vision_tower.layers.*, vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.lin1 -> mlp.lin1 linear replicated
    - mlp.lin2 -> mlp.lin2 linear replicated
---
architecture: GptOssForCausalLM
model_type: gpt_oss
versions: [5.27.1]
builds:
- class: GptOssForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.router -> mlp.router linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*]
---
architecture: Granite4VisionForConditionalGeneration
versions: [5.27.1]
unreached: 'TypeError: object of type ''NoneType'' has no len()'
---
architecture: GraniteDoclingForConditionalGeneration
model_type: granite_docling
versions: [5.27.1]
builds:
- class: GraniteDoclingForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.connector.coarse.deepstack_mergers.*]
    built: model.vision_model.connector.coarse.deepstack_mergers.*
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_model.connector.coarse]
    built: model.vision_model.connector.coarse
    modules:
    - projection -> projection linear replicated
  - stored: [model.vision_model.connector.fine.deepstack_mergers.*]
    built: model.vision_model.connector.fine.deepstack_mergers.*
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_model.connector.fine]
    built: model.vision_model.connector.fine
    modules:
    - projection -> projection linear replicated
  - stored: [model.vision_model.connector]
    built: model.vision_model.connector
    modules:
    - mlp_fc2 -> mlp_fc2 linear replicated
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [mtp]
---
architecture: GraniteForCausalLM
model_type: granite
versions: [5.27.1]
builds:
- class: GraniteForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: GraniteMoeForCausalLM
model_type: granitemoe
versions: [5.27.1]
builds:
- class: GraniteMoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.down_proj block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts replicated
    - block_sparse_moe.input_linear block_sparse_moe.output_linear -> block_sparse_moe.experts experts replicated
    - block_sparse_moe.router -> block_sparse_moe.router linear replicated dense
    - block_sparse_moe.router.layer -> block_sparse_moe.router linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*]
---
architecture: GraniteMoeHybridForCausalLM
model_type: granitemoehybrid
versions: [5.27.1]
builds:
- class: GraniteMoeHybridForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.down_proj block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts replicated
    - block_sparse_moe.input_linear block_sparse_moe.output_linear -> block_sparse_moe.experts experts replicated
    - block_sparse_moe.router -> block_sparse_moe.router linear replicated dense
    - block_sparse_moe.router.layer -> block_sparse_moe.router linear replicated dense
    - mamba.in_proj -> mamba.in_proj linear replicated
    - mamba.out_proj -> mamba.out_proj linear replicated
    - shared_mlp.input_linear -> shared_mlp.input_linear linear replicated
    - shared_mlp.output_linear -> shared_mlp.output_linear linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*]
---
architecture: GraniteMoeSWAForCausalLM
model_type: granitemoe_swa
versions: [5.27.1]
builds:
- class: GraniteMoeSWAForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.down_proj block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts replicated
    - block_sparse_moe.router -> block_sparse_moe.router linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
    - shared_mlp.input_linear -> shared_mlp.input_linear linear replicated
    - shared_mlp.output_linear -> shared_mlp.output_linear linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*]
---
architecture: GraniteMoeSharedForCausalLM
model_type: granitemoeshared
versions: [5.27.1]
builds:
- class: GraniteMoeSharedForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.down_proj block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts replicated
    - block_sparse_moe.input_linear block_sparse_moe.output_linear -> block_sparse_moe.experts experts replicated
    - block_sparse_moe.router -> block_sparse_moe.router linear replicated dense
    - block_sparse_moe.router.layer -> block_sparse_moe.router linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
    - shared_mlp.input_linear -> shared_mlp.input_linear linear replicated
    - shared_mlp.output_linear -> shared_mlp.output_linear linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*]
---
architecture: GraniteSWAForCausalLM
model_type: granite_swa
versions: [5.27.1]
builds:
- class: GraniteSWAForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: GraniteSpeechForConditionalGeneration
model_type: granite_speech
versions: [5.27.1]
builds:
- class: GraniteSpeechForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^encoder, model.encoder]
  - [^projector, model.projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [encoder, model.encoder]
    built: model.encoder
    modules:
    - input_linear -> input_linear linear replicated
    - out -> out linear replicated
    - out_mid -> out_mid linear replicated
  - stored: [encoder.layers.*, model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - attn.to_kv -> attn.to_kv linear replicated
    - attn.to_out -> attn.to_out linear replicated
    - attn.to_q -> attn.to_q linear replicated
    - ff1.down_proj -> ff1.down_proj linear replicated
    - ff1.up_proj -> ff1.up_proj linear replicated
    - ff2.down_proj -> ff2.down_proj linear replicated
    - ff2.up_proj -> ff2.up_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.projector, projector]
    built: model.projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.projector.qformer.encoder.layer.*, projector.qformer.encoder.layer.*]
    built: model.projector.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated
    - attention.attention.query -> attention.attention.query linear replicated
    - attention.attention.value -> attention.attention.value linear replicated
    - attention.output.dense -> attention.output.dense linear replicated
    - crossattention.attention.key -> crossattention.attention.key linear replicated
    - crossattention.attention.query -> crossattention.attention.query linear replicated
    - crossattention.attention.value -> crossattention.attention.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - intermediate_query.dense -> intermediate_query.dense linear replicated
    - output.dense -> output.dense linear replicated
    - output_query.dense -> output_query.dense linear replicated
---
architecture: GraniteSpeechPlusForConditionalGeneration
model_type: granite_speech_plus
versions: [5.27.1]
builds:
- class: GraniteSpeechPlusForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^encoder, model.encoder]
  - [^projector, model.projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [encoder, model.encoder]
    built: model.encoder
    modules:
    - input_linear -> input_linear linear replicated
    - out -> out linear replicated
    - out_mid -> out_mid linear replicated
  - stored: [encoder.layers.*, model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - attn.to_kv -> attn.to_kv linear replicated
    - attn.to_out -> attn.to_out linear replicated
    - attn.to_q -> attn.to_q linear replicated
    - ff1.down_proj -> ff1.down_proj linear replicated
    - ff1.up_proj -> ff1.up_proj linear replicated
    - ff2.down_proj -> ff2.down_proj linear replicated
    - ff2.up_proj -> ff2.up_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.projector, projector]
    built: model.projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.projector.qformer.encoder.layer.*, projector.qformer.encoder.layer.*]
    built: model.projector.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated
    - attention.attention.query -> attention.attention.query linear replicated
    - attention.attention.value -> attention.attention.value linear replicated
    - attention.output.dense -> attention.output.dense linear replicated
    - crossattention.attention.key -> crossattention.attention.key linear replicated
    - crossattention.attention.query -> crossattention.attention.query linear replicated
    - crossattention.attention.value -> crossattention.attention.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - intermediate_query.dense -> intermediate_query.dense linear replicated
    - output.dense -> output.dense linear replicated
    - output_query.dense -> output_query.dense linear replicated
---
architecture: HYV3ForCausalLM
model_type: hy_v3
versions: [5.27.1]
builds:
- class: HYV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [mlp\.shared_mlp\., mlp.shared_experts.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.shared_mlp.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_mlp.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_mlp.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: HYV4ForCausalLM
model_type: hy_v4
versions: [5.27.1]
builds:
- class: HYV4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [\.linear_gate, .gate_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.linear_gate -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj mlp.shared_experts.linear_gate -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj self_attn.linear_gate -> self_attn.gate_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  skipped: [model.mtp_layers]
  lost: [model.layers.*.mlp.experts.*]
---
architecture: HYV4VLForConditionalGeneration
model_type: hy_v4_vl
versions: [5.27.1]
builds:
- class: HYV4VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [mlp.dense_h_to_4h, mlp.fc1]
  - [mlp.dense_4h_to_h, mlp.fc2]
  - ['^model(?!\.(language_model|vit|vision_tower))', model.language_model]
  - [^vit, model.vision_tower]
  - ['^((?:model\.)?language_model\..*?)\.linear_gate', \g<1>.gate_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.linear_gate -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.linear_gate -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.linear_gate -> self_attn.gate_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [vit.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.fc2 linear replicated
    - mlp.dense_h_to_4h -> mlp.fc1 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.mtp_layers]
  lost: [model.language_model.layers.*.mlp.experts.*, model.layers.*.mlp.experts.*]
---
architecture: HeliumForCausalLM
model_type: helium
versions: [5.27.1]
builds:
- class: HeliumForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: HrmTextForCausalLM
model_type: hrm_text
versions: [5.27.1]
builds:
- class: HrmTextForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.H_module.layers.*]
    built: model.H_module.layers.*
    modules:
    - attn.gqkv_proj -> self_attn.gate_proj linear replicated
    - attn.o_proj -> self_attn.o_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj mlp.gate_up_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.L_module.layers.*]
    built: model.L_module.layers.*
    modules:
    - attn.gqkv_proj -> self_attn.gate_proj linear replicated
    - attn.o_proj -> self_attn.o_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj mlp.gate_up_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: HunYuanDenseV1ForCausalLM
model_type: hunyuan_v1_dense
versions: [5.27.1]
builds:
- class: HunYuanDenseV1ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: HunYuanMoEV1ForCausalLM
model_type: hunyuan_v1_moe
versions: [5.27.1]
builds:
- class: HunYuanMoEV1ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate.wg -> mlp.gate.wg linear replicated
    - mlp.shared_mlp.down_proj -> mlp.shared_mlp.down_proj linear replicated
    - mlp.shared_mlp.gate_proj -> mlp.shared_mlp.gate_proj linear replicated
    - mlp.shared_mlp.up_proj -> mlp.shared_mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: HunYuanVLForConditionalGeneration
model_type: hunyuan_vl
versions: [5.27.1]
builds:
- class: HunYuanVLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [mlp.dense_h_to_4h, mlp.fc1]
  - [mlp.dense_4h_to_h, mlp.fc2]
  - [perceive\., patch_merger.]
  - ['^model(?!\.(language_model|vit|vision_tower))', model.language_model]
  - [^vit, model.vision_tower]
  stacks:
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.patch_merger, vit.perceive]
    built: model.vision_tower.patch_merger
    modules:
    - mlp -> mlp linear replicated
  - stored: [vit.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.fc2 linear replicated
    - mlp.dense_h_to_4h -> mlp.fc1 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: HyperCLOVAXForCausalLM
model_type: hyperclovax
versions: [5.27.1]
builds:
- class: HyperCLOVAXForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: HyperCLOVAXVisionV2ForConditionalGeneration
model_type: hyperclovax_vision_v2
versions: [5.27.1]
builds:
- class: HyperCLOVAXVisionV2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model.vision_projector, model.projector]
  - [^model.language_model\.model\.(.+), model.language_model.\1]
  stacks:
  - stored: ['', model.language_model]
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*, model.language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model]
    built: model
    modules:
    - projector vision_projector -> projector linear replicated
  - stored: [model.vision_model.blocks.*]
    built: model.vision_model.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.vision_model.merger.mlp]
    built: model.vision_model.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
---
architecture: Idefics2ForConditionalGeneration
model_type: idefics2
versions: [5.27.1]
builds:
- class: Idefics2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - up_proj -> up_proj linear replicated
  - stored: [model.connector.perceiver_resampler.layers.*]
    built: model.connector.perceiver_resampler.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Idefics3ForConditionalGeneration
model_type: idefics3
versions: [5.27.1]
builds:
- class: Idefics3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - proj -> proj linear replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: IdeficsForVisionText2Text
model_type: idefics
versions: [5.27.1]
builds:
- class: IdeficsForVisionText2Text
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.gated_cross_attn_layers.*]
    built: model.gated_cross_attn_layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.perceiver_resampler.blocks.*]
    built: model.perceiver_resampler.blocks.*
    modules:
    - '*.c_proj -> *.c_proj linear replicated'
    - '*.fc -> *.fc linear replicated'
    - '*.k_proj -> *.k_proj linear replicated'
    - '*.output_proj -> *.output_proj linear replicated'
    - '*.q_proj -> *.q_proj linear replicated'
    - '*.v_proj -> *.v_proj linear replicated'
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
- formats: [gptq]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated dense
- formats: [awq, compressed-tensors]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
---
architecture: Inkling2ForCausalLM
model_type: inkling2_text
versions: [5.27.1]
builds:
- class: Inkling2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [model\.llm\., model.]
  - [mlp\.experts\.w2_weight, mlp.experts.down_proj]
  - [\.attn\., .self_attn.]
  - [self_attn\.wq_du, self_attn.q_proj.linear]
  - [self_attn\.wk_dv, self_attn.k_proj.linear]
  - [self_attn\.wv_dv, self_attn.v_proj.linear]
  - [self_attn\.k_sconv\., self_attn.k_proj.sconv.]
  - [self_attn\.v_sconv\., self_attn.v_proj.sconv.]
  - [self_attn\.wr_du, self_attn.relative_position_bias.linear]
  - [self_attn\.wo_ud, self_attn.o_proj.linear]
  - [self_attn\.gate_attn, self_attn.o_proj.gate_proj]
  - [self_attn\.attn_sink_proj, self_attn.sink_proj]
  - [(convolution|sconv)\.weight_proj, \1.weight_proj.weight]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.gate_proj -> self_attn.o_proj.gate_proj linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.relative_position_bias.linear -> self_attn.relative_position_bias.linear linear replicated
    - self_attn.sink_proj -> self_attn.sink_proj linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.llm.layers.*]
    built: model.layers.*
    modules:
    - attn.attn_sink_proj -> self_attn.sink_proj linear replicated
    - attn.gate_attn -> self_attn.o_proj.gate_proj linear replicated
    - attn.k_sconv.weight_proj -> self_attn.k_proj.sconv.weight_proj linear replicated
    - attn.v_sconv.weight_proj -> self_attn.v_proj.sconv.weight_proj linear replicated
    - attn.wk_dv -> self_attn.k_proj.linear linear replicated
    - attn.wo_ud -> self_attn.o_proj.linear linear replicated
    - attn.wq_du -> self_attn.q_proj.linear linear replicated
    - attn.wr_du -> self_attn.relative_position_bias.linear linear replicated
    - attn.wv_dv -> self_attn.v_proj.linear linear replicated
    - mlp.experts.w13_weight mlp.experts.w2_weight -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head replicated
  lost: [model.layers.*.mlp.experts.*, model.layers.*.self_attn.k_proj.sconv, model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.*]
---
architecture: Inkling2ForConditionalGeneration
model_type: inkling2
versions: [5.27.1]
builds:
- class: Inkling2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [model\.llm\., model.language_model.]
  - [model\.visual\., model.vision_tower.]
  - [vision_tower\.backbone\.embeddings\., vision_tower.embeddings.]
  - [vision_tower\.backbone\.layers\., vision_tower.layers.]
  - ['^((?:model\.)?language_model\..*?)mlp\.experts\.w2_weight', \g<1>mlp.experts.down_proj]
  - ['^((?:model\.)?language_model\..*?)\.attn\.', \g<1>.self_attn.]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wq_du', \g<1>self_attn.q_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wk_dv', \g<1>self_attn.k_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wv_dv', \g<1>self_attn.v_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.k_sconv\.', \g<1>self_attn.k_proj.sconv.]
  - ['^((?:model\.)?language_model\..*?)self_attn\.v_sconv\.', \g<1>self_attn.v_proj.sconv.]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wr_du', \g<1>self_attn.relative_position_bias.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wo_ud', \g<1>self_attn.o_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.gate_attn', \g<1>self_attn.o_proj.gate_proj]
  - ['^((?:model\.)?language_model\..*?)self_attn\.attn_sink_proj', \g<1>self_attn.sink_proj]
  - ['^((?:model\.)?language_model\..*?)(convolution|sconv)\.weight_proj', \g<1>\2.weight_proj.weight]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.gate_proj -> self_attn.o_proj.gate_proj linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.relative_position_bias.linear -> self_attn.relative_position_bias.linear linear replicated
    - self_attn.sink_proj -> self_attn.sink_proj linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.llm.layers.*]
    built: model.language_model.layers.*
    modules:
    - attn.attn_sink_proj -> self_attn.sink_proj linear replicated
    - attn.gate_attn -> self_attn.o_proj.gate_proj linear replicated
    - attn.k_sconv.weight_proj -> self_attn.k_proj.sconv.weight_proj linear replicated
    - attn.v_sconv.weight_proj -> self_attn.v_proj.sconv.weight_proj linear replicated
    - attn.wk_dv -> self_attn.k_proj.linear linear replicated
    - attn.wo_ud -> self_attn.o_proj.linear linear replicated
    - attn.wq_du -> self_attn.q_proj.linear linear replicated
    - attn.wr_du -> self_attn.relative_position_bias.linear linear replicated
    - attn.wv_dv -> self_attn.v_proj.linear linear replicated
    - mlp.experts.w13_weight mlp.experts.w2_weight -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head replicated
  - stored: [model.vision_tower.embeddings, model.visual.backbone.embeddings]
    built: model.vision_tower.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.merger]
    built: model.vision_tower.merger
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.visual.backbone.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.c_fc -> mlp.fc1 linear replicated
    - mlp.c_proj -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual]
    built: model.vision_tower.merger
    modules:
    - proj_in -> linear_1 linear replicated
    - proj_out -> linear_2 linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*, model.language_model.layers.*.self_attn.k_proj.sconv, model.language_model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.*]
---
architecture: Inkling2LoopForCausalLM
model_type: inkling2_loop_text
versions: [5.27.1]
builds:
- class: Inkling2LoopForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [controllers\.attn\., q_message_gate.]
  - [controllers\.k\., k_message_gate.]
  - [controllers\.v\., v_message_gate.]
  - [controllers\.mlp\., mlp_message_gate.]
  - [_message_gate\.down_weight, _message_gate.down_proj.weight]
  - [_message_gate\.gain_weight, _message_gate.message_gate_proj.weight]
  - [_message_gate\.forget_weight, _message_gate.forget_gate_proj.weight]
  - [model\.llm\., model.]
  - [\.attn\., .self_attn.]
  - [self_attn\.wq_du, self_attn.q_proj.linear]
  - [self_attn\.wk_dv, self_attn.k_proj.linear]
  - [self_attn\.wv_dv, self_attn.v_proj.linear]
  - [self_attn\.k_sconv\., self_attn.k_proj.sconv.]
  - [self_attn\.v_sconv\., self_attn.v_proj.sconv.]
  - [self_attn\.wr_du, self_attn.relative_position_bias.linear]
  - [self_attn\.wo_ud, self_attn.o_proj.linear]
  - [self_attn\.gate_attn, self_attn.o_proj.gate_proj]
  - [self_attn\.attn_sink_proj, self_attn.sink_proj]
  - [(convolution|sconv)\.weight_proj, \1.weight_proj.weight]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - k_message_gate.down_proj -> k_message_gate.down_proj linear replicated
    - k_message_gate.forget_gate_proj -> k_message_gate.forget_gate_proj linear replicated
    - k_message_gate.message_gate_proj -> k_message_gate.message_gate_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp_message_gate.down_proj -> mlp_message_gate.down_proj linear replicated
    - mlp_message_gate.forget_gate_proj -> mlp_message_gate.forget_gate_proj linear replicated
    - mlp_message_gate.message_gate_proj -> mlp_message_gate.message_gate_proj linear replicated
    - q_message_gate.down_proj -> q_message_gate.down_proj linear replicated
    - q_message_gate.forget_gate_proj -> q_message_gate.forget_gate_proj linear replicated
    - q_message_gate.message_gate_proj -> q_message_gate.message_gate_proj linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.gate_proj -> self_attn.o_proj.gate_proj linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.relative_position_bias.linear -> self_attn.relative_position_bias.linear linear replicated
    - self_attn.sink_proj -> self_attn.sink_proj linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
    - v_message_gate.down_proj -> v_message_gate.down_proj linear replicated
    - v_message_gate.forget_gate_proj -> v_message_gate.forget_gate_proj linear replicated
    - v_message_gate.message_gate_proj -> v_message_gate.message_gate_proj linear replicated
  - stored: [model.llm.layers.*]
    built: model.layers.*
    modules:
    - attn.attn_sink_proj -> self_attn.sink_proj linear replicated
    - attn.gate_attn -> self_attn.o_proj.gate_proj linear replicated
    - attn.k_sconv.weight_proj -> self_attn.k_proj.sconv.weight_proj linear replicated
    - attn.v_sconv.weight_proj -> self_attn.v_proj.sconv.weight_proj linear replicated
    - attn.wk_dv -> self_attn.k_proj.linear linear replicated
    - attn.wo_ud -> self_attn.o_proj.linear linear replicated
    - attn.wq_du -> self_attn.q_proj.linear linear replicated
    - attn.wr_du -> self_attn.relative_position_bias.linear linear replicated
    - attn.wv_dv -> self_attn.v_proj.linear linear replicated
    - controllers.attn.down_weight -> q_message_gate.down_proj linear replicated
    - controllers.attn.forget_weight -> q_message_gate.forget_gate_proj linear replicated
    - controllers.attn.gain_weight -> q_message_gate.message_gate_proj linear replicated
    - controllers.k.down_weight -> k_message_gate.down_proj linear replicated
    - controllers.k.forget_weight -> k_message_gate.forget_gate_proj linear replicated
    - controllers.k.gain_weight -> k_message_gate.message_gate_proj linear replicated
    - controllers.mlp.down_weight -> mlp_message_gate.down_proj linear replicated
    - controllers.mlp.forget_weight -> mlp_message_gate.forget_gate_proj linear replicated
    - controllers.mlp.gain_weight -> mlp_message_gate.message_gate_proj linear replicated
    - controllers.v.down_weight -> v_message_gate.down_proj linear replicated
    - controllers.v.forget_weight -> v_message_gate.forget_gate_proj linear replicated
    - controllers.v.gain_weight -> v_message_gate.message_gate_proj linear replicated
    - mlp.experts.w13_weight mlp.experts.w2_weight -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head replicated
  lost: [model.layers.*.mlp.experts.*, model.layers.*.self_attn.k_proj.sconv, model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.*]
---
architecture: Inkling2LoopForConditionalGeneration
model_type: inkling2_loop
versions: [5.27.1]
builds:
- class: Inkling2LoopForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [model\.llm\., model.language_model.]
  - [model\.visual\., model.vision_tower.]
  - [vision_tower\.backbone\.embeddings\., vision_tower.embeddings.]
  - [vision_tower\.backbone\.layers\., vision_tower.layers.]
  - ['^((?:model\.)?language_model\..*?)controllers\.attn\.', \g<1>q_message_gate.]
  - ['^((?:model\.)?language_model\..*?)controllers\.k\.', \g<1>k_message_gate.]
  - ['^((?:model\.)?language_model\..*?)controllers\.v\.', \g<1>v_message_gate.]
  - ['^((?:model\.)?language_model\..*?)controllers\.mlp\.', \g<1>mlp_message_gate.]
  - ['^((?:model\.)?language_model\..*?)_message_gate\.down_weight', \g<1>_message_gate.down_proj.weight]
  - ['^((?:model\.)?language_model\..*?)_message_gate\.gain_weight', \g<1>_message_gate.message_gate_proj.weight]
  - ['^((?:model\.)?language_model\..*?)_message_gate\.forget_weight', \g<1>_message_gate.forget_gate_proj.weight]
  - ['^((?:model\.)?language_model\..*?)\.attn\.', \g<1>.self_attn.]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wq_du', \g<1>self_attn.q_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wk_dv', \g<1>self_attn.k_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wv_dv', \g<1>self_attn.v_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.k_sconv\.', \g<1>self_attn.k_proj.sconv.]
  - ['^((?:model\.)?language_model\..*?)self_attn\.v_sconv\.', \g<1>self_attn.v_proj.sconv.]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wr_du', \g<1>self_attn.relative_position_bias.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.wo_ud', \g<1>self_attn.o_proj.linear]
  - ['^((?:model\.)?language_model\..*?)self_attn\.gate_attn', \g<1>self_attn.o_proj.gate_proj]
  - ['^((?:model\.)?language_model\..*?)self_attn\.attn_sink_proj', \g<1>self_attn.sink_proj]
  - ['^((?:model\.)?language_model\..*?)(convolution|sconv)\.weight_proj', \g<1>\2.weight_proj.weight]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - k_message_gate.down_proj -> k_message_gate.down_proj linear replicated
    - k_message_gate.forget_gate_proj -> k_message_gate.forget_gate_proj linear replicated
    - k_message_gate.message_gate_proj -> k_message_gate.message_gate_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp_message_gate.down_proj -> mlp_message_gate.down_proj linear replicated
    - mlp_message_gate.forget_gate_proj -> mlp_message_gate.forget_gate_proj linear replicated
    - mlp_message_gate.message_gate_proj -> mlp_message_gate.message_gate_proj linear replicated
    - q_message_gate.down_proj -> q_message_gate.down_proj linear replicated
    - q_message_gate.forget_gate_proj -> q_message_gate.forget_gate_proj linear replicated
    - q_message_gate.message_gate_proj -> q_message_gate.message_gate_proj linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.gate_proj -> self_attn.o_proj.gate_proj linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.relative_position_bias.linear -> self_attn.relative_position_bias.linear linear replicated
    - self_attn.sink_proj -> self_attn.sink_proj linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
    - v_message_gate.down_proj -> v_message_gate.down_proj linear replicated
    - v_message_gate.forget_gate_proj -> v_message_gate.forget_gate_proj linear replicated
    - v_message_gate.message_gate_proj -> v_message_gate.message_gate_proj linear replicated
  - stored: [model.llm.layers.*]
    built: model.language_model.layers.*
    modules:
    - attn.attn_sink_proj -> self_attn.sink_proj linear replicated
    - attn.gate_attn -> self_attn.o_proj.gate_proj linear replicated
    - attn.k_sconv.weight_proj -> self_attn.k_proj.sconv.weight_proj linear replicated
    - attn.v_sconv.weight_proj -> self_attn.v_proj.sconv.weight_proj linear replicated
    - attn.wk_dv -> self_attn.k_proj.linear linear replicated
    - attn.wo_ud -> self_attn.o_proj.linear linear replicated
    - attn.wq_du -> self_attn.q_proj.linear linear replicated
    - attn.wr_du -> self_attn.relative_position_bias.linear linear replicated
    - attn.wv_dv -> self_attn.v_proj.linear linear replicated
    - controllers.attn.down_weight -> q_message_gate.down_proj linear replicated
    - controllers.attn.forget_weight -> q_message_gate.forget_gate_proj linear replicated
    - controllers.attn.gain_weight -> q_message_gate.message_gate_proj linear replicated
    - controllers.k.down_weight -> k_message_gate.down_proj linear replicated
    - controllers.k.forget_weight -> k_message_gate.forget_gate_proj linear replicated
    - controllers.k.gain_weight -> k_message_gate.message_gate_proj linear replicated
    - controllers.mlp.down_weight -> mlp_message_gate.down_proj linear replicated
    - controllers.mlp.forget_weight -> mlp_message_gate.forget_gate_proj linear replicated
    - controllers.mlp.gain_weight -> mlp_message_gate.message_gate_proj linear replicated
    - controllers.v.down_weight -> v_message_gate.down_proj linear replicated
    - controllers.v.forget_weight -> v_message_gate.forget_gate_proj linear replicated
    - controllers.v.gain_weight -> v_message_gate.message_gate_proj linear replicated
    - mlp.experts.w13_weight mlp.experts.w2_weight -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head replicated
  - stored: [model.vision_tower.embeddings, model.visual.backbone.embeddings]
    built: model.vision_tower.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.merger]
    built: model.vision_tower.merger
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.visual.backbone.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.c_fc -> mlp.fc1 linear replicated
    - mlp.c_proj -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual]
    built: model.vision_tower.merger
    modules:
    - proj_in -> linear_1 linear replicated
    - proj_out -> linear_2 linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*, model.language_model.layers.*.self_attn.k_proj.sconv, model.language_model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.*]
---
architecture: InklingForCausalLM
model_type: inkling_text
versions: [5.27.1]
builds:
- class: InklingForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.r_proj -> self_attn.r_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.mtp]
  lost: [model.layers.*.mlp.experts.*]
---
architecture: InklingForConditionalGeneration
model_type: inkling_mm_model
versions: [5.27.1]
builds:
- class: InklingForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [model\.llm\.layers, model.language_model.layers]
  - [model\.visual, model.vision_tower]
  - [vision_tower.layers.linear_(\d+), vision_tower.encoder_layers.\1.projection]
  - [mlp.experts.w2_weight, mlp.experts.down_proj]
  - [attn\.wq_du, self_attn.q_proj]
  - [attn\.wk_dv, self_attn.k_proj]
  - [attn\.wv_dv, self_attn.v_proj]
  - [attn\.wr_du, self_attn.r_proj]
  - [attn\.wo_ud, self_attn.o_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.r_proj -> self_attn.r_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.llm.layers.*]
    built: model.language_model.layers.*
    modules:
    - attn.wk_dv -> self_attn.k_proj linear replicated
    - attn.wo_ud -> self_attn.o_proj linear replicated
    - attn.wq_du -> self_attn.q_proj linear replicated
    - attn.wr_du -> self_attn.r_proj linear replicated
    - attn.wv_dv -> self_attn.v_proj linear replicated
    - mlp.experts.w13_weight mlp.experts.w2_weight -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head replicated
  - stored: [model.vision_tower.encoder_layers.*]
    built: model.vision_tower.encoder_layers.*
    modules:
    - projection -> projection linear replicated
  skipped: [model.mtp]
  lost: [model.language_model.layers.*.mlp.experts.*, model.llm.layers.*.mlp.experts.*]
---
architecture: InstructBlipForConditionalGeneration
model_type: instructblip
versions: [5.27.1]
builds:
- class: InstructBlipForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.decoder.layers.*]
    built: language_model.model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - language_projection -> language_projection linear replicated
  - stored: [qformer.encoder.layer.*]
    built: qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated
    - attention.attention.query -> attention.attention.query linear replicated
    - attention.attention.value -> attention.attention.value linear replicated
    - attention.output.dense -> attention.output.dense linear replicated
    - crossattention.attention.key -> crossattention.attention.key linear replicated
    - crossattention.attention.query -> crossattention.attention.query linear replicated
    - crossattention.attention.value -> crossattention.attention.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - intermediate_query.dense -> intermediate_query.dense linear replicated
    - output.dense -> output.dense linear replicated
    - output_query.dense -> output_query.dense linear replicated
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
---
architecture: InstructBlipVideoForConditionalGeneration
model_type: instructblipvideo
versions: [5.27.1]
builds:
- class: InstructBlipVideoForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.decoder.layers.*]
    built: language_model.model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - language_projection -> language_projection linear replicated
  - stored: [qformer.encoder.layer.*]
    built: qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated
    - attention.attention.query -> attention.attention.query linear replicated
    - attention.attention.value -> attention.attention.value linear replicated
    - attention.output.dense -> attention.output.dense linear replicated
    - crossattention.attention.key -> crossattention.attention.key linear replicated
    - crossattention.attention.query -> crossattention.attention.query linear replicated
    - crossattention.attention.value -> crossattention.attention.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - intermediate_query.dense -> intermediate_query.dense linear replicated
    - output.dense -> output.dense linear replicated
    - output_query.dense -> output_query.dense linear replicated
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
---
architecture: InternVLForConditionalGeneration
model_type: internvl
versions: [5.27.1]
builds:
- class: InternVLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layer.*, vision_tower.encoder.layer.*]
    built: model.vision_tower.encoder.layer.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.projection_layer -> attention.projection_layer linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
---
architecture: Jais2ForCausalLM
model_type: jais2
versions: [5.27.1]
builds:
- class: Jais2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: JambaForCausalLM
model_type: jamba
versions: [5.27.1]
builds:
- class: JambaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.experts.*.down_proj feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts replicated
    - feed_forward.experts.down_proj feed_forward.experts.gate_up_proj -> feed_forward.experts experts replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
    - mamba.dt_proj -> mamba.dt_proj linear replicated
    - mamba.in_proj -> mamba.in_proj linear replicated
    - mamba.out_proj -> mamba.out_proj linear replicated
    - mamba.x_proj -> mamba.x_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.feed_forward.experts.*.w1, model.layers.*.feed_forward.experts.*.w2, model.layers.*.feed_forward.experts.*.w3]
---
architecture: JanusForConditionalGeneration
model_type: janus
versions: [5.27.1]
builds:
- class: JanusForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.aligner]
    built: model.aligner
    modules:
    - fc1 -> fc1 linear replicated
  - stored: [model.aligner.hidden_layers]
    built: model.aligner.hidden_layers
    modules:
    - 0 -> 0 linear replicated
  - stored: [model.generation_aligner]
    built: model.generation_aligner
    modules:
    - fc1 -> fc1 linear replicated
  - stored: [model.generation_aligner.hidden_layers]
    built: model.generation_aligner.hidden_layers
    modules:
    - 0 -> 0 linear replicated
  - stored: [model.generation_head]
    built: model.generation_head
    modules:
    - proj_out -> proj_out linear replicated
    - vision_head -> vision_head linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.projection_layer -> self_attn.projection_layer linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: JetMoeForCausalLM
model_type: jetmoe
versions: [5.27.1]
builds:
- class: JetMoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.router.layer -> mlp.router.layer linear replicated
    - self_attention.experts.input_linear -> self_attention.experts.input_linear experts replicated
    - self_attention.experts.output_linear -> self_attention.experts.output_linear experts replicated
    - self_attention.experts.router.layer -> self_attention.experts.router.layer linear replicated
    - self_attention.kv_proj -> self_attention.kv_proj linear replicated
  lost: [model.layers.*.self_attention.experts.*]
---
architecture: KimiLinearForCausalLM
model_type: kimi_linear
versions: [5.27.1]
builds:
- class: KimiLinearForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [\.block_sparse_moe\., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.down_proj -> mlp.down_proj linear replicated
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.gate linear replicated dense
    - block_sparse_moe.gate_proj -> mlp.gate_proj linear replicated
    - block_sparse_moe.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - block_sparse_moe.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - block_sparse_moe.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - block_sparse_moe.up_proj -> mlp.up_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.b_proj -> self_attn.b_proj linear replicated
    - self_attn.f_a_proj -> self_attn.forget_gate.f_a_proj linear replicated
    - self_attn.f_b_proj -> self_attn.forget_gate.f_b_proj linear replicated
    - self_attn.forget_gate.f_a_proj -> self_attn.forget_gate.f_a_proj linear replicated
    - self_attn.forget_gate.f_b_proj -> self_attn.forget_gate.f_b_proj linear replicated
    - self_attn.g_a_proj -> self_attn.g_a_proj linear replicated
    - self_attn.g_b_proj -> self_attn.g_b_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.mlp.experts.*.down_proj, model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: Kimi_K25ForConditionalGeneration
model_type: kimi_k25
versions: [5.27.1]
builds:
- class: Kimi_K25ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [language_model.model, model.language_model]
  - [vision_tower.encoder.blocks.(\d+).mlp.fc0, vision_tower.encoder.blocks.\1.mlp.fc1]
  - [vision_tower.encoder.blocks.(\d+).wo, vision_tower.encoder.blocks.\1.attn.proj]
  - [vision_tower.encoder, model.vision_tower]
  - [mm_projector.proj.0, model.mm_projector.in_proj]
  - [mm_projector.proj.2, model.mm_projector.out_proj]
  - [blocks, layers]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.blocks.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_wqkv -> self_attn.q_proj linear replicated
  - stored: [mm_projector.proj]
    built: model.mm_projector
    modules:
    - 0 -> in_proj linear replicated
    - 2 -> out_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  - stored: [model.mm_projector]
    built: model.mm_projector
    modules:
    - in_proj -> in_proj linear replicated
    - out_proj -> out_proj linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.k_proj -> attn.k_proj linear replicated
    - attn.proj -> attn.proj linear replicated
    - attn.q_proj -> attn.q_proj linear replicated
    - attn.v_proj -> attn.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [vision_tower.encoder.blocks.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc0 -> mlp.fc1 linear replicated
    - mlp.fc1 -> mlp.fc2 linear replicated
    - wo -> attn.proj linear replicated
    - wqkv -> attn.q_proj linear replicated
  lost: [language_model.model.blocks.*.mlp.experts.*.w1, language_model.model.blocks.*.mlp.experts.*.w2, language_model.model.blocks.*.mlp.experts.*.w3, model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3]
---
architecture: Kolibri1ForCausalLM
model_type: kolibri1
versions: [5.27.1]
builds:
- class: Kolibri1ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Kolibri1_1ForCausalLM
model_type: kolibri1_1
versions: [5.27.1]
builds:
- class: Kolibri1_1ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Kosmos2ForConditionalGeneration
model_type: kosmos-2
versions: [5.27.1]
builds:
- class: Kosmos2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [image_to_text_projection]
    built: image_to_text_projection
    modules:
    - dense -> dense linear replicated breaks-init
  - stored: [image_to_text_projection.x_attn]
    built: image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear replicated breaks-init
    - out_proj -> out_proj linear replicated breaks-init
    - q_proj -> q_proj linear replicated breaks-init
    - v_proj -> v_proj linear replicated breaks-init
  - stored: [text_model.model.layers.*]
    built: text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear replicated breaks-init
    - ffn.fc2 -> ffn.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [vision_model.model.encoder.layers.*]
    built: vision_model.model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
---
architecture: Kosmos2_5ForConditionalGeneration
model_type: kosmos-2.5
versions: [5.27.1]
builds:
- class: Kosmos2_5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [image_to_text_projection]
    built: image_to_text_projection
    modules:
    - dense -> dense linear replicated
  - stored: [image_to_text_projection.x_attn]
    built: image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear replicated
    - out_proj -> out_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [text_model]
    built: text_model
    modules:
    - lm_head -> lm_head head replicated
  - stored: [text_model.model.layers.*]
    built: text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [vision_model.embeddings]
    built: vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear replicated
  - stored: [vision_model.encoder.layer.*]
    built: vision_model.encoder.layer.*
    modules:
    - attention.key -> attention.key linear replicated
    - attention.output -> attention.output linear replicated
    - attention.query -> attention.query linear replicated
    - attention.value -> attention.value linear replicated
    - mlp.wi_0 -> mlp.wi_0 linear replicated
    - mlp.wi_1 -> mlp.wi_1 linear replicated
    - mlp.wo -> mlp.wo linear replicated
---
architecture: KyutaiSpeechToTextForConditionalGeneration
model_type: kyutai_speech_to_text
versions: [5.27.1]
builds:
- class: KyutaiSpeechToTextForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?codec_model\.)encoder_transformer\.', \g<1>encoder.encoder_transformer.]
  - ['^((?:model\.)?codec_model\.)decoder_transformer\.', \g<1>decoder.decoder_transformer.]
  stacks:
  - stored: [codec_model.decoder.decoder_transformer.layers.*, codec_model.decoder_transformer.layers.*]
    built: codec_model.decoder.decoder_transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [codec_model.encoder.encoder_transformer.layers.*, codec_model.encoder_transformer.layers.*]
    built: codec_model.encoder.encoder_transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  skipped: [decoder, decoder_transformer, downsample, encoder, encoder_transformer, quantizer, upsample]
---
architecture: LEDForConditionalGeneration
model_type: led
versions: [5.27.1]
builds:
- class: LEDForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [led.decoder.layers.*]
    built: led.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [led.encoder.layers.*]
    built: led.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.longformer_self_attn.key -> self_attn.longformer_self_attn.key linear replicated
    - self_attn.longformer_self_attn.key_global -> self_attn.longformer_self_attn.key_global linear replicated
    - self_attn.longformer_self_attn.query -> self_attn.longformer_self_attn.query linear replicated
    - self_attn.longformer_self_attn.query_global -> self_attn.longformer_self_attn.query_global linear replicated
    - self_attn.longformer_self_attn.value -> self_attn.longformer_self_attn.value linear replicated
    - self_attn.longformer_self_attn.value_global -> self_attn.longformer_self_attn.value_global linear replicated
    - self_attn.output -> self_attn.output linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
---
architecture: LagunaForCausalLM
model_type: laguna
versions: [5.27.1]
builds:
- class: LagunaForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [mlp.shared_expert., mlp.shared_experts.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_expert.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.g_proj -> self_attn.g_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3, model.layers.*.mlp.shared_experts]
---
architecture: LaraMiniForCausalLM
model_type: lara_mini
versions: [5.27.1]
builds:
- class: LaraMiniForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*]
---
architecture: Lfm2ForCausalLM
model_type: lfm2
versions: [5.27.1]
builds:
- class: Lfm2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.w1 -> feed_forward.w1 linear replicated
    - feed_forward.w2 -> feed_forward.w2 linear replicated
    - feed_forward.w3 -> feed_forward.w3 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Lfm2MoeForCausalLM
model_type: lfm2_moe
versions: [5.27.1]
builds:
- class: Lfm2MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.*.w1 feed_forward.experts.*.w2 feed_forward.experts.*.w3 -> feed_forward.experts experts replicated
    - feed_forward.experts.down_proj feed_forward.experts.gate_up_proj -> feed_forward.experts experts replicated
    - feed_forward.gate -> feed_forward.gate linear replicated dense
    - feed_forward.w1 -> feed_forward.w1 linear replicated
    - feed_forward.w2 -> feed_forward.w2 linear replicated
    - feed_forward.w3 -> feed_forward.w3 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.feed_forward.experts.*.down_proj, model.layers.*.feed_forward.experts.*.gate_proj, model.layers.*.feed_forward.experts.*.up_proj]
---
architecture: Lfm2VlForConditionalGeneration
model_type: lfm2_vl
versions: [5.27.1]
builds:
- class: Lfm2VlForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - feed_forward.w1 -> feed_forward.w1 linear replicated
    - feed_forward.w2 -> feed_forward.w2 linear replicated
    - feed_forward.w3 -> feed_forward.w3 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, model.vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_tower.head.mlp, model.vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq, awq]
  stacks:
  - stored: [model.vision_tower.embeddings, model.vision_tower.vision_model.embeddings]
    built: model.vision_tower.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated
- formats: [gptq]
  stacks:
  - stored: [model.vision_tower.head.attention, model.vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_tower.head.attention, model.vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_tower.embeddings, model.vision_tower.vision_model.embeddings]
    built: model.vision_tower.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated breaks-init
  - stored: [model.vision_tower.head.attention, model.vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: Lfm3ForCausalLM
model_type: lfm3
versions: [5.27.1]
builds:
- class: Lfm3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - conv.in_proj -> conv.in_proj linear replicated
    - conv.out_proj -> conv.out_proj linear replicated
    - feed_forward.w1 -> feed_forward.w1 linear replicated
    - feed_forward.w2 -> feed_forward.w2 linear replicated
    - feed_forward.w3 -> feed_forward.w3 linear replicated
    - self_attn.g_proj self_attn.gate_proj -> self_attn.g_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Lfm3VlForConditionalGeneration
model_type: lfm3_vl
versions: [5.27.1]
builds:
- class: Lfm3VlForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?vision_tower\..*?)patchifier', \g<1>patch_embed]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - conv.in_proj -> conv.in_proj linear replicated
    - conv.out_proj -> conv.out_proj linear replicated
    - feed_forward.w1 -> feed_forward.w1 linear replicated
    - feed_forward.w2 -> feed_forward.w2 linear replicated
    - feed_forward.w3 -> feed_forward.w3 linear replicated
    - self_attn.g_proj self_attn.gate_proj -> self_attn.g_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - conv.in_proj -> conv.in_proj linear replicated
    - conv.out_proj -> conv.out_proj linear replicated
    - feed_forward.w1 -> feed_forward.w1 linear replicated
    - feed_forward.w2 -> feed_forward.w2 linear replicated
    - feed_forward.w3 -> feed_forward.w3 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower]
    built: model.vision_tower
    modules:
    - patch_embed patchifier -> patch_embed linear replicated
---
architecture: LightOnOcrForConditionalGeneration
model_type: lighton_ocr
versions: [5.27.1]
builds:
- class: LightOnOcrForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_encoder.transformer.layers.*]
    built: model.vision_encoder.transformer.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
  - stored: [model.vision_projection]
    built: model.vision_projection
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_projection.patch_merger]
    built: model.vision_projection.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated
---
architecture: Llama4ForCausalLM
model_type: llama4_text
versions: [5.27.1]
builds:
- class: Llama4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  lost: [model.layers.*.feed_forward.experts.*]
- formats: [gptq]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.down_proj feed_forward.experts.gate_up_proj -> feed_forward.experts experts replicated
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear replicated
    - feed_forward.shared_expert.gate_proj -> feed_forward.shared_expert.gate_proj linear replicated
    - feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
- formats: [awq, compressed-tensors]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.down_proj feed_forward.experts.gate_up_proj -> feed_forward.experts experts replicated
    - feed_forward.router -> feed_forward.router linear replicated
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear replicated
    - feed_forward.shared_expert.gate_proj -> feed_forward.shared_expert.gate_proj linear replicated
    - feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Llama4ForConditionalGeneration
model_type: llama4
versions: [5.27.1]
builds:
- class: Llama4ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head replicated
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
  - stored: [vision_model.model.layers.*]
    built: vision_model.model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [vision_model.patch_embedding]
    built: vision_model.patch_embedding
    modules:
    - linear -> linear linear replicated
  - stored: [vision_model.vision_adapter.mlp]
    built: vision_model.vision_adapter.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  lost: [language_model.model.layers.*.feed_forward.experts.*]
- formats: [gptq]
  stacks:
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.experts.down_proj feed_forward.experts.gate_up_proj -> feed_forward.experts experts replicated
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear replicated
    - feed_forward.shared_expert.gate_proj -> feed_forward.shared_expert.gate_proj linear replicated
    - feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
- formats: [awq, compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.experts.down_proj feed_forward.experts.gate_up_proj -> feed_forward.experts experts replicated
    - feed_forward.router -> feed_forward.router linear replicated
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear replicated
    - feed_forward.shared_expert.gate_proj -> feed_forward.shared_expert.gate_proj linear replicated
    - feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: LlamaForCausalLM
model_type: llama
versions: [5.27.1]
builds:
- class: LlamaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: LlavaForConditionalGeneration
model_type: llava
versions: [5.27.1]
builds:
- class: LlavaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: LlavaNextForConditionalGeneration
model_type: llava_next
versions: [5.27.1]
builds:
- class: LlavaNextForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: LlavaNextVideoForConditionalGeneration
model_type: llava_next_video
versions: [5.27.1]
builds:
- class: LlavaNextVideoForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: LlavaOnevision15ForConditionalGeneration
model_type: llava_onevision1_5
versions: [5.27.1]
builds:
- class: LlavaOnevision15ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^visual, model.visual]
  - ['^model(?!\.(language_model|visual))', model.language_model]
  - ['^((?:model\.)?visual\.)visual\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*, model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*, visual.blocks.*, visual.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [visual.merger.mlp, visual.visual.merger.mlp]
    built: model.visual.merger
    modules:
    - 0 -> linear_fc1 linear replicated
    - 2 -> linear_fc2 linear replicated
---
architecture: LlavaOnevisionForConditionalGeneration
model_type: llava_onevision
versions: [5.27.1]
builds:
- class: LlavaOnevisionForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: LongT5ForConditionalGeneration
model_type: longt5
versions: [5.27.1]
builds:
- class: LongT5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.block.*]
    built: decoder.block.*
    modules:
    - layer.*.DenseReluDense.wi -> layer.*.DenseReluDense.wi linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.EncDecAttention.k -> layer.*.EncDecAttention.k linear replicated breaks-init
    - layer.*.EncDecAttention.o -> layer.*.EncDecAttention.o linear replicated breaks-init
    - layer.*.EncDecAttention.q -> layer.*.EncDecAttention.q linear replicated breaks-init
    - layer.*.EncDecAttention.v -> layer.*.EncDecAttention.v linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
  - stored: [encoder.block.*]
    built: encoder.block.*
    modules:
    - layer.*.DenseReluDense.wi -> layer.*.DenseReluDense.wi linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.LocalSelfAttention.k -> layer.*.LocalSelfAttention.k linear replicated breaks-init
    - layer.*.LocalSelfAttention.o -> layer.*.LocalSelfAttention.o linear replicated breaks-init
    - layer.*.LocalSelfAttention.q -> layer.*.LocalSelfAttention.q linear replicated breaks-init
    - layer.*.LocalSelfAttention.v -> layer.*.LocalSelfAttention.v linear replicated breaks-init
---
architecture: LongcatFlashForCausalLM
model_type: longcat_flash
versions: [5.27.1]
builds:
- class: LongcatFlashForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.router.classifier -> mlp.router.classifier linear replicated breaks-init
    - mlps.*.down_proj -> mlps.*.down_proj linear replicated
    - mlps.*.gate_proj -> mlps.*.gate_proj linear replicated
    - mlps.*.up_proj -> mlps.*.up_proj linear replicated
    - self_attn.*.kv_a_proj_with_mqa -> self_attn.*.kv_a_proj_with_mqa linear replicated
    - self_attn.*.kv_b_proj -> self_attn.*.kv_b_proj linear replicated
    - self_attn.*.o_proj -> self_attn.*.o_proj linear replicated
    - self_attn.*.q_a_proj -> self_attn.*.q_a_proj linear replicated
    - self_attn.*.q_b_proj -> self_attn.*.q_b_proj linear replicated
  skipped: [model.mtp]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: M2M100ForConditionalGeneration
model_type: m2m_100
versions: [5.27.1]
builds:
- class: M2M100ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MBartForCausalLM
model_type: mbart
versions: [5.27.1]
builds:
- class: MBartForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MBartForConditionalGeneration
model_type: mbart
versions: [5.27.1]
builds:
- class: MBartForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MT5ForConditionalGeneration
model_type: mt5
versions: [5.27.1]
builds:
- class: MT5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.block.*]
    built: decoder.block.*
    modules:
    - layer.*.DenseReluDense.wi_0 -> layer.*.DenseReluDense.wi_0 linear replicated breaks-init
    - layer.*.DenseReluDense.wi_1 -> layer.*.DenseReluDense.wi_1 linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.EncDecAttention.k -> layer.*.EncDecAttention.k linear replicated breaks-init
    - layer.*.EncDecAttention.o -> layer.*.EncDecAttention.o linear replicated breaks-init
    - layer.*.EncDecAttention.q -> layer.*.EncDecAttention.q linear replicated breaks-init
    - layer.*.EncDecAttention.v -> layer.*.EncDecAttention.v linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
  - stored: [encoder.block.*]
    built: encoder.block.*
    modules:
    - layer.*.DenseReluDense.wi_0 -> layer.*.DenseReluDense.wi_0 linear replicated breaks-init
    - layer.*.DenseReluDense.wi_1 -> layer.*.DenseReluDense.wi_1 linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
---
architecture: Mamba2ForCausalLM
model_type: mamba2
versions: [5.27.1]
builds:
- class: Mamba2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [backbone.layers.*]
    built: backbone.layers.*
    modules:
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated breaks-init
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
---
architecture: MambaForCausalLM
model_type: mamba
versions: [5.27.1]
builds:
- class: MambaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [backbone.layers.*]
    built: backbone.layers.*
    modules:
    - mixer.dt_proj -> mixer.dt_proj linear replicated breaks-init
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated breaks-init
    - mixer.x_proj -> mixer.x_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
---
architecture: MarianForCausalLM
model_type: marian
versions: [5.27.1]
builds:
- class: MarianForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MarianMTModel
model_type: marian
versions: [5.27.1]
builds:
- class: MarianMTModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MegatronBertForCausalLM
model_type: megatron-bert
versions: [5.27.1]
builds:
- class: MegatronBertForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [bert.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [cls.predictions]
    built: cls.predictions
    modules:
    - decoder -> decoder head replicated
  - stored: [cls.predictions.transform]
    built: cls.predictions.transform
    modules:
    - dense -> dense linear replicated
---
architecture: MellumForCausalLM
model_type: mellum
versions: [5.27.1]
builds:
- class: MellumForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [mtp]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: MiMoV2FlashForCausalLM
model_type: mimo_v2_flash
versions: [5.27.1]
builds:
- class: MiMoV2FlashForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.mtp]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: MiniCPM3ForCausalLM
model_type: minicpm3
versions: [5.27.1]
builds:
- class: MiniCPM3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
---
architecture: MiniCPM5MoeForCausalLM
model_type: minicpm5_moe
versions: [5.27.1]
builds:
- class: MiniCPM5MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [self_attn.q_proj, self_attn.q_gate_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_gate_proj self_attn.q_proj -> self_attn.q_gate_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: MiniCPMOcrForConditionalGeneration
model_type: minicpm_ocr
versions: [5.27.1]
builds:
- class: MiniCPMOcrForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.merger.mlp.*]
    built: model.merger.mlp.*
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.vit_merger]
    built: model.vision_tower.vit_merger
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.vit_merger.self_attn]
    built: model.vision_tower.vit_merger.self_attn
    modules:
    - k_proj -> k_proj linear replicated
    - out_proj -> out_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  skipped: [mtp]
---
architecture: MiniCPMV4_6ForConditionalGeneration
model_type: minicpmv4_6
versions: [5.27.1]
builds:
- class: MiniCPMV4_6ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.merger.mlp.*]
    built: model.merger.mlp.*
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.vit_merger]
    built: model.vision_tower.vit_merger
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.vit_merger.self_attn]
    built: model.vision_tower.vit_merger.self_attn
    modules:
    - k_proj -> k_proj linear replicated
    - out_proj -> out_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  skipped: [mtp]
---
architecture: MiniCPMV4_7ForConditionalGeneration
model_type: minicpmv4_7
versions: [5.27.1]
builds:
- class: MiniCPMV4_7ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.merger.mlp.*]
    built: model.merger.mlp.*
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower.vit_merger]
    built: model.vision_tower.vit_merger
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.vit_merger.self_attn]
    built: model.vision_tower.vit_merger.self_attn
    modules:
    - k_proj -> k_proj linear replicated
    - out_proj -> out_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  skipped: [mtp]
---
architecture: MiniMaxForCausalLM
model_type: minimax
versions: [5.27.1]
builds:
- class: MiniMaxForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [.block_sparse_moe., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.gate linear replicated dense
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.output_gate -> self_attn.output_gate linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.mlp.experts.*.down_proj, model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: MiniMaxM2ForCausalLM
model_type: minimax_m2
versions: [5.27.1]
builds:
- class: MiniMaxM2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [.block_sparse_moe., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.gate linear replicated dense
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.mlp.experts.*.down_proj, model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: MiniMaxM3SparseForConditionalGeneration
model_type: minimax_m3_vl
versions: [5.27.1]
builds:
- class: MiniMaxM3SparseForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model\.lm_head, lm_head]
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\.vision_model\.encoder\.layers\., model.vision_tower.layers.]
  - [\.block_sparse_moe\.(experts|gate|shared_experts)\., .mlp.\1.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.gate linear replicated dense
    - block_sparse_moe.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - block_sparse_moe.shared_experts.gate_proj block_sparse_moe.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
    - merge_linear_1 -> merge_linear_1 linear replicated
    - merge_linear_2 -> merge_linear_2 linear replicated
  - stored: [model.vision_tower.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [patch_merge_mlp]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> merge_linear_1 linear replicated
    - linear_2 -> merge_linear_2 linear replicated
  lost: [language_model.model.layers.*.block_sparse_moe.experts.*.down_proj, language_model.model.layers.*.block_sparse_moe.experts.*.gate_proj, language_model.model.layers.*.block_sparse_moe.experts.*.up_proj, model.language_model.layers.*.mlp.experts.*.down_proj, model.language_model.layers.*.mlp.experts.*.gate_proj, model.language_model.layers.*.mlp.experts.*.up_proj]
---
architecture: MiniMaxM3VLForCausalLM
model_type: minimax_m3_vl_text
versions: [5.27.1]
builds:
- class: MiniMaxM3VLForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*]
---
architecture: Ministral3ForCausalLM
model_type: ministral3
versions: [5.27.1]
builds:
- class: Ministral3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MinistralForCausalLM
model_type: ministral
versions: [5.27.1]
builds:
- class: MinistralForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Mistral3ForConditionalGeneration
model_type: mistral3
versions: [5.27.1]
builds:
- class: Mistral3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.multi_modal_projector.patch_merger, multi_modal_projector.patch_merger]
    built: model.multi_modal_projector.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated
  - stored: [model.vision_tower.transformer.layers.*, vision_tower.transformer.layers.*]
    built: model.vision_tower.transformer.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
---
architecture: Mistral4ForCausalLM
model_type: mistral4
versions: [5.27.1]
builds:
- class: Mistral4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  lost: [model.layers.*.mlp.experts.*]
---
architecture: MistralForCausalLM
model_type: mistral
versions: [5.27.1]
builds:
- class: MistralForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MistralLarge4ForConditionalGeneration
model_type: mistral_large4
versions: [5.27.1]
builds:
- class: MistralLarge4ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^vision_encoder\., model.vision_tower.]
  - [^layers\., model.language_model.layers.]
  - [^patch_merger\., model.multi_modal_projector.patch_merger.]
  - ['^((?:model\.)?language_model\..*?)\.attention\.', \g<1>.self_attn.]
  - ['^((?:model\.)?language_model\..*?)\.feed_forward\.', \g<1>.mlp.]
  - ['^((?:model\.)?language_model\..*?)\.experts\.', \g<1>.mlp.experts.]
  - ['^((?:model\.)?language_model\..*?)\.shared_experts\.', \g<1>.mlp.shared_experts.]
  stacks:
  - stored: [layers.*]
    built: model.language_model.layers.*
    modules:
    - attention.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - attention.indexer.wk -> self_attn.indexer.wk linear replicated
    - attention.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - attention.wkv_a_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - attention.wkv_b -> self_attn.kv_b_proj linear replicated
    - attention.wo -> self_attn.o_proj linear replicated
    - attention.wq -> self_attn.q_proj linear replicated
    - experts.*.w1 experts.*.w2 experts.*.w3 -> mlp.experts experts replicated
    - feed_forward.w1 -> mlp.gate_proj linear replicated
    - feed_forward.w2 -> mlp.down_proj linear replicated
    - feed_forward.w3 -> mlp.up_proj linear replicated
    - gate -> mlp.gate linear replicated dense
    - shared_experts.w1 -> mlp.shared_experts.gate_proj linear replicated
    - shared_experts.w2 -> mlp.shared_experts.down_proj linear replicated
    - shared_experts.w3 -> mlp.shared_experts.up_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head output -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.multi_modal_projector.patch_merger, patch_merger]
    built: model.multi_modal_projector.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated
  - stored: [model.vision_tower.transformer.layers.*]
    built: model.vision_tower.transformer.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
  - stored: [vision_encoder.transformer.layers.*]
    built: model.vision_tower.transformer.layers.*
    modules:
    - attention.wk -> attention.k_proj linear replicated
    - attention.wo -> attention.o_proj linear replicated
    - attention.wq -> attention.q_proj linear replicated
    - attention.wv -> attention.v_proj linear replicated
    - feed_forward.w1 -> feed_forward.gate_proj linear replicated
    - feed_forward.w2 -> feed_forward.down_proj linear replicated
    - feed_forward.w3 -> feed_forward.up_proj linear replicated
  - stored: [vision_language_adapter]
    built: model.multi_modal_projector
    modules:
    - w_in -> linear_1 linear replicated
    - w_out -> linear_2 linear replicated
  skipped: [mtp_dspark]
  lost: [layers.*.experts.*.down_proj, layers.*.experts.*.gate_proj, layers.*.experts.*.up_proj, model.language_model.layers.*.mlp.experts, model.language_model.layers.*.mlp.gate, model.language_model.layers.*.mlp.shared_experts]
---
architecture: MixtralForCausalLM
model_type: mixtral
versions: [5.27.1]
builds:
- class: MixtralForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [.block_sparse_moe., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.gate linear replicated dense
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.mlp.experts.*.down_proj, model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: MllamaForCausalLM
model_type: mllama_text_model
versions: [5.27.1]
builds:
- class: MllamaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MllamaForConditionalGeneration
model_type: mllama
versions: [5.27.1]
builds:
- class: MllamaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_model, model.vision_model]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
    - multi_modal_projector -> model.multi_modal_projector linear replicated
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
  - stored: [model.vision_model.global_transformer.layers.*, vision_model.global_transformer.layers.*]
    built: model.vision_model.global_transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.transformer.layers.*, vision_model.transformer.layers.*]
    built: model.vision_model.transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: ModernBertDecoderForCausalLM
model_type: modernbert-decoder
versions: [5.27.1]
builds:
- class: ModernBertDecoderForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - decoder -> decoder head replicated breaks-init
  - stored: [lm_head]
    built: lm_head
    modules:
    - dense -> dense linear replicated breaks-init
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.Wo -> attn.Wo linear replicated breaks-init
    - attn.k_proj -> attn.k_proj linear replicated breaks-init
    - attn.q_proj -> attn.q_proj linear replicated breaks-init
    - attn.v_proj -> attn.v_proj linear replicated breaks-init
    - mlp.Wi -> mlp.Wi linear replicated breaks-init
    - mlp.Wo -> mlp.Wo linear replicated breaks-init
---
architecture: Molmo2ForConditionalGeneration
model_type: molmo2
versions: [5.27.1]
builds:
- class: Molmo2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['(?<!image_vit\.)transformer\.blocks\.', language_model.layers.]
  - ['vision_backbone\.image_vit\.(?!transformer\.resblocks\.)', vision_tower.]
  - [vision_backbone\.image_vit\.transformer\.resblocks\., vision_tower.layers.]
  - [vision_backbone\.image_pooling_2d\., multi_modal_projector.image_pooling_2d.]
  - [vision_backbone\.image_projector\., multi_modal_projector.image_projector.]
  - [\.attention\.wq, .self_attn.q_proj]
  - [\.attention\.wk, .self_attn.k_proj]
  - [\.attention\.wv, .self_attn.v_proj]
  - [\.attention\.wo, .self_attn.o_proj]
  - [\.feed_forward\.w1, .mlp.fc1]
  - [\.feed_forward\.w2, .mlp.fc2]
  - [image_pooling_2d\.wq, image_pooling_2d.q_proj]
  - [image_pooling_2d\.wk, image_pooling_2d.k_proj]
  - [image_pooling_2d\.wv, image_pooling_2d.v_proj]
  - [image_pooling_2d\.wo, image_pooling_2d.o_proj]
  - [image_projector\.w1, image_projector.gate_proj]
  - [image_projector\.w2, image_projector.down_proj]
  - [image_projector\.w3, image_projector.up_proj]
  - ['^((?:model\.)?language_model\..*?)self_attn\.attn_out', \g<1>self_attn.o_proj]
  - ['^((?:model\.)?language_model\..*?)mlp\.ff_out', \g<1>mlp.down_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector.image_pooling_2d]
    built: model.multi_modal_projector.image_pooling_2d
    modules:
    - k_proj -> k_proj linear replicated
    - o_proj -> o_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.multi_modal_projector.image_projector]
    built: model.multi_modal_projector.image_projector
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - up_proj -> up_proj linear replicated
  - stored: [model.transformer.blocks.*]
    built: model.language_model.layers.*
    modules:
    - mlp.ff_out -> mlp.down_proj linear replicated
    - mlp.ff_proj -> mlp.up_proj linear replicated
    - self_attn.att_proj -> self_attn.q_proj linear replicated
    - self_attn.attn_out -> self_attn.o_proj linear replicated
  - stored: [model.vision_backbone.image_pooling_2d]
    built: model.multi_modal_projector.image_pooling_2d
    modules:
    - wk -> k_proj linear replicated
    - wo -> o_proj linear replicated
    - wq -> q_proj linear replicated
    - wv -> v_proj linear replicated
  - stored: [model.vision_backbone.image_projector]
    built: model.multi_modal_projector.image_projector
    modules:
    - w1 -> gate_proj linear replicated
    - w2 -> down_proj linear replicated
    - w3 -> up_proj linear replicated
  - stored: [model.vision_backbone.image_vit, model.vision_tower]
    built: model.vision_tower
    modules:
    - patch_embedding -> patch_embedding linear replicated
  - stored: [model.vision_backbone.image_vit.transformer.resblocks.*]
    built: model.vision_tower.layers.*
    modules:
    - attention.wk -> self_attn.k_proj linear replicated
    - attention.wo -> self_attn.o_proj linear replicated
    - attention.wq -> self_attn.q_proj linear replicated
    - attention.wv -> self_attn.v_proj linear replicated
    - feed_forward.w1 -> mlp.fc1 linear replicated
    - feed_forward.w2 -> mlp.fc2 linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Molmo3ForConditionalGeneration
model_type: molmo3
versions: [5.27.1]
builds:
- class: Molmo3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [vit\., vision_tower.]
  - [connector\., multi_modal_projector.]
  - [transformer\.blocks\., language_model.layers.]
  - [subpatch_pos_embed\., patch_position_embedding.]
  - ['^((?:model\.)?vision_tower\.)transformer\.resblocks\.', \g<1>layers.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model]
    built: model.grounding.head
    modules:
    - build_subpatch_embeddings -> /model.grounding_embed.subpatch_embedding linear replicated
    - loc_q -> location_classifier linear replicated
    - mask_q -> mask_q_proj linear replicated
    - patch_k -> /model.grounding.image_encoder.pooled_patch_k_proj linear replicated
    - patch_q -> pooled_patch_q_proj linear replicated
    - subpatch_hidden -> /model.grounding_subpatch_proj.proj linear replicated
    - subpatch_q -> subpatch_q_proj linear replicated
  - stored: [model.connector.image_pooling_2d]
    built: model.multi_modal_projector.image_pooling_2d
    modules:
    - wk -> k_proj linear replicated
    - wq -> q_proj linear replicated
    - wv -> v_proj linear replicated
  - stored: [model.connector.image_projector]
    built: model.multi_modal_projector.image_projector
    modules:
    - w1 -> gate_proj linear replicated
    - w2 -> down_proj linear replicated
    - w3 -> up_proj linear replicated
  - stored: [model.grounding.head]
    built: model.grounding.head
    modules:
    - location_classifier -> location_classifier linear replicated
    - mask_q_proj -> mask_q_proj linear replicated
    - pooled_patch_q_proj -> pooled_patch_q_proj linear replicated
    - subpatch_q_proj -> subpatch_q_proj linear replicated
  - stored: [model.grounding.image_encoder]
    built: model.grounding.image_encoder
    modules:
    - pooled_patch_k_proj -> pooled_patch_k_proj linear replicated
  - stored: [model.grounding.image_encoder.subpatch_location_k_mlp]
    built: model.grounding.image_encoder.subpatch_location_k_mlp
    modules:
    - down_proj -> down_proj linear replicated
    - pooled_patch_gate_up_proj -> pooled_patch_gate_up_proj linear replicated
    - subpatch_gate_up_proj -> subpatch_gate_up_proj linear replicated
  - stored: [model.grounding_embed]
    built: model.grounding_embed
    modules:
    - subpatch_embedding -> subpatch_embedding linear replicated
  - stored: [model.grounding_subpatch_proj]
    built: model.grounding_subpatch_proj
    modules:
    - proj -> proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector.image_pooling_2d]
    built: model.multi_modal_projector.image_pooling_2d
    modules:
    - k_proj -> k_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.multi_modal_projector.image_projector]
    built: model.multi_modal_projector.image_projector
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - up_proj -> up_proj linear replicated
  - stored: [model.patch_position_embedding, model.subpatch_pos_embed]
    built: model.patch_position_embedding
    modules:
    - proj -> proj linear replicated
  - stored: [model.subpatch_loc_k]
    built: model.grounding.image_encoder.subpatch_location_k_mlp
    modules:
    - w_in1 -> subpatch_gate_up_proj linear replicated
    - w_in2 -> pooled_patch_gate_up_proj linear replicated
    - w_out -> down_proj linear replicated
  - stored: [model.transformer.blocks.*]
    built: model.language_model.layers.*
    modules:
    - att_proj -> self_attn.q_proj linear replicated
    - attn_out -> self_attn.o_proj linear replicated
    - ff_out -> mlp.down_proj linear replicated
    - ff_proj -> mlp.up_proj linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower, model.vit]
    built: model.vision_tower
    modules:
    - patch_embedding -> patch_embedding linear replicated
  - stored: [model.vit.transformer.resblocks.*]
    built: model.vision_tower.layers.*
    modules:
    - attention.wk -> self_attn.k_proj linear replicated
    - attention.wo -> self_attn.o_proj linear replicated
    - attention.wq -> self_attn.q_proj linear replicated
    - attention.wv -> self_attn.v_proj linear replicated
    - feed_forward.w1 -> mlp.fc1 linear replicated
    - feed_forward.w2 -> mlp.fc2 linear replicated
---
architecture: MoshiForCausalLM
model_type: moshi
versions: [5.27.1]
builds:
- class: MoshiForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
---
architecture: MossTranscribeDiarizeForConditionalGeneration
model_type: moss_transcribe_diarize
versions: [5.27.1]
builds:
- class: MossTranscribeDiarizeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: MptForCausalLM
model_type: mpt
versions: [5.27.1]
builds:
- class: MptForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [transformer.blocks.*]
    built: transformer.blocks.*
    modules:
    - attn.Wqkv -> attn.Wqkv linear replicated
    - attn.out_proj -> attn.out_proj linear replicated
    - ffn.down_proj -> ffn.down_proj linear replicated
    - ffn.up_proj -> ffn.up_proj linear replicated
---
architecture: MuseGlimmerForConditionalGeneration
model_type: muse_glimmer
versions: [5.27.1]
builds:
- class: MuseGlimmerForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_adapter]
    built: model.vision_adapter
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  - stored: [model]
    built: model
    modules:
    - vision_projection -> vision_projection linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.k_proj -> attn.k_proj linear replicated
    - attn.proj -> attn.proj linear replicated
    - attn.q_proj -> attn.q_proj linear replicated
    - attn.v_proj -> attn.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [model.vision_tower.patch_embedder]
    built: model.vision_tower.patch_embedder
    modules:
    - patch_embedding -> patch_embedding linear replicated
---
architecture: MuseSparkForConditionalGeneration
model_type: muse_spark
versions: [5.27.1]
builds:
- class: MuseSparkForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - conv_blocks.*.mlp.fc1 -> conv_blocks.*.mlp.fc1 linear replicated
    - conv_blocks.*.mlp.fc2 -> conv_blocks.*.mlp.fc2 linear replicated
    - patch_embedder.proj -> patch_embedder.proj linear replicated
  - stored: [model.audio_tower]
    built: model.audio_tower
    modules:
    - proj -> proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.post_expert_proj -> mlp.post_expert_proj linear replicated
    - mlp.pre_expert_proj -> mlp.pre_expert_proj linear replicated
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_adapter]
    built: model.vision_adapter
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  - stored: [model]
    built: model
    modules:
    - vision_projection -> vision_projection linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.k_proj -> attn.k_proj linear replicated
    - attn.proj -> attn.proj linear replicated
    - attn.q_proj -> attn.q_proj linear replicated
    - attn.v_proj -> attn.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [model.vision_tower.patch_embedder]
    built: model.vision_tower.patch_embedder
    modules:
    - patch_embedding -> patch_embedding linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*]
---
architecture: MusicFlamingoForConditionalGeneration
model_type: musicflamingo
versions: [5.27.1]
builds:
- class: MusicFlamingoForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^audio_tower, model.audio_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: MusicgenForCausalLM
model_type: musicgen_decoder
versions: [5.27.1]
builds:
- class: MusicgenForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_heads]
    built: lm_heads
    modules:
    - 0 -> 0 linear replicated
    - 1 -> 1 linear replicated
    - 2 -> 2 linear replicated
    - 3 -> 3 linear replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MusicgenMelodyForCausalLM
model_type: musicgen_melody_decoder
versions: [5.27.1]
builds:
- class: MusicgenMelodyForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_heads]
    built: lm_heads
    modules:
    - 0 -> 0 linear replicated
    - 1 -> 1 linear replicated
    - 2 -> 2 linear replicated
    - 3 -> 3 linear replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MvpForCausalLM
model_type: mvp
versions: [5.27.1]
builds:
- class: MvpForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MvpForConditionalGeneration
model_type: mvp
versions: [5.27.1]
builds:
- class: MvpForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.cross_attn_prompt.prompt_trans]
    built: model.decoder.cross_attn_prompt.prompt_trans
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.decoder.self_attn_prompt.prompt_trans]
    built: model.decoder.self_attn_prompt.prompt_trans
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [final_logits_bias]
---
architecture: NanoChatForCausalLM
model_type: nanochat
versions: [5.27.1]
builds:
- class: NanoChatForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Nemotron3_5TranscribeForConditionalGeneration
model_type: nemo_speechlm
versions: [5.27.1]
builds:
- class: Nemotron3_5TranscribeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^perception\.encoder\.asr_encoder\., model.audio_tower.asr_encoder.]
  - [^perception\.encoder\.diarization_model\.encoder\., model.audio_tower.diarization_model.model.audio_tower.]
  - [^ctc_timestamp\.decoder\.transformer\., model.word_timestamp_encoder.]
  - [^llm\.model\.layers\., model.language_model.layers.]
  stacks:
  - stored: [ctc_timestamp.decoder.transformer.layers.*]
    built: model.word_timestamp_encoder.layers.*
    modules:
    - attn.out_proj -> self_attn.o_proj linear replicated
    - attn.w_qkv -> self_attn.q_proj linear replicated
    - ffn.net.0 -> mlp.fc1 linear replicated
    - ffn.net.3 -> mlp.fc2 linear replicated
  - stored: [llm, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [llm.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mixer.experts.*.down_proj mixer.experts.*.up_proj -> mixer.experts experts replicated
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear replicated
    - mixer.o_proj -> mixer.o_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear replicated
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear replicated
  - stored: [model.audio_tower.asr_encoder.embedder]
    built: model.audio_tower.asr_encoder.embedder
    modules:
    - projection -> projection linear replicated
  - stored: [model.audio_tower.asr_encoder.layers.*]
    built: model.audio_tower.asr_encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.audio_tower.diarization_model.classifier]
    built: model.audio_tower.diarization_model.classifier
    modules:
    - dense -> dense linear replicated
    - out_proj -> out_proj linear replicated
  - stored: [model.audio_tower.diarization_model.model.audio_tower.embedder]
    built: model.audio_tower.diarization_model.model.audio_tower.embedder
    modules:
    - projection -> projection linear replicated
  - stored: [model.audio_tower.diarization_model.model.audio_tower.layers.*]
    built: model.audio_tower.diarization_model.model.audio_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.audio_tower.diarization_model.model]
    built: model.audio_tower.diarization_model.model
    modules:
    - proj -> proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mixer.experts.*.down_proj mixer.experts.*.up_proj -> mixer.experts experts replicated
    - mixer.experts.down_proj mixer.experts.up_proj -> mixer.experts experts replicated
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear replicated
    - mixer.o_proj -> mixer.o_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear replicated
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear replicated
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
  - stored: [model.word_timestamp_encoder.layers.*]
    built: model.word_timestamp_encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [perception.encoder.asr_encoder.layers.*]
    built: model.audio_tower.asr_encoder.layers.*
    modules:
    - attn.out_proj -> self_attn.o_proj linear replicated
    - attn.w_qkv -> self_attn.q_proj linear replicated
    - ffn.net.0 -> mlp.fc1 linear replicated
    - ffn.net.3 -> mlp.fc2 linear replicated
  - stored: [perception.encoder.asr_encoder.pre_encode]
    built: model.audio_tower.asr_encoder.embedder
    modules:
    - proj -> projection linear replicated
  - stored: [perception.encoder.diarization_model.encoder.layers.*]
    built: model.audio_tower.diarization_model.model.audio_tower.layers.*
    modules:
    - attn.out_proj -> self_attn.o_proj linear replicated
    - attn.w_qkv -> self_attn.q_proj linear replicated
    - ffn.net.0 -> mlp.fc1 linear replicated
    - ffn.net.3 -> mlp.fc2 linear replicated
  - stored: [perception.encoder.diarization_model.encoder.pre_encode]
    built: model.audio_tower.diarization_model.model.audio_tower.embedder
    modules:
    - proj -> projection linear replicated
  - stored: [perception.encoder.diarization_model.sortformer_modules]
    built: model.audio_tower.diarization_model.classifier
    modules:
    - encoder_proj -> /model.audio_tower.diarization_model.model.proj linear replicated
    - first_hidden_to_hidden -> dense linear replicated
    - single_hidden_to_spks -> out_proj linear replicated
  - stored: [perception]
    built: model
    modules:
    - proj -> multi_modal_projector linear replicated
  skipped: [llm.mtp, mtp, perception.encoder.diarization_model.preprocessor, perception.encoder.diarization_model.sortformer_modules.hidden_to_spks, perception.preprocessor]
  lost: [llm.model.layers.*.mixer.experts.*.gate_proj, llm.model.layers.*.mixer.experts.*.w1, llm.model.layers.*.mixer.experts.*.w2, llm.model.layers.*.mixer.experts.*.w3, model.language_model.layers.*.mixer.experts.*.gate_proj, model.language_model.layers.*.mixer.experts.*.w1, model.language_model.layers.*.mixer.experts.*.w2, model.language_model.layers.*.mixer.experts.*.w3]
---
architecture: NemotronForCausalLM
model_type: nemotron
versions: [5.27.1]
builds:
- class: NemotronForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: NemotronHForCausalLM
model_type: nemotron_h
versions: [5.27.1]
builds:
- class: NemotronHForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [backbone., model.]
  stacks:
  - stored: [backbone.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear replicated
    - mixer.experts.*.down_proj mixer.experts.*.up_proj -> mixer.experts experts replicated
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear replicated
    - mixer.o_proj -> mixer.o_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear replicated
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.up_proj -> mixer.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear replicated
    - mixer.experts.*.down_proj mixer.experts.*.up_proj -> mixer.experts experts replicated
    - mixer.experts.down_proj mixer.experts.up_proj -> mixer.experts experts replicated
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear replicated
    - mixer.o_proj -> mixer.o_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear replicated
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.up_proj -> mixer.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear replicated
  skipped: [mtp]
  lost: [backbone.layers.*.mixer.experts.*.gate_proj, backbone.layers.*.mixer.experts.*.w1, backbone.layers.*.mixer.experts.*.w2, backbone.layers.*.mixer.experts.*.w3, model.layers.*.mixer.experts.*.gate_proj, model.layers.*.mixer.experts.*.w1, model.layers.*.mixer.experts.*.w2, model.layers.*.mixer.experts.*.w3]
---
architecture: NemotronH_Omni_Reasoning_V3
model_type: nemotron_h_omni
versions: [5.27.1]
builds:
- class: NemotronH_Omni_Reasoning_V3
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:\.)?language_model\..*?)backbone.', \g<1>model.]
  - ['^((?:\.)?vision_model\..*?)radio_model.model.patch_generator.video_embedder', \g<1>embeddings.video_patch_projection]
  - ['^((?:\.)?vision_model\..*?)radio_model.model.patch_generator.embedder', \g<1>embeddings.patch_projection]
  - ['^((?:\.)?vision_model\..*?)radio_model.model.blocks', \g<1>encoder.layer]
  - ['^((?:\.)?vision_model\..*?)attn.proj', \g<1>attention.o_proj]
  stacks:
  - stored: [language_model.backbone.layers.*]
    built: language_model.model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear replicated
    - mixer.experts.*.down_proj mixer.experts.*.up_proj -> mixer.experts experts replicated
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear replicated
    - mixer.o_proj -> mixer.o_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear replicated
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.up_proj -> mixer.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear replicated
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head linear replicated
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear replicated
    - mixer.experts.*.down_proj mixer.experts.*.up_proj -> mixer.experts experts replicated
    - mixer.experts.down_proj mixer.experts.up_proj -> mixer.experts experts replicated
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear replicated
    - mixer.o_proj -> mixer.o_proj linear replicated
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear replicated
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.up_proj -> mixer.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear replicated
  - stored: [mlp1]
    built: multi_modal_projector
    modules:
    - 1 -> linear_1 linear replicated
    - 3 -> linear_2 linear replicated
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  skipped: [audio_tower, mtp]
  lost: [language_model.backbone.layers.*.mixer.experts.*.gate_proj, language_model.backbone.layers.*.mixer.experts.*.w1, language_model.backbone.layers.*.mixer.experts.*.w2, language_model.backbone.layers.*.mixer.experts.*.w3, language_model.model.layers.*.mixer.experts.*.gate_proj, language_model.model.layers.*.mixer.experts.*.w1, language_model.model.layers.*.mixer.experts.*.w2, language_model.model.layers.*.mixer.experts.*.w3]
- formats: [gptq, awq]
  stacks:
  - stored: [vision_model.embeddings]
    built: vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear replicated
    - video_patch_projection -> video_patch_projection linear replicated
  - stored: [vision_model.encoder.layer.*]
    built: vision_model.encoder.layer.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [vision_model.radio_model.model.blocks.*]
    built: vision_model.encoder.layer.*
    modules:
    - attn.proj -> attention.o_proj linear replicated
    - attn.qkv -> attention.q_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [vision_model.radio_model.model.patch_generator]
    built: vision_model.embeddings
    modules:
    - embedder -> patch_projection linear replicated
    - video_embedder -> video_patch_projection linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [vision_model.embeddings]
    built: vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear replicated breaks-init
    - video_patch_projection -> video_patch_projection linear replicated breaks-init
  - stored: [vision_model.encoder.layer.*]
    built: vision_model.encoder.layer.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated breaks-init
    - attention.o_proj -> attention.o_proj linear replicated breaks-init
    - attention.q_proj -> attention.q_proj linear replicated breaks-init
    - attention.v_proj -> attention.v_proj linear replicated breaks-init
    - mlp.down_proj -> mlp.down_proj linear replicated breaks-init
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - mlp.gate_proj -> mlp.gate_proj linear replicated breaks-init
    - mlp.up_proj -> mlp.up_proj linear replicated breaks-init
  - stored: [vision_model.radio_model.model.blocks.*]
    built: vision_model.encoder.layer.*
    modules:
    - attn.proj -> attention.o_proj linear replicated breaks-init
    - attn.qkv -> attention.q_proj linear replicated breaks-init
    - mlp.down_proj -> mlp.down_proj linear replicated breaks-init
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - mlp.gate_proj -> mlp.gate_proj linear replicated breaks-init
    - mlp.up_proj -> mlp.up_proj linear replicated breaks-init
  - stored: [vision_model.radio_model.model.patch_generator]
    built: vision_model.embeddings
    modules:
    - embedder -> patch_projection linear replicated breaks-init
    - video_embedder -> video_patch_projection linear replicated breaks-init
---
architecture: NllbMoeForConditionalGeneration
model_type: nllb-moe
versions: [5.27.1]
builds:
- class: NllbMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - cross_attention.k_proj -> cross_attention.k_proj linear replicated
    - cross_attention.out_proj -> cross_attention.out_proj linear replicated
    - cross_attention.q_proj -> cross_attention.q_proj linear replicated
    - cross_attention.v_proj -> cross_attention.v_proj linear replicated
    - ffn.experts.expert_0.fc1 -> ffn.experts.expert_0.fc1 linear replicated
    - ffn.experts.expert_0.fc2 -> ffn.experts.expert_0.fc2 linear replicated
    - ffn.experts.expert_1.fc1 -> ffn.experts.expert_1.fc1 linear replicated
    - ffn.experts.expert_1.fc2 -> ffn.experts.expert_1.fc2 linear replicated
    - ffn.experts.expert_2.fc1 -> ffn.experts.expert_2.fc1 linear replicated
    - ffn.experts.expert_2.fc2 -> ffn.experts.expert_2.fc2 linear replicated
    - ffn.experts.expert_3.fc1 -> ffn.experts.expert_3.fc1 linear replicated
    - ffn.experts.expert_3.fc2 -> ffn.experts.expert_3.fc2 linear replicated
    - ffn.experts.expert_4.fc1 -> ffn.experts.expert_4.fc1 linear replicated
    - ffn.experts.expert_4.fc2 -> ffn.experts.expert_4.fc2 linear replicated
    - ffn.experts.expert_5.fc1 -> ffn.experts.expert_5.fc1 linear replicated
    - ffn.experts.expert_5.fc2 -> ffn.experts.expert_5.fc2 linear replicated
    - ffn.experts.expert_6.fc1 -> ffn.experts.expert_6.fc1 linear replicated
    - ffn.experts.expert_6.fc2 -> ffn.experts.expert_6.fc2 linear replicated
    - ffn.experts.expert_7.fc1 -> ffn.experts.expert_7.fc1 linear replicated
    - ffn.experts.expert_7.fc2 -> ffn.experts.expert_7.fc2 linear replicated
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - ffn.router.classifier -> ffn.router.classifier linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - ffn.experts.expert_0.fc1 -> ffn.experts.expert_0.fc1 linear replicated
    - ffn.experts.expert_0.fc2 -> ffn.experts.expert_0.fc2 linear replicated
    - ffn.experts.expert_1.fc1 -> ffn.experts.expert_1.fc1 linear replicated
    - ffn.experts.expert_1.fc2 -> ffn.experts.expert_1.fc2 linear replicated
    - ffn.experts.expert_2.fc1 -> ffn.experts.expert_2.fc1 linear replicated
    - ffn.experts.expert_2.fc2 -> ffn.experts.expert_2.fc2 linear replicated
    - ffn.experts.expert_3.fc1 -> ffn.experts.expert_3.fc1 linear replicated
    - ffn.experts.expert_3.fc2 -> ffn.experts.expert_3.fc2 linear replicated
    - ffn.experts.expert_4.fc1 -> ffn.experts.expert_4.fc1 linear replicated
    - ffn.experts.expert_4.fc2 -> ffn.experts.expert_4.fc2 linear replicated
    - ffn.experts.expert_5.fc1 -> ffn.experts.expert_5.fc1 linear replicated
    - ffn.experts.expert_5.fc2 -> ffn.experts.expert_5.fc2 linear replicated
    - ffn.experts.expert_6.fc1 -> ffn.experts.expert_6.fc1 linear replicated
    - ffn.experts.expert_6.fc2 -> ffn.experts.expert_6.fc2 linear replicated
    - ffn.experts.expert_7.fc1 -> ffn.experts.expert_7.fc1 linear replicated
    - ffn.experts.expert_7.fc2 -> ffn.experts.expert_7.fc2 linear replicated
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - ffn.router.classifier -> ffn.router.classifier linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.decoder.layers.*.ffn.experts.*, model.decoder.layers.*.ffn.experts.expert_10, model.decoder.layers.*.ffn.experts.expert_100, model.decoder.layers.*.ffn.experts.expert_101, model.decoder.layers.*.ffn.experts.expert_102, model.decoder.layers.*.ffn.experts.expert_103, model.decoder.layers.*.ffn.experts.expert_104, model.decoder.layers.*.ffn.experts.expert_105, model.decoder.layers.*.ffn.experts.expert_106, model.decoder.layers.*.ffn.experts.expert_107, model.decoder.layers.*.ffn.experts.expert_108, model.decoder.layers.*.ffn.experts.expert_109, model.decoder.layers.*.ffn.experts.expert_11, model.decoder.layers.*.ffn.experts.expert_110, model.decoder.layers.*.ffn.experts.expert_111, model.decoder.layers.*.ffn.experts.expert_112, model.decoder.layers.*.ffn.experts.expert_113, model.decoder.layers.*.ffn.experts.expert_114, model.decoder.layers.*.ffn.experts.expert_115, model.decoder.layers.*.ffn.experts.expert_116, model.decoder.layers.*.ffn.experts.expert_117, model.decoder.layers.*.ffn.experts.expert_118,
    model.decoder.layers.*.ffn.experts.expert_119, model.decoder.layers.*.ffn.experts.expert_12, model.decoder.layers.*.ffn.experts.expert_120, model.decoder.layers.*.ffn.experts.expert_121, model.decoder.layers.*.ffn.experts.expert_122, model.decoder.layers.*.ffn.experts.expert_123, model.decoder.layers.*.ffn.experts.expert_124, model.decoder.layers.*.ffn.experts.expert_125, model.decoder.layers.*.ffn.experts.expert_126, model.decoder.layers.*.ffn.experts.expert_127, model.decoder.layers.*.ffn.experts.expert_13, model.decoder.layers.*.ffn.experts.expert_14, model.decoder.layers.*.ffn.experts.expert_15, model.decoder.layers.*.ffn.experts.expert_16, model.decoder.layers.*.ffn.experts.expert_17, model.decoder.layers.*.ffn.experts.expert_18, model.decoder.layers.*.ffn.experts.expert_19, model.decoder.layers.*.ffn.experts.expert_20, model.decoder.layers.*.ffn.experts.expert_21, model.decoder.layers.*.ffn.experts.expert_22, model.decoder.layers.*.ffn.experts.expert_23, model.decoder.layers.*.ffn.experts.expert_24,
    model.decoder.layers.*.ffn.experts.expert_25, model.decoder.layers.*.ffn.experts.expert_26, model.decoder.layers.*.ffn.experts.expert_27, model.decoder.layers.*.ffn.experts.expert_28, model.decoder.layers.*.ffn.experts.expert_29, model.decoder.layers.*.ffn.experts.expert_30, model.decoder.layers.*.ffn.experts.expert_31, model.decoder.layers.*.ffn.experts.expert_32, model.decoder.layers.*.ffn.experts.expert_33, model.decoder.layers.*.ffn.experts.expert_34, model.decoder.layers.*.ffn.experts.expert_35, model.decoder.layers.*.ffn.experts.expert_36, model.decoder.layers.*.ffn.experts.expert_37, model.decoder.layers.*.ffn.experts.expert_38, model.decoder.layers.*.ffn.experts.expert_39, model.decoder.layers.*.ffn.experts.expert_40, model.decoder.layers.*.ffn.experts.expert_41, model.decoder.layers.*.ffn.experts.expert_42, model.decoder.layers.*.ffn.experts.expert_43, model.decoder.layers.*.ffn.experts.expert_44, model.decoder.layers.*.ffn.experts.expert_45, model.decoder.layers.*.ffn.experts.expert_46,
    model.decoder.layers.*.ffn.experts.expert_47, model.decoder.layers.*.ffn.experts.expert_48, model.decoder.layers.*.ffn.experts.expert_49, model.decoder.layers.*.ffn.experts.expert_50, model.decoder.layers.*.ffn.experts.expert_51, model.decoder.layers.*.ffn.experts.expert_52, model.decoder.layers.*.ffn.experts.expert_53, model.decoder.layers.*.ffn.experts.expert_54, model.decoder.layers.*.ffn.experts.expert_55, model.decoder.layers.*.ffn.experts.expert_56, model.decoder.layers.*.ffn.experts.expert_57, model.decoder.layers.*.ffn.experts.expert_58, model.decoder.layers.*.ffn.experts.expert_59, model.decoder.layers.*.ffn.experts.expert_60, model.decoder.layers.*.ffn.experts.expert_61, model.decoder.layers.*.ffn.experts.expert_62, model.decoder.layers.*.ffn.experts.expert_63, model.decoder.layers.*.ffn.experts.expert_64, model.decoder.layers.*.ffn.experts.expert_65, model.decoder.layers.*.ffn.experts.expert_66, model.decoder.layers.*.ffn.experts.expert_67, model.decoder.layers.*.ffn.experts.expert_68,
    model.decoder.layers.*.ffn.experts.expert_69, model.decoder.layers.*.ffn.experts.expert_70, model.decoder.layers.*.ffn.experts.expert_71, model.decoder.layers.*.ffn.experts.expert_72, model.decoder.layers.*.ffn.experts.expert_73, model.decoder.layers.*.ffn.experts.expert_74, model.decoder.layers.*.ffn.experts.expert_75, model.decoder.layers.*.ffn.experts.expert_76, model.decoder.layers.*.ffn.experts.expert_77, model.decoder.layers.*.ffn.experts.expert_78, model.decoder.layers.*.ffn.experts.expert_79, model.decoder.layers.*.ffn.experts.expert_8, model.decoder.layers.*.ffn.experts.expert_80, model.decoder.layers.*.ffn.experts.expert_81, model.decoder.layers.*.ffn.experts.expert_82, model.decoder.layers.*.ffn.experts.expert_83, model.decoder.layers.*.ffn.experts.expert_84, model.decoder.layers.*.ffn.experts.expert_85, model.decoder.layers.*.ffn.experts.expert_86, model.decoder.layers.*.ffn.experts.expert_87, model.decoder.layers.*.ffn.experts.expert_88, model.decoder.layers.*.ffn.experts.expert_89,
    model.decoder.layers.*.ffn.experts.expert_9, model.decoder.layers.*.ffn.experts.expert_90, model.decoder.layers.*.ffn.experts.expert_91, model.decoder.layers.*.ffn.experts.expert_92, model.decoder.layers.*.ffn.experts.expert_93, model.decoder.layers.*.ffn.experts.expert_94, model.decoder.layers.*.ffn.experts.expert_95, model.decoder.layers.*.ffn.experts.expert_96, model.decoder.layers.*.ffn.experts.expert_97, model.decoder.layers.*.ffn.experts.expert_98, model.decoder.layers.*.ffn.experts.expert_99, model.encoder.layers.*.ffn.experts.*, model.encoder.layers.*.ffn.experts.expert_10, model.encoder.layers.*.ffn.experts.expert_100, model.encoder.layers.*.ffn.experts.expert_101, model.encoder.layers.*.ffn.experts.expert_102, model.encoder.layers.*.ffn.experts.expert_103, model.encoder.layers.*.ffn.experts.expert_104, model.encoder.layers.*.ffn.experts.expert_105, model.encoder.layers.*.ffn.experts.expert_106, model.encoder.layers.*.ffn.experts.expert_107, model.encoder.layers.*.ffn.experts.expert_108,
    model.encoder.layers.*.ffn.experts.expert_109, model.encoder.layers.*.ffn.experts.expert_11, model.encoder.layers.*.ffn.experts.expert_110, model.encoder.layers.*.ffn.experts.expert_111, model.encoder.layers.*.ffn.experts.expert_112, model.encoder.layers.*.ffn.experts.expert_113, model.encoder.layers.*.ffn.experts.expert_114, model.encoder.layers.*.ffn.experts.expert_115, model.encoder.layers.*.ffn.experts.expert_116, model.encoder.layers.*.ffn.experts.expert_117, model.encoder.layers.*.ffn.experts.expert_118, model.encoder.layers.*.ffn.experts.expert_119, model.encoder.layers.*.ffn.experts.expert_12, model.encoder.layers.*.ffn.experts.expert_120, model.encoder.layers.*.ffn.experts.expert_121, model.encoder.layers.*.ffn.experts.expert_122, model.encoder.layers.*.ffn.experts.expert_123, model.encoder.layers.*.ffn.experts.expert_124, model.encoder.layers.*.ffn.experts.expert_125, model.encoder.layers.*.ffn.experts.expert_126, model.encoder.layers.*.ffn.experts.expert_127, model.encoder.layers.*.ffn.experts.expert_13,
    model.encoder.layers.*.ffn.experts.expert_14, model.encoder.layers.*.ffn.experts.expert_15, model.encoder.layers.*.ffn.experts.expert_16, model.encoder.layers.*.ffn.experts.expert_17, model.encoder.layers.*.ffn.experts.expert_18, model.encoder.layers.*.ffn.experts.expert_19, model.encoder.layers.*.ffn.experts.expert_20, model.encoder.layers.*.ffn.experts.expert_21, model.encoder.layers.*.ffn.experts.expert_22, model.encoder.layers.*.ffn.experts.expert_23, model.encoder.layers.*.ffn.experts.expert_24, model.encoder.layers.*.ffn.experts.expert_25, model.encoder.layers.*.ffn.experts.expert_26, model.encoder.layers.*.ffn.experts.expert_27, model.encoder.layers.*.ffn.experts.expert_28, model.encoder.layers.*.ffn.experts.expert_29, model.encoder.layers.*.ffn.experts.expert_30, model.encoder.layers.*.ffn.experts.expert_31, model.encoder.layers.*.ffn.experts.expert_32, model.encoder.layers.*.ffn.experts.expert_33, model.encoder.layers.*.ffn.experts.expert_34, model.encoder.layers.*.ffn.experts.expert_35,
    model.encoder.layers.*.ffn.experts.expert_36, model.encoder.layers.*.ffn.experts.expert_37, model.encoder.layers.*.ffn.experts.expert_38, model.encoder.layers.*.ffn.experts.expert_39, model.encoder.layers.*.ffn.experts.expert_40, model.encoder.layers.*.ffn.experts.expert_41, model.encoder.layers.*.ffn.experts.expert_42, model.encoder.layers.*.ffn.experts.expert_43, model.encoder.layers.*.ffn.experts.expert_44, model.encoder.layers.*.ffn.experts.expert_45, model.encoder.layers.*.ffn.experts.expert_46, model.encoder.layers.*.ffn.experts.expert_47, model.encoder.layers.*.ffn.experts.expert_48, model.encoder.layers.*.ffn.experts.expert_49, model.encoder.layers.*.ffn.experts.expert_50, model.encoder.layers.*.ffn.experts.expert_51, model.encoder.layers.*.ffn.experts.expert_52, model.encoder.layers.*.ffn.experts.expert_53, model.encoder.layers.*.ffn.experts.expert_54, model.encoder.layers.*.ffn.experts.expert_55, model.encoder.layers.*.ffn.experts.expert_56, model.encoder.layers.*.ffn.experts.expert_57,
    model.encoder.layers.*.ffn.experts.expert_58, model.encoder.layers.*.ffn.experts.expert_59, model.encoder.layers.*.ffn.experts.expert_60, model.encoder.layers.*.ffn.experts.expert_61, model.encoder.layers.*.ffn.experts.expert_62, model.encoder.layers.*.ffn.experts.expert_63, model.encoder.layers.*.ffn.experts.expert_64, model.encoder.layers.*.ffn.experts.expert_65, model.encoder.layers.*.ffn.experts.expert_66, model.encoder.layers.*.ffn.experts.expert_67, model.encoder.layers.*.ffn.experts.expert_68, model.encoder.layers.*.ffn.experts.expert_69, model.encoder.layers.*.ffn.experts.expert_70, model.encoder.layers.*.ffn.experts.expert_71, model.encoder.layers.*.ffn.experts.expert_72, model.encoder.layers.*.ffn.experts.expert_73, model.encoder.layers.*.ffn.experts.expert_74, model.encoder.layers.*.ffn.experts.expert_75, model.encoder.layers.*.ffn.experts.expert_76, model.encoder.layers.*.ffn.experts.expert_77, model.encoder.layers.*.ffn.experts.expert_78, model.encoder.layers.*.ffn.experts.expert_79,
    model.encoder.layers.*.ffn.experts.expert_8, model.encoder.layers.*.ffn.experts.expert_80, model.encoder.layers.*.ffn.experts.expert_81, model.encoder.layers.*.ffn.experts.expert_82, model.encoder.layers.*.ffn.experts.expert_83, model.encoder.layers.*.ffn.experts.expert_84, model.encoder.layers.*.ffn.experts.expert_85, model.encoder.layers.*.ffn.experts.expert_86, model.encoder.layers.*.ffn.experts.expert_87, model.encoder.layers.*.ffn.experts.expert_88, model.encoder.layers.*.ffn.experts.expert_89, model.encoder.layers.*.ffn.experts.expert_9, model.encoder.layers.*.ffn.experts.expert_90, model.encoder.layers.*.ffn.experts.expert_91, model.encoder.layers.*.ffn.experts.expert_92, model.encoder.layers.*.ffn.experts.expert_93, model.encoder.layers.*.ffn.experts.expert_94, model.encoder.layers.*.ffn.experts.expert_95, model.encoder.layers.*.ffn.experts.expert_96, model.encoder.layers.*.ffn.experts.expert_97, model.encoder.layers.*.ffn.experts.expert_98, model.encoder.layers.*.ffn.experts.expert_99]
---
architecture: OPTForCausalLM
model_type: opt
versions: [5.27.1]
builds:
- class: OPTForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Olmo2ForCausalLM
model_type: olmo2
versions: [5.27.1]
builds:
- class: Olmo2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Olmo3ForCausalLM
model_type: olmo3
versions: [5.27.1]
builds:
- class: Olmo3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: OlmoForCausalLM
model_type: olmo
versions: [5.27.1]
builds:
- class: OlmoForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: OlmoHybridForCausalLM
model_type: olmo_hybrid
versions: [5.27.1]
builds:
- class: OlmoHybridForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.a_proj -> linear_attn.a_proj linear replicated
    - linear_attn.b_proj -> linear_attn.b_proj linear replicated
    - linear_attn.g_proj -> linear_attn.g_proj linear replicated
    - linear_attn.k_proj -> linear_attn.k_proj linear replicated
    - linear_attn.o_proj -> linear_attn.o_proj linear replicated
    - linear_attn.q_proj -> linear_attn.q_proj linear replicated
    - linear_attn.v_proj -> linear_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [mtp]
---
architecture: OlmoeForCausalLM
model_type: olmoe
versions: [5.27.1]
builds:
- class: OlmoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: OmniASRForConditionalGeneration
model_type: omniasr
versions: [5.27.1]
builds:
- class: OmniASRForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.out_proj -> attention.out_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - feed_forward.intermediate_dense -> feed_forward.intermediate_dense linear replicated
    - feed_forward.output_dense -> feed_forward.output_dense linear replicated
  - stored: [model.audio_tower.subsampling]
    built: model.audio_tower.subsampling
    modules:
    - projection -> projection linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
---
architecture: OpenAIGPTLMHeadModel
model_type: openai-gpt
versions: [5.27.1]
builds:
- class: OpenAIGPTLMHeadModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
- formats: [gptq]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear replicated
    - attn.c_proj -> attn.c_proj linear replicated
    - mlp.c_fc -> mlp.c_fc linear replicated
    - mlp.c_proj -> mlp.c_proj linear replicated
- formats: [awq, compressed-tensors]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear replicated dense
    - attn.c_proj -> attn.c_proj linear replicated dense
    - mlp.c_fc -> mlp.c_fc linear replicated dense
    - mlp.c_proj -> mlp.c_proj linear replicated dense
---
architecture: Ovis2ForConditionalGeneration
model_type: ovis2
versions: [5.27.1]
builds:
- class: Ovis2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_tower]
    built: model.vision_tower
    modules:
    - head_linear -> head_linear linear replicated
  - stored: [model.vision_tower.transformer.encoder.layers.*]
    built: model.vision_tower.transformer.encoder.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.out_proj -> attention.out_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - ffn.down_proj -> ffn.down_proj linear replicated
    - ffn.gate_proj -> ffn.gate_proj linear replicated
    - ffn.up_proj -> ffn.up_proj linear replicated
---
architecture: Ovis2_5ForConditionalGeneration
model_type: ovis2_5
versions: [5.27.1]
builds:
- class: Ovis2_5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^llm\.model\., model.language_model.]
  - [^visual_tokenizer\.vit\.vision_model\.encoder\.layers\., model.vision_tower.layers.]
  stacks:
  - stored: [llm]
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [llm.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector.visual_tokenizer]
    built: model.multi_modal_projector.visual_tokenizer
    modules:
    - linear -> linear linear replicated
  - stored: [model.vision_tower.layers.*, visual_tokenizer.vit.vision_model.encoder.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [visual_tokenizer.head]
    built: model.multi_modal_projector.visual_tokenizer
    modules:
    - 0 -> linear linear replicated
- formats: [gptq]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
    - vte -> model.multi_modal_projector.visual_embeddings_table linear replicated dense
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - visual_embeddings_table -> visual_embeddings_table linear replicated dense
- formats: [awq, compressed-tensors]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
    - vte -> model.multi_modal_projector.visual_embeddings_table linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - visual_embeddings_table -> visual_embeddings_table linear replicated
---
architecture: PI05ForConditionalGeneration
model_type: pi05
versions: [5.27.1]
builds:
- class: PI05ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.(.+), \1]
  - [action_in_proj, embed_action_time.action_in_proj]
  - [^time_mlp_(in|out), embed_action_time.time_mlp_\1]
  - [^paligemma_with_expert.paligemma.model, model.vlm]
  - [^paligemma_with_expert.gemma_expert.model, model.dit]
  - ['^((?:model\.)?vlm\.)language_model.model', \g<1>language_model]
  - ['^((?:model\.)?vlm\.vision_tower\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['', model]
    built: embed_action_time
    modules:
    - action_in_proj -> action_in_proj linear replicated
    - action_out_proj -> /action_out_proj linear replicated
    - time_mlp_in -> time_mlp_in linear replicated
    - time_mlp_out -> time_mlp_out linear replicated
  - stored: [embed_action_time]
    built: embed_action_time
    modules:
    - time_mlp_in -> time_mlp_in linear replicated
    - time_mlp_out -> time_mlp_out linear replicated
  - stored: [model.dit.layers.*, model.paligemma_with_expert.gemma_expert.model.layers.*, paligemma_with_expert.gemma_expert.model.layers.*]
    built: model.dit.layers.*
    modules:
    - input_layernorm.dense -> input_layernorm.dense linear replicated breaks-init
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - post_attention_layernorm.dense -> post_attention_layernorm.dense linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.dit.norm, model.paligemma_with_expert.gemma_expert.model.norm, paligemma_with_expert.gemma_expert.model.norm]
    built: model.dit.norm
    modules:
    - dense -> dense linear replicated breaks-init
  - stored: [model.paligemma_with_expert.paligemma.model.language_model.model.layers.*, model.vlm.language_model.layers.*, paligemma_with_expert.paligemma.model.language_model.model.layers.*]
    built: model.vlm.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.paligemma_with_expert.paligemma.model.multi_modal_projector, model.vlm.multi_modal_projector, paligemma_with_expert.paligemma.model.multi_modal_projector]
    built: model.vlm.multi_modal_projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.encoder.layers.*, model.vlm.vision_tower.encoder.layers.*, paligemma_with_expert.paligemma.model.vision_tower.encoder.layers.*]
    built: model.vlm.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.mlp, model.vlm.vision_tower.head.mlp, paligemma_with_expert.paligemma.model.vision_tower.head.mlp]
    built: model.vlm.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
  skipped: [model.dit.embed_tokens]
  lost: [embed_action_time.action_in_proj]
- formats: [gptq]
  stacks:
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.attention, model.vlm.vision_tower.head.attention, paligemma_with_expert.paligemma.model.vision_tower.head.attention]
    built: model.vlm.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.attention, model.vlm.vision_tower.head.attention, paligemma_with_expert.paligemma.model.vision_tower.head.attention]
    built: model.vlm.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.attention, model.vlm.vision_tower.head.attention, paligemma_with_expert.paligemma.model.vision_tower.head.attention]
    built: model.vlm.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: PI0ForConditionalGeneration
model_type: pi0
versions: [5.27.1]
builds:
- class: PI0ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.(.+), \1]
  - [state_proj, embed_action_time.state_proj]
  - [action_in_proj, embed_action_time.action_in_proj]
  - [action_time_mlp_in, embed_action_time.action_time_mlp_in]
  - [action_time_mlp_out, embed_action_time.action_time_mlp_out]
  - [^paligemma_with_expert.paligemma.model, model.vlm]
  - [^paligemma_with_expert.gemma_expert.model, model.dit]
  - ['^((?:model\.)?vlm\.)language_model.model', \g<1>language_model]
  - ['^((?:model\.)?vlm\.vision_tower\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['', model]
    built: embed_action_time
    modules:
    - action_in_proj -> action_in_proj linear replicated
    - action_out_proj -> /action_out_proj linear replicated
    - action_time_mlp_in -> action_time_mlp_in linear replicated
    - action_time_mlp_out -> action_time_mlp_out linear replicated
    - state_proj -> state_proj linear replicated
  - stored: [model.dit.layers.*, model.paligemma_with_expert.gemma_expert.model.layers.*, paligemma_with_expert.gemma_expert.model.layers.*]
    built: model.dit.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.paligemma_with_expert.paligemma.model.language_model.model.layers.*, model.vlm.language_model.layers.*, paligemma_with_expert.paligemma.model.language_model.model.layers.*]
    built: model.vlm.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.paligemma_with_expert.paligemma.model.multi_modal_projector, model.vlm.multi_modal_projector, paligemma_with_expert.paligemma.model.multi_modal_projector]
    built: model.vlm.multi_modal_projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.encoder.layers.*, model.vlm.vision_tower.encoder.layers.*, paligemma_with_expert.paligemma.model.vision_tower.encoder.layers.*]
    built: model.vlm.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.mlp, model.vlm.vision_tower.head.mlp, paligemma_with_expert.paligemma.model.vision_tower.head.mlp]
    built: model.vlm.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
  lost: [embed_action_time]
- formats: [gptq]
  stacks:
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.attention, model.vlm.vision_tower.head.attention, paligemma_with_expert.paligemma.model.vision_tower.head.attention]
    built: model.vlm.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.attention, model.vlm.vision_tower.head.attention, paligemma_with_expert.paligemma.model.vision_tower.head.attention]
    built: model.vlm.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.paligemma_with_expert.paligemma.model.vision_tower.vision_model.head.attention, model.vlm.vision_tower.head.attention, paligemma_with_expert.paligemma.model.vision_tower.head.attention]
    built: model.vlm.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: PLBartForCausalLM
model_type: plbart
versions: [5.27.1]
builds:
- class: PLBartForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: PLBartForConditionalGeneration
model_type: plbart
versions: [5.27.1]
builds:
- class: PLBartForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: PPFormulaNetForConditionalGeneration
model_type: pp_formulanet
versions: [5.27.1]
builds:
- class: PPFormulaNetForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.lin1 -> mlp.lin1 linear replicated
    - mlp.lin2 -> mlp.lin2 linear replicated
  - stored: [model.encoder.multi_modal_projector]
    built: model.encoder.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: PaddleOCRVLForConditionalGeneration
model_type: paddleocr_vl
versions: [5.27.1]
builds:
- class: PaddleOCRVLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^mlp_AR, model.projector]
  - [^visual, model.visual]
  - ['^model(?!(\.visual|\.projector|\.language_model))', model.language_model]
  stacks:
  - stored: [mlp_AR, model.projector]
    built: model.projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.vision_model.encoder.layers.*, visual.vision_model.encoder.layers.*]
    built: model.visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [packing_position_embedding, vision_model]
---
architecture: PaliGemmaForConditionalGeneration
model_type: paligemma
versions: [5.27.1]
builds:
- class: PaliGemmaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: PegasusForCausalLM
model_type: pegasus
versions: [5.27.1]
builds:
- class: PegasusForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: PegasusForConditionalGeneration
model_type: pegasus
versions: [5.27.1]
builds:
- class: PegasusForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: PegasusXForConditionalGeneration
model_type: pegasus_x
versions: [5.27.1]
builds:
- class: PegasusXForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: PerceptionLMForConditionalGeneration
versions: [5.27.1]
unreached: 'ImportError: TimmWrapperModel requires the timm library but it was not found in your environment. Yo'
---
architecture: PersimmonForCausalLM
model_type: persimmon
versions: [5.27.1]
builds:
- class: PersimmonForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear replicated
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear replicated
    - self_attn.dense -> self_attn.dense linear replicated
    - self_attn.query_key_value -> self_attn.query_key_value linear replicated
---
architecture: Phi3ForCausalLM
model_type: phi3
versions: [5.27.1]
builds:
- class: Phi3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
---
architecture: Phi4MultimodalForCausalLM
model_type: phi4_multimodal
versions: [5.27.1]
builds:
- class: Phi4MultimodalForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.embed_tokens_extend.audio_embed]
    built: model.embed_tokens_extend.audio_embed
    modules:
    - down_proj_for_speech -> down_proj_for_speech linear replicated
    - down_proj_for_vision_speech -> down_proj_for_vision_speech linear replicated
    - up_proj_for_speech -> up_proj_for_speech linear replicated
    - up_proj_for_vision_speech -> up_proj_for_vision_speech linear replicated
  - stored: [model.embed_tokens_extend.audio_embed.encoder.embed]
    built: model.embed_tokens_extend.audio_embed.encoder.embed
    modules:
    - out -> out linear replicated
  - stored: [model.embed_tokens_extend.audio_embed.encoder.encoders.*]
    built: model.embed_tokens_extend.audio_embed.encoder.encoders.*
    modules:
    - feed_forward_in.down_proj -> feed_forward_in.down_proj linear replicated
    - feed_forward_in.gate_up_proj -> feed_forward_in.gate_up_proj linear replicated
    - feed_forward_out.down_proj -> feed_forward_out.down_proj linear replicated
    - feed_forward_out.gate_up_proj -> feed_forward_out.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.embed_tokens_extend.image_embed.img_processor.encoder.layers.*]
    built: model.embed_tokens_extend.image_embed.img_processor.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.mlp]
    built: model.embed_tokens_extend.image_embed.img_processor.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
  - stored: [model.embed_tokens_extend.image_embed]
    built: model.embed_tokens_extend.image_embed
    modules:
    - img_projection_down -> img_projection_down linear replicated
    - img_projection_up -> img_projection_up linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_up_proj -> mlp.gate_up_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
- formats: [gptq]
  stacks:
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.attention]
    built: model.embed_tokens_extend.image_embed.img_processor.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.attention]
    built: model.embed_tokens_extend.image_embed.img_processor.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.attention]
    built: model.embed_tokens_extend.image_embed.img_processor.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: PhiForCausalLM
model_type: phi
versions: [5.27.1]
builds:
- class: PhiForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.dense -> self_attn.dense linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: PhimoeForCausalLM
model_type: phimoe
versions: [5.27.1]
builds:
- class: PhimoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [.block_sparse_moe., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.mlp.experts.*.down_proj, model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
- formats: [gptq]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.router linear replicated dense
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.router -> mlp.router linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
- formats: [awq]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.router linear replicated
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.router -> mlp.router linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w2 block_sparse_moe.experts.*.w3 -> mlp.experts experts replicated
    - block_sparse_moe.gate -> mlp.router linear replicated breaks-init
    - mlp.experts.*.w1 mlp.experts.*.w2 mlp.experts.*.w3 -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.router -> mlp.router linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Pix2StructForConditionalGeneration
model_type: pix2struct
versions: [5.27.1]
builds:
- class: Pix2StructForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.layer.*]
    built: decoder.layer.*
    modules:
    - encoder_decoder_attention.attention.key -> encoder_decoder_attention.attention.key linear replicated breaks-init
    - encoder_decoder_attention.attention.output -> encoder_decoder_attention.attention.output linear replicated breaks-init
    - encoder_decoder_attention.attention.query -> encoder_decoder_attention.attention.query linear replicated breaks-init
    - encoder_decoder_attention.attention.value -> encoder_decoder_attention.attention.value linear replicated breaks-init
    - mlp.DenseReluDense.wi_0 -> mlp.DenseReluDense.wi_0 linear replicated breaks-init
    - mlp.DenseReluDense.wi_1 -> mlp.DenseReluDense.wi_1 linear replicated breaks-init
    - mlp.DenseReluDense.wo -> mlp.DenseReluDense.wo linear replicated breaks-init
    - self_attention.attention.key -> self_attention.attention.key linear replicated breaks-init
    - self_attention.attention.output -> self_attention.attention.output linear replicated breaks-init
    - self_attention.attention.query -> self_attention.attention.query linear replicated breaks-init
    - self_attention.attention.value -> self_attention.attention.value linear replicated breaks-init
  - stored: [decoder]
    built: decoder
    modules:
    - lm_head -> lm_head head replicated breaks-init
- formats: [gptq, awq]
  stacks:
  - stored: [encoder.embeddings]
    built: encoder.embeddings
    modules:
    - patch_projection -> patch_projection linear replicated
  - stored: [encoder.encoder.layer.*]
    built: encoder.encoder.layer.*
    modules:
    - attention.key -> attention.key linear replicated
    - attention.output -> attention.output linear replicated
    - attention.query -> attention.query linear replicated
    - attention.value -> attention.value linear replicated
    - mlp.wi_0 -> mlp.wi_0 linear replicated
    - mlp.wi_1 -> mlp.wi_1 linear replicated
    - mlp.wo -> mlp.wo linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [encoder.embeddings]
    built: encoder.embeddings
    modules:
    - patch_projection -> patch_projection linear replicated breaks-init
  - stored: [encoder.encoder.layer.*]
    built: encoder.encoder.layer.*
    modules:
    - attention.key -> attention.key linear replicated breaks-init
    - attention.output -> attention.output linear replicated breaks-init
    - attention.query -> attention.query linear replicated breaks-init
    - attention.value -> attention.value linear replicated breaks-init
    - mlp.wi_0 -> mlp.wi_0 linear replicated breaks-init
    - mlp.wi_1 -> mlp.wi_1 linear replicated breaks-init
    - mlp.wo -> mlp.wo linear replicated breaks-init
---
architecture: ProphetNetForCausalLM
model_type: prophetnet
versions: [5.27.1]
builds:
- class: ProphetNetForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [prophetnet.decoder.layers.*]
    built: prophetnet.decoder.layers.*
    modules:
    - cross_attn.key_proj -> cross_attn.key_proj linear replicated
    - cross_attn.out_proj -> cross_attn.out_proj linear replicated
    - cross_attn.query_proj -> cross_attn.query_proj linear replicated
    - cross_attn.value_proj -> cross_attn.value_proj linear replicated
    - feed_forward.intermediate -> feed_forward.intermediate linear replicated
    - feed_forward.output -> feed_forward.output linear replicated
    - self_attn.key_proj -> self_attn.key_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.query_proj -> self_attn.query_proj linear replicated
    - self_attn.relative_pos_embeddings -> self_attn.relative_pos_embeddings linear replicated
    - self_attn.value_proj -> self_attn.value_proj linear replicated
---
architecture: ProphetNetForConditionalGeneration
model_type: prophetnet
versions: [5.27.1]
builds:
- class: ProphetNetForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [prophetnet.decoder.layers.*]
    built: prophetnet.decoder.layers.*
    modules:
    - cross_attn.key_proj -> cross_attn.key_proj linear replicated
    - cross_attn.out_proj -> cross_attn.out_proj linear replicated
    - cross_attn.query_proj -> cross_attn.query_proj linear replicated
    - cross_attn.value_proj -> cross_attn.value_proj linear replicated
    - feed_forward.intermediate -> feed_forward.intermediate linear replicated
    - feed_forward.output -> feed_forward.output linear replicated
    - self_attn.key_proj -> self_attn.key_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.query_proj -> self_attn.query_proj linear replicated
    - self_attn.relative_pos_embeddings -> self_attn.relative_pos_embeddings linear replicated
    - self_attn.value_proj -> self_attn.value_proj linear replicated
  - stored: [prophetnet.encoder.layers.*]
    built: prophetnet.encoder.layers.*
    modules:
    - feed_forward.intermediate -> feed_forward.intermediate linear replicated
    - feed_forward.output -> feed_forward.output linear replicated
    - self_attn.key_proj -> self_attn.key_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.query_proj -> self_attn.query_proj linear replicated
    - self_attn.value_proj -> self_attn.value_proj linear replicated
---
architecture: QianfanOCRForConditionalGeneration
model_type: qianfan_ocr
versions: [5.27.1]
builds:
- class: QianfanOCRForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^vision_model\., model.vision_tower.]
  - [encoder\.layers\., layers.]
  - [^language_model\.model\., model.language_model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.encoder.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [mlp1]
    built: model.multi_modal_projector
    modules:
    - 1 -> linear_1 linear replicated
    - 3 -> linear_2 linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.projection_layer -> attention.projection_layer linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [vision_model.encoder.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.proj -> attention.projection_layer linear replicated
    - attn.qkv -> attention.q_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
---
architecture: Qwen2AudioForConditionalGeneration
model_type: qwen2_audio
versions: [5.27.1]
builds:
- class: Qwen2AudioForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^audio_tower, model.audio_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear -> linear linear replicated
---
architecture: Qwen2ForCausalLM
model_type: qwen2
versions: [5.27.1]
builds:
- class: Qwen2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Qwen2MoeForCausalLM
model_type: qwen2_moe
versions: [5.27.1]
builds:
- class: Qwen2MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Qwen2VLForConditionalGeneration
model_type: qwen2_vl
versions: [5.27.1]
builds:
- class: Qwen2VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^visual, model.visual]
  - ['^model(?!\.(language_model|visual))', model.language_model]
  - ['^model\.(?:(?!language_model\.))(.+)', model.language_model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
---
architecture: Qwen2_5OmniForConditionalGeneration
model_type: qwen2_5_omni
versions: [5.27.1]
builds:
- class: Qwen2_5OmniForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?thinker\.)thinker\.(.+)', \g<1>\2]
  - ['^((?:model\.)?thinker\.)audio_tower', \g<1>model.audio_tower]
  - ['^((?:model\.)?thinker\.)visual', \g<1>model.visual]
  - ['^((?:model\.)?thinker\.)model(?!\.(language_model|visual|audio_tower))', \g<1>model.language_model]
  stacks:
  - stored: [talker]
    built: talker
    modules:
    - codec_head -> codec_head linear replicated
    - thinker_to_talker_proj -> thinker_to_talker_proj linear replicated
  - stored: [talker.model.layers.*]
    built: talker.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [thinker.audio_tower.layers.*, thinker.model.audio_tower.layers.*]
    built: thinker.model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [thinker.audio_tower, thinker.model.audio_tower]
    built: thinker.model.audio_tower
    modules:
    - proj -> proj linear replicated
  - stored: [thinker, thinker.thinker]
    built: thinker
    modules:
    - lm_head -> lm_head linear replicated
  - stored: [thinker.model.language_model.layers.*, thinker.model.layers.*]
    built: thinker.model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [thinker.model.visual.blocks.*, thinker.visual.blocks.*]
    built: thinker.model.visual.blocks.*
    modules:
    - attn.k -> attn.k linear replicated
    - attn.proj -> attn.proj linear replicated
    - attn.q -> attn.q linear replicated
    - attn.v -> attn.v linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [thinker.model.visual.merger.mlp, thinker.visual.merger.mlp]
    built: thinker.model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [token2wav.code2wav_dit_model.input_embed]
    built: token2wav.code2wav_dit_model.input_embed
    modules:
    - proj -> proj linear replicated
  - stored: [token2wav.code2wav_dit_model.norm_out]
    built: token2wav.code2wav_dit_model.norm_out
    modules:
    - linear -> linear linear replicated
  - stored: [token2wav.code2wav_dit_model]
    built: token2wav.code2wav_dit_model
    modules:
    - proj_out -> proj_out linear replicated
  - stored: [token2wav.code2wav_dit_model.time_embed.time_mlp]
    built: token2wav.code2wav_dit_model.time_embed.time_mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [token2wav.code2wav_dit_model.transformer_blocks.*]
    built: token2wav.code2wav_dit_model.transformer_blocks.*
    modules:
    - attn.to_k -> attn.to_k linear replicated
    - attn.to_out.0 -> attn.to_out.0 linear replicated
    - attn.to_q -> attn.to_q linear replicated
    - attn.to_v -> attn.to_v linear replicated
    - attn_norm.linear -> attn_norm.linear linear replicated
    - ff.ff.0 -> ff.ff.0 linear replicated
    - ff.ff.3 -> ff.ff.3 linear replicated
  skipped: [talker]
  lost: [thinker.thinker.model]
---
architecture: Qwen2_5OmniThinkerForConditionalGeneration
model_type: qwen2_5_omni_thinker
versions: [5.27.1]
builds:
- class: Qwen2_5OmniThinkerForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^thinker\.(.+), \1]
  - [^audio_tower, model.audio_tower]
  - [^visual, model.visual]
  - ['^model(?!\.(language_model|visual|audio_tower))', model.language_model]
  - ['^model\.(?:(?!language_model\.))(.+)', model.language_model.\1]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [audio_tower, model.audio_tower]
    built: model.audio_tower
    modules:
    - proj -> proj linear replicated
  - stored: ['', thinker]
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.k -> attn.k linear replicated
    - attn.proj -> attn.proj linear replicated
    - attn.q -> attn.q linear replicated
    - attn.v -> attn.v linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  skipped: [talker]
  lost: [thinker.model]
---
architecture: Qwen2_5_VLForConditionalGeneration
model_type: qwen2_5_vl
versions: [5.27.1]
builds:
- class: Qwen2_5_VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^visual, model.visual]
  - ['^model(?!\.(language_model|visual))', model.language_model]
  - ['^model\.(?:(?!language_model\.))(.+)', model.language_model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
---
architecture: Qwen3ASRForConditionalGeneration
model_type: qwen3_asr
versions: [5.27.1]
builds:
- class: Qwen3ASRForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.audio_tower]
    built: model.audio_tower
    modules:
    - conv_out -> conv_out linear replicated
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: Qwen3ForCausalLM
model_type: qwen3
versions: [5.27.1]
builds:
- class: Qwen3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Qwen3MoeForCausalLM
model_type: qwen3_moe
versions: [5.27.1]
builds:
- class: Qwen3MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Qwen3NextForCausalLM
model_type: qwen3_next
versions: [5.27.1]
builds:
- class: Qwen3NextForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_ba -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkvz -> linear_attn.in_proj_qkvz linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [mtp]
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Qwen3OmniMoeForConditionalGeneration
model_type: qwen3_omni_moe
versions: [5.27.1]
builds:
- class: Qwen3OmniMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?thinker\.)thinker\.(.+)', \g<1>\2]
  - ['^((?:model\.)?thinker\.)audio_tower', \g<1>model.audio_tower]
  - ['^((?:model\.)?thinker\.)visual', \g<1>model.visual]
  - ['^((?:model\.)?thinker\.)model(?!\.(language_model|visual|audio_tower))', \g<1>model.language_model]
  stacks:
  - stored: [code2wav.pre_transformer.layers.*]
    built: code2wav.pre_transformer.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [code2wav.upsample.*]
    built: code2wav.upsample.*
    modules:
    - '*.pwconv1 -> *.pwconv1 linear replicated'
    - '*.pwconv2 -> *.pwconv2 linear replicated'
  - stored: [talker.code_predictor.lm_head]
    built: talker.code_predictor.lm_head
    modules:
    - 0 -> 0 linear replicated
    - 1 -> 1 linear replicated
    - 10 -> 10 linear replicated
    - 11 -> 11 linear replicated
    - 12 -> 12 linear replicated
    - 13 -> 13 linear replicated
    - 14 -> 14 linear replicated
    - 15 -> 15 linear replicated
    - 16 -> 16 linear replicated
    - 17 -> 17 linear replicated
    - 18 -> 18 linear replicated
    - 19 -> 19 linear replicated
    - 2 -> 2 linear replicated
    - 20 -> 20 linear replicated
    - 21 -> 21 linear replicated
    - 22 -> 22 linear replicated
    - 23 -> 23 linear replicated
    - 24 -> 24 linear replicated
    - 25 -> 25 linear replicated
    - 26 -> 26 linear replicated
    - 27 -> 27 linear replicated
    - 28 -> 28 linear replicated
    - 29 -> 29 linear replicated
    - 3 -> 3 linear replicated
    - 30 -> 30 linear replicated
    - 4 -> 4 linear replicated
    - 5 -> 5 linear replicated
    - 6 -> 6 linear replicated
    - 7 -> 7 linear replicated
    - 8 -> 8 linear replicated
    - 9 -> 9 linear replicated
  - stored: [talker.code_predictor.model.layers.*]
    built: talker.code_predictor.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [talker]
    built: talker
    modules:
    - codec_head -> codec_head linear replicated
  - stored: [talker.hidden_projection]
    built: talker.hidden_projection
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [talker.model.layers.*]
    built: talker.model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [talker.text_projection]
    built: talker.text_projection
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [thinker.audio_tower, thinker.model.audio_tower]
    built: thinker.model.audio_tower
    modules:
    - conv_out -> conv_out linear replicated
    - proj1 -> proj1 linear replicated
    - proj2 -> proj2 linear replicated
  - stored: [thinker.audio_tower.layers.*, thinker.model.audio_tower.layers.*]
    built: thinker.model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [thinker, thinker.thinker]
    built: thinker
    modules:
    - lm_head -> lm_head linear replicated
  - stored: [thinker.model.language_model.layers.*]
    built: thinker.model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [thinker.model.layers.*]
    built: thinker.model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [thinker.model.visual.blocks.*, thinker.visual.blocks.*]
    built: thinker.model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [thinker.model.visual.merger.mlp, thinker.visual.merger.mlp]
    built: thinker.model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [thinker.model.visual.merger_list.*, thinker.visual.merger_list.*]
    built: thinker.model.visual.merger_list.*
    modules:
    - mlp.0 -> mlp.0 linear replicated
    - mlp.2 -> mlp.2 linear replicated
  skipped: [talker]
  lost: [talker.model.layers.*.mlp.experts.*.w1, talker.model.layers.*.mlp.experts.*.w2, talker.model.layers.*.mlp.experts.*.w3, thinker.model.language_model.layers.*.mlp.experts.*.w1, thinker.model.language_model.layers.*.mlp.experts.*.w2, thinker.model.language_model.layers.*.mlp.experts.*.w3, thinker.model.layers.*.mlp.experts.*.w1, thinker.model.layers.*.mlp.experts.*.w2, thinker.model.layers.*.mlp.experts.*.w3, thinker.thinker.model]
---
architecture: Qwen3OmniMoeThinkerForConditionalGeneration
model_type: qwen3_omni_moe_thinker
versions: [5.27.1]
builds:
- class: Qwen3OmniMoeThinkerForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^thinker\.(.+), \1]
  - [^audio_tower, model.audio_tower]
  - [^visual, model.visual]
  - ['^model(?!\.(language_model|visual|audio_tower))', model.language_model]
  - ['^model\.(?:(?!language_model\.))(.+)', model.language_model.\1]
  stacks:
  - stored: [audio_tower, model.audio_tower]
    built: model.audio_tower
    modules:
    - conv_out -> conv_out linear replicated
    - proj1 -> proj1 linear replicated
    - proj2 -> proj2 linear replicated
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['', thinker]
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.visual.merger_list.*, visual.merger_list.*]
    built: model.visual.merger_list.*
    modules:
    - mlp.0 -> mlp.0 linear replicated
    - mlp.2 -> mlp.2 linear replicated
  skipped: [talker]
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3, model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3, thinker.model]
---
architecture: Qwen3VLForConditionalGeneration
model_type: qwen3_vl
versions: [5.27.1]
builds:
- class: Qwen3VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.visual.deepstack_merger_list.*]
    built: model.visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
---
architecture: Qwen3VLMoeForConditionalGeneration
model_type: qwen3_vl_moe
versions: [5.27.1]
builds:
- class: Qwen3VLMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.visual.deepstack_merger_list.*]
    built: model.visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*]
---
architecture: Qwen3_5ForCausalLM
model_type: qwen3_5_text
versions: [5.27.1]
builds:
- class: Qwen3_5ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.visual, mtp]
---
architecture: Qwen3_5ForConditionalGeneration
model_type: qwen3_5
versions: [5.27.1]
builds:
- class: Qwen3_5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  skipped: [mtp]
---
architecture: Qwen3_5MoeForCausalLM
model_type: qwen3_5_moe_text
versions: [5.27.1]
builds:
- class: Qwen3_5MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.visual, mtp]
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3, model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Qwen3_5MoeForConditionalGeneration
model_type: qwen3_5_moe
versions: [5.27.1]
builds:
- class: Qwen3_5MoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  skipped: [mtp]
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3]
---
architecture: Qwen4ExpForCausalLM
versions: [5.27.1]
unreached: 'StrictDataclassClassValidationError: Class validation error for validator ''validate_architecture'': V'
---
architecture: Qwen4ExpForConditionalGeneration
versions: [5.27.1]
unreached: 'StrictDataclassClassValidationError: Class validation error for validator ''validate_architecture'': V'
---
architecture: Qwen4ForCausalLM
model_type: qwen4_text
versions: [5.27.1]
builds:
- class: Qwen4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.hyper_connection_mixer, model.language_model.hyper_connection_mixer]
    built: model.hyper_connection_mixer
    modules:
    - input_mix_weight_down -> input_mix_weight_down linear replicated
    - input_mix_weight_up -> input_mix_weight_up linear replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight -> attn_hyper_connection.block_inject_weight linear replicated
    - attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down linear replicated
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - mlp_hyper_connection.block_inject_weight -> mlp_hyper_connection.block_inject_weight linear replicated
    - mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down linear replicated
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated
    - self_attn.indexer.index_qk_proj -> self_attn.indexer.index_qk_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.visual, mtp]
---
architecture: Qwen4ForConditionalGeneration
model_type: qwen4
versions: [5.27.1]
builds:
- class: Qwen4ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.hyper_connection_mixer]
    built: model.language_model.hyper_connection_mixer
    modules:
    - input_mix_weight_down -> input_mix_weight_down linear replicated
    - input_mix_weight_up -> input_mix_weight_up linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight -> attn_hyper_connection.block_inject_weight linear replicated
    - attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down linear replicated
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - mlp_hyper_connection.block_inject_weight -> mlp_hyper_connection.block_inject_weight linear replicated
    - mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down linear replicated
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated
    - self_attn.indexer.index_qk_proj -> self_attn.indexer.index_qk_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  skipped: [mtp]
---
architecture: Qwen4MoeForCausalLM
model_type: qwen4_moe_text
versions: [5.27.1]
builds:
- class: Qwen4MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.hyper_connection_mixer, model.language_model.hyper_connection_mixer]
    built: model.hyper_connection_mixer
    modules:
    - input_mix_weight_down -> input_mix_weight_down linear replicated
    - input_mix_weight_up -> input_mix_weight_up linear replicated
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight -> attn_hyper_connection.block_inject_weight linear replicated
    - attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down linear replicated
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - mlp_hyper_connection.block_inject_weight -> mlp_hyper_connection.block_inject_weight linear replicated
    - mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down linear replicated
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated
    - self_attn.indexer.index_qk_proj -> self_attn.indexer.index_qk_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight -> attn_hyper_connection.block_inject_weight linear replicated
    - attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down linear replicated
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - mlp_hyper_connection.block_inject_weight -> mlp_hyper_connection.block_inject_weight linear replicated
    - mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down linear replicated
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated
    - self_attn.indexer.index_qk_proj -> self_attn.indexer.index_qk_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [model.visual, mtp]
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3, model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: Qwen4MoeForConditionalGeneration
model_type: qwen4_moe
versions: [5.27.1]
builds:
- class: Qwen4MoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.hyper_connection_mixer]
    built: model.language_model.hyper_connection_mixer
    modules:
    - input_mix_weight_down -> input_mix_weight_down linear replicated
    - input_mix_weight_up -> input_mix_weight_up linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight -> attn_hyper_connection.block_inject_weight linear replicated
    - attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down linear replicated
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated
    - linear_attn.in_proj_a -> linear_attn.in_proj_a linear replicated
    - linear_attn.in_proj_b -> linear_attn.in_proj_b linear replicated
    - linear_attn.in_proj_qkv -> linear_attn.in_proj_qkv linear replicated
    - linear_attn.in_proj_z -> linear_attn.in_proj_z linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear replicated
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear replicated
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear replicated
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated
    - mlp_hyper_connection.block_inject_weight -> mlp_hyper_connection.block_inject_weight linear replicated
    - mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down linear replicated
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated
    - self_attn.indexer.index_qk_proj -> self_attn.indexer.index_qk_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  skipped: [mtp]
  lost: [model.language_model.layers.*.mlp.experts.*.w1, model.language_model.layers.*.mlp.experts.*.w2, model.language_model.layers.*.mlp.experts.*.w3]
---
architecture: RecurrentGemmaForCausalLM
model_type: recurrent_gemma
versions: [5.27.1]
builds:
- class: RecurrentGemmaForCausalLM
  strays: skipped
  skips_draft_layers: true
- formats: [gptq, awq]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp_block.down_proj -> mlp_block.down_proj linear replicated
    - mlp_block.gate_proj -> mlp_block.gate_proj linear replicated
    - mlp_block.up_proj -> mlp_block.up_proj linear replicated
    - temporal_block.k_proj -> temporal_block.k_proj linear replicated breaks-init
    - temporal_block.linear_out -> temporal_block.linear_out linear replicated breaks-init
    - temporal_block.linear_x -> temporal_block.linear_x linear replicated breaks-init
    - temporal_block.linear_y -> temporal_block.linear_y linear replicated breaks-init
    - temporal_block.o_proj -> temporal_block.o_proj linear replicated breaks-init
    - temporal_block.q_proj -> temporal_block.q_proj linear replicated breaks-init
    - temporal_block.v_proj -> temporal_block.v_proj linear replicated breaks-init
- formats: [compressed-tensors]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated breaks-init
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp_block.down_proj -> mlp_block.down_proj linear replicated breaks-init
    - mlp_block.gate_proj -> mlp_block.gate_proj linear replicated breaks-init
    - mlp_block.up_proj -> mlp_block.up_proj linear replicated breaks-init
    - temporal_block.k_proj -> temporal_block.k_proj linear replicated breaks-init
    - temporal_block.linear_out -> temporal_block.linear_out linear replicated breaks-init
    - temporal_block.linear_x -> temporal_block.linear_x linear replicated breaks-init
    - temporal_block.linear_y -> temporal_block.linear_y linear replicated breaks-init
    - temporal_block.o_proj -> temporal_block.o_proj linear replicated breaks-init
    - temporal_block.q_proj -> temporal_block.q_proj linear replicated breaks-init
    - temporal_block.v_proj -> temporal_block.v_proj linear replicated breaks-init
---
architecture: ReformerModelWithLMHead
versions: [5.27.1]
unreached: 'AssertionError: If you want to use `ReformerModelWithLMHead` make sure that `is_decoder=True`.'
---
architecture: RemBertForCausalLM
model_type: rembert
versions: [5.27.1]
builds:
- class: RemBertForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [cls.predictions]
    built: cls.predictions
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
  - stored: [rembert.encoder]
    built: rembert.encoder
    modules:
    - embedding_hidden_mapping_in -> embedding_hidden_mapping_in linear replicated
  - stored: [rembert.encoder.layer.*]
    built: rembert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: RoCBertForCausalLM
model_type: roc_bert
versions: [5.27.1]
builds:
- class: RoCBertForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [cls.predictions]
    built: cls.predictions
    modules:
    - decoder -> decoder head replicated
  - stored: [cls.predictions.transform]
    built: cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: [roc_bert.embeddings]
    built: roc_bert.embeddings
    modules:
    - map_inputs_layer -> map_inputs_layer linear replicated
  - stored: [roc_bert.encoder.layer.*]
    built: roc_bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: RoFormerForCausalLM
model_type: roformer
versions: [5.27.1]
builds:
- class: RoFormerForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [cls.predictions]
    built: cls.predictions
    modules:
    - decoder -> decoder head replicated
  - stored: [cls.predictions.transform]
    built: cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: [roformer.encoder.layer.*]
    built: roformer.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: RobertaForCausalLM
model_type: roberta
versions: [5.27.1]
builds:
- class: RobertaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
  - stored: [roberta.encoder.layer.*]
    built: roberta.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: RobertaPreLayerNormForCausalLM
model_type: roberta-prelayernorm
versions: [5.27.1]
builds:
- class: RobertaPreLayerNormForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
  - stored: [roberta_prelayernorm.encoder.layer.*]
    built: roberta_prelayernorm.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: RwkvForCausalLM
model_type: rwkv
versions: [5.27.1]
builds:
- class: RwkvForCausalLM
  strays: skipped
  skips_draft_layers: true
- formats: [gptq, awq]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - head -> head head replicated
  - stored: [rwkv.blocks.*]
    built: rwkv.blocks.*
    modules:
    - attention.key -> attention.key linear replicated
    - attention.output -> attention.output linear replicated
    - attention.receptance -> attention.receptance linear replicated
    - attention.value -> attention.value linear replicated
    - feed_forward.key -> feed_forward.key linear replicated
    - feed_forward.receptance -> feed_forward.receptance linear replicated
    - feed_forward.value -> feed_forward.value linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - head -> head head replicated breaks-init
  - stored: [rwkv.blocks.*]
    built: rwkv.blocks.*
    modules:
    - attention.key -> attention.key linear replicated breaks-init
    - attention.output -> attention.output linear replicated breaks-init
    - attention.receptance -> attention.receptance linear replicated breaks-init
    - attention.value -> attention.value linear replicated breaks-init
    - feed_forward.key -> feed_forward.key linear replicated breaks-init
    - feed_forward.receptance -> feed_forward.receptance linear replicated breaks-init
    - feed_forward.value -> feed_forward.value linear replicated breaks-init
---
architecture: SeamlessM4TForTextToText
model_type: seamless_m4t
versions: [5.27.1]
builds:
- class: SeamlessM4TForTextToText
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [text_decoder.layers.*]
    built: text_decoder.layers.*
    modules:
    - cross_attention.k_proj -> cross_attention.k_proj linear replicated
    - cross_attention.out_proj -> cross_attention.out_proj linear replicated
    - cross_attention.q_proj -> cross_attention.q_proj linear replicated
    - cross_attention.v_proj -> cross_attention.v_proj linear replicated
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [text_encoder.layers.*]
    built: text_encoder.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: SeamlessM4Tv2ForTextToText
model_type: seamless_m4t_v2
versions: [5.27.1]
builds:
- class: SeamlessM4Tv2ForTextToText
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [text_decoder.layers.*]
    built: text_decoder.layers.*
    modules:
    - cross_attention.k_proj -> cross_attention.k_proj linear replicated
    - cross_attention.out_proj -> cross_attention.out_proj linear replicated
    - cross_attention.q_proj -> cross_attention.q_proj linear replicated
    - cross_attention.v_proj -> cross_attention.v_proj linear replicated
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [text_encoder.layers.*]
    built: text_encoder.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: SeedOssForCausalLM
model_type: seed_oss
versions: [5.27.1]
builds:
- class: SeedOssForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: SmolLM3ForCausalLM
model_type: smollm3
versions: [5.27.1]
builds:
- class: SmolLM3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: SmolVLMForConditionalGeneration
model_type: smolvlm
versions: [5.27.1]
builds:
- class: SmolVLMForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - proj -> proj linear replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: SolarOpenForCausalLM
model_type: solar_open
versions: [5.27.1]
builds:
- class: SolarOpenForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  lost: [model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: StableLmForCausalLM
model_type: stablelm
versions: [5.27.1]
builds:
- class: StableLmForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Starcoder2ForCausalLM
model_type: starcoder2
versions: [5.27.1]
builds:
- class: Starcoder2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.c_fc -> mlp.c_fc linear replicated
    - mlp.c_proj -> mlp.c_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Step3p7ForConditionalGeneration
model_type: step3p7
versions: [5.27.1]
builds:
- class: Step3p7ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^vision_model\., model.vision_model.]
  - [^model\.layers\., model.language_model.layers.]
  - [\.share_expert\., .mlp.shared_experts.]
  - ['^((?:model\.)?vision_model\.)transformer\.resblocks\.', \g<1>layers.]
  - ['^((?:model\.)?vision_model\..*?)\.attn\.', \g<1>.self_attn.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
    - vit_large_projector -> model.multi_modal_projector linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.g_proj -> self_attn.g_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - moe.down_proj moe.gate_proj moe.up_proj -> mlp.experts experts replicated
    - moe.gate -> mlp.gate linear replicated dense
    - self_attn.g_proj -> self_attn.g_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
    - share_expert.down_proj -> mlp.shared_experts.down_proj linear replicated
    - share_expert.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - share_expert.up_proj -> mlp.shared_experts.up_proj linear replicated
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
  - stored: [model.vision_model.layers.*]
    built: model.vision_model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [vision_model.transformer.resblocks.*]
    built: model.vision_model.layers.*
    modules:
    - attn.in_proj_weight -> self_attn.q_proj linear replicated
    - attn.out_proj -> self_attn.out_proj linear replicated
    - mlp.c_fc -> mlp.fc1 linear replicated
    - mlp.c_proj -> mlp.fc2 linear replicated
  lost: [model.language_model.layers.*.mlp.experts.*]
---
architecture: SwitchTransformersForConditionalGeneration
model_type: switch_transformers
versions: [5.27.1]
builds:
- class: SwitchTransformersForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.block.*]
    built: decoder.block.*
    modules:
    - layer.*.EncDecAttention.k -> layer.*.EncDecAttention.k linear replicated breaks-init
    - layer.*.EncDecAttention.o -> layer.*.EncDecAttention.o linear replicated breaks-init
    - layer.*.EncDecAttention.q -> layer.*.EncDecAttention.q linear replicated breaks-init
    - layer.*.EncDecAttention.v -> layer.*.EncDecAttention.v linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
    - layer.*.mlp.experts.expert_0.wi -> layer.*.mlp.experts.expert_0.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_0.wo -> layer.*.mlp.experts.expert_0.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_1.wi -> layer.*.mlp.experts.expert_1.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_1.wo -> layer.*.mlp.experts.expert_1.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_2.wi -> layer.*.mlp.experts.expert_2.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_2.wo -> layer.*.mlp.experts.expert_2.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_3.wi -> layer.*.mlp.experts.expert_3.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_3.wo -> layer.*.mlp.experts.expert_3.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_4.wi -> layer.*.mlp.experts.expert_4.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_4.wo -> layer.*.mlp.experts.expert_4.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_5.wi -> layer.*.mlp.experts.expert_5.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_5.wo -> layer.*.mlp.experts.expert_5.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_6.wi -> layer.*.mlp.experts.expert_6.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_6.wo -> layer.*.mlp.experts.expert_6.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_7.wi -> layer.*.mlp.experts.expert_7.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_7.wo -> layer.*.mlp.experts.expert_7.wo linear replicated breaks-init
    - layer.*.mlp.router.classifier -> layer.*.mlp.router.classifier linear replicated breaks-init
    - layer.*.mlp.wi -> layer.*.mlp.wi linear replicated breaks-init
    - layer.*.mlp.wo -> layer.*.mlp.wo linear replicated breaks-init
  - stored: [encoder.block.*]
    built: encoder.block.*
    modules:
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
    - layer.*.mlp.experts.expert_0.wi -> layer.*.mlp.experts.expert_0.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_0.wo -> layer.*.mlp.experts.expert_0.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_1.wi -> layer.*.mlp.experts.expert_1.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_1.wo -> layer.*.mlp.experts.expert_1.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_2.wi -> layer.*.mlp.experts.expert_2.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_2.wo -> layer.*.mlp.experts.expert_2.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_3.wi -> layer.*.mlp.experts.expert_3.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_3.wo -> layer.*.mlp.experts.expert_3.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_4.wi -> layer.*.mlp.experts.expert_4.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_4.wo -> layer.*.mlp.experts.expert_4.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_5.wi -> layer.*.mlp.experts.expert_5.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_5.wo -> layer.*.mlp.experts.expert_5.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_6.wi -> layer.*.mlp.experts.expert_6.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_6.wo -> layer.*.mlp.experts.expert_6.wo linear replicated breaks-init
    - layer.*.mlp.experts.expert_7.wi -> layer.*.mlp.experts.expert_7.wi linear replicated breaks-init
    - layer.*.mlp.experts.expert_7.wo -> layer.*.mlp.experts.expert_7.wo linear replicated breaks-init
    - layer.*.mlp.router.classifier -> layer.*.mlp.router.classifier linear replicated breaks-init
    - layer.*.mlp.wi -> layer.*.mlp.wi linear replicated breaks-init
    - layer.*.mlp.wo -> layer.*.mlp.wo linear replicated breaks-init
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated breaks-init
  lost: [decoder.block.*.layer.*.mlp.experts.*, encoder.block.*.layer.*.mlp.experts.*]
---
architecture: T5ForConditionalGeneration
model_type: t5
versions: [5.27.1]
builds:
- class: T5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.block.*]
    built: decoder.block.*
    modules:
    - layer.*.DenseReluDense.wi -> layer.*.DenseReluDense.wi linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.EncDecAttention.k -> layer.*.EncDecAttention.k linear replicated breaks-init
    - layer.*.EncDecAttention.o -> layer.*.EncDecAttention.o linear replicated breaks-init
    - layer.*.EncDecAttention.q -> layer.*.EncDecAttention.q linear replicated breaks-init
    - layer.*.EncDecAttention.v -> layer.*.EncDecAttention.v linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
  - stored: [encoder.block.*]
    built: encoder.block.*
    modules:
    - layer.*.DenseReluDense.wi -> layer.*.DenseReluDense.wi linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
---
architecture: T5Gemma2ForConditionalGeneration
model_type: t5gemma2
versions: [5.27.1]
builds:
- class: T5Gemma2ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:model\.)?encoder\..*?)(?<!vision_model.encoder\.)(?<!vision_tower.encoder\.)(?<!decoder\.)(?<!text_model\.)layers.', \g<1>text_model.layers.]
  - ['^((?:model\.)?encoder\.vision_tower\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - out_proj -> out_proj head replicated
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*, model.encoder.text_model.layers.*]
    built: model.encoder.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.vision_tower.encoder.layers.*, model.encoder.vision_tower.vision_model.encoder.layers.*]
    built: model.encoder.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated breaks-init
    - mlp.fc2 -> mlp.fc2 linear replicated breaks-init
    - self_attn.k_proj -> self_attn.k_proj linear replicated breaks-init
    - self_attn.out_proj -> self_attn.out_proj linear replicated breaks-init
    - self_attn.q_proj -> self_attn.q_proj linear replicated breaks-init
    - self_attn.v_proj -> self_attn.v_proj linear replicated breaks-init
  - stored: [model.encoder.vision_tower.head.mlp, model.encoder.vision_tower.vision_model.head.mlp]
    built: model.encoder.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated breaks-init
    - fc2 -> fc2 linear replicated breaks-init
- formats: [gptq]
  stacks:
  - stored: [model.encoder.vision_tower.head.attention, model.encoder.vision_tower.vision_model.head.attention]
    built: model.encoder.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
- formats: [awq]
  stacks:
  - stored: [model.encoder.vision_tower.head.attention, model.encoder.vision_tower.vision_model.head.attention]
    built: model.encoder.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [model.encoder.vision_tower.head.attention, model.encoder.vision_tower.vision_model.head.attention]
    built: model.encoder.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated breaks-init
---
architecture: T5GemmaForConditionalGeneration
model_type: t5gemma
versions: [5.27.1]
builds:
- class: T5GemmaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - out_proj -> out_proj head replicated breaks-init
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: TrOCRForCausalLM
model_type: trocr
versions: [5.27.1]
builds:
- class: TrOCRForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - output_projection -> output_projection head replicated
---
architecture: UMT5ForConditionalGeneration
model_type: umt5
versions: [5.27.1]
builds:
- class: UMT5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.block.*]
    built: decoder.block.*
    modules:
    - layer.*.DenseReluDense.wi_0 -> layer.*.DenseReluDense.wi_0 linear replicated breaks-init
    - layer.*.DenseReluDense.wi_1 -> layer.*.DenseReluDense.wi_1 linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.EncDecAttention.k -> layer.*.EncDecAttention.k linear replicated breaks-init
    - layer.*.EncDecAttention.o -> layer.*.EncDecAttention.o linear replicated breaks-init
    - layer.*.EncDecAttention.q -> layer.*.EncDecAttention.q linear replicated breaks-init
    - layer.*.EncDecAttention.v -> layer.*.EncDecAttention.v linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
  - stored: [encoder.block.*]
    built: encoder.block.*
    modules:
    - layer.*.DenseReluDense.wi_0 -> layer.*.DenseReluDense.wi_0 linear replicated breaks-init
    - layer.*.DenseReluDense.wi_1 -> layer.*.DenseReluDense.wi_1 linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
---
architecture: UdopForConditionalGeneration
model_type: udop
versions: [5.27.1]
builds:
- class: UdopForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [decoder.block.*]
    built: decoder.block.*
    modules:
    - layer.*.DenseReluDense.wi -> layer.*.DenseReluDense.wi linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.EncDecAttention.k -> layer.*.EncDecAttention.k linear replicated breaks-init
    - layer.*.EncDecAttention.o -> layer.*.EncDecAttention.o linear replicated breaks-init
    - layer.*.EncDecAttention.q -> layer.*.EncDecAttention.q linear replicated breaks-init
    - layer.*.EncDecAttention.v -> layer.*.EncDecAttention.v linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
  - stored: [encoder.block.*]
    built: encoder.block.*
    modules:
    - layer.*.DenseReluDense.wi -> layer.*.DenseReluDense.wi linear replicated breaks-init
    - layer.*.DenseReluDense.wo -> layer.*.DenseReluDense.wo linear replicated breaks-init
    - layer.*.SelfAttention.k -> layer.*.SelfAttention.k linear replicated breaks-init
    - layer.*.SelfAttention.o -> layer.*.SelfAttention.o linear replicated breaks-init
    - layer.*.SelfAttention.q -> layer.*.SelfAttention.q linear replicated breaks-init
    - layer.*.SelfAttention.v -> layer.*.SelfAttention.v linear replicated breaks-init
---
architecture: UnlimitedOcrForConditionalGeneration
model_type: unlimited_ocr
versions: [5.27.1]
builds:
- class: UnlimitedOcrForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [(^|model\.)sam_model, \1vision_tower.sam_encoder]
  - [(^|model\.)vision_model, \1vision_tower.vision_encoder]
  - [(^|model\.)layers\., \1language_model.layers.]
  - ['^((?:model\.)?vision_tower\.sam_encoder\..*?)blocks\.(\d+)\.attn\.', \g<1>layers.\2.attn.]
  - ['^((?:model\.)?vision_tower\.sam_encoder\..*?)blocks\.(\d+)\.mlp\.', \g<1>layers.\2.mlp.]
  - ['^((?:model\.)?vision_tower\.vision_encoder\..*?)transformer', \g<1>encoder]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts replicated
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
  - stored: [model.projector]
    built: model
    modules:
    - layers -> multi_modal_projector linear replicated
  - stored: [model.sam_model.blocks.*, model.vision_tower.sam_encoder.layers.*]
    built: model.vision_tower.sam_encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.lin1 -> mlp.lin1 linear replicated
    - mlp.lin2 -> mlp.lin2 linear replicated
  - stored: [model.vision_model.transformer.layers.*]
    built: model.vision_tower.vision_encoder.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.qkv_proj -> self_attn.q_proj linear replicated
  - stored: [model.vision_tower.vision_encoder.encoder.layers.*]
    built: model.vision_tower.vision_encoder.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  skipped: [patch_embedding]
  lost: [model.language_model, model.layers.*.mlp.experts.*.w1, model.layers.*.mlp.experts.*.w2, model.layers.*.mlp.experts.*.w3]
---
architecture: VaultGemmaForCausalLM
model_type: vaultgemma
versions: [5.27.1]
builds:
- class: VaultGemmaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: VibeVoiceAsrForConditionalGeneration
model_type: vibevoice_asr
versions: [5.27.1]
builds:
- class: VibeVoiceAsrForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^acoustic_tokenizer_encoder, model.acoustic_tokenizer_encoder]
  - [^semantic_tokenizer_encoder, model.semantic_tokenizer_encoder]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [acoustic_tokenizer_encoder.conv_layers.*, model.acoustic_tokenizer_encoder.conv_layers.*]
    built: model.acoustic_tokenizer_encoder.conv_layers.*
    modules:
    - stage.*.ffn.linear1 -> stage.*.ffn.linear1 linear replicated
    - stage.*.ffn.linear2 -> stage.*.ffn.linear2 linear replicated
  - stored: [acoustic_tokenizer_encoder.stem.stage.*, model.acoustic_tokenizer_encoder.stem.stage.*]
    built: model.acoustic_tokenizer_encoder.stem.stage.*
    modules:
    - ffn.linear1 -> ffn.linear1 linear replicated
    - ffn.linear2 -> ffn.linear2 linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - acoustic_linear_1 -> acoustic_linear_1 linear replicated
    - acoustic_linear_2 -> acoustic_linear_2 linear replicated
    - semantic_linear_1 -> semantic_linear_1 linear replicated
    - semantic_linear_2 -> semantic_linear_2 linear replicated
  - stored: [model.semantic_tokenizer_encoder.conv_layers.*, semantic_tokenizer_encoder.conv_layers.*]
    built: model.semantic_tokenizer_encoder.conv_layers.*
    modules:
    - stage.*.ffn.linear1 -> stage.*.ffn.linear1 linear replicated
    - stage.*.ffn.linear2 -> stage.*.ffn.linear2 linear replicated
  - stored: [model.semantic_tokenizer_encoder.stem.stage.*, semantic_tokenizer_encoder.stem.stage.*]
    built: model.semantic_tokenizer_encoder.stem.stage.*
    modules:
    - ffn.linear1 -> ffn.linear1 linear replicated
    - ffn.linear2 -> ffn.linear2 linear replicated
---
architecture: VideoLlama3ForConditionalGeneration
model_type: video_llama_3
versions: [5.27.1]
builds:
- class: VideoLlama3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.projector.readout]
    built: model.projector.readout
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: VideoLlavaForConditionalGeneration
model_type: video_llava
versions: [5.27.1]
builds:
- class: VideoLlavaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^image_tower, model.image_tower]
  - [^video_tower, model.video_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?video_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^((?:model\.)?image_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [image_tower.encoder.layers.*, image_tower.vision_model.encoder.layers.*, model.image_tower.encoder.layers.*]
    built: model.image_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.video_tower.encoder.layers.*, video_tower.encoder.layers.*, video_tower.vision_model.encoder.layers.*]
    built: model.video_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: VipLlavaForConditionalGeneration
model_type: vipllava
versions: [5.27.1]
builds:
- class: VipLlavaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^vision_tower, model.vision_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: VisionEncoderDecoderModel
model_type: vision-encoder-decoder
versions: [5.27.1]
builds:
- class: VisionEncoderDecoderModel
  strays: skipped
  skips_draft_layers: true
  renames:
  - ['^((?:vision_encoder_decoder\.)?encoder\..*?)encoder\.layer\.', \g<1>layers.]
  - ['^((?:vision_encoder_decoder\.)?encoder\..*?)attention.query', \g<1>q_proj]
  - ['^((?:vision_encoder_decoder\.)?encoder\..*?)attention.key', \g<1>k_proj]
  - ['^((?:vision_encoder_decoder\.)?encoder\..*?)attention.value', \g<1>v_proj]
  - ['^((?:vision_encoder_decoder\.)?encoder\..*?)attention.output.dense', \g<1>attention.o_proj]
  - ['^((?:vision_encoder_decoder\.)?encoder\..*?)intermediate.dense', \g<1>mlp.fc1]
  - ['^((?:vision_encoder_decoder\.)?encoder\..*?)output.dense', \g<1>mlp.fc2]
  stacks:
  - stored: [decoder.bert.encoder.layer.*]
    built: decoder.bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - crossattention.output.dense -> crossattention.output.dense linear replicated
    - crossattention.self.key -> crossattention.self.key linear replicated
    - crossattention.self.query -> crossattention.self.query linear replicated
    - crossattention.self.value -> crossattention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [decoder.cls.predictions.transform]
    built: decoder.cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: [encoder.encoder.layer.*]
    built: encoder.layers.*
    modules:
    - attention.attention.key -> attention.k_proj linear replicated
    - attention.attention.query -> attention.q_proj linear replicated
    - attention.attention.value -> attention.v_proj linear replicated
    - attention.output.dense -> attention.o_proj linear replicated
    - intermediate.dense -> mlp.fc1 linear replicated
    - output.dense -> mlp.fc2 linear replicated
  - stored: [encoder.layers.*]
    built: encoder.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [encoder.pooler]
    built: encoder.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: VoxtralForConditionalGeneration
model_type: voxtral
versions: [5.27.1]
builds:
- class: VoxtralForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model.lm_head, lm_head]
  - [^language_model, model.language_model]
  - [^audio_tower, model.audio_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: VoxtralRealtimeForConditionalGeneration
model_type: voxtral_realtime
versions: [5.27.1]
builds:
- class: VoxtralRealtimeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model, model.language_model]
  - [^audio_tower, model.audio_tower]
  - [^multi_modal_projector, model.multi_modal_projector]
  - [^model\.language_model\.model, model.language_model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - ada_rms_norm.linear1 -> ada_rms_norm.linear1 linear replicated
    - ada_rms_norm.linear2 -> ada_rms_norm.linear2 linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: WhisperForCausalLM
model_type: whisper
versions: [5.27.1]
builds:
- class: WhisperForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj -> encoder_attn.k_proj linear replicated
    - encoder_attn.out_proj -> encoder_attn.out_proj linear replicated
    - encoder_attn.q_proj -> encoder_attn.q_proj linear replicated
    - encoder_attn.v_proj -> encoder_attn.v_proj linear replicated
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - proj_out -> proj_out head replicated
---
architecture: XGLMForCausalLM
model_type: xglm
versions: [5.27.1]
builds:
- class: XGLMForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: XLMRobertaForCausalLM
model_type: xlm-roberta
versions: [5.27.1]
builds:
- class: XLMRobertaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
  - stored: [roberta.encoder.layer.*]
    built: roberta.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: XLMRobertaXLForCausalLM
model_type: xlm-roberta-xl
versions: [5.27.1]
builds:
- class: XLMRobertaXLForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
  - stored: [roberta.encoder.layer.*]
    built: roberta.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: XLMWithLMHeadModel
model_type: xlm
versions: [5.27.1]
builds:
- class: XLMWithLMHeadModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [pred_layer]
    built: pred_layer
    modules:
    - proj -> proj head replicated
  - stored: [transformer.attentions.*]
    built: transformer.attentions.*
    modules:
    - k_lin -> k_lin linear replicated
    - out_lin -> out_lin linear replicated
    - q_lin -> q_lin linear replicated
    - v_lin -> v_lin linear replicated
  - stored: [transformer.ffns.*]
    built: transformer.ffns.*
    modules:
    - lin1 -> lin1 linear replicated
    - lin2 -> lin2 linear replicated
---
architecture: XLNetLMHeadModel
model_type: xlnet
versions: [5.27.1]
builds:
- class: XLNetLMHeadModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_loss -> lm_loss head replicated
  - stored: [transformer.layer.*]
    built: transformer.layer.*
    modules:
    - ff.layer_1 -> ff.layer_1 linear replicated
    - ff.layer_2 -> ff.layer_2 linear replicated
---
architecture: XmodForCausalLM
model_type: xmod
versions: [5.27.1]
builds:
- class: XmodForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [lm_head]
    built: lm_head
    modules:
    - decoder -> decoder head replicated
    - dense -> dense linear replicated
  - stored: [roberta.encoder.layer.*]
    built: roberta.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.adapter_modules.en_XX.dense1 -> output.adapter_modules.en_XX.dense1 linear replicated
    - output.adapter_modules.en_XX.dense2 -> output.adapter_modules.en_XX.dense2 linear replicated
    - output.dense -> output.dense linear replicated
---
architecture: YoutuForCausalLM
model_type: youtu
versions: [5.27.1]
builds:
- class: YoutuForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
---
architecture: Zamba2ForCausalLM
model_type: zamba2
versions: [5.27.1]
builds:
- class: Zamba2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear -> linear linear replicated
    - mamba.in_proj -> mamba.in_proj linear replicated
    - mamba.out_proj -> mamba.out_proj linear replicated
    - mamba_decoder.mamba.in_proj -> mamba_decoder.mamba.in_proj linear replicated
    - mamba_decoder.mamba.out_proj -> mamba_decoder.mamba.out_proj linear replicated
    - shared_transformer.feed_forward.down_proj -> shared_transformer.feed_forward.down_proj linear replicated
    - shared_transformer.feed_forward.gate_up_proj -> shared_transformer.feed_forward.gate_up_proj linear replicated
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.0 -> shared_transformer.feed_forward.gate_up_proj_adapter_list.*.0 linear replicated
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.1 -> shared_transformer.feed_forward.gate_up_proj_adapter_list.*.1 linear replicated
    - shared_transformer.self_attn.k_proj -> shared_transformer.self_attn.k_proj linear replicated
    - shared_transformer.self_attn.linear_k_adapter_list.*.0 -> shared_transformer.self_attn.linear_k_adapter_list.*.0 linear replicated
    - shared_transformer.self_attn.linear_k_adapter_list.*.1 -> shared_transformer.self_attn.linear_k_adapter_list.*.1 linear replicated
    - shared_transformer.self_attn.linear_q_adapter_list.*.0 -> shared_transformer.self_attn.linear_q_adapter_list.*.0 linear replicated
    - shared_transformer.self_attn.linear_q_adapter_list.*.1 -> shared_transformer.self_attn.linear_q_adapter_list.*.1 linear replicated
    - shared_transformer.self_attn.linear_v_adapter_list.*.0 -> shared_transformer.self_attn.linear_v_adapter_list.*.0 linear replicated
    - shared_transformer.self_attn.linear_v_adapter_list.*.1 -> shared_transformer.self_attn.linear_v_adapter_list.*.1 linear replicated
    - shared_transformer.self_attn.o_proj -> shared_transformer.self_attn.o_proj linear replicated
    - shared_transformer.self_attn.q_proj -> shared_transformer.self_attn.q_proj linear replicated
    - shared_transformer.self_attn.v_proj -> shared_transformer.self_attn.v_proj linear replicated
---
architecture: ZambaForCausalLM
model_type: zamba
versions: [5.27.1]
builds:
- class: ZambaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear -> linear linear replicated
    - mamba.in_proj -> mamba.in_proj linear replicated
    - mamba.out_proj -> mamba.out_proj linear replicated
    - mamba_decoder.mamba.in_proj -> mamba_decoder.mamba.in_proj linear replicated
    - mamba_decoder.mamba.out_proj -> mamba_decoder.mamba.out_proj linear replicated
    - shared_transf.feed_forward.down_proj -> shared_transf.feed_forward.down_proj linear replicated
    - shared_transf.feed_forward.gate_proj -> shared_transf.feed_forward.gate_proj linear replicated
    - shared_transf.feed_forward.up_proj -> shared_transf.feed_forward.up_proj linear replicated
    - shared_transf.self_attn.k_proj -> shared_transf.self_attn.k_proj linear replicated
    - shared_transf.self_attn.o_proj -> shared_transf.self_attn.o_proj linear replicated
    - shared_transf.self_attn.q_proj -> shared_transf.self_attn.q_proj linear replicated
    - shared_transf.self_attn.v_proj -> shared_transf.self_attn.v_proj linear replicated
---
architecture: ZayaForCausalLM
model_type: zaya
versions: [5.27.1]
builds:
- class: ZayaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj mlp.experts.gate_up_proj -> mlp.experts experts replicated
    - mlp.gate.down_proj -> mlp.gate.down_proj linear replicated
    - mlp.gate.router_mlp.fc1 -> mlp.gate.router_mlp.fc1 linear replicated
    - mlp.gate.router_mlp.fc2 -> mlp.gate.router_mlp.fc2 linear replicated
    - mlp.gate.router_mlp.out_proj -> mlp.gate.router_mlp.out_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj.k_proj -> self_attn.qkv_proj.k_proj linear replicated
    - self_attn.qkv_proj.q_proj -> self_attn.qkv_proj.q_proj linear replicated
    - self_attn.qkv_proj.v_proj_current -> self_attn.qkv_proj.v_proj_current linear replicated
    - self_attn.qkv_proj.v_proj_delayed -> self_attn.qkv_proj.v_proj_delayed linear replicated
  lost: [model.layers.*.mlp.experts.*]
---
architecture: xLSTMForCausalLM
model_type: xlstm
versions: [5.27.1]
builds:
- class: xLSTMForCausalLM
  strays: skipped
  skips_draft_layers: true
- formats: [gptq, awq]
  stacks:
  - stored: [backbone.blocks.*]
    built: backbone.blocks.*
    modules:
    - ffn.proj_down -> ffn.proj_down linear replicated
    - ffn.proj_up -> ffn.proj_up linear replicated
    - ffn.proj_up_gate -> ffn.proj_up_gate linear replicated
    - mlstm_layer.fgate_preact -> mlstm_layer.fgate_preact linear replicated
    - mlstm_layer.igate_preact -> mlstm_layer.igate_preact linear replicated
    - mlstm_layer.k -> mlstm_layer.k linear replicated
    - mlstm_layer.ogate_preact -> mlstm_layer.ogate_preact linear replicated
    - mlstm_layer.out_proj -> mlstm_layer.out_proj linear replicated
    - mlstm_layer.q -> mlstm_layer.q linear replicated
    - mlstm_layer.v -> mlstm_layer.v linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated
- formats: [compressed-tensors]
  stacks:
  - stored: [backbone.blocks.*]
    built: backbone.blocks.*
    modules:
    - ffn.proj_down -> ffn.proj_down linear replicated breaks-init
    - ffn.proj_up -> ffn.proj_up linear replicated breaks-init
    - ffn.proj_up_gate -> ffn.proj_up_gate linear replicated breaks-init
    - mlstm_layer.fgate_preact -> mlstm_layer.fgate_preact linear replicated breaks-init
    - mlstm_layer.igate_preact -> mlstm_layer.igate_preact linear replicated breaks-init
    - mlstm_layer.k -> mlstm_layer.k linear replicated breaks-init
    - mlstm_layer.ogate_preact -> mlstm_layer.ogate_preact linear replicated breaks-init
    - mlstm_layer.out_proj -> mlstm_layer.out_proj linear replicated breaks-init
    - mlstm_layer.q -> mlstm_layer.q linear replicated breaks-init
    - mlstm_layer.v -> mlstm_layer.v linear replicated breaks-init
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head replicated breaks-init
---
model_type: EvollaModel
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: aimv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: aimv2_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: aimv2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: albert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: align
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: align_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: align_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: altclip
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: altclip_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: altclip_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: apertus1p5_vision_tokenizer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: audio-spectrogram-transformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: audioflamingo3_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: autoformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: bark
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: beit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: bit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blip_2_qformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blip_2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blip_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blip_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blt_global_transformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blt_local_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blt_local_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: blt_patcher
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: bridgetower
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: bridgetower_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: bridgetower_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: bros
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: canary
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: canary_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: canine
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: chameleon
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: chameleon_vqgan
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: chinese_clip
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: chinese_clip_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: chinese_clip_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: chmv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clap
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clap_audio_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clap_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clip
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clip_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clip_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clipseg
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clipseg_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clipseg_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clvp
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clvp_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: clvp_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_asr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_asr_v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_asr_v2_alignment_head
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_asr_v2_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_asr_v2_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_compass
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_compass_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cohere_compass_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: colmodernvbert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: colpali
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: colqwen2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: conditional_detr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: convbert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: convnext
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: convnextv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cosmos3_edge_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cosmos3_edge_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: csm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: csm_depth_decoder_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: cvt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: d_fine
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dab-detr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dac
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: data2vec-audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: data2vec-vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deberta
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deberta-v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: decision_transformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deepseek_ocr2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deepseek_ocr2_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deepseek_ocr2_sam_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deepseek_ocr2_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deepseek_ocr2_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deformable_detr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deimv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: deit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: depth_anything
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: depth_pro
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: detr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dia
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dia_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dia_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: diffusion_gemma_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dinat
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dinov2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dinov2_with_registers
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dinov3_convnext
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dinov3_vit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: distilbert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: donut-swin
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dots3_note_audio_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dots3_note_vision_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dpr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: dpt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: edgetam
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: edgetam_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: edgetam_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: edgetam_video
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: edgetam_video_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: edgetam_video_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: edgetam_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: efficientloftr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: efficientnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: embedding_gemma2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: embedding_gemma2_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: emu3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: emu3_vqgan
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: encodec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: eomt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: eomt_dinov3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ernie4_5_vl_moe_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ernie4_5_vl_moe_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: esm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: esmc
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: esmfold2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: eurobert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: exaone
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: exaone4_5_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: fast_vlm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: fastspeech2_conformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: fastspeech2_conformer_hifigan
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: fastspeech2_conformer_with_hifigan
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: flaubert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: flava
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: flava_image_codebook
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: flava_image_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: flava_multimodal_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: flava_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: florence_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: fnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: focalnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: fun_asr_nano_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: funnel
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma3n
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma3n_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma3n_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma4_assistant
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma4_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma4_unified_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma4_unified_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gemma4_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: git_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm4v_moe_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm4v_moe_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm4v_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm4v_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm5_next_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm5_next_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm_image
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm_image_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm_image_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm_image_vqmodel
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm_ocr_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glm_ocr_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glmasr_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glmga
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: glpn
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: got_ocr2_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gpt-sw3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gradium_phonon_tts
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite4_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite4_vision_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite_docling_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite_docling_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite_speech5_ctc
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite_speech5_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite_speech_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: granite_speech_plus_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: grounding-dino
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: groupvit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: groupvit_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: groupvit_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: gte
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: hgnet_v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: hiera
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: higgs_audio_v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: higgs_audio_v2_tokenizer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: hubert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: hunyuan_vl_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: hunyuan_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: hy_v4_vl_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: hy_v4_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ibert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: idefics2_perceiver
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: idefics2_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: idefics3_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: idefics_perciever
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: idefics_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ijepa
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: imagegpt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: informer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: inkling2_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: inkling_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: inkling_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: instructblip_qformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: instructblip_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: instructblipvideo_qformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: instructblipvideo_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: internlm3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: internvl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: iquestcoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: janus_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: janus_vqgan
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: jev
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: jina_embeddings_v3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: kimi_k25_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: kosmos_2_5_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: kosmos_2_5_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: kosmos_2_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: kosmos_2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lasr_ctc
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lasr_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: layoutlm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: layoutlmv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: layoutlmv3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: layoutxlm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: levit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lfm3_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lightglue
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lilt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: liquid_codec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: liquid_codec_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: liquid_codec_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: llama4_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: llava_onevision1_5_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: longformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: luke
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lw_detr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lw_detr_vit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: lxmert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: markuplm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mask2former
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: maskformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: maskformer-swin
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: metaclip_2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: metaclip_2_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: metaclip_2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mgp-str
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mimi
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mimi_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mimi_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: minicpm_ocr_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: minicpmv4_6_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: minicpmv4_7_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: minimax_m3_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mistral_large4_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mlcd
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mlcd_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mllama_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mm-grounding-dino
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mobilebert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mobilenet_v1
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mobilenet_v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mobilevit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mobilevitv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: modernbert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: modernvbert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: molmo2_adapter
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: molmo2_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: molmo2_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: molmo3_adapter
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: molmo3_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: molmo3_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: moonshine
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: moonshine_streaming
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: moonshine_streaming_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: moshi_depth
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: moss_transcribe_diarize_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mpnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: mra
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: muse_glimmer_assistant
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: muse_glimmer_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: muse_glimmer_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: muse_spark_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: muse_spark_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: muse_spark_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: musicgen
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: musicgen_melody
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron3_5_asr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron3_5_transcribe_asr_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron3_5_transcribe_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron3_5_transcribe_word_timestamp
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron3_diarization
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron3_diarization_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron_asr_streaming
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nemotron_asr_streaming_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: neomme
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: neucodec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nomic_bert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nougat
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: nystromformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: omdet-turbo
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: omniasr_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: omniasr_ctc
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: oneformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: openai_privacy_filter
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ovis2_5_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ovis2_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: owlv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: owlv2_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: owlv2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: owlvit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: owlvit_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: owlvit_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: paddleocr_vl_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: paddleocr_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: parakeet_ctc
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: parakeet_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: parakeet_rnnt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: parakeet_tdt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: param2moe
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: patchtsmixer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: patchtst
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pe_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pe_audio_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pe_audio_video
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pe_audio_video_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pe_video
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pe_video_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: perceiver
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: perception_lm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: phi4_multimodal_audio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: phi4_multimodal_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pix2struct_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pix2struct_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pixio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pixtral
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pocket_tts
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pocket_tts_audio_tokenizer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pocket_tts_audio_tokenizer_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pocket_tts_audio_tokenizer_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: poolformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pop2piano
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_chart2table
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_chart2table_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_doclayout_v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_doclayout_v3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_doclayout_v4
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_formulanet_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_formulanet_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_lcnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_lcnet_v3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_lcnet_v4
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv5_mobile_det
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv5_mobile_rec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv5_server_det
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv5_server_rec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv6_medium_det
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv6_small_det
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv6_small_rec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pp_ocrv6_tiny_rec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: prompt_depth_anything
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pvt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: pvt_v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qianfan_ocr_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_omni_audio_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_omni_bigvgan
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_omni_dit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_omni_talker
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_omni_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_omni_token2wav
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_omni_vision_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_vl_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_5_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_audio_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_vl_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen2_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_5_moe_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_5_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_asr_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_omni_moe_audio_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_omni_moe_talker_code_predictor
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_omni_moe_talker_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_omni_moe_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_omni_moe_vision_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_vl_moe_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_vl_moe_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_vl_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen3_vl_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen4_exp
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen4_exp_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen4_exp_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen4_moe_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: qwen4_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: radio
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: rag
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: reformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: regnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: resnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: rf_detr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: rf_detr_dinov2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: rt_detr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: rt_detr_resnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: rt_detr_v2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2_hiera_det_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2_video
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2_video_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2_video_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_detr_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_detr_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_geometry_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_lite_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_lite_text_detr_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_lite_text_detr_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_lite_text_geometry_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_lite_text_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_lite_text_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_tracker
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_tracker_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_tracker_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_tracker_video
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_tracker_video_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_tracker_video_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_video
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam3_vit_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam_hq
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam_hq_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam_hq_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam_hq_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam_mask_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam_prompt_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sam_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sapiens2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sapiens2_head
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sarvam_mla
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sarvam_moe
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: segformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: seggpt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sew
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: sew-d
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: shieldgemma2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: siglip
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: siglip2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: siglip2_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: siglip2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: siglip_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: siglip_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: slanet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: slanext
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: slanext_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: smolvlm_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: speech-encoder-decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: speech_to_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: speecht5
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: speecht5_hifigan
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: splinter
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: squeezebert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: step3p5
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: step3p5_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: superglue
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: superpoint
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: swiftformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: swin
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: swin2sr
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: swinv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: t5_gemma_module
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: t5gemma2_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: t5gemma2_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: t5gemma2_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: table-transformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: tapas
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: textnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: time_series_transformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: timesfm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: timesfm2_5
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: timesformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: timm_backbone
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: timm_wrapper
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: tipsv2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: tipsv2_dpt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: tipsv2_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: tipsv2_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: tvp
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ultrabert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: ultravbert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: unispeech
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: unispeech-sat
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: univnet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: unlimited_ocr_sam_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: unlimited_ocr_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: unlimited_ocr_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: unlimited_ocr_vision_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: upernet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: uvdoc
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: uvdoc_backbone
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vibevoice
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vibevoice_acoustic_tokenizer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vibevoice_acoustic_tokenizer_decoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vibevoice_acoustic_tokenizer_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vibevoice_diffusion
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: video_llama_3_vision
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: videomae
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: videomt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: videoprism
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: videoprism_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: videoprism_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vilt
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vision-text-dual-encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: visual_bert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vit_mae
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vit_msn
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vitdet
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vitmatte
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vitpose
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vitpose_backbone
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vits
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vivit
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: vjepa2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: voxtral_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: voxtral_realtime_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: voxtral_realtime_text
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: wav2vec2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: wav2vec2-bert
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: wav2vec2-conformer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: wavlm
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: wavtokenizer
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: wavtokenizer_encoder
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: weathernext2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: xclip
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: xclip_text_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: xclip_vision_model
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: xcodec
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: xcodec2
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: yolos
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: yoso
versions: [5.27.1]
unreached: no model of this type was built
---
model_type: zoedepth
versions: [5.27.1]
unreached: no model of this type was built
