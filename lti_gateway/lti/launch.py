"""The second half of a launch: verifying the message, and using up its login."""

from typing import Any, Self

from pydantic import ValidationError
from pylti1p3.contrib.flask import FlaskMessageLaunch
from pylti1p3.exception import LtiException
from sqlalchemy import update

from lti_gateway.lti.claims import Launch
from lti_gateway.lti.library import OnePlatform, library_request
from lti_gateway.lti.outbound import origin
from lti_gateway.lti.platform_keys import PlatformKeys
from lti_gateway.lti.refusals import LaunchRefusedError, Refusal
from lti_gateway.lti.tokens import verified_claims
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Login

_MESSAGE_TYPES = ("LtiResourceLinkRequest", "LtiDeepLinkingRequest", "LtiSubmissionReviewRequest")


class _Message(FlaskMessageLaunch):
    """The library's checks of the message, after our own of its signature, times and nonce."""

    def __init__(self, login: Login, claims: dict[str, Any]) -> None:
        super().__init__(library_request({"state": login.state}), OnePlatform(login.platform))
        self.set_auto_validation(enable=False).set_jwt({"body": claims})

    def validate(self) -> Self:
        try:
            self.validate_deployment()
        except LtiException:
            raise LaunchRefusedError(
                Refusal.UNKNOWN_DEPLOYMENT, f"Deployment {self._get_deployment_id()}."
            ) from None
        try:
            self.validate_message()
        except LtiException as error:
            raise LaunchRefusedError(Refusal.MALFORMED, f"{error}.") from None
        return self


def verify_launch(
    database: Database, keys: PlatformKeys, login: Login, id_token: str, own_url: str
) -> Launch:
    claims = verified_claims(id_token, login.platform, keys)
    if claims.get("nonce") != login.nonce:
        raise LaunchRefusedError(Refusal.REPLAYED, "Its nonce is not this login's.")
    # Platforms send null for what they lack, which the library does not expect.
    claims = {name: value for name, value in claims.items() if value is not None}
    launch = _typed(claims)
    _Message(login, claims).validate()
    if launch.target_link_uri and origin(launch.target_link_uri) != origin(own_url):
        raise LaunchRefusedError(Refusal.WRONG_ADDRESS, f"Its target is not on {own_url}.")
    with database.write() as session:
        use_up = update(Login).filter_by(state=login.state, used=False).values(used=True)
        if session.scalar(use_up.returning(Login.state)) is None:
            raise LaunchRefusedError(Refusal.REPLAYED)
    return launch


def _typed(claims: dict[str, Any]) -> Launch:
    try:
        launch = Launch.model_validate(claims)
    except ValidationError as error:
        fault = error.errors()[0]
        raise LaunchRefusedError(
            Refusal.MALFORMED, f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}."
        ) from None
    if launch.message_type not in _MESSAGE_TYPES:
        raise LaunchRefusedError(Refusal.MALFORMED, f"Stepmark does not answer {launch.message_type}.")
    if launch.deep_link and not origin(launch.deep_link.deep_link_return_url):
        raise LaunchRefusedError(Refusal.MALFORMED, "Its return address is not a web address.")
    return launch
