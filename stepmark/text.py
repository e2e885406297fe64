"""Reads the text files that people bring."""

import re
from pathlib import Path

from stepmark.errors import BadInputError

_LINE_BREAK = re.compile(r"\r\n|\r|\n")


def decode(content: bytes, name: str) -> str:
    remedy = "Save it as plain text with the encoding UTF-8."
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


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}.") from None
    if len(content) > limit:
        raise BadInputError(f"{path} is larger than the limit of {limit:,} bytes.")
    return content
