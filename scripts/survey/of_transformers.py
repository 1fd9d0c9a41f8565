"""transformers: where its loader puts each stored name, by its own table of conversions."""

import re

import specimens
import torch
import transformers
from renames import in_use, of_renaming
from specimens import keeps_indices, module_of
from tables import Target, layout_of

from qconvert.model.family import starred

HEADER = {"keyed_by": "model_type", "falls_back": "on its own code"}
_EXPERT_PARTS = ("gate_proj", "up_proj", "down_proj", "w1", "w2", "w3")


def start():
    return transformers.__version__


def architectures():
    return set()  # None but the specimens'.


def other_entries(entries):
    """The other model types, most of which generate no text."""
    from transformers.models.auto.configuration_auto import CONFIG_MAPPING_NAMES

    for model_type in set(CONFIG_MAPPING_NAMES) - {entry.get("model_type") for entry in entries}:
        yield {"model_type": model_type, "unreached": "no model of this type was built"}


def survey(variants):
    fates, renames = {}, []
    for variant in variants:
        model = specimens.build(variant["config"]["architectures"][0], variant["config"])
        more, rules = _trace(model, variant)
        fates = {**more, **fates} | {n: f for n, f in more.items() if isinstance(f, Target)}
        renames = renames or rules
    build = {"class": type(model).__name__, "strays": "skipped", "skips_draft_layers": True}
    build |= {"renames": renames, **layout_of(fates)}
    return [{key: value for key, value in build.items() if value}]


def _trace(model, variant):
    from transformers import core_model_loading as loading
    from transformers.conversion_mapping import get_model_conversion_mapping

    conversions = get_model_conversion_mapping(model)
    renamings = [c for c in conversions if isinstance(c, loading.WeightRenaming)]
    converters = [c for c in conversions if isinstance(c, loading.WeightConverter)]
    state = model.state_dict()
    names = [name for shapes in variant["spellings"] for name in shapes]
    roots = {name.partition(".experts.")[0] for name in names if ".experts." in name}
    names += [f"{root}.experts.0.{part}.weight" for root in sorted(roots) for part in _EXPERT_PARTS]
    fates = {}
    for name in names:
        prefix = model.base_model_prefix
        landing, _ = loading.rename_source_key(name, renamings, converters, prefix, state)
        fate = _target(model, landing) if landing in state else "lost"
        if keeps_indices(name, landing.rpartition(".")[0]):
            fates.setdefault(starred(module_of(name)), fate)
    for pattern in model._keys_to_ignore_on_load_unexpected or ():
        if prefix := re.fullmatch(r"\^?((?:[a-z_]+\\?\.)*[a-z_]+)(\\?\.)?(\.\*)?", pattern):
            fates.setdefault(prefix[1].replace("\\", ""), "skipped")
    rules = [rule for renaming in renamings for rule in of_renaming(renaming)]
    return fates, in_use(rules, map(module_of, names))


def _target(model, landing):
    """It runs a quantized model's layers whole, each on one GPU."""
    path, _, parameter = landing.rpartition(".")
    module = model.get_submodule(path)
    if module.get_parameter(parameter).ndim == 3:
        return Target(starred(path), "experts", "replicated", True)
    kind = "head" if module is model.get_output_embeddings() else "linear"
    is_linear = isinstance(module, torch.nn.Linear | transformers.pytorch_utils.Conv1D)
    return Target(starred(path), kind, "replicated", is_linear)
