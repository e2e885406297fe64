"""More time, or more attempts, for one student."""

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy.orm import Session

from lti_gateway.assignments.changes import changed_settings
from lti_gateway.assignments.policy import Moment
from lti_gateway.marks.restating import restate
from lti_gateway.storage.tables import Action, Change, Channel, Standing
from stepmark.wording import RefusedError


class Extension(BaseModel):
    model_config = ConfigDict(frozen=True, from_attributes=True)

    extended_to: Moment | None = Field(default=None, title="insight.extended_to")
    extra_attempts: int = Field(default=0, ge=0, le=1000, title="insight.extra_attempts")


def extend(session: Session, standing: Standing, extension: Extension, actor_id: int) -> None:
    """Work already handed in is judged by the new deadline. The caller holds the lock on the standing."""
    if standing.assignment.channel is Channel.MOODLE:
        raise RefusedError("insight.extend_in_moodle")
    before = Extension.model_validate(standing)
    if before == extension:
        return
    changed = changed_settings(before.model_dump(mode="json"), extension.model_dump(mode="json"))
    standing.extended_to, standing.extra_attempts = extension.extended_to, extension.extra_attempts
    change = Change(
        assignment_id=standing.assignment_id,
        standing_id=standing.id,
        actor_id=actor_id,
        action=Action.EXTENDED,
        detail="; ".join(changed),
    )
    session.add(change)
    restate(session, standing, actor_id)
