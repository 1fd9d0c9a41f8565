"""GGUF files as llama.cpp's tools wrote them, and as nothing should have."""

import hashlib
import json
import shutil
import struct
import time

import gguf
import numpy as np
import pytest
from gguf_blocks import random_blocks
from gguf_sources import LLAMA_3_ROPE, edit_json, write_source
from hub_server import TOKEN, hub  # noqa: F401
from models import SAMPLES, codes_of, dense_weights, layout, open_checkpoint, read_config

import qconvert
from qconvert.layouts.gguf import rope
from qconvert.layouts.gguf.types import BY_DTYPE
from qconvert.plugin import Module
from qconvert.support.arrays import dtype_name
from qconvert.support.tensors import TensorInfo
from qconvert.verifier.probe import activations
from qconvert.verifier.products import Packed

_MORE = SAMPLES.parents[2] / "shared" / "local"
FILES = {path.name: path for f in (_MORE, SAMPLES / "gguf") for path in f.glob("gguf-*/")}
FILES = {name: path for name, path in sorted(FILES.items()) if path.is_dir()}
K_QUANTS, SPLIT = FILES["gguf-llama-q4_k_m"], FILES["gguf-qwen3moe-q4_0-split"]


def assert_as_the_writer_decodes(output, sample):
    expected = json.loads(sample.with_name(f"{sample.name}.expected.json").read_text())
    store = open_checkpoint(output).store
    found = {name: store.read(name) for name in store.infos if name.endswith(".weight")}
    found |= {f"{name}.weight": weights for name, weights in dense_weights(output).items()}
    entries = {f"{name}.weight": entry for name, entry in expected["modules"].items()}
    assert found.keys() == (entries | expected["dense"]).keys()
    for name, entry in (entries | expected["dense"]).items():
        canonical = np.ascontiguousarray(found[name].astype("<f4") + 0.0)
        assert hashlib.sha256(canonical).hexdigest() == entry["sha256"], name


@pytest.mark.parametrize("name", FILES)
def test_each_sample_decodes_as_its_writer_does(name, tmp_path):
    result = qconvert.convert(FILES[name], "dense", tmp_path / "out", dtype="float32")
    assert_as_the_writer_decodes(tmp_path / "out", FILES[name])
    assert codes_of(result.plan.warnings) <= {"rounded-once"}
    qconvert.verify(FILES[name], tmp_path / "out")
    assert qconvert.check(FILES[name], engine="llama.cpp").engine.verdict == "loads"


# The package lacks Q1_0, which tests/real_engines compares with ggml itself.
@pytest.mark.parametrize("dtype", [dtype for dtype in BY_DTYPE if not dtype.startswith("q1_0")])
def test_every_type_unpacks_and_multiplies_as_the_gguf_package_decodes_it(dtype, gpu):
    kind, blocks = BY_DTYPE[dtype].kind, random_blocks(BY_DTYPE[dtype], 37, 3)
    module = Module("m", {"weight": TensorInfo(dtype, blocks.shape)}, {"weight": blocks}.get)
    encoding = layout("gguf").for_module(module)
    expected = gguf.dequantize(blocks.view(np.uint8), gguf.GGMLQuantizationType[kind.upper()])

    packed = Packed(encoding, encoding.measure(module), {"weight": blocks})
    np.testing.assert_array_equal(packed.layer.weights().T, expected)
    x = activations(0, kind, (2, packed.spec.inputs))
    np.testing.assert_array_equal(packed.multiply(x, gpu), x @ expected.T.astype(float))
    if layout("gguf").for_spec(packed.spec) == encoding:
        assert encoding.pack(packed.layer)["weight"].tobytes() == blocks.tobytes()


@pytest.mark.parametrize("kind", ["q4_k", "q6_k", "iq4_xs", "iq2_xs", "tq2_0"])
def test_heads_change_places_within_blocks(kind):
    (blocks,) = (random_blocks(each, 5, 3) for each in BY_DTYPE.values() if each.kind == kind)
    tensors = {"weight": blocks, "head_order": np.int32([0, 2, 4, 1, 3, 5])}
    infos = {name: TensorInfo(dtype_name(array), array.shape) for name, array in tensors.items()}
    module = Module("m", infos, tensors.get)
    encoding = layout("gguf").for_module(module)
    stored = gguf.dequantize(blocks.view(np.uint8), gguf.GGMLQuantizationType[kind.upper()])
    expected = stored.reshape(5, 6, 128)[:, tensors["head_order"]].reshape(5, -1)
    found = encoding.unpack(tensors, encoding.measure(module)).weights().T
    np.testing.assert_array_equal(found, expected)


