"""Our platform rows and requests in the shapes that PyLTI1p3 asks for."""

from collections.abc import Mapping
from typing import Any

from pylti1p3.contrib.flask import FlaskRequest
from pylti1p3.deployment import Deployment
from pylti1p3.registration import Registration
from pylti1p3.tool_config import ToolConfAbstract

from lti_gateway.storage.tables import Platform


def registration_of(platform: Platform) -> Registration:
    registration = Registration().set_issuer(platform.issuer).set_client_id(platform.client_id)
    # The library adds its own "?" to this address; ours is added back afterwards.
    return registration.set_auth_login_url(platform.auth_url.partition("?")[0])


def library_request(parameters: Mapping[str, str]) -> FlaskRequest:
    """With a cookie jar and session that are thrown away: logins are kept in the database instead."""
    return FlaskRequest(cookies={}, session={}, request_data=dict(parameters), request_is_secure=True)


class OnePlatform(ToolConfAbstract):
    """Knows only the platform at which the login began, so that no other can finish it."""

    def __init__(self, platform: Platform) -> None:
        self._platform = platform

    def check_iss_has_one_client(self, _iss: str) -> bool:
        return False

    def check_iss_has_many_clients(self, _iss: str) -> bool:
        return True

    def find_registration_by_params(self, *_given: Any, **_context: Any) -> Registration:
        return registration_of(self._platform)

    def find_deployment_by_params(
        self, _iss: str, deployment_id: str, *_given: Any, **_context: Any
    ) -> Deployment | None:
        known = self._platform.deployments
        return Deployment().set_deployment_id(deployment_id) if not known or deployment_id in known else None
