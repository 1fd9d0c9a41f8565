"""What vLLM's and SGLang's loaders have in common, since one began as a copy of the other."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import patch

from qconvert.engines.probe.weightless import Ledger, tensors_in

# Parameters that have a default, come from the config, or are built and never used.
_OPTIONAL = re.compile(
    r"\.(q|k|v|prob)_(scale|zero_point)$|(_zero_point_kv|g_idx|g_idx_sort_indices|weight_shape)$"
)


class Headers(ExitStack):
    """While it is entered, the loader in this module is given tensors that have no data."""

    def __init__(self, loader: ModuleType) -> None:
        super().__init__()
        self._loader, self._ledger = loader, Ledger()

    def __enter__(self) -> "Headers":
        self.enter_context(patch.object(self._loader, "safetensors_weights_iterator", self._read))
        self.enter_context(self._ledger)
        return self

    def _read(self, files: list[str], *arguments: Any, **keywords: Any) -> Iterator[Any]:
        for file in sorted(files):
            yield from (self._ledger.follow(*named) for named in tensors_in(Path(file)))

    def missed(self, model: Any) -> list[str]:
        """The parameters that no stored tensor has reached."""
        empty = (
            n for n, p in model.named_parameters() if p.numel() and not self._ledger.origins(p)
        )
        return [name for name in empty if not _OPTIONAL.search(name)]


def prepare_kernels(model: Any) -> None:
    for module in model.modules():
        if method := getattr(module, "quant_method", None):
            prepare_kernel(method, module)


def prepare_kernel(method: Any, module: Any) -> None:
    """Repacking checks shapes before it needs values or a kernel, so run it as far as it goes."""
    try:
        method.process_weights_after_loading(module)
    except (ValueError, AssertionError) as error:
        if not re.search("on (gpu|cuda)", str(error), re.IGNORECASE):  # That is our doing.
            raise
    except Exception:
        return
