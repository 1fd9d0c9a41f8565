"""The model that an adapter is for."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from qconvert.adapters.opening import StoredAdapter, is_adapter
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint
from qconvert.errors import InputError
from qconvert.storage.locating import Location, open_source
from qconvert.support.text import without_indices


@contextmanager
def open_base(
    adapter: StoredAdapter, location: Location | None, stated: str | None = None
) -> Iterator[Checkpoint]:
    """For its names and shapes. Without a location, it is the one that the adapter names."""
    named = adapter.contents.base
    if location is None and not (named and named.isprintable()):
        raise InputError(f"{adapter.name} does not name the model that it is for. Pass --base.")
    with ExitStack() as stack:
        try:
            source = stack.enter_context(closing(open_source(location or str(named))))
            if is_adapter(source):
                raise InputError(f"{source.name} is an adapter, not a model.")
            # Only one block's scales are read.
            base = read_checkpoint(source, stated, kind_of=without_indices)
        except InputError as error:
            if location is not None:
                raise
            advice = f"That is the base that {adapter.name} names. Pass --base to use another."
            raise InputError(*error.lines(), advice) from None
        yield base
