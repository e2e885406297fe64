"""What a teacher calls a kind of mistake."""

from dataclasses import dataclass

from lti_gateway.web.words import language, plain, said
from stepmark.marking.headings import heading_key
from stepmark.wording import Message
from stepmark.wording.catalogue import entries

# Their cause is the teacher's own words: the name of a rule, or a finding that they added.
_NAMED_BY_TEACHER = ("teacher", "rule", "hint")


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    advice: str = ""
    """What students are told about the misconception."""


def heading_of(problem_type: str, kind: str, cause: str) -> Heading:
    if kind in _NAMED_BY_TEACHER and cause:
        return Heading(cause)
    if f"cause_{cause}" in entries("en", "insight"):
        known = cause in entries("en", "misconceptions")
        return Heading(
            plain(f"insight.cause_{cause}"), said(Message(f"misconceptions.{cause}")) if known else ""
        )
    # A question can be replaced by one of another type while its old answers stay.
    title = plain(heading_key(problem_type, kind) or "insight.other_mistake")
    theorem = _theorem_title(cause) if problem_type in ("geometry", "parts") else ""
    return Heading(plain("insight.needs_theorem", heading=title, theorem=theorem) if theorem else title)


def _theorem_title(key: str) -> str:
    from stepmark.maths.geometry.theorems import theorems

    return theorems()[key].title(language()) if key in theorems() else ""
