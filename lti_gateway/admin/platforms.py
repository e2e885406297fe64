"""The register of platforms."""

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from lti_gateway.clock import now
from lti_gateway.lti.outbound import origin
from lti_gateway.storage.database import Database, upsert
from lti_gateway.storage.tables import (
    AccessToken,
    Assignment,
    Course,
    Delivery,
    Family,
    HandIn,
    Platform,
    Standing,
)
from stepmark.errors import BadInputError

_HOSTED_CANVAS_ENVIRONMENTS = ("beta", "test")


def usual_addresses(family: Family, site: str) -> dict[str, str]:
    """The issuer and endpoints of a Canvas or Moodle at this address, unless it was set up otherwise."""
    site = site.rstrip("/")
    if family is Family.MOODLE:
        paths = {"auth_url": "auth", "token_url": "token", "jwks_url": "certs"}
        return {"issuer": site, **{name: f"{site}/mod/lti/{path}.php" for name, path in paths.items()}}
    if family is not Family.CANVAS:
        return {}
    stage = next(
        (f"{one}." for one in _HOSTED_CANVAS_ENVIRONMENTS if site.endswith(f".{one}.instructure.com")), ""
    )
    host = f"https://sso.{stage}canvaslms.com" if site.endswith(".instructure.com") else site
    return {
        "issuer": f"https://canvas.{stage}instructure.com",
        "auth_url": f"{host}/api/lti/authorize_redirect",
        "token_url": f"{host}/login/oauth2/token",
        "jwks_url": f"{host}/api/lti/security/jwks",
    }


def add_platform(database: Database, platform: Platform, replace: bool) -> Platform:
    """With `replace`, a known issuer and client id take the new details and keep their data."""
    for url in (platform.auth_url, platform.token_url, platform.jwks_url, *platform.sites):
        _check_address(url, platform.allow_private)
    key = {"issuer": platform.issuer, "client_id": platform.client_id}
    copied = (
        "name",
        "family",
        "auth_url",
        "token_url",
        "token_audience",
        "jwks_url",
        "deployments",
        "allow_private",
    )
    details = {name: getattr(platform, name) for name in copied}
    with database.write() as session:
        if not replace and session.scalar(select(Platform).filter_by(**key)):
            raise BadInputError(
                f"{platform.issuer} is already registered with the client id {platform.client_id}."
            )
        sites = sorted(set(map(origin, platform.sites)))
        stored = upsert(session, Platform, key, **details, sites=sites, active=True)
        start_afresh(session, stored)
    return stored


def list_platforms(database: Database) -> list[Platform]:
    with database.read() as session:
        return list(session.scalars(select(Platform).filter_by(active=True).order_by(Platform.id)))


def add_site(database: Database, platform_id: int, site: str) -> None:
    with database.write() as session:
        platform = find_platform(session, platform_id)
        _check_address(site, platform.allow_private)
        platform.sites = sorted({*platform.sites, origin(site)})
        start_afresh(session, platform)


def remove_platform(database: Database, platform_id: int) -> Platform:
    """Its launches and passbacks stop. Its students' work is kept, and returns if it is added again."""
    with database.write() as session:
        platform = find_platform(session, platform_id)
        platform.active, platform.service_token = False, None
        session.execute(delete(AccessToken).filter_by(platform_id=platform_id))
    return platform


def find_platform(session: Session, platform_id: int) -> Platform:
    platform = session.get(Platform, platform_id)
    if platform is None or not platform.active:
        raise BadInputError(f"There is no platform {platform_id}. `stepmark platform list` shows them.")
    return platform


def _check_address(url: str, allow_private: bool) -> None:
    if not origin(url):
        raise BadInputError(f"{url} is not a web address. Write it like https://lms.example.edu.")
    if not allow_private and not origin(url).startswith("https:"):
        raise BadInputError(f"{url} does not use https. For an LMS on your own network, add --allow-private.")


def start_afresh(session: Session, platform: Platform) -> None:
    """What was held up under the old details is tried again at once."""
    platform.paused_until = None
    session.execute(delete(AccessToken).filter_by(platform_id=platform.id))
    assignments = select(Assignment.id).join(Course).where(Course.platform_id == platform.id)
    held = update(Standing).filter_by(delivery=Delivery.HELD).where(Standing.assignment_id.in_(assignments))
    session.execute(held.values(next_try_at=now()))
    standings = select(Standing.id).where(Standing.assignment_id.in_(assignments))
    stuck = update(HandIn).where(HandIn.standing_id.in_(standings), HandIn.obstacle != "")
    session.execute(stuck.values(next_try_at=now()))
