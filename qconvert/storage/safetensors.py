"""safetensors headers. The library cannot read one by byte range, nor write a file in parallel."""

import json
import math
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, ClassVar

from qconvert.errors import InputError
from qconvert.plugin.container import MOST_HEADER_BYTES, Container, Fields, File, Header, ShardPlace
from qconvert.storage.json_files import MOST_TENSORS, parse_json, refuse_lfs_pointer
from qconvert.storage.source import Source
from qconvert.support.arrays import round_up
from qconvert.support.json_values import as_dict
from qconvert.support.tensors import DTYPES, TensorInfo
from qconvert.support.text import size

_BY_CODE = {code: name for name, (code, _) in DTYPES.items()}
_MOST_DIMENSIONS = 32
_compact = json.JSONEncoder(separators=(",", ":")).encode


class Safetensors(Container):
    suffix = ".safetensors"
    usual_fields: ClassVar[Fields] = {"format": "pt"}

    def read_header(self, file: File) -> Header:
        return _parse_header(file)

    def encode_header(
        self,
        tensors: Mapping[str, TensorInfo],
        fields: Fields,
        part: ShardPlace,
        length: int | None = None,
    ) -> bytes:
        return encode_header(tensors, fields, length)

    def in_file_order(self, tensors: dict[str, TensorInfo]) -> dict[str, TensorInfo]:
        """The format allows no gaps, so tensors that would misalign their successors go last."""

        def place(item: tuple[str, TensorInfo]) -> int:
            return 0 if item[1].nbytes % 8 == 0 else 128 - DTYPES[item[1].dtype][1]

        return dict(sorted(tensors.items(), key=place))

    def read_with_library(self, path: Path) -> dict[str, TensorInfo]:
        from safetensors import SafetensorError, safe_open

        try:
            with safe_open(path, "numpy") as file:
                slices = {name: file.get_slice(name) for name in file.keys()}  # noqa: SIM118
                return {
                    name: TensorInfo(_BY_CODE[tensor.get_dtype()], tuple(tensor.get_shape()))
                    for name, tensor in slices.items()
                }
        except SafetensorError as error:
            raise InputError(f"the safetensors library refuses {path.name}: {error}") from None


def read_header(source: Source, file: str, container: Container | None = None) -> Header:
    """Of a safetensors file, unless it is in a format's own container."""
    refuse_lfs_pointer(source.read_bytes(file, 0, 64), source.locate(file))
    return (container or Safetensors()).read_header(source.file(file))


def _parse_header(file: File) -> Header:
    where, file_size, start = file.where, file.size, file.read(0, 9)
    length = int.from_bytes(start[:8], "little")
    if start[8:9] != b"{":
        advice = "Get it again" if where.endswith(".safetensors") else "Name a model folder instead"
        raise InputError(f"{where} ({size(file_size)}) is not a safetensors file. {advice}.")
    if length > MOST_HEADER_BYTES:
        raise InputError(
            f"{where} has a {size(length)} header; the limit is {size(MOST_HEADER_BYTES)}."
        )
    if 8 + length > file_size:
        raise InputError(f"{where} is truncated within its header. Download it again.")

    entries = parse_json(file.read(8, length), f"{where}'s header", is_header=True)
    metadata = as_dict(entries.pop("__metadata__", None))
    if len(entries) > MOST_TENSORS:
        raise InputError(f"{where} holds {len(entries):,} tensors; the limit is {MOST_TENSORS:,}.")
    header = Header({}, {}, {k: v for k, v in metadata.items() if isinstance(v, str)})
    position = 8 + length
    for begin, end, name, info in sorted(_entry(n, e, where) for n, e in entries.items()):
        if 8 + length + begin != position:
            raise InputError(
                f"{where}: {name} overlaps its neighbour or leaves a gap. Get it again."
            )
        header.tensors[name], header.offsets[name] = info, position
        position += end - begin
        if position > file_size:
            raise InputError(
                f"{where} is truncated: it ends at byte {file_size:,}, within {name}. "
                "Download it again."
            )
    if position < file_size:
        raise InputError(
            f"{where} has {file_size - position:,} bytes that no tensor owns. Get it again."
        )
    return header


def _entry(name: str, entry: Any, where: str) -> tuple[int, int, str, TensorInfo]:
    try:
        name.encode()
        shape, (begin, end) = entry["shape"], entry["data_offsets"]
        if type(shape) is list and len(shape) <= _MOST_DIMENSIONS:
            info, bits = _info_and_bits(entry["dtype"], *shape)
            if type(begin) is type(end) is int and begin >= 0 and bits == (end - begin) * 8:
                return begin, end, name, info
    except (KeyError, TypeError, ValueError):
        pass
    raise InputError(
        f"{where}: {name} has an impossible entry, {entry!s:.120}. Get the file again."
    )


@lru_cache(maxsize=1024, typed=True)
def _info_and_bits(code: str, *shape: Any) -> tuple[TensorInfo, int]:
    """A large header has few kinds of tensor, so they share these."""
    if not all(map(_is_size, shape)):
        raise ValueError
    dtype = _BY_CODE[code]
    return TensorInfo(dtype, shape), math.prod(shape) * DTYPES[dtype][1]


def _is_size(number: Any) -> bool:
    return type(number) is int and 0 <= number < 1 << 48


def encode_header(
    tensors: Mapping[str, TensorInfo], metadata: Fields, length: int | None = None
) -> bytes:
    """The start of a file with these tensors in this order, padded to `length` if that is given."""
    entries, end = [f'"__metadata__":{_compact(metadata)}'], 0
    for name, info in tensors.items():
        begin, end = end, end + info.nbytes
        entries.append(f'{_compact(name)}:{{{_described(info)},"data_offsets":[{begin},{end}]}}')
    text = f"{{{','.join(entries)}}}".encode()
    padded = round_up(len(text), 8) if length is None else length - 8
    if len(text) > padded:
        raise ValueError("the header outgrew the room that was kept for it")
    return padded.to_bytes(8, "little") + text.ljust(padded)


@lru_cache(maxsize=1024)
def _described(info: TensorInfo) -> str:
    return f'"dtype":"{DTYPES[info.dtype][0]}","shape":{_compact(info.shape)}'


# A single-file output keeps its config.json in its metadata, under this key.
EMBEDDED_CONFIG = "qconvert.config"
