"""Turns a problem into exact figures, or into what its author must mend."""

from cmath import phase, rect
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import combinations, islice
from math import sin

from services.proof_check.geometry.units import in_one_unit
from services.proof_check.unusable import UnusableError
from stepmark.maths.geometry.constructions import drawn
from stepmark.maths.geometry.facts import INEQUALITIES, Fact, split_points
from stepmark.maths.geometry.figure import Figure, flatness
from stepmark.maths.geometry.layout import HIDDEN, Circle, Layout, NoSuchObjectError
from stepmark.maths.geometry.objects import Objects, ReadingError
from stepmark.maths.geometry.reasons import read_reason
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.solver import counterexample, exact_figure, wander
from stepmark.maths.geometry.statements import MAX_LENGTH, Claim, read_statement
from stepmark.maths.geometry.symbols import standard
from stepmark.maths.geometry.theorems import theorems
from stepmark.maths.geometry.writing import segments_of
from stepmark.problems.faults import Fault
from stepmark.problems.geometry import GeometryProblem
from stepmark.wording import say

_GENERIC_FIGURES = 7


@dataclass(frozen=True, eq=False)
class Prepared:
    problem: GeometryProblem
    scene: Scene
    givens: tuple[tuple[Claim, ...], ...]
    goals: tuple[tuple[Claim, ...], ...]
    """One entry for each item that is a proof."""
    forbidden: frozenset[str]
    prices: Mapping[str, float]
    """What leaving out a step costs, by its theorem."""

    @property
    def given_claims(self) -> list[Claim]:
        return [claim for claims in self.givens for claim in claims]


def prepare(problem: GeometryProblem) -> Prepared:
    return _prepare(problem.model_dump_json(by_alias=True))


@lru_cache(maxsize=32)
def _prepare(dumped: str) -> Prepared:
    problem = GeometryProblem.model_validate_json(dumped)
    given_keys = [f"given.{index}" for index in range(len(problem.given))]
    goal_keys = [f"items.{index}.prove" if problem.items else "prove" for index in range(len(problem.goals))]
    texts = in_one_unit(problem.given) if problem.sought else problem.given
    forbidden = _forbidden(problem)
    sketch = _sketch(problem)
    givens, guessed = read_for_author(given_keys, texts, sketch)
    # "D is the midpoint of AB" draws a line, and may change what the other givens name.
    sketch = _with_unknowns(drawn(sketch, _facts(givens)), _facts(givens))
    if any(guessed):
        sure = [() if guess else claims for claims, guess in zip(givens, guessed, strict=True)]
        sketch = _solved(sketch, sure)
    givens, _ = read_for_author(given_keys, texts, sketch)
    layout = _solved(sketch.with_lines(segments_of(_facts(givens))), givens)
    if problem.sought:
        layout = _levelled(layout, sketch.figure)
    conditions = [layout.canonical(fact) for fact in _facts(givens)]
    figures = (layout.figure, *islice(wander(layout, conditions), _GENERIC_FIGURES))
    goals, _ = read_for_author(goal_keys, problem.goals, replace(layout, figure=figures[-1]))
    scene = Scene(layout.with_lines(segments_of(_facts(goals))), figures)
    for key, claims in zip(goal_keys, goals, strict=True):
        _check_goal(key, claims, scene, conditions)
    prices = {key: float(problem.missing_price(theorem.level)) for key, theorem in theorems().items()}
    return Prepared(problem, scene, tuple(givens), tuple(goals), forbidden, prices)


def _facts(statements: Iterable[Sequence[Claim]]) -> list[Fact]:
    return [claim.fact for claims in statements for claim in claims]


def _forbidden(problem: GeometryProblem) -> frozenset[str]:
    allowed = {key for key, theorem in theorems().items() if theorem.forms and key != "figure"}
    keys: set[str] = set()
    for index, name in enumerate(problem.forbidden):
        reason = read_reason(name[:MAX_LENGTH])
        named = ({name} & allowed) or (reason.cited & allowed if reason.is_certain else set())
        if not named:
            close = get_close_matches(name.lower(), sorted(allowed), n=3, cutoff=0.4)
            remedy = f"Did you mean {' or '.join(close)}?" if close else "Use a name from the manual."
            raise UnusableError(f"forbidden.{index}", f"`{name}` is not a theorem. {remedy}")
        keys |= named
    return frozenset(keys)


def _names(key: str, written: str, problem: GeometryProblem, least: int) -> tuple[str, ...]:
    names = split_points(written)
    if unknown := [name for name in names if name not in problem.points]:
        raise UnusableError(key, f"There is no point {unknown[0]}. Add it to `points`.")
    if "".join(names) != "".join(written.replace(",", " ").split()) or len(set(names)) < max(
        least, len(names)
    ):
        raise UnusableError(key, f"Write {least} or more different points, as in {'ABC'[:least]}.")
    return names


def _sketch(problem: GeometryProblem) -> Layout:
    at = {name: complex(*place) for name, place in problem.points.items()}
    size = Figure(at).size
    for a, b in combinations(at, 2):
        if abs(at[a] - at[b]) <= 1e-3 * size:
            raise UnusableError(f"points.{b}", f"{a} and {b} are in the same place. Move one of them.")
    circles = []
    for index, circle in enumerate(problem.circles):
        names = _names(f"circles.{index}.through", circle.through, problem, 1 if circle.center in at else 3)
        centre = circle.center or f"{HIDDEN}{index}"
        if centre in names:
            raise UnusableError(f"circles.{index}", f"{centre} cannot be both the centre and on the circle.")
        if centre not in at:
            at[centre] = _circumcentre(*[at[name] for name in names[:3]])
        circles.append(Circle(centre, names))
    labels = {
        label: _names(f"angle_labels.{label}", names, problem, 3)[:3]
        for label, names in problem.angle_labels.items()
    }
    layout = Layout(Figure(at), (), tuple(circles), labels)
    return _with_lines(layout, problem)


