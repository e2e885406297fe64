"""Marks a file of rows, one at a time."""

import json
import os
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, TextIO

from stepmark.errors import BadInputError
from stepmark.marking.answers import Answer
from stepmark.marking.grade import Grade
from stepmark.marking.stages import Stages, mark
from stepmark.problems.files import ProblemFile
from stepmark.text import decode, json_row, read_bytes

MAX_ROW_CHARACTERS = 2_000_000
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls")

_read_problem = lru_cache(maxsize=256)(ProblemFile.read)


def count_rows(path: Path) -> int | None:
    """None for a pipe, which can be read only once."""
    return sum(1 for _ in _rows(path)) if path.is_file() else None


def mark_batch(stages: Stages, path: Path, seed: str) -> Iterator[tuple[object, Grade | BadInputError]]:
    """Each row's id, with its grade or what is wrong with it."""
    place = ""
    for place, written in _rows(path):
        row: Mapping[str, Any] = {}
        try:
            row = _parsed(written) if isinstance(written, str) else written
            problem = row_problem(row, path.parent).variant(row_seed(row, seed))
            yield row.get("id"), mark(stages, problem, row_answer(row))
        except BadInputError as error:
            yield row.get("id"), BadInputError(f"{place}: {error}")
    if not place:
        raise BadInputError(f"{path} has no rows.")


def _rows(path: Path) -> Iterator[tuple[str, str | Mapping[str, Any]]]:
    """Each one's place, with its line of JSON or its cells."""
    if path.suffix.lower() in _SPREADSHEETS:
        from stepmark.spreadsheets import MAX_SHEET_BYTES, read_sheet

        rows = read_sheet(read_bytes(path, MAX_SHEET_BYTES), path.name, ["answer"])
        yield from ((row.place, row.cells) for row in rows)
        return
    with _opened(path) as file:
        for number, text in _lines(file):
            if number == 1 and "\0" in text:
                raise BadInputError(f"{path} is not UTF-8 text. Save it with the encoding UTF-8.")
            if number == 1 and text.strip() == "[":
                raise BadInputError(f"{path} is one JSON list. Write one {{…}} a line, with nothing between.")
            yield f"{path.name}:{number}", text


def _opened(path: Path) -> TextIO:
    try:
        # Undecodable bytes are kept, so that they spoil their own row and no other.
        return path.open(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}.") from None


def _lines(file: TextIO) -> Iterator[tuple[int, str]]:
    """Of a line that is too long, only enough to tell that it is."""
    for number, text in enumerate(iter(lambda: file.readline(MAX_ROW_CHARACTERS + 1), ""), start=1):
        rest = text
        while rest and not rest.endswith("\n"):
            rest = file.readline(MAX_ROW_CHARACTERS)
        if text.strip():
            yield number, text


def _parsed(text: str) -> dict[str, Any]:
    if len(text) > MAX_ROW_CHARACTERS:
        raise BadInputError(f"The row is longer than the limit of {MAX_ROW_CHARACTERS:,} characters.")
    return json_row(text)


def row_seed(row: Mapping[str, Any], default: str) -> str:
    return default if row.get("seed") in (None, "") else str(row["seed"])


def row_problem(row: Mapping[str, Any], folder: Path) -> ProblemFile:
    match row.get("problem"):
        case dict(document):
            decode(json.dumps(document, ensure_ascii=False).encode(errors="surrogatepass"), "The problem")
            return ProblemFile.of(document, "problem")
        case str(path) if path and path.isprintable():
            beside = folder / path
            return _read_problem(beside if os.path.exists(beside) else Path(path))  # noqa: PTH110 - never raises
    raise BadInputError("The row needs a `problem`: an object, or the path of a problem file.")


def row_answer(row: Mapping[str, Any]) -> Answer:
    match row.get("answer"):
        case str(text):
            return Answer(text)
        case int(number) | float(number) if not isinstance(number, bool):
            return Answer(str(number))
    raise BadInputError("The row needs an `answer`: text, with \\n between its lines.")
