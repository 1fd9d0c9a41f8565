"""Finds the formats of adapters through entry points."""

from functools import cache
from importlib.metadata import entry_points

from qconvert.errors import InputError
from qconvert.plugin.adapter import AdapterFormat
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.registry import registry
from qconvert.support.text import listing

GROUP = "qconvert.adapters"


@cache
def adapter_formats() -> dict[str, AdapterFormat]:
    return {entry.name: entry.load()() for entry in sorted(entry_points(group=GROUP))}


def is_only_for_adapters(name: str | None) -> bool:
    """Whether `--to` names a format of adapters, and none of models."""
    wanted = (name or "").strip().lower()
    return bool(wanted) and wanted not in registry().formats and wanted in adapter_formats()


def adapter_format(name: str) -> AdapterFormat:
    wanted = name.strip().lower() if is_only_for_adapters(name) else registry().get(name).name
    if wanted not in adapter_formats():
        raise InputError(
            f"{wanted} is a format for models. Adapters convert to {listing(adapter_formats())}. "
            f"To get a model, run `qconvert BASE --merge ADAPTER --to {wanted}`."
        )
    return adapter_formats()[wanted]


def format_beside(model_format: ModelFormat) -> AdapterFormat:
    """The one that the engines of a model's format take adapters in."""
    formats = adapter_formats()
    return formats.get(model_format.name) or next(f for f in formats.values() if f.is_default)
