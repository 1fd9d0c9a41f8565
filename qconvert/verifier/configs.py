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
    }
)
_ROPE_KEYS = ("rope_theta", "partial_rotary_factor")
_MOST_SHOWN = 5


def compare_configs(source: Json, output: Json, findings: Findings) -> None:
    if not (source and output):  # A bare weight file.
        return
    before, after = dict(_settings(source)), dict(_settings(output))
    # Saving with another transformers adds and drops keys that are at their defaults.
    is_resaved = source.get("transformers_version") != output.get("transformers_version")
    differences = []
    for key in {**before, **after}:
        old, new = before.get(key), after.get(key)
        is_one_sided = old is None or new is None
        if old == new or (is_one_sided and is_resaved and not _changes_positions(key)):
            continue
        differences.append(f"{key} is {_shown(new)}, and was {_shown(old)}")
    if differences:
        listed = "; ".join(differences[:_MOST_SHOWN])
        if len(differences) > _MOST_SHOWN:
            listed += f"; and {len(differences) - _MOST_SHOWN} more"
        findings.add("different-config", f"the configs describe different models: {listed}")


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


def _shown(value: object) -> str:
    return "absent" if value is None else f"{json.dumps(value):.40}"
