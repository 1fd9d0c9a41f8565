from collections.abc import Sequence
from contextlib import closing

from qconvert.adapters.opening import is_adapter
from qconvert.checkpoint.drafts import DraftAction
from qconvert.commands.adapters.convert import plan_for_adapter
from qconvert.commands.adapters.options import refuse_options
from qconvert.commands.entry import public
from qconvert.commands.planning import plan_request
from qconvert.commands.request import Request
from qconvert.reports import PlanReport
from qconvert.storage.locating import Location, open_source


@public
def plan(
    source: Location,
    to: str | None = None,
    *,
    engine: str | None = None,
    tp: int = 1,
    compute_capability: float | None = None,
    source_format: str | None = None,
    allow_lossy: bool = False,
    bits: int | None = None,
    group_size: int | None = None,
    dtype: str | None = None,
    scheme: str | None = None,
    weight_only: bool = False,
    allow_unknown: bool = False,
    drop: str | Sequence[str] = (),
    gpu_model: str | None = None,
    draft: DraftAction = "keep",
    base: Location | None = None,
    embeddings: str | None = None,
    workers: int | None = None,
    merge: Location | None = None,
) -> PlanReport:
    """Says what `convert` would do, reading no codes and writing nothing."""
    request = Request.of(locals())
    with closing(open_source(source)) as opened, request.merging(merge, in_full=False) as request:
        if is_adapter(opened):
            refuse_options({"--merge": merge, "--from": source_format})
            return plan_for_adapter(opened, request, base)
        with request.reading(opened, source_format, base) as checkpoint:
            return plan_request(request, checkpoint).report
