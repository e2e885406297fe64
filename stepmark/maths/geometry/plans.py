"""How a theorem's form is matched: in which order its points are placed, and what is tested when."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from string import ascii_uppercase
from typing import TypeAlias

from stepmark.maths.geometry.configurations import Points
from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.theorems import Form, topics

Pick: TypeAlias = Callable[[Points], Points]


def picker(wanted: Iterable[str], letters: Sequence[str]) -> Pick:
    """From the points that stand for `letters`, those that stand for `wanted`."""
    places = [letters.index(letter) for letter in wanted]
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def shape_letters(shape: Fact) -> Points:
    return tuple(ascii_uppercase[: len(shape.named_points)])


def shape_of(fact: Fact) -> Fact:
    """Lettered afresh, so that AB = DE and BC = EF share what is known of them."""
    return fact.renamed(dict(zip(fact.named_points, ascii_uppercase, strict=False)))


@dataclass(frozen=True, slots=True)
class Stage:
    """One configuration of a form, and the facts that can be tested as soon as it is placed."""

    kind: str
    size: int
    known: tuple[int, ...]
    known_points: Pick
    new_points: Pick
    tests: tuple[tuple[Fact, Pick], ...]


@dataclass(frozen=True, slots=True)
class Plan:
    """A binding is a tuple of points, one for each of the form's letters that is placed so far."""

    stages: tuple[Stage, ...]
    premises: tuple[tuple[Fact, Pick], ...]
    conclusions: tuple[tuple[Fact, Pick], ...]


@cache
def plan_of(form: Form) -> Plan:
    placed: list[str] = []

    def shaped(facts: Iterable[Fact]) -> tuple[tuple[Fact, Pick], ...]:
        return tuple((shape_of(fact), picker(fact.named_points, placed)) for fact in facts)

    # Arcs have no value until their circle is known, so they wait for the exact test.
    waiting = [fact for fact in (*form.premises, *form.conclusions) if "arc" not in topics(fact)]
    stages = []
    for kind, letters, _ in form.figure:
        known = tuple(place for place, letter in enumerate(letters) if letter in placed)
        new = [letter for letter in letters if letter not in placed]
        placed += new
        ready = [fact for fact in waiting if set(fact.named_points) <= set(placed)]
        waiting = [fact for fact in waiting if fact not in ready]
        known_points = picker((letters[place] for place in known), placed)
        stages.append(Stage(kind, len(letters), known, known_points, picker(new, letters), shaped(ready)))
    return Plan(tuple(stages), shaped(form.premises), shaped(form.conclusions))
