"""The sentences that state a relation, and the facts that each stands for.

A sentence is a regular expression in which each capital stands for a point's name. A meaning is either a
relation, or one of the readers in `objects.py`, which find in the figure what the sentence leaves out.
"""

import re
from functools import cache

from stepmark.maths.geometry.facts import POINT

_SHAPES = "parallelogram|rhombus|rectangle|square|kite|trapezoid"
_QUAD = "(?:(?:quadrilateral|trapezoid|parallelogram) )?ABCD"
_CIRCLE = "circle(?: (?:with )?(?:centre )?\\(?O\\)?)?"
_IN_TRIANGLE = "(?:of|in) △?XYZ"
_TO_SIDE = "(?:to|on|onto|of) (?:base |hypotenuse )?BC"
_LIES = "(?:is|lies)(?: point)?"

SENTENCES: tuple[tuple[str, str], ...] = (
    ("AB ?∥ ?CD|AB and CD are parallel|AB parallel CD", "parallel ABCD"),
    ("AB ?∥ ?CD ?∥ ?EF", "parallel ABCD, parallel CDEF, parallel ABEF"),
    ("AB ?⊥ ?CD|AB and CD are perpendicular|AB perpendicular CD", "perpendicular ABCD"),
    ("AB ?⊥ ?CD at P", "perpendicular ABCD, collinear APB, collinear CPD"),
    ("AB and EF are (?:both )?⊥ CD", "perpendicular ABCD, perpendicular EFCD"),
    ("△ABC ?≅ ?△?DEF|△ABC (?:is )?congruent △DEF|△ABC and △?DEF are congruent", "congruent ABCDEF"),
    ("△?ABC ?~ ?△?DEF|△ABC and △?DEF are similar", "similar ABCDEF"),
    ("△ABC ?≅ ?△DEF ?≅ ?△GHI", "congruent ABCDEF, congruent DEFGHI, congruent ABCGHI"),
    ("△ABC ?~ ?△DEF ?~ ?△GHI", "similar ABCDEF, similar DEFGHI, similar ABCGHI"),
    ("M (?:is |= ?)?midpoint (?:of )?(?:base |diagonal |chord |hypotenuse )?AB|M bisects AB", "midpoint MAB"),
    ("midpoint of AB is M|midpoint M of AB", "midpoint MAB"),
    ("M is (?:common )?midpoint of (?:both )?AB and (?:of )?CD", "midpoint MAB, midpoint MCD"),
    ("M(?: and|,) N (?:are|is) midpoints of AB(?: and|,) CD", "midpoint MAB, midpoint NCD"),
    (
        "M, N(?: and|,) P (?:are|is) midpoints of AB, CD(?: and|,) EF",
        "midpoint MAB, midpoint NCD, midpoint PEF",
    ),
    (
        "M, N, P(?: and|,) Q (?:are|is) midpoints of AB, CD, EF(?: and|,) GH",
        "midpoint MAB, midpoint NCD, midpoint PEF, midpoint QGH",
    ),
    ("(?:diagonal )?PQ (?:bisects|is bisector of) (?:chord )?AB(?: at M)?", "bisects_segment PQABM"),
    ("(?:diagonals )?PQ and AB bisect each other(?: at M)?", "bisects_segment PQABM, bisects_segment ABPQM"),
    ("(?:diagonal )?PQ (?:bisects|(?:is )?bisector of) ANGLE(?: (?:of|in) △?XYZ)?", "bisects_angle PQ"),
    ("ANGLE is bisected by PQ|bisector PQ of ANGLE", "bisects_angle PQ"),
    ("PQ (?:is )?perpendicular bisector of AB", "perpendicular_bisector PQAB"),
    (
        f"AD (?:is )?(?P<kind>median|altitude)(?: from W)?(?: {_TO_SIDE})?(?: {_IN_TRIANGLE})?",
        "cevian ADBCXYZ",
    ),
    (f"AD is (?P<kind>median|altitude) {_IN_TRIANGLE} {_TO_SIDE}", "cevian ADBCXYZ"),
    (f"(?P<kind>median|altitude) AD(?: from W)?(?: {_TO_SIDE})?(?: {_IN_TRIANGLE})?", "cevian ADBCXYZ"),
    ("D is foot of (?:perpendicular|altitude) from A (?:to|on|onto) BC", "collinear BDC, perpendicular ADBC"),
    (f"DE is midsegment(?: {_IN_TRIANGLE})?", "midsegment DEXYZ"),
    (f"EF is (?:midsegment|median) (?:of|in) {_QUAD}", "trapezoid_midsegment EFABCD"),
    ("△?ABC is isosceles(?: triangle)?(?:,? with)? (?:on )?base XY", "isosceles_on ABCXY"),
    (
        "△?ABC is isosceles(?: triangle)?(?: (?:with apex|with vertex|with|at) X)?|isosceles △ABC",
        "isosceles ABCX",
    ),
    ("△?ABC is right(?: triangle)?(?:(?:,? with right angle)? at X)?|right △ABC", "right_triangle ABCX"),
    ("△?ABC is (?:isosceles right|right isosceles)(?: triangle)?", "right_triangle ABCX, isosceles ABCX"),
    ("△?ABC is equilateral(?: triangle)?|equilateral △ABC", "equilateral ABC"),
    ("△ABC and △?DEF are (?:both )?right(?: triangles?)?", "right_triangle ABCX, right_triangle DEFX"),
    ("△ABC and △?DEF are (?:both )?isosceles(?: triangles?)?", "isosceles ABCX, isosceles DEFX"),
    ("△ABC and △?DEF are (?:both )?equilateral(?: triangles?)?", "equilateral ABC, equilateral DEF"),
    ("△?ABC is triangle|△ABC", "triangle ABC"),
    (f"{_QUAD} is (?P<kind>{_SHAPES}|quadrilateral|(?:isosceles|right) trapezoid)", "shape ABCD"),
    (f"(?P<kind>{_SHAPES}|quadrilateral|(?:isosceles|right) trapezoid) ABCD", "shape ABCD"),
    ("trapezoid ABCD is isosceles", "isosceles_trapezoid ABCD"),
    (
        f"{_QUAD} is (?:cyclic(?: quadrilateral)?|inscribed in {_CIRCLE})|cyclic quadrilateral ABCD",
        "cyclic ABCD",
    ),
    ("A, B, C(?:,| and|, and) D (?:are cyclic|(?:are|lie|lies) on (?:one |same )?circle)", "cyclic ABCD"),
    (
        "A, B(?:,| and|, and) C (?:are collinear|(?:are|lie) on (?:one |same )?(?:straight )?line)",
        "collinear ABC",
    ),
    ("ABC is (?:straight line|line|straight|collinear)", "collinear ABC"),
    (f"B {_LIES} between A and C|A ?- ?B ?- ?C", "between ABC"),
    (f"P (?:{_LIES} )?on {_CIRCLE}", "on_circle PO"),
    (f"P (?:{_LIES} )?on (?:base |diagonal |chord |hypotenuse )?AB", "on_line PAB"),
    (f"P {_LIES} on extension of AB|P {_LIES} on AB extended", "between ABP"),
    ("(?:diagonals |chords )?AB and CD meet (?:at|in) P", "on_line PAB, on_line PCD"),
    ("AB meet CD (?:at|in) P|AB ?∩ ?CD ?= ?P", "on_line PAB, on_line PCD"),
    (
        "P is (?:point of )?intersection (?:point )?of (?:diagonals )?AB (?:and|with) CD",
        "on_line PAB, on_line PCD",
    ),
    (f"PQ is tangent(?: (?:to|of|at))?(?: ?{_CIRCLE})?(?: ?(?:at |in )?T)?", "tangent PQTO"),
    (f"PQ and RS are tangents?(?: to {_CIRCLE})?(?: at T and U)?", "tangent PQTO, tangent RSUO"),
    (f"AB is diameter(?: (?:of|in) {_CIRCLE})?|diameter AB", "diameter ABO"),
    (f"AB and CD are diameters?(?: (?:of|in) {_CIRCLE})?", "diameter ABO, diameter CDO"),
    (f"AB is chord(?: (?:of|in) {_CIRCLE})?", "on_circle AO, on_circle BO"),
    (f"PA is radius(?: of {_CIRCLE})?", "radius PA"),
    (f"PA and QB are radii(?: of {_CIRCLE})?", "radius PA, radius QB"),
    ("O is centre(?: of circle)?", "centre O"),
    ("P is (?P<kind>centroid|incentre|circumcentre|orthocentre) of △?ABC", "triangle_centre PABC"),
)

