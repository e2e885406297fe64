"""Cookies that work inside an LMS's frame."""

from datetime import timedelta

from flask import request
from werkzeug import Response

from lti_gateway.secret import matches
from lti_gateway.web.context import current_gateway

_PLAIN_SUFFIX = "-plain"


def give_cookie(response: Response, name: str, secret: str, path: str, lifetime: timedelta) -> None:
    response.set_cookie(
        name, secret, lifetime, path=path, httponly=True, secure=True, samesite="None", partitioned=True
    )
    if current_gateway().base_url.startswith("http:"):
        # On a trial without https, not every client keeps a Secure cookie.
        response.set_cookie(name + _PLAIN_SUFFIX, secret, lifetime, path=path, httponly=True)


def has_cookie(name: str, secret_hash: str) -> bool:
    return any(matches(request.cookies.get(one, ""), secret_hash) for one in (name, name + _PLAIN_SUFFIX))
