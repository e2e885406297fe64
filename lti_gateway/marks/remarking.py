"""Marks a question's answers again: first on trial, and for real once the teacher has seen the effect."""

from datetime import timedelta

from sqlalchemy import delete, insert, literal, select
from sqlalchemy.orm import Session, joinedload

from lti_gateway.assignments.changes import note_change
from lti_gateway.assignments.variants import problem_again
from lti_gateway.clock import now
from lti_gateway.marks.history import unpack
from lti_gateway.marks.ledger import audit
from lti_gateway.marks.revisions import take_grade
from lti_gateway.marks.trust import needs_a_person
from lti_gateway.storage.columns import Moment
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import (
    SETTLED,
    Action,
    Question,
    Remarking,
    Standing,
    StoredProblem,
    Submission,
    Trial,
)
from lti_gateway.submissions.outbox import marking_event
from stepmark.errors import BadInputError
from stepmark.runtime.wire import decode_problem, encode_problem
from stepmark.wording import RefusedError

_BATCH = 200
_SEND_AGAIN_AFTER = timedelta(hours=1)


def open_remarking(session: Session, question: Question) -> Remarking | None:
    return session.scalar(select(Remarking).filter_by(question_id=question.id, applied_at=None))


def start(session: Session, question: Question) -> Remarking:
    """Replaces any that has not been applied. The caller holds the lock on the assignment."""
    discard(session, question)
    remarking = Remarking(question_id=question.id, problem_id=question.problem_id)
    session.add(remarking)
    session.flush()
    answers = select(literal(remarking.id), Submission.id, literal(now(), Moment)).where(
        Submission.question_id == question.id, Submission.answer_text != ""
    )
    session.execute(insert(Trial).from_select(["remarking_id", "submission_id", "queue_at"], answers))
    return remarking


def discard(session: Session, question: Question) -> None:
    if remarking := open_remarking(session, question):
        session.execute(delete(Trial).filter_by(remarking_id=remarking.id))
        session.delete(remarking)


def queue_trials(database: Database) -> bool:
    """Sends the next few for marking, and again any whose result has not come."""
    due = select(Trial).where(Trial.queue_at <= now()).limit(_BATCH)
    with database.read() as session:
        if session.scalar(due.limit(1)) is None:
            return False
    with database.write() as session:
        for trial in session.scalars(due.with_for_update(skip_locked=True)).all():
            try:
                _queue(session, trial)
            except BadInputError as error:
                trial.queue_at, trial.failure = None, str(error)
    return True


def _queue(session: Session, trial: Trial) -> None:
    submission = session.get_one(Submission, trial.submission_id, options=[joinedload(Submission.standing)])
    new = session.get_one(StoredProblem, session.get_one(Remarking, trial.remarking_id).problem_id)
    seen = session.get_one(StoredProblem, submission.seen_problem_id)
    standing: Standing = submission.standing
    language = decode_problem(submission.problem_json).language
    problem = problem_again(new, seen, submission.question_id, standing.user_id, language)
    trial.problem_json, trial.queue_at = encode_problem(problem).json, now() + _SEND_AGAIN_AFTER
    session.add(marking_event(session, submission, trial.problem_json, trial.remarking_id))


def record_trial(session: Session, remarking_id: str, submission_id: str, result: bytes | str) -> None:
    """`result` is a grade, or why there is none. A discarded re-marking's are dropped."""
    trial = session.get(Trial, (remarking_id, submission_id), with_for_update=True)
    if trial is None or trial.queue_at is None:
        return
    trial.queue_at = None
    if isinstance(result, str):
        trial.failure = result.replace("\0", "")
        return
    marks = unpack(result).marks
    trial.grade, trial.score, trial.max_score = result, marks.score, marks.max_score
    trial.needs_review = needs_a_person(session.get_one(Submission, submission_id), marks)


def approve(session: Session, question: Question, seen_id: str, never_lower: bool, actor_id: int) -> None:
    """The marks change as each student's standing is restated."""
    remarking = open_remarking(session, question)
    if remarking is None or remarking.id != seen_id or remarking.problem_id != question.problem_id:
        raise RefusedError("remark.out_of_date")
    unfinished = (
        select(Trial.submission_id).filter_by(remarking_id=remarking.id).where(Trial.queue_at.is_not(None))
    )
    if session.scalar(unfinished.limit(1)):
        raise RefusedError("remark.unfinished")
    remarking.never_lower, remarking.applied_by, remarking.applied_at = never_lower, actor_id, now()
    detail = f"{question.position}. {question.problem.title} (v{question.problem.version})"
    note_change(session, question.assignment_id, Action.REMARKED, actor_id, detail)


def apply_approved(session: Session, standing: Standing) -> list[Submission]:
    """Returns the submissions that changed. The caller holds the lock on the standing."""
    approved = (
        select(Trial, Remarking, Submission)
        .select_from(Trial)
        .join(Remarking)
        .join(Submission, Submission.id == Trial.submission_id)
        .where(Submission.standing_id == standing.id, Remarking.applied_at.is_not(None))
        .order_by(Remarking.applied_at)
    )
    changed = []
    for trial, remarking, submission in session.execute(approved).all():
        session.delete(trial)
        if (
            trial.grade is None
            or submission.marker_id
            or (remarking.never_lower and _may_lower(trial, submission))
        ):
            continue
        before = submission.final_score
        submission.problem_id, submission.problem_json = remarking.problem_id, trial.problem_json
        take_grade(session, submission, submission.revision + 1, trial.grade)
        audit(session, submission, Action.REMARKED, before, remarking.applied_by)
        changed.append(submission)
    return changed


def _may_lower(trial: Trial, submission: Submission) -> bool:
    if submission.progress not in SETTLED or submission.score is None:
        return False
    if trial.needs_review or trial.score is None or trial.max_score is None:
        return True
    return trial.score / trial.max_score < submission.score / submission.max_score
