"""`qconvert formats`: the tensors, limits, bit order and exact conversions of each format."""

from qconvert.commands.entry import public
from qconvert.commands.formats.holding import holdings
from qconvert.plugin.registry import registry
from qconvert.reports import Format


@public
def formats(name: str | None = None) -> tuple[Format, ...]:
    """The formats that `convert` can write, plugins included; or the one named, with its detail."""
    if name is None:
        written = (format for format in registry().file_formats if format.writable)
        return tuple(Format(f.name, f.layout.summary, f.aliases, holdings(f)) for f in written)

    from qconvert.commands.formats.details import describe_format

    format = registry().get(name, in_memory=True)
    detail = describe_format(format)
    return (Format(format.name, format.layout.summary, format.aliases, holdings(format), detail),)
