"""Each family as transformers builds it: into llama.cpp, through llama-quantize, and back."""

import shutil

import numpy as np
import pytest
from gguf_sources import TEXT, write_tokenizer
from models import codes_of, edit_tensors, open_checkpoint
from test_llama_cpp import FLOAT_ERROR, error, in_llama_cpp, requantized, run, torch, transformers

import qconvert
from qconvert.layouts.gguf.families import FAMILIES
from qconvert.layouts.gguf.projector import TOWERS

local_specimens = pytest.importorskip("local_specimens")
SPECIMENS = local_specimens.SPECIMENS
pytestmark = pytest.mark.skipif(not shutil.which("llama-debug"), reason="llama.cpp is not on PATH")

TOKENIZERS = {
    "gemma4": "gemma4",
    "gemma": "gemma",
    "qwen3_5": "qwen35",
    "qwen": "qwen2",
    "gpt_oss": "gpt-4o",
}
TOKENIZERS |= {"minimax": "gpt-4o", "ministral3": "tekken", "mi": "llama-2", "": "llama-bpe"}


OLDER = ("llama", "mistral", "qwen2", "qwen3", "qwen3_moe", "gemma3_text")  # In test_llama_cpp.py.


def usually(names, *usual):
    """The others run only with --full."""
    return [name if name in usual else pytest.param(name, marks=pytest.mark.full) for name in names]


def saved(name, folder, **changes):
    local_specimens.build(name, **changes).save_pretrained(folder)
    return write_tokenizer(folder, next(k for n, k in TOKENIZERS.items() if name.startswith(n)))


def saved_with_tower(kind, folder, **options):
    local_specimens.save_multimodal(kind, folder, **options)
    return write_tokenizer(folder, next(k for n, k in TOKENIZERS.items() if kind.startswith(n)))


def computed(folder, model_class=transformers.AutoModelForCausalLM):
    """The tokens of TEXT in transformers, and the logits after them."""
    tokens = transformers.AutoTokenizer.from_pretrained(folder)(TEXT).input_ids
    model, report = model_class.from_pretrained(
        folder, attn_implementation="eager", output_loading_info=True, dtype=torch.float32
    )
    assert not any(report.values()), report
    with torch.no_grad():
        return tokens, model(torch.tensor([tokens])).logits[0, -1].numpy()


def as_dense(source):
    return qconvert.convert(source, "dense", f"{source}-dense", dtype="float32").output


def test_every_family_has_a_specimen():
    assert {name.partition(":")[0] for name in SPECIMENS} == set(FAMILIES)


@pytest.mark.parametrize("name", usually(SPECIMENS, *SPECIMENS.keys() - OLDER))
def test_it_gives_the_logits_of_the_source_and_comes_back(name, tmp_path):
    source, file = saved(name, tmp_path / "in"), tmp_path / "model.gguf"
    assert qconvert.convert(source, engine="llama.cpp", output=file).plan.exact
    assert not qconvert.verify(source, file).warnings
    assert error(in_llama_cpp(file), computed(source)) < FLOAT_ERROR

    theirs = requantized(file, "Q4_0")
    assert error(computed(as_dense(theirs)), in_llama_cpp(requantized(theirs, "F32"))) < FLOAT_ERROR
    assert qconvert.convert(theirs, "gguf", tmp_path / "again.gguf").plan.exact
    assert np.array_equal(in_llama_cpp(tmp_path / "again.gguf")[1], in_llama_cpp(theirs)[1])


@pytest.mark.parametrize(
    "name", usually([n for n in FAMILIES if FAMILIES[n].global_scales], "qwen3_5_moe_text")
)
def test_it_applies_the_global_scales_of_nvfp4(name, tmp_path):
    source, file = tmp_path / "nvfp4", tmp_path / "model.gguf"
    options = {"scheme": "nvfp4", "allow_lossy": True}
    unscaled = ("attention_bias", "mlp_bias", "enable_moe_block")
    plain = {key: False for key in unscaled if key in SPECIMENS[name]}
    qconvert.convert(saved(name, tmp_path / "in", **plain), "compressed-tensors", source, **options)
    assert qconvert.convert(source, engine="llama.cpp", output=file).plan.exact
    expected = computed(as_dense(source))
    assert error(in_llama_cpp(requantized(file, "F32")), expected) < FLOAT_ERROR
    assert error(computed(as_dense(file)), expected) < 1e-5


