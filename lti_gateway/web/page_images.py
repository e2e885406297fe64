"""Serves a cleaned page."""

from collections.abc import Sequence

from flask import Response, abort

from lti_gateway.web.words import plain
from stepmark.marking.transcripts import Page
from stepmark.runtime.blobs import Blobs


def page_image(blobs: Blobs, pages: Sequence[Page], number: int) -> Response:
    """Always a JPEG that Stepmark encoded itself, never the bytes that were uploaded."""
    if not 1 <= number <= len(pages):
        abort(404, plain("handwriting.no_page"))
    # Each line's crop shows the same image.
    headers = {"Cache-Control": "private, max-age=600"}
    return Response(blobs.get(pages[number - 1].image), mimetype="image/jpeg", headers=headers)
