"""The second half of a launch: verifying the message, and using up its login."""

from typing import Any

from pylti1p3.contrib.flask import FlaskMessageLaunch
from pylti1p3.exception import LtiException
from sqlalchemy import update

from lti_gateway.lti.claims import LTI, Launch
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

    def check_deployment(self) -> None:
        try:
            self.validate_deployment()
        except LtiException:
            raise LaunchRefusedError(
                Refusal.UNKNOWN_DEPLOYMENT, f"Deployment {self._get_deployment_id()}."
            ) from None

    def check_contents(self) -> None:
        try:
            self.validate_message()
        except LtiException as error:
            raise LaunchRefusedError(Refusal.MALFORMED, f"{error}.") from None


def verify_launch(
    database: Database, keys: PlatformKeys, login: Login, id_token: str, own_url: str
) -> Launch:
    claims = verified_claims(id_token, login.platform, keys)
    if claims.get("nonce") != login.nonce:
        raise LaunchRefusedError(Refusal.REPLAYED, "Its nonce is not this login's.")
    launch = _typed(claims)
    message = _Message(login, claims)
    message.check_deployment()
    if not launch.is_for_processor:  # The library refuses all of those.
        message.check_contents()
    elif claims.get(LTI + "version") != "1.3.0":
        raise LaunchRefusedError(Refusal.MALFORMED, "Its version is not 1.3.0.")
    if launch.target_link_uri and origin(launch.target_link_uri) != origin(own_url):
        raise LaunchRefusedError(Refusal.WRONG_ADDRESS, f"Its target is not on {own_url}.")
    with database.write() as session:
        use_up = update(Login).filter_by(state=login.state, used=False).values(used=True)
        if session.scalar(use_up.returning(Login.state)) is None:
            raise LaunchRefusedError(Refusal.REPLAYED)
    return launch


def _typed(claims: dict[str, Any]) -> Launch:
    launch = Launch.from_claims(claims)
    if launch.message_type not in _MESSAGE_TYPES and not launch.is_for_processor:
        raise LaunchRefusedError(Refusal.MALFORMED, f"Stepmark does not answer {launch.message_type}.")
    if launch.deep_link and not origin(launch.deep_link.deep_link_return_url):
        raise LaunchRefusedError(Refusal.MALFORMED, "Its return address is not a web address.")
    return launch
