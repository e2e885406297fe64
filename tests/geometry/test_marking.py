"""The scheme's caps and settings, and the evidence that comes with each finding."""

from fractions import Fraction
from math import dist

import pytest

from services.proof_check import geometry
from services.proof_check.geometry import ledger
from stepmark.marking.answers import numbered_lines
from stepmark.wording import say
from stepmark.wording.catalogue import entries
from tests.geometry.marking import charges, checked, example, marked

MEDIAN = example("isosceles-median")
ROWS = MEDIAN.solution.splitlines()


def without(*numbers):
    return "\n".join(row for number, row in enumerate(ROWS, start=1) if number not in numbers)


def test_an_empty_answer_says_that_it_is_empty():
    (deduction,) = marked(MEDIAN, "").deductions
    assert (deduction.finding.kind, deduction.points) == ("no_progress", 100)
    assert "empty" in say(*deduction.finding.explanation)


def test_givens_alone_earn_nothing():
    assert marked(MEDIAN, "AC = BC | given\nD is the midpoint of AB | given").score == 0


def test_each_row_knows_what_it_rests_on():
    assert [line.rests_on for line in checked(MEDIAN, MEDIAN.solution).lines] == [
        (0,),
        (0,),
        (),
        (1, 2, 3),
        (4,),
    ]


def test_a_gap_names_the_statement_and_the_row_that_needed_it():
    check = checked(MEDIAN, without(3))
    (finding,) = check.findings
    assert (finding.kind, finding.line, finding.facts["statement"]) == ("missing_condition", 3, "CD = CD")
    assert check.lines[2].verdict == "unsupported"


def test_an_unreached_goal_belongs_to_no_row():
    (finding,) = checked(MEDIAN, without(5)).findings
    assert (finding.line, finding.facts["statement"]) == (None, "∠ACD = ∠BCD")


def test_a_false_row_comes_with_a_figure_in_which_the_givens_hold_and_it_visibly_fails():
    (finding,) = checked(MEDIAN, f"AB = AC | it looks so\n{MEDIAN.solution}").findings
    at = {point.name: (point.x, point.y) for point in finding.diagram.points}
    assert dist(at["A"], at["C"]) == pytest.approx(dist(at["B"], at["C"]), rel=1e-3)
    assert abs(dist(at["A"], at["B"]) / dist(at["A"], at["C"]) - 1) > 0.1


def test_what_is_true_only_of_the_sketch_is_false():
    problem = example("isosceles-median", points={"A": [0, 0], "B": [6, 0], "C": [3, 3], "D": [3, 0]})
    assert [line.verdict for line in checked(problem, "∠ACB = 90°\nAB = 6\nCD = AD").lines] == ["invalid"] * 3


def test_a_teacher_can_change_figures_and_the_total():
    scheme = {"missing_condition": "7.5", "significant_definition": {"missing": 1}}
    marks = marked(example("isosceles-median", scheme=scheme, max_score=10), without(3, 5))
    assert marks.score == 10 - Fraction("0.75") - Fraction("0.1")


def test_a_capped_deduction_says_why():
    rows = "\n".join(f"{row.partition('|')[0]}| Pythagoras" for row in ROWS)
    marks = marked(example("isosceles-median", scheme={"reasons_cap": 8}), rows)
    assert [deduction.points for deduction in marks.deductions] == [2, 2, 2, 2, 0]
    assert "8 at most" in say(*marks.deductions[-1].notes)


def test_a_forbidden_theorem_is_a_wrong_reason_and_is_not_offered():
    problem = example("isosceles-median", forbidden=["isosceles_axis", "sss"])
    marks = marked(problem, problem.solution)
    assert "wrong_reason" in charges(marks)
    assert "may not be used" in say(*(m for d in marks.deductions for m in d.finding.explanation))
    assert "SSS" not in geometry.preview(problem, ()).completions


@pytest.mark.parametrize("reason", ["∠ACD = ∠BCD", "what we need to prove", "given", "(2)"])
def test_the_goal_is_not_its_own_reason(reason):
    assert "circular" in charges(marked(MEDIAN, f"1. AD = DB | midpoint\n2. ∠ACD = ∠BCD | {reason}"))


def test_a_row_after_an_unreadable_one_is_not_charged_for_what_that_may_have_said():
    marks = marked(MEDIAN, MEDIAN.solution.replace("CD = CD", "CD =?= itself"))
    assert (marks.score, marks.needs_review) == (100, True)


def test_a_rounded_value_counts_as_the_exact_one():
    problem = example(
        "area-from-pythagoras", given=["AB = AC", "AB = 10", "BC = 10", "AD ⊥ BC"], prove="AD = 5√3"
    )
    answer = "BD = 5 | altitude of an isosceles triangle\nAD = 8.66 | Pythagoras"
    assert [line.verdict for line in checked(problem, answer).lines][1] == "valid"
    assert checked(problem, answer.replace("8.66", "8.6")).lines[1].verdict == "invalid"


def test_a_mistake_is_followed_through_a_theorem():
    problem = example("isosceles-median", follow_through=True)
    answer = f"AD = CD | midpoint\n∠DAC = ∠DCA | base angles\n∠ACB = 70° | calculation\n{problem.solution}"
    check = checked(problem, answer)
    assert [(finding.kind, finding.line) for finding in check.findings] == [
        ("wrong_statement", 1),
        ("wrong_statement", 3),
    ]
    assert check.lines[1].rests_on == (1,)


def test_a_spent_budget_leaves_a_row_undecided(monkeypatch):
    monkeypatch.setattr(ledger, "ANSWER_BUDGET", 5)
    marks = marked(MEDIAN, without(4))
    assert (marks.score, marks.needs_review) == (100, True)


def test_a_row_that_the_guard_refuses_is_undecided_and_the_rest_is_checked():
    check = geometry.check(MEDIAN, numbered_lines(MEDIAN.solution), lambda line: line != 4)
    assert [line.verdict for line in check.lines] == ["valid", "valid", "valid", "undecided", "valid"]


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (without(4, 5), "△ACD, △BCD, and think of this: SSS"),
        (without(5), "Corresponding parts"),
        (without(3), "Line 3 skips a step"),
        ("AD = CD", "line 1"),
        (MEDIAN.solution, "reached the goal"),
    ],
)
def test_a_hint_starts_from_where_the_student_stands(answer, words):
    assert words in say(*geometry.hint(MEDIAN, numbered_lines(answer)))


@pytest.mark.parametrize("catalogue", ["geometry", "geometry_facts"])
def test_german_has_every_message(catalogue):
    assert entries("de", catalogue).keys() == entries("en", catalogue).keys()


def test_a_theorem_cited_for_its_converse_is_told_the_converse():
    problem = example("tangent-and-parallel-chord")
    answer = problem.solution.replace("sides opposite equal angles are equal", "base angles")
    (deduction,) = marked(problem, answer).deductions
    assert (deduction.finding.kind, deduction.finding.cause) == (
        "wrong_reason",
        "sides_opposite_equal_angles",
    )
