"""What the commands write: people's text, JSON and progress."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Row = TypeVar("Row")

_LONG_WORK = 20
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """The text, as long as before, with nothing in it that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text).replace("\t", " ")


def complain(cause: Exception | str) -> None:
    sys.stderr.write(printable(str(cause)) + "\n")


def print_json(result: object) -> None:
    # A lone surrogate, from a bad row or a file's name, becomes its JSON escape.
    sys.stdout.write(json.dumps(result, ensure_ascii=False).encode(errors="backslashreplace").decode() + "\n")


def with_progress(rows: Iterable[Row], total: int | None) -> Iterator[Row]:
    """Shows a bar on a terminal, unless there are only a few rows."""
    if not sys.stderr.isatty() or (total is not None and total < _LONG_WORK):
        yield from rows
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # No refresh thread: the guard forks.
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        task = progress.add_task("Marking", total=total)
        for done, row in enumerate(rows, start=1):
            yield row
            progress.update(task, completed=done, refresh=done % max(1, (total or 0) // 200) == 0)
