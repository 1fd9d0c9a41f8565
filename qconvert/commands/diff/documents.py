"""What differs between two models besides their weights: config, tokenizer and chat template."""

from collections.abc import Collection

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.differences import shown
from qconvert.model.drafts import COUNT_KEYS, draft_names
from qconvert.model.names import last_part
from qconvert.support.findings import Findings
from qconvert.verifier.configs import setting_differences, unknown_extras
from qconvert.verifier.text import compare_text


def compare_documents(
    a: Checkpoint,
    b: Checkpoint,
    explained_keys: Collection[str],
    differences: Findings,
    warnings: Findings,
) -> None:
    if not (draft_names(a.model) or draft_names(b.model)):  # Then their count changes nothing.
        explained_keys = {*explained_keys, *COUNT_KEYS}
    for key, *values in setting_differences(a, b):
        if last_part(key) not in explained_keys:
            differences.add("different-config", _both(key, *values))
    if extras := dict.fromkeys((*unknown_extras(a, b), *unknown_extras(b, a))):
        message = "these keys or files differ, and may change the model"
        differences.add("different-extras", message, *extras)
    if (a.model.kv_cache is None) != (b.model.kv_cache is None):
        warnings.add("other-kv-cache", "only one side quantizes its KV cache")
    compare_text(a, b, ("A", "B"), differences, warnings)


def _both(what: str, ours: object, theirs: object) -> str:
    return f"{what} is {shown(ours)} in A and {shown(theirs)} in B"
