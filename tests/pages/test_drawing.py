"""Formulas, figures and proof graphs, as pages draw them."""

import pytest

from lti_gateway.web.figure import Figure
from lti_gateway.web.markdown import markdown
from lti_gateway.web.proof_graph import proof_graph
from lti_gateway.web.typeset import mathml, prose
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Line, Reading, Verdict
from stepmark.marking.diagram import Diagram, Point, Shape
from stepmark.wording import say

WHEEL = Diagram(
    (Point("*0", 0, 0), Point("A", 1, 0), Point("B", 0, 1)),
    (Shape("circle", ("*0", "A", "B")), Shape("segment", ("A", "B"))),
)


def test_a_question_mixes_markdown_and_mathematics():
    page = markdown("Solve **for** $x < \\frac{1}{2}$.")
    assert "<strong>for</strong>" in page
    assert "<mo>&lt;</mo><mfrac>" in page


@pytest.mark.parametrize(
    "typed", ["A coat costs $80 and a hat $15.", "From $5-$10 ($20)", "80 $ und 15 $.", "2*3*4 or (a)**b**c"]
)
def test_prices_and_products_are_not_markup(typed):
    assert markdown(typed) == f"<p>{typed}</p>\n"


def test_a_formula_may_start_with_a_digit_beside_a_price():
    page = markdown("Of $5, spend $2x$ or $3y + 1 $, *not* $6.")
    assert (page.count("<math"), page.striptags()) == (2, "Of $5, spend 2x or 3y+1, not $6.")


def test_a_line_break_is_kept_unless_it_only_wraps_a_long_sentence():
    wrapped = "Write a function that takes a list of numbers, adds them all up and\nreturns the mean."
    assert markdown("x + y = 3\nx - y = 1") == "<p>x + y = 3<br />\nx - y = 1</p>\n"
    assert "<br" not in markdown(wrapped)


def test_an_escaped_sign_among_words_loses_its_backslash():
    assert "<mtext>%</mtext>" in mathml(r"70\text{\%} = 84")
    assert prose(r"\text{up 5\% \& more}") == "up 5% &amp; more"


def test_only_a_minus_that_is_a_sign_stands_close_to_its_number():
    signs = [
        piece.startswith(' form="prefix"') for piece in mathml("|x| - 1 < -3").split("<mo") if "−" in piece
    ]
    assert signs == [False, True]


def test_latex_that_cannot_be_typeset_is_shown_as_typed():
    assert mathml("\\left( <b>") == "<code>\\left( &lt;b&gt;</code>"


def test_a_long_formula_can_wrap_before_a_sign_but_not_after_an_equals():
    pieces = mathml("y = -a + b + c + d + e + f + g + h + k").split("<wbr>")
    assert [piece.striptags() for piece in pieces[:3]] == ["y", "=−a", "+b"]


def test_an_unnamed_centre_is_neither_drawn_nor_described():
    figure = Figure(WHEEL)
    assert [dot.name for dot in figure.dots] == ["A", "B"]
    assert say(*figure.description) == "A figure with the points A, B. A circle through A, B. Segment AB."


def test_up_in_a_diagram_is_up_on_the_page_and_labels_stay_inside_it():
    figure = Figure(WHEEL)
    right, top = figure.dots
    assert top.at.imag < right.at.imag
    assert all(
        0 < dot.label_at.real < figure.width and 0 < dot.label_at.imag < figure.height for dot in figure.dots
    )


@pytest.mark.parametrize(("ends", "long_way"), [("AB", "0"), ("BA", "1")])
def test_an_arc_runs_anticlockwise(ends, long_way):
    assert f" 0 {long_way} 0 " in Figure(WHEEL).path([Shape("arc", ("*0", *ends))])


def test_a_row_stands_below_what_it_rests_on_and_the_unreached_goal_below_all():
    rows = [CheckedLine(Reading(Line(n, f"row {n} | why")), Verdict.VALID, rests_on=(n - 1,)) for n in (1, 2)]
    gaps = [
        Finding("gap", line, Basis.PROVED, (), facts={"statement": said})
        for line, said in [(2, "step"), (None, "goal")]
    ]
    height = {box.text: box.y for box in proof_graph(Check(tuple(rows), tuple(gaps))).boxes}
    assert height["1  row 1"] == height["step"] < height["2  row 2"] < height["goal"]


def test_a_missing_step_stands_just_above_the_row_that_needs_it():
    rows = [
        CheckedLine(Reading(Line(n, "AB || CD | why")), Verdict.VALID, rests_on=(n - 1,)) for n in (1, 2, 3)
    ]
    gap = Finding("gap", 3, Basis.PROVED, (), facts={"statement": "step"})
    height = {box.text: box.y for box in proof_graph(Check(tuple(rows), (gap,))).boxes}
    assert height["step"] == height["2  AB || CD"]


def test_words_among_mathematics_are_text_that_can_wrap():
    shown = prose(r"\text{Then <b>we</b> get } x^2 \text{ at last.}")
    assert shown.startswith("Then &lt;b&gt;we&lt;/b&gt; get <math><mrow><msup>")
    assert shown.endswith("</math> at last.")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (
            "The *n*th term, the **3**rd, and 2*3*4",
            "The <em>n</em>th term, the <strong>3</strong>rd, and 2*3*4",
        ),
        ("Solve these two equations by substitution, and show all working for part 1\n2x = 7", "1<br />\n2x"),
    ],
)
def test_emphasis_may_end_in_a_word_and_a_formula_keeps_its_own_line(typed, shown):
    assert shown in markdown(typed)
