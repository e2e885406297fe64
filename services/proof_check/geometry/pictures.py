"""What the page draws and typesets."""

from collections.abc import Iterable, Sequence

from services.proof_check.geometry.reading import Row
from stepmark.marking.checks import Line, Reading
from stepmark.marking.diagram import Diagram, Point, Shape
from stepmark.maths.geometry.figure import Figure
from stepmark.maths.geometry.layout import Layout
from stepmark.maths.geometry.statements import Claim
from stepmark.maths.geometry.writing import fact_text, latex, objects_of


def diagram(layout: Layout, figure: Figure) -> Diagram:
    points = (Point(name, round(at.real, 4), round(at.imag, 4)) for name, at in figure.points.items())
    segments = (Shape("segment", (line[0], line[-1])) for line in layout.lines)
    circles = (Shape("circle", (circle.centre, *circle.points)) for circle in layout.circles)
    return Diagram(tuple(points), (*segments, *circles))


def _mentions(claims: Iterable[Claim], layout: Layout) -> list[Shape]:
    shapes = []
    for claim in claims:
        has_arc = any(measure.kind.endswith("arc") for measure in claim.fact.measures)
        fact = claim.fact.with_measures(layout.measure) if has_arc else claim.fact
        shapes += [Shape(kind, points) for kind, points in objects_of(fact)]
    return shapes


def reading_of(row: Row, layout: Layout, language: str) -> Reading:
    if row.error:
        return Reading(row.line, unread=True, notes=(row.error,))
    claims = (*row.defined, *row.claims)
    shapes = [*(Shape("segment", segment) for segment in row.joins), *_mentions(claims, layout)]
    texts = [claim.text if _is_symbols(claim) else _in_words(claim, layout, language) for claim in claims]
    typeset = r",\; ".join(map(latex, dict.fromkeys(texts)))
    return Reading(row.line, typeset, notes=row.notes, mentions=tuple(dict.fromkeys(shapes)))


def _is_symbols(claim: Claim) -> bool:
    return bool(claim.fact.terms) and not claim.wording.endswith(" in words")


def _in_words(claim: Claim, layout: Layout, language: str) -> str:
    return fact_text(layout.canonical(claim.fact) if claim.fact.terms else claim.fact, layout, language)


def task_reading(text: str, claims: Sequence[Claim], layout: Layout, language: str) -> Reading:
    return reading_of(Row(Line(0, text), claims=tuple(claims)), layout, language)
