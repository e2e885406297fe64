"""Reads what is kept of a handwritten submission."""

import re
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein
from sqlalchemy.orm import Session

from lti_gateway.storage.tables import Handwriting, Submission
from stepmark.marking.answers import Answer
from stepmark.marking.transcripts import Page, TranscribedLine, Transcript
from stepmark.runtime.wire import decode, parse
from stepmark.v1 import transcription_pb2
from stepmark.v1.events_pb2 import PhotosStored

HEAVY_EDITS = 0.4

# Retyping a line in plain notation changes these, and nothing of its meaning.
_NOTATION = re.compile(r"\\(?:d?frac|left|right|text|mathrm|cdot|times)|[\s\\{}()$*/·×]")


@dataclass(frozen=True, slots=True)
class Paper:
    record: Handwriting
    transcript: Transcript

    @property
    def heavily_edited(self) -> bool:
        return self.record.edited_share > HEAVY_EDITS

    def origin_of(self, number: int) -> TranscribedLine | None:
        """What was first read for this line of the answer. None for one that its student typed in."""
        origin = self.record.origins[number - 1] if number <= len(self.record.origins) else ""
        return self.transcript.lines[int(origin) - 1] if origin else None

    @property
    def left_out(self) -> list[TranscribedLine]:
        numbered = enumerate(self.transcript.lines, start=1)
        return [line for number, line in numbered if str(number) not in self.record.origins]


def paper_of(session: Session, submission: Submission) -> Paper | None:
    """Until it has been read, its transcript has pages and no lines."""
    record = session.get(Handwriting, submission.id) if submission.handwritten else None
    if record is None:
        return None
    if record.transcript is not None:
        return Paper(record, decode(Transcript, parse(transcription_pb2.Transcript, record.transcript)))
    pages = parse(PhotosStored, record.photos).pages
    return Paper(record, Transcript((), tuple(decode(Page, page) for page in pages)))


def answer_of(session: Session, submission: Submission) -> Answer:
    paper = paper_of(session, submission)
    if paper is None:
        return Answer(submission.answer_text)
    transcript = paper.transcript
    pages = tuple(page.image for page in transcript.pages)
    if paper.record.confirmed_at:
        return Answer(submission.answer_text, pages=pages)
    return Answer(submission.answer_text, "", pages, transcript.doubtful, transcript.warnings)


def edited_share(read: str, confirmed: str) -> float:
    return Levenshtein.normalized_distance(_NOTATION.sub("", read), _NOTATION.sub("", confirmed))
