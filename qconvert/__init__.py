"""Move a quantized checkpoint between layouts, and prove the result.

These names, `qconvert.reports`, `qconvert.plugin` and `qconvert.testing` are the public API.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from qconvert.errors import (
    InputError,
    NoRouteError,
    QConvertError,
    ResourceError,
    VerificationError,
)

if TYPE_CHECKING:
    from qconvert.api.checking import check
    from qconvert.api.converting import convert
    from qconvert.api.inspecting import inspect
    from qconvert.api.listing import formats
    from qconvert.api.planning import plan
    from qconvert.api.repacking import repack
    from qconvert.api.verifying import verify
    from qconvert.batching.run import batch

# Run from a checkout, this folder hides the installed one, which alone has the compiled core.
if find_spec("qconvert._native") is None:
    from importlib.metadata import distribution

    __path__.append(str(distribution("qconvert").locate_file("qconvert")))

__all__ = [
    "InputError",
    "NoRouteError",
    "QConvertError",
    "ResourceError",
    "VerificationError",
    "batch",
    "check",
    "convert",
    "formats",
    "inspect",
    "plan",
    "repack",
    "verify",
]

# Imported on first use: `--help` should not wait for numpy, nor `convert` for torch.
_MODULES = {
    "batch": "batching.run",
    "check": "api.checking",
    "convert": "api.converting",
    "formats": "api.listing",
    "inspect": "api.inspecting",
    "plan": "api.planning",
    "repack": "api.repacking",
    "verify": "api.verifying",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'qconvert' has no attribute {name!r}")
        return getattr(import_module(f"qconvert.{_MODULES[name]}"), name)
