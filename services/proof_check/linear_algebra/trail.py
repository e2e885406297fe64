"""Moves a fault from a line that only goes on from an earlier one, to where the work left the question."""

import math
import operator
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from services.proof_check import backtracking
from services.proof_check.linear_algebra.evidence import note
from services.proof_check.linear_algebra.landmarks import is_landmark, landmarks_of
from services.proof_check.linear_algebra.question import Question
from services.proof_check.linear_algebra.reading import Entry
from services.proof_check.linear_algebra.work import Suspect, Work
from stepmark.marking.checks import Basis, Check, CheckedLine, Finding, Verdict
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.matrix import Matrix, Quantity, entries_of, letters_of
from stepmark.maths.matrices.spaces import number_of
from stepmark.maths.numbers import is_real
from stepmark.maths.tree import ONE, Node, neg

_AS_ROUNDED = 2e-3
_COFACTORS = re.compile(r"(?i:cof|kofak)|\bC ?=")


class _Stated(NamedTuple):
    """A claim that ends at numbers."""

    name: str
    sides: tuple[Node, ...]
    value: Quantity


def traced(work: Work, read: Sequence[Entry], check: Check) -> Check:
    suspects = [one for one in check.findings if one.line in work.suspects and one.kind == "wrong_step"]
    if not suspects:
        return check
    expected, faulted = _expected(work.question), {one.line for one in check.findings}
    steps = _steps(work, read, expected, faulted)
    findings, lines = list(check.findings), {one.reading.line.number: one for one in check.lines}
    moved_to: set[int] = set()
    for fault in suspects:
        line = fault.line or 0
        entry_line = _where_entry_was_found(steps, line, work.suspects[line])
        if (earliest := backtracking.source(steps, entry_line, expected)) == line:
            continue
        findings.remove(fault)
        lines[line] = CheckedLine(lines[line].reading, Verdict.TEXT)
        if earliest not in moved_to | (faulted - work.suspects.keys()):
            findings.append(Finding("wrong_step", earliest, Basis.HEURISTIC, (note("astray", line=line),)))
        moved_to.add(earliest)
    findings.sort(key=lambda one: (one.line is None, one.line))
    return replace(check, lines=tuple(lines.values()), findings=tuple(findings))


def _where_entry_was_found(steps: Sequence[backtracking.Step], line: int, suspect: Suspect) -> int:
    """The entries of a vector may have been worked out one by one, just before it is written down."""
    entries = _numbers(suspect.value)
    found = [(step.line, end) for step in steps if step.line < line for end in step.ends][-len(entries) :]
    is_collected = len(entries) > 1 and [end for _, end in found] == entries
    return found[suspect.place][0] if is_collected else line


def _steps(
    work: Work, read: Sequence[Entry], expected: set[float], faulted: set[int | None]
) -> list[backtracking.Step]:
    steps: list[backtracking.Step] = []
    earlier: list[tuple[int, _Stated]] = []
    for entry in read:
        line, stated = entry.number, list(_stated(work.question, entry))
        taken_in = [side for one in stated for side in _taken_in(one.sides)]
        written = work.suspects[line].wrong if line in work.suspects else taken_in
        # A fault that is charged has been followed through already.
        is_open = line not in faulted or line in work.suspects
        strays = [
            one.value for one in stated if is_open and _is_stray(work.question, entry, one.value, expected)
        ]
        steps.append(
            backtracking.Step(
                line,
                backtracking.figures(written),
                ends=tuple(size for one in stated for size in _size(one.value)),
                strays=tuple(size for value in strays for size in _size(value)),
                rests_on=frozenset(at for at, old in earlier if any(_is_made_of(one, old) for one in stated)),
            )
        )
        earlier += ((line, one) for one in stated)
    return steps


