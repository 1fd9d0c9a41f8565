# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: architectures
falls_back: on its own code
versions:
  0.5.10: built on the meta device, with transformers 5.3.0
  1.0.1: built on the meta device, with transformers 5.19.0
---
architecture: AXK1ForCausalLM
model_type: axk1
versions: [1.0.1]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
  skipped: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: AXK2ForCausalLM
model_type: axk2
versions: [1.0.1]
unreached: 'ValueError: Unsupported TP style ''mla_kv_a_proj'' for Transformers backend.'
---
architecture: AfmoeForCausalLM
model_type: afmoe
versions: [0.5.10, 1.0.1]
builds:
- class: AfmoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts.*.down_proj linear rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts.*.gate_up_proj linear columns
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: ApertusForCausalLM
model_type: apertus
versions: [0.5.10, 1.0.1]
builds:
- class: ApertusForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: ArceeForCausalLM
model_type: arcee
versions: [0.5.10, 1.0.1]
builds:
- class: ArceeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: AriaForConditionalGeneration
model_type: aria
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.fc1 -> mlp.experts.fc1 linear replicated dense
    - mlp.experts.fc2 -> mlp.experts.fc2 linear replicated dense
    - mlp.router -> mlp.router linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.router -> mlp.router linear replicated
  - stored: [model.model.multi_modal_projector.cross_attn, model.multi_modal_projector.cross_attn, multi_modal_projector.cross_attn]
    built: model.multi_modal_projector.cross_attn
    modules:
    - k_proj -> k_proj linear replicated
    - linear -> linear linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.model.multi_modal_projector.cross_attn.multihead_attn, model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: model.multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.multi_modal_projector.feed_forward, model.multi_modal_projector.feed_forward, multi_modal_projector.feed_forward]
    built: model.multi_modal_projector.feed_forward
    modules:
    - linear_in -> linear_in linear replicated
    - linear_out -> linear_out linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  rejected: [model.language_model.layers.*.mlp.experts]
---
architecture: AriaForConditionalGeneration
model_type: aria
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.router -> mlp.router linear replicated dense
  - stored: [model.language_model.layers.*, model.model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.down_proj -> mlp.experts.down_proj linear replicated dense
    - mlp.experts.gate_up_proj -> mlp.experts.gate_up_proj linear replicated dense
    - mlp.router -> mlp.router linear replicated dense
  - stored: [model.model.multi_modal_projector.cross_attn, model.multi_modal_projector.cross_attn, multi_modal_projector.cross_attn]
    built: model.multi_modal_projector.cross_attn
    modules:
    - k_proj -> k_proj linear replicated
    - linear -> linear linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.model.multi_modal_projector.cross_attn.multihead_attn, model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: model.multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.multi_modal_projector.feed_forward, model.multi_modal_projector.feed_forward, multi_modal_projector.feed_forward]
    built: model.multi_modal_projector.feed_forward
    modules:
    - linear_in -> linear_in linear replicated
    - linear_out -> linear_out linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  rejected: [language_model.model.layers.*.mlp.experts]
---
architecture: AriaTextForCausalLM
model_type: aria_text
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.fc1 -> mlp.experts.fc1 linear replicated dense
    - mlp.experts.fc2 -> mlp.experts.fc2 linear replicated dense
    - mlp.router -> mlp.router linear replicated
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: AriaTextForCausalLM
model_type: aria_text
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj -> mlp.experts.down_proj linear replicated dense
    - mlp.experts.gate_up_proj -> mlp.experts.gate_up_proj linear replicated dense
    - mlp.router -> mlp.router linear replicated dense
  rejected: [model.layers.*.mlp.experts.fc1, model.layers.*.mlp.experts.fc2]
---
architecture: AudioFlamingo3ForConditionalGeneration
model_type: audioflamingo3
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: AudioFlamingo3ForConditionalGeneration
model_type: audioflamingo3
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*, model.model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: AyaVisionForConditionalGeneration
model_type: aya_vision
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  skipped: [language_model.lm_head]
  lost: [lm_head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: AyaVisionForConditionalGeneration
model_type: aya_vision
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_tower.head.attention, model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vision_tower.head.mlp, model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: BaichuanForCausalLM
versions: [0.5.10]
builds:
- class: BaichuanForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.W_pack -> self_attn.W_pack linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: BaichuanForCausalLM
versions: [1.0.1]
builds:
- class: BaichuanForCausalLM
  strays: rejected
  declared_groups:
    W_pack: [W_pack]
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.W_pack -> self_attn.W_pack linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: BailingMM2NativeForConditionalGeneration
versions: [1.0.1]
unreached: AssertionError
---
architecture: BailingMMNativeForConditionalGeneration
versions: [1.0.1]
unreached: AssertionError
---
architecture: BailingMoEForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: BailingMoEForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> attention.dense linear rows
    - attention.query_key_value -> attention.query_key_value linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: BailingMoeForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: BailingMoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> attention.dense linear rows
    - attention.query_key_value -> attention.query_key_value linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: BailingMoeForCausalLMNextN
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: BailingMoeV2ForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: BailingMoeV2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> attention.dense linear rows
    - attention.query_key_value -> attention.query_key_value linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: BailingMoeV2_5ForCausalLM
versions: [0.5.10]
builds:
- class: BailingMoeV2_5ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.kv_a_proj_with_mqa -> attention.kv_a_proj_with_mqa linear replicated
    - attention.kv_b_proj -> attention.kv_b_proj linear columns
    - attention.o_proj -> attention.o_proj linear rows
    - attention.q_b_proj -> attention.q_b_proj linear columns
    - attention.q_proj -> attention.q_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
- formats: [compressed-tensors]
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
---
architecture: BailingMoeV2_5ForCausalLM
versions: [1.0.1]
builds:
- class: BailingMoeV2_5ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.kv_a_proj_with_mqa -> attention.kv_a_proj_with_mqa linear replicated
    - attention.kv_b_proj -> attention.kv_b_proj linear columns
    - attention.o_proj -> attention.o_proj linear rows
    - attention.q_b_proj -> attention.q_b_proj linear columns
    - attention.q_proj -> attention.q_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: BailingMoeV3ForCausalLM
versions: [1.0.1]
builds:
- class: BailingMoeV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.kv_a_proj_with_mqa -> attention.kv_a_proj_with_mqa linear replicated
    - attention.kv_b_proj -> attention.kv_b_proj linear columns
    - attention.o_proj -> attention.o_proj linear rows
    - attention.q_b_proj -> attention.q_b_proj linear columns
    - attention.q_proj -> attention.q_proj linear columns
    - mlp.down_proj -> down_proj linear rows
    - mlp.experts.*.down_proj -> experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> experts experts columns
    - mlp.gate_up_proj -> gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_up_proj -> shared_experts.gate_up_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: BailingMoeV3VLForConditionalGeneration
versions: [1.0.1]
unreached: AssertionError
---
architecture: BambaForCausalLM
model_type: bamba
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BartForCausalLM
model_type: bart
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BartForConditionalGeneration
model_type: bart
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BeamForCausalLM
versions: [1.0.1]
unreached: 'NotImplementedError: Beam supports BF16, compressed-tensors FP8 (per-channel weights and dynamic per'
---
architecture: BertForSequenceClassification
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Only ''absolute'' position_embedding_type is supported'
---
architecture: BertGenerationDecoder
model_type: bert-generation
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  rejected: [bert, lm_head.decoder]
---
architecture: BertGenerationDecoder
model_type: bert-generation
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  rejected: [bert, lm_head.decoder]
---
architecture: BertLMHeadModel
model_type: bert
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [model.pooler, transformer.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  rejected: [bert, cls]
---
architecture: BertLMHeadModel
model_type: bert
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  rejected: [bert, cls]
---
architecture: BertModel
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Only ''absolute'' position_embedding_type is supported'
---
architecture: BigBirdForCausalLM
model_type: big_bird
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BigBirdPegasusForCausalLM
model_type: bigbird_pegasus
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BigBirdPegasusForConditionalGeneration
model_type: bigbird_pegasus
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BioGptForCausalLM
model_type: biogpt
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BitNetForCausalLM
model_type: bitnet
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.gate_proj -> mlp.gate_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
---
architecture: BlenderbotForCausalLM
model_type: blenderbot
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BlenderbotForConditionalGeneration
model_type: blenderbot
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BlenderbotSmallForCausalLM
model_type: blenderbot-small
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BlenderbotSmallForConditionalGeneration
model_type: blenderbot-small
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: Blip2ForConditionalGeneration
model_type: blip-2
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: ['']
    built: model
    modules:
    - language_projection -> language_projection linear unknown
  - stored: [model.language_model, transformer.language_model]
    built: model.language_model
    modules:
    - lm_head -> lm_head linear unknown
  - stored: [model.language_model.model.decoder.layers.*, transformer.language_model.model.decoder.layers.*]
    built: model.language_model.model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear unknown
    - fc2 -> fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [model]
    built: ''
    modules:
    - language_projection -> model.language_projection linear unknown
    - lm_head -> lm_head head unknown
  - stored: [model.model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.projection -> self_attn.projection linear unknown
    - self_attn.qkv -> self_attn.qkv linear unknown
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear unknown
    - attention.attention.query -> attention.attention.query linear unknown
    - attention.attention.value -> attention.attention.value linear unknown
    - attention.output.dense -> attention.output.dense linear unknown
    - crossattention.attention.key -> crossattention.attention.key linear unknown
    - crossattention.attention.query -> crossattention.attention.query linear unknown
    - crossattention.attention.value -> crossattention.attention.value linear unknown
    - crossattention.output.dense -> crossattention.output.dense linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - intermediate_query.dense -> intermediate_query.dense linear unknown
    - output.dense -> output.dense linear unknown
    - output_query.dense -> output_query.dense linear unknown
  rejected: [language_model.model]
---
architecture: Blip2ForConditionalGeneration
model_type: blip-2
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: [gpt_neox.language_model, model.language_model]
    built: model.language_model
    modules:
    - lm_head -> lm_head linear unknown
  - stored: [gpt_neox.language_model.model.decoder.layers.*, model.language_model.model.decoder.layers.*]
    built: model.language_model.model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear unknown
    - fc2 -> fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: ['']
    built: model
    modules:
    - language_projection -> language_projection linear unknown
  - stored: [model]
    built: ''
    modules:
    - language_projection -> model.language_projection linear unknown
    - lm_head -> lm_head head unknown
  - stored: [model.model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.projection -> self_attn.projection linear unknown
    - self_attn.qkv -> self_attn.qkv linear unknown
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear unknown
    - attention.attention.query -> attention.attention.query linear unknown
    - attention.attention.value -> attention.attention.value linear unknown
    - attention.output.dense -> attention.output.dense linear unknown
    - crossattention.attention.key -> crossattention.attention.key linear unknown
    - crossattention.attention.query -> crossattention.attention.query linear unknown
    - crossattention.attention.value -> crossattention.attention.value linear unknown
    - crossattention.output.dense -> crossattention.output.dense linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - intermediate_query.dense -> intermediate_query.dense linear unknown
    - output.dense -> output.dense linear unknown
    - output_query.dense -> output_query.dense linear unknown
  rejected: [language_model.model]
---
architecture: BlipForConditionalGeneration
model_type: blip
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BloomForCausalLM
model_type: bloom
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: BltForCausalLM
model_type: blt
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: CLIPModel
versions: [0.5.10, 1.0.1]
builds:
- class: CLIPModel
  stacks:
  - stored: [text_model.encoder.layers.*]
    built: text_model.text_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  - stored: ['']
    built: ''
    modules:
    - text_projection -> text_projection linear replicated dense
    - visual_projection -> visual_projection linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  rejected: [text_model.text_model, vision_model.vision_model]
---
architecture: CLIPVisionModel
versions: [1.0.1]
builds:
- class: CLIPVisionModel
  stacks:
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
---
architecture: CTRLLMHeadModel
model_type: ctrl
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: CTRLLMHeadModel
model_type: ctrl
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.model.h.*, transformer.h.*]
    built: model.h.*
    modules:
    - ffn.0 -> ffn.0 linear unknown
    - ffn.2 -> ffn.2 linear unknown
    - multi_head_attention.Wk -> multi_head_attention.Wk linear unknown
    - multi_head_attention.Wq -> multi_head_attention.Wq linear unknown
    - multi_head_attention.Wv -> multi_head_attention.Wv linear unknown
    - multi_head_attention.dense -> multi_head_attention.dense linear unknown
---
architecture: CamembertForCausalLM
model_type: camembert
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [model.pooler, transformer.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head]
  rejected: [roberta]
---
architecture: CamembertForCausalLM
model_type: camembert
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head]
  rejected: [roberta]
---
architecture: ChameleonForConditionalGeneration
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: ChameleonForConditionalGeneration
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: ChatGLMModel
versions: [0.5.10]
builds:
- class: ChatGLMModel
  stacks:
  - stored: [transformer.encoder.layers.*]
    built: transformer.encoder.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attention.dense -> self_attention.dense linear rows
    - self_attention.query_key_value -> self_attention.query_key_value linear columns
  - stored: [transformer]
    built: transformer
    modules:
    - output_layer -> output_layer head columns dense
---
architecture: ChatGLMModel
versions: [1.0.1]
builds:
- class: ChatGLMModel
  declared_groups:
    dense_h_to_4h: [dense_h_to_4h]
    query_key_value: [query_key_value]
  stacks:
  - stored: [transformer.encoder.layers.*]
    built: transformer.encoder.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attention.dense -> self_attention.dense linear rows
    - self_attention.query_key_value -> self_attention.query_key_value linear columns
  - stored: [transformer]
    built: transformer
    modules:
    - output_layer -> output_layer head columns dense
---
architecture: CodeGenForCausalLM
model_type: codegen
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: Cohere2ForCausalLM
model_type: cohere2
versions: [0.5.10, 1.0.1]
builds:
- class: Cohere2ForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head]
---
architecture: Cohere2MoeForCausalLM
model_type: cohere2_moe
versions: [1.0.1]
builds:
- class: Cohere2MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head, model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Cohere2VisionForConditionalGeneration
model_type: cohere2_vision
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.vision_model.encoder.layers.*, model.vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.attention, model.vision_tower.vision_model.head.attention]
    built: model.vision_tower.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.mlp, model.vision_tower.vision_model.head.mlp]
    built: model.vision_tower.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  skipped: [lm_head]
  rejected: [model.vision_tower.encoder, model.vision_tower.head]
---
architecture: Cohere2VisionForConditionalGeneration
model_type: cohere2_vision
versions: [1.0.1]
builds:
- class: Cohere2VisionForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns dense
    - linear_2 -> linear_2 linear rows dense
  - stored: [model.vision_tower.encoder.layers.*, model.vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [model.vision_tower.head.attention, model.vision_tower.vision_model.head.attention]
    built: vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [model.vision_tower.head.mlp, model.vision_tower.vision_model.head.mlp]
    built: vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: CohereCompassForCausalLM
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: CohereCompassForConditionalGeneration
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: CohereForCausalLM
model_type: cohere
versions: [0.5.10, 1.0.1]
builds:
- class: CohereForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head]
---
architecture: Contriever
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Only ''absolute'' position_embedding_type is supported'
---
architecture: Cosmos3EdgeForConditionalGeneration
model_type: cosmos3_edge
versions: [1.0.1]
builds:
- class: Cosmos3EdgeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^layers\., model.layers.]
  stacks:
  - stored: [layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.to_k self_attn.to_q self_attn.to_v -> self_attn.qkv_proj linear columns
    - self_attn.to_out -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.projector]
    built: projector
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.embeddings]
    built: visual.vision_model.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated dense
  - stored: [model.visual.encoder.layers.*]
    built: visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  skipped: [model.mtp, model.mtp_layers, model.visual.encoder.layers.*.mlp.down_proj, model.visual.encoder.layers.*.mlp.up_proj, model.visual.encoder.layers.*.self_attn.to_k, model.visual.encoder.layers.*.self_attn.to_q, model.visual.encoder.layers.*.self_attn.to_v, mtp]
  lost: [model.language_model]
