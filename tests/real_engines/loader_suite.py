"""The tests that vLLM's loader and SGLang's share. Each engine's module imports them."""

import json
from importlib import import_module

import pytest
from comparing import IN_KERNELS, made_dense
from corpus import FAMILIES, Case
from corpus import write_case as write_integers
from float_corpus import CASES, family_cases, write_case, write_family_case
from float_files import FLOAT_NAMES, FLOATS
from makers import RELEASES, write_release
from models import REAL, REAL_NAMES, load_tensors, read_config, save_tensors

import qconvert
from qconvert.engines.probe.answer import answer_of

__all__ = [
    "test_asking_agrees_on_what_real_tools_wrote",
    "test_families",
    "test_families_in_floats",
    "test_float_schemes",
    "test_floats_that_real_tools_wrote",
    "test_integers_that_real_tools_wrote",
    "test_models_as_their_makers_publish_them",
    "test_tied_heads",
]


@pytest.mark.parametrize("family", FAMILIES)
def test_families(family, engine, limits, subtests, tmp_path):
    engine.family(family, subtests, tmp_path, limits)


@pytest.mark.parametrize("name", REAL_NAMES)
def test_integers_that_real_tools_wrote(name, engine, tmp_path):
    source = REAL / name
    dense = made_dense(source, tmp_path / "dense")
    engine.verdict(source, dense)
    targets = ("gptq-v2", "awq", "awq-gemv", "marlin")
    for target in targets if engine.full else [targets[REAL_NAMES.index(name) % len(targets)]]:
        engine.conversion(source, dense, target, tmp_path / target)
    if "act-order" not in engine.errors(source):
        assert engine.output(source, dense, tmp_path / "for")
    else:  # Only a lossy route is left, and that has other weights.
        lossy = tmp_path / "lossy"
        qconvert.convert(source, output=lossy, allow_lossy=True, **engine.deployment)
        assert engine.verdict(lossy, made_dense(lossy, tmp_path / "lossy-dense"))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_float_schemes(case, engine, limits, tmp_path):
    sizes = engine.sizes(CASES.index(case) // 2 + (case.width != 256))
    engine.floats(write_case(case, tmp_path / "source"), tmp_path, sizes, limits.inexact)


@pytest.mark.parametrize("name", FLOAT_NAMES)
def test_floats_that_real_tools_wrote(name, engine, limits, tmp_path):
    # vLLM divides by zero where gpt-oss has fewer key-value heads than GPUs, as these do.
    sizes = (1,) if "gptoss" in name else engine.sizes(FLOAT_NAMES.index(name))
    engine.floats(FLOATS / name, tmp_path, sizes, limits.inexact)


@pytest.mark.parametrize("family", FAMILIES)
def test_families_in_floats(family, engine, limits, subtests, tmp_path):
    for case, target in family_cases(family, engine.full):
        with subtests.test(f"{case}-{target}"):
            folder = tmp_path / "-".join((str(case), *target))
            source, sizes = write_family_case(case, target, folder), engine.sizes(len(family))
            engine.floats(source, folder, sizes, limits.inexact | limits.hopeless)


@pytest.mark.parametrize("name", RELEASES)
def test_models_as_their_makers_publish_them(name, engine, limits, tmp_path):
    source, dense = write_release(name, tmp_path)
    engine.floats(source, tmp_path, (1,), limits.inexact, dense)


@pytest.mark.parametrize("family", ["Llama", "Mixtral", "Qwen2Moe", "Qwen3Moe", "Glm4Moe", "Phi3"])
def test_tied_heads(family, engine, tmp_path):
    source = write_integers(Case(family, "plain", "compressed-tensors"), tmp_path / "source")
    tensors, config = load_tensors(source), read_config(source)
    tensors["lm_head.weight"] = tensors["model.embed_tokens.weight"]
    save_tensors(tensors, source / "model.safetensors", {"format": "pt"})
    dense = made_dense(source, tmp_path / "dense")
    del tensors["lm_head.weight"]
    save_tensors(tensors, source / "model.safetensors", {"format": "pt"})
    (source / "config.json").write_text(json.dumps(config | {"tie_word_embeddings": True}))
    engine.verdict(source, dense)
    assert engine.output(source, dense, tmp_path / "for")


@pytest.mark.parametrize(
    "source",
    [*(REAL / name for name in REAL_NAMES), *(FLOATS / name for name in FLOAT_NAMES)],
    ids=lambda source: source.name,
)
def test_asking_agrees_on_what_real_tools_wrote(source, engine):
    """The probe of --ask, in this process, since another would spend its time on imports."""
    ours = engine.check(source).engine
    answer = answer_of(import_module(f"qconvert.engines.probe.in_{engine.engine}"), source, 1)
    assert "broken" not in answer
    if ours.verdict in ("loads", "refuses") and not engine.errors(source) & IN_KERNELS:
        assert (answer == {"unloaded": []}) == (ours.verdict == "loads"), (answer, ours.findings)
