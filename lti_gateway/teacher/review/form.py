"""Reads the review form into a ruling."""

from fractions import Fraction
from typing import Literal

from flask import request
from pydantic import BaseModel, Field

from lti_gateway.marks.rulings import Account, AddedFinding, Ruling
from lti_gateway.secret import new_secret
from lti_gateway.storage.tables import Outcome
from lti_gateway.teacher.review.queue import MOST_AT_ONCE
from lti_gateway.web.forms import Comment, filled, read_form, rows_sent
from stepmark.problems.common import Points

_MOST_ADDED = 50
_ROUNDING = Fraction(1, 200)


class Decision(BaseModel):
    revision: int
    score: Points | None = Field(default=None, title="review.mark")
    comment: Comment = Field(default="", title="review.comment")
    at_fault: Literal["reading", "rubric"] = "rubric"


class _Price(BaseModel):
    points: Points = Field(title="review.points")


class _Added(BaseModel):
    key: str = Field(default_factory=lambda: "a" + new_secret()[:8], pattern=r"^a[\w-]{1,20}$")
    line: int | None = Field(default=None, ge=1, le=1_000_000, title="review.line")
    text: Comment = Field(title="review.finding_text")
    points: Points = Field(title="review.points")


class AppealAnswer(BaseModel):
    outcome: Outcome = Outcome.OPEN
    reply: Comment = Field(default="", title="review.reply")


def ruling_sent(decision: Decision, suggested: Account, max_score: Fraction) -> Ruling:
    """`suggested` is the automatic grade's account."""
    dismissed = tuple(one.key for one in suggested.charges if one.key in request.form.getlist("dismissed"))
    automatic = suggested.points_by_key
    written = {
        key: request.form.get(f"points_{key}", "").strip() for key in automatic if key not in dismissed
    }
    priced = {key: read_form(_Price, {"points": text}).points for key, text in written.items() if text}
    most = {credit.key: credit.criterion.max_points for credit in suggested.credits}
    meant = {key: _meant(points, automatic[key], most.get(key, max_score)) for key, points in priced.items()}
    own = {credit.key for credit in suggested.credits if credit.criterion.awaits_teacher}
    ticked = {key: most[key] for key in request.form.getlist("met") if key in own}
    changed = ticked | {
        key: points for key, points in meant.items() if points != automatic[key] or key in own
    }
    return Ruling(
        dismissed=dismissed,
        points=changed,
        added=_added(),
        score=decision.score and _meant(decision.score, max_score),
        comment=decision.comment,
        at_fault=decision.at_fault,
    )


def appeal_answer_sent(appeal_id: int) -> AppealAnswer:
    given = {name: request.form.get(f"{name}_{appeal_id}", "") for name in AppealAnswer.model_fields}
    return read_form(AppealAnswer, filled(given))


def others_sent() -> dict[str, int]:
    """The id and revision of each answer that the teacher saw in the group."""
    seen = request.form.getlist("other")[:MOST_AT_ONCE] if "group" in request.form else []
    pairs = (one.partition(":") for one in seen)
    return {key: int(revision) for key, _, revision in pairs if revision.isdecimal() and len(revision) < 9}


def _meant(typed: Fraction, *shown: Fraction) -> Fraction:
    """A page shows two decimal places, so two thirds of a point come back a little different."""
    return next((exact for exact in shown if abs(typed - exact) <= _ROUNDING), typed)


def _added() -> tuple[AddedFinding, ...]:
    rows = rows_sent(_Added, "added_")[:_MOST_ADDED]
    written = (read_form(_Added, {"points": "0"} | row) for row in rows if row.keys() & {"text", "points"})
    return tuple(AddedFinding.model_validate(one.model_dump()) for one in written)
