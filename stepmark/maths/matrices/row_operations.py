"""Reads and carries out what is written beside a row reduction: `R2 → R2 - 3R1`, `II - 3·I`, `R1 ↔ R2`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from stepmark.maths.errors import UnreadError
from stepmark.maths.matrices.literals import literals
from stepmark.maths.matrices.matrix import Matrix, folded
from stepmark.maths.notation import read
from stepmark.maths.tree import STATEMENTS, Node, flattened, has, substitute, symbol, walk

_ROW = re.compile(
    r"(?:\b(?:[Rr]ow|Zeile) ?|(?<![a-zA-Z])[RrZ]|(?<=[a-z])R)_?\{?([1-6₁-₆])\}?['′]*(?![\d.]\d)"
)
"""`R2`, `r_2`, `Z₂` or `row 2`."""
_ROMAN = re.compile(r"(?<![a-zA-Z])(IV|I{1,3})(?![a-zA-Z])'?")
_ROMAN_ONLY = re.compile(r"(?=.*I(?:I|V))[-−+*·/:()=→<>↔,|~'\dIV\s]+")
"""`II - 3·I`."""
_ARROW = r"-*>|<-+|→|←|⟶|:?=|\\(?:to|gets|(?:left|right)arrow|mapsto)\b"
_SWAP = re.compile(r"<-*>|<=>|↔|⇄|⇔|\\[lL]eftrightarrow|swap|change|switch|tausch", re.IGNORECASE)
_AROUND = re.compile(rf"^(?:{_ARROW}|--+|\\xrightarrow|\\sim|[\s~|$])+|(?:{_ARROW}|\\sim|[\s~$.:])+$")
"""Arrows and punctuation before and after an operation."""
_CLAIM = re.compile(r"[,\s]+[a-z(][^=:]*=")
_BESIDE_EQUATION = re.compile(r"(?<=\d)\s+(?=\(|\|)|(?<=\d)\s{2,}")
"""The gap between an equation and a note beside it."""

Operation = dict[int, Node]
"""What each changed row becomes, in terms of `R_1`, `R_2`…"""


def without_operations(text: str) -> tuple[str, list[tuple[int, str]]]:
    """The text with spaces where it names rows, and what stood at each such place."""
    if not _ROW.search(text) and "II" not in text:
        return text, []
    found = []
    matrices = (one for one in literals(text) if not _ROW.search(text[one.start : one.end]))
    ends = [0, *(end for one in matrices for end in (one.start, one.end)), len(text)]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        gap = text[start:end]
        breaks = [one.end() for one in re.finditer(r":(?![=\d]| \d+\s*$)", gap)]
        breaks += [one.end() for one in _BESIDE_EQUATION.finditer(gap) if not _ROW.search(gap[: one.end()])]
        # `row 3 gives y = 2` goes on to claim something.
        breaks += [one.end() for one in list(_ROW.finditer(gap))[-1:] if _CLAIM.match(gap, one.end())]
        for low, high in pairwise([0, *sorted(breaks), len(gap)]):
            if _ROW.search(part := gap[low:high]) or _ROMAN_ONLY.fullmatch(part):
                found.append((start + low, part.strip()))
                between = "→" if start + low and start + high < len(text) else " "
                text = text[: start + low] + between.ljust(len(part)) + text[start + high :]
    return text, found


def operations(text: str) -> list[Operation]:
    """Empty unless all of them are understood."""
    text = _ROW.sub(lambda found: f" R_{int(found[1].translate(str.maketrans('₁₂₃₄₅₆', '123456')))} ", text)
    text = _ROMAN.sub(lambda found: f" R_{('I', 'II', 'III', 'IV').index(found[1]) + 1} ", text)
    text = _AROUND.sub("", re.sub(r"\b(?:gives?|giving|yields?|to get|ergibt|liefert)\b.*", "", text))
    if text[:1] + text[-1:] in ("()", "{}", "[]") and ")" not in text[:-1]:
        text = text[1:-1]
    parts = re.split(r"[,;]|\bthen\b" + ("" if _SWAP.search(text) else r"|\b[au]nd\b"), text)
    with suppress(UnreadError):
        return [_operation(part) for part in parts if part.strip()]
    return []


def _operation(text: str) -> Operation:
    named = [int(index) for index in re.findall(r"R_(\d)", text)]
    if _SWAP.search(text) and len(named) == 2:
        return {named[0]: symbol(f"R_{named[1]}"), named[1]: symbol(f"R_{named[0]}")}
    text = re.sub(r"(R_\d)\s*([-+*/])=(.*)", r"\1 = \1 \2 (\3)", text)
    sides = sorted((read(side) for side in re.split(_ARROW, text)), key=lambda side: side.op != "symbol")
    rows = [part.name for part in walk(sides[-1]) if part.name.startswith("R_")]
    if len(sides[-1].letters - {*rows}) > 1:
        raise UnreadError(0)
    if not rows or len(sides) > 2 or has(sides[-1], *STATEMENTS, "tuple", "list", "call"):
        raise UnreadError(0)
    unscaled = [term.name for term in flattened(sides[-1], "add") if term.op == "symbol"]
    target = sides[0].name if len(sides) == 2 else (unscaled or rows)[0]
    if not re.fullmatch(r"R_\d", target) or target not in rows or any(len(name) > 3 for name in rows):
        raise UnreadError(0)
    return {int(target[2]): sides[-1]}


def results(matrix: Matrix, steps: Sequence[Operation]) -> Iterator[Matrix]:
    """With the operations done in turn, and then all at once."""
    named = {name for step in steps for formula in step.values() for name in formula.letters if "R_" in name}
    if not steps or not named <= {f"R_{index + 1}" for index in range(matrix.height)}:
        return
    in_turn = matrix
    for step in steps:
        in_turn = _applied(in_turn, step)
    yield in_turn
    if len(steps) > 1:
        yield _applied(matrix, {row: formula for step in steps for row, formula in step.items()})


def _applied(matrix: Matrix, step: Operation) -> Matrix:
    columns = [{f"R_{i}": entry for i, entry in enumerate(column, 1)} for column in matrix.transposed.rows]
    return Matrix.of(
        [folded(substitute(step[index], column)) for column in columns] if index in step else row
        for index, row in enumerate(matrix.rows, start=1)
    )
