"""Writes layouts/gguf/tensors.json and towers.json, by tracing llama.cpp's converter.

    python scripts/survey/of_llama_cpp.py LLAMA_CPP_SOURCE

The specimens' weights are random, so each of the converter's tensors shows where it came from, and
by which of the changes in orders.py or projector.py there. Then qconvert must read the converter's
file, and every key that the two headers disagree on is printed. It needs transformers and torch.
"""

import json
import logging
import sys
from contextlib import closing, suppress
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

SOURCE = Path(sys.argv[1])
sys.path[:0] = [str(SOURCE), str(SOURCE / "gguf-py")]

import conversion  # noqa: E402
import gguf  # noqa: E402
import numpy as np  # noqa: E402
from local_specimens import MULTIMODAL, SPECIMENS, build, save_multimodal  # noqa: E402

from qconvert.checkpoint.base import text_of  # noqa: E402
from qconvert.checkpoint.dense_layers import with_split_stacks  # noqa: E402
from qconvert.checkpoint.reader import read_checkpoint  # noqa: E402
from qconvert.layouts.gguf import orders, settings, shapes  # noqa: E402
from qconvert.layouts.gguf.places import place_of  # noqa: E402
from qconvert.layouts.gguf.projector import BLOCK, CHANGES, TOWERS, pattern_of, tower_keys  # noqa: E402
from qconvert.model.differences import differences  # noqa: E402
from qconvert.model.names import is_tower  # noqa: E402
from qconvert.plugin import Original  # noqa: E402
from qconvert.storage.locating import open_source  # noqa: E402

TABLES = Path(__file__).parents[2] / "layouts" / "gguf"
# The converter regroups this one's rows into two tensors. llama.cpp also loads it as it is.
UNCHANGED = {"linear_attn.in_proj_qkvz.weight": "ssm_in.weight"}


def convert(folder, file):
    """Without a tokenizer, since it knows real ones only, by their hashes."""
    config = json.loads((folder / "config.json").read_text())
    tokens = {"model": {"vocab": [""] * config["vocab_size"]}, "added_tokens": []}
    (folder / "tokenizer.json").write_text(json.dumps(tokens))  # Gemma's counts them.
    converter = conversion.get_model_class(config["architectures"][0])
    with patch.object(converter, "no_mtp", True):
        model = converter(folder, gguf.LlamaFileType.ALL_F32, file)
        getattr(model, "impl", model).set_vocab = lambda: None
        model.write()
    return gguf.GGUFReader(file)


def tensors_of(reader, resolved):
    """By block, or None beside the blocks. Joined tensors are taken apart."""
    found = {}
    for tensor in reader.tensors:
        _, block, name = (
            tensor.name.split(".", 2) if "blk." in tensor.name else (0, None, tensor.name)
        )
        own = found.setdefault(block and int(block), {})
        own[name] = data = np.array(tensor.data)
        if name in orders.JOINED:
            last = data.shape[-2] // 2
            if name == "attn_qkv_gate.weight":
                last = resolved["linear_num_value_heads"] * resolved["linear_value_head_dim"]
            halves = np.split(own.pop(name), [data.shape[-2] - last], axis=-2)
            own |= zip(orders.JOINED[name], halves, strict=True)
    return found


def trace(resolved, name, values, candidates):
    """The plainest entry that makes one of the candidates from these values."""
    ways = [
        (None, *known) for known in (orders.ROW_ORDERS, orders.COLUMN_ORDERS, orders.VALUE_MAPS)
    ]
    for chosen, (stored_name, stored) in product(product(*ways), candidates.items()):
        stored = stored[1] if shapes.EXPERT in name and stored.ndim > 1 else stored
        if stored.shape not in (values.shape, values.squeeze().shape):
            continue
        traits = zip(("rows", "columns", "values"), chosen, strict=True)
        entry = {"name": stored_name} | {key: way for key, way in traits if way}
        entry |= {"squeezed": True} if stored.shape != values.shape else {}
        with suppress(KeyError, ValueError, IndexError):  # This order is not for this tensor.
            place, found = place_of(resolved, name, values.shape, entry), stored
            if place.rows is not None:
                found = found[place.rows]
            if place.columns is not None:
                found = found.reshape(len(found), len(place.columns), -1)[:, place.columns]
            expected = place.value_map.stored(values) if place.value_map else values
            if np.allclose(found.ravel(), expected.ravel(), rtol=1e-6, atol=0):
                return entry
    if name in UNCHANGED:
        return {"name": UNCHANGED[name]}
    raise SystemExit(f"{resolved.model_type}: no known order or value map explains {name}")


