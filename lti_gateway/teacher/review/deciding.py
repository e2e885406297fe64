"""Carries out a teacher's decision: on one answer, on its appeals, and on the answers that are like it."""

from collections.abc import Mapping
from fractions import Fraction

from sqlalchemy.orm import Session

from lti_gateway.marks import appeals
from lti_gateway.marks.history import present_mark
from lti_gateway.marks.revisions import decide, locked_submission, refuse_if_overtaken
from lti_gateway.marks.rulings import Account, Ruling, account_of
from lti_gateway.marks.trust import call_for_relearning
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Appeal, Outcome, Submission
from lti_gateway.teacher.review.form import Decision, appeal_answer_sent, ruling_sent
from stepmark.marking.answers import numbered_lines
from stepmark.wording import RefusedError


def decide_as_sent(session: Session, submission: Submission, decision: Decision, marker_id: int) -> Ruling:
    refuse_if_overtaken(session, submission, decision.revision)
    mark = present_mark(session, submission)
    ruling = ruling_sent(decision, account_of(mark.grade, None, submission.max_score), submission.max_score)
    present = account_of(mark.grade, mark.ruling, submission.max_score)
    waiting = (one for one in appeals.appeals_on(session, submission) if one.outcome is Outcome.OPEN)
    answers = [(appeal, appeal_answer_sent(appeal.id)) for appeal in waiting]
    upheld = [
        appeal
        for appeal, answer in answers
        if answer.outcome is Outcome.UPHELD and appeal.grade_revision == mark.grade_revision
    ]

    def account(of: Ruling) -> Account:
        return account_of(mark.grade, of, submission.max_score)

    for appeal in upheld:
        ruling = _upholding(appeal, ruling, present, account(ruling))
    if upheld:
        ruling = _giving_back(ruling, present, account(ruling), submission.max_score)
    _refuse_if_open(account(ruling))
    decide(session, submission, decision.revision, ruling, marker_id)
    for appeal, answer in answers:
        if answer.outcome is not Outcome.OPEN:
            appeals.answer(session, submission, appeal, answer.outcome, answer.reply, marker_id)
    return ruling


def decide_alike(
    database: Database, first: Submission, ruling: Ruling, others: Mapping[str, int], marker_id: int
) -> int:
    """Returns how many were settled. One that has changed since the teacher saw it is left as it is."""
    if not first.signature:
        return 0
    settled = 0
    for key, revision in others.items():
        with database.write() as session:
            other = locked_submission(session, key)
            seen = first.question_id, first.signature, revision, None
            if other and (other.question_id, other.signature, other.revision, other.marker_id) == seen:
                decide(session, other, revision, _carried(ruling, first, other), marker_id)
                settled += 1
    return settled


def learn_from(database: Database, submission: Submission) -> None:
    if submission.scorer:
        with database.write() as session:
            call_for_relearning(session, submission.question_id)


def _refuse_if_open(account: Account) -> None:
    if account.score is not None:
        return
    for part in account.parts:
        if part.score is None:
            raise RefusedError("review.part_open", part=part.mark.label)
    if any(credit.is_open for credit in account.credits):
        raise RefusedError("review.rubric_open")


def _upholding(appeal: Appeal, ruling: Ruling, before: Account, after: Account) -> Ruling:
    """Unless the teacher has given it other points, the finding is dismissed or the criterion met in full."""
    item = appeal.item
    was, is_now = before.points_by_key, after.points_by_key
    if item not in is_now or was.get(item) != is_now[item]:
        return ruling
    if credit := next((one for one in after.credits if one.key == item), None):
        return ruling.model_copy(update={"points": ruling.points | {item: credit.criterion.max_points}})
    kept = tuple(one for one in ruling.added if one.key != item)
    dismissed = ruling.dismissed if kept != ruling.added else (*ruling.dismissed, item)
    return ruling.model_copy(update={"added": kept, "dismissed": dismissed})


def _giving_back(ruling: Ruling, before: Account, after: Account, most: Fraction) -> Ruling:
    """A mark that the teacher entered earlier rises by what an appeal wins. Upholding never gives nothing."""
    if before.score is None or after.score is None or after.score > before.score or before.score == most:
        return ruling
    won = (after.start - after.charged) - (before.start - before.charged)
    if ruling.score != before.score or won <= 0:
        raise RefusedError("review.upheld_for_nothing")
    return ruling.model_copy(update={"score": min(most, before.score + won)})


def _carried(ruling: Ruling, source: Submission, target: Submission) -> Ruling:
    """An added finding goes to the line with the same words, or else to the answer as a whole."""
    written = {line.number: "".join(line.text.split()) for line in numbered_lines(source.answer_text)}
    found_at = {"".join(line.text.split()): line.number for line in numbered_lines(target.answer_text)}
    added = tuple(
        one.model_copy(update={"line": found_at.get(written.get(one.line or 0, ""))}) for one in ruling.added
    )
    return ruling.model_copy(update={"added": added})
