"""Joins the lines of a matrix that was typed over several."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from stepmark.maths.matrices.literals import closing
from stepmark.maths.matrices.matrix import MAX_ROWS
from stepmark.maths.matrices.row_operations import without_operations

_TALL_BRACKETS = str.maketrans("⎡⎢⎣⎛⎜⎝⎤⎥⎦⎞⎟⎠│\t", "[[[(((]]])))| ")
_CELL = r"[-−+]?(?:lambda|sqrt|[\d./√^λ]|(?<![a-zA-Z])[a-zA-Z](?![a-zA-Z])|(?<=[\wλ])[-−+*](?=[\wλ]))+"
"""One entry with no space in it, such as `-2`, `1/2` or `3-λ`."""
_CELLS = rf"{_CELL}(?:(?: *[|,:] *| +){_CELL})*"
_ROW = re.compile(rf"\[ *({_CELLS}) *\]|\( *({_CELLS}) *\)|\| *({_CELLS}) *\|")
_BARE_ROW = re.compile(r"(?:^|(?<=[=~→:>])) *((?:[-−]?[\d./]+(?: *\| *| +))+[-−]?[\d./]+) *$")
"""Numbers that end a line, with only spaces or a bar between them."""
_LONGEST_ROW = 200


class Stack(NamedTuple):
    height: int
    """How many lines it takes."""
    text: str


class _Layer(NamedTuple):
    rows: list[str]
    gaps: list[str]
    """What stands before, between and after the rows."""
    outline: list[tuple[str, int]]
    """The bracket and the width of each row."""
    operations: str


def stacks(texts: Sequence[str], shapes: Collection[tuple[int, int]]) -> Iterator[Stack]:
    """Of lines with no empty one between them. `shapes` are those of the matrices to be expected."""
    layers = list(map(_layer, texts))
    position = 0
    while position < len(texts):
        stack = _bracketed(texts[position : position + MAX_ROWS + 2]) or _layered(layers[position:], shapes)
        yield (stack := stack or Stack(1, _with_brackets(texts[position])))
        position += stack.height


def _with_brackets(text: str) -> str:
    """Round a single row of an augmented matrix."""
    found = _BARE_ROW.search(text) if len(text) <= _LONGEST_ROW else None
    is_row = found and found[1].count("|") == 1 and len(found[1].split()) > 3
    return f"{text[: found.start()]} [{found[1]}]" if found and is_row else text


def _bracketed(texts: Sequence[str]) -> Stack | None:
    """A bracket or an environment that is closed on a later line."""
    text = texts[0]
    for count, following in enumerate(texts[1:], start=2):
        if text.count(r"\begin{") > text.count(r"\end{") and re.search(r"\\begin\{(\w*matrix|array)", text):
            text += " " + following
        elif _is_open(text):
            goes_on = text.endswith(("[", "(", ";", "],")) or following.startswith(("[", "]", ")"))
            text = f"{text} {following}" if goes_on else f"{text.rstrip(',')}; {following}"
        else:
            return None
        if text.count(r"\begin{") == text.count(r"\end{") and not _is_open(text):
            return Stack(count, text)
    return None


def _is_open(text: str) -> bool:
    if text.count("[") + text.count("(") <= text.count("]") + text.count(")"):
        return False
    last = max(text.rfind("="), 0)
    return any(
        closing(text, found.start()) is None for found in re.finditer(r"[\[(]", text) if found.end() > last
    )


def _layer(written: str) -> _Layer:
    if len(written) > _LONGEST_ROW:
        return _Layer([], [], [], "")
    text, operations = without_operations(written.translate(_TALL_BRACKETS))
    found = [one for one in _ROW.finditer(text) if _is_row(one)] or list(_BARE_ROW.finditer(text))
    rows = [one[one.lastindex or 0] for one in found]
    ends = [0, *(end for one in found for end in one.span()), len(text)]
    gaps = [text[start:end].strip() for start, end in zip(ends[::2], ends[1::2], strict=True)]
    brackets = [one[0][0] if one.re is _ROW else "[" for one in found]
    outline = [(bracket, len(re.split(r"[ |,:]+", row))) for bracket, row in zip(brackets, rows, strict=True)]
    return _Layer(rows, gaps, outline, " ".join(text for _, text in operations))


def _is_row(found: re.Match[str]) -> bool:
    """(1, 2) and (1|2) are whole vectors, and (3) and |a| are numbers."""
    row = found[found.lastindex or 0]
    return found[0][0] == "[" or (" " in row and "," not in row and row.count("|") < 2)


def _layered(layers: Sequence[_Layer], shapes: Collection[tuple[int, int]]) -> Stack | None:
    first, run = layers[0], 0
    while run < len(layers) and first.rows and layers[run].outline == first.outline:
        if run and layers[run].operations.endswith(":"):
            break  # `R2 - R1: 0 1 | 2` is one new row.
        run += 1
    width = first.outline[0][1] if run else 0
    heights = sorted((height for height, columns in shapes if columns == width), reverse=True)
    count = next((height for height in heights if run % height == 0 and height <= run), run)
    # Words beside two of its rows show that a second matrix has begun.
    while count > 1 and any(
        sum(map(bool, gaps)) > 1 for gaps in zip(*(one.gaps for one in layers[:count]), strict=True)
    ):
        count -= 1
    if count < 2 or ("," in first.rows[0] and count not in heights):
        return None
    layers, text = layers[:count], ""
    for index in range(len(first.gaps)):
        text += " ".join(layer.gaps[index] for layer in layers)
        if index < len(first.rows):
            rows = "; ".join(layer.rows[index] for layer in layers)
            text += f" |{rows}| " if first.outline[index][0] == "|" and "|" not in rows else f" [{rows}] "
    operations = ", ".join(layer.operations for layer in layers if layer.operations)
    return Stack(count, " ".join(f"{text} {operations}".split()))
