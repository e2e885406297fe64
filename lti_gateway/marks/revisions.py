"""Changes a submission's mark. Revisions only rise, so a late event never replaces a later mark."""

from collections.abc import Iterable
from datetime import timedelta
from fractions import Fraction

from sqlalchemy import select
from sqlalchemy.orm import Session, selectinload
from sqlalchemy.orm.attributes import set_committed_value

from lti_gateway.clock import now
from lti_gateway.counting import count_decision
from lti_gateway.gradebook.queue import queue_passback
from lti_gateway.gradebook.totals import tally
from lti_gateway.marks.appeals import carry_over
from lti_gateway.marks.history import present_mark, unpack
from lti_gateway.marks.ledger import audit, itemise
from lti_gateway.marks.likeness import doubt_of, signature_of
from lti_gateway.marks.rulings import Ruling, account_of
from lti_gateway.marks.trust import call_for_relearning, needs_a_person, only_the_model_in_doubt
from lti_gateway.storage.tables import (
    SETTLED,
    UNMARKED,
    Action,
    Channel,
    Progress,
    Revision,
    Standing,
    Submission,
    User,
)
from stepmark.marking.marks import format_points
from stepmark.wording import RefusedError

_UNVOUCHED_DOUBT = 0.75
_ARRIVALS_GATHER_FOR = timedelta(minutes=1)


class OvertakenError(RefusedError):
    """The mark has changed since the person saw it."""


def locked_submission(session: Session, submission_id: str) -> Submission | None:
    """The submission as it is now, with its standing locked until the commit."""
    if not submission_id.isprintable():
        return None
    owner = select(Submission.standing_id).filter_by(id=submission_id).scalar_subquery()
    standing = select(Standing).where(Standing.id == owner).with_for_update()
    if session.scalar(standing.execution_options(populate_existing=True)) is None:
        return None
    return session.get(Submission, submission_id, populate_existing=True)


def locked_submissions(session: Session, submission_ids: Iterable[str]) -> dict[str, Submission]:
    """For a new session. All that `record` needs is loaded, so that many grades take few statements."""
    printable = [one for one in submission_ids if one.isprintable()]
    owners = select(Submission.standing_id).where(Submission.id.in_(printable))
    standings = select(Standing).where(Standing.id.in_(owners)).order_by(Standing.id).with_for_update()
    related = map(selectinload, (Standing.submissions, Standing.user, Standing.assignment))
    locked = session.scalars(standings.options(*related)).all()
    for standing in locked:
        for submission in standing.submissions:
            set_committed_value(submission, "standing", standing)
    return {submission.id: submission for standing in locked for submission in standing.submissions}


def record(session: Session, submission: Submission, number: int, stored: bytes) -> bool:
    """Records the pipeline's grade and the passback it calls for, together. False if it was overtaken."""
    if number <= submission.revision or submission.marker_id:
        return False
    before, was = submission.final_score, submission.progress
    # A suggestion is scored again as its scorer learns, but not under a teacher's eyes or once it is out.
    if was in SETTLED or (was is Progress.IN_REVIEW and submission.looked_at_by):
        return False
    take_grade(session, submission, number, stored)
    if submission.progress is not was or submission.final_score != before:
        audit(session, submission, Action.MARKED, before)
    if submission.progress is not was:
        queue_passback(session, submission)
    if was is Progress.STORED and submission.progress is Progress.IN_REVIEW and submission.scorer:
        call_for_relearning(session, submission.question_id, _ARRIVALS_GATHER_FOR)
    return True


