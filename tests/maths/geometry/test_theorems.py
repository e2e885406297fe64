"""Every form of every theorem, on random figures that meet its premises and nothing more."""

from random import Random

import pytest

from stepmark.maths.geometry.configurations import guarantees
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.layout import Circle, Layout
from stepmark.maths.geometry.reasons import read_reason
from stepmark.maths.geometry.solver import settle
from stepmark.maths.geometry.theorems import theorems, topics

FIGURES = 4
TRIES = 4000
FORMS = [
    pytest.param(form, id=f"{key}-{index}")
    for key, theorem in theorems().items()
    for index, form in enumerate(theorem.forms)
]


def random_start(form, letters, random):
    """Random points, but roughly on their lines and circles, so that few starts are wasted."""
    at = {letter: complex(random.uniform(-5, 5), random.uniform(-5, 5)) for letter in letters}
    placed = set()
    for part in (part for found in form.figure for part in guarantees(found)):
        new = [point for point in part.points if point not in placed]
        if part.kind == "on_circle":
            for point in {part.points[0], part.points[2]} & set(new):
                at[point] = at[part.points[1]] + 4 * 1j ** random.uniform(0, 4)
        elif part.kind == "between" and len(new) == 1:
            a, b, c = part.points
            share = random.uniform(0.2, 0.8)
            at[new[0]] = {
                b: at[a] + share * (at[c] - at[a]),
                a: at[b] + share * (at[b] - at[c]),
                c: at[b] + share * (at[b] - at[a]),
            }[new[0]]
        placed.update(part.points)
    return Figure(at)


def with_arcs(fact, form, figure):
    """An arc is measured round the form's circle, which way being read off the figure."""
    if "arc" not in topics(fact):
        return fact
    rounds = [found.points for found in form.figure if found.kind in ("circle", "equal_chords")]
    circle = Circle(rounds[0][0], tuple({point for points in rounds for point in points[1:]}))
    return Layout(figure, circles=(circle,)).canonical(fact)


def figures_of(form):
    random = Random(1)
    letters = sorted({point for found in form.figure for point in found.points})
    shown = [part for found in form.figure for part in guarantees(found)]
    for _ in range(TRIES):
        start = random_start(form, letters, random)
        figure = settle(start, shown)
        if figure:
            figure = settle(figure, [*shown, *(with_arcs(fact, form, figure) for fact in form.premises)])
        if figure and all(figure.satisfies(with_arcs(fact, form, figure)) for fact in form.premises):
            yield figure


@pytest.mark.parametrize("form", FORMS)
def test_the_conclusions_hold_wherever_the_premises_do(form):
    figures = [figure for figure, _ in zip(figures_of(form), range(FIGURES), strict=False)]
    assert len(figures) == FIGURES
    for figure in figures:
        assert [
            fact for fact in form.conclusions if not figure.satisfies(with_arcs(fact, form, figure))
        ] == []


def test_a_false_theorem_would_be_caught():
    form = theorems()["sas"].forms[0]
    weaker = type(form)(form.figure, form.premises[:2], form.conclusions, only_when_cited=False)
    assert not next(figures_of(weaker)).satisfies(Fact("congruent", tuple("ABCDEF")))


@pytest.mark.parametrize("key", theorems())
def test_each_title_is_recognised_as_its_theorem(key):
    for language in ("en", "de"):
        reason = read_reason(theorems()[key].title(language))
        assert key in reason.cited
        assert reason.is_certain


def test_entries_refer_only_to_entries_that_exist():
    for theorem in theorems().values():
        assert {*theorem.also, theorem.converse_of or theorem.key} <= theorems().keys()