---
architecture: Cosmos3ForConditionalGeneration
versions: [1.0.1]
builds:
- class: Cosmos3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj self_attn.to_out -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Cosmos3OmniForConditionalGeneration
model_type: cosmos3_omni
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.visual.blocks.*, model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [model.model.visual.deepstack_merger_list.*, model.visual.deepstack_merger_list.*]
    built: model.visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [model.model.visual.merger, model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  rejected: [blocks, deepstack_merger_list, layers, merger]
---
architecture: CpmAntForCausalLM
model_type: cpmant
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: CwmForCausalLM
model_type: cwm
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: DFlash2BeamDraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: DFlash2DominoDraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: DFlash2DraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: DFlashDraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: DFlashLagunaForCausalLM
versions: [1.0.1]
unreached: 'ValueError: DFlash layer selection requires num_target_layers >= 4. Got num_target_layers=2.'
---
architecture: DSparkDraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: DSparkMiniMaxDraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: Data2VecTextForCausalLM
model_type: data2vec-text
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [model.pooler, transformer.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [data2vec_text, lm_head.decoder]
---
architecture: Data2VecTextForCausalLM
model_type: data2vec-text
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [data2vec_text, lm_head.decoder]
---
architecture: DbrxForCausalLM
model_type: dbrx
versions: [0.5.10]
unreached: 'ValueError: Found unknown kwargs={''architectures'': None, ''output_hidden_states'': False, ''return_dict'
---
architecture: DbrxForCausalLM
model_type: dbrx
versions: [1.0.1]
unreached: 'ValueError: Found unknown kwargs={''_name_or_path'': '''', ''output_attentions'': False, ''rope_theta'': 100'
---
architecture: DeciLMForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: DeepseekForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: DeepseekForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.*.experts.down_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: DeepseekOCRForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Only 2D tile_tag is supported currently, got: tile_tag'
---
architecture: DeepseekOcr2ForConditionalGeneration
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: DeepseekV2ForCausalLM
model_type: deepseek_v2
versions: [0.5.10]
builds:
- class: DeepseekV2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
- formats: [compressed-tensors]
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
---
architecture: DeepseekV2ForCausalLM
model_type: deepseek_v2
versions: [1.0.1]
builds:
- class: DeepseekV2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: DeepseekV32ForCausalLM
model_type: deepseek_v32
versions: [1.0.1]
unreached: 'AttributeError: ''_DeepseekV32ConfigAlias'' object has no attribute ''moe_layer_freq'''
---
architecture: DeepseekV32ForCausalLM
versions: [0.5.10]
builds:
- class: DeepseekV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated dense
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
- formats: [compressed-tensors]
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
---
architecture: DeepseekV3ForCausalLM
model_type: deepseek_v3
versions: [0.5.10]
builds:
- class: DeepseekV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
- formats: [compressed-tensors]
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
---
architecture: DeepseekV3ForCausalLM
model_type: deepseek_v3
versions: [1.0.1]
builds:
- class: DeepseekV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: DeepseekV3ForCausalLMNextN
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: DeepseekV4ForCausalLM
model_type: deepseek_v4
versions: [1.0.1]
unreached: 'AttributeError: ''_DeepseekV4ConfigAlias'' object has no attribute ''compress_ratios'''
---
architecture: DeepseekV4ForCausalLMDSpark
versions: [1.0.1]
unreached: 'ValueError: DSpark V4 draft requires markov_rank > 0, got markov_rank=0.'
---
architecture: DeepseekV4ForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: DeepseekVL2ForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: tile tag should be 2D, but got tile_tag'
---
architecture: DeepseekVLForConditionalGeneration
model_type: deepseek_vl
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: DeepseekVLHybridForConditionalGeneration
model_type: deepseek_vl_hybrid
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: DiffLlamaForCausalLM
model_type: diffllama
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: DiffLlamaForCausalLM
model_type: diffllama
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.gate_proj -> mlp.gate_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
---
architecture: DiffusionGemmaForBlockDiffusion
model_type: diffusion_gemma
versions: [1.0.1]
unreached: 'NotImplementedError: DiffusionGemma does not support quantized loading'
---
architecture: DogeForCausalLM
model_type: doge
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Unsupported TP style ''colwise_gather_output'' for Transformers backend.'
---
architecture: Dots1ForCausalLM
model_type: dots1
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
  skipped: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Dots3NoteForCausalLM
versions: [1.0.1]
unreached: 'ValueError: The checkpoint you are trying to load has model type `dots3_note_text` but Transformers'
---
architecture: Dots3NoteForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: DotsOCRForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: DotsOCRForCausalLM
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: DotsVLMForCausalLM
versions: [0.5.10]
builds:
- class: DotsVLMForCausalLM
  stacks:
  - stored: [vision_tower.blocks.*]
    built: vision_tower.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - mlp.fc3 -> mlp.fc3 linear replicated dense
  - stored: [vision_tower.merger.mlp]
    built: vision_tower.merger.mlp
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
---
architecture: DotsVLMForCausalLM
versions: [1.0.1]
builds:
- class: DotsVLMForCausalLM
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
  stacks:
  - stored: [vision_tower.blocks.*]
    built: vision_tower.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - mlp.fc3 -> mlp.fc3 linear replicated dense
  - stored: [vision_tower.merger.mlp]
    built: vision_tower.merger.mlp
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
---
architecture: Eagle3DeepseekV2ForCausalLM
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: ElectraForCausalLM
model_type: electra
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model, transformer]
    built: model
    modules:
    - embeddings_project -> embeddings_project linear unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  rejected: [electra, generator_lm_head, generator_predictions]
---
architecture: ElectraForCausalLM
model_type: electra
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox, model]
    built: model
    modules:
    - embeddings_project -> embeddings_project linear unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  rejected: [electra, generator_lm_head, generator_predictions]
---
architecture: EmbeddingGemma2Model
versions: [1.0.1]
builds:
- class: EmbeddingGemma2Model
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [language_model.layers.*]
    built: language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - ple_block.per_layer_input_gate -> ple_block.per_layer_input_gate linear replicated
    - ple_block.per_layer_projection -> ple_block.per_layer_projection linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model.ple]
    built: language_model.ple
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  skipped: [model, mtp]
---
architecture: EmbeddingGemmaModel
versions: [1.0.1]
builds:
- class: EmbeddingGemmaModel
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [mtp]
---
architecture: EmbeddingNemotron3Model
versions: [1.0.1]
builds:
- class: EmbeddingNemotron3Model
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Emu3ForCausalLM
model_type: emu3_text_model
versions: [0.5.10]
unreached: 'ValueError: The checkpoint you are trying to load has model type `emu3_text_model` but Transformers'
---
architecture: Emu3ForCausalLM
model_type: emu3_text_model
versions: [1.0.1]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.emu3.configuration_emu3.Emu'
---
architecture: Emu3ForConditionalGeneration
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: Emu3ForConditionalGeneration
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: EncoderDecoderModel
model_type: encoder-decoder
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: ErgoForCausalLM
versions: [1.0.1]
builds:
- class: ErgoForCausalLM
  strays: rejected
  stacks:
  - stored: [layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> attention.wo linear unknown dense
    - attention.wqkv -> attention.wqkv linear unknown dense
    - feed_forward.down -> feed_forward.down linear unknown dense
    - feed_forward.down_proj feed_forward.up_proj -> /layers.*.feed_forward.experts experts unknown
    - feed_forward.shared_down_proj -> feed_forward.shared_down_proj linear unknown dense
    - feed_forward.shared_up_proj -> feed_forward.shared_up_proj linear unknown dense
    - feed_forward.up -> feed_forward.up linear unknown dense
  - stored: ['']
    built: ''
    modules:
    - output -> output head unknown dense
  rejected: [lm_head, model]
---
architecture: Ernie4_5ForCausalLM
model_type: ernie4_5
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: Ernie4_5_ForCausalLM
versions: [0.5.10]
builds:
- class: Ernie4_5_ForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  rejected: [model.layers.*.mlp.experts]
- formats: [compressed-tensors]
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
---
architecture: Ernie4_5_ForCausalLM
versions: [1.0.1]
builds:
- class: Ernie4_5_ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.experts]
---
architecture: Ernie4_5_MoeForCausalLM
model_type: ernie4_5_moe
versions: [0.5.10]
builds:
- class: Ernie4_5_MoeForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp_layers]
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
- formats: [compressed-tensors]
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
---
architecture: Ernie4_5_MoeForCausalLM
model_type: ernie4_5_moe
versions: [1.0.1]
builds:
- class: Ernie4_5_MoeForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp_layers]
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Ernie4_5_MoeForCausalLMMTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: Ernie4_5_VLMoeForConditionalGeneration
model_type: ernie4_5_vl_moe
versions: [0.5.10]
unreached: 'TypeError: ''int'' object is not iterable'
---
architecture: Ernie4_5_VLMoeForConditionalGeneration
model_type: ernie4_5_vl_moe
versions: [1.0.1]
unreached: 'TypeError: unsupported operand type(s) for *: ''NoneType'' and ''int'''
---
architecture: Ernie5_5_MoeForCausalLM
versions: [1.0.1]
unreached: 'ValueError: Ernie5_5_MoeForCausalLM serves ERNIE 5.5 Flash checkpoints only, got a LlamaConfig'
---
architecture: Ernie5_5_MoeForCausalLMDSpark
versions: [1.0.1]
unreached: 'TypeError: ''NoneType'' object is not callable'
---
architecture: Ernie5_5_MoeForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: ErnieForCausalLM
model_type: ernie
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [model.pooler, transformer.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  rejected: [cls, ernie]
---
architecture: ErnieForCausalLM
model_type: ernie
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  rejected: [cls, ernie]
---
architecture: EvollaForProteinText2Text
model_type: evolla
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: Exaone4ForCausalLM
model_type: exaone4
versions: [0.5.10, 1.0.1]
unreached: 'TypeError: object of type ''int'' has no len()'
---
architecture: Exaone4_5_ForConditionalGeneration
model_type: exaone4_5
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.visual.blocks.*, model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.model.visual.merger.mlp, model.visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
---
architecture: ExaoneForCausalLM
versions: [0.5.10]
builds:
- class: ExaoneForCausalLM
  strays: rejected
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.c_proj -> mlp.c_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: ExaoneForCausalLM
versions: [1.0.1]
builds:
- class: ExaoneForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.c_proj -> mlp.c_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: ExaoneMoEForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: ExaoneMoEForCausalLMMTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: ExaoneMoeForCausalLM
model_type: exaone_moe
versions: [0.5.10]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
  skipped: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: ExaoneMoeForCausalLM
model_type: exaone_moe
versions: [1.0.1]
unreached: 'TypeError: ''bool'' object is not subscriptable'
---
architecture: FSMTForConditionalGeneration
model_type: fsmt
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: FalconForCausalLM
model_type: falcon
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: FalconH1ForCausalLM
model_type: falcon_h1
versions: [0.5.10, 1.0.1]
builds:
- class: FalconH1ForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> mlp.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> mlp.gate_up_proj linear columns
    - mamba.in_proj -> mamba.in_proj linear columns dense
    - mamba.out_proj -> mamba.out_proj linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> / linear columns
    - self_attn.o_proj -> / linear rows
---
architecture: FalconMambaForCausalLM
model_type: falcon_mamba
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: FalconMambaForCausalLM
model_type: falcon_mamba
versions: [1.0.1]
builds:
- class: FalconMambaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [backbone.layers.*]
    built: model.layers.*
    modules:
    - mixer.dt_proj -> mixer.dt_proj linear columns
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.out_proj -> mixer.out_proj linear rows
    - mixer.x_proj -> mixer.x_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  skipped: [model, mtp]
---
architecture: FastVlmForConditionalGeneration
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: FastVlmForConditionalGeneration
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: FlexOlmoForCausalLM
model_type: flex_olmo
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Unsupported TP style ''colwise_gather_output'' for Transformers backend.'
---
architecture: FlintForCausalLM
versions: [1.0.1]
builds:
- class: FlintForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Florence2ForConditionalGeneration
model_type: florence2
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: FunAsrNanoForConditionalGeneration
model_type: fun_asr_nano
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [model.audio_tower.layers.*, model.model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.multi_modal_projector.layers.*, model.multi_modal_projector.layers.*]
    built: model.multi_modal_projector.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  skipped: [lm_head]
---
architecture: FuyuForCausalLM
model_type: fuyu
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear unknown
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear unknown
    - self_attn.dense -> self_attn.dense linear unknown
    - self_attn.query_key_value -> self_attn.query_key_value linear unknown
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
    - vision_embed_tokens -> model.vision_embed_tokens linear unknown
  - stored: [model.model]
    built: model
    modules:
    - vision_embed_tokens -> vision_embed_tokens linear unknown
---
architecture: GPT2LMHeadModel
model_type: gpt2
versions: [0.5.10, 1.0.1]
builds:
- class: GPT2LMHeadModel
  strays: rejected
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
  skipped: [lm_head]
---
architecture: GPTBigCodeForCausalLM
model_type: gpt_bigcode
versions: [0.5.10, 1.0.1]
unreached: NotImplementedError
---
architecture: GPTJForCausalLM
model_type: gptj
versions: [0.5.10]
unreached: 'IndexError: list index out of range'
---
architecture: GPTJForCausalLM
model_type: gptj
versions: [1.0.1]
builds:
- class: GPTJForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.out_proj -> attn.out_proj linear rows
    - mlp.fc_in -> mlp.fc_in linear columns
    - mlp.fc_out -> mlp.fc_out linear rows
---
architecture: GPTNeoForCausalLM
model_type: gpt_neo
versions: [0.5.10]
unreached: 'ValueError: Configuration for convolutional module is incorrect. It is required that `len(config.att'
---
architecture: GPTNeoForCausalLM
model_type: gpt_neo
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: GPTNeoXForCausalLM
model_type: gpt_neox
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  rejected: [embed_out, gpt_neox]
---
architecture: GPTNeoXForCausalLM
model_type: gpt_neox
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: GPTNeoXJapaneseForCausalLM
model_type: gpt_neox_japanese
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: Gemma2ForCausalLM
model_type: gemma2
versions: [0.5.10]
builds:
- class: Gemma2ForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: self_attn
    modules:
    - mlp.down_proj -> /mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> /mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
---
architecture: Gemma2ForCausalLM
model_type: gemma2
versions: [1.0.1]
builds:
- class: Gemma2ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Gemma2ForSequenceClassification
versions: [0.5.10]
builds:
- class: Gemma2ForSequenceClassification
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: self_attn
    modules:
    - mlp.down_proj -> /mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> /mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
---
architecture: Gemma2ForSequenceClassification
versions: [1.0.1]
builds:
- class: Gemma2ForSequenceClassification
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
---
architecture: Gemma3ForCausalLM
model_type: gemma3_text
versions: [0.5.10]
builds:
- class: Gemma3ForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head]
---
architecture: Gemma3ForCausalLM
model_type: gemma3_text
versions: [1.0.1]
builds:
- class: Gemma3ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head]
---
architecture: Gemma3ForConditionalGeneration
model_type: gemma3
versions: [0.5.10]
builds:
- class: Gemma3ForConditionalGeneration
  strays: rejected
  stacks:
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  skipped: [language_model.lm_head]
  rejected: [lm_head, model, vision_tower.encoder, vision_tower.head, vision_tower.vision_model.head]
---
architecture: Gemma3ForConditionalGeneration
model_type: gemma3
versions: [1.0.1]
builds:
- class: Gemma3ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  skipped: [language_model.lm_head]
  rejected: [lm_head, model, vision_tower.encoder, vision_tower.head, vision_tower.vision_model.head]
---
architecture: Gemma3nForCausalLM
model_type: gemma3n_text
versions: [0.5.10]
unreached: 'AttributeError: ''Gemma3nTextConfig'' object has no attribute ''rope_local_base_freq'''
---
architecture: Gemma3nForCausalLM
model_type: gemma3n_text
versions: [1.0.1]
builds:
- class: Gemma3nForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.altup_projections, model.language_model.altup_projections]
    built: model.altup_projections
    modules:
    - 0 -> 0 linear columns
    - 1 -> 1 linear columns
    - 2 -> 2 linear columns
  - stored: [model.altup_unembed_projections, model.language_model.altup_unembed_projections]
    built: model.altup_unembed_projections
    modules:
    - 0 -> 0 linear columns
    - 1 -> 1 linear columns
    - 2 -> 2 linear columns
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - altup.correction_coefs -> altup.correction_coefs linear replicated
    - altup.modality_router -> altup.modality_router linear replicated
    - altup.prediction_coefs -> altup.prediction_coefs linear replicated
    - laurel.linear_left -> laurel.linear_left linear columns
    - laurel.linear_right -> laurel.linear_right linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model, model]
    built: model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  skipped: [lm_head, model.mtp, model.mtp_layers, mtp]
