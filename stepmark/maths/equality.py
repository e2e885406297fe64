"""Whether two expressions are equal wherever both are defined."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from stepmark.maths.calculus import derivative, resolved
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator, digits_for
from stepmark.maths.functions import MAX_EXPONENT, too_large
from stepmark.maths.numbers import DIGITS, Point, Value, are_close, is_exact
from stepmark.maths.polynomials import Ring, are_identical, as_quotient
from stepmark.maths.sampling import Domain, around, sample_points
from stepmark.maths.tree import IMAGINARY, Node, add, branches, has, literal, shape, walk
from stepmark.maths.zeros import radicand, turning_places

_ENOUGH_POINTS = 12
_ENOUGH_INTEGRALS = 3
_CONSTANT_DIGITS = 2 * DIGITS
_SECOND_LOOK_DIGITS = 5 * DIGITS


@dataclass(frozen=True, slots=True)
class Difference:
    """A point at which two expressions differ. A value is None where its expression has none."""

    point: Point
    before: Value | None
    after: Value | None


@dataclass(frozen=True, slots=True)
class Equality:
    difference: Difference | None
    proved: bool
    """Whether exact algebra or exact arithmetic says so, rather than numerical evidence."""

    def __bool__(self) -> bool:
        return self.difference is None


def refuse_huge_powers(node: Node) -> None:
    if has(node, "pow") and any(
        part.op == "pow" and abs(literal(part.args[1]) or Fraction(0)) > MAX_EXPONENT for part in walk(node)
    ):
        raise too_large()


def equality(before: Node, after: Node, domain: Domain) -> Equality:
    """With ±, both must have the same two values. Raises `UndecidedError` if there is no telling."""
    olds, news = branches(before), branches(after)
    if len(olds) == len(news) == 1:
        return _single(before, after, domain)
    outcomes = []
    for old_pair in ((olds[0], olds[-1]), (olds[-1], olds[0])):
        both = [_single(old, new, domain) for old, new in zip(old_pair, (news[0], news[-1]), strict=True)]
        if all(both):
            return Equality(None, all(one.proved for one in both))
        outcomes += [one for one in both if not one]
    return outcomes[0]


def are_equal(before: Node, after: Node, domain: Domain) -> bool:
    """False also when there is no telling."""
    try:
        return bool(equality(before, after, domain))
    except UndecidedError:
        return False


def slope(node: Node, variable: str) -> Node:
    """The derivative, with any indefinite integral that it does not undo worked out."""
    found = derivative(resolved(node), variable)
    return resolved(found, symbolically=True) if has(found, "integral") else found


def _single(before: Node, after: Node, domain: Domain) -> Equality:
    refuse_huge_powers(add(before, after))
    try:
        try:
            return _compared(resolved(before), resolved(after), domain)
        except UndecidedError as error:
            if not has(add(before, after), "integral") and (
                error.message.values or not has(add(before, after), "sum")
            ):
                raise
            return _compared(resolved(before, symbolically=True), resolved(after, symbolically=True), domain)
    except UndefinedError:
        raise UndecidedError from None


def _digits(both: Node) -> int:
    """Two numbers are compared only once, so they can be compared more closely."""
    return digits_for(both) if both.letters or has(both, "integral") else _CONSTANT_DIGITS


def _compared(before: Node, after: Node, domain: Domain) -> Equality:
    ring, both = Ring(), add(before, after)
    identical = as_quotient(after, ring) is not None and are_identical(before, after)
    if identical and not ring.atoms:
        return Equality(None, proved=True)
    digits = _digits(both)
    evaluator = Evaluator(digits, imaginary=domain.imaginary or IMAGINARY in walk(both))
    enough = _ENOUGH_INTEGRALS if digits < DIGITS else _ENOUGH_POINTS
    agreed, exact, unmatched, obstacle = 0, True, None, None
    for point, decisive in _points(both, domain):
        if agreed >= enough and not decisive:
            continue
        try:
            old, new = evaluator.value_or_none(before, point), evaluator.value_or_none(after, point)
        except UndecidedError as error:
            obstacle = error
            continue
        if old is None or new is None:
            unmatched = unmatched or (None if old is None else Difference(point, old, None))
        elif identical or are_close(old, new, digits * 2 // 3):
            if identical or shape(before) == shape(after):
                return Equality(None, proved=True)
            agreed, exact = agreed + 1, exact and is_exact(old) and is_exact(new)
        elif _survives_second_look(before, after, Difference(point, old, new), evaluator):
            return Equality(Difference(point, old, new), is_exact(old) and is_exact(new))
    if agreed:
        return Equality(None, proved=exact and not both.letters)
    if unmatched and not obstacle:
        return Equality(unmatched, proved=not after.letters or as_quotient(after) is None)
    if obstacle or evaluator.arithmetic.imaginary:
        raise obstacle or UndecidedError()
    return _compared(before, after, Domain(domain.assumptions, imaginary=True))


def _survives_second_look(before: Node, after: Node, seen: Difference, evaluator: Evaluator) -> bool:
    """Heavy cancellation can fake a difference, but not the same one at five times the digits."""
    if evaluator.arithmetic.digits < DIGITS:
        return not are_close(seen.before, seen.after, evaluator.arithmetic.digits // 2)
    if is_exact(seen.before) and is_exact(seen.after) and seen.before and seen.after:
        return True
    careful = Evaluator(_SECOND_LOOK_DIGITS, imaginary=evaluator.arithmetic.imaginary)
    again = [careful.value_or_none(node, seen.point) for node in (before, after)]
    if (
        again[0] is None
        or again[1] is None
        or are_close(again[0], again[1], evaluator.arithmetic.digits * 2 // 3)
    ):
        return False
    return are_close(again[0], seen.before, 6) and are_close(again[1], seen.after, 6)


def _points(both: Node, domain: Domain) -> Iterator[tuple[Point, bool]]:
    """Samples, then points that are never skipped: on each side of every corner and end of the domain."""
    letters = sorted(domain.related(both.letters))
    yield from ((point, False) for point in sample_points(letters, domain))
    piecewise = [part for part in walk(both) if radicand(part) or part.name in ("abs", "ln", "log", "sign")]
    if not piecewise or has(both, "integral"):
        return
    for base in islice(sample_points(letters, domain), 1):
        for letter in letters[:3]:
            places = turning_places(add(*piecewise), letter, base).values
            nearest = sorted(around(places), key=abs)[:_ENOUGH_POINTS]
            for value in (near + shift for near in nearest for shift in (0, Fraction(1, 97))):
                whole_only = len(letters) > 1 and value.denominator > 1 and has(both, "pow")
                if domain.allows(point := {**base, letter: value}) and not (
                    whole_only and _has_index_letter(both)
                ):
                    yield point, True


def _has_index_letter(node: Node) -> bool:
    return any(part.op == "pow" and part.args[1].letters for part in walk(node))