def take_grade(session: Session, submission: Submission, number: int, stored: bytes) -> None:
    grade = unpack(stored)
    marks, before = grade.marks, submission.score
    if submission.revision:
        carry_over(session, submission, grade, number)
    session.add(Revision(submission_id=submission.id, number=number, score=marks.score, grade=stored))
    submission.revision, submission.failure = number, ""
    submission.score = submission.suggested = marks.score
    submission.max_score = marks.max_score
    submission.marker_id, submission.decided_at, submission.at_fault = None, None, ""
    submission.scorer = marks.scorer
    submission.awaits_calibration = only_the_model_in_doubt(marks)
    submission.doubt = max(doubt_of(grade), _UNVOUCHED_DOUBT * submission.unvouched)
    likeness = signature_of(grade, submission.problem_id, submission.problem_json)
    # Lines that may not be what is on the page have to be compared with it, one answer at a time.
    submission.signature = "" if submission.unvouched else likeness
    itemise(session, submission, account_of(grade, None, marks.max_score))
    if needs_a_person(submission, marks):
        submission.progress = Progress.IN_REVIEW
    else:
        settle(submission, changed=submission.score != before)


def settle(submission: Submission, changed: bool = True) -> None:
    """A mark that the student has seen is not held again. The time to appeal runs from its last change."""
    held = submission.standing.assignment.holds_marks and submission.shown_at is None
    submission.progress = Progress.HELD if held else Progress.RELEASED
    submission.lesson = None
    if not held and (changed or submission.shown_at is None):
        submission.shown_at = now()


def decide(
    session: Session, submission: Submission, seen_revision: int, ruling: Ruling, marker_id: int
) -> None:
    refuse_if_overtaken(session, submission, seen_revision)
    account = account_of(present_mark(session, submission).grade, ruling, submission.max_score)
    if account.score is None:
        raise RefusedError("review.mark_needed")
    if account.score > submission.max_score:
        raise RefusedError("review.out_of_range", most=format_points(submission.max_score))
    for credit in account.credits:
        if credit.points > (most := credit.criterion.max_points):
            raise RefusedError("review.criterion_range", name=credit.criterion.name, most=format_points(most))
    before = submission.final_score
    submission.revision, submission.score, submission.failure = submission.revision + 1, account.score, ""
    submission.marker_id, submission.decided_at = marker_id, now()
    # Points for a part that only the teacher marks correct nothing.
    changed = submission.suggested not in (None, account.score - account.awarded_by_hand)
    submission.at_fault = ruling.at_fault if changed else ""
    session.add(
        Revision(
            submission_id=submission.id,
            number=submission.revision,
            score=account.score,
            ruling=ruling.model_dump(mode="json"),
            marker_id=marker_id,
        )
    )
    itemise(session, submission, account)
    was = submission.progress
    settle(submission, changed=submission.final_score != before)
    audit(session, submission, Action.DECIDED, before, marker_id, ruling.comment)
    count_decision(session, submission)
    if _is_news(submission, was, before):
        queue_passback(session, submission)
    else:
        tally(session, submission.standing)


def _is_news(submission: Submission, was: Progress, before: Fraction | None) -> bool:
    """Whether the LMS has anything to learn from a person's decision."""
    if submission.progress is not Progress.RELEASED:
        return was in UNMARKED
    shows_comments = submission.standing.assignment.channel is Channel.MOODLE
    return shows_comments or (was, before) != (Progress.RELEASED, submission.final_score)


def restore(session: Session, submission: Submission, seen_revision: int, actor_id: int) -> None:
    """Withdraws a person's decision, so that the automatic mark stands and a re-mark may change it."""
    refuse_if_overtaken(session, submission, seen_revision)
    number = present_mark(session, submission).grade_revision
    automatic = session.get(Revision, (submission.id, number))
    if automatic is None or automatic.grade is None:
        raise RefusedError("review.nothing_to_restore")
    if submission.progress is Progress.RELEASED and needs_a_person(submission, unpack(automatic.grade).marks):
        raise RefusedError("review.only_a_suggestion")
    before = submission.final_score
    take_grade(session, submission, submission.revision + 1, automatic.grade)
    audit(session, submission, Action.RESTORED, before, actor_id)
    queue_passback(session, submission)


def refuse_if_overtaken(session: Session, submission: Submission, seen_revision: int) -> None:
    if seen_revision == submission.revision:
        return
    if submission.marker_id is None or submission.score is None:
        raise OvertakenError("review.overtaken")
    marker = session.get_one(User, submission.marker_id)
    raise OvertakenError(
        "review.overtaken_by", name=marker.name or "?", score=format_points(submission.score)
    )
