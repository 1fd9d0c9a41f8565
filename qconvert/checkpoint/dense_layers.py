"""Other ways to see a checkpoint's dense weights: expert by expert, and as layers to quantize."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.views import ViewedSource
from qconvert.model.model import Model
from qconvert.model.names import block_of, is_outer, is_tower
from qconvert.model.projections import stores_transposed
from qconvert.plugin.dense import Dense, DenseFormat, dense_spec
from qconvert.plugin.labels import Claim
from qconvert.plugin.stacking import unstacked

# Parts of routers, draft layers, and the gates of linear attention, which are a few rows each.
_LEFT_DENSE = re.compile(r"\.(router|gate)\.|(^|\.)mtp[._]|\.in_proj_(a|b|ba)$")


def with_split_stacks(checkpoint: Checkpoint, only: Collection[str] | None = None) -> Checkpoint:
    """With each dense stack of experts taken apart, or those of `only` these `experts` modules."""
    store, model = checkpoint.store, checkpoint.model
    found = unstacked(DenseFormat.stackings, model.tensors, model.config)
    views = {n: v for n, v in found.items() if only is None or v.tensor.rpartition(".")[0] in only}
    if not views:
        return checkpoint
    stacks = {view.tensor for view in views.values()}
    kept = {name: view for name, view in store.views.items() if name not in stacks}
    renamed = {stack: store.views[stack].tensor for stack in stacks if stack in store.views}
    views = {n: replace(v, tensor=renamed.get(v.tensor, v.tensor)) for n, v in views.items()}
    store = ViewedSource(store.stored, kept | views, store.constants)
    tensors = {
        name: info for name, info in store.infos.items() if name in model.tensors or name in views
    }
    return replace(checkpoint, store=store, model=replace(model, tensors=tensors))


def worth_quantizing(model: Model) -> list[str]:
    """The projections of the language model's blocks."""
    return [
        name
        for name in model.dense_linears
        if block_of(name) and not (is_outer(name) or is_tower(name) or _LEFT_DENSE.search(name))
    ]


def with_dense_layers(checkpoint: Checkpoint, modules: Iterable[str]) -> Checkpoint:
    """With the weights of these linear modules as layers, which the planner can route."""
    model = checkpoint.model
    layers, layouts, tensors = dict(model.layers), dict(checkpoint.layouts), dict(model.tensors)
    for name in (name for name in modules if f"{name}.weight" in tensors):
        dtype, shape = tensors.pop(f"{name}.weight")
        transposed = stores_transposed(model, name)
        inputs, outputs = shape if transposed else shape[::-1]
        layers[name], layouts[name] = dense_spec(inputs, outputs, dtype), Dense(dtype, transposed)
    claims = {name: checkpoint.claims.get(name, Claim()) for name in layers}
    model = replace(model, layers=layers, tensors=tensors)
    return replace(checkpoint, model=model, layouts=layouts, claims=claims)
