"""Turns a teacher's marks on short answers into examples, and scores the waiting answers again."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lti_gateway.assignments.library import parsed
from lti_gateway.jobs import start_job
from lti_gateway.marks.revisions import locked_submission
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import CriterionScore, Progress, Question, Submission
from lti_gateway.submissions.outbox import queue_for_marking
from stepmark.marking.jobs import PlanLearning
from stepmark.marking.learning import MAX_UNMARKED
from stepmark.problems.examples import MAX_EXAMPLES, load_examples, merged, write_examples
from stepmark.problems.short_answer import Example, ShortAnswerProblem
from stepmark.runtime.blobs import Blobs

# Scoring a class again takes a while, so it waits for this many new marks, or a tenth more.
_NEW_MARKS = 5
_SAME_POINTS = 0.006


def teach(database: Database, blobs: Blobs, question: Question) -> None:
    file = parsed(question.problem.source)
    problem = file.variant("0")
    # Where each student has other numbers, one's answer is no example for another's.
    if not isinstance(problem, ShortAnswerProblem) or file.has_variants:
        return
    waiting = select(Submission.id, Submission.answer_text).filter_by(
        question_id=question.id, progress=Progress.IN_REVIEW, latest=True
    )
    with database.read() as session:
        marked = list(_marked_by_people(session, question, problem))
        unmarked = {
            row.id: row.answer_text
            for row in session.execute(waiting.order_by(Submission.id).limit(MAX_UNMARKED))
        }
    examples = merged([*load_examples(problem, blobs.get), *marked])[-MAX_EXAMPLES:]
    learnt = blobs.put(write_examples(examples)) if marked else ""
    if question.examples_file not in ("", learnt):
        # Events on their way still name it.
        blobs.touch(question.examples_file)
    last = question.rescored_with
    due = len(marked) >= last + max(_NEW_MARKS, last // 10)
    with database.write() as session:
        unedited = update(Question).filter_by(id=question.id, problem_id=question.problem_id)
        session.execute(unedited.values(examples_file=learnt, rescored_with=len(marked) if due else last))
    if due or not last:
        taught = problem.with_examples(learnt) if learnt else problem
        start_job(database, blobs, question.id, PlanLearning(taught, unmarked))
    for submission_id in unmarked if due else ():
        with database.write() as session:
            _score_again(session, submission_id, question)


def _marked_by_people(session: Session, question: Question, problem: ShortAnswerProblem) -> Iterator[Example]:
    """Only points that are one of a criterion's levels, in a mark that is their sum."""
    scale = problem.max_score / problem.total
    levels = {one.name: [level.points for level in one.scale] for one in problem.criteria}
    decided = (
        select(
            Submission.id,
            Submission.answer_text,
            Submission.score,
            CriterionScore.name,
            CriterionScore.points,
        )
        .join(CriterionScore, CriterionScore.submission_id == Submission.id)
        .where(Submission.question_id == question.id, Submission.marker_id.is_not(None))
        .where(Submission.max_score == problem.max_score)
        .order_by(Submission.decided_at, Submission.id)
    )
    for (_, answer, score), rows in groupby(session.execute(decided), key=lambda row: row[:3]):
        given = {row.name: row.points if len(levels) > 1 else float(score) for row in rows}
        if abs(sum(given.values()) - score) < _SAME_POINTS * len(given):
            found: dict[str, Fraction] = {
                name: level
                for name, points in given.items()
                for level in levels.get(name, ())
                if abs(level * scale - points) < _SAME_POINTS
            }
            yield Example(answer=answer, points=found)


def _score_again(session: Session, submission_id: str, question: Question) -> None:
    submission = locked_submission(session, submission_id)
    # An answer that was marked by another version waits for a re-mark.
    if submission is None or submission.problem_id != question.problem_id:
        return
    if submission.progress is Progress.IN_REVIEW and not submission.looked_at_by:
        queue_for_marking(session, submission)
