"""What an LMS's administrator sees."""

from typing import Any

import structlog
from flask import Blueprint, g, render_template, request

from lti_gateway.admin.invitations import REGISTER_PATH, accepting, find_invitation
from lti_gateway.admin.platforms import add_platform
from lti_gateway.lti.outbound import origin
from lti_gateway.lti.registration import register
from lti_gateway.lti.tool_configuration import canvas_configuration
from lti_gateway.web.context import current_gateway
from lti_gateway.web.rate_limits import Rate, spend
from stepmark.errors import BadInputError

admin = Blueprint("admin", __name__, template_folder="templates")

log = structlog.get_logger(__name__)


@admin.before_request
def speak_english() -> None:
    """These pages are not translated, and must not claim the browser's language."""
    g.language = "en"


@admin.get("/lti/canvas.json")
def canvas_json() -> dict[str, Any]:
    return canvas_configuration(current_gateway().base_url, processor="processor" in request.args)


@admin.get(REGISTER_PATH + "<token>")
def invitation(token: str) -> str:
    """Only shows a form, so that a mail scanner following the link does not use it up."""
    spend(Rate.REGISTRATIONS, request.remote_addr)
    invited = find_invitation(current_gateway().database, token)
    configuration_url = request.args.get("openid_configuration", "")
    site = origin(request.referrer or "") or origin(configuration_url)
    return render_template(
        "admin/invitation.html", name=invited.name, from_lms=bool(configuration_url), site=site
    )


@admin.post(REGISTER_PATH + "<token>")
def accept(token: str) -> str:
    spend(Rate.REGISTRATIONS, request.remote_addr)
    gateway = current_gateway()
    configuration_url = request.args.get("openid_configuration", "")
    site = request.form.get("site", "").strip()
    if not origin(configuration_url) or not origin(site):
        raise BadInputError(
            "Give the LMS's address, such as https://lms.example.edu, from its registration page."
        )
    with accepting(gateway.database, token) as invited:
        lms_token = request.args.get("registration_token", "")
        platform = register(gateway.base_url, configuration_url, lms_token, invited.allow_private)
        platform.name, platform.sites = invited.name, [*platform.sites, site]
        # Never in place of a known platform, or an invited school could take another's over.
        stored = add_platform(gateway.database, platform, replace=False)
    log.info("platform registered", platform=stored.id, family=stored.family)
    return render_template("admin/registered.html", platform=stored)
