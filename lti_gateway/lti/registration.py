"""Dynamic Registration: reading a platform's configuration, and registering with it."""

from typing import Any, TypeVar

import requests
from pydantic import Field, ValidationError

from lti_gateway.lti.claims import Claim, Identifier, Text
from lti_gateway.lti.outbound import AddressRefusedError, AddressRules, PlatformSession, origin
from lti_gateway.lti.tool_configuration import TOOL_CONFIGURATION, registration_request
from lti_gateway.storage.tables import Family, Platform
from stepmark.errors import BadInputError

Reply = TypeVar("Reply", bound=Claim)


class _Product(Claim):
    product_family_code: str = ""


class _Configuration(Claim):
    issuer: Identifier
    authorization_endpoint: Text
    registration_endpoint: Text
    token_endpoint: Text
    jwks_uri: Text
    scopes_supported: tuple[str, ...] = ()
    product: _Product = Field(_Product(), alias="https://purl.imsglobal.org/spec/lti-platform-configuration")


class _Tool(Claim):
    deployment_id: Identifier | None = None


class _Registration(Claim):
    client_id: Identifier
    tool: _Tool = Field(_Tool(), alias=TOOL_CONFIGURATION)


def register(base_url: str, configuration_url: str, token: str, allow_private: bool) -> Platform:
    """The platform that the LMS has agreed to be; it is not yet named or stored."""
    offer = _ask(_Configuration, "GET", configuration_url, token, allow_private)
    code = offer.product.product_family_code.lower()
    family = Family(code) if code in tuple(Family) else Family.OTHER
    # Hosted Canvas schools share an issuer that is none of their own addresses.
    if family is not Family.CANVAS and origin(offer.issuer) != origin(configuration_url):
        raise BadInputError(f"The LMS at {origin(configuration_url)} claims to be {offer.issuer}.")
    body = registration_request(base_url, family, list(offer.scopes_supported))
    agreed = _ask(_Registration, "POST", offer.registration_endpoint, token, allow_private, json=body)
    # Canvas makes a deployment for each account or course that the tool is later installed in.
    only_deployment = agreed.tool.deployment_id if family is Family.MOODLE else None
    return Platform(
        family=family,
        issuer=offer.issuer,
        client_id=agreed.client_id,
        auth_url=offer.authorization_endpoint,
        token_url=offer.token_endpoint,
        jwks_url=offer.jwks_uri,
        deployments=[only_deployment] if only_deployment else [],
        sites=[origin(configuration_url), origin(offer.registration_endpoint)],
        allow_private=allow_private,
    )


def _ask(kind: type[Reply], method: str, url: str, token: str, allow_private: bool, **options: Any) -> Reply:
    headers = {"Accept": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
    try:
        with PlatformSession(AddressRules([origin(url)], allow_private)) as http:
            reply = http.request(method, url, headers=headers, **options)
    except AddressRefusedError as refusal:
        raise BadInputError(f"{refusal} For such an LMS, make the invitation with --allow-private.") from None
    except (requests.RequestException, UnicodeError):
        raise BadInputError(f"The LMS at {origin(url)} cannot be reached from Stepmark's server.") from None
    if not 200 <= reply.status_code < 300:
        raise BadInputError(
            f"The LMS answered HTTP {reply.status_code}. Start the registration again in the LMS."
        )
    try:
        return kind.model_validate_json(reply.content)
    except ValidationError as error:
        lacking = ".".join(map(str, error.errors()[0]["loc"])) or "JSON"
        raise BadInputError(f"The LMS's reply has no valid {lacking}.") from None
