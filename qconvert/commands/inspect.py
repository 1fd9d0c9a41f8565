from contextlib import closing

from qconvert.checkpoint.reader import read_checkpoint
from qconvert.checkpoint.summary import summarise_checkpoint
from qconvert.reports import Inspection
from qconvert.storage.locating import Location, open_source


def inspect(source: Location, *, source_format: str | None = None) -> Inspection:
    """Says what a checkpoint is, from its headers, configs and small tensors."""
    with closing(open_source(source)) as opened:
        return summarise_checkpoint(read_checkpoint(opened, source_format))
