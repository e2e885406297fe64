"""Finds the parts of a question, (a), (b)…, and where a solution turns to each."""

import re
from collections.abc import Iterable

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_NAME = r"(?P<name>[1-9]|[a-h]|[ivIV]{1,4}|[Ⅰ-Ⅷ])"
_IN_QUESTION = re.compile(rf"(?:^|(?<=[\s*.;:]))(?:[(（]|^[ \t]*){_NAME}[)）](?=[\s*]|[A-Z])", re.MULTILINE)
_OPENS_LINE = re.compile(
    r"[\s*#$]{0,9}(?:\d{1,2}\s?[.．]\s*)?(?:(?i:solution|proof|answer|lösung|beweis|zu)\b[\s:.*]{0,9})?"
    rf"(?:(?P<word>(?i:part|teil|teilaufgabe) )\(?|[(（])?{_NAME}(?(word)\b\)?|[)）])(?!\s*[-+*/×^=]\s*[\d(])"
)


def _style(name: str) -> str:
    if name.islower():
        return "letter" if len(name) == 1 and name <= "h" else "small roman"
    return "number"


def _ordinal(name: str) -> int:
    if name.isdigit():
        return int(name)
    if "Ⅰ" <= name <= "Ⅷ":
        return ord(name) - ord("Ⅰ") + 1
    if name.lower() in _ROMAN:
        return _ROMAN.index(name.lower()) + 1
    return ord(name) - ord("a") + 1 if len(name) == 1 else 0


def part_labels(question: str) -> tuple[str, ...]:
    """Such as `("a", "b")`; empty for a question in one piece."""
    labels: list[str] = []
    for found in _IN_QUESTION.finditer(question):
        name = found["name"]
        alike = not labels or _style(name) == _style(labels[0])
        if alike and _ordinal(name) == len(labels) + 1:
            labels.append(name)
    return tuple(labels) if len(labels) > 1 else ()


def opened_part(line: str, labels: tuple[str, ...]) -> tuple[str, int] | None:
    """The question's label for the part that the line opens, and where the label ends in the line.

    (1) and (I) stand for each other. Under (a) and (b), they number the steps instead.
    """
    found = _OPENS_LINE.match(line) if labels else None
    if not found or not 0 < (ordinal := _ordinal(found["name"])) <= len(labels):
        return None
    alike = _style(found["name"]) == _style(labels[0])
    return (labels[ordinal - 1], found.end()) if alike or found["word"] else None


def parts_of(lines: Iterable[str], labels: tuple[str, ...]) -> list[str]:
    """The label of the part in which each line stands; empty before the first."""
    current, found = "", []
    for line in lines:
        if opened := opened_part(line, labels):
            current = opened[0]
        found.append(current)
    return found
