"""The rules that a teacher chooses for an assignment."""

from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.assignments.changes import changed_settings, note_change
from lti_gateway.storage.tables import (
    Action,
    Assignment,
    Counting,
    Disclosure,
    Mode,
    Progress,
    Standing,
    Submission,
)
from stepmark.wording import RefusedError

Moment = Annotated[
    AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class Policy(BaseModel):
    """Each field is a column of `Assignment`. Its title is a key in the catalogues."""

    model_config = ConfigDict(frozen=True, from_attributes=True)

    mode: Mode = Field(default=Mode.PRACTICE, title="policy.mode")
    counting: Counting = Field(default=Counting.LAST, title="policy.counting")
    disclosure: Disclosure = Field(default=Disclosure.EXPLANATIONS, title="policy.disclosure")
    due_at: Moment | None = Field(default=None, title="policy.due_at")
    lock_at: Moment | None = Field(default=None, title="policy.lock_at")
    max_attempts: int | None = Field(default=None, ge=1, le=1000, title="policy.max_attempts")
    late_penalty: int = Field(default=0, ge=0, le=100, title="policy.late_penalty")
    appeal_days: int = Field(default=7, ge=0, le=365, title="policy.appeal_days")
    hide_names: bool = Field(default=False, title="policy.hide_names")

    def checked(self) -> Self:
        if self.due_at and self.lock_at and self.lock_at < self.due_at:
            raise RefusedError("policy.closes_before_due")
        return self


def set_policy(session: Session, assignment: Assignment, policy: Policy, actor_id: int | None) -> None:
    old = Policy.model_validate(assignment).model_dump(mode="json")
    new = policy.checked().model_dump(mode="json")
    changed = changed_settings(old, new)
    if not changed:
        return
    if policy.mode is not assignment.mode:
        _refuse_to_release(session, assignment)
        assignment.released_at = None
    for name, value in policy:
        setattr(assignment, name, value)
    note_change(session, assignment.id, Action.POLICY, actor_id, "; ".join(changed))


def _refuse_to_release(session: Session, assignment: Assignment) -> None:
    """A form that was opened before the assignment became an assessment must not give its marks away."""
    held = (
        select(Submission.id)
        .filter_by(progress=Progress.HELD)
        .join(Standing)
        .filter_by(assignment_id=assignment.id)
    )
    if assignment.holds_marks and session.scalar(held.limit(1)):
        raise RefusedError("policy.release_first")
