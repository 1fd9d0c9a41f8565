"""Tokenizers, stop tokens and chat templates, into a GGUF header and out of one."""

import json
import shutil

import gguf
import numpy as np
import pytest
from gguf_sources import TEMPLATE, edit_json, tokenizer_json, write_source

import qconvert
from qconvert.checkpoint.tokenizer_steps import read_pipeline

BOS, START, END, THINK = (token["id"] for token in tokenizer_json("qwen2")["added_tokens"])


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("text")
    config = {"num_hidden_layers": 1, "eos_token_id": [END, 7]}
    write_source(folder / "source", "qwen3", config=config)
    qconvert.convert(folder / "source", "gguf", folder / "model.gguf")
    return folder


@pytest.fixture
def source(original, tmp_path):
    return shutil.copytree(original / "source", tmp_path / "source")


@pytest.fixture
def file(original):
    return original / "model.gguf"


def update(path, **keys):
    found = json.loads(path.read_text()) if path.exists() else {}
    path.write_text(json.dumps(found | keys))


def change_token(folder, **keys):
    edit_json(folder / "tokenizer.json", lambda found: found["added_tokens"][-1].update(keys))


def stops_of(folder, name="config.json"):
    return json.loads((folder / name).read_text())["eos_token_id"]


def codes(findings):
    return {finding.code for finding in findings}


