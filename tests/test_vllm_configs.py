"""vLLM's own config classes, told that they run on an A100. scripts/test-engines sets this up.

They choose each module's method, and the method declares its tensors. vLLM loads a checkpoint
here if nothing raises and those tensors are the checkpoint's.
"""

import os
from importlib.metadata import version
from importlib.util import find_spec
from types import SimpleNamespace

import pytest
from models import REAL, REAL_NAMES, make_model, needs_real, open_checkpoint, read_config, relabel
from test_engine_models import HARD_CASES, hard_model, moe, with_head

import qconvert
from qconvert.model.names import is_expert, is_head, is_router

pytestmark = pytest.mark.skipif(
    not (find_spec("vllm") and find_spec("xgrammar") and version("vllm") == "0.35.0"),
    reason="needs vLLM 0.35.0; see scripts/test-engines",
)
os.environ["VLLM_NO_USAGE_STATS"] = "1"
QUANTIZATION = "vllm.model_executor.layers.quantization"


class Experts:
    """Stands for the methods of quantized experts, which cannot be built without a GPU."""

    def __init__(self, config, *_):
        self.bits = getattr(config, "num_bits", None) or config.weight_bits
        self.group_size = config.group_size or -1


@pytest.fixture(autouse=True)
def a100(monkeypatch):
    from vllm.config import DeviceConfig, VllmConfig, set_current_vllm_config
    from vllm.model_executor.layers.quantization import (
        QUANTIZATION_METHODS,
        get_quantization_config,
    )
    from vllm.platforms import PlatformEnum, current_platform
    from vllm.platforms.interface import DeviceCapability

    for method in ("gptq", "awq", "inc", "compressed-tensors"):  # Imported while the CPU is one.
        assert method in QUANTIZATION_METHODS and get_quantization_config(method)
    for name in (
        "auto_gptq.AutoGPTQMoEMethod",
        "auto_awq.AutoAWQMoEMethod",
        "moe_wna16.MoeWNA16Method",
        "compressed_tensors.compressed_tensors_moe.compressed_tensors_moe_wna16."
        "CompressedTensorsWNA16MoEMethod",
    ):
        monkeypatch.setattr(f"{QUANTIZATION}.{name}", Experts)
    for name in (
        "auto_gptq",
        "auto_awq",
        "moe_wna16",
        "compressed_tensors.compressed_tensors_moe.compressed_tensors_moe",
    ):
        monkeypatch.setattr(f"{QUANTIZATION}.{name}.UnquantizedFusedMoEMethod", lambda _: None)
    for name, value in (("rank", 0), ("world_size", 1)):
        getter = f"vllm.model_executor.parameter.get_tensor_model_parallel_{name}"
        monkeypatch.setattr(getter, lambda value=value: value)
    with set_current_vllm_config(VllmConfig(device_config=DeviceConfig("cpu"))):
        platform = type(current_platform)
        monkeypatch.setattr(platform, "_enum", PlatformEnum.CUDA)
        monkeypatch.setattr(
            platform, "get_device_capability", classmethod(lambda *_, **__: DeviceCapability(8, 0))
        )
        yield


def load_config(folder):
    """The config, and how the model's class renames modules."""
    from vllm.model_executor.layers.quantization import get_quantization_config
    from vllm.model_executor.models.llama import LlamaForCausalLM

    document = read_config(folder)
    stated = document["quantization_config"]
    classes = map(get_quantization_config, ("auto_gptq", "auto_awq", "inc"))
    overrides = (c.override_quantization_method(stated, None) for c in classes)
    method = next(filter(None, overrides), stated["quant_method"])
    config = get_quantization_config(method).from_config(stated)
    config.maybe_update_config(str(folder))
    config.packed_modules_mapping = dict(LlamaForCausalLM.packed_modules_mapping)
    if "vision_config" not in document:
        return config, str
    from vllm.model_executor.models.utils import WeightsMapper

    # As its Qwen2.5-VL does, which cannot be imported without torchvision.
    prefixes = {
        "model.language_model.": "language_model.model.",
        "model.visual.": "visual.",
        "lm_head.": "language_model.lm_head.",
        "model.": "language_model.model.",
    }
    mapper = WeightsMapper(orig_to_new_prefix=prefixes)
    config.apply_vllm_mapper(mapper)
    return config, lambda name: mapper.apply_list([f"{name}."])[0][:-1]