---
architecture: Gemma3nForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: 'ImportError: TimmWrapperModel requires the timm library but it was not found in your environment. Yo'
---
architecture: Gemma4AssistantForCausalLM
versions: [1.0.1]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: Gemma4ForCausalLM
model_type: gemma4_text
versions: [1.0.1]
builds:
- class: Gemma4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - experts.*.down_proj -> moe.experts experts rows
    - experts.*.gate_proj experts.*.up_proj -> moe.experts experts columns
    - experts.down_proj -> moe.experts experts rows
    - experts.gate_up_proj -> moe.experts experts columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - router.proj -> router.proj linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model]
    built: model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear replicated
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Gemma4ForConditionalGeneration
model_type: gemma4
versions: [1.0.1]
builds:
- class: Gemma4ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.conformer.*
    modules:
    - feed_forward1.ffw_layer_1.linear -> ffw_layer_start.ffw_layer_1.linear linear columns
    - feed_forward1.ffw_layer_2.linear -> ffw_layer_start.ffw_layer_2.linear linear rows
    - feed_forward2.ffw_layer_1.linear -> ffw_layer_end.ffw_layer_1.linear linear columns
    - feed_forward2.ffw_layer_2.linear -> ffw_layer_end.ffw_layer_2.linear linear rows
    - lconv1d.linear_end.linear -> lconv1d.linear_end.linear linear rows
    - lconv1d.linear_start.linear -> lconv1d.linear_start.linear linear columns
    - self_attn.k_proj.linear -> attention.attn.qkv_proj linear columns
    - self_attn.post.linear -> attention.post.linear linear rows
    - self_attn.q_proj.linear -> attention.attn.qkv_proj linear columns
    - self_attn.relative_k_proj -> attention.attn.relative_position_embedding.pos_proj linear columns
    - self_attn.v_proj.linear -> attention.attn.qkv_proj linear columns
  - stored: [model.audio_tower]
    built: model.audio_tower
    modules:
    - output_proj -> output_proj linear rows
  - stored: [model.audio_tower.subsample_conv_projection]
    built: model.audio_tower.subsample_conv_projection
    modules:
    - input_proj_linear -> input_proj_linear linear rows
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
    - experts.*.down_proj -> moe.experts experts rows
    - experts.*.gate_proj experts.*.up_proj -> moe.experts experts columns
    - experts.down_proj -> moe.experts experts rows
    - experts.gate_up_proj -> moe.experts experts columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - router.proj -> router.proj linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model]
    built: model.language_model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear replicated
  - stored: [model.vision_tower.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.down_proj.linear -> mlp.down_proj.linear linear rows
    - mlp.gate_proj.linear -> mlp.gate_up_proj linear columns
    - mlp.up_proj.linear -> mlp.gate_up_proj linear columns
    - self_attn.k_proj.linear -> self_attn.qkv_proj linear columns
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear rows
    - self_attn.q_proj.linear -> self_attn.qkv_proj linear columns
    - self_attn.v_proj.linear -> self_attn.qkv_proj linear columns
  - stored: [model.vision_tower.patch_embedder]
    built: vision_tower.patch_embedder
    modules:
    - input_proj -> input_proj linear replicated dense
  skipped: [lm_head, model.mtp, model.mtp_layers, mtp]
---
architecture: Gemma4UnifiedAssistantForCausalLM
model_type: gemma4_unified_assistant
versions: [1.0.1]
builds:
- class: Gemma4UnifiedAssistantForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [masked_embedding]
    built: ''
    modules:
    - centroids -> centroids linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.qkv_proj linear columns
  - stored: ['']
    built: ''
    modules:
    - post_projection -> post_projection linear replicated
    - pre_projection -> pre_projection linear replicated
  skipped: [lm_head, model.mtp, model.mtp_layers, mtp]
---
architecture: Gemma4UnifiedForCausalLM
model_type: gemma4_unified_text
versions: [1.0.1]
unreached: 'AmbiguousGlobalPerLayerAttributeError: ''head_dim'' is a per-layer attribute and may vary across layer'
---
architecture: Gemma4UnifiedForConditionalGeneration
model_type: gemma4_unified
versions: [1.0.1]
unreached: 'ValueError: invalid literal for int() with base 10: ''model_patch_size'''
---
architecture: GemmaForCausalLM
model_type: gemma
versions: [0.5.10]
builds:
- class: GemmaForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head]
---
architecture: GemmaForCausalLM
model_type: gemma
versions: [1.0.1]
builds:
- class: GemmaForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head]
---
architecture: GigaChat35ForCausalLM
versions: [1.0.1]
builds:
- class: GigaChat35ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [gate_up_projection, gate_up_lowrank]
  - [gate_down_projection, gate_down_lowrank]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - input_layernorm.gate_down_lowrank input_layernorm.gate_down_projection -> input_layernorm.gate_down_lowrank linear replicated dense
    - input_layernorm.gate_up_lowrank input_layernorm.gate_up_projection -> input_layernorm.gate_up_lowrank linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - post_attention_layernorm.gate_down_lowrank post_attention_layernorm.gate_down_projection -> post_attention_layernorm.gate_down_lowrank linear replicated dense
    - post_attention_layernorm.gate_up_lowrank post_attention_layernorm.gate_up_projection -> post_attention_layernorm.gate_up_lowrank linear replicated dense
    - post_feedforward_layernorm.gate_down_lowrank post_feedforward_layernorm.gate_down_projection -> post_feedforward_layernorm.gate_down_lowrank linear replicated dense
    - post_feedforward_layernorm.gate_up_lowrank post_feedforward_layernorm.gate_up_projection -> post_feedforward_layernorm.gate_up_lowrank linear replicated dense
    - post_self_attn_layernorm.gate_down_lowrank post_self_attn_layernorm.gate_down_projection -> post_self_attn_layernorm.gate_down_lowrank linear replicated dense
    - post_self_attn_layernorm.gate_up_lowrank post_self_attn_layernorm.gate_up_projection -> post_self_attn_layernorm.gate_up_lowrank linear replicated dense
    - self_attn.in_proj_ba -> self_attn.in_proj_ba linear columns
    - self_attn.in_proj_qkvz -> self_attn.in_proj_qkvz linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.norm]
    built: model.norm
    modules:
    - gate_down_lowrank gate_down_projection -> gate_down_lowrank linear replicated dense
    - gate_up_lowrank gate_up_projection -> gate_up_lowrank linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: GigaChat35ForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: GigaChat4DFlash2DraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: GigaChat4ForCausalLM
versions: [1.0.1]
builds:
- class: GigaChat4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  renames:
  - [gate_up_projection, gate_up_lowrank]
  - [gate_down_projection, gate_down_lowrank]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - input_layernorm.gate_down_lowrank input_layernorm.gate_down_projection -> input_layernorm.gate_down_lowrank linear replicated dense
    - input_layernorm.gate_up_lowrank input_layernorm.gate_up_projection -> input_layernorm.gate_up_lowrank linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - post_attention_layernorm.gate_down_lowrank post_attention_layernorm.gate_down_projection -> post_attention_layernorm.gate_down_lowrank linear replicated dense
    - post_attention_layernorm.gate_up_lowrank post_attention_layernorm.gate_up_projection -> post_attention_layernorm.gate_up_lowrank linear replicated dense
    - post_feedforward_layernorm.gate_down_lowrank post_feedforward_layernorm.gate_down_projection -> post_feedforward_layernorm.gate_down_lowrank linear replicated dense
    - post_feedforward_layernorm.gate_up_lowrank post_feedforward_layernorm.gate_up_projection -> post_feedforward_layernorm.gate_up_lowrank linear replicated dense
    - post_self_attn_layernorm.gate_down_lowrank post_self_attn_layernorm.gate_down_projection -> post_self_attn_layernorm.gate_down_lowrank linear replicated dense
    - post_self_attn_layernorm.gate_up_lowrank post_self_attn_layernorm.gate_up_projection -> post_self_attn_layernorm.gate_up_lowrank linear replicated dense
    - self_attn.in_proj_ba -> self_attn.in_proj_ba linear columns
    - self_attn.in_proj_qkvz -> self_attn.in_proj_qkvz linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.norm]
    built: model.norm
    modules:
    - gate_down_lowrank gate_down_projection -> gate_down_lowrank linear replicated dense
    - gate_up_lowrank gate_up_projection -> gate_up_lowrank linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: GigaChat4ForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: GitForCausalLM
model_type: git
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: Glm46VForConditionalGeneration
model_type: glm46v
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Unsupported TP style ''colwise_gather_output'' for Transformers backend.'
---
architecture: Glm4ForCausalLM
model_type: glm4
versions: [0.5.10, 1.0.1]
builds:
- class: Glm4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Glm4MoeForCausalLM
model_type: glm4_moe
versions: [0.5.10, 1.0.1]
builds:
- class: Glm4MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Glm4MoeForCausalLMNextN
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: Glm4MoeLiteForCausalLM
model_type: glm4_moe_lite
versions: [0.5.10]
builds:
- class: Glm4MoeLiteForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
- formats: [compressed-tensors]
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
---
architecture: Glm4MoeLiteForCausalLM
model_type: glm4_moe_lite
versions: [1.0.1]
builds:
- class: Glm4MoeLiteForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Glm4MoeLiteForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: Glm4vForConditionalGeneration
model_type: glm4v
versions: [0.5.10, 1.0.1]
builds:
- class: Glm4vForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear replicated
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Glm4vMoeForConditionalGeneration
model_type: glm4v_moe
versions: [0.5.10, 1.0.1]
builds:
- class: Glm4vMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> /model.layers.*.mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear replicated
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.language_model.layers.*.mlp.experts.down_proj, model.language_model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Glm5NextForConditionalGeneration
model_type: glm5_next
versions: [1.0.1]
unreached: 'TypeError: argument of type ''NoneType'' is not iterable'
---
architecture: Glm5NextForConditionalGenerationNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: GlmAsrForConditionalGeneration
model_type: glmasr
versions: [0.5.10, 1.0.1]
builds:
- class: GlmAsrForConditionalGeneration
  strays: rejected
  stacks:
  - stored: [audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.o_proj -> self_attn.o_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [language_model]
    built: model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  rejected: [lm_head, model]
---
architecture: GlmForCausalLM
model_type: glm
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Unsupported TP style ''colwise_gather_output'' for Transformers backend.'
---
architecture: GlmImageForConditionalGeneration
versions: [1.0.1]
builds:
- class: GlmImageForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows dense
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.o_proj -> self_attn.o_proj linear rows dense
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  skipped: [model.mtp, model.mtp_layers, model.visual.blocks.*.mlp, mtp]
---
architecture: GlmMoeDsaForCausalLM
model_type: glm_moe_dsa
versions: [0.5.10]
builds:
- class: GlmMoeDsaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated dense
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
- formats: [compressed-tensors]
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
---
architecture: GlmMoeDsaForCausalLM
model_type: glm_moe_dsa
versions: [1.0.1]
builds:
- class: GlmMoeDsaForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated dense
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: GlmMoeDsaForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: GlmOcrForConditionalGeneration
model_type: glm_ocr
versions: [0.5.10, 1.0.1]
builds:
- class: GlmOcrForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear replicated
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: GlmOcrForConditionalGenerationNextN
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: GotOcr2ForConditionalGeneration
model_type: got_ocr2
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - multimodal_projector -> multimodal_projector linear replicated
  - stored: [model.model.vision_tower.layers.*, model.vision_tower.layers.*, vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.lin1 -> mlp.lin1 linear replicated
    - mlp.lin2 -> mlp.lin2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: GptOssForCausalLM
model_type: gpt_oss
versions: [0.5.10, 1.0.1]
builds:
- class: GptOssForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.o_proj -> self_attn.o_proj linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.*]
---
architecture: Granite4VisionForConditionalGeneration
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: GraniteForCausalLM
model_type: granite
versions: [0.5.10, 1.0.1]
builds:
- class: GraniteForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GraniteMoeForCausalLM
model_type: granitemoe
versions: [0.5.10]
builds:
- class: GraniteMoeForCausalLM
  strays: skipped
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.block_sparse_moe.experts.down_proj, model.layers.*.block_sparse_moe.experts.gate_up_proj, model.layers.*.block_sparse_moe.router]
---
architecture: GraniteMoeForCausalLM
model_type: granitemoe
versions: [1.0.1]
builds:
- class: GraniteMoeForCausalLM
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.down_proj block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.gate block_sparse_moe.router -> block_sparse_moe.gate linear replicated dense
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GraniteMoeHybridForCausalLM
model_type: granitemoehybrid
versions: [0.5.10]
unreached: 'ValueError: layer_types must be a list strings in [`mamba` `attention`]'
---
architecture: GraniteMoeHybridForCausalLM
model_type: granitemoehybrid
versions: [1.0.1]
builds:
- class: GraniteMoeHybridForCausalLM
  strays: rejected
  declared_groups:
    conv1d: [conv1d]
    in_proj: [in_proj]
    input_linear: [input_linear]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - mamba.in_proj -> mixer.in_proj linear columns
    - mamba.out_proj -> mixer.out_proj linear rows
    - shared_mlp.input_linear -> shared_mlp.input_linear linear columns
    - shared_mlp.output_linear -> shared_mlp.output_linear linear rows
  rejected: [model.layers.*.block_sparse_moe.router]
---
architecture: GraniteMoeSWAForCausalLM
model_type: granitemoe_swa
versions: [1.0.1]
builds:
- class: GraniteMoeSWAForCausalLM
  strays: skipped
  declared_groups:
    input_linear: [input_linear]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.down_proj block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.gate block_sparse_moe.router -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - shared_mlp.input_linear -> shared_mlp.input_linear linear columns
    - shared_mlp.output_linear -> shared_mlp.output_linear linear rows
---
architecture: GraniteMoeSharedForCausalLM
model_type: granitemoeshared
versions: [0.5.10]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.input_linear -> block_sparse_moe.input_linear linear unknown dense
    - block_sparse_moe.output_linear -> block_sparse_moe.output_linear linear unknown dense
    - block_sparse_moe.router.layer -> block_sparse_moe.router.layer linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
    - shared_mlp.input_linear -> shared_mlp.input_linear linear unknown
    - shared_mlp.output_linear -> shared_mlp.output_linear linear unknown
  rejected: [model.layers.*.block_sparse_moe.experts, model.layers.*.block_sparse_moe.router]
---
architecture: GraniteMoeSharedForCausalLM
model_type: granitemoeshared
versions: [1.0.1]
builds:
- class: GraniteMoeSharedForCausalLM
  strays: skipped
  declared_groups:
    input_linear: [input_linear]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.down_proj block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.gate block_sparse_moe.router -> block_sparse_moe.gate linear replicated dense
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - shared_mlp.input_linear -> shared_mlp.input_linear linear columns
    - shared_mlp.output_linear -> shared_mlp.output_linear linear rows
---
architecture: GraniteSWAForCausalLM
model_type: granite_swa
versions: [1.0.1]
builds:
- class: GraniteSWAForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GraniteSpeechForConditionalGeneration
model_type: granite_speech
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: GraniteSpeechForConditionalGeneration
model_type: granite_speech
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [encoder, model.encoder, model.model.encoder]
    built: model.encoder
    modules:
    - input_linear -> input_linear linear replicated
    - out -> out linear replicated
    - out_mid -> out_mid linear replicated
  - stored: [encoder.layers.*, model.encoder.layers.*, model.model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - attn.to_kv -> attn.to_kv linear replicated
    - attn.to_out -> attn.to_out linear replicated
    - attn.to_q -> attn.to_q linear replicated
    - ff1.down_proj -> ff1.down_proj linear replicated
    - ff1.up_proj -> ff1.up_proj linear replicated
    - ff2.down_proj -> ff2.down_proj linear replicated
    - ff2.up_proj -> ff2.up_proj linear replicated
  - stored: [language_model, model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.projector, model.projector, projector]
    built: model.projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.model.projector.qformer.encoder.layer.*, model.projector.qformer.encoder.layer.*, projector.qformer.encoder.layer.*]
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
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [encoder, model.encoder, model.model.encoder]
    built: model.encoder
    modules:
    - input_linear -> input_linear linear replicated
    - out -> out linear replicated
    - out_mid -> out_mid linear replicated
  - stored: [encoder.layers.*, model.encoder.layers.*, model.model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - attn.to_kv -> attn.to_kv linear replicated
    - attn.to_out -> attn.to_out linear replicated
    - attn.to_q -> attn.to_q linear replicated
    - ff1.down_proj -> ff1.down_proj linear replicated
    - ff1.up_proj -> ff1.up_proj linear replicated
    - ff2.down_proj -> ff2.down_proj linear replicated
    - ff2.up_proj -> ff2.up_proj linear replicated
  - stored: [language_model, model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.projector, model.projector, projector]
    built: model.projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.model.projector.qformer.encoder.layer.*, model.projector.qformer.encoder.layer.*, projector.qformer.encoder.layer.*]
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
architecture: Grok1ForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: Grok1ForCausalLM
  strays: unknown
  stacks:
  - stored: [model.layers.*]
    built: attn
    modules:
    - block_sparse_moe.gate -> /model.layers.*.block_sparse_moe.gate linear replicated dense
    - self_attn.o_proj -> o_proj linear rows
---
architecture: Grok1ModelForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: Grok1ModelForCausalLM
  strays: unknown
  stacks:
  - stored: [model.layers.*]
    built: attn
    modules:
    - block_sparse_moe.gate -> /model.layers.*.block_sparse_moe.gate linear replicated dense
    - self_attn.o_proj -> o_proj linear rows
