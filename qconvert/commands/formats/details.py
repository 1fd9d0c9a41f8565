"""One format in full, from its plugin and the engines' rules."""

from collections.abc import Iterator

from qconvert.commands.formats.pictures import picture
from qconvert.engines.catalog import engine_names, get_engine
from qconvert.model.layer import PER_CHANNEL, LayerSpec
from qconvert.model.schemes import SCHEMES
from qconvert.plugin.layout import Layout, Limits
from qconvert.reports import FormatDetail, TensorDetail
from qconvert.support.text import listing

_INPUTS, _OUTPUTS = 1024, 512


def _example(layout: Layout) -> LayerSpec:
    limits = layout.limits
    if not limits.bits:
        scheme = "nvfp4" if "nvfp4" in limits.schemes else limits.schemes[0]
        return SCHEMES[scheme].spec(_INPUTS, _OUTPUTS, limits.global_scale)
    return LayerSpec(
        _INPUTS,
        _OUTPUTS,
        bits=4 if 4 in limits.bits else limits.bits[0],
        group_size=(limits.group_sizes or (128,))[0],
        symmetric=not limits.asymmetric,
        two_level=limits.two_level,
    )


def describe_format(layout: Layout) -> FormatDetail:
    spec = _example(layout)
    tensors = tuple(
        TensorDetail(
            name,
            stored.dtype,
            stored.shape,
            repr(stored.pattern) if picture(stored, spec) else None,
            picture(stored, spec),
        )
        for name, stored in layout.for_spec(spec).stored(spec).items()
    )
    names = {layout.name}
    if not layout.recognisable:  # It loads wherever the format that it cannot be told from does.
        names |= {vars(base)["name"] for base in type(layout).mro() if "name" in vars(base)}
    engines = tuple(name for name in engine_names() if names & set(get_engine(name).reads))
    example = f"{spec}, K = {_INPUTS} inputs, N = {_OUTPUTS} outputs"
    return FormatDetail(example, tensors, tuple(_limits(layout)), engines)


def _limits(layout: Layout) -> Iterator[str]:
    limits = layout.limits
    if limits.bits:
        yield from _integer_limits(limits)
    if schemes := [*layout.integer_schemes, *(s for s in limits.schemes if s in SCHEMES)]:
        yield f"the schemes {listing(schemes, 'and')}" if schemes[1:] else f"only {schemes[0]}"
    yield "settings may differ by layer" if limits.per_layer_settings else "one setting per model"
    if limits.single_file:
        yield "one weight file"
    yield from layout.other_limits


def _integer_limits(limits: Limits) -> Iterator[str]:
    yield f"{listing(limits.bits)} bits, symmetric{' or not' if limits.asymmetric else ' only'}"
    if limits.group_sizes:
        sizes = ("per channel" if size == PER_CHANNEL else size for size in limits.group_sizes)
        yield f"group size {listing(sizes)}"
    elif limits.short_last_group:
        yield "any group size; the last may be short"
    else:
        yield "any group size that divides K"
    yield "act-order" if limits.act_order else "no act-order"
    scales = f"{listing(limits.scale_dtypes)} scales"
    yield f"{scales}, two-level if grouped" if limits.two_level else scales
    for axis, multiple in (("K", limits.inputs_multiple), ("N", limits.outputs_multiple)):
        if multiple > 1:
            yield f"{axis} a multiple of {multiple}"
    if not limits.zero_of_0:
        yield "no zero point of 0"
