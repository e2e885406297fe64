"""Files out of the editor and into it: a problem to keep, and a sheet of marked answers."""

import io
import re
import zipfile
from contextlib import suppress

from flask import request, send_file
from flask.typing import ResponseReturnValue
from werkzeug.utils import secure_filename

from lti_gateway.assignments.writing import rewritten, with_listed_examples
from lti_gateway.storage.tables import Role
from lti_gateway.teacher.authoring.checking import editor_pages, own_file, source_sent
from lti_gateway.teacher.authoring.gallery import from_library
from lti_gateway.teacher.authoring.marked_examples import (
    checked_examples,
    refuse_foreign_sheet,
    with_examples,
)
from lti_gateway.teacher.authoring.trying import both_forms
from lti_gateway.teacher.editing import EditedFile
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import Visit, only
from stepmark.problems.examples import MAX_EXAMPLES, merged, read_examples, write_examples
from stepmark.problems.faults import ProblemError
from stepmark.problems.files import MAX_PROBLEM_BYTES
from stepmark.problems.short_answer import ShortAnswerProblem
from stepmark.spreadsheets import MAX_SHEET_BYTES
from stepmark.wording import RefusedError

problem_files = editor_pages("problem_files", __name__)

# Room for the rest of the form, and for a sheet that is too large to be refused by its name.
_MOST_REQUEST_BYTES = 2 * MAX_SHEET_BYTES


@problem_files.get("/library/<problem_id>/file")
@only(Role.TEACHER)
def stored(visit: Visit, problem_id: str) -> ResponseReturnValue:
    return _download(visit, from_library(visit, problem_id).source)


@problem_files.post("/editor/file")
@only(Role.TEACHER)
def export(visit: Visit) -> ResponseReturnValue:
    return _download(visit, source_sent())


@problem_files.post("/editor/examples")
@only(Role.TEACHER)
def add_examples(visit: Visit) -> ResponseReturnValue:
    request.max_content_length = _MOST_REQUEST_BYTES
    spend(Rate.PROBLEMS, visit.sign_in.user_id)
    source, upload = source_sent(), request.files.get("sheet")
    file = EditedFile.parse(source, "problem")
    if file.examples_file:
        try:
            refuse_foreign_sheet(visit, file)
        except ProblemError:
            # An imported problem names the file that is now being supplied.
            source = rewritten(source, file.document | {"examples": []})
    file = own_file(visit, source)
    problem = file.variant("0")
    if upload is None or not isinstance(problem, ShortAnswerProblem):
        raise RefusedError("authoring.no_sheet")
    added = read_examples(upload.read(), upload.filename or "sheet", problem)
    examples = merged([*checked_examples(visit, file), *added])
    if len(examples) > MAX_EXAMPLES:
        raise RefusedError("authoring.too_many_examples", limit=MAX_EXAMPLES)
    return both_forms(with_examples(visit, source, examples)) | {"added": len(added), "total": len(examples)}


def _download(visit: Visit, source: str) -> ResponseReturnValue:
    """One file; or, where its examples would make that too large to read, an archive of two."""
    file = own_file(visit, source)
    title = file.document.get("title") if isinstance(file.document, dict) else None
    name = secure_filename(re.sub(r"\W+", "-", str(title or "")).lower())[:60].strip("-") or "problem"
    if not file.examples_file:
        return _attachment(source.encode(), f"{name}.yaml")
    examples = checked_examples(visit, file)
    sheet = write_examples(examples)
    if len(sheet) < MAX_PROBLEM_BYTES:
        with suppress(ProblemError):
            listed = with_listed_examples(source, examples)
            EditedFile.parse(listed, name)
            return _attachment(listed.encode(), f"{name}.yaml")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.yaml", rewritten(source, file.document | {"examples": f"{name}.jsonl"}))
        archive.writestr(f"{name}.jsonl", sheet)
    return _attachment(packed.getvalue(), f"{name}.zip")


def _attachment(content: bytes, name: str) -> ResponseReturnValue:
    return send_file(io.BytesIO(content), "application/octet-stream", as_attachment=True, download_name=name)
