"""A problem with its mathematics read."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from services.proof_check.unusable import UnusableError
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import Ambiguity, Claim, Conventions, Interpretation, interpretations
from stepmark.maths.notation.vocabulary import CIRCULAR, GREEK, INVERSES
from stepmark.maths.rounding import Accuracy
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import (
    CALCULUS,
    ONE,
    PI,
    STATEMENTS,
    E,
    Node,
    all_of,
    call,
    calls,
    div,
    flattened,
    has,
    is_equation,
    is_indefinite,
    literal,
    relation,
    rewrite,
    substitute,
    symbol,
    walk,
)
from stepmark.problems.algebra import AlgebraProblem
from stepmark.wording import say

_POINT_LANGUAGES = ("en", "zh", "ja", "ko", "he", "hi", "th")
_OPERATORS = {"differentiate": "derivative", "integrate": "integral"}
HALF_TURN = div(PI, call("degree", ONE))
"""π, as a number of degrees."""
_CIRCULAR_INVERSES = frozenset(INVERSES[name] for name in CIRCULAR)


class Mode(Enum):
    REWRITING = auto()
    """Each line is an expression equal to the last."""
    SOLVING = auto()
    SIMULTANEOUS = auto()


class Question(NamedTuple):
    problem: AlgebraProblem
    conventions: Conventions
    mode: Mode
    written: tuple[Node, ...]
    """`start`, and then the assumptions."""
    start: Node
    goal: Node | None
    """The right side of an identity to be proved; `start` is then its left side."""
    domain: Domain
    letters: frozenset[str]
    unknowns: tuple[str, ...]
    given: dict[str, Node]
    """Letters whose values the assumptions fix."""
    accuracy: Accuracy | None
    degrees: bool
    ambiguities: frozenset[Ambiguity]

    @property
    def subjects(self) -> tuple[str, ...]:
        """The unknowns, where the other letters are to be taken as constants."""
        return self.unknowns if self.problem.unknowns else ()

    @property
    def up_to_constant(self) -> bool:
        return has(self.start, "integral") and any(map(is_indefinite, walk(self.start)))


def usual_conventions(problem: AlgebraProblem) -> Conventions:
    calculus = problem.task in _OPERATORS
    return Conventions(
        letters=frozenset(GREEK.get(name.lstrip("\\"), name) for name in problem.unknowns),
        decimal_comma=not problem.language.lower().startswith(_POINT_LANGUAGES),
        calculus=calculus,
        imaginary=problem.domain == "complex",
        natural_log=problem.log == "e" or (problem.log == "either" and calculus),
        prose=False,
    )


def formula(text: str, key: str, conventions: Conventions) -> Iterator[Interpretation]:
    """A teacher's formula in each of its readings, the usual one first."""
    try:
        yield from interpretations(
            text, conventions._replace(prose=False) if conventions.prose else conventions
        )
    except UnreadError as error:
        raise UnusableError(key, say(error.message(text))) from None


def _readings_of_start(problem: AlgebraProblem, conventions: Conventions) -> Iterator[Interpretation]:
    return formula(problem.start.replace("\n", ", ").strip(", "), "start", conventions)


@lru_cache(maxsize=128)
def question_of(problem: AlgebraProblem, conventions: Conventions | None = None) -> Question:
    conventions = conventions or usual_conventions(problem)
    return _question(problem, conventions, next(_readings_of_start(problem, conventions)))


def other_readings(problem: AlgebraProblem) -> Iterator[Question]:
    """The other questions that an ambiguous `start` could be asking."""
    conventions = usual_conventions(problem)
    for reading in islice(_readings_of_start(problem, conventions), 1, None):
        with suppress(UnusableError):
            yield _question(problem, conventions, reading)


