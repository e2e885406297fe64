"""The true results of a question's parts, and each part as it reads with them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from pydantic import ValidationError

from stepmark.errors import BadInputError
from stepmark.marking.answers import numbered_lines
from stepmark.marking.checks import ProofCheck
from stepmark.problems.carrying import Reference, Result
from stepmark.problems.faults import Fault, Validation
from stepmark.problems.multipart import ITEM_TYPES, Item, Part, PartsProblem


class UnusablePartError(BadInputError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(" ".join(f"{fault.key}: {fault.message}" for fault in faults))
        self.faults = faults


class Truth:
    def __init__(self, proof_check: ProofCheck, problem: PartsProblem) -> None:
        self._proof_check = proof_check
        self._stem = problem.question
        self.parts = {part.label: part for part in problem.parts}
        self._results: dict[str, tuple[Result, ...]] = {}

    def item(self, part: Part) -> Item:
        values = {reference: self.values(part, reference)[0] for _, reference in part.references}
        try:
            return self.using(part, values)
        except ValidationError:
            message = "This key cannot hold the result of that part. Write its value out."
            raise UnusablePartError(Fault(f"{part.key}.{part.references[0][0]}", message)) from None

    def using(self, part: Part, values: Mapping[Reference, str]) -> Item:
        """A calculation may draw on the shared question's numbers."""
        item = part.using(values)
        if item.type != "calculation":
            return item
        return item.model_copy(update={"question": f"{self._stem}\n{item.question}".strip()})

    def values(self, user: Part, reference: Reference) -> list[str]:
        """The true value, and then as it is before rounding, if that differs."""
        results = self.results(self.parts[reference.part])
        if values := values_named(results, reference.name):
            return values
        key = next(key for key, one in user.references if one == reference)
        known = dict.fromkeys(f"`{Reference(reference.part, one.name)}`" for one in results)
        remedy = (
            f"Write one of: {', '.join(known)}."
            if known
            else f"Give part ({reference.part}) a `solution` that ends at a value."
        )
        raise UnusablePartError(Fault(f"{user.key}.{key}", f"`{reference}` names no one result. {remedy}"))

    def results(self, part: Part) -> tuple[Result, ...]:
        if part.label not in self._results:
            item = self.item(part)
            self._results[part.label] = _true_results(self._proof_check, item.model_dump_json(by_alias=True))
        return self._results[part.label]


def values_named(results: Sequence[Result], name: str) -> list[str]:
    by_name: dict[str, list[str]] = {}
    for result in results:
        by_name.setdefault(result.name, []).append(result.text)
    if len(by_name) == 1 and not name:
        name = next(iter(by_name))
    return list(dict.fromkeys(by_name.get(name, ())))


def validate(proof_check: ProofCheck, problem: PartsProblem) -> Validation:
    truth = Truth(proof_check, problem)
    faults: list[Fault] = []
    found: dict[str, str] = {}
    for part in problem.parts:
        # The fault of an earlier part would only be told again, in other words.
        if any(reference.part not in found for _, reference in part.references):
            continue
        try:
            validation = proof_check.validate(truth.item(part))
        except UnusablePartError as error:
            faults += error.faults
            continue
        faults += within(part, validation.faults)
        if not validation.faults:
            found[part.label] = validation.found_solution
    return Validation(tuple(faults), _under_labels(found))


def within(part: Part, faults: Sequence[Fault]) -> list[Fault]:
    return [replace(fault, key=f"{part.key}.{fault.key}".rstrip(".")) for fault in faults]


def _under_labels(texts: Mapping[str, str]) -> str:
    return "\n".join(f"({label})\n{text}" for label, text in texts.items() if text)


@lru_cache(maxsize=1024)
def _true_results(proof_check: ProofCheck, item_json: str) -> tuple[Result, ...]:
    document = json.loads(item_json)
    item = ITEM_TYPES[document["type"]].model_validate(document)
    validation = proof_check.validate(item)
    solution = item.solution.strip() or validation.found_solution
    if validation.results or validation.faults or not solution:
        return validation.results
    return proof_check.check(item, numbered_lines(solution)).results
