"""The transcription stage."""

from collections.abc import Callable

from stepmark.marking.answers import Answer, numbered_lines
from stepmark.marking.checks import Line
from stepmark.text import decode


class TranscriptionService:
    def __init__(self, fetch_file: Callable[[str], bytes]) -> None:
        self._fetch_file = fetch_file

    def transcribe(self, answer: Answer) -> tuple[Line, ...]:
        text = decode(self._fetch_file(answer.file), "The answer") if answer.file else answer.text
        return numbered_lines(text)
