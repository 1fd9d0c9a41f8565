"""What a conversion must reach. This one is a format; engines/goal.py has an engine's."""

import shlex
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from qconvert.model.model import Model
from qconvert.model.names import fused_name, is_expert, last_part
from qconvert.model.spec import LayerSpec
from qconvert.planner.plan import Plan
from qconvert.planner.restructuring import Step
from qconvert.plugin.layout import objections_of
from qconvert.plugin.model_format import ModelFormat
from qconvert.plugin.registry import registry
from qconvert.plugin.rewrite import Rewrite
from qconvert.support.findings import (
    ALLOW_LOSSY,
    ALLOW_UNKNOWN,
    DROP,
    WEIGHT_ONLY,
    Change,
    Findings,
)
from qconvert.support.json_values import Json

AnyGoal = TypeVar("AnyGoal", bound="Goal")


class IfPresent(str):
    """A name for --drop that a source need not have, as one in a batch's defaults."""


@dataclass(frozen=True)
class Goal:
    name: str
    formats: tuple[ModelFormat, ...]  # Any of them will do.
    allow_lossy: bool = False
    bits: int | None = None
    group_size: int | None = None
    dense_dtype: str | None = None
    scheme: str | None = None
    weight_only: bool = False
    steps: tuple[Step, ...] = ()  # Changes of structure that it needs in any case.
    rewrites: tuple[Rewrite, ...] = ()  # Those that the source's layouts bring along.
    allow_unknown: bool = False
    drop: tuple[str, ...] = ()
    # Engines may ask more of a format than it does itself, and the planner does not know them.
    goal_of: Callable[[ModelFormat], "Goal"] | None = None
    one_file: bool = False  # Then no other file travels with the weights.
    embeddings: str | None = None  # The type that the embedding and the head are to have.

    @property
    def flags(self) -> list[str]:
        """What it allows, as the command line says it."""
        switches = {
            ALLOW_LOSSY: self.allow_lossy,
            WEIGHT_ONLY: self.weight_only,
            ALLOW_UNKNOWN: self.allow_unknown,
        }
        given = [flag for flag, is_given in switches.items() if is_given]
        return given + [f"{DROP} {shlex.quote(name)}" for name in self.drop]

    def allows(self, change: Change) -> bool:
        if change.needs == DROP:
            return set(change.finding.layers) <= set(self.drop)
        return change.needs in self.flags

    def allowing(self: AnyGoal, changes: Sequence[Change]) -> AnyGoal:
        needed = {change.needs for change in changes}
        return replace(
            self,
            allow_lossy=self.allow_lossy or ALLOW_LOSSY in needed,
            weight_only=self.weight_only or WEIGHT_ONLY in needed,
            allow_unknown=self.allow_unknown or ALLOW_UNKNOWN in needed,
            drop=tuple(dict.fromkeys((*self.drop, *dropped_names(changes)))),
        )

    @property
    def names_a_setting(self) -> bool:
        return bool(self.bits or self.group_size or self.scheme)

    @property
    def alternatives(self) -> Sequence[ModelFormat]:
        """What to suggest when there is no route."""
        return [format for format in registry().file_formats if format.writable]

    def for_format(self, format: ModelFormat) -> "Goal":
        """The goal of converting the same source to one of the alternatives, with no flags."""
        goal = self.goal_of(format) if self.goal_of else Goal(format.name, (format,))
        return replace(goal, one_file=self.one_file, rewrites=self.rewrites)

    def role(self, model: Model, layer: str) -> Hashable:
        """Layers of the same spec and role have the same routes."""
        return None

    def objections(self, format: ModelFormat, spec: LayerSpec, role: Hashable) -> Iterator[str]:
        yield from objections_of(format.layout, spec)
        if not format.writable:
            yield "it is read, never written"
        if self.scheme not in (None, scheme := format.layout.for_spec(spec).scheme_of(spec)):
            yield f"--scheme asks for {self.scheme}, not {scheme or 'integers'}"
        if self.bits not in (None, spec.bits):
            yield f"--bits asks for {self.bits}, not {spec.bits}"
        if self.group_size not in (None, spec.group_size):
            yield f"--group-size asks for {self.group_size}, not {spec.group_size}"

    def is_slow(self, format: ModelFormat, spec: LayerSpec, role: Hashable) -> bool:
        return False

    def scope(self, format: ModelFormat, layer: str) -> str:
        """Layers in one scope must end with one setting."""
        if format.limits.runs_as_stored:
            return f"{fused_name(layer)}.{last_part(layer)}" if is_expert(layer) else layer
        return fused_name(layer) if format.limits.per_layer_settings else ""

    @property
    def insists_on_fused_groups(self) -> bool:
        """A format only prefers them to agree."""
        return False

    @property
    def pad_multiples(self) -> tuple[int, ...]:
        """Padding changes a model's shapes, which nobody expects of a change of format."""
        return ()

    @property
    def applies_divisors(self) -> bool:
        """Whether its loader builds the activation scales of a format that has them."""
        return True

    def configure(self, config: Json) -> Json:
        """The model's own config, with whatever the goal needs added."""
        return config

    def must_be_dense(self, format: ModelFormat) -> dict[str, str]:
        """Layers that the goal cannot take quantized, though the format can, with the reason."""
        return {}

    def review(self, plan: Plan, findings: Findings) -> str | None:
        """Why a plan as a whole will not do. If it will, adds what there is to say of it."""
        return None


def dropped_names(changes: Iterable[Change]) -> list[str]:
    return [name for finding, needs in changes if needs == DROP for name in finding.layers]
