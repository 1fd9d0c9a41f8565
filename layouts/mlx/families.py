"""What mlx-lm does with each family of models."""

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from qconvert.plugin import Json


class MlxTraits(NamedTuple):
    """What its code does that its list of arguments does not show."""

    # Which kinds of RoPE scaling it applies. It ignores a scaling, or fails on it, if not.
    scaling: Literal["all", "ignored", "linear is ignored", "longrope"] = "all"
    windows: Literal["none", "layer_types", "pattern"] = "none"
    nested_rope: bool = False  # It reads `rope_parameters`, and not the older keys.
    head: Literal["as configured", "always stored", "never stored", "as found"] = "as configured"


# tests/real_engines/test_mlx.py compares the logits of each with transformers'.
TESTED = {
    **dict.fromkeys(("llama", "mistral"), MlxTraits(windows="layer_types")),
    **dict.fromkeys(("qwen2", "qwen3", "olmoe"), MlxTraits()),
    **dict.fromkeys(("mixtral", "qwen3_moe"), MlxTraits("ignored")),
    "qwen2_moe": MlxTraits("linear is ignored", head="always stored"),
    "gemma2": MlxTraits("ignored", head="never stored"),
    "gemma3_text": MlxTraits(windows="pattern", head="as found"),
    "gpt_oss": MlxTraits(windows="layer_types", head="always stored"),
    "phi3": MlxTraits("longrope"),
    "granite": MlxTraits(),
    "smollm3": MlxTraits(windows="layer_types"),
    "ministral3": MlxTraits(windows="layer_types", nested_rope=True),
    "glm4_moe": MlxTraits("ignored", head="always stored"),
    "minimax_m2": MlxTraits("ignored"),
    "qwen3_next": MlxTraits(),
    **dict.fromkeys(("qwen3_5_text", "qwen3_5_moe_text"), MlxTraits(nested_rope=True)),
    "gemma4_text": MlxTraits(windows="layer_types", nested_rope=True),
}
# In these too, mlx-lm 0.32 saves each tensor as it found it. In many others it renames some, splits
# or transposes them, or adds 1 to norms, and nothing in the folder says so.
KNOWN = (
    *TESTED,
    *("cohere", "cohere2", "ernie4_5", "exaone", "exaone4", "gemma", "glm", "glm4", "helium"),
    *("hunyuan_v1_dense", "internlm2", "internlm3", "mimo", "minicpm3", "nemotron", "olmo2"),
    *("olmo3", "phi", "seed_oss", "stablelm", "starcoder2"),
)


class Arguments(NamedTuple):
    """The keys of config.json that it reads for one family. It passes over all others."""

    required: list[str]
    defaults: Json

    def read(self, config: Json) -> Json:
        usual = dict.fromkeys(self.required) | self.defaults
        return {key: config.get(key, default) for key, default in usual.items()}


@cache
def arguments_of(model_type: str) -> Arguments | None:
    """scripts/survey_configs.py writes the table, from mlx-lm's own classes."""
    table = json.loads(Path(__file__).with_name("arguments.json").read_text(encoding="utf-8"))
    return Arguments(**table[model_type]) if model_type in table else None
