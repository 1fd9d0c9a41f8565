"""GGUF outputs, as the gguf package reads them."""

import json
import random
from contextlib import suppress
from pathlib import Path

import gguf
import numpy as np
import pytest
from gguf_sources import BYTE_LEVEL, FAMILIES, TEMPLATE, edit_json, write_source
from models import SAMPLES, codes_of, dense_weights, edit_tensors, load_tensors

import qconvert
from qconvert.plugin import SCHEMES, Factor
from qconvert.writer.staging import Staging

SHARED = SAMPLES.parents[2] / "shared" / "local"
BFLOAT16 = {"format": "compressed-tensors", "scale_dtype": "bfloat16"}


def read(*files):
    readers = [gguf.GGUFReader(file) for file in files]
    fields = {key: field.contents() for key, field in readers[0].fields.items()}
    return fields, {tensor.name: tensor for reader in readers for tensor in reader.tensors}


def decoded(tensor):
    return gguf.dequantize(tensor.data, tensor.tensor_type)


def converted(source, **options):
    output = source.with_name("model.gguf")
    return qconvert.convert(source, "gguf", output, **options), *read(output)


@pytest.mark.parametrize(
    ("settings", "scheme", "kind"),
    [
        ({}, None, "Q4_0"),
        ({"bits": 3, "symmetric": False}, None, "Q4_0"),
        ({"group_size": -1, **BFLOAT16}, None, "Q4_0"),
        ({"symmetric": False, "format": "awq", "zero_of_0": True}, None, "Q5_0"),
        ({"symmetric": False, **BFLOAT16}, None, "Q4_1"),
        ({"bits": 8}, None, "Q8_0"),
        ({}, "q4_1", "Q4_1"),
        ({}, "q5_0", "Q5_0"),
        ({"bits": 5, "format": "mlx", "offsets": True, "symmetric": False}, None, "Q5_1"),
        ({"symmetric": False}, "q8_0", "Q8_0"),
    ],
)
def test_the_smallest_exact_type_or_the_one_asked_for(settings, scheme, kind, tmp_path):
    source = write_source(tmp_path / "in", "qwen3", **settings)
    result, _, tensors = converted(source, scheme=scheme)
    assert result.plan.exact and result.plan.routes[0].target == kind
    assert result.plan.routes[0].steps[-1] == f"store as {kind}"
    assert qconvert.inspect(result.output).kinds[0].description.startswith(kind)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.QWEN3, 2)
    for name, weights in dense_weights(source).items():
        tensor = tensors[f"{names.get_name(name)}.weight"]
        assert tensor.tensor_type.name == ("F16" if name == "lm_head" else kind)
        np.testing.assert_array_equal(decoded(tensor), weights)
    assert qconvert.verify(source, result.output).exact


def test_q4_1_from_float16_zero_points_is_rounded_once(tmp_path):
    result, _, _ = converted(write_source(tmp_path / "in", symmetric=False), scheme="q4_1")
    assert result.plan.fidelity == "rounded-once"
    assert 0 < max(result.weight_errors.values()) < 1e-3


@pytest.mark.parametrize("family", FAMILIES)
def test_every_family_verifies_and_comes_back(family, tmp_path):
    source = write_source(tmp_path / "in", family)
    result, fields, _ = converted(source)
    assert not result.plan.warnings and not qconvert.verify(source, result.output).warnings
    assert fields["tokenizer.chat_template"] == TEMPLATE
    qconvert.convert(result.output, "gptq", tmp_path / "back", base=source, group_size=64)
    before, after = load_tensors(source), load_tensors(tmp_path / "back")
    assert before.keys() == after.keys()
    if family != "gemma3_text":
        assert qconvert.verify(source, tmp_path / "back").exact
    for name in before:  # Adding 1 to a norm of Gemma's drops what is under 2^-24.
        np.testing.assert_allclose(after[name], before[name], rtol=0, atol=2**-24, err_msg=name)


