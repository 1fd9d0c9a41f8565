from collections.abc import Mapping

from qconvert.errors import InputError


def refuse_options(options: Mapping[str, object]) -> None:
    """These have no effect on an adapter, so none may be given."""
    for option in (option for option, value in options.items() if value):
        raise InputError(f"{option} applies to models, and the source is an adapter. Leave it out.")
