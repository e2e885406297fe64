"""Splits a line of a proof into its label, its statement and its reason."""

import re
from dataclasses import dataclass

from stepmark.maths.geometry.facts import POINT
from stepmark.maths.geometry.reasons import read_reason

_ITEM = re.compile(
    r"(?:(?:part|item|teil) \(?([a-h])\b[).:]*|\(?([a-h])(?:\)[.:]?|[.:](?= |$)))\s*", re.IGNORECASE
)
"""`a)`, `(b)` or `Part c:`."""
_NUMBER = re.compile(
    r"(?:(?:step|row|schritt) ?)?(?:\((\d{1,3})\)|(\d{1,3})(?:\.(?!\d)|\)|:(?=\s)|\s*\t|\s*\|(?!\|)))[\s|]*",
    re.IGNORECASE,
)
"""`1.`, `(2)` or `Step 3:`, at the start of a row."""
_TRAILING_NUMBER = re.compile(r"\s*(?:\.{2,}|…|-{2,})\s*\((\d{1,3})\)$")
"""`… (1)`, at its end."""
_LENGTH_BARS = re.compile(rf"\|({POINT}{POINT})\|")
_BAR = re.compile(r"(?<![|\\_])\|(?![|_])|\t")
"""The bar or tab between the columns, but none of `||` or `_|_`."""
_OUTER_BARS = re.compile(rf"^(?:{_BAR.pattern}| )+|(?:{_BAR.pattern}| )+$")
_WORDS = re.compile(
    r"[,;]?\s+(?:because(?: of)?|since|due to|reason:|weil|denn|wegen|(?-i:da)|∵)\s+", re.IGNORECASE
)
_LOOSE = re.compile(
    r"(?:,?\s+(?:by|as|from|using|nach|laut)\s+(?=\S)|\s+[-–—]+\s+|\s*[,;:]\s+|\s{2,})(?=[^\W\d]{2}|[∠△])"
)
"""`by`, a dash, a comma or a wide gap, before what may be a reason."""
_GIVEN = re.compile(r"(given|gegeben|voraussetzung)\b(?: that)?:?\s*(?=\S)", re.IGNORECASE)
_LEADING = re.compile(
    r"(?!(?-i:[A-Z]{2}) )(?:since|as|because|by|da)\s+(.+),\s+(?:we (?:have|get|know) (?:that )?)?(.+)",
    re.IGNORECASE,
)
"""`Since REASON, we have STATEMENT`."""
_TAKES_BRACKETS = re.compile(
    r"(?:[-+=*/·×^√<>≅:∠△,_]|\b(?:area|perimeter|sqrt|arc|(?-i:[Aa]r|m))|(?<![A-Z])[SAP]|\\left)$",
    re.IGNORECASE,
)
"""After one of these, a bracket belongs to the statement."""


@dataclass(frozen=True, slots=True)
class Cells:
    statement: str
    reason: str = ""
    label: int | None = None
    item: int | None = None
    """The part that this line starts, counted from 0."""


def split_row(text: str) -> Cells:
    text, label, item = without_labels(text)
    statement, reason = _statement_and_reason(text)
    return Cells(statement.strip(), re.sub(rf"^{label}[.)]\s+", "", _OUTER_BARS.sub("", reason)), label, item)


def without_labels(text: str) -> tuple[str, int | None, int | None]:
    """Then the row's number, and the item that it starts."""
    text = _LENGTH_BARS.sub(r"\1", text).strip()
    text = re.sub(r"^(?:[-*•]\s+|\|\s*)|\s*(?<!\|)\|$", "", text)
    item = label = None
    if (found := _ITEM.match(text)) and (found[0].islower() or found[1] or found.end() == len(text)):
        item, text = ord((found[1] or found[2]).lower()) - ord("a"), text[found.end() :]
    if found := _NUMBER.match(text):
        label, text = int(found[1] or found[2]), text[found.end() :]
    elif found := _TRAILING_NUMBER.search(text):
        label, text = int(found[1]), text[: found.start()]
    return text, label, item


def _statement_and_reason(text: str) -> tuple[str, str]:
    if found := _BAR.search(text) or _WORDS.search(text):
        return text[: found.start()], text[found.end() :]
    if bracketed := _closing_bracket(text.rstrip(". ")):
        return bracketed
    if found := _GIVEN.match(text):
        return text[found.end() :], found[1]
    if found := _LEADING.fullmatch(text):
        return found[2], found[1]
    return text, ""


def looser_splits(statement: str) -> list[tuple[str, str]]:
    """Where a reason may follow a dash, a comma or "by". Tried only if the whole is not a statement."""
    breaks = list(_LOOSE.finditer(statement))[:4]
    return [(statement[: found.start()], statement[found.end() :]) for found in breaks]


def _closing_bracket(text: str) -> tuple[str, str] | None:
    opening = {")": "(", "]": "["}.get(text[-1:])
    depth = 0
    for place in range(len(text) - 1, 0, -1) if opening else ():
        depth += (text[place] == text[-1]) - (text[place] == opening)
        if not depth:
            before, inside = text[:place], text[place + 1 : -1]
            return (before, inside) if _is_reason(before, inside) else None
    return None


def _is_reason(before: str, inside: str) -> bool:
    if before.endswith("\\"):
        return False
    words = re.sub(r"\\[a-zA-Z]+|sqrt|area|angle(?= ?[A-Z])|triangle(?= ?[A-Z])", "", inside)
    if re.search(r"[^\W\dA-Z]{3}|[=∥⊥≅~]", words):
        return True
    reason = read_reason(inside)
    return not _TAKES_BRACKETS.search(before.rstrip()) and bool(
        reason.cited or (reason.rows and not reason.has_words and before.endswith(" "))
    )
