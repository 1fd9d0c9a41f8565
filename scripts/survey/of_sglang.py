"""SGLang, as serving.py needs it. Its kernels' packages need not be installed."""

import ast
import re
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import torch

from qconvert.engines.probe.stand_ins import join_groups, pretend_gpu, replace_packages
from qconvert.engines.probe.weightless import weightless

HEADER = {"keyed_by": "architectures", "falls_back": "on its own code"}
MAPPER_HOOK = "apply_weight_name_mapper"
NO_FALLBACK = "has no SGlang implementation|Cannot find model module"

_FOR_GPUS = (
    *("sgl_kernel", "flashinfer", "triton", "triton_kernels", "deep_gemm", "cuda", "cutlass"),
    *("tilelang", "torchvision", "torchaudio", "torchcodec", "timm"),
    *("flash_attn", "quack", "torchao", "decord", "numba"),
)


def start():
    # These two must not take a stand-in for the real package.
    import torch._dynamo
    import transformers.modeling_utils
    import transformers.processing_utils  # noqa: F401

    replace_packages([name for name in _FOR_GPUS if not find_spec(name)])
    import_module("deep_gemm").get_num_sms = lambda: 108
    pretend_gpu(9.0)
    torch.cuda.is_available = lambda: True
    torch.cuda.device_count = lambda: 8
    torch.version.cuda = "13.0"
    torch.compile = lambda function=None, **_: function or (lambda function: function)
    torch.library.register_fake = lambda *_, **__: lambda function: function
    import sglang
    import sglang.srt.models.registry

    return sglang.__version__


@cache
def own_architectures():
    """From its source, since its registry leaves out a model that fails to import."""
    from sglang.srt.models.registry import ModelRegistry

    names = set(ModelRegistry.get_supported_archs())
    for file in Path(import_module("sglang.srt.models").__path__[0]).glob("*.py"):
        for line in ast.parse(file.read_bytes()).body:
            if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "EntryClass":
                names.update(n.id for n in ast.walk(line.value) if isinstance(n, ast.Name))
    return names


architectures = own_architectures


def is_draft(architecture):
    return bool(re.search("Eagle|NextN|MTP|Draft", architecture))


def removal_of(architecture):
    return "it cannot run transformers' code for it"


def class_and_configs(architecture):
    from sglang.srt import configs
    from sglang.srt.models.registry import ModelRegistry

    classes = [value for value in vars(configs).values() if hasattr(value, "model_type")]
    return ModelRegistry.models.get(architecture), classes


def configure(folder, tp):
    from sglang.srt import server_args
    from sglang.srt.configs.load_config import LoadConfig
    from sglang.srt.configs.model_config import ModelConfig
    from sglang.srt.model_loader import loader
    from sglang.srt.models.registry import ModelRegistry

    # With this path it leaves out what it would ask of the machine.
    arguments = server_args.ServerArgs(model_path="dummy", tp_size=tp, device="cuda")
    arguments.disable_shared_experts_fusion = True
    _become_first_rank(arguments, tp)
    model = ModelConfig(str(folder), trust_remote_code=False, enable_multimodal=True)
    (architecture,) = model.hf_config.architectures
    if architecture in own_architectures() and architecture not in ModelRegistry.models:
        raise ImportError("its module does not import without a GPU")
    quant_config = loader._get_quantization_config(model, LoadConfig())
    return SimpleNamespace(model=model, load=LoadConfig(), quant_config=quant_config)


def _become_first_rank(arguments, tp):
    from sglang.srt import server_args
    from sglang.srt.distributed import parallel_state
    from sglang.srt.layers import dp_attention

    join_groups(parallel_state, 0, tp)
    if not find_spec("sglang.srt.runtime_context"):
        server_args.set_global_server_args_for_scheduler(arguments)
        sizes = SimpleNamespace(hidden_size=1, dtype=torch.bfloat16)
        dp_attention.initialize_dp_attention(arguments, sizes)
        return
    from sglang.srt import runtime_context

    runtime_context.reset_context()
    runtime_context.publish(
        arguments, role="scheduler", ranks=runtime_context.SpawnRanks(0, None, 0)
    )
    names = ("world", "tp", "pp", "moe_ep", "moe_dp", "moe_tp", "attn_tp", "attn_cp")
    groups = {f"{name}_group": getattr(parallel_state, f"_{name.upper()}") for name in names}
    runtime_context.get_parallel().override_permanently(**groups)


def quant_config_of(config):
    return config.quant_config


@contextmanager
def built(config, rank):
    from sglang.srt.model_loader import loader, utils

    # It loads in threads what is on the CPU, and a thread would escape the ledger.
    utils.should_async_load = lambda weight: False
    with ExitStack() as stack:
        if hasattr(loader, "resolve_model_shared_experts"):
            from sglang.srt.runtime_context import get_model

            shared = loader.resolve_model_shared_experts(config.model, config.load)
            stack.enter_context(get_model().override(shared_experts=shared))
        stack.enter_context(weightless(config.model.dtype))
        loader._get_quantization_config(config.model, config.load)  # Again, now that it is heard.
        with torch.device("meta"):
            model = loader._initialize_model(config.model, config.load, config.quant_config)
        yield model


def dense_method(layer, ancestry):
    from sglang.srt.layers.quantization.unquant import UnquantizedLinearMethod

    return UnquantizedLinearMethod() if "LinearBase" in ancestry else None
