"""Accounts for every key of a quantization config.

What a layout declares is understood or has no effect. Any other key is never lost in silence: it
is carried, or needs --drop. The words below only mark those that --drop must not leave out either.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache

from qconvert.checkpoint.configs import quantization_configs
from qconvert.errors import InputError
from qconvert.model.model import Model, UnknownKeys
from qconvert.plugin.config_keys import ANY, StrayKey, stray_keys
from qconvert.plugin.labels import METHOD_KEYS, SHARED_KEYS, Labels
from qconvert.plugin.model_format import ModelFormat, labelled
from qconvert.plugin.registry import registry
from qconvert.support.json_values import Json, as_dict, lowered

_NARROW_ACTIVATIONS = r"w(fp)?\d+_?a(?!(b?fp?)?(16|32))[a-z]*\d"  # W4A8 or W4AFP8, not W4A16.
_EFFECTS = {
    "this is a rotated model, which rotates its activations as it runs": re.compile(
        r"rotat|hadamard|quarot|spinquant|transform(?!er)"
    ),
    "this is an activation-quantized model": re.compile(
        rf"activation(?!.?order)|(\b|_)acts?(\b|_(?!order|group_aware))|{_NARROW_ACTIVATIONS}"
        r"|(\b|_)(a|act|in|input|output|attention|attn)_?(n?bit|quant|d?type|scale|tensors)"
    ),
    "this model has an adapter": re.compile(r"adapter|(\b|_)(q?lora|eora|peft|low_?rank)"),
}
_OFF: tuple[object, ...] = (None, False, "", {}, [], "none", "false", "off", "no")
_FULL_PRECISION = (16, 32, "float16", "bfloat16", "float32", "fp16", "bf16", "fp32", "half")


def unknown_methods(labels: Labels) -> list[str]:
    """What the config says that the model is, if no layout goes by any of those names."""
    known: set[object] = set()
    for format in registry().file_formats:
        known.update(
            (format.name, *format.aliases, *(format.config_keys.get("quant_method") or ()))
        )
    return [] if labels.methods & known else sorted(labels.methods)


def account_for_keys(
    files: Mapping[str, Json], labels: Labels, format: ModelFormat, model: Model, *, stated: bool
) -> UnknownKeys:
    """Refuses a key that changes what the model computes. `stated` means that --from was given."""

    @cache
    def written() -> Json:
        """A format understands at least what it writes."""
        specs = set(model.layers.values())
        # A layout may read activations that it has no way to state.
        can_state = all(format.layout.activations_for(spec) == spec.activations for spec in specs)
        return lowered(format.config(model)) if specs and format.writable and can_state else {}

    carried: Json = {}
    names = []
    for method in unknown_methods(labels) if model.layers else ():
        if method not in Labels({"": written()}).methods:
            if not stated:
                raise InputError(
                    f"the config says {method}, a method that qconvert does not know, though the "
                    f"tensors look like {format.name}. If it only chose their values, pass "
                    f"--from {format.name}."
                )
            names.append(f"quant_method={method}")

    overruled, switched_on, strays = set(names), set(), set()
    declared = {**SHARED_KEYS, **format.config_keys, **dict.fromkeys(METHOD_KEYS, ANY)}
    for place, config in quantization_configs(files).items():
        for stray in stray_keys(config, declared):
            key = stray.path[0]
            if written().get(key.lower()) == config[key]:
                continue
            _refuse_if_it_computes(stray, place, format)
            strays.add(str(stray))
            if not (_is_off(stray.value) or _is_wrong_label(stray, config, format)):
                switched_on.add(str(stray))
            # A nested key's section is rebuilt, and another format's key would mislabel the output.
            stays_behind = len(stray.path) > 1 or key.lower() in _keys_of_any_format()
            if stays_behind or carried.setdefault(key, stray.value) != stray.value:
                names.append(str(stray))
    harmless = frozenset(overruled | (strays - switched_on))
    others = tuple(dict.fromkeys(names))
    return UnknownKeys(format.name, frozenset(labels.methods), carried, others, harmless)


def _is_wrong_label(stray: StrayKey, config: Json, format: ModelFormat) -> bool:
    """Whether it is a plain setting of another format, which the config names by mistake."""
    if len(stray.path) > 1 or isinstance(stray.value, dict | list):
        return False
    labels, alone = Labels({"": lowered(config)}), {stray.path[0]: stray.value}
    named = (other for other in registry().file_formats if labelled(other, labels))
    return any(
        other.name != format.name and not any(stray_keys(alone, other.config_keys))
        for other in named
    )


def _is_off(value: object) -> bool:
    if isinstance(value, dict):
        return lowered(value).get("enabled") is False or all(map(_is_off, value.values()))
    return (value.lower() if isinstance(value, str) else value) in _OFF


def _keys_of_any_format() -> set[str]:
    paths = (path for format in registry().file_formats for path in format.config_keys)
    return {path.partition(".")[0] for path in paths}


def _refuse_if_it_computes(stray: StrayKey, place: str, format: ModelFormat) -> None:
    words = list(_words(stray.path[-1], stray.value))
    effect = next((e for e, signs in _EFFECTS.items() if any(map(signs.search, words))), None)
    found = f"{stray} is {json.dumps(stray.value):.80} in {place}"
    if effect:
        raise InputError(
            f"{effect}: {found}. qconvert cannot carry that from {format.name}, and the output "
            "would be a different model. Use a checkpoint that was quantized without it."
        )
    if stray.is_declared:
        raise InputError(
            f"{found}, which qconvert does not read with {format.name} tensors. "
            "If the config is wrong, correct it."
        )


def _words(key: str, value: object) -> Iterator[str]:
    """The keys, and the one-word values, of whatever is switched on."""
    plain = value.lower() if isinstance(value, str) else value
    if plain in _OFF or plain in _FULL_PRECISION:
        return
    if isinstance(value, dict) and lowered(value).get("enabled") is False:
        return
    yield key.lower().replace("-", "_")
    if isinstance(plain, str) and re.fullmatch(r"\w{1,40}", plain):
        yield plain
    for inner_key, inner in as_dict(value).items():
        yield from _words(inner_key, inner)
    for item in value if isinstance(value, list) else ():
        yield from _words("", item)
