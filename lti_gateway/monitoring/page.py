"""The status page. It has no sign-in, and is only ever served on the internal port."""

from pathlib import Path

from babel.dates import format_timedelta
from babel.numbers import format_decimal
from babel.units import format_unit
from flask import Flask, Response, redirect, render_template
from jinja2 import StrictUndefined

from lti_gateway.clock import now
from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.monitoring.picture import Surveyor
from lti_gateway.monitoring.troubles import troubles
from lti_gateway.web import words

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def status_app(surveyor: Surveyor) -> Flask:
    app = Flask(__name__, static_folder=Path(words.__file__).with_name("static"))
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.filters |= {"duration": _duration, "number": _number, "remedy": _remedy}
    app.jinja_env.globals |= {"t": words.words, "language": words.language}
    app.add_url_rule("/", "home", lambda: redirect("status"))

    @app.get("/status")
    def status() -> Response:
        picture = surveyor.picture(with_recent=True)
        names = {platform.id: platform.name for platform in picture.platforms}
        page = render_template(
            "monitoring/status.html", picture=picture, troubles=list(troubles(picture)), names=names, at=now()
        )
        return Response(page, headers={"Content-Security-Policy": _POLICY, "Cache-Control": "no-store"})

    return app


def _duration(seconds: float) -> str:
    if seconds < 10:
        return format_unit(seconds, "duration-second", "short", format="@@", locale=words.language())
    return format_timedelta(round(seconds), threshold=2, format="short", locale=words.language())


def _number(count: int) -> str:
    return format_decimal(count, locale=words.language())


def _remedy(obstacle: str) -> str:
    return words.said(Obstacle[obstacle].message)
