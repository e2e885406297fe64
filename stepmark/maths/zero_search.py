"""Searches the number line for the zeros of an expression that algebra cannot solve.

Floats find them roughly, and Newton's method then gives them their full digits.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from stepmark.maths.calculus import derivative
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.evaluation import Evaluator
from stepmark.maths.numbers import DIGITS, Point, Value, inexact, recognised
from stepmark.maths.tree import Node, call, div, literal

Function: TypeAlias = Callable[[float], float]

MAX_ZEROS = 24
_NEWTON_STEPS = 12
_POLISHING_DIGITS = DIGITS * 3 // 2
"""So that what counts as zero here is zero to every digit that is kept."""
_MAX_MULTIPLICITY = 4
_GRID = sorted(
    {step / 25 + 0.00137 for step in range(-330, 331)}
    | {sign * (step * 2.5 + 0.0137) for sign in (1, -1) for step in range(5, 150)}
    | {sign * 1.6**step for sign in (1, -1) for step in range(-40, 90)}
)
_FLOATS: dict[str, Function] = {
    "sin": math.sin, "cos": math.cos, "tan": math.tan, "sinh": math.sinh, "cosh": math.cosh,
    "sec": lambda u: 1 / math.cos(u), "csc": lambda u: 1 / math.sin(u), "cot": lambda u: 1 / math.tan(u),
    "arcsin": math.asin, "arccos": math.acos, "arctan": math.atan, "ln": math.log, "sqrt": math.sqrt,
    "tanh": math.tanh, "abs": abs, "degree": math.radians,
}  # fmt: skip


def _compiled(node: Node, variable: str, point: Point) -> Function:
    if variable not in node.letters:
        constant = float(Evaluator().value(node, point))
        return lambda _: constant
    if node.op == "symbol":
        return lambda x: x
    if node.op == "call" and node.name == "log":
        return _compiled(div(*(call("ln", arg) for arg in node.args)), variable, point)
    if node.op == "pow" and (exponent := literal(node.args[1])) and exponent.denominator % 2:
        base, sign = _compiled(node.args[0], variable, point), (-1) ** (exponent.numerator % 2)
        return lambda x: math.pow(abs(u := base(x)), exponent) * (sign if u < 0 else 1)
    if node.op in ("add", "mul", "neg", "div", "pow") or node.name in _FLOATS:
        return _combined(node, [_compiled(arg, variable, point) for arg in node.args])
    return lambda x: float(Evaluator().value(node, {**point, variable: Fraction(x)}))


def _combined(node: Node, parts: list[Function]) -> Function:
    first, last = parts[0], parts[-1]
    match node.op:
        case "add":
            return lambda x: sum([part(x) for part in parts])
        case "mul":
            return lambda x: math.prod([part(x) for part in parts])
        case "neg":
            return lambda x: -first(x)
        case "div":
            return lambda x: first(x) / last(x)
        case "pow":
            return lambda x: math.pow(first(x), last(x))
    outer = _FLOATS[node.name]
    return lambda x: outer(first(x))


def _total(function: Function) -> Function:
    def height(x: float) -> float:
        try:
            return function(x)
        except (ArithmeticError, ValueError, TypeError, UndecidedError):
            return math.nan

    return height


def scanned_zeros(node: Node, variable: str, point: Point, edges: Sequence[Value]) -> list[Value]:
    """The ones nearest to 0. `edges` bound the domain, so the search looks closely beside them."""
    try:
        height = _total(_compiled(node, variable, point))
    except (ArithmeticError, TypeError):
        return []
    probes = [abs(y) for x in (-2.3, -0.7, 0.31, 0.83, 1.9, 5.3, 17.1) if not math.isnan(y := height(x))]
    if len(probes) > 1 and max(probes) < 1e-11:
        return []
    near = [float(edge) for edge in edges[:MAX_ZEROS] if abs(edge) < 1e15]
    grid = sorted(
        {*_GRID, *(x + side * 0.2**step for x in near for side in (1, -1) for step in range(-1, 18))}
    )
    heights = [height(x) for x in grid]
    found: list[Value] = []
    slopes = [node]
    for low, high, crosses in sorted(_brackets(grid, heights), key=lambda b: abs(b[0]))[: 4 * MAX_ZEROS]:
        for rough in _rough_zeros(height, low, high, crosses):
            with suppress(UndefinedError, UndecidedError):
                found.append(_polished(slopes, variable, point, rough))
        if len(found) >= MAX_ZEROS:
            break
    return found


def _brackets(grid: list[float], heights: list[float]) -> Iterator[tuple[float, float, bool]]:
    """Intervals in which the graph crosses the axis, or dips towards it."""
    for index, (left, right) in enumerate(pairwise(heights)):
        if left < 0 < right or right < 0 < left:
            yield grid[index], grid[index + 1], True
        elif index and left == 0 and heights[index - 1] * right < 0:
            yield grid[index - 1], grid[index + 1], True
        elif index and heights[index - 1] * right > 0:
            lower, higher = sorted((abs(heights[index - 1]), abs(right)))
            if abs(left) <= lower and 1.5 * abs(left) < higher:
                yield grid[index - 1], grid[index + 1], False


def _rough_zeros(height: Function, low: float, high: float, crosses: bool) -> list[float]:
    scale = max(abs(height(low)), abs(height(high)))
    if crosses:
        rising = height(low) < 0
        for _ in range(60):
            middle = (low + high) / 2
            low, high = (middle, high) if (height(middle) < 0) == rising else (low, middle)
        return [low] if abs(height(low)) <= scale * 1e-3 else []
    sign, left, right = math.copysign(1, height(low)), low, high
    for _ in range(50):
        first, second = left + (right - left) / 3, right - (right - left) / 3
        left, right = (left, second) if sign * height(first) < sign * height(second) else (first, right)
    if sign * height(left) < -scale * 1e-9:
        return _rough_zeros(height, low, left, True) + _rough_zeros(height, left, high, True)
    return [left] if abs(height(left)) <= scale * 1e-7 else []


def _polished(slopes: list[Node], variable: str, point: Point, rough: float) -> Value:
    """`slopes` caches the derivatives. A repeated zero is a simple zero of one of them."""
    evaluator = Evaluator(_POLISHING_DIGITS)

    def at(order: int, x: Value) -> Value:
        while len(slopes) <= order:
            slopes.append(derivative(slopes[-1], variable))
        return evaluator.value(slopes[order], {**point, variable: x})

    simple = Fraction(rough).limit_denominator(100)
    if abs(simple - rough) < 1e-6 and evaluator.value_or_none(slopes[0], {**point, variable: simple}) == 0:
        return simple
    for order in range(_MAX_MULTIPLICITY):
        x, last_step = inexact(rough, _POLISHING_DIGITS), None
        for _ in range(_NEWTON_STEPS):
            step = evaluator.arithmetic.lift(
                evaluator.arithmetic.divide(at(order, x), at(order + 1, x) or Fraction(1))
            )
            if not step or (last_step is not None and abs(step) * 10 > abs(last_step)):
                break
            x, last_step = x - step, step
        if not step and not Evaluator().value(slopes[0], {**point, variable: +inexact(x)}):
            return recognised(+inexact(x))
    raise UndecidedError
