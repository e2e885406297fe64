"""Finds the vectors and matrices in a line, and cuts them into cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stepmark.maths.notation.vocabulary import FUNCTIONS, GREEK

_CLOSING = {"(": ")", "[": "]", "{": "}", "⟨": "⟩"}
_OPENING = re.compile(
    r"\\begin\{(?P<kind>[pbvB]?matrix|smallmatrix|array)\}(?:\{(?P<columns>[lcr|: ]+)\})?"
    r"(?P<body>(?:(?!\\begin\{).)*?)\\end\{(?P=kind)\}"
    r"|\|(?P<barred>(?=[^|]*;)[^|\[\]=]+)\||<(?P<angled>[^<>=]+,[^<>=]+)>|[(\[⟨]|\{(?=\s*\{)",
    re.DOTALL,
)
"""A LaTeX environment, `|1 2; 3 4|`, `<1, 2>`, or a bracket that may open a vector."""
_BAR = re.compile(r"\\mid\b|\\vert\b|[|│:]")
_GAP = re.compile(r"(?<![-−+*/^·×\s])\s+(?![-−+]\s|[*/^·×\s])")
"""A space between two entries: that of `1 -2`, but not of `1 - 2`."""
_NUMBER = re.compile(r"[-−+]?[\d./√]+")
_THREE_SUMS = re.compile(r"[^a-zA-Z|]+\|[-−(\s]*\d[^a-zA-Z|]*\|[-−(\s]*\d[^a-zA-Z|]*")
"""The point `(1+2|3-1|4)`."""
_NOT_AN_ENTRY = re.compile(r"[=<>≠≤≥]|(?<![\\a-zA-Z])[a-zA-Zäöü]{3,}")
_TAKES_A_NUMBER = re.compile(r"(?:[/÷√]|sqrt) ?$")
_NAMES = {*FUNCTIONS, *GREEK, "det"}


class Piece(NamedTuple):
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def cut(self, start: int, end: int) -> "Piece":
        """Without the space around it."""
        text = self.text[start:end]
        return Piece(text.strip(), self.start + start + len(text) - len(text.lstrip()))


class Literal(NamedTuple):
    start: int
    end: int
    rows: list[list[Piece]]
    bar: int = 0
    """How many columns stand before the bar of an augmented matrix."""
    is_determinant: bool = False


def closing(text: str, opening: int) -> int | None:
    depth = 0
    for index in range(opening, len(text)):
        depth += (text[index] in _CLOSING) - (text[index] in _CLOSING.values())
        if not depth:
            return index
    return None


def split(piece: Piece, separator: str | re.Pattern[str]) -> list[Piece]:
    """At the separators that stand outside every bracket. Empty parts are left out."""
    depth, hidden = 0, []
    for character in piece.text:
        depth += character in _CLOSING
        hidden.append("x" if depth else character)
        depth -= character in _CLOSING.values() and depth > 0
    ends = [
        0,
        *(end for found in re.finditer(separator, "".join(hidden)) for end in found.span()),
        len(hidden),
    ]
    return [part for pair in zip(ends[::2], ends[1::2], strict=True) if (part := piece.cut(*pair)).text]


def literals(text: str) -> Iterator[Literal]:
    """The outermost ones, from left to right. Their rows may differ in length."""
    whole, position = Piece(text, 0), 0
    while found := _OPENING.search(text, position):
        literal = _literal(whole, found)
        if literal and all(_is_entry(cell.text) for row in literal.rows for cell in row):
            yield literal
            position = literal.end
        else:
            position = found.start() + 1


def _is_entry(text: str) -> bool:
    return all(found[0] in _NAMES for found in _NOT_AN_ENTRY.finditer(text))


def _literal(whole: Piece, found: re.Match[str]) -> Literal | None:
    start, end = found.span()
    if found[0] == "(" and _TAKES_A_NUMBER.search(whole.text, max(0, start - 8), start):
        return None
    if found["kind"]:
        rows = [_unbarred(row, "&") for row in split(whole.cut(*found.span("body")), r"\\\\")]
        ruled = re.match(r"([lcr]+)[|:][lcr]", (found["columns"] or "").replace(" ", ""))
        bar = len(ruled[1]) if ruled else rows[0][1] if rows else 0
        return (
            Literal(start, end, [row for row, _ in rows], bar, found["kind"] == "vmatrix") if rows else None
        )
    if found["barred"] or found["angled"]:
        inside = whole.cut(start + 1, end - 1)
    elif (last := closing(whole.text, start)) is not None:
        inside, end = whole.cut(start + 1, last), last + 1
    else:
        return None
    laid_out = _laid_out(inside, is_square=found[0] == "[")
    return laid_out and Literal(start, end, *laid_out, is_determinant=bool(found["barred"]))


def _laid_out(inside: Piece, *, is_square: bool) -> tuple[list[list[Piece]], int] | None:
    rows = _nested(inside, is_square=is_square) or split(inside, ";")
    if len(rows) > 1 or (rows and rows[0] != inside):
        return _table(rows)
    if len(listed := split(inside, ",")) > 1 and not _BAR.search(inside.text):
        return [[cell] for cell in listed], 0
    barred = split(inside, r"\|")
    if len(barred) > 1 and len(barred) == inside.text.count("|") + 1 and not any(map(_is_spaced, barred)):
        if any(_NUMBER.fullmatch(cell.text) for cell in barred) or _THREE_SUMS.fullmatch(inside.text):
            return [[cell] for cell in barred], 0  # The point (1|2|3)
        if len(barred) == 2:
            return [barred], 1
    cells, bar = _unbarred(inside, _GAP)
    if len(cells) < 2 or not all(_NUMBER.fullmatch(cell.text) for cell in cells):
        return None
    if not is_square and all(cell.text.startswith("√") for cell in cells):
        return None  # (√59 √5) is a product.
    # (6 -4) is a difference.
    return (
        ([cells], bar) if is_square or bar or any(cell.text[0] not in "-−+" for cell in cells[1:]) else None
    )


def _is_spaced(cell: Piece) -> bool:
    return len(split(cell, _GAP)) > 1


def _nested(inside: Piece, *, is_square: bool) -> list[Piece]:
    """The rows of [[1, 2], [3, 4]]."""
    rows, position = [], 0
    while position < len(inside.text):
        last = closing(inside.text, position) if inside.text[position] in "([{" else None
        if last is None:
            return []
        rows.append(inside.cut(position + 1, last))
        position = len(inside.text) - len(inside.text[last + 1 :].lstrip(" ,;\t"))
    if any(len(split(row, ";")) > 1 for row in rows):
        return []
    wide = all(len(split(row, ",")) > 1 or _is_spaced(row) for row in rows)
    listed = inside.text.startswith("[") and (len(rows) > 1 or (wide and is_square))
    juxtaposed = len(split(inside, "[,;]")) < len(rows)
    return rows if listed or (wide and len(rows) > 1 and not juxtaposed) else []


def _table(rows: list[Piece]) -> tuple[list[list[Piece]], int]:
    """Commas part the cells if that gives a rectangle. Otherwise spaces do, and a comma is a decimal one."""
    by_comma = [_unbarred(row, ",") for row in rows]
    even = len({len(cells) for cells, _ in by_comma}) == 1
    spaced = any(_is_spaced(cell) for cells, _ in by_comma for cell in cells)
    commas = any(", " in row.text for row in rows) or (even and not spaced)
    table = by_comma if commas else [_unbarred(row, _GAP) for row in rows]
    if not even and not commas and all(re.search(r"\d,-?\d", row.text) and not spaced for row in rows):
        table = by_comma
    return [cells for cells, _ in table], table[0][1]


def _unbarred(row: Piece, separator: str | re.Pattern[str]) -> tuple[list[Piece], int]:
    halves = split(row, _BAR) if len(_BAR.findall(row.text)) == 1 else [row]
    cells = [split(half, separator) for half in halves]
    return [cell for half in cells for cell in half], len(cells[0]) if len(cells) == 2 else 0
