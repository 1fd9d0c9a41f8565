"""Builds a specimen in vLLM or SGLang, and traces where the loader puts each stored name.

`engine` is a module that knows how to start one of them. The real config class of each format is
in force, but it only notes which layers it is asked about and leaves them dense, so that one set
of dense tensors serves for every format.
"""

import ast
import inspect
import json
import re
import sys
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

import torch
import transformers
from renames import applied, in_use, of_mapper
from safetensors.torch import save_file
from specimens import (
    LIKELY_CONFIGS,
    as_first_published,
    configs_used_by,
    keeps_indices,
    module_of,
    only_sizes,
    with_guess,
    without_tensors,
)
from tables import Target, by_format, layout_of

from qconvert.engines.probe.stand_ins import BeyondProbe
from qconvert.engines.probe.weightless import Ledger
from qconvert.model.family import indices_in, starred

_WEIGHTS = {"num_bits": 4, "type": "int", "symmetric": True, "strategy": "group", "group_size": 32}
_LABELS = {
    "gptq": {"bits": 4, "group_size": 32, "sym": True, "desc_act": False},
    "awq": {"bits": 4, "group_size": 32, "zero_point": True, "version": "gemm"},
    "compressed-tensors": {
        "format": "pack-quantized",
        "config_groups": {"group_0": {"targets": ["Linear"], "weights": _WEIGHTS}},
        "ignore": [],
    },
}
_EXPERT_PARTS = (("gate_proj", "up_proj", "down_proj"), ("w1", "w3", "w2"))
_DRAFT_STACKS = ("mtp.layers.0", "model.mtp.layers.0", "model.mtp_layers.0")
_SHARED_LAYERS = re.compile(
    r"layers\.(linear|fused_moe|moe|vocab_parallel|attention\.(mla_)?attention)"
)
_FORMAT_WORD = re.compile(r"\S*(gptq|awq|compressed.?tensors|to_not_convert|wna16)\S*|ignore", re.I)
_NO_SUCH_NAME = re.compile("no module or parameter|has no parameter|unexpected|nested weight", re.I)


def survey(engine, architecture, variants):
    """The rest of an entry. Without a specimen that builds, it tries likely configs."""
    if not variants and architecture not in engine.own_architectures():
        if hasattr(transformers, architecture):  # It may run on that code.
            return {"unreached": "transformers' default config for it does not build"}
        return {"absent": engine.removal_of(architecture)}
    if not variants and engine.is_draft(architecture):
        return {"unreached": "it is built only beside another model"}
    failure = None
    for candidates in _candidates(engine, architecture, variants):
        try:
            return {"builds": _survey_variants(engine, candidates)}
        except Exception as error:
            is_own = architecture in engine.own_architectures()
            if not is_own and re.search(engine.NO_FALLBACK, str(error)):
                return {"absent": engine.removal_of(architecture)}
            failure = failure or error
    raise failure


def _candidates(engine, architecture, variants):
    if variants:
        yield variants
        # An engine with its own config class, or an older transformers, may want other keys.
        yield [_guessed(variant, only_sizes(variant["config"])) for variant in variants]
        for settings in as_first_published(variants[0]["config"]):
            yield [_guessed(variants[0], settings)]
    if own := configs_used_by(*engine.class_and_configs(architecture)):
        yield [without_tensors(architecture, settings) for settings in own]
    if not variants:
        yield [without_tensors(architecture, settings) for settings in LIKELY_CONFIGS]


def _guessed(variant, settings):
    return {**variant, "config": settings, "guessed": True}


def _survey_variants(engine, variants):
    builds, errors, traces = {}, [], {}
    variants = list(variants)
    for method in _LABELS:
        reached = [build for build in builds.values() if "unreached" not in build]
        if reached and not any(minds_format for _, _, minds_format in traces.values()):
            builds[method] = reached[0]
            continue
        found = []
        for number, variant in enumerate(variants):
            try:
                variants[number], result = _survey_repaired(engine, variant, method, traces)
                found.append(result)
            except Exception as error:
                errors.append(error)
        if not found and not builds and "quant" not in str(errors[0]).lower():
            raise errors[0]  # The other formats would fail alike.
        builds[method] = _merged(found) if found else {"unreached": reason(errors[-len(variants)])}
    if all("unreached" in build for build in builds.values()):
        raise errors[0]
    return by_format(builds)


