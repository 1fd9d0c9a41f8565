"""Real loading in transformers, on the CPU, judged by logits."""

import gc
import os
from functools import lru_cache

from corpus import Outcome
from models import read_config

os.environ.setdefault("GPTQMODEL_CPU_WORKERS", "2")
os.environ.setdefault("TORCHDYNAMO_DISABLE", "1")  # GPTQModel would compile for minutes.
os.environ.setdefault("HF_HUB_OFFLINE", "1")

TOLERANCE = 0.01  # GPTQModel's CPU kernels compute in 16 bits.


def _auto_class(folder):
    from transformers import AutoModelForCausalLM, AutoModelForImageTextToText

    is_multimodal = "vision_config" in read_config(folder)
    return AutoModelForImageTextToText if is_multimodal else AutoModelForCausalLM


def float32_logits(dense, tokens=range(3, 35)):
    return float32_outputs(dense, tokens).logits[0]


def float32_outputs(dense, tokens, **wanted):
    """It needs only transformers, and so runs beside every engine."""
    import torch

    options = {
        "dtype": torch.float32,
        "output_loading_info": True,
        "experts_implementation": "eager",
    }
    model, info = _auto_class(dense).from_pretrained(dense, **options)
    assert not info["missing_keys"]
    with torch.no_grad():
        return model(input_ids=torch.tensor([list(tokens)]), use_cache=False, **wanted)


def logits(folder, **options):
    """None if anything was left unloaded: what that memory then does differs from run to run."""
    import torch

    gc.freeze()  # GPTQModel collects garbage at each load, which would take most of the time.
    model, info = _auto_class(folder).from_pretrained(
        folder, device_map="cpu", output_loading_info=True, **options
    )
    if info["missing_keys"]:
        return None
    with torch.no_grad():
        found = model(input_ids=torch.arange(3, 35)[None]).logits
        if "input_activations" in str(read_config(folder)) or model.dtype == torch.bfloat16:
            # That ran as a user would run it. But rounded activations hide small faults in weights,
            # and bfloat16's own rounding comes to about the tolerance.
            for module in model.modules():
                module.quantization_enabled = False
            found = torch.nn.Module.float(model)(input_ids=torch.arange(3, 35)[None]).logits
    return found.float()


@lru_cache(maxsize=2)
def dense_logits(folder):
    expected = logits(folder, dtype="float32")
    assert expected is not None
    return expected


def outcome(folder, dense):
    """What transformers does with a checkpoint. `dense` has the right weights."""
    expected = dense_logits(dense)
    try:
        found = logits(folder)
    except Exception as error:
        return Outcome("refuses", f"{type(error).__name__}: {error}"[:300])
    if found is None:
        return Outcome("misreads", "some weights were not loaded")
    distance = float((found - expected).norm() / expected.norm())
    return Outcome("loads" if distance < TOLERANCE else "misreads", f"{distance:.4f} off")
