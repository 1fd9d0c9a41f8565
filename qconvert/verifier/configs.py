"""Whether two configs describe one model. The same weights compute otherwise under another."""

import json
from collections.abc import Iterator

from qconvert.support.findings import Findings
from qconvert.support.json_values import Json, as_dict

# These say who saved a model, or how to train, store or run it. They do not change its function.
_WITHOUT_EFFECT = frozenset(
    {
        *("transformers_version", "name_or_path", "dtype", "torch_dtype", "use_cache"),
        *("initializer_range", "pad_token_id", "pretraining_tp", "attn_implementation"),
        *("bos_token_id", "eos_token_id"),  # These are compared with the tokenizers.
        "expert_dtype",  # DeepSeek-V4's. It says how weights are stored, and those are compared.
    }
)
_ROPE_KEYS = ("rope_theta", "partial_rotary_factor")
_MOST_SHOWN = 5


def compare_configs(source: Json, output: Json, findings: Findings) -> None:
    differences = [
        f"{key} is {shown(new)}, and was {shown(old)}"
        for key, (old, new) in config_differences(source, output).items()
    ]
    if differences:
        listed = "; ".join(differences[:_MOST_SHOWN])
        if len(differences) > _MOST_SHOWN:
            listed += f"; and {len(differences) - _MOST_SHOWN} more"
        findings.add("different-config", f"the configs describe different models: {listed}")


def config_differences(
    source: Json, output: Json, *, is_rebuilt: bool = False
) -> dict[str, tuple[object, object]]:
    """Both values, by dotted key. `is_rebuilt`: one was made from a header, which says less."""
    if not (source and output):  # A bare weight file.
        return {}
    before, after = dict(_settings(source)), dict(_settings(output))
    # Saving with another transformers adds and drops keys that are at their defaults.
    is_resaved = source.get("transformers_version") != output.get("transformers_version")
    differences = {}
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        is_one_sided = old is None or new is None
        if old == new or json.dumps(old) == json.dumps(new):  # NaN is unequal to itself.
            continue
        if not (is_one_sided and (is_resaved or is_rebuilt) and not _changes_positions(key)):
            differences[key] = old, new
    return differences


def _settings(config: Json, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in _with_rope_parameters(config).items():
        if key.startswith("_") or key in _WITHOUT_EFFECT:
            continue
        if isinstance(value, dict):
            yield from _settings(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _with_rope_parameters(config: Json) -> Json:
    """transformers 5 gathers rope_theta and rope_scaling there, and calls `type` `rope_type`."""
    moved = (*_ROPE_KEYS, "rope_scaling", "rope_parameters")
    rope = {key: config[key] for key in _ROPE_KEYS if key in config}
    rope |= as_dict(config.get("rope_scaling")) | as_dict(config.get("rope_parameters"))
    kind = rope.pop("type", None)
    kind = rope.pop("rope_type", kind)
    if kind not in (None, "default", "mrope"):
        rope["type"] = kind
    others = {key: value for key, value in config.items() if key not in moved}
    return others | {f"rope_parameters.{key}": value for key, value in rope.items()}


def _changes_positions(key: str) -> bool:
    """RoPE scaling is never a default that a library would fill in."""
    return key.endswith(("rope_parameters.type", "rope_parameters.factor"))


def shown(value: object) -> str:
    return "absent" if value is None else f"{json.dumps(value):.40}"