@pytest.mark.parametrize("target", ["gptq", "awq", "compressed-tensors"])
def test_q4_0_goes_exactly_to_the_gpu_formats(target, tmp_path):
    part = SPLIT / "model-00002-of-00003.gguf"
    result = qconvert.convert(part, target, tmp_path / "out")
    found, expected = dense_weights(tmp_path / "out"), dense_weights(SPLIT)
    for name in (name for name in expected if "_proj" in name):
        assert np.array_equal(found[name], expected[name])
    (made_dense,) = (w for w in result.plan.warnings if w.code == "made-dense")
    assert "model.embed_tokens" in made_dense.layers
    qconvert.verify(part, tmp_path / "out")


def test_k_quants_are_written_as_the_same_blocks(tmp_path):
    result = qconvert.convert(K_QUANTS, "gguf", tmp_path / "out.gguf")
    before, after = (
        {
            t.name: (t.tensor_type, t.data.tobytes())
            for t in tensors
            if t.name != "rope_freqs.weight"
        }
        for tensors in (
            gguf.GGUFReader(path).tensors for path in (*K_QUANTS.glob("*.gguf"), result.output)
        )
    )
    assert result.plan.exact and after == before
    assert {"Q4_K", "Q6_K"} <= {kind.name for kind, _ in after.values()}


def test_k_quants_need_leave_to_go_anywhere_but_dense(cli, tmp_path):
    refused = cli(K_QUANTS, "--to", "gptq", "-o", tmp_path / "out")
    assert refused.status == 3 and "--allow-lossy" in refused.err and "--to dense" in refused.err
    result = qconvert.convert(K_QUANTS, "gptq", tmp_path / "out", allow_lossy=True)
    assert 0 < max(result.weight_errors.values()) < 0.02


def test_the_config_is_rebuilt_with_llama_3s_scaling(tmp_path):
    qconvert.convert(K_QUANTS, "dense", tmp_path / "out")
    config = read_config(tmp_path / "out")
    assert config["rope_scaling"] == LLAMA_3_ROPE
    assert (config["rope_theta"], config["rms_norm_eps"], config["head_dim"]) == (5e5, 1e-6, 64)
    assert (config["tie_word_embeddings"], config["eos_token_id"]) == (False, 2)


@pytest.mark.parametrize("seed", range(30))
def test_any_llama_3_scaling_is_recovered(seed):
    rng = np.random.default_rng(seed)
    scaling = {
        "factor": rng.choice([2, 8, 32, 5.5]),
        "low_freq_factor": rng.choice([1, 2]),
        "high_freq_factor": rng.choice([4, 7, 32]),
        "original_max_position_embeddings": rng.choice([2048, 8192, 5000]),
    }
    stored = rope.divisors(scaling, 5e5, 64)
    recovered = rope.divisors(rope.recover_scaling(stored, 5e5), 5e5, 64)
    np.testing.assert_allclose(recovered, stored, rtol=1e-4)
    stored[rng.integers(20)] *= 1.01
    assert rope.recover_scaling(stored, 5e5) is None


@pytest.fixture
def pair(tmp_path):
    source = write_source(tmp_path / "base")
    qconvert.convert(source, "gguf", tmp_path / "model.gguf")
    return source, tmp_path / "model.gguf"


def test_a_base_supplies_the_config_and_the_tokenizer(pair, tmp_path):
    base, file = pair
    result = qconvert.convert(file, "gptq", tmp_path / "back", base=base, group_size=64)
    assert result.plan.exact and not result.plan.warnings
    assert read_config(tmp_path / "back") == read_config(base)
    for name in ("tokenizer.json", "tokenizer_config.json"):
        assert (tmp_path / "back" / name).read_bytes() == (base / name).read_bytes()
    assert not qconvert.verify(file, tmp_path / "back").warnings


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"rope_theta": 10000.0}, "rope_theta is 10000.0, and the file's 50000.0"),
        ({"num_hidden_layers": 3}, "num_hidden_layers is 3"),
        ({"num_attention_heads": 2, "num_key_value_heads": 1}, "num_attention_heads is 2"),
        ({"rope_scaling": None}, "rope_type"),
        ({"rope_scaling": LLAMA_3_ROPE | {"factor": 32.0}}, "factor is 32.0"),
        ({"model_type": "qwen2"}, "qwen2"),
        ({"hidden_act": "gelu"}, "hidden_act"),
    ],
)
def test_a_base_is_opened_with_config_of_the_file(cli, pair, tmp_path, change, said):
    base, file = pair
    edit_json(base / "config.json", lambda config: config.update(change))
    result = cli(file, "--to", "gptq", "--base", base, "-o", tmp_path / "back")
    assert result.status == 2 and said in result.err


def test_a_base_with_other_tokens_is_refused(cli, pair, tmp_path):
    other = write_source(tmp_path / "other", tokenizer="llama-2")
    result = cli("plan", pair[1], "--to", "gptq", "--base", other)
    assert result.status == 2 and "token 0 is '<unk>'" in result.err
    assert "--base" in cli("plan", other, "--to", "awq", "--base", other).err


