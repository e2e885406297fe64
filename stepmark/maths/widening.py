"""Whether a root that a step gained comes from a recognised operation on both sides."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.forms import is_solved
from stepmark.maths.linear import linear_roots
from stepmark.maths.numbers import Point
from stepmark.maths.polynomials import Ring, are_proportional
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import compare, holds
from stepmark.maths.systems import cases
from stepmark.maths.tree import (
    Node,
    call,
    calls,
    is_equation,
    neg,
    number,
    power,
    relation,
    replace,
    rewrite,
    sub,
    walk,
)
from stepmark.maths.zeros import radicand

_MAX_ROOTS = 4
_HIGHEST_POWER = 6
_LOGARITHMS = ("ln", "log")


def is_recognised(before: Node, after: Node, gained: Point, domain: Domain) -> bool:
    """Raising to a power, clearing denominators, or combining or removing logarithms."""
    return any(
        all(holds(part, gained, domain) or _is_excused(part, after, gained, domain) for part in case)
        for case in cases(before)
    )


def _is_excused(before: Node, after: Node, point: Point, domain: Domain) -> bool:
    if before.op != "relation":
        return False
    undefined = holds(before, point, domain) is None
    if not is_equation(before):
        rooted = any(map(radicand, walk(before)))
        operated = rooted or calls(before, _LOGARITHMS) or not is_solved(after, sorted(before.letters))
        return (undefined and operated) or (rooted and _is_power(before, after, domain))
    if (
        undefined
        and not is_solved(after, sorted(before.letters))
        and not calls(before, ("sqrt", *_LOGARITHMS))
    ):
        return True
    return any(_vanishes(relaxed, point) for relaxed in _relaxations(before)) or _is_power(
        before, after, domain
    )


def _relaxations(equation: Node) -> Iterator[Node]:
    """The gap between the sides, with what those operations forget forgotten."""
    gap = sub(*equation.args)
    signed = list(
        dict.fromkeys(part for part in walk(gap) if part.letters and (radicand(part) or part.name == "abs"))
    )
    for signs in product((False, True), repeat=len(signed[:_MAX_ROOTS])):
        relaxed = gap
        for part, flipped in zip(signed, signs, strict=False):
            relaxed = replace(relaxed, part, neg(part)) if flipped else relaxed
        yield relaxed
        ring = Ring()
        with suppress(UndecidedError, UndefinedError):
            yield ring.expression(ring.quotient(relaxed).top)
    if calls(gap, _LOGARITHMS):
        yield rewrite(gap, _of_magnitude)
        yield from (part.args[0] for part in walk(gap) if part.name in _LOGARITHMS)


def _of_magnitude(node: Node) -> Node:
    return node.with_args(call("abs", arg) for arg in node.args) if node.name in _LOGARITHMS else node


def _vanishes(node: Node, point: Point) -> bool:
    return bool(Evaluator(imaginary=True).value_or_none(node, point) == 0)


def _is_power(before: Node, after: Node, domain: Domain) -> bool:
    if after.op != "relation" or is_solved(after, sorted(before.letters)) or calls(after, ["abs"]):
        return False
    if linear_roots(after) is not None and not any(map(radicand, walk(before))):
        return False
    left, right = before.args
    for exponent in map(number, range(2, _HIGHEST_POWER + 1)):
        raised = relation(power(left, exponent), before.name, power(right, exponent))
        ring = Ring()
        with suppress(UndecidedError, UndefinedError):
            if are_proportional(ring.difference(*raised.args).top, ring.difference(*after.args).top):
                return True
            if ring.atoms and exponent.name == "2":
                squared = compare(raised, after, domain)
                if not squared.lost and all(holds(raised, point, domain) is None for point in squared.gained):
                    return True
    return False
