"""What `plan` and `convert` are asked for, checked before any file is opened."""

from dataclasses import dataclass

from qconvert.arrays import FLOAT_DTYPES
from qconvert.checkpoint.reader import Checkpoint
from qconvert.dense import Dense
from qconvert.errors import InputError, unknown_name
from qconvert.planning.goal import Goal
from qconvert.planning.plan import Plan
from qconvert.planning.planner import make_plan
from qconvert.registry import registry
from qconvert.reports import PlanReport
from qconvert.summaries import summarise_plan


@dataclass(frozen=True)
class Request:
    to: str | None = None
    engine: str | None = None
    tp: int = 1
    compute_capability: float | None = None
    allow_lossy: bool = False
    bits: int | None = None
    group_size: int | None = None
    dtype: str | None = None

    def __post_init__(self) -> None:
        if (self.to is None) == (self.engine is None):
            raise InputError("give either a format (--to) or an engine (--for).")
        if self.to is not None and (self.tp != 1 or self.compute_capability):
            raise InputError(
                "--tp and --compute-capability describe an engine. Use them with --for."
            )
        if self.bits is not None and not 2 <= self.bits <= 8:
            raise InputError(f"--bits must be from 2 to 8, not {self.bits}.")
        if self.group_size is not None and self.group_size < 1 and self.group_size != -1:
            raise InputError(
                f"--group-size must be positive, or -1 for per channel, not {self.group_size}."
            )
        if self.dtype not in (None, *FLOAT_DTYPES):
            raise unknown_name("dtype", str(self.dtype), FLOAT_DTYPES)
        to_dense = isinstance(self.goal().layouts[0], Dense)
        if to_dense and (self.bits or self.group_size):
            raise InputError("dense weights have no --bits or --group-size. Use --dtype.")
        if self.dtype and not to_dense:
            raise InputError("--dtype is the type of dense weights. Use it with --to dense.")

    def goal(self) -> Goal:
        options = self.allow_lossy, self.bits, self.group_size, self.dtype
        layout = registry().get(self.to or "")
        return Goal(layout.name, (layout,), *options)

    def plan(
        self, checkpoint: Checkpoint, copy_wanted: bool = False
    ) -> tuple[Plan | None, PlanReport]:
        """The plan is None where the source already loads and no copy is wanted."""
        plan = make_plan(checkpoint, self.goal())
        return plan, summarise_plan(plan, tuple(filter(None, [plan.layout.note])))
