"""Finds the stretches of zeros that an unfinished download leaves in a file.

Padding and pruning leave zeros too, but in whole rows or columns, and never in all of a block.
"""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from qconvert.checkpoint.decoder import find_decoder
from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.names import is_attention
from qconvert.storage.source import Source
from qconvert.support.findings import Finding
from qconvert.support.tensors import TensorInfo
from qconvert.support.text import size

_SHORTEST = 16 << 10
_PROBES, _PROBE_BYTES = 1024, 256  # So any stretch of a thousandth of a file is met.
_READ_BYTES = 64 << 10
_LEAST_CUT = 32  # Bytes of a row that cannot all be 0 by chance.
_DENSE_ROW = 0.6  # A share of bytes that are not 0.


class _Span(NamedTuple):
    start: int
    name: str
    info: TensorInfo

    @property
    def end(self) -> int:
        return self.start + self.info.nbytes


def blank_stretches(checkpoint: Checkpoint) -> Iterator[Finding]:
    """At most one for each file."""
    stored, by_file = checkpoint.store.stored, dict[str, list[_Span]]()
    for name, (file, offset) in stored.places.items():
        if stored.infos[name].nbytes:
            by_file.setdefault(file, []).append(_Span(offset, name, stored.infos[name]))
    for name, spans in by_file.items():
        weights = _File(checkpoint.source, name, sorted(spans))
        for start, end in weights.stretches():
            covered = [
                span.name for span in weights.spans if start <= span.start <= span.end <= end
            ]
            if weights.cuts_a_row(start, end) or _is_essential(covered, checkpoint):
                message = (
                    f"{size(end - start)} of {name} are zeros, from byte {start:,}, as an "
                    "unfinished download leaves them. Download it again"
                )
                touched = (s.name for s in weights.spans if s.start < end and start < s.end)
                yield Finding("blank-stretch", message, tuple(touched))
                break


def _is_essential(tensors: list[str], checkpoint: Checkpoint) -> bool:
    """Whether no model could do without these: its embedding or head, or attention and an MLP."""
    if not tensors:
        return False
    store, decoder = checkpoint.store, find_decoder(checkpoint.model)
    usual = {view.tensor: name for name, view in store.views.items()}
    matrices = (
        usual.get(name, name) for name in tensors if len(store.stored.infos[name].shape) > 1
    )
    modules = {name.rpartition(".")[0] for name in matrices}
    if decoder and modules & {decoder.embedding, decoder.head}:
        return True
    # A block that is switched off has blank outputs, and keeps the projections before them.
    readers = [m for m in modules if m.endswith(("q_proj", "qkv_proj", "up_proj", "w3"))]
    return len({is_attention(module) for module in readers}) == 2


class _File(NamedTuple):
    source: Source
    name: str
    spans: list[_Span]

    def stretches(self) -> Iterator[tuple[int, int]]:
        first, last = self.spans[0].start, self.spans[-1].end
        end, blank = first, bytes(_PROBE_BYTES)
        for probe in range(first, last, max(_SHORTEST // 2, (last - first) // _PROBES)):
            if probe >= end and self._read(probe, _PROBE_BYTES) == blank:
                start, end = self._start_of(probe, first), self._end_of(probe, last)
                if end - start >= _SHORTEST:
                    yield start, end

    def _read(self, start: int, length: int) -> bytes:
        return self.source.read_bytes(self.name, start, length)

    def _start_of(self, at: int, first: int) -> int:
        while at > first:
            start = max(first, at - _READ_BYTES)
            if kept := len(self._read(start, at - start).rstrip(b"\0")):
                return start + kept
            at = start
        return first

    def _end_of(self, at: int, last: int) -> int:
        while at < last:
            data = self._read(at, min(_READ_BYTES, last - at))
            if data != bytes(len(data)):
                return at + len(data) - len(data.lstrip(b"\0"))
            at += len(data)
        return last

    def cuts_a_row(self, start: int, end: int) -> bool:
        """Whether it takes part of a row, in columns that the next row outside it fills."""
        for edge, outwards in ((start, -1), (end, 1)):
            span = self.spans[bisect_right(self.spans, edge, key=lambda span: span.start) - 1]
            if len(span.info.shape) < 2 or edge >= span.end:
                continue
            row = span.info.nbytes // int(np.prod(span.info.shape[:-1]))
            before = (edge - span.start) % row
            low, length = (edge, -before % row) if outwards < 0 else (edge - before, before)
            beside = low + outwards * row
            if _LEAST_CUT <= length < end - start and span.start <= beside <= span.end - length:
                data = self._read(beside, length)
                if data.count(0) < (1 - _DENSE_ROW) * length:
                    return True
        return False
