"""The keys of `type: program`."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from stepmark.patterns.python import UnreadableError, check_labels, check_syntax
from stepmark.patterns.syntax import PatternError, parse
from stepmark.problems.common import CommonKeys, Listed, Points, Section
from stepmark.problems.literals import literal

MAX_TESTS = 100
MAX_TOTAL_SECONDS = 120
MAX_RULES = 50
MAX_PATTERNS_IN_RULE = 6


def _pattern(text: str) -> str:
    try:
        check_labels(parse(text))
    except PatternError as error:
        raise ValueError(str(error)) from None
    return text


def _decimal_point(written: object) -> object:
    return written.replace(",", ".") if isinstance(written, str) else written


Number = Annotated[float, Field(ge=0, allow_inf_nan=False), BeforeValidator(_decimal_point)]
Patterns = Annotated[tuple[Annotated[str, AfterValidator(_pattern)], ...], Listed]


class ProgramTest(Section):
    """With `call`, that expression is evaluated after the program; without, the program runs as a script."""

    name: str = Field(default="", max_length=200)
    call: str = ""
    expect: str | None = None
    """The call's value, as a Python literal."""
    raises: str = Field(default="", max_length=100)
    """The name of the exception that the call must raise instead."""
    stdin: str = ""
    stdout: str | None = None
    hidden: bool = False
    weight: Annotated[Points, Field(gt=0)] = Fraction(1)
    tolerance: Number | None = None

    @field_validator("call")
    @classmethod
    def _an_expression(cls, written: str) -> str:
        try:
            check_syntax(written.strip() or "None", mode="eval")
        except UnreadableError as error:
            remedy = "Write one expression, in 'quotes' if it stands between { and }"
            raise ValueError(f"this is not Python: {error.reason}. {remedy}") from None
        return written.strip()

    @field_validator("expect", mode="before")
    @classmethod
    def _truth_as_text(cls, written: object) -> object:
        return str(written) if isinstance(written, bool) else written

    @field_validator("expect")
    @classmethod
    def _a_value(cls, written: str | None) -> str | None:
        if written is not None:
            literal(written)
        return written

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        of_call = (self.expect is not None) + bool(self.raises)
        if of_call == 2:
            raise ValueError("give `expect` or `raises`, but not both")
        if bool(of_call) > bool(self.call) or not (of_call or self.stdout is not None):
            raise ValueError("give a test `call` and `expect`, or `stdin` and `stdout`")
        return self


class Limits(Section):
    """For each test."""

    seconds: Annotated[Number, Field(ge=0.1, le=30)] = 1
    """Of processor time."""
    memory_mb: int = Field(default=256, ge=64, le=1024)
    output_kb: int = Field(default=256, ge=1, le=4096)


class PatternRule(Section):
    """Applies to a program that has every pattern of `present` and none of `absent`."""

    name: str = Field(default="", max_length=200)
    present: Patterns = ()
    absent: Patterns = ()
    hint: str = Field(min_length=1, max_length=2_000)
    deduction: Points = Fraction(0)
    """On the scale of `max_score`."""
    when: Literal["tests_fail", "always"] = "tests_fail"
    """By default a hint alone waits for a failed test, and a deduction always applies."""

    @model_validator(mode="after")
    def _has_patterns(self) -> Self:
        if not 1 <= len(self.present) + len(self.absent) <= MAX_PATTERNS_IN_RULE:
            raise ValueError(f"give a rule 1 to {MAX_PATTERNS_IN_RULE} patterns, under `present` or `absent`")
        return self

    @model_validator(mode="after")
    def _deductions_always_apply(self) -> Self:
        if self.deduction:
            self._default("when", "always")
        return self


class ProgramProblem(CommonKeys):
    type: Literal["program"]
    starter: str = ""
    """What the editor holds before the student's first attempt."""
    setup: str = ""
    tests: tuple[ProgramTest, ...] = Field(max_length=MAX_TESTS)
    tolerance: Number | None = None
    """How far a decimal number may be from the expected one. By default, only as far as rounding takes it."""
    limits: Limits = Limits()
    rules: tuple[PatternRule, ...] = Field(default=(), max_length=MAX_RULES)

    @field_validator("tests")
    @classmethod
    def _at_least_one(cls, tests: tuple[ProgramTest, ...]) -> tuple[ProgramTest, ...]:
        if not tests:
            raise ValueError("give at least one test, such as {call: double(2), expect: 4}")
        return tests

    @model_validator(mode="after")
    def _bounded_in_all(self) -> Self:
        if len(self.tests) * self.limits.seconds > MAX_TOTAL_SECONDS:
            raise ValueError(
                f"all tests together may take {MAX_TOTAL_SECONDS} seconds. Lower `limits.seconds`"
            )
        return self