def table_of(checkpoint, reader):
    resolved, store = checkpoint.model.resolved, checkpoint.store
    stored, table = tensors_of(reader, resolved), {}
    for block in (None, *range(resolved["num_hidden_layers"])):
        is_outer, prefix = block is None, "" if block is None else f"model.layers.{block}."
        names = shapes.outer_shapes(resolved) if is_outer else shapes.block_shapes(resolved, block)
        for name in names:
            if is_outer or name not in shapes.unused_in(resolved, block):
                values = store.read(prefix + name.replace(shapes.EXPERT, "1"))
                entry = trace(resolved, name, values, stored[block])
                assert table.setdefault(name, entry) == entry, name
    return table


def tower_table(checkpoint, reader):
    table, unexplained = {}, {tensor.name: np.array(tensor.data) for tensor in reader.tensors}
    for name in filter(is_tower, checkpoint.model.tensors):
        (pattern, block), values = pattern_of(name), checkpoint.store.read(name)
        for change, (stored, data) in product(CHANGES, list(unexplained.items())):
            with suppress(ValueError, IndexError):  # This change is not for this tensor.
                if np.array_equal(CHANGES[change](values).astype(data.dtype), data):
                    del unexplained[stored]
                    stored = stored.replace(f"blk.{block}.", f"blk.{BLOCK}.")
                    table.setdefault(pattern, {})[stored] = change
    if unexplained:
        raise SystemExit(f"no known change explains {', '.join(unexplained)}")
    return table


def compare_keys(name, fields, reader):
    ours = {key: np.asarray(value).tolist() for key, value in fields.items()}
    theirs = {key: field.contents() for key, field in reader.fields.items()}
    for key in {**ours, **theirs}:
        if not key.startswith(("GGUF.", "general.")) and ours.get(key) != theirs.get(key):
            print(f"{name}: {key} is {ours.get(key)}, and the converter's {theirs.get(key)}")


def read_back(name, checkpoint, file):
    """Raises SystemExit unless qconvert finds the specimen's weights in the converter's file."""
    with closing(open_source(file)) as source:
        found = read_checkpoint(source)
        for difference in differences(
            checkpoint.model.resolved, found.model.resolved, known_only=True
        ):
            print(f"{name}: read back, {difference}")
        for tensor in checkpoint.model.tensors:
            if not np.allclose(found.store.read(tensor), checkpoint.store.read(tensor), atol=1e-6):
                raise SystemExit(f"{name}: {tensor} is read back otherwise")


def write_table(file, tables):
    families = []
    for family, table in tables.items():
        lines = (f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in table.items())
        families.append(f"{json.dumps(family)}: {{\n" + ",\n".join(lines) + "\n}")
    (TABLES / file).write_text("{\n" + ",\n".join(families) + "\n}\n")


def trace_models(folder):
    tables, converted = {}, []
    for number, name in enumerate(SPECIMENS):
        model, file = folder / str(number), folder / f"{number}.gguf"
        build(name).save_pretrained(model)
        reader, checkpoint = (
            convert(model, file),
            with_split_stacks(read_checkpoint(open_source(model))),
        )
        resolved = checkpoint.model.resolved
        tables.setdefault(resolved.model_type, {}).update(table_of(checkpoint, reader))
        compare_keys(name, settings.header_fields(resolved), reader)
        converted.append((name, checkpoint, file))
    write_table("tensors.json", tables)
    for arguments in converted:
        read_back(*arguments)


def trace_towers(folder):
    tables = {}
    for kind in (kind for kind in MULTIMODAL if kind in TOWERS):
        save_multimodal(kind, model := folder / kind)
        checkpoint = read_checkpoint(open_source(model))
        (architecture,) = checkpoint.model.config["architectures"]
        file = folder / f"{kind}.gguf"
        conversion.get_model_class(architecture, mmproj=True)(
            model, gguf.LlamaFileType.ALL_F32, file
        ).write()
        reader = gguf.GGUFReader(file)
        tables[TOWERS[kind][0]] = tower_table(checkpoint, reader)
        original = Original(
            checkpoint.model, checkpoint.store.read, partial(text_of, checkpoint.source)
        )
        compare_keys(f"{kind}'s tower", tower_keys(original), reader)
    write_table("towers.json", tables)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with TemporaryDirectory() as temporary:
        trace_models(Path(temporary))
        trace_towers(Path(temporary))
