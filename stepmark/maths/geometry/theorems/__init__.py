"""The theorems of the syllabus. Each is one entry in a YAML file of this folder; see docs/geometry.md."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from stepmark.maths.geometry.expressions import pattern
from stepmark.maths.geometry.facts import INEQUALITIES, Fact
from stepmark.maths.geometry.levels import Level
from stepmark.tables import read_table
from stepmark.wording import LANGUAGES, spoken_language

NOTIONS = frozenset(
    {
        "kite",
        "isosceles_trapezoid",
        "right_trapezoid",
        "perpendicular_bisector",
        "incentre",
        "circumcentre",
        "orthocentre",
    }
)
"""A student who never speaks of a kite is not taken to have reasoned by way of one."""

_SPECIAL_CASES = {
    "parallelogram": ("rectangle", "rhombus", "square"),
    "rectangle": ("square",),
    "rhombus": ("square",),
}
_TOPICS = {"area": "area", "perimeter": "perimeter", "arc": "arc", "far_arc": "arc"}


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """Where the `figure` is found and the premises hold, so do the conclusions."""

    figure: tuple[Fact, ...]
    premises: tuple[Fact, ...]
    conclusions: tuple[Fact, ...]
    only_when_cited: bool
    """A shortcut that not every course teaches, so no student is expected to have used it."""

    @property
    def letters(self) -> tuple[str, ...]:
        """In the order in which the figure brings them in."""
        return tuple(dict.fromkeys(letter for found in self.figure for letter in found.points))


@dataclass(frozen=True, slots=True, eq=False)
class Theorem:
    key: str
    level: Level
    names: Mapping[str, tuple[str, ...]]
    """By language, the title first."""
    forms: tuple[Form, ...]
    close: str
    """Theorems that share this word are close reasons for one another."""
    converse_of: str
    also: tuple[str, ...]
    """Theorems that its name stands for."""
    conditions: int
    """How many of its first premises need a row of their own, as in a test of congruence."""
    proportion: bool
    """Whether it gives a proportion, which must be written before it is used."""
    parts: bool
    """Whether it only adds up the parts of a whole."""

    def title(self, language: str) -> str:
        return self.names.get(spoken_language(language), self.names["en"])[0]


def topics(*facts: Fact) -> frozenset[str]:
    """Theorems about areas, arcs, inequalities and the like are looked for only where these are mentioned."""
    found = {_TOPICS[m.kind] for fact in facts for m in fact.measures if m.kind in _TOPICS}
    found |= {fact.kind for fact in facts if fact.kind in NOTIONS}
    return frozenset(found | {"inequality" for fact in facts if fact.kind in INEQUALITIES})


def _patterns(text: str) -> tuple[Fact, ...]:
    return tuple(pattern(part.strip()) for part in text.split(",") if part.strip())


def _forms(text: str, *, only_when_cited: bool) -> Iterator[Form]:
    figure, _, rule = text.partition("|")
    premises, arrow, conclusions = re.split("(<?=>)", rule)
    yield Form(_patterns(figure), _patterns(premises), _patterns(conclusions), only_when_cited)
    if arrow == "<=>":
        yield Form(_patterns(figure), _patterns(conclusions), _patterns(premises), only_when_cited)


def _inherited(form: Form) -> Iterator[Form]:
    """A theorem on parallelograms may be cited of a rectangle, without a row to say that it is one."""
    if len(form.premises) == 1:
        (shape,) = form.premises
        for kind in _SPECIAL_CASES.get(shape.kind, ()):
            yield Form(form.figure, (shape._replace(kind=kind),), form.conclusions, only_when_cited=True)


def _theorem(key: str, entry: Mapping[str, Any]) -> Theorem:
    forms = [
        form
        for group in ("forms", "when_cited")
        for text in entry.get(group, ())
        for form in _forms(text, only_when_cited=group == "when_cited")
    ]
    # Not so a definition: the scheme names that of a parallelogram, cited of a rhombus, as a close reason.
    if Level(entry["level"]) is Level.SIGNIFICANT_THEOREM:
        forms += [special for form in forms for special in _inherited(form)]
    named_in = dict.fromkeys(["en", *sorted(LANGUAGES & entry.keys())])
    return Theorem(
        key=key,
        level=Level(entry["level"]),
        names={language: tuple(map(str.strip, entry[language].split(";"))) for language in named_in},
        forms=tuple(forms),
        close=entry.get("close", ""),
        converse_of=entry.get("converse_of", ""),
        also=tuple(entry.get("also", "").split()),
        conditions=int(entry.get("conditions", 0)),
        proportion="proportion" in entry,
        parts="parts" in entry,
    )


@cache
def theorems() -> Mapping[str, Theorem]:
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {key: _theorem(key, entry) for path in files for key, entry in read_table(path).items()}
