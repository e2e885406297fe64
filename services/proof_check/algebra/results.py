"""The values at which an answer ends, for a later part of the question to go on from."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from services.proof_check.algebra.question import Mode, Question
from services.proof_check.algebra.work import Step, Work
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import constant_value
from stepmark.maths.forms import solved_value
from stepmark.maths.notation import plain
from stepmark.maths.tree import CALCULUS, Node, branches, has, relations, substitute
from stepmark.problems.carrying import Result


def results(question: Question, work: Work, answer_line: int | None) -> tuple[Result, ...]:
    """A value that was rounded is followed by what it was before."""
    tip = next((step for step in reversed(work.steps) if step.line == answer_line), work.tip)
    if not tip.line or question.problem.task == "prove":
        return ()
    ends = [*work.cases, tip]
    unrounded = [next(step for step in end.path() if not step.rounded) for end in ends]
    found: list[Result] = []
    with suppress(UndecidedError, UndefinedError, RecursionError):
        found += _reached(question, work, ends)
        if found and unrounded != ends:
            found += _reached(question, work, unrounded)
    return tuple(found)


def _reached(question: Question, work: Work, ends: Sequence[Step]) -> Iterator[Result]:
    tip = ends[-1]
    if question.mode is Mode.REWRITING:
        value = substitute(tip.written, work.definitions)
        if not has(value, *CALCULUS):
            yield Result("", plain(value), tip.line)
        return
    for name, values in _solved(question, work, ends).items():
        has_numbers = len(question.unknowns) == 1 and not any(value.letters for value in values)
        if len(values) == 1:
            text = plain(values[0])
            names = (name, "", "least", "greatest") if has_numbers else (name,)
            yield from (Result(one, text, tip.line) for one in names)
        elif has_numbers:
            with suppress(TypeError, OverflowError):  # Complex numbers have no order.
                ordered = sorted(values, key=lambda value: float(constant_value(value) or 0))
                yield Result("least", plain(ordered[0]), tip.line)
                yield Result("greatest", plain(ordered[-1]), tip.line)


def _solved(question: Question, work: Work, ends: Sequence[Step]) -> dict[str, list[Node]]:
    """In simultaneous equations, an unknown's value may stand some lines above the last."""
    found: dict[str, list[Node]] = {}
    for end in ends:
        known: set[str] = set()
        for step in work.steps[:0:-1] if question.mode is Mode.SIMULTANEOUS else [end]:
            stated = [
                solved
                for part in relations(step.written)
                if part.name in ("=", "≈") and (solved := solved_value(part, question.unknowns))
                if solved[0] not in known and solved[1].letters.isdisjoint(question.unknowns)
                if part not in work.rejected and step.line <= end.line
            ]
            for name, value in stated:
                known.add(name)
                found[name] = list(dict.fromkeys([*found.get(name, ()), *branches(value)]))
    return found
