"""Reads the audit trail, and puts it in plain words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from markupsafe import Markup
from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session, aliased

from lti_gateway.assignments.changes import UNSET
from lti_gateway.storage.tables import (
    Action,
    Assignment,
    Change,
    Progress,
    Question,
    Standing,
    Submission,
    User,
)
from lti_gateway.teacher.names import name_of
from lti_gateway.web.words import moment, percent, plain, points, words
from stepmark.wording.catalogue import entries

# As `changed_settings` writes it.
_SETTING = re.compile(r"(\w+): (.*) → (.*)")
# Between "1. A title (v2, 10)" and "2. …". A title may hold a semicolon of its own.
_BETWEEN_PROBLEMS = re.compile(r"(?<=\)); (?=\d+\. )")
_LABELS = {Action.POLICY: "policy", Action.TRUST: "policy", Action.EXTENDED: "insight"}
_DECIMALS: dict[str, Callable[[float], str]] = {"agreement_needed": points, "audit_share": percent}
_LISTING_PROBLEMS = (Action.PROBLEMS, Action.REMARKED)


@dataclass(frozen=True, slots=True)
class Entry:
    change: Change
    student: str
    position: int | None
    attempt: int | None
    sentence: Markup
    particulars: list[str]
    """The settings or problems that it concerns."""
    quoted: str
    """What the person wrote with it."""
    suggestion: bool
    """Its figures are not a mark: the work is still in review."""


@dataclass(frozen=True, slots=True)
class Trail:
    entries: list[Entry]
    """The newest first."""
    has_older: bool


def trail_of(session: Session, assignment: Assignment, wanted: ColumnElement[bool], most: int) -> Trail:
    newest = select(Change.id).where(Change.assignment_id == assignment.id, wanted).order_by(Change.id.desc())
    actor = aliased(User)
    rows = session.execute(
        select(Change, User.name, User.subject, actor.name.label("actor"), Question.position)
        .add_columns(Question.retired, Submission.attempt, Submission.progress, Submission.max_score)
        .outerjoin(Standing, Standing.id == Change.standing_id)
        .outerjoin(User, User.id == Standing.user_id)
        .outerjoin(actor, actor.id == Change.actor_id)
        .outerjoin(Submission, Submission.id == Change.submission_id)
        .outerjoin(Question, Question.id == Submission.question_id)
        .where(Change.id.in_(session.scalars(newest.limit(most + 1)).all()))
        .order_by(Change.id.desc())
    ).all()
    return Trail([_entry(row) for row in rows[:most]], has_older=len(rows) > most)


def _entry(row: Any) -> Entry:
    change: Change = row.Change
    student = name_of(row.name, row.subject) if change.standing_id else ""
    particulars = _particulars(change)
    return Entry(
        change,
        student,
        None if row.retired else row.position,
        row.attempt,
        _sentence(change, student if change.action is Action.APPEALED else row.actor),
        particulars,
        "" if particulars else change.detail,
        row.progress is Progress.IN_REVIEW and change.after is not None,
    )


def _sentence(change: Change, actor: str | None) -> Markup:
    """An action may have its own wording for a first mark, a changed one, and none."""
    before, after = change.before, change.after
    case = (
        "none" if after is None else "first" if before is None else "same" if before == after else "changed"
    )
    entry = f"{change.action}_{case}"
    return words(
        f"history.{entry if entry in entries('en', 'history') else change.action}",
        actor=actor or (plain("history.a_teacher") if change.actor_id else "Stepmark"),
        before=points(before or 0),
        after=points(after or 0),
    )


def _particulars(change: Change) -> list[str]:
    if not change.detail:
        return []
    if catalogue := _LABELS.get(change.action):
        return [_setting(catalogue, part) for part in change.detail.split("; ")]
    return _BETWEEN_PROBLEMS.split(change.detail) if change.action in _LISTING_PROBLEMS else []


def _setting(catalogue: str, written: str) -> str:
    found = _SETTING.fullmatch(written)
    if found is None or found[1] not in entries("en", catalogue):
        return written
    name, old, new = found.groups()
    return words(
        "history.setting", label=words(f"{catalogue}.{name}"), old=_value(name, old), new=_value(name, new)
    )


def _value(name: str, value: str) -> str:
    if f"{name}_{value}" in entries("en", "policy"):
        return words(f"policy.{name}_{value}")
    if word := {UNSET: "unset", "True": "yes", "False": "no"}.get(value):
        return words(f"history.{word}")
    if name in _DECIMALS:
        return _DECIMALS[name](float(value))
    return moment(datetime.fromisoformat(value)) if name.endswith(("_at", "_to")) else value
