"""Follows a slip through: what else it makes wrong, and what a later line would be without it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from services.proof_check.linear_algebra.landmarks import inverts
from services.proof_check.linear_algebra.work import MAX_BELIEFS, Member, Slips, Work
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import are_same
from stepmark.maths.matrices.matrix import Quantity, entries_of, folded
from stepmark.maths.tree import (
    Node,
    call,
    mul,
    neg,
    symbol,
    walk,
)
from stepmark.maths.tree import replace as swap

_MAX_PARTS_TRIED = 80


def corrected(work: Work, member: Member) -> Iterator[Quantity]:
    """What the member would come to if a wrong result that it uses were put right."""
    scope, node = work.scope(believing=False), work.question.in_unit(member.written)
    slips = (*work.slips, *work.roundings)[-MAX_BELIEFS:]
    parts = [*walk(node), *(mul(*p.args[:2]) for p in walk(node) if p.op == "mul" and len(p.args) > 2)]
    names, everywhere = dict(scope.names), node
    for part in dict.fromkeys(parts[:_MAX_PARTS_TRIED]) if slips else ():
        with suppress(ArithmeticError, UndecidedError):
            value = scope.value(part)
            for right, wrong in slips:
                negated = isinstance(wrong, Node) and are_same(value, neg(wrong))
                if negated or are_same(value, wrong):
                    stand_in = symbol(f"#{len(names)}")
                    names[stand_in.name] = neg(entries_of(right)[0]) if negated else right
                    everywhere = _with(everywhere, part, stand_in)
                    options = (everywhere, *_each_with(node, part, stand_in))
                    yield from map(replace(scope, names=names).value, options)


def _with(node: Node, old: Node, new: Node) -> Node:
    if node.op == old.op == "mul" and node.args[:2] == old.args:
        return mul(new, *node.args[2:])
    return swap(node, old, new)


def _each_with(node: Node, old: Node, new: Node) -> Iterator[Node]:
    """With one occurrence replaced, in each way."""
    if node == old:
        yield new
    for index, arg in enumerate(node.args):
        for changed in _each_with(arg, old, new):
            yield node.with_args((*node.args[:index], changed, *node.args[index + 1 :]))


def consequences(work: Work, left: Member, right: Member) -> Slips:
    """The slip, and the other results that the student has wrong because of it."""
    question, slip = work.question, (left.believed, right.true)
    if left.written.name in work.fixed_names and (table := _table_with(work, left.written.name, right.true)):
        # Beliefs go by value, so a determinant that happens to equal the entry would be changed too.
        is_determinant = question.matrix and are_same(left.true, question.matrix.determinant())
        return (table,) if is_determinant else (slip, table)
    if left.written.name in ("sin", "tan") and question.asks_angle and question.target:
        # The angle is next found from this ratio.
        angle = work.member(call(f"arc{left.written.name}", right.written))
        return slip, (question.target, angle.true)
    if isinstance(left.believed, Node) and isinstance(right.true, Node) and left.believed.letters:
        return slip, (neg(left.believed), neg(right.true))
    return (slip,)


def _table_with(work: Work, name: str, wrong: Quantity) -> tuple[Quantity, Quantity] | None:
    """The cofactors of a matrix to be inverted, without and with a wrong C₁₂ or M₁₂."""
    matrix, found = work.question.matrix, re.fullmatch(r"([CM])_(\d)(\d)", name)
    if not (found and matrix and matrix.is_square and inverts(work.question) and isinstance(wrong, Node)):
        return None
    row, column = int(found[2]) - 1, int(found[3]) - 1
    before = work.scope(believing=True).believed(matrix.cofactors())
    entry = folded(neg(wrong)) if found[1] == "M" and (row + column) % 2 else wrong
    entries = iter(
        entry if place == row * matrix.width + column else one for place, one in enumerate(entries_of(before))
    )
    return before, matrix.map(lambda _: next(entries))
