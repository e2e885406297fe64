"""Reads what spacing and punctuation say: side notes, columns, and what a colon is for."""

import re
from itertools import pairwise

from stepmark.maths.notation.brackets import ENDS_OPERAND
from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.notation.scanner import Token

SEPARATORS = frozenset({"WORD", "ARROW", "COLON"})
JOINERS = frozenset({"COMMA", "AND", "OR"})
_NUMBERED = r"(?:\d ?[×x*·]? ?)?(?:\([1-9]\)|[①-⑨])"
"""`(1)`, `②` or `2 × (1)`."""
_COMBINED = rf"{_NUMBERED}(?: ?[×x*·] ?\d+)?(?: ?[-−+] ?{_NUMBERED}(?: ?[×x*·] ?\d+)?)?"
"""`(1) × 2 - (2)`."""
_REFERENCES = re.compile(
    rf"^\s*(?:{_COMBINED} ?(?:=>|->|[⇒→])|(?=.?.?[①-⑨]){_COMBINED}:? )(?=.*[a-z].*=)"
    r"|\s(?:\.{2,}|…|-{2,}) ?(?:\([1-9]\)|[①-⑨])\s*$|[①-⑨]\s*$"
)
"""Such a combination before an equation, or a number after one."""


def without_references(text: str) -> str:
    """The numbers of equations, as in `(1) + (2) ⇒ 3x = 6 … (3)`. Places in the text stay true."""
    return _REFERENCES.sub(lambda found: " " * len(found[0]), text)


def colons_resolved(tokens: list[Token]) -> list[Token]:
    """A colon divides in `14:2` and `14 : 2`, and ends a label in `check: 14`."""
    result = list(tokens)
    for index, token in enumerate(tokens[1:-1], start=1):
        if token.kind != "COLON":
            continue
        before, after = tokens[index - 1], tokens[index + 1]
        if index >= 2 and tokens[index - 2].text in ("{", "set") and before.kind == "SYMBOL":
            result[index] = token._replace(kind="AND")
        elif before.kind in ENDS_OPERAND and (before.end < token.start or token.end == after.start):
            result[index] = token._replace(kind="MULOP", text="÷")
    return result


def columns_listed(tokens: list[Token]) -> list[Token]:
    """Equations side by side, with only space between them, are a list."""
    result = list(tokens)
    signs = [index for index, token in enumerate(tokens) if token.kind == "REL"]
    for first, second in reversed(list(pairwise(signs))):
        between = range(first + 2, second)
        gaps = [
            i
            for i in between
            if tokens[i].start - tokens[i - 1].end > 2 and tokens[i - 1].kind in ENDS_OPERAND
        ]
        if not gaps and _are_two_values(tokens, first, second):
            gaps = [second - 1]
        if len(gaps) == 1 and not any(tokens[i].kind in SEPARATORS | JOINERS for i in between):
            result.insert(gaps[0], tokens[gaps[0]]._replace(kind="COMMA", text=","))
    return result


def _are_two_values(tokens: list[Token], first: int, second: int) -> bool:
    """`a=4 b=-1`, where the one space is wider than any around the signs."""
    kinds = [token.kind for token in tokens[first - 1 : second] if token.kind != "ADDOP"]
    if not first or kinds != ["SYMBOL", "REL", "NUMBER", "SYMBOL"]:
        return False
    value, name, sign = tokens[second - 2 : second + 1]
    return value.end < name.start and name.end == sign.start


def without_side_note(tokens: list[Token], choices: Choices) -> list[Token]:
    depth, bars, related = 0, 0, False
    for index, token in enumerate(tokens):
        if token.kind == "NOTE":
            return tokens[:index]
        if index and not depth and tokens[index - 1].kind in ENDS_OPERAND | {"BAR", "UNIT"} and bars % 2 == 0:
            gap = token.start - tokens[index - 1].end
            if (gap or token.kind == "BAR") and _starts_note(tokens[index:], gap, related, choices):
                return tokens[:index]
        depth += (token.kind == "OPEN") - (token.kind == "CLOSE")
        bars += token.kind == "BAR"
        related |= token.kind == "REL" and not depth
    return tokens


def _starts_note(rest: list[Token], gap: int, related: bool, choices: Choices) -> bool:
    if rest[0].kind not in ("BAR", "OPEN", "MULOP") or len(rest) < 2:
        return False
    kinds = [token.kind for token in rest]
    if kinds[0] == "BAR":
        return kinds[1] != "UNDER" and (kinds.count("BAR") % 2 == 1 or kinds[1:3] == ["BAR", "MULOP"])
    if kinds[0] == "MULOP":
        return rest[0].text == "/" and (kinds[1] in ("MULOP", "COLON") or rest[1].text == "+")
    if "WORD" in kinds or _closing(rest, 0) != len(rest) - 1:
        return False
    if kinds[1] in ("MULOP", "COLON") or "REL" in kinds:
        return True
    operation = kinds[1] == "ADDOP" and (kinds.count("ADDOP") == 1 or "COMMA" in kinds)
    if related and (operation or kinds[1:-1] == ["NUMBER"]):
        return choices.take(Ambiguity.SIDE_NOTE, usually=gap > 1 or rest[1].text == "+")
    return False


def _closing(tokens: list[Token], opening: int) -> int:
    depth = 0
    for index in range(opening, len(tokens)):
        depth += (tokens[index].kind == "OPEN") - (tokens[index].kind == "CLOSE")
        if depth == 0:
            return index
    return len(tokens)
