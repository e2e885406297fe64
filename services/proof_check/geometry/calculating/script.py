"""A calculation as it was written, together with the figure that it speaks of."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import permutations
from operator import truediv
from typing import NamedTuple

from services.proof_check.geometry.calculating.arithmetic import numbers_in
from services.proof_check.geometry.calculating.beliefs import Beliefs, View, is_rounding
from services.proof_check.geometry.calculating.chains import ChainReader
from services.proof_check.geometry.calculating.equations import Link
from services.proof_check.geometry.calculating.names import Names
from services.proof_check.geometry.calculating.quantities import Quantities, Quantity
from services.proof_check.geometry.calculating.survey import Sought, Survey
from services.proof_check.geometry.findings import message
from services.proof_check.geometry.pictures import reading_of
from services.proof_check.geometry.reading import Row, read_answer
from services.proof_check.geometry.rows import without_labels
from services.proof_check.geometry.units import Unit, lengths_in
from services.proof_check.subject import Admit, admit_all
from stepmark.marking.checks import Line, Reading
from stepmark.marking.diagram import Shape
from stepmark.maths.errors import UnreadError
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.statements import MAX_LENGTH
from stepmark.maths.geometry.writing import objects_of

_CAPITAL_LABEL = re.compile(r"^\s*\(?[A-H]\) ")
_RELATES = re.compile(r"[∥⊥≅∼]|\|\||_\|_|[A-Z] ?~|\\(?:parallel|perp|cong|sim)\b|^[^=]*[^\W\d]{4}[^=]*$")
"""A line that may be a row of a proof: it has a sign of geometry, or words and no equals sign."""
_MOST_LENGTHS = 16


class Expressed(NamedTuple):
    quantity: Quantity
    letter: Quantity
    slope: float
    constant: float

    def at(self, letter: float) -> float:
        return self.slope * letter + self.constant


class Script:
    """`proof` holds the lines of the items before, for the points that they add to the figure."""

    def __init__(
        self, survey: Survey, lines: Sequence[Line], proof: Sequence[Line] = (), admit: Admit = admit_all
    ) -> None:
        self.survey, self.admit = survey, admit
        problem = survey.prepared.problem
        bare, self.items = self._without_labels(lines)
        relating = [line for line in bare if _RELATES.search(line.text)]
        rows, self.scene = read_answer(replace(survey.prepared, scene=survey.scene), [*proof, *relating])
        self.rows: dict[int, Row] = {row.line.number: row for row in rows[len(proof) :] if _is_relation(row)}
        """The lines that state a relation or draw something, as in a proof."""
        self.quantities = Quantities(self.scene, problem.language)
        self._names = Names(self.scene.layout, survey.scene.layout)
        self.length = survey.lengths[0] if survey.lengths else ""
        reader = ChainReader(self._names, self.length)
        self.chains, self.rejecting = reader.chains, reader.rejecting
        self.readings = [
            replace(self._read(reader, one), line=line) for one, line in zip(bare, lines, strict=True)
        ]
        own = lengths_in([line.text[:MAX_LENGTH] for line in lines]) if self.length else []
        used = list(dict.fromkeys((self.length, *survey.lengths, *own)))[:3]
        self.views = [
            View(case, unit, Unit(self.length).size_in(unit)) for unit in used for case in survey.cases
        ]
        self.known = frozenset(map(self.quantities.of, survey.known))
        in_any_unit = (view.true({"": one})[""] for one in self.known for view in self.views)
        self.exact_numbers = survey.numbers | {float(f"{size:.9g}") for size in in_any_unit}

    def _without_labels(self, lines: Sequence[Line]) -> tuple[list[Line], dict[int, int | None]]:
        """And the item of each line, where the student says."""
        asked = {one.item for one in self.survey.sought}
        bare, items, item = [], {}, min(asked) if len(asked) == 1 else None
        for line in lines:
            written = _CAPITAL_LABEL.sub(lambda found: found[0].lower(), line.text[: MAX_LENGTH + 1])
            text, _, label = without_labels(written)
            items[line.number] = item = label if label in asked else item
            bare.append(Line(line.number, text))
        return bare, items

    def _read(self, reader: ChainReader, line: Line) -> Reading:
        if len(line.text) > MAX_LENGTH:
            return Reading(line, unread=True, notes=(message("too_long", limit=str(MAX_LENGTH)),))
        if row := self.rows.get(line.number):
            return replace(
                reading_of(row, self.scene.layout, self.survey.prepared.problem.language), notes=()
            )
        try:
            typeset = reader.read(line.text, line.number, self.items[line.number])
        except UnreadError:
            return Reading(line, unread=True, notes=(message("unreadable_calculation"),))
        names = (
            n
            for chain in self.chains
            for s in chain.sides
            if s.line == line.number
            for n in sorted(s.node.letters)
        )
        measures = [one.measure for name in names if (one := self.named(name)) and one.measure]
        shapes = objects_of(Fact("=", terms=tuple(((measure,), 1) for measure in measures)))
        return Reading(line, typeset, mentions=tuple(Shape(*shape) for shape in shapes))

    def named(self, name: str) -> Quantity | None:
        """What the figure or the givens call so."""
        measure = self._names.measures.get(name) or self.survey.letters.get(name)
        return self.quantities.of(measure) if measure else None

    def target(self, sought: Sought) -> Quantity:
        return self.quantities.of(sought.measure)

    def likely(self, item: int | None) -> list[Quantity]:
        """What a letter is taken for, of several things that have its value."""
        sought = sorted(self.survey.sought, key=lambda one: one.item != item)
        return [*map(self.target, sought), *sorted(self.known, key=lambda one: one.name)]

    @cached_property
    def pool(self) -> list[Quantity]:
        return [
            *self.quantities.everything(),
            *map(self.quantities.of, self.survey.letters.values()),
            *self.likely(None),
        ]

    @cached_property
    def wider_pool(self) -> list[Quantity]:
        """With the squares and ratios of lengths, which are found on the way."""
        lengths = [one for one in self.pool if one.measure and one.measure.kind == "length"][:_MOST_LENGTHS]
        squares = (Quantity(f"{one.name}²", tuple(v * v for v in one.values), 2) for one in lengths)
        ratios = (
            Quantity(f"{a.name}/{b.name}", tuple(map(truediv, a.values, b.values)))
            for a, b in permutations(lengths, 2)
        )
        return [*self.pool, *squares, *ratios]

    @cached_property
    def expressed(self) -> list[Expressed]:
        """The givens such as ∠A = 2x + 10°."""
        found = []
        for fact in (claim.fact for claim in self.survey.prepared.given_claims):
            terms = dict(fact.terms)
            if (
                fact.kind == "="
                and fact.is_linear
                and sorted(m.kind == "unknown" for m in fact.measures) == [False, True]
            ):
                measure, letter = sorted(fact.measures, key=lambda one: one.kind == "unknown")
                slope, constant = (-terms.get(key, 0) / terms[measure,] for key in ((letter,), ()))
                found.append(
                    Expressed(self.quantities.of(measure), self.quantities.of(letter), slope, constant)
                )
        return found

    def draws_on_givens(self, link: Link, beliefs: Beliefs) -> bool:
        """As opposed to a calculation with numbers out of nowhere."""
        numbers = numbers_in(link.head.node, link.side.node)
        values = [90.0, *self.exact_numbers]
        values += [b.value for held in beliefs.held.values() for b in held if b.line < link.side.line]
        return sum(map(bool, map(self.named, link.letters))) > 1 or any(
            is_rounding(number, known**power) for number in numbers for known in values for power in (1, 2)
        )


def _is_relation(row: Row) -> bool:
    claims = [claim for claim in row.claims if not claim.fact.terms]
    return not row.error and bool(claims or row.joins or any(not one.fact.terms for one in row.defined))