---
architecture: HYV3ForCausalLM
model_type: hy_v3
versions: [1.0.1]
builds:
- class: HYV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: .model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> /model.layers.*.mlp.gate linear replicated dense
    - mlp.router.gate -> /model.layers.*.mlp.gate linear replicated dense
    - mlp.shared_mlp.down_proj -> mlp.shared_mlp.down_proj linear rows
    - mlp.shared_mlp.gate_proj mlp.shared_mlp.up_proj -> mlp.shared_mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: HYV3ForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: HYV4FlashForConditionalGeneration
versions: [1.0.1]
unreached: 'ValueError: Hy4-Flash vision serving requires mrope_section'
---
architecture: HYV4ForCausalLM
model_type: hy_v4
versions: [1.0.1]
builds:
- class: HYV4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.hc_head]
    built: model.hc_head
    modules:
    - hc_head_fn -> hc_head_fn linear replicated dense
  - stored: [model.layers.*]
    built: .model.layers.*
    modules:
    - hc_attn_layer.hc_pre.hc_fn -> /model.layers.*.hc_attn_layer.hc_pre.hc_fn linear replicated dense
    - hc_mlp_layer.hc_pre.hc_fn -> /model.layers.*.hc_mlp_layer.hc_pre.hc_fn linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> /model.layers.*.mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> /model.layers.*.self_attn.indexer.wk_weights_proj linear replicated dense
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.linear_gate linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.layers.*.mlp.linear_gate, model.layers.*.mlp.shared_experts.linear_gate, model.mtp, model.mtp_layers, mtp]
  rejected: [model.layers.*.self_attn.gate_proj]
---
architecture: HYV4ForCausalLMNextN
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: HeliumForCausalLM
model_type: helium
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: HrmTextForCausalLM
model_type: hrm_text
versions: [1.0.1]
builds:
- class: HrmTextForCausalLM
  strays: skipped
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.H_module.layers.*]
    built: model.H_module.layers.*
    modules:
    - attn.gqkv_proj -> self_attn.gqkv_proj linear columns
    - attn.o_proj -> self_attn.o_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.L_module.layers.*]
    built: model.L_module.layers.*
    modules:
    - attn.gqkv_proj -> self_attn.gqkv_proj linear columns
    - attn.o_proj -> self_attn.o_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.H_module.layers.*.mlp.gate_proj, model.H_module.layers.*.mlp.up_proj, model.H_module.layers.*.self_attn.gate_proj, model.H_module.layers.*.self_attn.k_proj, model.H_module.layers.*.self_attn.q_proj, model.H_module.layers.*.self_attn.v_proj, model.L_module.layers.*.mlp.gate_proj, model.L_module.layers.*.mlp.up_proj, model.L_module.layers.*.self_attn.gate_proj, model.L_module.layers.*.self_attn.k_proj, model.L_module.layers.*.self_attn.q_proj, model.L_module.layers.*.self_attn.v_proj]
---
architecture: HunYuanDenseV1ForCausalLM
model_type: hunyuan_v1_dense
versions: [0.5.10]
builds:
- class: HunYuanDenseV1ForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: .self_attn
    modules:
    - mlp.down_proj -> /.mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> /.mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
---
architecture: HunYuanDenseV1ForCausalLM
model_type: hunyuan_v1_dense
versions: [1.0.1]
builds:
- class: HunYuanDenseV1ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: .self_attn
    modules:
    - mlp.down_proj -> /.mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> /.mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
---
architecture: HunYuanMoEV1ForCausalLM
model_type: hunyuan_v1_moe
versions: [0.5.10]
builds:
- class: HunYuanMoEV1ForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: .self_attn
    modules:
    - mlp.down_proj -> /.mlp.down_proj linear rows
    - mlp.gate_up_proj -> /.mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  rejected: [model.layers.*.mlp.experts, model.layers.*.mlp.gate, model.layers.*.mlp.shared_mlp]
---
architecture: HunYuanMoEV1ForCausalLM
model_type: hunyuan_v1_moe
versions: [1.0.1]
builds:
- class: HunYuanMoEV1ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: .self_attn
    modules:
    - mlp.down_proj -> /.mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> /.mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  rejected: [model.layers.*.mlp.experts, model.layers.*.mlp.gate, model.layers.*.mlp.shared_mlp]
