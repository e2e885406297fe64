"""Shares the lines of one answer out among the parts, by the labels that the student wrote."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from stepmark.marking.answers import source_of
from stepmark.marking.checks import Line
from stepmark.problems.multipart import LABELS

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_NAME = r"(?P<name>[a-h]|[1-8]|i{1,3}|iv|vi{0,3})"
_TYPESETTING = r"(?:\s|[*_#$•◦▪‣]|\\(?:text(?:bf)?|mathrm|mathbf)\{|\\left(?=\())"
_CLOSE = r"(?:\s|\}|\\right)*[)）]"
_AFTER = r"(?:[.:}*_]|\$(?=\s|$))*(?:\s|\\q?quad|\\[ ,;])*"
_QUESTION = r"(?:(?:q|question|aufgabe|nr)\.?\s?)?\d{1,2}\.?\s?"
_WORD = r"(?:part|item|teil|teilaufgabe|zu)\s+"


def _form(pattern: str, opening: str = "") -> re.Pattern[str]:
    return re.compile(rf"{_TYPESETTING}{{0,12}}{opening}{pattern}{_AFTER}", re.IGNORECASE)


# Neither a sentence nor a formula begins like this.
_UNMISTAKABLE = (
    _form(rf"{_NAME}\.?{_CLOSE}"),
    _form(rf"(?P<name>[a-h]){_CLOSE}", _QUESTION),
    _form(rf"(?:{_WORD})?[(（]\s?{_NAME}{_CLOSE}(?=[\s}}*$]*(?:[:.]|$))"),
    _form(rf"{_WORD}{_NAME}(?:{_CLOSE}|(?=[\s}}*]*(?:[:.]|$)))"),
)
# "(a) gives x = 3" may only look back, so these open a part once.
_LIKELY = (
    _form(rf"(?:{_WORD})?[(（]\s?{_NAME}{_CLOSE}(?![(^²³]|\s*[+/×·^])", f"(?:{_QUESTION})?"),
    _form(rf"{_WORD}{_NAME}\b(?:\s+[-–—](?=\s|$))?"),
    _form(r"(?P<name>(?-i:[a-h])|[1-8])(?:\.|:(?!\s*\w+\s*(?::|=\s*\w+\s*:)))(?=[\s*]|$)"),
)


class _Label(NamedTuple):
    part: str
    end: int
    is_letter: bool
    is_unmistakable: bool


@dataclass(frozen=True, slots=True)
class Split:
    lines: Mapping[str, tuple[Line, ...]]
    """Each part's own, without the labels."""
    owners: Mapping[int, str]
    """The part in which each line of the answer stands. A heading above the first label has none."""
    labelled: frozenset[str]
    by_number: bool = False
    """The labels are 1, 2… or i, ii…, which may number steps instead."""


def split(lines: Sequence[Line], count: int) -> Split:
    parts = LABELS[:count]
    labels = _labels(lines, parts)
    labelled = frozenset(label.part for label in labels.values())
    own: dict[str, list[Line]] = {part: [] for part in parts}
    owners = {}
    current = "" if parts[0] in labelled else parts[0]
    for line in lines:
        label = labels.get(line.number)
        current = label.part if label else current
        if current:
            owners[line.number] = current
            if rest := line.text[label.end if label else 0 :]:
                own[current].append(replace(line, text=rest))
    by_number = any(not label.is_letter for label in labels.values())
    return Split({part: tuple(found) for part, found in own.items()}, owners, labelled, by_number)


def joined(texts: Sequence[str]) -> str:
    """One answer from a text for each part; empty if they all are."""
    labelled = (f"({label})\n{text}".rstrip() for label, text in zip(LABELS, texts, strict=False))
    return "\n".join(labelled) if any(text.strip() for text in texts) else ""


def separated(lines: Sequence[Line], count: int) -> list[str]:
    """A text for each part. What stands above the first label is kept, in the first."""
    found = split(lines, count)
    heading = tuple(line for line in lines if line.number not in found.owners)
    return [
        source_of(own if place else heading + own).strip() for place, own in enumerate(found.lines.values())
    ]


def is_only_a_label(line: Line) -> bool:
    label = _label(line.text)
    return label is not None and label.is_letter and label.end == len(line.text)


def _labels(lines: Sequence[Line], parts: str) -> dict[int, _Label]:
    found = {line.number: label for line in lines if (label := _label(line.text))}
    if any(label.is_letter and label.part in parts for label in found.values()):
        found = {number: label for number, label in found.items() if label.is_letter and label.part in parts}
    else:
        named = [label.part for label in found.values()]
        return found if len(set(named)) == len(named) and set(named) <= set(parts) else {}
    opened = {label.part for label in found.values() if label.is_unmistakable}
    kept = {}
    for number, label in found.items():
        if label.is_unmistakable or label.part not in opened:
            kept[number] = label
            opened.add(label.part)
    return kept


def _label(text: str) -> _Label | None:
    for form in (*_UNMISTAKABLE, *_LIKELY):
        if found := form.match(text):
            name = found["name"].lower()
            is_letter = name in LABELS
            part = name if is_letter else LABELS[int(name) - 1 if name.isdigit() else _ROMAN.index(name)]
            return _Label(part, found.end(), is_letter, form in _UNMISTAKABLE)
    return None
