"""What every public function does before its own work."""

import inspect
import numbers
import os
import reprlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, wraps
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

from qconvert.errors import InputError
from qconvert.support.text import listing
from qconvert.support.threads import using_workers

Arguments = ParamSpec("Arguments")
Report = TypeVar("Report")

_NAMES: dict[Any, str] = {
    NoneType: "None",
    bool: "True or False",
    int: "an integer",
    float: "a number",
    str: "a string",
    os.PathLike: "a path",
    Callable: "a function",
    Mapping: "a mapping",
}


def public(function: Callable[Arguments, Report]) -> Callable[Arguments, Report]:
    """Checks each argument against its annotation, and applies `workers` to the whole call."""
    signature = inspect.signature(function)
    hints = cache(lambda: get_type_hints(function))

    @wraps(function)
    def checked(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Report:
        bound = signature.bind(*args, **kwargs)
        for name, value in bound.arguments.items():
            bound.arguments[name] = _checked(name, value, hints()[name])
        with using_workers(bound.arguments.get("workers")):
            return function(*bound.args, **bound.kwargs)

    return checked


def _checked(name: str, value: Any, hint: Any) -> Any:
    choices = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    for choice in choices:
        if _fits(value, choice):
            if isinstance(value, str | os.PathLike) and "\0" in str(value):
                raise InputError(f"{name} holds a NUL character. Remove it.")
            # Reports are JSON, which has no place for numpy's numbers.
            return choice(value) if choice in (int, float) else value
    wanted = listing(dict.fromkeys(map(_described, choices)))
    raise InputError(f"{name} must be {wanted}, not {type(value).__name__} {reprlib.repr(value)}.")


def _fits(value: object, hint: Any) -> bool:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind is Literal:  # The command says which values there are, in the words of its option.
        return isinstance(value, type(parts[0]))
    if kind in (int, float):
        number = numbers.Integral if kind is int else numbers.Real
        return isinstance(value, number) and not isinstance(value, bool)
    if not isinstance(value, kind):
        return False
    if isinstance(value, os.PathLike):
        return isinstance(value.__fspath__(), str)
    if kind is Mapping and isinstance(value, Mapping):
        return all(_fits(key, parts[0]) for key in value)
    if kind is Sequence and isinstance(value, Sequence):
        return not isinstance(value, str | bytes) and all(_fits(item, parts[0]) for item in value)
    return True


def _described(hint: Any) -> str:
    kind, parts = get_origin(hint) or hint, get_args(hint)
    if kind is Literal:
        return listing(map(repr, parts))
    if kind is Sequence:
        return f"a list (each item {_described(parts[0])})"
    return _NAMES.get(kind) or str(kind.__name__)
