"""The gateway that the running Flask application was made for."""

from flask import current_app

from lti_gateway.gateway import Gateway

EXTENSION = "stepmark"


def current_gateway() -> Gateway:
    gateway: Gateway = current_app.extensions[EXTENSION]
    return gateway
