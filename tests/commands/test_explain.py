"""`explain` knows every code that the source can give, and no other."""

import ast
from collections import defaultdict
from pathlib import Path

from qconvert.checkpoint.mislabelling import MISLABELLING
from qconvert.checkpoint.soundness import DAMAGE
from qconvert.commands.explain import explanations
from qconvert.engines.catalog import engine_names, get_engine

ROOT = Path(__file__).parents[2]
SOURCES = [path for folder in ("qconvert", "layouts") for path in (ROOT / folder).rglob("*.py")]
# Calls that take a code, with its position.
MAKERS = {"add": 0, "Finding": 0, "Cause": 0, "Problem": 0, "Rule": 0, "DamagedError": 1}


def test_every_code_in_the_source_is_explained():
    codes = {*DAMAGE, *MISLABELLING}
    for node in (node for path in SOURCES for node in ast.walk(ast.parse(path.read_text()))):
        if isinstance(node, ast.Call) and len(node.args) > 1:
            position = MAKERS.get(getattr(node.func, "attr", getattr(node.func, "id", None)))
            if position is not None and isinstance(node.args[position], ast.Constant):
                codes.add(node.args[position].value)
    assert len(codes) > 100 and not codes - explanations().keys()


def test_no_explained_code_has_left_the_source():
    rules = (ROOT / "qconvert/engines/rules").glob("*.yaml")
    text = "".join(path.read_text() for path in (*SOURCES, *rules))
    assert not [c for c in explanations() if f'"{c}"' not in text and f"code: {c}\n" not in text]


def test_a_code_with_several_messages_has_a_meaning_of_its_own():
    messages = defaultdict(set)
    for rule in (rule for name in engine_names() for rule in get_engine(name).rules):
        messages[rule.code].add(rule.message)
    several = {code: texts for code, texts in messages.items() if len(texts) > 1}
    assert not [code for code, texts in several.items() if explanations()[code].meaning in texts]


def test_the_command_prints_a_row_and_suggests_a_code_for_a_typo(cli):
    assert cli("explain", "Wrong_Bits", "--json").json["fix"] == "`--to` its own format"
    assert "whole groups" in cli("explain", "tp-splits-groups").out
    run = cli("explain", "wrong-bit")
    assert run.status == 2 and "wrong-bits" in run.err
