"""Builds the Flask application."""

import structlog
from flask import Flask, g, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug import Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from lti_gateway.admin.pages import admin
from lti_gateway.care.notice import privacy
from lti_gateway.gateway import Gateway
from lti_gateway.launch.entry import entry
from lti_gateway.marks.revisions import OvertakenError
from lti_gateway.native.canvas.notices import notices
from lti_gateway.student.answering import answering
from lti_gateway.student.confirming import confirming
from lti_gateway.student.photographing import phone, photographing
from lti_gateway.student.results import results
from lti_gateway.student.work import student
from lti_gateway.teacher.names import name_of
from lti_gateway.teacher.pages import TEACHER_PAGES
from lti_gateway.web import proof_graph, words
from lti_gateway.web.context import EXTENSION
from lti_gateway.web.figure import Figure
from lti_gateway.web.markdown import markdown
from lti_gateway.web.observing import observe_requests
from lti_gateway.web.typeset import mathml, prose
from stepmark.errors import BadInputError, OutageError
from stepmark.marking.answers import MAX_ANSWER_BYTES
from stepmark.problems.files import MAX_PROBLEM_BYTES

MAX_REQUEST_BYTES = 1_000_000
_STUDENT_PAGES = (student, answering, results, photographing, phone, confirming)

log = structlog.get_logger(__name__)


def create_app(gateway: Gateway) -> Flask:
    app = Flask("lti_gateway.web")
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.extensions[EXTENSION] = gateway
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.filters |= {
        "markdown": markdown,
        "mathml": mathml,
        "prose": prose,
        "unbroken": words.unbroken,
    }
    app.jinja_env.filters |= {"points": words.points, "percent": words.percent, "moment": words.moment}
    app.jinja_env.filters |= {"commas_as_in": words.with_commas_as_typed, "criterion": words.criterion_name}
    app.jinja_env.globals |= {"t": words.words, "said": words.said, "language": words.language}
    app.jinja_env.globals |= {"script_words": words.script_words, "name_of": name_of}
    app.jinja_env.globals |= {"Figure": Figure, "graphs": proof_graph}
    for pages in (admin, entry, notices, privacy, *_STUDENT_PAGES, *TEACHER_PAGES):
        app.register_blueprint(pages)
    app.add_url_rule("/", "home", lambda: render_template("home.html"))
    observe_requests(app)
    app.after_request(_protect)
    app.register_error_handler(Exception, _explain)
    return app


def _protect(response: Response) -> Response:
    # Before a launch is verified there is nothing to click, and its errors must be legible in any frame.
    ancestors = " ".join(g.get("frame_origins", ["*"]))
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        f"base-uri 'none'; form-action 'self' {ancestors}; frame-ancestors {ancestors}"
    )
    response.headers["Referrer-Policy"] = "strict-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _explain(error: Exception) -> ResponseReturnValue:
    headers = {}
    match error:
        case RequestEntityTooLarge():
            limits = {"answer": f"{MAX_ANSWER_BYTES:,}", "problem": f"{MAX_PROBLEM_BYTES:,}"}
            status, message = 413, words.plain("desk.too_large", **limits)
        case HTTPException():
            status, message = error.code or 500, error.description or ""
            headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
        case BadInputError():
            status, message = 409 if isinstance(error, OvertakenError) else 422, words.explained(error)
        case OutageError():
            log.warning("request failed in an outage", route=str(request.url_rule), cause=str(error))
            status, message = 503, words.plain("desk.outage")
        case _:
            log.error("unexpected failure", route=str(request.url_rule), exc_info=error)
            status, message = 500, words.plain("desk.failure")
    if request.accept_mimetypes.best == "application/json":
        return {"error": message}, status, headers
    page = render_template("error.html", heading=words.plain("desk.refused"), message=message, detail="")
    return page, status, headers
