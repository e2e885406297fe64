"""Cuts prose into words, punctuation and the pieces of formulas, whether or not these stand in `$…$`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from stepmark.marking.checks import Line
from stepmark.maths.notation import vocabulary


class Kind(Enum):
    NUMBER = auto()
    NAME = auto()
    """A letter, a function, or any other sign that is part of an operand."""
    OPERATOR = auto()
    RELATION = auto()
    OPEN = auto()
    CLOSE = auto()
    WORD = auto()
    PUNCTUATION = auto()
    GAP = auto()
    """A line break or a delimiter, across which a formula goes on only if a sign asks for more."""


@dataclass(slots=True)
class Piece:
    kind: Kind
    text: str
    line: int
    start: int
    end: int
    delimited: bool = False
    """Whether it stands in LaTeX's mathematics mode."""
    spaced: bool = False
    """Whether there is space before it."""
    unit: str = ""
    in_words: bool = False


NEW_LINE, NEXT_ITEM, ARROW, BULLET = "¶", "‖", "⇒", "•"

_SKIPPED = (
    r"\s|\\[,;:! ]|~|\\(?:left|right)\.|\\tag\*?\{[^{}]*\}|[\u200b`\"“”„€£¥]|\\\$"
    r"|\*\*(?![\d(])|(?<![\w)])\*\*"
    r"|\\(?:left|right|[bB]igg?[lr]?|displaystyle|limits|nonumber|notag|hline)(?![a-zA-Z])"
)
_NEXT = re.compile(
    rf"(?P<skip>{_SKIPPED})|(?P<dollar>\$\$?)|(?P<delimiter>\\[()\[\]])"
    r"|(?P<environment>\\(?P<edge>begin|end)\{(?P<name>[a-zA-Z]+)\*?\}(?:\{[lcr|@{} ]+\})?)"
    r"|(?P<wrapper>\\(?:boxed|fbox|text[a-z]*|mbox|mathrm|emph|operatorname)\s*\{)"
    r"|(?P<row>\\\\(?:\[\w+\])?|\\q?quad|&)"
    r"|(?P<number>\d+(?:(?:[.,]|\{,\}|,\\! ?|\\,|\u202f)\d+)*|(?<![\w.)])\.\d+)"
    r"|(?P<letters>[A-Za-zÄÖÜäöüß]+(?:['’](?:t|s|ll|ve|re)\b)?(?:(?<=\b[ie])\.[eg]\.)?)"
    r"|(?P<sign>\\not ?(?:=|\\[a-z]+)|\\[a-zA-Z]+|\\.|\.{3}|<=>|[=-]=?>|[<>:=]=|(?<= )!=|.)"
)
# A narrow one between digits groups their thousands.
_UNBREAKABLE_SPACE = re.compile(r"\xa0|(?<!\d)\u202f|\u202f(?!\d)")
_LIST_MARK = re.compile(
    r"#+ |(?:[-*•>]|\d{1,2}\.|\(?(?:\d{1,2}|[a-h]|[ivIV]{1,3})\))(?:\s+|$)(?![-+*/=^·×]\s)"
)
_KINDS = {
    "ADDOP": Kind.OPERATOR, "MULOP": Kind.OPERATOR, "CARET": Kind.OPERATOR, "UNDER": Kind.OPERATOR,
    "SETOP": Kind.OPERATOR, "REL": Kind.RELATION, "OPEN": Kind.OPEN, "CLOSE": Kind.CLOSE,
    "COMMA": Kind.PUNCTUATION, "WORD": Kind.WORD, "AND": Kind.WORD, "OR": Kind.WORD,
}  # fmt: skip
_OWN_SIGNS = {
    **dict.fromkeys(("≡", r"\equiv"), (Kind.RELATION, "≡")),
    **dict.fromkeys((r"\not=", r"\not ="), (Kind.RELATION, "≠")),
    **dict.fromkeys((r"\cong", "≅", r"\sim", r"\not\equiv", "≢", r"\subset", "⊂"), (Kind.RELATION, "?")),
    **dict.fromkeys((r"\to", "→", "->", r"\rightarrow", r"\mapsto"), (Kind.PUNCTUATION, "→")),
    **dict.fromkeys((r"\pmod", r"\bmod", r"\mod"), (Kind.WORD, "mod")),
    **{mark: (Kind.PUNCTUATION, mark) for mark in ".?"},
    **dict.fromkeys(("↯", r"\lightning", "※"), (Kind.WORD, "contradiction")),
    "。": (Kind.PUNCTUATION, "."),
}
_ALIGNED = ("align", "aligned", "equation", "gather", "gathered", "split", "eqnarray", "multline")
_PROSE_BETWEEN_DOLLARS = re.compile(r"(?<![\\{\w])[a-z]{2,} [a-z]{2,}\b(?![^{]*\})")
_FUNCTION = re.compile(rf"(?:{'|'.join(vocabulary.FUNCTIONS)}|k?pi)[xyA-C]?")
_WORDS_LIKE_FUNCTIONS = ("sec", "floor", "ceiling")
_ROUGHLY = ("approximately", "approx", "about", "roughly", "ungefähr", "etwa", "rund")
_SHORT_WORDS = vocabulary.SHORT_WORDS | {"or", "he", "us", "me", "je"}
_SHORT_UNITS = frozenset({
    "cm", "mm", "km", "kg", "mg", "ml", "ft", "lb", "lbs", "oz", "hr", "hrs", "min", "mph",
    "am", "pm", "nd", "rd", "th",
})  # fmt: skip


