"""Compiles csrc/cuda at first use, with NVRTC, which needs no toolkit, and caches the result."""

import contextlib
import os
import tempfile
from pathlib import Path
from typing import Any

import xxhash

from qconvert import _native
from qconvert.errors import GpuError
from qconvert.support.system import sync

SOURCES = Path(_native.__file__).parent / "csrc"


def version() -> tuple[int, int]:
    try:
        from cuda.bindings import nvrtc

        _, major, minor = nvrtc.nvrtcVersion()
    except Exception as cause:  # The loader raises classes of its own for a missing library.
        raise GpuError("the GPU needs NVRTC: run `pip install 'qconvert[gpu]'`") from cause
    return major, minor


def require_architecture(architecture: int, gpu_name: str) -> None:
    from cuda.bindings import nvrtc

    if architecture not in nvrtc.nvrtcGetSupportedArchs()[1]:
        major, minor = version()
        raise GpuError(
            f"{gpu_name} (sm_{architecture}) is too new for NVRTC {major}.{minor}: "
            "upgrade nvidia-cuda-nvrtc, or the torch that brought it"
        )


def cubin(source: str, architecture: int, bits: int) -> bytes:
    """Machine code for `csrc/cuda/SOURCE.cu`, with the macro BITS defined."""
    from cuda.bindings import nvrtc

    options = [f"--gpu-architecture=sm_{architecture}", f"-DBITS={bits}", "--std=c++17"]
    key = xxhash.xxh3_128(repr((source, options, version())).encode())
    for path in sorted(SOURCES.glob("*/*")):
        key.update(path.read_bytes())
    cache_home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    cached = cache_home / "qconvert" / f"{source}-{key.hexdigest()}.cubin"
    with contextlib.suppress(OSError):
        return cached.read_bytes()

    code = _compile(nvrtc, SOURCES / "cuda" / f"{source}.cu", options)
    with contextlib.suppress(OSError):  # A read-only home costs a second per run, no more.
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=cached.parent, delete=False) as aside:
            aside.write(code)
        sync(Path(aside.name))
        Path(aside.name).replace(cached)
    return code


def _compile(nvrtc: Any, path: Path, options: list[str]) -> bytes:
    arguments = [os.fsencode(o) for o in (*options, "-default-device", f"-I{path.parent}")]
    _, program = nvrtc.nvrtcCreateProgram(path.read_bytes(), os.fsencode(path), 0, [], [])
    try:
        (status,) = nvrtc.nvrtcCompileProgram(program, len(arguments), arguments)
        if status:
            log = bytearray(nvrtc.nvrtcGetProgramLogSize(program)[1])
            nvrtc.nvrtcGetProgramLog(program, log)
            raise GpuError(f"NVRTC cannot compile {path.name}: {log[:-1].decode()}")
        code = bytearray(nvrtc.nvrtcGetCUBINSize(program)[1])
        nvrtc.nvrtcGetCUBIN(program, code)
        return bytes(code)
    finally:
        nvrtc.nvrtcDestroyProgram(program)
