"""GGUF headers. The `gguf` package maps whole files, trusts their counts, takes seconds over a
vocabulary and writes only in order, so it supplies the numbering of types and no more.
"""

import math
import struct
from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np
from gguf import GGML_QUANT_SIZES, GGUF_DEFAULT_ALIGNMENT, GGMLQuantizationType, GGUFValueType, Keys

from qconvert.errors import InputError
from qconvert.plugin.self_contained import STRING_LENGTH, Field, Fields, Strings
from qconvert.storage.containers.container import Container, Header, Part
from qconvert.storage.json_files import MOST_HEADER_BYTES, refuse_lfs_pointer
from qconvert.storage.source import Source
from qconvert.support.arrays import BLOCKS, round_up
from qconvert.support.tensors import TensorInfo
from qconvert.support.text import listing, size

MOST_FIELDS = 10_000
MOST_TENSORS = 100_000
MOST_STRINGS = 4_000_000  # In all of a header's lists. Llama 3's tokens and merges are 408,403.
MOST_NAME_BYTES = 1024
MOST_DIMENSIONS = 4

_MAGIC, _VERSION = b"GGUF", 3
_FIRST_READ = 1 << 16
_PADDING = "qconvert.padding"  # Tensors begin where the header ends, so only a field can be spare.
_NUMBERS: dict[int, np.dtype[Any]] = {
    kind: np.dtype(kind.name.lower())
    for kind in GGUFValueType
    if kind not in (GGUFValueType.STRING, GGUFValueType.ARRAY)
}
_NUMBER_KINDS = {dtype: kind for kind, dtype in _NUMBERS.items()}
_TYPES = {
    "float32": GGMLQuantizationType.F32,
    "float16": GGMLQuantizationType.F16,
    "bfloat16": GGMLQuantizationType.BF16,
    **{name: GGMLQuantizationType[name.upper()] for name in BLOCKS},
}
_DTYPES = {int(kind): name for name, kind in _TYPES.items()}


class Gguf(Container):
    suffix = ".gguf"
    alignment = GGUF_DEFAULT_ALIGNMENT

    def read_header(self, source: Source, file: str) -> Header:
        return _Parser(source, file).header()

    def require_whole(self, source: Source, headers: Mapping[str, Header]) -> None:
        tensors = sum(len(header.tensors) for header in headers.values())
        for number, (file, header) in enumerate(headers.items()):
            for key, found in _split_fields(Part(number, len(headers), tensors)).items():
                stated = header.fields.get(key, found)
                is_merged = key == Keys.Split.LLM_KV_SPLIT_COUNT and len(headers) == 1
                # llama-gguf-split leaves a count of 0 in a file that it has merged.
                if not isinstance(stated, np.integer) or not (
                    stated == found or (is_merged and stated == 0)
                ):
                    raise InputError(
                        f"{source.locate(file)} says that {key} is {stated!s:.20}, but the files "
                        f"give {found}. Get every part of one split, under its own name."
                    )

    def encode_header(
        self,
        tensors: Mapping[str, TensorInfo],
        fields: Fields,
        part: Part,
        length: int | None = None,
    ) -> bytes:
        own = dict(fields) if part.number == 0 else {}
        if part.files > 1:
            own |= _split_fields(part)
        entries = [_encode_field(key, value) for key, value in own.items()]
        table, position = [], 0
        for name, info in tensors.items():
            table.append(_encode_tensor(name, info, position))
            position += round_up(info.nbytes, self.alignment)

        def joined() -> bytes:
            counts = struct.pack("<IQQ", _VERSION, len(table), len(entries))
            return b"".join([_MAGIC, counts, *entries, *table])

        header = joined()
        padded = round_up(len(header), self.alignment)
        if length in (None, padded):
            return header.ljust(padded, b"\0")
        spare = length - len(header) - len(_encode_field(_PADDING, ""))
        if spare < 0:
            raise ValueError("the header outgrew the room that was kept for it")
        entries.append(_encode_field(_PADDING, " " * spare))
        return joined()


def _split_fields(part: Part) -> dict[str, np.integer]:
    return {
        Keys.Split.LLM_KV_SPLIT_NO: np.uint16(part.number),
        Keys.Split.LLM_KV_SPLIT_COUNT: np.uint16(part.files),
        Keys.Split.LLM_KV_SPLIT_TENSORS_COUNT: np.int32(part.tensors),
    }


def _encode_string(text: str) -> bytes:
    return Strings.of([text]).data


def _encode_field(key: str, value: Field) -> bytes:
    if isinstance(value, str):
        data = struct.pack("<I", GGUFValueType.STRING) + _encode_string(value)
    elif isinstance(value, Strings):
        data = struct.pack("<IIQ", GGUFValueType.ARRAY, GGUFValueType.STRING, value.count)
        data += value.data
    elif isinstance(value, np.ndarray):
        data = struct.pack("<IIQ", GGUFValueType.ARRAY, _NUMBER_KINDS[value.dtype], value.size)
        data += value.tobytes()
    else:
        data = struct.pack("<I", _NUMBER_KINDS[value.dtype]) + value.tobytes()
    return _encode_string(key) + data


def _encode_tensor(name: str, info: TensorInfo, offset: int) -> bytes:
    """The innermost dimension comes first, and counts weights where `info` counts blocks."""
    kind = _TYPES[info.dtype]
    lengths = info.shape[-1] * GGML_QUANT_SIZES[kind][0], *info.shape[-2::-1]
    numbers = struct.pack(f"<I{len(lengths)}QIQ", len(lengths), *lengths, kind, offset)
    return _encode_string(name) + numbers


