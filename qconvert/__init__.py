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
    from qconvert.commands.batch import batch
    from qconvert.commands.check import check
    from qconvert.commands.convert import convert
    from qconvert.commands.diff import diff
    from qconvert.commands.explain import explain
    from qconvert.commands.formats import formats
    from qconvert.commands.inspect import inspect
    from qconvert.commands.plan import plan
    from qconvert.commands.repack import repack
    from qconvert.commands.verify import verify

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
    "diff",
    "explain",
    "formats",
    "inspect",
    "plan",
    "repack",
    "verify",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Imports a command on first use: `--help` should not wait for numpy or torch."""
        if name not in __all__:
            raise AttributeError(f"module 'qconvert' has no attribute {name!r}")
        return getattr(import_module(f"qconvert.commands.{name}"), name)
