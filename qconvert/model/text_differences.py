"""Compares the text of two models. What only one kind of source can state is left out."""

import os
from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

import numpy as np

from qconvert.model.text import BYTE_LEVEL, DEFAULT_TEMPLATE, SPACE, Text, Vocabulary
from qconvert.support.text import count, listing

_EXCERPT = 30
_COMPARED_ROLES = ("bos", "eos", "unk")  # Padding is masked, and so changes nothing.

Aspect = Literal["tokens", "splitting", "roles", "around", "stops", "templates"]
Sides = tuple[str, str]  # What to call the two in a message.


class TextDifference(NamedTuple):
    aspect: Aspect
    message: str


def text_differences(a: Text, b: Text, sides: Sides) -> list[TextDifference]:
    """If only one has a tokenizer, what the other does state is compared."""
    found: dict[Aspect, list[str]] = {}
    if a.vocabulary and b.vocabulary:
        found["tokens"] = list(token_differences(a.vocabulary, b.vocabulary, sides))
        # With other tokens, all that is said by id differs too.
        found["splitting"] = [] if found["tokens"] else list(_splitting(a, b, sides))
        found["around"] = list(_around(a, b, sides))
    elif a.has_tokenizer and b.has_tokenizer:
        found["splitting"] = list(_unparsed(a.other_vocabularies, b.other_vocabularies))
    found["stops"] = list(_stops(a, b, sides))
    are_alike = a.has_tokenizer == b.has_tokenizer
    if are_alike:
        found["roles"] = list(_roles(a, b, sides))
        if not any(found.values()):
            found["splitting"] = list(_settings(a, b, sides))
    if are_alike or (b if a.has_tokenizer else a).templates:
        found["templates"] = list(_templates(a.templates, b.templates, sides))
    return [TextDifference(aspect, each) for aspect in found for each in found[aspect]]


def _both(what: str, ours: object, theirs: object, sides: Sides) -> str:
    first, second = ("absent" if v is None else f"{v!r:.200}" for v in (ours, theirs))
    return f"{what} is {first} in {sides[0]} and {second} in {sides[1]}"


def token_differences(a: Vocabulary, b: Vocabulary, sides: Sides) -> Iterator[str]:
    def agree(number: int) -> bool:
        ours, theirs = a.tokens.get(number), b.tokens.get(number)
        if ours is None or theirs is None:
            has, lacks = (b, a) if ours is None else (a, b)
            has_no_row = number in has.added and lacks.size is not None and number >= lacks.size
            return has_no_row or number in has.padding
        # llama.cpp's converter spells the spaces of added tokens as spaces.
        is_respelled = (a.size or b.size) and (number in a.added or number in b.added)
        if is_respelled and ours.replace(" ", SPACE) == theirs.replace(" ", SPACE):
            return True
        return number in a.padding and number in b.padding

    unequal = {number for number, _ in a.tokens.items() ^ b.tokens.items()}
    if moved := [number for number in sorted(unequal) if not agree(number)]:
        first = moved[0]
        example = _both(f"token {first}", a.tokens.get(first), b.tokens.get(first), sides)
        yield f"the vocabularies differ in {count(len(moved), 'token')}: {example}"


def _splitting(a: Text, b: Text, sides: Sides) -> Iterator[str]:
    ours, theirs = a.vocabulary, b.vocabulary
    assert ours
    assert theirs
    if ours.steps != theirs.steps:
        only = (
            [s for s in x.steps if s not in y.steps] for x, y in [(ours, theirs), (theirs, ours)]
        )
        first, second = (", then ".join(steps) or None for steps in only)
        yield _both("a step of the normalizer or pre-tokenizer", first, second, sides)
    elif not _merge_alike(ours, theirs):
        yield "the merges differ"

    has_header = a.in_header or b.in_header
    # A role makes its token an added and special one, and is compared by itself.
    recast = {
        number for role, number in a.roles.items() ^ b.roles.items() if role in _COMPARED_ROLES
    }
    differing = []
    for number in sorted(ours.added.keys() | theirs.added.keys()):
        switches = ours.added.get(number), theirs.added.get(number)
        is_shared = all(number in v.tokens and number not in v.padding for v in (ours, theirs))
        if is_shared and switches[0] != switches[1]:
            # Gemma lists runs of spaces as added tokens, but its merges reach them too.
            is_reached = has_header and not ours.tokens[number].strip(SPACE + " ")
            is_implied = any(
                number in ids for ids in (a.implied_markers, b.implied_markers, recast)
            )
            if any(switches) or not (is_reached or is_implied):
                differing.append(number)
    if differing:
        first, second = (_kind(side.added.get(differing[0])) for side in (ours, theirs))
        yield (
            f"{count(len(differing), 'token')} would be found otherwise in a text: "
            f"{ours.tokens[differing[0]]!r:.40} is {first} in {sides[0]} and {second} in {sides[1]}"
        )
    # A header's writer guesses which tokens are special.
    if not has_header and (changed := sorted((ours.special ^ theirs.special) - recast)):
        yield f"only one side has {ours.tokens.get(changed[0])!r:.40} as a special token"


