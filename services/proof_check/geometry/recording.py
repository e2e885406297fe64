"""Enters an accepted derivation in the ledger."""

from collections.abc import Iterator, Sequence

from services.proof_check.geometry.ledger import Ledger
from services.proof_check.geometry.options import Option
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.levels import SLIGHT
from stepmark.maths.geometry.library import Library
from stepmark.maths.geometry.relations import RELATIONS
from stepmark.maths.geometry.replay import replays
from stepmark.maths.geometry.steps import Step


def is_proved(ledger: Ledger, option: Option) -> bool:
    return replays((*option.before, option.step), ledger.written, option.library.scene)


def record(ledger: Ledger, options: Sequence[Option], line: int) -> set[int]:
    """Enters the first option's unwritten steps, and what every option rests on. Returns the lines used."""
    chosen = options[0]
    needs = (fact for step in (*chosen.before, chosen.step) for fact in step.needs)
    lines = {ledger.written[fact] for fact in needs if fact in ledger.written}
    paid = {gap.fact for gap in chosen.gaps}
    if ledger.bare_sum_line and any(s.form is None and s.fact not in paid for s in chosen.before[-1:]):
        lines.add(ledger.bare_sum_line)
    unused = ledger.unused_rows()
    for option in options:
        for step in (*option.before, option.step):
            ledger.uses.setdefault(step.fact, set()).update(_rests_on(step, option.library, ledger))
    # A row that is saved from being redundant also shows in the proof's graph.
    lines |= {ledger.written[fact] for fact in unused & ledger.uses[chosen.step.fact]}
    for fact in (*(step.fact for step in chosen.before), *(gap.fact for gap in chosen.gaps)):
        ledger.written.setdefault(fact, line)
    ledger.in_rows.update(gap.fact for gap in chosen.gaps if gap.price)
    return lines


def _rests_on(step: Step, library: Library, ledger: Ledger) -> Iterator[Fact]:
    """Generously, since a row that the step might have used is not redundant."""
    yielding, written = library.applications.yielding, ledger.written
    yield from (*step.needs, *step.premises)
    for own in (step, *step.applied):
        for other in yielding.get(own.fact, ()):
            if other.theorem is own.theorem and all(fact in written for fact in other.premises):
                yield from other.premises
    # "△ABC is isosceles" is part of the way from AB = AC to the base angles.
    for source in (source for fact in step.needs for source in yielding.get(fact, ())):
        if source.theorem.level in SLIGHT:
            yield from (fact for fact in source.premises if fact.kind in RELATIONS and fact in written)
