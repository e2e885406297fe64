"""The units in which a figure is measured."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from stepmark.maths import units

_LENGTHS = {
    "millimeter": "mm", "centimeter": "cm", "decimeter": "dm", "meter": "m", "kilometer": "km",
    "inch": "inches", "foot": "ft", "yard": "yd", "mile": "mi",
}  # fmt: skip
_AREAS = {"hectare": "ha", "acre": "acres"}
_AFTER_NUMBER = re.compile(r"(?<=[\d)}π]) ?(?=[a-zA-Z])")


class Unit(NamedTuple):
    name: str
    power: int = 1
    """0 for degrees, 1 for a length and 2 for an area."""

    def __str__(self) -> str:
        return _AREAS.get(self.name) or _LENGTHS.get(self.name, "°") + {2: "²", 3: "³"}.get(self.power, "")

    def size_in(self, length: str) -> float:
        """The units library is slow to load, so it is asked only where two units meet."""
        if not self.power or length in ("", self.name):
            return 1.0
        own = units.Unit("", ((self.name, 1 if self.name in _AREAS else self.power),))
        return float(own.size / units.Unit("", ((length, self.power),)).size)


DEGREE = Unit("degree", 0)


class Written(NamedTuple):
    unit: Unit
    start: int
    end: int


def written_units(text: str) -> Iterator[Written]:
    for gap in _AFTER_NUMBER.finditer(text):
        found = units.unit_at(text, gap.end())
        if found and found.is_named(*_LENGTHS, *_AREAS) and text[gap.end() : gap.end() + 2] != "m∠":
            [(name, power)], end = found.factors, gap.end() + len(found.text)
            if 0 < power <= 3:
                yield Written(Unit(name, 2 if name in _AREAS else power), gap.end(), end)


def with_units(text: str, change: Callable[[Unit], str]) -> str:
    for unit, start, end in reversed(list(written_units(text))):
        text = text[:start] + change(unit) + text[end:]
    return text


def spaced(text: str) -> str:
    """Without LaTeX's wrapping and spacing."""
    text = re.sub(r"\\(?:text|mathrm|textrm|operatorname|mbox) ?\{([^{}]*)\}", r" \1 ", text)
    text = " ".join(re.sub(r"\\[,;:! ()\[\]]|\\q?quad|\\\\|[$&]|(?<=\d)~", " ", text).split())
    return re.sub(r"(?<=\d) ?in(?= ?(?:[.,²]|\^2|$))", " inches", text.replace(" ^", "^"))


def lengths_in(texts: Sequence[str]) -> list[str]:
    """The units of length that they use, in order."""
    names = (one.unit.name for text in texts for one in written_units(spaced(text)))
    return [name for name in dict.fromkeys(names) if name in _LENGTHS]


def converted(text: str, length: str) -> str:
    """Without its units, and with every number in this one."""

    def factor(unit: Unit) -> str:
        size = unit.size_in(length)
        return "" if size == 1 else f"*{size:.12f}".rstrip("0").rstrip(".")

    return with_units(text, factor)


def in_one_unit(givens: Sequence[str]) -> Sequence[str]:
    """The first that they use."""
    lengths = lengths_in(givens)
    return [converted(spaced(given), lengths[0]) for given in givens] if lengths else givens
