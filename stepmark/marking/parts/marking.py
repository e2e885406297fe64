"""Marks the parts in turn, and passes to the teacher whatever may stand under the wrong label."""

from collections.abc import Callable
from dataclasses import replace

from stepmark.marking.answers import Script
from stepmark.marking.checks import Check, ProofCheck, Verdict
from stepmark.marking.marks import Marks
from stepmark.marking.parts.follow_through import FollowThrough
from stepmark.marking.parts.merging import merged
from stepmark.marking.parts.outcomes import Outcome, unanswered
from stepmark.marking.parts.splitting import Split, split
from stepmark.marking.parts.truth import Truth
from stepmark.problems.multipart import Item, Part, PartsProblem
from stepmark.wording import Message


def assess_parts(
    proof_check: ProofCheck,
    assess: Callable[[Item, Script], tuple[Check, Marks]],
    problem: PartsProblem,
    script: Script,
) -> tuple[Check, Marks]:
    found = split(script.lines, len(problem.items))
    outcomes: dict[str, Outcome] = {}
    follow = FollowThrough(
        proof_check, lambda item, own: Outcome(*assess(item, own)), Truth(proof_check, problem), outcomes
    )
    unsure = _unsure_of(script, found)
    for part, following in zip(problem.parts, (*problem.parts[1:], None), strict=True):
        outcome = outcomes[part.label] = _outcome(part, _script_of(part, script, found), follow)
        if not found.lines[part.label] and outcome.is_faulted and _may_be_on_paper(problem, script):
            outcome = outcome.for_the_teacher(Message("parts.maybe_on_paper"))
        if following and following.label not in found.labelled and _runs_on(part, following, found, follow):
            unsure |= {part.label, following.label}
        if part.label in unsure and outcome.is_faulted:
            outcome = outcome.for_the_teacher(Message("parts.labels_unclear"))
        outcomes[part.label] = outcome
    return merged(problem, script.lines, found, outcomes)


def _outcome(part: Part, own: Script, follow: FollowThrough) -> Outcome:
    return follow.mark(part, own) if own.lines or part.item.takes_sketches else unanswered(part)


def _script_of(part: Part, script: Script, found: Split) -> Script:
    doubtful = tuple(number for number in script.doubtful if found.owners.get(number) == part.label)
    return replace(script, lines=found.lines[part.label], doubtful=doubtful)


def _may_be_on_paper(problem: PartsProblem, script: Script) -> bool:
    return bool(script.doubtful or script.warnings or (script.pages and problem.takes_sketches))


def _unsure_of(script: Script, found: Split) -> set[str]:
    """The parts whose lines may not be the ones that the student meant for them."""
    steps_numbered = found.by_number and all(len(lines) <= 1 for lines in found.lines.values())
    if (script.lines and not found.labelled) or steps_numbered:
        return set(found.lines)
    working_above = any("=" in line.text for line in script.lines if line.number not in found.owners)
    return {label for label, lines in found.lines.items() if working_above and not lines}


def _runs_on(part: Part, following: Part, found: Split, follow: FollowThrough) -> bool:
    """Whether the end of one part may be the next, whose label was left out."""
    lines = found.lines[part.label]
    doubted = [
        line.reading.line.number
        for line in follow.earlier[part.label].check.lines
        if line.verdict not in (Verdict.VALID, Verdict.TEXT)
    ]
    if following.item.takes_sketches:
        return bool(doubted)
    if part.item.takes_sketches:
        return bool(lines)
    starts = {*doubted[:1], *doubted[-1:], *(line.number for line in lines[1:][-1:])}
    endings = (tuple(line for line in lines if line.number >= start) for start in starts)
    return any(
        line.verdict is Verdict.VALID
        for ending in endings
        for line in follow.mark(following, Script(ending)).check.lines[:1]
    )
