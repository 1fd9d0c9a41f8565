from qconvert.registry import registry
from qconvert.reports import Format


def formats() -> tuple[Format, ...]:
    """The formats that `convert` can write, plugins included."""
    return tuple(Format(f.name, f.summary, f.aliases) for f in registry().file_formats)
