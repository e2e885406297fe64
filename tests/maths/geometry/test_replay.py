"""The checker refuses whatever a faulty search might propose."""

from dataclasses import replace
from fractions import Fraction

import pytest

from stepmark.maths.geometry.elimination import follows
from stepmark.maths.geometry.expressions import pattern
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.layout import Layout
from stepmark.maths.geometry.library import Library
from stepmark.maths.geometry.replay import replays
from stepmark.maths.geometry.scene import Scene
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import theorems

FIGURE = Figure({"A": 0j, "B": 6 + 0j, "C": 3 + 4j, "D": 3 + 0j}, {"x": 2.0})
SCENE = Scene(Layout(FIGURE).with_lines(["ADB", "AC", "BC", "CD"]), (FIGURE,))
BASE_ANGLES = Library(SCENE, frozenset(), frozenset()).applications.by_theorem["base_angles"][0]


def fact(text):
    return SCENE.layout.canonical(pattern(text))


def test_a_theorem_replays_from_its_premises_and_not_without_them():
    assert replays([BASE_ANGLES], {fact("AC = BC")}, SCENE)
    assert not replays([BASE_ANGLES], set(), SCENE)


def test_a_theorem_cannot_be_given_another_conclusion_or_fewer_premises():
    assert not replays([replace(BASE_ANGLES, fact=fact("AD = DB"))], {fact("AC = BC")}, SCENE)
    assert not replays([replace(BASE_ANGLES, premises=())], set(), SCENE)


def test_a_line_that_is_straight_but_not_drawn_is_not_trusted():
    steps = Library(SCENE, frozenset(), frozenset()).applications.by_theorem["adding_segments"]
    undrawn = Scene(Layout(FIGURE).with_lines(["AD", "DB"]), (FIGURE,))
    assert replays(steps, set(), SCENE)
    assert not replays(steps, set(), undrawn)


@pytest.mark.parametrize(
    ("premises", "target", "expected"),
    [
        ("AC = BC, BC = 5", "AC = 5", True),
        ("AC = BC", "AC = 5", False),
        ("AC^2 = AD^2 + CD^2, AC = 5, AD = 3", "CD = 4", True),
        ("AC^2 = AD^2 + CD^2, BC^2 = BD^2 + CD^2, AD = BD", "AC = BC", True),
        ("AC^2 = AD^2 + CD^2, AC = 5", "CD = 4", False),
        ("AD/DB = AC/BC, AB = AD + DB", "AD/AB = AC/(AC + BC)", True),
        ("AD * BC = DB * AC", "AD + BC = DB + AC", False),
        ("CD^2 = 12", "CD = 2√3", True),
        ("x^2 + x = 6", "x = 2", True),
        ("x^2 + 6 = 5x", "x = 2", False),
        ("AC = 5, AC = 6", "CD = 4", False),
    ],
)
def test_exact_elimination(premises, target, expected):
    assert (
        follows(dict(fact(target).terms), [fact(text) for text in premises.split(", ")], FIGURE) is expected
    )


def test_inequalities_add_up_only_with_positive_weights():
    known = fact("AC > CD"), fact("CD > AD")
    step = Step(fact("AC > AD"), theorems()["algebra"], known, weights=(Fraction(1), Fraction(1)))
    assert replays([step], known, SCENE)
    assert not replays(
        [replace(step, fact=fact("AD > AC"), weights=(Fraction(-1), Fraction(-1)))], known, SCENE
    )
