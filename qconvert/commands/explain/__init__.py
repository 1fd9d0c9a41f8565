"""`qconvert explain`: what a finding's code means, and what to do about it."""

from functools import cache
from pathlib import Path

from qconvert.commands.entry import public
from qconvert.engines.catalog import Rule, engine_names, get_engine
from qconvert.errors import unknown_name
from qconvert.reports import Explanation
from qconvert.support.json_values import parse_own_yaml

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
    meanings = catalog.pop("meanings of rules")
    fixes = {code: fix for fix, codes in catalog.pop("fixes for rules").items() for code in codes}
    found = {
        code: Explanation(code, topic, meaning, fix)
        for topic, entries in catalog.items()
        for code, (meaning, fix) in entries.items()
    }
    rules: dict[str, list[Rule]] = {}
    for engine in engine_names():
        for rule in get_engine(engine).rules:
            rules.setdefault(rule.code, []).append(rule)
    for code in sorted(rules.keys() - found.keys()):
        outcomes = {rule.outcome for rule in rules[code]}
        fix = fixes.get(code) or next(fix for outcome, fix in _FIXES.items() if outcome in outcomes)
        meaning = meanings.get(code) or rules[code][0].message
        found[code] = Explanation(code, _OF_RULES, meaning, fix)
    return found
