"""A checkpoint seen under other names for its tensors."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.views import ViewedSource
from qconvert.errors import InputError
from qconvert.model.respellings import respelled
from qconvert.plugin.views import View

Value = TypeVar("Value")


def respell(checkpoint: Checkpoint, respellings: tuple[str, ...]) -> Checkpoint:
    """Its configs and labels stay as they were written."""
    if respellings == checkpoint.respellings:
        return checkpoint
    store, model = checkpoint.store, checkpoint.model
    views: dict[str, View] = {}
    for name, info in store.infos.items():
        new_name = respelled(name, respellings)
        if new_name in views:
            raise InputError(
                f"{checkpoint.source.name}: {name} and {views[new_name].tensor} are two names "
                "for one tensor. Remove one."
            )
        views[new_name] = store.views.get(name) or View(name, info, info)

    def by_module(values: Mapping[str, Value]) -> dict[str, Value]:
        return {respelled(f"{name}.", respellings)[:-1]: values[name] for name in values}

    tensors = {respelled(name, respellings): info for name, info in model.tensors.items()}
    return replace(
        checkpoint,
        store=ViewedSource(store.stored, views, store.constants),
        respellings=respellings,
        layouts=by_module(checkpoint.layouts),
        claims=by_module(checkpoint.claims),
        model=replace(model, layers=by_module(model.layers), tensors=tensors),
    )
