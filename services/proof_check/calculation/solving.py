"""Solves a problem's own relations for a value, and finds its dimension."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from services.proof_check.calculation.closeness import near
from services.proof_check.calculation.knowledge import AS_WRITTEN, Knowledge, World
from services.proof_check.calculation.quantities import (
    in_si,
    units_in,
)
from services.proof_check.calculation.setting import Setting
from services.proof_check.unusable import UnusableError
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import holds
from stepmark.maths.tree import Node
from stepmark.maths.units import Dimension, Unit, unit_at

_COMMON_UNITS = ("N", "J", "W", "Pa", "m/s", "m/s²", "V")


def solved_for(knowledge: Knowledge, system: Sequence[Node], node: Node) -> list[Fraction]:
    """In order of size; empty unless the equations and conditions settle it."""
    solutions = knowledge.solved(tuple(one for one in system if one.name == "=" and one.letters))
    conditions = [one for one in system if one.name != "="]
    first, second = (
        [
            point
            for point in points
            if all(holds(one, point, Domain()) for one in conditions if one.letters <= point.keys())
        ]
        for points in solutions or ([], [])
    )
    return sorted(World((), (first, second), AS_WRITTEN).values(node))


def solved_with_units(
    knowledge: Knowledge, system: Sequence[Node], node: Node
) -> tuple[list[Fraction], Dimension | None]:
    """In SI units. There is no dimension if the relations leave units out, as `h = 20t - 5t²` does."""

    def solved(doubled: str) -> list[Fraction]:
        return solved_for(knowledge, [in_si(one, doubled) for one in system], in_si(node, doubled))

    values, exponents = solved(""), {}
    size = max(map(abs, values), default=0)
    for base in {base for part in (node, *system) for unit in units_in(part) for base, _ in unit.dimension}:
        other = max(map(abs, solved(base)), default=0)
        if not (size and other):
            return [], None
        exponents[base] = round(math.log2(other / size))
        if not near(Fraction(other), size * Fraction(2) ** exponents[base], Fraction(1, 10**9)):
            return [], None
    return values, frozenset(item for item in exponents.items() if item[1])


def unit_for(setting: Setting, key: str, dimension: Dimension, units: list[Unit]) -> Unit:
    """One of the problem's own, or one made of them, for a value whose key names none."""
    spelt = [unit.text for unit in (*units, *setting.habits.units)]
    spelt += [part for text in spelt for part in re.findall(r"[^\W\d²³¹]+", text)]
    made = (f"{top}{power}" for top, power in product(spelt, ("²", "³", *(f"/{bottom}" for bottom in spelt))))
    for text in (*spelt, *_COMMON_UNITS[:4], *made, *_COMMON_UNITS):
        if (unit := unit_at(text)) and unit.dimension == dimension:
            return unit
    raise UnusableError(key, "Say which unit this is in, as in `speed in km/h`.")
