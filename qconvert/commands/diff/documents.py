"""What differs between two models besides their weights: config, tokenizer and chat template."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.names import last_part
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.verifier.configs import config_differences, shown
from qconvert.verifier.text import compare_text


def compare_documents(
    a: Checkpoint,
    b: Checkpoint,
    explained_keys: Collection[str],
    differences: Findings,
    warnings: Findings,
) -> None:
    is_rebuilt = a.is_self_contained or b.is_self_contained
    configs = config_differences(*_in_like_words(a, b), is_rebuilt=is_rebuilt)
    for key, values in configs.items():
        if last_part(key) not in explained_keys:
            differences.add("different-config", _both(key, *values))
    compare_text(a, b, ("A", "B"), differences, warnings)


def _in_like_words(a: Checkpoint, b: Checkpoint) -> Iterator[Json]:
    """Each config with whatever either format's loaders need spelled out."""
    for side in (a, b):
        yield b.layout.configure(replace(side.model, config=a.layout.configure(side.model)))


def _both(what: str, ours: object, theirs: object) -> str:
    return f"{what} is {shown(ours)} in A and {shown(theirs)} in B"
