"""Reads a school's marked answers."""

from pathlib import Path

from stepmark.errors import BadInputError
from stepmark.problems.examples import checked_example, plain_form, points_in
from stepmark.problems.short_answer import Example, ShortAnswerProblem
from stepmark.spreadsheets import MAX_SHEET_BYTES, Row, read_sheet
from stepmark.text import read_bytes
from stepmark_cli.grading.batch import row_problem, row_seed


def read_marked(path: Path) -> list[tuple[ShortAnswerProblem, Example]]:
    rows = read_sheet(read_bytes(path, MAX_SHEET_BYTES), path.name, ["answer"])
    marked = []
    for row in rows:
        problem, answer = _problem(row, path.parent), row.cells.get("answer")
        if not isinstance(answer, str | int | float):
            raise BadInputError(f"{row.place}: The row needs an `answer`, as text.")
        marked.append(
            (problem, checked_example(plain_form(str(answer)), points_in(row, problem), problem, row.place))
        )
    return marked


def _problem(row: Row, folder: Path) -> ShortAnswerProblem:
    try:
        problem = row_problem(dict(row.cells), folder).variant(row_seed(row.cells, "0"))
    except BadInputError as error:
        raise BadInputError(f"{row.place}: {error}") from None
    if not isinstance(problem, ShortAnswerProblem):
        raise BadInputError(f"{row.place}: Only problems of `type: short_answer` can be trained on.")
    return problem
