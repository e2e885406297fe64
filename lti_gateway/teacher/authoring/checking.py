"""Reads the problem that the editor sends, and words a refusal so that the editor can place it."""

import json
from dataclasses import asdict
from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from lti_gateway.assignments.patience import StillWorkingError
from lti_gateway.assignments.writing import rewritten
from lti_gateway.native.canvas.processor import wants_processor
from lti_gateway.storage.tables import Channel
from lti_gateway.teacher.authoring.marked_examples import checked_examples, refuse_foreign_sheet
from lti_gateway.teacher.editing import EditedFile, FaultsError, vetted
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, signed_in_pages
from lti_gateway.web.words import plain
from stepmark.errors import OutageError
from stepmark.marking.vetting import Vetted
from stepmark.problems.document import MAX_DEPTH
from stepmark.problems.faults import Fault
from stepmark.wording import RefusedError


def source_sent() -> str:
    """The `source`, with the keys of `document` if the form is in use."""
    source = request.form.get("source", "").replace("\r\n", "\n")
    if "document" not in request.form:
        return source
    try:
        document = json.loads(request.form["document"])
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or _nests_deeper(document, MAX_DEPTH):
        raise RefusedError("authoring.unreadable_form")
    return rewritten(source, document)


def own_file(visit: Visit, source: str, name: str = "problem") -> EditedFile:
    """Nothing that a teacher wrote may reach a service without passing here."""
    file = EditedFile.parse(source, name)
    refuse_foreign_sheet(visit, file)
    return file


def settable_file(visit: Visit, source: str, name: str = "problem") -> EditedFile:
    """All that can be checked without the services."""
    spend(Rate.PROBLEMS, visit.sign_in.user_id)
    file = own_file(visit, source, name)
    if file.has_variants and hands_in_elsewhere(visit):
        raise file.error([Fault("parameters", plain("authoring.no_variants_here"))])
    checked_examples(visit, file)
    return file


def checked(visit: Visit, source: str, name: str = "problem") -> Vetted:
    settable_file(visit, source, name)
    return vetted(visit.gateway.stages, source, name)


def hands_in_elsewhere(visit: Visit) -> bool:
    """On the LMS's own page, which takes one problem, the same for everyone."""
    deep_link = visit.sign_in.deep_link
    return wants_processor(deep_link) if deep_link else visit.assignment.channel is not Channel.STEPMARK


def outage_explained(error: OutageError) -> str:
    return plain("authoring.still_working" if isinstance(error, StillWorkingError) else "authoring.outage")


def editor_pages(name: str, import_name: str) -> Blueprint:
    """Pages whose POSTs only the editor's script sends."""
    pages = signed_in_pages(name, import_name)

    @pages.errorhandler(FaultsError)
    def list_faults(error: FaultsError) -> ResponseReturnValue:
        return {"error": str(error), "faults": [asdict(fault) for fault in error.faults]}, 422

    @pages.errorhandler(OutageError)
    def name_outage(error: OutageError) -> ResponseReturnValue:
        if request.method == "GET":
            return plain("desk.outage"), 503
        return {"error": outage_explained(error)}, 503

    return pages


def _nests_deeper(value: Any, levels: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels < 0 or any(_nests_deeper(item, levels - 1) for item in inner)
