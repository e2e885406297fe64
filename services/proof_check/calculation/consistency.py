"""Refuses a given relation that the other keys make false."""

from contextlib import suppress
from fractions import Fraction

from services.proof_check.calculation.closeness import spoken
from services.proof_check.calculation.knowledge import as_node, balances
from services.proof_check.calculation.quantities import (
    MismatchError,
    measured,
    numeric,
    without_units,
)
from services.proof_check.calculation.setting import Setting
from services.proof_check.unusable import UnusableError
from stepmark.maths.notation import plain
from stepmark.maths.rounding import holds_roughly
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import holds
from stepmark.maths.tree import Node, walk


def refuse_false(setting: Setting, key: str, written: Node, statement: Node) -> None:
    """`statement` is the given relation `written`, with the values of the other keys put in."""
    if statement.letters:
        return
    plainly = without_units(statement)
    loose = [
        part
        for part in set(walk(plainly))
        if part.op == "number"
        and "." in part.name
        and part.value not in setting.numbers
        and len(part.name.lstrip("0.")) > 2
    ]
    if holds_roughly(plainly, {}, loose, Domain()) if statement.name == "=" else holds(plainly, {}, Domain()):
        return
    with suppress(MismatchError):
        sides = [measured(side) for side in statement.args]
        converted = statement.with_args(as_node(side.value) for side in sides if side)
        if all(sides) and (
            balances(converted, {}) if statement.name == "=" else holds(converted, {}, Domain())
        ):
            return
    left, right = (spoken(numeric(side) or Fraction(0)) for side in plainly.args)
    shown = plain(without_units(written))
    raise UnusableError(
        key,
        f"With these values, the given `{shown}` says {left} {statement.name} {right}. Correct one.",
    )