def blank(kind, **attributes):
    import torch

    layer = kind.__new__(kind)
    torch.nn.Module.__init__(layer)
    layer.__dict__.update(attributes)
    return layer


def require_linear(config, prefix, name, checkpoint):
    import torch
    from vllm.model_executor.layers.linear import ReplicatedLinear
    from vllm.model_executor.layers.vocab_parallel_embedding import ParallelLMHead

    infos, spec = checkpoint.store.infos, checkpoint.model.layers.get(name)
    k, n = spec.shape if spec else infos[f"{name}.weight"].shape[::-1]
    layer = blank(
        ParallelLMHead if is_head(name) else ReplicatedLinear, input_size=k, output_size=n
    )
    method = config.get_quant_method(layer, prefix)
    wanted = {"weight": (n, k)}
    if method and "Unquantized" not in type(method).__name__:
        method.create_weights(layer, k, [n], k, n, torch.float16, weight_loader=None)
        wanted = {part: tuple(p.shape) for part, p in layer.named_parameters() if p.numel()}
    stored = {
        t.rpartition(".")[2]: i.shape for t, i in infos.items() if t.rpartition(".")[0] == name
    }
    # Its loader discards these two.
    assert wanted == {p: shape for p, shape in stored.items() if p not in ("g_idx", "bias")}, name


def require_experts(config, prefix, parts, model):
    from vllm.model_executor.layers.fused_moe import RoutedExperts

    names = [part.rpartition(".")[2] for part in parts]
    gate, up, down = ("w1", "w3", "w2") if "w1" in names else ("gate_proj", "up_proj", "down_proj")
    spec = model.layers.get(f"{prefix}.0.{gate}")
    hidden, width = spec.shape if spec else model.tensors[f"{prefix}.0.{gate}.weight"].shape[::-1]
    layer = blank(
        RoutedExperts,
        moe_config=SimpleNamespace(
            hidden_dim=hidden, intermediate_size_per_partition_unpadded=width
        ),
        ckpt_gate_proj_name=gate,
        ckpt_up_proj_name=up,
        ckpt_down_proj_name=down,
    )
    method = config.get_quant_method(layer, prefix)
    for spec in map(model.layers.get, parts):
        assert (method and (method.bits, method.group_size)) == (spec and spec.setting[:2]), prefix


def require_loads(folder):
    checkpoint = open_checkpoint(folder)
    config, rename = load_config(folder)
    for fused, parts in checkpoint.model.fused_groups.items():
        if is_expert(parts[0]):
            require_experts(config, fused, parts, checkpoint.model)
        elif not is_router(fused):
            for name in parts:
                require_linear(config, rename(fused), name, checkpoint)


def assert_verdict_is_true(folder):
    ours = qconvert.check(folder, engine="vllm", quick=True).engine
    if ours.verdict == "loads":
        require_loads(folder)
    else:
        assert ours.verdict == "refuses"
        with pytest.raises((ValueError, AssertionError, NotImplementedError)) as refusal:
            require_loads(folder)
        print([problem.code for problem in ours.findings], str(refusal.value)[:150])
    return ours.verdict


