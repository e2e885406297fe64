"""Reads the text files that people bring."""

import json
import re
from pathlib import Path
from typing import Any

from stepmark.errors import BadInputError

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
# How RTF, .docx and .odt, and .doc begin.
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def decode(content: bytes, name: str) -> str:
    remedy = "Save it as plain text with the encoding UTF-8."
    if content.startswith(_DOCUMENTS):
        raise BadInputError(f"{name} is not UTF-8 text: it is a document of Word's or the like. {remedy}")
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInputError(f"{name} is not UTF-8 text (see line {line}). {remedy}") from None
    if "\0" in text:
        raise BadInputError(f"{name} is not UTF-8 text: it holds binary data. {remedy}")
    return text


def editor_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, breaks only where an editor starts a new line number."""
    return _LINE_BREAK.split(text)


def json_row(line: str) -> dict[str, Any]:
    """One line of a JSON Lines file."""
    try:
        # Files that were joined together have a byte order mark at each seam.
        row = json.loads(line.lstrip("\ufeff"), parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        remedy = "Write each row as one {…} object on one line, with straight quotes."
        raise BadInputError(f"The row is not JSON: {error.msg} at column {error.colno}. {remedy}") from None
    except (RecursionError, ValueError):
        raise BadInputError("The row is nested too deeply, or holds too long a number.") from None
    if not isinstance(row, dict):
        raise BadInputError("A row is one {…} object on one line.")
    return row


def _refuse_constant(name: str) -> None:
    raise BadInputError(f"The row is not JSON: it holds {name}.")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}.") from None
    if len(content) > limit:
        raise BadInputError(f"{path} is larger than the limit of {limit:,} bytes.")
    return content
