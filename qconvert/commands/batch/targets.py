"""A job's formats and engines, each with the options that apply to it."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from importlib.metadata import entry_points
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple, get_args

from qconvert.adapters.formats import is_only_for_adapters
from qconvert.commands.asking import require_askable
from qconvert.commands.batch.yaml_values import Value
from qconvert.commands.devices import Mode
from qconvert.commands.request import Request
from qconvert.engines.catalog import get_engine
from qconvert.engines.gpus import deployment_of, gpu_named
from qconvert.errors import InputError, NoRouteError, unknown_name
from qconvert.planner.goal import IfPresent
from qconvert.plugin.registry import registry
from qconvert.storage.hub.ids import as_hub_id
from qconvert.support.threads import require_sane_workers
from qconvert.verifier import engine_kernels
from qconvert.verifier.quality import read_sample, require_text_usable
from qconvert.writer.shards import parse_size

Entries = Mapping[str, Value]

_PACKED, _DENSE, _ENGINE, _CHECK = "packed", "dense", "engine", "check"
_CONVERSIONS = (_PACKED, _DENSE, _ENGINE)
_ALL = (*_CONVERSIONS, _CHECK)
HARDWARE = ("gpu_model", "compute_capability", "tp")  # Each may be a list, for a job with each.


class Option(NamedTuple):
    read: Callable[[Value], Any]
    applies_to: tuple[str, ...]  # Kinds of target.


class Target(NamedTuple):
    name: str | None
    options: dict[str, Any]
    varying: tuple[str, ...] = ()  # The keys of `HARDWARE` that tell it from the job's others.


@contextmanager
def at(value: Value) -> Iterator[None]:
    """Adds the line to an error from the checks that the command line shares."""
    try:
        yield
    except (InputError, NoRouteError) as error:
        if str(error).startswith(str(value.file)):
            raise
        value.refuse(error)


def _source_format(value: Value) -> str:
    registry().get(value.text().partition(":")[0])
    return value.text()


def _mode(value: Value) -> str:
    if value.text().lower() not in get_args(Mode):
        raise unknown_name("verification mode", value.text(), get_args(Mode))
    return value.text().lower()


def _kernels(value: Value) -> str:
    """Only the name: the engine may be installed on the workers alone."""
    known = sorted(entry_points(group=engine_kernels.GROUP).names)
    if value.text().lower() not in known:
        raise unknown_name("engine for kernels", value.text(), known)
    return value.text()


def _interpreter(value: Value) -> str:
    """Not looked for: the engine may be installed on the workers alone."""
    path = Path(value.text()).expanduser()
    is_command = path.name == value.text()
    return value.text() if is_command else str(value.file.absolute().parent / path)


def _text_file(value: Value) -> str:
    """Relative to the manifest, as sources are."""
    file = value.file.absolute().parent.resolve() / os.path.expanduser(value.text())  # noqa: PTH111
    read_sample(file)
    return str(file)


def _base(value: Value) -> str:
    start = value.file.absolute().parent
    if hub_id := as_hub_id(value.text(), start):
        return str(hub_id._replace(revision=hub_id.revision or "main"))
    return str(start / Path(value.text()).expanduser())


def _tp(value: Value) -> int:
    if value.integer() < 1:
        value.refuse(f"tp is 1 or more, not {value.text()}.")
    return value.integer()


def _gpu_model(value: Value) -> str:
    return gpu_named(value.text()).name


def _each(read: Callable[[Value], Any]) -> Callable[[Value], list[Any]]:
    return lambda value: list(dict.fromkeys(map(read, value.one_or_more())))


def _workers(value: Value) -> int:
    require_sane_workers(value.integer())
    return value.integer()


OPTIONS = {
    "from": Option(_source_format, _ALL),
    "base": Option(_base, _ALL),
    "merge": Option(_base, _CONVERSIONS),
    "tp": Option(_each(_tp), (_ENGINE, _CHECK)),
    "compute_capability": Option(_each(Value.amount), (_ENGINE, _CHECK)),
    "gpu_model": Option(_each(_gpu_model), (_ENGINE, _CHECK)),
    "draft": Option(lambda value: value.text().lower(), _CONVERSIONS),
    "ask": Option(_interpreter, (_ENGINE, _CHECK)),
    "allow_lossy": Option(Value.flag, _CONVERSIONS),
    "bits": Option(Value.integer, (_PACKED, _ENGINE)),
    "group_size": Option(Value.integer, (_PACKED, _ENGINE)),
    "scheme": Option(Value.text, (_PACKED, _ENGINE)),
    "embeddings": Option(Value.text, (_PACKED, _ENGINE)),
    "weight_only": Option(Value.flag, _CONVERSIONS),
    "allow_unknown": Option(Value.flag, _ALL),
    "drop": Option(lambda value: tuple(name.text() for name in value.one_or_more()), _CONVERSIONS),
    "dtype": Option(Value.text, (_DENSE,)),
    "max_error": Option(Value.amount, _CONVERSIONS),
    "text": Option(_text_file, _ALL),
    "max_kl": Option(Value.amount, _CONVERSIONS),
    "max_shard_size": Option(lambda value: parse_size(value.text()), _CONVERSIONS),
    "verify": Option(_mode, _ALL),
    "kernels": Option(_kernels, _ALL),
    "seed": Option(Value.integer, _ALL),
    "workers": Option(_workers, _ALL),
    "quick": Option(Value.flag, (_CHECK,)),
    "strict": Option(Value.flag, (_CHECK,)),
}


def read_options(entries: Entries) -> dict[str, Any]:
    options = {}
    for key, value in entries.items():
        if key in OPTIONS:
            with at(value):
                options[key] = OPTIONS[key].read(value)
    return options


def read_targets(job: Value, own: Entries, entries: Entries, is_check: bool) -> list[Target]:
    """`entries` are the job's `own` over the defaults. A default may apply to no target."""
    options = read_options(entries)
    if "drop" in options and "drop" not in own:
        options["drop"] = tuple(map(IfPresent, options["drop"]))
    if is_check and "text" not in own and ("check" in own or options.get("quick")):
        # A default text is for the conversions, unless the defaults are those of an audit.
        options.pop("text", None)
    targets = []
    used: set[str] = set()
    for kind, name, goal in _goals(job, own, entries, is_check):
        applying = {key: value for key, value in options.items() if kind in OPTIONS[key].applies_to}
        used.update(applying)
        arguments = goal | applying
        if "from" in arguments:
            arguments["source_format"] = arguments.pop("from")
        lists = {key: arguments[key] for key in HARDWARE if key in arguments}
        varying = tuple(key for key, values in lists.items() if len(values) > 1)
        for values in product(*lists.values()):
            chosen = arguments | dict(zip(lists, values, strict=True))
            with at(job):
                _require_consistent(chosen, is_check)
            targets.append(Target(name, chosen, varying))
    for key in own:
        if key in OPTIONS and key not in used:
            own[key].refuse(f"{key} applies to nothing that this job does. Remove it.")
    return targets


