"""`qconvert diff` of two adapters, by what each adds to a weight, whatever its rank and scale."""

from collections.abc import Sequence

import numpy as np

from qconvert.adapters.fitting import fit
from qconvert.adapters.merged_source import text_files_of
from qconvert.adapters.opening import StoredAdapter, is_adapter, read_adapter
from qconvert.adapters.summary import summarise_adapter
from qconvert.checkpoint.base import documents_of
from qconvert.checkpoint.tokenizer_files import read_text
from qconvert.commands.adapters.bases import open_base
from qconvert.errors import InputError
from qconvert.model.text_differences import text_differences
from qconvert.plugin.adapter import Adapter, LazyTensor, Update
from qconvert.reports import DiffReport
from qconvert.storage.locating import Location
from qconvert.storage.source import MODEL_CONFIG, Source
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch
from qconvert.support.text import without_indices
from qconvert.verifier.adapters import ROUNDING, relative_difference
from qconvert.verifier.weight_errors import errors_by_kind, relative_error, worst_first


def diff_adapters(sources: Sequence[Source], base: Location | None, has_text: bool) -> DiffReport:
    for model in (source for source in sources if not is_adapter(source)):
        raise InputError(
            f"{model.name} is a model, and the other side is an adapter. To compare the two, "
            "merge the adapter into its base first, with --merge."
        )
    if has_text:
        raise InputError("--text runs models, and these are adapters. Merge each, or leave it out.")
    first, second = map(read_adapter, sources)
    first.download()
    second.download()
    ours, theirs = _in_like_terms(first, second, base)

    differences, errors = Findings(), dict[str, float]()
    if _unexplained(first) != _unexplained(second):
        differences.add("different-config", "their configs differ in how the updates are applied")
    _compare_tokenizers(first, second, differences)
    sides = [_changes(side) for side in (ours, theirs)]
    for name in (name for name in sides[0] if name in sides[1]):
        one, other = sides[0][name], sides[1][name]
        if _kind(one) != _kind(other):
            differences.add("different-shape", f"{_kind(one)} in A and {_kind(other)} in B", name)
        else:
            errors[name] = _difference(one, other)
    equal = [name for name, error in errors.items() if error <= ROUNDING]
    errors = worst_first({name: error for name, error in errors.items() if error > ROUNDING})
    only_in_a, only_in_b = (
        tuple(name for name, each in side.items() if name not in other and not _is_zero(each))
        for side, other in (sides, sides[::-1])
    )
    return DiffReport(
        a=summarise_adapter(first),
        b=summarise_adapter(second),
        same=not (errors or only_in_a or only_in_b or list(differences)),
        weight_errors=errors,
        kinds=errors_by_kind(errors, equal),
        equal=tuple(equal),
        only_in_a=only_in_a,
        only_in_b=only_in_b,
        differences=tuple(differences),
        seen_through=(),
        causes=(),
        quality=None,
        warnings=(),
    )


def _in_like_terms(a: StoredAdapter, b: StoredAdapter, base: Location | None) -> list[Adapter]:
    """The base is opened only if names or stacks need it."""
    sides = a.contents, b.contents
    has_stacks = any(each.experts for side in sides for each in side.updates.values())
    has_ties = any(side.follows_tie.intersection(side.updates) - _in_blocks(side) for side in sides)
    share_names = a.format.keeps_names and b.format.keeps_names and not (has_stacks or has_ties)
    are_alike = a.format is b.format and _ties(sides[0]) == _ties(sides[1])
    if base is None and (are_alike or share_names):
        return list(sides)
    with open_base(a if a.contents.base else b, base) as checkpoint:
        return [fit(side, checkpoint).adapter for side in (a, b)]


def _unexplained(stored: StoredAdapter) -> Json:
    """The settings whose effect qconvert cannot compute, so that they must be equal."""
    config, contents = stored.files.config, stored.contents
    if contents.refusal:
        return {"refusal": contents.refusal, **config}
    return {key: config.get(key) for key in contents.unknown_keys}


def _ties(adapter: Adapter) -> set[str]:
    """The embedding and the head, where a change to one reaches both."""
    return {name for name in adapter.follows_tie if without_indices(name) == name}


def _compare_tokenizers(a: StoredAdapter, b: StoredAdapter, differences: Findings) -> None:
    """A merge takes an adapter's own. One that has none leaves the base's, not known here."""
    are_own = (text_files_of(s.source) and MODEL_CONFIG not in s.source.files for s in (a, b))
    if not all(are_own):
        return
    texts = []
    for side in (a, b):
        try:
            texts.append(read_text(documents_of(side.source), {}))
        except Mismatch as mismatch:
            raise InputError(f"{side.name}: {mismatch}. Get it again.") from None
    for _, message in text_differences(texts[0], texts[1], ("A", "B")):
        differences.add("different-tokenizer", message)


def _changes(adapter: Adapter) -> dict[str, Update | LazyTensor]:
    return {**adapter.updates, **adapter.replaced}


def _in_blocks(adapter: Adapter) -> set[str]:
    return {name for name in adapter.updates if without_indices(name) != name}


def _kind(change: Update | LazyTensor) -> str:
    if isinstance(change, LazyTensor):
        return str(list(change.shape))
    shape = [*change.b.shape[:-1], change.shape[1]]
    return f"{'DoRA' if change.magnitudes else 'LoRA'} of {shape}"


def _difference(one: Update | LazyTensor, other: Update | LazyTensor) -> float:
    if isinstance(one, Update) and isinstance(other, Update):
        lengths = (
            one.magnitudes and other.magnitudes and _difference(one.magnitudes, other.magnitudes)
        )
        return max(relative_difference(one, other), lengths or 0)
    assert isinstance(one, LazyTensor) and isinstance(other, LazyTensor)
    ours, theirs = (np.ascontiguousarray(np.atleast_2d(t.read())) for t in (one, other))
    return relative_error([(ours, theirs)])


def _is_zero(change: Update | LazyTensor) -> bool:
    """As that of an expert which only shares a stack with ones that are updated."""
    return isinstance(change, Update) and not (change.magnitudes or change.b.read().any())
