"""Draws a student's values for `parameters`, within what `require` allows."""

import hashlib
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from stepmark.maths.errors import UndecidedError, UnreadError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.notation import Conventions, interpretations
from stepmark.maths.numbers import is_exact, recognised
from stepmark.maths.tree import STATEMENTS, Node
from stepmark.problems.common import OneOrMore, Section
from stepmark.problems.faults import Fault

Values: TypeAlias = Mapping[str, str]
"""Each as it is to be written: `-3`, `2.5`, `3/4`, or any text from `choose`."""

MAX_DRAWS = 1000
_MOST_PLACES = 9
_LARGEST = 10**30
_NAME = r"[A-Za-z][A-Za-z0-9_]*"


class ParameterError(Exception):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.fault = Fault(key, message)


class NoValueError(ParameterError):
    """A formula has no value for this draw, though it may for another."""


class Parameter(Section):
    """A range, a list to `choose` from, or a `value`. Any number may be a formula in earlier parameters."""

    min: str = ""
    max: str = ""
    step: str = "1"
    choose: tuple[str, ...] = ()
    value: str = ""

    @model_validator(mode="after")
    def _of_one_kind(self) -> Self:
        if bool(self.min) != bool(self.max) or sum(map(bool, (self.min, self.choose, self.value))) != 1:
            raise ValueError("write {min: 2, max: 9}, {choose: [3, 5]} or {value: a + 1}")
        return self


class Variation(Section):
    parameters: dict[Annotated[str, StringConstraints(pattern=f"^{_NAME}$")], Parameter] = Field(
        default_factory=dict, max_length=30
    )
    require: OneOrMore = Field(default=(), max_length=30)

    def draw(self, seed: str) -> Values:
        obstacle = ParameterError("require", "")
        for attempt in range(MAX_DRAWS):
            values: dict[str, str] = {}
            try:
                for name, parameter in self.parameters.items():
                    values[name] = _drawn(
                        parameter, f"parameters.{name}", values, f"{seed}\n{attempt}\n{name}"
                    )
                for index, condition in enumerate(self.require):
                    _insist(condition, f"require.{index}", values)
            except NoValueError as error:
                obstacle = error
            else:
                return values
        advice = f"No luck in {MAX_DRAWS:,} draws: widen the ranges, or work one parameter out with `value`."
        raise ParameterError(obstacle.fault.key, f"{obstacle.fault.message} {advice}")


def _pick(count: int, seed: str) -> int:
    """From a hash, since `random` does not promise the same draws in every version of Python."""
    return int.from_bytes(hashlib.sha256(seed.encode(errors="replace")).digest()) % count


def _drawn(parameter: Parameter, key: str, values: Values, seed: str) -> str:
    if parameter.choose:
        return parameter.choose[_pick(len(parameter.choose), seed)]
    if parameter.value:
        return worked_out(parameter.value, f"{key}.value", values)
    low, high, step = (
        _number(getattr(parameter, end), f"{key}.{end}", values) for end in ("min", "max", "step")
    )
    if step <= 0 or high < low:
        raise NoValueError(key, "`min` must not be above `max`, and `step` must be above 0.")
    drawn = low + step * _pick((high - low) // step + 1, seed)
    return _written(drawn, as_decimal="/" not in parameter.min + parameter.step)


def _formula(text: str, key: str, values: Values) -> Node:
    def put_in(found: re.Match[str]) -> str:
        names = [found[0]] if found[0] in values else list(found[0])
        return "".join(f" ({values[name]}) " for name in names) if values.keys() >= set(names) else found[0]

    try:
        node = next(interpretations(re.sub(_NAME, put_in, text), Conventions(prose=False))).claims[0].meaning
    except UnreadError:
        known = ", ".join(values) or "none"
        raise ParameterError(
            key, f"`{text}` cannot be read. The parameters known here are: {known}."
        ) from None
    if node.letters:
        raise ParameterError(
            key, f"`{text}` uses a name that is not a parameter. Add it to `parameters` first."
        )
    return node


def _number(text: str, key: str, values: Values) -> Fraction:
    if re.fullmatch(r"-?[0-9]{1,20}", text):
        return Fraction(text)
    try:
        value = Evaluator().value_or_none(_formula(text, key, values), {})
    except UndecidedError:
        raise ParameterError(key, f"`{text}` is not a number that can be worked out. Correct it.") from None
    if value is None or not is_exact(value := recognised(value)):
        raise NoValueError(key, f"`{text}` does not come to a whole number or a fraction.")
    if max(abs(value.numerator), value.denominator) > _LARGEST:
        raise ParameterError(key, f"`{text}` has more than the limit of 30 digits. Use smaller numbers.")
    return Fraction(value)


def _insist(condition: str, key: str, values: Values) -> None:
    statement = _formula(condition, key, values)
    try:
        met = Evaluator().holds(statement, {}) if statement.op in STATEMENTS else None
    except UndecidedError:
        raise ParameterError(key, f"`{condition}` cannot be worked out. Make it simpler.") from None
    if statement.op not in STATEMENTS:
        raise ParameterError(key, "Write a condition, such as `a != b`.")
    if not met:
        raise NoValueError(key, f"`{condition}` is not met.")


def worked_out(formula: str, key: str, values: Values) -> str:
    """A parameter as it was drawn, or the value of a formula in the parameters."""
    if formula.strip() in values:
        return values[formula.strip()]
    decimals = "." in formula or any("." in values.get(name, "") for name in re.findall(_NAME, formula))
    return _written(_number(formula, key, values), as_decimal=decimals)


def _written(value: Fraction, *, as_decimal: bool) -> str:
    scaled = abs(value) * 10**_MOST_PLACES
    if not as_decimal or value.denominator == 1 or scaled.denominator > 1:
        return str(value)
    whole, decimals = divmod(int(scaled), 10**_MOST_PLACES)
    return f"{'-' * (value < 0)}{whole}.{decimals:0{_MOST_PLACES}}".rstrip("0")
