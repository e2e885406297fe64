"""Whether two statements have the same solutions, and which ones were lost or gained if not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice

from stepmark.maths.calculus import resolved
from stepmark.maths.equality import refuse_huge_powers
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator, digits_for
from stepmark.maths.linear import linear_roots, linear_truth
from stepmark.maths.numbers import DIGITS, Point, Value, are_close, awkwardness, is_exact
from stepmark.maths.polynomials import Ring, are_proportional
from stepmark.maths.sampling import Domain, around, sample_points
from stepmark.maths.systems import Elimination, cases
from stepmark.maths.tree import (
    IMAGINARY,
    REVERSED,
    Node,
    all_of,
    calls,
    has,
    is_equation,
    literal,
    walk,
)
from stepmark.maths.zeros import distinct, turning_places

_SLICES = 6
_MAX_SLICED_LETTERS = 6
_STEPPED = frozenset({"floor", "ceil", "factorial", "binomial", "mod", "gcd", "lcm", "max", "min"})


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each list holds examples, the friendliest first; with `proved`, an empty list means there is none."""

    lost: Sequence[Point] = ()
    gained: Sequence[Point] = ()
    shared: Sequence[Point] = ()
    proved: bool = True
    meaningless: bool = False
    """Whether the second statement has a meaning at no point at all."""

    @property
    def same(self) -> bool:
        return not self.lost and not self.gained and not self.meaningless


def compare(before: Node, after: Node, domain: Domain, unknowns: Sequence[str] = ()) -> Comparison:
    """Letters other than `unknowns`, if any are named, are constants in general position."""
    if linear := _compare_linear(before, after, domain):
        return linear
    return Comparison() if is_rearrangement(before, after) else _search(before, after, domain, unknowns)


def is_rearrangement(before: Node, after: Node) -> bool:
    """Whether one polynomial relation is the other with terms moved and both sides scaled."""
    if before.op != "relation" or after.op != "relation" or before.name not in REVERSED:
        return False
    ring = Ring()
    try:
        old, new = ring.difference(*before.args), ring.difference(*after.args)
    except (UndecidedError, UndefinedError):
        return False
    if ring.atoms or ring.divisors:
        return False
    sign = are_proportional(old.top, new.top) * (1 if (old.bottom[()] > 0) == (new.bottom[()] > 0) else -1)
    return bool(sign) and after.name == (before.name if sign > 0 else REVERSED[before.name])


def survey(before: Node, after: Node, domain: Domain, unknowns: Sequence[str] = ()) -> Comparison:
    """Like `compare`, but always lists shared solutions too."""
    return _compare_linear(before, after, domain) or _search(before, after, domain, unknowns)


def _search(before: Node, after: Node, domain: Domain, unknowns: Sequence[str]) -> Comparison:
    refuse_huge_powers(all_of(before, after))
    try:
        tester = _Tester(resolved(before), resolved(after), domain, unknowns)
    except UndefinedError:
        raise UndecidedError from None
    return tester.run()


def solutions(statement: Node, domain: Domain, unknowns: Sequence[str] = ()) -> Sequence[Point]:
    """All of them if they are few, and examples otherwise."""
    return survey(statement, statement, domain, unknowns).shared


def _compare_linear(before: Node, after: Node, domain: Domain) -> Comparison | None:
    letters = before.letters | after.letters
    if domain.assumptions.op != "truth" or len(letters) != 1:
        return None
    if (old := linear_roots(before)) is None or (new := linear_roots(after)) is None:
        return None
    (letter,) = letters
    if old == new:
        return Comparison([], [], [{letter: root} for root in old])
    return Comparison(
        [{letter: root} for root in old if root not in new],
        [{letter: root} for root in new if root not in old],
        [{letter: root} for root in old if root in new],
    )


def holds(statement: Node, point: Point, domain: Domain) -> bool | None:
    """None where the statement has no meaning. Raises `UndecidedError` if the point lacks a letter."""
    if (truth := linear_truth(statement, point)) is not None:
        return truth
    imaginary = domain.imaginary or IMAGINARY in walk(statement)
    try:
        return Evaluator(digits_for(statement), imaginary=imaginary).holds(resolved(statement), point)
    except UndefinedError:
        return None


def _same_point(first: Point, second: Point) -> bool:
    return all(are_close(value, second[name], 18) for name, value in first.items() if name in second)


@dataclass(slots=True)
class _Findings:
    lost: list[Point] = field(default_factory=list)
    gained: list[Point] = field(default_factory=list)
    shared: list[Point] = field(default_factory=list)

    def extend(self, more: "_Findings") -> None:
        for known, new in ((self.lost, more.lost), (self.gained, more.gained), (self.shared, more.shared)):
            for point in new:
                if not any(_same_point(point, other) for other in known):
                    known.append(point)


