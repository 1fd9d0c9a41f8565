"""Finds layouts through entry points, the built-in ones like anyone else's."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from qconvert.errors import InputError, unknown_name
from qconvert.model.schemes import spelled_scheme
from qconvert.plugin.labels import Labels
from qconvert.plugin.layout import Layout, Limits
from qconvert.support.findings import Finding
from qconvert.support.text import listing

GROUP = "qconvert.layouts"


@dataclass(frozen=True)
class Registry:
    layouts: dict[str, Layout]
    problems: dict[str, Finding]  # By the name of the entry point that was left out.

    @property
    def file_formats(self) -> list[Layout]:
        return [layout for layout in self.layouts.values() if not layout.in_memory_only]

    @property
    def schemes(self) -> dict[str, tuple[str, ...]]:
        """What `--scheme` may choose in each format that is written."""
        written = (layout for layout in self.file_formats if layout.writable)
        return {f.name: (*f.limits.schemes, *f.integer_schemes) for f in written}

    def formats_with(self, scheme: str) -> list[str]:
        return [name for name, schemes in self.schemes.items() if scheme in schemes]

    def get(self, name: str, *, in_memory: bool = False) -> Layout:
        wanted = name.strip().lower().replace("_", "-")
        choices = list(self.layouts.values()) if in_memory else self.file_formats
        for layout in choices:
            if wanted in (layout.name, *layout.aliases):
                return layout
        if wanted in self.problems:
            raise InputError(self.problems[wanted].message)
        scheme = spelled_scheme(name)
        if having := self.formats_with(scheme):
            raise InputError(
                f"{scheme} is a scheme, not a format. Use --scheme {scheme} with "
                f"--to {listing(having)}."
            )
        raise unknown_name("format", name, (layout.name for layout in choices))


@cache
def registry() -> Registry:
    found = Registry({}, {})
    # Ours go first, so that no plugin can take the place of one.
    for entry in sorted(entry_points(group=GROUP), key=lambda e: (_is_foreign(e), e.name, e.value)):
        try:
            layout = _load(entry, found)
            found.layouts[layout.name] = layout
        except Exception as error:  # A plugin can fail in any way; the others must still work.
            message = f"the layout plugin {entry.name} ({entry.value}) was left out: {error}"
            found.problems[entry.name] = Finding("broken-plugin", message)
    return found


def _is_foreign(entry: EntryPoint) -> bool:
    return not entry.module.startswith("qconvert.")


def _load(entry: EntryPoint, found: Registry) -> Layout:
    layout = entry.load()()
    if not isinstance(layout, Layout):
        raise TypeError("it is not a subclass of qconvert.plugin.Layout")
    if not (isinstance(layout.limits, Limits) and layout.summary and layout.name == entry.name):
        raise TypeError("it needs limits, a summary, and the name of its entry point")
    if layout.recognisable and not layout.markers:
        raise TypeError("it needs markers, the tensors by which it is recognised")
    layout.labelled(Labels())  # This is asked about every checkpoint, so it had better work.
    for other in found.layouts.values():
        if taken := {layout.name, *layout.aliases} & {other.name, *other.aliases}:
            raise ValueError(f"the name {min(taken)} is taken by {type(other).__module__}")
    return layout
