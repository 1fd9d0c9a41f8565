"""`qconvert explain`: what a finding's code means, and what to do about it."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from qconvert.commands.entry import public
from qconvert.engines.catalog import Rule, engine_names, get_engine
from qconvert.errors import unknown_name
from qconvert.reports import Explanation
from qconvert.support.json_values import parse_own_yaml
from qconvert.support.text import listing

_OF_RULES = "What an engine does with a checkpoint"
# By the worst outcome that a code has.
_FIXES = {
    "misreads": "`--for ENGINE`",
    "refuses": "`--for ENGINE`",
    "unknown": "`--ask`, or `--allow-unknown`",
    "requantizes": "`--for ENGINE`",
    "slow": "`--for ENGINE -o DST`",
    "warns": "None needed",
}


@public
def explain(code: str) -> Explanation:
    """What the code of a warning, an error or a verdict's reason means, and its fix."""
    found = explanations().get(code.strip().lower().replace("_", "-"))
    if found is None:
        raise unknown_name("code", code, explanations())
    return found


@cache
def explanations() -> dict[str, Explanation]:
    """qconvert's own codes by topic, and then those that only the engines' rule files have."""
    catalog = parse_own_yaml(Path(__file__).with_name("findings.yaml").read_bytes())
    fixes = {code: fix for fix, codes in catalog.pop("fixes for rules").items() for code in codes}
    found = {
        code: Explanation(code, topic, meaning, fix)
        for topic, entries in catalog.items()
        for code, (meaning, fix) in entries.items()
    }
    rules: dict[str, list[tuple[str, Rule]]] = {}
    for engine in engine_names():
        for rule in get_engine(engine).rules:
            rules.setdefault(rule.code, []).append((engine, rule))
    for code in sorted(rules.keys() - found.keys()):
        outcomes = {rule.outcome for _, rule in rules[code]}
        fix = fixes.get(code) or next(fix for outcome, fix in _FIXES.items() if outcome in outcomes)
        found[code] = Explanation(code, _OF_RULES, _usual_message(rules[code]), fix)
    return found


def _usual_message(rules: list[tuple[str, Rule]]) -> str:
    """The commonest, with the engines that have a rule of this code."""
    messages = Counter(
        re.sub(
            rf"^{re.escape(engine)}('s)? ", lambda name: "its " if name[1] else "it ", rule.message
        )
        for engine, rule in rules
    )
    engines = dict.fromkeys(engine for engine, _ in rules)
    who = "Any engine" if len(engines) == len(engine_names()) else listing(engines, "and")
    return f"{who}: {messages.most_common(1)[0][0]}"
