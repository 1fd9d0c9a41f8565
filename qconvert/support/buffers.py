"""Large byte buffers. Fresh pages cost more than copying into them, so a run reuses its own."""

import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from qconvert import _native
from qconvert.support.arrays import Array

_CACHE_LINE = 64
_SMALLEST_ALIGNED = 64 << 10
_SMALLEST_POOLED = 1 << 20
_MOST_IDLE = 96 << 20

_lock = threading.RLock()  # A finalizer can run while its own thread holds it.
_idle: list[Array] = []  # Oldest first.
_runs = 0


def aligned_bytes(count: int) -> Array:
    """An uninitialised buffer that, unless it is small, starts on a cache line."""
    if count < _SMALLEST_ALIGNED:
        return np.empty(count, np.uint8)
    pooled = _runs and count >= _SMALLEST_POOLED
    storage = _take(count + _CACHE_LINE) if pooled else np.empty(count + _CACHE_LINE, np.uint8)
    start = -_native.address(storage) % _CACHE_LINE
    if not pooled:
        return storage[start : start + count]
    # Made through a memoryview, so that every view of the buffer keeps this array alive.
    buffer = np.frombuffer(storage.data, np.uint8, count, start)
    weakref.finalize(buffer, _give_back, storage)
    return buffer


@contextmanager
def recycling() -> Iterator[None]:
    global _runs
    with _lock:
        _runs += 1
    try:
        yield
    finally:
        with _lock:
            _runs -= 1
            if not _runs:
                _idle.clear()


def _take(count: int) -> Array:
    with _lock:
        fitting = [storage for storage in _idle if count <= storage.size <= 2 * count]
        if not fitting:
            return np.empty(count, np.uint8)
        best = min(fitting, key=len)
        _idle[:] = [storage for storage in _idle if storage is not best]
        return best


def _give_back(storage: Array) -> None:
    with _lock:
        if _runs:
            _idle.append(storage)
        while sum(map(len, _idle)) > _MOST_IDLE:
            _idle.pop(0)
