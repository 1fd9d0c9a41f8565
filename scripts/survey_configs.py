"""Records how transformers resolves each model type's config, and what mlx-lm reads of it.

    PYTHON scripts/survey_configs.py

PYTHON has qconvert, transformers and mlx-lm, as .venv-transformers does. Defaults are read from the
config classes. Everything else is found by resolving trial configs, and keeping whatever makes
qconvert's result the same.
"""

import dataclasses
import json
import logging
import warnings
from copy import deepcopy
from functools import cache
from pathlib import Path

import transformers
from transformers.models.auto import modeling_auto

from qconvert.model.derivations import DERIVATIONS
from qconvert.model.settings import ConfigClass, resolve

ROOT = Path(__file__).resolve().parents[1]
TASKS = ("CAUSAL_LM", "IMAGE_TEXT_TO_TEXT", "SEQ_TO_SEQ_CAUSAL_LM", "SPEECH_SEQ_2_SEQ")
BASE_KEYS = {field.name for field in dataclasses.fields(transformers.PreTrainedConfig)}
BASE_KEYS |= {"_name_or_path", "output_attentions"}
ENCODER_DECODER = "is_encoder_decoder", True
LONGEST_CYCLE = 12
# Keys that some class takes without declaring them, each with a value to try.
UNDECLARED = {"sliding_window_pattern": 3, "full_attention_interval": 3, "rotary_dim": 16}
OLDER_ROPE_KEYS = {
    "rope_theta": (
        *("rope_theta", "rotary_emb_base", "rope_local_base_freq"),
        *("global_rope_theta", "local_rope_theta"),
    ),
    "partial_rotary_factor": ("partial_rotary_factor", "rotary_pct"),
}
LINEAR = {"rope_type": "linear", "factor": 3.0}


def built(cls, config):
    """None if the class rejects this config."""
    try:
        return json.loads(json.dumps(cls(**deepcopy(config)).to_dict()))
    except Exception:
        return None


def declared(cls):
    found = {}
    for field in dataclasses.fields(cls):
        is_own = field.name not in BASE_KEYS or (field.name, field.default) == ENCODER_DECODER
        if is_own and not field.name.startswith("_"):
            has_factory = field.default_factory is not dataclasses.MISSING
            default = field.default_factory() if has_factory else field.default
            name = aliases(cls).get(field.name, field.name)
            found[name] = None if default is dataclasses.MISSING else default
    return json.loads(json.dumps(found, default=lambda _: None))


@cache
def aliases(cls):
    """A few classes map two names to each other, and a few rename a key by hand."""
    names = dict(cls.attribute_map)
    if (built(cls, {"num_experts": 96}) or {}).get("n_routed_experts") == 96:
        names.setdefault("num_experts", "n_routed_experts")
    return {alias: own for alias, own in names.items() if own not in names}


def trials(cls, defaults):
    """Configs that differ in each setting that another may be derived from."""
    view = resolve({}, ConfigClass(defaults, aliases(cls)))
    sizes = {"num_hidden_layers": 4 * LONGEST_CYCLE}
    wider = {key: 2 * view[key] for key in ("hidden_size",) if type(view.get(key)) is int}
    more_heads = {k: 2 * view[k] for k in ("num_attention_heads",) if type(view.get(k)) is int}
    window = {"use_sliding_window": True, "sliding_window": 24, "max_window_layers": 5}
    changes = [
        *({}, wider, wider | more_heads, {"num_hidden_layers": 7}, window),
        *({key: None} for key in ("num_key_value_heads", "head_dim", "sliding_window")),
        *({key: 6} for key in ("head_dim", "qk_rope_head_dim", "no_rope_layer_interval")),
        *({key: 2} for key in ("first_k_dense_replace", "interleave_moe_layer_step")),
        *({"multi_query": False}, {"new_decoder_architecture": True}, {"hidden_act": "gelu"}),
        window | {"use_sliding_window": False},
    ]
    configs = [{k: v for k, v in (sizes | change).items() if k in view} for change in changes]
    configs += [
        sizes | {key: value} for key, value in UNDECLARED.items() if "num_hidden_layers" in view
    ]
    return [(config, result) for config in (*configs, {}) if (result := built(cls, config))]


