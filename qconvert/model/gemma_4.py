"""Gemma 4 has two spellings for the heads of its layers with full attention."""

from qconvert.model.derivations import FULL
from qconvert.model.settings import Settings
from qconvert.support.json_values import as_dict, as_strings
from qconvert.support.tensors import Mismatch

SPELLINGS = ("per_layer_config", "global_head_dim", "num_global_key_value_heads")


def full_attention_sizes(settings: Settings) -> tuple[int, int]:
    """The head size and the number of key heads in Gemma 4's layers of full attention."""
    own = {"head_dim": settings.get("global_head_dim", 512)}
    if settings["attention_k_eq_v"] and settings.get("num_global_key_value_heads"):
        own["num_key_value_heads"] = settings["num_global_key_value_heads"]
    if "per_layer_config" in settings:
        listed = {str(n).lstrip("0"): v for n, v in as_dict(settings["per_layer_config"]).items()}
        kinds = enumerate(as_strings(settings["layer_types"]))
        full = [str(layer).lstrip("0") for layer, kind in kinds if kind == FULL]
        own = as_dict(listed.get(full[0])) if full else {}
        is_known = own.keys() <= {"head_dim", "num_key_value_heads"}
        if listed and not (is_known and listed == dict.fromkeys(full, own)):
            raise Mismatch("per_layer_config sets more than the heads of full attention")
    sizes = {**settings, **own}
    head, kv_heads = sizes["head_dim"], sizes["num_key_value_heads"]
    if not all(type(size) is int and 0 < size < 1 << 16 for size in (head, kv_heads)):
        raise Mismatch(f"its full attention has {kv_heads!s:.20} key heads of {head!s:.20}")
    return head, kv_heads