def with_keys(file, path, changes):
    """A copy of a GGUF file in which the keys of the tokenizer are changed, added or removed."""
    reader = gguf.GGUFReader(file)
    writer = gguf.GGUFWriter(path, "qwen3")
    changes = {f"tokenizer.{key}": value for key, value in changes.items()}
    for key, field in reader.fields.items():
        if key not in changes and not key.startswith(("GGUF.", "general.arch", "qconvert")):
            inner = field.types[-1] if len(field.types) > 1 else None
            writer.add_key_value(key, field.contents(), field.types[0], inner)
    for key, value in changes.items():
        if value is not None:
            writer.add_key_value(key, value, gguf.GGUFValueType.get_type(value))
    for tensor in reader.tensors:
        writer.add_tensor(tensor.name, np.array(tensor.data), raw_dtype=tensor.tensor_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def options(**keys):
    return lambda folder: update(folder / "tokenizer_config.json", **keys)


def generation(**keys):
    return lambda folder: update(folder / "generation_config.json", **keys)


def two_tokens_before(folder):
    processor = tokenizer_json("llama-bpe")["post_processor"]
    processor["single"].insert(0, processor["single"][0])
    update(folder / "tokenizer.json", post_processor=processor)


@pytest.mark.parametrize(
    ("change", "said", "flag"),
    [
        (lambda folder: change_token(folder, lstrip=True), "lstrip", "--allow-lossy"),
        (lambda folder: change_token(folder, single_word=True), "single_word", "--allow-lossy"),
        (lambda f: change_token(f, content="<é>", normalized=True), "normalized", "--allow-lossy"),
        (lambda folder: change_token(folder, content="a<|"), "overlap", "--allow-lossy"),
        (
            options(added_tokens_decoder={THINK: {"content": "<think>", "rstrip": True}}),
            "rstrip",
            "--allow-lossy",
        ),
        (options(pad_token="<s>", chat_template="{{ pad_token }}"), "pad_token", "--allow-lossy"),
        (two_tokens_before, "before a text", "--allow-lossy"),
        (generation(eos_token_id=[4, 5, 6]), "would not stop", "--allow-lossy"),
        (generation(stop_strings=["Q:"]), "stop_strings", "--drop"),
        (options(do_lower_case=True), "do_lower_case", "--drop"),
        (options(tokenizer_class="GPT2Tokenizer"), "tokenizer_class", "--drop"),
        (options(split_special_tokens=True), "split_special_tokens", ""),
        (options(add_prefix_space=True), "add_prefix_space", ""),
    ],
)
def test_what_a_header_cannot_state_is_refused_by_name(cli, source, change, said, flag):
    change(source)
    result = cli("plan", source, "--to", "gguf")
    assert result.status == 3 and said in result.err and flag in result.err
    if flag == "--allow-lossy":
        assert "tokenizer-changed" in codes(
            qconvert.plan(source, "gguf", allow_lossy=True).warnings
        )


def test_settings_without_effect_need_no_flag(source):
    change_token(source, normalized=True)
    options(model_max_length=9, do_lower_case=False, tokenizer_class="Qwen2TokenizerFast")(source)
    generation(temperature=0.6, do_sample=True)(source)
    assert not qconvert.plan(source, "gguf").warnings


def test_a_token_without_a_row_leaves_the_model_the_same(source, tmp_path):
    change_token(source, id=448)
    result = qconvert.convert(source, "gguf", tmp_path / "out.gguf")
    assert "tokens-dropped" in codes(result.plan.warnings)
    assert qconvert.diff(source, result.output).same


def test_stop_tokens_known_by_spelling_leave_their_places_to_others(source, tmp_path):
    change_token(source, content="<|eot_id|>")
    generation(eos_token_id=[5, 6, THINK])(source)
    fields = gguf.GGUFReader(qconvert.convert(source, "gguf", tmp_path / "out.gguf").output).fields
    stated = [
        fields[f"tokenizer.ggml.{role}_token_id"].contents() for role in ("eos", "eot", "eom")
    ]
    assert stated == [END, 6, 5]
    assert fields["tokenizer.ggml.eos_token_ids"].contents() == [END, 5, 6, THINK]


def test_stop_tokens_and_templates_come_back_without_a_base(file, tmp_path):
    changes = {"ggml.eom_token_id": 8, "ggml.eos_token_ids": [9], "chat_template.tool_use": "tools"}
    file = with_keys(file, tmp_path / "in.gguf", changes)
    qconvert.convert(file, "gptq", back := tmp_path / "back")
    assert stops_of(back) == [END, 7, 8, 9]
    assert (back / "chat_template.jinja").read_text() == TEMPLATE
    assert (back / "additional_chat_templates/tool_use.jinja").read_text() == "tools"
    assert not qconvert.verify(file, back).warnings
    update(back / "generation_config.json", eos_token_id=END)
    with pytest.raises(qconvert.VerificationError, match="stop tokens"):
        qconvert.verify(file, back)


def test_an_end_of_turn_that_llama_cpp_knows_by_spelling_comes_back(file, tmp_path):
    changes = {"ggml.eos_token_id": 5, "ggml.eot_token_id": None, "ggml.eos_token_ids": None}
    qconvert.convert(with_keys(file, tmp_path / "in.gguf", changes), "gptq", tmp_path / "back")
    assert stops_of(tmp_path / "back") == [5, END]


@pytest.mark.parametrize("is_beside", [False, True])
def test_the_files_own_text_wins_over_a_siblings(file, source, tmp_path, is_beside):
    update(source / "config.json", eos_token_id=BOS)
    generation(eos_token_id=BOS, temperature=0.6)(source)
    options(eos_token="<s>", chat_template="other")(source)
    (source / "additional_chat_templates").mkdir()
    (source / "additional_chat_templates/rag.jinja").write_text("rag")
    two_tokens_before(source)
    back = tmp_path / "back"
    if is_beside:
        for name in ("model.safetensors", "config.json", "quantize_config.json"):
            (source / name).unlink(missing_ok=True)
        shutil.copy(file, source)
        result = qconvert.convert(source, "gptq", back)
    else:
        result = qconvert.convert(file, "gptq", back, base=source)
    assert codes(result.plan.warnings) == {"tokenizer-overruled"}
    assert stops_of(back) == stops_of(back, "generation_config.json") == [END, 7]
    assert not qconvert.verify(file, back).warnings
    assert qconvert.verify(file.with_name("source"), back).exact


@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        (lambda folder: change_token(folder, content="<other>"), 2, "<other>"),
        (lambda folder: change_token(folder, rstrip=True), 3, "rstrip"),
        (
            lambda f: edit_json(f / "tokenizer.json", lambda t: t["model"]["merges"].pop()),
            3,
            "merges",
        ),
        (lambda f: (f / "tokenizer.json").rename(f / "tokenizer.model"), 3, "cannot be compared"),
    ],
)
def test_another_tokenizer_is_no_base_and_is_never_copied(cli, file, source, change, status, said):
    change(source)
    result = cli("plan", file, "--to", "gptq", "--base", source)
    assert result.status == status and said in result.err

    (downloads := source.with_name("downloads")).mkdir()
    for each in (file, *source.glob("tokenizer*")):
        shutil.copy(each, downloads)
    converted = qconvert.convert(downloads, "gptq", back := source.with_name("back"))
    assert codes(converted.plan.warnings) == {"other-tokenizer"}
    assert not qconvert.verify(file, back).warnings  # It was rebuilt from the header.