def reason(error):
    text = re.sub(r"/\S+|0x\w+|1 validation error for \w+|\[type=.*", "", str(error), flags=re.S)
    return f"{type(error).__name__}: {' '.join(text.split())}"[:100].removesuffix(": ").strip()


def _merged(found):
    """What loads in one variant of an architecture counts, though another has no such module."""
    build, fates = {}, {}
    for facts, more in found:
        groups = {**facts["declared_groups"], **build.get("declared_groups", {})}
        build = {**facts, **build, "declared_groups": dict(sorted(groups.items()))}
        for name, fate in more.items():
            _settle(fates, name, fate)
    if not any(isinstance(fate, Target) for fate in fates.values()):
        return {"unreached": "no stored tensor was seen to reach a layer"}
    return {key: value for key, value in {**build, **layout_of(fates)}.items() if value}


def _settle(fates, name, fate):
    if name not in fates or (isinstance(fate, Target) and not isinstance(fates[name], Target)):
        fates[name] = fate


def _survey_repaired(engine, variant, method, traces):
    """Adds to the config each key that the model's code misses."""
    while True:
        try:
            return variant, _survey_variant(engine, variant, method, traces)
        except Exception as error:
            variant = _guessed(variant, with_guess(variant["config"], error))


def _survey_variant(engine, variant, method, traces):
    try:
        return _survey_build(engine, variant, method, traces, tp=2)
    except (AssertionError, ValueError, NotImplementedError, BeyondProbe) as error:
        if re.search(f"{engine.NO_FALLBACK}|inspected", str(error)):
            raise
        # Default configs have sizes that two GPUs cannot share, such as Falcon's 71 heads.
        indivisible = not str(error) or re.search("divi[sd]|multiple", str(error))
        facts, fates = _survey_build(engine, variant, method, traces, tp=1)
        for name, fate in fates.items():
            if isinstance(fate, Target) and not indivisible:
                fates[name] = fate._replace(split="unknown")
        return facts, fates


def _survey_build(engine, variant, method, traces, tp):
    with _folder(variant["config"], method) as folder:
        config = engine.configure(folder, tp)
        quant_config = engine.quant_config_of(config)
        with _listening(engine, quant_config) as (asked, mappers), engine.built(config, 0) as model:
            if not variant["spellings"] and type(model).__name__.startswith("Transformers"):
                raise BeyondProbe("it runs the checkpoint's own code")
            renames = [rule for mapper in mappers for rule in of_mapper(mapper)]
            declared = getattr(quant_config, "packed_modules_mapping", None) or {}
            present = {path.rpartition(".")[2] for path, _ in model.named_modules()}
            present.update(name.rpartition(".")[2] for name in asked.values())
            groups = {fused: parts for fused, parts in declared.items() if fused in present}
            structure = (json.dumps(variant), *((n, p.shape) for n, p in model.named_parameters()))
            if structure not in traces:
                traces[structure] = *_trace(model, variant, groups, renames), _minds_format(model)
            landings, facts, _ = traces[structure]
            fates = {}
            for stored, landing in landings.items():
                fate = _fate(model, asked, module_of(stored), landing)
                if variant.get("guessed") and isinstance(fate, str) and "mtp" not in stored:
                    fate = "unknown"  # With its real config, it may have this module.
                _settle(fates, starred(module_of(stored)), fate)
    facts = {
        "class": type(model).__name__,
        **facts,
        "declared_groups": {fused: list(parts) for fused, parts in groups.items()},
        "renames": in_use(renames, map(module_of, landings)),
    }
    return facts, fates


def _minds_format(model):
    """Whether its code names a format. Most models' does not, and one build serves for all."""
    names = {kind.__module__ for module in model.modules() for kind in type(module).__mro__}
    return any(map(_names_format, names))


@cache
def _names_format(module):
    if not re.match("vllm|sglang", module) or _SHARED_LAYERS.search(module):
        return False
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    words = (getattr(node, key, None) for node in ast.walk(tree) for key in ("id", "attr", "value"))
    return any(isinstance(word, str) and _FORMAT_WORD.fullmatch(word) for word in words)


