"""transformers: where its loader puts each stored name, by its own table of conversions."""

import copy
import re

import specimens
import torch
import transformers
from renames import in_use, of_renaming
from specimens import keeps_indices, module_of
from tables import FORMATS, Target, by_format, layout_of
from transformers.pytorch_utils import Conv1D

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
    fates, renames = {method: {} for method in FORMATS}, []
    for variant in variants:
        model = specimens.build(variant["config"]["architectures"][0], variant["config"])
        landings, rules = _trace(model, variant)
        renames = renames or rules
        for method, known in fates.items():
            for stored, landing in landings.items():
                if not isinstance(known.get(stored), Target):
                    is_loaded = landing not in ("lost", "skipped")
                    known[stored] = _target(model, landing, method) if is_loaded else landing
    facts = {"class": type(model).__name__, "strays": "skipped", "skips_draft_layers": True}
    builds = {method: {**facts, "renames": renames, **layout_of(fates[method])} for method in fates}
    return by_format({m: {k: v for k, v in build.items() if v} for m, build in builds.items()})


def _trace(model, variant):
    """The parameter that each stored module goes to, or else its fate; and the renames."""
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
        if keeps_indices(name, landing.rpartition(".")[0]):
            fates.setdefault(starred(module_of(name)), landing if landing in state else "lost")
    for pattern in model._keys_to_ignore_on_load_unexpected or ():
        if prefix := re.fullmatch(r"\^?((?:[a-z_]+\\?\.)*[a-z_]+)(\\?\.)?(\.\*)?", pattern):
            fates.setdefault(prefix[1].replace("\\", ""), "skipped")
    rules = [rule for renaming in renamings for rule in of_renaming(renaming)]
    return fates, in_use(rules, map(module_of, names))


def _target(model, landing, method):
    """It runs a quantized model's layers whole, each on one GPU."""
    path, _, parameter = landing.rpartition(".")
    module = model.get_submodule(path)
    if getattr(module, parameter).ndim == 3:
        return Target(starred(path), "experts", "replicated", True)
    kind = "head" if module is model.get_output_embeddings() else "linear"
    if method == "gptq":  # As optimum's get_layers has it.
        quantizable = type(module) is torch.nn.Linear or isinstance(module, Conv1D)
    else:
        quantizable = isinstance(module, torch.nn.Linear)
    breaks_init = quantizable and _breaks_init(model, path, method)
    return Target(starred(path), kind, "replicated", quantizable, breaks_init)


@torch.no_grad()
def _breaks_init(model, path, method):
    """from_pretrained initialises every module, loaded or not, and some reach for `weight`."""
    dense = model.get_submodule(path)
    packed = torch.nn.Module()
    packed.bias = dense.bias
    if method == "compressed-tensors":  # It keeps the module's class.
        packed = copy.copy(dense)
        packed._parameters = {"bias": dense.bias}
    model.set_submodule(path, packed)
    try:
        owner = module = model
        for part in ("", *path.split(".")):
            module = module.get_submodule(part)
            owner = module if isinstance(module, transformers.PreTrainedModel) else owner
            owner._init_weights(module)
    except AttributeError as error:
        return "'weight'" in str(error)
    finally:
        model.set_submodule(path, dense)
    return False
