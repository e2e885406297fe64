"""The first half of a launch: the OIDC login that the platform initiates."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

from pylti1p3.contrib.flask import FlaskOIDCLogin
from pylti1p3.exception import OIDCException
from sqlalchemy import select

from lti_gateway.clock import now
from lti_gateway.lti.library import OnePlatform, library_request
from lti_gateway.lti.refusals import LaunchRefusedError, Refusal
from lti_gateway.secret import hashed, new_secret
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Login, Platform

LOGIN_LIFETIME = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class StartedLogin:
    login: Login
    secret: str
    """The browser keeps it and shows it at the launch, which proves that it began this login."""
    authorisation_url: str


class _Login(FlaskOIDCLogin):
    def _generate_nonce(self) -> str:
        # The library's own holds this machine's hardware address.
        return new_secret()


def start_login(database: Database, parameters: Mapping[str, str], launch_url: str) -> StartedLogin:
    if not all(value.isprintable() for value in map(parameters.get, ("iss", "client_id")) if value):
        raise LaunchRefusedError(Refusal.MALFORMED, "The issuer or client id holds control characters.")
    platform = _platform(database, parameters.get("iss", ""), parameters.get("client_id"))
    try:
        redirect = _Login(library_request(parameters), OnePlatform(platform)).get_redirect_object(launch_url)
    except OIDCException as error:
        raise LaunchRefusedError(Refusal.MALFORMED, str(error)) from None
    query = urlsplit(redirect.get_redirect_url()).query
    sent = parse_qs(query)
    secret = new_secret()
    target = parameters.get("lti_storage_target", "")
    with database.write() as session:
        login = Login(
            state=sent["state"][0],
            nonce=sent["nonce"][0],
            secret_hash=hashed(secret),
            storage_target=target[:100] if target.isprintable() else "",
            platform=session.merge(platform, load=False),
            expires_at=now() + LOGIN_LIFETIME,
        )
        session.add(login)
    separator = "&" if "?" in platform.auth_url else "?"
    return StartedLogin(login, secret, platform.auth_url + separator + query)


def pending_login(database: Database, state: str) -> Login:
    with database.read() as session:
        login = session.get(Login, state) if state.isprintable() else None
    if login is None:
        raise LaunchRefusedError(Refusal.UNKNOWN_LOGIN)
    if login.used:
        raise LaunchRefusedError(Refusal.REPLAYED)
    if login.expires_at < now():
        raise LaunchRefusedError(Refusal.EXPIRED)
    if not login.platform.active:
        raise LaunchRefusedError(Refusal.UNKNOWN_PLATFORM)
    return login


def _platform(database: Database, issuer: str, client_id: str | None) -> Platform:
    """The client id is optional at login, and can be done without where the issuer has only one."""
    if not issuer:
        raise LaunchRefusedError(Refusal.MALFORMED, "The login names no issuer.")
    query = select(Platform).filter_by(issuer=issuer, active=True).limit(2)
    with database.read() as session:
        found = session.scalars(query.filter_by(client_id=client_id) if client_id else query).all()
    if len(found) != 1:
        raise LaunchRefusedError(
            Refusal.UNKNOWN_PLATFORM, f"Issuer {issuer}, client id {client_id or 'not sent'}."
        )
    return found[0]
