"""Findings about a wrong line, each with the entry or the numbers that show it."""

from collections.abc import Sequence
from fractions import Fraction

from services.proof_check.algebra import evidence as algebra
from services.proof_check.algebra.work import basis_of
from stepmark.marking.checks import Basis, Finding, Span
from stepmark.maths.equality import Difference, equality
from stepmark.maths.matrices.evaluation import same_entry
from stepmark.maths.matrices.matrix import DimensionError, Matrix, Quantity, entries_of
from stepmark.maths.matrices.reading import is_matrix
from stepmark.maths.numbers import Value, shown
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import Node, walk
from stepmark.wording import Message


def note(key: str, **values: object) -> Message:
    return Message(f"linear_algebra.{key}", {name: str(value) for name, value in values.items()})


def against(line: int) -> Message:
    return algebra.note("against_line", line=line) if line else algebra.note("against_question")


def listed(values: Sequence[Value]) -> str:
    return f"({', '.join(map(shown, values))})"


def mismatch(error: DimensionError) -> Message:
    return note(f"sizes_{error.operation}", first=error.sizes[0], second=error.sizes[-1])


def wrong_step(line: int, *said: Message, span: Span | None = None, cause: str = "") -> Finding:
    return Finding("wrong_step", line, Basis.PROVED, said, span, cause)


def differing(first: Quantity, second: Quantity) -> list[int]:
    pairs = zip(entries_of(first), entries_of(second), strict=True)
    return [index for index, pair in enumerate(pairs) if not same_entry(*pair)]


def span_of_entry(written: Node, index: int) -> Span | None:
    span = (
        [cell for row in written.args for cell in row.args][index : index + 1] if is_matrix(written) else []
    )
    return Span(*span[0].span) if span and span[0].span else None


def wrong_value(line: int, right: Quantity, wrong: Quantity, written: Node, *first: Message) -> Finding:
    """Names the first entry that differs."""
    places = differing(right, wrong)
    found = equality(entries_of(right)[places[0]], entries_of(wrong)[places[0]], Domain())
    assert found.difference  # noqa: S101 - the entry differs
    said = [*first]
    if isinstance(wrong, Matrix):
        row, column = divmod(places[0], wrong.width)
        where = (
            note("component", index=places[0] + 1)
            if wrong.is_vector
            else note("entry", row=row + 1, column=column + 1)
        )
        said.append(where)
    said.append(_differing_values(found.difference, written))
    if len(places) > 1:
        said.append(note("more_entries", count=len(places)))
    return Finding("wrong_step", line, basis_of(found.proved), tuple(said), span_of_entry(written, places[0]))


def _differing_values(difference: Difference, written: Node) -> Message:
    """In decimals, if the student writes those."""
    said = algebra.differing_values(difference, slopes=False)
    if not any(part.op == "number" and "." in part.name for part in walk(written)):
        return said
    values = dict(said.values)
    for name, value in (("before", difference.before), ("after", difference.after)):
        if isinstance(value, Fraction) and 1000 % value.denominator == 0 and abs(value) < 10**9:
            values[name] = f"{float(value):.15g}"
    return Message(said.key, values)
