"""qconvert's reading of a config, against AutoConfig's."""

import json
import random
from copy import deepcopy
from pathlib import Path

import pytest

from qconvert.model import settings as settings_module
from qconvert.model.architectures import ARCHITECTURES
from qconvert.model.differences import differences
from qconvert.model.settings import Settings, config_class_of

transformers = pytest.importorskip("transformers", reason="see scripts/test-engines")

HEADER, *ENTRIES = map(json.loads, Path(settings_module._TABLE).read_text().splitlines())
SURVEYED = [name for name, _ in ENTRIES if name in transformers.CONFIG_MAPPING]
KNOWN = [name for name in SURVEYED if name.removesuffix("_text") in ARCHITECTURES]
YARN = {"factor": 4.0, "original_max_position_embeddings": 128}
CHOICES = {
    "hidden_size": [384, 768],
    "num_attention_heads": [4, 12],
    "num_key_value_heads": [None, 2],
    "head_dim": [None, 64],
    "num_hidden_layers": [5, 12],
    "max_position_embeddings": [300],
    "tie_word_embeddings": [False, True],
    "hidden_act": ["gelu", "relu"],
    "sliding_window": [None, 16],
    "use_sliding_window": [False, True],
    "max_window_layers": [0, 3],
    "sliding_window_pattern": [2, 3],
    "num_experts": [16],
    "rope_theta": [777.0],
    "rope_local_base_freq": [55.0],
    "partial_rotary_factor": [0.5],
    "original_max_position_embeddings": [100],
    "rope_scaling": [None, {"type": "linear", "factor": 2.0}, {"type": "yarn", "factor": 4.0}],
    "rope_parameters": [
        {"rope_type": "default", "rope_theta": 321.0},
        {"rope_type": "yarn", **YARN},
    ],
}


def in_transformers(config, folder):
    (folder / "config.json").write_text(json.dumps(config))
    loaded = transformers.AutoConfig.from_pretrained(folder)
    for level in (loaded, loaded.get_text_config()):
        if getattr(level, "rope_parameters", None):
            level.standardize_rope_params()  # As a model does once more, when it is built.
    return json.loads(loaded.to_json_string(use_diff=False))


def assert_same(found, expected, context):
    for key in found.config_class.defaults:
        if key == "rope_parameters" and "full_attention" in (expected.get(key) or ()):
            for kind in set(
                expected["layer_types"]
            ):  # It leaves a kind that no layer has unfinished.
                assert found[key][kind] == without_repeats(expected[key][kind]), (kind, context)
        elif key in expected and not key.endswith("_token_id"):
            assert found[key] == without_repeats(expected[key]), (key, context)
    for key, part in found.parts.items():
        if part.config_class:
            assert_same(part, expected[key], context)


def without_repeats(value):
    if not isinstance(value, dict):
        return value
    repeats = ("type", "max_position_embeddings") if "rope_type" in value else ()
    return {key: without_repeats(inner) for key, inner in value.items() if key not in repeats}


def test_the_table_is_of_this_version():
    assert HEADER["transformers"] == transformers.__version__


@pytest.mark.parametrize("model_type", KNOWN)
def test_any_config_of_a_known_family_resolves_as_in_transformers(model_type, tmp_path):
    rng, known = random.Random(model_type), config_class_of(model_type)
    text = config_class_of(known.parts.get("text_config", model_type))
    is_nested = len(text.rope.get("kinds", ())) > 1
    compared = 0
    for count in (0, *[2, 4, 7] * 5):
        chosen = {key: rng.choice(CHOICES[key]) for key in rng.sample(sorted(CHOICES), count)}
        if is_nested and "rope_parameters" in chosen:
            chosen["rope_parameters"] = {"full_attention": chosen["rope_parameters"]}
        if (
            model_type == "mistral4"
        ):  # With this key it loses its partial rotation, and fails to run.
            chosen.pop("rope_scaling", None)
        is_flat = text is known or (known.lifts_text_config and rng.random() < 0.5)
        config = {"model_type": model_type} | (chosen if is_flat else {"text_config": chosen})
        try:
            expected = in_transformers(deepcopy(config), tmp_path)
        except Exception:  # No model has this config.
            continue
        compared += 1
        assert_same(Settings.of(config), expected, config)
    assert compared >= 4


def test_saving_a_config_again_makes_no_difference_in_a_known_family(tmp_path):
    """Where a derived setting is not understood, the two count as different, which is safe."""
    changed = {}
    for model_type in SURVEYED:
        config = {"model_type": model_type}
        try:
            saved = in_transformers(config, tmp_path)
        except (ImportError, ValueError):  # Some towers need timm, and some have two text models.
            continue
        config |= {key: saved[key] for key in config_class_of(model_type).parts}
        if found := differences(Settings.of(config), Settings.of(saved)):
            changed[model_type] = found
    assert not changed.keys() & set(KNOWN), {k: changed[k] for k in changed.keys() & set(KNOWN)}
    assert len(changed) < len(SURVEYED) / 8, changed  # As docs/diff.md says.