_OBJECT = rf"m?[∠⌒]?(?:(?:{POINT})+|\d+)"
EQUATIONS: tuple[tuple[str, str], ...] = (
    (
        rf"({_OBJECT}) (?:and (∠?{_OBJECT}) are|is) supplementary(?: angles)?(?: to ({_OBJECT}))?",
        r"\1 + \2\3 = 180°",
    ),
    (
        rf"({_OBJECT}) (?:and (∠?{_OBJECT}) are|is) complementary(?: angles)?(?: to ({_OBJECT}))?",
        r"\1 + \2\3 = 90°",
    ),
    (rf"({_OBJECT}) (?:and|,) ({_OBJECT}) are (?:both )?right(?: angles)?", r"\1 = 90° = \2"),
    (rf"({_OBJECT}) and ({_OBJECT}) sum to (.*)", r"\1 + \2 = \3"),
    (rf"({_OBJECT}) and ({_OBJECT}) are (?:equal|congruent)", r"\1 = \2"),
    (rf"({_OBJECT}) (?:is|=) right(?: angle)?", r"\1 = 90°"),
    (rf"({_OBJECT}) is straight(?: angle)?", r"\1 = 180°"),
    (rf"({_OBJECT}) is acute(?: angle)?", r"\1 < 90°"),
    (rf"({_OBJECT}) is obtuse(?: angle)?", r"\1 > 90°"),
    (rf"({_OBJECT}) (?:is )?common(?: side| angle)?(?: (?:to|of) .*)?", r"\1 = \1"),
    (rf"({_OBJECT}|[▨⬡](?:{POINT})+) is (?=[\d(√])(.*)", r"\1 = \2"),
)
"""Sentences that are an equation in words."""

REMARK = re.compile(
    r".* (?:are|form|is) (?:vertical|vertically|alternate|corresponding|adjacent|linear pair|transversal"
    r"|exterior|inscribed angle|hypotenuse|diagonal|base|co interior|same side|consecutive)\b[^=≅∥⊥~]*"
)
"""Naming what the figure shows claims nothing that needs proof."""


@cache
def sentences() -> list[tuple[re.Pattern[str], str]]:
    """Each choice of each sentence as a regular expression, with a group for every letter."""
    return [(_compiled(choice), meaning) for sentence, meaning in SENTENCES for choice in _choices(sentence)]


def _choices(sentence: str) -> list[str]:
    depth, choices = 0, [""]
    for character in sentence:
        depth += (character == "(") - (character == ")")
        if character == "|" and not depth:
            choices.append("")
        else:
            choices[-1] += character
    return choices


def _compiled(sentence: str) -> re.Pattern[str]:
    def group(found: re.Match[str]) -> str:
        return rf"∠(?P<angle>(?:{POINT})+|\d+)" if found[0] == "ANGLE" else f"(?P<{found[0]}>{POINT})"

    return re.compile(re.sub(r"ANGLE|(?<!\(\?)[A-Z]", group, sentence))