def test_rows_norms_and_stacks_are_as_llama_cpp_takes_them(tmp_path):
    source = write_source(tmp_path / "llama/in")
    k_proj = dense_weights(source)["model.layers.1.self_attn.k_proj"]
    stored = decoded(converted(source)[2]["blk.1.attn_k.weight"])
    np.testing.assert_array_equal(stored[32:36], k_proj[[32, 48, 33, 49]])

    source = write_source(tmp_path / "gemma/in", "gemma3_text")
    norm = load_tensors(source)["model.layers.0.pre_feedforward_layernorm.weight"]
    stored = converted(source)[2]["blk.0.ffn_norm.weight"].data
    np.testing.assert_array_equal(stored, norm.astype(np.float32) + 1)

    source = write_source(tmp_path / "moe/in", "qwen3_moe")
    stored = decoded(converted(source)[2]["blk.0.ffn_up_exps.weight"])
    np.testing.assert_array_equal(
        stored[3], dense_weights(source)["model.layers.0.mlp.experts.3.up_proj"]
    )


@pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/local is absent")
@pytest.mark.parametrize(
    ("source", "theirs"),
    [("gptq-llama-4b-g128-sym", "gguf-llama-q4_0"), ("awq-qwen3-4b-g64", "gguf-qwen3-q4_1")],
)
def test_the_metadata_is_what_llama_cpps_converter_writes(source, theirs, tmp_path):
    qconvert.convert(SHARED / source, "gguf", tmp_path / "model.gguf")
    fields, tensors = read(tmp_path / "model.gguf")
    their_fields, their_tensors = read(SHARED / theirs / "model.gguf")
    for key, value in their_fields.items():
        if not key.startswith(("general.", "GGUF.")) and not key.endswith(("scores", "sep_token")):
            assert fields[key] == value, key
    assert tensors.keys() == their_tensors.keys()
    if divisors := their_tensors.get("rope_freqs.weight"):
        np.testing.assert_allclose(tensors["rope_freqs.weight"].data, divisors.data, rtol=1e-6)


@pytest.mark.parametrize("kind", BYTE_LEVEL)
def test_a_pre_tokenizer_is_known_by_its_steps(kind, tmp_path):
    source = write_source(tmp_path / "in", tokenizer=kind, config={"num_hidden_layers": 1})
    fields, expected = converted(source)[1], gguf.SpecialVocab(source, load_merges=True)
    assert fields["tokenizer.ggml.pre"] == kind
    assert fields["tokenizer.ggml.merges"] == expected.merges
    assert fields["tokenizer.ggml.add_bos_token"] == expected.add_special_token.get("bos", False)
    for role, number in expected.special_token_ids.items():
        assert fields[f"tokenizer.ggml.{role}_token_id"] == number


def test_templates_in_files_and_further_stop_tokens_are_kept(tmp_path):
    source = write_source(tmp_path / "in")
    (source / "additional_chat_templates").mkdir()
    (source / "additional_chat_templates/tool_use.jinja").write_text("tools")
    (source / "chat_template.jinja").write_text("newer", "utf-8-sig")
    (source / "generation_config.json").write_text('{"eos_token_id": [7]}')
    fields = converted(source)[1]
    assert fields["tokenizer.chat_template"] == "newer"
    assert fields["tokenizer.chat_template.tool_use"] == "tools"
    assert fields["tokenizer.ggml.eot_token_id"] == 7


def _set(*path, to):
    def change(document):
        for key in path[:-1]:
            document = document[key]
        document[path[-1]] = to

    return change


_STEPS = "pre_tokenizer", "pretokenizers"