@contextmanager
def _folder(settings, method):
    settings = json.loads(json.dumps(settings))
    settings["quantization_config"] = {"quant_method": method, **_LABELS[method]}
    settings["dtype"] = settings["torch_dtype"] = "bfloat16"
    _text_section(settings)["num_nextn_predict_layers"] = 1
    with tempfile.TemporaryDirectory() as name:
        (Path(name) / "config.json").write_text(json.dumps(settings))
        save_file({"unused": torch.zeros(1)}, Path(name) / "model.safetensors")
        yield Path(name)


def _text_section(settings):
    return settings.get("text_config") or settings


@contextmanager
def _listening(engine, quant_config):
    """Gives the name under which each layer is looked up, and the renamers of the config."""
    asked, mappers = {}, []

    def get_quant_method(self, layer, prefix=""):
        asked[layer] = prefix
        return engine.dense_method(layer, _ancestry(layer))

    def apply_mapper(self, mapper):
        mappers.append(mapper)

    owner = type(quant_config)
    with (
        patch.object(owner, "get_quant_method", get_quant_method),
        patch.object(owner, engine.MAPPER_HOOK, apply_mapper, create=True),
    ):
        yield asked, mappers


def _ancestry(module):
    return {ancestor.__name__ for ancestor in type(module).__mro__}


def _is_experts(module):
    return "w2_weight" in module._parameters


def _fate(model, asked, stored, landing):
    if "." not in landing:
        return landing
    path, _, parameter = landing.rpartition(".")
    module = model.get_submodule(path)
    ancestry = _ancestry(module)
    is_whole = getattr(module, "disable_tp", False)
    if _is_experts(module):
        kind, split = "experts", "rows" if parameter.startswith("w2") else "columns"
    elif ancestry & {"ParallelLMHead", "VocabParallelEmbedding"}:
        kind, split = "head", "columns"
    elif ancestry & {"RowParallelLinear", "ColumnParallelLinear"}:
        kind, split = "linear", "rows" if "RowParallelLinear" in ancestry else "columns"
        is_whole = is_whole or getattr(module, "tp_size", 2) < _gpus(model)
    else:
        kind, split = "linear", "replicated"
        if parameter != "weight":
            path = landing
    name = asked.get(module, path)
    if not keeps_indices(stored, name):
        return "unknown"
    return Target(starred(name), kind, "replicated" if is_whole else split, module in asked)


def _gpus(model):
    return max(getattr(module, "tp_size", None) or 1 for module in model.modules())


def _trace(model, variant, groups, renames):
    """The parameter that each stored tensor reaches or else its fate, and facts of the loader."""
    landings, tried = {}, {}
    for shapes in variant["spellings"]:
        tried |= shapes
        landings = _feed(model, {n: s for n, s in shapes.items() if n not in landings}) | landings
    _mark_lost(landings, variant["spellings"])
    guesses = {applied(renames, name): shape for name, shape in tried.items()}
    guesses |= dict(_own_names(model, set(landings.values()), groups, renames))
    found = _feed(model, {name: shape for name, shape in guesses.items() if name not in landings})
    landings |= {name: landing for name, landing in found.items() if "." in landing}
    for name, shape in list(_expert_names(model, landings)):
        if name not in landings:
            landing = _feed(model, {name: shape})[name]
            if "." in landing or name.endswith("_proj.weight"):
                landings[name] = "lost" if landing == "skipped" else landing

    block, shape = next(
        ((n, s) for n, s in (tried | guesses).items() if _in_main_stack(n, landings)),
        ("", None),
    )
    if not block:
        return landings, {}
    stack, _, rest = re.split(r"\.(\d+)\.", block, maxsplit=1)
    stray = f"{stack}.0.{rest.partition('.')[0]}.act.scales"
    draft = f"{stack}.{_text_section(variant['config']).get('num_hidden_layers', 0)}.{rest}"
    strays, drafts = (_feed(model, {name: shape})[name] for name in (stray, draft))
    for name in (f"{draft_stack}.{rest}" for draft_stack in _DRAFT_STACKS):
        if _feed(model, {name: shape})[name] == "skipped":
            landings[name] = "skipped"
    return landings, {"strays": strays, "skips_draft_layers": drafts == "skipped"}


