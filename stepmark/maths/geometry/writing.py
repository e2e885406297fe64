"""Writes facts out, in words that the reader takes back."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from stepmark.maths.geometry.facts import POINT, Fact, split_points
from stepmark.maths.geometry.layout import HIDDEN, Layout
from stepmark.maths.geometry.polynomials import Measure, Monomial, Term
from stepmark.maths.geometry.relations import RELATIONS
from stepmark.wording import Message, say

_LATEX = {
    "∠": r"\angle ",
    "△": r"\triangle ",
    "≅": r" \cong ",
    "~": r" \sim ",
    "∥": r" \parallel ",
    "⊥": r" \perp ",
    "°": r"^\circ ",
    "*": r" \cdot ",
    "≤": r" \le ",
    "≥": r" \ge ",
    "≈": r" \approx ",
    "π": r"\pi ",
    "α": r"\alpha ",
    "β": r"\beta ",
    "γ": r"\gamma ",
    "δ": r"\delta ",
    "θ": r"\theta ",
    "φ": r"\varphi ",
    "√": r"\surd ",
}


def measure_text(measure: Measure, layout: Layout, language: str = "en") -> str:
    kind, points = measure
    names = "".join(points)
    if kind == "arc":
        ends = [(points[1], *middle, points[2]) for middle in [(), *((p,) for p in layout.figure.points)]]
        on_circle = (way for way in ends if len(set(way)) == len(way) and layout.circle_through(*way))
        ways = [way for way in on_circle if layout.measure(Measure("arc", way)) == measure]
        names = "".join(ways[0] if ways else points[1:])
        kind = kind if ways else "major_arc"
    if kind in ("arc", "major_arc", "area", "perimeter"):
        return say(Message(f"geometry_facts.{kind}", {"names": names}), language=language)
    return {"angle": "∠", "root": "√", "pi": "π"}.get(kind, "") + names


def fact_text(fact: Fact, layout: Layout, language: str = "en") -> str:
    if fact.kind in RELATIONS:
        names = dict(zip(RELATIONS[fact.kind].letters, fact.points, strict=True))
        entry = fact.kind
        if "O" in names and len(layout.circles) > 1 and not names["O"].startswith(HIDDEN):
            entry += "_named"
        return say(Message(f"geometry_facts.{entry}", names), language=language)

    def product(monomial: Monomial) -> str:
        powers = ((measure_text(m, layout, language), len(list(same))) for m, same in groupby(monomial))
        return "·".join(name + {1: "", 2: "²"}.get(power, f"^{power}") for name, power in powers)

    if fact.kind == "same":
        return " = ".join([product(fact.terms[0][0])] * 2) if fact.terms else "0 = 0"
    if [(len(monomial), abs(c)) for monomial, c in fact.terms] == [(2, 1), (2, 1)] and fact.kind == "=":
        (a, d), (b, c) = ([product((factor,)) for factor in monomial] for monomial, _ in fact.terms)
        return f"{a}/{b} = {c}/{d}"
    degree = "°" if any(measure.kind in ("angle", "arc") for measure in fact.measures) else ""

    def side(terms: Sequence[Term]) -> str:
        parts = [
            f"{abs(c) if abs(c) > 1 else ''}{product(m)}" if m else f"{abs(c)}{degree}" for m, c in terms
        ]
        return " + ".join(re.sub(r"^(\d+)(?=[a-zA-Z][a-zä]+ )", r"\1·", part) for part in parts) or "0"

    sides = [[term for term in fact.terms if (term[1] > 0) == positive] for positive in (True, False)]
    if fact.kind == "=":
        sides.sort(key=lambda terms: (not any(monomial for monomial, _ in terms), [m for m, _ in terms]))
    return f"{side(sides[0])} {fact.kind} {side(sides[1])}"


def latex(text: str) -> str:
    """A statement in standard symbols, or as `fact_text` wrote it."""
    text = re.sub(r"[\\{}$&#%_]", "", text).replace("²", "^2").replace("·", "*")
    text = re.sub(r"\(\(([^()]*)\)/\(([^()]*)\)\)", r"⟦\1⟧⟪\2⟫", text)
    atom = rf"(?:[∠▨⬡⌒]?(?:{POINT})+(?:\^\d)?|[\d.]+)"
    text = re.sub(rf"(?<![\w^/√])({atom}) ?/ ?({atom})(?![\w^(√])", r"⟦\1⟧⟪\2⟫", text)
    text = re.sub(r" ?(?:[a-zA-ZÄÖÜ][a-zäöüß]+ ?)+", lambda found: rf"\text{{{found[0]}}}", text)
    text = re.sub(rf"[⌒⌓]((?:{POINT})+)", r"\\overset{\\frown}{\1}", text)
    text = re.sub(rf"▨((?:{POINT})+)", r"S_{\1}", re.sub(rf"⬡((?:{POINT})+)", r"P_{\1}", text))
    text = re.sub(r"√(?:\(([^()]*)\)|([\d.]+))", r"\\sqrt{\1\2}", re.sub(r"(?<=[A-Z])(\d+)", r"_{\1}", text))
    signs = _LATEX | {"⟦": r"\frac{", "⟧": "}", "⟪": "{", "⟫": "}"}
    return re.sub(" +", " ", text.translate(str.maketrans(signs))).strip()


def objects_of(fact: Fact) -> list[tuple[str, tuple[str, ...]]]:
    """The segments, angles, polygons and arcs that a fact is about."""
    if fact.kind not in RELATIONS:
        kinds = {
            "length": "segment",
            "angle": "angle",
            "arc": "arc",
            "major_arc": "arc",
            "area": "polygon",
            "perimeter": "polygon",
        }
        return [(kinds[kind], points) for kind, points in fact.measures if kind in kinds]
    relation = RELATIONS[fact.kind]
    found = []
    for shape in relation.shapes.split():
        points = tuple(fact.points[place] for place in relation.places("".join(split_points(shape))))
        found.append(("angle" if shape[0] == "∠" else "segment" if len(points) == 2 else "polygon", points))
    return [(kind, points) for kind, points in found if not any(name.startswith(HIDDEN) for name in points)]


def segments_of(facts: Iterable[Fact]) -> list[tuple[str, str]]:
    """Whoever speaks of a segment, an angle or a polygon has drawn it."""
    segments: list[tuple[str, str]] = []
    for kind, points in (found for fact in facts for found in objects_of(fact) if found[0] != "arc"):
        following = (*points[1:], points[0]) if kind == "polygon" else points[1:]
        segments += zip(points, following, strict=False)
    return segments
