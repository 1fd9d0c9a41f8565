"""Outputs and their Modelfiles in the real Ollama, which is started on loopback with no cloud."""

import json
import shutil
import socket
import subprocess
import time
import urllib.error
import urllib.request

import numpy as np
import pytest
from gguf_sources import TEXT, edit_json, write_source
from models import edit_tensors
from test_llama_cpp import YARN, error
from test_llama_cpp_families import SPECIMENS, computed, saved, transformers, usually

import qconvert

pytestmark = pytest.mark.skipif(not shutil.which("ollama"), reason="Ollama is not on PATH")

OPTIONS = {"temperature": 0, "repeat_penalty": 1, "num_thread": 1, "num_ctx": 512}
OPTIONS |= {"num_predict": 1}


class Ollama:
    def __init__(self, home):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.host = f"127.0.0.1:{free.getsockname()[1]}"
        self.environment = {"HOME": str(home), "OLLAMA_HOST": self.host, "OLLAMA_NO_CLOUD": "1"}
        self.program = shutil.which("ollama")

    def run(self, *arguments):
        command = [self.program, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True)

    def create(self, modelfile, *flags):
        done = self.run("create", "m", "-f", modelfile, *flags)
        assert done.returncode == 0, done.stderr[-500:]

    def post(self, path, **body):
        body = {"model": "m", "stream": False, "options": OPTIONS, "keep_alive": 0} | body
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            url = f"http://{self.host}/api/{path}"
            return json.load(opener.open(url, json.dumps(body).encode(), 120))
        except urllib.error.HTTPError as error:
            pytest.fail(error.read().decode())


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    client = Ollama(tmp_path_factory.mktemp("ollama"))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([client.program, "serve"], env=client.environment, **quiet) as server:
        try:
            for _ in range(100):
                if client.run("list").returncode == 0:
                    break
                time.sleep(0.2)
            yield client
        finally:
            server.terminate()


def miss(ollama, source):
    """The most that the log-probability of a likely token is off by. Its cache is float16."""
    tokens, logits = computed(source)
    answer = ollama.post("generate", prompt=TEXT, raw=True, logprobs=True, top_logprobs=10)
    assert answer["prompt_eval_count"] == len(tokens)
    found = [entry["logprob"] for entry in answer["logprobs"][0]["top_logprobs"]]
    return np.abs(found - (np.sort(logits)[:-11:-1] - np.logaddexp.reduce(logits))).max()


def answering_in_letters(name, folder, **changes):
    """Ollama holds back a token that is only part of a character, and its probabilities too."""

    def mute_others(tensors):
        head = tensors["lm_head.weight"] = tensors["lm_head.weight"].copy()
        head[:98] = head[122:] = 0

    edit_tensors(saved(name, folder, **changes), mute_others)
    return folder


@pytest.mark.parametrize("name", usually(SPECIMENS, "qwen3_5_moe_text", "gemma4_text"))
def test_its_verdict_on_each_family_is_what_happens(name, ollama, tmp_path):
    assert_as_judged(answering_in_letters(name, tmp_path / "in"), ollama)


@pytest.mark.parametrize("name", usually(["qwen2", "qwen3"], "qwen3"))
def test_its_verdict_on_yarn_is_what_happens(name, ollama, tmp_path):
    rope = YARN | {"rope_theta": 300.0}
    assert_as_judged(answering_in_letters(name, tmp_path / "in", rope_parameters=rope), ollama)


def assert_as_judged(source, ollama):
    qconvert.convert(source, "gguf", file := source.with_name("m.gguf"))
    judged = qconvert.check(file, engine="ollama", quick=True).engine
    file.with_suffix("").write_text(f"FROM {file}")
    ollama.create(file.with_suffix(""))
    if "window-one-longer" in {finding.code for finding in judged.findings}:
        edit_json(source / "config.json", lambda config: config.update(sliding_window=9))
    assert judged.verdict == ("loads" if miss(ollama, source) < 0.01 else "misreads")


