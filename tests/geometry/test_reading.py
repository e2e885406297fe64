"""Rows as students type them."""

import pytest
from latex2mathml.converter import convert

from services.proof_check import geometry
from services.proof_check.geometry.preparation import prepare
from services.proof_check.geometry.reading import read_answer
from services.proof_check.geometry.rows import split_row
from stepmark.marking.answers import numbered_lines
from stepmark.marking.diagram import Shape
from stepmark.wording import say
from tests.geometry.marking import checked, example

MEDIAN = example("isosceles-median", angle_labels={"1": "ACD", "2": "DCB"})
CIRCLE = example("angle-at-the-centre")


def facts(problem, text):
    rows, scene = read_answer(prepare(problem), numbered_lines(text))
    assert rows[-1].error is None, say(rows[-1].error)
    return {scene.layout.canonical(claim.fact) for claim in (*rows[-1].defined, *rows[-1].claims)}


SAME = {
    "AC = BC": [
        "CA=CB",
        "AC ≅ BC",
        "|AC| = |BC|",
        "ac = bc",
        "AC equals BC",
        "side AC is equal to side BC.",
        "∴ AC = BC",
        r"\overline{AC}\cong\overline{BC}",
        "segment AC is congruent to segment CB",
        "AC and BC are equal",
        "mAC = mBC",
        "AC == BC",
        "Therefore, AC = BC",
        "AC : BC = 1 : 1",
        "A̅C̅ ≅ B̅C̅",
        r"\(AC = BC\)",
        "AC ist gleich BC",
        "**AC = BC**",
    ],
    "∠ACB = 2∠ACD": ["angle ACB = 2angle ACD", r"\angle ACD = \angle \frac{ACB}{2}"],
    "△ADC is a right triangle, △BDC is a right triangle": ["△ADC and △BDC are right triangles"],
    "∠ACD = ∠BCD": [
        "<ACD = <BCD",
        "m<DCA=m<DCB",
        "angle ACD = angle DCB",
        "Angle ACD is congruent to Angle BCD",
        "∠1 ≅ ∠2",
        r"$m\angle ACD = m \angle BCD$",
        r"\widehat{ACD} = \widehat{BCD}",
        "∡ACD = ∡BCD",
        "angel ACD = angel BCD",
        r"A\hat{C}D = B\hat{C}D",
        "m(∠ACD) = m(∠BCD)",
        "angles ACD and BCD are equal",
        "<acd = <bcd",
        "∠ ACD = ∠ BCD",
        "the measure of angle ACD equals the measure of angle BCD",
        "angle 1 = angle 2",
        "/_ACD = /_BCD",
    ],
    "∠CAD = ∠CBD": ["∠A = ∠B", "∠CAB ≅ ∠ABC", r"\hat{A} = \hat{B}", "angle A = angle B", "<A=<B", "Â = B̂"],
    "∠ADC = 90°": [
        "∠ADC is a right angle",
        "angle ADC = 90 degrees",
        r"\angle ADC=90^{\circ}",
        "∠CDA = 90º",
        "m∠ADC = 90",
        "angle ADC is 90 deg",
        "∠ADC = 180°/2",
        r"\angle ADC = 90\degree",
        "∠ADC is right",
    ],
    "∠ADC + ∠BDC = 180°": [
        "∠ADC and ∠BDC are supplementary",
        "∠ADC = 180° − ∠BDC",
        "∠ADC is supplementary to ∠BDC",
        "<ADC+<BDC=180°",
        "∠ADC and ∠BDC add up to 180°",
    ],
    "CD ⊥ AB": [
        "CD _|_ AB",
        r"CD \perp AB",
        "DC is perpendicular to AD",
        "AB and CD are perpendicular",
        "CD⟂DB",
        "CD perp AB",
    ],
    "AD = AB/2": [
        "AB = 2AD",
        "AD = ½AB",
        "AD = 1/2 AB",
        r"AD = \frac{1}{2}AB",
        r"AD = \frac12 AB",
        "AD = 0.5·AB",
        "AD is half of AB",
        "AB is twice AD",
        "AD:AB = 1:2",
        "AB = 2 x AD",
        "AD = 0,5 AB",
        "AB = 2(AD)",
        r"\frac{AD}{AB} = \frac{1}{2}",
    ],
    "AC² = AD² + CD²": [
        "AC^2=AD^2+CD^2",
        "(AC)^2 = (AD)^2 + (CD)^2",
        r"AC = \sqrt{AD^{2} + CD^{2}}",
        "AC**2 - AD**2 = CD**2",
        "AC = sqrt(AD^2 + CD^2)",
    ],
    "△ACD ≅ △BCD": [
        "ΔCAD ≡ ΔCBD",
        "triangle ACD is congruent to triangle BCD",
        "Triangles ACD and BCD are congruent",
        "∆ACD≅∆BCD",
        r"\triangle{ACD} \cong \triangle{BCD}",
        "tri ACD cong tri BCD",
        "△BCD ~= △ACD",
        "triangle ACD congruent triangle BCD",
    ],
    "D is the midpoint of AB": [
        "D is midpoint of BA",
        "D = midpoint of AB",
        "CD bisects AB",
        "D is the mid-point of AB",
        "point D is the midpiont of segment AB",
        r"$D$ is the midpoint of $\overline{AB}$",
        r"D \text{ is the midpoint of } AB",
        "D ist der Mittelpunkt der Strecke AB",
    ],
    "CD bisects ∠ACB": [
        "CD is the angle bisector of angle BCA",
        "ray CD bisects <ACB",
        "CD bisects ∠C",
        "DC is the bisector of angle C",
        "DC bisects ∠ACB",
        "∠ACB is bisected by CD",
    ],
    "△ABC is isosceles with base AB": [
        "ABC is an isosceles triangle",
        "triangle CAB is isoceles",
        "△ABC is isosceles at C",
    ],
    "CD is the median to AB": [
        "CD is a median",
        "CD is a median of △ABC",
        "CD is the median from C in triangle ABC",
    ],
    "area ACD = area BCD": [
        "[ACD] = [BCD]",
        "S(ACD) = S(BCD)",
        r"S_{\triangle ACD} = S_{\triangle BCD}",
        "ar(△ACD) = ar(△BCD)",
        "Area of triangle ACD = Area of triangle BCD",
        r"\text{Area}(\triangle ACD) = \text{Area}(\triangle BCD)",
        "S△ACD = S△BCD",
        "△ACD and △BCD have equal areas",
        "A(ACD) = A(BCD)",
    ],
    "AC > AD": ["AD < AC", "AD<AC", "AC is longer than AD", r"AC \gt AD"],
    "∠CAD < ∠CDA": ["<CAD < <CDA", "angle CDA > angle A"],
    "AD = DB, AC = BC": ["AD = DB and AC = BC", "AD=DB; AC=BC", "AD = DB, and AC = BC"],
}