def _question(problem: AlgebraProblem, conventions: Conventions, reading: Interpretation) -> Question:
    first = reading.claims[0]
    if (
        problem.task == "solve"
        and not first.meaning.letters
        and E in walk(first.meaning)
        and not conventions.letters
    ):
        return question_of(problem, conventions._replace(letters=frozenset("e")))
    assumed = [_assumption(text, index, conventions) for index, text in enumerate(problem.assume)]
    assumptions = all_of(*(claim.meaning for claim in assumed))
    start, goal = _start_and_goal(problem, first.meaning)
    degrees = problem.angles == "degrees" if problem.angles else _is_in_degrees(start, assumptions)
    if degrees:
        start, assumptions, goal = in_degrees(start), in_degrees(assumptions), goal and in_degrees(goal)
    letters = start.letters.union(assumptions.letters, (goal or start).letters, _varied(start))
    given = _given_values(assumptions, conventions.letters, start)
    if given:
        start = substitute(start, given)
    unknowns = tuple(sorted(conventions.letters or start.letters))
    return Question(
        problem,
        conventions._replace(letters=letters | {*unknowns}, variable=_variable(start, unknowns), prose=True),
        _mode(start, unknowns),
        (first.written, *(claim.written for claim in assumed)),
        start,
        goal,
        Domain(assumptions, problem.domain == "complex" or conventions.imaginary),
        letters,
        unknowns,
        given,
        Accuracy.named(problem.accuracy),
        degrees,
        frozenset(reading.ambiguities),
    )


def _assumption(text: str, index: int, conventions: Conventions) -> Claim:
    claim = next(formula(text, f"assume.{index}", conventions)).claims[0]
    if claim.meaning.op not in STATEMENTS:
        raise UnusableError(f"assume.{index}", "Write a condition, such as `x > 0` or `n ∈ ℤ`.")
    return claim


def _start_and_goal(problem: AlgebraProblem, start: Node) -> tuple[Node, Node | None]:
    task = problem.task
    if start.op == "chain":
        start = all_of(*(relation(start.args[0], "=", member) for member in start.args[1:]))
    if start.op in ("list", "tuple", "set", "interval", "numbers", "union", "intersection", "without"):
        raise UnusableError("start", "Write one expression, or one or more equations or inequalities.")
    if task in ("solve", "prove"):
        if start.op not in STATEMENTS:
            raise UnusableError(
                "start", f"`task: {task}` needs an equation or an inequality. Add its other side."
            )
        return (start.args[0], start.args[1]) if task == "prove" and is_equation(start) else (start, None)
    if task in _OPERATORS:
        start = start.args[1] if is_equation(start) else start
        if start.op in STATEMENTS:
            raise UnusableError(
                "start", f"`task: {task}` needs an expression, such as `d/dx (x^2)` or `∫ x dx`."
            )
        if not has(start, *CALCULUS):
            variable = symbol(_variable(start, problem.unknowns))
            start = Node("derivative" if task == "differentiate" else "integral", (start, variable))
    return start, None


def _varied(start: Node) -> list[str]:
    """The variables of its derivatives, integrals, sums and limits."""
    return [part.args[1].name for part in walk(start) if part.op in CALCULUS] if has(start, *CALCULUS) else []


def _variable(start: Node, unknowns: tuple[str, ...]) -> str:
    letters = unknowns or start.letters
    return next(iter(_varied(start)), "x" if "x" in letters or not letters else max(letters))


def _given_values(assumptions: Node, unknowns: frozenset[str], start: Node) -> dict[str, Node]:
    return {
        part.args[0].name: part.args[1]
        for part in flattened(assumptions, "and")
        if is_equation(part)
        and part.args[0].op == "symbol"
        and part.args[0].name not in unknowns.union(_varied(start))
        if not part.args[1].letters and not has(part, "plus_minus")
    }


def _mode(start: Node, unknowns: tuple[str, ...]) -> Mode:
    if start.op not in STATEMENTS:
        return Mode.REWRITING
    several = len(unknowns) > 1 and sum(map(is_equation, flattened(start, "and"))) > 1
    return Mode.SIMULTANEOUS if several else Mode.SOLVING


def _is_in_degrees(start: Node, assumptions: Node) -> bool:
    if not calls(start, CIRCULAR) or PI in (parts := walk(all_of(start, assumptions))):
        return False
    angles = [part.args[0] for part in walk(start) if part.op == "call" and part.name in CIRCULAR]
    bounds = (literal(part) for part in walk(assumptions))
    round_angles = ((literal(angle) or 1) % 15 == 0 for angle in angles)
    return (
        any(part.name == "degree" for part in parts)
        or bool({90, 180, 360} & set(bounds))
        or any(round_angles)
    )


def in_degrees(node: Node) -> Node:
    """With every angle a plain number of degrees, whether or not it was written with °."""

    def convert(part: Node) -> Node:
        if part.op != "call":
            return part
        if part.name == "degree":
            return part.args[0]
        if part.name in CIRCULAR:
            return part.with_args([call("degree", part.args[0])])
        return div(part, call("degree", ONE)) if part.name in _CIRCULAR_INVERSES else part

    return rewrite(node, convert)
