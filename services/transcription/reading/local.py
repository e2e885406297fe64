"""The reader that needs no key and no GPU."""

import re
from dataclasses import dataclass

from services.transcription.ink import (
    Blot,
    blots_of,
    darkness_of,
    glyph_height,
    has_fainter_writing,
    joined,
    touches_edge,
)
from services.transcription.ocr import Pixels, detect
from services.transcription.reading.fusion import fused
from services.transcription.reading.lines import find_lines
from services.transcription.reading.structure import Attempt, read_by_layout
from services.transcription.reading.typed import typed_stretches, typed_text
from stepmark.marking.transcripts import Box, Page, TranscribedLine

MAX_LINES = 100

_MAX_BLOTS_A_LINE = 300
_DOUBTFUL_BELOW = 0.7
_BARE_LIMIT = re.compile(r"\\lim(?!_)")


@dataclass(frozen=True, slots=True)
class PageReading:
    lines: list[TranscribedLine]
    has_unread_ink: bool
    is_typed: bool = False


def read_locally(grey: Pixels, page: Page, number: int) -> PageReading:
    blots = blots_of(darkness := darkness_of(grey))
    if not blots:
        return PageReading([], has_unread_ink=False)
    if not (stretches := typed_stretches(blots, page.typed)):
        stretches = detect(grey, glyph_height(blots))
    inks, drawings = find_lines(blots, stretches)
    has_unread_ink = bool(drawings) or len(inks) > MAX_LINES or has_fainter_writing(darkness, blots)
    waiting, lines, typed = inks[:MAX_LINES], [], 0
    while waiting:
        ink = waiting.pop(0)
        if text := typed_text(ink, page.typed):
            lines.append(TranscribedLine(text, 1.0, False, number, _box(ink, grey)))
            typed += 1
            continue
        attempt = _attempt(ink, grey)
        if _BARE_LIMIT.search(attempt.text) and waiting and _hangs_from(waiting[0], ink):
            ink += waiting.pop(0)
            attempt = _attempt(ink, grey)
        if attempt.text:
            lines.append(_handwritten(ink, attempt, grey, number))
        else:
            has_unread_ink = True
    return PageReading(lines, has_unread_ink, is_typed=typed == len(lines) > 0)


def _attempt(ink: list[Blot], grey: Pixels) -> Attempt:
    attempt = read_by_layout(ink, grey) if len(ink) <= _MAX_BLOTS_A_LINE else Attempt("", 0)
    return fused(ink, attempt) if attempt.text else attempt


def _handwritten(ink: list[Blot], attempt: Attempt, grey: Pixels, number: int) -> TranscribedLine:
    doubtful = attempt.confidence < _DOUBTFUL_BELOW or any(touches_edge(blot, grey) for blot in ink)
    return TranscribedLine(attempt.text, attempt.confidence, doubtful, number, _box(ink, grey))


def _hangs_from(below: list[Blot], ink: list[Blot]) -> bool:
    """Only reading tells that `x → 0` under `lim` is not a line of its own."""
    lower, upper = joined(below), joined(ink)
    return lower.top - upper.bottom < lower.height and lower.width < 0.7 * upper.width


def _box(ink: list[Blot], grey: Pixels) -> Box:
    whole, margin = joined(ink), round(0.25 * glyph_height(ink))
    return Box(
        max(0, whole.left - margin),
        max(0, whole.top - margin),
        min(grey.shape[1], whole.right + margin),
        min(grey.shape[0], whole.bottom + margin),
    )
