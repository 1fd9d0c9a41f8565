"""The section that a model card gains about its conversion."""

import re

from qconvert.labels import Json
from qconvert.text import count, printable, size

CARD = "README.md"
_ERRORS_SHOWN = 20


def as_code(text: str) -> str:
    """Text from a checkpoint as an inline code span, from which no Markdown or HTML escapes."""
    return f"`{re.sub(r'[`|<>]', '?', printable(text))}`"


def with_conversion(card: str, receipt: Json) -> str:
    """Adds a section after the source's own text, and after any from an earlier conversion."""
    source, verification = receipt["source"], receipt["verification"]
    commit = f" at commit {as_code(source['commit'])}" if source["commit"] else ""
    lines = [
        "## Conversion",
        "",
        f"Converted by qconvert {receipt['qconvert']} from {as_code(source['name'])}{commit}: "
        f"{source['format']} ({size(source['size'])}) "
        f"to {receipt['format']} ({size(receipt['size'])}). "
        + ("Every weight is unchanged." if receipt["exact"] else "**Some weights changed.**"),
        "",
        *(
            f"- {count(r['layers'], 'layer')}: {r['source']} to {r['target']}"
            + (f" ({', '.join(r['steps'])})" if r["steps"] else "")
            for r in receipt["routes"]
        ),
        "",
        f"Verified: {count(verification['layers'], 'layer')}, {verification['method']}."
        if verification
        else "Not verified.",
    ]
    if errors := list(receipt["weight_errors"].items()):
        lines += ["", "| Layer | Relative weight error |", "|---|---|"]
        lines += [f"| {as_code(name)} | {error:.3%} |" for name, error in errors[:_ERRORS_SHOWN]]
        if len(errors) > _ERRORS_SHOWN:
            lines += ["", f"These are the worst of {len(errors):,}; `qconvert.json` has them all."]
    return "\n".join([*([card.rstrip(), ""] if card.strip() else []), *lines, ""])
