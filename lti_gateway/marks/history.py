"""Reads a submission's present mark from its revisions."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.marks.rulings import Ruling
from lti_gateway.storage.tables import Revision, Submission
from stepmark.marking.grade import Grade
from stepmark.runtime.wire import decode, parse
from stepmark.v1 import marking_pb2

PRESENT_REVISION = (Revision.submission_id == Submission.id) & (Revision.number == Submission.revision)
"""What to join the two tables on."""


@dataclass(frozen=True, slots=True)
class PresentMark:
    grade: Grade | None
    """The pipeline's latest."""
    grade_revision: int
    ruling: Ruling | None
    """Present when a person has had the last word."""


def unpack(stored: bytes) -> Grade:
    return decode(Grade, parse(marking_pb2.Grade, stored))


def present_mark(session: Session, submission: Submission) -> PresentMark:
    known = (
        select(Revision).filter_by(submission_id=submission.id).where(Revision.number <= submission.revision)
    )
    revisions = session.scalars(known.order_by(Revision.number.desc())).all()
    ruling = revisions[0].ruling if revisions else None
    number, stored = next(((one.number, one.grade) for one in revisions if one.grade is not None), (0, None))
    return PresentMark(
        None if stored is None else unpack(stored),
        number,
        None if ruling is None else Ruling.model_validate(ruling),
    )
