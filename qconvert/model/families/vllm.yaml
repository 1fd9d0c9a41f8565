# Written by scripts/survey. Run it again instead of editing this file.
keyed_by: architectures
falls_back: on its own code
versions:
  0.19.0: built on the meta device, with transformers 4.57.6
  0.26.0: built on the meta device, with transformers 5.27.1
  0.30.0: built on the meta device, with transformers 5.27.1
  0.35.0: built on the meta device, with transformers 5.25.1
---
architecture: AXK1ForCausalLM
model_type: axk1
versions: [0.26.0, 0.30.0]
builds:
- class: AXK1ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: AXK1ForCausalLM
model_type: axk1
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: AXK1ForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `axk1` but Transf'
---
architecture: AXK2ForCausalLM
model_type: axk2
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [W_down, mlp.fc1]
  - [W_up, mlp.fc2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - input_layernorm.W_down -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.W_up -> input_layernorm.mlp.fc2 linear replicated
    - input_layernorm.mlp.fc1 -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.mlp.fc2 -> input_layernorm.mlp.fc2 linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - post_attention_layernorm.W_down -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.W_up -> post_attention_layernorm.mlp.fc2 linear replicated
    - post_attention_layernorm.mlp.fc1 -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.mlp.fc2 -> post_attention_layernorm.mlp.fc2 linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj self_attn.q_gate_proj -> self_attn.q_gate_proj linear columns
---
architecture: AXK2ForCausalLM
model_type: axk2
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [W_down, mlp.fc1]
  - [W_up, mlp.fc2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - input_layernorm.W_down -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.W_up -> input_layernorm.mlp.fc2 linear replicated
    - input_layernorm.mlp.fc1 -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.mlp.fc2 -> input_layernorm.mlp.fc2 linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - post_attention_layernorm.W_down -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.W_up -> post_attention_layernorm.mlp.fc2 linear replicated
    - post_attention_layernorm.mlp.fc1 -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.mlp.fc2 -> post_attention_layernorm.mlp.fc2 linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj self_attn.q_gate_proj -> self_attn.q_gate_proj linear columns
---
architecture: AXK2ForCausalLM
model_type: axk2
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    merged_proj_8_q_a_proj_18_kv_a_proj_with_mqa: [q_a_proj, kv_a_proj_with_mqa]
  renames:
  - [W_down, mlp.fc1]
  - [W_up, mlp.fc2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - input_layernorm.W_down -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.W_up -> input_layernorm.mlp.fc2 linear replicated
    - input_layernorm.mlp.fc1 -> input_layernorm.mlp.fc1 linear replicated
    - input_layernorm.mlp.fc2 -> input_layernorm.mlp.fc2 linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - post_attention_layernorm.W_down -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.W_up -> post_attention_layernorm.mlp.fc2 linear replicated
    - post_attention_layernorm.mlp.fc1 -> post_attention_layernorm.mlp.fc1 linear replicated
    - post_attention_layernorm.mlp.fc2 -> post_attention_layernorm.mlp.fc2 linear replicated
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.merged_proj_8_q_a_proj_18_kv_a_proj_with_mqa linear columns
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj self_attn.q_gate_proj -> self_attn.q_gate_proj linear columns
---
architecture: AfmoeForCausalLM
model_type: afmoe
versions: [0.26.0, 0.30.0]
builds:
- class: AfmoeForCausalLM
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
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: AfmoeForCausalLM
model_type: afmoe
versions: [0.35.0]
builds:
- class: AfmoeForCausalLM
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
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: AfmoeForCausalLM
versions: [0.19.0]
builds:
- class: AfmoeForCausalLM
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
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: AliceAIForCausalLM
versions: [0.35.0]
unreached: 'TypeError: unsupported operand type(s) for +: ''int'' and ''NoneType'''
---
architecture: Alpamayo2Super
versions: [0.35.0]
builds:
- class: Alpamayo2SuperForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^vlm\.model\.visual\., visual.]
  - [^vlm\.model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, vlm]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, vlm.model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*, vlm.model.visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [visual.deepstack_merger_list.*, vlm.model.visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [visual.merger, vlm.model.visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Apertus1p5ForConditionalGeneration
model_type: apertus1p5
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  skipped: [model.vision_tokenizer]
---
architecture: Apertus1p5ForConditionalGeneration
model_type: apertus1p5
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Apertus1p5ForConditionalGeneration
model_type: apertus1p5
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_tokenizer.quantize]
    built: model.vision_tokenizer.quantize
    modules:
    - embedding -> embedding linear replicated
---
architecture: Apertus1p5TextForCausalLM
model_type: apertus1p5_text
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Apertus1p5TextForCausalLM
model_type: apertus1p5_text
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: ApertusForCausalLM
model_type: apertus
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: ApertusForCausalLM
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: AquilaForCausalLM
versions: [0.19.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: AquilaForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.24.0
---
architecture: AquilaModel
versions: [0.19.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: AquilaModel
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.24.0
---
architecture: ArceeForCausalLM
model_type: arcee
versions: [0.19.0]
builds:
- class: ArceeForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: .model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: ArceeForCausalLM
model_type: arcee
versions: [0.26.0, 0.30.0]
builds:
- class: ArceeForCausalLM
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: ArceeForCausalLM
model_type: arcee
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: ArcticForCausalLM
versions: [0.19.0]
builds:
- class: ArcticForCausalLM
  strays: rejected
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
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: ArcticForCausalLM
versions: [0.26.0]
builds:
- class: ArcticForCausalLM
  strays: rejected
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
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated
    - block_sparse_moe.mlp.w13 -> block_sparse_moe.mlp.w13 linear columns
    - block_sparse_moe.mlp.w2 -> block_sparse_moe.mlp.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: ArcticForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: AriaForConditionalGeneration
model_type: aria
versions: [0.19.0]
builds:
- class: AriaForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  - [^language_model\.model, language_model]
  - [^language_model\.lm_head, lm_head]
  stacks:
  - stored: [language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.fc1 -> mlp.experts experts columns
    - mlp.experts.fc2 -> mlp.experts experts rows
    - mlp.router_weight -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.fc1 -> mlp.experts experts columns
    - mlp.experts.fc2 -> mlp.experts experts rows
    - mlp.router -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.router -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector.cross_attn, multi_modal_projector.cross_attn]
    built: multi_modal_projector.cross_attn
    modules:
    - k_proj -> k_proj linear replicated dense
    - linear -> linear linear replicated dense
    - q_proj -> q_proj linear replicated dense
    - v_proj -> v_proj linear replicated dense
  - stored: [model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [model.multi_modal_projector.feed_forward, multi_modal_projector.feed_forward]
    built: multi_modal_projector.feed_forward
    modules:
    - linear_in -> linear_in linear columns dense
    - linear_out -> linear_out linear rows dense
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: .vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [language_model.layers.*.mlp.experts.*, language_model.model.layers.*.mlp.experts.*, model.language_model.layers.*.mlp.experts]
---
architecture: AriaForConditionalGeneration
model_type: aria
versions: [0.26.0]
builds:
- class: AriaForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  - [^language_model\.model, language_model]
  - [^language_model\.lm_head, lm_head]
  - [experts\.fc1, experts.gate_up_proj]
  - [experts\.fc2, experts.down_proj]
  stacks:
  - stored: [language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.router_weight -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.router -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.router -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector.cross_attn, multi_modal_projector.cross_attn]
    built: multi_modal_projector.cross_attn
    modules:
    - k_proj -> k_proj linear replicated dense
    - linear -> linear linear replicated dense
    - q_proj -> q_proj linear replicated dense
    - v_proj -> v_proj linear replicated dense
  - stored: [model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [model.multi_modal_projector.feed_forward, multi_modal_projector.feed_forward]
    built: multi_modal_projector.feed_forward
    modules:
    - linear_in -> linear_in linear columns dense
    - linear_out -> linear_out linear rows dense
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  lost: [language_model.layers.*.mlp.experts.*.gate_proj, language_model.layers.*.mlp.experts.*.up_proj, language_model.model.layers.*.mlp.experts.*.gate_proj, language_model.model.layers.*.mlp.experts.*.up_proj, model.language_model.layers.*.mlp.experts.*.gate_proj, model.language_model.layers.*.mlp.experts.*.up_proj]
---
architecture: AriaForConditionalGeneration
model_type: aria
versions: [0.30.0]
builds:
- class: AriaForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  - [^language_model\.model, language_model]
  - [^language_model\.lm_head, lm_head]
  - [experts\.fc1, experts.gate_up_proj]
  - [experts\.fc2, experts.down_proj]
  stacks:
  - stored: [language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.router_weight -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.router -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.router -> /language_model.layers.*.mlp.router_weight linear replicated dense
    - mlp.shared_experts.down_proj -> /.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> /.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector.cross_attn, multi_modal_projector.cross_attn]
    built: multi_modal_projector.cross_attn
    modules:
    - k_proj -> k_proj linear replicated dense
    - linear -> linear linear replicated dense
    - q_proj -> q_proj linear replicated dense
    - v_proj -> v_proj linear replicated dense
  - stored: [model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [model.multi_modal_projector.feed_forward, multi_modal_projector.feed_forward]
    built: multi_modal_projector.feed_forward
    modules:
    - linear_in -> linear_in linear columns dense
    - linear_out -> linear_out linear rows dense
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [language_model.model.layers.*.mlp.experts.fc1, language_model.model.layers.*.mlp.experts.fc2]
---
architecture: AriaForConditionalGeneration
model_type: aria
versions: [0.35.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.fc1 -> mlp.experts experts columns
    - mlp.experts.fc2 -> mlp.experts experts rows
    - mlp.router -> mlp.router linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector.cross_attn, multi_modal_projector.cross_attn]
    built: model.multi_modal_projector.cross_attn
    modules:
    - k_proj -> k_proj linear replicated
    - linear -> linear linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.multi_modal_projector.cross_attn.multihead_attn, multi_modal_projector.cross_attn.multihead_attn]
    built: model.multi_modal_projector.cross_attn.multihead_attn
    modules:
    - out_proj -> out_proj linear replicated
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: AriaTextForCausalLM
model_type: aria_text
versions: [0.19.0]
unreached: 'ImportError: Transformers modeling backend requires transformers>=5.0.0 for MoE models support, but'
---
architecture: AriaTextForCausalLM
model_type: aria_text
versions: [0.26.0, 0.30.0]
unreached: AssertionError
---
architecture: AriaTextForCausalLM
model_type: aria_text
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj mlp.experts.fc2 -> mlp.experts experts rows
    - mlp.experts.fc1 mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: AudioFlamingo3ForConditionalGeneration
model_type: audioflamingo3
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: AudioFlamingo3ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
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
architecture: AudioFlamingo3ForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `audioflamingo3`'
---
architecture: AyaVisionForConditionalGeneration
model_type: aya_vision
versions: [0.19.0]
builds:
- class: AyaVisionForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.model.layers.*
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
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> /vision_tower.vision_model.encoder.layers.*.mlp.fc1 linear columns dense
    - mlp.fc2 -> /vision_tower.vision_model.encoder.layers.*.mlp.fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [language_model.lm_head, vision_tower.vision_model.head]
  lost: [lm_head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: AyaVisionForConditionalGeneration
model_type: aya_vision
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: AyaVisionForConditionalGeneration
model_type: aya_vision
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: AyaVisionForConditionalGeneration
model_type: aya_vision
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower.head.attention, vision_tower.head.attention, vision_tower.vision_model.head.attention]
    built: model.vision_tower.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.vision_tower.head.mlp, vision_tower.head.mlp, vision_tower.vision_model.head.mlp]
    built: model.vision_tower.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: BagelForConditionalGeneration
versions: [0.19.0]
builds:
- class: BagelForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [connector]
    built: connector
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [vit_model.vision_model.encoder.layers.*]
    built: vit_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: BagelForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: BagelForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [connector]
    built: connector
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [vit_model.vision_model.encoder.layers.*]
    built: vit_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: BaiChuanForCausalLM
versions: [0.19.0]
builds:
- class: BaiChuanForCausalLM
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
    built: .layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.W_pack -> self_attn.W_pack linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: BaiChuanForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: BaichuanForCausalLM
versions: [0.19.0]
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
    built: .layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.W_pack -> self_attn.W_pack linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: BaichuanForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: BailingHybridForCausalLM
model_type: bailing_hybrid
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BailingMoeForCausalLM
versions: [0.19.0]
builds:
- class: BailingMoeForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    query_key_value: [query_key_value]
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: BailingMoeForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: BailingMoeForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    query_key_value: [query_key_value]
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
---
architecture: BailingMoeV25MTPModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: BailingMoeV2ForCausalLM
versions: [0.19.0]
builds:
- class: BailingMoeV2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    query_key_value: [query_key_value]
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: BailingMoeV2ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: BailingMoeV2ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    query_key_value: [query_key_value]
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
---
architecture: BailingMoeV2_5ForCausalLM
versions: [0.19.0]
builds:
- class: BailingMoeV25ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: BailingMoeV2_5ForCausalLM
versions: [0.26.0]
unreached: 'ValueError: No valid MLA prefill backend found with MLAPrefillSelectorConfig(dtype=torch.bfloat16, m'
---
architecture: BailingMoeV2_5ForCausalLM
versions: [0.30.0]
builds:
- class: BailingMoeV25ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: BailingMoeV2_5ForCausalLM
versions: [0.35.0]
builds:
- class: BailingMoeV25ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: BailingMoeV3ForCausalLM
versions: [0.30.0]
builds:
- class: BailingMoeV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [\.attention\., .self_attn.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> self_attn.dense linear rows
    - attention.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - attention.kv_b_proj -> self_attn.kv_b_proj linear columns
    - attention.q_b_proj -> self_attn.q_b_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.dense -> self_attn.dense linear rows
    - self_attn.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: BailingMoeV3ForCausalLM
versions: [0.35.0]
builds:
- class: BailingMoeV3ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [\.attention\., .self_attn.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> self_attn.dense linear rows
    - attention.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - attention.kv_b_proj -> self_attn.kv_b_proj linear columns
    - attention.q_b_proj -> self_attn.q_b_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.dense -> self_attn.dense linear rows
    - self_attn.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: BailingMoeV3MTPModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: BailingMoeV3VLForConditionalGeneration
versions: [0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, Bailing V3 VL layer_types must match the layer_group_size schedule'
---
architecture: BambaForCausalLM
model_type: bamba
versions: [0.19.0]
builds:
- class: BambaForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [up_proj, down_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
    - mamba.in_proj -> mixer.in_proj linear columns
    - mamba.out_proj -> mixer.out_proj linear rows
---
architecture: BambaForCausalLM
model_type: bamba
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: BartForCausalLM
model_type: bart
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BartForConditionalGeneration
model_type: bart
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BeamForCausalLM
model_type: beam
versions: [0.26.0]
unreached: 'TypeError: argument of type ''NoneType'' is not iterable'
---
architecture: BeamForCausalLM
model_type: beam
versions: [0.30.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: BeamForCausalLM
model_type: beam
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''size'''
---
architecture: BeeForConditionalGeneration
versions: [0.19.0]
builds:
- class: BeeForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: BeeForConditionalGeneration
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''BeeForConditionalGeneration''] failed to be inspe'
---
architecture: BeeForConditionalGeneration
versions: [0.35.0]
builds:
- class: BeeForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: BertForMaskedLM
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: BertForMaskedLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [cls\.predictions\.transform\.dense, mlm_head.dense]
  - [cls\.predictions\.decoder, mlm_head.decoder]
  stacks:
  - stored: [bert.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  - stored: [cls.predictions]
    built: mlm_head
    modules:
    - decoder -> decoder linear replicated dense
  - stored: [cls.predictions.transform]
    built: mlm_head
    modules:
    - dense -> dense linear replicated dense
  - stored: [mlm_head]
    built: mlm_head
    modules:
    - decoder -> decoder linear replicated dense
    - dense -> dense linear replicated dense
---
architecture: BertForSequenceClassification
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: BertForSequenceClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [bert.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  - stored: [bert.pooler]
    built: bert.pooler
    modules:
    - dense -> dense linear replicated dense
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
---
architecture: BertForTokenClassification
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: BertForTokenClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [bert.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
---
architecture: BertGenerationDecoder
model_type: bert-generation
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: BertGenerationDecoder
model_type: bert-generation
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^bert\.(.+), model.\1]
  stacks:
  - stored: [bert.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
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
    - lm_head -> lm_head head columns
  rejected: [lm_head.decoder]
---
architecture: BertGenerationDecoder
model_type: bert-generation
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^bert\.(.+), model.\1]
  stacks:
  - stored: [bert.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [lm_head]
    built: ''
    modules:
    - decoder -> lm_head head columns
---
architecture: BertLMHeadModel
model_type: bert
versions: [0.19.0]
unreached: 'ValidationError: Value error, This model does not support `--runner generate`.'
---
architecture: BertLMHeadModel
model_type: bert
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^bert\.(.+), model.\1]
  stacks:
  - stored: [bert.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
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
    - lm_head -> lm_head head columns
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [cls]
---
architecture: BertLMHeadModel
model_type: bert
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^cls\.predictions\.transform(?=\.|$)', opaque_head.cls.predictions.transform]
  - [^bert\.(.+), model.\1]
  stacks:
  - stored: [bert.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [cls.predictions]
    built: ''
    modules:
    - decoder -> lm_head head columns
  - stored: [cls.predictions.transform, opaque_head.cls.predictions.transform]
    built: opaque_head.cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: BertModel
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: BertEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [pooler]
---
architecture: BertModel
versions: [0.35.0]
builds:
- class: BertEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^encoder\., model.encoder.]
  stacks:
  - stored: [encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [pooler]
---
architecture: BertSpladeSparseEmbeddingModel
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: BertSpladeSparseEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: BertSpladeSparseEmbeddingModel
versions: [0.35.0]
builds:
- class: BertSpladeSparseEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^encoder\., model.encoder.]
  stacks:
  - stored: [encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: BgeM3EmbeddingModel
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: BgeM3EmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - colbert_linear -> colbert_linear linear replicated dense
    - sparse_linear -> sparse_linear linear replicated dense
---
architecture: BgeM3EmbeddingModel
versions: [0.35.0]
builds:
- class: BgeM3EmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^encoder\., model.encoder.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - colbert_linear -> colbert_linear linear replicated dense
    - sparse_linear -> sparse_linear linear replicated dense
  - stored: [encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: BigBirdForCausalLM
model_type: big_bird
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BigBirdPegasusForCausalLM
model_type: bigbird_pegasus
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BigBirdPegasusForConditionalGeneration
model_type: bigbird_pegasus
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BioGptForCausalLM
model_type: biogpt
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: BioGptForCausalLM
model_type: biogpt
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^biogpt\.(.+), model.\1]
  stacks:
  - stored: [biogpt.layers.*, model.layers.*]
    built: model.layers.*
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
    - lm_head -> lm_head head columns
  rejected: [output_projection]
---
architecture: BioGptForCausalLM
model_type: biogpt
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    merged_proj_6_k_proj_6_v_proj: [k_proj, v_proj]
  renames:
  - [^biogpt\.(.+), model.\1]
  stacks:
  - stored: [biogpt.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj self_attn.v_proj -> self_attn.merged_proj_6_k_proj_6_v_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head output_projection -> lm_head head columns
---
architecture: BitNetForCausalLM
model_type: bitnet
versions: [0.19.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown
  - stored: [model.layers.*]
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
architecture: BitNetForCausalLM
model_type: bitnet
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
architecture: BitNetForCausalLM
model_type: bitnet
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    merged_proj_9_gate_proj_7_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj mlp.up_proj -> mlp.merged_proj_9_gate_proj_7_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: BitNetForCausalLM
model_type: bitnet
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    merged_proj_9_gate_proj_7_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.gate_proj mlp.up_proj -> mlp.merged_proj_9_gate_proj_7_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: BlenderbotForCausalLM
model_type: blenderbot
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BlenderbotForConditionalGeneration
model_type: blenderbot
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BlenderbotSmallForCausalLM
model_type: blenderbot-small
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BlenderbotSmallForConditionalGeneration
model_type: blenderbot-small
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: Blip2ForConditionalGeneration
model_type: blip-2
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: Blip2ForConditionalGeneration
model_type: blip-2
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Blip2ForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [language_model.model.decoder.layers.*]
    built: language_model.model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - language_projection -> language_projection linear replicated dense
  - stored: [qformer.encoder.layer.*]
    built: qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated dense
    - attention.attention.query -> attention.attention.query linear replicated dense
    - attention.attention.value -> attention.attention.value linear replicated dense
    - attention.output.dense -> attention.output.dense linear replicated dense
    - crossattention.attention.key -> crossattention.attention.key linear replicated dense
    - crossattention.attention.query -> crossattention.attention.query linear replicated dense
    - crossattention.attention.value -> crossattention.attention.value linear replicated dense
    - crossattention.output.dense -> crossattention.output.dense linear replicated dense
    - intermediate_query.dense -> intermediate_query.dense linear replicated dense
    - output_query.dense -> output_query.dense linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: .encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.projection -> self_attn.projection linear rows
    - self_attn.qkv -> self_attn.qkv linear columns
  rejected: [qformer.encoder.layer.*.intermediate, qformer.encoder.layer.*.output]
---
architecture: BlipForConditionalGeneration
model_type: blip
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: BloomForCausalLM
model_type: bloom
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: BloomForCausalLM
  strays: rejected
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attention.dense -> self_attention.dense linear rows
    - self_attention.query_key_value -> self_attention.query_key_value linear columns
  rejected: [lm_head]
---
architecture: BltForCausalLM
model_type: blt
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: BltForCausalLM
model_type: blt
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Layer 0 dispatches attention from more than one module (model.local_encoder.layers.0.sel'
---
architecture: CLIPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: CLIPEmbeddingModel
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [text_model.encoder.layers.*]
    built: text_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - text_projection -> text_projection linear replicated dense
    - visual_projection -> visual_projection linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [text_model.text_model, vision_model.vision_model]
---
architecture: CTRLLMHeadModel
model_type: ctrl
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: CTRLLMHeadModel
model_type: ctrl
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^transformer\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.h.*, transformer.h.*]
    built: model.h.*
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
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: CamembertForCausalLM
model_type: camembert
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head]
---
architecture: CamembertForCausalLM
model_type: camembert
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [lm_head]
---
architecture: CamembertForCausalLM
model_type: camembert
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^lm_head\.dense(?=\.|$)', opaque_head.lm_head.dense]
  - ['^lm_head\.decoder(?=\.|$)', lm_head]
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: [lm_head, opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head.decoder]
---
architecture: CanaryForConditionalGeneration
versions: [0.35.0]
builds:
- class: CanaryForConditionalGeneration
  strays: rejected
  declared_groups:
    kv_proj: [k_proj, v_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - encoder_attn.k_proj encoder_attn.v_proj -> encoder_attn.kv_proj linear columns
    - encoder_attn.o_proj encoder_attn.out_projection -> encoder_attn.out_projection linear rows
    - encoder_attn.q_proj -> encoder_attn.q_proj linear columns
    - mlp.dense_in mlp.fc1 -> mlp.fc1 linear columns
    - mlp.dense_out mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj self_attn.out_projection -> self_attn.out_projection linear rows
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - feed_forward1.linear1 -> feed_forward1.linear1 linear replicated dense
    - feed_forward1.linear2 -> feed_forward1.linear2 linear replicated dense
    - feed_forward2.linear1 -> feed_forward2.linear1 linear replicated dense
    - feed_forward2.linear2 -> feed_forward2.linear2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.o_proj -> self_attn.o_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.relative_k_proj -> self_attn.relative_k_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [model.encoder.subsampling]
    built: model.encoder.subsampling
    modules:
    - linear -> linear linear replicated dense
  - stored: ['']
    built: ''
    modules:
    - proj_out -> proj_out head columns
---
architecture: ChameleonForConditionalGeneration
versions: [0.19.0, 0.26.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''get'''
---
architecture: ChameleonForConditionalGeneration
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: ChatGLMForConditionalGeneration
versions: [0.19.0]
builds:
- class: ChatGLMForCausalLM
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
---
architecture: ChatGLMForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: ChatGLMForCausalLM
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
    - output_layer -> output_layer head columns
---
architecture: ChatGLMModel
versions: [0.19.0]
builds:
- class: ChatGLMForCausalLM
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
---
architecture: ChatGLMModel
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: ChatGLMForCausalLM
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
    - output_layer -> output_layer head columns
---
architecture: Cheers
versions: [0.26.0]
builds:
- class: CheersForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_representation\., vision_representation.vision_model.]
  - [^model\.und_projector\., und_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.und_projector.mlp, und_projector.mlp]
    built: und_projector.mlp
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
  - stored: [model.vision_representation.encoder.layers.*, vision_representation.vision_model.encoder.layers.*]
    built: vision_representation.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Cheers
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: CheersForConditionalGeneration
versions: [0.26.0]
builds:
- class: CheersForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_representation\., vision_representation.vision_model.]
  - [^model\.und_projector\., und_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.und_projector.mlp, und_projector.mlp]
    built: und_projector.mlp
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
  - stored: [model.vision_representation.encoder.layers.*, vision_representation.vision_model.encoder.layers.*]
    built: vision_representation.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: CheersForConditionalGeneration
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: ClefFlashForJointSchema
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''out_hidden_size'''
---
architecture: ClefOmniForJointSchema
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''d_model'''
---
architecture: CodeGenForCausalLM
model_type: codegen
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: CodeGenForCausalLM
model_type: codegen
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^transformer\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.h.*, transformer.h.*]
    built: model.h.*
    modules:
    - attn.out_proj -> attn.out_proj linear rows
    - attn.qkv_proj -> attn.qkv_proj linear columns
    - mlp.fc_in -> mlp.fc_in linear columns
    - mlp.fc_out -> mlp.fc_out linear rows
---
architecture: Cohere2ForCausalLM
model_type: cohere2
versions: [0.19.0, 0.26.0]
builds:
- class: CohereForCausalLM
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
architecture: Cohere2ForCausalLM
model_type: cohere2
versions: [0.30.0, 0.35.0]
builds:
- class: CohereForCausalLM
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
architecture: Cohere2MoeForCausalLM
model_type: cohere2_moe
versions: [0.26.0]
builds:
- class: Cohere2MoeForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Cohere2MoeForCausalLM
model_type: cohere2_moe
versions: [0.30.0, 0.35.0]
builds:
- class: Cohere2MoeForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [lm_head]
---
architecture: Cohere2VisionForConditionalGeneration
model_type: cohere2_vision
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: Cohere2VisionForConditionalGeneration
model_type: cohere2_vision
versions: [0.26.0]
builds:
- class: Cohere2VisionForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns dense
    - linear_2 -> linear_2 linear rows dense
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [model.vision_tower.vision_model.head]
  rejected: [model.vision_tower.encoder, model.vision_tower.head]
---
architecture: Cohere2VisionForConditionalGeneration
model_type: cohere2_vision
versions: [0.30.0, 0.35.0]
builds:
- class: Cohere2VisionForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns dense
    - linear_2 -> linear_2 linear rows dense
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [model.vision_tower.vision_model.head]
  rejected: [lm_head, model.vision_tower.encoder, model.vision_tower.head]
---
architecture: CohereAsrForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `cohere_asr` but'
---
architecture: CohereAsrForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: CohereCompassForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: CohereCompassForConditionalGeneration
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: CohereCompassForConditionalGeneration
versions: [0.30.0, 0.35.0]
unreached: AssertionError
---
architecture: CohereForCausalLM
model_type: cohere
versions: [0.19.0, 0.26.0]
builds:
- class: CohereForCausalLM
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
architecture: CohereForCausalLM
model_type: cohere
versions: [0.30.0, 0.35.0]
builds:
- class: CohereForCausalLM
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
architecture: ColBERTJinaRobertaModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValueError: Only ''rotary''(''rope'') position_embedding_type is supported'
---
architecture: ColBERTLfm2Model
versions: [0.19.0]
unreached: 'TypeError: unsupported operand type(s) for -: ''NoneType'' and ''int'''
---
architecture: ColBERTLfm2Model
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: ColBERTModernBertModel
versions: [0.19.0, 0.26.0, 0.30.0]
unreached: 'TypeError: unsupported operand type(s) for ''NoneType'' and ''int'''
---
architecture: ColBERTModernBertModel
versions: [0.35.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: ColModernVBertForRetrieval
versions: [0.19.0]
builds:
- class: ColModernVBertForRetrieval
  strays: rejected
  renames:
  - [^model\.text_model\.layers\., text_layers.]
  - [^model\.connector\.modality_projection\., connector.]
  - [^model\.vision_model\., vision_model.vision_model.]
  - [^model\., '']
  stacks:
  - stored: [connector, model.connector.modality_projection]
    built: connector
    modules:
    - proj -> proj linear replicated dense
  - stored: ['', model]
    built: ''
    modules:
    - custom_text_proj -> custom_text_proj linear replicated dense
  - stored: [model.text_model.layers.*, text_layers.*]
    built: text_layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear replicated dense
    - mlp.Wo -> mlp.Wo linear rows dense
  - stored: [model.vision_model.encoder.layers.*, vision_model.vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [embedding_proj_layer, vlm]
---
architecture: ColModernVBertForRetrieval
versions: [0.26.0, 0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: ColModernVBertForRetrieval
versions: [0.35.0]
builds:
- class: ColModernVBertForRetrieval
  strays: rejected
  renames:
  - [^model\.text_model\.layers\., text_layers.]
  - [^model\.vision_model\.vision_model\., vision_model.vision_model.]
  - [^model\., '']
  stacks:
  - stored: [connector]
    built: connector
    modules:
    - proj -> proj linear replicated dense
  - stored: ['', model]
    built: ''
    modules:
    - custom_text_proj -> custom_text_proj linear replicated dense
  - stored: [model.connector]
    built: connector
    modules:
    - modality_projection -> proj linear replicated dense
  - stored: [model.text_model.layers.*, text_layers.*]
    built: text_layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear columns dense
    - mlp.Wo -> mlp.Wo linear rows dense
  - stored: [model.vision_model.vision_model.encoder.layers.*, vision_model.vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.out_proj -> self_attn.out_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
---
architecture: ColPaliForRetrieval
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: ColPaliModel
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^vlm\.vision_tower\., vision_tower.]
  - [^vlm\.language_model\., language_model.]
  - [^vlm\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embedding_proj_layer -> custom_text_proj linear replicated dense
  - stored: [language_model.model.layers.*, vlm.language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector, vlm.multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear -> linear linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*, vlm.vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vlm.vision_tower.vision_model.head]
  rejected: [vlm.language_model.layers, vlm.vision_tower.encoder, vlm.vision_tower.head]
---
architecture: ColPaliForRetrieval
versions: [0.35.0]
builds:
- class: ColPaliModel
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^vlm\.vision_tower\., vision_tower.]
  - [^vlm\.language_model\., language_model.]
  - [^vlm\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embedding_proj_layer -> custom_text_proj linear replicated dense
  - stored: [language_model.layers.*, language_model.model.layers.*, vlm.language_model.layers.*, vlm.language_model.model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector, vlm.multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear -> linear linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*, vlm.vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vlm.vision_tower.vision_model.head]
  rejected: [vlm.vision_tower.encoder, vlm.vision_tower.head]
---
architecture: ColQwen3
versions: [0.19.0]
builds:
- class: ColQwen3Model
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: ColQwen3
versions: [0.26.0, 0.35.0]
builds:
- class: ColQwen3Model
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: ColQwen3
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: ColQwen3_5
versions: [0.19.0, 0.26.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: ColQwen3_5
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: ColQwen3_5
versions: [0.35.0]
unreached: 'ValidationError: Value error, ColQwen3.5 checkpoints must declare retrieval_attention_contract as ''c'
---
architecture: ColUltraVBertForRetrieval
versions: [0.35.0]
builds:
- class: ColUltraVBertForRetrieval
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^vision_model\., vision_model.vision_model.]
  stacks:
  - stored: [connector]
    built: connector
    modules:
    - modality_projection -> modality_projection linear replicated
  - stored: [text_model.layers.*]
    built: text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Cosmos3EdgeForConditionalGeneration
model_type: cosmos3_edge
versions: [0.26.0, 0.30.0]
builds:
- class: Cosmos3EdgeForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^layers\.0\.mlp\., language_model.model.layers.1.mixer.]
  - [^layers\.1\.mlp\., language_model.model.layers.3.mixer.]
  - [^model\.visual\., visual.encoder.]
  - [^model\.projector\., visual.projector.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.up_proj -> mixer.up_proj linear columns
  - stored: [layers.*]
    built: language_model.model.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.to_k self_attn.to_q self_attn.to_v self_attn.v_proj -> mixer.qkv_proj linear columns
    - self_attn.to_out -> mixer.o_proj linear rows
  - stored: [model.visual.embeddings, visual.encoder.embeddings]
    built: visual.encoder.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated dense
  - stored: [model.visual.encoder.layers.*]
    built: visual.encoder.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.to_k self_attn.to_q self_attn.to_v self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [visual.encoder.encoder.layers.*]
    built: visual.encoder.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [visual.projector]
    built: visual.projector
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  rejected: [model.language_model, model.visual.encoder.layers.*.mlp.down_proj, model.visual.encoder.layers.*.mlp.up_proj]
---
architecture: Cosmos3EdgeForConditionalGeneration
model_type: cosmos3_edge
versions: [0.35.0]
builds:
- class: Cosmos3EdgeForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^layers\.0\.mlp\., language_model.model.layers.1.mixer.]
  - [^layers\.1\.mlp\., language_model.model.layers.3.mixer.]
  - [^model\.visual\., visual.encoder.]
  - [^model\.projector\., visual.projector.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.k_proj mixer.q_proj mixer.v_proj -> mixer.qkv_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.up_proj -> mixer.up_proj linear columns
  - stored: [layers.*]
    built: language_model.model.layers.*
    modules:
    - self_attn.to_k self_attn.to_q self_attn.to_v -> mixer.qkv_proj linear columns
    - self_attn.to_out -> mixer.o_proj linear rows
  - stored: [model.projector, visual.projector]
    built: visual.projector
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.embeddings, visual.encoder.embeddings]
    built: visual.encoder.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated dense
  - stored: [model.visual.encoder.layers.*]
    built: visual.encoder.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.to_k self_attn.to_q self_attn.to_v self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [visual.encoder.encoder.layers.*]
    built: visual.encoder.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.language_model, model.visual.encoder.layers.*.mlp.down_proj, model.visual.encoder.layers.*.mlp.up_proj]
---
architecture: Cosmos3ForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Cosmos3ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.to_k self_attn.to_q self_attn.to_v self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj self_attn.to_out -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Cosmos3OmniForConditionalGeneration
model_type: cosmos3_omni
versions: [0.26.0]
unreached: 'ValueError: Unrecognized configuration class <class ''vllm.transformers_utils.configs.cosmos3.Cosmos3'
---
architecture: Cosmos3OmniForConditionalGeneration
model_type: cosmos3_omni
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: Cosmos3OmniForConditionalGeneration
model_type: cosmos3_omni
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.to_k self_attn.to_q self_attn.to_v -> self_attn.qkv_proj linear columns
    - self_attn.to_out -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [merger, model.visual.merger]
    built: model.visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear replicated
    - linear_fc2 -> linear_fc2 linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: CpmAntForCausalLM
model_type: cpmant
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: CwmForCausalLM
model_type: cwm
versions: [0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: CwmForCausalLM
model_type: cwm
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: CwmForCausalLM
versions: [0.19.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: D3ForSequenceClassification
versions: [0.35.0]
unreached: 'ValidationError: Value error, Decision 3.0 checkpoints need a decision_config.json'
---
architecture: DFlash2BeamDraftModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: DFlash2DraftModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DFlash2RicursiveDraftModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: DFlashDraftModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DFlashLagunaForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DFlashMuseGlimmerAssistantModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DFlashQwen3XPressModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: DSparkDraftModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DSparkMiniMaxDraftModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: DSparkV41DraftModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DSpineDraftModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: Data2VecTextForCausalLM
model_type: data2vec-text
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: Data2VecTextForCausalLM
model_type: data2vec-text
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^data2vec_text\.(.+), model.\1]
  stacks:
  - stored: [data2vec_text.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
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
    - lm_head -> lm_head head columns
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder]
---
architecture: Data2VecTextForCausalLM
model_type: data2vec-text
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^data2vec_text\.(.+), model.\1]
  stacks:
  - stored: [data2vec_text.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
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
    - lm_head -> lm_head head columns
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [lm_head.decoder, lm_head.dense]
---
architecture: Data2VecTextForCausalLM
model_type: data2vec-text
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^lm_head\.dense(?=\.|$)', opaque_head.lm_head.dense]
  - [^data2vec_text\.(.+), model.\1]
  stacks:
  - stored: [data2vec_text.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [lm_head]
    built: ''
    modules:
    - decoder -> lm_head head columns
    - dense -> opaque_head.lm_head.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  - stored: [opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
---
architecture: DbrxForCausalLM
model_type: dbrx
versions: [0.19.0]
unreached: 'ValidationError: Value error, Found unknown kwargs={''architectures'': None, ''output_hidden_states'': F'
---
architecture: DbrxForCausalLM
model_type: dbrx
versions: [0.26.0, 0.30.0]
builds:
- class: DbrxForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [transformer.blocks.*]
    built: transformer.blocks.*
    modules:
    - ffn.router.layer -> ffn.router.layer linear replicated dense
    - norm_attn_norm.attn.Wqkv -> norm_attn_norm.attn.Wqkv linear columns
    - norm_attn_norm.attn.out_proj -> norm_attn_norm.attn.out_proj linear rows
  rejected: [transformer.blocks.*.ffn.experts]
---
architecture: DbrxForCausalLM
model_type: dbrx
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^transformer\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.blocks.*, transformer.blocks.*]
    built: model.blocks.*
    modules:
    - ffn.router.layer -> ffn.router.layer linear replicated
    - norm_attn_norm.attn.Wqkv -> norm_attn_norm.attn.Wqkv linear replicated
    - norm_attn_norm.attn.out_proj -> norm_attn_norm.attn.out_proj linear replicated
---
architecture: DeciLMForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: DeepSeekMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DeepSeekV4MTPModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DeepseekForCausalLM
versions: [0.19.0, 0.26.0, 0.35.0]
builds:
- class: DeepseekForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: DeepseekForCausalLM
versions: [0.30.0]
builds:
- class: DeepseekForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: DeepseekOCR2ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: DeepseekOCRForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: DeepseekOcr2ForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: DeepseekV2ForCausalLM
model_type: deepseek_v2
versions: [0.19.0, 0.26.0, 0.35.0]
builds:
- class: DeepseekV2ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: DeepseekV2ForCausalLM
model_type: deepseek_v2
versions: [0.30.0]
builds:
- class: DeepseekV2ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: DeepseekV32ForCausalLM
model_type: deepseek_v32
versions: [0.26.0]
builds:
- class: DeepseekV3ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk_weights_proj linear replicated dense
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: DeepseekV32ForCausalLM
model_type: deepseek_v32
versions: [0.30.0]
builds:
- class: DeepseekV32ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk_weights_proj linear replicated dense
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: DeepseekV32ForCausalLM
model_type: deepseek_v32
versions: [0.35.0]
builds:
- class: DeepseekV32ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
    wk_weights_proj: [wk, weights_proj]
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
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: DeepseekV32ForCausalLM
versions: [0.19.0]
unreached: 'RuntimeError: Sparse Attention Indexer CUDA op requires DeepGEMM to be installed.'
---
architecture: DeepseekV32MTPModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DeepseekV3BidirectionalModel
versions: [0.30.0]
builds:
- class: DeepseekV3ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: DeepseekV3BidirectionalModel
versions: [0.35.0]
builds:
- class: DeepseekV3ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: DeepseekV3ForCausalLM
model_type: deepseek_v3
versions: [0.19.0, 0.26.0, 0.35.0]
builds:
- class: DeepseekV3ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: DeepseekV3ForCausalLM
model_type: deepseek_v3
versions: [0.30.0]
builds:
- class: DeepseekV3ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: DeepseekV41ForCausalLM
versions: [0.30.0, 0.35.0]
unreached: 'TypeError: unsupported operand type(s) for *: ''NoneType'' and ''int'''
---
architecture: DeepseekV4ForCausalLM
model_type: deepseek_v4
versions: [0.26.0, 0.30.0]
unreached: 'StrictDataclassClassValidationError: Class validation error for validator ''validate_layer_type'': Val'
---
architecture: DeepseekV4ForCausalLM
model_type: deepseek_v4
versions: [0.35.0]
builds:
- class: DeepseekV4ForCausalLM
  strays: rejected
  declared_groups:
    fused_wkv_wgate: [wkv, wgate]
    fused_wqa_wkv: [wq_a, wkv]
    gate_up_proj: [w1, w3]
  renames:
  - [\.shared_experts\.w2, .shared_experts.down_proj]
  - [^mtp\., model.mtp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.compressor.wgate attn.compressor.wkv -> attn.compressor.fused_wkv_wgate linear replicated dense
    - attn.indexer.compressor.wgate attn.indexer.compressor.wkv -> attn.indexer.compressor.fused_wkv_wgate linear replicated dense
    - attn.indexer.weights_proj -> attn.indexer.weights_proj linear replicated dense
    - attn.indexer.wq_b -> attn.indexer.wq_b linear replicated
    - attn.wkv attn.wq_a -> attn.fused_wqa_wkv linear replicated
    - attn.wo_a -> attn.wo_a linear columns
    - attn.wo_b -> attn.wo_b linear rows
    - attn.wq_b -> attn.wq_b linear columns
    - ffn.experts.*.w1 ffn.experts.*.w3 -> ffn.experts experts columns
    - ffn.experts.*.w2 -> ffn.experts experts rows
    - ffn.gate -> ffn.gate linear replicated dense
    - ffn.shared_experts.down_proj ffn.shared_experts.w2 -> ffn.shared_experts.down_proj linear rows
    - ffn.shared_experts.w1 ffn.shared_experts.w3 -> ffn.shared_experts.gate_up_proj linear columns
  skipped: [model.mtp, mtp]
  rejected: [lm_head, model.layers.*.mlp.gate, model.layers.*.mlp.shared_experts, model.layers.*.self_attn]
---
architecture: DeepseekV4ForConditionalGeneration
versions: [0.30.0]
unreached: 'TypeError: unsupported operand type(s) for *: ''NoneType'' and ''int'''
---
architecture: DeepseekV4ForConditionalGeneration
versions: [0.35.0]
unreached: 'TypeError: empty(): argument ''size'' failed to unpack the object at pos 2 with error "type must be tu'
---
architecture: DeepseekVLForConditionalGeneration
model_type: deepseek_vl
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: DeepseekVLForConditionalGeneration
model_type: deepseek_vl
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: DeepseekVLForConditionalGeneration
model_type: deepseek_vl
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^((?:model\.)?vision_model\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.aligner]
    built: model.aligner
    modules:
    - linear1 -> linear1 linear replicated
    - linear2 -> linear2 linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.encoder.layers.*, model.vision_model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.vision_model.head.mlp, model.vision_model.vision_model.head.mlp]
    built: model.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
---
architecture: DeepseekVLHybridForConditionalGeneration
model_type: deepseek_vl_hybrid
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: DeepseekVLHybridForConditionalGeneration
model_type: deepseek_vl_hybrid
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: DeepseekVLHybridForConditionalGeneration
model_type: deepseek_vl_hybrid
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^((?:model\.)?vision_model\.)vision_model\.(.+)', \g<1>\2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.encoder.layers.*, model.vision_model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_model.head.attention, model.vision_model.vision_model.head.attention]
    built: model.vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.vision_model.head.mlp, model.vision_model.vision_model.head.mlp]
    built: model.vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
---
architecture: DeepseekVLV2ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: DiffLlamaForCausalLM
model_type: diffllama
versions: [0.19.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: DiffLlamaForCausalLM
model_type: diffllama
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: DiffusionGemmaForBlockDiffusion
model_type: diffusion_gemma
versions: [0.26.0]
unreached: 'AmbiguousGlobalPerLayerAttributeError: ''head_dim'' is a per-layer attribute and may vary across layer'
---
architecture: DiffusionGemmaForBlockDiffusion
model_type: diffusion_gemma
versions: [0.30.0]
unreached: 'ValidationError: Value error, Model Runner V1 does not support: diffusion models'
---
architecture: DiffusionGemmaForBlockDiffusion
model_type: diffusion_gemma
versions: [0.35.0]
builds:
- class: DiffusionGemmaForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.decoder\.self_conditioning\., self_conditioning.]
  - [^model\.encoder\.language_model\., model.]
  - [^model\.encoder\.vision_tower\., vision_tower.]
  - [^model\.encoder\.embed_vision\., embed_vision.]
  stacks:
  - stored: [embed_vision, model.encoder.embed_vision]
    built: embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [model.decoder.layers.*, model.encoder.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - experts.*.down_proj -> experts experts rows
    - experts.*.gate_proj experts.*.up_proj -> experts experts columns
    - experts.down_proj -> experts experts rows
    - experts.gate_up_proj -> experts experts columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - router.proj -> router.proj linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.decoder.self_conditioning, self_conditioning]
    built: self_conditioning
    modules:
    - down_proj -> down_proj linear replicated dense
    - gate_proj -> gate_proj linear replicated dense
    - up_proj -> up_proj linear replicated dense
  - stored: [model.encoder.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.down_proj.linear -> mlp.down_proj.linear linear replicated
    - mlp.gate_proj.linear -> mlp.gate_proj.linear linear replicated
    - mlp.up_proj.linear -> mlp.up_proj.linear linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.encoder.vision_tower.patch_embedder, vision_tower.patch_embedder]
    built: vision_tower.patch_embedder
    modules:
    - input_proj -> input_proj linear replicated
  skipped: [lm_head]
---
architecture: DogeForCausalLM
model_type: doge
versions: [0.19.0]
unreached: 'ImportError: Transformers modeling backend requires transformers>=5.0.0 for MoE models support, but'
---
architecture: DogeForCausalLM
model_type: doge
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.dt_proj -> self_attn.dt_proj linear rows
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: DogeForCausalLM
model_type: doge
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - self_attn.dt_proj -> self_attn.dt_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: DomynEdgeForCausalLM
versions: [0.35.0]
unreached: 'TypeError: ''int'' object is not subscriptable'
---
architecture: DonutForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.10.2
---
architecture: DoryForCausalLM
model_type: dory
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
---
architecture: DoryForCausalLM
model_type: dory
versions: [0.35.0]
builds:
- class: DoryForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [backbone.layers.*]
    built: backbone.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear unknown
    - mixer.g_proj -> mixer.g_proj linear unknown
    - mixer.gate_proj mixer.up_proj -> mixer.gate_up_proj linear unknown
    - mixer.k_proj mixer.q_proj mixer.v_proj -> mixer.qkv_proj linear unknown
    - mixer.o_proj -> mixer.o_proj linear unknown
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head unknown dense
  rejected: [backbone.layers.*.mlp, backbone.layers.*.self_attn, model]
---
architecture: Dots1ForCausalLM
model_type: dots1
versions: [0.19.0]
builds:
- class: Dots1ForCausalLM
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
---
architecture: Dots1ForCausalLM
model_type: dots1
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Dots1ForCausalLM
model_type: dots1
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Dots1ForCausalLM
model_type: dots1
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Dots3NoteForCausalLM
model_type: dots3_note_text
versions: [0.26.0]
unreached: 'AmbiguousGlobalPerLayerAttributeError: ''num_attention_heads'' is a per-layer attribute and may vary a'
---
architecture: Dots3NoteForCausalLM
model_type: dots3_note_text
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: NOTE tokenizer is missing the image padding token'
---
architecture: Dots3NoteForConditionalGeneration
model_type: dots3_note
versions: [0.26.0]
unreached: 'AmbiguousGlobalPerLayerAttributeError: ''num_attention_heads'' is a per-layer attribute and may vary a'
---
architecture: Dots3NoteForConditionalGeneration
model_type: dots3_note
versions: [0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: Dots3NoteMTPModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: DotsOCRForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `dots_ocr` but Tr'
---
architecture: Eagle2_5_VLForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Eagle2_5_VLForConditionalGeneration
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated dense
    - 3 -> 3 linear replicated dense
  - stored: [vision_model.vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Eagle3DeepseekV2ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Eagle3DeepseekV3ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Eagle3LlamaForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Eagle3MiniMaxM2ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Eagle3Qwen2_5vlForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Eagle3Qwen3ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Eagle3Qwen3vlForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: EagleCohereForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: EagleDeepSeekMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: EagleLlama4ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: EagleLlamaForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: EagleMiniCPMForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: EagleMistralForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: EagleMistralLarge3ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: ElectraForCausalLM
model_type: electra
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: ElectraForCausalLM
model_type: electra
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^electra\.(.+), model.\1]
  stacks:
  - stored: [electra, model]
    built: model
    modules:
    - embeddings_project -> embeddings_project linear replicated
  - stored: [electra.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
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
    - lm_head -> lm_head head columns
  rejected: [generator_lm_head, generator_predictions]
---
architecture: ElectraForCausalLM
model_type: electra
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^generator_predictions(?=\.|$)', opaque_head.generator_predictions]
  - [^electra\.(.+), model.\1]
  stacks:
  - stored: [electra, model]
    built: model
    modules:
    - embeddings_project -> embeddings_project linear replicated
  - stored: [electra.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: ['']
    built: ''
    modules:
    - generator_lm_head lm_head -> lm_head head columns
  - stored: [generator_predictions, opaque_head.generator_predictions]
    built: opaque_head.generator_predictions
    modules:
    - dense -> dense linear replicated
---
architecture: EmbeddingGemma2Model
versions: [0.35.0]
builds:
- class: EmbeddingGemma2Model
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
---
architecture: Emu3ForCausalLM
model_type: emu3_text_model
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `emu3_text_model`'
---
architecture: Emu3ForCausalLM
model_type: emu3_text_model
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.emu3.configuration_emu3.Emu'
---
architecture: Emu3ForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: Emu3ForConditionalGeneration
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: EncoderDecoderModel
model_type: encoder-decoder
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: EncoderDecoderModel
model_type: encoder-decoder
versions: [0.30.0]
unreached: 'TypeError: Invalid type of HuggingFace processor. Expected type: <class ''transformers.processing_uti'
---
architecture: EncoderDecoderModel
model_type: encoder-decoder
versions: [0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.encoder_decoder.configurati'
---
architecture: ErgoForCausalLM
model_type: ergo
versions: [0.26.0]
unreached: 'TypeError: argument of type ''NoneType'' is not iterable'
---
architecture: ErgoForCausalLM
model_type: ergo
versions: [0.30.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: ErgoForCausalLM
model_type: ergo
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^layers\., model.layers.]
  - [\.feed_forward\.up_proj, .mlp.experts.up_proj]
  - [\.feed_forward\.down_proj, .mlp.experts.down_proj]
  - [\.feed_forward\.expert_output_norm\.scale, .mlp.experts.post_expert_norm.weight]
  stacks:
  - stored: [layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> self_attn.o_proj linear replicated
    - attention.wqkv -> self_attn.qkv_proj linear replicated
    - feed_forward.down -> mlp.down_proj linear replicated
    - feed_forward.down_proj -> mlp.experts.down_proj linear replicated dense
    - feed_forward.up -> mlp.up_proj linear replicated
    - feed_forward.up_proj -> mlp.experts.up_proj linear replicated dense
  - stored: ['']
    built: ''
    modules:
    - lm_head output -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear replicated
    - mlp.experts.down_proj -> mlp.experts.down_proj linear replicated dense
    - mlp.experts.up_proj -> mlp.experts.up_proj linear replicated dense
    - mlp.gate.linear -> mlp.gate.linear linear replicated
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear replicated
    - mlp.up_proj -> mlp.up_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
  rejected: [layers.*.feed_forward.gate_kernel, layers.*.feed_forward.shared_down_proj, layers.*.feed_forward.shared_up_proj]
---
architecture: Ernie4_5ForCausalLM
model_type: ernie4_5
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: Ernie4_5ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Ernie4_5ForCausalLM
model_type: ernie4_5
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: Ernie4_5_MoeForCausalLM
model_type: ernie4_5_moe
versions: [0.19.0]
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
  skipped: [model.mtp, model.mtp_layers]
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Ernie4_5_MoeForCausalLM
model_type: ernie4_5_moe
versions: [0.26.0, 0.30.0, 0.35.0]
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
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Ernie4_5_VLMoeForConditionalGeneration
model_type: ernie4_5_vl_moe
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'AssertionError: vit''s config.hidden must be equal to config.embed_dim'
---
architecture: Ernie4_5_VLMoeForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `ernie4_5_vl_moe`'
---
architecture: ErnieForCausalLM
model_type: ernie
versions: [0.19.0]
unreached: 'ValidationError: Value error, This model does not support `--runner generate`.'
---
architecture: ErnieForCausalLM
model_type: ernie
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^ernie\.(.+), model.\1]
  stacks:
  - stored: [ernie.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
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
    - lm_head -> lm_head head columns
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [cls]
---
architecture: ErnieForCausalLM
model_type: ernie
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^cls\.predictions\.transform(?=\.|$)', opaque_head.cls.predictions.transform]
  - [^ernie\.(.+), model.\1]
  stacks:
  - stored: [cls.predictions]
    built: ''
    modules:
    - decoder -> lm_head head columns
  - stored: [cls.predictions.transform, opaque_head.cls.predictions.transform]
    built: opaque_head.cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: [ernie.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: ErnieForSequenceClassification
versions: [0.19.0]
builds:
- class: ErnieForSequenceClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [ernie.encoder.layer.*]
    built: ernie.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  - stored: [ernie.pooler]
    built: ernie.pooler
    modules:
    - dense -> dense linear replicated dense
---
architecture: ErnieForSequenceClassification
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForSequenceClassification
  renames:
  - [^ernie\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [ernie.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [ernie.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: ErnieForSequenceClassification
versions: [0.35.0]
builds:
- class: TransformersForSequenceClassification
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^ernie\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [ernie.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [ernie.pooler, model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: ErnieForTokenClassification
versions: [0.19.0]
builds:
- class: ErnieForTokenClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [ernie.encoder.layer.*]
    built: ernie.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: ErnieForTokenClassification
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForSequenceClassification
  renames:
  - [^ernie\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [ernie.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: ErnieForTokenClassification
versions: [0.35.0]
builds:
- class: TransformersForSequenceClassification
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^ernie\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [ernie.encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: ErnieMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: ErnieModel
versions: [0.19.0]
builds:
- class: ErnieEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [pooler]
---
architecture: ErnieModel
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersEmbeddingModel
  renames:
  - ['^(?!model\.)((embeddings|encoder|pooler).*)', model.\1]
  stacks:
  - stored: [encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler, pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: ErnieModel
versions: [0.35.0]
builds:
- class: TransformersEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^(?!model\.)((embeddings|encoder|pooler).*)', model.\1]
  stacks:
  - stored: [encoder.layer.*, model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler, pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: EvollaForProteinText2Text
model_type: evolla
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: EvollaForProteinText2Text
model_type: evolla
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.evolla.configuration_evolla'
---
architecture: Exaone4ForCausalLM
model_type: exaone4
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Exaone4ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Exaone4_5_ForConditionalGeneration
model_type: exaone4_5
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Exaone4_5_ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [mtp]
---
architecture: Exaone4_5_MTP
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: ExaoneForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: ExaoneForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [c_fc_0, c_fc_1]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [transformer.h.*]
    built: model.h.*
    modules:
    - attn.attention.k_proj attn.attention.q_proj attn.attention.v_proj -> attn.attention.qkv_proj linear columns
    - attn.attention.out_proj -> attn.attention.out_proj linear rows
    - mlp.c_fc_0 mlp.c_fc_1 -> mlp.gate_up_proj linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
---
architecture: ExaoneForCausalLM
versions: [0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: ExaoneMoEForCausalLM
versions: [0.19.0, 0.26.0, 0.35.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: ExaoneMoeForCausalLM
model_type: exaone_moe
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - ['^(model\.)((?!embed_tokens|layers|norm|rotary_emb).+)', \2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: ExaoneMoeForCausalLM
model_type: exaone_moe
versions: [0.30.0]
unreached: 'AttributeError: ''ExaoneMoeAttention'' object has no attribute ''sliding_window_size'''
---
architecture: ExaoneMoeForCausalLM
model_type: exaone_moe
versions: [0.35.0]
builds:
- class: ExaoneMoeForCausalLM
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [mtp]
---
architecture: ExaoneMoeMTP
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: ExtractHiddenStatesModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: FSMTForConditionalGeneration
model_type: fsmt
versions: [0.19.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: FSMTForConditionalGeneration
model_type: fsmt
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: Fairseq2LlamaForCausalLM
versions: [0.19.0]
unreached: 'IndexError: list index out of range'
---
architecture: Fairseq2LlamaForCausalLM
versions: [0.26.0]
unreached: 'StrictDataclassClassValidationError: Class validation error for validator ''validate_architecture'': V'
---
architecture: Fairseq2LlamaForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: FalconForCausalLM
model_type: falcon
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: FalconForCausalLM
  strays: rejected
  declared_groups:
    query_key_value: [query_key_value]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attention.dense -> self_attention.dense linear rows
    - self_attention.query_key_value -> self_attention.query_key_value linear columns
---
architecture: FalconH1ForCausalLM
model_type: falcon_h1
versions: [0.19.0]
builds:
- class: FalconH1ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
---
architecture: FalconH1ForCausalLM
model_type: falcon_h1
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: FalconH1ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [mamba, mamba.mamba]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
---
architecture: FalconMambaForCausalLM
model_type: falcon_mamba
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: MambaForCausalLM
  strays: rejected
  stacks:
  - stored: [backbone.layers.*]
    built: backbone.layers.*
    modules:
    - mixer.dt_proj -> mixer.dt_proj linear columns dense
    - mixer.in_proj -> mixer.in_proj linear columns dense
    - mixer.out_proj -> mixer.out_proj linear rows dense
    - mixer.x_proj -> mixer.x_proj linear rows dense
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
---
architecture: FalconMambaForCausalLM
model_type: falcon_mamba
versions: [0.35.0]
absent: it was removed after 0.34.0
---
architecture: FastVlmForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: FireRedASR2ForConditionalGeneration
versions: [0.19.0]
unreached: 'TypeError: vllm.model_executor.models.fireredasr2.ConformerEncoder() argument after ** must be a map'
---
architecture: FireRedASR2ForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: vllm.model_executor.models.conformer_encoder.ConformerEncoder() argument after ** must be'
---
architecture: FireRedLIDForConditionalGeneration
versions: [0.26.0]
builds:
- class: FireRedLIDForConditionalGeneration
  strays: rejected
  renames:
  - [encoder\., model.encoder.]
  - [lid_decoder\., model.decoder.]
  - [net\.1, linear_expand]
  - [net\.4, linear_project]
  stacks:
  - stored: [encoder.input_preprocessor]
    built: model.encoder.input_preprocessor
    modules:
    - out -> out linear replicated dense
  - stored: [encoder.layer_stack.*]
    built: model.encoder.layer_stack.*
    modules:
    - ffn1.net.1 -> ffn1.linear_expand linear replicated dense
    - ffn1.net.4 -> ffn1.linear_project linear replicated dense
    - ffn2.net.1 -> ffn2.linear_expand linear replicated dense
    - ffn2.net.4 -> ffn2.linear_project linear replicated dense
    - mhsa.fc -> mhsa.fc linear replicated dense
    - mhsa.linear_pos -> mhsa.linear_pos linear replicated dense
    - mhsa.w_ks -> mhsa.w_ks linear replicated dense
    - mhsa.w_qs -> mhsa.w_qs linear replicated dense
    - mhsa.w_vs -> mhsa.w_vs linear replicated dense
  - stored: [lid_decoder.layer_stack.*, model.decoder.layer_stack.*]
    built: model.decoder.layer_stack.*
    modules:
    - cross_attn.fc -> cross_attn.fc linear rows
    - cross_attn.w_ks -> cross_attn.w_ks linear columns
    - cross_attn.w_qs -> cross_attn.w_qs linear columns
    - cross_attn.w_vs -> cross_attn.w_vs linear columns
    - mlp.w_1 -> mlp.w_1 linear replicated dense
    - mlp.w_2 -> mlp.w_2 linear replicated dense
    - self_attn.fc -> self_attn.fc linear rows
    - self_attn.w_ks -> self_attn.w_ks linear columns
    - self_attn.w_qs -> self_attn.w_qs linear columns
    - self_attn.w_vs -> self_attn.w_vs linear columns
---
architecture: FireRedLIDForConditionalGeneration
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: FlexOlmoForCausalLM
model_type: flex_olmo
versions: [0.19.0]
builds:
- class: FlexOlmoForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj -> mlp.experts experts rows dense
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns dense
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: FlexOlmoForCausalLM
model_type: flex_olmo
versions: [0.26.0]
builds:
- class: FlexOlmoForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj -> mlp.experts.routed_experts experts rows dense
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts.routed_experts experts columns dense
    - mlp.experts.down_proj -> mlp.experts.routed_experts experts rows dense
    - mlp.experts.gate_up_proj -> mlp.experts.routed_experts experts columns dense
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: FlexOlmoForCausalLM
model_type: flex_olmo
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: FlexOlmoForCausalLM
model_type: flex_olmo
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: FlintForCausalLM
model_type: flint
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: FlintForCausalLM
model_type: flint
versions: [0.35.0]
unreached: 'ValidationError: Value error, Model architectures [''FlintForCausalLM''] failed to be inspected. Pleas'
---
architecture: Florence2ForConditionalGeneration
model_type: florence2
versions: [0.19.0, 0.26.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: Florence2ForConditionalGeneration
model_type: florence2
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: FunASRForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: vllm.model_executor.models.funasr.SenseVoiceEncoderSmall() argument after ** must be a ma'
---
architecture: FunAsrNanoForConditionalGeneration
model_type: fun_asr_nano
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
  skipped: [lm_head]
---
architecture: FunAsrNanoForConditionalGeneration
model_type: fun_asr_nano
versions: [0.30.0]
unreached: 'OSError: Can''t load feature extractor for '' If you were trying to load it from ''https: make sure you'
---
architecture: FunAsrNanoForConditionalGeneration
model_type: fun_asr_nano
versions: [0.35.0]
builds:
- class: TransformersMultiModalForTranscription
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector.layers.*]
    built: model.multi_modal_projector.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  skipped: [lm_head]
---
architecture: FunAudioChatForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: int() argument must be a string, a bytes-like object or a real number, not ''NoneType'''
---
architecture: FuyuForCausalLM
model_type: fuyu
versions: [0.19.0]
builds:
- class: FuyuForCausalLM
  strays: rejected
  renames:
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attn.dense -> self_attn.dense linear rows
    - self_attn.query_key_value -> self_attn.query_key_value linear columns
  - stored: ['']
    built: ''
    modules:
    - vision_embed_tokens -> / linear columns
  rejected: [lm_head, model]
---
architecture: FuyuForCausalLM
model_type: fuyu
versions: [0.26.0, 0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((language_model|vision_embed_tokens).*)', model.\1]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - lm_head -> lm_head head columns
    - vision_embed_tokens -> model.vision_embed_tokens linear replicated
  - stored: [model]
    built: model
    modules:
    - vision_embed_tokens -> vision_embed_tokens linear replicated
---
architecture: FuyuForCausalLM
model_type: fuyu
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: GLM4VForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: argparse.Namespace() argument after ** must be a mapping, not NoneType'
---
architecture: GPT2ForSequenceClassification
versions: [0.19.0]
builds:
- class: GPT2ForSequenceClassification
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  - stored: [transformer.h.*]
    built: gpt2.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
---
architecture: GPT2ForSequenceClassification
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: GPT2ForSequenceClassification
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
---
architecture: GPT2LMHeadModel
model_type: gpt2
versions: [0.19.0, 0.26.0]
builds:
- class: GPT2LMHeadModel
  strays: rejected
  stacks:
  - stored: ['']
    built: transformer
    modules:
    - lm_head -> wte head columns
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
---
architecture: GPT2LMHeadModel
model_type: gpt2
versions: [0.30.0, 0.35.0]
builds:
- class: GPT2LMHeadModel
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
---
architecture: GPTBigCodeForCausalLM
model_type: gpt_bigcode
versions: [0.19.0]
builds:
- class: GPTBigCodeForCausalLM
  strays: rejected
  declared_groups:
    c_attn: [c_attn]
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
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
---
architecture: GPTBigCodeForCausalLM
model_type: gpt_bigcode
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^transformer\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.h.*, transformer.h.*]
    built: model.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear replicated
    - attn.c_proj -> attn.c_proj linear replicated
    - mlp.c_fc -> mlp.c_fc linear replicated
    - mlp.c_proj -> mlp.c_proj linear replicated
---
architecture: GPTBigCodeForCausalLM
model_type: gpt_bigcode
versions: [0.30.0, 0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  renames:
  - [^transformer\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.h.*, transformer.h.*]
    built: model.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_fc -> mlp.c_fc linear replicated
    - mlp.c_proj -> mlp.c_proj linear replicated
---
architecture: GPTJForCausalLM
model_type: gptj
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: GPTJForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.out_proj -> attn.out_proj linear rows
    - mlp.fc_in -> mlp.fc_in linear columns
    - mlp.fc_out -> mlp.fc_out linear rows
---
architecture: GPTJForCausalLM
model_type: gptj
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^transformer\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.h.*, transformer.h.*]
    built: model.h.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.out_proj -> attn.out_proj linear rows
    - mlp.fc_in -> mlp.fc_in linear columns
    - mlp.fc_out -> mlp.fc_out linear rows
---
architecture: GPTNeoForCausalLM
model_type: gpt_neo
versions: [0.19.0]
unreached: 'ValidationError: Value error, Configuration for convolutional module is incorrect. It is required th'
---
architecture: GPTNeoForCausalLM
model_type: gpt_neo
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: GPTNeoXForCausalLM
model_type: gpt_neox
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: GPTNeoXForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out -> embed_out head columns
  - stored: [gpt_neox.layers.*]
    built: gpt_neox.layers.*
    modules:
    - attention.dense -> attention.dense linear rows
    - attention.query_key_value -> attention.query_key_value linear columns
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
  rejected: [lm_head]
---
architecture: GPTNeoXForCausalLM
model_type: gpt_neox
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^gpt_neox\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - embed_out lm_head -> lm_head head columns
  - stored: [gpt_neox.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - attention.dense -> attention.dense linear rows
    - attention.query_key_value -> attention.query_key_value linear columns
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
---
architecture: GPTNeoXJapaneseForCausalLM
model_type: gpt_neox_japanese
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: GPTSanJapaneseForConditionalGeneration
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: Gemma2ForCausalLM
model_type: gemma2
versions: [0.19.0, 0.26.0]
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
architecture: Gemma2ForCausalLM
model_type: gemma2
versions: [0.30.0, 0.35.0]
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
  rejected: [lm_head]
---
architecture: Gemma2Model
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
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
  rejected: [layers]
---
architecture: Gemma3ForCausalLM
model_type: gemma3_text
versions: [0.19.0]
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
---
architecture: Gemma3ForCausalLM
model_type: gemma3_text
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Gemma3ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Gemma3ForConditionalGeneration
model_type: gemma3
versions: [0.19.0]
builds:
- class: Gemma3ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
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
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Gemma3ForConditionalGeneration
model_type: gemma3
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Gemma3ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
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
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vision_tower.vision_model.head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: Gemma3TextModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Gemma3ModelForEmbedding
  strays: rejected
  stacks:
  - stored: [layers.*]
    built: .layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Gemma3nForCausalLM
model_type: gemma3n_text
versions: [0.19.0]
builds:
- class: Gemma3nForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.altup_projections]
    built: model.self_decoder.altup_projections
    modules:
    - 0 -> 0 linear columns
    - 1 -> 1 linear columns
    - 2 -> 2 linear columns
  - stored: [model.altup_unembed_projections]
    built: model.altup_unembed_projections
    modules:
    - 0 -> 0 linear columns
    - 1 -> 1 linear columns
    - 2 -> 2 linear columns
  - stored: [model.layers.*]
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
  - stored: [model]
    built: model.self_decoder
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
---
architecture: Gemma3nForCausalLM
model_type: gemma3n_text
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Gemma3nForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.altup_projections]
    built: model.self_decoder.altup_projections
    modules:
    - 0 -> 0 linear columns
    - 1 -> 1 linear columns
    - 2 -> 2 linear columns
  - stored: [model.altup_unembed_projections]
    built: model.altup_unembed_projections
    modules:
    - 0 -> 0 linear columns
    - 1 -> 1 linear columns
    - 2 -> 2 linear columns
  - stored: [model.layers.*]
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
  - stored: [model]
    built: model.self_decoder
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  rejected: [lm_head, model.language_model]
---
architecture: Gemma3nForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ImportError: TimmWrapperModel requires the timm library but it was not found in your environment. Yo'
---
architecture: Gemma4AssistantForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: Gemma4DSparkModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Gemma4ForCausalLM
model_type: gemma4_text
versions: [0.26.0]
builds:
- class: Gemma4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model]
    built: model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Gemma4ForCausalLM
model_type: gemma4_text
versions: [0.30.0]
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
    - router.proj -> router.proj linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model]
    built: model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Gemma4ForCausalLM
model_type: gemma4_text
versions: [0.35.0]
builds:
- class: Gemma4ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - router.proj -> router.proj linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - experts.*.down_proj -> experts experts rows
    - experts.*.gate_proj experts.*.up_proj -> experts experts columns
    - experts.down_proj -> experts experts rows
    - experts.gate_up_proj -> experts experts columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - router.proj -> router.proj linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model]
    built: model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
---
architecture: Gemma4ForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `gemma4_text` but'
---
architecture: Gemma4ForConditionalGeneration
model_type: gemma4
versions: [0.26.0]
builds:
- class: Gemma4ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower, vision_tower]
  - [^model\.embed_vision, embed_vision]
  - [^model\.audio_tower\., audio_tower.]
  - [^model\.embed_audio\., embed_audio.]
  - [^model\.language_model\., language_model.model.]
  - [^model, language_model.model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: audio_tower.layers.*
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
  - stored: [audio_tower, model.audio_tower]
    built: audio_tower
    modules:
    - output_proj -> output_proj linear replicated
  - stored: [audio_tower.subsample_conv_projection, model.audio_tower.subsample_conv_projection]
    built: audio_tower.subsample_conv_projection
    modules:
    - input_proj_linear -> input_proj_linear linear replicated
  - stored: [embed_audio, model.embed_audio]
    built: embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [embed_vision, model.embed_vision]
    built: embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model.model, model.language_model]
    built: language_model.model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.down_proj.linear -> mlp.down_proj.linear linear replicated
    - mlp.gate_proj.linear -> mlp.gate_proj.linear linear replicated
    - mlp.up_proj.linear -> mlp.up_proj.linear linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.vision_tower.patch_embedder, vision_tower.patch_embedder]
    built: vision_tower.patch_embedder
    modules:
    - input_proj -> input_proj linear replicated
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Gemma4ForConditionalGeneration
model_type: gemma4
versions: [0.30.0]
builds:
- class: Gemma4ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower, vision_tower]
  - [^model\.embed_vision, embed_vision]
  - [^model\.audio_tower\., audio_tower.]
  - [^model\.embed_audio\., embed_audio.]
  - [^model\.language_model\., language_model.model.]
  - [^model, language_model.model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: audio_tower.layers.*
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
  - stored: [audio_tower, model.audio_tower]
    built: audio_tower
    modules:
    - output_proj -> output_proj linear replicated
  - stored: [audio_tower.subsample_conv_projection, model.audio_tower.subsample_conv_projection]
    built: audio_tower.subsample_conv_projection
    modules:
    - input_proj_linear -> input_proj_linear linear replicated
  - stored: [embed_audio, model.embed_audio]
    built: embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [embed_vision, model.embed_vision]
    built: embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - experts.*.down_proj -> moe.experts experts rows
    - experts.*.gate_proj experts.*.up_proj -> moe.experts experts columns
    - experts.down_proj -> moe.experts experts rows
    - experts.gate_up_proj -> moe.experts experts columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - router.proj -> router.proj linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model.model, model.language_model]
    built: language_model.model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.down_proj.linear -> mlp.down_proj.linear linear replicated
    - mlp.gate_proj.linear -> mlp.gate_proj.linear linear replicated
    - mlp.up_proj.linear -> mlp.up_proj.linear linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.vision_tower.patch_embedder, vision_tower.patch_embedder]
    built: vision_tower.patch_embedder
    modules:
    - input_proj -> input_proj linear replicated
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Gemma4ForConditionalGeneration
model_type: gemma4
versions: [0.35.0]
builds:
- class: Gemma4ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower, vision_tower]
  - [^model\.embed_vision, embed_vision]
  - [^model\.audio_tower\., audio_tower.]
  - [^model\.embed_audio\., embed_audio.]
  - [^model\.language_model\., language_model.model.]
  - [^model, language_model.model]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: audio_tower.layers.*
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
  - stored: [audio_tower, model.audio_tower]
    built: audio_tower
    modules:
    - output_proj -> output_proj linear replicated
  - stored: [audio_tower.subsample_conv_projection, model.audio_tower.subsample_conv_projection]
    built: audio_tower.subsample_conv_projection
    modules:
    - input_proj_linear -> input_proj_linear linear replicated
  - stored: [embed_audio, model.embed_audio]
    built: embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [embed_vision, model.embed_vision]
    built: embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - experts.*.down_proj -> experts experts rows
    - experts.*.gate_proj experts.*.up_proj -> experts experts columns
    - experts.down_proj -> experts experts rows
    - experts.gate_up_proj -> experts experts columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - per_layer_input_gate -> per_layer_input_gate linear replicated
    - per_layer_projection -> per_layer_projection linear replicated
    - router.proj -> router.proj linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model.model, model.language_model]
    built: language_model.model
    modules:
    - per_layer_model_projection -> per_layer_model_projection linear columns
  - stored: [model.layers.*]
    built: language_model.model.layers.*
    modules:
    - router.proj -> router.proj linear replicated dense
  - stored: [model.vision_tower.encoder.layers.*, vision_tower.encoder.layers.*]
    built: vision_tower.encoder.layers.*
    modules:
    - mlp.down_proj.linear -> mlp.down_proj.linear linear replicated
    - mlp.gate_proj.linear -> mlp.gate_proj.linear linear replicated
    - mlp.up_proj.linear -> mlp.up_proj.linear linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  - stored: [model.vision_tower.patch_embedder, vision_tower.patch_embedder]
    built: vision_tower.patch_embedder
    modules:
    - input_proj -> input_proj linear replicated
---
architecture: Gemma4ForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `gemma4` but Tran'
---
architecture: Gemma4MTPModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Gemma4UnifiedAssistantForCausalLM
model_type: gemma4_unified_assistant
versions: [0.26.0]
unreached: 'AmbiguousGlobalPerLayerAttributeError: ''head_dim'' is a per-layer attribute and may vary across layer'
---
architecture: Gemma4UnifiedAssistantForCausalLM
model_type: gemma4_unified_assistant
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: Gemma4UnifiedAssistantForCausalLM
model_type: gemma4_unified_assistant
versions: [0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.gemma4_unified_assistant.co'
---
architecture: Gemma4UnifiedForCausalLM
model_type: gemma4_unified_text
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Gemma4UnifiedForCausalLM
model_type: gemma4_unified_text
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Gemma4UnifiedForCausalLM
model_type: gemma4_unified_text
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: Gemma4UnifiedForConditionalGeneration
model_type: gemma4_unified
versions: [0.26.0]
builds:
- class: Gemma4UnifiedForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.embed_audio\., embed_audio.]
  - [^model\.embed_vision\., embed_vision.]
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_embedder\., vision_embedder.]
  - [^model, language_model.model]
  stacks:
  - stored: [embed_audio, model.embed_audio]
    built: embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated dense
  - stored: [embed_vision, model.embed_vision]
    built: embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated dense
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_embedder, vision_embedder]
    built: vision_embedder
    modules:
    - patch_dense -> patch_dense linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Gemma4UnifiedForConditionalGeneration
model_type: gemma4_unified
versions: [0.30.0]
builds:
- class: Gemma4UnifiedForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.embed_audio\., embed_audio.]
  - [^model\.embed_vision\., embed_vision.]
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_embedder\., vision_embedder.]
  - [^model, language_model.model]
  stacks:
  - stored: [embed_audio, model.embed_audio]
    built: embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated dense
  - stored: [embed_vision, model.embed_vision]
    built: embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated dense
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_embedder, vision_embedder]
    built: vision_embedder
    modules:
    - patch_dense -> patch_dense linear columns
  skipped: [model.mtp, model.mtp_layers]
  rejected: [model.embed_vision.multimodal_embedder, model.embed_vision.patch_dense]
---
architecture: Gemma4UnifiedForConditionalGeneration
model_type: gemma4_unified
versions: [0.35.0]
builds:
- class: Gemma4UnifiedForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.embed_audio\., embed_audio.]
  - [^model\.embed_vision\., embed_vision.]
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_embedder\., vision_embedder.]
  stacks:
  - stored: [embed_audio, model.embed_audio]
    built: embed_audio
    modules:
    - embedding_projection -> embedding_projection linear replicated dense
  - stored: [embed_vision, model.embed_vision]
    built: embed_vision
    modules:
    - embedding_projection -> embedding_projection linear replicated dense
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_embedder, vision_embedder]
    built: vision_embedder
    modules:
    - patch_dense -> patch_dense linear columns
  rejected: [model.embed_vision.multimodal_embedder, model.embed_vision.patch_dense]
---
architecture: GemmaForCausalLM
model_type: gemma
versions: [0.19.0, 0.26.0]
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
---
architecture: GemmaForCausalLM
model_type: gemma
versions: [0.30.0]
builds:
- class: GemmaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GemmaForCausalLM
model_type: gemma
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: GitForCausalLM
model_type: git
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: GitForCausalLM
model_type: git
versions: [0.30.0, 0.35.0]
unreached: 'KeyError: ''vllm'''
---
architecture: Glm46VForConditionalGeneration
model_type: glm46v
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear replicated
---
architecture: Glm46VForConditionalGeneration
model_type: glm46v
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Glm46VForConditionalGeneration
model_type: glm46v
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger]
    built: model.visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear replicated
---
architecture: Glm4ForCausalLM
model_type: glm4
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Glm4ForCausalLM
  strays: rejected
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
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Glm4MoeForCausalLM
model_type: glm4_moe
versions: [0.19.0]
builds:
- class: Glm4MoeForCausalLM
  strays: rejected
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
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Glm4MoeForCausalLM
model_type: glm4_moe
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Glm4MoeForCausalLM
  strays: rejected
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
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Glm4MoeLiteForCausalLM
model_type: glm4_moe_lite
versions: [0.26.0, 0.35.0]
builds:
- class: Glm4MoeLiteForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
---
architecture: Glm4MoeLiteForCausalLM
model_type: glm4_moe_lite
versions: [0.30.0]
builds:
- class: Glm4MoeLiteForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
---
architecture: Glm4MoeLiteForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `glm4_moe_lite` b'
---
architecture: Glm4MoeLiteMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Glm4MoeMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Glm4vForConditionalGeneration
model_type: glm4v
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Glm4vForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear columns
- formats: [gptq, awq]
  stacks:
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
- formats: [compressed-tensors]
  stacks:
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
---
architecture: Glm4vMoeForConditionalGeneration
model_type: glm4v_moe
versions: [0.19.0]
builds:
- class: Glm4vMoeForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear columns
- formats: [gptq, awq]
  stacks:
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
- formats: [compressed-tensors]
  stacks:
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
---
architecture: Glm4vMoeForConditionalGeneration
model_type: glm4v_moe
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Glm4vMoeForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear columns
- formats: [gptq, awq]
  stacks:
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
- formats: [compressed-tensors]
  stacks:
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
---
architecture: Glm5NextForCausalLM
versions: [0.30.0]
unreached: 'ImportError: tilelang is required for mhc but is not installed. Install it with `pip install tilelan'
---
architecture: Glm5NextForCausalLM
versions: [0.35.0]
builds:
- class: Glm5NextForCausalLM
  strays: rejected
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
    - self_attn.f_b_proj -> self_attn.f_b_proj linear columns
    - self_attn.fused_qkv_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.g_b_proj -> self_attn.g_b_proj linear columns
    - self_attn.in_proj_qkvbfg_a -> self_attn.in_proj_qkvbfg_a linear columns
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: Glm5NextForConditionalGeneration
model_type: glm5_next
versions: [0.26.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_proj linear columns
    - mlp.shared_experts.up_proj -> mlp.shared_experts.up_proj linear columns
    - mlp.up_proj -> mlp.up_proj linear columns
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
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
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
architecture: Glm5NextForConditionalGeneration
model_type: glm5_next
versions: [0.30.0]
unreached: 'ImportError: tilelang is required for mhc but is not installed. Install it with `pip install tilelan'
---
architecture: Glm5NextForConditionalGeneration
model_type: glm5_next
versions: [0.35.0]
builds:
- class: Glm5NextForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
    in_proj_qkvbfg_a: [q_proj, k_proj, v_proj, b_proj, f_a_proj, g_a_proj]
    qkv: [qkv]
    wk_weights_proj: [wk, weights_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.b_proj self_attn.f_a_proj self_attn.g_a_proj self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.in_proj_qkvbfg_a linear columns
    - self_attn.f_b_proj -> self_attn.f_b_proj linear columns
    - self_attn.g_b_proj -> self_attn.g_b_proj linear columns
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows dense
    - attn.qkv -> attn.qkv linear columns dense
    - mlp.down_proj -> mlp.down_proj linear rows dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns dense
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows dense
    - gate_proj up_proj -> gate_up_proj linear columns dense
    - proj -> proj linear columns dense
---
architecture: Glm5NextMTPModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: GlmAsrForConditionalGeneration
model_type: glmasr
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: GlmAsrForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  rejected: [lm_head, model]
---
architecture: GlmAsrForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `glmasr` but Tran'
---
architecture: GlmForCausalLM
model_type: glm
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: GlmForCausalLM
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
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GlmForCausalLM
model_type: glm
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GlmMoeDsaForCausalLM
model_type: glm_moe_dsa
versions: [0.26.0]
builds:
- class: GlmMoeDsaForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk_weights_proj linear replicated dense
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: GlmMoeDsaForCausalLM
model_type: glm_moe_dsa
versions: [0.30.0]
builds:
- class: DeepseekV32ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk_weights_proj linear replicated dense
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: GlmMoeDsaForCausalLM
model_type: glm_moe_dsa
versions: [0.35.0]
builds:
- class: DeepseekV32ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
    wk_weights_proj: [wk, weights_proj]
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
    - self_attn.indexer.weights_proj self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: GlmMoeDsaForCausalLM
versions: [0.19.0]
builds:
- class: GlmMoeDsaForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: GlmOcrForConditionalGeneration
model_type: glm_ocr
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: GlmOcrForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
    - proj -> proj linear columns
---
architecture: GlmOcrForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `glm_ocr` but Tra'
---
architecture: GlmOcrMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: GotOcr2ForConditionalGeneration
model_type: got_ocr2
versions: [0.19.0]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [language_model.model, language_model]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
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
  skipped: [language_model.lm_head, lm_head]
---
architecture: GotOcr2ForConditionalGeneration
model_type: got_ocr2
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
  skipped: [language_model.lm_head, lm_head]
---
architecture: GotOcr2ForConditionalGeneration
model_type: got_ocr2
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: GotOcr2ForConditionalGeneration
model_type: got_ocr2
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
  skipped: [language_model.lm_head, lm_head]
---
architecture: GptOssForCausalLM
model_type: gpt_oss
versions: [0.19.0, 0.26.0]
builds:
- class: GptOssForCausalLM
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.self_attn\., .attn.]
  - [\.gate_up_proj$, .w13_weight]
  - [\.down_proj$, .w2_weight]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.o_proj -> attn.o_proj linear rows
    - mlp.experts.down_proj mlp.experts.w2_weight -> mlp.experts experts rows
    - mlp.experts.gate_up_proj mlp.experts.w13_weight -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> attn.qkv_proj linear columns
    - self_attn.o_proj -> attn.o_proj linear rows
  lost: [model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: GptOssForCausalLM
model_type: gpt_oss
versions: [0.30.0, 0.35.0]
builds:
- class: GptOssForCausalLM
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.self_attn\., .attn.]
  - [\.gate_up_proj$, .w13_weight]
  - [\.down_proj$, .w2_weight]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.o_proj -> attn.o_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.down_proj mlp.experts.w2_weight -> mlp.experts experts rows
    - mlp.experts.gate_up_proj mlp.experts.w13_weight -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> attn.qkv_proj linear columns
    - self_attn.o_proj -> attn.o_proj linear rows
  lost: [model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: Granite4VisionForConditionalGeneration
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''Granite4VisionForConditionalGeneration''] failed'
---
architecture: Granite4VisionForConditionalGeneration
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: GraniteDoclingForConditionalGeneration
model_type: granite_docling
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [lm_head, mtp]
---
architecture: GraniteDoclingForConditionalGeneration
model_type: granite_docling
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: GraniteDoclingForConditionalGeneration
model_type: granite_docling
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [lm_head, mtp]
---
architecture: GraniteForCausalLM
model_type: granite
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: GraniteForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GraniteMoeForCausalLM
model_type: granitemoe
versions: [0.19.0, 0.26.0]
builds:
- class: GraniteMoeForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.block_sparse_moe.experts.down_proj, model.layers.*.block_sparse_moe.experts.gate_up_proj, model.layers.*.block_sparse_moe.router]
---
architecture: GraniteMoeForCausalLM
model_type: granitemoe
versions: [0.30.0, 0.35.0]
builds:
- class: GraniteMoeForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router -> block_sparse_moe.gate linear replicated dense
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GraniteMoeHybridForCausalLM
model_type: granitemoehybrid
versions: [0.19.0]
unreached: 'ValidationError: Value error, layer_types must be a list strings in [`mamba` `attention`]'
---
architecture: GraniteMoeHybridForCausalLM
model_type: granitemoehybrid
versions: [0.26.0]
builds:
- class: GraniteMoeHybridForCausalLM
  strays: rejected
  skips_draft_layers: true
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
  skipped: [model.mtp, model.mtp_layers]
  rejected: [model.layers.*.block_sparse_moe.experts, model.layers.*.block_sparse_moe.router]
---
architecture: GraniteMoeHybridForCausalLM
model_type: granitemoehybrid
versions: [0.30.0, 0.35.0]
builds:
- class: GraniteMoeHybridForCausalLM
  strays: rejected
  skips_draft_layers: true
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
    - block_sparse_moe.experts.*.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - mamba.in_proj -> mixer.in_proj linear columns
    - mamba.out_proj -> mixer.out_proj linear rows
    - shared_mlp.input_linear -> shared_mlp.input_linear linear columns
    - shared_mlp.output_linear -> shared_mlp.output_linear linear rows
  skipped: [model.mtp, model.mtp_layers]
  rejected: [model.layers.*.block_sparse_moe.experts.down_proj, model.layers.*.block_sparse_moe.experts.gate_up_proj, model.layers.*.block_sparse_moe.router]
---
architecture: GraniteMoeSWAForCausalLM
model_type: granitemoe_swa
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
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
    - block_sparse_moe.router -> block_sparse_moe.router linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
    - shared_mlp.input_linear -> shared_mlp.input_linear linear replicated
    - shared_mlp.output_linear -> shared_mlp.output_linear linear replicated
---
architecture: GraniteMoeSWAForCausalLM
model_type: granitemoe_swa
versions: [0.30.0, 0.35.0]
builds:
- class: GraniteMoeSharedForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.router -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - shared_mlp.input_linear -> shared_mlp.input_linear linear columns
    - shared_mlp.output_linear -> shared_mlp.output_linear linear rows
---
architecture: GraniteMoeSharedForCausalLM
model_type: granitemoeshared
versions: [0.19.0, 0.26.0]
builds:
- class: GraniteMoeSharedForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - shared_mlp.input_linear -> shared_mlp.input_linear linear columns
    - shared_mlp.output_linear -> shared_mlp.output_linear linear rows
  rejected: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.block_sparse_moe.experts.down_proj, model.layers.*.block_sparse_moe.experts.gate_up_proj, model.layers.*.block_sparse_moe.router]
---
architecture: GraniteMoeSharedForCausalLM
model_type: granitemoeshared
versions: [0.30.0, 0.35.0]
builds:
- class: GraniteMoeSharedForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.down_proj -> block_sparse_moe.experts experts rows
    - block_sparse_moe.experts.gate_up_proj -> block_sparse_moe.experts experts columns
    - block_sparse_moe.input_linear -> block_sparse_moe.experts experts columns
    - block_sparse_moe.output_linear -> block_sparse_moe.experts experts rows
    - block_sparse_moe.router -> block_sparse_moe.gate linear replicated dense
    - block_sparse_moe.router.layer -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - shared_mlp.input_linear -> shared_mlp.input_linear linear columns
    - shared_mlp.output_linear -> shared_mlp.output_linear linear rows
---
architecture: GraniteSWAForCausalLM
model_type: granite_swa
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: GraniteSWAForCausalLM
model_type: granite_swa
versions: [0.30.0, 0.35.0]
builds:
- class: GraniteForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: GraniteSpeechForConditionalGeneration
model_type: granite_speech
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: GraniteSpeechForConditionalGeneration
model_type: granite_speech
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: GraniteSpeechForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [encoder]
    built: encoder
    modules:
    - input_linear -> input_linear linear replicated dense
    - out -> out linear columns
    - out_mid -> out_mid linear rows
  - stored: [encoder.layers.*]
    built: encoder.layers.*
    modules:
    - attn.to_kv -> attn.to_kv linear replicated dense
    - attn.to_out -> attn.to_out linear replicated dense
    - attn.to_q -> attn.to_q linear replicated dense
    - ff1.down_proj -> ff1.down_proj linear rows dense
    - ff1.up_proj -> ff1.up_proj linear columns dense
    - ff2.down_proj -> ff2.down_proj linear rows dense
    - ff2.up_proj -> ff2.up_proj linear columns dense
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [projector]
    built: projector
    modules:
    - linear -> linear linear replicated dense
  - stored: [projector.qformer.encoder.layer.*]
    built: projector.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated dense
    - attention.attention.query -> attention.attention.query linear replicated dense
    - attention.attention.value -> attention.attention.value linear replicated dense
    - attention.output.dense -> attention.output.dense linear replicated dense
    - crossattention.attention.key -> crossattention.attention.key linear replicated dense
    - crossattention.attention.query -> crossattention.attention.query linear replicated dense
    - crossattention.attention.value -> crossattention.attention.value linear replicated dense
    - crossattention.output.dense -> crossattention.output.dense linear replicated dense
    - intermediate_query.dense -> intermediate_query.dense linear replicated dense
    - output_query.dense -> output_query.dense linear replicated dense
  rejected: [lm_head, model, projector.qformer.encoder.layer.*.intermediate, projector.qformer.encoder.layer.*.output]
---
architecture: GraniteSpeechPlusForConditionalGeneration
model_type: granite_speech_plus
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: GraniteSpeechPlusForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [encoder]
    built: encoder
    modules:
    - input_linear -> input_linear linear replicated dense
    - out -> out linear columns
    - out_mid -> out_mid linear rows
  - stored: [encoder.layers.*]
    built: encoder.layers.*
    modules:
    - attn.to_kv -> attn.to_kv linear replicated dense
    - attn.to_out -> attn.to_out linear replicated dense
    - attn.to_q -> attn.to_q linear replicated dense
    - ff1.down_proj -> ff1.down_proj linear rows dense
    - ff1.up_proj -> ff1.up_proj linear columns dense
    - ff2.down_proj -> ff2.down_proj linear rows dense
    - ff2.up_proj -> ff2.up_proj linear columns dense
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [projector]
    built: projector
    modules:
    - linear -> linear linear replicated dense
  - stored: [projector.qformer.encoder.layer.*]
    built: projector.qformer.encoder.layer.*
    modules:
    - attention.attention.key -> attention.attention.key linear replicated dense
    - attention.attention.query -> attention.attention.query linear replicated dense
    - attention.attention.value -> attention.attention.value linear replicated dense
    - attention.output.dense -> attention.output.dense linear replicated dense
    - crossattention.attention.key -> crossattention.attention.key linear replicated dense
    - crossattention.attention.query -> crossattention.attention.query linear replicated dense
    - crossattention.attention.value -> crossattention.attention.value linear replicated dense
    - crossattention.output.dense -> crossattention.output.dense linear replicated dense
    - intermediate_query.dense -> intermediate_query.dense linear replicated dense
    - output_query.dense -> output_query.dense linear replicated dense
  rejected: [lm_head, model, projector.qformer.encoder.layer.*.intermediate, projector.qformer.encoder.layer.*.output]
---
architecture: GritLM
versions: [0.19.0, 0.26.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''convert_tokens_to_ids'''
---
architecture: GritLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: Grok1ForCausalLM
versions: [0.19.0]
builds:
- class: Grok1ForCausalLM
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
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.o_proj -> attn.o_proj linear rows
    - moe_block.experts.*.w1 moe_block.experts.*.w3 -> moe_block.experts experts columns
    - moe_block.experts.*.w2 -> moe_block.experts experts rows
    - moe_block.gate -> moe_block.gate linear replicated dense
  skipped: [model.mtp, model.mtp_layers]
  lost: [model.layers.*.moe_block.experts.*.down_proj, model.layers.*.moe_block.experts.*.gate_proj, model.layers.*.moe_block.experts.*.up_proj]
---
architecture: Grok1ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.24.0
---
architecture: Grok1ModelForCausalLM
versions: [0.19.0]
builds:
- class: Grok1ForCausalLM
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
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.o_proj -> attn.o_proj linear rows
    - moe_block.experts.*.w1 moe_block.experts.*.w3 -> moe_block.experts experts columns
    - moe_block.experts.*.w2 -> moe_block.experts experts rows
    - moe_block.gate -> moe_block.gate linear replicated dense
  skipped: [model.mtp, model.mtp_layers]
  lost: [model.layers.*.moe_block.experts.*.down_proj, model.layers.*.moe_block.experts.*.gate_proj, model.layers.*.moe_block.experts.*.up_proj]
---
architecture: Grok1ModelForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.24.0
---
architecture: GteForSequenceClassification
versions: [0.35.0]
builds:
- class: GteForSequenceClassification
  declared_groups:
    qkv_proj: [qkv_proj]
    up_gate_proj: [up_gate_proj]
  renames:
  - [\.self_attn\.o_proj, .attn.out_proj]
  - [\.self_attn\., .attn.]
  - [^gte\.layers\., new.encoder.layers.]
  - [new\., '']
  - [layer, layers]
  - [attention\.qkv_proj, attn.qkv_proj]
  - [attention\.o_proj, attn.out_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated
  - stored: [new.encoder.layer.*]
    built: .encoder.layer.*
    modules:
    - attention.o_proj -> attention.dense linear rows
    - attention.qkv_proj -> attention.qkv_proj linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_gate_proj -> mlp.up_gate_proj linear columns
  - stored: [new.pooler]
    built: new.pooler
    modules:
    - dense -> dense linear replicated dense
  lost: [new.classifier]
  rejected: [gte, new.gte]
---
architecture: GteModel
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `gte` but Transfo'
---
architecture: GteModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValueError: Only ''rotary''(''rope'') position_embedding_type is supported'
---
architecture: GteNewForSequenceClassification
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Assertion failed,'
---
architecture: GteNewModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Assertion failed,'
---
architecture: H2OVLChatModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: H2OVLChatModel
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated dense
    - 3 -> 3 linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
---
architecture: HCXVisionForCausalLM
versions: [0.19.0, 0.26.0]
unreached: 'ValidationError: Value error, Model architectures [''HCXVisionForCausalLM''] failed to be inspected. P'
---
architecture: HCXVisionForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: HCXVisionV2ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''model_type'''
---
architecture: HF_ColBERT
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: ColBERTModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [model.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: HYV3ForCausalLM
model_type: hy_v3
versions: [0.26.0]
builds:
- class: HYV3ForCausalLM
  strays: rejected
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
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_mlp.down_proj -> mlp.down_proj linear rows
    - mlp.shared_mlp.gate_proj mlp.shared_mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj, model.layers.*.mlp.shared_experts]
---
architecture: HYV3ForCausalLM
model_type: hy_v3
versions: [0.30.0]
builds:
- class: HYV3ForCausalLM
  strays: rejected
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
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_mlp.down_proj -> mlp.shared_mlp.down_proj linear rows
    - mlp.shared_mlp.gate_proj mlp.shared_mlp.up_proj -> mlp.shared_mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj, model.layers.*.mlp.shared_experts]
---
architecture: HYV3ForCausalLM
model_type: hy_v3
versions: [0.35.0]
builds:
- class: HYV3ForCausalLM
  strays: rejected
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.router.gate -> mlp.gate linear replicated dense
    - mlp.shared_mlp.down_proj -> mlp.shared_mlp.down_proj linear rows
    - mlp.shared_mlp.gate_proj mlp.shared_mlp.up_proj -> mlp.shared_mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: HYV3MTPModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: HYV4DFlyModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: HYV4FlashForCausalLM
versions: [0.35.0]
builds:
- class: HYV4FlashForCausalLM
  strays: unknown
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [\.compressed_indexer\., .indexer.]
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
    built: model.layers.*
    modules:
    - hc_attn_layer.hc_pre.hc_fn -> hc_attn_layer.hc_pre.hc_fn linear replicated dense
    - hc_mlp_layer.hc_pre.hc_fn -> hc_mlp_layer.hc_pre.hc_fn linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.compressed_indexer.head_weight_projection -> self_attn.indexer.head_weight_projection linear replicated
    - self_attn.compressed_indexer.key_projection -> self_attn.indexer.key_projection linear replicated dense
    - self_attn.compressed_indexer.query_projection -> self_attn.indexer.query_projection linear replicated
    - self_attn.compressed_indexer.token_key_projection -> self_attn.indexer.token_key_projection linear replicated
    - self_attn.indexer.head_weight_projection -> self_attn.indexer.head_weight_projection linear replicated
    - self_attn.indexer.key_projection -> self_attn.indexer.key_projection linear replicated dense
    - self_attn.indexer.query_projection -> self_attn.indexer.query_projection linear replicated
    - self_attn.indexer.token_key_projection -> self_attn.indexer.token_key_projection linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.linear_gate linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: HYV4FlashVLForConditionalGeneration
versions: [0.35.0]
builds:
- class: HYV4FlashVLForConditionalGeneration
  strays: rejected
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [mlp\.gate\.wg, mlp.gate]
  - [^vit\., visual.]
  - [^model\., language_model.model.]
  - [^language_model\.model\.model\., language_model.model.]
  - [^language_model\.model\.lm_head, language_model.lm_head]
  - [\.compressed_indexer\., .indexer.]
  stacks:
  - stored: [language_model, model.model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.hc_head, model.model.hc_head]
    built: language_model.model.hc_head
    modules:
    - hc_head_fn -> hc_head_fn linear replicated dense
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - hc_attn_layer.hc_pre.hc_fn -> hc_attn_layer.hc_pre.hc_fn linear replicated dense
    - hc_mlp_layer.hc_pre.hc_fn -> hc_mlp_layer.hc_pre.hc_fn linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.indexer.head_weight_projection -> self_attn.indexer.head_weight_projection linear replicated
    - self_attn.indexer.key_projection -> self_attn.indexer.key_projection linear replicated dense
    - self_attn.indexer.query_projection -> self_attn.indexer.query_projection linear replicated
    - self_attn.indexer.token_key_projection -> self_attn.indexer.token_key_projection linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.linear_gate linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - hc_attn_layer.hc_pre.hc_fn -> hc_attn_layer.hc_pre.hc_fn linear replicated dense
    - hc_mlp_layer.hc_pre.hc_fn -> hc_mlp_layer.hc_pre.hc_fn linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate.wg -> mlp.gate linear replicated dense
    - mlp.gate.wg_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.compressed_indexer.head_weight_projection -> self_attn.indexer.head_weight_projection linear replicated
    - self_attn.compressed_indexer.key_projection -> self_attn.indexer.key_projection linear replicated dense
    - self_attn.compressed_indexer.query_projection -> self_attn.indexer.query_projection linear replicated
    - self_attn.compressed_indexer.token_key_projection -> self_attn.indexer.token_key_projection linear replicated
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.linear_gate linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [visual.layers.*, vit.layers.*]
    built: visual.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv -> self_attn.qkv linear columns
  - stored: [visual.perceive, vit.perceive]
    built: visual.perceive
    modules:
    - mlp -> mlp linear replicated dense
---
architecture: HYV4ForCausalLM
model_type: hy_v4
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [\.linear_gate, .gate_proj]
  - ['^(model\.)((?!embed_tokens|layers|norm|rotary_emb|hc_head).+)', \2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.linear_gate mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.linear_gate mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.gate_proj self_attn.linear_gate -> self_attn.gate_proj linear columns
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp_layers]
---
architecture: HYV4ForCausalLM
model_type: hy_v4
versions: [0.30.0]
builds:
- class: HYV4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.linear_gate linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.layers.*.mlp.linear_gate, model.layers.*.mlp.shared_experts.linear_gate, model.layers.*.self_attn.indexer, model.mtp, model.mtp_layers]
  lost: [model.layers.*.self_attn.gate_proj]
---
architecture: HYV4ForCausalLM
model_type: hy_v4
versions: [0.35.0]
builds:
- class: HYV4ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    built: model.layers.*
    modules:
    - hc_attn_layer.hc_pre.hc_fn -> hc_attn_layer.hc_pre.hc_fn linear replicated dense
    - hc_mlp_layer.hc_pre.hc_fn -> hc_mlp_layer.hc_pre.hc_fn linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.linear_gate linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: HYV4MTPModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: HYV4VLForConditionalGeneration
model_type: hy_v4_vl
versions: [0.26.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.linear_gate mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.linear_gate mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.gate_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [vit.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.fc2 linear replicated
    - mlp.dense_h_to_4h -> mlp.fc1 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp_layers]
---
architecture: HYV4VLForConditionalGeneration
model_type: hy_v4_vl
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: HYV4VLForConditionalGeneration
model_type: hy_v4_vl
versions: [0.35.0]
builds:
- class: HYV4VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [mlp\.gate\.wg, mlp.gate]
  - [^vit\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.hc_head, model.hc_head]
    built: language_model.model.hc_head
    modules:
    - hc_head_fn -> hc_head_fn linear replicated dense
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - hc_attn_layer.hc_pre.hc_fn -> hc_attn_layer.hc_pre.hc_fn linear replicated dense
    - hc_mlp_layer.hc_pre.hc_fn -> hc_mlp_layer.hc_pre.hc_fn linear replicated dense
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.linear_gate -> self_attn.linear_gate linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [model.layers.*]
    built: language_model.model.layers.*
    modules:
    - hc_attn_layer.hc_pre.hc_fn -> hc_attn_layer.hc_pre.hc_fn linear replicated dense
    - hc_mlp_layer.hc_pre.hc_fn -> hc_mlp_layer.hc_pre.hc_fn linear replicated dense
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate.wg -> mlp.gate linear replicated dense
    - mlp.gate.wg_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.gate_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [visual.layers.*]
    built: visual.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv -> self_attn.qkv linear columns
  - stored: [visual.perceive, vit.perceive]
    built: visual.perceive
    modules:
    - mlp -> mlp linear replicated dense
  - stored: [vit.layers.*]
    built: visual.layers.*
    modules:
    - self_attn.qkv -> self_attn.qkv linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: HeliumForCausalLM
model_type: helium
versions: [0.19.0]
builds:
- class: TransformersForCausalLM
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: HeliumForCausalLM
model_type: helium
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: HeliumForCausalLM
model_type: helium
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: HfMoondream
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Moondream3ForCausalLM
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [text.blocks.*]
    built: text.blocks.*
    modules:
    - attn.out_proj -> attn.out_proj linear rows
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [vision.blocks.*]
    built: vision.blocks.*
    modules:
    - attn.out_proj -> attn.out_proj linear rows
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
  - stored: [vision]
    built: vision
    modules:
    - patch_emb -> patch_emb linear replicated dense
  - stored: [vision_proj]
    built: vision_proj
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
  skipped: [model, mtp]
---
architecture: HrmTextForCausalLM
model_type: hrm_text
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: HrmTextForCausalLM
  strays: rejected
  renames:
  - [\.attn\., .self_attn.]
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
    - self_attn.gqkv_proj -> self_attn.gqkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.L_module.layers.*]
    built: model.L_module.layers.*
    modules:
    - attn.gqkv_proj -> self_attn.gqkv_proj linear columns
    - attn.o_proj -> self_attn.o_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.gqkv_proj -> self_attn.gqkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.H_module.layers.*.mlp.gate_proj, model.H_module.layers.*.mlp.up_proj, model.H_module.layers.*.self_attn.gate_proj, model.H_module.layers.*.self_attn.k_proj, model.H_module.layers.*.self_attn.q_proj, model.H_module.layers.*.self_attn.v_proj, model.L_module.layers.*.mlp.gate_proj, model.L_module.layers.*.mlp.up_proj, model.L_module.layers.*.self_attn.gate_proj, model.L_module.layers.*.self_attn.k_proj, model.L_module.layers.*.self_attn.q_proj, model.L_module.layers.*.self_attn.v_proj]
---
architecture: HunYuanDenseV1ForCausalLM
model_type: hunyuan_v1_dense
versions: [0.19.0, 0.26.0]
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
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: HunYuanDenseV1ForCausalLM
model_type: hunyuan_v1_dense
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: HunYuanDenseV1ForCausalLM
model_type: hunyuan_v1_dense
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: HunYuanMoEV1ForCausalLM
model_type: hunyuan_v1_moe
versions: [0.19.0, 0.26.0]
unreached: 'RuntimeError: No HunYuanMoE layer found in model.layers.'
---
architecture: HunYuanMoEV1ForCausalLM
model_type: hunyuan_v1_moe
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate.wg -> mlp.gate.wg linear replicated
    - mlp.shared_mlp.down_proj -> mlp.shared_mlp.down_proj linear rows
    - mlp.shared_mlp.gate_proj mlp.shared_mlp.up_proj -> mlp.shared_mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: HunYuanMoEV1ForCausalLM
model_type: hunyuan_v1_moe
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate.wg -> mlp.gate.wg linear replicated
    - mlp.shared_mlp.down_proj -> mlp.shared_mlp.down_proj linear rows
    - mlp.shared_mlp.gate_proj mlp.shared_mlp.up_proj -> mlp.shared_mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: HunYuanVLForConditionalGeneration
model_type: hunyuan_vl
versions: [0.26.0]
builds:
- class: HunYuanVLForEmbedding
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^vit\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.layers.*, vit.layers.*]
    built: visual.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.perceive, vit.perceive]
    built: visual.perceive
    modules:
    - mlp -> mlp linear replicated dense
---
architecture: HunYuanVLForConditionalGeneration
model_type: hunyuan_vl
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: HunYuanVLForConditionalGeneration
model_type: hunyuan_vl
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear replicated
  - stored: [model.vision_tower.patch_merger, vit.perceive]
    built: model.vision_tower.patch_merger
    modules:
    - mlp -> mlp linear replicated
  - stored: [vit.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.fc2 linear replicated
    - mlp.dense_h_to_4h -> mlp.fc1 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear replicated
---
architecture: HunYuanVLForConditionalGeneration
versions: [0.19.0]
builds:
- class: HunYuanVLForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^vit\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.layers.*, vit.layers.*]
    built: visual.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.perceive, vit.perceive]
    built: visual.perceive
    modules:
    - mlp -> mlp linear replicated dense
---
architecture: HyperCLOVAXForCausalLM
model_type: hyperclovax
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: HyperCLOVAXForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: HyperCLOVAXForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `hyperclovax` but'
---
architecture: HyperCLOVAXVisionV2ForConditionalGeneration
model_type: hyperclovax_vision_v2
versions: [0.26.0]
unreached: 'TypeError: argument of type ''NoneType'' is not iterable'
---
architecture: HyperCLOVAXVisionV2ForConditionalGeneration
model_type: hyperclovax_vision_v2
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: HyperCLOVAXVisionV2ForConditionalGeneration
model_type: hyperclovax_vision_v2
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model.vision_projector, model.projector]
  - [^model.language_model\.model\.(.+), model.language_model.\1]
  stacks:
  - stored: ['', model.language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*, model.language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model]
    built: model
    modules:
    - projector vision_projector -> projector linear replicated
  - stored: [model.vision_model.blocks.*]
    built: model.vision_model.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.vision_model.merger.mlp]
    built: model.vision_model.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
---
architecture: IQuestCoderForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: IQuestCoderForCausalLM
versions: [0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: IQuestLoopCoderForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: IQuestLoopCoderForCausalLM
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
---
architecture: Idefics2ForConditionalGeneration
model_type: idefics2
versions: [0.19.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
architecture: Idefics2ForConditionalGeneration
model_type: idefics2
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
  - stored: [model.connector.perceiver_resampler.layers.*]
    built: model.connector.perceiver_resampler.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Idefics2ForConditionalGeneration
model_type: idefics2
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Idefics2ForConditionalGeneration
model_type: idefics2
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
  - stored: [model.connector.perceiver_resampler.layers.*]
    built: model.connector.perceiver_resampler.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Idefics3ForConditionalGeneration
model_type: idefics3
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Idefics3ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - proj -> proj linear replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: IdeficsForVisionText2Text
model_type: idefics
versions: [0.19.0]
unreached: 'ImportError: Transformers modeling backend requires transformers>=5.0.0 for encoder models support,'
---
architecture: IdeficsForVisionText2Text
model_type: idefics
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.gated_cross_attn_layers.*]
    built: model.gated_cross_attn_layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: IdeficsForVisionText2Text
model_type: idefics
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Layer 0 dispatches attention from more than one module (model.layers.0.self_attn and mod'
---
architecture: Inkling2DSparkModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: Inkling2ForCausalLM
model_type: inkling2_text
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Inkling2ForCausalLM
model_type: inkling2_text
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
  - ['^(model\.)((?!embed_tokens|layers|norm|final_input).+)', \2]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.w2_weight -> mlp.experts experts rows
    - mlp.gate -> mlp.experts.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head columns
  rejected: [model.layers.*.self_attn.k_proj.sconv, model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.w13_weight]
---
architecture: Inkling2ForCausalLM
model_type: inkling2_text
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
  - ['^(model\.)((?!embed_tokens|layers|norm|final_input).+)', \2]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.w2_weight -> mlp.experts experts rows
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head columns
  rejected: [model.layers.*.self_attn.k_proj.sconv, model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.w13_weight]
---
architecture: Inkling2ForConditionalGeneration
model_type: inkling2
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Inkling2ForConditionalGeneration
model_type: inkling2
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Inkling2ForConditionalGeneration
model_type: inkling2
versions: [0.35.0]
unreached: 'ValidationError: Value error, Cannot find the config file for inkling2'
---
architecture: Inkling2LoopForCausalLM
model_type: inkling2_loop_text
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Inkling2LoopForCausalLM
model_type: inkling2_loop_text
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
  - ['^(model\.)((?!embed_tokens|layers|norm|final_input|message_input).+)', \2]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - k_message_gate.down_proj -> k_message_gate.down_proj linear replicated
    - k_message_gate.forget_gate_proj -> k_message_gate.forget_gate_proj linear replicated
    - k_message_gate.message_gate_proj -> k_message_gate.message_gate_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head columns
  rejected: [model.layers.*.self_attn.k_proj.sconv, model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.w13_weight, model.llm.layers.*.mlp.experts.w2_weight]
---
architecture: Inkling2LoopForCausalLM
model_type: inkling2_loop_text
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
  - ['^(model\.)((?!embed_tokens|layers|norm|final_input|message_input).+)', \2]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - k_message_gate.down_proj -> k_message_gate.down_proj linear replicated
    - k_message_gate.forget_gate_proj -> k_message_gate.forget_gate_proj linear replicated
    - k_message_gate.message_gate_proj -> k_message_gate.message_gate_proj linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [model.llm]
    built: ''
    modules:
    - unembed -> lm_head head columns
  rejected: [model.layers.*.self_attn.k_proj.sconv, model.layers.*.self_attn.v_proj.sconv, model.llm.layers.*.mlp.experts.w13_weight, model.llm.layers.*.mlp.experts.w2_weight]
---
architecture: Inkling2LoopForConditionalGeneration
model_type: inkling2_loop
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Inkling2LoopForConditionalGeneration
model_type: inkling2_loop
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Inkling2LoopForConditionalGeneration
model_type: inkling2_loop
versions: [0.35.0]
unreached: 'ValidationError: Value error, Looped Inkling2 checkpoints use model_type inkling2_loop with a loop_c'
---
architecture: InklingForCausalLM
model_type: inkling_text
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: InklingForConditionalGeneration
model_type: inkling_mm_model
versions: [0.26.0, 0.30.0]
unreached: 'ValueError: not enough values to unpack (expected 2, got 1)'
---
architecture: InklingForConditionalGeneration
model_type: inkling_mm_model
versions: [0.35.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: InklingMTPModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: InstructBlipForConditionalGeneration
model_type: instructblip
versions: [0.19.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - ['^(?!model\.)((vision_model|qformer|language_projection|language_model|query_tokens).*)', model.\1]
  stacks:
  - stored: ['', model]
    built: model
    modules:
    - language_projection -> language_projection linear unknown
  - stored: [model.language_model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear unknown
    - fc2 -> fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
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
  - stored: [model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.projection -> self_attn.projection linear unknown
    - self_attn.qkv -> self_attn.qkv linear unknown
  skipped: [language_model.lm_head]
  rejected: [language_model.model]
---
architecture: InstructBlipForConditionalGeneration
model_type: instructblip
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.model, model.language_model]
  - [^language_model\.model\.model, model.language_model]
  - ['^(?!model\.)((vision_model|qformer|language_projection|language_model|query_tokens).*)', model.\1]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.model.decoder.layers.*, model.language_model.decoder.layers.*, model.language_model.model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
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
    - language_projection -> model.language_projection linear replicated
    - lm_head -> lm_head head columns
  - stored: [model]
    built: model
    modules:
    - language_projection -> language_projection linear replicated
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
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
  - stored: [model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
  rejected: [language_model.model.decoder]
---
architecture: InstructBlipForConditionalGeneration
model_type: instructblip
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: InstructBlipForConditionalGeneration
model_type: instructblip
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^model\.language_model\.model, model.language_model]
  - [^language_model\.model\.model, model.language_model]
  - ['^(?!model\.)((vision_model|qformer|language_projection|language_model|query_tokens).*)', model.\1]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.model.decoder.layers.*, model.language_model.decoder.layers.*, model.language_model.model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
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
    - language_projection -> model.language_projection linear replicated
    - lm_head -> lm_head head columns
  - stored: [model]
    built: model
    modules:
    - language_projection -> language_projection linear replicated
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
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
  - stored: [model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
  rejected: [language_model.model.decoder]
---
architecture: InstructBlipVideoForConditionalGeneration
model_type: instructblipvideo
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^model\.language_model\.model, model.language_model]
  - [^language_model\.model\.model, model.language_model]
  - ['^(?!model\.)((vision_model|qformer|language_projection|language_model|query_tokens).*)', model.\1]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.model.decoder.layers.*, model.language_model.decoder.layers.*, model.language_model.model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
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
    - language_projection -> model.language_projection linear replicated
    - lm_head -> lm_head head columns
  - stored: [model]
    built: model
    modules:
    - language_projection -> language_projection linear replicated
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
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
  - stored: [model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
  rejected: [language_model.model.decoder]
---
architecture: InstructBlipVideoForConditionalGeneration
model_type: instructblipvideo
versions: [0.30.0]
unreached: 'OSError: Can''t load video processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: InstructBlipVideoForConditionalGeneration
model_type: instructblipvideo
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - [^model\.language_model\.model, model.language_model]
  - [^language_model\.model\.model, model.language_model]
  - ['^(?!model\.)((vision_model|qformer|language_projection|language_model|query_tokens).*)', model.\1]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.model.decoder.layers.*, model.language_model.decoder.layers.*, model.language_model.model.decoder.layers.*]
    built: model.language_model.decoder.layers.*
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
    - language_projection -> model.language_projection linear replicated
    - lm_head -> lm_head head columns
  - stored: [model]
    built: model
    modules:
    - language_projection -> language_projection linear replicated
  - stored: [model.qformer.encoder.layer.*, qformer.encoder.layer.*]
    built: model.qformer.encoder.layer.*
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
  - stored: [model.vision_model.encoder.layers.*, vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.projection -> self_attn.projection linear replicated
    - self_attn.qkv -> self_attn.qkv linear replicated
  rejected: [language_model.model.decoder]
---
architecture: InternLM2ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: InternLM2ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [w1, w3]
    wqkv: [wqkv]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> attention.wo linear rows
    - attention.wqkv -> attention.wqkv linear columns
    - feed_forward.w1 feed_forward.w3 -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
  - stored: ['']
    built: ''
    modules:
    - output -> output head columns
---
architecture: InternLM2ForRewardModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: InternLM2ForRewardModel
  strays: rejected
  declared_groups:
    gate_up_proj: [w1, w3]
    wqkv: [wqkv]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> attention.wo linear rows
    - attention.wqkv -> attention.wqkv linear columns
    - feed_forward.w1 feed_forward.w3 -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
  - stored: ['']
    built: ''
    modules:
    - v_head -> v_head linear rows dense
---
architecture: InternLM2VEForCausalLM
versions: [0.19.0]
builds:
- class: InternLM2VEForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [w1, w3]
    wqkv: [wqkv]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attention.wo -> attention.wo linear rows
    - attention.wqkv -> attention.wqkv linear columns
    - feed_forward.w1 feed_forward.w3 -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - feed_forward_ve.w1 feed_forward_ve.w3 -> feed_forward_ve.gate_up_proj linear columns
    - feed_forward_ve.w2 -> feed_forward_ve.w2 linear rows
  - stored: ['']
    built: ''
    modules:
    - output -> output head columns
---
architecture: InternLM2VEForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: InternLM3ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: InternLM3ForCausalLM
versions: [0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: InternLMForCausalLM
versions: [0.19.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: InternLMForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: InternS1ForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''image_size'''
---
architecture: InternS1ProForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: InternS2MobiusForConditionalGeneration
versions: [0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: InternS2MobiusMTP
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: InternS2PreviewForConditionalGeneration
versions: [0.26.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: InternS2PreviewForConditionalGeneration
versions: [0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''out_hidden_size'''
---
architecture: InternVLChatModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: InternVLChatModel
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated dense
    - 3 -> 3 linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
---
architecture: InternVLForConditionalGeneration
model_type: internvl
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: InternVLForConditionalGeneration
model_type: internvl
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: InternS1ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [model.vision_tower.encoder.layer.*, vision_tower.encoder.layer.*]
    built: vision_tower.encoder.layer.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated dense
    - attention.projection_layer -> attention.projection_layer linear replicated dense
    - attention.q_proj -> attention.q_proj linear replicated dense
    - attention.v_proj -> attention.v_proj linear replicated dense
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
---
architecture: IsaacForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: AssertionError
---
architecture: JAISLMHeadModel
versions: [0.19.0]
builds:
- class: JAISLMHeadModel
  strays: rejected
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_proj -> attn.c_proj linear rows
---
architecture: JAISLMHeadModel
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.22.0
---
architecture: Jais2ForCausalLM
model_type: jais2
versions: [0.26.0, 0.30.0]
builds:
- class: Jais2ForCausalLM
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Jais2ForCausalLM
model_type: jais2
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Jais2ForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `jais2` but Trans'
---
architecture: JambaForCausalLM
model_type: jamba
versions: [0.19.0]
builds:
- class: JambaForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.self_attn\., .]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.experts.*.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts columns
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
    - feed_forward.router -> feed_forward.router linear replicated dense
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - mamba.dt_proj -> mamba.dt_proj linear columns dense
    - mamba.in_proj -> mamba.in_proj linear columns dense
    - mamba.out_proj -> mamba.out_proj linear rows dense
    - mamba.x_proj -> mamba.x_proj linear rows dense
    - o_proj -> o_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  rejected: [model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj]
---
architecture: JambaForCausalLM
model_type: jamba
versions: [0.26.0, 0.30.0]
builds:
- class: JambaForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.self_attn\., .]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.experts.*.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts columns
    - feed_forward.experts.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.gate_up_proj -> feed_forward.experts experts columns
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
    - feed_forward.router -> feed_forward.router linear replicated dense
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - mamba.dt_proj -> mamba.dt_proj linear columns dense
    - mamba.in_proj -> mamba.in_proj linear columns dense
    - mamba.out_proj -> mamba.out_proj linear rows dense
    - mamba.x_proj -> mamba.x_proj linear rows dense
    - o_proj -> o_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
---
architecture: JambaForCausalLM
model_type: jamba
versions: [0.35.0]
absent: it was removed after 0.34.0
---
architecture: JambaForSequenceClassification
versions: [0.19.0]
builds:
- class: JambaForSequenceClassification
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.self_attn\., .]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
    - score -> score linear replicated dense
  - stored: [lm_head]
    built: ''
    modules:
    - self_attn -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.experts.*.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts columns
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
    - feed_forward.router -> feed_forward.router linear replicated dense
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - mamba.dt_proj -> mamba.dt_proj linear columns dense
    - mamba.in_proj -> mamba.in_proj linear columns dense
    - mamba.out_proj -> mamba.out_proj linear rows dense
    - mamba.x_proj -> mamba.x_proj linear rows dense
    - o_proj -> o_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  rejected: [model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj]
---
architecture: JambaForSequenceClassification
versions: [0.26.0, 0.30.0]
builds:
- class: JambaForSequenceClassification
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.self_attn\., .]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
    - score -> score linear replicated dense
  - stored: [lm_head]
    built: ''
    modules:
    - self_attn -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.experts.*.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts columns
    - feed_forward.experts.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.gate_up_proj -> feed_forward.experts experts columns
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
    - feed_forward.router -> feed_forward.router linear replicated dense
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - mamba.dt_proj -> mamba.dt_proj linear columns dense
    - mamba.in_proj -> mamba.in_proj linear columns dense
    - mamba.out_proj -> mamba.out_proj linear rows dense
    - mamba.x_proj -> mamba.x_proj linear rows dense
    - o_proj -> o_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> qkv_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
---
architecture: JambaForSequenceClassification
versions: [0.35.0]
absent: it was removed after 0.34.0
---
architecture: JanusForConditionalGeneration
model_type: janus
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: JanusForConditionalGeneration
model_type: janus
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: JanusForConditionalGeneration
model_type: janus
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.projection_layer -> self_attn.projection_layer linear rows
---
architecture: JetMoeForCausalLM
model_type: jetmoe
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: JetMoeForCausalLM
model_type: jetmoe
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.router.layer -> mlp.router.layer linear replicated
    - self_attention.experts.input_linear -> self_attention.experts.input_linear linear replicated dense
    - self_attention.experts.output_linear -> self_attention.experts.output_linear linear replicated dense
    - self_attention.experts.router.layer -> self_attention.experts.router.layer linear replicated
    - self_attention.kv_proj -> self_attention.kv_proj linear replicated
---
architecture: JinaEmbeddingsV5Model
versions: [0.26.0, 0.30.0]
unreached: 'StrictDataclassClassValidationError: Class validation error for validator ''validate_architecture'': V'
---
architecture: JinaForRanking
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: JinaForRanking
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [projector]
    built: projector
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
---
architecture: JinaVLForRanking
versions: [0.19.0, 0.26.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''patch_size'''
---
architecture: JinaVLForRanking
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: K2HorizonForCausalLM
versions: [0.30.0, 0.35.0]
unreached: 'TypeError: ''>'' not supported between instances of ''NoneType'' and ''int'''
---
architecture: K3DSparkModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: KananaVForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, Model architectures [''KananaVForConditionalGeneration''] failed to be i'
---
architecture: KeyeForConditionalGeneration
versions: [0.19.0]
builds:
- class: KeyeForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp_AR]
    built: mlp_AR
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [visual.vision_model.encoder.layers.*]
    built: visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: KeyeForConditionalGeneration
versions: [0.26.0, 0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: KeyeForConditionalGeneration
versions: [0.35.0]
absent: it was removed after 0.33.0
---
architecture: KeyeVL1_5ForConditionalGeneration
versions: [0.19.0]
builds:
- class: KeyeVL1_5ForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp_AR]
    built: mlp_AR
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [visual.vision_model.encoder.layers.*]
    built: visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: KeyeVL1_5ForConditionalGeneration
versions: [0.26.0, 0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''spatial_merge_size'''
---
architecture: KeyeVL1_5ForConditionalGeneration
versions: [0.35.0]
absent: it was removed after 0.33.0
---
architecture: KimiK25ForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.35.0]
builds:
- class: KimiK25ForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [^language_model\.layers\., language_model.model.layers.]
  - [^mm_projector\.proj\.0, mm_projector.linear_1]
  - [^mm_projector\.proj\.2, mm_projector.linear_2]
  stacks:
  - stored: [language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
- formats: [gptq, awq]
  stacks:
  - stored: [mm_projector]
    built: mm_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [mm_projector.proj]
    built: mm_projector
    modules:
    - 0 -> linear_1 linear replicated
    - 2 -> linear_2 linear replicated
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - mlp.fc0 -> mlp.fc0 linear columns
    - mlp.fc1 -> mlp.fc1 linear rows
    - wo -> wo linear rows
    - wqkv -> wqkv linear columns
- formats: [compressed-tensors]
  stacks:
  - stored: [mm_projector]
    built: mm_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [mm_projector.proj]
    built: mm_projector
    modules:
    - 0 -> linear_1 linear replicated dense
    - 2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - mlp.fc0 -> mlp.fc0 linear columns dense
    - mlp.fc1 -> mlp.fc1 linear rows dense
    - wo -> wo linear rows dense
    - wqkv -> wqkv linear columns dense
---
architecture: KimiK25ForConditionalGeneration
versions: [0.30.0]
builds:
- class: KimiK25ForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [^language_model\.layers\., language_model.model.layers.]
  - [^mm_projector\.proj\.0, mm_projector.linear_1]
  - [^mm_projector\.proj\.2, mm_projector.linear_2]
  stacks:
  - stored: [language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
- formats: [gptq, awq]
  stacks:
  - stored: [mm_projector]
    built: mm_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [mm_projector.proj]
    built: mm_projector
    modules:
    - 0 -> linear_1 linear replicated
    - 2 -> linear_2 linear replicated
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - mlp.fc0 -> mlp.fc0 linear columns
    - mlp.fc1 -> mlp.fc1 linear rows
    - wo -> wo linear rows
    - wqkv -> wqkv linear columns
- formats: [compressed-tensors]
  stacks:
  - stored: [mm_projector]
    built: mm_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [mm_projector.proj]
    built: mm_projector
    modules:
    - 0 -> linear_1 linear replicated dense
    - 2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - mlp.fc0 -> mlp.fc0 linear columns dense
    - mlp.fc1 -> mlp.fc1 linear rows dense
    - wo -> wo linear rows dense
    - wqkv -> wqkv linear columns dense
---
architecture: KimiK31ForConditionalGeneration
versions: [0.35.0]
unreached: 'TypeError: unsupported operand type(s) for +: ''int'' and ''NoneType'''
---
architecture: KimiK3ForConditionalGeneration
versions: [0.30.0]
unreached: AssertionError
---
architecture: KimiK3ForConditionalGeneration
versions: [0.35.0]
unreached: 'TypeError: unsupported operand type(s) for +: ''int'' and ''NoneType'''
---
architecture: KimiK3MTPModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: KimiLinearForCausalLM
model_type: kimi_linear
versions: [0.26.0]
unreached: AssertionError
---
architecture: KimiLinearForCausalLM
model_type: kimi_linear
versions: [0.30.0]
builds:
- class: KimiLinearForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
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
    - block_sparse_moe.shared_experts.down_proj -> block_sparse_moe.shared_experts.down_proj linear rows
    - block_sparse_moe.shared_experts.gate_proj block_sparse_moe.shared_experts.up_proj -> block_sparse_moe.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: KimiLinearForCausalLM
model_type: kimi_linear
versions: [0.35.0]
unreached: 'AssertionError: Kimi-K3 MLA (MultiHeadLatentAttention) is NoPE-only'
---
architecture: KimiLinearForCausalLM
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: KimiVLForConditionalGeneration
versions: [0.19.0]
builds:
- class: KimiVLForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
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
    - mlp.fc0 -> mlp.fc0 linear columns dense
    - mlp.fc1 -> mlp.fc1 linear rows dense
    - wo -> wo linear rows dense
    - wqkv -> wqkv linear columns dense
---
architecture: KimiVLForConditionalGeneration
versions: [0.26.0, 0.35.0]
builds:
- class: KimiVLForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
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
    - mlp.fc0 -> mlp.fc0 linear columns dense
    - mlp.fc1 -> mlp.fc1 linear rows dense
    - wo -> wo linear rows dense
    - wqkv -> wqkv linear columns dense
---
architecture: KimiVLForConditionalGeneration
versions: [0.30.0]
builds:
- class: KimiVLForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [vision_tower.encoder.blocks.*]
    built: vision_tower.encoder.blocks.*
    modules:
    - mlp.fc0 -> mlp.fc0 linear columns dense
    - mlp.fc1 -> mlp.fc1 linear rows dense
    - wo -> wo linear rows dense
    - wqkv -> wqkv linear columns dense
---
architecture: Kimi_K25ForConditionalGeneration
model_type: kimi_k25
versions: [0.26.0]
unreached: 'ValueError: Unrecognized configuration class <class ''vllm.transformers_utils.configs.kimi_k25.KimiK2'
---
architecture: Kimi_K25ForConditionalGeneration
model_type: kimi_k25
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: Kimi_K25ForConditionalGeneration
model_type: kimi_k25
versions: [0.35.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - lm_head -> lm_head head columns
  - stored: [language_model.model.blocks.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
  - stored: [mm_projector.proj]
    built: model.mm_projector
    modules:
    - 0 -> in_proj linear replicated
    - 2 -> out_proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  - stored: [model.mm_projector]
    built: model.mm_projector
    modules:
    - in_proj -> in_proj linear replicated
    - out_proj -> out_proj linear replicated
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.proj -> attn.proj linear replicated
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [vision_tower.encoder.blocks.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc0 -> mlp.fc1 linear replicated
    - mlp.fc1 -> mlp.fc2 linear replicated
    - wo -> attn.proj linear replicated
  rejected: [language_model.model.blocks.*.self_wqkv, vision_tower.encoder.blocks.*.wqkv]
---
architecture: Kolibri1ForCausalLM
model_type: kolibri1
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Kolibri1ForCausalLM
model_type: kolibri1
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Kolibri1_1ForCausalLM
model_type: kolibri1_1
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: Kolibri1_1ForCausalLM
model_type: kolibri1_1
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Kosmos2ForConditionalGeneration
model_type: kosmos-2
versions: [0.19.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - ['^(?!model\.)((text_model|vision_model|image_to_text_projection).*)', model.\1]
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
  - stored: [model.text_model.model.layers.*, text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear unknown
    - ffn.fc2 -> ffn.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [model.vision_model.model.encoder.layers.*, vision_model.model.encoder.layers.*]
    built: model.vision_model.model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear unknown
    - mlp.fc2 -> mlp.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
---
architecture: Kosmos2ForConditionalGeneration
model_type: kosmos-2
versions: [0.26.0, 0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^(?!model\.)((text_model|vision_model|image_to_text_projection).*)', model.\1]
  stacks:
  - stored: [image_to_text_projection, model.image_to_text_projection]
    built: model.image_to_text_projection
    modules:
    - dense -> dense linear replicated
  - stored: [image_to_text_projection.x_attn, model.image_to_text_projection.x_attn]
    built: model.image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear replicated
    - out_proj -> out_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.text_model.model.layers.*, text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.model.encoder.layers.*, vision_model.model.encoder.layers.*]
    built: model.vision_model.model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Kosmos2ForConditionalGeneration
model_type: kosmos-2
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: Kosmos2_5ForConditionalGeneration
model_type: kosmos-2.5
versions: [0.19.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  renames:
  - ['^(?!model\.)((text_model|vision_model|image_to_text_projection).*)', model.\1]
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
  - stored: [model.text_model.model.layers.*, text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear unknown
    - ffn.fc2 -> ffn.fc2 linear unknown
    - self_attn.k_proj -> self_attn.k_proj linear unknown
    - self_attn.out_proj -> self_attn.out_proj linear unknown
    - self_attn.q_proj -> self_attn.q_proj linear unknown
    - self_attn.v_proj -> self_attn.v_proj linear unknown
  - stored: [model.vision_model.embeddings, vision_model.embeddings]
    built: model.vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear unknown
  - stored: [model.vision_model.encoder.layer.*, vision_model.encoder.layer.*]
    built: model.vision_model.encoder.layer.*
    modules:
    - attention.key -> attention.key linear unknown
    - attention.output -> attention.output linear unknown
    - attention.query -> attention.query linear unknown
    - attention.value -> attention.value linear unknown
    - mlp.wi_0 -> mlp.wi_0 linear unknown
    - mlp.wi_1 -> mlp.wi_1 linear unknown
    - mlp.wo -> mlp.wo linear unknown
  skipped: [text_model.lm_head]
---
architecture: Kosmos2_5ForConditionalGeneration
model_type: kosmos-2.5
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^(?!model\.)((text_model|vision_model|image_to_text_projection).*)', model.\1]
  stacks:
  - stored: [image_to_text_projection, model.image_to_text_projection]
    built: model.image_to_text_projection
    modules:
    - dense -> dense linear replicated
  - stored: [image_to_text_projection.x_attn, model.image_to_text_projection.x_attn]
    built: model.image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear replicated
    - out_proj -> out_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.text_model.model.layers.*, text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.embeddings, vision_model.embeddings]
    built: model.vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear replicated
  - stored: [model.vision_model.encoder.layer.*, vision_model.encoder.layer.*]
    built: model.vision_model.encoder.layer.*
    modules:
    - attention.key attention.query attention.value -> attention.qkv_proj linear columns
    - attention.output -> attention.output linear rows
    - mlp.wi_0 -> mlp.wi_0 linear replicated
    - mlp.wi_1 -> mlp.wi_1 linear replicated
    - mlp.wo -> mlp.wo linear replicated
  skipped: [text_model.lm_head]
---
architecture: Kosmos2_5ForConditionalGeneration
model_type: kosmos-2.5
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: Kosmos2_5ForConditionalGeneration
model_type: kosmos-2.5
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  declared_groups:
    merged_proj_4_wi_0_4_wi_1: [wi_0, wi_1]
    qkv_proj: [query, key, value]
  renames:
  - ['^(?!model\.)((text_model|vision_model|image_to_text_projection).*)', model.\1]
  stacks:
  - stored: [image_to_text_projection, model.image_to_text_projection]
    built: model.image_to_text_projection
    modules:
    - dense -> dense linear replicated
  - stored: [image_to_text_projection.x_attn, model.image_to_text_projection.x_attn]
    built: model.image_to_text_projection.x_attn
    modules:
    - k_proj -> k_proj linear replicated
    - out_proj -> out_proj linear replicated
    - q_proj -> q_proj linear replicated
    - v_proj -> v_proj linear replicated
  - stored: [model.text_model.model.layers.*, text_model.model.layers.*]
    built: model.text_model.model.layers.*
    modules:
    - ffn.fc1 -> ffn.fc1 linear replicated
    - ffn.fc2 -> ffn.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_model.embeddings, vision_model.embeddings]
    built: model.vision_model.embeddings
    modules:
    - patch_projection -> patch_projection linear replicated
  - stored: [model.vision_model.encoder.layer.*, vision_model.encoder.layer.*]
    built: model.vision_model.encoder.layer.*
    modules:
    - attention.key attention.query attention.value -> attention.qkv_proj linear columns
    - attention.output -> attention.output linear rows
    - mlp.wi_0 mlp.wi_1 -> mlp.merged_proj_4_wi_0_4_wi_1 linear columns
    - mlp.wo -> mlp.wo linear replicated
  skipped: [text_model.lm_head]
---
architecture: KyutaiSpeechToTextForConditionalGeneration
model_type: kyutai_speech_to_text
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj.linear -> self_attn.k_proj.linear linear replicated
    - self_attn.o_proj.linear -> self_attn.o_proj.linear linear replicated
    - self_attn.q_proj.linear -> self_attn.q_proj.linear linear replicated
    - self_attn.v_proj.linear -> self_attn.v_proj.linear linear replicated
  rejected: [codec_model]
---
architecture: KyutaiSpeechToTextForConditionalGeneration
model_type: kyutai_speech_to_text
versions: [0.35.0]
unreached: 'ValueError: Layer 0 dispatches attention from more than one module (model.layers.0.self_attn and opa'
---
architecture: LEDForConditionalGeneration
model_type: led
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: LLaMAForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: LagunaForCausalLM
model_type: laguna
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: LagunaForCausalLM
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj -> mlp.gate_proj linear columns
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj -> mlp.shared_expert.gate_proj linear columns
    - mlp.shared_expert.up_proj -> mlp.shared_expert.up_proj linear columns
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.g_proj -> self_attn.g_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.shared_experts]
---
architecture: LaraMiniForCausalLM
model_type: lara_mini
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: Lfm2BidirectionalModel
versions: [0.35.0]
builds:
- class: Lfm2BidirectionalModel
  strays: rejected
  stacks:
  - stored: [layers.*]
    built: .layers.*
    modules:
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.out_proj -> self_attn.out_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
---
architecture: Lfm2ForCausalLM
model_type: lfm2
versions: [0.19.0, 0.26.0]
builds:
- class: Lfm2ForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  stacks:
  - stored: ['']
    built: model
    modules:
    - lm_head -> embed_tokens head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Lfm2ForCausalLM
model_type: lfm2
versions: [0.30.0, 0.35.0]
builds:
- class: Lfm2ForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Lfm2MoeForCausalLM
model_type: lfm2_moe
versions: [0.26.0]
builds:
- class: Lfm2MoeForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  stacks:
  - stored: ['']
    built: model
    modules:
    - lm_head -> embed_tokens head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.*.w1 feed_forward.experts.*.w3 -> feed_forward.experts experts columns
    - feed_forward.experts.*.w2 -> feed_forward.experts experts rows
    - feed_forward.gate -> feed_forward.gate linear replicated
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  lost: [model.layers.*.feed_forward.experts.*.down_proj, model.layers.*.feed_forward.experts.*.gate_proj, model.layers.*.feed_forward.experts.*.up_proj, model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj]
---
architecture: Lfm2MoeForCausalLM
model_type: lfm2_moe
versions: [0.30.0]
builds:
- class: Lfm2MoeForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.*.w1 feed_forward.experts.*.w3 -> feed_forward.experts experts columns
    - feed_forward.experts.*.w2 -> feed_forward.experts experts rows
    - feed_forward.gate -> feed_forward.gate linear replicated
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  lost: [model.layers.*.feed_forward.experts.*.down_proj, model.layers.*.feed_forward.experts.*.gate_proj, model.layers.*.feed_forward.experts.*.up_proj, model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj]
---
architecture: Lfm2MoeForCausalLM
model_type: lfm2_moe
versions: [0.35.0]
builds:
- class: Lfm2MoeForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.*.w1 feed_forward.experts.*.w3 -> feed_forward.experts experts columns
    - feed_forward.experts.*.w2 -> feed_forward.experts experts rows
    - feed_forward.gate -> feed_forward.gate linear replicated
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [lm_head]
  lost: [model.layers.*.feed_forward.experts.*.down_proj, model.layers.*.feed_forward.experts.*.gate_proj, model.layers.*.feed_forward.experts.*.up_proj, model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj]
---
architecture: Lfm2MoeForCausalLM
versions: [0.19.0]
builds:
- class: Lfm2MoeForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  stacks:
  - stored: ['']
    built: model
    modules:
    - lm_head -> embed_tokens head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - feed_forward.experts.*.w1 feed_forward.experts.*.w3 -> feed_forward.experts experts columns
    - feed_forward.experts.*.w2 -> feed_forward.experts experts rows
    - feed_forward.gate -> feed_forward.gate linear replicated
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.layers.*.feed_forward.experts.*.down_proj, model.layers.*.feed_forward.experts.*.gate_proj, model.layers.*.feed_forward.experts.*.up_proj, model.layers.*.feed_forward.experts.down_proj, model.layers.*.feed_forward.experts.gate_up_proj]
---
architecture: Lfm2VlForConditionalGeneration
model_type: lfm2_vl
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: Lfm2VlForConditionalGeneration
model_type: lfm2_vl
versions: [0.26.0]
builds:
- class: Lfm2VLForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model.model
    modules:
    - lm_head -> embed_tokens head columns dense
  - stored: [language_model.model.layers.*]
    built: language.model.layers.*
    modules:
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language.model.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.vision_model.embeddings, vision_tower.vision_model.embeddings]
    built: vision_tower.vision_model.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated dense
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Lfm2VlForConditionalGeneration
model_type: lfm2_vl
versions: [0.30.0, 0.35.0]
builds:
- class: Lfm2VLForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model.model.layers.*]
    built: language.model.layers.*
    modules:
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language.model.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.vision_model.embeddings, vision_tower.vision_model.embeddings]
    built: vision_tower.vision_model.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated dense
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Lfm3AudioForConditionalGeneration
versions: [0.35.0]
builds:
- class: Lfm3AudioForConditionalGeneration
  strays: rejected
  declared_groups:
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.audio_encoder\., audio_encoder.]
  - [^model\.audio_projector\., audio_projector.]
  - [\.conv\., .short_conv.]
  stacks:
  - stored: [audio_encoder.lfm.layers.*, model.audio_encoder.lfm.layers.*]
    built: audio_encoder.lfm.layers.*
    modules:
    - feed_forward.w1 -> feed_forward.w1 linear replicated dense
    - feed_forward.w2 -> feed_forward.w2 linear replicated dense
    - feed_forward.w3 -> feed_forward.w3 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [audio_projector, model.audio_projector]
    built: audio_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - short_conv.in_proj -> short_conv.in_proj linear columns
    - short_conv.out_proj -> short_conv.out_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - conv.in_proj -> short_conv.in_proj linear columns
    - conv.out_proj -> short_conv.out_proj linear rows
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Lfm3ForCausalLM
model_type: lfm3
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - conv.in_proj -> conv.in_proj linear replicated
    - conv.out_proj -> conv.out_proj linear replicated
    - feed_forward.w1 -> feed_forward.w1 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - feed_forward.w3 -> feed_forward.w3 linear columns
    - self_attn.g_proj self_attn.gate_proj -> self_attn.g_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Lfm3ForCausalLM
model_type: lfm3
versions: [0.30.0]
absent: it cannot run transformers' code for it
---
architecture: Lfm3ForCausalLM
model_type: lfm3
versions: [0.35.0]
builds:
- class: Lfm3ForCausalLM
  strays: rejected
  declared_groups:
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  renames:
  - [\.conv\., .short_conv.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - conv.in_proj -> short_conv.in_proj linear columns
    - conv.out_proj -> short_conv.out_proj linear rows
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - short_conv.in_proj -> short_conv.in_proj linear columns
    - short_conv.out_proj -> short_conv.out_proj linear rows
  rejected: [model.layers.*.self_attn.g_proj]
---
architecture: Lfm3OmniForConditionalGeneration
versions: [0.35.0]
builds:
- class: Lfm3OmniForConditionalGeneration
  strays: rejected
  declared_groups:
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  renames:
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  - [^lfm\.model\., language_model.model.]
  - [^model\.audio_encoder\., audio_encoder.]
  - [^model\.audio_projector\., audio_projector.]
  - [\.conv\., .short_conv.]
  stacks:
  - stored: [audio_encoder.lfm.layers.*, model.audio_encoder.lfm.layers.*]
    built: audio_encoder.lfm.layers.*
    modules:
    - feed_forward.w1 -> feed_forward.w1 linear replicated dense
    - feed_forward.w2 -> feed_forward.w2 linear replicated dense
    - feed_forward.w3 -> feed_forward.w3 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [audio_projector, model.audio_projector]
    built: audio_projector
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - short_conv.in_proj -> short_conv.in_proj linear columns
    - short_conv.out_proj -> short_conv.out_proj linear rows
  - stored: [lfm.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - conv.in_proj -> short_conv.in_proj linear columns
    - conv.out_proj -> short_conv.out_proj linear rows
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.vision_tower.layers.*, vision_tower.layers.*]
    built: vision_tower.layers.*
    modules:
    - conv.in_proj -> conv.in_proj linear columns
    - conv.out_proj -> conv.out_proj linear rows
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower, vision_tower]
    built: vision_tower
    modules:
    - patchifier -> patchifier linear replicated
---
architecture: Lfm3VlForConditionalGeneration
model_type: lfm3_vl
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^((?:model\.)?vision_tower\..*?)patchifier', \g<1>patch_embed]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - conv.in_proj -> conv.in_proj linear replicated
    - conv.out_proj -> conv.out_proj linear replicated
    - feed_forward.w1 -> feed_forward.w1 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - feed_forward.w3 -> feed_forward.w3 linear columns
    - self_attn.g_proj self_attn.gate_proj -> self_attn.g_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower]
    built: model.vision_tower
    modules:
    - patch_embed patchifier -> patch_embed linear replicated
  skipped: [lm_head]
---
architecture: Lfm3VlForConditionalGeneration
model_type: lfm3_vl
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Lfm3VlForConditionalGeneration
model_type: lfm3_vl
versions: [0.35.0]
builds:
- class: Lfm3VlForConditionalGeneration
  strays: rejected
  declared_groups:
    in_proj: [in_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
    w13: [w1, w3]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  - [\.conv\., .short_conv.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - short_conv.in_proj -> short_conv.in_proj linear columns
    - short_conv.out_proj -> short_conv.out_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - conv.in_proj -> short_conv.in_proj linear columns
    - conv.out_proj -> short_conv.out_proj linear rows
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.vision_tower.layers.*]
    built: vision_tower.layers.*
    modules:
    - conv.in_proj -> conv.in_proj linear columns
    - conv.out_proj -> conv.out_proj linear rows
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower, vision_tower]
    built: vision_tower
    modules:
    - patchifier -> patchifier linear replicated
  - stored: [vision_tower.layers.*]
    built: vision_tower.layers.*
    modules:
    - feed_forward.w1 feed_forward.w3 -> feed_forward.w13 linear columns
    - feed_forward.w2 -> feed_forward.w2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.language_model.layers.*.self_attn.g_proj, model.vision_tower.patch_embed]
---
architecture: LiLiCorrDraftModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: LightOnOCRForConditionalGeneration
versions: [0.19.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''num_hidden_layers'''
---
architecture: LightOnOCRForConditionalGeneration
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''LightOnOCRForConditionalGeneration''] failed to b'
---
architecture: LightOnOcrForConditionalGeneration
model_type: lighton_ocr
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.vision_encoder.transformer.layers.*]
    built: model.vision_encoder.transformer.layers.*
    modules:
    - attention.k_proj -> attention.k_proj linear replicated
    - attention.o_proj -> attention.o_proj linear replicated
    - attention.q_proj -> attention.q_proj linear replicated
    - attention.v_proj -> attention.v_proj linear replicated
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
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
architecture: LightOnOcrForConditionalGeneration
model_type: lighton_ocr
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: LightOnOcrForConditionalGeneration
model_type: lighton_ocr
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
  - stored: [model.vision_encoder.transformer.layers.*]
    built: model.vision_encoder.transformer.layers.*
    modules:
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.o_proj -> attention.o_proj linear rows
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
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
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Llama4ForCausalLM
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
    - feed_forward.experts.*.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.*.gate_proj feed_forward.experts.*.up_proj -> feed_forward.experts experts columns
    - feed_forward.experts.down_proj -> feed_forward.experts experts rows
    - feed_forward.experts.gate_up_proj -> feed_forward.experts experts columns
    - feed_forward.router -> feed_forward.router linear replicated dense
    - feed_forward.shared_expert.down_proj -> feed_forward.shared_expert.down_proj linear rows
    - feed_forward.shared_expert.gate_proj feed_forward.shared_expert.up_proj -> feed_forward.shared_expert.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Llama4ForConditionalGeneration
model_type: llama4
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Llama4ForConditionalGeneration
  strays: rejected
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
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns dense
  - stored: [vision_model.model.layers.*]
    built: vision_model.model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.o_proj -> self_attn.o_proj linear rows dense
  - stored: [vision_model.patch_embedding]
    built: vision_model.patch_embedding
    modules:
    - linear -> linear linear columns dense
  - stored: [vision_model.vision_adapter.mlp]
    built: vision_model.vision_adapter.mlp
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
---
architecture: LlamaBidirectionalForSequenceClassification
versions: [0.19.0, 0.26.0]
unreached: 'ValidationError: Value error, pool_type None not supported'
---
architecture: LlamaBidirectionalForSequenceClassification
versions: [0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, This bidirectional model requires a ''pooling'' field in its HF config ('
---
architecture: LlamaBidirectionalModel
versions: [0.19.0, 0.26.0]
unreached: 'ValidationError: Value error, pool_type None not supported'
---
architecture: LlamaBidirectionalModel
versions: [0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, This bidirectional model requires a ''pooling'' field in its HF config ('
---
architecture: LlamaForCausalLM
model_type: llama
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: LlamaForCausalLM
model_type: llama
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: LlamaForCausalLMEagle3
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: LlamaModel
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [layers]
---
architecture: LlamaModel
versions: [0.35.0]
builds:
- class: TransformersEmbeddingModel
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^(?!model\.)((embed_tokens|layers|norm|rotary_emb).*)', model.\1]
  stacks:
  - stored: [layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: LlamaNemotronVLForSequenceClassification
versions: [0.19.0, 0.26.0]
unreached: 'ValidationError: Value error, pool_type None not supported'
---
architecture: LlamaNemotronVLForSequenceClassification
versions: [0.30.0, 0.35.0]
unreached: 'ValidationError: Assertion failed,'
---
architecture: LlamaNemotronVLModel
versions: [0.19.0, 0.26.0]
unreached: 'ValidationError: Value error, pool_type None not supported'
---
architecture: LlamaNemotronVLModel
versions: [0.30.0, 0.35.0]
unreached: 'ValidationError: Assertion failed,'
---
architecture: Llama_Nemotron_Nano_VL
versions: [0.19.0]
builds:
- class: LlamaNemotronVLChatModel
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated dense
    - 3 -> 3 linear replicated dense
  - stored: [vision_model.vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
---
architecture: Llama_Nemotron_Nano_VL
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: LlamaNemotronVLChatModel
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated dense
    - 3 -> 3 linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated dense
    - mlp.fc2 -> mlp.fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
---
architecture: LlavaForConditionalGeneration
model_type: llava
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: LlavaForConditionalGeneration
model_type: llava
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''LlavaForConditionalGeneration''] failed to be ins'
---
architecture: LlavaForConditionalGeneration
model_type: llava
versions: [0.35.0]
builds:
- class: LlavaForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.vision_tower, vision_tower.encoder]
---
architecture: LlavaNextForConditionalGeneration
model_type: llava_next
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: LlavaNextForConditionalGeneration
model_type: llava_next
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''LlavaNextForConditionalGeneration''] failed to be'
---
architecture: LlavaNextForConditionalGeneration
model_type: llava_next
versions: [0.35.0]
builds:
- class: LlavaNextForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.vision_tower, vision_tower.encoder]
---
architecture: LlavaNextVideoForConditionalGeneration
model_type: llava_next_video
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: LlavaNextVideoForConditionalGeneration
model_type: llava_next_video
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''LlavaNextVideoForConditionalGeneration''] failed'
---
architecture: LlavaNextVideoForConditionalGeneration
model_type: llava_next_video
versions: [0.35.0]
builds:
- class: LlavaNextVideoForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.vision_tower, vision_tower.encoder]
---
architecture: LlavaOnevision15ForConditionalGeneration
model_type: llava_onevision1_5
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - ['^model\.(?!language_model\.|visual\.)', language_model.]
  - ['^((?:model\.)?visual\.)visual\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  - ['^(?!model\.)((visual|language_model).*)', model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*, model.language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
  rejected: [model.model]
---
architecture: LlavaOnevision15ForConditionalGeneration
model_type: llava_onevision1_5
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: LlavaOnevision15ForConditionalGeneration
model_type: llava_onevision1_5
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^model\.(?!language_model\.|visual\.)', language_model.]
  - ['^((?:model\.)?visual\.)visual\.(.+)', \g<1>\2]
  - [^model\.language_model\.model, model.language_model]
  - [^visual, model.visual]
  - ['^(?!model\.)((visual|language_model).*)', model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*, model.language_model.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
  rejected: [model.model]
---
architecture: LlavaOnevision2ForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: LlavaOnevision2ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.encoder.layers.*, visual.encoder.layers.*]
    built: visual.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.proj -> self_attn.proj linear rows dense
    - self_attn.qkv -> self_attn.qkv linear columns dense
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns dense
    - 2 -> 2 linear rows dense
---
architecture: LlavaOnevisionForConditionalGeneration
model_type: llava_onevision
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: LlavaOnevisionForConditionalGeneration
model_type: llava_onevision
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''LlavaOnevisionForConditionalGeneration''] failed'
---
architecture: LlavaOnevisionForConditionalGeneration
model_type: llava_onevision
versions: [0.35.0]
builds:
- class: LlavaOnevisionForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vision_tower.vision_model.head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: LongCatFlashMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: LongT5ForConditionalGeneration
model_type: longt5
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: LongcatFlashForCausalLM
model_type: longcat_flash
versions: [0.19.0, 0.26.0, 0.30.0]
unreached: AssertionError
---
architecture: LongcatFlashForCausalLM
model_type: longcat_flash
versions: [0.35.0]
builds:
- class: LongcatFlashForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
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
    - mlps.*.down_proj -> mlps.*.down_proj linear rows
    - mlps.*.gate_proj mlps.*.up_proj -> mlps.*.gate_up_proj linear columns
    - self_attn.*.kv_a_proj_with_mqa self_attn.*.q_a_proj -> self_attn.*.fused_qkv_a_proj linear replicated
    - self_attn.*.kv_b_proj -> self_attn.*.kv_b_proj linear columns
    - self_attn.*.o_proj -> self_attn.*.o_proj linear rows
    - self_attn.*.q_b_proj -> self_attn.*.q_b_proj linear columns
  skipped: [model.mtp]
---
architecture: LongcatFlashNgramForCausalLM
versions: [0.26.0, 0.30.0]
unreached: 'NotImplementedError: LongcatFlashNgramForCausalLM (LongCat-Flash-Lite) requires the V2 model runner'
---
architecture: LongcatFlashNgramForCausalLM
versions: [0.35.0]
builds:
- class: LongcatFlashNgramForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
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
    - mlp.router.classifier -> mlp.router.classifier linear replicated dense
    - mlps.*.down_proj -> mlps.*.down_proj linear rows
    - mlps.*.gate_proj mlps.*.up_proj -> mlps.*.gate_up_proj linear columns
    - self_attn.*.fused_qkv_a_proj -> self_attn.*.fused_qkv_a_proj linear replicated
    - self_attn.*.kv_b_proj -> self_attn.*.kv_b_proj linear columns
    - self_attn.*.o_proj -> self_attn.*.o_proj linear rows
    - self_attn.*.q_b_proj -> self_attn.*.q_b_proj linear columns
  skipped: [model.mtp]
---
architecture: M2M100ForConditionalGeneration
model_type: m2m_100
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: MBartForCausalLM
model_type: mbart
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: MBartForConditionalGeneration
model_type: mbart
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: MPTForCausalLM
versions: [0.19.0, 0.26.0]
builds:
- class: MPTForCausalLM
  strays: rejected
  stacks:
  - stored: [transformer.blocks.*]
    built: transformer.blocks.*
    modules:
    - attn.Wqkv -> attn.Wqkv linear columns
    - attn.out_proj -> attn.out_proj linear rows
    - ffn.down_proj -> ffn.down_proj linear rows
    - ffn.up_proj -> ffn.up_proj linear columns
---
architecture: MPTForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: MT5ForConditionalGeneration
model_type: mt5
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: Mamba2ForCausalLM
model_type: mamba2
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: Mamba2ForCausalLM
  strays: rejected
  stacks:
  - stored: [backbone.layers.*]
    built: backbone.layers.*
    modules:
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.out_proj -> mixer.out_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
---
architecture: MambaForCausalLM
model_type: mamba
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: MambaForCausalLM
  strays: rejected
  stacks:
  - stored: [backbone.layers.*]
    built: backbone.layers.*
    modules:
    - mixer.dt_proj -> mixer.dt_proj linear columns dense
    - mixer.in_proj -> mixer.in_proj linear columns dense
    - mixer.out_proj -> mixer.out_proj linear rows dense
    - mixer.x_proj -> mixer.x_proj linear rows dense
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
---
architecture: MambaForCausalLM
model_type: mamba
versions: [0.35.0]
absent: it was removed after 0.34.0
---
architecture: MantisForConditionalGeneration
versions: [0.19.0]
builds:
- class: MantisForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: MantisForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.24.0
---
architecture: MarianForCausalLM
model_type: marian
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: MarianMTModel
model_type: marian
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: MedusaModel
versions: [0.19.0, 0.26.0, 0.30.0]
unreached: it is built only beside another model
---
architecture: MegaForCausalLM
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: MegatronBertForCausalLM
model_type: megatron-bert
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: MellumForCausalLM
model_type: mellum
versions: [0.26.0, 0.30.0]
builds:
- class: MellumForCausalLM
  strays: rejected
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
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MellumForCausalLM
model_type: mellum
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [mtp]
---
architecture: MiDashengLMModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `midashenglm_dash'
---
architecture: MiMoForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: MiMoForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp_layers]
---
architecture: MiMoMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: MiMoV2FlashForCausalLM
model_type: mimo_v2_flash
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: MiMoV2FlashForCausalLM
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
  skipped: [model.mtp, model.mtp_layers]
---
architecture: MiMoV2FlashForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `mimo_v2_flash` b'
---
architecture: MiMoV2ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: MiMoV2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: MiMoV2MTPModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: MiMoV2OmniForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `mimovl` but Tran'
---
architecture: MiMoV2OmniMTPModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: MingV3ASRForConditionalGeneration
versions: [0.35.0]
unreached: 'ValidationError: Value error, Bailing V3 VL layer_types must match the layer_group_size schedule'
---
architecture: MiniCPM3ForCausalLM
model_type: minicpm3
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: MiniCPM3ForCausalLM
  strays: rejected
  declared_groups:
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> / linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: MiniCPM3ForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `minicpm3` but Tr'
---
architecture: MiniCPM5MoEForCausalLM
versions: [0.35.0]
builds:
- class: MiniCPM5MoEForCausalLM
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
---
architecture: MiniCPM5MoeForCausalLM
model_type: minicpm5_moe
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [self_attn.q_proj, self_attn.q_gate_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_gate_proj self_attn.q_proj -> self_attn.q_gate_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MiniCPM5MoeForCausalLM
model_type: minicpm5_moe
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [self_attn.q_proj, self_attn.q_gate_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_gate_proj self_attn.q_proj -> self_attn.q_gate_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear replicated
---
architecture: MiniCPM5MoeForCausalLM
model_type: minicpm5_moe
versions: [0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''vllm.transformers_utils.configs.minicpm5_moe.Mi'
---
architecture: MiniCPMForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: MiniCPMForCausalLM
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniCPMO
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: arange() received an invalid combination of arguments - got (NoneType, dtype=torch.dtype)'
---
architecture: MiniCPMOcrForConditionalGeneration
model_type: minicpm_ocr
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: MiniCPMOcrForConditionalGeneration
model_type: minicpm_ocr
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: MiniCPMOcrForConditionalGeneration
model_type: minicpm_ocr
versions: [0.35.0]
builds:
- class: MiniCPMOcrForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower\.vit_merger\., vit_merger.]
  - [^model\.vision_tower\., vpm.]
  - [^model\.merger\., merger.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [merger.mlp.*, model.merger.mlp.*]
    built: merger.mlp.*
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.encoder.layers.*, vpm.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower.vit_merger, vit_merger]
    built: vit_merger
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.vit_merger.self_attn, vit_merger.self_attn]
    built: vit_merger.self_attn
    modules:
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - out_proj -> out_proj linear rows
  skipped: [mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniCPMV
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: MiniCPMV4_6ForConditionalGeneration
model_type: minicpmv4_6
versions: [0.26.0]
builds:
- class: MiniCPMV4_6ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower\.vit_merger\., vit_merger.]
  - [^model\.vision_tower\., vpm.]
  - [^model\.merger\., merger.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [merger.mlp.*, model.merger.mlp.*]
    built: merger.mlp.*
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.encoder.layers.*, vpm.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower.vit_merger, vit_merger]
    built: vit_merger
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.vit_merger.self_attn, vit_merger.self_attn]
    built: vit_merger.self_attn
    modules:
    - out_proj -> out_proj linear rows
    - v_proj -> qkv_proj linear columns
  skipped: [mtp]
  rejected: [model.vision_tower.vit_merger.self_attn.k_proj, model.vision_tower.vit_merger.self_attn.q_proj]
- formats: [gptq, awq]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniCPMV4_6ForConditionalGeneration
model_type: minicpmv4_6
versions: [0.30.0, 0.35.0]
builds:
- class: MiniCPMV4_6ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower\.vit_merger\., vit_merger.]
  - [^model\.vision_tower\., vpm.]
  - [^model\.merger\., merger.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [merger.mlp.*, model.merger.mlp.*]
    built: merger.mlp.*
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.encoder.layers.*, vpm.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower.vit_merger, vit_merger]
    built: vit_merger
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.vit_merger.self_attn, vit_merger.self_attn]
    built: vit_merger.self_attn
    modules:
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - out_proj -> out_proj linear rows
  skipped: [mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniCPMV4_7ForConditionalGeneration
model_type: minicpmv4_7
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: MiniCPMV4_7ForConditionalGeneration
model_type: minicpmv4_7
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: MiniCPMV4_7ForConditionalGeneration
model_type: minicpmv4_7
versions: [0.35.0]
builds:
- class: MiniCPMV4_7ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.vision_tower\.vit_merger\., vit_merger.]
  - [^model\.vision_tower\., vpm.]
  - [^model\.merger\., merger.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [merger.mlp.*, model.merger.mlp.*]
    built: merger.mlp.*
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.encoder.layers.*, vpm.encoder.layers.*]
    built: vpm.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.vision_tower.vit_merger, vit_merger]
    built: vit_merger
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [model.vision_tower.vit_merger.self_attn, vit_merger.self_attn]
    built: vit_merger.self_attn
    modules:
    - k_proj q_proj v_proj -> qkv_proj linear columns
    - out_proj -> out_proj linear rows
  skipped: [mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniMaxForCausalLM
model_type: minimax
versions: [0.19.0]
unreached: 'TypeError: unsupported operand type(s) for *: ''int'' and ''NoneType'''
---
architecture: MiniMaxForCausalLM
model_type: minimax
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [.block_sparse_moe., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.down_proj block_sparse_moe.experts.*.w2 -> mlp.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> mlp.experts experts columns
    - block_sparse_moe.gate -> mlp.gate linear replicated dense
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.output_gate -> self_attn.output_gate linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.qkv_proj -> self_attn.qkv_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: MiniMaxForCausalLM
model_type: minimax
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: MiniMaxM1ForCausalLM
versions: [0.19.0]
builds:
- class: MiniMaxText01ForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> experts experts columns
    - block_sparse_moe.experts.*.w2 -> experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - mlp.down_proj -> down_proj linear rows
    - mlp.gate_up_proj -> gate_up_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  rejected: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj]
---
architecture: MiniMaxM1ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: MiniMaxM2ForCausalLM
model_type: minimax_m2
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: MiniMaxM2ForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> mlp.experts experts columns
    - block_sparse_moe.experts.*.w2 -> mlp.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MiniMaxM2ForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `minimax_m2` but'
---
architecture: MiniMaxM3MTP
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: MiniMaxM3SparseForCausalLM
versions: [0.26.0, 0.30.0]
unreached: 'AttributeError: ''LlamaConfig'' object has no attribute ''rope_theta'''
---
architecture: MiniMaxM3SparseForCausalLM
versions: [0.35.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: MiniMaxM3SparseForConditionalGeneration
model_type: minimax_m3_vl
versions: [0.26.0, 0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''get'''
---
architecture: MiniMaxM3SparseForConditionalGeneration
model_type: minimax_m3_vl
versions: [0.35.0]
builds:
- class: MiniMaxM3SparseForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^multi_modal_projector\., vision_tower.multi_modal_projector.]
  - [^patch_merge_mlp\., vision_tower.patch_merge_mlp.]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - block_sparse_moe.shared_experts.down_proj -> block_sparse_moe.shared_experts.down_proj linear rows
    - block_sparse_moe.shared_experts.gate_proj block_sparse_moe.shared_experts.up_proj -> block_sparse_moe.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector, vision_tower.multi_modal_projector]
    built: vision_tower.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [patch_merge_mlp, vision_tower.patch_merge_mlp]
    built: vision_tower.patch_merge_mlp
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
    - mlp.fc1 -> fc1 linear columns
    - mlp.fc2 -> fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  lost: [language_model.model.layers.*.block_sparse_moe.experts.*.down_proj, language_model.model.layers.*.block_sparse_moe.experts.*.gate_proj, language_model.model.layers.*.block_sparse_moe.experts.*.up_proj]
  rejected: [lm_head, model]
---
architecture: MiniMaxM3VLForCausalLM
model_type: minimax_m3_vl_text
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - ['^(model\.)((?!embed_tokens|layers|norm|rotary_emb).+)', \2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  skipped: [model.mtp, mtp]
---
architecture: MiniMaxM3VLForCausalLM
model_type: minimax_m3_vl_text
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^(model\.)((?!embed_tokens|layers|norm|rotary_emb).+)', \2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear replicated
    - mlp.shared_experts.gate_up_proj -> mlp.shared_experts.gate_up_proj linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, mtp]
---
architecture: MiniMaxText01ForCausalLM
versions: [0.19.0]
builds:
- class: MiniMaxText01ForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> experts experts columns
    - block_sparse_moe.experts.*.w2 -> experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - mlp.down_proj -> down_proj linear rows
    - mlp.gate_up_proj -> gate_up_proj linear columns
    - self_attn.o_proj -> o_proj linear rows
  rejected: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj]
---
architecture: MiniMaxText01ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: MiniMaxVL01ForConditionalGeneration
versions: [0.19.0]
builds:
- class: MiniMaxVL01ForConditionalGeneration
  strays: skipped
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: MiniMaxVL01ForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: Ministral3ForCausalLM
model_type: ministral3
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: MistralForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MinistralForCausalLM
model_type: ministral
versions: [0.19.0]
builds:
- class: TransformersForCausalLM
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: MinistralForCausalLM
model_type: ministral
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: MinistralForCausalLM
model_type: ministral
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: Mistral3ForConditionalGeneration
model_type: mistral3
versions: [0.19.0, 0.35.0]
builds:
- class: Mistral3ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [model.multi_modal_projector.patch_merger, multi_modal_projector.patch_merger]
    built: multi_modal_projector.patch_merger
    modules:
    - merging_layer -> merging_layer linear replicated dense
  - stored: [model.vision_tower.transformer.layers.*, vision_tower.transformer.layers.*]
    built: vision_tower.transformer.layers.*
    modules:
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.o_proj -> attention.o_proj linear rows
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
---
architecture: Mistral3ForConditionalGeneration
model_type: mistral3
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''Mistral3ForConditionalGeneration''] failed to be'
---
architecture: Mistral4ForCausalLM
model_type: mistral4
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
---
architecture: Mistral4ForCausalLM
model_type: mistral4
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
---
architecture: Mistral4ForCausalLM
model_type: mistral4
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
---
architecture: MistralForCausalLM
model_type: mistral
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: MistralForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MistralLarge3ForCausalLM
versions: [0.19.0]
unreached: 'IndexError: list index out of range'
---
architecture: MistralLarge3ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: MistralLarge3ForCausalLM
  strays: rejected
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
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> / linear columns
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> / linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: MistralLarge4DSparkModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: MistralLarge4ForCausalLM
versions: [0.35.0]
unreached: 'AssertionError: q-LoRA is not supported'
---
architecture: MistralLarge4ForConditionalGeneration
model_type: mistral_large4
versions: [0.26.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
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
    - experts.*.down_proj experts.*.w2 -> mlp.experts experts rows
    - experts.*.gate_proj experts.*.up_proj experts.*.w1 experts.*.w3 -> mlp.experts experts columns
    - feed_forward.w1 feed_forward.w3 -> mlp.gate_up_proj linear columns
    - feed_forward.w2 -> mlp.down_proj linear rows
    - gate -> mlp.gate linear replicated dense
    - shared_experts.w1 shared_experts.w3 -> mlp.shared_experts.gate_up_proj linear columns
    - shared_experts.w2 -> mlp.shared_experts.down_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head output -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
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
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
  - stored: [vision_encoder.transformer.layers.*]
    built: model.vision_tower.transformer.layers.*
    modules:
    - attention.wo -> attention.o_proj linear replicated
    - attention.wv -> attention.v_proj linear replicated
    - feed_forward.w1 feed_forward.w3 -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.down_proj linear rows
  - stored: [vision_language_adapter]
    built: model.multi_modal_projector
    modules:
    - w_in -> linear_1 linear replicated
    - w_out -> linear_2 linear replicated
  rejected: [model.language_model.layers.*.mlp.experts, model.language_model.layers.*.mlp.gate, model.language_model.layers.*.mlp.shared_experts, vision_encoder.transformer.layers.*.attention.wk, vision_encoder.transformer.layers.*.attention.wq]
---
architecture: MistralLarge4ForConditionalGeneration
model_type: mistral_large4
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: MistralLarge4ForConditionalGeneration
model_type: mistral_large4
versions: [0.35.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - attention.wkv_b -> self_attn.kv_b_proj linear columns
    - attention.wo -> self_attn.o_proj linear rows
    - attention.wq -> self_attn.q_proj linear columns
    - experts.*.down_proj experts.*.w2 -> mlp.experts experts rows
    - experts.*.gate_proj experts.*.up_proj experts.*.w1 experts.*.w3 -> mlp.experts experts columns
    - feed_forward.w1 feed_forward.w3 -> mlp.gate_up_proj linear columns
    - feed_forward.w2 -> mlp.down_proj linear rows
    - gate -> mlp.experts.gate linear replicated dense
    - shared_experts.w1 shared_experts.w3 -> mlp.shared_experts.gate_up_proj linear columns
    - shared_experts.w2 -> mlp.shared_experts.down_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head output -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.indexer.weights_proj -> self_attn.indexer.weights_proj linear replicated
    - self_attn.indexer.wk -> self_attn.indexer.wk linear replicated
    - self_attn.indexer.wq_b -> self_attn.indexer.wq_b linear replicated
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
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
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.o_proj -> attention.o_proj linear rows
    - feed_forward.down_proj -> feed_forward.down_proj linear rows
    - feed_forward.gate_proj feed_forward.up_proj -> feed_forward.gate_up_proj linear columns
  - stored: [vision_encoder.transformer.layers.*]
    built: model.vision_tower.transformer.layers.*
    modules:
    - attention.wo -> attention.o_proj linear rows
    - attention.wv -> attention.qkv_proj linear columns
    - feed_forward.w1 feed_forward.w3 -> feed_forward.gate_up_proj linear columns
    - feed_forward.w2 -> feed_forward.down_proj linear rows
  - stored: [vision_language_adapter]
    built: model.multi_modal_projector
    modules:
    - w_in -> linear_1 linear replicated
    - w_out -> linear_2 linear replicated
  rejected: [model.language_model.layers.*.mlp.experts, model.language_model.layers.*.mlp.gate, model.language_model.layers.*.mlp.shared_experts, vision_encoder.transformer.layers.*.attention.wk, vision_encoder.transformer.layers.*.attention.wq]
---
architecture: MistralModel
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [layers]
---
architecture: MistralModel
versions: [0.35.0]
builds:
- class: TransformersEmbeddingModel
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^(?!model\.)((embed_tokens|layers|norm|rotary_emb).*)', model.\1]
  stacks:
  - stored: [layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MixtralForCausalLM
model_type: mixtral
versions: [0.19.0]
builds:
- class: MixtralForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj, model.layers.*.mlp]
---
architecture: MixtralForCausalLM
model_type: mixtral
versions: [0.26.0]
builds:
- class: MixtralForCausalLM
  strays: rejected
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
    - block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> block_sparse_moe.experts experts columns
    - block_sparse_moe.experts.*.w2 -> block_sparse_moe.experts experts rows
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj]
  rejected: [model.layers.*.mlp]
---
architecture: MixtralForCausalLM
model_type: mixtral
versions: [0.30.0, 0.35.0]
builds:
- class: MixtralForCausalLM
  strays: rejected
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
    - block_sparse_moe.gate -> block_sparse_moe.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp]
---
architecture: MllamaForCausalLM
model_type: mllama_text_model
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `mllama_text_mode'
---
architecture: MllamaForCausalLM
model_type: mllama_text_model
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.mllama.configuration_mllama'
---
architecture: MllamaForConditionalGeneration
model_type: mllama
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: MllamaForConditionalGeneration
model_type: mllama
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((vision_model|language_model|multi_modal_projector).*)', model.\1]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.transformer.layers.*, vision_model.transformer.layers.*]
    built: model.vision_model.transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: MllamaForConditionalGeneration
model_type: mllama
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: MllamaForConditionalGeneration
model_type: mllama
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    merged_proj_6_k_proj_6_v_proj: [k_proj, v_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((vision_model|language_model|multi_modal_projector).*)', model.\1]
  stacks:
  - stored: [language_model]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - cross_attn.k_proj cross_attn.v_proj -> cross_attn.merged_proj_6_k_proj_6_v_proj linear columns
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.transformer.layers.*, vision_model.transformer.layers.*]
    built: model.vision_model.transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: ModernBertDecoderForCausalLM
model_type: modernbert-decoder
versions: [0.19.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.Wo -> attn.Wo linear unknown
    - attn.k_proj -> attn.k_proj linear unknown
    - attn.q_proj -> attn.q_proj linear unknown
    - attn.v_proj -> attn.v_proj linear unknown
    - mlp.Wi -> mlp.Wi linear unknown
    - mlp.Wo -> mlp.Wo linear unknown
---
architecture: ModernBertDecoderForCausalLM
model_type: modernbert-decoder
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.Wo -> attn.Wo linear replicated
    - attn.k_proj -> attn.k_proj linear replicated
    - attn.q_proj -> attn.q_proj linear replicated
    - attn.v_proj -> attn.v_proj linear replicated
    - mlp.Wi -> mlp.Wi linear replicated
    - mlp.Wo -> mlp.Wo linear replicated
  skipped: [lm_head.dense]
  rejected: [decoder]
---
architecture: ModernBertDecoderForCausalLM
model_type: modernbert-decoder
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.Wo -> attn.Wo linear replicated
    - attn.k_proj -> attn.k_proj linear replicated
    - attn.q_proj -> attn.q_proj linear replicated
    - attn.v_proj -> attn.v_proj linear replicated
    - mlp.Wi -> mlp.Wi linear replicated
    - mlp.Wo -> mlp.Wo linear replicated
  rejected: [decoder, lm_head.dense]
---
architecture: ModernBertDecoderForCausalLM
model_type: modernbert-decoder
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^lm_head(?=\.|$)', opaque_head.lm_head]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - decoder -> lm_head head columns
  - stored: [lm_head, opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - mlp.Wi -> mlp.Wi linear replicated
    - mlp.Wo -> mlp.Wo linear replicated
---
architecture: ModernBertForSequenceClassification
versions: [0.19.0]
builds:
- class: ModernBertForSequenceClassification
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [head]
    built: pooling
    modules:
    - dense -> dense linear replicated dense
  - stored: [model.layers.*]
    built: model.encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear replicated dense
    - mlp.Wo -> mlp.Wo linear rows dense
  skipped: [mtp]
---
architecture: ModernBertForSequenceClassification
versions: [0.26.0]
builds:
- class: ModernBertForSequenceClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [head]
    built: pooling
    modules:
    - dense -> dense linear replicated dense
  - stored: [model.layers.*]
    built: model.encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear replicated dense
    - mlp.Wo -> mlp.Wo linear rows dense
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: ModernBertForSequenceClassification
versions: [0.30.0, 0.35.0]
builds:
- class: ModernBertForSequenceClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [head]
    built: pooling
    modules:
    - dense -> dense linear replicated dense
  - stored: [model.layers.*]
    built: modernbert.encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows
    - attn.Wqkv -> attn.Wqkv linear columns
    - mlp.Wi -> mlp.Wi linear columns
    - mlp.Wo -> mlp.Wo linear rows
  skipped: [model.mtp, model.mtp_layers, mtp]
---
architecture: ModernBertForTokenClassification
versions: [0.19.0]
builds:
- class: ModernBertForTokenClassification
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [head]
    built: head
    modules:
    - dense -> dense linear replicated dense
  - stored: [model.layers.*]
    built: model.encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear replicated dense
    - mlp.Wo -> mlp.Wo linear rows dense
---
architecture: ModernBertForTokenClassification
versions: [0.26.0]
builds:
- class: ModernBertForTokenClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [head]
    built: head
    modules:
    - dense -> dense linear replicated dense
  - stored: [model.layers.*]
    built: model.encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear replicated dense
    - mlp.Wo -> mlp.Wo linear rows dense
  skipped: [model.mtp, model.mtp_layers]
---
architecture: ModernBertForTokenClassification
versions: [0.30.0, 0.35.0]
builds:
- class: ModernBertForTokenClassification
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [head]
    built: head
    modules:
    - dense -> dense linear replicated dense
  - stored: [model.layers.*]
    built: modernbert.encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows
    - attn.Wqkv -> attn.Wqkv linear columns
    - mlp.Wi -> mlp.Wi linear columns
    - mlp.Wo -> mlp.Wo linear rows
  skipped: [model.mtp, model.mtp_layers]
---
architecture: ModernBertModel
versions: [0.19.0]
builds:
- class: ModernBertModelForEmbedding
  strays: rejected
  renames:
  - [^layers\., encoder_layer.layers.]
  stacks:
  - stored: [encoder_layer.layers.*, layers.*]
    built: encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear replicated dense
    - mlp.Wo -> mlp.Wo linear rows dense
---
architecture: ModernBertModel
versions: [0.26.0]
builds:
- class: ModernBertModelForEmbedding
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^layers\., encoder_layer.layers.]
  - [^model\., '']
  stacks:
  - stored: [encoder_layer.layers.*, layers.*]
    built: encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear replicated dense
    - mlp.Wo -> mlp.Wo linear rows dense
  skipped: [model, mtp]
---
architecture: ModernBertModel
versions: [0.30.0]
builds:
- class: ModernBertModelForEmbedding
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^layers\., encoder_layer.layers.]
  - [^model\., '']
  stacks:
  - stored: [encoder_layer.layers.*, layers.*]
    built: .encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows
    - attn.Wqkv -> attn.Wqkv linear columns
    - mlp.Wi -> mlp.Wi linear columns
    - mlp.Wo -> mlp.Wo linear rows
  skipped: [model, mtp]
---
architecture: ModernBertModel
versions: [0.35.0]
builds:
- class: ModernBertModelForEmbedding
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    Wi: [Wi]
    Wqkv: [Wqkv]
  renames:
  - [^layers\., encoder_layer.layers.]
  - [^model\., '']
  stacks:
  - stored: [encoder_layer.layers.*, layers.*]
    built: .encoder_layer.layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows
    - attn.Wqkv -> attn.Wqkv linear columns
    - mlp.Wi -> mlp.Wi linear columns
    - mlp.Wo -> mlp.Wo linear rows
  skipped: [model, mtp]
---
architecture: ModernVBertModel
versions: [0.35.0]
builds:
- class: ColModernVBertForRetrieval
  strays: rejected
  renames:
  - [^model\.text_model\.layers\., text_layers.]
  - [^model\., '']
  stacks:
  - stored: [connector]
    built: connector
    modules:
    - proj -> proj linear replicated dense
  - stored: ['', model]
    built: ''
    modules:
    - custom_text_proj -> custom_text_proj linear replicated dense
  - stored: [model.connector]
    built: connector
    modules:
    - modality_projection -> proj linear replicated dense
  - stored: [model.text_model.layers.*, text_layers.*]
    built: text_layers.*
    modules:
    - attn.Wo -> attn.Wo linear rows dense
    - attn.Wqkv -> attn.Wqkv linear columns dense
    - mlp.Wi -> mlp.Wi linear columns dense
    - mlp.Wo -> mlp.Wo linear rows dense
  - stored: [vision_model.vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vision_model.vision_model.head]
  rejected: [connector.modality_projection, text_model, vision_model.encoder, vision_model.head]
---
architecture: Molmo2ForConditionalGeneration
model_type: molmo2
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''Molmo2Config'' object has no attribute ''vit_config'''
---
architecture: Molmo2ForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `molmo2` but Tran'
---
architecture: Molmo3ForConditionalGeneration
model_type: molmo3
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [vit\., vision_tower.]
  - [connector\., multi_modal_projector.]
  - [transformer\.blocks\., language_model.layers.]
  - [subpatch_pos_embed\., patch_position_embedding.]
  - ['^((?:model\.)?vision_tower\.)transformer\.resblocks\.', \g<1>layers.]
  - ['^(model\.)((?!vision_tower|patch_position_embedding|multi_modal_projector|language_model|grounding_subpatch_proj|grounding_embed|grounding|grounding_point_decoder|grounding_mask_decoder).+)', \2]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - w1 w3 -> gate_up_proj linear columns
    - w2 -> down_proj linear rows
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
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
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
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
    - attn_out -> self_attn.o_proj linear replicated
    - ff_out -> mlp.down_proj linear rows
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
  rejected: [model.transformer.blocks.*.att_proj, model.transformer.blocks.*.ff_proj]
---
architecture: Molmo3ForConditionalGeneration
model_type: molmo3
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: MolmoForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: AssertionError
---
architecture: Moondream3ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Moondream3ForCausalLM
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [text.blocks.*]
    built: text.blocks.*
    modules:
    - attn.out_proj -> attn.out_proj linear rows
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - mlp.gate -> mlp.gate linear replicated dense
  - stored: [vision.blocks.*]
    built: vision.blocks.*
    modules:
    - attn.out_proj -> attn.out_proj linear rows
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
  - stored: [vision]
    built: vision
    modules:
    - patch_emb -> patch_emb linear replicated dense
  - stored: [vision_proj]
    built: vision_proj
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
  skipped: [model, mtp]
---
architecture: MoonshotKimiaForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: KimiAudioForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.encoder\., audio_tower.]
  - [^model\.layers\., language_model.model.layers.]
  stacks:
  - stored: [audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.encoder.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> layers.mlp.fc1 linear columns
    - fc2 -> layers.mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  - stored: [model.vq_adaptor.layers]
    built: multi_modal_projector
    modules:
    - 0 -> vq_adaptor_layers_0 linear replicated dense
    - 3 -> vq_adaptor_layers_3 linear replicated dense
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - vq_adaptor_layers_0 -> vq_adaptor_layers_0 linear replicated dense
    - vq_adaptor_layers_3 -> vq_adaptor_layers_3 linear replicated dense
  skipped: [model.mtp, model.mtp_layers]
---
architecture: MoshiForCausalLM
model_type: moshi
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: MoshiForCausalLM
model_type: moshi
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
architecture: MossAudioModel
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: MossAudioModel
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model\.layers\., language_model.model.layers.]
  stacks:
  - stored: [audio_adapter]
    built: audio_adapter
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
  - stored: [audio_encoder.layers.*]
    built: audio_encoder.layers.*
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [audio_encoder]
    built: audio_encoder
    modules:
    - stem_proj -> stem_proj linear replicated
  - stored: [deepstack_audio_merger_list.*]
    built: deepstack_audio_merger_list.*
    modules:
    - down_proj -> down_proj linear rows
    - gate_proj up_proj -> gate_up_proj linear columns
  - stored: [language_model.layers.*, language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
---
architecture: MossTranscribeDiarizeForConditionalGeneration
model_type: moss_transcribe_diarize
versions: [0.26.0, 0.30.0]
builds:
- class: MossTranscribeDiarizeForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.whisper_encoder\., whisper_encoder.]
  - [^model\.vq_adaptor\., vq_adaptor.]
  stacks:
  - stored: [language_model, model.language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vq_adaptor.layers, vq_adaptor.layers]
    built: vq_adaptor.layers
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
  - stored: [model.whisper_encoder.layers.*, whisper_encoder.layers.*]
    built: whisper_encoder.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  skipped: [model.audio_tower, model.mtp, model.mtp_layers, model.multi_modal_projector]
  rejected: [lm_head]
---
architecture: MossTranscribeDiarizeForConditionalGeneration
model_type: moss_transcribe_diarize
versions: [0.35.0]
builds:
- class: MossTranscribeDiarizeForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.whisper_encoder\., whisper_encoder.]
  - [^model\.vq_adaptor\., vq_adaptor.]
  stacks:
  - stored: [language_model, model.language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vq_adaptor.layers, vq_adaptor.layers]
    built: vq_adaptor.layers
    modules:
    - 0 -> 0 linear replicated dense
    - 2 -> 2 linear replicated dense
  - stored: [model.whisper_encoder.layers.*, whisper_encoder.layers.*]
    built: whisper_encoder.layers.*
    modules:
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  skipped: [model.mtp, model.mtp_layers]
---
architecture: MotifForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.10.2
---
architecture: MptForCausalLM
model_type: mpt
versions: [0.19.0, 0.26.0]
builds:
- class: MPTForCausalLM
  strays: rejected
  stacks:
  - stored: [transformer.blocks.*]
    built: transformer.blocks.*
    modules:
    - attn.Wqkv -> attn.Wqkv linear columns
    - attn.out_proj -> attn.out_proj linear rows
    - ffn.down_proj -> ffn.down_proj linear rows
    - ffn.up_proj -> ffn.up_proj linear columns
---
architecture: MptForCausalLM
model_type: mpt
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: MuseGlimmerAssistantModel
versions: [0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''draft_model_config'''
---
architecture: MuseGlimmerAssistantModel
versions: [0.35.0]
unreached: AssertionError
---
architecture: MuseGlimmerForCausalLM
versions: [0.30.0, 0.35.0]
builds:
- class: MuseGlimmerForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.self_attn\.gate_proj, .self_attn.output_gate_proj]
  - [^language_model\., model.]
  - [^model\.vision_encoder\., vision_encoder.]
  - [^model\.vision_adapter\., vision_adapter.]
  stacks:
  - stored: [language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.gate_proj -> self_attn.output_gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [language_model.vision_adapter]
    built: vision_adapter
    modules:
    - fc1 -> c_fc linear replicated dense
    - fc2 -> c_proj linear replicated dense
  - stored: [language_model.vision_encoder, vision_encoder]
    built: vision_encoder
    modules:
    - conv1_linear -> conv1_linear linear replicated dense
  - stored: [language_model.vision_encoder.transformer.*]
    built: vision_encoder.transformer.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns dense
    - attn.proj -> attn.o_proj linear rows dense
    - mlp.fc1 -> mlp.c_fc linear replicated dense
    - mlp.fc2 -> mlp.c_proj linear replicated dense
  - stored: [language_model]
    built: ''
    modules:
    - vision_projection -> vision_projection linear replicated dense
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
    - vision_projection -> vision_projection linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.output_gate_proj -> self_attn.output_gate_proj linear columns
  - stored: [vision_adapter]
    built: vision_adapter
    modules:
    - c_fc -> c_fc linear replicated dense
    - c_proj -> c_proj linear replicated dense
  - stored: [vision_encoder.transformer.*]
    built: vision_encoder.transformer.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns dense
    - attn.o_proj -> attn.o_proj linear rows dense
    - mlp.c_fc -> mlp.c_fc linear replicated dense
    - mlp.c_proj -> mlp.c_proj linear replicated dense
---
architecture: MuseGlimmerForConditionalGeneration
model_type: muse_glimmer
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - self_attn.gate_proj -> self_attn.gate_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.vision_adapter]
    built: model.vision_adapter
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
  - stored: [model]
    built: model
    modules:
    - vision_projection -> vision_projection linear columns
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
  - stored: [model.vision_tower.patch_embedder]
    built: model.vision_tower.patch_embedder
    modules:
    - patch_embedding -> patch_embedding linear columns
---
architecture: MuseGlimmerForConditionalGeneration
model_type: muse_glimmer
versions: [0.30.0, 0.35.0]
builds:
- class: MuseGlimmerForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [model\.vision_tower\.layers\., model.vision_tower.transformer.]
  - [\.self_attn\.gate_proj, .self_attn.output_gate_proj]
  - [^model\.language_model\., model.]
  - [^model\.vision_tower\., vision_encoder.]
  - [^model\.vision_adapter\., vision_adapter.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
    - vision_projection -> vision_projection linear replicated dense
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.gate_proj -> self_attn.output_gate_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.output_gate_proj -> self_attn.output_gate_proj linear columns
  - stored: [model.vision_adapter]
    built: vision_adapter
    modules:
    - fc1 -> c_fc linear replicated dense
    - fc2 -> c_proj linear replicated dense
  - stored: [model]
    built: ''
    modules:
    - vision_projection -> vision_projection linear replicated dense
  - stored: [model.vision_tower.layers.*]
    built: vision_encoder.transformer.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns dense
    - attn.proj -> attn.o_proj linear rows dense
    - mlp.fc1 -> mlp.c_fc linear replicated dense
    - mlp.fc2 -> mlp.c_proj linear replicated dense
  - stored: [model.vision_tower.patch_embedder]
    built: vision_encoder
    modules:
    - patch_embedding -> conv1_linear linear replicated dense
  - stored: [vision_adapter]
    built: vision_adapter
    modules:
    - c_fc -> c_fc linear replicated dense
    - c_proj -> c_proj linear replicated dense
  - stored: [vision_encoder]
    built: vision_encoder
    modules:
    - conv1_linear -> conv1_linear linear replicated dense
  - stored: [vision_encoder.transformer.*]
    built: vision_encoder.transformer.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns dense
    - attn.o_proj -> attn.o_proj linear rows dense
    - mlp.c_fc -> mlp.c_fc linear replicated dense
    - mlp.c_proj -> mlp.c_proj linear replicated dense
---
architecture: MuseSparkDSparkModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: MuseSparkForConditionalGeneration
model_type: muse_spark
versions: [0.26.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - mlp.experts.down_proj -> mlp.experts.down_proj linear replicated dense
    - mlp.experts.gate_up_proj -> mlp.experts.gate_up_proj linear replicated dense
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.post_expert_proj -> mlp.post_expert_proj linear rows
    - mlp.pre_expert_proj -> mlp.pre_expert_proj linear rows
    - self_attn.gate_proj -> self_attn.gate_proj linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.vision_adapter]
    built: model.vision_adapter
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
  - stored: [model]
    built: model
    modules:
    - vision_projection -> vision_projection linear columns
  - stored: [model.vision_tower.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
  - stored: [model.vision_tower.patch_embedder]
    built: model.vision_tower.patch_embedder
    modules:
    - patch_embedding -> patch_embedding linear replicated
---
architecture: MuseSparkForConditionalGeneration
model_type: muse_spark
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: MuseSparkForConditionalGeneration
model_type: muse_spark
versions: [0.35.0]
unreached: 'ValidationError: Value error, Muse Spark shared experts are not supported'
---
architecture: MusicFlamingoForConditionalGeneration
model_type: musicflamingo
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((audio_tower|language_model|multi_modal_projector|rotary_emb).*)', model.\1]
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
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: MusicFlamingoForConditionalGeneration
model_type: musicflamingo
versions: [0.30.0]
unreached: 'OSError: Can''t load feature extractor for '' If you were trying to load it from ''https: make sure you'
---
architecture: MusicFlamingoForConditionalGeneration
model_type: musicflamingo
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((audio_tower|language_model|multi_modal_projector|pos_emb).*)', model.\1]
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
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
---
architecture: MusicFlamingoForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `musicflamingo` b'
---
architecture: MusicgenForCausalLM
model_type: musicgen_decoder
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `musicgen_decoder'
---
architecture: MusicgenForCausalLM
model_type: musicgen_decoder
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: MusicgenForCausalLM
model_type: musicgen_decoder
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.musicgen.configuration_musi'
---
architecture: MusicgenMelodyForCausalLM
model_type: musicgen_melody_decoder
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `musicgen_melody_'
---
architecture: MusicgenMelodyForCausalLM
model_type: musicgen_melody_decoder
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: MusicgenMelodyForCausalLM
model_type: musicgen_melody_decoder
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.musicgen_melody.configurati'
---
architecture: MvpForCausalLM
model_type: mvp
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: MvpForConditionalGeneration
model_type: mvp
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: NVLM_D
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: NVLM_D_Model
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated dense
    - 3 -> 3 linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
---
architecture: NanbeigeForCausalLM
versions: [0.30.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: NanoChatForCausalLM
model_type: nanochat
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: NanoChatForCausalLM
model_type: nanochat
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Nemotron3_5TranscribeForConditionalGeneration
model_type: nemo_speechlm
versions: [0.26.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^perception\.encoder\.asr_encoder\., model.audio_tower.asr_encoder.]
  - [^perception\.encoder\.diarization_model\.encoder\., model.audio_tower.diarization_model.model.audio_tower.]
  - [^ctc_timestamp\.decoder\.transformer\., model.word_timestamp_encoder.]
  - [^llm\.model\.layers\., model.language_model.layers.]
  - ['^(model\.)((?!audio_tower|language_model|multi_modal_projector|word_timestamp_encoder).+)', \2]
  stacks:
  - stored: [ctc_timestamp.decoder.transformer.layers.*]
    built: model.word_timestamp_encoder.layers.*
    modules:
    - attn.out_proj -> self_attn.o_proj linear rows
    - ffn.net.0 -> mlp.fc1 linear replicated
    - ffn.net.3 -> mlp.fc2 linear replicated
  - stored: [llm, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mixer.experts.*.down_proj mixer.experts.*.w2 -> mixer.experts experts rows
    - mixer.experts.*.gate_proj mixer.experts.*.up_proj mixer.experts.*.w1 mixer.experts.*.w3 -> mixer.experts experts columns
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear columns
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear columns
  - stored: [model.audio_tower.asr_encoder.embedder]
    built: model.audio_tower.asr_encoder.embedder
    modules:
    - projection -> projection linear replicated
  - stored: [model.audio_tower.asr_encoder.layers.*]
    built: model.audio_tower.asr_encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.audio_tower.diarization_model.model]
    built: model.audio_tower.diarization_model.model
    modules:
    - proj -> proj linear replicated
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mixer.experts.*.down_proj mixer.experts.*.w2 -> mixer.experts experts rows
    - mixer.experts.*.gate_proj mixer.experts.*.up_proj mixer.experts.*.w1 mixer.experts.*.w3 -> mixer.experts experts columns
    - mixer.experts.down_proj -> mixer.experts experts rows
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear replicated
    - mixer.k_proj -> mixer.k_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.out_proj -> mixer.out_proj linear replicated
    - mixer.q_proj -> mixer.q_proj linear columns
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear replicated
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear replicated
    - mixer.v_proj -> mixer.v_proj linear columns
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
  - stored: [model.word_timestamp_encoder.layers.*]
    built: model.word_timestamp_encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [perception.encoder.asr_encoder.layers.*]
    built: model.audio_tower.asr_encoder.layers.*
    modules:
    - attn.out_proj -> self_attn.o_proj linear rows
    - ffn.net.0 -> mlp.fc1 linear replicated
    - ffn.net.3 -> mlp.fc2 linear replicated
  - stored: [perception.encoder.asr_encoder.pre_encode]
    built: model.audio_tower.asr_encoder.embedder
    modules:
    - proj -> projection linear replicated
  - stored: [perception.encoder.diarization_model.encoder.layers.*]
    built: model.audio_tower.diarization_model.model.audio_tower.layers.*
    modules:
    - attn.out_proj -> self_attn.o_proj linear rows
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
  skipped: [model.mtp, model.mtp_layers, mtp]
  lost: [model.language_model.layers.*.mixer.experts.up_proj]
  rejected: [ctc_timestamp.decoder.transformer.layers.*.attn.w_qkv, perception.encoder.asr_encoder.layers.*.attn.w_qkv, perception.encoder.diarization_model.encoder.layers.*.attn.w_qkv]
---
architecture: Nemotron3_5TranscribeForConditionalGeneration
model_type: nemo_speechlm
versions: [0.30.0]
unreached: 'OSError: Can''t load feature extractor for '' If you were trying to load it from ''https: make sure you'
---
architecture: Nemotron3_5TranscribeForConditionalGeneration
model_type: nemo_speechlm
versions: [0.35.0]
unreached: 'KeyError: ''preprocessor'''
---
architecture: Nemotron3_5TranscribeMTPModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: Nemotron4ForConditionalGeneration
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''vocab_size'''
---
architecture: NemotronForCausalLM
model_type: nemotron
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: NemotronForCausalLM
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.up_proj -> mlp.up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: NemotronHForCausalLM
model_type: nemotron_h
versions: [0.26.0, 0.30.0]
builds:
- class: NemotronHForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^backbone, model]
  stacks:
  - stored: [backbone.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.experts.*.down_proj -> mixer.experts experts rows
    - mixer.experts.*.up_proj -> mixer.experts experts columns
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
  skipped: [mtp]
  lost: [backbone.layers.*.mixer.experts.*.gate_proj, model.layers.*.mixer.experts.*.gate_proj, model.layers.*.mixer.experts.down_proj, model.layers.*.mixer.experts.up_proj]
---
architecture: NemotronHForCausalLM
model_type: nemotron_h
versions: [0.35.0]
builds:
- class: NemotronHForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^backbone, model]
  stacks:
  - stored: [backbone.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.experts.*.down_proj -> mixer.experts experts rows
    - mixer.experts.*.up_proj -> mixer.experts experts columns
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
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.experts.*.down_proj -> mixer.experts experts rows
    - mixer.experts.*.up_proj -> mixer.experts experts columns
    - mixer.experts.down_proj -> mixer.experts experts rows
    - mixer.experts.up_proj -> mixer.experts experts columns
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.k_proj mixer.q_proj mixer.v_proj -> mixer.qkv_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.out_proj -> mixer.out_proj linear rows
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear rows
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear columns
    - mixer.up_proj -> mixer.up_proj linear columns
  skipped: [mtp]
  lost: [backbone.layers.*.mixer.experts.*.gate_proj, model.layers.*.mixer.experts.*.gate_proj]
---
architecture: NemotronHForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `nemotron_h` but'
---
architecture: NemotronHMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: NemotronHPuzzleForCausalLM
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `nemotron_h` but'
---
architecture: NemotronHPuzzleForCausalLM
versions: [0.26.0, 0.30.0]
builds:
- class: NemotronHForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^backbone, model]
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
  skipped: [mtp]
---
architecture: NemotronHPuzzleForCausalLM
versions: [0.35.0]
builds:
- class: NemotronHForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^backbone, model]
  stacks:
  - stored: [backbone.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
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
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mixer.down_proj -> mixer.down_proj linear rows
    - mixer.experts.*.down_proj -> mixer.experts experts rows
    - mixer.experts.*.up_proj -> mixer.experts experts columns
    - mixer.gate -> mixer.gate linear replicated dense
    - mixer.in_proj -> mixer.in_proj linear columns
    - mixer.k_proj mixer.q_proj mixer.v_proj -> mixer.qkv_proj linear columns
    - mixer.o_proj -> mixer.o_proj linear rows
    - mixer.out_proj -> mixer.out_proj linear rows
    - mixer.shared_experts.down_proj -> mixer.shared_experts.down_proj linear rows
    - mixer.shared_experts.up_proj -> mixer.shared_experts.up_proj linear columns
    - mixer.up_proj -> mixer.up_proj linear columns
  skipped: [mtp]
  lost: [model.layers.*.mixer.experts.*.gate_proj]
---
architecture: NemotronH_Nano_Omni_Reasoning_V3
versions: [0.26.0, 0.35.0]
unreached: 'RecursionError: maximum recursion depth exceeded while calling a Python object'
---
architecture: NemotronH_Nano_Omni_Reasoning_V3
versions: [0.30.0]
unreached: 'RecursionError: maximum recursion depth exceeded in comparison'
---
architecture: NemotronH_Nano_VL_V2
versions: [0.19.0]
unreached: 'ImportError: ParakeetExtractor requires the librosa library. But that was not found in your environm'
---
architecture: NemotronH_Nano_VL_V2
versions: [0.26.0, 0.35.0]
unreached: 'RecursionError: maximum recursion depth exceeded while calling a Python object'
---
architecture: NemotronH_Nano_VL_V2
versions: [0.30.0]
unreached: 'RecursionError: maximum recursion depth exceeded in comparison'
---
architecture: NemotronH_Omni_Reasoning_V3
model_type: nemotron_h_omni
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: NemotronH_Omni_Reasoning_V3
model_type: nemotron_h_omni
versions: [0.30.0, 0.35.0]
unreached: 'TypeError: unsupported operand type(s) for ''NoneType'' and ''int'''
---
architecture: NemotronH_Super_Omni_Reasoning_V3
versions: [0.26.0, 0.35.0]
unreached: 'RecursionError: maximum recursion depth exceeded while calling a Python object'
---
architecture: NemotronH_Super_Omni_Reasoning_V3
versions: [0.30.0]
unreached: 'RecursionError: maximum recursion depth exceeded in comparison'
---
architecture: NemotronLabsDiffusionForCausalLM
versions: [0.35.0]
builds:
- class: NemotronLabsDiffusionForBlockDiffusion
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^encoder\., model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - diffusion_head -> diffusion_head head columns
  - stored: [encoder.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: NemotronLabsDiffusionModel
versions: [0.35.0]
builds:
- class: NemotronLabsDiffusionForBlockDiffusion
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^encoder\., model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - diffusion_head -> diffusion_head head columns
  - stored: [encoder.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: NemotronParseForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''args'''
---
architecture: NemotronShortcutMTPModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: NllbMoeForConditionalGeneration
model_type: nllb-moe
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: NomicBertModel
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `nomic_bert` but'
---
architecture: NomicBertModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Assertion failed,'
---
architecture: OPTForCausalLM
model_type: opt
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: OPTForCausalLM
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: Olmo2ForCausalLM
model_type: olmo2
versions: [0.19.0]
builds:
- class: Olmo2ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Olmo2ForCausalLM
model_type: olmo2
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Olmo2ForCausalLM
model_type: olmo2
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: Olmo3ForCausalLM
model_type: olmo3
versions: [0.19.0]
builds:
- class: Olmo2ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Olmo3ForCausalLM
model_type: olmo3
versions: [0.26.0]
builds:
- class: Olmo3ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Olmo3ForCausalLM
model_type: olmo3
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Olmo3ForCausalLM
model_type: olmo3
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: OlmoForCausalLM
model_type: olmo
versions: [0.19.0]
builds:
- class: OlmoForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: OlmoForCausalLM
model_type: olmo
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: OlmoForCausalLM
model_type: olmo
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: OlmoHybridForCausalLM
model_type: olmo_hybrid
versions: [0.26.0, 0.30.0]
builds:
- class: OlmoHybridForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_qkvg: [q_proj, k_proj, v_proj, g_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.a_proj -> linear_attn.a_proj linear columns
    - linear_attn.b_proj -> linear_attn.b_proj linear columns
    - linear_attn.g_proj linear_attn.k_proj linear_attn.q_proj linear_attn.v_proj -> linear_attn.in_proj_qkvg linear columns
    - linear_attn.o_proj -> linear_attn.o_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: OlmoHybridForCausalLM
model_type: olmo_hybrid
versions: [0.35.0]
builds:
- class: OlmoHybridForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_qkvz: [q_proj, k_proj, v_proj, g_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
- formats: [gptq, awq]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.a_proj -> linear_attn.in_proj_ba.a_proj linear replicated
    - linear_attn.b_proj -> linear_attn.in_proj_ba.b_proj linear replicated
    - linear_attn.g_proj linear_attn.k_proj linear_attn.q_proj linear_attn.v_proj -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.o_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.a_proj -> linear_attn.in_proj_ba.a_proj linear columns
    - linear_attn.b_proj -> linear_attn.in_proj_ba.b_proj linear columns
    - linear_attn.g_proj linear_attn.k_proj linear_attn.q_proj linear_attn.v_proj -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.o_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: OlmoHybridForCausalLM
versions: [0.19.0]
builds:
- class: OlmoHybridForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_qkvg: [q_proj, k_proj, v_proj, g_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.a_proj -> linear_attn.a_proj linear columns
    - linear_attn.b_proj -> linear_attn.b_proj linear columns
    - linear_attn.g_proj linear_attn.k_proj linear_attn.q_proj linear_attn.v_proj -> linear_attn.in_proj_qkvg linear columns
    - linear_attn.o_proj -> linear_attn.o_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  skipped: [model.mtp, model.mtp_layers]
---
architecture: OlmoeForCausalLM
model_type: olmoe
versions: [0.19.0]
builds:
- class: OlmoeForCausalLM
  strays: rejected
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
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: OlmoeForCausalLM
model_type: olmoe
versions: [0.26.0, 0.30.0]
builds:
- class: OlmoeForCausalLM
  strays: rejected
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
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: OlmoeForCausalLM
model_type: olmoe
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: OmniASRForConditionalGeneration
model_type: omniasr
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
---
architecture: OmniASRForConditionalGeneration
model_type: omniasr
versions: [0.30.0]
unreached: 'OSError: Can''t load feature extractor for '' If you were trying to load it from ''https: make sure you'
---
architecture: OmniASRForConditionalGeneration
model_type: omniasr
versions: [0.35.0]
builds:
- class: TransformersMultiModalForTranscription
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model]
    built: model
    modules:
    - multi_modal_projector -> multi_modal_projector linear replicated
---
architecture: OpenAIGPTLMHeadModel
model_type: openai-gpt
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: OpenAIPrivacyFilterForTokenClassification
versions: [0.26.0]
builds:
- class: OpenAIPrivacyFilterForTokenClassification
  strays: skipped
  renames:
  - [\.self_attn\., .attn.]
  - [\.gate_up_proj$, .w13_weight]
  - [\.down_proj$, .w2_weight]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.o_proj -> attn.o_proj linear rows
    - mlp.experts.down_proj mlp.experts.w2_weight -> mlp.experts experts rows
    - mlp.experts.gate_up_proj mlp.experts.w13_weight -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> attn.qkv_proj linear columns
    - self_attn.o_proj -> attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  lost: [model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: OpenAIPrivacyFilterForTokenClassification
versions: [0.30.0, 0.35.0]
builds:
- class: OpenAIPrivacyFilterForTokenClassification
  strays: skipped
  renames:
  - [\.self_attn\., .attn.]
  - [\.gate_up_proj$, .w13_weight]
  - [\.down_proj$, .w2_weight]
  stacks:
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn.k_proj attn.q_proj attn.v_proj -> attn.qkv_proj linear columns
    - attn.o_proj -> attn.o_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.down_proj mlp.experts.w2_weight -> mlp.experts experts rows
    - mlp.experts.gate_up_proj mlp.experts.w13_weight -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> attn.qkv_proj linear columns
    - self_attn.o_proj -> attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  lost: [model.layers.*.mlp.experts.*.gate_proj, model.layers.*.mlp.experts.*.up_proj]
---
architecture: OpenCUAForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''patch_size'''
---
architecture: OpenLlamaForCausalLM
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: OpenPanguMTPModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: OpenPanguVLForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''out_hidden_size'''
---
architecture: OpenPanguVLForConditionalGeneration
versions: [0.35.0]
absent: it was removed after 0.23.0
---
architecture: OpenVLAForActionPrediction
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ImportError: Please install timm to use OpenVLA. OpenVLA verification used timm==0.9.10.'
---
architecture: OpsColQwen3Model
versions: [0.19.0]
builds:
- class: ColQwen3Model
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: OpsColQwen3Model
versions: [0.26.0, 0.35.0]
builds:
- class: ColQwen3Model
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: OpsColQwen3Model
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: OrionForCausalLM
versions: [0.19.0]
builds:
- class: OrionForCausalLM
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
---
architecture: OrionForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: OrionForCausalLM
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
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
---
architecture: OuroForCausalLM
versions: [0.19.0, 0.26.0]
builds:
- class: OuroForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model]
    built: model
    modules:
    - early_exit_gate -> early_exit_gate linear rows dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: OuroForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.26.0
---
architecture: Ovis
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: hidden_size Input should be a valid integer'
---
architecture: Ovis2ForConditionalGeneration
model_type: ovis2
versions: [0.19.0]
builds:
- class: TransformersMultiModalForCausalLM
  stacks:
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
architecture: Ovis2ForConditionalGeneration
model_type: ovis2
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.vision_tower]
    built: model.vision_tower
    modules:
    - head_linear -> head_linear linear replicated
  - stored: [model.vision_tower.transformer.encoder.layers.*]
    built: model.vision_tower.transformer.encoder.layers.*
    modules:
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.out_proj -> attention.out_proj linear rows
    - ffn.down_proj -> ffn.down_proj linear rows
    - ffn.gate_proj ffn.up_proj -> ffn.gate_up_proj linear columns
---
architecture: Ovis2ForConditionalGeneration
model_type: ovis2
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Ovis2ForConditionalGeneration
model_type: ovis2
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_tower]
    built: model.vision_tower
    modules:
    - head_linear -> head_linear linear replicated
  - stored: [model.vision_tower.transformer.encoder.layers.*]
    built: model.vision_tower.transformer.encoder.layers.*
    modules:
    - attention.k_proj attention.q_proj attention.v_proj -> attention.qkv_proj linear columns
    - attention.out_proj -> attention.out_proj linear rows
    - ffn.down_proj -> ffn.down_proj linear rows
    - ffn.gate_proj ffn.up_proj -> ffn.gate_up_proj linear columns
---
architecture: Ovis2_5
versions: [0.19.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''model_type'''
---
architecture: Ovis2_5
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''architectures'''
---
architecture: Ovis2_5ForConditionalGeneration
model_type: ovis2_5
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^llm\.model\., model.language_model.]
  - [^visual_tokenizer\.vit\.vision_model\.encoder\.layers\., model.vision_tower.layers.]
  stacks:
  - stored: [llm, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - visual_embeddings_table -> visual_embeddings_table linear replicated
  - stored: [model.multi_modal_projector.visual_tokenizer]
    built: model.multi_modal_projector.visual_tokenizer
    modules:
    - linear -> linear linear replicated
  - stored: [model.vision_tower.layers.*, visual_tokenizer.vit.vision_model.encoder.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [visual_tokenizer.head]
    built: model.multi_modal_projector.visual_tokenizer
    modules:
    - 0 -> linear linear replicated
  rejected: [vte]
---
architecture: Ovis2_5ForConditionalGeneration
model_type: ovis2_5
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Ovis2_5ForConditionalGeneration
model_type: ovis2_5
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^llm\.model\., model.language_model.]
  - [^visual_tokenizer\.vit\.vision_model\.encoder\.layers\., model.vision_tower.layers.]
  stacks:
  - stored: [llm, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [llm.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - visual_embeddings_table -> visual_embeddings_table linear replicated
  - stored: [model.multi_modal_projector.visual_tokenizer]
    built: model.multi_modal_projector.visual_tokenizer
    modules:
    - linear -> linear linear replicated
  - stored: [model.vision_tower.layers.*, visual_tokenizer.vit.vision_model.encoder.layers.*]
    built: model.vision_tower.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear replicated
  - stored: [visual_tokenizer.head]
    built: model.multi_modal_projector.visual_tokenizer
    modules:
    - 0 -> linear linear replicated
  rejected: [vte]
---
architecture: Ovis2_6ForCausalLM
versions: [0.19.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''model_type'''
---
architecture: Ovis2_6ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''architectures'''
---
architecture: Ovis2_6_MoeForCausalLM
versions: [0.19.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''model_type'''
---
architecture: Ovis2_6_MoeForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''architectures'''
---
architecture: PEagleDraftModel
versions: [0.26.0, 0.30.0]
unreached: it is built only beside another model
---
architecture: PI05ForConditionalGeneration
model_type: pi05
versions: [0.26.0]
unreached: 'ZeroDivisionError: integer modulo by zero'
---
architecture: PI05ForConditionalGeneration
model_type: pi05
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Layer 0 dispatches attention from more than one module (model.dit.layers.0.self_attn and'
---
architecture: PI0ForConditionalGeneration
model_type: pi0
versions: [0.26.0]
unreached: 'ZeroDivisionError: integer modulo by zero'
---
architecture: PI0ForConditionalGeneration
model_type: pi0
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Layer 0 dispatches attention from more than one module (model.dit.layers.0.self_attn and'
---
architecture: PLBartForCausalLM
model_type: plbart
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: PLBartForConditionalGeneration
model_type: plbart
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: PPFormulaNetForConditionalGeneration
model_type: pp_formulanet
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: PPFormulaNetForConditionalGeneration
model_type: pp_formulanet
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: PPFormulaNetForConditionalGeneration
model_type: pp_formulanet
versions: [0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.pp_formulanet.configuration'
---
architecture: PaddleOCRVLForConditionalGeneration
model_type: paddleocr_vl
versions: [0.26.0, 0.30.0]
builds:
- class: PaddleOCRVLForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp_AR]
    built: mlp_AR
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [visual.vision_model.encoder.layers.*]
    built: visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.language_model, model.projector, model.visual]
---
architecture: PaddleOCRVLForConditionalGeneration
model_type: paddleocr_vl
versions: [0.35.0]
builds:
- class: PaddleOCRVLForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp_AR]
    built: mlp_AR
    modules:
    - linear_1 -> linear_1 linear replicated dense
    - linear_2 -> linear_2 linear replicated dense
  - stored: [visual.vision_model.encoder.layers.*]
    built: visual.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  rejected: [model.language_model, model.projector, model.visual]
---
architecture: PaddleOCRVLForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `paddleocr_vl` bu'
---
architecture: PaliGemmaForConditionalGeneration
model_type: paligemma
versions: [0.19.0]
builds:
- class: PaliGemmaForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear -> linear linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [language_model.lm_head, vision_tower.vision_model.head]
  lost: [lm_head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: PaliGemmaForConditionalGeneration
model_type: paligemma
versions: [0.26.0]
builds:
- class: PaliGemmaForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear -> linear linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vision_tower.vision_model.head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: PaliGemmaForConditionalGeneration
model_type: paligemma
versions: [0.30.0]
builds:
- class: PaliGemmaForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear -> linear linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vision_tower.vision_model.head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: PaliGemmaForConditionalGeneration
model_type: paligemma
versions: [0.35.0]
builds:
- class: PaliGemmaForConditionalGeneration
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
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
    - linear -> linear linear replicated dense
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vision_tower.vision_model.head]
  rejected: [model.vision_tower, vision_tower.encoder, vision_tower.head]
---
architecture: PanguEmbeddedForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: PanguEmbeddedForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: PanguProMoEV2ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: PanguProMoEV2ForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: PanguUltraMoEForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: PanguUltraMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    fused_qkv_a_proj: [q_a_proj, kv_a_proj_with_mqa]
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
    - self_attn.kv_a_proj_with_mqa self_attn.q_a_proj -> self_attn.fused_qkv_a_proj linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
---
architecture: Param2MoEForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''LlamaConfig'' object has no attribute ''rope_theta'''
---
architecture: ParseAuxMTPModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: PeagleLlamaForCausalLM
versions: [0.26.0, 0.30.0]
unreached: it is built only beside another model
---
architecture: PeagleQwen3ForCausalLM
versions: [0.26.0, 0.30.0]
unreached: it is built only beside another model
---
architecture: PegasusForCausalLM
model_type: pegasus
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: PegasusForConditionalGeneration
model_type: pegasus
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: PegasusXForConditionalGeneration
model_type: pegasus_x
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: PerceptionLMForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: PersimmonForCausalLM
model_type: persimmon
versions: [0.19.0]
builds:
- class: PersimmonForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attn.dense -> self_attn.dense linear rows
    - self_attn.query_key_value -> self_attn.query_key_value linear columns
---
architecture: PersimmonForCausalLM
model_type: persimmon
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: Phi3ForCausalLM
  strays: rejected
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
---
architecture: Phi3ForCausalLM
model_type: phi3
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: Phi3SmallForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.9.2
---
architecture: Phi3VForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''get'''
---
architecture: Phi4FlashForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.10.2
---
architecture: Phi4ForCausalLMV
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''Phi4ForCausalLMV''] failed to be inspected. Pleas'
---
architecture: Phi4ForCausalLMV
versions: [0.35.0]
builds:
- class: Phi4ForCausalLMV
  strays: rejected
  skips_draft_layers: true
  renames:
  - [^model\.vision_tower\.vision_tower\., vision_tower.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [model.mm_projector]
    built: multi_modal_projector
    modules:
    - 0 -> linear_1 linear columns
    - 2 -> linear_2 linear rows
  - stored: [model.vision_tower.vision_tower.vision_model.embeddings, vision_tower.vision_model.embeddings]
    built: vision_tower.vision_model.embeddings
    modules:
    - patch_embedding -> patch_embedding linear replicated dense
  - stored: [model.vision_tower.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.out_proj -> self_attn.out_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
---
architecture: Phi4MMForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: ''int'' object is not subscriptable'
---
architecture: Phi4MultimodalForCausalLM
model_type: phi4_multimodal
versions: [0.19.0]
builds:
- class: TransformersForCausalLM
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.attention]
    built: model.embed_tokens_extend.image_embed.img_processor.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.mlp]
    built: model.embed_tokens_extend.image_embed.img_processor.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  - stored: [model.embed_tokens_extend.image_embed]
    built: model.embed_tokens_extend.image_embed
    modules:
    - img_projection_down -> img_projection_down linear replicated
    - img_projection_up -> img_projection_up linear replicated
---
architecture: Phi4MultimodalForCausalLM
model_type: phi4_multimodal
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.attention]
    built: model.embed_tokens_extend.image_embed.img_processor.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.mlp]
    built: model.embed_tokens_extend.image_embed.img_processor.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  - stored: [model.embed_tokens_extend.image_embed]
    built: model.embed_tokens_extend.image_embed
    modules:
    - img_projection_down -> img_projection_down linear replicated
    - img_projection_up -> img_projection_up linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
---
architecture: Phi4MultimodalForCausalLM
model_type: phi4_multimodal
versions: [0.30.0, 0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.embed_tokens_extend.image_embed.img_processor.encoder.layers.*]
    built: model.embed_tokens_extend.image_embed.img_processor.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.attention]
    built: model.embed_tokens_extend.image_embed.img_processor.head.attention
    modules:
    - out_proj -> out_proj linear replicated
  - stored: [model.embed_tokens_extend.image_embed.img_processor.head.mlp]
    built: model.embed_tokens_extend.image_embed.img_processor.head.mlp
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
  - stored: [model.embed_tokens_extend.image_embed]
    built: model.embed_tokens_extend.image_embed
    modules:
    - img_projection_down -> img_projection_down linear replicated
    - img_projection_up -> img_projection_up linear replicated
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
---
architecture: PhiForCausalLM
model_type: phi
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: PhiForCausalLM
  strays: rejected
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
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.dense -> self_attn.dense linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
---
architecture: PhiForCausalLM
model_type: phi
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.dense -> self_attn.dense linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
---
architecture: PhiMoEForCausalLM
versions: [0.19.0]
builds:
- class: PhiMoEForCausalLM
  strays: rejected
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
  rejected: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj]
---
architecture: PhiMoEForCausalLM
versions: [0.26.0, 0.30.0]
builds:
- class: PhiMoEForCausalLM
  strays: rejected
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
  lost: [model.layers.*.block_sparse_moe.experts.*.down_proj, model.layers.*.block_sparse_moe.experts.*.gate_proj, model.layers.*.block_sparse_moe.experts.*.up_proj]
---
architecture: PhiMoEForCausalLM
versions: [0.35.0]
builds:
- class: PhiMoEForCausalLM
  strays: rejected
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
---
architecture: PhimoeForCausalLM
model_type: phimoe
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: PhimoeForCausalLM
model_type: phimoe
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  renames:
  - [.block_sparse_moe., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.down_proj block_sparse_moe.experts.*.w2 -> mlp.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> mlp.experts experts columns
    - block_sparse_moe.gate -> mlp.router linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: PhimoeForCausalLM
model_type: phimoe
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [.block_sparse_moe., .mlp.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - block_sparse_moe.experts.*.down_proj block_sparse_moe.experts.*.w2 -> mlp.experts experts rows
    - block_sparse_moe.experts.*.gate_proj block_sparse_moe.experts.*.up_proj block_sparse_moe.experts.*.w1 block_sparse_moe.experts.*.w3 -> mlp.experts experts columns
    - block_sparse_moe.gate -> mlp.router linear replicated
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.router -> mlp.router linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Pix2StructForConditionalGeneration
model_type: pix2struct
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Pix2StructForConditionalGeneration
model_type: pix2struct
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Pix2StructForConditionalGeneration
model_type: pix2struct
versions: [0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.pix2struct.configuration_pi'
---
architecture: PixtralForConditionalGeneration
versions: [0.19.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''to_dict'''
---
architecture: PixtralForConditionalGeneration
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''PixtralForConditionalGeneration''] failed to be i'
---
architecture: Plamo2ForCausalLM
versions: [0.19.0]
unreached: 'TypeError: unsupported operand type(s) for *: ''int'' and ''NoneType'''
---
architecture: Plamo2ForCausalLM
versions: [0.26.0]
unreached: AssertionError
---
architecture: Plamo2ForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.26.0
---
architecture: Plamo3ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: ''NoneType'' object is not subscriptable'
---
architecture: PrithviGeoSpatialMAE
versions: [0.19.0, 0.26.0]
unreached: 'ValidationError: Value error, Model architectures [''PrithviGeoSpatialMAE''] failed to be inspected. P'
---
architecture: PrithviGeoSpatialMAE
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: ProphetNetForCausalLM
model_type: prophetnet
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: ProphetNetForConditionalGeneration
model_type: prophetnet
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: QDQBertLMHeadModel
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: QWenLMHeadModel
versions: [0.19.0]
builds:
- class: QWenLMHeadModel
  strays: rejected
  declared_groups:
    c_attn: [c_attn]
    gate_up_proj: [w2, w1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - attn.c_attn -> attn.c_attn linear columns
    - attn.c_proj -> attn.c_proj linear rows
    - mlp.c_proj -> mlp.c_proj linear rows
    - mlp.w1 mlp.w2 -> mlp.gate_up_proj linear columns
---
architecture: QWenLMHeadModel
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: QianfanOCRForConditionalGeneration
model_type: qianfan_ocr
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: QianfanOCRForConditionalGeneration
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated dense
    - 3 -> 3 linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
---
architecture: Qwen2AudioForConditionalGeneration
model_type: qwen2_audio
versions: [0.19.0]
builds:
- class: Qwen2AudioForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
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
architecture: Qwen2AudioForConditionalGeneration
model_type: qwen2_audio
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen2AudioForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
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
versions: [0.19.0]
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
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Qwen2ForCausalLM
model_type: qwen2
versions: [0.26.0, 0.30.0]
builds:
- class: Qwen2ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen2ForCausalLM
model_type: qwen2
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: Qwen2ForProcessRewardModel
versions: [0.19.0]
builds:
- class: Qwen2ForProcessRewardModel
  strays: skipped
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
  - stored: [score]
    built: ''
    modules:
    - 0 -> / linear columns
    - 2 -> / linear rows
---
architecture: Qwen2ForProcessRewardModel
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen2ForProcessRewardModel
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
  - stored: [score]
    built: ''
    modules:
    - 0 -> / linear columns
    - 2 -> / linear rows
---
architecture: Qwen2ForRewardModel
versions: [0.19.0]
builds:
- class: Qwen2ForRewardModel
  strays: skipped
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
  - stored: [score]
    built: ''
    modules:
    - 0 -> / linear columns
    - 2 -> / linear rows
---
architecture: Qwen2ForRewardModel
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen2ForRewardModel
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
  - stored: [score]
    built: ''
    modules:
    - 0 -> / linear columns
    - 2 -> / linear rows
---
architecture: Qwen2Model
versions: [0.19.0]
builds:
- class: Qwen2ForCausalLM
  strays: skipped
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
  rejected: [layers]
---
architecture: Qwen2Model
versions: [0.26.0, 0.30.0]
builds:
- class: Qwen2ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [layers]
---
architecture: Qwen2Model
versions: [0.35.0]
builds:
- class: TransformersEmbeddingModel
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - ['^(?!model\.)((embed_tokens|layers|norm|rotary_emb).*)', model.\1]
  stacks:
  - stored: [layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen2MoeForCausalLM
model_type: qwen2_moe
versions: [0.19.0]
builds:
- class: Qwen2MoeForCausalLM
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
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Qwen2MoeForCausalLM
model_type: qwen2_moe
versions: [0.26.0, 0.30.0]
builds:
- class: Qwen2MoeForCausalLM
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
---
architecture: Qwen2MoeForCausalLM
model_type: qwen2_moe
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.experts._shared_experts._layer.gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen2VLForConditionalGeneration
model_type: qwen2_vl
versions: [0.19.0]
builds:
- class: Qwen2VLForEmbedding
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [lm_head, model.mtp, model.mtp_layers]
---
architecture: Qwen2VLForConditionalGeneration
model_type: qwen2_vl
versions: [0.26.0, 0.35.0]
builds:
- class: Qwen2VLForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
---
architecture: Qwen2VLForConditionalGeneration
model_type: qwen2_vl
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Qwen2_5OmniForConditionalGeneration
model_type: qwen2_5_omni
versions: [0.26.0]
builds:
- class: Qwen2_5OmniThinkerForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  stacks:
  - stored: [audio_tower.layers.*, thinker.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [audio_tower, thinker.audio_tower]
    built: audio_tower
    modules:
    - proj -> proj linear replicated dense
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.k attn.q attn.v -> attn.qkv linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [thinker.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [talker, thinker.lm_head, token2wav]
  rejected: [thinker.model.audio_tower, thinker.model.language_model, thinker.model.visual, thinker.thinker]
---
architecture: Qwen2_5OmniForConditionalGeneration
model_type: qwen2_5_omni
versions: [0.30.0]
builds:
- class: Qwen2_5OmniThinkerForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  stacks:
  - stored: [audio_tower.layers.*, thinker.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [audio_tower, thinker.audio_tower]
    built: audio_tower
    modules:
    - proj -> proj linear replicated dense
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.k attn.q attn.v -> attn.qkv linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [thinker.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [talker, token2wav]
  rejected: [thinker.model.audio_tower, thinker.model.language_model, thinker.model.visual, thinker.thinker]
---
architecture: Qwen2_5OmniForConditionalGeneration
model_type: qwen2_5_omni
versions: [0.35.0]
builds:
- class: Qwen2_5OmniThinkerForConditionalGeneration
  strays: rejected
  declared_groups:
    attn.qkv: [attn.q, attn.k, attn.v]
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  stacks:
  - stored: [audio_tower.layers.*, thinker.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [audio_tower, thinker.audio_tower]
    built: audio_tower
    modules:
    - proj -> proj linear replicated dense
  - stored: [language_model, thinker]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.k attn.q attn.v -> attn.qkv linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [thinker.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [talker, token2wav]
  rejected: [thinker.model.audio_tower, thinker.model.language_model, thinker.model.visual, thinker.thinker]
---
architecture: Qwen2_5OmniForConditionalGeneration
versions: [0.19.0]
builds:
- class: Qwen2_5OmniThinkerForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  stacks:
  - stored: [audio_tower.layers.*, thinker.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated dense
    - fc2 -> fc2 linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear replicated dense
    - self_attn.out_proj -> self_attn.out_proj linear replicated dense
    - self_attn.q_proj -> self_attn.q_proj linear replicated dense
    - self_attn.v_proj -> self_attn.v_proj linear replicated dense
  - stored: [audio_tower, thinker.audio_tower]
    built: audio_tower
    modules:
    - proj -> proj linear replicated dense
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.k attn.q attn.v -> attn.qkv linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [thinker.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [talker, thinker.lm_head, token2wav]
  lost: [thinker.model.audio_tower.layers.*.fc1, thinker.model.audio_tower.layers.*.fc2, thinker.model.audio_tower.layers.*.self_attn.out_proj, thinker.model.audio_tower.proj, thinker.model.language_model.layers.*.mlp.down_proj, thinker.model.language_model.layers.*.self_attn.o_proj, thinker.model.visual.blocks.*.attn, thinker.model.visual.blocks.*.mlp.down_proj, thinker.model.visual.merger]
  rejected: [thinker.model.audio_tower.layers.*.self_attn.k_proj, thinker.model.audio_tower.layers.*.self_attn.q_proj, thinker.model.audio_tower.layers.*.self_attn.v_proj, thinker.model.language_model.layers.*.mlp.gate_proj, thinker.model.language_model.layers.*.mlp.up_proj, thinker.model.language_model.layers.*.self_attn.k_proj, thinker.model.language_model.layers.*.self_attn.q_proj, thinker.model.language_model.layers.*.self_attn.v_proj, thinker.model.visual.blocks.*.mlp.gate_proj, thinker.model.visual.blocks.*.mlp.up_proj, thinker.thinker]
---
architecture: Qwen2_5OmniModel
versions: [0.19.0]
unreached: 'ValidationError: Value error, The checkpoint you are trying to load has model type `qwen2_5_omni_thi'
---
architecture: Qwen2_5OmniModel
versions: [0.26.0, 0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''audio_config'''
---
architecture: Qwen2_5OmniThinkerForConditionalGeneration
model_type: qwen2_5_omni_thinker
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q, k, v]
  renames:
  - [^thinker\.(.+), \1]
  - ['^model\.(?:(?!language_model\.))(.+)', model.language_model.\1]
  - ['^(?!model\.)((audio_tower|visual|language_model).*)', model.\1]
  stacks:
  - stored: [audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [audio_tower]
    built: model.audio_tower
    modules:
    - proj -> proj linear replicated
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.k attn.q attn.v -> attn.qkv_proj linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  skipped: [lm_head]
  lost: [thinker.lm_head]
  rejected: [model.audio_tower, model.visual, thinker.model]
---
architecture: Qwen2_5OmniThinkerForConditionalGeneration
model_type: qwen2_5_omni_thinker
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: Qwen2_5OmniThinkerForConditionalGeneration
model_type: qwen2_5_omni_thinker
versions: [0.35.0]
builds:
- class: Qwen2_5OmniThinkerForConditionalGeneration
  strays: rejected
  declared_groups:
    attn.qkv: [attn.q, attn.k, attn.v]
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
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
  - stored: [audio_tower]
    built: audio_tower
    modules:
    - proj -> proj linear replicated dense
  - stored: [language_model, thinker]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.k attn.q attn.v -> attn.qkv linear columns
    - attn.proj -> attn.proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  rejected: [lm_head, model, thinker.model.thinker]
---
architecture: Qwen2_5_VLForConditionalGeneration
model_type: qwen2_5_vl
versions: [0.19.0]
builds:
- class: Qwen2_5_VLForEmbedding
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  skipped: [lm_head, model.mtp, model.mtp_layers]
---
architecture: Qwen2_5_VLForConditionalGeneration
model_type: qwen2_5_vl
versions: [0.26.0, 0.35.0]
builds:
- class: Qwen2_5_VLForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.visual\., visual.]
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
  - stored: [model.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
---
architecture: Qwen2_5_VLForConditionalGeneration
model_type: qwen2_5_vl
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Qwen3ASRForConditionalGeneration
model_type: qwen3_asr
versions: [0.26.0]
builds:
- class: Qwen3ASRForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.audio_tower\., audio_tower.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv linear columns dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
  - stored: [language_model, thinker]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
  - stored: [model.multi_modal_projector]
    built: audio_tower
    modules:
    - linear_1 -> proj1 linear replicated dense
    - linear_2 -> proj2 linear replicated dense
  rejected: [lm_head]
---
architecture: Qwen3ASRForConditionalGeneration
model_type: qwen3_asr
versions: [0.30.0]
builds:
- class: Qwen3ASRForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.audio_tower\., audio_tower.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
  - stored: [language_model, thinker]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
  - stored: [model.multi_modal_projector]
    built: audio_tower
    modules:
    - linear_1 -> proj1 linear replicated dense
    - linear_2 -> proj2 linear replicated dense
  rejected: [lm_head]
---
architecture: Qwen3ASRForConditionalGeneration
model_type: qwen3_asr
versions: [0.35.0]
builds:
- class: Qwen3ASRForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.audio_tower\., audio_tower.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
  - stored: [language_model, thinker]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
  - stored: [model.multi_modal_projector]
    built: audio_tower
    modules:
    - linear_1 -> proj1 linear replicated dense
    - linear_2 -> proj2 linear replicated dense
---
architecture: Qwen3ASRForConditionalGeneration
versions: [0.19.0]
builds:
- class: Qwen3ASRForConditionalGeneration
  strays: skipped
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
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
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
    - self_attn.qkv -> self_attn.qkv linear columns dense
  - stored: [language_model, thinker]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - self_attn.o_proj -> self_attn.o_proj linear rows
  rejected: [lm_head, model]
---
architecture: Qwen3ASRForcedAlignerForTokenClassification
versions: [0.19.0, 0.26.0, 0.30.0]
unreached: 'TypeError: empty(): argument ''size'' (position 1) must be tuple of ints, but found element of type No'
---
architecture: Qwen3ASRForcedAlignerForTokenClassification
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''d_model'''
---
architecture: Qwen3ASRRealtimeGeneration
versions: [0.19.0, 0.26.0, 0.30.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''audio_config'''
---
architecture: Qwen3ASRRealtimeGeneration
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''d_model'''
---
architecture: Qwen3DSparkModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Qwen3ForCausalLM
model_type: qwen3
versions: [0.19.0]
builds:
- class: Qwen3ForCausalLM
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
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Qwen3ForCausalLM
model_type: qwen3
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen3ForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen3MoeForCausalLM
model_type: qwen3_moe
versions: [0.19.0]
builds:
- class: Qwen3MoeForCausalLM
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
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Qwen3MoeForCausalLM
model_type: qwen3_moe
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen3MoeForCausalLM
  strays: rejected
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
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen3NextForCausalLM
model_type: qwen3_next
versions: [0.19.0]
builds:
- class: Qwen3NextForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_ba]
    in_proj_qkvz: [in_proj_qkvz]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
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
  lost: [model.layers.*.mlp.experts.down_proj, model.layers.*.mlp.experts.gate_up_proj]
---
architecture: Qwen3NextForCausalLM
model_type: qwen3_next
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen3NextForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_ba]
    in_proj_qkvz: [in_proj_qkvz]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_ba -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkvz -> linear_attn.in_proj_qkvz linear columns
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
  skipped: [mtp]
---
architecture: Qwen3NextMTP
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Qwen3OmniDSparkModel
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Qwen3OmniMoeForConditionalGeneration
model_type: qwen3_omni_moe
versions: [0.26.0]
builds:
- class: Qwen3OmniMoeThinkerForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  stacks:
  - stored: [audio_tower, thinker.audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [audio_tower.layers.*, thinker.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv linear columns dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
  - stored: [language_model, thinker]
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [thinker.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  - stored: [thinker.visual.merger_list.*, visual.merger_list.*]
    built: visual.merger_list.*
    modules:
    - mlp.0 -> mlp.0 linear columns
    - mlp.2 -> mlp.2 linear rows
---
architecture: Qwen3OmniMoeForConditionalGeneration
model_type: qwen3_omni_moe
versions: [0.30.0, 0.35.0]
builds:
- class: Qwen3OmniMoeThinkerForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  - [^model\., language_model.model.]
  stacks:
  - stored: [audio_tower, thinker.audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [audio_tower.layers.*, thinker.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
  - stored: [language_model, thinker]
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
  - stored: [thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [thinker.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  - stored: [thinker.visual.merger_list.*, visual.merger_list.*]
    built: visual.merger_list.*
    modules:
    - mlp.0 -> mlp.0 linear columns
    - mlp.2 -> mlp.2 linear rows
---
architecture: Qwen3OmniMoeForConditionalGeneration
versions: [0.19.0]
builds:
- class: Qwen3OmniMoeThinkerForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  stacks:
  - stored: [audio_tower, thinker.audio_tower]
    built: audio_tower
    modules:
    - conv_out -> conv_out linear replicated dense
    - proj1 -> proj1 linear replicated dense
    - proj2 -> proj2 linear replicated dense
  - stored: [audio_tower.layers.*, thinker.audio_tower.layers.*]
    built: audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear columns dense
    - fc2 -> fc2 linear rows dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv linear columns dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
  - stored: [language_model, thinker]
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [language_model.model.layers.*, thinker.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [thinker.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [thinker.visual.merger.mlp, visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  - stored: [thinker.visual.merger_list.*, visual.merger_list.*]
    built: visual.merger_list.*
    modules:
    - mlp.0 -> mlp.0 linear columns
    - mlp.2 -> mlp.2 linear rows
---
architecture: Qwen3OmniMoeThinkerForConditionalGeneration
model_type: qwen3_omni_moe_thinker
versions: [0.26.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.(.+), \1]
  - ['^model\.(?:(?!language_model\.))(.+)', model.language_model.\1]
  - ['^(?!model\.)((audio_tower|visual|language_model).*)', model.\1]
  stacks:
  - stored: [audio_tower]
    built: model.audio_tower
    modules:
    - conv_out -> conv_out linear replicated
    - proj1 -> proj1 linear replicated
    - proj2 -> proj2 linear replicated
  - stored: [audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - fc1 -> fc1 linear replicated
    - fc2 -> fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: ['', thinker]
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [visual.blocks.*]
    built: model.visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear replicated
    - attn.qkv -> attn.qkv linear replicated
    - mlp.linear_fc1 -> mlp.linear_fc1 linear replicated
    - mlp.linear_fc2 -> mlp.linear_fc2 linear replicated
  - stored: [visual.merger.mlp]
    built: model.visual.merger.mlp
    modules:
    - 0 -> 0 linear replicated
    - 2 -> 2 linear replicated
  - stored: [visual.merger_list.*]
    built: model.visual.merger_list.*
    modules:
    - mlp.0 -> mlp.0 linear replicated
    - mlp.2 -> mlp.2 linear replicated
  rejected: [model.audio_tower, model.visual, thinker.model]
---
architecture: Qwen3OmniMoeThinkerForConditionalGeneration
model_type: qwen3_omni_moe_thinker
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: Qwen3OmniMoeThinkerForConditionalGeneration
model_type: qwen3_omni_moe_thinker
versions: [0.35.0]
builds:
- class: Qwen3OmniMoeThinkerForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^thinker\.model\., language_model.model.]
  - [^thinker\., '']
  - [^model\., language_model.model.]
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
  - stored: [language_model, '', thinker]
    built: ''
    modules:
    - lm_head -> / head columns
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [visual.merger.mlp]
    built: visual.merger.mlp
    modules:
    - 0 -> 0 linear columns
    - 2 -> 2 linear rows
  - stored: [visual.merger_list.*]
    built: visual.merger_list.*
    modules:
    - mlp.0 -> mlp.0 linear columns
    - mlp.2 -> mlp.2 linear rows
---
architecture: Qwen3VLForConditionalGeneration
model_type: qwen3_vl
versions: [0.19.0]
builds:
- class: Qwen3VLForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Qwen3VLForConditionalGeneration
model_type: qwen3_vl
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen3VLForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Qwen3VLMoeForConditionalGeneration
model_type: qwen3_vl_moe
versions: [0.19.0]
builds:
- class: Qwen3VLMoeForConditionalGeneration
  strays: skipped
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model.model
    modules:
    - lm_head -> embed_tokens head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Qwen3VLMoeForConditionalGeneration
model_type: qwen3_vl_moe
versions: [0.26.0]
builds:
- class: Qwen3VLMoeForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Qwen3VLMoeForConditionalGeneration
model_type: qwen3_vl_moe
versions: [0.30.0, 0.35.0]
builds:
- class: Qwen3VLMoeForConditionalGeneration
  strays: rejected
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Qwen3VLNemotronEmbedModel
versions: [0.19.0]
builds:
- class: ColQwen3Model
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Qwen3VLNemotronEmbedModel
versions: [0.26.0, 0.35.0]
builds:
- class: ColQwen3Model
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
---
architecture: Qwen3VLNemotronEmbedModel
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Qwen3XPressModel
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: Qwen3_5ForCausalLM
model_type: qwen3_5_text
versions: [0.26.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: Qwen3_5ForCausalLM
model_type: qwen3_5_text
versions: [0.30.0, 0.35.0]
builds:
- class: Qwen3_5ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  skipped: [mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [model.language_model.layers.*, model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen3_5ForConditionalGeneration
model_type: qwen3_5
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen3_5ForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  skipped: [mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen3_5ForConditionalGeneration
versions: [0.19.0]
builds:
- class: Qwen3_5ForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  skipped: [mtp]
---
architecture: Qwen3_5ForSlotDecision
versions: [0.35.0]
unreached: 'ValidationError: Value error, unsupported modeling_overrides None; vLLM serves {''attention'': {''full_'
---
architecture: Qwen3_5MTP
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Qwen3_5MoeForCausalLM
model_type: qwen3_5_moe_text
versions: [0.26.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_size'''
---
architecture: Qwen3_5MoeForCausalLM
model_type: qwen3_5_moe_text
versions: [0.30.0, 0.35.0]
builds:
- class: Qwen3_5MoeForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  skipped: [mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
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
- formats: [compressed-tensors]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.in_proj_qkv linear_attn.in_proj_z -> linear_attn.in_proj_qkvz linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
---
architecture: Qwen3_5MoeForConditionalGeneration
model_type: qwen3_5_moe
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: Qwen3_5MoeForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  skipped: [mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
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
- formats: [compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
---
architecture: Qwen3_5MoeForConditionalGeneration
versions: [0.19.0]
builds:
- class: Qwen3_5MoeForConditionalGeneration
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  skipped: [mtp]
---
architecture: Qwen3_5MoeMTP
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Qwen4ExpForCausalLM
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Qwen4ExpForCausalLM
versions: [0.30.0]
builds:
- class: Qwen4ExpForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    input_mix_weight_down_block_inject: [input_mix_weight_down, block_inject_weight, _input_mix_padding]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., model.]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [model.hyper_connection_mixer, model.language_model.hyper_connection_mixer]
    built: model.hyper_connection_mixer
    modules:
    - input_mix_weight_down -> input_mix_weight_down linear replicated dense
    - input_mix_weight_up -> input_mix_weight_up linear replicated dense
  skipped: [model.mtp, mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [model.language_model.layers.*]
    built: model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen4ExpForCausalLM
versions: [0.35.0]
unreached: 'AssertionError: unsupported output_gate_type=None'
---
architecture: Qwen4ExpForConditionalGeneration
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Qwen4ExpForConditionalGeneration
versions: [0.30.0]
builds:
- class: Qwen4ExpForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    in_proj_ba: [in_proj_b, in_proj_a]
    in_proj_qkvz: [in_proj_qkv, in_proj_z]
    input_mix_weight_down_block_inject: [input_mix_weight_down, block_inject_weight, _input_mix_padding]
    qkv: [qkv]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.visual\., visual.]
  - [^model\.language_model\., language_model.model.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns dense
  - stored: [language_model.model.hyper_connection_mixer, model.language_model.hyper_connection_mixer]
    built: language_model.model.hyper_connection_mixer
    modules:
    - input_mix_weight_down -> input_mix_weight_down linear replicated dense
    - input_mix_weight_up -> input_mix_weight_up linear replicated dense
  - stored: [model.visual.blocks.*, visual.blocks.*]
    built: visual.blocks.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.linear_fc1 -> mlp.linear_fc1 linear columns
    - mlp.linear_fc2 -> mlp.linear_fc2 linear rows
  - stored: [model.visual.deepstack_merger_list.*, visual.deepstack_merger_list.*]
    built: visual.deepstack_merger_list.*
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  - stored: [model.visual.merger, visual.merger]
    built: visual.merger
    modules:
    - linear_fc1 -> linear_fc1 linear columns
    - linear_fc2 -> linear_fc2 linear rows
  skipped: [model.mtp, mtp]
- formats: [gptq, awq]
  stacks:
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear replicated
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
- formats: [compressed-tensors]
  stacks:
  - stored: [language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.experts.*.down_proj -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.language_model.layers.*]
    built: language_model.model.layers.*
    modules:
    - attn_hyper_connection.block_inject_weight attn_hyper_connection.input_mix_weight_down -> attn_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - attn_hyper_connection.input_mix_weight_up -> attn_hyper_connection.input_mix_weight_up linear replicated dense
    - linear_attn.in_proj_a linear_attn.in_proj_b -> linear_attn.in_proj_ba linear columns
    - linear_attn.out_proj -> linear_attn.out_proj linear rows
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_expert.down_proj -> mlp.shared_expert.down_proj linear rows
    - mlp.shared_expert.gate_proj mlp.shared_expert.up_proj -> mlp.shared_expert.gate_up_proj linear columns
    - mlp.shared_expert_gate -> mlp.shared_expert_gate linear replicated dense
    - mlp_hyper_connection.block_inject_weight mlp_hyper_connection.input_mix_weight_down -> mlp_hyper_connection.input_mix_weight_down_block_inject linear replicated dense
    - mlp_hyper_connection.input_mix_weight_up -> mlp_hyper_connection.input_mix_weight_up linear replicated dense
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Qwen4ExpForConditionalGeneration
versions: [0.35.0]
unreached: 'TypeError: object of type ''NoneType'' has no len()'
---
architecture: Qwen4ExpMTP
versions: [0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Qwen4ForCausalLM
model_type: qwen4_text
versions: [0.26.0, 0.30.0]
absent: it cannot run transformers' code for it
---
architecture: Qwen4ForConditionalGeneration
model_type: qwen4
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Qwen4ForConditionalGeneration
model_type: qwen4
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: Qwen4MoeForCausalLM
model_type: qwen4_moe_text
versions: [0.26.0, 0.30.0]
absent: it cannot run transformers' code for it
---
architecture: Qwen4MoeForConditionalGeneration
model_type: qwen4_moe
versions: [0.26.0]
absent: it cannot run transformers' code for it
---
architecture: Qwen4MoeForConditionalGeneration
model_type: qwen4_moe
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: QwenVLForConditionalGeneration
versions: [0.19.0]
unreached: 'TypeError: vllm.model_executor.models.qwen_vl.VisionTransformer() argument after ** must be a mappin'
---
architecture: QwenVLForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: RForConditionalGeneration
versions: [0.19.0]
builds:
- class: RForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: RForConditionalGeneration
versions: [0.26.0, 0.30.0]
unreached: 'ValidationError: Value error, Model architectures [''RForConditionalGeneration''] failed to be inspect'
---
architecture: RForConditionalGeneration
versions: [0.35.0]
builds:
- class: RForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  - [^model\.multi_modal_projector\., multi_modal_projector.]
  stacks:
  - stored: [language_model, '']
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: language_model.model.layers.*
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
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: RWForCausalLM
versions: [0.19.0, 0.26.0]
builds:
- class: FalconForCausalLM
  strays: rejected
  declared_groups:
    query_key_value: [query_key_value]
  stacks:
  - stored: [transformer.h.*]
    built: transformer.h.*
    modules:
    - mlp.dense_4h_to_h -> mlp.dense_4h_to_h linear rows
    - mlp.dense_h_to_4h -> mlp.dense_h_to_4h linear columns
    - self_attention.dense -> self_attention.dense linear rows
    - self_attention.query_key_value -> self_attention.query_key_value linear columns
---
architecture: RWForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: RadioMBartPrefixForCausalLM
versions: [0.35.0]
unreached: 'ValueError: Parse 3.5 requires a causal visual prefix'
---
architecture: RecurrentGemmaForCausalLM
model_type: recurrent_gemma
versions: [0.19.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: RecurrentGemmaForCausalLM
model_type: recurrent_gemma
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp_block.down_proj -> mlp_block.down_proj linear replicated
    - mlp_block.gate_proj -> mlp_block.gate_proj linear replicated
    - mlp_block.up_proj -> mlp_block.up_proj linear replicated
    - temporal_block.k_proj -> temporal_block.k_proj linear replicated
    - temporal_block.linear_out -> temporal_block.linear_out linear replicated
    - temporal_block.linear_x -> temporal_block.linear_x linear replicated
    - temporal_block.linear_y -> temporal_block.linear_y linear replicated
    - temporal_block.o_proj -> temporal_block.o_proj linear replicated
    - temporal_block.q_proj -> temporal_block.q_proj linear replicated
    - temporal_block.v_proj -> temporal_block.v_proj linear replicated
---
architecture: ReformerModelWithLMHead
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: RemBertForCausalLM
model_type: rembert
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: RicursiveForCausalLM
versions: [0.35.0]
builds:
- class: RicursiveForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkg_proj: [q_proj, k_proj, g_proj]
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
    - self_attn.g_proj self_attn.k_proj self_attn.q_proj -> self_attn.qkg_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Rnj1ForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: FlashAttentionImpl.__init__() got an unexpected keyword argument ''chunk_lookback'''
---
architecture: RoCBertForCausalLM
model_type: roc_bert
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: RoCBertForCausalLM
model_type: roc_bert
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roc_bert\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.embeddings, roc_bert.embeddings]
    built: model.embeddings
    modules:
    - map_inputs_layer -> map_inputs_layer linear replicated
  - stored: [model.encoder.layer.*, roc_bert.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [cls]
---
architecture: RoCBertForCausalLM
model_type: roc_bert
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^cls\.predictions\.transform(?=\.|$)', opaque_head.cls.predictions.transform]
  - [^roc_bert\.(.+), model.\1]
  stacks:
  - stored: [cls.predictions]
    built: ''
    modules:
    - decoder -> lm_head head columns
  - stored: [cls.predictions.transform, opaque_head.cls.predictions.transform]
    built: opaque_head.cls.predictions.transform
    modules:
    - dense -> dense linear replicated
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.embeddings, roc_bert.embeddings]
    built: model.embeddings
    modules:
    - map_inputs_layer -> map_inputs_layer linear replicated
  - stored: [model.encoder.layer.*, roc_bert.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
---
architecture: RoFormerForCausalLM
model_type: roformer
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: RobertaForCausalLM
model_type: roberta
versions: [0.19.0]
unreached: 'ValidationError: Value error, This model does not support `--runner generate`.'
---
architecture: RobertaForCausalLM
model_type: roberta
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder]
---
architecture: RobertaForCausalLM
model_type: roberta
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [lm_head.decoder, lm_head.dense]
---
architecture: RobertaForCausalLM
model_type: roberta
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^lm_head\.dense(?=\.|$)', opaque_head.lm_head.dense]
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [lm_head]
    built: ''
    modules:
    - decoder -> lm_head head columns
    - dense -> opaque_head.lm_head.dense linear replicated
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  - stored: [opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
---
architecture: RobertaForMaskedLM
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: RobertaEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [lm_head]
---
architecture: RobertaForMaskedLM
versions: [0.35.0]
builds:
- class: RobertaEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^roberta\., model.]
  stacks:
  - stored: [roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [lm_head]
---
architecture: RobertaForSequenceClassification
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: RobertaForSequenceClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [classifier]
    built: classifier
    modules:
    - dense -> dense linear replicated dense
    - out_proj -> out_proj linear replicated dense
  - stored: [roberta.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: RobertaForTokenClassification
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: RobertaForTokenClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [roberta.encoder.layer.*]
    built: roberta.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: RobertaModel
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: RobertaEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [pooler]
---
architecture: RobertaModel
versions: [0.35.0]
builds:
- class: RobertaEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - [^encoder\., model.encoder.]
  stacks:
  - stored: [encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [pooler]
---
architecture: RobertaPreLayerNormForCausalLM
model_type: roberta-prelayernorm
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: RobertaPreLayerNormForCausalLM
model_type: roberta-prelayernorm
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta_prelayernorm\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta_prelayernorm.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder]
---
architecture: RobertaPreLayerNormForCausalLM
model_type: roberta-prelayernorm
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta_prelayernorm\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta_prelayernorm.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [lm_head.decoder, lm_head.dense]
---
architecture: RobertaPreLayerNormForCausalLM
model_type: roberta-prelayernorm
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^lm_head\.dense(?=\.|$)', opaque_head.lm_head.dense]
  - [^roberta_prelayernorm\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [lm_head]
    built: ''
    modules:
    - decoder -> lm_head head columns
    - dense -> opaque_head.lm_head.dense linear replicated
  - stored: [model.encoder.layer.*, roberta_prelayernorm.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  - stored: [opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
---
architecture: RwkvForCausalLM
model_type: rwkv
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: SarvamMLAForCausalLM
versions: [0.19.0]
builds:
- class: SarvamMLAForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    kv_a_proj_with_mqa: [kv_a_proj_with_mqa]
    kv_b_proj: [kv_b_proj]
    q_a_proj: [q_a_proj]
    q_b_proj: [q_b_proj]
    q_proj: [q_proj]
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: SarvamMLAForCausalLM
versions: [0.26.0, 0.30.0]
builds:
- class: SarvamMLAForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    kv_a_proj_with_mqa: [kv_a_proj_with_mqa]
    kv_b_proj: [kv_b_proj]
    q_a_proj: [q_a_proj]
    q_b_proj: [q_b_proj]
    q_proj: [q_proj]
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear columns
    - self_attn.q_proj -> self_attn.q_proj linear columns
---
architecture: SarvamMLAForCausalLM
versions: [0.35.0]
unreached: AssertionError
---
architecture: SarvamMoEForCausalLM
versions: [0.19.0]
builds:
- class: SarvamMoEForCausalLM
  strays: skipped
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    query_key_value: [query_key_value]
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
  skipped: [model.mtp, model.mtp_layers]
---
architecture: SarvamMoEForCausalLM
versions: [0.26.0, 0.30.0]
builds:
- class: SarvamMoEForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    query_key_value: [query_key_value]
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
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
---
architecture: SarvamMoEForCausalLM
versions: [0.35.0]
unreached: AssertionError
---
architecture: SeamlessM4TForTextToText
model_type: seamless_m4t
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: SeamlessM4Tv2ForTextToText
model_type: seamless_m4t_v2
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: SeedOssForCausalLM
model_type: seed_oss
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: SeedOssForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: SeedOssForCausalLM
model_type: seed_oss
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: ShieldGemma2ForImageClassification
versions: [0.35.0]
builds:
- class: ShieldGemma2ForImageClassification
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\.language_model\.model\., language_model.model.]
  - [^model\.vision_tower\., vision_tower.]
  stacks:
  - stored: [language_model.model.layers.*, model.language_model.model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - score -> score linear replicated dense
  skipped: [model.vision_tower.vision_model.head]
  rejected: [model.model]
---
architecture: SiglipModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: SiglipEmbeddingModel
  declared_groups:
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [text_model.encoder.layers.*]
    built: text_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [text_model]
    built: text_model
    modules:
    - head -> head linear replicated dense
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [vision_model.head.attention]
    built: vision_model.head.attention
    modules:
    - out_proj -> out_proj linear replicated dense
  - stored: [vision_model.head.mlp]
    built: vision_model.head.mlp
    modules:
    - fc1 -> fc1 linear columns
    - fc2 -> fc2 linear rows
  rejected: [text_model.text_model, vision_model.vision_model]
---
architecture: SkyworkR1VChatModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: SkyworkR1VChatModel
  strays: rejected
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [mlp1]
    built: mlp1
    modules:
    - 1 -> 1 linear replicated
    - 3 -> 3 linear replicated
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.encoder.layers.*
    modules:
    - attn.proj -> attn.proj linear rows
    - attn.qkv -> attn.qkv linear columns
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
---
architecture: SmolLM3ForCausalLM
model_type: smollm3
versions: [0.19.0]
builds:
- class: TransformersForCausalLM
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: SmolLM3ForCausalLM
model_type: smollm3
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: SmolLM3ForCausalLM
model_type: smollm3
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: SmolVLMForConditionalGeneration
model_type: smolvlm
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: SmolVLMForConditionalGeneration
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.connector.modality_projection]
    built: model.connector.modality_projection
    modules:
    - proj -> proj linear replicated
  - stored: [model.text_model.layers.*]
    built: model.text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.vision_model.encoder.layers.*]
    built: model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: SolarForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: SolarForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: SolarOpenForCausalLM
model_type: solar_open
versions: [0.26.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: SolarOpenForCausalLM
model_type: solar_open
versions: [0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: SolarOpenForCausalLM
model_type: solar_open
versions: [0.35.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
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
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate -> mlp.experts.gate linear replicated dense
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Speech2Text2ForCausalLM
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: StableLMEpochForCausalLM
versions: [0.19.0]
builds:
- class: StablelmForCausalLM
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
---
architecture: StableLMEpochForCausalLM
versions: [0.26.0]
builds:
- class: StablelmForCausalLM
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
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
---
architecture: StableLMEpochForCausalLM
versions: [0.30.0, 0.35.0]
absent: it was removed after 0.28.0
---
architecture: StableLmForCausalLM
model_type: stablelm
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: StablelmForCausalLM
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
architecture: StableLmForCausalLM
model_type: stablelm
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: Starcoder2ForCausalLM
model_type: starcoder2
versions: [0.19.0]
builds:
- class: Starcoder2ForCausalLM
  strays: rejected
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
---
architecture: Starcoder2ForCausalLM
model_type: starcoder2
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: Starcoder2ForCausalLM
model_type: starcoder2
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
    - mlp.c_fc -> mlp.c_fc linear columns
    - mlp.c_proj -> mlp.c_proj linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: Step1ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'BeyondProbe: it needed a tensor''s values, and then failed: use_alibi_sqrt is not supported by backen'
---
architecture: Step3TextForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''list'' object has no attribute ''strip'''
---
architecture: Step3VLForConditionalGeneration
versions: [0.19.0]
builds:
- class: Step3VLForConditionalGeneration
  strays: skipped
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^model\., language_model.model.]
  stacks:
  - stored: [language_model]
    built: language_model
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.layers.*]
    built: language_model.model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: ['']
    built: ''
    modules:
    - lm_head -> language_model.lm_head head columns
    - vit_large_projector -> vit_large_projector linear replicated dense
  - stored: [vision_model.transformer.layers.*]
    built: vision_model.transformer.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns dense
    - mlp.fc2 -> mlp.fc2 linear rows dense
    - self_attn.out_proj -> self_attn.out_proj linear rows dense
---
architecture: Step3VLForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValueError: No model architectures are specified'
---
architecture: Step3p5ForCausalLM
versions: [0.19.0, 0.26.0]
unreached: 'TypeError: arange() received an invalid combination of arguments - got (NoneType, dtype=torch.dtype)'
---
architecture: Step3p5ForCausalLM
versions: [0.30.0]
unreached: AssertionError
---
architecture: Step3p5ForCausalLM
versions: [0.35.0]
unreached: 'TypeError: Value after * must be an iterable, not NoneType'
---
architecture: Step3p5MTP
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: it is built only beside another model
---
architecture: Step3p7ForConditionalGeneration
model_type: step3p7
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, invalid literal for int() with base 10: ''output_dim'''
---
architecture: Step5ForCausalLM
versions: [0.35.0]
unreached: 'NotImplementedError: Step5 requires a checkpoint with a sparse_config section; dense-only checkpoint'
---
architecture: Step5ForConditionalGeneration
versions: [0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_act'''
---
architecture: Step5MTP
versions: [0.35.0]
unreached: it is built only beside another model
---
architecture: StepVLForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''hidden_act'''
---
architecture: SwitchTransformersForConditionalGeneration
model_type: switch_transformers
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: T5ForConditionalGeneration
model_type: t5
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: T5Gemma2ForConditionalGeneration
model_type: t5gemma2
versions: [0.26.0, 0.35.0]
unreached: 'TypeError: ''T5Gemma2Decoder.__init__'' received a positional argument of type ''int'', but no parameter'
---
architecture: T5Gemma2ForConditionalGeneration
model_type: t5gemma2
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: T5GemmaForConditionalGeneration
model_type: t5gemma
versions: [0.19.0]
unreached: 'IndexError: list index out of range'
---
architecture: T5GemmaForConditionalGeneration
model_type: t5gemma
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: [model.decoder.layers.*]
    built: model.decoder.layers.*
    modules:
    - cross_attn.k_proj -> cross_attn.k_proj linear replicated
    - cross_attn.o_proj -> cross_attn.o_proj linear replicated
    - cross_attn.q_proj -> cross_attn.q_proj linear replicated
    - cross_attn.v_proj -> cross_attn.v_proj linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.encoder.layers.*]
    built: model.encoder.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  skipped: [lm_head]
---
architecture: T5GemmaForConditionalGeneration
model_type: t5gemma
versions: [0.30.0]
unreached: 'TypeError: Invalid type of HuggingFace processor. Expected type: <class ''transformers.processing_uti'
---
architecture: T5GemmaForConditionalGeneration
model_type: t5gemma
versions: [0.35.0]
unreached: 'ValueError: Layer 0 dispatches attention from more than one module (model.decoder.layers.0.self_attn'
---
architecture: Tarsier2ForConditionalGeneration
versions: [0.19.0]
unreached: 'ValidationError: Value error, No model architectures are specified'
---
architecture: Tarsier2ForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: TarsierForConditionalGeneration
versions: [0.19.0]
builds:
- class: TarsierForConditionalGeneration
  strays: skipped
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
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [multi_modal_projector]
    built: multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear columns
    - linear_2 -> linear_2 linear rows
  - stored: [vision_tower.vision_model.encoder.layers.*]
    built: vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: TarsierForConditionalGeneration
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.24.0
---
architecture: TeleChat2ForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: TeleChat2ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.h\., .layers.]
  - [\.self_attention\., .self_attn.]
  - [^transformer\., model.]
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
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [transformer.h.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attention.dense -> self_attn.o_proj linear rows
---
architecture: TeleChat2ForCausalLM
versions: [0.35.0]
absent: it was removed after 0.34.0
---
architecture: TeleChat3ForCausalLM
versions: [0.26.0, 0.30.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: TeleChat3ForCausalLM
versions: [0.35.0]
absent: it was removed after 0.34.0
---
architecture: TeleChatForCausalLM
versions: [0.19.0]
builds:
- class: TeleChat2ForCausalLM
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [\.h\., .layers.]
  - [\.self_attention\., .self_attn.]
  - [^transformer\., model.]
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
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [transformer.h.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attention.dense -> self_attn.o_proj linear rows
---
architecture: TeleChatForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.25.0
---
architecture: TeleFLMForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0]
builds:
- class: TeleFLMForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: TeleFLMForCausalLM
versions: [0.35.0]
absent: it was removed after 0.34.0
---
architecture: Terratorch
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, Model architectures [''Terratorch''] failed to be inspected. Please chec'
---
architecture: TrOCRForCausalLM
model_type: trocr
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: TransfoXLLMHeadModel
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: TransformersEmbeddingModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersForCausalLM
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersForMTP
versions: [0.35.0]
unreached: AssertionError
---
architecture: TransformersForSequenceClassification
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMoEEmbeddingModel
versions: [0.19.0]
unreached: 'ImportError: Transformers modeling backend requires transformers>=5.0.0 for MoE models support, but'
---
architecture: TransformersMoEEmbeddingModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: AssertionError
---
architecture: TransformersMoEForCausalLM
versions: [0.19.0]
unreached: 'ImportError: Transformers modeling backend requires transformers>=5.0.0 for MoE models support, but'
---
architecture: TransformersMoEForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: AssertionError
---
architecture: TransformersMoEForMTP
versions: [0.35.0]
unreached: AssertionError
---
architecture: TransformersMoEForSequenceClassification
versions: [0.19.0]
unreached: 'ImportError: Transformers modeling backend requires transformers>=5.0.0 for MoE models support, but'
---
architecture: TransformersMoEForSequenceClassification
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: AssertionError
---
architecture: TransformersMultiModalEmbeddingModel
versions: [0.19.0, 0.26.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMultiModalEmbeddingModel
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: TransformersMultiModalForCausalLM
versions: [0.19.0, 0.26.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMultiModalForCausalLM
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: TransformersMultiModalForSequenceClassification
versions: [0.19.0, 0.26.0, 0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMultiModalForSequenceClassification
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: TransformersMultiModalForTranscription
versions: [0.35.0]
unreached: 'BeyondProbe: it runs the checkpoint''s own code'
---
architecture: TransformersMultiModalMoEForCausalLM
versions: [0.19.0]
unreached: 'ImportError: Transformers modeling backend requires transformers>=5.0.0 for MoE models support, but'
---
architecture: TransformersMultiModalMoEForCausalLM
versions: [0.26.0, 0.35.0]
unreached: AssertionError
---
architecture: TransformersMultiModalMoEForCausalLM
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: UMT5ForConditionalGeneration
model_type: umt5
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: UdopForConditionalGeneration
model_type: udop
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: UltraVBertModel
versions: [0.35.0]
builds:
- class: ColUltraVBertForRetrieval
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^vision_model\., vision_model.vision_model.]
  stacks:
  - stored: [connector]
    built: connector
    modules:
    - modality_projection -> modality_projection linear replicated
  - stored: [text_model.layers.*]
    built: text_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [vision_model.encoder.layers.*]
    built: vision_model.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear columns
    - mlp.fc2 -> mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [vision_model.head]
  rejected: [text_model.ultrabert, vision_model.vision_model]
---
architecture: UltravoxModel
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''dict'' object has no attribute ''get_text_config'''
---
architecture: UnlimitedOCR2TextForCausalLM
versions: [0.35.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: UnlimitedOCRForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: UnlimitedOcrForConditionalGeneration
model_type: unlimited_ocr
versions: [0.26.0]
builds:
- class: TransformersMultiModalMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [(^|model\.)sam_model, \1vision_tower.sam_encoder]
  - [(^|model\.)vision_model, \1vision_tower.vision_encoder]
  - [(^|model\.)layers\., \1language_model.layers.]
  - ['^((?:model\.)?vision_tower\.sam_encoder\..*?)blocks\.(\d+)\.attn\.', \g<1>layers.\2.attn.]
  - ['^((?:model\.)?vision_tower\.sam_encoder\..*?)blocks\.(\d+)\.mlp\.', \g<1>layers.\2.mlp.]
  - ['^((?:model\.)?vision_tower\.vision_encoder\..*?)transformer', \g<1>encoder]
  - ['^(model\.)((?!vision_tower|multi_modal_projector|language_model|view_separator|image_newline).+)', \2]
  stacks:
  - stored: [model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.gate -> mlp.gate linear replicated dense
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - mlp.shared_experts.down_proj -> mlp.shared_experts.down_proj linear rows
    - mlp.shared_experts.gate_proj mlp.shared_experts.up_proj -> mlp.shared_experts.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
    - self_attn.out_proj -> self_attn.out_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: [model.vision_tower.vision_encoder.encoder.layers.*]
    built: model.vision_tower.vision_encoder.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.qkv_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  skipped: [lm_head]
  rejected: [model.language_model]
---
architecture: UnlimitedOcrForConditionalGeneration
model_type: unlimited_ocr
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: UnlimitedOcrForConditionalGeneration
model_type: unlimited_ocr
versions: [0.35.0]
unreached: 'ValidationError: Value error, The text_config extracted from the model config does not have `num_att'
---
architecture: VaultGemmaForCausalLM
model_type: vaultgemma
versions: [0.19.0]
builds:
- class: TransformersForCausalLM
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
---
architecture: VaultGemmaForCausalLM
model_type: vaultgemma
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
---
architecture: VaultGemmaForCausalLM
model_type: vaultgemma
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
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
---
architecture: VibeVoiceAsrForConditionalGeneration
model_type: vibevoice_asr
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((acoustic_tokenizer_encoder|semantic_tokenizer_encoder|multi_modal_projector|language_model).*)', model.\1]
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
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
architecture: VibeVoiceAsrForConditionalGeneration
model_type: vibevoice_asr
versions: [0.30.0]
unreached: 'OSError: Can''t load feature extractor for '' If you were trying to load it from ''https: make sure you'
---
architecture: VibeVoiceAsrForConditionalGeneration
model_type: vibevoice_asr
versions: [0.35.0]
builds:
- class: TransformersMultiModalForTranscription
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((acoustic_tokenizer_encoder|semantic_tokenizer_encoder|multi_modal_projector|language_model).*)', model.\1]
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
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: VideoLlama3ForConditionalGeneration
model_type: video_llama_3
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: VideoLlama3ForConditionalGeneration
model_type: video_llama_3
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear replicated
---
architecture: VideoLlavaForConditionalGeneration
model_type: video_llava
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^((?:model\.)?video_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^((?:model\.)?image_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^(?!model\.)((video_tower|image_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [image_tower.encoder.layers.*, image_tower.vision_model.encoder.layers.*, model.image_tower.encoder.layers.*]
    built: model.image_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: VideoLlavaForConditionalGeneration
model_type: video_llava
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: VideoLlavaForConditionalGeneration
model_type: video_llava
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^((?:model\.)?video_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^((?:model\.)?image_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^(?!model\.)((video_tower|image_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [image_tower.encoder.layers.*, image_tower.vision_model.encoder.layers.*, model.image_tower.encoder.layers.*]
    built: model.image_tower.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: VipLlavaForConditionalGeneration
model_type: vipllava
versions: [0.19.0]
builds:
- class: TransformersMultiModalForCausalLM
  renames:
  - [language_model.model, language_model]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  - stored: [model.vision_tower.vision_model.encoder.layers.*, vision_tower.vision_model.encoder.layers.*]
    built: model.vision_tower.vision_model.encoder.layers.*
    modules:
    - mlp.fc1 -> mlp.fc1 linear replicated
    - mlp.fc2 -> mlp.fc2 linear replicated
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.out_proj -> self_attn.out_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  rejected: [model.vision_tower.encoder, vision_tower.encoder]
---
architecture: VipLlavaForConditionalGeneration
model_type: vipllava
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: VipLlavaForConditionalGeneration
model_type: vipllava
versions: [0.30.0]
unreached: 'OSError: Can''t load image processor for '' If you were trying to load it from ''https: make sure you d'
---
architecture: VipLlavaForConditionalGeneration
model_type: vipllava
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^((?:model\.)?vision_tower\.)vision_model\.(.+)', \g<1>\2]
  - ['^(?!model\.)((vision_tower|multi_modal_projector|language_model).*)', model.\1]
  stacks:
  - stored: [language_model, '']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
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
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.out_proj -> self_attn.out_proj linear rows
---
architecture: VisionEncoderDecoderModel
model_type: vision-encoder-decoder
versions: [0.19.0, 0.26.0]
absent: it cannot run transformers' code for it
---
architecture: VisionEncoderDecoderModel
model_type: vision-encoder-decoder
versions: [0.30.0]
unreached: 'RuntimeError: Failed to load the processor. If the processor is a custom processor not yet available'
---
architecture: VisionEncoderDecoderModel
model_type: vision-encoder-decoder
versions: [0.35.0]
unreached: 'ValueError: Unrecognized configuration class <class ''transformers.models.vision_encoder_decoder.conf'
---
architecture: VoxtralForConditionalGeneration
model_type: voxtral
versions: [0.19.0]
unreached: 'TypeError: ''NoneType'' object is not iterable'
---
architecture: VoxtralForConditionalGeneration
model_type: voxtral
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'TypeError: unsupported operand type(s) for ''NoneType'' and ''int'''
---
architecture: VoxtralRealtimeForConditionalGeneration
model_type: voxtral_realtime
versions: [0.26.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((audio_tower|language_model|multi_modal_projector|time_embedding).*)', model.\1]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - ada_rms_norm.linear1 -> ada_rms_norm.linear1 linear replicated
    - ada_rms_norm.linear2 -> ada_rms_norm.linear2 linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.q_proj -> self_attn.q_proj linear columns
    - self_attn.v_proj -> self_attn.v_proj linear columns
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: VoxtralRealtimeForConditionalGeneration
model_type: voxtral_realtime
versions: [0.30.0]
unreached: 'OSError: Can''t load feature extractor for '' If you were trying to load it from ''https: make sure you'
---
architecture: VoxtralRealtimeForConditionalGeneration
model_type: voxtral_realtime
versions: [0.35.0]
builds:
- class: TransformersMultiModalForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  renames:
  - [^language_model.model, language_model]
  - ['^(?!model\.)((audio_tower|language_model|multi_modal_projector|time_embedding).*)', model.\1]
  stacks:
  - stored: [audio_tower.layers.*, model.audio_tower.layers.*]
    built: model.audio_tower.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj -> self_attn.k_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
    - self_attn.v_proj -> self_attn.v_proj linear replicated
  - stored: [language_model.model.layers.*, model.language_model.layers.*]
    built: model.language_model.layers.*
    modules:
    - ada_rms_norm.linear1 -> ada_rms_norm.linear1 linear replicated
    - ada_rms_norm.linear2 -> ada_rms_norm.linear2 linear replicated
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
  - stored: [model.multi_modal_projector, multi_modal_projector]
    built: model.multi_modal_projector
    modules:
    - linear_1 -> linear_1 linear replicated
    - linear_2 -> linear_2 linear replicated
  skipped: [language_model.lm_head, lm_head]
---
architecture: VoxtralRealtimeGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
unreached: 'AttributeError: ''NoneType'' object has no attribute ''downsample_factor'''
---
architecture: VoyageQwen3BidirectionalEmbedModel
versions: [0.19.0]
builds:
- class: VoyageQwen3BidirectionalEmbedModelForEmbedding
  strays: skipped
  skips_draft_layers: true
  renames:
  - [^model\., '']
  stacks:
  - stored: [layers.*]
    built: .layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
  - stored: ['']
    built: ''
    modules:
    - linear -> linear linear replicated dense
  skipped: [model, mtp]
---
architecture: VoyageQwen3BidirectionalEmbedModel
versions: [0.26.0, 0.30.0]
builds:
- class: VoyageQwen3BidirectionalEmbedModelForEmbedding
  strays: rejected
  stacks:
  - stored: ['']
    built: ''
    modules:
    - linear -> linear linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_up_proj -> mlp.gate_up_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
    - self_attn.qkv_proj -> self_attn.qkv_proj linear columns
---
architecture: VoyageQwen3BidirectionalEmbedModel
versions: [0.35.0]
builds:
- class: VoyageQwen3BidirectionalEmbedModelForEmbedding
  strays: rejected
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - linear -> linear linear replicated dense
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.down_proj -> mlp.down_proj linear rows
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: WhisperForCausalLM
model_type: whisper
versions: [0.19.0, 0.26.0]
builds:
- class: WhisperForConditionalGeneration
  strays: rejected
  declared_groups:
    kv_proj: [k_proj, v_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.decoder.layers.*]
    built: .decoder.layers.*
    modules:
    - encoder_attn.k_proj encoder_attn.v_proj -> layers.encoder_attn.kv_proj linear columns
    - encoder_attn.out_proj -> layers.encoder_attn.out_proj linear rows
    - encoder_attn.q_proj -> layers.encoder_attn.q_proj linear columns
    - fc1 -> layers.mlp.fc1 linear columns
    - fc2 -> layers.mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  - stored: [model.encoder.layers.*]
    built: .encoder.layers.*
    modules:
    - fc1 -> layers.mlp.fc1 linear columns
    - fc2 -> layers.mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  skipped: [proj_out]
---
architecture: WhisperForCausalLM
model_type: whisper
versions: [0.30.0, 0.35.0]
unreached: 'ValueError: Layer 0 dispatches attention from more than one module (model.decoder.layers.0.self_attn'
---
architecture: WhisperForConditionalGeneration
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: WhisperForConditionalGeneration
  strays: rejected
  declared_groups:
    kv_proj: [k_proj, v_proj]
    qkv_proj: [q_proj, k_proj, v_proj]
  stacks:
  - stored: [model.decoder.layers.*]
    built: .decoder.layers.*
    modules:
    - encoder_attn.k_proj encoder_attn.v_proj -> layers.encoder_attn.kv_proj linear columns
    - encoder_attn.out_proj -> layers.encoder_attn.out_proj linear rows
    - encoder_attn.q_proj -> layers.encoder_attn.q_proj linear columns
    - fc1 -> layers.mlp.fc1 linear columns
    - fc2 -> layers.mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  - stored: [model.encoder.layers.*]
    built: .encoder.layers.*
    modules:
    - fc1 -> layers.mlp.fc1 linear columns
    - fc2 -> layers.mlp.fc2 linear rows
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> layers.self_attn.qkv_proj linear columns
    - self_attn.out_proj -> layers.self_attn.out_proj linear rows
  skipped: [proj_out]
---
architecture: XGLMForCausalLM
model_type: xglm
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: XLMProphetNetForCausalLM
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: XLMProphetNetForConditionalGeneration
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: XLMRobertaForCausalLM
model_type: xlm-roberta
versions: [0.19.0]
unreached: 'ValidationError: Value error, This model does not support `--runner generate`.'
---
architecture: XLMRobertaForCausalLM
model_type: xlm-roberta
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head]
---
architecture: XLMRobertaForCausalLM
model_type: xlm-roberta
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [lm_head]
---
architecture: XLMRobertaForCausalLM
model_type: xlm-roberta
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^lm_head\.dense(?=\.|$)', opaque_head.lm_head.dense]
  - ['^lm_head\.decoder(?=\.|$)', lm_head]
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: [lm_head, opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head.decoder]
---
architecture: XLMRobertaForSequenceClassification
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
builds:
- class: RobertaForSequenceClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [classifier]
    built: classifier
    modules:
    - dense -> dense linear replicated dense
    - out_proj -> out_proj linear replicated dense
  - stored: [roberta.encoder.layer.*]
    built: bert.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: XLMRobertaForTokenClassification
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: RobertaForTokenClassification
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - classifier -> classifier linear replicated dense
  - stored: [roberta.encoder.layer.*]
    built: roberta.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
---
architecture: XLMRobertaModel
versions: [0.19.0]
builds:
- class: RobertaEmbeddingModel
  declared_groups:
    qkv_proj: [query, key, value]
  stacks:
  - stored: [encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear rows
    - attention.self.key attention.self.query attention.self.value -> attention.output.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear columns
    - output.dense -> output.dense linear rows
  skipped: [pooler]
---
architecture: XLMRobertaModel
versions: [0.26.0, 0.30.0, 0.35.0]
unreached: 'ValueError: Only ''rotary''(''rope'') position_embedding_type is supported'
---
architecture: XLMRobertaXLForCausalLM
model_type: xlm-roberta-xl
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: XLMRobertaXLForCausalLM
model_type: xlm-roberta-xl
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder]
---
architecture: XLMRobertaXLForCausalLM
model_type: xlm-roberta-xl
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [lm_head.decoder, lm_head.dense]
---
architecture: XLMRobertaXLForCausalLM
model_type: xlm-roberta-xl
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^lm_head\.dense(?=\.|$)', opaque_head.lm_head.dense]
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [lm_head]
    built: ''
    modules:
    - decoder -> lm_head head columns
    - dense -> opaque_head.lm_head.dense linear replicated
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  - stored: [opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
---
architecture: XLMWithLMHeadModel
model_type: xlm
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: XLNetLMHeadModel
model_type: xlnet
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: XmodForCausalLM
model_type: xmod
versions: [0.19.0]
absent: it cannot run transformers' code for it
---
architecture: XmodForCausalLM
model_type: xmod
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.adapter_modules.en_XX.dense1 -> output.adapter_modules.en_XX.dense1 linear replicated
    - output.adapter_modules.en_XX.dense2 -> output.adapter_modules.en_XX.dense2 linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  skipped: [lm_head.dense]
  rejected: [lm_head.decoder]
---
architecture: XmodForCausalLM
model_type: xmod
versions: [0.30.0]
builds:
- class: TransformersForCausalLM
  renames:
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key -> attention.self.key linear replicated
    - attention.self.query -> attention.self.query linear replicated
    - attention.self.value -> attention.self.value linear replicated
    - intermediate.dense -> intermediate.dense linear replicated
    - output.adapter_modules.en_XX.dense1 -> output.adapter_modules.en_XX.dense1 linear replicated
    - output.adapter_modules.en_XX.dense2 -> output.adapter_modules.en_XX.dense2 linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  rejected: [lm_head.decoder, lm_head.dense]
---
architecture: XmodForCausalLM
model_type: xmod
versions: [0.35.0]
builds:
- class: TransformersForCausalLM
  declared_groups:
    qkv_proj: [query, key, value]
  renames:
  - ['^lm_head\.dense(?=\.|$)', opaque_head.lm_head.dense]
  - [^roberta\.(.+), model.\1]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [lm_head]
    built: ''
    modules:
    - decoder -> lm_head head columns
    - dense -> opaque_head.lm_head.dense linear replicated
  - stored: [model.encoder.layer.*, roberta.encoder.layer.*]
    built: model.encoder.layer.*
    modules:
    - attention.output.dense -> attention.output.dense linear replicated
    - attention.self.key attention.self.query attention.self.value -> attention.self.qkv_proj linear columns
    - intermediate.dense -> intermediate.dense linear replicated
    - output.adapter_modules.en_XX.dense1 -> output.adapter_modules.en_XX.dense1 linear replicated
    - output.adapter_modules.en_XX.dense2 -> output.adapter_modules.en_XX.dense2 linear replicated
    - output.dense -> output.dense linear replicated
  - stored: [model.pooler]
    built: model.pooler
    modules:
    - dense -> dense linear replicated
  - stored: [opaque_head.lm_head]
    built: opaque_head.lm_head
    modules:
    - dense -> dense linear replicated
---
architecture: XverseForCausalLM
versions: [0.19.0]
builds:
- class: LlamaForCausalLM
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
    - mlp.gate_proj mlp.up_proj -> mlp.gate_up_proj linear columns
    - self_attn.k_proj self_attn.q_proj self_attn.v_proj -> self_attn.qkv_proj linear columns
    - self_attn.o_proj -> self_attn.o_proj linear rows
---
architecture: XverseForCausalLM
versions: [0.26.0, 0.30.0, 0.35.0]
absent: it was removed after 0.23.0
---
architecture: YoutuForCausalLM
model_type: youtu
versions: [0.26.0, 0.30.0, 0.35.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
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
    - self_attn.kv_a_proj_with_mqa -> self_attn.kv_a_proj_with_mqa linear replicated
    - self_attn.kv_b_proj -> self_attn.kv_b_proj linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.q_a_proj -> self_attn.q_a_proj linear replicated
    - self_attn.q_b_proj -> self_attn.q_b_proj linear replicated
    - self_attn.q_proj -> self_attn.q_proj linear replicated
---
architecture: Zamba2ForCausalLM
model_type: zamba2
versions: [0.19.0]
builds:
- class: Zamba2ForCausalLM
  strays: skipped
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: model
    modules:
    - lm_head -> embed_tokens head columns dense
  - stored: [model.layers.*]
    built: model
    modules:
    - shared_transformer.feed_forward.down_proj -> feed_forward.down_proj linear rows
    - shared_transformer.feed_forward.gate_up_proj -> feed_forward.gate_up_proj linear columns
    - shared_transformer.self_attn.k_proj shared_transformer.self_attn.q_proj shared_transformer.self_attn.v_proj -> qkv_proj linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.0 shared_transformer.self_attn.linear_k_adapter_list.*.A -> linear_k_adapter.A linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.1 shared_transformer.self_attn.linear_k_adapter_list.*.B -> linear_k_adapter.B linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.0 shared_transformer.self_attn.linear_q_adapter_list.*.A -> linear_q_adapter.A linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.1 shared_transformer.self_attn.linear_q_adapter_list.*.B -> linear_q_adapter.B linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.0 shared_transformer.self_attn.linear_v_adapter_list.*.A -> linear_v_adapter.A linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.1 shared_transformer.self_attn.linear_v_adapter_list.*.B -> linear_v_adapter.B linear columns
    - shared_transformer.self_attn.o_proj -> o_proj linear rows
  skipped: [model.mtp, model.mtp_layers]
---
architecture: Zamba2ForCausalLM
model_type: zamba2
versions: [0.26.0]
builds:
- class: Zamba2ForCausalLM
  strays: rejected
  stacks:
  - stored: ['']
    built: model
    modules:
    - lm_head -> embed_tokens head columns dense
  - stored: [model.layers.*]
    built: model
    modules:
    - shared_transformer.feed_forward.down_proj -> feed_forward.down_proj linear rows
    - shared_transformer.feed_forward.gate_up_proj -> feed_forward.gate_up_proj linear columns
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.0 shared_transformer.feed_forward.gate_up_proj_adapter_list.*.A -> feed_forward.gate_up_proj_adapter_list.*.A linear columns
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.1 shared_transformer.feed_forward.gate_up_proj_adapter_list.*.B -> feed_forward.gate_up_proj_adapter_list.*.B linear columns
    - shared_transformer.self_attn.k_proj shared_transformer.self_attn.q_proj shared_transformer.self_attn.v_proj -> qkv_proj linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.0 shared_transformer.self_attn.linear_k_adapter_list.*.A -> linear_k_adapter.A linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.1 shared_transformer.self_attn.linear_k_adapter_list.*.B -> linear_k_adapter.B linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.0 shared_transformer.self_attn.linear_q_adapter_list.*.A -> linear_q_adapter.A linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.1 shared_transformer.self_attn.linear_q_adapter_list.*.B -> linear_q_adapter.B linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.0 shared_transformer.self_attn.linear_v_adapter_list.*.A -> linear_v_adapter.A linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.1 shared_transformer.self_attn.linear_v_adapter_list.*.B -> linear_v_adapter.B linear columns
    - shared_transformer.self_attn.o_proj -> o_proj linear rows
---
architecture: Zamba2ForCausalLM
model_type: zamba2
versions: [0.30.0]
builds:
- class: Zamba2ForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model
    modules:
    - shared_transformer.feed_forward.down_proj -> feed_forward.down_proj linear rows
    - shared_transformer.feed_forward.gate_up_proj -> feed_forward.gate_up_proj linear columns
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.0 shared_transformer.feed_forward.gate_up_proj_adapter_list.*.A -> feed_forward.gate_up_proj_adapter_list.*.A linear columns
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.1 shared_transformer.feed_forward.gate_up_proj_adapter_list.*.B -> feed_forward.gate_up_proj_adapter_list.*.B linear columns
    - shared_transformer.self_attn.k_proj shared_transformer.self_attn.q_proj shared_transformer.self_attn.v_proj -> qkv_proj linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.0 shared_transformer.self_attn.linear_k_adapter_list.*.A -> linear_k_adapter.A linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.1 shared_transformer.self_attn.linear_k_adapter_list.*.B -> linear_k_adapter.B linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.0 shared_transformer.self_attn.linear_q_adapter_list.*.A -> linear_q_adapter.A linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.1 shared_transformer.self_attn.linear_q_adapter_list.*.B -> linear_q_adapter.B linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.0 shared_transformer.self_attn.linear_v_adapter_list.*.A -> linear_v_adapter.A linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.1 shared_transformer.self_attn.linear_v_adapter_list.*.B -> linear_v_adapter.B linear columns
    - shared_transformer.self_attn.o_proj -> o_proj linear rows
---
architecture: Zamba2ForCausalLM
model_type: zamba2
versions: [0.35.0]
builds:
- class: Zamba2ForCausalLM
  strays: rejected
  stacks:
  - stored: [model.layers.*]
    built: model
    modules:
    - shared_transformer.feed_forward.down_proj -> feed_forward.down_proj linear rows
    - shared_transformer.feed_forward.gate_up_proj -> feed_forward.gate_up_proj linear columns
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.0 shared_transformer.feed_forward.gate_up_proj_adapter_list.*.A -> feed_forward.gate_up_proj_adapter_list.*.A linear columns
    - shared_transformer.feed_forward.gate_up_proj_adapter_list.*.1 shared_transformer.feed_forward.gate_up_proj_adapter_list.*.B -> feed_forward.gate_up_proj_adapter_list.*.B linear columns
    - shared_transformer.self_attn.k_proj shared_transformer.self_attn.q_proj shared_transformer.self_attn.v_proj -> qkv_proj linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.0 shared_transformer.self_attn.linear_k_adapter_list.*.A -> linear_k_adapter.A linear columns
    - shared_transformer.self_attn.linear_k_adapter_list.*.1 shared_transformer.self_attn.linear_k_adapter_list.*.B -> linear_k_adapter.B linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.0 shared_transformer.self_attn.linear_q_adapter_list.*.A -> linear_q_adapter.A linear columns
    - shared_transformer.self_attn.linear_q_adapter_list.*.1 shared_transformer.self_attn.linear_q_adapter_list.*.B -> linear_q_adapter.B linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.0 shared_transformer.self_attn.linear_v_adapter_list.*.A -> linear_v_adapter.A linear columns
    - shared_transformer.self_attn.linear_v_adapter_list.*.1 shared_transformer.self_attn.linear_v_adapter_list.*.B -> linear_v_adapter.B linear columns
    - shared_transformer.self_attn.o_proj -> o_proj linear rows
  skipped: [lm_head]
---
architecture: ZambaForCausalLM
model_type: zamba
versions: [0.19.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
---
architecture: ZambaForCausalLM
model_type: zamba
versions: [0.26.0]
builds:
- class: TransformersForCausalLM
  strays: rejected
  skips_draft_layers: true
  declared_groups:
    gate_up_proj: [gate_proj, up_proj]
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - linear -> linear linear replicated
    - mamba.in_proj -> mamba.in_proj linear replicated
    - mamba.out_proj -> mamba.out_proj linear replicated
    - mamba_decoder.mamba.in_proj -> mamba_decoder.mamba.in_proj linear replicated
    - mamba_decoder.mamba.out_proj -> mamba_decoder.mamba.out_proj linear replicated
    - shared_transf.feed_forward.down_proj -> shared_transf.feed_forward.down_proj linear rows
    - shared_transf.feed_forward.gate_proj shared_transf.feed_forward.up_proj -> shared_transf.feed_forward.gate_up_proj linear columns
    - shared_transf.self_attn.k_proj -> shared_transf.self_attn.k_proj linear replicated
    - shared_transf.self_attn.o_proj -> shared_transf.self_attn.o_proj linear replicated
    - shared_transf.self_attn.q_proj -> shared_transf.self_attn.q_proj linear replicated
    - shared_transf.self_attn.v_proj -> shared_transf.self_attn.v_proj linear replicated
---
architecture: ZayaForCausalLM
model_type: zaya
versions: [0.26.0, 0.30.0]
builds:
- class: TransformersMoEForCausalLM
  strays: rejected
  skips_draft_layers: true
  stacks:
  - stored: ['']
    built: ''
    modules:
    - lm_head -> lm_head head columns
  - stored: [model.layers.*]
    built: model.layers.*
    modules:
    - mlp.experts.*.down_proj mlp.experts.*.w2 -> mlp.experts experts rows
    - mlp.experts.*.gate_proj mlp.experts.*.up_proj mlp.experts.*.w1 mlp.experts.*.w3 -> mlp.experts experts columns
    - mlp.experts.down_proj -> mlp.experts experts rows
    - mlp.experts.gate_up_proj -> mlp.experts experts columns
    - mlp.gate.down_proj -> mlp.gate.down_proj linear replicated
    - mlp.gate.router_mlp.fc1 -> mlp.gate.router_mlp.fc1 linear replicated
    - mlp.gate.router_mlp.fc2 -> mlp.gate.router_mlp.fc2 linear replicated
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj.k_proj -> self_attn.qkv_proj.k_proj linear replicated
    - self_attn.qkv_proj.q_proj -> self_attn.qkv_proj.q_proj linear replicated
    - self_attn.qkv_proj.v_proj_current -> self_attn.qkv_proj.v_proj_current linear replicated
    - self_attn.qkv_proj.v_proj_delayed -> self_attn.qkv_proj.v_proj_delayed linear replicated
---
architecture: ZayaForCausalLM
model_type: zaya
versions: [0.35.0]
builds:
- class: ZayaForCausalLM
  strays: rejected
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
    - mlp.gate.down_proj -> mlp.gate.down_proj linear replicated dense
    - mlp.gate.router_mlp.fc1 -> mlp.gate.router_mlp.fc1 linear replicated dense
    - mlp.gate.router_mlp.fc2 -> mlp.gate.router_mlp.fc2 linear replicated dense
    - self_attn.o_proj -> self_attn.o_proj linear replicated
    - self_attn.qkv_proj.k_proj -> self_attn.qkv_proj.k_proj linear replicated
    - self_attn.qkv_proj.q_proj -> self_attn.qkv_proj.q_proj linear replicated
    - self_attn.qkv_proj.v_proj_current -> self_attn.qkv_proj.v_proj_current linear replicated
    - self_attn.qkv_proj.v_proj_delayed -> self_attn.qkv_proj.v_proj_delayed linear replicated
  rejected: [model.layers.*.mlp.experts.*]
---
architecture: xLSTMForCausalLM
model_type: xlstm
versions: [0.19.0, 0.26.0, 0.30.0, 0.35.0]
absent: it cannot run transformers' code for it
