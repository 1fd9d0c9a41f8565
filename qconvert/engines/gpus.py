"""NVIDIA's GPUs by their common names, and whether a model's weights fit on them."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from qconvert.engines.sharding import Deployment, head_counts, usual_placement
from qconvert.errors import InputError, unknown_name
from qconvert.model.drafts import draft_names
from qconvert.model.model import Model
from qconvert.model.names import is_head, last_part
from qconvert.support.text import listing, size

# By compute capability: each name with the sizes in which it is sold, in GiB, smallest first.
_MODELS: dict[float, dict[str, tuple[int, ...]]] = {
    6.0: {"P100": (12, 16)},
    6.1: {"P40": (24,), "GTX1080TI": (11,)},
    7.0: {"V100": (16, 32)},
    7.5: {"T4": (16,), "RTX2080TI": (11,), "TITANRTX": (24,), "RTX8000": (48,)},
    8.0: {"A100": (40, 80), "A800": (40, 80), "A30": (24,)},
    8.6: {
        **{"A2": (16,), "A16": (16,), "A10": (24,), "A10G": (24,), "A40": (48,)},
        **{"A4000": (16,), "A4500": (20,), "A5000": (24,), "A6000": (48,)},
        **{"RTX3060": (8, 12), "RTX3070": (8,), "RTX3080": (10, 12), "RTX3080TI": (12,)},
        **{"RTX3090": (24,), "RTX3090TI": (24,)},
    },
    8.9: {
        **{"L4": (24,), "L20": (48,), "L40": (48,), "L40S": (48,)},
        **{"RTX4000ADA": (20,), "RTX5000ADA": (32,), "RTX6000ADA": (48,)},
        **{"RTX4060": (8,), "RTX4060TI": (8, 16), "RTX4070": (12,), "RTX4070TI": (12,)},
        **{"RTX4070SUPER": (12,), "RTX4070TISUPER": (16,), "RTX4080": (16,)},
        **{"RTX4080SUPER": (16,), "RTX4090": (24,)},
    },
    9.0: {
        **{"H100": (80,), "H100NVL": (94,), "H800": (80,), "H20": (96, 141)},
        **{"H200": (141,), "H200NVL": (141,), "GH200": (96, 144)},
    },
    10.0: {"B200": (180,), "GB200": (186,)},
    10.3: {"B300": (270,), "GB300": (279,)},
    12.0: {
        **{"RTX5060": (8,), "RTX5060TI": (8, 16), "RTX5070": (12,), "RTX5070TI": (16,)},
        **{"RTX5080": (16,), "RTX5090": (32,), "RTXPRO6000": (96,)},
    },
    12.1: {"GB10": (128,)},
}
_BY_NAME = {name: (cc, sizes) for cc, cards in _MODELS.items() for name, sizes in cards.items()}
_ALIASES = {"DGXSPARK": "GB10", **{f"RTXA{n}": f"A{n}" for n in (4000, 4500, 5000, 6000)}}
# What nvidia-smi adds to a name.
_PACKAGING = re.compile(r"NVIDIA|GEFORCE|TESLA|QUADRO|SXM\d?\b|PCIE|HBM\dE?|GENERATION|BLACKWELL.*")
_MEMORY = re.compile(r"\b(\d{1,3}) ?(?:GI?B|G)\b")
# The rest goes to the driver, activations and at least a little KV cache.
_FOR_WEIGHTS = 0.9
_KEYS_AND_VALUES = ("k_proj", "v_proj")


class GpuModel(NamedTuple):
    name: str  # With its size, where it is sold in several.
    compute_capability: float
    memory: int
    larger: tuple[str, ...]  # Its other sizes.

    @property
    def room(self) -> float:
        return _FOR_WEIGHTS * self.memory

    def overflow(self, weights: int) -> str:
        message = (
            f"each GPU would hold {size(weights)} of weights, and one {self.name} has room for "
            f"{size(self.room)}. Raise --tp, or take fewer bits"
        )
        return message + (f", or name the {listing(self.larger)}" if self.larger else "")


def gpu_named(stated: str) -> GpuModel:
    """Takes `h100`, `RTX 4090`, `A100-80GB` or nvidia-smi's `NVIDIA A100-SXM4-80GB`."""
    words = _PACKAGING.sub(" ", re.sub(r"[-_]", " ", stated.upper()))
    memory = _MEMORY.search(words)
    name = "".join(_MEMORY.sub("", words).split())
    name = _ALIASES.get(name, f"RTX{name}" if name[:4].isdigit() else name)
    if name not in _BY_NAME:
        error = unknown_name("GPU", stated, _BY_NAME)
        error.args += ("For another NVIDIA GPU, give --compute-capability. No others are known.",)
        raise error
    capability, sizes = _BY_NAME[name]
    gibibytes = int(memory[1]) if memory else sizes[0]
    larger = tuple(f"{name}-{other}GB" for other in sizes if other > gibibytes)
    label = name if sizes == (gibibytes,) else f"{name}-{gibibytes}GB"
    return GpuModel(label, capability, gibibytes << 30, larger)


class Footprint(NamedTuple):
    """The bytes of a model's weights, by how tensor parallelism shares them out."""

    split: int
    replicated: int
    keys_and_values: int  # Split between no more GPUs than there are heads.
    kv_heads: int | None

    @classmethod
    def of(cls, model: Model, layer_bytes: Mapping[str, int]) -> "Footprint":
        """As they are stored. Draft layers are loaded only on request, and a tied head never."""
        drafts, shares = set(draft_names(model)), Counter[str]()
        for name in layer_bytes.keys() - drafts:
            shares[_share_of(name)] += layer_bytes[name]
        for name in model.tensors.keys() - drafts:
            module, info = name.rpartition(".")[0], model.tensors[name]
            if not (is_head(module) and model.resolved.ties_head):
                shares[_share_of(module) if len(info.shape) > 1 else "replicated"] += info.nbytes
        return cls(shares["split"], shares["replicated"], shares["kv"], head_counts(model)[1])

    def on_each(self, tp: int) -> int:
        kv_gpus = min(tp, self.kv_heads or tp)
        return self.replicated + self.split // tp + self.keys_and_values // kv_gpus


def _share_of(module: str) -> str:
    if last_part(module) in _KEYS_AND_VALUES:
        return "kv"
    is_whole = usual_placement(module).split == "replicated"
    return "replicated" if is_whole else "split"


def deployment_of(
    tp: int, compute_capability: float | None, gpu_model: str | None = None
) -> Deployment:
    if tp < 1:
        raise InputError(f"--tp must be 1 or more, not {tp}.")
    if gpu_model is not None:
        gpu = gpu_named(gpu_model)
        if compute_capability not in (None, gpu.compute_capability):
            raise InputError(
                f"the {gpu.name} has compute capability {gpu.compute_capability}, not "
                f"{compute_capability:g}. Leave out --compute-capability."
            )
        return Deployment(tp, gpu.compute_capability, names_gpu=True, gpu_model=gpu.name)
    if compute_capability is None or compute_capability == Deployment().compute_capability:
        return Deployment(tp)
    if not 1 <= compute_capability < 30:
        raise InputError(f"--compute-capability is written like 8.6, not {compute_capability:g}.")
    return Deployment(tp, float(compute_capability), names_gpu=True)
