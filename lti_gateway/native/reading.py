"""Decides what a hand-in's parts say, or why only the teacher can read them. Pure."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from lti_gateway.lti.outbound import MAX_REPLY_BYTES
from lti_gateway.native.hand_ins import Part
from lti_gateway.native.rich_text import typed_text
from stepmark.errors import BadInputError
from stepmark.marking.answers import numbered_lines
from stepmark.text import decode

_TEXT_TYPES = ("text/plain", "text/markdown", "text/x-tex", "application/x-tex")
_TEXT_SUFFIXES = (".txt", ".tex", ".md")


def is_too_large(part: Part) -> bool:
    return part.size > MAX_REPLY_BYTES


def answer_in(parts: Sequence[tuple[Part, bytes]]) -> str:
    """All or nothing, since a mark for the parts that can be read would be a mark for half the work."""
    answer = "\n".join(filter(None, (_text_of(part, content).rstrip() for part, content in parts)))
    if not numbered_lines(answer):
        raise BadInputError("There is no text in what was handed in.")
    return answer


def _text_of(part: Part, content: bytes) -> str:
    if is_too_large(part):
        raise BadInputError(f"{part.name} is over {MAX_REPLY_BYTES:,} bytes, so it stays in the LMS.")
    media_type = part.media_type.partition(";")[0].strip().lower()
    if media_type == "text/html":
        return typed_text(decode(content, part.name))
    if media_type in _TEXT_TYPES or PurePosixPath(part.name).suffix.lower() in _TEXT_SUFFIXES:
        return decode(content, part.name)
    raise BadInputError(f"Stepmark reads typed text and text files, and {part.name} is neither.")
