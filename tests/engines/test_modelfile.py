"""--for ollama. tests/real_engines/test_ollama.py has Ollama itself render these templates."""

import pytest
from adapter_files import write_peft
from gguf_sources import TEMPLATE, write_source
from models import codes_of

import qconvert


@pytest.fixture
def source(tmp_path):
    return write_source(tmp_path / "in", config={"num_hidden_layers": 1})


def test_a_modelfile_lies_beside_the_file_and_replaces_none_unasked(cli, source, tmp_path):
    (source / "generation_config.json").write_text('{"temperature": 0.6, "top_k": 20}')
    (modelfile := tmp_path / "tiny.Modelfile").write_text("mine")
    arguments = source, "--for", "ollama", "-o", tmp_path / "tiny.gguf"
    assert "tiny.Modelfile already exists" in cli(*arguments).err
    assert not (tmp_path / "tiny.gguf").exists() and modelfile.read_text() == "mine"

    assert cli(*arguments, "--force").status == 0
    lines = modelfile.read_text().splitlines()
    assert lines[0] == 'FROM "./tiny.gguf"' and lines[1].startswith("TEMPLATE")
    parameters = ['stop "<|im_end|>"', "temperature 0.6", "top_k 20"]
    assert lines[-3:] == [f"PARAMETER {parameter}" for parameter in parameters]


@pytest.mark.parametrize(
    "template",
    [
        "{% for m in messages %}[{{ loop.index }}] {{ m.content }}{% endfor %}",
        "{{ messages.__class__.__mro__[1].__subclasses__() }}",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "<|im_start|>system\nBe brief.<|im_end|>\n" + TEMPLATE,
        "{% for m in messages %}<|im_start|>{{ m.role }}\n{% if m.role == 'user' %}Q: {% endif %}"
        "{{ m.content }}<|im_end|>\n{% endfor %}",
    ],
    ids=["counting", "code", "endless", "a system prompt always", "other text"],
)
def test_a_template_that_cannot_be_restated_is_refused(template, source, tmp_path):
    (source / "chat_template.jinja").write_text(template)
    with pytest.raises(qconvert.NoRouteError, match="--drop chat_template"):
        qconvert.plan(source, engine="ollama")
    done = qconvert.convert(source, engine="ollama", output=tmp_path / "out", drop="chat_template")
    assert "no-chat-template" in codes_of(done.plan.warnings)
    assert "TEMPLATE" not in (tmp_path / "out/model.Modelfile").read_text()


def test_lm_studio_is_llama_cpp_and_takes_no_modelfile(source, tmp_path):
    qconvert.convert(source, engine="lm-studio", output=tmp_path / "tiny.gguf")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "tiny.gguf"]


def test_an_adapter_beside_the_model_is_not_left_unused(source, tmp_path):
    write_peft(source, source)
    with pytest.raises(qconvert.NoRouteError, match="--merge would keep"):
        qconvert.convert(source, engine="ollama", output=tmp_path / "out")
