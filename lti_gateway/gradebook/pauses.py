"""A platform that asks for a rest gets it from every role."""

from datetime import timedelta

from sqlalchemy import ColumnElement, and_, or_, update
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.storage.tables import Platform


def may_be_called() -> ColumnElement[bool]:
    return and_(Platform.active, or_(Platform.paused_until.is_(None), Platform.paused_until <= now()))


def pause(session: Session, platform_id: int, seconds: float) -> None:
    until = now() + timedelta(seconds=seconds)
    session.execute(update(Platform).filter_by(id=platform_id).values(paused_until=until))
