"""The vision model as a second reader. It is shown the page alone, never the problem or its answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from services.transcription.reading.comparison import agree, likeness
from services.transcription.reading.local import MAX_LINES
from stepmark.marking.transcripts import Box, Page, TranscribedLine
from stepmark.runtime.models import ModelClient, Prompt
from stepmark.runtime.models.latex import with_backslashes

PROMPT = Prompt(Path(__file__).parent / "prompts" / "transcribe_page.md")

_MAX_LINE_CHARACTERS = 600
_SAME_LINE = 0.3
_AGREED = 0.95


class CopiedLine(BaseModel):
    text: str
    illegible: bool


class Copy(BaseModel):
    lines: list[CopiedLine]


def copied_by(model: ModelClient, jpeg: bytes) -> list[CopiedLine]:
    """Raises `ModelError`."""
    reply = model.ask(PROMPT, Copy, {}, images=[jpeg], check=_check)
    return [
        CopiedLine(text=text, illegible=line.illegible)
        for line in reply.lines
        for part in _lines_in(line.text)
        if (text := _tidied(part))
    ]


def resembles(local: list[TranscribedLine], copied: list[CopiedLine]) -> bool:
    """A model that cannot read the page describes it, or makes one up."""
    ours, theirs = (" ".join(line.text for line in lines) for lines in (local, copied))
    return not local or likeness(ours, theirs) >= _SAME_LINE


def combined(
    local: list[TranscribedLine], copied: list[CopiedLine], page: Page, number: int
) -> Iterator[TranscribedLine]:
    top = 0
    pairs = _aligned(local, copied)
    for index, (ours, theirs) in enumerate(pairs):
        if ours and theirs:
            yield _merged(ours, theirs, page)
        elif ours:
            # Crossed out, or overlooked by the model. Only the student knows which.
            yield replace(ours, doubtful=True, confidence=min(ours.confidence, 0.5))
        elif theirs:
            bottom = next((later.box.bottom for later, _ in pairs[index:] if later), page.height)
            yield TranscribedLine(
                theirs.text, 0.0, True, number, Box(0, min(top, bottom - 1), page.width, bottom)
            )
        top = ours.box.top if ours else top


def _merged(ours: TranscribedLine, theirs: CopiedLine, page: Page) -> TranscribedLine:
    if not theirs.illegible and agree(theirs.text, ours.text):
        # Two readers agree just as well on what is left of a line that the photo cuts off.
        doubtful = ours.doubtful and _is_at_the_edge(ours.box, page)
        return TranscribedLine(theirs.text, max(ours.confidence, _AGREED), doubtful, ours.page, ours.box)
    confidence = likeness(ours.text, theirs.text) / 2
    return TranscribedLine(theirs.text, confidence, True, ours.page, ours.box, other_reading=ours.text)


def _is_at_the_edge(box: Box, page: Page) -> bool:
    return min(box.left, box.top, page.width - box.right, page.height - box.bottom) <= 0


def _aligned(
    local: list[TranscribedLine], copied: list[CopiedLine]
) -> list[tuple[TranscribedLine | None, CopiedLine | None]]:
    """In order, pairing the lines that are most alike."""
    best = [[0.0] * (len(copied) + 1) for _ in range(len(local) + 1)]
    for i in reversed(range(len(local))):
        for j in reversed(range(len(copied))):
            # Two lines in the same place are one line, however differently they were read.
            paired = best[i + 1][j + 1] + 0.01 + likeness(local[i].text, copied[j].text) ** 2
            best[i][j] = max(paired, best[i + 1][j], best[i][j + 1])
    pairs: list[tuple[TranscribedLine | None, CopiedLine | None]] = []
    i = j = 0
    while i < len(local) or j < len(copied):
        skips_copied = j < len(copied) and best[i][j] == best[i][j + 1]
        skips_local = not skips_copied and best[i][j] == best[i + 1][j]
        pairs.append((None if skips_copied else local[i], None if skips_local else copied[j]))
        i, j = i + (not skips_copied), j + (not skips_local)
    return pairs


def _check(copy: Copy) -> None:
    lines = [part for line in copy.lines for part in _lines_in(line.text)]
    if len(lines) > MAX_LINES or any(len(line) > _MAX_LINE_CHARACTERS for line in lines):
        raise ValueError("It had more text than a page holds. Copy each line once.")


def _lines_in(copied: str) -> list[str]:
    unbroken = re.sub(r"\n(?=(?:eq|e|ot|otin|u|abla)(?![a-z]))", r"\\n", copied)
    return with_backslashes(unbroken).splitlines()


def _tidied(text: str) -> str:
    text = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).strip()
    formula = re.fullmatch(r"\$+([^$]*)\$+|\\\[(.*)\\\]", text)
    return (formula[1] or formula[2] or "").strip() if formula else text
