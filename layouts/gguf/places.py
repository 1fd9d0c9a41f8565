"""Every tensor of a model: its two names, its shape, and how llama.cpp keeps it."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from qconvert.plugin import Array, Json, Mismatch, Settings, ValueMap

from .orders import COLUMN_ORDERS, ROW_ORDERS, VALUE_MAPS
from .shapes import EXPERT, block_shapes, expert_count, outer_shapes, unused_in

_MOST_PLACES = 1_000_000
_FLOAT32_MATRICES = ("ffn_gate_inp", "ssm_conv1d")


class Place(NamedTuple):
    logical: str
    stored: str
    shape: tuple[int, ...]  # In weights.
    rows: Array | None = None
    columns: Array | None = None
    value_map: ValueMap | None = None
    is_squeezed: bool = False  # It is stored without its axes of length 1.
    is_optional: bool = False
    expert: int | None = None

    @property
    def is_wide(self) -> bool:
        """llama.cpp takes vectors, routers and convolutions as float32."""
        return len(self.shape) == 1 or any(name in self.stored for name in _FLOAT32_MATRICES)


@cache
def _traced() -> Any:
    """scripts/survey/of_llama_cpp.py writes the table, by tracing llama.cpp's converter."""
    return json.loads(Path(__file__).with_name("tensors.json").read_text(encoding="utf-8"))


def place_of(settings: Settings, name: str, shape: tuple[int, ...], entry: Json) -> Place:
    rows = ROW_ORDERS[entry["rows"]](settings, shape[0]) if "rows" in entry else None
    columns = COLUMN_ORDERS[entry["columns"]](settings) if "columns" in entry else None
    if columns is not None and (columns[1:] > columns[:-1]).all():
        columns = None
    value_map = VALUE_MAPS.get(entry.get("values", ""))
    return Place(name, entry["name"], shape, rows, columns, value_map, "squeezed" in entry)


def places(settings: Settings, only_wide: bool = False) -> Iterator[Place]:
    """Those beside the blocks come first. The head is optional."""
    table, experts = _traced()[settings.model_type], expert_count(settings)
    blocks = settings["num_hidden_layers"]
    if blocks * (6 * experts + 30) > _MOST_PLACES:
        raise Mismatch(f"its {blocks:,} blocks would have over {_MOST_PLACES:,} tensors")

    def traced(name: str, shape: tuple[int, ...]) -> Place:
        if name not in table:
            raise Mismatch(f"{name} has no known place in llama.cpp")
        if "rows" in table[name] and shape[0] > _MOST_PLACES:
            raise Mismatch(f"{name} would have {shape[0]:,} rows")
        return place_of(settings, name, shape, table[name])

    for name, shape in outer_shapes(settings).items():
        if (place := traced(name, shape)).is_wide or not only_wide:
            yield place._replace(is_optional=name == "lm_head.weight")
    for block in range(blocks):
        unused = unused_in(settings, block)
        for name, shape in block_shapes(settings, block).items():
            _, stored, *traits, _, _ = place = traced(name, shape)
            if only_wide and not place.is_wide:  # Experts come by the ten thousand.
                continue
            logical, stored = f"model.layers.{block}.{name}", f"blk.{block}.{stored}"
            for expert in range(experts) if EXPERT in name else (None,):
                own_name = logical.replace(EXPERT, str(expert))
                yield Place._make((own_name, stored, *traits, name in unused, expert))
