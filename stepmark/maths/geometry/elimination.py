"""Decides exactly whether an equation follows from a few others, by eliminating one measure after another."""

from collections.abc import Sequence
from math import prod

from stepmark.maths.geometry.facts import Fact
from stepmark.maths.geometry.figure import TOLERANCE, Figure
from stepmark.maths.geometry.polynomials import (
    CONSTANTS,
    Measure,
    Polynomial,
    TooLargeError,
    collect,
    multiply,
    primitive,
    subtract,
    without,
)

_MOST_ROUNDS = 200


def follows(target: Polynomial, premises: Sequence[Fact], figure: Figure) -> bool:
    """Measures are positive. The figure is asked only whether something to be divided by is not zero."""
    equations = [dict(fact.terms) for fact in premises]
    try:
        return _follows(primitive(target), equations, figure)
    except TooLargeError:
        return False


def _follows(target: Polynomial, equations: list[Polynomial], figure: Figure) -> bool:
    for _ in range(_MOST_ROUNDS):
        if any(not _variables(equation) for equation in equations):
            return False  # The premises contradict each other, so they would yield anything.
        if not target or any(_is_positive_multiple(equation, target) for equation in equations):
            return True
        pivots = [
            (_degree(equation, variable), _awkwardness(equation, variable), index, variable)
            for index, equation in enumerate(equations)
            for variable in _variables(equation)
            if _is_nonzero(_leading(equation, variable), figure)
        ]
        if not pivots:
            return False
        *_, index, variable = min(pivots)
        pivot = equations.pop(index)
        reduced = (_remainder(equation, pivot, variable) for equation in equations)
        equations = [equation for equation in reduced if equation]
        target = _remainder(_raised(target, variable, _degree(pivot, variable)), pivot, variable)
    return False


def _variables(polynomial: Polynomial) -> list[Measure]:
    return sorted({factor for monomial in polynomial for factor in monomial if factor.kind not in CONSTANTS})


def _degree(polynomial: Polynomial, variable: Measure) -> int:
    return max((monomial.count(variable) for monomial in polynomial), default=0)


def _leading(polynomial: Polynomial, variable: Measure) -> Polynomial:
    degree = _degree(polynomial, variable)
    return {without(m, [variable] * degree): c for m, c in polynomial.items() if m.count(variable) == degree}


def _awkwardness(polynomial: Polynomial, variable: Measure) -> tuple[int, int, bool]:
    leading = _leading(polynomial, variable)
    return len(leading) + max(map(len, leading)), len(polynomial), variable.kind == "unknown"


def _is_nonzero(polynomial: Polynomial, figure: Figure) -> bool:
    values = [c * prod(map(figure.value, monomial)) for monomial, c in polynomial.items()]
    return abs(sum(values)) > TOLERANCE * sum(map(abs, values))


def _remainder(polynomial: Polynomial, divisor: Polynomial, variable: Measure) -> Polynomial:
    degree, leading = _degree(divisor, variable), _leading(divisor, variable)
    while (excess := _degree(polynomial, variable) - degree) >= 0:
        factor = multiply(_leading(polynomial, variable), {(variable,) * excess: 1})
        polynomial = primitive(subtract(multiply(polynomial, leading), multiply(divisor, factor)))
    return polynomial


def _raised(target: Polynomial, variable: Measure, degree: int) -> Polynomial:
    """To use what is known of AB², prove that AB = CD as AB² = CD²."""
    if degree != 2 or _degree(target, variable) != 1 or _has_unknown(target):
        return target
    own = {monomial: c for monomial, c in target.items() if variable in monomial}
    rest = {monomial: -c for monomial, c in target.items() if variable not in monomial}
    both_sides = collect([*own.items(), *rest.items()])
    return multiply(target, both_sides) if _has_one_sign(both_sides) else target


def _has_unknown(polynomial: Polynomial) -> bool:
    return any(variable.kind == "unknown" for variable in _variables(polynomial))


def _has_one_sign(polynomial: Polynomial) -> bool:
    return len({coefficient > 0 for coefficient in polynomial.values()}) == 1


def _is_positive_multiple(equation: Polynomial, target: Polynomial) -> bool:
    """x² + x - 6 = 0 gives x = 2, since the other factor, x + 3, is not zero for a length."""
    variables = _variables(target)
    if not variables or variables != _variables(equation):
        return False
    variable = variables[0]
    degree, leading = _degree(target, variable), _leading(target, variable)
    quotient: Polynomial = {}
    while (excess := _degree(equation, variable) - degree) >= 0:
        factor = multiply(_leading(equation, variable), {(variable,) * excess: 1})
        quotient = collect([*multiply(quotient, leading).items(), *factor.items()])
        equation = subtract(multiply(equation, leading), multiply(target, factor))
    return not equation and _has_one_sign(quotient)
