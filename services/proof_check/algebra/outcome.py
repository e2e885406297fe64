"""What the answer as a whole comes to: which slips stand, and whether the task is finished."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from services.proof_check.algebra import endings
from services.proof_check.algebra.endings import Ending
from services.proof_check.algebra.evidence import note
from services.proof_check.algebra.finish import expression_shortfall, statement_shortfall
from services.proof_check.algebra.progress import is_nearer, trivialises
from services.proof_check.algebra.question import Mode, Question
from services.proof_check.algebra.work import MAX_LOOK_BACK, Step, Work
from stepmark.marking.checks import Basis, Finding, Span
from stepmark.maths.calculus import resolved
from stepmark.maths.evaluation import constant_value
from stepmark.maths.forms import solved_value
from stepmark.maths.notation import plain
from stepmark.maths.rounding import is_roundable
from stepmark.maths.solutions import solutions
from stepmark.maths.tree import Node, branches, relations, size
from stepmark.maths.zeros import turning_places

_ONE_STEP_EXPRESSION = 3
_ONE_STEP_STATEMENT = 5
"""A question of so few nodes, such as `2x = 6`, has no working to show."""


class Outcome(NamedTuple):
    findings: tuple[Finding, ...]
    cleared: frozenset[int] = frozenset()
    """Lines that seemed to lose solutions, but were one case of several."""
    answer_line: int | None = None


def _standing_faults(work: Work, ending: Ending) -> list[Finding]:
    """Every fault found on the way, those that the student went back on marked as abandoned."""
    faults = [
        fault if step in ending.standing else replace(fault, facts={"abandoned": "yes"})
        for step in work.steps
        if (fault := ending.faults.get(step, step.fault))
    ]
    return list({(fault.line, fault.kind): fault for fault in (*faults, *work.side_faults)}.values())


def outcome(question: Question, work: Work, *, settled: bool, complete: bool, empty: bool) -> Outcome:
    """An unjudged line may hold the answer unless `settled`, and the working unless `complete`."""
    work, ending = _up_to_the_answer(question, work)
    findings = _standing_faults(work, ending)
    cleared = frozenset(step.line for step, fault in ending.faults.items() if fault is None)
    nearer = (step for step in work.steps[1:] if _is_sound(step, ending) and is_nearer(question, step))
    useful = list(islice(nearer, None if question.problem.working == "required" else 1))
    is_copy_enough = (
        not useful and len(work.steps) > 1 and ending.is_finished and _was_finished(question, ending)
    )
    if not (useful or work.prepared or is_copy_enough):
        if complete:
            findings.append(
                Finding("no_progress", None, Basis.PROVED, (note("empty" if empty else "no_progress"),))
            )
        return Outcome(tuple(findings), cleared)
    if settled:
        lacking = ending.findings + _shortfalls(question, work, ending, useful)
        findings += (finding for finding in lacking if complete or finding.kind != "missing_working")
    return Outcome(tuple(findings), cleared, work.tip.line if ending.is_finished else None)


def _up_to_the_answer(question: Question, work: Work) -> tuple[Work, Ending]:
    """Valid lines after the answer, such as multiplying factors out again, do not take it back."""
    last = ending = endings.ending(question, work)
    shorter = work
    for _ in range(MAX_LOOK_BACK):
        tip = shorter.tip
        goes_on = len(shorter.steps) > 2 and tip.parent is shorter.steps[-2]
        if ending.is_finished or not goes_on or tip.fault or tip.carries_slip or tip.partial:
            break
        shorter = shorter._replace(steps=shorter.steps[:-1])
        ending = endings.ending(question, shorter)
    return (shorter, ending) if ending.is_finished else (work, last)


def _is_sound(step: Step, ending: Ending) -> bool:
    fault = ending.faults.get(step, step.fault)
    return fault is None or fault.kind == "rounding"


def _was_finished(question: Question, ending: Ending) -> bool:
    """A question that is in its final form already is answered by copying it."""
    unchanged = not any(step.fault for step in ending.standing) and not ending.shortfall
    return (
        unchanged
        and question.problem.task in ("solve", "factor", "expand")
        and _is_answer(question, question.start)
    )


def _is_answer(question: Question, line: Node) -> bool:
    measure = expression_shortfall if question.mode is Mode.REWRITING else statement_shortfall
    return measure(question, line) is None


def _shortfalls(question: Question, work: Work, ending: Ending, useful: Sequence[Step]) -> list[Finding]:
    line, shortfall = work.tip.line or None, ending.shortfall
    found = []
    if shortfall:
        span = Span(*shortfall.part.span) if shortfall.part.span and shortfall.kind == "form" else None
        said = note(shortfall.reason, part=plain(shortfall.part))
        found.append(
            Finding(shortfall.kind, line, Basis.PROVED, (said,), span if ending.line == line else None)
        )
    if shortfall and shortfall.kind == "unfinished":
        return found
    # One case of several looks like a slip until the others are seen.
    slips = (step for step in ending.standing if step.carries_slip or not _is_sound(step, ending))
    if slip := next((step for step in slips if trivialises(question, step)), None):
        found.append(Finding("unfinished", slip.line, Basis.PROVED, (note("made_trivial"),)))
    if question.problem.working == "required" and _is_leap(question, work, useful):
        found.append(Finding("missing_working", line, Basis.PROVED, (note("missing_working"),)))
    if reason := _rounding_fault(question, ending):
        accuracy = question.accuracy.digits if question.accuracy else ""
        found = [finding for finding in found if finding.kind != "form" or not question.accuracy]
        found.append(Finding("rounding", line, Basis.PROVED, (note(reason, digits=accuracy),)))
    return found


def _is_leap(question: Question, work: Work, useful: Sequence[Step]) -> bool:
    one_step = _ONE_STEP_EXPRESSION if question.mode is Mode.REWRITING else _ONE_STEP_STATEMENT
    if size(question.start) <= one_step or question.goal:
        return False
    attempts = [*useful, *(step for step in work.steps if step.is_wrong)]
    shown = any(not _is_answer(question, step.written) for step in attempts)
    # Such as the numerator and the denominator, each worked out by itself.
    shown |= question.mode is Mode.REWRITING and len(set(work.asides)) > 1
    return (
        not shown and not work.prepared and not (work.definitions.keys() - question.given.keys() - {"y", "f"})
    )


def _numbers(question: Question, line: Node) -> list[Node]:
    """The values that an answer gives."""
    if question.mode is Mode.REWRITING:
        values = [line]
    else:
        values = [found[1] for part in relations(line) if (found := solved_value(part, question.unknowns))]
    return [branch for value in values for branch in branches(value) if not branch.letters]


def _rounding_fault(question: Question, ending: Ending) -> str:
    accuracy = question.accuracy
    for end in ending.ends:
        rounded = [step for step in end.since_slip() if step.rounded]
        exact = rounded[-1].parent if rounded else None
        if accuracy is None:
            if (
                exact
                and not any(step.fault for step in rounded)
                and not (exact.line and _is_answer(question, exact.written))
            ):
                return "exact_wanted"
            continue
        values = [
            value for node in _numbers(question, end.written) if is_roundable(value := constant_value(node))
        ]
        wanted = {accuracy.rounded(value) for value in (_true_values(question, exact) if exact else values)}
        if wanted and any(value not in wanted for value in values):
            return "figures_wanted" if accuracy.significant else "places_wanted"
    return ""


def _true_values(question: Question, exact: Step) -> list[object]:
    if question.mode is Mode.REWRITING:
        values = [constant_value(resolved(exact.meant))]
    elif question.mode is Mode.SIMULTANEOUS:
        slipped = any(step.is_wrong for step in exact.path())
        points = () if slipped else solutions(question.start, question.domain, question.unknowns)
        values = [value for point in points for value in point.values()]
    elif len(letters := exact.meant.letters) == 1:
        values = list(turning_places(exact.meant, min(letters), {}).values)
    else:
        values = []
    return list(filter(is_roundable, values))
