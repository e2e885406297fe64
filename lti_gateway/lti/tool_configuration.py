"""Stepmark described to an LMS: for Dynamic Registration, and as Canvas's JSON configuration."""

from typing import Any
from urllib.parse import urlsplit

from lti_gateway.lti.claims import (
    ASSET_SCOPE,
    LINE_ITEM_SCOPE,
    NOTICE_SCOPE,
    REPORT_SCOPE,
    RESULT_SCOPE,
    ROSTER_SCOPE,
    SCORE_SCOPE,
    TERM_VARIABLES,
)
from lti_gateway.lti.paths import JWKS_PATH, LAUNCH_PATH, LOGIN_PATH
from lti_gateway.storage.tables import Family

TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
SCOPES = (SCORE_SCOPE, RESULT_SCOPE, LINE_ITEM_SCOPE, ROSTER_SCOPE)
PROCESSOR_SCOPES = (NOTICE_SCOPE, ASSET_SCOPE, REPORT_SCOPE)

_NAME = "Stepmark"
_DESCRIPTION = "Marks mathematics line by line."
_CANVAS_PLACEMENTS = ("assignment_selection", "link_selection")
_PROCESSOR_PLACEMENT = "ActivityAssetProcessor"
# Teachers need names in order to find a student's work. Nothing needs an email address.
_CANVAS_PRIVACY = "name_only"


def registration_request(base_url: str, family: Family, scopes_offered: list[str]) -> dict[str, Any]:
    launch_url = base_url + LAUNCH_PATH
    deep_linking: dict[str, Any] = {
        "type": "LtiDeepLinkingRequest",
        "target_link_uri": launch_url,
        "label": _NAME,
    }
    tool: dict[str, Any] = {
        "domain": urlsplit(base_url).netloc,
        "description": _DESCRIPTION,
        "target_link_uri": launch_url,
        "claims": ["iss", "sub", "name"],
        "messages": [deep_linking],
    }
    wanted = SCOPES + PROCESSOR_SCOPES if family is Family.CANVAS else SCOPES
    scopes = [scope for scope in wanted if scope in scopes_offered or not scopes_offered]
    if family is Family.CANVAS:
        deep_linking["placements"] = _placements(processor=set(PROCESSOR_SCOPES) <= set(scopes))
        tool["custom_parameters"] = TERM_VARIABLES
        tool["https://canvas.instructure.com/lti/privacy_level"] = _CANVAS_PRIVACY
    return {
        "application_type": "web",
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": _NAME,
        "initiate_login_uri": base_url + LOGIN_PATH,
        "redirect_uris": [launch_url],
        "jwks_uri": base_url + JWKS_PATH,
        "scope": " ".join(scopes),
        TOOL_CONFIGURATION: tool,
    }


def canvas_configuration(base_url: str, processor: bool) -> dict[str, Any]:
    """A Canvas without document processors may refuse a key that names their scopes and placement."""
    launch_url = base_url + LAUNCH_PATH
    placement = {
        "message_type": "LtiDeepLinkingRequest",
        "target_link_uri": launch_url,
        "selection_height": 640,
    }
    placements = [{"placement": name, **placement} for name in _placements(processor)]
    return {
        "title": _NAME,
        "description": _DESCRIPTION,
        "oidc_initiation_url": base_url + LOGIN_PATH,
        "target_link_uri": launch_url,
        "public_jwk_url": base_url + JWKS_PATH,
        "scopes": list(SCOPES + PROCESSOR_SCOPES if processor else SCOPES),
        "custom_fields": TERM_VARIABLES,
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": urlsplit(base_url).netloc,
                "privacy_level": _CANVAS_PRIVACY,
                "settings": {"text": _NAME, "placements": placements},
            }
        ],
    }


def _placements(processor: bool) -> list[str]:
    return [*_CANVAS_PLACEMENTS, *([_PROCESSOR_PLACEMENT] if processor else [])]