def shortest_cycle(values):
    lengths = range(1, min(LONGEST_CYCLE, len(values) // 2) + 1)
    return next((values[:n] for n in lengths if values[n:] == values[:-n]), None)


def learn_derived(entry, cls, tried):
    """Adds whatever lessens the number of settings that differ from transformers'."""

    def wrong(candidate):
        count = 0
        for config, expected in tried:
            found = resolve(config, ConfigClass(**candidate))
            keys = (expected.keys() - BASE_KEYS - entry["parts"].keys()) - {"rope_parameters"}
            count += sum(found.get(key) != expected[key] for key in keys)
            ropes = found.get("rope_parameters") or {}, expected.get("rope_parameters") or {}
            count += len({rope.get("partial_rotary_factor") for rope in ropes}) - 1
        return count

    least = wrong(entry)

    def keep_if_better(part, value):
        nonlocal least
        if (count := wrong(entry | {part: value})) < least:
            entry[part], least = value, count

    usual = tried[0][1]
    for key, value in usual.items():
        is_open = key not in BASE_KEYS | {"model_type", "rope_parameters", *entry["parts"]}
        if is_open and value is not None and entry["defaults"].get(key) is None:
            if isinstance(value, list) and len(value) == usual.get("num_hidden_layers"):
                if pattern := shortest_cycle(value):
                    keep_if_better("cycles", entry["cycles"] | {key: pattern})
            elif all(result.get(key) == value for _, result in tried):
                keep_if_better("when_null", entry["when_null"] | {key: value})
    for name in DERIVATIONS:
        keep_if_better("derivations", [*entry["derivations"], name])
    # An earlier one may have been a near miss, which a later one makes needless or wrong.
    for name in list(entry["derivations"]):
        for other in (None, *DERIVATIONS):
            names = {*entry["derivations"], other} - {name}
            if other is None or DERIVATIONS[other][0] == DERIVATIONS[name][0]:
                without = [known for known in DERIVATIONS if known in names]
                if (count := wrong(entry | {"derivations": without})) < least + (other is None):
                    entry["derivations"], least = without, count


def rope_habits(cls):
    def parameters(**config):
        return (built(cls, config) or {}).get("rope_parameters") or {}

    usual = parameters()
    if not usual:
        return {}
    is_nested = all(isinstance(inner, dict) or inner is None for inner in usual.values())
    kinds = [kind for kind in usual if usual[kind]] if is_nested else [""]
    plain = {"rope_type": "default"}
    bare = {kind: dict(plain) for kind in kinds} if is_nested else plain

    def of_kind(kind, **config):
        found = parameters(**config)
        return (found.get(kind) or {}) if kind else found

    habits = {"kinds": {}}
    for kind in kinds:
        defaults = of_kind(kind, rope_parameters=bare)
        habit = {
            "defaults": {k: defaults[k] for k in OLDER_ROPE_KEYS if defaults.get(k)},
            "keys": {},
        }
        for key, names in OLDER_ROPE_KEYS.items():
            for name in names:
                if of_kind(kind, rope_parameters=bare, **{name: 0.75}).get(key) == 0.75:
                    habit["keys"].setdefault(key, name)
        if kind and of_kind(kind, rope_scaling=LINEAR).get("factor") == LINEAR["factor"]:
            habit["scaled"] = True
        if habit["keys"] == {key: key for key in OLDER_ROPE_KEYS}:
            del habit["keys"]
        habits["kinds"][kind] = habit
    if usual != parameters(rope_parameters=bare):
        takes_base = parameters(rope_theta=0.75).get("rope_theta") == 0.75
        habits["usual"] = {k: v for k, v in usual.items() if not (takes_base and k == "rope_theta")}

    sizes = built(cls, {})
    half = (sizes.get("hidden_size") or 0) // (sizes.get("num_attention_heads") or 1) // 2
    factors = {"factor": 2.0, "short_factor": [1.0] * half, "long_factor": [2.0] * half}
    for kind in () if is_nested else ("default", "su", "yarn"):
        taken = parameters(rope_scaling={"type": kind, **factors}).get("rope_type", kind)
        if taken != kind:
            habits.setdefault("renamed", {})[kind] = taken
    return habits


def name_of(cls):
    known = transformers.CONFIG_MAPPING
    is_registered = cls.model_type in known and known[cls.model_type] is cls
    return cls.model_type if is_registered else cls.__name__


def survey(name, cls, table):
    if name in table or built(cls, {}) is None:
        return
    table[name] = entry = {"defaults": declared(cls), "aliases": aliases(cls)}
    entry |= {"when_null": {}, "cycles": {}, "derivations": [], "parts": {}, "open_parts": []}
    instance = cls()
    for key, part in cls.sub_configs.items():
        if isinstance(usual := getattr(instance, key, None), transformers.PreTrainedConfig):
            entry["parts"][key] = name_of(type(usual))
            survey(name_of(type(usual)), type(usual), table)
            if part is transformers.AutoConfig:
                entry["open_parts"].append(key)
        entry["defaults"].pop(key, None)
    lifted = (built(cls, {"num_hidden_layers": 7}) or {}).get("text_config") or {}
    entry["lifts_text_config"] = lifted.get("num_hidden_layers") == 7
    tied = built(cls, {"tie_word_embeddings": False, "text_config": {"tie_word_embeddings": True}})
    entry["ties_as_text_config"] = bool(tied and tied.get("tie_word_embeddings"))
    entry["rope"] = rope_habits(cls)
    learn_derived(entry, cls, trials(cls, entry["defaults"]))


def write_config_classes():
    table = {}
    tasks = (getattr(modeling_auto, f"MODEL_FOR_{task}_MAPPING_NAMES") for task in TASKS)
    for model_type in sorted({model_type for task in tasks for model_type in task}):
        survey(model_type, transformers.CONFIG_MAPPING[model_type], table)
    lines = [{"transformers": transformers.__version__, "written by": "scripts/survey_configs.py"}]
    lines += [[name, {k: v for k, v in table[name].items() if v}] for name in sorted(table)]
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    (ROOT / "qconvert/model/families/configs.jsonl").write_text(text)


def mlx_arguments_class(model_type):
    import mlx_lm
    from mlx_lm.models import qwen3_5

    if model_type.startswith("qwen3_5"):  # Its ModelArgs are those of a wrapper.
        return qwen3_5.TextModelArgs
    return mlx_lm.utils._get_classes({"model_type": model_type})[1]


def write_mlx_arguments():
    from qconvert.layouts.mlx.families import KNOWN

    lines = []
    for model_type in sorted(KNOWN):
        arguments = mlx_arguments_class(model_type)
        fields = [field for field in dataclasses.fields(arguments) if field.name != "model_type"]
        missing = dataclasses.MISSING
        entry = {
            "required": [f.name for f in fields if f.default is f.default_factory is missing],
            "defaults": {f.name: f.default for f in fields if f.default is not missing},
        }
        made = (f for f in fields if f.default_factory is not missing)
        entry["defaults"] |= {f.name: f.default_factory() for f in made}
        lines.append(f"{json.dumps(model_type)}: {json.dumps(entry)}")
    (ROOT / "layouts/mlx/arguments.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.ERROR)
    write_config_classes()
    write_mlx_arguments()
