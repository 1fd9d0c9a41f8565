"""`--merge`, against updates that are multiplied out by hand."""

import json
import shutil

import numpy as np
import pytest
from adapter_files import all_weights, share_kept, write_peft
from gguf_sources import VOCABULARY, edit_json, write_source
from model_shapes import share_orders
from models import SAMPLES, codes_of, make_model, open_checkpoint, read_config

import qconvert
from qconvert.adapters import merged_tensors

EMBEDDING, HEAD = "model.embed_tokens.weight", "lm_head.weight"
NF4 = SAMPLES / "bitsandbytes" / "nf4"


@pytest.fixture(scope="module")
def bases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bases")
    sizes = {"hidden_size": 256, "intermediate_size": 1024, "num_hidden_layers": 1, "head_dim": 64}
    gptq = write_source(folder / "gptq", config=sizes, group_size=128)
    qconvert.convert(gptq, "dense", folder / "bfloat16", dtype="bfloat16")
    qconvert.convert(gptq, "gguf", folder / "gguf")
    qconvert.convert(gptq, "mlx", folder / "mlx")
    qconvert.convert(gptq, "fp8", folder / "fp8", allow_lossy=True)
    write_source(folder / "tied", "qwen2")
    write_source(folder / "experts", "qwen3_moe")
    (folder / "nf4").symlink_to(NF4)
    return folder


@pytest.fixture
def lora(tmp_path):
    return tmp_path / "lora"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def assert_merged(base, output, updates):
    before, after = all_weights(base), all_weights(output)
    for name, weight in before.items():
        expected = weight + updates.get(name, 0)
        np.testing.assert_allclose(after[name], expected, atol=2e-6 * np.abs(expected).max())


VARIED = {"use_rslora": True, "rank_pattern": {"v_proj": 8}, "alpha_pattern": {"up_proj": 3}}


@pytest.mark.parametrize(
    ("base", "config"),
    [(base, VARIED) for base in ("gptq", "bfloat16", "gguf", "mlx", "fp8", "experts")]
    + [(base, {"use_dora": True}) for base in ("nf4", "bfloat16")],
)
def test_any_base_gains_the_update(base, config, bases, lora, out):
    updates = write_peft(lora, bases / base, **config)
    result = qconvert.convert(bases / base, "dense", out, merge=lora, dtype="float32")
    assert_merged(bases / base, out, updates)
    assert (result.merge.kept, result.merge.layers) == (1, len(updates))
    assert result.plan.fidelity == "rounded-once" and not result.plan.exact
    assert json.loads((out / "qconvert.json").read_text())["merge"] == result.to_dict()["merge"]


TARGETS = [
    ("gptq", "gptq", {}),
    ("gptq", "gptq", {"bits": 4}),
    ("gptq", "awq", {"bits": 4}),
    ("gptq", "compressed-tensors", {}),
    ("gptq", "gguf", {}),
    ("gptq", "mlx", {}),
    ("gptq", "dense", {}),
    ("gptq", "fp8", {}),
    ("gptq", "compressed-tensors", {"scheme": "mxfp8"}),
    ("bfloat16", "dense", {}),
    ("bfloat16", "gguf", {}),
    ("bfloat16", "gguf", {"bits": 8}),
    ("gguf", "gguf", {}),
    ("mlx", "mlx", {}),
]


@pytest.mark.parametrize(("base", "to", "options"), TARGETS, ids=str)
def test_a_light_update_is_kept(base, to, options, bases, lora, out):
    base, updates = bases / base, write_peft(lora, bases / base, size=0.001, rank=16)
    result = qconvert.convert(base, to, out, merge=lora, allow_lossy=True, **options)
    kept = share_kept(all_weights(base), all_weights(out), updates)
    assert abs(kept - 1) < 0.1
    assert result.merge.kept == pytest.approx(kept, abs=1e-3)
    layers = open_checkpoint(out).model.layers
    assert {spec.bits for spec in layers.values()} <= {options.get("bits", 8)}
    qconvert.verify(base, out, merge=lora)


@pytest.mark.parametrize("scheme", ["nvfp4", "mxfp4"])
def test_4_bit_floats_keep_an_update_on_average(scheme, bases, lora, out):
    base, updates = bases / "gptq", write_peft(lora, bases / "gptq", size=0.01)
    qconvert.convert(base, "compressed-tensors", out, merge=lora, allow_lossy=True, scheme=scheme)
    assert abs(share_kept(all_weights(base), all_weights(out), updates) - 1) < 0.1


def test_an_update_that_rounding_erases_is_not_published(bases, lora, out, monkeypatch):
    write_peft(lora, bases / "bfloat16", size=0.0002)
    monkeypatch.setattr(merged_tensors, "cast_by_chance", lambda x, dtype, _: x.astype(dtype))
    with pytest.raises(qconvert.VerificationError, match=r"(?s)would keep 0\.\d\d of.*--bits 8"):
        qconvert.convert(bases / "bfloat16", "dense", out, merge=lora)
    assert list(out.parent.iterdir()) == [lora]


