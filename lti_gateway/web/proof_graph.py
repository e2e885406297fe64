"""Lays a proof out as a graph: each row below those it rests on, and the unwritten steps among them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from stepmark.marking.checks import Check, Verdict

BOX_WIDTH, BOX_HEIGHT = 168, 34
_COLUMN, _LEVEL = BOX_WIDTH + 14, BOX_HEIGHT + 30
# A bar with spaces round it, or a tab, parts the two columns; `AB || CD` and `|x|` do not.
_BETWEEN_COLUMNS = re.compile(r"\s\|\s|\t")


@dataclass(slots=True)
class Box:
    text: str
    style: str
    rests_on: list["Box"]
    x: float = 0
    y: float = 0


@dataclass(frozen=True, slots=True)
class ProofGraph:
    boxes: list[Box]
    width: int
    height: int


def statement_and_reason(row: str) -> tuple[str, str]:
    statement, *reason = _BETWEEN_COLUMNS.split(row, maxsplit=1)
    return statement.strip(), "".join(reason).strip()


def proof_graph(check: Check) -> ProofGraph:
    boxes = _boxes(check)
    for box in boxes:
        box.y = max((above.y + _LEVEL for above in box.rests_on), default=0)
        for above in box.rests_on:
            if above.style == "gap":
                above.y = box.y - _LEVEL
    levels: defaultdict[int, list[Box]] = defaultdict(list)
    for box in boxes:
        levels[int(box.y)].append(box)
    width = max(map(len, levels.values()), default=1) * _COLUMN
    for _, level in sorted(levels.items()):
        level.sort(key=lambda box: sum(above.x for above in box.rests_on) / max(1, len(box.rests_on)))
        for place, box in enumerate(level):
            box.x = width / 2 + (place - (len(level) - 1) / 2) * _COLUMN
    return ProofGraph(boxes, width, max(levels, default=0) + BOX_HEIGHT)


def _boxes(check: Check) -> list[Box]:
    """Every box comes after those it rests on."""
    gaps: defaultdict[int | None, list[Box]] = defaultdict(list)
    for finding in check.findings:
        if statement := finding.facts.get("statement"):
            gaps[finding.line].append(Box(statement, "gap", []))
    rows: dict[int, Box] = {}
    boxes: list[Box] = []
    for checked in check.lines:
        line = checked.reading.line
        if checked.verdict is not Verdict.TEXT:
            above = [rows[number] for number in checked.rests_on if number in rows] + gaps[line.number]
            statement = statement_and_reason(line.text)[0]
            rows[line.number] = Box(f"{line.number}  {statement}", checked.verdict, above)
            boxes += [*gaps[line.number], rows[line.number]]
    # What is still missing on the way to the goal stands below everything that was written.
    above = boxes[-1:]
    for gap in gaps[None]:
        gap.rests_on, above = above, [gap]
    return boxes + gaps[None]