def _stated(question: Question, entry: Entry) -> Iterator[_Stated]:
    for claim in entry.options[0]:
        for part in claim.written.args if claim.written.op in ("and", "list") else [claim.written]:
            sides = part.args if part.op in ("relation", "chain") else (part,)
            with suppress(ArithmeticError, UndecidedError):
                value = question.scope.value(question.in_unit(sides[-1]))
                if not letters_of(value):
                    yield _Stated(sides[0].name * (sides[0].op == "symbol"), sides, value)


def _taken_in(sides: tuple[Node, ...]) -> tuple[Node, ...]:
    """Without a result that the claim works out itself."""
    return sides[:-1] if len(sides) > 1 and not sides[-2].letters else sides


def _numbers(value: Quantity) -> list[float]:
    """Empty unless they are all real, and of an ordinary size."""
    with suppress(ArithmeticError, UndecidedError):
        numbers = [] if letters_of(value) else list(map(number_of, entries_of(value)))
        if all(is_real(one) and (not one or backtracking.is_tame(one)) for one in numbers):
            return list(map(float, numbers))
    return []


def _size(value: Quantity) -> list[float]:
    """A number itself, or the length of a vector or a matrix; nothing for zero."""
    numbers = _numbers(value)
    return list(filter(None, numbers if isinstance(value, Node) else [math.hypot(*numbers)]))


def _expected(question: Question) -> set[float]:
    """Without their signs."""
    known = [*landmarks_of(question.problem), *filter(None, [question.target])]
    sizes = [abs(size) for value in known for size in _size(value)]
    found = {2.0, *sizes, *(size**2 for size in sizes)}
    given = question.scope.names.values()
    found |= {abs(entry) for value in known if value not in given for entry in _numbers(value)}
    vectors = [_numbers(value) for value in known if isinstance(value, Matrix) and value.is_vector]
    found |= {abs(sum(map(operator.mul, *pair))) for pair in product(vectors, repeat=2)}
    if question.asks_angle:
        lengths = [size for value in known if isinstance(value, Matrix) for size in _size(value)]
        found |= {first * second for first, second in product(lengths, repeat=2)}
        for angle in _size(question.target) if question.target else ():
            radians = math.radians(angle) if question.scope.degrees else angle
            found |= {radians, *(abs(ratio(radians)) for ratio in (math.cos, math.sin, math.tan))}
    return found


def _is_stray(question: Question, entry: Entry, value: Quantity, expected: set[float]) -> bool:
    if isinstance(value, Node):
        return not any(
            math.isclose(abs(size), one, rel_tol=_AS_ROUNDED) for size in _size(value) for one in expected
        )
    if value in question.scope.names.values():
        return False
    if value.is_vector:
        return not is_landmark(question, value) and not is_landmark(question, value.scaled(neg(ONE)))
    if (matrix := question.matrix) and matrix.is_square and _is_multiple(value, matrix.minors()):
        return bool(_COFACTORS.search(entry.lines[0].text)) and not _is_multiple(value, matrix.cofactors())
    return not is_landmark(question, value)


def _is_made_of(new: _Stated, old: _Stated) -> bool:
    """By its name, or as an inverse is made of minors: by signs, transposing and dividing."""
    if old.name and any(old.name in side.letters for side in new.sides):
        return True
    if not isinstance(old.value, Matrix) or not isinstance(new.value, Matrix) or old.value.is_vector:
        return False
    rows = enumerate(old.value.rows)
    signed = Matrix.of((neg(cell) if (i + j) % 2 else cell for j, cell in enumerate(row)) for i, row in rows)
    return any(
        _is_multiple(new.value, one) for base in (old.value, signed) for one in (base, base.transposed)
    )


def _is_multiple(first: Matrix, second: Matrix) -> bool:
    ours, theirs = _numbers(first), _numbers(second)
    if first.size != second.size or not (any(ours) and any(theirs)):
        return False
    inner = sum(a * b for a, b in zip(ours, theirs, strict=True))
    return math.isclose(abs(inner), math.hypot(*ours) * math.hypot(*theirs))
