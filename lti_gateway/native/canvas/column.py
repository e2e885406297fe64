"""A report is not a grade, and a tool may grade only in columns of its own. So Stepmark makes one."""

from urllib.parse import urlencode

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import update

from lti_gateway.gradebook.obstacles import Obstacle, ObstacleError
from lti_gateway.lti.claims import LINE_ITEM_SCOPE, Claim, Text
from lti_gateway.lti.connector import Connector, PlatformError, extended
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Assignment


class _LineItem(Claim):
    id: Text


_LINE_ITEMS = TypeAdapter(list[_LineItem])


def own_column(database: Database, connector: Connector, assignment: Assignment) -> str:
    """Looks before it makes one, since the reply to an earlier try may have been lost."""
    url, scopes = assignment.line_items_url, [LINE_ITEM_SCOPE]
    if not url or LINE_ITEM_SCOPE not in assignment.grade_scopes:
        raise ObstacleError(Obstacle.MAY_NOT_ADD_COLUMN)
    ours = extended(url, query=urlencode({"resource_id": assignment.resource_link_id}))
    accept = {"Accept": "application/vnd.ims.lis.v2.lineitemcontainer+json"}
    reply = connector.call("GET", ours, scopes, headers=accept)
    try:
        if found := _LINE_ITEMS.validate_json(reply.content):
            column = found[0]
        else:
            wanted = {
                "label": f"{assignment.title or 'Assignment'} (Stepmark)",
                "scoreMaximum": float(assignment.max_score),
                "resourceId": assignment.resource_link_id,
            }
            kind = {"Content-Type": "application/vnd.ims.lis.v2.lineitem+json"}
            reply = connector.call("POST", url, scopes, json=wanted, headers=kind)
            column = _LineItem.model_validate_json(reply.content)
    except ValidationError:
        raise PlatformError(reply) from None
    with database.write() as session:
        session.execute(update(Assignment).filter_by(id=assignment.id).values(line_item_url=column.id))
    return column.id
