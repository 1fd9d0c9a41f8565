"""One source and one target. A job is a plain value, so that it can travel to a Ray worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from qconvert.storage.hub.ids import HubId


@dataclass(frozen=True)
class Job:
    where: str  # Its place in the manifest.
    name: str  # Of the source, as the manifest has it.
    source: Path | HubId
    target: str | None  # A format or an engine.
    options: Mapping[str, Any] = field(default_factory=dict)  # Arguments of `convert` or `check`.
    output: Path | None = None  # None for a check.
    push_to: str | None = None
    public: bool = False
    force: bool = False
    low_disk: bool = False
    commit: str | None = None  # Of a Hub source, once it is pinned.
    globbed: bool = False
    manifest: str = ""  # The name of its file.

    @property
    def location(self) -> Path | str:
        if isinstance(self.source, Path):
            return self.source
        return str(self.source._replace(revision=self.commit or self.source.revision or "main"))
