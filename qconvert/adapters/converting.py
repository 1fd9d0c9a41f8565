"""Plans an adapter's files in another format."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from qconvert.adapters.fitting import Fitted
from qconvert.adapters.merged_tensors import stored_rows
from qconvert.adapters.opening import StoredAdapter
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import NoRouteError
from qconvert.model.projections import stores_transposed
from qconvert.plugin.adapter import Adapter, AdapterFiles, AdapterFormat
from qconvert.support.arrays import cast
from qconvert.support.findings import Findings
from qconvert.support.tensors import Mismatch
from qconvert.support.text import name_groups

_ROWS_COMPARED = 1024  # At a time.


@dataclass(frozen=True)
class AdapterPlan:
    stored: StoredAdapter
    fitted: Fitted  # What the output must compute, on the base that it is for.
    format: AdapterFormat
    files: AdapterFiles

    @property
    def rounded(self) -> list[str]:
        return [name for name, update in self.files.updates.items() if update.is_rounded]


def plain_updates(
    stored: StoredAdapter,
    fitted: Fitted,
    base: Checkpoint,
    drop: Collection[str],
    findings: Findings,
) -> Fitted:
    """With nothing but plain updates, which every format holds. Raises NoRouteError."""
    stored.require_usable()
    adapter = fitted.adapter
    if rescaled := [name for name, update in adapter.updates.items() if update.magnitudes]:
        raise _only_merged(stored, f"DoRA rescales the weights of {name_groups(rescaled)}")
    if unknown := [key for key in adapter.unknown_keys if key not in drop]:
        raise NoRouteError(
            f"the effect of {name_groups(unknown)} in the config of {stored.name} is not known.",
            f"To convert it all the same, add {' '.join(f'--drop {key}' for key in unknown)}.",
        )
    if adapter.unknown_keys:
        message = "dropped keys of the adapter's config whose effect is not known"
        findings.add("dropped-keys", message, *adapter.unknown_keys)
    # PEFT saves a copy of any embedding that it updates, changed or not.
    changed = [name for name in adapter.replaced if not _is_the_bases(fitted, base, name)]
    if kept := [name for name in changed if name not in drop]:
        raise _only_merged(stored, f"it replaces {name_groups(kept)} whole", kept)
    if changed:
        findings.add("left-behind", "dropped whole tensors of the adapter", *changed)
    if fitted.vocabulary or not adapter.updates:
        raise _only_merged(stored, "it resizes the vocabulary, or has no LoRA updates")
    pair = [adapter.updates.get(name) for name in (str(fitted.embedding), fitted.head)]
    follows_tie = adapter.follows_tie if all(pair) else frozenset()
    return replace(fitted, adapter=Adapter(adapter.updates, {}, follows_tie, adapter.base))


def plan_adapter(stored: StoredAdapter, fitted: Fitted, format: AdapterFormat) -> AdapterPlan:
    try:
        return AdapterPlan(stored, fitted, format, format.write(fitted.adapter, fitted.base))
    except Mismatch as mismatch:
        raise _only_merged(stored, str(mismatch)) from None


def _only_merged(stored: StoredAdapter, reason: str, names: Collection[str] = ()) -> NoRouteError:
    lines = [
        f"{stored.name} cannot be converted as an adapter: {reason}.",
        "Merge it instead: `qconvert BASE --merge ADAPTER --to FORMAT`.",
    ]
    if 0 < len(names) <= 2:
        flags = " ".join(f"--drop {name}" for name in names)
        lines.append(f"If that differs only because this base is quantized, add {flags}.")
    return NoRouteError(*lines)


def _is_the_bases(fitted: Fitted, base: Checkpoint, name: str) -> bool:
    """Up to the dtype that the base was loaded in."""
    tensor = fitted.adapter.replaced[name]
    origin = name if name in fitted.base.tensors else f"{fitted.embedding}.weight"
    if origin not in base.model.tensors or tensor.shape != fitted.shape_of(name):
        return False
    is_transposed = len(tensor.shape) == 2 and stores_transposed(
        base.model, name.rpartition(".")[0]
    )
    rows_of, values = stored_rows(base.store, origin, is_transposed), tensor.read()
    blocks = (slice(top, top + _ROWS_COMPARED) for top in range(0, len(values), _ROWS_COMPARED))
    return all(np.array_equal(cast(rows_of(rows), values.dtype), values[rows]) for rows in blocks)
