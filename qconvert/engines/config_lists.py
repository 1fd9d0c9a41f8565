"""What a config's lists and rules say of one module, in each way that engines match them."""

from typing import Any

from qconvert.model.names import fused_name, is_expert, last_part
from qconvert.plugin.labels import Claim, Labels
from qconvert.support.json_values import as_strings


def listing_facts(name: str, labels: Labels, claim: Claim) -> dict[str, Any]:
    fused = fused_name(name)
    stacked = last_part(name) == "experts"
    expert = stacked or is_expert(name)
    own_rule, fused_rule = labels.rule(name), labels.rule(fused)
    return {
        "is_expert": expert,
        "is_stacked": stacked,
        "is_fused": fused != name and not expert,
        "listed_as_dense": claim.quantized is False,
        "matched_by": claim.matched_by,
        "excluded": bool(own_rule and own_rule.quantized is False),
        "excluded_by_fused_name": bool(fused_rule and fused_rule.quantized is False),
        "skip_list": _skip_list_match(labels, fused if expert else name),
        "skip_list_by_fused_name": bool(labels.skip_list.within(fused)),
        "block_list": _block_list_match(labels, name),
        "in_named_blocks": name.startswith(labels.parsed(_named_blocks)),
    }


def _skip_list_match(labels: Labels, name: str) -> str:
    """The strictest way in which an entry matches."""
    if not labels.skip_list.entries:
        return "absent"
    found = [entry.removesuffix(".") for entry in labels.skip_list.within(name)]
    if any(name.endswith(entry) or name.startswith(f"{entry}.") for entry in found):
        return "start-or-end"
    if any(f"{entry}." in name for entry in found):
        return "part"
    return "substring" if found else "unlisted"


def _block_list_match(labels: Labels, name: str) -> str:
    if not labels.block_list.entries:
        return "absent"
    found = labels.block_list.within(name)
    return "end" if any(map(name.endswith, found)) else "substring" if found else "unlisted"


def _named_blocks(labels: Labels) -> tuple[str, ...]:
    stated = labels.get("block_name_to_quantize") or labels.get("to_quant_block_names")
    return tuple(block for entry in as_strings(stated) for block in entry.split(",")) or ("",)
