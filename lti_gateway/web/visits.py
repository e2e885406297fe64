"""Who is asking.

A launch's pages live under `/s/<token>/`. So two tabs never share a sign-in, none depends on a cookie,
and another site cannot forge a request. Where the browser did keep cookies at the launch, the address
works only together with one, so that a copied link gives nothing away.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from typing import Any

from flask import Blueprint, abort, g, request
from flask.typing import ResponseReturnValue

from lti_gateway.clock import now
from lti_gateway.gateway import Gateway
from lti_gateway.secret import hashed
from lti_gateway.storage.tables import Assignment, Role, SignIn
from lti_gateway.web.context import current_gateway
from lti_gateway.web.cookies import has_cookie
from lti_gateway.web.rate_limits import Rate, spend

SIGN_IN_LIFETIME = timedelta(hours=12)
SIGN_IN_COOKIE = "stepmark-sign-in"

View = Callable[..., ResponseReturnValue]


@dataclass(frozen=True, slots=True)
class Visit:
    gateway: Gateway
    sign_in: SignIn

    @property
    def assignment(self) -> Assignment:
        return self.sign_in.assignment or abort(403, "Open the assignment from your course to see this page.")


def signed_in_pages(name: str, import_name: str) -> Blueprint:
    """Its views never see the token, and `url_for` fills it in."""
    pages = Blueprint(name, import_name, url_prefix="/s/<token>", template_folder="templates")

    @pages.url_value_preprocessor
    def take_token(_endpoint: str | None, values: dict[str, Any] | None) -> None:
        g.token = (values or {}).pop("token")

    @pages.url_defaults
    def give_token(_endpoint: str, values: dict[str, Any]) -> None:
        values.setdefault("token", g.get("token"))

    return pages


def only(role: Role) -> Callable[[View], View]:
    """The view is given the `Visit` first."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(**arguments: Any) -> ResponseReturnValue:
            visit = _visit()
            if visit.sign_in.role is not role:
                abort(403, f"This page is for the {role}s of the course.")
            return view(visit, **arguments)

        return guarded

    return decorate


def _visit() -> Visit:
    gateway = current_gateway()
    with gateway.database.read() as session:
        sign_in = session.get(SignIn, hashed(g.token))
    if sign_in is None or sign_in.expires_at < now() or not sign_in.course.platform.active:
        abort(401, "Your sign-in has ended. Go back to your course and open the activity again.")
    if sign_in.cookie_hash and not has_cookie(SIGN_IN_COOKIE, sign_in.cookie_hash):
        abort(401, "This link works only in the browser that opened it. Open the activity from your course.")
    g.frame_origins = sign_in.origins
    if request.method == "POST" and request.headers.get("Origin", gateway.base_url) != gateway.base_url:
        abort(403, "This form was sent from another site.")
    spend(Rate.PAGES, sign_in.user_id)
    return Visit(gateway, sign_in)
