"""What a student hands in, and the limits on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from stepmark.marking.checks import Line
from stepmark.text import editor_lines
from stepmark.wording import Message, RefusedError

MAX_ANSWER_BYTES = 100_000
MAX_ANSWER_LINES = 500
MAX_FILE_BYTES = 30_000_000

# Word and Apple's editors end a line with these, when it does not end a paragraph.
_SOFT_BREAKS = str.maketrans("\v\u2028\u2029", "\n\n\n")
# Chat programs put marks of direction around copied text.
_UNSEEN = "\ufeff\u200b\u200e\u200f\u202a\u202c"


@dataclass(frozen=True, slots=True)
class Answer:
    """Typed `text`, or the key of a `file` in the blob store."""

    text: str = ""
    file: str = ""
    pages: tuple[str, ...] = ()
    """The images that `text` was read from, as keys in the blob store."""
    doubtful: tuple[int, ...] = ()
    """The lines of `text` that may be misread, and that nobody has confirmed."""
    warnings: tuple[Message, ...] = ()
    """Why some of the work may be missing from `text`."""


@dataclass(frozen=True, slots=True)
class Script:
    """An answer as lines, ready to be checked."""

    lines: tuple[Line, ...]
    pages: tuple[str, ...] = ()
    doubtful: tuple[int, ...] = ()
    warnings: tuple[Message, ...] = ()
    """Why some of the work may be missing from the lines."""


def numbered_lines(text: str) -> tuple[Line, ...]:
    """The non-empty lines, under the numbers that an editor gives them."""
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise RefusedError("feedback.half_character") from None
    if "\0" in text:
        raise RefusedError("feedback.binary")
    if size > MAX_ANSWER_BYTES:
        raise RefusedError("feedback.too_large", limit=f"{MAX_ANSWER_BYTES:,}")
    lines = tuple(_written(text))
    if len(lines) > MAX_ANSWER_LINES:
        raise RefusedError("feedback.too_long", lines=f"{len(lines):,}", limit=MAX_ANSWER_LINES)
    return lines


def source_of(lines: Iterable[Line]) -> str:
    """The text that the lines came from, with its indentation and empty lines."""
    return "".join(line.before + line.text for line in lines)


def _written(text: str) -> Iterator[Line]:
    if len(editor_lines(text.strip())) == 1:
        text = text.translate(_SOFT_BREAKS)
    space = ""
    for number, pasted in enumerate(editor_lines(text), start=1):
        line = pasted.strip(_UNSEEN)
        if written := line.strip():
            indent, _, line = line.partition(written)
            yield Line(number, written, space + indent)
            space = ""
        space += line + "\n"
