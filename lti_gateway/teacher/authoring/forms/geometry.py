"""The form for `type: geometry`."""

from typing import Literal

from lti_gateway.teacher.authoring.fields import Field
from lti_gateway.teacher.authoring.forms.common import (
    MAX_SCORE,
    OWN_WORDS,
    accuracy,
    choice,
    fold,
    rows,
    scheme,
    shy,
)
from stepmark.problems import geometry

_PRICES = geometry.Scheme.model_validate({})
_PRICED = (
    "wrong_statement", "circular", "redundant", "reasons_cap", "wrong_setup", "wrong_step", "lost_solution",
    "extra_solution", "unit", "rounding", "unfinished", "missing_working", "no_progress",
)  # fmt: skip
_PROVE, _FIND = Field("prove", "maths", sample="<ACD = <BCD"), Field("find", "maths", sample="BC")
_FINDING = (
    accuracy("any"),
    choice("working", Literal["optional", "required", "reasons"], "optional"),
    Field("ambiguous", "tick"),
)
_ITEM = Field("", "either", "goal", (fold("goal_prove", _PROVE), fold("goal_find", _FIND, accuracy("same"))))

FIELDS = (
    Field("", "sketch", "sketch"),
    fold(
        "typed_sketch",
        *shy(
            Field(
                "points",
                "named",
                "corners",
                (Field("0", "number", "x"), Field("1", "number", "y")),
                options=tuple("ABCDEFGHKLMNOPQRSTUVWXYZ"),
                fresh=["0", "0"],
            ),
            Field("lines", "lines", sample="ADB"),
            rows("circles", "circles", Field("center", "letters"), Field("through", "letters")),
            Field(
                "angle_labels",
                "named",
                fields=(Field("", "letters", "angle"),),
                options=tuple("123456789"),
                fresh="",
            ),
        ),
    ),
    Field("given", "lines", sample="AC = BC"),
    Field(
        "",
        "either",
        "goal",
        (
            fold("goal_prove", _PROVE),
            fold("goal_find", _FIND, *_FINDING),
            fold("goal_items", rows("items", "items", _ITEM, Field("share", "number")), *_FINDING),
        ),
    ),
    OWN_WORDS,
    Field("solution", "working", "rows_solution"),
    MAX_SCORE,
    fold(
        "strictness",
        Field("strict", "tick"),
        Field("follow_through", "tick", "follow_rows"),
        Field("forbidden", "lines"),
    ),
    scheme(
        {
            "significant_theorem.missing": _PRICES.significant_theorem.missing,
            "basic_theorem.missing": _PRICES.basic_theorem.missing,
            **{key: getattr(_PRICES, key) for key in _PRICED},
        }
    ),
)
