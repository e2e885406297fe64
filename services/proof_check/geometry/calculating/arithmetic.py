"""Values and roots in floating point, with angles in degrees, as on a student's calculator."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import pairwise
from typing import Literal, TypeAlias

from stepmark.maths.rounding import Accuracy
from stepmark.maths.tree import Node, literal, unsigned, walk

Mode: TypeAlias = Literal["degrees", "obtuse", "radians"]
"""With `obtuse`, an inverse sine is the other angle that has this sine."""

RATIOS = {"sin": math.sin, "cos": math.cos, "tan": math.tan}
_RECIPROCALS = {"csc": "sin", "sec": "cos", "cot": "tan"}
INVERSES = {"arcsin": math.asin, "arccos": math.acos, "arctan": math.atan}
_TRIGONOMETRY = frozenset({*RATIOS, *_RECIPROCALS, *INVERSES})
EXACT = 1e-7

_PLAIN: dict[str, Callable[..., float]] = {"sqrt": math.sqrt, "abs": abs, "degree": float}
_OPERATIONS: dict[str, Callable[..., float]] = {
    "add": lambda *terms: sum(terms),
    "mixed": operator.add,
    "mul": lambda *factors: math.prod(factors),
    "neg": operator.neg,
    "div": operator.truediv,
    "pow": math.pow,
}
_ANGLES = [1e-6, *range(1, 180), 180 - 1e-6]
_SIZES = [1e-3 * 1.25**step for step in range(105)]
_NUMBERS = [*(-size for size in _SIZES[::-3]), *_SIZES]


def is_calculable(node: Node) -> bool:
    return all(
        part.op in ("number", "symbol", *_OPERATIONS)
        or (part.op == "constant" and part.name == "π")
        or (part.op == "call" and (part.name in _TRIGONOMETRY or part.name in _PLAIN))
        for part in walk(node)
    )


def value(
    node: Node, letters: Mapping[str, float], swaps: Mapping[int, float] | None = None, mode: Mode = "degrees"
) -> float:
    """NaN where there is none. `swaps` holds other values for some of the numbers, by their `id`."""

    def of(part: Node) -> float:
        match part.op:
            case "number":
                return swaps[id(part)] if swaps and id(part) in swaps else float(part.name)
            case "symbol":
                return letters[part.name]
            case "constant":
                return math.pi
            case "call":
                in_radians = part.name not in INVERSES and "constant" in part.ops and not part.letters
                return _applied(part.name, of(part.args[0]), "radians" if in_radians else mode)
        return _OPERATIONS[part.op](*map(of, part.args))

    try:
        result = of(node)
    except (ArithmeticError, ValueError):
        return math.nan
    return result if math.isfinite(result) else math.nan


def _applied(name: str, argument: float, mode: Mode) -> float:
    if name in _PLAIN:
        return _PLAIN[name](argument)
    if name in _RECIPROCALS:
        return 1 / _applied(_RECIPROCALS[name], argument, mode)
    if name in RATIOS:
        return RATIOS[name](argument if mode == "radians" else math.radians(argument))
    angle = INVERSES[name](round(argument, 14))
    angle = math.pi - angle if mode == "obtuse" and name == "arcsin" else angle
    return angle if mode == "radians" else math.degrees(angle)


def angle_letters(*nodes: Node) -> set[str]:
    """The letters that a sine, cosine or tangent is taken of."""
    calls = (part for node in nodes for part in walk(node) if part.op == "call")
    return {name for part in calls if part.name in (*RATIOS, *_RECIPROCALS) for name in part.letters}


def roots(gap: Callable[[float], float], *, of_angle: bool) -> list[float]:
    """The likeliest first: the least that is positive. Empty if the letter drops out."""
    grid = [(at, gap(at)) for at in (_ANGLES if of_angle else _NUMBERS)]
    found = [float(at) for at, height in grid if abs(height) < 1e-13]
    if len(found) > 4:
        return []
    for (low, below), (high, above) in pairwise(grid):
        if below * above < 0 and min(abs(below), abs(above)) >= 1e-13:
            root = _bisected(gap, low, high, rising=below < 0)
            # A pole changes sign too.
            if abs(gap(root)) < 1e-6 * min(1, max(abs(below), abs(above))) + 1e-9 * abs(below):
                found.append(root)
    return sorted(found, key=lambda root: (root <= 0, abs(root)))


def _bisected(gap: Callable[[float], float], low: float, high: float, *, rising: bool) -> float:
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if (gap(middle) < 0) == rising else (low, middle)
    return (low + high) / 2


def numbers_in(*nodes: Node) -> list[Node]:
    return [part for node in nodes for part in walk(node) if part.op == "number"]


def is_number(node: Node) -> bool:
    """Written out in digits, so that nothing is left to work out."""
    return unsigned(node).op == "number"


def is_value(node: Node) -> bool:
    """A number, or an exact form such as 4√3 or 15/2."""
    parts = walk(node)
    if node.letters or any(part.op == "call" and part.name in _TRIGONOMETRY for part in parts):
        return False
    surds = [part for part in parts if part.op == "constant" or (part.op == "call" and part.name == "sqrt")]
    if not surds:
        return literal(node) is not None
    return all(not part.args or _is_surd(part) for part in surds) and "pow" not in node.ops


def _is_surd(root: Node) -> bool:
    return literal(root.args[0]) is not None and bool(round(value(root, {}), 9) % 1)


def leeway(number: Node) -> float:
    """How far the true value may lie from a number that was rounded or cut off."""
    whole, _, decimals = number.name.partition(".")
    if decimals:
        return min(0.999 * 10.0 ** -len(decimals), float(number.name) / 10)
    zeros = len(whole) - max(2, len(whole.rstrip("0"))) if len(whole) > 3 else 0
    return min(0.5001 * 10.0**zeros, float(whole) / 10)


def is_close(first: float, second: float, share: float = EXACT) -> bool:
    return abs(first - second) <= share * max(abs(first), abs(second)) + 1e-9


def rounded(number: float, accuracy: Accuracy) -> float:
    """The solver's last digits are dropped first, so that an exact half rounds up."""
    return float(accuracy.rounded(Fraction(f"{number:.10g}"))) if math.isfinite(number) else number


def shown(number: float) -> str:
    return f"{number:.4g}" if abs(number) < 1000 else f"{number:.0f}"