@needs_real
@pytest.mark.parametrize("name", REAL_NAMES or ["absent"])
def test_real_checkpoints_and_their_conversions(name, tmp_path):
    assert_verdict_is_true(REAL / name)
    for target in ("gptq", "gptq-v2", "awq", "awq-gemv", "marlin", "compressed-tensors"):
        try:
            qconvert.convert(REAL / name, target, tmp_path / target, verify="off")
        except qconvert.NoRouteError:
            continue
        if qconvert.check(tmp_path / target, engine="vllm", quick=True).engine.verdict != "unknown":
            assert_verdict_is_true(tmp_path / target)
        else:
            assert target == "compressed-tensors" and ("-2b-" in name or "-3b-" in name)
    qconvert.convert(REAL / name, output=tmp_path / "for", engine="vllm", allow_lossy=True)
    assert assert_verdict_is_true(tmp_path / "for") == "loads"


@pytest.mark.parametrize(("name", "format"), HARD_CASES)
def test_the_configs_that_we_write(name, format, tmp_path):
    require_loads(hard_model(tmp_path, name, format))


QKV = {f"{p}_proj": {"bits": 8} for p in "qkv"}
DENSE = {"overrides": {"o_proj": None}}
NO_RULES = {"dynamic": None, "modules_in_block_to_quantize": None}
AUTO_ROUND = {"quant_method": "auto-round", "packing_format": "auto_round:auto_gptq"}


@pytest.mark.parametrize(
    ("make", "format", "model", "labels", "verdict"),
    [
        (make_model, "gptq", {}, {"desc_act": True}, "refuses"),
        (make_model, "gptq", {"group_size": -1}, {"desc_act": True}, "loads"),
        (make_model, "gptq", {}, {"sym": None}, "refuses"),
        (make_model, "gptq", {"group_size": 16}, {}, "refuses"),
        (
            make_model,
            "gptq",
            {"overrides": QKV},
            {"dynamic": {r".*\.[qkv]_proj": {"bits": 8}}},
            "refuses",
        ),
        (make_model, "gptq", {"overrides": QKV}, {"dynamic": {".*qkv_proj": {"bits": 8}}}, "loads"),
        (make_model, "gptq", DENSE, NO_RULES, "loads"),
        (
            make_model,
            "gptq",
            DENSE,
            NO_RULES | {"modules_in_block_to_quantize": [["_proj"]]},
            "refuses",
        ),
        (make_model, "gptq", {}, {"modules_in_block_to_quantize": [["self_attn", "mlp"]]}, "loads"),
        (make_model, "gptq", {}, {"modules_in_block_to_quantize": [["self_attn"]]}, "refuses"),
        (make_model, "gptq", {}, {"modules_to_not_convert": ["o_proj"]}, "loads"),
        (make_model, "gptq", {}, AUTO_ROUND, "loads"),
        (make_model, "gptq", {}, AUTO_ROUND | {"backend": "auto_round:gptq"}, "refuses"),
        (make_model, "gptq", DENSE, AUTO_ROUND | NO_RULES, "loads"),
        (make_model, "gptq", {"symmetric": False}, AUTO_ROUND, "refuses"),
        (make_model, "gptq-v2", {}, AUTO_ROUND | {"packing_format": "auto_round"}, "refuses"),
        (with_head, "gptq", {}, {"lm_head": False}, "refuses"),
        (with_head, "compressed-tensors", {}, {"ignore": ["lm_head"]}, "refuses"),
        (make_model, "awq", {}, {"modules_to_not_convert": ["gate"]}, "refuses"),
        (make_model, "awq", {}, {"zero_point": None}, "refuses"),
        (make_model, "awq", DENSE, {"modules_to_not_convert": None}, "loads"),
        (make_model, "awq", DENSE, {"modules_to_not_convert": ["lm_head"]}, "refuses"),
        (moe, "awq", {"overrides": {"1.mlp": None}}, {"modules_to_not_convert": None}, "refuses"),
        (moe, "gptq", {"overrides": {"1.mlp": None}}, NO_RULES, "loads"),
        (make_model, "compressed-tensors", DENSE, {"ignore": ["lm_head"]}, "refuses"),
    ],
)
def test_labels_that_others_write(make, format, model, labels, verdict, tmp_path):
    relabel(make(tmp_path, format, **model), **labels)
    assert assert_verdict_is_true(tmp_path) == verdict