@pytest.mark.parametrize(
    ("plain", "typed"), [(plain, typed) for plain, ways in SAME.items() for typed in ways]
)
def test_each_way_of_typing_a_statement_says_the_same(plain, typed):
    assert facts(MEDIAN, typed) == facts(MEDIAN, plain) != set()


@pytest.mark.parametrize(
    "typed", ["m arc AB = 80", r"\overset{\frown}{AB} = 80^\circ", "minor arc BA = 80°", "⌒AB = 80°"]
)
def test_arcs(typed):
    assert facts(CIRCLE, typed) == facts(CIRCLE, "arc AB = 80°") != facts(CIRCLE, "arc ACB = 80°")


def test_a_major_arc_is_the_other_one():
    assert facts(CIRCLE, "major arc AB = 280°") == facts(CIRCLE, "arc ACB = 280°")


@pytest.mark.parametrize(
    ("text", "statement", "reason", "label"),
    [
        ("3. AB || CD | given", "AB || CD", "given", 3),
        ("(3) AB = CD\tgiven", "AB = CD", "given", 3),
        ("| 3 | AB = CD | given |", "AB = CD", "given", 3),
        ("3. AB = CD\t3. Given", "AB = CD", "Given", 3),
        ("AB = CD [CPCTC]", "AB = CD", "CPCTC", None),
        ("AB = CD (given) ... (2)", "AB = CD", "given", 2),
        ("AB = 2(CD + EF)", "AB = 2(CD + EF)", "", None),
        ("AB = (CD + EF)/2 (midsegment (trapezoid))", "AB = (CD + EF)/2", "midsegment (trapezoid)", None),
        ("CA = CD + DA (segment addition)", "CA = CD + DA", "segment addition", None),
        ("DA = DB, AS = BS", "DA = DB, AS = BS", "", None),
        ("AB = CD, da Radien", "AB = CD", "Radien", None),
        ("AB = AR (CPCTC)", "AB = AR", "CPCTC", None),
        ("AB ∥ CD | both are ||", "AB ∥ CD", "both are ||", None),
        ("2.5 = AB", "2.5 = AB", "", None),
        ("Given: AB = CD", "AB = CD", "Given", None),
        ("60 = area(ABC)", "60 = area(ABC)", "", None),
        ("∠A = ∠B (alt. ∠s, AB // CD)", "∠A = ∠B", "alt. ∠s, AB // CD", None),
    ],
)
def test_a_row_splits_into_statement_and_reason(text, statement, reason, label):
    cells = split_row(text)
    assert (cells.statement, cells.reason, cells.label) == (statement, reason, label)


