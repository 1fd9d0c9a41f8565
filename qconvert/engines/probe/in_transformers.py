"""transformers' `from_pretrained`, up to where it would need the weights' values."""

import os
import re
from pathlib import Path
from typing import Any

import torch

from qconvert.engines.probe.weightless import tensors_in, weightless

_SCALE = re.compile("weight_(global_)?scale")


class _Headers:
    """In place of an open safetensors file."""

    def __init__(self, file: str, *arguments: Any, **keywords: Any) -> None:
        self._tensors = dict(tensors_in(Path(file)))

    def __enter__(self) -> "_Headers":
        return self

    def __exit__(self, *error: Any) -> None:
        pass

    def keys(self) -> list[str]:
        return list(self._tensors)

    def metadata(self) -> dict[str, str]:
        return {"format": "pt"}

    def get_slice(self, name: str) -> torch.Tensor:
        return self._tensors[name]

    get_tensor = get_slice


def start(capability: float) -> str:
    """Its loader does not depend on the GPU. GPTQModel picks a kernel as if there were none."""
    os.environ["HF_DEACTIVATE_ASYNC_LOAD"] = "1"  # Torch's modes hold in one thread only.
    import transformers
    from transformers import modeling_utils
    from transformers.quantizers import HfQuantizer

    modeling_utils.safe_open = _Headers
    for owner, step in (
        (modeling_utils, "caching_allocator_warmup"),
        (modeling_utils.PreTrainedModel, "_move_missing_keys_from_meta_to_device"),
        (HfQuantizer, "postprocess_model"),
    ):
        getattr(owner, step)  # If one is renamed, fail here, and do not fill the memory.
        setattr(owner, step, lambda *_, **__: None)
    return str(transformers.__version__)


def unloaded(folder: Path, tp: int) -> list[str]:
    """Parameters that got nothing, and scales dropped. It runs such a model on one GPU."""
    import transformers

    config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
    expected: dict[str, torch.Size] = {}

    def note_shapes(model: Any, *arguments: Any, **keywords: Any) -> Any:
        expected.update((name, tensor.shape) for name, tensor in model.state_dict().items())
        return load(model, *arguments, **keywords)

    base = transformers.PreTrainedModel
    load, base._load_pretrained_model = base._load_pretrained_model, staticmethod(note_shapes)
    try:
        with weightless(torch.float32):
            model, report = _model_class(config).from_pretrained(
                folder,
                device_map="cpu",
                trust_remote_code=False,
                output_loading_info=True,
                ignore_mismatched_sizes=True,  # Its own error leaves the tensor's name to the log.
            )
    finally:
        base._load_pretrained_model = staticmethod(load)
    # With some quantizers it compares no shapes, and a wrong one fails only when the layer runs.
    mismatched = sorted(report["mismatched_keys"]) or [
        (name, tensor.shape, expected[name])
        for name, tensor in model.state_dict().items()
        if tensor.numel() != expected.get(name, tensor.shape).numel()
    ]
    for name, stored, built in mismatched:
        raise ValueError(f"{name} is built as {list(built)}, and stored as {list(stored)}")
    # Given a method that it does not know, it takes float codes for weights and drops their scales.
    layers = {name.rpartition(".")[0] for name in expected}
    parts = (name.rpartition(".") for name in report["unexpected_keys"])
    dropped = [
        f"{layer}.{part}" for layer, _, part in parts if layer in layers and _SCALE.match(part)
    ]
    return sorted([*report["missing_keys"], *dropped])


def _model_class(config: Any) -> Any:
    """The one that a user would call: for a model with a vision tower, not its text model alone."""
    import transformers

    for task in ("ImageTextToText", "CausalLM", "Seq2SeqLM"):
        auto_class = getattr(transformers, f"AutoModelFor{task}")
        if type(config) in auto_class._model_mapping:
            return auto_class
    named = getattr(transformers, next(iter(config.architectures or ()), "AutoModel"), None)
    is_model = isinstance(named, type) and issubclass(named, transformers.PreTrainedModel)
    return named if is_model else transformers.AutoModel