def test_a_multimodal_gemma_is_a_base_for_its_text_model(tmp_path):
    base = write_source(tmp_path / "base", "gemma3_text")
    qconvert.convert(base, "gguf", tmp_path / "model.gguf")
    text = read_config(base) | {"vocab_size": 512}
    del text["architectures"], text["quantization_config"]
    (base / "config.json").write_text(json.dumps({"model_type": "gemma3", "text_config": text}))
    qconvert.convert(tmp_path / "model.gguf", "gptq", tmp_path / "back", base=base)
    config = read_config(tmp_path / "back")
    assert (config["architectures"], config["vocab_size"]) == (["Gemma3ForCausalLM"], 448)


def patched(folder, old, new):
    data = (K_QUANTS / "model.gguf").read_bytes()
    assert old in data
    (folder / "model.gguf").write_bytes(data.replace(old, new))
    return folder / "model.gguf"


HEAD = struct.pack("<Q", 13) + b"output.weight" + struct.pack("<IQQ", 2, 256, 384)
START = b"GGUF" + struct.pack("<IQ", 3, 22)
TOKENS = b"ggml.tokens" + struct.pack("<II", 9, 8)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (HEAD + struct.pack("<I", 14), HEAD + struct.pack("<I", 15), "output.weight is Q8_K"),
        (b"llama", b"mamba", "its architecture is mamba"),
        (b"llama.vocab_size", b"llama.new_switch", "llama.new_switch is 384"),
        (b"rope_freqs", b"rope_other", "rope_other.weight has no place"),
        (b"blk.1.ffn_up", b"blk.7.ffn_up", "blk.1.ffn_up.weight is missing"),
        (b"blk.1.ffn_up", b"blk.0.ffn_up", "twice"),
        (START, b"GGUF" + struct.pack(">IQ", 3, 22), "big-endian"),
        (START, b"GGUF" + struct.pack("<IQ", 3, 1 << 40), "the limit is 100,000"),
        (
            TOKENS + struct.pack("<Q", 384),
            TOKENS + struct.pack("<Q", 1 << 30),
            "limit is 4,000,000",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(cli, tmp_path, old, new, said):
    result = cli("inspect", patched(tmp_path, old, new))
    assert result.status == 2 and said in result.err


def test_a_split_must_be_whole(cli, tmp_path):
    folder = shutil.copytree(SPLIT, tmp_path / "split")
    first, second, third = sorted(folder.iterdir())
    first.rename(folder / "alone.gguf")
    assert "split.count is 3" in cli("inspect", folder / "alone.gguf").err
    assert "several models" in cli("inspect", folder).err
    assert f"{first.name} is missing" in cli("inspect", third).err
    second.rename(first)
    (folder / "alone.gguf").rename(second)
    assert "split.no is 1" in cli("inspect", third).err


def test_a_scale_that_is_not_finite_is_bad_input(cli, pair, tmp_path):
    file = pair[1]
    tensor = next(t for t in gguf.GGUFReader(file, "r+").tensors if t.name == "blk.1.ffn_up.weight")
    tensor.data[5, 18:20] = np.float16([np.inf]).view(np.uint8)
    result = cli(file, "--to", "gptq", "-o", tmp_path / "out")
    assert result.status == 2 and "up_proj: the scale of group 1, output 5 is inf" in result.err
    assert cli("check", file).status == 1


@pytest.mark.parametrize("rounds", [400, pytest.param(20_000, marks=pytest.mark.full)])
def test_a_damaged_header_gives_a_report_or_one_error_quickly(rounds, tmp_path):
    file, rng = tmp_path / "model.gguf", np.random.default_rng(15)
    original = (K_QUANTS / "model.gguf").read_bytes()
    length = min(open_checkpoint(K_QUANTS).store.stored.places.values())[1]
    vocabulary = range(original.index(b"<unk>"), original.index(b"tokenizer.ggml.bos"))
    weights = np.where(np.isin(np.arange(length), vocabulary), 1, 20)
    extremes = [b"\0" * 4, b"\xff" * 4, b"\xff" * 8, b"\xff\xff\xff\x7f", b"\0\0\xc0\x7f"]
    refused = 0
    for _ in range(rounds):
        data = bytearray(original)
        for at in rng.choice(length, rng.integers(1, 3), p=weights / weights.sum()):
            new = extremes[rng.integers(5)] if rng.random() < 0.3 else bytes([rng.integers(14)])
            new = rng.bytes(1) if rng.random() < 0.3 else new
            data[at : at + len(new)] = new
        file.write_bytes(data[: rng.integers(len(data))] if rng.random() < 0.05 else data)
        started = time.process_time()
        try:
            qconvert.inspect(file)
        except qconvert.InputError:
            refused += 1
        assert time.process_time() - started < 2
    assert rounds / 2 < refused < rounds


@pytest.fixture
def repo(hub, tmp_path):  # noqa: F811
    """As publishers fill one: several types of a model, some split, and a vision tower."""
    folder = tmp_path / "repo"
    (folder / "Q4_0").mkdir(parents=True)
    for part in SPLIT.iterdir():
        shutil.copy(part, folder / "Q4_0" / part.name.replace("model", "tiny-Q4_0"))
    shutil.copy(K_QUANTS / "model.gguf", folder / "tiny.Q4_K_M.gguf")
    (folder / "mmproj-tiny-Q4_0.gguf").write_text("a tower")
    hub.add("org/tiny", folder)
    return hub


def test_a_hub_file_is_chosen_by_its_type_and_planned_by_its_header(cli, repo):
    assert "as in org/tiny:Q4_0" in cli("inspect", "org/tiny").err
    assert "tiny.Q4_K_M.gguf" in cli("inspect", "org/tiny:Q8_0").err
    assert cli("plan", "org/tiny:q4_k_m", "--to", "dense").status == 0
    assert repo.downloads() == []
    assert sum(seen.sent for seen in repo.seen if seen.path.endswith(".gguf")) < 150_000


@pytest.mark.parametrize("low_disk", [False, True])
def test_a_hub_split_is_downloaded_once(repo, low_disk, tmp_path):
    output = tmp_path / "out"
    qconvert.convert("org/tiny@main:Q4_0", "dense", output, dtype="float32", low_disk=low_disk)
    assert_as_the_writer_decodes(output, SPLIT)
    assert len(repo.downloads()) == 3


def test_a_batch_job_takes_a_base_and_runs_again_when_that_changes(cli, pair, tmp_path):
    job = {"source": "model.gguf", "base": "base", "to": "awq", "output": "out/back"}
    (tmp_path / "jobs.yaml").write_text(json.dumps({"version": 1, "jobs": [job]}))
    for text in ("{}", '{"top_k": 3}'):
        (pair[0] / "generation_config.json").write_text(text)
        assert cli("batch", tmp_path / "jobs.yaml").status == 0
        assert (tmp_path / "out/back/generation_config.json").read_text() == text


def test_a_gguf_output_is_pushed_and_read_back(hub, pair, monkeypatch):  # noqa: F811
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    qconvert.convert(pair[0], "gguf", push_to="org/new")
    assert qconvert.verify(pair[0], "org/new@main").exact


@pytest.mark.parametrize("name", ["sha256-8934d96d3f08", "MODEL.GGUF", "ggml-model.bin"])
def test_a_file_is_known_by_its_content(name, tmp_path, monkeypatch):
    (blobs := tmp_path / "blobs").mkdir()
    shutil.copy(K_QUANTS / "model.gguf", blobs / name)
    (blobs / "sha256-template").write_text("{{ .Prompt }}")
    monkeypatch.chdir(tmp_path)
    output = qconvert.convert(blobs / name, "dense", dtype="float32").output
    assert_as_the_writer_decodes(tmp_path / output, K_QUANTS)
    assert len(list(blobs.iterdir())) == 2
    assert name.endswith(".bin") or qconvert.inspect(blobs).format == "gguf"


@pytest.mark.parametrize(
    ("name", "kind"),
    [("tiny.imatrix-200.gguf", "imatrix"), ("calibration.gguf", "imatrix"), ("v.gguf", "mmproj")],
)
def test_a_model_is_told_from_the_files_beside_it(name, kind, tmp_path):
    shutil.copy(K_QUANTS / "model.gguf", tmp_path / "tiny-Q4_K_M-imatrix.gguf")
    writer = gguf.GGUFWriter(tmp_path / name, "llama")
    writer.add_type(kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    assert qconvert.inspect(tmp_path).layers == qconvert.inspect(K_QUANTS).layers


def test_a_files_draft_layers_are_left_out_only_if_asked(pair, tmp_path):
    data = pair[1].read_bytes()  # Its second block becomes the draft layer.
    old = struct.pack("<Q", 26) + b"llama.rope.dimension_count" + struct.pack("<II", 4, 32)
    new = struct.pack("<Q", 26) + b"llama.nextn_predict_layers" + struct.pack("<II", 4, 1)
    pair[1].write_bytes(data.replace(old, new))
    with pytest.raises(qconvert.NoRouteError, match="--drop mtp"):
        qconvert.plan(pair[1], "gptq")
    qconvert.convert(pair[1], "gptq", tmp_path / "back", drop="mtp")
    assert read_config(tmp_path / "back")["num_hidden_layers"] == 1