class _Tester:
    """Tests both statements wherever either can change, and in between."""

    def __init__(self, before: Node, after: Node, domain: Domain, unknowns: Sequence[str]) -> None:
        self.before, self.after, self.domain = before, after, domain
        self.both = all_of(before, after)
        self.letters = sorted(domain.related(self.both.letters))
        self.unknowns = [name for name in unknowns if name in self.letters] or self.letters
        self.imaginary = domain.imaginary or IMAGINARY in walk(self.both)
        self.evaluator = Evaluator(digits_for(self.both), imaginary=self.imaginary)
        self.complete = len(self.unknowns) == len(self.letters)
        self.meant = [False, False]
        self.tested = 0
        self.obstacle = UndecidedError()

    def run(self) -> Comparison:
        found = self._on_slices()
        if not (found.shared or found.lost or found.gained) and len(self.letters) == len(self.unknowns) > 1:
            # Slices miss solutions that are single points, like those of x² + y² = 0.
            for value in map(Fraction, range(-3, 4)):
                found.extend(self._test_all(dict.fromkeys(self.letters, value)))
        if not self.tested:
            raise self.obstacle
        witnesses = found.lost[:1] + found.gained[:1]
        points = witnesses or found.shared
        exact = all(is_exact(value) for point in points for value in point.values())
        rational = all(map(_is_exact_operation, walk(self.both)))
        lost, gained = (sorted(group, key=_friendliness) for group in (found.lost, found.gained))
        proved = exact and rational and (self.complete or bool(witnesses))
        return Comparison(
            lost, gained, found.shared, proved, meaningless=self.meant == [True, False] and self._empty()
        )

    def _on_slices(self) -> _Findings:
        """Along each unknown in turn, with the other letters fixed at sample points."""
        found = _Findings()
        bases = sample_points(self.letters, self.domain)
        for count, base in enumerate(islice(bases, 1 if len(self.letters) == 1 else None)):
            seen = self._test_all(base)
            if (seen.lost or seen.gained) and not self._is_general(base):
                continue
            found.extend(seen)
            enough = count + 1 >= _SLICES and (found.shared or count >= 3 * _SLICES)
            if self.complete or enough or (found.lost and found.gained):
                break
        return found

    def _empty(self) -> bool:
        """A line such as `x = 1/0`, as against one whose narrow domain the samples missed."""
        return len(self.letters) <= 1 or any(_divides_by_zero(part) for part in walk(self.after))

    def _is_general(self, base: Point) -> bool:
        """A difference that a nudge to the constants removes came from one that happened to be 0."""
        constants = [name for name in self.letters if name not in self.unknowns]
        nudged = {**base, **{name: base[name] + Fraction(1, 101 + 6 * i) for i, name in enumerate(constants)
                             if is_exact(base[name])}}  # fmt: skip
        if not constants or not self.domain.allows(nudged):
            return True
        seen = self._test_all(nudged)
        return bool(seen.lost or seen.gained)

    def _test_all(self, base: Point) -> _Findings:
        found = _Findings()
        for point in self._candidates(base):
            try:
                if not self.domain.allows(point):
                    continue
                old, new = self._truths(point)
            except UndecidedError as error:
                self.obstacle, self.complete = error, False
                continue
            self.tested += 1
            self.meant = [self.meant[0] or old is not None, self.meant[1] or new is not None]
            if old or new:
                (found.shared if old and new else found.lost if old else found.gained).append(point)
        return found

    def _truths(self, point: Point) -> tuple[bool | None, bool | None]:
        old, new = self.evaluator.holds(self.before, point), self.evaluator.holds(self.after, point)
        doubtful = bool(old) != bool(new) and self.evaluator.arithmetic.digits == DIGITS
        if doubtful and all(map(is_exact, point.values())) and has(self.both, "call", "constant", "pow"):
            careful = Evaluator(5 * DIGITS, imaginary=self.imaginary)
            return careful.holds(self.before, point), careful.holds(self.after, point)
        return old, new

    def _candidates(self, base: Point) -> Iterator[Point]:
        if len(self.unknowns) != 1:
            yield base
            simultaneous = [_is_simultaneous(one) for one in (self.before, self.after)]
            elimination = Elimination(base, self.unknowns, self.imaginary)
            for statement in dict.fromkeys((self.before, self.after)) if any(simultaneous) else ():
                yield from elimination.points(statement)
            self.complete &= not self.unknowns or (all(simultaneous) and elimination.complete)
            if all(simultaneous):
                return
        for letter in self.unknowns[:_MAX_SLICED_LETTERS]:
            yield from ({**base, letter: value} for value in self._along(letter, base))

    def _along(self, letter: str, base: Point) -> list[Value]:
        found = [
            turning_places(one, letter, base, imaginary=self.imaginary) for one in (self.before, self.after)
        ]
        others = {name: value for name, value in base.items() if name != letter}
        places = distinct([*found[0].values, *found[1].values, *self.domain.places(letter, others)])
        self.complete &= found[0].complete and found[1].complete
        values = [*places, *around(places)]
        whole = any(part.name == "∈" for part in walk(all_of(self.both, self.domain.assumptions)))
        if whole or calls(self.both, _STEPPED) or has(self.both, "sum", "product"):
            self.complete = False
            values += [Fraction(n) for n in range(-20, 41)]
        if not all(one.complete for one in found) or not places:
            values += [base[letter], Fraction(7, 10), Fraction(-13, 10)]
        return values


def _is_exact_operation(node: Node) -> bool:
    if node.op == "pow":
        exponent = literal(node.args[1])
        return exponent is not None and exponent.denominator == 1
    return node.op not in ("constant", "call", "integral") or node.name == "abs"


def _divides_by_zero(node: Node) -> bool:
    try:
        Ring().quotient(node)
    except UndecidedError:
        return False
    except UndefinedError:
        return True
    return False


def _is_simultaneous(statement: Node) -> bool:
    return any(sum(map(is_equation, case)) > 1 for case in cases(statement))


def _friendliness(point: Point) -> tuple[int, float]:
    ranks = [awkwardness(value) for value in point.values()]
    return sum(rank[0] for rank in ranks), sum(rank[1] for rank in ranks)
