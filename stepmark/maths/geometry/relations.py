"""The relations that a statement can assert, each with its meaning and its other spellings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from operator import itemgetter

from stepmark.maths.geometry.expressions import pattern
from stepmark.maths.geometry.facts import Fact


@dataclass(frozen=True)
class Relation:
    letters: str
    symmetries: str
    """Orders of the letters that say the same; their combinations do too."""
    meaning: str = ""
    """Empty for the few that a figure tests directly."""
    shapes: str = ""
    """What to highlight: two letters are a segment, more a polygon, and ∠ starts an angle."""
    lines: str = ""
    """Pairs that stand for the whole line through them."""
    rays: str = ""

    @cached_property
    def orders(self) -> tuple[tuple[int, ...], ...]:
        moves = [self.places(order) for order in self.symmetries.split()]
        found = [tuple(range(len(self.letters)))]
        for order in found:
            for move in moves:
                if (moved := tuple(order[place] for place in move)) not in found:
                    found.append(moved)
        return tuple(found)

    @cached_property
    def spellings(self) -> tuple[Callable[[Sequence[str]], tuple[str, ...]], ...]:
        """Each puts the points in one of the `orders`."""
        return tuple(itemgetter(*order) for order in self.orders)

    def places(self, letters: str) -> tuple[int, ...]:
        return tuple(map(self.letters.index, letters))


_PARALLELOGRAM = "quadrilateral ABCD, parallel AB CD, parallel AD BC"
_TRAPEZOID = "quadrilateral ABCD, parallel AB CD, converging AD BC"
_TURNS = "BCDA ADCB"
_TWO_TRIANGLES = "BCAEFD ACBDFE DEFABC"
_CENTRE = "PBCA PACB"

RELATIONS: Mapping[str, Relation] = {
    "parallel": Relation("ABCD", "CDAB", shapes="AB CD", lines="AB CD"),
    "perpendicular": Relation("ABCD", "CDAB", shapes="AB CD", lines="AB CD"),
    "collinear": Relation("ABC", "BCA ACB", shapes="AB BC"),
    "between": Relation("ABC", "CBA", "collinear ABC, in_order ABC", "AB BC"),
    "cyclic": Relation("ABCD", "BCDA BACD", shapes="ABCD"),
    "triangle": Relation("ABC", "BCA ACB", shapes="ABC"),
    "quadrilateral": Relation("ABCD", _TURNS, shapes="ABCD"),
    "congruent": Relation("ABCDEF", _TWO_TRIANGLES, "triangle ABC, AB = DE, BC = EF, CA = FD", "ABC DEF"),
    "similar": Relation("ABCDEF", _TWO_TRIANGLES, "triangle ABC, AB/DE = BC/EF, AB/DE = CA/FD", "ABC DEF"),
    "midpoint": Relation("MAB", "MBA", "between AMB, AM = MB", "AM MB"),
    "bisector": Relation("ABCD", "CBAD", "splits ABC D, ∠ABD = ∠DBC", "∠ABD ∠DBC", rays="BA BC BD"),
    "perpendicular_bisector": Relation("PQAB", "PQBA", "PA = PB, QA = QB", "PQ AB", lines="PQ"),
    "median": Relation("AMBC", "AMCB", "midpoint M BC", "AM ABC"),
    "altitude": Relation("ADBC", "", "collinear BDC, perpendicular AD BC", "AD BC", lines="BC"),
    "midsegment": Relation("DEABC", "EDACB", "midpoint D AB, midpoint E AC", "DE ABC"),
    "trapezoid_midsegment": Relation(
        "EFABCD", "FEBADC EFDCBA", f"{_TRAPEZOID}, midpoint E AD, midpoint F BC", "EF ABCD"
    ),
    "isosceles": Relation("ABC", "ACB", "triangle ABC, AB = AC", "ABC"),
    "right_triangle": Relation("ABC", "ACB", "∠BAC = 90", "ABC"),
    "equilateral": Relation("ABC", "BCA ACB", "AB = BC, BC = CA", "ABC"),
    "trapezoid": Relation("ABCD", "BADC CDAB", _TRAPEZOID, "ABCD"),
    "isosceles_trapezoid": Relation("ABCD", "BADC CDAB", f"{_TRAPEZOID}, ∠DAB = ∠ABC", "ABCD"),
    "right_trapezoid": Relation("ABCD", "DCBA", f"{_TRAPEZOID}, ∠DAB = 90", "ABCD"),
    "kite": Relation("ABCD", "ADCB CBAD", "AB = AD, CB = CD, opposite_sides BD AC", "ABCD"),
    "parallelogram": Relation("ABCD", _TURNS, _PARALLELOGRAM, "ABCD"),
    "rhombus": Relation("ABCD", _TURNS, f"{_PARALLELOGRAM}, AB = BC", "ABCD"),
    "rectangle": Relation("ABCD", _TURNS, f"{_PARALLELOGRAM}, ∠ABC = 90", "ABCD"),
    "square": Relation("ABCD", _TURNS, "rectangle ABCD, AB = BC", "ABCD"),
    "tangent": Relation("PQTO", "", "collinear PTQ, perpendicular PQ OT", "PQ", lines="PQ"),
    "diameter": Relation("ABO", "BAO", "midpoint O AB", "AB"),
    "on_circle": Relation("AOB", "", "OA = OB", "OA"),
    "centroid": Relation("PABC", _CENTRE, "inside P ABC, ▨PAB = ▨PBC, ▨PBC = ▨PCA", "ABC"),
    "incentre": Relation("PABC", _CENTRE, "bisector ABC P, bisector BCA P", "ABC"),
    "circumcentre": Relation("PABC", _CENTRE, "PA = PB, PB = PC", "ABC"),
    "orthocentre": Relation("PABC", _CENTRE, "perpendicular AP BC, perpendicular BP CA", "ABC"),
}


@cache
def _meaning(kind: str) -> tuple[Fact, ...]:
    return tuple(part for text in RELATIONS[kind].meaning.split(", ") for part in unfolded(pattern(text)))


def unfolded(fact: Fact) -> tuple[Fact, ...]:
    """The fact as conditions that a figure can test directly."""
    relation = RELATIONS.get(fact.kind)
    if relation is None or not relation.meaning:
        return (fact,)
    names = dict(zip(relation.letters, fact.points, strict=True))
    return tuple(part.renamed(names) for part in _meaning(fact.kind))


def incidences(fact: Fact) -> list[tuple[str, ...]]:
    """The triples that the fact puts on one line."""
    return [part.points for part in unfolded(fact) if part.kind == "collinear" and len(set(part.points)) == 3]
