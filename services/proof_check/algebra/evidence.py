"""Findings about a wrong line, each with the numbers that show it."""

from services.proof_check.algebra.diagnosis import LOSING, diagnose_expression, diagnose_statement
from services.proof_check.algebra.question import Question
from services.proof_check.algebra.spans import changed_span
from services.proof_check.algebra.work import Step, basis_of
from stepmark.marking.checks import Basis, Finding
from stepmark.maths.calculus import resolved
from stepmark.maths.equality import Difference, Equality
from stepmark.maths.evaluation import value_at
from stepmark.maths.numbers import Point, shown
from stepmark.maths.solutions import Comparison, holds
from stepmark.maths.tree import Node, has, only_equations
from stepmark.wording import Message


def note(key: str, **values: object) -> Message:
    return Message(f"algebra.{key}", {name: str(value) for name, value in values.items()})


def spoken(point: Point) -> str:
    return ", ".join(f"{name} = {shown(value)}" for name, value in point.items())


def against(before: Step) -> Message:
    return note("against_line", line=before.line) if before.line else note("against_question")


def _finding(kind: str, before: Step, after: Step, proved: bool, said: list[Message], cause: str) -> Finding:
    named = [Message(f"misconceptions.{cause}")] if cause else []
    span = changed_span(before.meant, after.written)
    return Finding(kind, after.line, basis_of(proved), (against(before), *said, *named), span, cause)


def wrong_expression(
    question: Question, before: Step, after: Step, found: Equality, *, slopes: bool
) -> Finding:
    assert found.difference  # noqa: S101 - only called with a counterexample
    cause = diagnose_expression(question, before, after.meant, found.difference, slopes=slopes)
    return _finding(
        "wrong_step", before, after, found.proved, [differing_values(found.difference, slopes)], cause
    )


def differing_values(difference: Difference, slopes: bool) -> Message:
    at, before = spoken(difference.point), shown(difference.before)
    if difference.after is None:
        return note("no_value_at", at=at, before=before) if at else note("no_value")
    key = "slopes_differ" if slopes else "values_differ"
    return note(f"{key}_at" if at else key, at=at, before=before, after=shown(difference.after))


def false_calculation(line: int, sides: Node, found: Equality, *, slopes: bool = False) -> Finding:
    assert found.difference  # noqa: S101 - only called with a counterexample
    point, left, right = found.difference.point, found.difference.before, found.difference.after
    key = ("side_slopes_differ" if slopes else "sides_differ") + ("_at" if point else "")
    said = (
        note("no_value")
        if right is None
        else note(key, at=spoken(point), left=shown(left), right=shown(right))
    )
    return Finding(
        "wrong_step", line, basis_of(found.proved), (said,), changed_span(sides.args[0], sides.args[1])
    )


def wrong_statement(question: Question, before: Step, after: Step, compared: Comparison) -> Finding:
    lost_only = compared.lost and not compared.gained and (compared.shared or after.meant.op == "truth")
    cause = diagnose_statement(question, before, after.meant, compared)
    drops = lost_only and only_equations(before.meant) and (not cause or cause in LOSING)
    kind = "lost_solution" if drops else "wrong_step"
    return _finding(
        kind, before, after, compared.proved, _witness(question, after.meant, compared, kind), cause
    )


def _witness(question: Question, after: Node, compared: Comparison, kind: str) -> list[Message]:
    if compared.meaningless:
        return [note("no_value")]
    point = (compared.lost or compared.gained)[0]
    if not point:
        return [note("true_to_false" if compared.lost else "false_to_true")]
    if not compared.lost:
        return [note("gained", at=spoken(point))]
    return [
        note("dropped" if kind == "lost_solution" else "lost", at=spoken(point)),
        *sides_at(question, after, point),
    ]


def sides_at(question: Question, statement: Node, point: Point) -> list[Message]:
    """What the line says at a point where it is false, if that is more than the point itself."""
    if statement.op != "relation" or has(statement, "plus_minus", "numbers") or not statement.letters:
        return []
    if (
        any(side.op == "symbol" for side in statement.args)
        or holds(statement, point, question.domain) is None
    ):
        return []
    left, right = (shown(value_at(resolved(side), point, imaginary=True)) for side in statement.args)
    return [note("would_say", left=left, sign=statement.name, right=right)]


def rounded_after_equals(line: int) -> Finding:
    return Finding("rounding", line, Basis.PROVED, (note("rounded_after_equals"),))
