"""Formulas whose numbers carry units."""

from fractions import Fraction
from typing import NamedTuple

from stepmark.maths.calculus import resolved
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator, digits_for
from stepmark.maths.numbers import Point, as_fraction, recognised
from stepmark.maths.rounding import is_roundable
from stepmark.maths.tree import Node, call, literal, mul, number, rewrite, walk
from stepmark.maths.units import Dimension, Unit, combined, unit_at

NO_DIMENSION: Dimension = frozenset()


class MismatchError(Exception):
    """Quantities of different kinds are added."""


OUT_OF_REACH = (UndecidedError, UndefinedError, MismatchError, RecursionError, OverflowError)


class Measure(NamedTuple):
    value: Fraction
    """In SI units."""
    dimension: Dimension


def in_unit(node: Node, unit: str) -> Node:
    return Node("call", (node,), f"[{unit}]", node.span)


def unit_of(node: Node) -> Unit | None:
    """The one that stands after the whole."""
    return unit_at(node.name[1:-1]) if node.op == "call" and node.name.startswith("[") else None


def units_in(node: Node) -> list[Unit]:
    return [unit for part in walk(node) if (unit := unit_of(part))] if "call" in node.ops else []


def is_percent(unit: Unit | None) -> bool:
    return unit is not None and unit.is_named("percent")


def is_ratio_unit(unit: Unit) -> bool:
    return unit.is_named("percent", "degree", "radian")


def bare(node: Node) -> Node:
    """Without its units. A percentage inside a calculation keeps its meaning."""

    def stripped(part: Node) -> Node:
        if not (unit := unit_of(part)):
            return part
        return call("percent", *part.args) if unit.is_named("percent") else part.args[0]

    return rewrite(node.args[0] if unit_of(node) else node, stripped) if "call" in node.ops else node


def without_units(node: Node) -> Node:
    """Of a statement or a call, each of whose members may have a unit of its own."""
    return node.with_args(map(bare, node.args))


def numeric(node: Node, point: Point | None = None) -> Fraction | None:
    """Of a formula without units. None if it has no real value; raises if that is out of reach."""
    if (written := literal(node)) is not None:
        return written
    try:
        value = Evaluator(digits_for(node)).value(resolved(node), point or {})
    except UndefinedError:
        return None
    except UndecidedError:
        if "integral" not in node.ops and "sum" not in node.ops:
            raise
        value = Evaluator().value_or_none(resolved(node, symbolically=True), point or {})
    return as_fraction(recognised(value, digits_for(node))) if is_roundable(value) else None


def in_si(node: Node, doubled: str = "") -> Node:
    """With each unit replaced by its size. Doubling a base dimension shows how a result depends on it."""

    def scaled(part: Node) -> Node:
        if not (unit := unit_of(part)):
            return part
        return mul(part.args[0], number(unit.size * Fraction(2) ** dict(unit.dimension).get(doubled, 0)))

    return rewrite(node, scaled)


def with_angles(node: Node, *, degrees: bool | None = None) -> Node:
    """Of a sine or its like. A unit on the angle decides, then `degrees`, and then how it stands already."""
    is_wrapped = node.args[0].name == "degree"
    angle = node.args[0].args[0] if is_wrapped else node.args[0]
    said = [unit.is_named("degree") for unit in units_in(angle) if unit.is_named("degree", "radian")]
    in_degrees = said[0] if said else is_wrapped if degrees is None else degrees
    angle = bare(in_unit(angle, "rad"))
    return node.with_args([call("degree", angle) if in_degrees else angle])


def measured(node: Node) -> Measure | None:
    """None if units are left out of a part of it, so that its dimension cannot be told."""
    dimension = _dimension(node)
    value = None if dimension is None else numeric(in_si(node))
    return None if value is None or dimension is None else Measure(value, dimension)


def _dimension(node: Node) -> Dimension | None:
    if not units_in(node):
        return NO_DIMENSION
    inner = [dimension for arg in node.args if (dimension := _dimension(arg)) is not None]
    if len(inner) < len(node.args):
        return None
    if unit := unit_of(node):
        return None if inner[0] else unit.dimension
    match node.op:
        case "add" | "neg" | "plus_minus":
            if len(set(inner) - {NO_DIMENSION}) > 1:
                raise MismatchError
            return inner[0] if len(set(inner)) == 1 else None
        case "mul":
            return combined(*((dimension, 1) for dimension in inner))
        case "div":
            return combined((inner[0], 1), (inner[1], -1))
    exponent = Fraction(1, 2) if node.name == "sqrt" else literal(node.args[-1]) if node.op == "pow" else None
    if exponent is None or any((power * exponent).denominator > 1 for _, power in inner[0]):
        return None if any(inner) else NO_DIMENSION
    return frozenset((base, int(power * exponent)) for base, power in inner[0])
