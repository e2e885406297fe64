"""What the desk calls a student, and how it compares names: as people do, and alike on every database."""

import re
import unicodedata

from flask import g

from lti_gateway.secret import hashed
from lti_gateway.storage.tables import Assignment
from lti_gateway.web.words import plain

_ACCENTS = re.compile("[\u0300-\u036f]")
_DIGITS = re.compile("[0-9]+")


def name_of(name: str, subject: str) -> str:
    """Where names are hidden, a code that stays the same within the assignment and differs in the next."""
    assignment: Assignment = g.visit.assignment
    if assignment.hide_names:
        return plain("desk.nameless", code=hashed(f"{assignment.id} {subject}")[:6].upper())
    return name or plain("desk.nameless", code=subject[:8])


def folded(name: str) -> str:
    """Without case or accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold()))


def sort_key(name: str) -> str:
    """Puts Ömer beside Omar, and Student 9 before Student 10."""
    return _DIGITS.sub(lambda number: number[0].zfill(12), folded(name))
