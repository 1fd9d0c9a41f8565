"""Each engine's ways to rename modules, as one list of patterns and replacements."""

import re
from contextlib import suppress


def of_mapper(mapper):
    """vLLM's and SGLang's WeightsMapper, in the order in which it applies its fields."""
    for renaming in getattr(mapper, "orig_to_new_renaming", ()):
        yield from of_renaming(renaming)
    for pattern, new in getattr(mapper, "orig_to_new_regex", {}).items():
        if new is not None:
            yield [pattern.pattern, new]
    for kind, form in (("substr", "{}"), ("prefix", "^{}"), ("suffix", "{}$")):
        for old, new in getattr(mapper, f"orig_to_new_{kind}").items():
            if new is not None:
                yield [form.format(re.escape(old)), new]


def of_renaming(renaming):
    """transformers' WeightRenaming, which may hold only below some submodule."""
    scope, new = getattr(renaming, "scope_prefix", None), renaming.target_patterns[0]
    for pattern in renaming.source_patterns:
        pattern = pattern.replace(".*.", r"\..*\.")
        if not scope:
            yield [pattern, new]
            continue
        base = re.escape(getattr(renaming, "base_model_prefix", None) or "")
        gap = "" if pattern.startswith("^") else ".*?"
        start = rf"^((?:{base}\.)?{re.escape(scope)}\.{gap})"
        yield [start + pattern.removeprefix("^"), r"\g<1>" + new.replace(r"\1", r"\2")]


def applied(rules, name):
    for pattern, replacement in rules:
        with suppress(re.error):  # It needs the regex package, or is code and not a pattern.
            name = re.sub(pattern, replacement, name, count=1)
    return name


def in_use(rules, modules):
    """Without the rules that change none of these names, such as those for norms."""
    names, used = set(modules), []
    for rule in rules:
        renamed = {applied([rule], name) for name in names}
        if renamed != names:
            used.append(rule)
        names = renamed
    return used
