"""Judges what stands beside the main line of work: definitions and side calculations."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from services.proof_check.algebra import evidence
from services.proof_check.algebra.letters import implied_definitions, meant, rate_of, strangers
from services.proof_check.algebra.question import Question
from services.proof_check.algebra.work import Judged, Place, Step, Work, aside, side_fault, stepped
from stepmark.marking.checks import Basis, Verdict
from stepmark.maths.calculus import unfoldings
from stepmark.maths.equality import Equality, equality, slope
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.rounding import loose_numbers, rounds_expression
from stepmark.maths.tree import Node, add, is_indefinite, mul, relation, shape, size, sub, symbol, walk

_MAX_DEFINITION_SIZE = 400
MAX_MISTAKES_CARRIED = 4


def uses_slopes(question: Question, before: Node, after: Node) -> bool:
    """Antiderivatives are equal up to a constant, so their derivatives are compared."""
    return question.up_to_constant or any(map(is_indefinite, walk(add(before, after))))


def equal(question: Question, before: Node, after: Node, *, slopes: bool | None = None) -> Equality:
    if uses_slopes(question, before, after) if slopes is None else slopes:
        integrals = (part.args[1].name for part in walk(add(before, after)) if is_indefinite(part))
        variable = next(integrals, question.conventions.variable)
        try:
            before, after = slope(before, variable), slope(after, variable)
        except UndefinedError:
            raise UndecidedError from None
    return equality(before, after, question.domain)


def swapped(node: Node, old: Node, new: Node) -> Node:
    return new if shape(node) == shape(old) else node.with_args(swapped(arg, old, new) for arg in node.args)


def with_quoted_formula(question: Question, work: Work, node: Node) -> Work:
    if not strangers(node, question):
        return work
    implied = implied_definitions(strangers(meant(node, question, work), question), question, work)
    return work._replace(definitions={**implied, **work.definitions}) if implied else work


def define(question: Question, work: Work, members: Sequence[Node], signs: str, place: Place) -> list[Judged]:
    """Of `u = …` or `dv = … dx`, perhaps going on with more `=`."""
    name = members[0].name
    work = with_quoted_formula(question, work, members[1])
    value = meant(members[1], question, work)
    if size(value) > _MAX_DEFINITION_SIZE:
        raise UndecidedError("algebra.too_much_work", limit=_MAX_DEFINITION_SIZE)
    if unknown := strangers(value, question):
        raise UndecidedError("algebra.undefined_letter", letter=min(unknown))
    judged = [Judged(work, Verdict.VALID, Basis.PROVED)]
    if rate := work.definitions.get(f"{name}'"):
        derived = Node("derivative", (value, symbol(question.conventions.variable)))
        judged = [_link(question, work, relation(rate, "=", derived), members[1], place)]
    if len(members) > 2:
        judged += side_calculation(question, judged[-1].work, members[1:], signs[1:], place)
    work, letter = judged[-1].work, rate_of(name)
    definitions = {**work.definitions, f"{letter}'" if letter else name: value}
    return [
        *judged[:-1],
        judged[-1]._replace(work=work._replace(definitions=definitions, subject=members[0])),
    ]


def side_calculation(
    question: Question, work: Work, members: Sequence[Node], signs: str, place: Place
) -> list[Judged]:
    judged: list[Judged] = []
    for (left, right), sign in zip(pairwise(members), signs, strict=True):
        sides = relation(meant(left, question, work), sign, meant(right, question, work))
        judged.append(_link(question, work, sides, right, place))
        work = judged[-1].work
    return judged


def _link(question: Question, work: Work, sides: Node, written: Node, place: Place) -> Judged:
    left, right = sides.args
    slopes = any(map(is_indefinite, walk(sides)))
    found = equal(question, left, right, slopes=slopes)
    if found:
        return aside(work, sides, found.proved)
    for wrong, correct in work.mistaken[-MAX_MISTAKES_CARRIED:]:
        if equal(question, swapped(left, correct, wrong), right, slopes=slopes):
            return aside(work._replace(mistaken=(*work.mistaken, (right, left))), sides, proved=False)
    allowed = sides.name == "≈" or question.accuracy is not None
    loose = loose_numbers(right, left, whole=allowed)
    if loose and not slopes and rounds_expression(left, right, loose, question.domain):
        return (
            aside(work, sides, proved=False)
            if allowed
            else side_fault(work, evidence.rounded_after_equals(place.line))
        )
    if not slopes and (unknown := strangers(sides, question)):
        raise UndecidedError("algebra.undefined_letter", letter=min(unknown))
    if left.op == "symbol":
        # `x = 2` among expressions gives a value to try; it is no identity.
        raise UndecidedError("algebra.expected_expression")
    fault = evidence.false_calculation(place.line, relation(left, "=", written), found, slopes=slopes)
    return side_fault(work._replace(mistaken=(*work.mistaken, (right, left))), fault)


def carried_mistake(question: Question, work: Work, step: Step) -> Judged | None:
    """Follows through from a side calculation whose wrong result an expression uses."""
    for before, after in _with_mistakes(question, work, step.meant):
        with suppress(UndecidedError):
            if found := equal(question, before, after):
                return stepped(work, replace(step, parent=work.tip, carries_slip=True), found.proved)
    return None


def _with_mistakes(question: Question, work: Work, line: Node) -> Iterator[tuple[Node, Node]]:
    for wrong, right in work.mistaken[-MAX_MISTAKES_CARRIED:]:
        yield from ((swapped(stage, right, wrong), line) for stage in unfoldings(work.tip.meant))
        yield work.tip.meant, swapped(line, wrong, right)
    if work.mistaken and question.up_to_constant and work.definitions.keys() >= {"u", "v"}:
        u, v, variable = work.definitions["u"], work.definitions["v"], symbol(question.conventions.variable)
        by_parts = sub(mul(u, v), Node("integral", (mul(v, Node("derivative", (u, variable))), variable)))
        yield by_parts, line