class _Parser:
    """Reads no more than twice the header, and holds each count against a limit before using it."""

    def __init__(self, source: Source, file: str) -> None:
        self.source, self.file = source, file
        self.where, self.file_size = source.locate(file), source.files[file]
        self.data = source.read_bytes(file, 0, _FIRST_READ)
        self.position = 0
        self.strings_seen = 0

    def header(self) -> Header:
        self._require_gguf()
        tensor_count = self._count(MOST_TENSORS, "tensors")
        header = Header()
        for _ in range(self._count(MOST_FIELDS, "keys")):
            key = self._name(header.fields)
            header.fields[key] = self._value(key)
        table: dict[str, tuple[int, TensorInfo]] = {}
        for _ in range(tensor_count):
            name = self._name(table)
            info = self._tensor(name)
            table[name] = self._integer(8), info

        alignment = header.fields.get(Keys.General.ALIGNMENT, np.uint32(GGUF_DEFAULT_ALIGNMENT))
        if not isinstance(alignment, np.uint32) or int(alignment).bit_count() != 1:
            self._refuse(f"its alignment is {alignment!s:.20}, which is no power of two")
        start = end = round_up(self.position, int(alignment))
        for name, (offset, info) in sorted(table.items(), key=lambda entry: entry[1]):
            if start + offset != round_up(end, int(alignment)):
                self._refuse(f"{name} overlaps its neighbour or leaves a gap")
            header.tensors[name], header.offsets[name] = info, start + offset
            end = start + offset + info.nbytes
            if end > self.file_size:
                self._truncated(name)
        return header

    def _require_gguf(self) -> None:
        refuse_lfs_pointer(self.data, self.where)
        if not self.data.startswith(_MAGIC):
            raise InputError(
                f"{self.where} ({size(self.file_size)}) is not a GGUF file. Get it again."
            )
        self._take(len(_MAGIC))
        version = self._integer(4)
        if version in (2 << 24, 3 << 24):
            raise InputError(f"{self.where} is big-endian. Run gguf-convert-endian on it first.")
        if version not in (2, 3):
            raise InputError(f"{self.where} is GGUF version {version}; qconvert reads 2 and 3.")

    def _value(self, key: str) -> Field:
        kind = self._integer(4)
        if kind == GGUFValueType.STRING:
            return self._take(self._integer(8)).decode(errors="replace")
        is_list, count = kind == GGUFValueType.ARRAY, 1
        if is_list:
            kind, count = self._integer(4), self._integer(8)
        if kind == GGUFValueType.STRING:
            return self._strings(count)
        if kind not in _NUMBERS:
            self._refuse(f"{key} holds a value of type {kind}, which is no number or string")
        dtype = _NUMBERS[kind]
        numbers = np.frombuffer(self._take(count * dtype.itemsize), dtype)
        return numbers if is_list else numbers[0]

    def _strings(self, count: int) -> Strings:
        self.strings_seen += count
        self._require_at_most(self.strings_seen, MOST_STRINGS, "strings")
        end, length_at, data = self.position, STRING_LENGTH.unpack_from, self.data
        for _ in range(count):
            if end + STRING_LENGTH.size > len(data):
                data = self._reach(end + STRING_LENGTH.size)
            end += STRING_LENGTH.size + length_at(data, end)[0]
        return Strings(count, self._take(end - self.position))

    def _tensor(self, name: str) -> TensorInfo:
        rank = self._integer(4)
        if not 1 <= rank <= MOST_DIMENSIONS:
            self._refuse(f"{name} has {rank:,} dimensions")
        width, *rest = (self._integer(8) for _ in range(rank))
        kind = self._integer(4)
        if kind not in _DTYPES:
            names = {int(known): known.name for known in GGMLQuantizationType}
            raise InputError(
                f"{self.where}: {name} is {names.get(kind, f'of type {kind}')}, which qconvert "
                f"does not read. Get the model as {listing(map(str.upper, BLOCKS))}."
            )
        blocks, spare = divmod(width, GGML_QUANT_SIZES[GGMLQuantizationType(kind)][0])
        if spare or not blocks * math.prod(rest):
            self._refuse(f"{name} is {[*reversed(rest), width]}, which is no whole blocks")
        return TensorInfo(_DTYPES[kind], (*reversed(rest), blocks))

    def _name(self, taken: Mapping[str, object]) -> str:
        length = self._count(MOST_NAME_BYTES, "bytes in one name")
        name = self._take(length).decode(errors="replace")
        if name in taken:
            self._refuse(f"it holds {name} twice")
        return name

    def _count(self, most: int, things: str) -> int:
        count = self._integer(8)
        self._require_at_most(count, most, things)
        return count

    def _require_at_most(self, count: int, most: int, things: str) -> None:
        if count > most:
            self._refuse(f"it claims {count:,} {things}, and the limit is {most:,}")

    def _integer(self, width: int) -> int:
        return int.from_bytes(self._take(width), "little")

    def _take(self, count: int) -> bytes:
        start = self.position
        self.position += count
        return self._reach(self.position)[start : self.position]

    def _reach(self, end: int) -> bytes:
        if end > len(self.data):
            self._require_at_most(end, MOST_HEADER_BYTES, "bytes of header")
            if end > self.file_size:
                self._truncated("its header")
            wanted = min(max(end, 2 * len(self.data)), MOST_HEADER_BYTES)
            self.data += self.source.read_bytes(self.file, len(self.data), wanted - len(self.data))
        return self.data

    def _truncated(self, part: str) -> NoReturn:
        raise InputError(
            f"{self.where} is truncated: it ends at byte {self.file_size:,}, within {part}. "
            "Download it again."
        )

    def _refuse(self, fault: str) -> NoReturn:
        raise InputError(f"{self.where}: {fault}. Get the file again.")