def test_k_quants_of_qwen3_5_come_back_though_their_blocks_span_heads(tmp_path):
    source = saved("qwen3_5_text", tmp_path / "in", linear_num_value_heads=8)
    qconvert.convert(source, "gguf", file := tmp_path / "model.gguf")
    theirs = requantized(file, "Q4_K_M")
    out_proj = open_checkpoint(theirs).model.layers["model.layers.0.linear_attn.out_proj"]
    assert out_proj.has_sub_scales
    assert error(computed(as_dense(theirs)), in_llama_cpp(requantized(theirs, "F32"))) < FLOAT_ERROR


@pytest.mark.parametrize("kind", usually(local_specimens.MULTIMODAL, "qwen3_5_moe", "mistral3"))
def test_dropping_a_tower_gives_the_text_model(kind, tmp_path):
    source, file = saved_with_tower(kind, tmp_path / "in"), tmp_path / "model.gguf"
    if kind not in TOWERS:
        with pytest.raises(qconvert.NoRouteError, match=r"(?s)text model.*--drop vision_config"):
            qconvert.plan(source, engine="llama.cpp")
    done = qconvert.convert(source, engine="llama.cpp", output=file, drop="vision_config")
    assert done.plan.exact and qconvert.verify(source, file).exact
    assert not list(tmp_path.glob("mmproj*"))
    expected = computed(source, transformers.AutoModelForImageTextToText)
    assert error(in_llama_cpp(file), expected) < FLOAT_ERROR
    qconvert.convert(file, "dense", tmp_path / "back", base=source)
    assert error(computed(tmp_path / "back"), expected) < 1e-5


@pytest.mark.parametrize("kind", usually(TOWERS, "gemma3", "gemma4", "qwen3_5"))
def test_a_tower_becomes_an_mmproj_file_that_sees_an_image(kind, tmp_path):
    source, file = saved_with_tower(kind, tmp_path / "in", may_tie=False), tmp_path / "model.gguf"
    done = qconvert.convert(source, engine="llama.cpp", output=file)
    assert "dropped-filler" not in codes_of(done.plan.warnings)
    with pytest.raises(qconvert.NoRouteError, match="--drop vision_config"):
        qconvert.plan(source, engine="ollama")

    def answer(seed):
        pixels = np.random.default_rng(seed).integers(0, 256, 3, np.uint8).tobytes() * 96 * 96
        (tmp_path / "image.ppm").write_bytes(b"P6 96 96 255\n" + pixels)
        options = ["--temp", 0, "-n", 8, "-t", 1, "--no-warmup", "--chat-template", "chatml"]
        options += ["--image-min-tokens", 4, "--image-max-tokens", 9, "-p", "<__media__>"]
        files = [
            "-m",
            file,
            "--mmproj",
            tmp_path / "mmproj-model.gguf",
            "--image",
            tmp_path / "image.ppm",
        ]
        return run("llama-mtmd-cli", *files, *options)

    assert answer(0) != answer(1)


@pytest.mark.parametrize("name", usually(SPECIMENS, "qwen3_5_moe_text"))
def test_a_bfloat16_source_with_a_draft_head(name, tmp_path):
    source, file = saved(name, tmp_path / "in"), tmp_path / "model.gguf"
    local_specimens.build(name).bfloat16().save_pretrained(source)
    edit_tensors(source, lambda tensors: tensors.update({"mtp.norm.weight": np.ones(8, "f2")}))
    with pytest.raises(qconvert.NoRouteError, match=r"--draft strip"):
        qconvert.plan(source, "gguf")
    assert qconvert.convert(source, "gguf", file, draft="strip").plan.exact
    assert qconvert.verify(source, file).exact
    edit_tensors(source, lambda tensors: tensors.pop("mtp.norm.weight"))
    assert error(in_llama_cpp(requantized(file, "F32")), computed(source)) < FLOAT_ERROR
