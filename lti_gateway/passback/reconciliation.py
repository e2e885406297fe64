"""Compares gradebooks with what we delivered, to find grades that have drifted."""

from contextlib import closing
from datetime import timedelta

import structlog
from sqlalchemy import func, select, update
from sqlalchemy.orm import joinedload

from lti_gateway.clock import now
from lti_gateway.gradebook.decisions import same_share
from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.gradebook.queue import send_again
from lti_gateway.lti.connector import Connector, PlatformError
from lti_gateway.lti.gradebook import Column, Result
from lti_gateway.lti.outbound import AddressRefusedError
from lti_gateway.lti.tool_keys import ToolKeys
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Assignment, Delivery, Standing

_EVERY = timedelta(days=1)
_FOR = timedelta(days=30)

log = structlog.get_logger(__name__)


def reconcile_next(database: Database) -> bool:
    """Takes the assignment that is most overdue, if any is."""
    with database.write() as session:
        overdue = select(Assignment).where(Assignment.reconcile_at <= now()).order_by(Assignment.reconcile_at)
        assignment = session.scalar(overdue.limit(1))
        if assignment is None:
            return False
        last_post = session.scalar(
            select(func.max(Standing.last_stamp)).filter_by(assignment_id=assignment.id)
        )
        again = now() + _EVERY if last_post and last_post > now() - _FOR else None
        session.execute(update(Assignment).filter_by(id=assignment.id).values(reconcile_at=again))
    try:
        reconcile(database, assignment)
    except (PlatformError, AddressRefusedError) as error:
        log.warning("reconciliation failed", assignment=assignment.id, cause=str(error))
    return True


def reconcile(database: Database, assignment: Assignment) -> None:
    platform = assignment.course.platform
    with closing(Connector(database, ToolKeys(database), platform)) as connector:
        column = Column(connector, assignment.line_item_url or "", assignment.grade_scopes)
        if not (platform.active and assignment.line_item_url and column.readable):
            return
        with database.read() as session:
            settled = Standing.delivery.in_([Delivery.DELIVERED, Delivery.OVERRIDDEN])
            query = select(Standing).filter_by(assignment_id=assignment.id).where(settled)
            standings = session.scalars(query.options(joinedload(Standing.user))).all()
        shown = column.results()
    for standing in standings:
        _compare(database, standing, shown.get(standing.user.subject))


def _compare(database: Database, before: Standing, shown: Result | None) -> None:
    share = shown.share if shown else None
    if before.delivery is Delivery.DELIVERED and same_share(share, before.delivered_share):
        return
    with database.write() as session:
        standing = session.get_one(Standing, before.id, with_for_update=True)
        if (standing.delivery, standing.last_stamp) != (
            before.delivery,
            before.last_stamp,
        ):
            return  # A post overtook this reading.
        if share is None or same_share(share, standing.delivered_share):
            # The grade has vanished, or the teacher has taken their change back.
            send_again(session, standing, overwrite=False)
        else:
            standing.delivery, standing.obstacle = Delivery.OVERRIDDEN, Obstacle.EDITED.name
    log.info("drift found", standing=standing.id, delivery=standing.delivery)
