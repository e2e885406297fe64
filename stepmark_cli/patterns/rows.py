"""Reads marked programs from a JSON Lines file."""

from pathlib import Path

from stepmark.errors import BadInputError
from stepmark.marking.mining import MAX_MINED_BYTES, MarkedProgram
from stepmark.text import decode, editor_lines, json_row, read_bytes

# Escapes and other fields make the file larger than its programs.
_MAX_FILE_BYTES = 4 * MAX_MINED_BYTES
_TRUTH = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


def read_programs(path: Path) -> list[MarkedProgram]:
    programs = []
    lines = editor_lines(decode(read_bytes(path, _MAX_FILE_BYTES), str(path)))
    for number, text in enumerate(lines, start=1):
        try:
            if text.strip():
                programs.append(_program(text))
        except BadInputError as error:
            raise BadInputError(f"{path}:{number}: {error}") from None
    if not programs:
        raise BadInputError(f"{path} has no rows.")
    return programs


def _program(text: str) -> MarkedProgram:
    row = json_row(text)
    if not isinstance(row.get("code"), str):
        raise BadInputError("The row needs `code`: the program, as text.")
    correct = _TRUTH.get(str(row.get("correct")).strip().lower())
    if correct is None:
        raise BadInputError("The row needs `correct`: true or false.")
    user = row.get("user")
    return MarkedProgram(row["code"].removeprefix("\ufeff"), correct, "" if user is None else str(user))
