"""Finds formats through entry points, the built-in ones like anyone else's."""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points

from qconvert.errors import InputError, unknown_name
from qconvert.model.schemes import spelled_scheme
from qconvert.plugin.container import Container
from qconvert.plugin.labels import Labels
from qconvert.plugin.layout import Layout
from qconvert.plugin.limits import Limits
from qconvert.plugin.model_format import ModelFormat, labelled
from qconvert.support.findings import Finding
from qconvert.support.text import listing

GROUP = "qconvert.layouts"


@dataclass(frozen=True)
class Registry:
    formats: dict[str, ModelFormat]
    problems: dict[str, Finding]  # By the name of the entry point that was left out.

    @property
    def file_formats(self) -> list[ModelFormat]:
        return [format for format in self.formats.values() if not format.limits.in_memory_only]

    def formats_in(self, container: Container | None) -> list[ModelFormat]:
        return [format for format in self.file_formats if format.container is container]

    @property
    def markers(self) -> frozenset[str]:
        """The last parts of the names of tensors that show a module to be quantized."""
        return frozenset(marker for format in self.file_formats for marker in format.layout.markers)

    @cached_property
    def containers(self) -> list[Container]:
        """Those that formats bring along."""
        return list(dict.fromkeys(f.container for f in self.file_formats if f.container))

    @property
    def schemes(self) -> dict[str, tuple[str, ...]]:
        """What `--scheme` may choose in each format that is written."""
        written = (format for format in self.file_formats if format.writable)
        return {f.name: (*f.limits.schemes, *f.limits.integer_schemes) for f in written}

    def formats_with(self, scheme: str) -> list[str]:
        return [name for name, schemes in self.schemes.items() if scheme in schemes]

    def get(self, name: str, *, in_memory: bool = False) -> ModelFormat:
        wanted = name.strip().lower().replace("_", "-")
        choices = list(self.formats.values()) if in_memory else self.file_formats
        for format in choices:
            if wanted in (format.name, *format.aliases):
                return format
        if wanted in self.problems:
            raise InputError(self.problems[wanted].message)
        scheme = spelled_scheme(name)
        if having := self.formats_with(scheme):
            raise InputError(
                f"{scheme} is a scheme, not a format. Use --scheme {scheme} with "
                f"--to {listing(having)}."
            )
        raise unknown_name("format", name, (format.name for format in choices))


@cache
def registry() -> Registry:
    found = Registry({}, {})
    # Ours go first, so that no plugin can take the place of one.
    for entry in sorted(entry_points(group=GROUP), key=lambda e: (_is_foreign(e), e.name, e.value)):
        try:
            found.formats[entry.name] = _load(entry, found)
        except Exception as error:  # A plugin can fail in any way; the others must still work.
            message = f"the layout plugin {entry.name} ({entry.value}) was left out: {error}"
            found.problems[entry.name] = Finding("broken-plugin", message)
    return found


def _is_foreign(entry: EntryPoint) -> bool:
    return not entry.module.startswith("qconvert.")


def _load(entry: EntryPoint, found: Registry) -> ModelFormat:
    plugin = entry.load()()
    format = ModelFormat(plugin) if isinstance(plugin, Layout) else plugin
    if not isinstance(format, ModelFormat):
        raise TypeError("it is not a subclass of qconvert.plugin's Layout or ModelFormat")
    layout = format.layout
    if misplaced := sorted(vars(ModelFormat).keys() & set(dir(layout)) - set(dir(Layout))):
        raise TypeError(f"{misplaced[0]} belongs to a ModelFormat, and has no effect on a Layout")
    if not (isinstance(layout.limits, Limits) and layout.summary and layout.name == entry.name):
        raise TypeError("it needs limits, a summary, and the name of its entry point")
    if format.recognisable and not layout.markers:
        raise TypeError("it needs markers, the tensors by which it is recognised")
    labelled(format, Labels())  # This is asked about every checkpoint, so it had better work.
    for other in found.formats.values():
        if taken := {format.name, *format.aliases} & {other.name, *other.aliases}:
            raise ValueError(f"the name {min(taken)} is taken by {type(other.layout).__module__}")
    return format
