"""SGLang, as serving.py needs it. Its kernels' packages need not be installed."""

import ast
import json
import re
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path

import torch

from qconvert.engines.probe import in_sglang
from qconvert.engines.probe.weightless import weightless

HEADER = {"keyed_by": "architectures", "falls_back": "on its own code"}
MAPPER_HOOK = "apply_weight_name_mapper"
NO_FALLBACK = "has no SGlang implementation|Cannot find model module"


def start():
    return in_sglang.start(capability=9.0)


@cache
def own_architectures():
    """From its source, since its registry leaves out a model that fails to import."""
    from sglang.srt.models.registry import ModelRegistry

    names = set(ModelRegistry.get_supported_archs())
    for file in Path(import_module("sglang.srt.models").__path__[0]).glob("*.py"):
        for line in ast.parse(file.read_bytes()).body:
            if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "EntryClass":
                names.update(n.id for n in ast.walk(line.value) if isinstance(n, ast.Name))
    return names


architectures = own_architectures


def is_draft(architecture):
    return bool(re.search("Eagle|NextN|MTP|PlannedOutput", architecture))


def removal_of(architecture):
    return "it cannot run transformers' code for it"


def class_and_configs(architecture):
    from sglang.srt import configs
    from sglang.srt.models.registry import ModelRegistry

    classes = [value for value in vars(configs).values() if hasattr(value, "model_type")]
    return ModelRegistry.models.get(architecture), classes


def configure(folder, tp):
    from sglang.srt.models.registry import ModelRegistry

    (architecture,) = json.loads((folder / "config.json").read_text())["architectures"]
    if architecture in own_architectures() and architecture not in ModelRegistry.models:
        raise ImportError("its module does not import without a GPU")
    return in_sglang.configure(folder, tp, fuse_shared_experts=False, enable_multimodal=True)


def quant_config_of(config):
    return config.quantization


@contextmanager
def built(config, rank):
    from sglang.srt.model_loader import loader

    with in_sglang.settings_of(config), weightless(config.model.dtype):
        loader._get_quantization_config(config.model, config.load)  # Again, now that it is heard.
        with torch.device("meta"):
            model = in_sglang.build(config)
        yield model


def dense_method(layer, ancestry):
    from sglang.srt.layers.quantization.unquant import UnquantizedLinearMethod

    return UnquantizedLinearMethod() if "LinearBase" in ancestry else None
