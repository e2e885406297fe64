"""A next step for a student, and a whole proof for a teacher."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from math import inf

from services.proof_check.geometry.findings import message
from services.proof_check.geometry.ledger import Ledger
from services.proof_check.geometry.preparation import Prepared
from services.proof_check.geometry.proof import Proof, way_to
from services.proof_check.subject import admit_all
from stepmark.marking.answers import numbered_lines
from stepmark.marking.checks import Line, Verdict
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.layout import HIDDEN
from stepmark.maths.geometry.search import OutOfBudgetError
from stepmark.maths.geometry.steps import Step
from stepmark.maths.geometry.theorems import theorems
from stepmark.maths.geometry.writing import objects_of, segments_of
from stepmark.wording import Message, say

_MOST_TRIMS = 6
_MOST_CONSTRUCTIONS = 24


def next_step(prepared: Prepared, lines: Sequence[Line]) -> tuple[Message, ...]:
    """Names objects and a theorem, and leaves the statement to the student."""
    proof = Proof(prepared, lines)
    proof.check_rows(admit_all)
    ledger, language = proof.ledger, prepared.problem.language
    for outcome in proof.outcomes:
        line = str(outcome.row.line.number)
        if outcome.verdict in (Verdict.UNREAD, Verdict.INVALID):
            return (message("hint_unread" if outcome.row.error else "hint_wrong", line=line),)
        for gap in outcome.gaps[:1]:
            return (
                message(
                    "hint_gap",
                    line=line,
                    objects=_objects(gap.fact, ledger),
                    theorem=gap.theorem.title(language),
                ),
            )
    goals = [goal for item in range(len(ledger.goals)) for goal in proof.open_goals(item)]
    if not goals:
        return (message("hint_done"),)
    step = (
        Step(goals[0].fact, theorems()["algebra"])
        if goals[0].fact in ledger.written
        else _first_step(ledger, goals[0].fact)
    )
    return (
        (message("hint_next", objects=_objects(step.fact, ledger), theorem=step.theorem.title(language)),)
        if step
        else ()
    )


def _first_step(ledger: Ledger, goal: Fact) -> Step | None:
    """One that carries on from the student's own rows, if that brings the goal nearer."""
    with suppress(OutOfBudgetError):
        if option := way_to(ledger, goal):
            nearer = (
                step for step in _continuations(ledger) if _cost_after(step, ledger, goal) < option.cost
            )
            return next(nearer, (*option.before, option.step)[0])
    return None


def _continuations(ledger: Ledger) -> list[Step]:
    unused, written = ledger.unused_rows(), ledger.written
    steps = [
        step
        for step in ledger.library.applications.steps
        if step.fact not in written and step.premises and all(fact in written for fact in step.premises)
    ]
    counted = [(sum(fact in unused for fact in step.premises), step) for step in steps]
    return [step for count, step in sorted(counted, key=lambda pair: -pair[0])[:3] if count]


def _cost_after(step: Step, ledger: Ledger, goal: Fact) -> float:
    if step.fact == goal:
        return -1.0
    ledger.written[step.fact] = 0
    try:
        option = way_to(ledger, goal)
    finally:
        del ledger.written[step.fact]
    return option.cost if option else inf


def _objects(fact: Fact, ledger: Ledger) -> str:
    signs = {"angle": "∠", "arc": "⌒"}
    names = [
        signs.get(kind, "△" * (len(points) == 3)) + "".join(points[kind == "arc" :])
        for kind, points in objects_of(fact)
    ]
    return ", ".join(names) or ", ".join(measure.points[0] for measure in fact.measures) or ledger.text(fact)


def found_proof(prepared: Prepared) -> str:
    """A proof that earns full marks, with one auxiliary construction if need be. Empty if none is found."""
    openings = chain([""], islice(_constructions(prepared), _MOST_CONSTRUCTIONS))
    return next(filter(None, (_proof_after(opening, prepared) for opening in openings)), "")


def _constructions(prepared: Prepared) -> Iterator[str]:
    layout, language = prepared.scene.layout, prepared.problem.language
    points = [name for name in layout.figure.points if not name.startswith(HIDDEN)]
    new = next(name for name in (*"MNPQXYZ", *(f"X{i}" for i in range(1, 50))) if name not in points)
    lines = [{"line": line[0] + line[-1], "new": new} for line in layout.lines]
    across = [
        names | {"point": p}
        for p in points
        for line, names in zip(layout.lines, lines, strict=True)
        if p not in line
    ]
    for entry, choices in (("new_parallel", across), ("new_midpoint", lines), ("new_foot", across)):
        yield from (say(Message(f"geometry_facts.{entry}", names), language=language) for names in choices)


def _proof_after(opening: str, prepared: Prepared) -> str:
    start = Proof(prepared, numbered_lines(opening))
    start.check_rows(admit_all)
    try:
        rows = [row for row in (opening, *_rows(start.ledger)) if row]
    except (OutOfBudgetError, LookupError):
        return ""
    # Checking may find a shorter way than the search took, which leaves a row idle.
    for _ in range(_MOST_TRIMS):
        proof = Proof(prepared, numbered_lines("\n".join(rows)))
        proof.check_rows(admit_all)
        check = proof.result(admit_all)
        if not check.findings and not check.needs_review:
            return "\n".join(rows)
        idle = {finding.line for finding in check.findings if finding.kind == "redundant"}
        if not idle:
            break
        rows = [row for number, row in enumerate(rows, start=1) if number not in idle]
    return ""


def _rows(ledger: Ledger) -> Iterator[str]:
    language, layout = ledger.problem.language, ledger.scene.layout
    shown: set[Fact] = set(ledger.supplied)
    joined = set(layout.segments)
    for item, goals in enumerate(ledger.goals):
        yield from [f"{chr(ord('a') + item)})"] if ledger.problem.items else []
        for goal in goals:
            for step in _written_out(ledger, goal.fact):
                for fact in (
                    fact for fact in step.premises if fact in ledger.given_facts and fact not in shown
                ):
                    shown.add(fact)
                    yield f"{ledger.text(fact)} | {theorems()['given'].title(language)}"
                for a, b in segments_of([step.fact]):
                    if a != b and (a, b) not in joined:
                        joined |= {(a, b), (b, a)}
                        yield say(Message("geometry_facts.join", {"names": a + b}), language=language)
                as_asked = (
                    step.fact == goal.fact
                    and step.fact.terms
                    and sum(g.text == goal.text for g in goals) == 1
                )
                statement = goal.text if as_asked else ledger.text(step.fact)
                yield f"{_readable(statement, language)} | {step.theorem.title(language)}"
                shown.add(step.fact)
                ledger.written[step.fact] = 0


def _readable(statement: str, language: str) -> str:
    for sign, entry in (("▨", "area"), ("⬡", "perimeter"), ("⌒", "arc")):
        statement = statement.replace(
            sign, say(Message(f"geometry_facts.{entry}", {"names": ""}), language=language)
        )
    return statement


def _written_out(ledger: Ledger, goal: Fact) -> Iterator[Step]:
    """Every step on a row of its own, since what is taken in passing reads poorly in a model answer."""
    if goal in ledger.written:
        yield Step(goal, theorems()["given" if goal in ledger.given_facts else "earlier_row"])
        return
    option = way_to(ledger, goal)
    if option is None:
        raise LookupError(goal)
    for step in (*option.before, option.step):
        yield from (passing for passing in step.applied if passing.fact not in ledger.written)
        yield Step(step.fact, theorems()["algebra"], step.premises) if step.applied else step
