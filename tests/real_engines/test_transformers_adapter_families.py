"""An adapter on every linear layer of each family gives PEFT's logits."""

import pytest
from adapter_files import write_peft
from test_llama_cpp_families import SPECIMENS, saved
from test_transformers_adapters import Trained, in_llama_cpp, in_mlx, load, torch

import qconvert

pytestmark = pytest.mark.full

NOT_IN_LLAMA_CPP = {
    **dict.fromkeys(("qwen3_5_text", "qwen3_5_moe_text"), ("linear_attn.out_proj",)),
    "gemma4_text": ("per_layer_model_projection",),
    "glm4_moe": ("o_proj", "down_proj"),
}


@pytest.fixture(scope="module", params=SPECIMENS)
def trained(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    model = load(saved(request.param, folder / "source"))
    linear = [n for n, module in model.named_modules() if isinstance(module, torch.nn.Linear)]
    stacks = [n for n, p in model.named_parameters() if ".experts." in n and p.ndim == 3]
    refused = ("lm_head", *NOT_IN_LLAMA_CPP.get(model.config.model_type, ()))
    targets = [name for name in linear if not name.endswith(refused)]
    config = {"target_modules": targets, "target_parameters": stacks}
    return Trained(folder, folder / "source", config)


def test_merged(trained, tmp_path):
    qconvert.convert(trained.base, "dense", tmp_path / "out", merge=trained.adapter)
    trained.assert_gives(trained.logits(load(tmp_path / "out")))


def test_in_llama_cpp(trained, tmp_path):
    trained.assert_gives(in_llama_cpp(trained, tmp_path), within=0.01)


@pytest.mark.parametrize("name", ["qwen3_5_text", "gemma4_text:shared keys", "glm4_moe"])
def test_what_llama_cpp_would_not_apply_is_refused(name, tmp_path):
    source = saved(name, tmp_path / "source")
    for part in NOT_IN_LLAMA_CPP[name.partition(":")[0]]:
        write_peft(tmp_path / "lora", source, (f".{part}",))
        with pytest.raises(qconvert.NoRouteError, match=part):
            qconvert.plan(tmp_path / "lora", "gguf")


def test_in_mlx(trained, tmp_path):
    try:
        qconvert.convert(trained.base, "mlx", tmp_path / "model")
        qconvert.convert(trained.adapter, "mlx", tmp_path / "lora")
    except qconvert.NoRouteError as error:
        pytest.skip(str(error))
    logits = in_mlx(tmp_path / "model", tmp_path / "lora", trained.tokens)
    trained.assert_gives(logits, within=0.01)
