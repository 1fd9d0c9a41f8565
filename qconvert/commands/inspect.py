from contextlib import closing
from dataclasses import replace

from qconvert.adapters.opening import is_adapter, read_adapter
from qconvert.adapters.summary import summarise_adapter
from qconvert.checkpoint.reader import read_checkpoint
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.commands.entry import public
from qconvert.reports import Inspection
from qconvert.storage.locating import Location, open_source
from qconvert.support.findings import Finding


@public
def inspect(
    source: Location, *, source_format: str | None = None, workers: int | None = None
) -> Inspection:
    """Says what a checkpoint is, from its headers, configs and small tensors."""
    with closing(open_source(source)) as opened:
        if is_adapter(opened):
            return summarise_adapter(read_adapter(opened))
        found = summarise_checkpoint(read_checkpoint(opened, source_format))
    if not found.layers:
        message = "this model is not quantized; its weights are dense"
        return replace(found, warnings=(Finding("not-quantized", message), *found.warnings))
    return found
