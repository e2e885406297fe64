"""What a student hands in, and the limits on it."""

from dataclasses import dataclass

from stepmark.errors import BadInputError
from stepmark.marking.checks import Line
from stepmark.text import editor_lines

MAX_ANSWER_BYTES = 100_000
MAX_ANSWER_LINES = 500


@dataclass(frozen=True, slots=True)
class Answer:
    """Typed `text`, or the key of a `file` in the blob store."""

    text: str = ""
    file: str = ""


def numbered_lines(text: str) -> tuple[Line, ...]:
    """The non-empty lines, under the numbers that an editor gives them."""
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise BadInputError("The answer is not UTF-8 text: it holds half of a character.") from None
    if "\0" in text:
        raise BadInputError("The answer is not UTF-8 text: it holds binary data.")
    if size > MAX_ANSWER_BYTES:
        raise BadInputError(f"The answer is larger than the limit of {MAX_ANSWER_BYTES:,} bytes.")
    written = (line.strip() for line in editor_lines(text.removeprefix("\ufeff")))
    lines = tuple(Line(number, line) for number, line in enumerate(written, start=1) if line)
    if len(lines) > MAX_ANSWER_LINES:
        raise BadInputError(f"The answer has {len(lines):,} lines; the limit is {MAX_ANSWER_LINES}.")
    return lines
