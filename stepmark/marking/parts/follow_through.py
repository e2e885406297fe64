"""Marks a part from the true results of the earlier ones, and from the student's own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, product
from typing import TypeAlias

from pydantic import ValidationError

from stepmark.errors import BadInputError
from stepmark.marking.answers import Script, numbered_lines
from stepmark.marking.checks import ProofCheck
from stepmark.marking.parts.easiness import is_simpler
from stepmark.marking.parts.outcomes import Outcome
from stepmark.marking.parts.reused_slips import Earlier, after_slip
from stepmark.marking.parts.truth import Truth, values_named
from stepmark.problems.carrying import Reference
from stepmark.problems.multipart import Item, Part
from stepmark.wording import Message

MAX_CARRIED_CHARACTERS = 500
_MOST_TRIES = 12

Values: TypeAlias = Mapping[Reference, str]


@dataclass(frozen=True, slots=True)
class FollowThrough:
    proof_check: ProofCheck
    assess: Callable[[Item, Script], Outcome]
    truth: Truth
    earlier: Mapping[str, Outcome]

    def mark(self, part: Part, script: Script) -> Outcome:
        best = self._from_results(part, script)
        if not best.is_faulted:
            return best
        own = next(islice(self._choices(part), 1, 2), {}) if part.references else {}
        item = (own and self._item(part, own)) or self._with_working(part, self.truth.item(part))
        for label, earlier in self.earlier.items():
            source = self.truth.parts[label]
            if label < part.label and earlier.is_faulted and source.item.type == item.type:
                tried = after_slip(
                    self.assess, item, script, Earlier(label, self.truth.item(source), earlier)
                )
                best = tried if tried and _rank(tried) > _rank(best) else best
        return best

    def _from_results(self, part: Part, script: Script) -> Outcome:
        best = self.assess(self._with_working(part, self.truth.item(part)), script)
        if best.is_flawless or not part.references:
            return best
        used: Values = {}
        fewest_accused = len(best.accused)
        obstacle = self._unknown_value(part)
        for values in islice(self._choices(part), 1, _MOST_TRIES):
            tried = self._tried(part, values, script)
            if tried is None and (slips := self._slips(part, values)):
                obstacle = _about("parts.carried_unusable", *slips[0])
            elif tried and _rank(tried) > _rank(best):
                best, used = tried, values
            fewest_accused = min(fewest_accused, len((tried or best).accused))
            if best.is_flawless:
                break
        slips = self._slips(part, used)
        if slips and self._was_made_easy(part, used, best):
            return best.for_the_teacher(_about("parts.carried_trivial", *slips[0]))
        # A criterion that names a true value is out of reach from any other.
        if len(best.accused) > fewest_accused or (slips and best.is_faulted and not best.check.findings):
            return best.for_the_teacher(Message("parts.carried_unsure"))
        best = best.noting(*(_about("parts.carried", *slip) for slip in slips))
        return best.for_the_teacher(obstacle) if obstacle and best.is_faulted else best

    def _own(self, reference: Reference) -> list[str]:
        values = values_named(self.earlier[reference.part].check.results, reference.name)
        return [value for value in values if len(value) <= MAX_CARRIED_CHARACTERS]

    def _choices(self, part: Part) -> Iterator[Values]:
        """The true values first, and all of the student's own next."""
        true = {reference: self.truth.values(part, reference) for _, reference in part.references}
        own = {reference: self._own(reference) or values for reference, values in true.items()}
        mixed = product(*(dict.fromkeys(own[reference] + values) for reference, values in true.items()))
        first = tuple(values[0] for values in true.values())
        for chosen in (first, *(one for one in islice(mixed, _MOST_TRIES) if one != first)):
            yield dict(zip(true, chosen, strict=True))

    def _slips(self, part: Part, values: Values) -> list[tuple[Reference, str]]:
        return [
            (reference, value)
            for reference, value in values.items()
            if not self.earlier[reference.part].is_flawless or self.earlier[reference.part].notes
            if value not in self.truth.values(part, reference)
        ]

    def _unknown_value(self, part: Part) -> Message | None:
        """Work that may follow from a value that could not be made out is not accused."""
        for _, reference in part.references:
            source = self.earlier[reference.part]
            is_open = source.marks.needs_review or (source.check.lines and not self._own(reference))
            if is_open and not (source.is_flawless and not source.notes):
                return Message("parts.carried_unknown", {"part": reference.part})
        return None

    def _tried(self, part: Part, values: Values, script: Script) -> Outcome | None:
        try:
            return self.assess(item, script) if (item := self._item(part, values)) else None
        except BadInputError:
            return None

    def _item(self, part: Part, values: Values) -> Item | None:
        """None if the values make no question."""
        try:
            item = self.truth.using(part, values)
            return None if self.proof_check.validate(item).faults else self._with_working(part, item)
        except (ValidationError, BadInputError):
            return None

    def _with_working(self, part: Part, item: Item) -> Item:
        """The values in earlier parts' solutions are on a right route too, when a fault is traced back."""
        if item.type != "calculation":
            return item
        solutions = (one.item.solution for label, one in self.truth.parts.items() if label <= part.label)
        return item.model_copy(update={"solution": "\n".join(solutions)})

    def _was_made_easy(self, part: Part, values: Values, outcome: Outcome) -> bool:
        if any(is_simpler(own, self.truth.values(part, one)[0]) for one, own in self._slips(part, values)):
            return True
        # Such as an equation that has lost its solutions.
        if outcome.is_flawless and not outcome.check.results and self.truth.results(part):
            return True
        item = part.using(values)
        copied = numbered_lines(getattr(item, "start", ""))
        return bool(copied) and self.assess(item, Script(copied)).is_flawless


def _rank(outcome: Outcome) -> tuple[Fraction, int, bool]:
    """What cannot be marked might be right, so it comes before anything that loses points."""
    marks = outcome.marks
    return (
        marks.max_score if marks.score is None else marks.score,
        -len(outcome.accused),
        not marks.needs_review,
    )


def _about(key: str, reference: Reference, value: str) -> Message:
    return Message(key, {"part": reference.part, "value": value})