@pytest.mark.parametrize(
    "row",
    [
        "∠A = ∠B - base angles",
        "∠A = ∠B, base angles",
        "∠A = ∠B by the base angles theorem",
        "∠A = ∠B    base angles",
    ],
)
def test_a_reason_may_follow_a_looser_mark(row):
    rows, _ = read_answer(prepare(MEDIAN), numbered_lines(row))
    assert "base_angles" in rows[0].reason.cited


@pytest.mark.parametrize(
    "text",
    [
        "Proof:",
        "Statements | Reasons",
        "In triangles ACD and BCD:",
        "QED",
        "To prove: ∠ACD = ∠BCD",
        "I hope this is right",
        "|---|---|",
        "∠ADC and ∠BDC form a linear pair",
        "Hence proved.",
    ],
)
def test_words_that_claim_nothing_are_text(text):
    assert checked(MEDIAN, text).lines[0].verdict == "text"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("AX = BX", "There is no point X"),
        ("∠C = 40°", "∠ACB, ∠ACD, ∠BCD"),
        ("∠AB = 40°", "three letters"),
        ("∠ABB = 40°", "names nothing"),
        ("the triangles are congruent", "could not be read"),
        ("AC = = BC", "could not be read"),
        ("AC = x + y", "Introduce it first"),
        ("arc AB = 40°", "names nothing"),
        ("AC = 1/0", "could not be read"),
        ("AC = 9^9^9^9", "could not be read"),
        ("AC = " + "(" * 250 + "BC" + ")^4" * 100, "could not be read"),
        ("AC = " + "BC + " * 200 + "1", "longer than 600"),
        ("__import__('os').system('true') = AC", "could not be read"),
        ("Take E with AE = AB/4 and BE = AB/4", "cannot be placed"),
    ],
)
def test_an_unreadable_row_is_told_what_to_write_before_it_is_submitted(text, advice):
    (reading,) = geometry.preview(MEDIAN, numbered_lines(text)).lines
    assert reading.unread
    assert advice in say(*reading.notes)


def test_the_preview_shows_the_task_the_figure_and_each_row_but_no_verdict():
    answer = "Let E be the midpoint of AC\nAD = CD | SSS\nAD/AB = AE/AC | my own idea (7)"
    preview = geometry.preview(MEDIAN, numbered_lines(answer))
    assert [reading.line.text for reading in preview.task] == [*MEDIAN.given, MEDIAN.prove]
    assert [point.name for point in preview.diagram.points] == [*"ABCDE"]
    assert preview.lines[1].notes == ()
    assert preview.lines[1].mentions == (Shape("segment", ("A", "D")), Shape("segment", ("C", "D")))
    assert preview.lines[2].latex == r"\frac{AD}{AB} = \frac{AE}{AC}"
    assert [note.key for note in preview.lines[2].notes] == [
        "geometry.unknown_reason",
        "geometry.no_such_row",
    ]
    assert "SSS" in preview.completions


@pytest.mark.parametrize("typed", [typed for ways in SAME.values() for typed in ways])
def test_what_was_read_can_be_typeset(typed):
    (reading,) = geometry.preview(MEDIAN, numbered_lines(typed)).lines
    assert reading.latex
    assert "\\" not in convert(reading.latex)
