import pytest

from lti_gateway.web.typeset import mathml
from services.proof_check import algebra, linear_algebra
from stepmark.marking.answers import numbered_lines
from stepmark.wording import say
from tests.algebra import marking as scalar
from tests.linear_algebra.marking import mark, problem

PRODUCT = problem("evaluate", "AB", given=["A = [1 2; 3 4]", "B = [0 1; -1 2]"])


def previewed(text):
    return linear_algebra.preview(PRODUCT, numbered_lines(text)).lines


@pytest.mark.parametrize(
    "typed",
    ["[[1, -2], [3, 4]]", "(1 -2; 3 4)", "[1 -2]\n[3 4]", "1 -2\n3 4", "[1, -2,\n3, 4]", "⎡1 -2⎤\n⎣3 4⎦",
     r"\begin{bmatrix}1 & -2 \\ 3 & 4\end{bmatrix}", "{{1,-2},{3,4}}"],
)  # fmt: skip
def test_every_spelling_of_a_matrix_is_typeset_alike(typed):
    assert previewed(typed)[0].latex == previewed("[1 -2; 3 4]")[0].latex


def test_the_page_shows_an_augmented_matrix_as_two_tables_in_tall_brackets():
    shown = mathml(previewed("[1 2 | 5; 3 4 | 6]")[0].latex)
    assert (shown.count("<mtable"), shown.count("<mtr"), shown.count('stretchy="true"')) == (2, 4, 3)


def test_a_slip_in_a_row_operation_is_shown_at_its_entry():
    line = "[1 2 1; 0 1 5]"
    marked = mark(problem("echelon_form", "[1 2 1; 1 3 4]"), "R2 → R2 - R1", line)
    span = marked.check.findings[0].span
    assert line[span.start : span.end] == "5"
    assert "row 2, column 3. That comes to 3, but this comes to 5" in marked.explanation


def test_mismatched_sizes_are_named():
    assert "2×2 and 3×1" in mark(PRODUCT, "[1 2; 3 4] + (1, 2, 3)").explanation


@pytest.mark.parametrize(
    ("line", "verdict", "said"),
    [
        ("[1 2; 3]", "unread", "2, 1 entries"),
        ("[" + "1 2; " * 7 + "]", "unread", "up to 6 rows"),
        ("det(" * 40 + "A" + ")" * 40, "unread", "30"),
        ("A^5000 = B", "undecided", "up to 1,000"),
        ("(A^900)^900 = B", "undecided", "too large"),
        ("AB = [p q; r s]", "undecided", "letters"),
    ],
)
def test_what_cannot_be_checked_costs_nothing_and_says_why(line, verdict, said):
    marked = mark(PRODUCT, line)
    checked = marked.check.lines[0]
    assert (checked.verdict, marked.charged) == (verdict, [])
    assert said in say(*checked.notes, *checked.reading.notes)


@pytest.mark.parametrize(
    ("task", "start", "keys", "fault"),
    [
        ("evaluate", "[1 2; 2 4]^-1", {}, "no inverse"),
        ("evaluate", "[1 2 3; 4 5 6][1 2; 3 4]", {}, "cannot multiply"),
        ("evaluate", "A + B", {"given": "A = [1 2; 3 4]"}, "one size"),
        ("eigenvalues", "[1 2 3; 4 5 6]", {}, "square"),
        ("eigenvectors", "[2 0; 0 3]", {"eigenvalue": "4"}, "eigenvalues are 2, 3"),
        ("null_space", "[1 0; 0 1]", {}, "other than zero"),
        ("solve", "[1 2; 3 4] x = (1, 2, 3)", {}, "sizes do not match"),
        ("solve", "xy = 1 and x + y = 3", {}, "linear"),
    ],
)
def test_a_contradictory_problem_is_refused(task, start, keys, fault):
    assert fault in linear_algebra.validate(problem(task, start, **keys)).faults[0].message


@pytest.mark.parametrize(
    ("task", "start", "keys", "key"),
    [
        ("simplify", "x^3 + 1", {"form": "completed_square"}, "form"),
        ("simplify", "2 m : 3 kg", {"form": "ratio"}, "start"),
        ("solve", "y' = y", {"initial": ["y(0) = 1", "y(1) = 1"]}, "initial"),
        ("solve", "2x = 1", {"initial": "y(0) = 1"}, "initial"),
    ],
)
def test_so_is_an_algebra_problem_whose_keys_do_not_suit_it(task, start, keys, key):
    assert algebra.validate(scalar.problem(task, start, **keys)).faults[0].key == key


def test_the_students_own_result_and_the_true_one_can_be_carried_into_a_later_part():
    own, true = mark(PRODUCT, "[-2 5; -4 12]").check.results[0], linear_algebra.validate(PRODUCT).results[0]
    later = (problem("evaluate", f"det(({result.text}))") for result in (own, true))
    assert [linear_algebra.validate(one).results[0].text for one in later] == ["-4", "-2"]


def test_a_route_in_letters_of_the_students_own_goes_to_the_teacher():
    solved = problem("evaluate", "M^-1 v", given=["M = [2 1; 5 3]", "v = (1, 4)"])
    marked = mark(solved, "2x + y = 1", "5x + 3y = 4", "x = -1", "y = 3")
    assert (marked.charged, marked.marks.needs_review) == ([], True)


def test_a_decimal_is_not_shown_as_a_fraction():
    length = problem("evaluate", "|a|", given="a = (3, 4)")
    assert "comes to 5.2 instead" in mark(length, "|a| = 5.2").explanation


def test_a_capital_at_the_start_of_a_line_is_forgiven():
    system = problem("solve", "[1 1 1 | 3; 0 1 -1 | 0]")
    assert mark(system, "Let z = t", "X = 3 - 2t, y = t").marks.score == 100


def test_the_teacher_is_shown_the_value_that_is_marked_against():
    assert linear_algebra.validate(PRODUCT).found_solution == "AB = [[-2, 5], [-4, 11]]"


def test_each_row_of_a_matrix_typed_over_several_lines_has_its_own_verdict():
    assert mark(PRODUCT, "[-2 5]", "[-4 11]").verdicts == ["valid", "valid"]
    assert mark(PRODUCT, "[-2 5]", "[-4 12]").verdicts == ["valid", "invalid"]
    assert mark(PRODUCT, "[-2 6]", "[-4 12]").verdicts == ["invalid", "text"]