---
architecture: HunYuanVLForConditionalGeneration
model_type: hunyuan_vl
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^model\.layers\., model.language_model.layers.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [model.language_model.layers.*, model.layers.*, model.model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.gate_proj -> mlp.gate_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [model.model.vision_tower.layers.*, model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [model.model.vision_tower.patch_merger, model.vision_tower.patch_merger]
    built: model.vision_tower.patch_merger
    modules:
    - mlp -> mlp linear unknown
  rejected: [vit]
---
architecture: HyperCLOVAXForCausalLM
model_type: hyperclovax
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: HyperCLOVAXVisionV2ForConditionalGeneration
model_type: hyperclovax_vision_v2
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
    - projector -> model.projector linear replicated
  - stored: [model.model]
    built: model
    modules:
    - projector -> projector linear replicated
  - stored: [model.model.vision_model.blocks.*, model.vision_model.blocks.*]
    built: model.vision_model.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
  - stored: [model.model.vision_model.merger.mlp, model.vision_model.merger.mlp]
    built: model.vision_model.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  rejected: [model.language_model.lm_head, model.language_model.model, model.vision_projector]
---
architecture: IQuestCoderForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: IQuestCoderForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: IQuestLoopCoderForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: IQuestLoopCoderForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: IQuestQ1ForCausalLM
versions: [1.0.1]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: IQuestQ1MTP
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: Idefics2ForConditionalGeneration
model_type: idefics2
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.connector.modality_projection, model.model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - down_proj -> down_proj linear replicated
    - gate_proj -> gate_proj linear replicated
    - up_proj -> up_proj linear replicated
  - stored: [model.connector.perceiver_resampler.layers.*, model.model.connector.perceiver_resampler.layers.*]
    built: model.connector.perceiver_resampler.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_model.encoder.layers.*, model.vision_model.encoder.layers.*]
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
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.connector.modality_projection, model.model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - proj -> proj linear replicated
  - stored: [model.model.vision_model.encoder.layers.*, model.vision_model.encoder.layers.*]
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
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^model\.layers\., model.language_model.layers.]
  - [^model\.model\., model.]
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.gated_cross_attn_layers.*, model.model.gated_cross_attn_layers.*]
    built: model.gated_cross_attn_layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear unknown
    - cross_attn.o_proj -> cross_attn.o_proj linear unknown
    - cross_attn.q_proj -> cross_attn.q_proj linear unknown
    - cross_attn.v_proj -> cross_attn.v_proj linear unknown
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.gate_proj -> mlp.gate_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
  - stored: [model.model.perceiver_resampler.blocks.*, model.perceiver_resampler.blocks.*]
    built: model.perceiver_resampler.blocks.*
    modules:
    - '*.c_proj -> *.c_proj linear unknown'
    - '*.fc -> *.fc linear unknown'
    - '*.k_proj -> *.k_proj linear unknown'
    - '*.output_proj -> *.output_proj linear unknown'
    - '*.q_proj -> *.q_proj linear unknown'
    - '*.v_proj -> *.v_proj linear unknown'
  - stored: [model.model.vision_model.encoder.layers.*, model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [transformer.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.gate_proj -> mlp.gate_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  rejected: [model.layers]
---
architecture: IdeficsForVisionText2Text
model_type: idefics
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.gated_cross_attn_layers.*, model.model.gated_cross_attn_layers.*]
    built: model.gated_cross_attn_layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear unknown
    - cross_attn.o_proj -> cross_attn.o_proj linear unknown
    - cross_attn.q_proj -> cross_attn.q_proj linear unknown
    - cross_attn.v_proj -> cross_attn.v_proj linear unknown
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.gate_proj -> mlp.gate_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.gate_proj -> mlp.gate_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [model.model.perceiver_resampler.blocks.*, model.perceiver_resampler.blocks.*]
    built: model.perceiver_resampler.blocks.*
    modules:
    - '*.c_proj -> *.c_proj linear unknown'
    - '*.fc -> *.fc linear unknown'
    - '*.k_proj -> *.k_proj linear unknown'
    - '*.output_proj -> *.output_proj linear unknown'
    - '*.q_proj -> *.q_proj linear unknown'
    - '*.v_proj -> *.v_proj linear unknown'
  - stored: [model.model.vision_model.encoder.layers.*, model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
---
architecture: Inkling2ForConditionalGeneration
versions: [1.0.1]
unreached: 'ValueError: Inkling2 requires num_nextn_predict_layers=0'
---
architecture: Inkling2ForConditionalGenerationMTP
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: Inkling2LoopForConditionalGeneration
versions: [1.0.1]
unreached: 'ValueError: Inkling2 requires num_nextn_predict_layers=0'
---
architecture: InklingForCausalLM
model_type: inkling_text
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: InklingForConditionalGeneration
model_type: inkling_mm_model
versions: [1.0.1]
unreached: AssertionError
---
architecture: InklingForConditionalGenerationMTP
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: InstructBlipForConditionalGeneration
model_type: instructblip
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [language_model.model.decoder.layers.*, model.model.language_model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear unknown
    - fc2 -> fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: ['']
    built: model
    modules:
    - language_projection -> language_projection linear unknown
  - stored: [model]
    built: ''
    modules:
    - language_projection -> model.language_projection linear unknown
    - lm_head -> lm_head head unknown
  - stored: [model.model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.projection -> self_attn.projection linear unknown
    - self_attn.qkv -> self_attn.qkv linear unknown
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear unknown
    - attention.attention.query -> attention.attention.query linear unknown
    - attention.attention.value -> attention.attention.value linear unknown
    - attention.output.dense -> attention.output.dense linear unknown
    - crossattention.attention.key -> crossattention.attention.key linear unknown
    - crossattention.attention.query -> crossattention.attention.query linear unknown
    - crossattention.attention.value -> crossattention.attention.value linear unknown
    - crossattention.output.dense -> crossattention.output.dense linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - intermediate_query.dense -> intermediate_query.dense linear unknown
    - output.dense -> output.dense linear unknown
    - output_query.dense -> output_query.dense linear unknown
---
architecture: InstructBlipVideoForConditionalGeneration
model_type: instructblipvideo
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [language_model.model.decoder.layers.*, model.model.language_model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear unknown
    - fc2 -> fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: ['']
    built: model
    modules:
    - language_projection -> language_projection linear unknown
  - stored: [model]
    built: ''
    modules:
    - language_projection -> model.language_projection linear unknown
    - lm_head -> lm_head head unknown
  - stored: [model.model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.projection -> self_attn.projection linear unknown
    - self_attn.qkv -> self_attn.qkv linear unknown
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear unknown
    - attention.attention.query -> attention.attention.query linear unknown
    - attention.attention.value -> attention.attention.value linear unknown
    - attention.output.dense -> attention.output.dense linear unknown
    - crossattention.attention.key -> crossattention.attention.key linear unknown
    - crossattention.attention.query -> crossattention.attention.query linear unknown
    - crossattention.attention.value -> crossattention.attention.value linear unknown
    - crossattention.output.dense -> crossattention.output.dense linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - intermediate_query.dense -> intermediate_query.dense linear unknown
    - output.dense -> output.dense linear unknown
    - output_query.dense -> output_query.dense linear unknown
---
architecture: InternLM2ForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: InternLM2ForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> attention.wo linear rows
    - attention.wqkv -> attention.wqkv linear columns
    - feed_forward.gate_up_proj -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
  - stored: ['']
    built: ''
    modules:
    - output -> output head columns dense
---
architecture: InternLM2ForRewardModel
versions: [0.5.10, 1.0.1]
builds:
- class: InternLM2ForRewardModel
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> attention.wo linear rows
    - attention.wqkv -> attention.wqkv linear columns
    - feed_forward.gate_up_proj -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
  - stored: ['']
    built: ''
    modules:
    - v_head -> v_head linear replicated dense
---
architecture: InternLM3ForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: InternLM3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: InternS1ForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: InternS1ProForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''deepstack_visual_indexes'''
---
architecture: InternS2MobiusForConditionalGeneration
versions: [1.0.1]
unreached: 'AttributeError: ''InternS2MobiusTextConfig'' object has no attribute ''layer_types'''
---
architecture: InternS2PreviewForConditionalGeneration
versions: [1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: InternVLChatModel
versions: [0.5.10, 1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: InternVLForConditionalGeneration
model_type: internvl
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.encoder.layer.*, model.vision_tower.encoder.layer.*, vision_tower.encoder.layer.*]
    built: model.vision_tower.encoder.layer.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.projection_layer -> attention.projection_layer linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
---
architecture: InternVLForConditionalGeneration
model_type: internvl
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [language_model, model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.encoder.layer.*, model.vision_tower.encoder.layer.*, vision_tower.encoder.layer.*]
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
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: JambaForCausalLM
model_type: jamba
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: JanusForConditionalGeneration
model_type: janus
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: JetMoeForCausalLM
model_type: jetmoe
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.router.layer -> mlp.router.layer linear unknown
    - self_attention.experts.input_linear -> self_attention.experts.input_linear linear unknown dense
    - self_attention.experts.output_linear -> self_attention.experts.output_linear linear unknown dense
    - self_attention.experts.router.layer -> self_attention.experts.router.layer linear unknown
    - self_attention.kv_proj -> self_attention.kv_proj linear unknown
---
architecture: JetNemotronForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'TypeError: unsupported operand type(s) for ''NoneType'' and ''NoneType'''
---
architecture: JetVLMForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: 'TypeError: unsupported operand type(s) for ''NoneType'' and ''NoneType'''
---
architecture: K2HorizonForCausalLM
versions: [1.0.1]
builds:
- class: K2HorizonForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: KimiK25ForConditionalGeneration
versions: [0.5.10]
builds:
- class: KimiK25ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^language_model\.layers\., language_model.model.layers.]
  stacks:
  - stored: [language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [mm_projector]
    built: mm_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.fc0 -> mlp.fc0 linear replicated dense
    - mlp.fc1 -> mlp.fc1 linear replicated dense
  skipped: [model, mtp]
---
architecture: KimiK25ForConditionalGeneration
versions: [1.0.1]
builds:
- class: KimiK25ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
  renames:
  - [^language_model\.layers\., language_model.model.layers.]
  stacks:
  - stored: [language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [mm_projector]
    built: mm_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.fc0 -> mlp.fc0 linear replicated dense
    - mlp.fc1 -> mlp.fc1 linear replicated dense
  skipped: [model, mtp]
---
architecture: KimiK31ForConditionalGeneration
versions: [1.0.1]
unreached: 'TypeError: unsupported operand type(s) for +: ''NoneType'' and ''NoneType'''
---
architecture: KimiK3ForConditionalGeneration
versions: [1.0.1]
unreached: 'TypeError: unsupported operand type(s) for +: ''NoneType'' and ''NoneType'''
---
architecture: KimiK3LinearForCausalLM
versions: [1.0.1]
unreached: 'StrictDataclassFieldValidationError: Validation error for field ''qk_rope_head_dim'': TypeError: Field'
---
architecture: KimiLinearForCausalLM
model_type: kimi_linear
versions: [1.0.1]
builds:
- class: KimiLinearForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> mlp.experts experts columns
    - block_sparse_moe.experts.*.w2 -> mlp.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - block_sparse_moe.shared_experts.down_proj -> /down_proj linear rows
    - block_sparse_moe.shared_experts.gate_proj block_sparse_moe.shared_experts.gate_up_proj block_sparse_moe.shared_experts.up_proj -> /gate_up_proj linear columns
    - self_attn.fused_qkv_a_proj_with_mqa -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.block_sparse_moe.down_proj, model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.block_sparse_moe.gate_proj, model.layers.*.block_sparse_moe.up_proj, model.layers.*.mlp, model.layers.*.self_attn.b_proj, model.layers.*.self_attn.f_a_proj, model.layers.*.self_attn.f_b_proj, model.layers.*.self_attn.forget_gate, model.layers.*.self_attn.g_a_proj, model.layers.*.self_attn.g_b_proj, model.layers.*.self_attn.k_proj, model.layers.*.self_attn.kv_a_proj_with_mqa, model.layers.*.self_attn.q_a_proj, model.layers.*.self_attn.q_proj, model.layers.*.self_attn.v_proj]
---
architecture: KimiLinearForCausalLM
versions: [0.5.10]
builds:
- class: KimiLinearForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> mlp.experts experts columns
    - block_sparse_moe.experts.*.w2 -> mlp.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - block_sparse_moe.shared_experts.down_proj -> /down_proj linear rows
    - block_sparse_moe.shared_experts.gate_proj block_sparse_moe.shared_experts.gate_up_proj block_sparse_moe.shared_experts.up_proj -> /gate_up_proj linear columns
    - self_attn.fused_qkv_a_proj_with_mqa -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.block_sparse_moe.down_proj, model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.block_sparse_moe.gate_proj, model.layers.*.block_sparse_moe.up_proj, model.layers.*.mlp, model.layers.*.self_attn.b_proj, model.layers.*.self_attn.f_a_proj, model.layers.*.self_attn.f_b_proj, model.layers.*.self_attn.forget_gate, model.layers.*.self_attn.g_a_proj, model.layers.*.self_attn.g_b_proj, model.layers.*.self_attn.k_proj, model.layers.*.self_attn.kv_a_proj_with_mqa, model.layers.*.self_attn.q_a_proj, model.layers.*.self_attn.q_proj, model.layers.*.self_attn.v_proj]
---
architecture: KimiVLForConditionalGeneration
versions: [0.5.10]
builds:
- class: KimiVLForConditionalGeneration
  strays: rejected
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.fused_qkv_a_proj_with_mqa -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - mlp.fc0 -> mlp.fc0 linear replicated dense
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - wo -> wo linear replicated dense
    - wqkv -> wqkv linear replicated dense
---
architecture: KimiVLForConditionalGeneration
versions: [1.0.1]
builds:
- class: KimiVLForConditionalGeneration
  strays: rejected
  declared_groups:
    fused_qkv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.fused_qkv_a_proj_with_mqa -> self_attn.fused_qkv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.fc0 -> mlp.fc0 linear columns dense
    - mlp.fc1 -> mlp.fc1 linear rows dense
---
architecture: Kimi_K25ForConditionalGeneration
model_type: kimi_k25
versions: [1.0.1]
unreached: 'ValueError: Unrecognized configuration class <class ''sglang.srt.configs.kimi_k25.KimiK25Config''> for'
---
architecture: Kosmos2ForConditionalGeneration
model_type: kosmos-2
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^text_model\.model\., model.text_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: [image_to_text_projection, model.image_to_text_projection]
    built: model.image_to_text_projection
    modules:
    - dense -> dense linear unknown
  - stored: [image_to_text_projection.x_attn, model.image_to_text_projection.x_attn]
    built: model.image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear unknown
    - out_proj -> out_proj linear unknown
    - q_proj -> q_proj linear unknown
    - v_proj -> v_proj linear unknown
  - stored: [model.model.vision_model.model.encoder.layers.*, vision_model.model.encoder.layers.*]
    built: model.vision_model.model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [model.text_model.model.layers.*, transformer.text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear unknown
    - ffn.fc2 -> ffn.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  rejected: [text_model]
---
architecture: Kosmos2ForConditionalGeneration
model_type: kosmos-2
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^text_model\.model\., model.text_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: [gpt_neox.text_model.model.layers.*, model.text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear unknown
    - ffn.fc2 -> ffn.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [image_to_text_projection, model.image_to_text_projection]
    built: model.image_to_text_projection
    modules:
    - dense -> dense linear unknown
  - stored: [image_to_text_projection.x_attn, model.image_to_text_projection.x_attn]
    built: model.image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear unknown
    - out_proj -> out_proj linear unknown
    - q_proj -> q_proj linear unknown
    - v_proj -> v_proj linear unknown
  - stored: [model.model.vision_model.model.encoder.layers.*, vision_model.model.encoder.layers.*]
    built: model.vision_model.model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  rejected: [text_model]
---
architecture: Kosmos2_5ForConditionalGeneration
model_type: kosmos-2.5
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^text_model\.model\., model.text_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: [image_to_text_projection, model.image_to_text_projection]
    built: model.image_to_text_projection
    modules:
    - dense -> dense linear unknown
  - stored: [image_to_text_projection.x_attn, model.image_to_text_projection.x_attn]
    built: model.image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear unknown
    - out_proj -> out_proj linear unknown
    - q_proj -> q_proj linear unknown
    - v_proj -> v_proj linear unknown
  - stored: [model, text_model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.model.vision_model.embeddings, vision_model.embeddings]
    built: model.vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear unknown
  - stored: [model.model.vision_model.encoder.layer.*, vision_model.encoder.layer.*]
    built: model.vision_model.encoder.layer.*
    modules:
    - attention.key -> attention.key linear unknown
    - attention.output -> attention.output linear unknown
    - attention.query -> attention.query linear unknown
    - attention.value -> attention.value linear unknown
    - mlp.wi_0 -> mlp.wi_0 linear unknown
    - mlp.wi_1 -> mlp.wi_1 linear unknown
    - mlp.wo -> mlp.wo linear unknown
  - stored: [model.text_model.model.layers.*, transformer.text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear unknown
    - ffn.fc2 -> ffn.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  rejected: [text_model.model]
---
architecture: Kosmos2_5ForConditionalGeneration
model_type: kosmos-2.5
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^text_model\.model\., model.text_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: [gpt_neox.text_model.model.layers.*, model.text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear unknown
    - ffn.fc2 -> ffn.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [image_to_text_projection, model.image_to_text_projection]
    built: model.image_to_text_projection
    modules:
    - dense -> dense linear unknown
  - stored: [image_to_text_projection.x_attn, model.image_to_text_projection.x_attn]
    built: model.image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear unknown
    - out_proj -> out_proj linear unknown
    - q_proj -> q_proj linear unknown
    - v_proj -> v_proj linear unknown
  - stored: [model, text_model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.model.vision_model.embeddings, vision_model.embeddings]
    built: model.vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear unknown
  - stored: [model.model.vision_model.encoder.layer.*, vision_model.encoder.layer.*]
    built: model.vision_model.encoder.layer.*
    modules:
    - attention.key -> attention.key linear unknown
    - attention.output -> attention.output linear unknown
    - attention.query -> attention.query linear unknown
    - attention.value -> attention.value linear unknown
    - mlp.wi_0 -> mlp.wi_0 linear unknown
    - mlp.wi_1 -> mlp.wi_1 linear unknown
    - mlp.wo -> mlp.wo linear unknown
  rejected: [text_model.model]
---
architecture: KyutaiSpeechToTextForConditionalGeneration
model_type: kyutai_speech_to_text
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: KyutaiSpeechToTextForConditionalGeneration
model_type: kyutai_speech_to_text
versions: [1.0.1]
unreached: 'AttributeError: ''KyutaiSpeechToTextEmbeddings'' object has no attribute ''num_embeddings'''
---
architecture: LEDForConditionalGeneration
model_type: led
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: LLaDA2MoeModelLM
versions: [0.5.10, 1.0.1]
builds:
- class: LLaDA2MoeModelLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> attention.dense linear rows
    - attention.query_key_value -> attention.query_key_value linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: LagunaForCausalLM
model_type: laguna
versions: [1.0.1]
builds:
- class: LagunaForCausalLM
  strays: unknown
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - self_attn.g_proj -> self_attn.g_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Lfm2BidirectionalModel
versions: [1.0.1]
builds:
- class: Lfm2BidirectionalModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [layers.*]
    built: layers.*
    modules:
    - feed_forward.w1 -> feed_forward.w1 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - feed_forward.w3 -> feed_forward.w3 linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [model, mtp]
---
architecture: Lfm2DSparkDraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: Lfm2ForCausalLM
model_type: lfm2
versions: [0.5.10, 1.0.1]
builds:
- class: Lfm2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.w1 -> feed_forward.w1 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - feed_forward.w3 -> feed_forward.w3 linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Lfm2MoeForCausalLM
model_type: lfm2_moe
versions: [0.5.10]
builds:
- class: Lfm2MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.*.w1 feed_forward.experts.*.w3 -> feed_forward.experts experts columns
    - feed_forward.experts.*.w2 -> feed_forward.experts experts rows
    - feed_forward.gate -> feed_forward.gate linear replicated dense
    - feed_forward.w1 feed_forward.w3 -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.down_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.feed_forward.experts.*.down_proj, model.layers.*.feed_forward.experts.*.gate_proj, model.layers.*.feed_forward.experts.*.up_proj, model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj]
---
architecture: Lfm2MoeForCausalLM
model_type: lfm2_moe
versions: [1.0.1]
builds:
- class: Lfm2MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [w1, w3]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [feed_forward\.w2, feed_forward.down_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj feed_forward.w2 -> feed_forward.down_proj linear rows
    - feed_forward.experts.*.w1 feed_forward.experts.*.w3 -> feed_forward.experts experts columns
    - feed_forward.experts.*.w2 -> feed_forward.experts experts rows
    - feed_forward.experts.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.gate_up_proj -> feed_forward.experts experts columns
    - feed_forward.gate -> feed_forward.gate linear replicated dense
    - feed_forward.w1 feed_forward.w3 -> feed_forward.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.feed_forward.experts.*.down_proj, model.layers.*.feed_forward.experts.*.gate_proj, model.layers.*.feed_forward.experts.*.up_proj]
---
architecture: Lfm2VlForConditionalGeneration
model_type: lfm2_vl
versions: [0.5.10, 1.0.1]
builds:
- class: Lfm2VlForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.w1 -> feed_forward.w1 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - feed_forward.w3 -> feed_forward.w3 linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.multi_modal_projector]
    built: ''
    modules:
    - linear_1 -> / linear columns
    - linear_2 -> / linear rows
  - stored: [model.vision_tower.vision_model.embeddings]
    built: vision_tower.vision_model.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated dense
  - stored: [model.vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  skipped: [model.mtp, model.mtp_layers, model.vision_tower.vision_model.head, mtp]
  lost: [model.vision_tower.embeddings, model.vision_tower.encoder, model.vision_tower.head]
---
architecture: Lfm3AudioForConditionalGeneration
versions: [1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''num_mel_bins'''
---
architecture: Lfm3ForCausalLM
versions: [1.0.1]
unreached: 'ValueError: The checkpoint you are trying to load has model type `lfm3` but Transformers does not re'
---
architecture: Lfm3OmniForConditionalGeneration
versions: [1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''num_mel_bins'''
---
architecture: Lfm3VlForConditionalGeneration
versions: [1.0.1]
unreached: 'ValueError: The checkpoint you are trying to load has model type `lfm3_vl` but Transformers does not'
---
architecture: LiLiCorrDraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: LightOnOCRForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''to_dict'''
---
architecture: LightOnOcrForConditionalGeneration
model_type: lighton_ocr
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.vision_encoder.transformer.layers.*, model.vision_encoder.transformer.layers.*]
    built: model.vision_encoder.transformer.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
  - stored: [model.model.vision_projection.patch_merger, model.vision_projection.patch_merger]
    built: model.vision_projection.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated
  - stored: [transformer.vision_projection]
    built: model.vision_projection
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: LightOnOcrForConditionalGeneration
model_type: lighton_ocr
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.vision_encoder.transformer.layers.*, model.vision_encoder.transformer.layers.*]
    built: model.vision_encoder.transformer.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - feed_forward.down_proj -> feed_forward.down_proj linear replicated
    - feed_forward.gate_proj -> feed_forward.gate_proj linear replicated
    - feed_forward.up_proj -> feed_forward.up_proj linear replicated
  - stored: [model.model.vision_projection, model.vision_projection]
    built: model.vision_projection
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_projection.patch_merger, model.vision_projection.patch_merger]
    built: model.vision_projection.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated
---
architecture: LingDSparkModel
versions: [1.0.1]
unreached: 'ValueError: DFlash layer selection requires num_target_layers >= 4. Got num_target_layers=2.'
---
architecture: LingV3ForCausalLMDSparkMLA
versions: [1.0.1]
unreached: 'ValueError: Native Ling DSpark currently requires an unquantized draft.'
---
architecture: Llama4ForCausalLM
model_type: llama4_text
versions: [0.5.10]
builds:
- class: Llama4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear rows
    - feed_forward.shared_expert.gate_proj feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj, model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.feed_forward.experts.*]
- formats: [compressed-tensors]
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
---
architecture: Llama4ForCausalLM
model_type: llama4_text
versions: [1.0.1]
builds:
- class: Llama4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear rows
    - feed_forward.shared_expert.gate_proj feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj, model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.feed_forward.experts.*]
---
architecture: Llama4ForConditionalGeneration
model_type: llama4
versions: [0.5.10]
builds:
- class: Llama4ForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.experts.*.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts columns
    - feed_forward.experts.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.gate_up_proj -> feed_forward.experts experts columns
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear rows
    - feed_forward.shared_expert.gate_proj feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model, mtp, multi_modal_projector, vision_model]
- formats: [compressed-tensors]
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
---
architecture: Llama4ForConditionalGeneration
model_type: llama4
versions: [1.0.1]
builds:
- class: Llama4ForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.experts.*.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts columns
    - feed_forward.experts.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.gate_up_proj -> feed_forward.experts experts columns
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear rows
    - feed_forward.shared_expert.gate_proj feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model, mtp, multi_modal_projector, vision_model]
---
architecture: LlamaEmbeddingModel
versions: [0.5.10, 1.0.1]
unreached: 'IndexError: list index out of range'
---
architecture: LlamaForCausalLM
model_type: llama
versions: [0.5.10, 1.0.1]
builds:
- class: LlamaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: LlamaForCausalLMEagle
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: LlamaForCausalLMEagle3
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: LlamaForClassification
versions: [0.5.10, 1.0.1]
builds:
- class: LlamaForClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classification_head -> classification_head linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: LlamaForSequenceClassification
versions: [0.5.10, 1.0.1]
builds:
- class: LlamaForSequenceClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: LlamaForSequenceClassificationWithNormal_Weights
versions: [0.5.10, 1.0.1]
builds:
- class: LlamaForSequenceClassificationWithNormal_Weights
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  - stored: [weights.fc]
    built: weights.fc
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
    - 4 -> 4 linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: LlavaForConditionalGeneration
model_type: llava
versions: [0.5.10]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: LlavaForConditionalGeneration
model_type: llava
versions: [1.0.1]
builds:
- class: LlavaForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  rejected: [lm_head, model, vision_tower.encoder]
---
architecture: LlavaLlamaForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'IndexError: list index out of range'
---
architecture: LlavaMistralForCausalLM
versions: [0.5.10]
unreached: 'IndexError: list index out of range'
---
architecture: LlavaMistralForCausalLM
versions: [1.0.1]
unreached: 'ValueError: CLIPVisionConfig accepts only keyword arguments, but found `1` positional args.'
---
architecture: LlavaNextForConditionalGeneration
model_type: llava_next
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  rejected: [model.vision_tower, vision_tower.encoder]
---
architecture: LlavaNextForConditionalGeneration
model_type: llava_next
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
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
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  rejected: [model.vision_tower, vision_tower.encoder]
---
architecture: LlavaNextVideoForConditionalGeneration
model_type: llava_next_video
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: LlavaOnevisionForConditionalGeneration
model_type: llava_onevision
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: LlavaOnevisionForConditionalGeneration
model_type: llava_onevision
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_tower.head.attention, model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vision_tower.head.mlp, model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
---
architecture: LlavaQwenForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'IndexError: list index out of range'
---
architecture: LlavaVidForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'IndexError: list index out of range'
---
architecture: LocateAnythingForConditionalGeneration
versions: [1.0.1]
builds:
- class: LocateAnythingForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.fc0 -> mlp.fc0 linear columns dense
    - mlp.fc1 -> mlp.fc1 linear rows dense
  skipped: [model, mtp]
---
architecture: LongT5ForConditionalGeneration
model_type: longt5
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: LongcatFlashForCausalLM
model_type: longcat_flash
versions: [0.5.10]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: LongcatFlashForCausalLM
model_type: longcat_flash
versions: [1.0.1]
unreached: 'TypeError: argument of type ''NoneType'' is not iterable'
---
architecture: LongcatFlashForCausalLMNextN
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: M2M100ForConditionalGeneration
model_type: m2m_100
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MBartForCausalLM
model_type: mbart
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MBartForConditionalGeneration
model_type: mbart
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MT5ForConditionalGeneration
model_type: mt5
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: Mamba2ForCausalLM
model_type: mamba2
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: Mamba2ForCausalLM
model_type: mamba2
versions: [1.0.1]
builds:
- class: Mamba2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [backbone.layers.*]
    built: model.layers.*
    modules:
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.out_proj -> mixer.out_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  skipped: [model, mtp]
---
architecture: MambaForCausalLM
model_type: mamba
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: MambaForCausalLM
model_type: mamba
versions: [1.0.1]
builds:
- class: MambaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [backbone.layers.*]
    built: model.layers.*
    modules:
    - mixer.dt_proj -> mixer.dt_proj linear columns
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.out_proj -> mixer.out_proj linear rows
    - mixer.x_proj -> mixer.x_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  skipped: [model, mtp]
---
architecture: MarianForCausalLM
model_type: marian
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MarianMTModel
model_type: marian
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MegatronBertForCausalLM
model_type: megatron-bert
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MellumForCausalLM
model_type: mellum
versions: [1.0.1]
builds:
- class: MellumForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: MiDashengLMModel
versions: [0.5.10, 1.0.1]
unreached: AssertionError
---
architecture: MiMoForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: MiMoForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp_layers]
---
architecture: MiMoMTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: MiMoV2ASRForCausalLM
versions: [1.0.1]
unreached: 'TypeError: sglang.srt.models.mimo_audio.MiMoAudioEncoderConfig() argument after ** must be a mapping'
---
architecture: MiMoV2FlashForCausalLM
model_type: mimo_v2_flash
versions: [1.0.1]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: MiMoV2FlashForCausalLM
versions: [0.5.10]
unreached: 'ValueError: The checkpoint you are trying to load has model type `mimo_v2_flash` but Transformers do'
---
architecture: MiMoV2ForCausalLM
versions: [1.0.1]
unreached: 'ValueError: The checkpoint you are trying to load has model type `mimovl` but Transformers does not'
---
architecture: MiMoV2MTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: MindSporeForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'NameError: name ''ms'' is not defined'
---
architecture: MiniCPM3ForCausalLM
model_type: minicpm3
versions: [1.0.1]
builds:
- class: MiniCPM3ForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.layers.*.self_attn.kv_b_proj]
---
architecture: MiniCPM3ForCausalLM
versions: [0.5.10]
unreached: 'ValueError: The checkpoint you are trying to load has model type `minicpm3` but Transformers does no'
---
architecture: MiniCPM5ForCausalLM
versions: [1.0.1]
builds:
- class: MiniCPM5ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: MiniCPMForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: MiniCPMForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniCPMO
versions: [0.5.10, 1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''_attn_implementation'''
---
architecture: MiniCPMSALAForCausalLM
versions: [1.0.1]
builds:
- class: MiniCPMSALAForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniCPMV
versions: [0.5.10]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: MiniCPMV
versions: [1.0.1]
unreached: 'ValueError: Currently, MiniCPMV only supports versions 2.6, 4.0, 4.5, 4.6, 4.7. Got version: (2, 5)'
---
architecture: MiniCPMV4_6ForConditionalGeneration
model_type: minicpmv4_6
versions: [1.0.1]
builds:
- class: MiniCPMV4_6ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [self_attn\.out_proj, self_attn.proj]
  - [^model\.language_model\., llm.]
  - [^model\.vision_tower\., vpm.]
  - [^model\.merger\., resampler.]
  stacks:
  - stored: [llm.layers.*]
    built: llm.layers.*
    modules:
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: llm.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.merger.mlp.*, resampler.mlp.*]
    built: resampler.mlp.*
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.vision_tower.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  - stored: [model.vision_tower.vit_merger, vpm.vit_merger]
    built: vpm.vit_merger
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.vision_tower.vit_merger.self_attn]
    built: vpm.vit_merger.self_attn
    modules:
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - out_proj -> proj linear rows
  - stored: [vpm.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.proj -> self_attn.proj linear rows
  - stored: [vpm.vit_merger.self_attn]
    built: vpm.vit_merger.self_attn
    modules:
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - proj -> proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: MiniCPMV4_7ForConditionalGeneration
model_type: minicpmv4_7
versions: [1.0.1]
builds:
- class: MiniCPMV4_7ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [self_attn\.out_proj, self_attn.proj]
  - [^model\.language_model\., llm.]
  - [^model\.vision_tower\., vpm.]
  - [^model\.merger\., resampler.]
  stacks:
  - stored: [llm.layers.*]
    built: llm.layers.*
    modules:
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: llm.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.merger.mlp.*, resampler.mlp.*]
    built: resampler.mlp.*
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.vision_tower.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  - stored: [model.vision_tower.vit_merger, vpm.vit_merger]
    built: vpm.vit_merger
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.vision_tower.vit_merger.self_attn]
    built: vpm.vit_merger.self_attn
    modules:
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - out_proj -> proj linear rows
  - stored: [vpm.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.proj -> self_attn.proj linear rows
  - stored: [vpm.vit_merger.self_attn]
    built: vpm.vit_merger.self_attn
    modules:
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - proj -> proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: MiniMaxDFlash2DraftModel
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: MiniMaxForCausalLM
model_type: minimax
versions: [0.5.10]
unreached: 'TypeError: unsupported operand type(s) for ** or pow(): ''NoneType'' and ''float'''
---
architecture: MiniMaxForCausalLM
model_type: minimax
versions: [1.0.1]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.output_gate -> self_attn.output_gate linear replicated
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
  skipped: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
  rejected: [model.layers.*.block_sparse_moe]
---
architecture: MiniMaxM2ForCausalLM
model_type: minimax_m2
versions: [0.5.10]
builds:
- class: MiniMaxM2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: MiniMaxM2ForCausalLM
model_type: minimax_m2
versions: [1.0.1]
builds:
- class: MiniMaxM2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: MiniMaxM3SparseForCausalLM
versions: [1.0.1]
unreached: 'TypeError: MiniMaxM2RMSNormTP.__init__() missing 1 required positional argument: ''num_heads'''
---
architecture: MiniMaxM3SparseForConditionalGeneration
model_type: minimax_m3_vl
versions: [1.0.1]
unreached: 'TypeError: CLIPVisionConfig.__init__() missing 4 required positional arguments: ''img_token_compressi'
---
architecture: MiniMaxM3VLForCausalLM
model_type: minimax_m3_vl_text
versions: [1.0.1]
unreached: 'ValueError: Unsupported TP style ''colwise_gather_output'' for Transformers backend.'
---
architecture: Ministral3ForCausalLM
model_type: ministral3
versions: [0.5.10, 1.0.1]
builds:
- class: Ministral3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: MinistralForCausalLM
model_type: ministral
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: Mistral3ForConditionalGeneration
model_type: mistral3
versions: [0.5.10]
builds:
- class: Mistral3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [multi_modal_projector.patch_merger]
    built: multi_modal_projector.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated dense
  - stored: [vision_tower.transformer.layers.*]
    built: vision_tower.transformer.layers.*
    modules:
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.o_proj -> attention.proj linear rows
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
---
architecture: Mistral3ForConditionalGeneration
model_type: mistral3
versions: [1.0.1]
builds:
- class: Mistral3ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.multi_modal_projector.patch_merger, multi_modal_projector.patch_merger]
    built: multi_modal_projector.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated dense
  - stored: [model.vision_tower.transformer.layers.*, vision_tower.transformer.layers.*]
    built: vision_tower.transformer.layers.*
    modules:
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.o_proj -> attention.proj linear rows
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
---
architecture: Mistral3ForSequenceClassification
versions: [1.0.1]
unreached: 'ValueError: Mistral3 reranking requires a Ministral3 model with bidirectional attention, mean poolin'
---
architecture: Mistral4ForCausalLM
model_type: mistral4
versions: [1.0.1]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  skipped: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: MistralForCausalLM
model_type: mistral
versions: [0.5.10, 1.0.1]
builds:
- class: MistralForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: MistralForCausalLMEagle
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: MistralLarge3ForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'IndexError: list index out of range'
---
architecture: MistralLarge3ForCausalLMEagle
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: MistralLarge4DSparkModel
versions: [1.0.1]
unreached: 'ValueError: DFlash layer selection requires num_target_layers >= 4. Got num_target_layers=2.'
---
architecture: MistralLarge4ForCausalLM
versions: [1.0.1]
unreached: 'NotImplementedError: index_kv_dtype=None is not supported; the DSA indexer cache is FP8.'
---
architecture: MistralModel
versions: [0.5.10, 1.0.1]
builds:
- class: MistralModel
  strays: rejected
  stacks:
  - stored: [layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MixtralForCausalLM
model_type: mixtral
versions: [0.5.10, 1.0.1]
builds:
- class: MixtralForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.gate -> /model.layers.*.block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.mlp]
---
architecture: MllamaForCausalLM
model_type: mllama_text_model
versions: [0.5.10]
unreached: 'ValueError: The checkpoint you are trying to load has model type `mllama_text_model` but Transformer'
---
architecture: MllamaForCausalLM
model_type: mllama_text_model
versions: [1.0.1]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.mllama.configuration_mllama'
---
architecture: MllamaForConditionalGeneration
model_type: mllama
versions: [0.5.10, 1.0.1]
builds:
- class: MllamaForConditionalGeneration
  strays: rejected
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - cross_attn.k_proj cross_attn.q_proj cross_attn.v_proj -> cross_attn.qkv_proj linear columns
    - cross_attn.o_proj -> cross_attn.o_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
  - stored: [vision_model.global_transformer.layers.*]
    built: vision_model.global_transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.proj linear rows
  - stored: [vision_model.patch_embedding]
    built: vision_model.patch_embedding
    modules:
    - _linear -> _linear linear columns dense
  - stored: [vision_model.transformer.layers.*]
    built: vision_model.transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.proj linear rows
  rejected: [lm_head, model]
---
architecture: ModernBertDecoderForCausalLM
model_type: modernbert-decoder
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - attn.Wo -> attn.Wo linear unknown
    - attn.k_proj -> attn.k_proj linear unknown
    - attn.q_proj -> attn.q_proj linear unknown
    - attn.v_proj -> attn.v_proj linear unknown
    - mlp.Wi -> mlp.Wi linear unknown
    - mlp.Wo -> mlp.Wo linear unknown
  skipped: [lm_head.dense]
  rejected: [decoder]
---
architecture: ModernBertDecoderForCausalLM
model_type: modernbert-decoder
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - attn.Wo -> attn.Wo linear unknown
    - attn.k_proj -> attn.k_proj linear unknown
    - attn.q_proj -> attn.q_proj linear unknown
    - attn.v_proj -> attn.v_proj linear unknown
    - mlp.Wi -> mlp.Wi linear unknown
    - mlp.Wo -> mlp.Wo linear unknown
  skipped: [lm_head.dense]
  rejected: [decoder]
---
architecture: ModernBertForMaskedLM
versions: [1.0.1]
builds:
- class: ModernBertForMaskedLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: encoder.layers.*
    modules:
    - attn.Wo -> attention.out_proj linear rows
    - attn.Wqkv -> attention.qkv_proj linear columns
    - mlp.Wi -> mlp.gate_up_proj linear columns
    - mlp.Wo -> mlp.down_proj linear rows
  skipped: [decoder, head, model.mtp, model.mtp_layers, mtp]
---
architecture: ModernBertModel
versions: [1.0.1]
builds:
- class: ModernBertModel
  stacks:
  - stored: [encoder.layers.*]
    built: encoder.layers.*
    modules:
    - attention.out_proj -> attention.out_proj linear rows
    - attention.qkv_proj -> attention.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
  skipped: [layers]
---
architecture: MoshiForCausalLM
model_type: moshi
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: MoshiForCausalLM
model_type: moshi
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear unknown
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear unknown
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear unknown
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear unknown
---
architecture: MossVLForConditionalGeneration
versions: [1.0.1]
unreached: AssertionError
---
architecture: MptForCausalLM
model_type: mpt
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MultiModalityCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: class_name is invalid.'
---
architecture: MuseGlimmerAssistantModel
versions: [1.0.1]
builds:
- class: MuseGlimmerAssistantModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [encoder]
    built: ''
    modules:
    - fc -> fc linear replicated dense
  - stored: [layers.*]
    built: ''
    modules:
    - mlp.down_proj -> down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  skipped: [model, mtp]
---
architecture: MuseGlimmerForCausalLM
versions: [1.0.1]
unreached: 'TypeError: ''int'' object is not subscriptable'
---
architecture: MuseGlimmerForConditionalGeneration
model_type: muse_glimmer
versions: [1.0.1]
unreached: 'TypeError: argument of type ''NoneType'' is not iterable'
---
architecture: MuseSparkForConditionalGeneration
versions: [1.0.1]
unreached: 'ValueError: Only BF16, serialized ModelOpt NVFP4 and AutoGPTQ int4 are supported, got gptq_marlin'
---
architecture: MusicFlamingoForConditionalGeneration
model_type: musicflamingo
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*, model.model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: MusicgenForCausalLM
model_type: musicgen_decoder
versions: [0.5.10]
unreached: 'ValueError: The checkpoint you are trying to load has model type `musicgen_decoder` but Transformers'
---
architecture: MusicgenForCausalLM
model_type: musicgen_decoder
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MusicgenMelodyForCausalLM
model_type: musicgen_melody_decoder
versions: [0.5.10]
unreached: 'ValueError: The checkpoint you are trying to load has model type `musicgen_melody_decoder` but Trans'
---
architecture: MusicgenMelodyForCausalLM
model_type: musicgen_melody_decoder
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MvpForCausalLM
model_type: mvp
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: MvpForConditionalGeneration
model_type: mvp
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: NVILAForConditionalGeneration
versions: [0.5.10]
builds:
- class: NVILAForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [llm]
    built: llm
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*]
    built: llm.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mm_projector.layers]
    built: mm_projector.layers
    modules:
    - 2 -> 2 linear replicated dense
    - 4 -> 4 linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [vision_tower.vision_model.head.attention]
    built: vision_tower.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [vision_tower.vision_model.head.mlp]
    built: vision_tower.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
---
architecture: NVILAForConditionalGeneration
versions: [1.0.1]
builds:
- class: NVILAForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [llm]
    built: llm
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*]
    built: llm.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [mm_projector.layers]
    built: mm_projector.layers
    modules:
    - 2 -> 2 linear replicated dense
    - 4 -> 4 linear replicated dense
  - stored: [vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [vision_tower.head.attention]
    built: vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [vision_tower.head.mlp]
    built: vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
---
architecture: NVILALiteForConditionalGeneration
versions: [0.5.10]
builds:
- class: NVILALiteForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [llm]
    built: llm
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*]
    built: llm.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mm_projector.layers]
    built: mm_projector.layers
    modules:
    - 2 -> 2 linear replicated dense
    - 5 -> 5 linear replicated dense
    - 7 -> 7 linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [vision_tower.vision_model.head.attention]
    built: vision_tower.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [vision_tower.vision_model.head.mlp]
    built: vision_tower.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
---
architecture: NVILALiteForConditionalGeneration
versions: [1.0.1]
builds:
- class: NVILALiteForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [llm]
    built: llm
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*]
    built: llm.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [mm_projector.layers]
    built: mm_projector.layers
    modules:
    - 2 -> 2 linear replicated dense
    - 5 -> 5 linear replicated dense
    - 7 -> 7 linear replicated dense
  - stored: [vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [vision_tower.head.attention]
    built: vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [vision_tower.head.mlp]
    built: vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
---
architecture: NanbeigeForCausalLM
versions: [1.0.1]
builds:
- class: NanbeigeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: NanbeigeForSequenceClassification
versions: [1.0.1]
builds:
- class: NanbeigeForSequenceClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: NanoChatForCausalLM
model_type: nanochat
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: Nemotron4ForConditionalGeneration
versions: [1.0.1]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: NemotronForCausalLM
model_type: nemotron
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: NemotronForCausalLM
model_type: nemotron
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear unknown
    - mlp.up_proj -> mlp.up_proj linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
---
architecture: NemotronForDecision
versions: [1.0.1]
unreached: 'OSError: does not appear to have a file named decision.json. Checkout ''https: for available files.'
---
architecture: NemotronHForCausalLM
model_type: nemotron_h
versions: [0.5.10]
builds:
- class: NemotronHForCausalLM
  strays: skipped
  renames:
  - [^backbone\., model.]
  stacks:
  - stored: [backbone.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.out_proj -> mixer.out_proj linear rows
    - mixer.up_proj -> mixer.up_proj linear columns
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: NemotronHForCausalLM
model_type: nemotron_h
versions: [1.0.1]
builds:
- class: NemotronHForCausalLM
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^backbone\., model.]
  stacks:
  - stored: [backbone.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.experts.*.down_proj -> mixer.experts experts rows
    - mixer.experts.*.up_proj -> mixer.experts experts columns
    - mixer.fc1_latent_proj -> mixer.fc1_latent_proj linear replicated
    - mixer.fc2_latent_proj -> mixer.fc2_latent_proj linear replicated
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.k_proj mixer.q_proj mixer.v_proj -> mixer.qkv_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.out_proj -> mixer.out_proj linear rows
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear rows
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear columns
    - mixer.up_proj -> mixer.up_proj linear columns
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [backbone.layers.*.mixer.experts.*.gate_proj, model.layers.*.mixer.experts.*.gate_proj, model.layers.*.mixer.experts.down_proj, model.layers.*.mixer.experts.up_proj]
---
architecture: NemotronHForCausalLMMTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: NemotronHPuzzleForCausalLM
versions: [1.0.1]
builds:
- class: NemotronHPuzzleForCausalLM
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^backbone\., model.]
  stacks:
  - stored: [backbone.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.k_proj mixer.q_proj mixer.v_proj -> mixer.qkv_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.out_proj -> mixer.out_proj linear rows
    - mixer.up_proj -> mixer.up_proj linear columns
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: NemotronH_Nano_Omni_Reasoning_V3
versions: [1.0.1]
unreached: 'KeyError: ''args'''
---
architecture: NemotronH_Nano_VL_V2
versions: [0.5.10]
unreached: 'AssertionError: vision_config must be a dictionary'
---
architecture: NemotronH_Nano_VL_V2
versions: [1.0.1]
unreached: 'KeyError: ''args'''
---
architecture: NemotronH_Omni_Reasoning_V3
model_type: nemotron_h_omni
versions: [1.0.1]
unreached: AssertionError
---
architecture: NemotronLabsDiffusionModel
versions: [1.0.1]
builds:
- class: NemotronLabsDiffusionModel
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^encoder\., model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - diffusion_head lm_head -> lm_head head columns
  - stored: [encoder.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: NemotronShortcutForCausalLMMTP
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: NllbMoeForConditionalGeneration
model_type: nllb-moe
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: OPTForCausalLM
model_type: opt
versions: [0.5.10, 1.0.1]
builds:
- class: OPTForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.decoder.layers.*]
    built: model.layers.*
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Olmo2ForCausalLM
model_type: olmo2
versions: [0.5.10, 1.0.1]
builds:
- class: Olmo2ForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Olmo3ForCausalLM
model_type: olmo3
versions: [0.5.10]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: Olmo3ForCausalLM
model_type: olmo3
versions: [1.0.1]
builds:
- class: Olmo2ForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: OlmoForCausalLM
model_type: olmo
versions: [0.5.10, 1.0.1]
builds:
- class: OlmoForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.o_proj -> self_attn.o_proj linear rows dense
---
architecture: OlmoHybridForCausalLM
model_type: olmo_hybrid
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: OlmoeForCausalLM
model_type: olmoe
versions: [0.5.10, 1.0.1]
builds:
- class: OlmoeForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: OpenAIGPTLMHeadModel
model_type: openai-gpt
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: OrionForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: OrionForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Ovis2ForConditionalGeneration
model_type: ovis2
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.vision_tower, model.vision_tower]
    built: model.vision_tower
    modules:
    - head_linear -> head_linear linear replicated
  - stored: [model.model.vision_tower.transformer.encoder.layers.*, model.vision_tower.transformer.encoder.layers.*]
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
architecture: Ovis2ForConditionalGeneration
model_type: ovis2
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [model.model.vision_tower, model.vision_tower]
    built: model.vision_tower
    modules:
    - head_linear -> head_linear linear replicated
  - stored: [model.model.vision_tower.transformer.encoder.layers.*, model.vision_tower.transformer.encoder.layers.*]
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
architecture: PI0ForConditionalGeneration
model_type: pi0
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [model.model.vlm.multi_modal_projector, model.vlm.multi_modal_projector]
    built: model.vlm.multi_modal_projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.model.vlm.vision_tower.encoder.layers.*, model.vlm.vision_tower.encoder.layers.*]
    built: model.vlm.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vlm.vision_tower.head.attention, model.vlm.vision_tower.head.attention]
    built: model.vlm.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vlm.vision_tower.head.mlp, model.vlm.vision_tower.head.mlp]
    built: model.vlm.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
