"""GGUF headers.

The `gguf` package maps whole files, trusts their counts, takes seconds over a vocabulary, writes
only in order, and is slow to import.
"""

import math
import struct
from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np

from qconvert.plugin import InputError, TensorInfo, round_up
from qconvert.plugin.container import (
    MOST_HEADER_BYTES,
    STRING_LENGTH,
    Container,
    Field,
    Fields,
    File,
    Header,
    ShardPlace,
    Strings,
)

from .types import BY_DTYPE, DENSE, weights_in

MOST_FIELDS = 10_000
MOST_TENSORS = 100_000
MOST_STRINGS = 4_000_000  # In all of a header's lists. Llama 3's tokens and merges are 408,403.
MOST_NAME_BYTES = 1024
MOST_DIMENSIONS = 4

_MAGIC, _VERSION = b"GGUF", 3
_FIRST_READ = 1 << 16
_PADDING = "qconvert.padding"  # Tensors begin where the header ends, so only a field can be spare.
_ALIGNMENT, _SPLIT_COUNT = 32, "split.count"
_STRING, _ARRAY = 8, 9  # These kinds of value lie among those of numbers.
_NUMBERS: dict[int, np.dtype[Any]] = {
    **dict(enumerate(map(np.dtype, ("u1", "i1", "u2", "i2", "u4", "i4", "f4", "bool")))),
    **dict(enumerate(map(np.dtype, ("u8", "i8", "f8")), start=10)),
}
_NUMBER_KINDS = {dtype: kind for kind, dtype in _NUMBERS.items()}
_TYPES = {dtype: number for dtype, (number, _) in DENSE.items()}
_TYPES |= {dtype: layout.number for dtype, layout in BY_DTYPE.items()}
_DTYPES = {number: dtype for dtype, number in _TYPES.items()}
_GENERAL_BYTES = 1 << 14  # Writers put the general keys first.
# Calibration data, a vision tower and a LoRA are GGUF files too.
_NO_MODEL = {"general.type": ("imatrix", "mmproj", "adapter"), "general.architecture": ("clip",)}


class GgufContainer(Container):
    suffix = ".gguf"
    magic = _MAGIC
    doubtful_names = ("*mmproj*", "*imatrix*", "*lora*")
    alignment = _ALIGNMENT

    def read_header(self, file: File) -> Header:
        return _Parser(file).header()

    def holds_a_model(self, file: File) -> bool | None:
        start = file.read(0, _GENERAL_BYTES)
        signs = (_encode_field(key, value) for key in _NO_MODEL for value in _NO_MODEL[key])
        return not any(sign in start for sign in signs) if start.startswith(_MAGIC) else None

    def require_whole(self, headers: Mapping[str, Header]) -> None:
        tensors = sum(len(header.tensors) for header in headers.values())
        for number, (file, header) in enumerate(headers.items()):
            for key, found in _split_fields(ShardPlace(number, len(headers), tensors)).items():
                stated = header.fields.get(key, found)
                is_merged = key == _SPLIT_COUNT and len(headers) == 1
                # llama-gguf-split leaves a count of 0 in a file that it has merged.
                if not isinstance(stated, np.integer) or not (
                    stated == found or (is_merged and stated == 0)
                ):
                    raise InputError(
                        f"{file} says that {key} is {stated!s:.20}, but the files "
                        f"give {found}. Get every part of one split, under its own name."
                    )

    def encode_header(
        self,
        tensors: Mapping[str, TensorInfo],
        fields: Fields,
        part: ShardPlace,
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


def _split_fields(part: ShardPlace) -> dict[str, np.integer]:
    return {
        "split.no": np.uint16(part.number),
        _SPLIT_COUNT: np.uint16(part.files),
        "split.tensors.count": np.int32(part.tensors),
    }


def _encode_string(text: str) -> bytes:
    return Strings.of([text]).data


def _encode_field(key: str, value: Field) -> bytes:
    if isinstance(value, str):
        data = struct.pack("<I", _STRING) + _encode_string(value)
    elif isinstance(value, Strings):
        data = struct.pack("<IIQ", _ARRAY, _STRING, value.count)
        data += value.data
    elif isinstance(value, np.ndarray):
        data = struct.pack("<IIQ", _ARRAY, _NUMBER_KINDS[value.dtype], value.size)
        data += value.tobytes()
    else:
        data = struct.pack("<I", _NUMBER_KINDS[value.dtype]) + value.tobytes()
    return _encode_string(key) + data


def _encode_tensor(name: str, info: TensorInfo, offset: int) -> bytes:
    """The innermost dimension comes first, and counts weights where `info` counts blocks."""
    kind = _TYPES[info.dtype]
    lengths = info.shape[-1] * weights_in(info.dtype), *info.shape[-2::-1]
    numbers = struct.pack(f"<I{len(lengths)}QIQ", len(lengths), *lengths, kind, offset)
    return _encode_string(name) + numbers


class _Parser:
    """Reads no more than twice the header, and checks each count before using it."""

    def __init__(self, file: File) -> None:
        self.where, self.file_size, self.read = file
        self.data = self.read(0, _FIRST_READ)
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

        alignment = header.fields.get("general.alignment", np.uint32(_ALIGNMENT))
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
        if not self.data.startswith(_MAGIC):
            raise InputError(
                f"{self.where} ({self.file_size:,} bytes) is not a GGUF file. Get it again."
            )
        self._take(len(_MAGIC))
        version = self._integer(4)
        if version in (2 << 24, 3 << 24):
            raise InputError(f"{self.where} is big-endian. Run gguf-convert-endian on it first.")
        if version not in (2, 3):
            raise InputError(f"{self.where} is GGUF version {version}; qconvert reads 2 and 3.")

    def _value(self, key: str) -> Field:
        kind = self._integer(4)
        if kind == _STRING:
            return self._take(self._integer(8)).decode(errors="replace")
        is_list, count = kind == _ARRAY, 1
        if is_list:
            kind, count = self._integer(4), self._integer(8)
        if kind == _STRING:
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
            from gguf import GGMLQuantizationType

            names = {int(known): known.name for known in GGMLQuantizationType}
            raise InputError(
                f"{self.where}: {name} is {names.get(kind, f'of type {kind}')}, which qconvert "
                "does not read. Get the model as another type, such as Q8_0 or Q4_K_M."
            )
        blocks, spare = divmod(width, weights_in(_DTYPES[kind]))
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
            self.data += self.read(len(self.data), wanted - len(self.data))
        return self.data

    def _truncated(self, part: str) -> NoReturn:
        raise InputError(
            f"{self.where} is truncated: it ends at byte {self.file_size:,}, within {part}. "
            "Download it again."
        )

    def _refuse(self, fault: str) -> NoReturn:
        raise InputError(f"{self.where}: {fault}. Get the file again.")
