"""The practice LMS's side of OIDC, OAuth and Dynamic Registration."""

import json
from typing import Any

import jwt
import requests
from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeTimedSerializer

from lti_gateway.lti.tool_configuration import SCOPES, TOOL_CONFIGURATION
from lti_gateway.lti.tool_keys import public_jwk, sign_with
from stepmark_cli.demo.lms.messages import launch_claims
from stepmark_cli.demo.lms.records import CLIENT_ID, DEPLOYMENT_ID, Lms, current_lms

TOKEN_SECONDS = 3600
REGISTRATION = "registration"

security = Blueprint("security", __name__)


@security.get("/jwks")
def jwks() -> dict[str, Any]:
    return {"keys": [public_jwk(current_lms().private_pem)]}


@security.route("/authorize", methods=["GET", "POST"])
def authorize() -> str:
    lms, asked = current_lms(), request.values
    required = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "client_id": CLIENT_ID,
    }
    if any(asked.get(name) != value for name, value in required.items()):
        abort(400, "This is not an LTI authentication request from the installed tool.")
    if asked["redirect_uri"] not in lms.tool["redirect_uris"] or asked["login_hint"] not in lms.people:
        abort(400, "The redirect address or the user is unknown.")
    claims = launch_claims(lms, asked["login_hint"], json.loads(asked["lti_message_hint"]), asked["nonce"])
    fields = {"id_token": sign_with(lms.private_pem, claims), "state": asked["state"]}
    return render_template("send.html", url=asked["redirect_uri"], fields=fields)


@security.post("/token")
def token() -> ResponseReturnValue:
    lms = current_lms()
    assertion = signed_by_tool(request.form["client_assertion"], audience=f"{lms.url}/token")
    if request.form["grant_type"] != "client_credentials" or assertion.get("sub") != CLIENT_ID:
        return {"error": "invalid_client"}, 400
    scopes = [scope for scope in request.form["scope"].split() if scope in lms.tool["scope"].split()]
    granted = {"access_token": bearer_token(lms, scopes), "scope": " ".join(scopes)}
    return {**granted, "token_type": "Bearer", "expires_in": TOKEN_SECONDS}


@security.get("/openid-configuration")
def configuration() -> dict[str, Any]:
    lms = current_lms()
    if lms.is_canvas:
        require_scope(REGISTRATION)
    return {
        "issuer": lms.issuer,
        "authorization_endpoint": f"{lms.url}/authorize",
        "registration_endpoint": f"{lms.url}/registrations",
        "token_endpoint": f"{lms.url}/token",
        "jwks_uri": f"{lms.url}/jwks",
        "scopes_supported": SCOPES,
        "https://purl.imsglobal.org/spec/lti-platform-configuration": {"product_family_code": lms.family},
    }


@security.post("/registrations")
def register() -> dict[str, Any]:
    lms, tool = current_lms(), request.get_json()
    require_scope(REGISTRATION)
    lms.install(tool)
    deployment = {} if lms.is_canvas else {"deployment_id": DEPLOYMENT_ID}
    return {**tool, "client_id": CLIENT_ID, TOOL_CONFIGURATION: tool[TOOL_CONFIGURATION] | deployment}


def bearer_token(lms: Lms, scopes: list[str]) -> str:
    return URLSafeTimedSerializer(lms.private_pem).dumps(scopes)


def require_scope(scope: str) -> None:
    bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
    try:
        scopes = URLSafeTimedSerializer(current_lms().private_pem).loads(bearer, max_age=TOKEN_SECONDS)
    except BadData:
        abort(401)
    if scope not in scopes:
        abort(401)


def signed_by_tool(message: str, audience: str) -> dict[str, Any]:
    try:
        with requests.Session() as http:
            http.trust_env = False  # A proxy cannot reach this machine's loopback.
            keys = jwt.PyJWKSet.from_dict(http.get(current_lms().tool["jwks_uri"], timeout=10).json())
        key = keys[jwt.get_unverified_header(message)["kid"]].key
        return jwt.decode(
            message, key, ["RS256"], audience=audience, issuer=CLIENT_ID, options={"require": ["exp"]}
        )
    except (jwt.PyJWTError, requests.RequestException, KeyError) as error:
        abort(401, f"The tool's signature could not be verified: {error}")
