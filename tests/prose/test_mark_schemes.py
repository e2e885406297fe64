from fractions import Fraction

import pytest

from stepmark.problems.mark_scheme import read_scheme
from stepmark.problems.part_labels import part_labels, parts_of

TWO_PARTS = "Let f(x) = x². (a) Find f(2). (b) Solve f(x) = 9."


def points(reference, total, question=""):
    parts = read_scheme(reference, question, Fraction(total)).parts
    return {part.label: [[step.points for step in route] for route in part.routes] for part in parts}


@pytest.mark.parametrize(
    "reference",
    [
        "x = 1 …… 2 points\ny = 2 …… 5 points",
        "x = 1 ------2 points\r\ny = 2 ------3 points",
        "$x = 1$ (2 marks)\n$y = 2$ (3 marks)",
        "First x = 1 (2 marks), and then y = 2 (3 marks).",
        "x = 1 [M1 A1]\ny = 2 [M1] [A2]",
        "x = 1  M1A1\ny = 2  B3",
        "Es gilt x = 1. 2 Punkte\nAlso y = 2. 3 Punkte",
        "x = 1 (2 BE)\ny = 2 (3 P.)",
        "x = 1 [2]\ny = 2 [3]",
        "Solution (5 marks)\nx = 1 (2 marks)\nNote: without working (1 mark)\ny = 2 (3 marks)",
    ],
)
def test_marks_are_read_however_they_are_written(reference):
    assert points(reference, 5) == {"": [[2, 3]]}
    assert read_scheme(reference, "", Fraction(5)).stated_total == 5


def test_running_totals_may_go_on_or_restart_in_each_part():
    scheme = "(a) x = 1 … 1 point\ny = 2 … 3 points\n(b) z = 3 … {} points\nw = 4 … {} points"
    expected = {"a": [[1, 2]], "b": [[2, 2]]}
    assert points(scheme.format(5, 7), 7, TWO_PARTS) == expected
    assert points(scheme.format(2, 4), 7, TWO_PARTS) == expected


def test_an_alternative_is_worth_its_whole_part():
    scheme = "(a) x = 1 (1 mark)\n(b) y = 2 (1 mark)\nz = 3 (3 marks)\nAlternatively,\nu = 1\nv = 2"
    assert points(scheme, 5, TWO_PARTS) == {"a": [[1]], "b": [[1, 3], [2, 2]]}


def test_marks_are_scaled_to_the_problem():
    assert points("x = 1 (1,5 Punkte)\ny = 2 (1 Punkt)", 100) == {"": [[60, 40]]}


def test_with_no_marks_each_statement_counts_alike_and_a_chain_stays_whole():
    reference = "We count the 3 points of the plane.\nSo a = 1 + 2\n= 3.\nThen b = a². We are done."
    scheme = read_scheme(reference, "", Fraction(4))
    assert not scheme.stated
    assert [(step.text.split()[-1], step.points) for step in scheme.parts[0].routes[0]] == [
        ("3.", 2),
        ("done.", 2),
    ]


def test_parts_are_those_of_the_question():
    assert part_labels(TWO_PARTS) == ("a", "b")
    assert part_labels("Show that f(a) + g(b) = h (c).") == ()
    assert parts_of(["Name", "a) x = 1", "(2) y = 2", "Part b", "z"], ("a", "b")) == ["", "a", "a", "b", "b"]
    assert parts_of(["3. (1) x", "(II) y", "(i) z"], ("I", "II")) == ["I", "II", "II"]