def test_a_wrong_merge_is_caught(bases, lora, out, monkeypatch):
    write_peft(lora, bases / "gptq")
    right = merged_tensors._Merger._sum
    monkeypatch.setattr(merged_tensors._Merger, "_sum", lambda *given: right(*given) * 1.01)
    with pytest.raises(qconvert.VerificationError, match="not the base's plus the update"):
        qconvert.convert(bases / "gptq", "dense", out, merge=lora)


def test_a_quantized_target_needs_consent(bases, lora, out):
    write_peft(lora, bases / "gptq")
    with pytest.raises(qconvert.NoRouteError, match="--allow-lossy"):
        qconvert.convert(bases / "gptq", "gptq", out, merge=lora)
    with pytest.raises(qconvert.NoRouteError, match="--bits 4"):
        qconvert.plan(bases / "gptq", "awq", merge=lora, allow_lossy=True)


def test_untouched_layers_keep_their_codes(bases, lora, out):
    updates = write_peft(lora, bases / "gptq", targets=("q_proj", "v_proj"))
    qconvert.convert(bases / "gptq", engine="vllm", output=out, merge=lora, allow_lossy=True)
    bits = {n.split(".")[-1]: spec.bits for n, spec in open_checkpoint(out).model.layers.items()}
    assert {part for part in bits if bits[part] == 8} == {"q_proj", "k_proj", "v_proj"}
    before, after = all_weights(bases / "gptq"), all_weights(out)
    assert all(np.array_equal(before[name], after[name]) for name in before.keys() - updates.keys())
    assert qconvert.check(out, engine="vllm").passed


@pytest.mark.parametrize(
    ("model", "targets", "tp"),
    [
        ({"act_order": True}, ("q_proj",), 1),
        ({"hidden": 1024, "intermediate": 384}, ("gate_proj",), 8),
    ],
    ids=["act-order", "padding"],
)
def test_merging_goes_with_what_an_engine_needs(model, targets, tp, tmp_path, lora, out):
    base = make_model(tmp_path / "base", **model)
    share_orders(base)
    write_peft(lora, base, targets)
    result = qconvert.convert(base, output=out, engine="vllm", tp=tp, merge=lora, allow_lossy=True)
    assert result.merge.kept == pytest.approx(1, abs=0.01)
    assert ("pad the MLP" in " ".join(result.plan.restructuring)) == (tp == 8)
    assert qconvert.check(out, engine="vllm", tp=tp, quick=True).passed


def test_a_tied_head_is_untied_only_if_it_parts_from_the_embedding(bases, lora, tmp_path):
    base = bases / "tied"
    table = all_weights(base)[EMBEDDING]
    for ties in (False, True):
        updates = write_peft(lora, base, ("embed_tokens",), ensure_weight_tying=ties)
        qconvert.convert(base, "dense", out := tmp_path / str(ties), merge=lora, dtype="float32")
        assert_merged(base, out, updates)
        assert read_config(out)["tie_word_embeddings"] == ties
        assert HEAD not in all_weights(out) if ties else (all_weights(out)[HEAD] == table).all()


def test_saved_modules_bring_their_vocabulary_and_tokenizer(bases, lora, out):
    base, rng = bases / "gptq", np.random.default_rng(0)
    whole = {n: rng.normal(size=(VOCABULARY + 64, 256)).astype("f2") for n in (EMBEDDING, HEAD)}
    write_peft(lora, base, whole=whole, modules_to_save=["embed_tokens", "lm_head"])
    for file in base.glob("tokenizer*"):
        shutil.copy(file, lora)
    edit_json(lora / "tokenizer_config.json", lambda options: options.update(chat_template="new"))
    qconvert.convert(base, "gguf", out, merge=lora, allow_lossy=True)
    found = open_checkpoint(out)
    assert found.model.resolved["vocab_size"] == VOCABULARY + 64
    assert found.store.metadata["tokenizer.chat_template"] == "new"
    assert all(np.array_equal(found.store.read(name), table) for name, table in whole.items())
    with pytest.raises(qconvert.NoRouteError, match="kept the tokenizer in the base's header"):
        qconvert.plan(bases / "gguf", "dense", merge=lora)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"init_lora_weights": "pissa_niter_4"}, "pissa_niter_4, which changed the base"),
        ({"init_lora_weights": "loftq"}, "loftq, which changed the base"),
        ({"layer_replication": [[0, 1]]}, "layer_replication"),
        ({"peft_type": "IA3"}, "peft_type is IA3"),
        ({"r": 5}, "its rank is 4, and the config gives 5"),
        ({"lora_alpha": "8"}, "'8' in lora_alpha"),
        ({"use_dora": True}, "no magnitudes"),
        ({"new_trick": 1}, "--drop new_trick"),
    ],
    ids=str,
)
def test_what_is_no_plain_update_is_refused_by_name(config, message, bases, lora):
    write_peft(lora, bases / "tied")
    edit_json(lora / "adapter_config.json", lambda stated: stated.update(config))
    with pytest.raises(qconvert.QConvertError, match=message):
        qconvert.plan(bases / "tied", "dense", merge=lora)


