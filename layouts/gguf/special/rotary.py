"""The forms of RoPE that only some architectures have."""

from dataclasses import dataclass

import numpy as np

from qconvert.plugin import (
    ORIGINAL_CONTEXT,
    Array,
    Json,
    Mismatch,
    OtherModel,
    Settings,
    longrope_gain,
)

from .. import rope
from ..keys import Special, Stated, count, positive

_DIMENSIONS = "rope.dimension_count"
_CONTEXT = "max_position_embeddings"


class WholeRotary(Special):
    def keys(self, settings: Settings) -> Json:
        return {_DIMENSIONS: settings.head_dim}


@dataclass(frozen=True)
class PartialRotary(Special):
    also_as: str | None = None  # A setting that gives the number of dimensions itself.

    def keys(self, settings: Settings) -> Json:
        share = positive({"partial_rotary_factor": 1} | settings.rope, "partial_rotary_factor")
        turned = int((settings.head_dim or 0) * min(share, 1))
        if turned % 2 or not turned:
            raise Mismatch(f"rope would turn {turned} dimensions of each head")
        return {_DIMENSIONS: turned}

    def read(self, stated: Stated, config: Json) -> None:
        turned = positive(
            {_DIMENSIONS: stated.keys.pop(_DIMENSIONS, config["head_dim"])}, _DIMENSIONS
        )
        config["partial_rotary_factor"] = turned / config["head_dim"]
        if self.also_as:
            config[self.also_as] = turned


def _llama3_scaling(settings: Settings) -> Json | None:
    if settings.rope.get("rope_type") != "llama3":
        return None
    for name in rope.SETTINGS:
        positive(settings.rope, name)
    return {name: settings.rope[name] for name in ("rope_type", *rope.SETTINGS)}


class Llama3Scaling(Special):
    """A header has no keys for it. A tensor holds its result."""

    def constants(self, settings: Settings) -> dict[str, Array]:
        if not (scaling := _llama3_scaling(settings)):
            return {}
        theta, pairs = positive(settings.rope, "rope_theta"), (settings.head_dim or 0) // 2
        return {rope.DIVISORS: rope.divisors(scaling, theta, pairs)}

    def read(self, stated: Stated, config: Json) -> None:
        divisors = stated.constant(rope.DIVISORS)
        if divisors is None or (divisors == 1).all():
            return
        theta, pairs = config["rope_theta"], config["head_dim"] // 2
        found = _llama3_scaling(stated.original)
        if not (found and rope.are_alike(rope.divisors(found, theta, pairs), divisors)):
            found = rope.recover_scaling(divisors, theta) if divisors.shape == (pairs,) else None
        if found is None or "rope_scaling" in config:
            raise (OtherModel if stated.original.stated else Mismatch)(
                f"no llama3 rope scaling was found that gives its {rope.DIVISORS}. If the original "
                "model's does, name that with --base"
            )
        config["rope_scaling"] = found


class LongRope(Special):
    """Phi-3's: a divisor for each frequency in a short context, and another in a long one."""

    _gain, _original = "rope.scaling.attn_factor", "rope.scaling.original_context_length"

    def keys(self, settings: Settings) -> Json:
        original = positive(settings, ORIGINAL_CONTEXT)
        keys = {self._original: original, "attention.sliding_window": 0}
        if settings.rope.get("rope_type") == "longrope":
            factor = positive({"factor": settings[_CONTEXT] / original} | settings.rope, "factor")
            usual = {"attention_factor": longrope_gain(factor, max(original, 2))}
            keys[self._gain] = positive(usual | settings.rope, "attention_factor")
        return keys

    def constants(self, settings: Settings) -> dict[str, Array]:
        if settings.rope.get("rope_type") != "longrope":
            return {}
        pairs, constants = PartialRotary().keys(settings)[_DIMENSIONS] // 2, {}
        for name, tensor in rope.LONG_AND_SHORT.items():
            factors = settings.rope.get(name)
            if not isinstance(factors, list) or len(factors) != pairs:
                raise Mismatch(f"{name} is not a list of {pairs} numbers")
            constants[tensor] = np.array([positive({name: f}, name) for f in factors], np.float32)
        return constants

    def prepare(self, stated: Stated, config: Json) -> None:
        stated.keys.pop("attention.sliding_window", None)  # llama.cpp does not apply it.
        config[ORIGINAL_CONTEXT] = stated.keys.pop(
            self._original, stated.keys.get("context_length")
        )

    def read(self, stated: Stated, config: Json) -> None:
        found = {name: stated.constant(tensor) for name, tensor in rope.LONG_AND_SHORT.items()}
        factors = {n: [float(str(f)) for f in v.flat] for n, v in found.items() if v is not None}
        if factors:
            config["rope_scaling"] = {"type": "longrope", **factors}
            original, gain = positive(config, ORIGINAL_CONTEXT), stated.keys.pop(self._gain, 1.0)
            if np.float32(longrope_gain(config[_CONTEXT] / original, max(original, 2))) != gain:
                config["rope_scaling"]["attention_factor"] = gain