TURNS = "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
TEMPLATES = {
    "a default system prompt": "{% if messages[0].role != 'system' %}<|im_start|>system\n"
    '{{ \'Say """{{ hi }}""".\' }}<|im_end|>\n{% endif %}'
    + TURNS
    + "<|im_start|>assistant\n<think>",
    "the system prompt first": "{{ bos_token }}{% for m in messages if m.role != 'system' %}"
    "{% set role = 'model' if m.role == 'assistant' else m.role %}<start_of_turn>{{ role + '\n' }}"
    "{% if loop.first and messages[0].role == 'system' %}{{ messages[0].content + '\n\n' }}"
    "{% endif %}{{ m.content }}<end_of_turn>\n{% endfor %}{{ '<start_of_turn>model\n' }}",
    "the system prompt last": "{{ bos_token }}{% for m in messages if m.role != 'system' %}"
    "{% if m.role == 'user' %}[INST]{% if loop.last and messages[0].role == 'system' %}"
    "{{ messages[0].content + '\n\n' }}{% endif %}{{ m.content }}[/INST]"
    "{% else %}{{ m.content + eos_token }}{% endif %}{% endfor %}",
}


CHATS = ("user", "system user", "user assistant user", "system user assistant user")
# Only a template with a turn for each role has a place for these.
IRREGULAR_CHATS = ("system assistant user", "assistant user", "user assistant system user")


def assert_same_prompts(ollama, source, chats):
    tokenizer = transformers.AutoTokenizer.from_pretrained(source)
    for roles in chats:
        chat = [{"role": role, "content": f"text {n}"} for n, role in enumerate(roles.split())]
        expected = tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True)
        answer = ollama.post("chat", messages=chat, _debug_render_only=True, keep_alive=5)
        assert answer["_debug_info"]["rendered_template"] == expected.removeprefix("<s>")


@pytest.mark.parametrize("name", TEMPLATES)
def test_it_builds_the_prompts_that_transformers_does(name, ollama, tmp_path):
    source = write_source(tmp_path / "in", config={"num_hidden_layers": 1})
    (source / "chat_template.jinja").write_text(TEMPLATES[name])
    qconvert.convert(source, engine="ollama", output=tmp_path / "my model.gguf")
    ollama.create(tmp_path / "my model.Modelfile")
    has_turns = "<|im_start|>" in TEMPLATES[name]
    assert_same_prompts(ollama, source, CHATS + IRREGULAR_CHATS * has_turns)


@pytest.mark.parametrize("name", usually(["llama", "gemma3_text"], "gemma3_text"))
def test_what_ollama_converted_and_quantized_is_read(name, ollama, tmp_path):
    source = saved(name, tmp_path / "in")
    # Its converter knows only the older spellings.
    edit_json(source / "tokenizer_config.json", lambda options: options.update(add_bos_token=True))
    if name == "llama":
        edit_json(source / "config.json", lambda config: config.update(rope_theta=300.0))
    (tmp_path / "Modelfile").write_text(f"FROM {source}")
    ollama.create(tmp_path / "Modelfile", "--quantize", "q8_0")
    lines = ollama.post("show")["modelfile"].splitlines()
    blob = next(line.removeprefix("FROM ") for line in lines if line.startswith("FROM "))
    qconvert.convert(
        blob, "dense", tmp_path / "back", dtype="float32", base=source, allow_lossy=True
    )
    assert error(computed(tmp_path / "back"), computed(source)) < 0.05


def test_a_real_model_chats_and_stops(smollm2, ollama, tmp_path):
    packed = qconvert.convert(smollm2, "gptq", tmp_path / "gptq", allow_lossy=True, group_size=64)
    qconvert.convert(packed.output, engine="ollama", output=tmp_path / "smol.gguf")
    ollama.create(tmp_path / "smol.Modelfile")
    assert_same_prompts(ollama, smollm2, CHATS + IRREGULAR_CHATS)
    chat = [{"role": "user", "content": "What is the capital of France? Answer in one word."}]
    answer = ollama.post("chat", messages=chat, options=OPTIONS | {"num_predict": 200})
    assert "Paris" in answer["message"]["content"] and answer["done_reason"] == "stop"
