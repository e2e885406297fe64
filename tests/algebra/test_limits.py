import subprocess
import sys

import pytest

from services.proof_check import algebra
from stepmark.marking.answers import numbered_lines
from stepmark.wording import say
from tests.algebra.marking import mark, problem


@pytest.mark.parametrize(
    ("line", "verdict", "limit"),
    [
        ("9^9^9^9", "undecided", "65,536"),
        ("(x+1)^100000", "undecided", "65,536"),
        ("100000!", "undecided", "65,536"),
        ("product(k^k, k, 1, 5000)", "undecided", "2,000"),
        ("(" * 5000 + "x" + ")" * 5000, "unread", "2,000 characters"),
        ("(" * 31 + "x" + ")" * 31, "unread", "30 brackets"),
        ("x^" * 900 + "x", "unread", "30 brackets"),
        ("-" * 1500 + "x", "unread", "30 brackets"),
        ("9" * 201, "unread", "200 digits"),
    ],
    ids=lambda value: value[:14],
)
@pytest.mark.parametrize("task", ["simplify", "solve"])
def test_a_line_past_a_limit_states_it_and_the_rest_is_marked(task, line, verdict, limit):
    ending = " = 6" if task == "solve" else ""
    marked = mark(problem(task, f"x + x{ending}"), line + ending, f"2x{ending}")
    first = marked.check.lines[0]
    assert marked.verdicts == [verdict, "valid"]
    assert limit in say(*first.notes, *first.reading.notes)


@pytest.mark.parametrize("opening", ["abs(", "d/dx (", "2/(", "(x^1/"])
def test_the_deepest_nesting_allowed_is_checked_and_typeset(opening):
    line = mark(problem("simplify", "x + 9"), opening * 28 + "x" + ")" * 28).check.lines[0]
    assert line.verdict in ("invalid", "undecided")
    assert line.reading.latex


def test_the_longest_answer_allowed_is_marked():
    lines = [f"x + {n} = {n + 1}" for n in range(2, 501)]
    assert mark(problem("solve", "x + 1 = 2"), *lines, "x = 1").verdicts == ["valid"] * 500


def test_checking_stops_after_thirty_wrong_lines():
    marked = mark(problem("solve", "x + 1 = 2"), *(f"x = {n}" for n in range(2, 40)))
    assert marked.verdicts == ["invalid"] * 30 + ["undecided"] * 8
    assert "limit of 30" in say(*marked.check.lines[-1].notes)


def test_python_in_an_answer_is_only_text():
    assert mark(problem("solve", "x = 1"), "__import__('sys').exit()").verdicts[0] in ("unread", "text")


def test_school_algebra_is_marked_without_loading_sympy():
    script = (
        "import sys; from tests.algebra.marking import mark, problem;"
        "mark(problem('solve', 'x^2 = 2x + 1'), '(x - 1)^2 = 2', 'x = 1 + √2'); print('sympy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


def test_a_differential_equation_states_the_limit_on_wrong_lines_too():
    marked = mark(problem("solve", "y' = 1"), *(f"y = {n}x" for n in range(2, 34)))
    assert "limit of 30" in say(*marked.check.lines[-1].notes)


def test_a_ratio_that_the_guard_gave_up_on_costs_nothing():
    question = problem("simplify", "4 : 6", form="ratio")
    check = algebra.check(question, numbered_lines("2 : 3"), lambda line: line != 1)
    assert (check.lines[0].verdict, check.findings) == ("undecided", ())
