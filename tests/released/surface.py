"""Describes the installed qconvert's public surface, so that releases can be compared."""

import enum
import inspect
import json
import subprocess
import sys
from importlib import import_module

import click

MODULES = ("qconvert", "qconvert.plugin", "qconvert.reports", "qconvert.testing")

# Run in the folder of stored files. Between them they give every exit status but 4.
COMMANDS = (
    "inspect source",
    "plan source --to awq --allow-lossy",
    "convert source --to awq --allow-lossy -o fresh",
    "verify source fresh",
    "verify source asymmetric",
    "check source",
    "check source --engine vllm",
    "check asymmetric --engine vllm --quick",
    "batch jobs.yaml --dry-run",
    "formats",
    "formats marlin",
    "inspect absent",
    "convert source --to marlin",
)


def run(command, folder):
    """The exit status and JSON of one command line."""
    arguments = [sys.executable, "-m", "qconvert", *command.split(), "--json"]
    done = subprocess.run(arguments, cwd=folder, capture_output=True, text=True)
    return done.returncode, json.loads(done.stdout)


def key_paths(document, prefix=""):
    """Every key, with those above it: `plan.routes.steps`."""
    paths = set()
    if isinstance(document, list):
        for item in document:
            paths |= key_paths(item, prefix)
    elif isinstance(document, dict):
        for key, value in document.items():
            paths |= {prefix + key} | key_paths(value, f"{prefix}{key}.")
    return paths


def parameters(function):
    """As a signature shows them, without annotations: `source`, `to=None`, `*`, `tp=1`."""
    found = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in found:
            found.append("*")
        found.append(str(parameter.replace(annotation=parameter.empty)))
    return found


def python_names():
    """Each public name and member, with its parameters, its value or None."""
    found = {}
    for module in map(import_module, MODULES):
        for name in _exported(module):
            found |= _describe(f"{module.__name__}.{name}", getattr(module, name))
    return found


def _exported(module):
    if hasattr(module, "__all__"):
        return module.__all__
    return [name for name, value in vars(module).items() if _is_our_class(value)]


def _is_our_class(value):
    return inspect.isclass(value) and value.__module__.startswith("qconvert")


def _describe(name, value):
    if inspect.isfunction(inspect.unwrap(value)) or inspect.ismethod(value):
        return {name: parameters(value)}
    if isinstance(value, int):
        return {name: int(value)}
    if not _is_our_class(value):
        return {name: None}
    is_constructed = not issubclass(value, Exception | enum.Enum)
    found = {name: parameters(value) if is_constructed else None}
    for base in filter(_is_our_class, value.__mro__):
        for member in vars(base):
            if not member.startswith("_"):
                found |= _describe(f"{name}.{member}", getattr(value, member))
    return found


def command_options():
    """Each command's arguments in order, and its flags with their defaults."""
    found = {}
    for name, command in import_module("qconvert.cli").cli.commands.items():
        described = [parameter.to_info_dict() for parameter in command.params]
        found[name] = {
            "arguments": [p.name for p in command.params if isinstance(p, click.Argument)],
            "flags": {
                flag: "switch" if option["is_flag"] else option["default"]
                for option in described
                if option["param_type_name"] == "option"
                for flag in option["opts"]
            },
        }
    return found
