"""One format in full, from its plugin and the engines' rules."""

from collections.abc import Iterator

from qconvert.commands.formats.pictures import picture
from qconvert.engines.catalog import engine_names, get_engine
from qconvert.model.element import PER_CHANNEL
from qconvert.model.schemes import SCHEMES
from qconvert.model.spec import LayerSpec
from qconvert.plugin.limits import Limits
from qconvert.plugin.model_format import ModelFormat, is_variant
from qconvert.plugin.registry import registry
from qconvert.reports import FormatDetail, TensorDetail
from qconvert.support.text import listing

_INPUTS, _OUTPUTS = 1024, 512


def _example(format: ModelFormat) -> LayerSpec:
    limits = format.limits
    if not limits.bits:
        scheme = "nvfp4" if "nvfp4" in limits.schemes else limits.schemes[0]
        return SCHEMES[scheme].spec(_INPUTS, _OUTPUTS, limits.global_scale)
    return LayerSpec(
        _INPUTS,
        _OUTPUTS,
        bits=4 if 4 in limits.bits else limits.bits[0],
        group_size=(limits.group_sizes or (128,))[0],
        symmetric=not limits.asymmetric,
        scale_dtype=limits.scale_dtypes[-1] if limits.factors else "float16",
        element=limits.element,
        factors=limits.factors,
    )


def describe_format(format: ModelFormat) -> FormatDetail:
    spec = _example(format)
    tensors = tuple(
        TensorDetail(
            name,
            stored.dtype,
            stored.shape,
            repr(stored.pattern) if picture(stored, spec) else None,
            picture(stored, spec),
        )
        for name, stored in format.layout.for_spec(spec).stored(spec).items()
    )
    names = {format.name}
    if not format.recognisable:  # It loads wherever the format that it cannot be told from does.
        names |= {other.name for other in registry().file_formats if is_variant(format, other)}
    engines = tuple(name for name in engine_names() if names & set(get_engine(name).reads))
    example = f"{spec}, K = {_INPUTS} inputs, N = {_OUTPUTS} outputs"
    return FormatDetail(example, tensors, tuple(_limits(format)), engines)


def _limits(format: ModelFormat) -> Iterator[str]:
    limits = format.limits
    if limits.bits:
        yield from _integer_limits(limits)
    if schemes := [*limits.integer_schemes, *(s for s in limits.schemes if s in SCHEMES)]:
        yield f"the schemes {listing(schemes, 'and')}" if schemes[1:] else f"only {schemes[0]}"
    yield "settings may differ by layer" if limits.per_layer_settings else "one setting per model"
    if limits.single_file:
        yield "one weight file"
    yield from limits.others


def _integer_limits(limits: Limits) -> Iterator[str]:
    others = "or not" if limits.asymmetric else "or with offsets" if limits.offsets else "only"
    yield f"{listing(limits.bits)} bits, symmetric {others}"
    if limits.group_sizes:
        sizes = ("per channel" if size == PER_CHANNEL else size for size in limits.group_sizes)
        yield f"group size {listing(sizes)}"
    elif limits.short_last_group:
        yield "any group size; the last may be short"
    else:
        yield "any group size that divides K"
    yield "act-order" if limits.act_order else "no act-order"
    under = "".join(f", in groups under a {factor.dtype} factor" for factor in limits.factors)
    yield f"{listing(limits.scale_dtypes)} scales{under}"
    for axis, multiple in (("K", limits.inputs_multiple), ("N", limits.outputs_multiple)):
        if multiple > 1:
            yield f"{axis} a multiple of {multiple}"
    if not limits.zero_of_0:
        yield "no zero point of 0"
