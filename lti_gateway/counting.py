"""Counts grades, teachers' decisions and passbacks, each once its transaction is committed."""

import json
from collections import Counter
from datetime import datetime
from functools import lru_cache

from sqlalchemy import event
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.storage.tables import Submission
from stepmark.runtime import metrics
from stepmark.runtime.tracing import annotate
from stepmark.v1 import marking_pb2

GRADE_OUTCOMES = ("settled", "review")
DECISION_OUTCOMES = ("kept", "raised", "lowered", "unaided")


def count_grade(
    grade: marking_pb2.Grade, problem_json: str, in_review: bool, typed_at: datetime | None
) -> None:
    """For a first grade only. `typed_at` is None for photos, which also wait for their student."""
    kind = _type_of(problem_json)
    metrics.GRADES.labels(kind, "review" if in_review else "settled").inc()
    for verdict, lines in Counter(line.verdict for line in grade.check.lines).items():
        metrics.LINES.labels(kind, _verdict_name(verdict)).inc(lines)
    if typed_at:
        metrics.MARKING_SECONDS.labels(kind).observe(_since(typed_at))


def count_decision(session: Session, submission: Submission) -> None:
    """Compares a person's mark with the automatic one."""
    if submission.suggested is None or submission.score is None:
        outcome = "unaided"
    elif submission.score == submission.suggested:
        outcome = "kept"
    else:
        outcome = "raised" if submission.score > submission.suggested else "lowered"
    counter = metrics.DECISIONS.labels(_type_of(submission.problem_json), outcome)
    event.listen(session, "after_commit", lambda _: counter.inc(), once=True)


def count_passback(platform_id: int, outcome: str, queued_at: datetime | None = None) -> None:
    """`queued_at` is given for a post that is now done with."""
    metrics.PASSBACKS.labels(platform_id, outcome).inc()
    if queued_at:
        metrics.PASSBACK_SECONDS.labels(platform_id).observe(_since(queued_at))
    failed = outcome not in ("delivered", "edited")
    annotate({"stepmark.platform.id": platform_id, "stepmark.outcome": outcome}, outcome if failed else "")


def _type_of(problem_json: str) -> str:
    return str(json.loads(problem_json)["type"])


@lru_cache
def _verdict_name(verdict: "marking_pb2.Verdict.ValueType") -> str:
    return marking_pb2.Verdict.Name(verdict).removeprefix("VERDICT_").lower()


def _since(moment: datetime) -> float:
    # Another machine's clock may be ahead.
    return max(0, (now() - moment).total_seconds())