def _with_lines(layout: Layout, problem: GeometryProblem) -> Layout:
    at = layout.figure.points
    for index, written in enumerate(problem.lines):
        names = _names(f"lines.{index}", written, problem, 2)
        layout = layout.with_lines([names])
        order = tuple(name for name in layout.line(*names[:2]) if name in names)
        if names not in (order, order[::-1]):
            message = f"The sketch has these points in the order {''.join(order)}. Change one of the two."
            raise UnusableError(f"lines.{index}", message)
    for a, b, c in combinations(problem.points, 3):
        joined = all(pair in layout.segments for pair in ((a, b), (b, c), (a, c)))
        if joined and c not in layout.line(a, b) and abs(flatness(at[a], at[b], at[c])) < 1e-3:
            message = (
                f"{a}, {b} and {c} are sketched on one line. Move one of them, or list them as one line."
            )
            raise UnusableError("points", message)
    return layout


def _circumcentre(a: complex, b: complex, c: complex) -> complex:
    ratio = (c - a) / (b - a)
    return a + (b - a) * (ratio - abs(ratio) ** 2) / (2j * (ratio.imag or 1e-3))


def read_for_author(
    keys: Sequence[str], texts: Sequence[str], layout: Layout
) -> tuple[list[tuple[Claim, ...]], list[bool]]:
    statements, guessed, faults = [], [], []
    for key, text in zip(keys, texts, strict=True):
        objects = Objects(layout, layout)
        try:
            statements.append(tuple(read_statement(standard(text[: 2 * MAX_LENGTH]), objects)))
            for claim in statements[-1]:
                drawn(layout, _facts(statements)).canonical(claim.fact)
        except ReadingError as error:
            faults.append(Fault(key, _for_the_author(error)))
        except NoSuchObjectError as error:
            faults.append(
                Fault(key, f"{error} names nothing in the figure. Check its letters, and `circles`.")
            )
        guessed.append(objects.guessed)
    if faults:
        raise UnusableError.of(faults)
    return statements, guessed


def _for_the_author(error: ReadingError) -> str:
    if error.message.key == "geometry.unknown_point":
        return f"There is no point {error.message.values['name']}. Add it to `points`."
    if error.message.key == "geometry.unreadable":
        return (
            "This cannot be read. Write a statement such as AB = CD, ∠ABC = 40° or M is the midpoint of AB."
        )
    return say(error.message)


def _with_unknowns(layout: Layout, facts: Sequence[Fact]) -> Layout:
    names = sorted({m.points[0] for fact in facts for m in fact.measures if m.kind == "unknown"})
    return replace(layout, figure=Figure(layout.figure.points, dict.fromkeys(names, 5.0)))


def _solved(sketch: Layout, givens: Sequence[Sequence[Claim]]) -> Layout:
    def attempt(count: int, attempts: int) -> Figure | None:
        return exact_figure(sketch, [sketch.canonical(fact) for fact in _facts(givens[:count])], attempts)

    if figure := attempt(len(givens), 24):
        return replace(sketch, figure=figure)
    if not attempt(0, 6):
        raise UnusableError("points", "The lines and circles cannot be drawn like this. Redraw the sketch.")
    blamed = next((count for count in range(1, len(givens)) if not attempt(count, 6)), len(givens))
    message = (
        "No figure like the sketch satisfies this together with the givens before it. "
        "Look for a contradiction, or redraw the sketch nearer to the truth."
    )
    raise UnusableError(f"given.{blamed - 1}", message)


def _levelled(layout: Layout, sketch: Figure) -> Layout:
    """Turned so that its flattest line lies as sketched, since that is often the ground."""
    at, drawn_at = layout.figure.points, sketch.points
    ends = [(line[0], line[-1]) for line in layout.lines] or list(combinations(at, 2))
    a, b = min(ends, key=lambda pair: abs(sin(phase(drawn_at[pair[1]] - drawn_at[pair[0]]))))
    turn = rect(1, phase((drawn_at[b] - drawn_at[a]) / (at[b] - at[a])))
    return replace(
        layout, figure=replace(layout.figure, points={name: point * turn for name, point in at.items()})
    )


def _check_goal(key: str, claims: Sequence[Claim], scene: Scene, givens: Sequence[Fact]) -> None:
    for claim in claims:
        if unknown := [
            m
            for m in claim.fact.measures
            if m.kind == "unknown" and m.points[0] not in scene.generic.unknowns
        ]:
            raise UnusableError(key, f"No given says what {unknown[0].points[0]} is. Add one.")
        fact = scene.layout.canonical(claim.fact)
        if not scene.holds(fact) or (
            fact.kind in INEQUALITIES and counterexample(scene.layout, givens, fact)
        ):
            message = "This is false in a figure that satisfies the givens. Add a given, or mend the goal."
            raise UnusableError(key, message)
    if all(scene.layout.canonical(claim.fact) in givens for claim in claims):
        raise UnusableError(key, "This is already given. Ask for something that needs a proof.")
