"""A student adds photos to an answer, here or from a phone that a QR code has let in."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

import segno
from flask import abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from pydantic import BaseModel, Field
from werkzeug.exceptions import RequestEntityTooLarge

from lti_gateway.clock import now
from lti_gateway.handwriting.tray import Tray, page_in
from lti_gateway.secret import hashed, new_secret
from lti_gateway.storage.tables import PhoneLink, Photo, Question, Role, User
from lti_gateway.student.answering import idempotency_key
from lti_gateway.student.own_work import open_problem
from lti_gateway.student.sketches import submit_with_sketches, typed_so_far
from lti_gateway.submissions.intake import Work, submit
from lti_gateway.web.context import current_gateway
from lti_gateway.web.forms import ROW_ID, read_form
from lti_gateway.web.page_images import page_image
from lti_gateway.web.rate_limits import Rate, spend
from lti_gateway.web.visits import View, Visit, only, signed_in_pages, token_pages
from lti_gateway.web.words import plain
from stepmark.marking.answers import MAX_FILE_BYTES
from stepmark.marking.transcripts import MAX_PAGES, Crop
from stepmark.runtime.wire import encode
from stepmark.v1.events_pb2 import PhotosStored
from stepmark.wording import RefusedError

photographing = signed_in_pages("photographing", __name__)
phone = token_pages("phone", __name__, "/p/<token>")

PHONE_LINK_LIFETIME = timedelta(minutes=20)
_FORM_BYTES = 10_000
_OWN = f"/questions/<{ROW_ID}:question_id>/photos"


class Adjustment(BaseModel):
    """The crop is what to take off each edge, in percent."""

    turns: int = Field(default=0, ge=0, le=3)
    left: float = Field(default=0, ge=0, le=90, title="handwriting.edge_left")
    top: float = Field(default=0, ge=0, le=90, title="handwriting.edge_top")
    right: float = Field(default=0, ge=0, le=90, title="handwriting.edge_right")
    bottom: float = Field(default=0, ge=0, le=90, title="handwriting.edge_bottom")

    @property
    def crop(self) -> Crop:
        if max(self.left + self.right, self.top + self.bottom) > 95:
            raise RefusedError("handwriting.nothing_left")
        return Crop(self.left / 100, self.top / 100, 1 - self.right / 100, 1 - self.bottom / 100)


def _on_both(method: str, path: str) -> Callable[[View], View]:
    """Serves a view of a `Tray` to the signed-in student, and to their phone."""

    def register(view: View) -> View:
        @wraps(view)
        def signed_in(visit: Visit, question_id: int, **arguments: Any) -> ResponseReturnValue:
            g.place = {"question_id": question_id}
            return view(_tray_of(visit, visit.question(question_id)), **arguments)

        @wraps(view)
        def linked(**arguments: Any) -> ResponseReturnValue:
            g.place = {}
            return view(_linked_tray(), **arguments)

        photographing.route(_OWN + path, methods=[method])(only(Role.STUDENT)(signed_in))
        phone.route(path or "/", methods=[method])(linked)
        return view

    return register


@_on_both("GET", "")
def show(tray: Tray) -> str:
    photos = [(photo, page_in(photo.page)) for photo in tray.photos()]
    on_phone = request.blueprint == phone.name
    return render_template(
        "student/photos.html",
        photos=photos,
        on_phone=on_phone,
        problem=g.get("problem"),
        idempotency_key=new_secret(),
    )


@_on_both("POST", "")
def add(tray: Tray) -> ResponseReturnValue:
    spend(Rate.PHOTOS, tray.user_id)
    request.max_content_length = MAX_FILE_BYTES + _FORM_BYTES
    try:
        uploads = [upload for upload in request.files.getlist("file") if upload]
    except RequestEntityTooLarge:
        abort(422, plain("handwriting.too_large", megabytes=MAX_FILE_BYTES // 1_000_000))
    if not uploads:
        raise RefusedError("handwriting.no_file")
    for upload in uploads[:MAX_PAGES]:
        tray.add(upload.read(), request.form.get("in_place_of", ""))
    return _back()


@_on_both("GET", "/<photo_id>")
def image(tray: Tray, photo_id: str) -> ResponseReturnValue:
    return page_image(tray.gateway.blobs, [page_in(_photo(tray, photo_id).page)], 1)


@_on_both("POST", "/<photo_id>")
def change(tray: Tray, photo_id: str) -> ResponseReturnValue:
    photo = _photo(tray, photo_id)
    actions = {"remove": tray.remove, "reset": tray.reset, "up": tray.move_up}
    if action := actions.get(request.form.get("do", "")):
        action(photo)
    else:
        spend(Rate.PHOTOS, tray.user_id)
        adjustment = read_form(Adjustment)
        tray.adjust(photo, adjustment.turns, adjustment.crop)
    return _back()


@photographing.post(_OWN + "/phone")
@only(Role.STUDENT)
def link_phone(visit: Visit, question_id: int) -> str:
    tray, token = _tray_of(visit, visit.question(question_id)), new_secret()
    spend(Rate.PHOTOS, tray.user_id)
    owner = {"question_id": tray.question_id, "user_id": tray.user_id}
    with visit.gateway.database.write() as session:
        session.add(PhoneLink(token_hash=hashed(token), expires_at=now() + PHONE_LINK_LIFETIME, **owner))
    address = visit.gateway.base_url + url_for("phone.show", token=token)
    code = segno.make(address).svg_inline(omitsize=True, light="#fff", title=plain("handwriting.code"))
    minutes = PHONE_LINK_LIFETIME // timedelta(minutes=1)
    return render_template("student/phone_code.html", code=Markup(code), address=address, minutes=minutes)  # noqa: S704 - our own SVG


@photographing.post(_OWN + "/hand-in")
@only(Role.STUDENT)
def hand_in(visit: Visit, question_id: int) -> ResponseReturnValue:
    question, sign_in = visit.question(question_id), visit.sign_in
    spend(Rate.SUBMISSIONS, sign_in.user_id)
    tray = _tray_of(visit, question)
    if g.problem.type == "teacher_marked":
        work = Work(idempotency_key(), typed_so_far(visit, question), language=sign_in.language)
        stored = submit_with_sketches(visit, question, work)
        return redirect(url_for("student.work", show=stored.id, _anchor="result"), 303)
    photos = tray.photos()
    pages = tuple(page_in(photo.page) for photo in photos)
    work = Work(idempotency_key(), "", language=sign_in.language, photos=PhotosStored(pages=encode(pages)))
    stored = submit(visit.gateway.database, visit.assignment, question, sign_in.user_id, work)
    for photo in photos:
        tray.remove(photo)
    return redirect(url_for("confirming.show", submission_id=stored.id), 303)


def _tray_of(visit: Visit, question: Question) -> Tray:
    g.problem = open_problem(visit, question)
    if g.problem.type == "program":
        abort(404, plain("handwriting.not_for_programs"))
    return Tray(visit.gateway, question.id, visit.sign_in.user_id)


def _linked_tray() -> Tray:
    gateway = current_gateway()
    with gateway.database.read() as session:
        link = session.get(PhoneLink, hashed(g.token))
        g.language = link and session.get_one(User, link.user_id).language
    if link is None or link.expires_at < now():
        abort(401, plain("handwriting.link_expired"))
    g.frame_origins = ["'self'"]
    spend(Rate.PAGES, link.user_id)
    return Tray(gateway, link.question_id, link.user_id)


def _photo(tray: Tray, photo_id: str) -> Photo:
    return tray.find(photo_id) or abort(404, plain("handwriting.no_page"))


def _back() -> ResponseReturnValue:
    return redirect(url_for(".show", **g.place), 303)
