"""What every change to an assignment does: it takes the lock, is recorded, and is followed by the marks."""

from collections.abc import Mapping

from sqlalchemy import update
from sqlalchemy.orm import Session

from lti_gateway.storage.tables import Action, Assignment, Change

UNSET = "–"


def locked_assignment(session: Session, assignment_id: int) -> Assignment:
    """Lock no standing after this: passback takes the two in the other order."""
    return session.get_one(Assignment, assignment_id, with_for_update={"of": Assignment, "key_share": True})


def note_change(
    session: Session, assignment_id: int, action: Action, actor_id: int | None, detail: str
) -> None:
    """Records a change to the assignment as a whole, and has every student's marks follow it."""
    session.add(Change(assignment_id=assignment_id, action=action, actor_id=actor_id, detail=detail))
    call_for_restating(session, assignment_id)


def call_for_restating(session: Session, assignment_id: int) -> None:
    stale = update(Assignment).filter_by(id=assignment_id)
    session.execute(stale.values(edition=Assignment.edition + 1, restating=True))


def changed_settings(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """Each as `name: old → new`, which the History tab puts into its reader's words."""
    return [f"{name}: {_shown(old[name])} → {_shown(new[name])}" for name in new if new[name] != old[name]]


def _shown(value: object) -> object:
    return UNSET if value is None else value
