"""What a student is shown: readings, witnesses, and lines that are left to the teacher."""

import random
import subprocess
import sys

import pytest

from services.proof_check import calculation
from stepmark.marking.answers import numbered_lines
from stepmark.maths.units import unit_at
from stepmark.wording import say
from tests.calculation.marking import mark, problem, worked_answers

RECTANGLE = problem(
    question="A rectangle is 3 cm longer than wide, with area 28 cm². Find its width.",
    unknowns={"width": "4 cm", "length": "7 cm"},
    answer="width",
)


def test_a_wrong_set_up_has_a_witness_and_the_rest_follows_through():
    marked = mark(RECTANGLE, "Let x be the width", "4x + 6 = 28", "4x = 22", "x = 5.5 cm")
    assert marked.verdicts == ["text", "invalid", "valid", "valid"]
    assert "x = 4" in marked.explanation
    assert "22 = 28" in marked.explanation


def test_a_set_up_in_an_unexplained_letter_is_charged_but_not_accused():
    marked = mark(RECTANGLE, "4q + 6 = 28", "q = 5.5")
    assert (marked.charged, marked.verdicts) == (["wrong_setup"], ["text", "valid"])


def test_a_slip_that_is_put_right_costs_nothing():
    marked = mark(RECTANGLE, "w(w + 3) = 28", "w² + 3 = 28", "w² + 3w = 28", "w = 4 cm")
    assert (marked.marks.score, marked.verdicts[1]) == (100, "invalid")


def test_an_unread_line_costs_nothing_and_the_next_is_not_accused():
    marked = mark(RECTANGLE, "w(w + 3) = 28", "w² + (3w = 30", "w = 5")
    assert (marked.verdicts[1], marked.charged, marked.marks.needs_review) == ("unread", [], True)
    assert "invalid" not in marked.verdicts


def test_the_preview_typesets_units_and_names_and_gives_nothing_away():
    preview = calculation.preview(
        RECTANGLE, numbered_lines("total area = 3 × 4 cm²\nSo it is 4 cm.\n3 + = 4")
    )
    assert preview.task == ()
    assert [line.latex for line in preview.lines[:2]] == [r"\text{total area} = 3 \cdot 4\,\text{cm²}", ""]
    assert preview.lines[2].unread


@pytest.mark.parametrize(
    ("lines", "limit"),
    [
        (["1+" * 1500 + "1"], "2,000"),
        (["x = " + "(" * 40 + "1" + ")" * 40], "30"),
        (["2 × 3 = 7"] * 40, "30"),
    ],
)
def test_a_limit_is_stated(lines, limit):
    last = mark(RECTANGLE, *lines).check.lines[-1]
    assert last.verdict in ("unread", "undecided")
    assert limit in say(*last.notes, *last.reading.notes)


def test_a_line_that_the_guard_has_barred_is_undecided():
    check = calculation.check(RECTANGLE, numbered_lines("4 × 7 = 28\nwidth = 4 cm"), lambda line: line != 1)
    assert [line.verdict for line in check.lines] == ["undecided", "valid"]


@pytest.mark.parametrize("text", ["furlong", "m**9**9**9", "m * __import__", "(m)"])
def test_only_units_from_the_table_are_taken(text):
    assert unit_at(text) in (None, ("m", (("meter", 1),)))


def test_pint_is_not_loaded_for_a_problem_without_units():
    program = (
        "import sys; from tests.calculation.marking import mark, problem;"
        "assert mark(problem(answer='12'), '15% of 80 = 12').marks.score == 100;"
        "assert 'pint' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_garbled_answers_are_marked_without_an_error():
    draw, rows = random.Random(0), list(worked_answers())
    for keys, _, lines in draw.sample(rows, 30):
        index = draw.randrange(len(lines))
        cut, other = draw.randrange(len(lines[index])), draw.choice(draw.choice(rows)[2])
        garbled = [
            *lines[:index],
            lines[index][:cut] + other[draw.randrange(len(other)) :],
            *lines[index + 1 :],
        ]
        marked = mark(problem(**keys), *garbled)
        assert marked.marks.needs_review or 0 <= marked.marks.score <= 100


def test_a_guess_at_the_faulty_line_says_so_and_accuses_nothing():
    shared = problem(question="Share £60 in the ratio 1 : 4. Find the larger share.", answer="share = £48")
    marked = mark(shared, "60 ÷ 4 = 15", "15 × 3 = 45", "share = £45")
    assert [(one.line, one.basis) for one in marked.check.findings] == [(1, "heuristic")]
    assert "invalid" not in marked.verdicts
    assert "seems to go wrong in this line" in marked.explanation


@pytest.mark.parametrize("lines", [["width = 5 cm"], ["28 ÷ 3 = 9.33", "width = 9.33 cm"]])
def test_a_wrong_answer_is_not_told_the_right_one(lines):
    explanation = mark(RECTANGLE, *lines).explanation
    assert lines[-1].removeprefix("width = ") in explanation
    assert "4" not in explanation


def test_values_are_shown_as_the_student_writes_them():
    cost = problem(question="Find a seventh of £30.", answer="£(30/7)")
    assert "£4.28571… on the left, but £4.50 on the right" in mark(cost, "30 ÷ 7 = £4.5").explanation


def test_a_bare_calculation_that_leads_to_the_answer_is_valid():
    sale = problem(question="Take 20% off $80 and $15 together.", answer="$76")
    assert mark(sale, "0.8(80 + 15)", "= 76 dollars").verdicts == ["valid", "valid"]


def test_a_wrong_derivative_that_is_one_letter_is_a_wrong_step():
    slope = problem(question="Find the slope of f(x) = x² at x = 3.", given="f(x) = x^2", answer="6")
    assert mark(slope, "f'(x) = x", "f'(3) = 3").verdicts[0] == "invalid"
