"""Adapters that the real PEFT saved give its logits: converted, in llama.cpp and mlx-lm, and
merged, in transformers.
"""

import json
import shutil

import numpy as np
import pytest
from adapter_files import PROJECTIONS
from gguf_sources import TEXT, VOCABULARY, write_source
from test_llama_cpp import run

import qconvert

peft = pytest.importorskip("peft")
transformers = pytest.importorskip("transformers")
torch = pytest.importorskip("torch")

VARIED = {"use_rslora": True, "rank_pattern": {"v_proj": 8}, "alpha_pattern": {"up_proj": 3}}
STACKS = ["mlp.experts.gate_up_proj", "mlp.experts.down_proj"]
CONVERTIBLE = {
    "varied": ("llama", {"target_modules": [*PROJECTIONS, "embed_tokens", "lm_head"], **VARIED}),
    "one block": ("qwen2", {"target_modules": ["q_proj", "k_proj"], "layers_to_transform": [0]}),
    "experts": ("qwen3_moe", {"target_modules": ["q_proj"], "target_parameters": STACKS}),
}
CASES = CONVERTIBLE | {
    "dora": ("llama", {"target_modules": [*PROJECTIONS, "embed_tokens"], "use_dora": True}),
    "tied": ("qwen2", {"target_modules": ["embed_tokens", "v_proj"], "bias": "all"}),
    "kept tied": ("qwen2", {"target_modules": ["embed_tokens"], "ensure_weight_tying": True}),
    "saved": ("qwen2", {"target_modules": ["o_proj"], "modules_to_save": ["embed_tokens", "norm"]}),
    "one stack": ("qwen3_moe", {"target_modules": [], "target_parameters": STACKS[1:]}),
}


def load(folder):
    return transformers.AutoModelForCausalLM.from_pretrained(folder, attn_implementation="eager")


class Trained:
    """A float32 base, and an adapter with random values in all that would be trained."""

    def __init__(self, folder, source, config):
        self.base, self.adapter = folder / "base", folder / "adapter"
        model = load(source)
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(source)
        model.save_pretrained(self.base), self.tokenizer.save_pretrained(self.base)
        self.tokens = self.tokenizer(TEXT).input_ids
        untrained = self.logits(model)
        model = peft.get_peft_model(load(self.base), peft.LoraConfig(r=4, lora_alpha=12, **config))
        torch.manual_seed(0)
        for parameter in model.parameters():
            if parameter.requires_grad:
                parameter.data += torch.randn_like(parameter) * 0.03
        model.save_pretrained(self.adapter)
        self.expected = self.logits(model)
        self.effect = np.linalg.norm(untrained - self.expected)

    def logits(self, model):
        with torch.no_grad():
            return model.eval()(torch.tensor([self.tokens])).logits[0, -1].numpy()

    def assert_gives(self, logits, within=1e-3):
        assert np.linalg.norm(logits - self.expected) < within * self.effect


@pytest.fixture(scope="module")
def trained(request, tmp_path_factory):
    folder, (family, config) = tmp_path_factory.mktemp("trained"), CASES[request.param]
    qconvert.convert(write_source(folder / "gptq", family), "dense", folder / "f", dtype="float32")
    return Trained(folder, folder / "f", config)


@pytest.mark.parametrize("trained", CASES, indirect=True)
def test_merged_in_transformers(trained, tmp_path):
    qconvert.convert(trained.base, "dense", tmp_path / "out", merge=trained.adapter)
    trained.assert_gives(trained.logits(load(tmp_path / "out")))


@pytest.mark.parametrize("trained", CONVERTIBLE, indirect=True)
def test_back_in_peft(trained, tmp_path):
    qconvert.convert(trained.adapter, "gguf", tmp_path / "lora.gguf")
    qconvert.convert(tmp_path / "lora.gguf", "peft", tmp_path / "out", base=trained.base)
    trained.assert_gives(
        trained.logits(peft.PeftModel.from_pretrained(load(trained.base), tmp_path / "out"))
    )