@pytest.mark.parametrize(
    ("changes", "status", "said"),
    [
        ({"ggml.suppress_tokens": [5]}, 3, "--drop"),
        ({"ggml.normalizer.lowercase": True}, 3, "lowercase"),
        ({"ggml.eot_token_id": "five"}, 2, "eot_token_id"),
        ({"chat_template.a/b": "text"}, 2, "a/b"),
    ],
)
def test_a_header_key_is_understood_or_refused(cli, file, tmp_path, changes, status, said):
    result = cli("plan", with_keys(file, tmp_path / "in.gguf", changes), "--to", "gptq")
    assert result.status == status and said in result.err


@pytest.mark.parametrize(
    "changes",
    [
        {"ggml.eos_token_id": 5},
        {"ggml.eom_token_id": 5},
        {"ggml.eot_token_id": None, "ggml.eos_token_ids": None},
        {"ggml.bos_token_id": 5},
        {"ggml.add_bos_token": True},
        {"ggml.pre": "smollm"},
        {"ggml.merges": ["t h"]},
        {"ggml.token_type": [1] * 448},
        {"chat_template": None},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_diff_and_verify_see_a_changed_header(cli, file, tmp_path, changes):
    changed = with_keys(file, tmp_path / "changed.gguf", changes)
    for first in (file, file.with_name("source")):
        assert qconvert.diff(first, changed).differences
        result = cli("verify", first, changed)
        assert result.status == 1 and "read or end a text" in result.err


def test_the_order_of_sentencepieces_scores_is_compared_with_the_merges(tmp_path):
    source = write_source(tmp_path / "in", "mistral", config={"num_hidden_layers": 1})
    file = qconvert.convert(source, "gguf", tmp_path / "model.gguf").output
    assert qconvert.diff(source, file).same
    edit_json(source / "tokenizer.json", lambda found: found["model"]["merges"].reverse())
    assert [each.message for each in qconvert.diff(source, file).differences] == [
        "the merges differ"
    ]


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: update(folder / "config.json", eos_token_id=END),
        lambda folder: change_token(folder, rstrip=True),
        lambda folder: change_token(folder, special=True),
        options(chat_template="other"),
        generation(stop_strings=["Q:"]),
    ],
)
def test_verify_fails_between_folders_too(cli, original, source, change):
    change(source)
    result = cli("verify", original / "source", source)
    assert result.status == 1 and "read or end a text" in result.err


def test_a_bare_weight_file_is_said_to_have_no_tokenizer(source, tmp_path):
    generation(eos_token_id=[END, 5])(source)
    result = qconvert.convert(source, "awq", tmp_path / "model.safetensors")
    (warning,) = qconvert.verify(source, result.output).warnings
    assert "the output has none" in warning.message


def test_a_template_gains_no_first_token_that_the_tokenizer_does_not_name(source):
    update(source / "config.json", bos_token_id=BOS)
    update(source / "tokenizer_config.json", bos_token=None, chat_template="{{ bos_token }}Hi")
    with pytest.raises(qconvert.NoRouteError, match="uses bos_token"):
        qconvert.plan(source, "gguf")


def test_an_embedding_models_pooling_is_not_lost_in_silence(source):
    (source / "modules.json").write_text("[]")
    with pytest.raises(qconvert.NoRouteError, match=r"--drop modules\.json"):
        qconvert.plan(source, "gguf")
    assert qconvert.plan(source, "gguf", drop="modules.json").exact
    assert qconvert.plan(source, "awq").exact


def test_replacing_spaces_before_a_metaspace_changes_nothing():
    metaspace = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "first", "split": False}
    plain = {"model": {"byte_fallback": True}, "pre_tokenizer": metaspace}
    resaved = plain | {
        "normalizer": {"type": "Replace", "pattern": {"String": " "}, "content": "▁"}
    }
    first, second = (read_pipeline(tokenizer, {}, "llama") for tokenizer in (plain, resaved))
    assert (first.steps, first.details) == (second.steps, second.details)
