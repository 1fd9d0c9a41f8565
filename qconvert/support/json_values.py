"""Reads JSON of unknown shape: whatever is not of the expected type counts as empty."""

from typing import Any

Json = dict[str, Any]


def as_dict(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_strings(value: object) -> list[str]:
    """The strings in a string, a list or a list of lists."""
    if isinstance(value, list):
        return [string for item in value for string in as_strings(item)]
    return [value] if isinstance(value, str) else []


def lowered(settings: object) -> Json:
    return {key.lower(): value for key, value in as_dict(settings).items()}