---
architecture: PLBartForCausalLM
model_type: plbart
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: PLBartForConditionalGeneration
model_type: plbart
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: POINTSV15ChatModel
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: The checkpoint you are trying to load has model type `pointsv1.5_chat` but Transformers'
---
architecture: PPFormulaNetForConditionalGeneration
model_type: pp_formulanet
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: PaddleOCRVLForConditionalGeneration
model_type: paddleocr_vl
versions: [0.5.10]
builds:
- class: PaddleOCRVLForConditionalGeneration
  strays: rejected
  stacks:
  - stored: [mlp_AR]
    built: mlp_AR
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.o_proj -> self_attn.o_proj linear rows dense
  - stored: [visual.vision_model.encoder.layers.*]
    built: visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.out_proj -> self_attn.proj linear rows dense
  rejected: [model.language_model, model.projector, model.visual]
- formats: [compressed-tensors]
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
---
architecture: PaddleOCRVLForConditionalGeneration
model_type: paddleocr_vl
versions: [1.0.1]
builds:
- class: PaddleOCRVLForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [mlp_AR]
    built: mlp_AR
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.vision_model.encoder.layers.*]
    built: visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.proj linear rows
  rejected: [model.language_model, model.projector, model.visual]
---
architecture: PaliGemmaForConditionalGeneration
model_type: paligemma
versions: [0.5.10]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj -> mlp.gate_proj linear columns
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vision_tower.vision_model.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  skipped: [language_model.lm_head]
  lost: [lm_head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: PaliGemmaForConditionalGeneration
model_type: paligemma
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj -> mlp.gate_proj linear columns
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear -> linear linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.model.vision_tower.head.attention, model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.model.vision_tower.head.mlp, model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: PegasusForCausalLM
model_type: pegasus
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: PegasusForConditionalGeneration
model_type: pegasus
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: PegasusXForConditionalGeneration
model_type: pegasus_x
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: PerceptionLMForConditionalGeneration
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: PerceptionLMForConditionalGeneration
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: PersimmonForCausalLM
model_type: persimmon
versions: [0.5.10, 1.0.1]
builds:
- class: PersimmonForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: ''
    modules:
    - mlp.dense_4h_to_h -> / linear rows
    - mlp.dense_h_to_4h -> / linear columns
    - self_attn.dense -> / linear rows
    - self_attn.query_key_value -> / linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Phi3ForCausalLM
model_type: phi3
versions: [0.5.10]
builds:
- class: Phi3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Phi3ForCausalLM
model_type: phi3
versions: [1.0.1]
builds:
- class: Phi3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_up_proj]
    qkv_proj: [qkv_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Phi3SmallForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'AssertionError: Only `gegelu` is supported for the 4.7 series of models ..'
---
architecture: Phi4MMForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'TypeError: ''int'' object is not subscriptable'
---
architecture: Phi4MultimodalForCausalLM
model_type: phi4_multimodal
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Unsupported TP style ''colwise_gather_output'' for Transformers backend.'
---
architecture: PhiForCausalLM
model_type: phi
versions: [0.5.10]
builds:
- class: PhiForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: ''
    modules:
    - mlp.fc1 -> / linear columns
    - mlp.fc2 -> / linear rows
    - self_attn.dense -> / linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> / linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: PhiForCausalLM
model_type: phi
versions: [1.0.1]
builds:
- class: PhiForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: ''
    modules:
    - mlp.fc1 -> / linear columns
    - mlp.fc2 -> / linear rows
    - self_attn.dense -> / linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> / linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: PhiMoEForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: PhiMoEForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj]
