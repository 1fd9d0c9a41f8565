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


def parse_own_yaml(document: bytes | str) -> Any:
    """For the package's own tables. Most conversions read none, and yaml is slow to import."""
    import yaml

    return yaml.load(document, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
