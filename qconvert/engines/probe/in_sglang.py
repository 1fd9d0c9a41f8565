"""SGLang's own config, model classes, choice of kernels and loader, on no GPU."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import torch

from qconvert.engines.probe.loading import Headers, prepare_kernels
from qconvert.engines.probe.stand_ins import BeyondProbe, join_groups, pretend_gpu, replace_packages
from qconvert.engines.probe.weightless import weightless

# Where these are installed, they ask for a GPU as they are imported.
_KERNELS = ("sgl_kernel", "flashinfer", "deep_gemm", "triton_kernels")
# SGLang requires these, so they count as there even in an environment that was set up without.
_REQUIRED = (
    *("triton", "cuda", "cutlass", "tilelang", "flash_attn", "quack", "torchao", "numba"),
    *("torchvision", "torchaudio", "torchcodec", "timm", "decord", "IPython"),
)
_GROUPS = ("world", "tp", "pp", "moe_ep", "moe_dp", "moe_tp", "attn_tp", "attn_cp")


class Config(NamedTuple):
    model: Any
    load: Any
    quantization: Any


def start(capability: float) -> str:
    """Imports SGLang as on a machine with such GPUs, and returns its version."""
    # These must not take a stand-in for the real package.
    for module in ("torch._dynamo", "transformers.modeling_utils", "transformers.processing_utils"):
        import_module(module)
    replace_packages([*_KERNELS, *(name for name in _REQUIRED if not find_spec(name))])
    vars(import_module("deep_gemm")).update(get_num_sms=lambda: 108)
    pretend_gpu(capability)
    vars(torch.cuda).update(is_available=lambda: True, device_count=lambda: 1024)
    vars(torch.version).update(cuda="13.0")
    vars(torch).update(compile=lambda function=None, **_: function or _unchanged)
    vars(torch.library).update(register_fake=lambda *_, **__: _unchanged)
    import_module("sglang.srt.models.registry")
    # It loads in threads what is on the CPU, and torch's modes hold in one thread only.
    vars(import_module("sglang.srt.model_loader.utils")).update(should_async_load=lambda _: False)
    _forbid_compiling()
    return str(import_module("sglang").__version__)


def _forbid_compiling() -> None:
    """It compiles Marlin and other kernels at their first use, which takes minutes."""

    def load_jit(*arguments: Any, **keywords: Any) -> None:
        raise BeyondProbe("it began to compile a kernel")

    for name, module in list(sys.modules.items()):
        if name.startswith("sglang.") and "load_jit" in vars(module):
            vars(module).update(load_jit=load_jit)


def _unchanged(function: Any) -> Any:
    return function


def configure(
    folder: Path, tp: int, rank: int = 0, fuse_shared_experts: bool = True, **options: Any
) -> Config:
    """Also makes this process that rank, since SGLang keeps its settings in globals."""
    from sglang.srt.configs.load_config import LoadConfig
    from sglang.srt.configs.model_config import ModelConfig
    from sglang.srt.model_loader import loader
    from sglang.srt.server_args import ServerArgs

    # With this path it leaves out what it would ask of the machine.
    arguments = ServerArgs(model_path="dummy", tp_size=tp, device="cuda")
    arguments.disable_shared_experts_fusion = not fuse_shared_experts
    _become_rank(arguments, rank, tp)
    model = ModelConfig(str(folder), trust_remote_code=False, **options)
    load = LoadConfig(model_loader_extra_config={"enable_multithread_load": False})
    return Config(model, load, loader._get_quantization_config(model, load))


def _become_rank(arguments: Any, rank: int, tp: int) -> None:
    from sglang.srt import server_args
    from sglang.srt.distributed import parallel_state
    from sglang.srt.layers import dp_attention

    join_groups(parallel_state, rank, tp)
    if not find_spec("sglang.srt.runtime_context"):
        server_args.set_global_server_args_for_scheduler(arguments)
        sizes = type("Sizes", (), {"hidden_size": 1, "dtype": torch.bfloat16})
        dp_attention.initialize_dp_attention(arguments, sizes)
        return
    from sglang.srt import runtime_context

    runtime_context.reset_context()
    ranks = runtime_context.SpawnRanks(rank, None, 0)
    runtime_context.publish(arguments, role="scheduler", ranks=ranks)
    groups = {f"{name}_group": getattr(parallel_state, f"_{name.upper()}") for name in _GROUPS}
    runtime_context.get_parallel().override_permanently(**groups)
    # As its scheduler does, to choose kernels for the GPU.
    import_module("sglang.srt.layers.moe.utils").initialize_moe_config()
    import_module("sglang.srt.layers.quantization.fp8_utils").initialize_fp8_gemm_config()
    import_module("sglang.srt.layers.quantization.fp4_utils").initialize_fp4_gemm_config()


@contextmanager
def settings_of(config: Config) -> Iterator[None]:
    """What SGLang decides about a model before it builds it."""
    from sglang.srt.model_loader import loader

    with ExitStack() as stack:
        if hasattr(loader, "resolve_model_shared_experts"):
            from sglang.srt.runtime_context import get_model

            shared = loader.resolve_model_shared_experts(config.model, config.load)
            stack.enter_context(get_model().override(shared_experts=shared))
        yield


def build(config: Config) -> Any:
    from sglang.srt.model_loader import loader

    return loader._initialize_model(config.model, config.load, config.quantization)


def load_weights(model: Any, config: Config) -> None:
    from sglang.srt.model_loader.loader import DefaultModelLoader

    model.load_weights(DefaultModelLoader(config.load)._get_all_weights(config.model, model))


def unloaded(folder: Path, tp: int) -> list[str]:
    """Loads the first rank and the last, and names the parameters that got nothing."""
    from sglang.srt.model_loader import loader

    names = set()
    for rank in {0, tp - 1}:
        config = configure(folder, tp, rank)
        with settings_of(config), weightless(config.model.dtype):
            with torch.device("meta"):
                model = build(config)
            with Headers(loader) as headers:
                load_weights(model, config)
            names.update(headers.missed(model))
            prepare_kernels(model)
    return sorted(names)
