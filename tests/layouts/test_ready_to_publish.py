"""What a GGUF file or an MLX folder needs before anyone would share it."""

import json

import gguf
import pytest
import yaml
from gguf_sources import BYTE_LEVEL, SENTENCEPIECE, edit_json, write_source
from models import codes_of, edit_tensors, open_checkpoint

import qconvert

CARD = """---
license: other
license_name: own terms
language: [en, no]
tags: [gptq, chat]
pipeline_tag: text-generation
library_name: transformers
base_model: some-org/tiny-llama
---
# Tiny
"""
SAMPLING = {"do_sample": True, "temperature": 0.6, "top_k": 20, "top_p": 0.95}
ONE_BLOCK = {"num_hidden_layers": 1}


def fields_of(file):
    return {key: field.contents() for key, field in gguf.GGUFReader(file).fields.items()}


@pytest.fixture
def source(tmp_path):
    folder = write_source(tmp_path / "in", config=ONE_BLOCK)
    (folder / "README.md").write_text(CARD)
    (folder / "generation_config.json").write_text(json.dumps(SAMPLING))
    return folder


def test_the_header_has_the_cards_metadata_and_the_sampling_defaults(source, tmp_path):
    qconvert.convert(source, "gguf", file := tmp_path / "model.gguf")
    general = {key.removeprefix("general."): value for key, value in fields_of(file).items()}
    assert (general["license"], general["license.name"]) == ("other", "own terms")
    assert general["languages"] == ["en", "no"]
    assert general["tags"] == ["gptq", "chat", "text-generation"]
    assert general["size_label"] == "263K"
    assert general["base_model.0.organization"] == "Some Org"
    assert general["base_model.0.repo_url"].endswith("/some-org/tiny-llama")
    assert (general["sampling.top_k"], round(general["sampling.temp"], 6)) == (20, 0.6)

    qconvert.convert(file, "gptq", tmp_path / "back")
    generation = json.loads((tmp_path / "back/generation_config.json").read_text())
    assert generation.items() >= SAMPLING.items()


@pytest.mark.parametrize("front", ["a: [", "- a", "license: {a: b}", "a: &a [*a]\ntags: *a"])
def test_an_odd_card_does_not_stop_a_conversion(front, source, tmp_path):
    (source / "README.md").write_text(f"---\n{front}\n---\n")
    qconvert.convert(source, "gguf", tmp_path / "out")
    assert "general.license" not in fields_of(tmp_path / "out/model.gguf")


@pytest.mark.parametrize("target", ["gguf", "mlx"])
def test_a_copied_card_describes_the_new_format(target, source, tmp_path):
    qconvert.convert(source, target, tmp_path / "out")
    _, front, text = (tmp_path / "out/README.md").read_text().split("---\n", 2)
    assert yaml.safe_load(front)["library_name"] == target
    assert yaml.safe_load(front)["tags"] == ["chat", target]
    assert text.startswith("# Tiny") and f"to {target}" in text


@pytest.mark.parametrize("target", ["gguf", "mlx"])
@pytest.mark.parametrize(("kind", "bits", "most"), [("q8_0", 8, 0.01), ("Q4_0", 4, 0.12)])
def test_embeddings_are_quantized_and_nothing_else_is(target, kind, bits, most, source, tmp_path):
    assert any("--embeddings q8_0" in note for note in qconvert.plan(source, target).notes)
    result = qconvert.convert(source, target, output := tmp_path / "out", embeddings=kind)
    tables = {"model.embed_tokens", "lm_head"}
    assert result.plan.fidelity == "lossy" and result.weight_errors.keys() == tables
    assert 0 < max(result.weight_errors.values()) < most
    assert {open_checkpoint(output).model.layers[name].bits for name in tables} == {bits}
    assert not any("--embeddings" in note for note in result.plan.notes)
    assert qconvert.verify(source, output).weight_errors.keys() == tables


@pytest.mark.parametrize("target", ["gguf", "mlx"])
def test_a_tied_head_stays_tied_to_a_quantized_embedding(target, tmp_path):
    source = write_source(tmp_path / "in", "qwen2", config=ONE_BLOCK)
    edit_tensors(source, lambda t: t.update({"lm_head.weight": t["model.embed_tokens.weight"]}))
    qconvert.convert(source, target, tmp_path / "out", embeddings="q8_0")
    model = open_checkpoint(tmp_path / "out").model
    assert model.resolved.ties_head and "lm_head.weight" not in model.tensors
    qconvert.verify(source, tmp_path / "out")


def test_embeddings_are_for_formats_that_hold_them(cli, source):
    assert "only gguf and mlx" in cli(source, "--for", "vllm", "--embeddings", "q8_0").err
    assert "q8_0" in cli(source, "--to", "gguf", "--embeddings", "q8").err


@pytest.mark.parametrize("kind", [*BYTE_LEVEL, *SENTENCEPIECE])
def test_every_kind_of_tokenizer_is_rebuilt(kind, tmp_path):
    source = write_source(tmp_path / "in", tokenizer=kind, config=ONE_BLOCK)
    qconvert.convert(source, "gguf", file := tmp_path / "model.gguf")
    assert not codes_of(qconvert.convert(file, "gptq", tmp_path / "back").plan.warnings)
    ours, theirs = (open_checkpoint(folder).text for folder in (source, tmp_path / "back"))
    for part in ("tokens", "steps", "added", "special"):
        assert getattr(ours.vocabulary, part) == getattr(theirs.vocabulary, part)
    assert set(ours.vocabulary.merges) == set(theirs.vocabulary.merges)
    assert (ours.before, ours.templates) == (theirs.before, theirs.templates)


@pytest.mark.parametrize("target", ["gguf", "mlx"])
def test_a_head_that_differs_from_its_embedding_is_untied(target, tmp_path):
    source = write_source(tmp_path / "in", config=ONE_BLOCK)
    edit_json(source / "config.json", lambda config: config.update(tie_word_embeddings=True))
    qconvert.convert(source, target, tmp_path / "out", embeddings="q8_0")
    model = open_checkpoint(tmp_path / "out").model
    assert "lm_head" in model.layers and not model.resolved.ties_head
    qconvert.verify(source, tmp_path / "out")


def test_an_output_that_its_only_engine_would_not_load_says_so(tmp_path):
    source = write_source(tmp_path / "in", config=ONE_BLOCK)
    unheard = {"model_type": "unheard", "architectures": ["UnheardForCausalLM"]}
    edit_json(source / "config.json", lambda config: config.update(unheard))
    assert "architecture" in codes_of(qconvert.plan(source, "mlx").warnings)
