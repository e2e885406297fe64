"""Finds how much of each step of a reference, or of each criterion, an answer shows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from services.proof_check.proof.fingerprints import Key, keys_of
from services.proof_check.proof.formulas import Formula, formulas_of_text
from services.proof_check.proof.roles import role_named
from services.proof_check.proof.targets import Target, targets_of
from stepmark.marking.checks import Line, Milestone
from stepmark.problems.mark_scheme import Part, Step, read_scheme, step_key, working_key
from stepmark.problems.part_labels import part_labels, parts_of
from stepmark.problems.proof import Criterion, ProofProblem
from stepmark.wording import Message

_HALF = Fraction(1, 2)
_STEM = 5


@dataclass(frozen=True, slots=True)
class Work:
    """The lines that can earn credit: not refuted, and not copied from the question."""

    lines: Sequence[Line]
    formulas: Sequence[Formula]
    roles: Mapping[str, int]
    """The line of the base case, the contradiction and so on."""


def milestones_of(problem: ProofProblem, all_lines: Sequence[Line], work: Work) -> tuple[Milestone, ...]:
    labels = parts_of((line.text for line in all_lines), part_labels(problem.question))
    finder = _Finder(
        problem.question, work, dict(zip((one.number for one in all_lines), labels, strict=True))
    )
    found = [finder.criterion(criterion) for criterion in problem.criteria]
    for index, reference in enumerate(problem.worked_solutions):
        for part in read_scheme(reference, problem.question, problem.max_score).parts:
            found += finder.part(index, part)
    return tuple(filter(None, found))


@lru_cache(maxsize=64)
def _given(question: str) -> frozenset[Key]:
    return frozenset(key for formula in formulas_of_text(question) for key in keys_of(formula))


@lru_cache(maxsize=1024)
def _targets(text: str, question: str) -> tuple[Target, ...]:
    return targets_of(formulas_of_text(text), _given(question))


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in re.findall(r"(?<![\\\w])[^\W\d]{4,}", text.lower())}


class _Finder:
    def __init__(self, question: str, work: Work, parts: Mapping[int, str]) -> None:
        self.question, self.work, self.parts = question, work, parts
        self.places: dict[Key, list[Formula]] = {}
        for formula in work.formulas:
            for key in keys_of(formula):
                self.places.setdefault(key, []).append(formula)

    def criterion(self, criterion: Criterion) -> Milestone | None:
        options = [
            self._by_mathematics(criterion.name, _targets(f": {one}", ""), "") for one in criterion.reaches
        ]
        wording = f"{criterion.name}. {criterion.text}"
        if not options and (role := role_named(wording)):
            line = self.work.roles.get(role, 0)
            notes = (Message("proof.found_at", {"line": str(line)}),) if line else ()
            return Milestone(criterion.name, line, Fraction(bool(line)), notes)
        options = options or [self._by_mathematics(criterion.name, _targets(wording, self.question), "")]
        return max(filter(None, options), key=lambda one: one.share, default=None)

    def part(self, reference: int, part: Part) -> Iterator[Milestone | None]:
        for route, steps in enumerate(part.routes):
            for number, step in enumerate(steps):
                yield self._step(step_key(reference, part, route, number), step, part.label)
            yield self._working(working_key(reference, part, route), steps, part.label)

    def _step(self, name: str, step: Step, label: str) -> Milestone | None:
        targets = _targets(step.text, self.question)
        found = self._by_mathematics(name, targets, label) if targets else self._by_words(name, step, label)
        line = self.work.roles.get(role_named(step.text))
        if line and (not found or found.share < _HALF):
            return Milestone(name, line, _HALF, (Message("proof.found_at", {"line": str(line)}),))
        return found

    def _is_in(self, line: int, label: str) -> bool:
        return not label or self.parts[line] in ("", label)

    def _by_mathematics(self, name: str, targets: Sequence[Target], label: str) -> Milestone | None:
        """Half for where the step ends, and half for all that it states."""
        matches = [self._match(target, label) for target in targets]
        found = [(share, formula) for share, formula in matches if formula]
        if not found:
            return None
        ending = [share for (share, _), target in zip(matches, targets, strict=True) if target.concludes]
        share = (
            Fraction(sum(ending), len(ending)) + Fraction(sum(one for one, _ in found), len(targets))
        ) / 2
        formula = max(reversed(found), key=lambda match: match[0])[1]
        values = {"line": str(formula.line), "formula": formula.excerpt}
        return Milestone(
            name,
            formula.line,
            share,
            (Message("proof.matches" if share == 1 else "proof.matches_partly", values),),
        )

    def _match(self, target: Target, label: str) -> tuple[Fraction, Formula | None]:
        for keys, share in ((target.keys, Fraction(1)), (target.weak_keys, _HALF)):
            places = [formula for key in keys for formula in self.places.get(key, ())]
            own = [formula for formula in places if self._is_in(formula.line, label)]
            if usable := own or (places if target.telling and share == 1 else []):
                return share, min(usable, key=lambda formula: formula.line)
        return Fraction(0), None

    def _by_words(self, name: str, step: Step, label: str) -> Milestone | None:
        """Only for a step with no mathematics of its own."""
        wanted = _stems(step.text)
        shared = {
            line.number: wanted & _stems(line.text)
            for line in self.work.lines
            if self._is_in(line.number, label)
        }
        if not any(shared.values()):
            return None
        line = max(shared, key=lambda number: len(shared[number]))
        share = Fraction(len(set().union(*shared.values())), len(wanted))
        return Milestone(name, line, share, (Message("proof.similar_words", {"line": str(line)}),))

    def _working(self, name: str, steps: Sequence[Step], label: str) -> Milestone | None:
        """How much working of its own the answer has in this part, beside the reference's."""
        own = [
            formula for formula in self.work.formulas if formula.signs and self._is_in(formula.line, label)
        ]
        if not own:
            return None
        written = len({link.text for formula in own for link in formula.links})
        expected = len(
            {link.text for step in steps for one in formulas_of_text(step.text) for link in one.links}
        )
        return Milestone(name, own[0].line, min(Fraction(written, expected or 1), Fraction(1)))
