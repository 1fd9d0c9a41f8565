"""python scripts/format_pages.py > docs/formats.md. The tests fail if that page is out of date."""

import itertools
from collections.abc import Iterator

import qconvert
from qconvert.commands.formats.holding import FLOAT_KINDS, INTEGER_KINDS
from qconvert.reports import Format

INTRODUCTION = """\
# Formats

<!-- Generated from the plugins by scripts/format_pages.py. -->

A layer has K inputs, N outputs and G groups. Its weight is
`(codes[k, n] - zeros[g, n]) * scales[g, n]`, where g is the group of input k. Symmetric means that
every zero point is 2^(bits - 1). A pattern gives the order in which a tensor stores those, as a
little-endian stream of fields; [writing a layout](writing-a-layout.md) explains the notation.

## Which conversions are exact

That depends on the weights and the target, not on the source's format. "rewrite" is exact after
one of the [exact rewrites](converting.md#exact-rewrites), and "lossy" needs `--allow-lossy`.
Each column is 4-bit symmetric with groups of 128, except as it says.
"""
FLOATS = """
Floats are [described on their own page](floats.md). Routes out of MXFP4 also depend on its scales.
"""


def matrix(formats: list[Format], kinds: dict[str, tuple[object, str]]) -> Iterator[str]:
    yield f"| Target | {' | '.join(text for _, text in kinds.values())} |"
    yield "|---" * (len(kinds) + 1) + "|"
    for found in formats:
        cells = " | ".join(found.holds[kind] for kind in kinds)
        yield f"| [{found.name}](#{found.name}) | {cells} |"


def graph(formats: list[Format]) -> Iterator[str]:
    """Formats that hold the same kinds share a box, and implied arrows are left out."""
    boxes: dict[frozenset[str], list[str]] = {}
    for found in formats:
        held = frozenset(kind for kind in INTEGER_KINDS if found.holds[kind] != "lossy")
        boxes.setdefault(held, []).append(found.name)
    number = {held: index for index, held in enumerate(boxes)}
    yield "\nFor these kinds of layer, a conversion within a box or along arrows is always exact:\n"
    yield "```mermaid\ngraph LR"
    yield from (f'  box{number[held]}["{", ".join(names)}"]' for held, names in boxes.items())
    for start, end in itertools.permutations(boxes, 2):
        if start < end and not any(start < between < end for between in boxes):
            yield f"  box{number[start]} --> box{number[end]}"
    yield "```"


def section(name: str) -> Iterator[str]:
    (found,) = qconvert.formats(name)
    assert found.detail
    yield f"\n## {name}\n\n{found.summary[0].upper()}{found.summary[1:]}.\n"
    yield from (f"- Also called `{alias}`." for alias in found.aliases)
    yield f"- Limits: {'; '.join(found.detail.limits)}."
    if found.detail.engines:
        yield f"- Read by {', '.join(found.detail.engines)}, within [their limits](engines.md)."
    yield f"\nFor {found.detail.example}:\n\n| Tensor | Type | Shape | Pattern |\n|---|---|---|---|"
    for tensor in found.detail.tensors:
        pattern = f"`{tensor.pattern}`" if tensor.pattern else ""
        yield f"| `{tensor.name}` | {tensor.dtype} | {list(tensor.shape)} | {pattern} |"
    if lines := found.detail.tensors[0].picture:
        yield "\n".join(["\n```text", *lines, "```"])


if __name__ == "__main__":
    listed = list(qconvert.formats())
    sections = (
        line
        for name in (*(f.name for f in listed), "quark", "auto-round", "marlin-runtime")
        for line in section(name)
    )
    print(
        INTRODUCTION,
        *matrix(listed, INTEGER_KINDS),
        *graph(listed),
        FLOATS,
        *matrix(listed, FLOAT_KINDS),
        *sections,
        sep="\n",
    )
