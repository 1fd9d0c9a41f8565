"""What a model card gains about its conversion."""

import re

from qconvert.plugin.dense import Dense
from qconvert.support.json_values import Json
from qconvert.support.text import count, printable, size

CARD = "README.md"
_ERRORS_SHOWN = 20
_FRONT_MATTER = re.compile(
    r"\s*---[ \t]*\r?\n(.*?)^---[ \t]*(?:\r?\n|\Z)", re.DOTALL | re.MULTILINE
)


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


def for_the_hub(card: str, receipt: Json) -> str:
    """An output's card with its base model named. The licence and other metadata stay."""
    import yaml

    metadata, text, source = {}, card, receipt["source"]
    if front := _FRONT_MATTER.match(card):
        try:
            metadata, text = dict(yaml.safe_load(front[1]) or {}), card[front.end() :]
        except (yaml.YAMLError, TypeError, ValueError, RecursionError):
            text = f"```yaml\n{front[1]}```\n{card[front.end() :]}"  # The Hub would refuse it.
    if source["commit"]:  # A local source is no repo that the Hub could link to.
        metadata["base_model"] = source["name"]
        metadata["base_model_relation"] = "quantized"
    if receipt["format"] == Dense.name:
        metadata.pop("base_model_relation", None)
    tags = metadata["tags"] if isinstance(metadata.get("tags"), list) else []
    ours = [receipt["format"], "qconvert"]
    metadata["tags"] = [t for t in tags if str(t).lower() not in (source["format"], *ours)] + ours
    if receipt["exact"]:  # A lossy output has the section already.
        text = with_conversion(text, receipt)
    return f"---\n{yaml.safe_dump(metadata, sort_keys=False, allow_unicode=True)}---\n{text}"