class MinistralYarn(Special):
    """Queries also grow with the logarithm of their position."""

    _names = (
        ("rope.scaling.yarn_beta_fast", "beta_fast", 32.0),
        ("rope.scaling.yarn_beta_slow", "beta_slow", 1.0),
        ("rope.scaling.yarn_log_multiplier", "mscale_all_dim", 0.0),
        ("attention.temperature_scale", "llama_4_scaling_beta", 0.0),
    )

    def keys(self, settings: Settings) -> Json:
        values = {key: settings.rope.get(name) or usual for key, name, usual in self._names}
        if not all(type(value) in (int, float) and 0 <= value < 1e38 for value in values.values()):
            raise Mismatch("its YaRN settings are not all numbers")
        return {key: float(value) for key, value in values.items()}

    def read(self, stated: Stated, config: Json) -> None:
        scaling = config.get("rope_scaling", {})
        if scaling.get("rope_type") != "yarn":
            raise Mismatch("llama.cpp's mistral3 is mapped only with YaRN")
        scaling |= {name: stated.keys.pop(key, usual) for key, name, usual in self._names}
        if scaling["mscale_all_dim"]:
            scaling["mscale"] = 1.0
        else:
            del scaling["mscale_all_dim"]


class RopeSections(Special):
    """How Qwen3.5 shares its frequencies among time, height and width. Text has one position."""

    _key = "rope.dimension_sections"

    def keys(self, settings: Settings) -> Json:
        stated = settings.rope.get("mrope_section", [11, 11, 10])
        if not isinstance(stated, list) or len(stated) != 3:
            raise Mismatch(f"mrope_section is {stated!s:.60}, where three numbers were expected")
        sections = [min(count({"mrope_section": n}, "mrope_section"), 1 << 16) for n in stated]
        # They take turns. llama.cpp does not rotate a frequency whose section has run out.
        turns = range(min(sum(sections), PartialRotary().keys(settings)[_DIMENSIONS] // 2))
        if not turns or any(turn >= 3 * sections[turn % 3] for turn in turns):
            raise Mismatch(f"mrope_section is {stated}, which llama.cpp interleaves otherwise")
        return {self._key: [*sections, 0]}

    def read(self, stated: Stated, config: Json) -> None:
        sections = stated.keys.pop(self._key, None)
        if not isinstance(sections, list) or any(sections[3:]):
            raise Mismatch(f"{self._key} is {sections!s:.60}, which is not mapped")
        scaling = config.setdefault("rope_scaling", {"rope_type": "default"})
        scaling |= {"mrope_section": sections[:3], "mrope_interleaved": True}


class RopePattern(Special):
    """llama.cpp has it built in that every fourth layer of SmolLM3 has no RoPE."""

    def read(self, stated: Stated, config: Json) -> None:
        layers = range(config["num_hidden_layers"])
        stated.implies("attention.rope_pattern", [layer % 4 != 3 for layer in layers])


class GraniteRope(Special):
    def read(self, stated: Stated, config: Json) -> None:
        stated.implies("rope.scaling.finetuned", True)  # Here it is the switch for RoPE itself.