---
architecture: PhimoeForCausalLM
model_type: phimoe
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.router -> mlp.router linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.o_proj -> self_attn.o_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  skipped: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
  rejected: [model.layers.*.block_sparse_moe]
---
architecture: Pix2StructForConditionalGeneration
model_type: pix2struct
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: PixtralForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''to_dict'''
---
architecture: PixtralVisionModel
versions: [0.5.10, 1.0.1]
builds:
- class: PixtralVisionModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [transformer.layers.*]
    built: .transformer.layers.*
    modules:
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.o_proj -> attention.proj linear rows
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
  skipped: [model, mtp]
---
architecture: ProphetNetForCausalLM
model_type: prophetnet
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: ProphetNetForConditionalGeneration
model_type: prophetnet
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: QWenLMHeadModel
versions: [0.5.10]
builds:
- class: QWenLMHeadModel
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_proj -> mlp.c_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
---
architecture: QWenLMHeadModel
versions: [1.0.1]
builds:
- class: QWenLMHeadModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_proj -> mlp.c_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
  skipped: [model, mtp]
---
architecture: QianfanOCRForConditionalGeneration
model_type: qianfan_ocr
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_model\., model.vision_model.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.layers.*, model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.projection_layer -> attention.projection_layer linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  rejected: [language_model.model, mlp1, vision_model]
---
architecture: QuantMixtralForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: QuantMixtralForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 -> block_sparse_moe.experts.*.w1 linear replicated
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts.*.w2 linear replicated
    - block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts.*.w3 linear replicated
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen2AudioForConditionalGeneration
model_type: qwen2_audio
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen2AudioForConditionalGeneration
  strays: rejected
  stacks:
  - stored: [audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [language_model]
    built: model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear -> linear linear replicated dense
  rejected: [lm_head, model]
---
architecture: Qwen2ForCausalLM
model_type: qwen2
versions: [0.5.10]
builds:
- class: Qwen2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen2ForCausalLM
model_type: qwen2
versions: [1.0.1]
builds:
- class: Qwen2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen2ForCausalLMEagle
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: Qwen2ForRewardModel
versions: [0.5.10]
builds:
- class: Qwen2ForRewardModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [score]
    built: score
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen2ForRewardModel
versions: [1.0.1]
builds:
- class: Qwen2ForRewardModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [score]
    built: score
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen2ForSequenceClassification
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen2ForSequenceClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen2MoeForCausalLM
model_type: qwen2_moe
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen2MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Qwen2VLForConditionalGeneration
model_type: qwen2_vl
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen2VLForConditionalGeneration
  strays: rejected
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
  - stored: [visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
---
architecture: Qwen2_5OmniForConditionalGeneration
model_type: qwen2_5_omni
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.qwen2_5_omni.configuration_'
---
architecture: Qwen2_5OmniThinkerForConditionalGeneration
model_type: qwen2_5_omni_thinker
versions: [1.0.1]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.qwen2_5_omni.configuration_'
---
architecture: Qwen2_5_VLForConditionalGeneration
model_type: qwen2_5_vl
versions: [0.5.10]
builds:
- class: Qwen2_5_VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv attn.qkv_proj -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.language_model.layers.*.mlp.down_proj, model.language_model.layers.*.self_attn.o_proj, model.visual.blocks.*.attn, model.visual.blocks.*.mlp.down_proj, model.visual.merger]
  rejected: [model.language_model.layers.*.mlp.gate_proj, model.language_model.layers.*.mlp.up_proj, model.language_model.layers.*.self_attn.k_proj, model.language_model.layers.*.self_attn.q_proj, model.language_model.layers.*.self_attn.v_proj, model.visual.blocks.*.mlp.gate_proj, model.visual.blocks.*.mlp.up_proj]
---
architecture: Qwen2_5_VLForConditionalGeneration
model_type: qwen2_5_vl
versions: [1.0.1]
builds:
- class: Qwen2_5_VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv attn.qkv_proj -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.language_model.layers.*.mlp.down_proj, model.language_model.layers.*.self_attn.o_proj, model.visual.blocks.*.attn, model.visual.blocks.*.mlp.down_proj, model.visual.merger]
  rejected: [model.language_model.layers.*.mlp.gate_proj, model.language_model.layers.*.mlp.up_proj, model.language_model.layers.*.self_attn.k_proj, model.language_model.layers.*.self_attn.q_proj, model.language_model.layers.*.self_attn.v_proj, model.visual.blocks.*.mlp.gate_proj, model.visual.blocks.*.mlp.up_proj]
---
architecture: Qwen3ASRForConditionalGeneration
model_type: qwen3_asr
versions: [1.0.1]
builds:
- class: Qwen3ASRForConditionalGeneration
  strays: skipped
  stacks:
  - stored: [audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.proj -> self_attn.proj linear rows dense
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns dense
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [lm_head, model, mtp]
---
architecture: Qwen3DSparkModel
versions: [1.0.1]
unreached: 'ValueError: DFlash layer selection requires num_target_layers >= 4. Got num_target_layers=2.'
---
architecture: Qwen3ForCausalLM
model_type: qwen3
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3ForRewardModel
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen3ForRewardModel
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [score]
    built: score
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3ForSequenceClassification
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen3ForSequenceClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3Model
versions: [1.0.1]
builds:
- class: Qwen3Model
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model, mtp]
---
architecture: Qwen3MoeForCausalLM
model_type: qwen3_moe
versions: [0.5.10]
builds:
- class: Qwen3MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Qwen3MoeForCausalLM
model_type: qwen3_moe
versions: [1.0.1]
builds:
- class: Qwen3MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Qwen3MoeForCausalLMMTP
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: Qwen3NextForCausalLM
model_type: qwen3_next
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen3NextForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_ba -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkvz -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3NextForCausalLMMTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: Qwen3OmniMoeForConditionalGeneration
model_type: qwen3_omni_moe
versions: [0.5.10]
builds:
- class: Qwen3OmniMoeForConditionalGeneration
  strays: skipped
  stacks:
  - stored: [thinker.audio_tower]
    built: thinker.audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [thinker.audio_tower.layers.*]
    built: thinker.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.out_proj -> self_attn.proj linear rows dense
  - stored: [thinker]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [thinker.model.language_model.layers.*, thinker.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> /thinker.model.layers.*.mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.model.visual.blocks.*, thinker.visual.blocks.*]
    built: blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [thinker.model.visual.merger.mlp, thinker.visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  - stored: [thinker.model.visual.merger_list.*, thinker.visual.merger_list.*]
    built: visual.merger_list.mlp
    modules:
    - mlp.0 -> 0 linear columns
    - mlp.2 -> 2 linear rows
  skipped: [model, mtp]
---
architecture: Qwen3OmniMoeForConditionalGeneration
model_type: qwen3_omni_moe
versions: [1.0.1]
builds:
- class: Qwen3OmniMoeForConditionalGeneration
  strays: skipped
  stacks:
  - stored: [thinker.audio_tower]
    built: ''
    modules:
    - conv_out proj1 proj2 -> / linear replicated
  - stored: [thinker.audio_tower.layers.*]
    built: thinker.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.out_proj -> self_attn.proj linear rows dense
  - stored: [thinker]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [thinker.model.language_model.layers.*, thinker.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> /thinker.model.layers.*.mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.model.visual.blocks.*, thinker.visual.blocks.*]
    built: blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [thinker.model.visual.merger.mlp, thinker.visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  - stored: [thinker.model.visual.merger_list.*, thinker.visual.merger_list.*]
    built: visual.merger_list.mlp
    modules:
    - mlp.0 -> 0 linear columns
    - mlp.2 -> 2 linear rows
  skipped: [code2wav, model, mtp, talker.code_predictor, talker.codec_head, talker.hidden_projection, talker.model.layers.*.mlp.experts.*, talker.model.layers.*.mlp.gate, talker.model.layers.*.mlp.shared_expert, talker.model.layers.*.mlp.shared_expert_gate, talker.model.layers.*.self_attn, talker.text_projection]
  lost: [talker.model.layers.*.mlp.experts.down_proj, talker.model.layers.*.mlp.experts.gate_up_proj, thinker.model.audio_tower, thinker.thinker]
---
architecture: Qwen3OmniMoeThinkerForConditionalGeneration
model_type: qwen3_omni_moe_thinker
versions: [1.0.1]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.qwen3_omni_moe.configuratio'
---
architecture: Qwen3VLForConditionalGeneration
model_type: qwen3_vl
versions: [0.5.10, 1.0.1]
builds:
- class: Qwen3VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3VLMoeForConditionalGeneration
model_type: qwen3_vl_moe
versions: [0.5.10]
builds:
- class: Qwen3VLMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3VLMoeForConditionalGeneration
model_type: qwen3_vl_moe
versions: [1.0.1]
builds:
- class: Qwen3VLMoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> /model.layers.*.mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3_5ForCausalLM
model_type: qwen3_5_text
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: Qwen3_5ForCausalLM
model_type: qwen3_5_text
versions: [1.0.1]
builds:
- class: Qwen3_5ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3_5ForCausalLMMTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: Qwen3_5ForConditionalGeneration
model_type: qwen3_5
versions: [0.5.10]
builds:
- class: Qwen3_5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3_5ForConditionalGeneration
model_type: qwen3_5
versions: [1.0.1]
builds:
- class: Qwen3_5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [model.visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3_5MoeForCausalLM
model_type: qwen3_5_moe_text
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: Qwen3_5MoeForCausalLM
model_type: qwen3_5_moe_text
versions: [1.0.1]
builds:
- class: Qwen3_5MoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3_5MoeForConditionalGeneration
model_type: qwen3_5_moe
versions: [0.5.10]
builds:
- class: Qwen3_5MoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  renames:
  - [attn\.qkv, attn.qkv_proj]
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> /model.layers.*.mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> /model.layers.*.mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv_proj -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen3_5MoeForConditionalGeneration
model_type: qwen3_5_moe
versions: [1.0.1]
builds:
- class: Qwen3_5MoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> /model.layers.*.mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> /model.layers.*.mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv_proj linear columns dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [model.visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Qwen4ExpForCausalLM
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: Qwen4ExpForCausalLMMTP
versions: [1.0.1]
unreached: it is built only beside another model
---
architecture: Qwen4ExpForConditionalGeneration
versions: [1.0.1]
builds:
- class: Qwen4ExpForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.hyper_connection_mixer]
    built: model.hyper_connection_mixer
    modules:
    - input_mix_weight_down -> input_mix_weight_down linear replicated dense
    - input_mix_weight_up -> input_mix_weight_up linear replicated dense
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight -> /model.layers.*.attn_hyper_connection.block_inject_weight linear replicated dense
    - attn_hyper_connection.input_mix_weight_down -> /model.layers.*.attn_hyper_connection.input_mix_weight_down linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> /model.layers.*.attn_hyper_connection.input_mix_weight_up linear replicated dense
    - k_proj q_proj v_proj -> self_attn.qkv_proj linear columns
    - linear_attn.in_proj_a linear_attn.in_proj_b linear_attn.in_proj_qkvz -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> /model.layers.*.mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> /model.layers.*.mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight -> /model.layers.*.mlp_hyper_connection.block_inject_weight linear replicated dense
    - mlp_hyper_connection.input_mix_weight_down -> /model.layers.*.mlp_hyper_connection.input_mix_weight_down linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> /model.layers.*.mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - o_proj -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns dense
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows dense
  - stored: [visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  - stored: [visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns dense
    - linear_fc2 -> linear_fc2 linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: RadioMBartPrefixForCausalLM
versions: [1.0.1]
unreached: 'ValueError: Nemotron Parse requires the causal visual-prefix decoder'
---
architecture: RecurrentGemmaForCausalLM
model_type: recurrent_gemma
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: RecurrentGemmaForCausalLM
model_type: recurrent_gemma
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp_block.down_proj -> mlp_block.down_proj linear unknown
    - mlp_block.gate_proj -> mlp_block.gate_proj linear unknown
    - mlp_block.up_proj -> mlp_block.up_proj linear unknown
    - temporal_block.k_proj -> temporal_block.k_proj linear unknown
    - temporal_block.linear_out -> temporal_block.linear_out linear unknown
    - temporal_block.linear_x -> temporal_block.linear_x linear unknown
    - temporal_block.linear_y -> temporal_block.linear_y linear unknown
    - temporal_block.o_proj -> temporal_block.o_proj linear unknown
    - temporal_block.q_proj -> temporal_block.q_proj linear unknown
    - temporal_block.v_proj -> temporal_block.v_proj linear unknown
---
architecture: ReformerModelWithLMHead
versions: [0.5.10]
absent: it cannot run transformers' code for it
---
architecture: ReformerModelWithLMHead
versions: [1.0.1]
unreached: transformers' default config for it does not build
---
architecture: RemBertForCausalLM
model_type: rembert
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: RoCBertForCausalLM
model_type: roc_bert
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.embeddings, transformer.embeddings]
    built: model.embeddings
    modules:
    - map_inputs_layer -> map_inputs_layer linear unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [model.pooler, transformer.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  rejected: [cls, roc_bert]
---
architecture: RoCBertForCausalLM
model_type: roc_bert
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.embeddings, model.embeddings]
    built: model.embeddings
    modules:
    - map_inputs_layer -> map_inputs_layer linear unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  rejected: [cls, roc_bert]
---
architecture: RoFormerForCausalLM
model_type: roformer
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: RobertaForCausalLM
model_type: roberta
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [model.pooler, transformer.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder, roberta]
---
architecture: RobertaForCausalLM
model_type: roberta
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder, roberta]
---
architecture: RobertaPreLayerNormForCausalLM
model_type: roberta-prelayernorm
versions: [0.5.10]
builds:
- class: TransformersForCausalLM
  renames:
  - [^transformer\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.encoder.layer.*, transformer.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [model.pooler, transformer.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder, roberta_prelayernorm]
---
architecture: RobertaPreLayerNormForCausalLM
model_type: roberta-prelayernorm
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder, roberta_prelayernorm]
---
architecture: RwkvForCausalLM
model_type: rwkv
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: SDARForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: SDARForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: SDARMoeForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: SDARMoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Sarashina2VisionForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: Sarashina2VisionForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: [llm]
    built: llm
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model, mtp]
---
architecture: SarvamMLAForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: SarvamMLAForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: SarvamMoEForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: SarvamMoEForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> attention.dense linear rows
    - attention.query_key_value -> attention.query_key_value linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: SeamlessM4TForTextToText
model_type: seamless_m4t
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: SeamlessM4Tv2ForTextToText
model_type: seamless_m4t_v2
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: SeedOssForCausalLM
model_type: seed_oss
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: SmolLM3ForCausalLM
model_type: smollm3
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: SmolVLMForConditionalGeneration
model_type: smolvlm
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.connector.modality_projection, model.model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - proj -> proj linear replicated
  - stored: [model.model.vision_model.encoder.layers.*, model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: SolarForCausalLM
versions: [0.5.10]
unreached: 'ValueError: not enough values to unpack (expected 3, got 2)'
---
architecture: SolarForCausalLM
versions: [1.0.1]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: SolarOpenForCausalLM
model_type: solar_open
versions: [0.5.10, 1.0.1]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
  skipped: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Spark2_5ForCausalLM
versions: [1.0.1]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: StableLmForCausalLM
model_type: stablelm
versions: [0.5.10, 1.0.1]
builds:
- class: StableLmForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.o_proj -> self_attn.o_proj linear rows dense
---
architecture: Starcoder2ForCausalLM
model_type: starcoder2
versions: [0.5.10, 1.0.1]
builds:
- class: Starcoder2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: Step3VLForConditionalGeneration
versions: [0.5.10]
builds:
- class: Step3VLForConditionalGeneration
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
    - vit_large_projector -> vit_large_projector linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - moe.gate -> moe.gate linear replicated dense
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
    - self_attn.wq -> self_attn.wq linear columns
    - share_expert.down_proj -> share_expert.down_proj linear rows
    - share_expert.gate_up_proj -> share_expert.gate_up_proj linear columns
  - stored: [vision_model.transformer.layers.*]
    built: vision_model.transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.out_proj -> self_attn.attn.proj linear rows dense
---
architecture: Step3VLForConditionalGeneration
versions: [1.0.1]
unreached: 'AttributeError: ''list'' object has no attribute ''strip'''
---
architecture: Step3p5ForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: Step3p5MTP
versions: [0.5.10, 1.0.1]
unreached: it is built only beside another model
---
architecture: Step3p7ForConditionalGeneration
model_type: step3p7
versions: [1.0.1]
unreached: 'AttributeError: ''tuple'' object has no attribute ''split'''
---
architecture: Step5ForCausalLM
versions: [1.0.1]
unreached: 'KeyError: ''proxy_dim'''
---
architecture: Step5ForConditionalGeneration
versions: [1.0.1]
unreached: 'ValueError: Step5 does not support image inputs yet'
---
architecture: StepVLForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: use_rope2d must be True'
---
architecture: SwitchTransformersForConditionalGeneration
model_type: switch_transformers
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: T5ForConditionalGeneration
model_type: t5
versions: [0.5.10, 1.0.1]
absent: it cannot run transformers' code for it
---
architecture: T5Gemma2ForConditionalGeneration
model_type: t5gemma2
versions: [0.5.10]
unreached: TookTooLong
---
architecture: T5Gemma2ForConditionalGeneration
model_type: t5gemma2
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [model.encoder.vision_tower.encoder.layers.*, model.model.encoder.vision_tower.encoder.layers.*]
    built: model.encoder.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.encoder.vision_tower.head.attention, model.model.encoder.vision_tower.head.attention]
    built: model.encoder.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.encoder.vision_tower.head.mlp, model.model.encoder.vision_tower.head.mlp]
    built: model.encoder.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
