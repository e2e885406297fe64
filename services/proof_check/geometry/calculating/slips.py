"""Names a mistake by the one change that would put it right."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from services.proof_check.geometry.calculating.arithmetic import INVERSES, RATIOS
from services.proof_check.geometry.calculating.beliefs import Beliefs, Meanings
from services.proof_check.geometry.calculating.chains import Side
from services.proof_check.geometry.calculating.equations import Link
from stepmark.maths.tree import TWO, Node, call, calls, div, mul, neg, walk
from stepmark.wording import Message

_MOST_CHANGES = 40


def named_slip(link: Link, meanings: Meanings, beliefs: Beliefs) -> tuple[str, tuple[Message, ...]]:
    """Its name and what to tell the student; both empty if no one change will do."""
    for cause, values, changed in islice(_changes(link), _MOST_CHANGES):
        if beliefs.match(changed, meanings):
            return cause, (Message(f"geometry.slip_{cause}", values),)
    return "", ()


def _changes(link: Link) -> Iterator[tuple[str, dict[str, str], Link]]:
    head, side = link.head.node, link.side.node
    for part in (*walk(head), *walk(side)):
        for cause, values, new in _others(part):
            yield (
                cause,
                values,
                replace(link, head=_with(link.head, part, new), side=_with(link.side, part, new)),
            )
    if head.op == "symbol":
        yield "no_root", {}, replace(link, side=_with(link.side, side, call("sqrt", side)))
        if side.args:
            yield "no_half", {}, replace(link, side=_with(link.side, side, div(side, TWO)))


def _others(part: Node) -> Iterator[tuple[str, dict[str, str], Node]]:
    if part.op == "call":
        for family in (RATIOS, INVERSES):
            for other in sorted(family.keys() - {part.name}) if part.name in family else ():
                names = {"written": part.name.removeprefix("arc"), "right": other.removeprefix("arc")}
                yield "wrong_ratio", names, call(other, *part.args)
    elif part.op == "div":
        yield "upside_down", {}, div(*part.args[::-1])
        if calls(part.args[1], RATIOS):
            yield "upside_down", {}, mul(*part.args)
    elif part.op == "mul" and len(part.args) == 2 and calls(part.args[1], RATIOS):
        yield "upside_down", {}, div(*part.args)
    elif part.op == "add" and "pow" in part.ops:
        cause = "cosine_sign" if calls(part, {"cos"}) else "pythagoras_sign"
        for place, term in enumerate(part.args):
            flipped = term.args[0] if term.op == "neg" else neg(term)
            yield cause, {}, part.with_args((*part.args[:place], flipped, *part.args[place + 1 :]))


def _with(side: Side, old: Node, new: Node) -> Side:
    return replace(side, readings=(_changed(side.node, old, new),))


def _changed(node: Node, old: Node, new: Node) -> Node:
    if node is old:
        return new
    return node.with_args(_changed(arg, old, new) for arg in node.args) if node.args else node
