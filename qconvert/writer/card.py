"""What a model card gains about its conversion."""

import re
import textwrap
from contextlib import suppress

from qconvert.plugin.dense import Dense
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.support.text import count, figure, percent, printable, size

CARD = "README.md"
_LIBRARIES = ("gguf", "mlx")  # Formats that the Hub has as a `library_name`.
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
    if merge := receipt.get("merge"):
        kept = f"The output keeps {merge['kept']:.2f} of its update."
        lines += ["", f"The adapter {as_code(merge['adapter'])} was merged in. {kept}"]
    if quality := receipt.get("quality"):
        lines += ["", _in_words(quality)]
    if errors := list(receipt["weight_errors"].items()):
        lines += ["", "| Layer | Relative weight error |", "|---|---|"]
        lines += [
            f"| {as_code(name)} | {percent(error)} |" for name, error in errors[:_ERRORS_SHOWN]
        ]
        if len(errors) > _ERRORS_SHOWN:
            lines += ["", f"These are the worst of {len(errors):,}; `qconvert.json` has them all."]
    return "\n".join([*([card.rstrip(), ""] if card.strip() else []), *lines, ""])


def _in_words(quality: Json) -> str:
    kl, before, after = (figure(quality[key]) for key in ("kl", "perplexity_a", "perplexity_b"))
    caveat = " Activations ran unquantized." if quality["weights_only"] else ""
    return (
        f"Against the source on {count(quality['tokens'], 'token')} of text: KL divergence {kl}, "
        f"top-1 agreement {quality['top1']:.1%}, and perplexity from {before} to {after}.{caveat}"
    )


def in_new_format(card: str, receipt: Json) -> str:
    """With the library and the tag of the output's format, if its metadata can be edited."""
    from qconvert.writer.card_metadata import Metadata, UnusableMetadataError, text_node

    old, new = receipt["source"]["format"], receipt["format"]
    with suppress(UnusableMetadataError):
        if front := _FRONT_MATTER.match(card):
            metadata = Metadata(front[1])
            changes = {
                "library_name": text_node(new if new in _LIBRARIES else "transformers"),
                "tags": metadata.with_items("tags", added=[new], removed=[old]),
            }
            return f"---\n{metadata.edited(changes)}---\n{card[front.end() :]}"
    return card


def for_the_hub(card: str, receipt: Json, findings: Findings) -> str:
    """An output's card with its base model named. The licence and other metadata stay."""
    from qconvert.writer.card_metadata import Metadata, UnusableMetadataError, text_node

    metadata, text, source = Metadata(), card, receipt["source"]
    if front := _FRONT_MATTER.match(card):
        text = card[front.end() :]
        try:
            metadata = Metadata(front[1])
        except UnusableMetadataError as problem:
            text = f"{textwrap.indent(front[1], '    ')}\n{text}"
            message = f"the metadata of {CARD} {problem}, so the pushed card shows it as text"
            findings.add("card-metadata", message)
    changes = {}
    if source["commit"]:  # A local source is no repo that the Hub could link to.
        changes["base_model"] = text_node(source["name"])
        changes["base_model_relation"] = text_node(
            "finetune" if "merge" in receipt else "quantized"
        )
    removed = {"base_model_relation": None} if receipt["format"] == Dense.name else {}
    changes["tags"] = metadata.with_items(
        "tags", added=[receipt["format"], "qconvert"], removed=[source["format"]]
    )
    if with_conversion("", receipt) not in text:  # Some outputs have the section already.
        text = with_conversion(text, receipt)
    return f"---\n{metadata.edited(changes | removed)}---\n{text}"


def unfinished(card: str) -> str:
    """Stands in for a card during an upload. It has the same metadata, for the Hub to check."""
    front = _FRONT_MATTER.match(card)
    notice = "**This model is incomplete.** Its upload is under way, or has failed.\n"
    return (front[0] if front else "") + notice