@pytest.mark.parametrize(
    ("family", "file", "change", "said"),
    [
        ("llama", "config", _set("model_type", to="falcon"), "falcon"),
        ("llama", "config", _set("hidden_act", to="gelu"), "hidden_act"),
        ("llama", "config", _set("partial_rotary_factor", to=0.5), "partial_rotary_factor"),
        ("llama", "config", _set("rope_scaling", "rope_type", to="dynamic"), "dynamic"),
        ("llama", "config", _set("num_key_value_heads", to=4), "k_proj"),
        ("llama", "config", _set("auto_map", to={"AutoModelForCausalLM": "a.B"}), "its own"),
        ("qwen3", "config", _set("model_type", to="llama"), "norm.weight has no place"),
        ("qwen3_moe", "config", _set("norm_topk_prob", to=False), "norm_topk_prob"),
        ("gemma3_text", "config", _set("query_pre_attn_scalar", to=256), "query_pre_attn_scalar"),
        ("gemma3_text", "config", _set("layer_types", to=["full_attention"] * 6), "sliding_window"),
        ("llama", "tokenizer", _set(*_STEPS, 0, "pattern", to={"Regex": r"\w+"}), r"Split \w+"),
        ("llama", "tokenizer", _set(*_STEPS, 1, "add_prefix_space", to=True), "add_prefix_space"),
        ("llama", "tokenizer", _set("normalizer", to={"type": "Lowercase"}), "Lowercase"),
        ("qwen2", "tokenizer", _set("model", "ignore_merges", to=True), "ignore_merges"),
        ("mistral", "tokenizer", _set("model", "type", to="Unigram"), "Unigram"),
        ("mistral", "tokenizer", _set("model", "vocab", "far", to=9000), "its embedding 448"),
        ("mistral", "tokenizer", _set("model", "merges", to=[7]), "not as transformers saves"),
    ],
)
def test_what_llama_cpp_would_get_wrong_is_refused_by_name(
    cli, tmp_path, family, file, change, said
):
    source = write_source(tmp_path / "in", family)
    edit_json(source / f"{file}.json", change)
    result = cli(source, "--to", "gguf", "-o", tmp_path / "model.gguf")
    assert result.status == 3 and said in result.err
    assert [path.name for path in tmp_path.iterdir()] == ["in"]


def test_a_window_that_llama_cpp_lacks_bounds_the_context(tmp_path):
    source = write_source(tmp_path / "in", "mistral", config={"sliding_window": 100})
    with pytest.raises(qconvert.NoRouteError, match=r"(?s)100 tokens and not 512.*--allow-lossy"):
        converted(source)
    result, fields, _ = converted(source, allow_lossy=True)
    assert fields["llama.context_length"] == 100
    assert codes_of(result.plan.warnings) == {"context-shortened"}


def test_a_tied_head_is_stored_once(tmp_path):
    source = write_source(tmp_path / "in", "qwen2")
    edit_tensors(source, lambda t: t.update({"lm_head.weight": t["model.embed_tokens.weight"]}))
    result, _, tensors = converted(source)
    assert "output.weight" not in tensors and "dropped-filler" in codes_of(result.plan.warnings)
    qconvert.verify(source, result.output)


def test_a_tied_head_with_weights_of_its_own_is_kept(tmp_path):
    """transformers unties such a head, so dropping it would change the model."""
    source = write_source(tmp_path / "in", "qwen2")

    def add_head(tensors):
        tensors["lm_head.weight"] = tensors["model.embed_tokens.weight"].copy()
        tensors["lm_head.weight"][-1, -1] += 1

    edit_tensors(source, add_head)
    result, _, tensors = converted(source)
    assert "output.weight" in tensors and not result.plan.warnings
    assert not qconvert.verify(source, result.output).warnings


def test_a_folder_of_splits_resumes_and_keeps_its_receipt(cli, tmp_path, monkeypatch):
    source, output = write_source(tmp_path / "in", "qwen3_moe"), tmp_path / "out"
    (source / "LICENSE").write_text("terms")
    monkeypatch.setattr("qconvert.writer.units._SMALLEST_UNIT", 20_000)
    record, entries = Staging.record, []

    def interrupted(self, entry):
        record(self, entry)
        entries.append(entry)
        if len(entries) == 6:
            raise KeyboardInterrupt

    monkeypatch.setattr(Staging, "record", interrupted)
    with pytest.raises(KeyboardInterrupt):
        qconvert.convert(source, "gguf", output, max_shard_size="150kB")
    assert not output.exists()
    assert qconvert.convert(source, "gguf", output, max_shard_size="150kB").resumed_layers

    parts = [f"model-0000{number}-of-00003.gguf" for number in (1, 2, 3)]
    assert sorted(path.name for path in output.iterdir()) == ["LICENSE", *parts, "qconvert.json"]
    fields, tensors = read(*(output / part for part in parts))
    assert (fields["split.count"], fields["split.tensors.count"]) == (3, len(tensors))
    assert json.loads(fields["qconvert.receipt"])["hashes"]["tensors"].keys() == tensors.keys()
    assert qconvert.verify(source, output / parts[0]).hashes_checked == len(tensors)


