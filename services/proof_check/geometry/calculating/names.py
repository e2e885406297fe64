"""Finds the names of segments, angles and areas in a line, so that the rest can be read as algebra."""

import re
import unicodedata
from contextlib import suppress
from functools import partial

from stepmark.maths.geometry.facts import POINT, split_points
from stepmark.maths.geometry.layout import Layout, NoSuchObjectError
from stepmark.maths.geometry.objects import Objects, ReadingError
from stepmark.maths.geometry.polynomials import Measure
from stepmark.maths.tree import Node, rewrite, symbol

STAND_IN = "ξ"
ROLES = {
    "opp": "opp opposite gegenkathete gk", "adj": "adj adjacent ankathete ak", "hyp": "hyp hypotenuse",
    "base": "base grundseite", "height": "height höhe",
}  # fmt: skip

_ROLE_OF = {word: role for role, words in ROLES.items() for word in words.split()}
_POINTS = f"((?:{POINT})+)"
_SHAPES = r"triangle|dreiecks?|quadrilateral|vierecks?|trapez\w*|parallelogram\w*|rectangle|rhombus|kite"
_SHAPE = rf"(?:(?i:of|the|des|von|vom|{_SHAPES}) |[△Δ∆] ?|\\triangle ?){{0,4}}"
_CORNERS = rf"[ _]*[({{]? ?{_SHAPE}((?:{POINT}){{3,8}})(?: ?[)}}])?"
_ANGLE = r"(?:m? ?(?:[∠∡∢]|\\(?:measured)?angle)|(?i:\b(?:angle|winkel))|(?:\bm|^|(?<=[-+=(,/*×a-z])) ?<)"
_NAMES = [
    # area of triangle ABC, A_{ABC} and [ABC]
    ("area", rf"(?:(?i:\b(?:area|fläche(?:ninhalt)?)){_CORNERS})"),
    ("area", rf"\b[AS](?=[_(]){_CORNERS}"),
    ("area", rf"\[((?:{POINT}){{3,8}})\]"),
    ("perimeter", rf"(?i:\b(?:perimeter|umfang)){_CORNERS}"),
    # ∠ABC, \angle{ABC}, ∠1 and \widehat{ABC}
    ("angle", rf"{_ANGLE} ?{_POINTS}(?![a-z])"),
    ("angle", rf"{_ANGLE} ?\{{{_POINTS}\}}"),
    ("angle", r"(?:∠|\\angle) ?(\d{1,2})\b"),
    ("angle", rf"\\(?:wide)?hat ?\{{{_POINTS}\}}"),
    ("arc", rf"(?:\barc|⌒) ?{_POINTS}"),
    ("length", rf"(?:\\overline ?\{{|\|)((?:{POINT}){{2}})[}}|]"),
    # What is left: three capitals are an angle, and two a length
    ("angle", rf"(?<![A-Z])((?:{POINT}){{3}})(?![A-Z])"),
    ("length", rf"(?<![A-Z])((?:{POINT}){{2}})(?![A-Z])"),
]
_HAT = re.compile(r"([A-Z]?)([A-Z])\u0302([A-Z]?)")
_NUMBERED = re.compile(r"(?i)\b(?:area|side|length|fläche) ?\d(?= ?(?:[=+]|$))")
"""The student's own `Area 1 =`."""
_SMALL_SEGMENT = re.compile(r"(?<![\w\\)½] )(?<![\w\\)½])([a-z]{2})(?= ?(?:[=²^]|/ ?\d))|(?<=/)([a-z]{2})\b")
"""`ab` for AB, where it stands before `=`, a power or a slash, or under one."""


class Names:
    """Each name gives way to a letter of its own, which `restored` puts right again in the tree."""

    def __init__(self, layout: Layout, original: Layout) -> None:
        self._layout, self._objects = layout, Objects(layout, original)
        self._written: list[str] = []
        self.measures: dict[str, Measure] = {}

    def replaced(self, text: str) -> str:
        text = re.sub(
            rf"(?i:\btriangles?|dreieck|[△Δ∆])(?<!of triangle) ?(?:{POINT}){{3}}(?! ?[=≈])", " figure ", text
        )
        text = unicodedata.normalize("NFC", _HAT.sub(r"∠\1\2\3", unicodedata.normalize("NFD", text)))
        # The angle x is the letter x.
        text = re.sub(r"(?:∠ ?|\\angle ?|\b[Aa]ngle )(?=[a-zα-ω]\b|\\)", "", text)
        text = re.sub(r"\b(?:[Aa]ngle|Winkel) ?(?=\d\d? ?[=+])", "∠", text)
        text = _NUMBERED.sub(lambda found: self.letter(found[0].lower()), text)
        # The number of `Case 2` is no value.
        text = re.sub(r"(?i)\b(case|fall|solution|method|step|triangle|lösung) \d\b(?![.,]\d)", r"\1", text)
        text = _SMALL_SEGMENT.sub(lambda found: self._in_capitals(found[0]), text)
        for kind, pattern in _NAMES:
            text = re.sub(pattern, partial(self._measure, kind), text)
        return re.sub(r"(?<!\\)\b[^\W\d²³_]{2,}", self._role, text)

    def letter(self, name: str) -> str:
        if name not in self._written:
            self._written.append(name)
        return f" {STAND_IN}_{{{self._written.index(name)}}} "

    def restored(self, node: Node) -> Node:
        def named(part: Node) -> Node:
            if part.op == "constant" and part.name in ("e", "i"):
                return symbol(part.name)
            place = part.name.removeprefix(f"{STAND_IN}_") if part.op == "symbol" else ""
            is_ours = place.isdecimal() and int(place) < len(self._written)
            return symbol(self._written[int(place)]) if is_ours else part

        return rewrite(node, named)

    def _in_capitals(self, word: str) -> str:
        return word.upper() if tuple(word.upper()) in self._layout.segments else word

    def _role(self, found: re.Match[str]) -> str:
        before, after = found.string[: found.start()].rstrip(), found.string[found.end() :].lstrip()
        in_formula = re.search(r"(?:[-+*/×·÷={]|\\times|\\cdot)$", before) or re.match(r"[+*/×·÷²^]", after)
        role = _ROLE_OF.get(found[0].lower())
        return self.letter(role) if role and in_formula else found[0]

    def _measure(self, kind: str, found: re.Match[str]) -> str:
        """What names nothing in the figure is left as a letter of the student's own."""
        written, points = found[1], split_points(found[1])
        name = {"angle": "∠", "length": ""}.get(kind, f"{kind} ") + written
        if set(points) <= self._layout.figure.points.keys():
            with suppress(ReadingError, NoSuchObjectError):
                self.measures[name] = self._layout.measure(
                    self._objects.measure(Measure(kind, points or (written,)))
                )
        return self.letter(name)