def with_plain_spaces(lines: Iterable[Line]) -> list[Line]:
    """Word and web pages put in spaces that do not break. Every character keeps its place."""
    return [replace(line, text=_UNBREAKABLE_SPACE.sub(" ", line.text)) for line in lines]


def pieces_of(lines: Iterable[Line]) -> list[Piece]:
    cutter = _Cutter()
    for line in lines:
        cutter.cut(line)
    return cutter.pieces


class _Cutter:
    """Each method takes a match of the pattern of its name."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.display = False
        self.environments: list[str] = []
        self.inline = False
        self.braces: list[str] = []
        self.line = Line(0, "")
        self.spaced = False

    @property
    def in_formula(self) -> bool:
        return (self.display or self.inline or bool(self.environments)) and "text" not in self.braces

    def cut(self, line: Line) -> None:
        self.line, self.inline, self.spaced, position = line, False, True, 0
        if not self.in_formula:
            self.braces = []
        while not self.in_formula and (mark := _LIST_MARK.match(line.text, position)):
            self._emit(mark, Kind.PUNCTUATION, BULLET)
            position = mark.end()
        for found in _NEXT.finditer(line.text, position):
            getattr(self, f"_{found.lastgroup}")(found)
        self.pieces.append(Piece(Kind.GAP, NEW_LINE, line.number, len(line.text), len(line.text)))

    def _emit(self, found: re.Match[str], kind: Kind, text: str | None = None) -> None:
        if any("matrix" in name for name in self.environments):
            kind, text = Kind.NAME, "?"
        written = found[0] if text is None else text
        self.pieces.append(
            Piece(kind, written, self.line.number, *found.span(), self.in_formula, self.spaced)
        )
        self.spaced = False

    def _skip(self, found: re.Match[str]) -> None:
        self.spaced |= found[0].isspace() or found[0] in (r"\ ", r"\;", "~")

    def _dollar(self, found: re.Match[str]) -> None:
        if found[0] == "$$" and not self.inline:
            self.display = not self.display
        elif not self.inline and (self.in_formula or _is_currency(self.line.text, found.start())):
            return
        else:
            self.inline = not self.inline or found[0] == "$$"
        self._emit(found, Kind.GAP, "")

    def _delimiter(self, found: re.Match[str]) -> None:
        if found[0][1] in "()":
            self.inline = found[0][1] == "("
        else:
            self.display = found[0][1] == "["
        self._emit(found, Kind.GAP, "")

    def _environment(self, found: re.Match[str]) -> None:
        if found["edge"] == "begin":
            self.environments.append(found["name"])
        if found["name"] in _ALIGNED:
            self._emit(found, Kind.GAP, "")
        else:
            self._emit(found, Kind.PUNCTUATION, NEXT_ITEM)
        if found["edge"] == "end":
            del self.environments[-1:]

    def _wrapper(self, found: re.Match[str]) -> None:
        self.braces.append("box" if "box" in found[0] and "mbox" not in found[0] else "text")

    def _row(self, found: re.Match[str]) -> None:
        if self.environments and self.environments[-1] not in _ALIGNED:
            self._emit(found, Kind.PUNCTUATION, NEXT_ITEM)
        elif found[0] != "&":
            self._emit(found, Kind.GAP, NEXT_ITEM if "quad" in found[0] else NEW_LINE)
        self.spaced = True

    def _number(self, found: re.Match[str]) -> None:
        self._emit(found, Kind.NUMBER)

    def _letters(self, found: re.Match[str]) -> None:
        if found[0] in _ROUGHLY and self.pieces and self.pieces[-1].text in ("=", "≈"):
            self.pieces[-1].text = "≈"
        elif self._is_word(found):
            self._emit(found, Kind.WORD, found[0].lower().replace("’", "'"))
        else:
            self._emit(found, Kind.NAME)

    def _is_word(self, found: re.Match[str]) -> bool:
        text, (start, end) = self.line.text, found.span()
        run, before, after = found[0], text[max(0, start - 3) : start], text[end : end + 3]
        if run.lower() in vocabulary.SIDES:
            return True
        if run in vocabulary.CALLED_ONLY or run in vocabulary.GREEK:
            return run == "mod" or not (self.in_formula or after.startswith("(") or run in vocabulary.GREEK)
        if _FUNCTION.fullmatch(run) and (run not in _WORDS_LIKE_FUNCTIONS or after.startswith("(")):
            return False
        if self.in_formula:
            return (len(run) > 4 and not run.isupper()) or run in ("and", "or", "for", "und", "oder")
        if "text" in self.braces and not before.endswith(("_{", "_")):
            return True
        if len(run) == 1:
            article = run in "aAI" and re.match(r" [a-zA-Z]{2}| \d", after) is not None
            return article and not before.rstrip().endswith(tuple("=+-*/^<>≤≥_0123456789("))
        return not _is_product(run, before, after)

    def _sign(self, found: re.Match[str]) -> None:
        sign = found[0]
        if sign == "{":
            self.braces.append("group")
        elif sign == "}" and self.braces and self.braces.pop() != "group":
            return
        group, meaning = vocabulary.SIGNS.get(sign, ("", ""))
        if sign in _OWN_SIGNS:
            self._emit(found, *_OWN_SIGNS[sign])
        elif group == "ARROW":
            self._emit(found, Kind.PUNCTUATION, ARROW)
        elif sign == "-" and self._is_hyphen(found):
            self.spaced = True
        elif sign == ":":
            self._emit(found, Kind.OPERATOR if self._divides(found) else Kind.PUNCTUATION)
        elif sign in "!'’" and self.pieces and self.pieces[-1].kind is Kind.WORD:
            self._emit(found, Kind.PUNCTUATION, "." if sign == "!" else sign)
        else:
            kind = _KINDS.get(group, Kind.NAME)
            self._emit(
                found, kind, sign if kind in (Kind.NAME, Kind.OPERATOR, Kind.OPEN, Kind.CLOSE) else meaning
            )

    def _is_hyphen(self, found: re.Match[str]) -> bool:
        """As in `right-hand` and `5-digit`."""
        touches = bool(self.pieces) and not self.spaced and not self.in_formula
        return (
            touches
            and re.match(r"[A-Za-zÄÖÜäöüß]{4}", self.line.text[found.end() :]) is not None
            and not _FUNCTION.match(self.line.text, found.end())
        )

    def _divides(self, found: re.Match[str]) -> bool:
        after_operand = bool(self.pieces) and self.pieces[-1].kind in (Kind.NUMBER, Kind.NAME, Kind.CLOSE)
        following = self.line.text[found.end() : found.end() + 1]
        return after_operand and bool(following) and (self.spaced or following.isalnum())


def _is_product(run: str, before: str, after: str) -> bool:
    """Whether a few letters outside LaTeX are multiplied, as in `2ab` and `ax + by = c`."""
    if len(run) > 3 or run.lower() in _SHORT_UNITS or "'" in run:
        return False
    if before[-1:].isdigit() or before.endswith("π"):
        return True
    after_sign = re.search(r"(?:[=+*^·×<>≤≥_]|[\d ][-−]) ?$|[)²³]$", before)
    before_sign = re.match(r" ?[=+*^·×<>≤≥²³_]| [-−] |[(/]\w", after)
    if run.lower() in _SHORT_WORDS:
        return bool((after_sign and not re.match(r" *[\w$\\]", after)) or (run == "ab" and before_sign))
    return bool(after_sign or before_sign) and (len(run) == 2 or run.isupper())


def _is_currency(text: str, position: int) -> bool:
    closing = re.search(r"(?<!\\)\$", text[position + 1 :])
    if not closing or text[position - 1 : position].isdigit():
        return True
    inside = text[position + 1 : position + closing.end()]
    another_price = text[position + 1 + closing.end() :][:1].isdigit()
    return inside[:1].isdigit() and (another_price or bool(_PROSE_BETWEEN_DOLLARS.search(inside)))