@pytest.mark.parametrize("name", ["blk.1.attn_q", "blk.0.attn_norm", "rope_freqs", "token_embd"])
def test_one_changed_byte_fails_verification(cli, name, tmp_path):
    source = write_source(tmp_path / "in")
    output = converted(source)[0].output
    tensor = next(t for t in gguf.GGUFReader(output, "r+").tensors if t.name == f"{name}.weight")
    tensor.data.reshape(-1).view(np.uint8)[-2] ^= 16
    assert cli("verify", source, output).status == 1


def test_a_name_must_suit_the_format(cli, tmp_path):
    source = write_source(tmp_path / "in")
    assert ".safetensors files" in cli(source, "--to", "awq", "-o", tmp_path / "a.gguf").err
    assert ".gguf files" in cli(source, "--to", "gguf", "-o", tmp_path / "a.safetensors").err
    (source / "tokenizer.json").unlink()
    assert "no tokenizer.json" in cli(source, "--to", "gguf").err


def test_check_offers_the_conversion_and_then_passes_it(cli, tmp_path):
    source = write_source(tmp_path / "in", format="awq", symmetric=False)
    verdict = qconvert.check(source, engine="ollama").engine
    assert verdict.verdict == "refuses" and "--for" in verdict.findings[0].fix
    assert cli(source, "--for", "ollama").status == 0
    verdict = qconvert.check(tmp_path / "in-gguf", engine="llama.cpp").engine
    assert (verdict.verdict, verdict.findings) == ("loads", ())
    assert qconvert.plan(tmp_path / "in-gguf", engine="llama.cpp").already_loads


@pytest.mark.parametrize(
    ("key", "verdict"), [(b"ggml.pre", "misreads"), (b"ggml.tokens", "refuses")]
)
def test_check_finds_what_a_tokenizer_lacks(key, verdict, tmp_path):
    file = Path(converted(write_source(tmp_path / "in"))[0].output)
    file.write_bytes(file.read_bytes().replace(key, key.upper()))
    assert qconvert.check(file, engine="llama.cpp").engine.verdict == verdict


@pytest.mark.parametrize("family", ["llama", "gemma3_text"])
def test_any_value_in_a_config_or_tokenizer_gives_a_plan_or_one_error(family, tmp_path):
    source = write_source(tmp_path / "in", family, config={"num_hidden_layers": 1})
    rng, odd = random.Random(0), [None, -1, 0, 2**40, 1e300, True, "", "\ud800", [], [[]], {}]
    for _ in range(50):
        file = source / rng.choice(["config.json", "tokenizer.json", "tokenizer_config.json"])
        original = file.read_text()
        document = node = json.loads(original)
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list)) or rng.random() < 0.3:
                break
            node = node[key]
        node[key] = rng.choice(odd)
        file.write_text(json.dumps(document))
        with suppress(qconvert.InputError, qconvert.NoRouteError):
            assert qconvert.plan(source, "gguf").format == "gguf"
        file.write_text(original)


@pytest.mark.parametrize("family", ["qwen3_moe", "qwen2"])
def test_nvfp4_keeps_its_global_scales_where_llama_cpp_applies_them(family, tmp_path):
    settings = SCHEMES["nvfp4"]._asdict() | {"global_scale": Factor.MULTIPLIER}
    source = write_source(tmp_path / "in", family, "modelopt", **settings)
    if family == "qwen2":
        with pytest.raises(qconvert.NoRouteError, match="qwen2 does not apply"):
            converted(source)
        return
    result, _, tensors = converted(source)
    assert result.plan.exact and qconvert.verify(source, result.output).exact
    stack, scales = (tensors[f"blk.1.ffn_up_exps.{part}"] for part in ("weight", "scale"))
    expected = dense_weights(source)["model.layers.1.mlp.experts.2.up_proj"]
    np.testing.assert_allclose(decoded(stack)[2] * scales.data[2], expected, rtol=3e-7)

    # Engines that fuse q, k and v keep one global scale, so unequal ones must be noticed.
    with_scales = gguf.GGUFReader(result.output, "r+").tensors
    next(t for t in with_scales if t.name == "blk.0.attn_k.scale").data[0] *= 3
    back = qconvert.convert(result.output, "modelopt", tmp_path / "back")
    assert "unequal-global-scales" in codes_of(back.plan.warnings)
