"""The visitor's language, which the practice LMS speaks and names in their launches."""

from babel import Locale
from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from stepmark.wording import LANGUAGES, spoken_language
from stepmark.wording.catalogue import entries, template
from stepmark_cli.demo.lms.records import current_lms

_COOKIE = "practice-language"

languages = Blueprint("languages", __name__)


@languages.get("/language/<chosen>")
def choose(chosen: str) -> ResponseReturnValue:
    if chosen not in LANGUAGES:
        abort(404)
    back = "".join(filter(str.isprintable, request.args.get("back", ""))).lstrip("/\\")
    response = redirect(f"{request.script_root}/{back}", 303)
    response.set_cookie(_COOKIE, chosen, path=request.script_root or "/", samesite="Lax")
    return response


def chosen_language() -> str:
    """Empty until the visitor has chosen one."""
    return spoken_language(request.cookies.get(_COOKIE, ""))


def language() -> str:
    return chosen_language() or spoken_language(current_lms().locale) or "en"


@languages.app_template_global()
def other_languages() -> list[tuple[str, str | None]]:
    """Each with its own name for itself."""
    return [(code, Locale(code).language_name) for code in sorted(LANGUAGES - {language()})]


def t(entry: str, default: str = "", **values: object) -> str:
    if entry not in entries("en", "demo") and default:
        return default
    return template(f"demo.{entry}", language()).format_map(values)
