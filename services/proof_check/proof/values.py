"""Puts in the values that a sentence has just given: `For x = 3 and y = 4 we get 2x + y = 10`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from services.proof_check.proof import cues
from services.proof_check.proof.formulas import Formula, Link, is_literal
from services.proof_check.proof.identities import is_expression
from stepmark.maths.tree import Node, substitute

_LEADS_ON = re.compile(r"(?:then|we get|we have|gives(?: us)?|dann (?:ist|gilt)|ist|gilt|erhalten wir)[ :¶]*")
_JOINS = ("and", ",", ", and", "und")


def with_values(link: Link, formula: Formula, earlier: Sequence[Formula]) -> Formula | None:
    """The link with numbers for its letters, if it is offered as their result."""
    left, right = link.left.tree, link.right.tree
    if link.sign.text != "=" or left is None or right is None or right.letters or not left.args:
        return None
    if not is_expression(left) or not _LEADS_ON.fullmatch(formula.since_previous.removeprefix(", ")):
        return None
    values = _values_given(earlier)
    if not left.letters or not left.letters <= values.keys():
        return None
    worked = link.left.only(substitute(left, values))
    return replace(formula, members=(worked, link.right), signs=(link.sign,))


def _values_given(earlier: Sequence[Formula]) -> dict[str, Node]:
    """By the last formulas, if they are a list such as `if a = 1, b = 2`."""
    values: dict[str, Node] = {}
    for formula in reversed(earlier):
        name, value = formula.members[0].tree, formula.members[-1].tree
        assigns = [sign.text for sign in formula.signs] == ["="] and is_literal(formula.members[-1])
        if not (assigns and name and value and name.op == "symbol") or name.name in values:
            return {}
        values[name.name] = value
        if formula.since_previous not in _JOINS:
            return values if _opens_a_choice(formula.since_previous) else {}
    return {}


def _opens_a_choice(words: str) -> bool:
    last = words.rpartition(" ")[2]
    return last in ("for", "with", "choose", "at", "für", "mit") or bool(cues.SUPPOSING.fullmatch(last))
