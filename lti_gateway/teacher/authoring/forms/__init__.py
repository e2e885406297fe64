"""The editor's form for each type of problem: the common keys first, and the rarer ones folded away."""

from dataclasses import replace

from lti_gateway.teacher.authoring.fields import Field
from lti_gateway.teacher.authoring.forms import (
    algebra,
    calculation,
    geometry,
    linear_algebra,
    program,
    proof,
    short_answer,
    teacher_marked,
)
from lti_gateway.teacher.authoring.forms.common import HINTS, QUESTION, TITLE, VARIANTS, fold
from stepmark.problems.multipart import ITEM_TYPES, LABELS

_OWN = {
    "algebra": algebra.FIELDS,
    "calculation": calculation.FIELDS,
    "linear_algebra": linear_algebra.FIELDS,
    "geometry": geometry.FIELDS,
    "parts": (
        replace(QUESTION, word="stem"),
        Field("items", "parts", "parts", options=tuple(LABELS)),
        fold("whole_solution", Field("solution", "working", "parts_solution")),
    ),
    "proof": proof.FIELDS,
    "short_answer": short_answer.FIELDS,
    "program": program.FIELDS,
    "teacher_marked": teacher_marked.FIELDS,
}

FORMS = {kind: (TITLE, *fields, HINTS, VARIANTS) for kind, fields in _OWN.items()}


def _within_a_part(field: Field) -> Field:
    """Parts do not nest, and each must say what it is worth."""
    if field.key == "max_score" and not field.word:
        return replace(field, sample="")
    return replace(field, fields=tuple(one for one in field.fields if one.word != "goal_items"))


PART_FORMS = {
    kind: (*map(_within_a_part, fields), HINTS) for kind, fields in _OWN.items() if kind in ITEM_TYPES
}

BLANKS = {
    "algebra": "type: algebra\ntask: solve\nmax_score: 10\n",
    "calculation": "type: calculation\nmax_score: 10\n",
    "linear_algebra": "type: linear_algebra\ntask: evaluate\nmax_score: 10\n",
    "geometry_find": "type: geometry\nfind: ''\nmax_score: 10\n",
    "geometry_proof": "type: geometry\nmax_score: 10\n",
    "parts": "type: parts\n",
    "proof": "type: proof\nmax_score: 10\n",
    "short_answer": "type: short_answer\ncriteria: [{}]\n",
    "program": "type: program\nmax_score: 10\ntests: [{}]\n",
    "teacher_marked": "type: teacher_marked\ncriteria: [{}]\n",
}

FRESH_PARTS = {
    "algebra": {"type": "algebra", "task": "solve", "max_score": "2"},
    "calculation": {"type": "calculation", "max_score": "2"},
    "linear_algebra": {"type": "linear_algebra", "task": "evaluate", "max_score": "2"},
    "geometry": {"type": "geometry", "find": "", "max_score": "2"},
    "teacher_marked": {"type": "teacher_marked", "criteria": [{}]},
}
