"""The addresses that an LMS knows: login, launch and our public keys."""

from typing import Any

import structlog
from flask import Blueprint, g, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from lti_gateway.launch.admission import Admission, admit
from lti_gateway.lti.launch import verify_launch
from lti_gateway.lti.login import LOGIN_LIFETIME, pending_login, start_login
from lti_gateway.lti.outbound import origin
from lti_gateway.lti.paths import JWKS_PATH, LAUNCH_PATH, LOGIN_PATH
from lti_gateway.lti.refusals import LaunchRefusedError, Refusal
from lti_gateway.secret import hashed, matches, new_secret
from lti_gateway.storage.tables import Login, Role
from lti_gateway.web.context import current_gateway
from lti_gateway.web.cookies import give_cookie, has_cookie
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import SIGN_IN_COOKIE, SIGN_IN_LIFETIME
from lti_gateway.web.words import plain, said
from stepmark.runtime.metrics import LAUNCHES

entry = Blueprint("entry", __name__)

log = structlog.get_logger(__name__)


@entry.errorhandler(LaunchRefusedError)
def explain_refusal(error: LaunchRefusedError) -> ResponseReturnValue:
    reason = error.refusal.name.lower()
    LAUNCHES.labels(reason).inc()
    log.warning("launch refused", reason=reason)
    heading, message = plain("launch.refused"), said(error.refusal.message)
    page = render_template("error.html", heading=heading, message=message, detail=error.detail)
    return page, 400 if error.refusal is Refusal.MALFORMED else 403


@entry.get(JWKS_PATH)
def public_keys() -> dict[str, Any]:
    return current_gateway().tool_keys.key_set()


@entry.route(LOGIN_PATH, methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    gateway = current_gateway()
    # By school as well as address, since schools may share a network.
    school = hashed(f"{request.values.get('iss')} {request.values.get('client_id')}")
    spend(Rate.LAUNCHES, (request.remote_addr, school))
    started = start_login(gateway.database, request.values, gateway.launch_url)
    framed = request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame")
    if framed or started.login.storage_target:
        # The cookie may be blocked, so a page first looks for somewhere else to keep the secret.
        response = make_response(render_template("login.html", started=started, **_storage(started.login)))
    else:
        response = make_response(redirect(started.authorisation_url))
    give_cookie(response, started.login.state, started.secret, "/lti/", LOGIN_LIFETIME)
    return response


@entry.get("/lti/cookie")
def cookie_kept() -> dict[str, bool]:
    pending = pending_login(current_gateway().database, request.args.get("state", ""))
    return {"kept": has_cookie(pending.state, pending.secret_hash)}


@entry.route(LAUNCH_PATH, methods=["GET", "POST"])
def launch() -> ResponseReturnValue:
    gateway = current_gateway()
    if not request.form.get("id_token"):
        reason = request.values.get("error_description") or request.values.get("error")
        detail = plain("launch.lms_says", said=reason) if reason else plain("launch.no_token")
        raise LaunchRefusedError(Refusal.UNSIGNED, detail)
    pending = pending_login(gateway.database, request.form.get("state", ""))
    spend(Rate.LAUNCHES, (request.remote_addr, pending.platform_id))
    keeps_cookies = has_cookie(pending.state, pending.secret_hash)
    if not keeps_cookies and "secret" not in request.form:
        return render_template("launch.html", **_storage(pending)), 200 if pending.storage_target else 401
    # Only our own page may present the secret, or one person could sign another's browser in as themselves.
    from_our_page = request.headers.get("Origin") == gateway.base_url
    if not keeps_cookies and not (from_our_page and matches(request.form["secret"], pending.secret_hash)):
        raise LaunchRefusedError(Refusal.OTHER_BROWSER)

    token = request.form["id_token"]
    verified = verify_launch(gateway.database, gateway.platform_keys, pending, token, gateway.base_url)
    g.language = verified.language
    cookie = new_secret() if keeps_cookies else None
    admission = admit(gateway.database, pending.platform, verified, cookie)
    LAUNCHES.labels("admitted").inc()
    response = redirect(_first_page(admission), 303)
    if cookie:
        give_cookie(response, SIGN_IN_COOKIE, cookie, f"/s/{admission.token}/", SIGN_IN_LIFETIME)
    return response


def _storage(pending: Login) -> dict[str, Any]:
    return {
        "state": pending.state,
        "target": pending.storage_target,
        "origin": origin(pending.platform.auth_url),
    }


def _first_page(admission: Admission) -> str:
    if admission.sign_in.deep_link:
        return url_for("choosing.choose", token=admission.token)
    if admission.sign_in.role is Role.STUDENT:
        return url_for(
            "student.work", token=admission.token, show=admission.submission and admission.submission.id
        )
    if admission.submission:
        return url_for("review.submission", token=admission.token, submission_id=admission.submission.id)
    return url_for("overview.show", token=admission.token)
