from fractions import Fraction

import pytest

from stepmark.wording import say
from tests.algebra.marking import mark, problem

CRITERIA = [
    {"name": "expands", "points": 1, "reaches": "4x - 12 = 2x + 2"},
    {"name": "collects", "points": 2, "reaches": ["2x = 14", "2x - 14 = 0"]},
    {"name": "solves", "points": 2, "follow_through": True},
    {"name": "accurate"},
]


def test_an_empty_answer_is_told_so():
    marked = mark(problem("solve", "2x = 6"))
    assert (marked.marks.score, marked.charged) == (0, ["no_progress"])
    assert "empty" in marked.explanation


def test_an_answer_of_which_nothing_can_be_read_has_no_score():
    marks = mark(problem("solve", "2x = 6"), "x = ((").marks
    assert (marks.score, marks.needs_review) == (None, True)


def test_a_teacher_can_change_the_figures_and_the_scale():
    question = problem("solve", "2x + 1 = 8", max_score=7, scheme={"wrong_step": "12.5", "form": 0})
    assert mark(question, "2x = 7", "x = 14/6").marks.score == Fraction(49, 8)


def test_deductions_stop_at_zero_and_add_up_to_what_was_lost():
    question = problem("solve", "5x + 3 = 2x + 30", scheme={"wrong_step": 60})
    marks = mark(question, "3x + 3 = 30", "3x = 26", "x = 11").marks
    assert (marks.score, [deduction.points for deduction in marks.deductions]) == (0, [60, 40])


def test_a_repeated_misconception_is_charged_once():
    lines = ["3x - 1 + 2(x + 4) = 20", "3x - 1 + 2x + 4 = 20", "5x = 17", "x = 17/5"]
    marks = mark(problem("solve", "3(x - 1) + 2(x + 4) = 20"), *lines).marks
    assert [deduction.points for deduction in marks.deductions] == [25, 0]
    assert "only once" in say(*marks.deductions[1].notes)


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["2 + 2x = 4x - 12", "14 = 2x", "x = 7"], [1, 2, 2, 1]),
        (["4x - 12 = 2x + 2", "2x = 10", "x = 5"], [1, 0, 2, 0]),
        (["x = 7"], [0, 0, 2, 1]),
        (["4(x - 3) = 2x + 2"], [0, 0, 0, 0]),
        (["x = 3"], [0, 0, 0, 0]),
    ],
)
def test_criteria_replace_the_scheme(lines, points):
    marks = mark(problem("solve", "4(x - 3) = 2x + 2", criteria=CRITERIA), *lines).marks
    assert [criterion.points for criterion in marks.criteria] == points
    assert (marks.score, marks.max_score) == (sum(points), 6)


def test_criteria_are_scaled_to_a_stated_maximum():
    assert (
        mark(problem("solve", "4(x - 3) = 2x + 2", criteria=CRITERIA, max_score=3), "x = 7").marks.score
        == 1.5
    )


def test_a_criterion_can_ask_for_the_line_as_written():
    question = problem(
        "factor", "2x^2 - 8", criteria=[{"name": "a", "reaches": "2(x^2 - 4)", "match": "written"}]
    )
    assert mark(question, "(-4 + x^2)·2").marks.score == 1
    assert mark(question, "(2x - 4)(x + 2)").marks.score == 0