def in_llama_cpp(trained, tmp_path, **options):
    if not shutil.which("llama-debug"):
        pytest.skip("llama.cpp is not on PATH")
    model, adapter = tmp_path / "model.gguf", tmp_path / "lora.gguf"
    qconvert.convert(trained.base, "gguf", model, **options)
    qconvert.convert(trained.adapter, "gguf", adapter, base=model)
    assert qconvert.check(adapter, base=model, engine="llama.cpp").passed
    options = ["-t", 1, "-c", 512, "-fa", "off", "-ctk", "f32", "-ctv", "f32", "--no-repack"]
    options += ["--no-escape", "--no-warmup", "--save-logits", "--logits-output-dir", tmp_path]
    run("llama-debug", "-m", model, "--lora", adapter, "-p", TEXT, *options)
    return np.fromfile(tmp_path / "llamacpp-model.bin", np.float32)


@pytest.mark.parametrize("trained", CONVERTIBLE, indirect=True)
def test_in_llama_cpp(trained, tmp_path):
    trained.assert_gives(in_llama_cpp(trained, tmp_path))


def in_mlx(base, adapter, tokens):
    mlx_lm, mx = pytest.importorskip("mlx_lm"), pytest.importorskip("mlx.core")
    model, _ = mlx_lm.load(str(base), adapter_path=str(adapter))
    return np.array(model(mx.array([tokens]))[0, -1])


@pytest.mark.parametrize("trained", CONVERTIBLE, indirect=True)
def test_in_mlx(trained, tmp_path):
    qconvert.convert(trained.base, "mlx", tmp_path / "model")
    qconvert.convert(trained.adapter, "mlx", tmp_path / "lora", base=tmp_path / "model")
    trained.assert_gives(in_mlx(tmp_path / "model", tmp_path / "lora", trained.tokens))


@pytest.mark.parametrize(("family", "kind"), [("qwen2", "dora"), ("qwen3_moe", "lora")])
def test_what_mlx_lm_trains_merges(family, kind, tmp_path):
    mlx_lm, mx = pytest.importorskip("mlx_lm"), pytest.importorskip("mlx.core")
    from mlx.utils import tree_flatten
    from mlx_lm.tuner.utils import linear_to_lora_layers

    base, adapter, tokens = tmp_path / "base", tmp_path / "lora", list(range(1, VOCABULARY, 40))
    qconvert.convert(
        write_source(tmp_path / "gptq", family), "dense", tmp_path / "f", dtype="float32"
    )
    qconvert.convert(tmp_path / "f", "mlx", base)
    model, _ = mlx_lm.load(str(base))
    model.set_dtype(mx.float32), model.freeze()
    keys = ["self_attn.k_proj", "mlp.switch_mlp.up_proj", "mlp.down_proj"]
    keys += ["model.embed_tokens"] if kind == "lora" else []
    parameters = {"rank": 4, "scale": 5.0, "dropout": 0.0, "keys": keys}
    linear_to_lora_layers(model, 1, parameters, use_dora=kind == "dora")
    mx.random.seed(0)
    weights = tree_flatten(model.trainable_parameters())
    weights = {name: value + 0.03 * mx.random.normal(value.shape) for name, value in weights}
    model.load_weights(list(weights.items()), strict=False)
    adapter.mkdir()
    mx.save_safetensors(str(adapter / "adapters.safetensors"), weights)
    config = {"fine_tune_type": kind, "num_layers": 1, "lora_parameters": parameters}
    (adapter / "adapter_config.json").write_text(json.dumps(config))

    qconvert.convert(base, "dense", tmp_path / "out", merge=adapter, dtype="float32")
    with torch.no_grad():
        found = load(tmp_path / "out")(torch.tensor([tokens])).logits[0, -1].numpy()
    np.testing.assert_allclose(found, np.array(model(mx.array([tokens]))[0, -1]), atol=1e-3)
