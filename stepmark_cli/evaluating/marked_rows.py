"""Reads the answers that a person has marked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from stepmark.errors import BadInputError
from stepmark.marking.answers import Answer
from stepmark.marking.marks import format_points
from stepmark.problems.files import ProblemFile
from stepmark.spreadsheets import MAX_SHEET_BYTES, Row, read_number, read_sheet
from stepmark.text import read_bytes
from stepmark_cli.grading.batch import row_answer, row_problem, row_seed

_SCORE_HEADINGS = ("score", "mark", "marks", "points", "grade", "punkte")
_ANSWER_HEADINGS = ("answer", "response", "antwort")
_OUT_OF = re.compile(r"\s*(?:/|out of)\s*")


@dataclass(frozen=True, slots=True)
class MarkedRow:
    place: str
    file: ProblemFile
    seed: str
    answer: Answer
    score: Fraction
    max_score: Fraction


def read_marked(path: Path, problem: Path | None, seed: str) -> tuple[list[MarkedRow], list[str]]:
    """The rows that can be used, and what is wrong with each of the others."""
    default = ProblemFile.read(problem) if problem else None
    rows = read_sheet(read_bytes(path, MAX_SHEET_BYTES), path.name, _SCORE_HEADINGS)
    if not rows:
        raise BadInputError(f"{path} has no rows.")
    if not default and not any(row.cells.get("problem") for row in rows):
        raise BadInputError(f"{path} names no `problem`. Add that column, or give --problem PROBLEM.yaml.")
    if default:
        default.variant(seed)
    usable, faults = [], []
    for row in rows:
        try:
            usable.append(_marked(row, default, path.parent, seed))
        except BadInputError as error:
            faults.append(f"{row.place}: {error}")
    return usable, faults


def _marked(row: Row, default: ProblemFile | None, folder: Path, seed: str) -> MarkedRow:
    cells = row.cells
    file = default if default and not cells.get("problem") else row_problem(cells, folder)
    seed = row_seed(cells, seed)
    most = file.variant(seed).max_score
    if named := cells.get("file"):
        answer = Answer(file=str(folder / str(named)))
    else:
        answer = row_answer({"answer": _first(cells, _ANSWER_HEADINGS)})
    return MarkedRow(row.place, file, seed, answer, _score(_first(cells, _SCORE_HEADINGS), most), most)


def _first(cells: Mapping[str, Any], headings: tuple[str, ...]) -> object:
    return next((cells[heading] for heading in headings if heading in cells), None)


def _score(cell: object, most: Fraction) -> Fraction:
    if cell in (None, ""):
        raise BadInputError("The row has no `score`.")
    if isinstance(cell, dict):
        # The points for each criterion, as `stepmark train` takes them.
        score = sum(map(_number, cell.values()), Fraction(0))
    else:
        written, *scale = _OUT_OF.split(str(cell), maxsplit=1)
        score = _number(written)
        if scale and _number(scale[0]) != most:
            raise BadInputError(f"The score `{cell}` is not out of the problem's {format_points(most)}.")
    if not 0 <= score <= most:
        raise BadInputError(f"The score {format_points(score)} is not from 0 to {format_points(most)}.")
    return score


def _number(cell: object) -> Fraction:
    number = read_number(cell)
    if number is None:
        raise BadInputError(f"The score `{str(cell)[:40]}` is not a plain number, such as 7 or 2.5.")
    return number
