"""Names and Role Provisioning: who is in a course."""

from urllib.parse import urlencode

from pydantic import ValidationError

from lti_gateway.lti.claims import ROSTER_SCOPE, Claim, Text, course_role
from lti_gateway.lti.connector import Connector, PlatformError, extended
from lti_gateway.storage.tables import Role


class Member(Claim):
    user_id: str
    name: Text | None = None
    roles: tuple[str, ...] = ()
    status: str = "Active"


class _Page(Claim):
    members: list[Member]


def students(connector: Connector, roster_url: str, resource_link_id: str | None) -> list[Member]:
    """The active students to whom the link is available, or with no link, all of them."""
    # Moodle sends everyone in one reply unless it is given a limit.
    link = {"rlid": resource_link_id} if resource_link_id else {}
    url = extended(roster_url, query=urlencode({**link, "limit": 200}))
    members: list[Member] = []
    for page in connector.pages(
        url, [ROSTER_SCOPE], "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
    ):
        try:
            members += _Page.model_validate_json(page.content).members
        except ValidationError:
            raise PlatformError(page) from None
    return [one for one in members if one.status == "Active" and course_role(one.roles) is Role.STUDENT]
