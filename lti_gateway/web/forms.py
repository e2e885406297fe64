"""Reads a form into a model, or refuses it in the user's language."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Annotated, TypeVar

from flask import request
from pydantic import AfterValidator, BaseModel, Field, ValidationError

from lti_gateway.lti.claims import Text
from lti_gateway.web.words import plain
from stepmark.wording import RefusedError

Form = TypeVar("Form", bound=BaseModel)

MAX_COMMENT_CHARACTERS = 5_000
Comment = Annotated[
    Text,
    AfterValidator(lambda text: text.replace("\r\n", "\n").strip()),
    Field(max_length=MAX_COMMENT_CHARACTERS),
]
# Larger numbers are an error in PostgreSQL, where they should simply match nothing.
ROW_ID = "int(max=2147483647)"

_BOUNDS = {
    "greater_than_equal": "ge",
    "less_than_equal": "le",
    "too_long": "max_length",
    "string_too_long": "max_length",
}


def read_form(kind: type[Form], given: Mapping[str, object] | None = None) -> Form:
    """An empty field counts as left out. A field's `title` is the catalogue key of its label."""
    if given is None:
        given = filled(request.form)
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        label = plain(title) if (title := kind.model_fields[name].title) else name
        if bound := _BOUNDS.get(fault["type"]):
            raise RefusedError(f"desk.field_{bound}", label=label, limit=fault["ctx"][bound]) from None
        cause = {"missing": "missing", "value_error": "not_points"}.get(fault["type"], "unusable")
        raise RefusedError(f"desk.field_{cause}", label=label) from None


def filled(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in fields.items() if value.strip()}


def rows_sent(kind: type[BaseModel], prefix: str = "") -> list[dict[str, str]]:
    """The filled fields of each row, where the form repeats one input for each of the model's fields."""
    names = list(kind.model_fields)
    columns = (request.form.getlist(prefix + name) for name in names)
    return [filled(dict(zip(names, row, strict=True))) for row in zip_longest(*columns, fillvalue="")]
