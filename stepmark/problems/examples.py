"""The answers to a short-answer problem that a teacher has marked."""

import json
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from pathlib import PurePath
from typing import Any

from stepmark.errors import BadInputError
from stepmark.problems.short_answer import Criterion, Example, ShortAnswerProblem
from stepmark.spreadsheets import Row, heading, read_number, read_sheet

MAX_EXAMPLES = 10_000
MAX_EXAMPLE_CHARACTERS = 100_000
_ANSWER_HEADINGS = ("answer", "answers", "response", "student answer", "antwort", "antworten")
_POINTS_HEADINGS = ("points", "score", "mark", "marks", "punkte")
_QUOTES = str.maketrans("‘’‚“”„", "'''\"\"\"")


def plain_form(answer: str) -> str:
    """Answers are identical if this is the same. Case counts, as in `Co` and `CO`; spacing does not."""
    return " ".join(unicodedata.normalize("NFC", answer).translate(_QUOTES).split())


def load_examples(problem: ShortAnswerProblem, fetch: Callable[[str], bytes]) -> tuple[Example, ...]:
    """Those of its file, then those that it lists: one for each distinct answer."""
    file = problem.examples_file
    from_file = read_examples(fetch(file), PurePath(file).name, problem) if file else ()
    listed = (
        checked_example(example.answer, example.points, problem, f"examples.{index}")
        for index, example in enumerate(problem.examples)
    )
    return merged([*from_file, *listed])


def read_examples(content: bytes, name: str, problem: ShortAnswerProblem) -> tuple[Example, ...]:
    """From CSV or xlsx with a column for the answer and one for each criterion, or from JSON Lines."""
    rows = read_sheet(content, name, _ANSWER_HEADINGS)
    if len(rows) > MAX_EXAMPLES:
        raise BadInputError(f"{name} has {len(rows):,} examples; the limit is {MAX_EXAMPLES:,}.")
    # A row with no answer is a total, a note or a student who was away.
    rows = [row for row in rows if _answer(row).strip()]
    examples = [checked_example(_answer(row), points_in(row, problem), problem, row.place) for row in rows]
    if rows and not any(example.points for example in examples):
        names = ", ".join(f"`{criterion.name}`" for criterion in problem.criteria)
        raise BadInputError(f"{name} holds no points. Give each criterion a column of its name: {names}.")
    return merged(examples)


def write_examples(examples: Iterable[Example]) -> bytes:
    """As JSON Lines, for `read_examples`."""
    return "".join(json.dumps(example.model_dump(mode="json")) + "\n" for example in examples).encode()


def merged(examples: Iterable[Example]) -> tuple[Example, ...]:
    """A later mark replaces an earlier one for the same answer and criterion."""
    points: dict[str, dict[str, Fraction]] = {}
    for example in examples:
        points.setdefault(plain_form(example.answer), {}).update(example.points)
    return tuple(Example(answer=answer, points=given) for answer, given in points.items() if given)


def points_in(row: Row, problem: ShortAnswerProblem) -> Mapping[str, Any]:
    """By criterion. Where the problem has only one, a column headed `points` will do."""
    if isinstance(nested := row.cells.get("points"), dict):
        return nested
    columns = {criterion.name: heading(criterion.name) for criterion in problem.criteria}
    named = {name: row.cells[column] for name, column in columns.items() if column in row.cells}
    if named or len(problem.criteria) > 1:
        return named
    total = next((row.cells[column] for column in _POINTS_HEADINGS if column in row.cells), None)
    return {problem.criteria[0].name: total}


def checked_example(
    answer: str, points: Mapping[str, Any], problem: ShortAnswerProblem, place: str
) -> Example:
    """Raises `BadInputError` unless each of the points names a level. Empty ones are left out."""
    if len(answer) > MAX_EXAMPLE_CHARACTERS:
        raise BadInputError(
            f"{place}: The answer is over the limit of {MAX_EXAMPLE_CHARACTERS:,} characters."
        )
    criteria = {heading(one.name): one for one in problem.criteria} | {
        one.name: one for one in problem.criteria
    }
    given = {}
    for name, cell in points.items():
        criterion = criteria.get(name) or criteria.get(heading(name))
        if criterion is None:
            names = ", ".join(f"`{one.name}`" for one in problem.criteria)
            raise BadInputError(f"{place}: There is no criterion `{name[:80]}`. Write one of: {names}.")
        if cell not in (None, "", "-", "–"):
            given[criterion.name] = _level_points(cell, criterion, place)
    return Example(answer=answer.encode(errors="replace").decode(), points=given)


def _level_points(cell: object, criterion: Criterion, place: str) -> Fraction:
    number = read_number(cell)
    for level in criterion.scale:
        if number == level.points or str(cell) == str(level.points):
            return level.points
    levels = ", ".join(f"{float(level.points):g}" for level in criterion.scale)
    raise BadInputError(
        f"{place}: `{criterion.name}` has no level worth {str(cell)[:40]}. Write one of: {levels}."
    )


def _answer(row: Row) -> str:
    for column in _ANSWER_HEADINGS:
        if column in row.cells and isinstance(answer := row.cells[column], str | int | float | None):
            return "" if answer is None else str(answer)
    raise BadInputError(f"{row.place}: The row needs an `answer`, as text.")
