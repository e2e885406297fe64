"""Problems with something to `find`, beyond the marks of the worked answers."""

import re

import pytest
from pydantic import ValidationError

from services.proof_check import geometry
from services.proof_check.geometry.calculating import marking
from services.proof_check.geometry.calculating.equations import Work
from stepmark.marking.answers import numbered_lines
from stepmark.wording import say
from tests.geometry.marking import checked, example, marked, report

TREE, FIELD, TWO = map(example, ("height-of-a-tree", "area-of-a-field", "two-possible-triangles"))


def verdicts(problem, answer):
    return " ".join(line.verdict for line in checked(problem, answer).lines)


@pytest.mark.parametrize(
    ("changes", "key", "remedy"),
    [
        ({"given": ["AC = 9", "BC = 7"]}, "find", "do not determine"),
        ({"given": ["∠A = 40°", "∠C = 60°"], "find": "AB"}, "find", "do not determine"),
        ({"ambiguous": False}, "find", "55.73 or 124.3"),
        ({"find": "AC"}, "find", "already given"),
        ({"find": "AB + BC"}, "find", "Name one quantity"),
        ({"find": "y"}, "find", "what y is"),
        ({"find": "AZ"}, "find", "no point Z"),
        ({"working": "reasons"}, "working", "whole number or fraction"),
        ({"given": ["AC = 9 cm", "BC = 2 cm", "∠A = 40°"]}, "given.2", "contradiction"),
        ({"given": ["AC = 9 cm²", "BC = 7 cm", "∠A = 40°"]}, "given.0", "does not fit"),
    ],
)
def test_a_fault_names_its_key_and_a_remedy(changes, key, remedy):
    (fault,) = geometry.validate(example("two-possible-triangles", **changes)).faults
    assert (fault.key, remedy in fault.message) == (key, True), fault


@pytest.mark.parametrize(
    "items", [[{"find": "AC"}, {"prove": "AB > BC"}], [{"find": "AC", "prove": "AB > BC"}]]
)
def test_items_are_proofs_and_then_calculations(items):
    with pytest.raises(ValidationError):
        example("area-of-a-field", items=items)


def test_the_wrong_ratio_is_blamed_where_it_is_chosen_and_named():
    answer = "sin 35 = h/12\nh = 12 sin 35\n= 6.88 m"
    (finding,) = checked(TREE, answer).findings
    assert (verdicts(TREE, answer), finding.cause) == ("invalid valid valid", "wrong_ratio")
    assert "h/12 is 0.7002, but sin(35) is 0.5736" in say(*finding.explanation)
    assert "tan in place of sin" in say(*finding.explanation)


def test_listing_several_values_earns_nothing():
    assert marked(example("height-of-a-tree", working="optional"), "BC = 7 m or 8.40 m or 9 m").score == 0


def test_a_letter_that_cannot_be_placed_costs_nothing_and_goes_to_the_teacher():
    answer = "k = 12 × 1.37\nh = 12 tan 35 = 8.40 m"
    marks = marked(TREE, answer)
    assert (verdicts(TREE, answer), marks.score, marks.needs_review) == ("undecided valid", 10, True)


@pytest.mark.parametrize("problem", [TREE, FIELD, TWO])
def test_neither_a_hint_nor_the_preview_holds_a_value(problem):
    rows = problem.solution.splitlines()
    for answer in (*("\n".join(rows[:count]) for count in range(len(rows) + 1)), "AB = 3", "a) x = 2 + 2"):
        hint = say(*geometry.hint(problem, numbered_lines(answer)))
        assert hint
        assert not re.search(r"\d", re.sub(r"line \d", "", hint)), hint
    shown = " ".join(reading.latex for reading in geometry.preview(problem, ()).task)
    assert re.findall(r"\d+", re.sub(r"\(to \d", "", shown)) == re.findall(r"\d+", " ".join(problem.given))


def test_a_hint_goes_on_from_where_the_student_stands():
    before, after = (say(*geometry.hint(FIELD, numbered_lines(text))) for text in ("", "a) AC = 93.1 m"))
    assert (before, after) == (
        "In △ABC, the cosine rule gives you AC.",
        "In △ACD, the cosine rule gives you ∠ADC.",
    )


def test_the_students_own_result_and_the_true_one_can_be_carried_on():
    assert [one.text for one in checked(TREE, "h = 12 sin 35 = 688 cm").results] == ["6.88 m"]
    assert [one.text[:8] for one in geometry.validate(TREE).results] == ["8.402490"]


def test_what_the_budget_leaves_unjudged_costs_nothing(monkeypatch):
    monkeypatch.setattr(marking, "Work", lambda: Work(50))
    marks = marked(TREE, TREE.solution)
    assert (marks.score, marks.needs_review) == (10, True), report(TREE, TREE.solution)


@pytest.mark.parametrize(
    "line",
    ["x = 1/0", "x = 9^9^9^9", "sin x = 4", "x = √(-1)", "= = =", "x = x", "0 = 0", "x = 0 m", "ξ_{99} = 2",
     "x = " + "9" * 500, "(" * 300, "AA = 3", "∠ABB = 4", "x = 5 kg", "BC = tan 90", "or 3", "BC = -8.4 m"],
)  # fmt: skip
def test_an_odd_line_does_not_stop_the_rest_from_being_marked(line):
    assert verdicts(TREE, f"{line}\nBC = 12 tan 35 = 8.40 m").endswith(" valid")
    assert len(checked(TREE, f"h = 12 tan 35\n{line}").lines) == 2


def test_a_rounded_value_is_shown_with_the_sign_that_was_typed():
    [line] = checked(TREE, "x = 12 tan 35 ≈ 8,40").lines
    assert re.fullmatch(r"x = 12 .* \\approx 8\.40", line.reading.latex)