def request_of(options: Mapping[str, Any]) -> Request:
    request = Request.of(options)
    return replace(request, allow_unknown=True) if "ask" in options else request


def _require_consistent(options: Mapping[str, Any], is_check: bool) -> None:
    if is_check:
        tp = options.get("tp", 1)
        deployment_of(tp, options.get("compute_capability"), options.get("gpu_model"))
        if options.get("quick") and "text" in options:
            raise InputError("`quick` reads no codes, so it cannot run `text`. Remove one.")
    else:
        request_of(options)
        require_text_usable(options.get("text"), options.get("max_kl"), low_disk=False)
    if options.get("draft") == "graft" and "base" not in options:
        raise InputError("`draft: graft` takes the layers from `base`. Name the original model.")
    if "ask" in options:
        require_askable(options.get("engine"))
    if options.get("kernels") and (options.get("quick") or options.get("verify") == "off"):
        raise InputError("no kernels run with `quick` or `verify: off`. Remove one or the other.")


def goals_of(own: Entries, entries: Entries) -> Entries:
    """A job that has `to` or `for` inherits neither."""
    return own if "to" in own or "for" in own else entries


def _goals(
    job: Value, own: Entries, entries: Entries, is_check: bool
) -> Iterator[tuple[str, str | None, dict[str, Any]]]:
    goals = goals_of(own, entries)
    if not is_check and "to" not in goals and "for" not in goals:
        job.refuse("this job has nothing to do. Give it `to`, `for` or `check: true`.")
    if is_check and "for" not in goals:
        yield _CHECK, None, {}
    if "to" in goals and not is_check:
        for value in goals["to"].one_or_more():
            if is_only_for_adapters(name := value.text().lower()):
                yield _PACKED, name, {"to": name}
                continue
            with at(value):
                layout = registry().get(value.text())
            kind = _PACKED if layout.is_quantized else _DENSE
            yield kind, layout.name, {"to": layout.name}
    if "for" in goals:
        for value in goals["for"].one_or_more():
            with at(value):
                get_engine(value.text())
            kind = _CHECK if is_check else _ENGINE
            yield kind, value.text().lower(), {"engine": value.text()}