def test_an_adapter_for_another_model_is_refused(bases, lora):
    write_peft(lora, bases / "gptq")
    with pytest.raises(qconvert.InputError, match=r"_proj.weight is \[.*\] in the adapter"):
        qconvert.plan(bases / "tied", "dense", merge=lora)
    write_peft(lora, bases / "tied")
    with pytest.raises(qconvert.InputError, match=r"no such modules \[model.layers.1"):
        qconvert.plan(bases / "gptq", "dense", merge=lora)


def test_an_adapter_beside_its_base_is_merged_and_not_carried(bases, tmp_path, out):
    base = shutil.copytree(bases / "tied", tmp_path / "base")
    updates = write_peft(base, bases / "tied")
    qconvert.convert(base, "dense", out, merge=base, dtype="float32")
    assert_merged(base, out, updates)
    assert not list(out.glob("adapter*"))
    with pytest.raises(qconvert.InputError, match="Name it with --merge"):
        qconvert.verify(base, out)


def test_the_output_never_replaces_the_adapter(bases, lora):
    write_peft(lora, bases / "tied")
    with pytest.raises(qconvert.InputError, match="what --merge reads"):
        qconvert.convert(bases / "tied", "dense", lora, merge=lora, force=True)


@pytest.mark.parametrize("retrained", [False, True])
def test_a_merge_resumes_to_the_same_bytes(retrained, bases, lora, tmp_path, monkeypatch, forking):
    def merge(name, **options):
        folder = tmp_path / name
        result = qconvert.convert(base, "gptq", folder, merge=lora, allow_lossy=True, **options)
        return result, (folder / "model.safetensors").read_bytes()

    def interrupt(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    base = bases / "tied"
    write_peft(lora, base)
    monkeypatch.setattr("qconvert.writer.units._SMALLEST_UNIT", 1)
    with pytest.raises(KeyboardInterrupt):
        merge("resumed", progress=interrupt, workers=1)
    if retrained:
        write_peft(lora, base, seed=1)
    resumed, data = merge("resumed")
    forking()
    whole, expected = merge("whole")
    assert bool(resumed.resumed_layers) != retrained
    assert (resumed.merge, data) == (whole.merge, expected)


def test_a_dense_merge_has_its_dtype_and_none_of_a_quantizers_zero_biases(tmp_path, lora, out):
    base = SAMPLES / "autogptq-4b-g128-asym-zero0"
    updates = write_peft(lora, base)
    result = qconvert.convert(base, "dense", out, merge=lora, dtype="bfloat16")
    assert result.verification.layers == len(updates)
    assert open_checkpoint(out).model.dtype == "bfloat16"
    biases = [[n for n in all_weights(path) if n.endswith(".bias")] for path in (base, out)]
    assert biases[0] and not biases[1]
    qconvert.verify(base, out, merge=lora)


def test_peft_s_spare_copies_of_a_trained_module_are_one_tensor(bases, lora, out):
    base = bases / "bfloat16"
    old = all_weights(base)[HEAD].astype(np.float32)
    whole = {HEAD: 2 * old, "lm_head.modules_to_save.weight": 2 * old}
    whole["lm_head.original_module.weight"] = old
    write_peft(lora, base, ("q_proj",), whole=whole, modules_to_save=["lm_head"])
    qconvert.convert(base, "dense", out, merge=lora)
    assert np.array_equal(all_weights(out)[HEAD], 2 * old)


def test_a_new_eos_token_stops_the_merged_model_too(bases, lora, out, tmp_path):
    base = shutil.copytree(bases / "bfloat16", tmp_path / "base")
    old = open_checkpoint(base).text.roles["eos"]
    (base / "generation_config.json").write_text(json.dumps({"eos_token_id": old, "top_k": 5}))
    write_peft(lora, base)
    for file in base.glob("tokenizer*"):
        shutil.copy(file, lora)
    edit_json(lora / "tokenizer_config.json", lambda options: options.update(eos_token="<s>"))
    new = open_checkpoint(base).text.vocabulary.ids["<s>"]

    qconvert.convert(base, "dense", out, merge=lora)
    generation = json.loads((out / "generation_config.json").read_text())
    assert generation == {"eos_token_id": [new, old], "top_k": 5}
    assert read_config(out)["eos_token_id"] == [new, old]
    qconvert.verify(base, out, merge=lora)


def test_merging_an_adapter_of_the_same_name_again_is_pointed_out(bases, lora, out):
    write_peft(lora, bases / "bfloat16")
    first = qconvert.convert(bases / "bfloat16", "dense", out, merge=lora)
    assert "merged-before" not in codes_of(first.plan.warnings)
    assert "merged-before" in codes_of(qconvert.plan(out, "dense", merge=lora).warnings)