def _mark_lost(landings, spellings):
    """What is skipped in a spelling that leaves parameters empty was not meant to be."""

    def reached(names):
        return len({landings[name] for name in names if "." in landings[name]})

    best = max(spellings, key=reached, default={})
    for spelling in (spelling for spelling in spellings if reached(spelling) < reached(best)):
        for name in spelling:
            if landings[name] == "skipped" and name not in best:
                landings[name] = "lost"


def _in_main_stack(name, landings):
    is_loaded = "." in landings.get(name, "")
    return (
        is_loaded and indices_in(name) and not re.search("vis|audio|tower|encoder|proj.*\\d", name)
    )


def _feed(model, shapes):
    """All together if the loader takes them so, since some wait for the parts of a fused layer."""
    if not shapes:
        return {}
    ledger, failure = Ledger(), None
    tensors = [
        ledger.follow(name, torch.empty(shape, device="meta")) for name, shape in shapes.items()
    ]
    try:
        with ledger:
            model.load_weights(iter(sorted(tensors, key=lambda named: named[0])))
    except Exception as error:
        failure = error
    landings = {}
    for name, tensor in (*model.named_parameters(), *model.named_buffers()):
        for origin in ledger.origins(tensor):
            landings.setdefault(origin, name)
    for name in (name for name in shapes if name not in landings):
        if failure is None:
            landings[name] = "skipped"
        elif len(shapes) > 1:
            landings |= _feed(model, {name: shapes[name]})
        elif isinstance(failure, KeyError) or _NO_SUCH_NAME.search(str(failure)):
            landings[name] = "rejected"
        else:
            landings[name] = "unknown"
    return landings


def _own_names(model, reached, groups, renames):
    """Likely stored names for the layers that the specimen has none for, with their shapes."""
    for path, module in model.named_modules():
        weight = module._parameters.get("weight")
        if weight is None or weight.ndim != 2 or f"{path}.weight" in reached:
            continue
        if "LinearBase" in _ancestry(module):
            inputs, sizes = module.input_size, getattr(module, "output_sizes", None)
            shape = [module.output_size, inputs]
        elif _ancestry(module) & {"ParallelLMHead"}:
            shape, sizes = [module.org_vocab_size, module.embedding_dim], None
        elif isinstance(module, torch.nn.Linear):
            shape, sizes = list(module.weight.shape), None
        else:
            continue
        parent, dot, last = path.rpartition(".")
        parts = {last: shape}
        if sizes and len(groups.get(last, ())) == len(sizes) > 1:
            parts = {part: [size, inputs] for part, size in zip(groups[last], sizes, strict=True)}
        for part, part_shape in parts.items():
            for name in _before_renaming(f"{parent}{dot}{part}.weight", renames):
                yield name, part_shape


def _before_renaming(name, renames):
    earlier = name
    for pattern, replacement in reversed(renames):
        plain = pattern.removeprefix("^").replace("\\.", ".")
        if replacement and re.fullmatch(r"[\w.]+", plain):
            anchor = "^" if pattern.startswith("^") else ""
            earlier = re.sub(anchor + re.escape(replacement), plain, earlier, count=1)
    return {name, earlier}


def _expert_names(model, landings):
    """Quantizers store experts one by one, even where the dense model has a stack of them."""
    for path, module in model.named_modules():
        if not _is_experts(module):
            continue
        hidden, width = module.w2_weight.shape[1:]
        width *= getattr(getattr(module, "moe_parallel_config", module), "tp_size", None) or 2
        block = indices_in(f"{path}.")[:1]
        stored = [n for n in landings if ".experts." in n and indices_in(n)[:1] == block]
        roots = {re.sub(r"(?<=experts)\..*", "", name) for name in stored or [path]}
        for root in sorted(root for root in roots if root.endswith("experts")):
            for gate, up, down in _EXPERT_PARTS:
                yield f"{root}.0.{gate}.weight", [width, hidden]
                yield f"{root}.0.{up}.weight", [width, hidden]
                yield f"{root}.0.{down}.weight", [hidden, width]
