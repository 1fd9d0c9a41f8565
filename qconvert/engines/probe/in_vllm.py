"""vLLM's CUDA build, with its own config, model classes, kernel choice and loader, on no GPU."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import torch

from qconvert.engines.probe.loading import Headers, prepare_kernels
from qconvert.engines.probe.stand_ins import (
    BeyondProbe,
    join_groups,
    pretend_gpu,
    replace_packages,
    stand_in,
)
from qconvert.engines.probe.weightless import weightless

# vLLM requires these, so they count as there even in an environment that was set up without.
_REQUIRED = (
    *("torchvision", "torchaudio", "torchcodec"),
    *("humming", "cuda", "cutlass", "quack", "flashinfer"),
)
_HUMMING_PRIORITY = "vllm.model_executor.layers.quantization.utils.humming.priority"
_BUNDLED_KERNELS = ("vllm.third_party.deep_gemm", "vllm.vllm_flash_attn.ops")


class _Operators:
    """The compiled operators. Layers look them up when built, and ask which ones a GPU supports."""

    def __init__(self, capability: float) -> None:
        self._capability = capability

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)

        def operator(*arguments: Any, **keywords: Any) -> int:
            if name.endswith("_size"):
                return 1
            if "support" not in name:
                raise BeyondProbe(f"it launched the kernel {name}")
            return self._capability >= (10 if "fp4" in name else 9 if "block" in name else 8.9)

        vars(operator).update(default=operator, out=operator)
        return operator


def start(capability: float) -> str:
    """Imports vLLM as on a machine with such GPUs, and returns its version."""
    os.environ.update(VLLM_NO_USAGE_STATS="1", VLLM_PLUGINS="", VLLM_HOST_IP="127.0.0.1")
    os.environ["TORCHDYNAMO_DISABLE"] = "1"  # It would spend seconds on each shape.
    os.environ.setdefault("VLLM_LOGGING_LEVEL", "ERROR")
    absent = [name for name in _REQUIRED if not find_spec(name)]
    replace_packages([*_compiled_modules(), *_BUNDLED_KERNELS, *absent])
    pretend_gpu(capability)
    import vllm.platforms
    from vllm.platforms.cuda import NonNvmlCudaPlatform

    class Platform(NonNvmlCudaPlatform):  # type: ignore[misc]
        @classmethod
        def device_count(cls) -> int:
            return 1024

        @classmethod
        def is_pin_memory_available(cls) -> bool:
            return False

    vllm.platforms._current_platform = Platform()
    _complete_triton()
    from vllm.distributed import parallel_state

    parallel_state.in_the_same_node_as = lambda *_, **__: [False]
    for module in ("vllm._custom_ops", "vllm._cpu_ops"):  # These ask which operators exist.
        with suppress(ModuleNotFoundError):
            import_module(module)
    for library in ("_C", "_moe_C", *(name.rpartition(".")[2] for name in _compiled_modules())):
        setattr(torch.ops, library, _Operators(capability))
    with suppress(ModuleNotFoundError):
        import_module("vllm.v1.worker.workspace").init_workspace_manager(torch.device("meta"))
    if "humming" in absent:  # On Hopper it is asked before Marlin, and a stand-in cannot answer.
        with suppress(ModuleNotFoundError):
            vars(import_module(_HUMMING_PRIORITY)).update(_HUMMING_PREFERRED_CAPABILITIES=())
    from vllm.config import ModelConfig
    from vllm.model_executor.models import registry
    from vllm.multimodal import MULTIMODAL_REGISTRY

    # It would load the image processor, and with it the tokenizer, to ask.
    def is_multimodal(config: Any) -> bool:
        return config.multimodal_config is not None

    ModelConfig._supports_multimodal_inputs = is_multimodal
    MULTIMODAL_REGISTRY.supports_multimodal_inputs = is_multimodal
    registry._run_in_subprocess = lambda function: function()
    return str(vllm.__version__)


def _compiled_modules() -> list[str]:
    """They link to the driver's library, which need not be there."""
    spec = find_spec("vllm")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("No module named 'vllm'", name="vllm")
    folder = Path(spec.origin).parent
    libraries = [*folder.glob("_*_C*.so"), *folder.glob("_C*.so"), *folder.glob("*/_vllm_*.so")]
    paths = (library.relative_to(folder.parent).as_posix() for library in libraries)
    return [path.partition(".")[0].replace("/", ".") for path in paths]


def _complete_triton() -> None:
    """Without a driver vLLM has a placeholder for Triton, and some models need more of it."""
    from vllm import triton_utils

    if not triton_utils.HAS_TRITON:
        for placeholder in (triton_utils.TritonPlaceholder, triton_utils.TritonLanguagePlaceholder):
            placeholder.__getattr__ = staticmethod(stand_in)
        triton_utils.triton.Config = lambda kwargs, num_warps=4, num_stages=3, **_: SimpleNamespace(
            kwargs=kwargs, num_warps=num_warps, num_stages=num_stages
        )
        triton_utils.triton.next_power_of_2 = lambda n: 1 << (n - 1).bit_length()


def configure(folder: Path, tp: int) -> Any:
    from vllm.engine.arg_utils import EngineArgs

    arguments = EngineArgs(
        model=str(folder),
        tensor_parallel_size=tp,
        distributed_executor_backend="mp",
        trust_remote_code=False,
        skip_tokenizer_init=True,
        enforce_eager=True,
    )
    return arguments.create_engine_config()


@contextmanager
def built(config: Any, rank: int) -> Iterator[Any]:
    """One rank's model, with the settings in force under which vLLM loads it."""
    from vllm.config import set_current_vllm_config
    from vllm.distributed import parallel_state
    from vllm.model_executor.model_loader import utils

    join_groups(parallel_state, rank, config.parallel_config.tensor_parallel_size)
    utils.record_metadata_for_reloading = lambda model: None  # It takes longer than the building.
    config.compilation_config.static_forward_context.clear()  # The last model's layers.
    with set_current_vllm_config(config), weightless(config.model_config.dtype):
        with torch.device("meta"):
            model = utils.initialize_model(vllm_config=config)
        yield model


def unloaded(folder: Path, tp: int) -> list[str]:
    """Loads the first rank and the last, and names the parameters that got nothing."""
    from vllm.model_executor.model_loader import default_loader

    config = configure(folder, tp)
    names = set()
    for rank in {0, tp - 1}:
        with built(config, rank) as model:
            with Headers(default_loader) as headers:
                loader = default_loader.DefaultModelLoader(config.load_config)
                loader.load_weights(model, config.model_config)
            names.update(headers.missed(model))
            prepare_kernels(model)
    return sorted(names)