def _kind(switches: Collection[str] | None) -> str:
    if switches is None:
        return "an ordinary token"
    return f"an added token with {listing(sorted(switches), 'and') or 'no switches'}"


def _merge_alike(a: Vocabulary, b: Vocabulary) -> bool:
    if a.merges is not None and b.merges is not None:
        return a.merges == b.merges
    if a.size is None and b.size is None:
        return a.priorities == b.priorities
    if any(step.startswith(BYTE_LEVEL) for step in a.steps):
        return a.merges == b.merges
    # Only the order of the scores counts. Writers disagree on those of runs of spaces.
    shared = (a.priorities.keys() & b.priorities.keys()) - a.added.keys() - b.added.keys()
    made = [n for n in shared if len(token := a.tokens.get(n, "")) > 1 and token.strip(SPACE)]
    made = [n for n in made if not a.tokens[n].startswith("<0x")]
    ours, theirs = (np.array([side.priorities[n] for n in made]) for side in (a, b))
    if (len(set(ours)) > 1) != (len(set(theirs)) > 1):
        return False
    in_order = theirs[np.lexsort((theirs, ours))]
    return bool((in_order[1:] >= in_order[:-1]).all())


def _unparsed(a: Mapping[str, str], b: Mapping[str, str]) -> Iterator[str]:
    if not a.keys() & b.keys():
        files = listing(sorted({*a, *b}), "and")
        yield f"the tokenizers cannot be compared: one has only {files}, and no tokenizer.json"
    yield from (f"{file} differs" for file in sorted(a.keys() & b.keys()) if a[file] != b[file])


def _around(a: Text, b: Text, sides: Sides) -> Iterator[str]:
    for where, ours, theirs in (("before", a.before, b.before), ("after", a.after, b.after)):
        if ours != theirs:
            yield _both(f"what is added {where} a text", list(ours), list(theirs), sides)


def _roles(a: Text, b: Text, sides: Sides) -> Iterator[str]:
    for role in _COMPARED_ROLES:
        ours, theirs = a.roles.get(role), b.roles.get(role)
        is_used = any(f"{role}_token" in template for template in a.templates.values())
        if ours != theirs and (
            None not in (ours, theirs)
            or (is_used and a.vocabulary and not (a.in_header or b.in_header))
        ):
            yield _both(f"the {role}_token", ours, theirs, sides)


def _stops(a: Text, b: Text, sides: Sides) -> Iterator[str]:
    if a.in_header or b.in_header:
        ours, theirs = set(a.all_stops), set(b.all_stops)
    elif a.vocabulary and b.vocabulary:
        ours, theirs = set(a.stops or a.all_stops), set(b.stops or b.all_stops)
    else:
        ours, theirs = set(a.stops), set(b.stops)
    # No header can keep its engine from the implied ones, so B may as well state them.
    if ours - theirs - b.implied_stops or theirs - ours - a.implied_stops - b.implied_stops:
        yield _both("the list of stop tokens (eos_token_id)", sorted(ours), sorted(theirs), sides)


def _settings(a: Text, b: Text, sides: Sides) -> Iterator[str]:
    for name in sorted(a.details.keys() & b.details.keys()):
        if a.details[name] != b.details[name]:
            yield _both(name, a.details[name], b.details[name], sides)
    for name in sorted({*a.unknown, *b.unknown}) if a.in_header == b.in_header else ():
        if a.unknown.get(name) != b.unknown.get(name):
            yield _both(name, a.unknown.get(name), b.unknown.get(name), sides)


def _templates(a: Mapping[str, str], b: Mapping[str, str], sides: Sides) -> Iterator[str]:
    for name in {**a, **b}:
        what = "the chat template" + ("" if name == DEFAULT_TEMPLATE else f" {name!r:.40}")
        if name not in a or name not in b:
            yield f"only {sides[name in b]} has {what}"
            continue
        # As Jinja reads them.
        ours, theirs = (side[name].replace("\r\n", "\n").removesuffix("\n") for side in (a, b))
        if ours != theirs:
            start = len(os.path.commonprefix([ours, theirs]))  # noqa: RUF071
            excerpts = ours[start : start + _EXCERPT], theirs[start : start + _EXCERPT]
            yield _both(f"from character {start + 1:,}, {what}", *excerpts, sides)
