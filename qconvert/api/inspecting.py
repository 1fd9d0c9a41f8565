from contextlib import closing

from qconvert.api.locating import Location, open_source
from qconvert.checkpoint.reader import read_checkpoint
from qconvert.reports import Inspection
from qconvert.summaries import summarise_checkpoint


def inspect(source: Location, *, source_format: str | None = None) -> Inspection:
    """Says what a checkpoint is, from its headers, configs and small tensors."""
    with closing(open_source(source)) as opened:
        return summarise_checkpoint(read_checkpoint(opened, source_format))