---
architecture: T5GemmaForConditionalGeneration
model_type: t5gemma
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [model.decoder.layers.*, model.model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
---
architecture: T5GemmaForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: TeleFLMForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: TeleFLMForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: TorchNativeLlamaForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'IndexError: list index out of range'
---
architecture: TorchNativePhi3ForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'IndexError: list index out of range'
---
architecture: TrOCRForCausalLM
model_type: trocr
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: TrOCRForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: TransformersEmbeddingModel
versions: [0.5.10, 1.0.1]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersForSequenceClassification
versions: [0.5.10, 1.0.1]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMoEEmbeddingModel
versions: [0.5.10, 1.0.1]
unreached: 'AssertionError: Cannot determine num_experts from config.'
---
architecture: TransformersMoEForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'AssertionError: Cannot determine num_experts from config.'
---
architecture: TransformersMoEForSequenceClassification
versions: [0.5.10, 1.0.1]
unreached: 'AssertionError: Cannot determine num_experts from config.'
---
architecture: TransformersMultiModalEmbeddingModel
versions: [0.5.10, 1.0.1]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMultiModalForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMultiModalForSequenceClassification
versions: [0.5.10, 1.0.1]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMultiModalMoEEmbeddingModel
versions: [0.5.10, 1.0.1]
unreached: 'AssertionError: Cannot determine num_experts from config.'
---
architecture: TransformersMultiModalMoEForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'AssertionError: Cannot determine num_experts from config.'
---
architecture: TransformersMultiModalMoEForSequenceClassification
versions: [0.5.10, 1.0.1]
unreached: 'AssertionError: Cannot determine num_experts from config.'
---
architecture: UMT5ForConditionalGeneration
model_type: umt5
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: UMT5ForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: UdopForConditionalGeneration
model_type: udop
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: UdopForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: UnlimitedOCRForCausalLM
versions: [1.0.1]
unreached: 'ValueError: Only 2D tile_tag is supported currently, got: tile_tag'
---
architecture: UnlimitedOCRV2ForCausalLM
versions: [1.0.1]
unreached: 'ValueError: Only 2D tile_tag is supported currently, got: tile_tag'
---
architecture: VaultGemmaForCausalLM
model_type: vaultgemma
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: VaultGemmaForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: VibeVoiceAsrForConditionalGeneration
model_type: vibevoice_asr
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [acoustic_tokenizer_encoder.conv_layers.*, model.acoustic_tokenizer_encoder.conv_layers.*, model.model.acoustic_tokenizer_encoder.conv_layers.*]
    built: model.acoustic_tokenizer_encoder.conv_layers.*
    modules:
    - stage.*.ffn.linear1 -> stage.*.ffn.linear1 linear replicated
    - stage.*.ffn.linear2 -> stage.*.ffn.linear2 linear replicated
  - stored: [acoustic_tokenizer_encoder.stem.stage.*, model.acoustic_tokenizer_encoder.stem.stage.*, model.model.acoustic_tokenizer_encoder.stem.stage.*]
    built: model.acoustic_tokenizer_encoder.stem.stage.*
    modules:
    - ffn.linear1 -> ffn.linear1 linear replicated
    - ffn.linear2 -> ffn.linear2 linear replicated
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - acoustic_linear_1 -> acoustic_linear_1 linear replicated
    - acoustic_linear_2 -> acoustic_linear_2 linear replicated
    - semantic_linear_1 -> semantic_linear_1 linear replicated
    - semantic_linear_2 -> semantic_linear_2 linear replicated
  - stored: [model.model.semantic_tokenizer_encoder.conv_layers.*, model.semantic_tokenizer_encoder.conv_layers.*, semantic_tokenizer_encoder.conv_layers.*]
    built: model.semantic_tokenizer_encoder.conv_layers.*
    modules:
    - stage.*.ffn.linear1 -> stage.*.ffn.linear1 linear replicated
    - stage.*.ffn.linear2 -> stage.*.ffn.linear2 linear replicated
  - stored: [model.model.semantic_tokenizer_encoder.stem.stage.*, model.semantic_tokenizer_encoder.stem.stage.*, semantic_tokenizer_encoder.stem.stage.*]
    built: model.semantic_tokenizer_encoder.stem.stage.*
    modules:
    - ffn.linear1 -> ffn.linear1 linear replicated
    - ffn.linear2 -> ffn.linear2 linear replicated
---
architecture: VibeVoiceAsrForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: VideoLlama3ForConditionalGeneration
model_type: video_llama_3
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.projector.readout, model.projector.readout]
    built: model.projector.readout
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [model.model.vision_model.encoder.layers.*, model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: VideoLlama3ForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: VideoLlavaForConditionalGeneration
model_type: video_llava
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [image_tower.encoder.layers.*, model.image_tower.encoder.layers.*, model.model.image_tower.encoder.layers.*]
    built: model.image_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.video_tower.encoder.layers.*, model.video_tower.encoder.layers.*, video_tower.encoder.layers.*]
    built: model.video_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  rejected: [image_tower.vision_model, video_tower.vision_model]
---
architecture: VideoLlavaForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: VipLlavaForConditionalGeneration
model_type: vipllava
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^vision_tower\., model.vision_tower.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [language_model, '', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.model.vision_tower.encoder.layers.*, model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: VipLlavaForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: VisionEncoderDecoderModel
model_type: vision-encoder-decoder
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: VisionEncoderDecoderModel
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: VoxtralForConditionalGeneration
model_type: voxtral
versions: [1.0.1]
unreached: NotImplementedError
---
architecture: VoxtralForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: VoxtralRealtimeForConditionalGeneration
model_type: voxtral_realtime
versions: [1.0.1]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^language_model\.model\., model.language_model.]
  - [^multi_modal_projector\., model.multi_modal_projector.]
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*, model.model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj -> mlp.gate_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - ada_rms_norm.linear1 -> ada_rms_norm.linear1 linear replicated
    - ada_rms_norm.linear2 -> ada_rms_norm.linear2 linear replicated
  - stored: [model.model.multi_modal_projector, model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: VoxtralRealtimeForConditionalGeneration
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: WhisperForCausalLM
model_type: whisper
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: WhisperForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: WhisperForConditionalGeneration
versions: [0.5.10, 1.0.1]
unreached: NotImplementedError
---
architecture: XGLMForCausalLM
model_type: xglm
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: XGLMForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: XLMRobertaForCausalLM
model_type: xlm-roberta
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head]
  rejected: [roberta]
---
architecture: XLMRobertaForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: XLMRobertaForSequenceClassification
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Only ''absolute'' position_embedding_type is supported'
---
architecture: XLMRobertaModel
versions: [0.5.10, 1.0.1]
unreached: 'ValueError: Only ''absolute'' position_embedding_type is supported'
---
architecture: XLMRobertaXLForCausalLM
model_type: xlm-roberta-xl
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder, roberta]
---
architecture: XLMRobertaXLForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: XLMWithLMHeadModel
model_type: xlm
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: XLMWithLMHeadModel
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: XLNetLMHeadModel
model_type: xlnet
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: XLNetLMHeadModel
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: Xing4_0ForCausalLM
versions: [1.0.1]
unreached: 'TypeError: ''<='' not supported between instances of ''NoneType'' and ''int'''
---
architecture: XllmForCausalLM
versions: [1.0.1]
builds:
- class: XllmForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: XmodForCausalLM
model_type: xmod
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  renames:
  - [^gpt_neox\., model.]
  - [^, model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head unknown
  - stored: [gpt_neox.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear unknown
    - attention.self.key -> attention.self.key linear unknown
    - attention.self.query -> attention.self.query linear unknown
    - attention.self.value -> attention.self.value linear unknown
    - intermediate.dense -> intermediate.dense linear unknown
    - output.adapter_modules.en_XX.dense1 -> output.adapter_modules.en_XX.dense1 linear unknown
    - output.adapter_modules.en_XX.dense2 -> output.adapter_modules.en_XX.dense2 linear unknown
    - output.dense -> output.dense linear unknown
  - stored: [gpt_neox.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear unknown
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder, roberta]
---
architecture: XmodForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: XverseForCausalLM
versions: [0.5.10, 1.0.1]
builds:
- class: XverseForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: XverseMoeForCausalLM
versions: [0.5.10]
builds:
- class: XverseMoeForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts.*.down_proj linear rows
    - mlp.router -> mlp.router linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: XverseMoeForCausalLM
versions: [1.0.1]
unreached: 'TypeError: unsupported operand type(s) for +: ''NoneType'' and ''int'''
---
architecture: YiVLForCausalLM
versions: [0.5.10, 1.0.1]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''replace'''
---
architecture: YoutuForCausalLM
model_type: youtu
versions: [1.0.1]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^model\.model\., model.]
  - [^, model.]
  stacks:
  - stored: ['', model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*, model.model.layers.*]
    built: model.layers.*
    modules:
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
---
architecture: YoutuForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: Zamba2ForCausalLM
model_type: zamba2
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: Zamba2ForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: ZambaForCausalLM
model_type: zamba
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: ZambaForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
---
architecture: ZayaForCausalLM
model_type: zaya
versions: [1.0.1]
builds:
- class: ZayaForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj.k_proj -> self_attn.qkv.linear_k linear columns
    - self_attn.qkv_proj.q_proj -> self_attn.qkv.linear_q linear columns
    - self_attn.qkv_proj.v_proj_current -> self_attn.qkv.val_proj1 linear replicated
    - self_attn.qkv_proj.v_proj_delayed -> self_attn.qkv.val_proj2 linear replicated
    - zaya_block.router.router_mlp.4 -> zaya_block.router.router_mlp.4 linear replicated dense
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.layers.*.mlp.experts.*, model.layers.*.zaya_block.experts]
---
architecture: xLSTMForCausalLM
model_type: xlstm
versions: [1.0.1]
absent: it cannot run transformers' code for it
---
architecture: xLSTMForCausalLM
versions: [0.5.10]
unreached: the survey was stopped before it
