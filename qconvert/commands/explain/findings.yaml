# Each code's meaning and its fix, by topic. docs/findings.md is generated from this file and from
# the engines' rule files, whose codes need no entry here.

What a conversion changes:
  rounded-once: [Weights are rounded once; the report gives the error, None needed]
  large-rounding: [A rounding changed a layer by over 1%, "A wider `--dtype`, or `--allow-lossy`"]
  scales-will-round: [Engines round the scales to the model's dtype, None needed]
  made-dense: ["The target cannot hold a quantized embedding, head, router or layer", "`--embeddings`, for GGUF and MLX"]
  activations-added: ["The output or its engine quantizes activations, and the source did not", "`--allow-lossy`"]
  activations-changed: [Activations are quantized otherwise than in the source, "`--allow-lossy`"]
  activations-dropped: [The target cannot state the source's activations, "`--weight-only`; for a few layers, `--allow-lossy`"]
  kv-cache-scheme: [The target cannot state the quantization of the KV cache, "`--weight-only`"]
  kv-cache-flag: ["The KV cache's scales are kept, but the config cannot switch it on", Start the engine with an FP8 cache]
  context-shortened: ["The engine lacks the sliding window, so the context is cut to it", "`--allow-lossy`"]
  changed-setting: ["The engine lacks a RoPE setting, or mlx-lm ran the source with another", "`--allow-lossy`"]
  dropped-keys: [A config or tokenizer key is left out, "`--drop NAME`, if its effect is not known"]
  dropped-filler: [Tensors that have no effect are left out, None needed]
  left-behind: ["A file, a tower or draft layers have no place in the output", "`--drop NAME`, if asked for"]
  merged-before: [The base already has an adapter of this name merged in, Name the original base]
  adapters-invalid: [Adapters for the source do not fit the folded or padded output, Put the adapter beside the source]
  tied-quantized-head: ["The head is quantized but tied, so engines ignore it", "`--for ENGINE`"]
  unequal-global-scales: ["Layers that engines fuse have unequal global scales, and engines keep one", "`--for ENGINE --allow-lossy`"]
  mixed-fused-group: [Layers that engines fuse differ in setting, "`--for ENGINE`"]
  stray-bias: [A layer has a bias that its architecture lacks, "Check the config's `attention_bias` and `mlp_bias`"]
  old-act-order: [Only compressed-tensors up to 0.18 loads its act-order, "`--for ENGINE`"]
  conv1d-layer: [transformers does not load GPT-2's layers in this format, "`--for transformers`"]
  negative-scales: [W4A8 kernels other than QServe's misread such scales, Use omniserve]
  unlistable-layer: [The format's config cannot name these dense layers, "Another format, or `--allow-unknown`"]
  grafted-drafts: ["`verify` did not compare draft layers that came from `--base`", None needed]

Errors in a checkpoint:
  missing-block: [A block that the config requires is absent, Download again]
  missing-expert: [An expert that the config requires is absent, Download again]
  missing-projection: [A linear layer that the family requires is absent, Download again]
  missing-tensor: ["An embedding, head, norm or bias is absent", Download again]
  bad-tensor: [A layer's tensors do not fit each other or their format, Download again]
  damaged: [The files contradict each other; the message says how, Download again]
  g-idx-out-of-range: ["`g_idx` names a group that does not exist", Download or quantize again]
  blank-stretch: ["Zeros that padding or pruning does not explain, over 16 kB and 0.1% of a file", Download again]
  changed-bytes: [Tensors differ from the receipt's hashes, "Download again, or delete the receipt if you edited them"]
  non-finite: ["NaN or infinity, outside masks and clipping bounds", "Quantize again, or take an earlier checkpoint"]
  signed-codes: [Signed and unsigned integers were confused in packing, Pack or convert again]
  outsized-layer: [A layer is over 100 times as large as its siblings, Quantize again]
  zero-norm: ["A norm's gains are all 0, in a family that does not add 1", Save again]
  damaged-zeros: [AutoGPTQ overwrote zero points, Quantize again]
  uncalibrated-expert: [An expert has no input scale, "`--weight-only`"]
  wrong-size: [A size in the config contradicts a tensor or another size, Correct the config]
  lost-act-order: ["A layer was reordered, and its `g_idx` is gone", "Restore `g_idx`"]
  ambiguous-group-size: [The shapes fit two group sizes, "State `group_size` in the config"]
  wrapper-prefix: ["Names carry `_orig_mod.` or another training wrapper", "`--for ENGINE`"]
  bad-tokenizer: ["The tokenizer does not parse, or a file of it that the receipt lists is gone", Copy the original's]
  bad-chat-template: [A chat template does not parse, Copy the original's]
  token-beyond-embedding: ["An ordinary token, or one that the template uses, has no row", Copy the original's tokenizer]
  no-language: ["With `--text`, the model is no better than token frequencies", "`diff` it with the original"]
  does-not-fit: ["The weights are too large for `--gpu-model`", "Raise `--tp`, or take fewer bits"]
  kernel-mismatch: [A kernel and the layout disagree, "Try `--verify cpu`, and report it"]

A config that contradicts its tensors:
  wrong-bits: [It states another width or kind of number, "`--to` its own format"]
  wrong-group-size: [It states another group size, "`--to` its own format"]
  wrong-sym: ["It says symmetric, and the zero points are not", "`--to` its own format"]
  hidden-act-order: ["It denies act-order, and `g_idx` is shuffled", "`--to` its own format"]
  wrong-format-label: [It names another format, "`--to` its own format"]
  wrong-module-list: [It lists quantized layers as dense, "`--to` its own format"]
  config-conflict: [Two config files disagree, "`--to` its own format"]

Warnings about a checkpoint:
  changed-files: ["A tokenizer file or template differs from the receipt's hash", "None needed, if you edited it"]
  missing-draft: [Draft layers are declared and absent, "`--draft strip`, or `--draft graft --base MODEL`"]
  unlisted-draft-layer: [The config does not list dense draft layers, "`--to` its own format"]
  unlisted-dense-layer: [The config does not list a dense layer, "`--to` its own format"]
  needless-act-order: ["The config says act-order, and every `g_idx` is in order", "`--to` its own format"]
  stray-actorder: ["`actorder` is stated where it has no effect", "`--to` its own format"]
  unused-input-scale: [The config has no use for the stored input scales, "`--to` its own format"]
  blank-g-idx: ["`g_idx` is all zeros, and is taken as in order", "`--to` its own format"]
  blank-groups: ["The last groups have scales of 0, or the group size is wrong", Check the config]
  zero-of-0: [GPTQ v1's zero points of 0 are spelled in two ways; the message says which was taken, "`--from gptq:wrap` or `gptq:borrow`"]
  stray-weight-file: [A weight file is not the model's, Delete it]
  stale-index: [The index is not that of these files, "`--to` its own format"]
  stale-receipt: [Another tool remade the model and kept the receipt, None needed]
  zero-scales: [Every scale of a layer is 0, None if it was never trained]
  constant-weights: [Every code of a layer is the same, None if it was never trained]
  faint-layer: [A layer is tiny beside its siblings, None if it was never trained]
  doubtful-size: ["In an unknown family, a size seems to contradict a tensor", Compare with the original]
  no-embedding: ["In an unknown family, no embedding was found", Compare with the original]
  uneven-blocks: [A block lacks a module that most others have, Compare with the original]
  doubtful-from: [The tensors look like another format, "Leave out `--from`"]
  not-quantized: [The weights are dense, None needed]

Verdicts:
  probe-failed: [The installed engine could not be asked, "Mend it, or leave out `--ask`"]
  engine-refuses: [The installed engine raised an error, "`--for ENGINE`"]
  left-unloaded: [The installed engine skipped weights, "`--for ENGINE`"]
  unread-version: [qconvert has no rules for this version of the engine, "`--ask`, or `--allow-unknown`"]
  versions-differ: [The known versions on either side of this one disagree, "`--ask`, or `--allow-unknown`"]
  unread-format: [qconvert has no rules for this format in this engine, "`--ask`, or `--allow-unknown`"]
  no-tensor-parallel: [The engine does not split a model among GPUs, "Leave out `--tp`"]
  damaged-weights: [The checkpoint has an error, That error's]
  out-of-memory: [The weights do not fit the GPUs, "Raise `--tp`, or take fewer bits"]

GGUF, Ollama and MLX:
  no-mmproj: [The vision tower cannot be written; the message says why, "`--drop vision_config`"]
  no-tokenizer: ["There is none, or it cannot be rebuilt", "`--base MODEL`"]
  tokenizer-changed: ["A stop token, a switch such as `lstrip`, or a step of the tokenizer would be lost", "`--allow-lossy`"]
  tokens-dropped: [Added tokens beyond the embedding were left out, None needed]
  tokenizer-overruled: ["`--base` has other special tokens or templates, and the file's were taken", None needed]
  other-tokenizer: ["Tokenizer files beside the GGUF file are not its own, and were not copied", None needed]
  no-chat-template: [The template is of no kind that a Modelfile gets, "`--drop chat_template`, and write one"]
  no-tools: ["The model's template has tool calls, and the Modelfile's does not", Add them by hand]
  own-code: [mlx-lm will not run the model's own code, "`--allow-unknown`"]
  mixed-dtypes: ["MLX will compute in float32, which is slower", "`model.set_dtype()` after loading"]
  unwrapped-type: [mlx-lm cannot build the model from this config, "`--for mlx`"]

Adapters:
  bad-adapter: ["Its tensors and config disagree, or a factor is missing", Save it again]
  adapter-untrained: [Some or all updates are 0, Check that training reached these modules]
  adapter-unmatched: [The base has no modules of these names, Name the right base]
  adapter-misfit: ["A shape, the number of experts or the architecture differs from the base's", Name the right base]
  adapter-renamed: ["Its names fit only in another spelling, such as without `_orig_mod`", "`--to peft`"]
  adapter-unsupported: ["It changed its base, or computes more than an update", The message says what to do]
  adapter-unknown-keys: [Its config has keys whose effect is not known, "`--drop KEY`, if they have none"]
  adapter-format: [The engine takes adapters in another format, "`--for ENGINE`"]
  serves-the-base: [The engine skips tensors that match no module, "`--to peft`, or name the right base"]
  adapter-dora: [The engine does not apply DoRA, "`--merge`"]
  adapter-whole-tensors: [The engine does not load an adapter's whole tensors, "`--merge`"]
  adapter-tied-head: [The engine does not apply an update to a tied head or embedding, "`--merge`"]
  adapter-not-applied: [The engine does not apply updates to these modules, "`--merge`"]
  no-adapters: [The engine takes no adapters, "`--merge`"]
  adapter-rank: [Its rank is over vLLM's default limit, "Raise `--max-lora-rank`"]
  adapter-not-studied: ["qconvert has no rule for this engine, version or kind of module", "Try it in the engine, or `--merge`"]
  adapter-carried: [An adapter beside the source is in the output, None needed]
  adapter-not-carried: [An adapter beside the source could not be taken along, "`--merge`, or `--drop` its files"]
  adapter-tokenizer: ["A GGUF base keeps its own tokenizer, and the adapter's differs", "Merge into the original, or `--drop` the files"]

Causes that diff names:
  quantization-noise: ["The error is everywhere, and under 0.6 of a step", "None, or more bits"]
  rounding: [Only floats were rounded, None needed]
  zero-points-off-by-one: ["GPTQ v1 was read as v2, or the reverse", "Convert with the right `--from`"]
  wrong-g-idx: ["Right codes are under other groups' scales, or inputs are sorted", Convert again from A]
  nibble-order: ["Each word's fields are interleaved, reversed or swapped", Convert again from A]
  permuted-scales: [Right scales are in the wrong places, Convert again from A]
  reciprocal-scale: [A scale is stored as its reciprocal, Convert again from A]
  constant-factor: [B is A times one number, Convert again from A]
  swapped-layers: [B holds another of A's layers, Convert again from A]
  qk-row-order: [Queries and keys are in RoPE's other convention, Convert again from A]
  row-order: [Outputs are permuted, Convert again from A]
  blank-rows: [Whole rows or columns are 0 on one side, "Convert again from A, unless it was pruned"]
  norm-plus-one: [One side stores norms plus 1, "None if its engine expects that, as mlx-lm does of Qwen3.5"]

Other differences between two models:
  different-shape: [A tensor has another shape, Copy it from A]
  different-values: [A tensor of integers differs, Copy it from A]
  different-input-scale: [Calibrated scales for activations differ, Copy them from A]
  different-config: ["A setting differs, or the tokens that stop generation do", Copy it from A]
  different-extras: ["Quantization keys of unknown effect, an adapter or the model's code differ", Copy them from A]
  different-tokenizer: ["Tokens, merges or the steps around them differ, or cannot be compared", Copy it from A]
  different-chat-template: [A chat template differs, Copy it from A]

What diff and verify count as no difference:
  renamed: [The same weights have other names, None needed]
  fused: ["One side has `qkv_proj` or `gate_up_proj`, and the other their parts", None needed]
  tied: [A head is a copy of the embedding, None needed]
  reordered: [An MLP's channels are in another order, None needed]
  padded: [Blank channels or tokens were added, None needed]
  folded: ["Gains moved between neighbouring layers, as AWQ moves them", None needed]
  other-activations: [The two quantize activations differently, None needed]
  other-kv-cache: [Only one side quantizes its KV cache, None needed]
  read-as-labelled: ["B's config names another format, so it is read as engines would read it", "`--to FORMAT` overrules that"]
  tokenizer-not-compared: ["One side has no tokenizer, or cannot state a setting", None needed]

Running and pushing:
  gpu-unusable: [The CPU ran the kernels; the message says why, None needed]
  weights-only: ["`--text` ran without quantizing activations", None needed]
  unused-tensors: ["`--text` ran without some tensors", None needed]
  non-finite-logits: [A model's predictions on the text are NaN or infinite, "`check` it"]
  broken-plugin: ["A layout plugin did not load, and was left out", Upgrade or remove it]
  large-file: [A pushed file is larger than the Hub advises, "`--max-shard-size`"]
  repo-files-removed: [A push removed the earlier model's files from the repo, None needed]
  repo-files-kept: [The repo holds files that are not this model's, Delete them if they are stale]
  card-metadata: ["The model card's metadata does not parse, and is shown as text", Mend the card]

# A code that is not here has one message, in the rule files, and that explains it.
meanings of rules:
  act-order: It does not take act-order
  activation-scales: It drops or rejects AWQ's activation scales
  activations-ignored: It has no kernel for such activations on this GPU, and leaves them unquantized
  architecture: It does not have this architecture
  asymmetric: It takes no zero points in these layers
  auto-round-packing: It does not take auto-round packed in this way
  bfloat16-only: It takes these weights only in a bfloat16 model
  bits: It has no kernel for this width
  byte-order-mark: It reads only plain UTF-8, and a file has a byte-order mark or is UTF-16
  class-target: It gives experts or blocks the setting of the `Linear` target, which is not theirs
  dense-experts: It builds quantized experts, and these are dense
  dense-layer: It takes every layer for quantized, and these are dense
  expert-bias: It has no loader for gpt-oss's experts in this format
  expert-scheme: It does not take experts in this scheme
  expert-setting: It does not take experts with these bits, groups or zero points
  expert-width: A GPU's share of an expert does not fit its kernel
  expert-zero-points: Its kernel for experts reads only some of the zero points
  file-name: It does not look for weight files of these names
  fused-orders-differ: A fused layer keeps one `g_idx`, and its parts have different ones
  group-size: It has no kernel for this group size
  ignored-g-idx: It ignores the stored `g_idx`
  ignored-zeros: It takes the stored zero points for the midpoint
  interleaved-heads: It reorders `query_key_value` rightly only if that is dense
  kv-cache: It goes wrong with this quantized KV cache
  latent-attention: It cannot expand `kv_b_proj` from this format
  lost-experts: It leaves quantized experts unloaded
  missing-config-key: The quantization config lacks a key that it needs
  missing-head: It does not tie the head, and none is stored
  missing-model-key: It needs a key of config.json that transformers does not write
  nested-rope-theta: It looks for `rope_theta` only at the top of the config
  never-quantized: It builds these layers dense, whatever the config says
  no-config: It finds no quantization config
  no-config-file: It loads only a folder that has a config.json
  no-index: It needs an index that names the weight files
  no-pre-tokenizer: The file names no pre-tokenizer, so text is split by a default rule
  old-gpu: Its kernel needs a newer GPU
  one-group-experts: It misorders the scales of experts that are one group wide
  partly-dense-fused-group: The parts of a fused layer must be all quantized or all dense
  per-channel: It does not take these layers with one scale a channel
  plain-gptq: Without Marlin it takes only float16 models
  power-of-two-scales: With DeepGEMM it rounds the weights again, by 2 to 4%
  quantized-but-listed-dense: As it reads the config, these packed layers are dense
  quantized-head: It takes only a dense head
  release-fault: This release has a bug that the model meets
  requantized-at-load: It rounds a fused layer's weights again to one scale, by 2 to 4%
  rope-scaling: It scales RoPE otherwise than transformers
  rotary-order: It does not reorder Llama 4's q and k rows in this format
  scale-names: It looks for the scales under other names
  scales-rounded: It casts the scales to the model's dtype
  scheme: It does not have this scheme
  shape: The layer's shape does not fit its kernel
  sharded: It takes the model only as one file
  short-activation-group: It quantizes activations only in whole groups, and these inputs end in a short one
  short-blocks: It does not take a last block that is short
  slow-experts: These experts run on a slow kernel
  slow-kernel: These layers run on a slow kernel
  splits-blocks: A GPU's share of a layer is not whole blocks
  tied-head: It drops or rejects a stored head that the config ties
  tp-splits-groups: A GPU's share of the inputs is not whole groups
  truncated-tensor: The config has other bits or groups, and it cuts or pads tensors to fit
  unloadable-name: It has no place for modules of these names
  unloaded-weights: It does not know these tensors, and leaves the layers uninitialised
  unmatched-layer: A layer is in neither the config's targets nor its ignore list
  unread-kernel: qconvert has no rules for the kernel that would run this
  unread-loader: qconvert has no rules for the loader that would take this
  unsupported-format: It has no loader for this format
  v2-read-as-v1: It adds 1 to every zero point, as for GPTQ v1
  w4a8: It takes 4-bit weights under FP8 activations only in some cases
  wrong-setting: The config gives these layers other bits or groups than they have

# Where `--for ENGINE` cannot help.
fixes for rules:
  Another engine or version: [architecture, head-size, release-fault, rope-scaling, window-ignored, built-in-setting]
  Another GPU: [gpu, old-gpu, float32-only, no-int8-kernel]
  Another `--tp`: [tp-splits-heads]
  Another `--tp`, or `--for ENGINE`: [tp-splits-channels, tp-splits-groups, splits-blocks, expert-width]
  Start the engine with that option: [needs-flag]
  Convert again from the original: [no-pre-tokenizer]
