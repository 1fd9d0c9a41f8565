"""The probe's entry point: puts a folder to an engine, and tells a refusal from its own failure."""

import gc
import json
import re
import sys
import tempfile
import traceback
from importlib import import_module
from pathlib import Path
from typing import Any

# Errors that come of having no GPU, no values, no tokenizer or no leave to run a checkpoint's code.
_LIMITS = re.compile(
    r"meta tensor|meta device|device meta|StandIn|stand_ins|MagicMock|SimpleNamespace"
    r"|trust_remote_code|tokenizer|processor|failed to be inspected|not compiled with CUDA"
    r"|No valid .*backend|No \w+ MoE backend|requires (Triton|DeepGEMM|FlashInfer)",
    re.IGNORECASE,
)
_NETWORK_EVENTS = ("socket.connect", "socket.getaddrinfo", "socket.sendto", "socket.bind")


def main(engine: str, folder: str, tp: str, capability: str, reply: str) -> None:
    sys.addaudithook(_refuse_network)
    gc.set_threshold(200_000)  # Importing an engine makes many objects, and little garbage.
    try:
        module = import_module(f"qconvert.engines.probe.in_{engine}")
        module.start(float(capability))
        answer = answer_of(module, Path(folder), int(tp))
    except Exception as error:
        answer = {"broken": _describe(error)}
    Path(reply).write_text(json.dumps(answer), encoding="utf-8")


def _refuse_network(event: str, arguments: Any) -> None:
    if event in _NETWORK_EVENTS:
        raise PermissionError("the probe has no network")


def answer_of(module: Any, folder: Path, tp: int) -> dict[str, Any]:
    answer: dict[str, Any]
    try:
        answer = {"unloaded": module.unloaded(folder, tp)}
    except Exception as error:
        if _is_our_limit(error):
            raise
        answer = {"refused": _describe(error), "place": _place(error)}
    # In a version that we never saw, the probe may fail in any way. Then it fails on this too.
    if answer != {"unloaded": []}:
        with tempfile.TemporaryDirectory() as control:
            _write_control(Path(control), tp)
            if missed := module.unloaded(Path(control), tp):
                return {"broken": f"it saw nothing reach {missed[0]} in a model known to be sound"}
    return answer


def _is_our_limit(error: BaseException) -> bool:
    from qconvert.engines.probe.stand_ins import BeyondProbe

    is_limit = isinstance(error, BeyondProbe | ImportError | PermissionError | MemoryError)
    cause = error.__cause__
    return is_limit or bool(_LIMITS.search(_message(error))) or bool(cause and _is_our_limit(cause))


def _message(error: BaseException) -> str:
    """Without what pydantic wraps around it, or the list of all parameters that vLLM appends."""
    text = " ".join(str(error).split())
    text = re.sub(r"^\d+ validation errors? for \w+ (Value error, )?", "", text)
    return re.split(r" \[type=| The available parameters| Supported architectures:", text)[0]


def _describe(error: BaseException) -> str:
    """A bare assertion says nothing, so its line of source stands for the message."""
    message = _message(error) or _last_frame(error).line or ""
    return f"{type(error).__name__}: {message[:500]}"


def _last_frame(error: BaseException) -> traceback.FrameSummary:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not re.search(r"\b(probe|torch)\b", frame.filename)]
    return (theirs or frames)[-1]


def _place(error: BaseException) -> str:
    frame = _last_frame(error)
    return f"{re.split(r'-packages.', frame.filename)[-1]}:{frame.lineno}"


def _write_control(folder: Path, tp: int) -> None:
    """A dense Llama of one block, which every version of every engine loads."""
    import torch
    from safetensors.torch import save_file

    width, block = 64 * tp, "model.layers.0"
    projections = [
        *(f"{block}.self_attn.{part}_proj" for part in "qkvo"),
        *(f"{block}.mlp.{part}_proj" for part in ("gate", "up", "down")),
    ]
    norms = [f"{block}.input_layernorm", f"{block}.post_attention_layernorm", "model.norm"]
    shapes = dict.fromkeys([*projections, "model.embed_tokens", "lm_head"], (width, width))
    tensors = {f"{name}.weight": torch.zeros(shape).half() for name, shape in shapes.items()}
    tensors |= {f"{name}.weight": torch.ones(width).half() for name in norms}
    save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    config = {
        "architectures": ["LlamaForCausalLM"],
        "model_type": "llama",
        "torch_dtype": "float16",
        "num_hidden_layers": 1,
        "num_attention_heads": tp,
        **dict.fromkeys(("hidden_size", "intermediate_size", "vocab_size"), width),
    }
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
