"""Chat templates as syntax trees. A template is a checkpoint's code, so it is never rendered."""

import re
from collections.abc import Iterable, Mapping

from jinja2 import Environment, TemplateSyntaxError, nodes

from qconvert.support.tensors import Mismatch

GAP = "\0"  # Stands for whatever is not fixed text, and lies between alternatives.
ROLE, CONTENT = "\1", "\2"  # Stand for a message's.
_LONGEST = 1 << 20
# transformers' own tag, which marks the assistant's words. It nests as `with` does.
_GENERATION_TAG = re.compile(r"(\{%[-+]?\s*(?:end)?)generation(?=\s*[-+]?%\})")
# What a conversation of plain text does not have.
_EXTRAS = re.compile(r"tool|function|ipython|image|video|audio|document|developer")
_PARTS = {"role": ROLE, "content": CONTENT}
_GIVEN = ("messages", "loop", "add_generation_prompt")


def parse_template(template: str) -> nodes.Template:
    """Raises Mismatch."""
    if len(template) > _LONGEST:
        raise Mismatch(f"it is over {_LONGEST:,} characters long")
    extensions = ["jinja2.ext.loopcontrols"]
    environment = Environment(extensions=extensions, trim_blocks=True, lstrip_blocks=True)
    try:
        return environment.parse(_GENERATION_TAG.sub(r"\1with", template))
    except TemplateSyntaxError as error:
        raise Mismatch(f"line {error.lineno}: {error.message!s:.200}".removesuffix(".")) from None
    except (RecursionError, ValueError):
        raise Mismatch("it is nested too deeply, or holds a number of endless digits") from None


class PlainText:
    """The fixed text in those branches of a template that a plain conversation can take."""

    def __init__(self, tree: nodes.Template, tokens: Mapping[str, str]) -> None:
        self._tokens = tokens
        self._macros = {macro.name: macro for macro in tree.find_all(nodes.Macro)}
        # `set x = x | default(false)` leaves x off.
        off = [a.target for a in tree.find_all(nodes.Assign) if _defaults_to_off(a.node)]
        stored = (name for name in tree.find_all(nodes.Name) if name.ctx != "load")
        self._assigned = {name.name for name in stored if not any(name is each for each in off)}

    def of(self, body: Iterable[nodes.Node]) -> str:
        return "".join(map(self._of_node, body))

    def _of_node(self, node: nodes.Node) -> str:
        match node:
            case nodes.TemplateData(data=text) | nodes.Const(value=str(text)):
                return text
            case nodes.Name(name=name) if name in self._tokens:
                return self._tokens[name]
            case nodes.Output() | nodes.Add() | nodes.Concat():
                return self.of(node.iter_child_nodes())
            case nodes.If():
                return self._of_branches([node, *node.elif_], node.else_)
            case nodes.CondExpr(test=test, expr1=first, expr2=second):
                return self._of_branches(
                    [nodes.If(test, [first], [], [])], [second] if second else []
                )
            case nodes.For() if self._is_extra(node.iter):
                return ""
            case nodes.Assign(node=value):
                return "" if (text := self._of_node(value)) == GAP else GAP + text + GAP
            case nodes.For() | nodes.With() | nodes.AssignBlock():
                return GAP + self.of(node.body) + GAP
            case nodes.Macro() | nodes.Call(node=nodes.Name(name="raise_exception")):
                return ""
            case nodes.Call(node=nodes.Name(name=name)) if name in self._macros:
                return GAP + self.of(self._macros.pop(name).body) + GAP  # Its text counts once.
            case nodes.Filter(node=nodes.Call() as inner):
                return GAP + self._of_node(inner)
            case nodes.Getattr(attr=key) | nodes.Getitem(arg=nodes.Const(value=str(key))) if (
                key in _PARTS
            ):
                return _PARTS[key]
            case nodes.Getattr(node=nodes.Name(name="loop")):
                return "<a count>"
        return GAP

    def _of_branches(self, branches: list[nodes.If], otherwise: list[nodes.Node]) -> str:
        possible = []
        for branch in branches:
            if (holds := self._holds(branch.test)) is not False:
                possible.append(self.of(branch.body))
            if holds:
                break
        else:
            possible.append(self.of(otherwise))
        return possible[0] if len(possible) == 1 else GAP + GAP.join(possible) + GAP

    def _holds(self, test: nodes.Node) -> bool | None:
        """None where that depends on the conversation."""
        match test:
            case nodes.Not(node=inner):
                return None if (holds := self._holds(inner)) is None else not holds
            case nodes.And() | nodes.Or():
                found, decisive = (
                    {*map(self._holds, (test.left, test.right))},
                    type(test) is nodes.Or,
                )
                return decisive if decisive in found else None if None in found else not decisive
            case nodes.Name(name="add_generation_prompt"):
                return True
            case nodes.Test(node=inner, name=name) if self._is_extra(inner):
                return name in ("undefined", "none")
            case nodes.Compare(expr=left, ops=[nodes.Operand(op=op, expr=right)]):
                is_extra = self._is_extra(left) or self._is_extra(right)
                return op in ("ne", "notin") if is_extra and op != "lt" else None
        return False if self._is_extra(test) else None

    def _is_extra(self, node: nodes.Node) -> bool:
        match node:
            case nodes.Name(name=name) if name not in (*_GIVEN, *self._tokens):
                return name not in self._assigned or bool(_EXTRAS.search(name))
            case nodes.Getattr(attr=word) | nodes.Const(value=str(word)):
                return bool(_EXTRAS.search(word)) and word.isidentifier()
            case nodes.Getitem(arg=inner):
                return self._is_extra(inner)
            case nodes.Filter(node=nodes.Node() as inner) if _defaults_to_off(node):
                return self._is_extra(inner)
        return False


def _defaults_to_off(node: nodes.Node) -> bool:
    match node:
        case nodes.Filter(node=nodes.Name(), name="default", args=[nodes.Const(value=False)]):
            return True
    return False
