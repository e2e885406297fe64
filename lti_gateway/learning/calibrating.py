"""Measures a question's scorer against its teacher, and opens or closes its gate."""

from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lti_gateway.assignments.changes import call_for_restating
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Question, Submission
from stepmark.marking.agreement import Agreement, Pair, agreement
from stepmark.marking.calibration import Gate, gate

_MOST_PAIRS = 2_000
_DISAGREEING = {f"calibration.{reason}" for reason in ("drifted", "too_low", "generous", "harsh")}

# Each takes up to a second, and changes only with a new decision.
_gate, _agreement = lru_cache(maxsize=16)(gate), lru_cache(maxsize=16)(agreement)


@dataclass(frozen=True, slots=True)
class Comparison:
    scorer: str
    """The one that marked the latest answer."""
    pairs: list[Pair]
    """Oldest first."""
    releasable: list[Pair]
    """Of marks in which only the model was in doubt, since those are what an open gate releases."""

    def gate(self, question: Question) -> Gate:
        return _gate(tuple(self.releasable), self.scorer, question.agreement_needed)

    @property
    def agreement(self) -> Agreement:
        return _agreement(tuple(pair for pair in self.pairs if pair.scorer == self.scorer))


def comparison(session: Session, question: Question) -> Comparison:
    modelled = Submission.question_id == question.id, Submission.scorer != ""
    # An outage leaves marks of the stand-in heuristic, which must not pass for a change of model.
    newest = Submission.awaits_calibration.desc(), Submission.queued_at.desc()
    scorer = session.scalar(select(Submission.scorer).where(*modelled).order_by(*newest).limit(1)) or ""
    marks = Submission.suggested, Submission.score, Submission.max_score, Submission.scorer
    decided = select(*marks, Submission.signature, Submission.id, Submission.awaits_calibration).where(
        *modelled, Submission.problem_id == question.problem_id, Submission.marker_id.is_not(None)
    )
    latest = session.execute(decided.order_by(Submission.decided_at.desc()).limit(_MOST_PAIRS)).all()
    # Identical answers, settled at once, are one piece of evidence.
    rows = {row.signature or row.id: row for row in reversed(latest)}.values()
    paired = [
        (Pair(row.suggested, row.score, row.max_score, row.scorer), row.awaits_calibration) for row in rows
    ]
    return Comparison(scorer, [pair for pair, _ in paired], [pair for pair, sure in paired if sure])


def recalibrate(database: Database, question: Question) -> None:
    with database.read() as session:
        compared = comparison(session, question)
    found = compared.gate(question)
    trusted = compared.scorer if found.is_open else ""
    drifted = compared.scorer if _DISAGREEING & {reason.key for reason in found.reasons} else ""
    if (trusted, drifted) == (question.trusted_scorer, question.drifted_scorer):
        return
    with database.write() as session:
        call_for_restating(session, question.assignment_id)
        unedited = update(Question).filter_by(id=question.id, problem_id=question.problem_id)
        session.execute(unedited.values(trusted_scorer=trusted, drifted_scorer=drifted))
