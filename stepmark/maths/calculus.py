"""Derivatives by rule, and the removal of calculus operators from an expression."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache

from stepmark.maths import symbolic
from stepmark.maths.errors import UndecidedError
from stepmark.maths.evaluation import constant_value
from stepmark.maths.notation import read
from stepmark.maths.polynomials import Ring, as_quotient, by_powers
from stepmark.maths.tree import (
    CALCULUS,
    INFINITY,
    ONE,
    TWO,
    ZERO,
    E,
    Node,
    add,
    call,
    div,
    has,
    is_indefinite,
    literal,
    mul,
    neg,
    number,
    power,
    rewrite,
    size,
    sub,
    substitute,
    walk,
)

_MAX_DERIVATIVE_SIZE = 5000
_DERIVATIVES = {
    "sin": "cos(u)", "cos": "-sin(u)", "tan": "sec(u)^2", "cot": "-csc(u)^2", "sec": "sec(u) tan(u)",
    "csc": "-csc(u) cot(u)", "sinh": "cosh(u)", "cosh": "sinh(u)", "tanh": "sech(u)^2", "coth": "-csch(u)^2",
    "sech": "-sech(u) tanh(u)", "csch": "-csch(u) coth(u)", "arcsin": "1/sqrt(1 - u^2)",
    "arccos": "-1/sqrt(1 - u^2)", "arctan": "1/(1 + u^2)", "arccot": "-1/(1 + u^2)",
    "arcsec": "1/(|u| sqrt(u^2 - 1))", "arccsc": "-1/(|u| sqrt(u^2 - 1))", "arsinh": "1/sqrt(u^2 + 1)",
    "arcosh": "1/sqrt(u^2 - 1)", "artanh": "1/(1 - u^2)", "arcoth": "1/(1 - u^2)", "ln": "1/u",
    "sqrt": "1/(2 sqrt(u))", "abs": "u/|u|", "sign": "0", "percent": "1/100", "degree": "π/180",
}  # fmt: skip


@cache
def _outer_derivative(name: str) -> Node:
    if name not in _DERIVATIVES:
        raise UndecidedError
    return read(_DERIVATIVES[name])


def derivative(node: Node, variable: str) -> Node:
    """Of an expression whose own operators are `resolved`."""
    found = _derived(node, variable)
    if size(found) > _MAX_DERIVATIVE_SIZE:
        raise UndecidedError("algebra.too_much_work", limit=f"{_MAX_DERIVATIVE_SIZE:,}")
    return found


def _times(*factors: Node) -> Node:
    return ZERO if ZERO in factors else mul(*(factor for factor in factors if factor != ONE))


def _plus(*terms: Node) -> Node:
    return add(*(term for term in terms if term != ZERO))


def _derived(node: Node, variable: str) -> Node:
    if variable not in node.letters:
        return ZERO
    match node:
        case Node("symbol"):
            return ONE
        case Node("add", terms):
            return _plus(*(_derived(term, variable) for term in terms))
        case Node("neg" | "plus_minus", (operand,)):
            return node.with_args([_derived(operand, variable)])
        case Node("mul", factors):
            places = range(len(factors))
            return _plus(
                *(_times(*factors[:i], _derived(factors[i], variable), *factors[i + 1 :]) for i in places)
            )
        case Node("div", (top, bottom)):
            if variable not in bottom.letters:
                return div(_derived(top, variable), bottom)
            above = sub(_times(_derived(top, variable), bottom), _times(top, _derived(bottom, variable)))
            return div(above, power(bottom, TWO))
        case Node("pow", (base, exponent)):
            return _derived_power(base, exponent, variable)
        case Node("call"):
            return _derived_call(node, variable)
    return _derived_operator(node, variable)


def _derived_power(base: Node, exponent: Node, variable: str) -> Node:
    written = literal(exponent)
    lowered = power(base, sub(exponent, ONE) if written is None else number(written - 1))
    return _plus(
        _times(
            exponent, ONE if written == 1 else base if written == 2 else lowered, _derived(base, variable)
        ),
        _times(power(base, exponent), ONE if base == E else call("ln", base), _derived(exponent, variable)),
    )


def _derived_call(node: Node, variable: str) -> Node:
    operand = node.args[0]
    if node.name == "log":
        return _derived(div(call("ln", operand), call("ln", node.args[1])), variable)
    if node.name == "root":
        return _derived(power(operand, div(ONE, node.args[1])), variable)
    return _times(substitute(_outer_derivative(node.name), {"u": operand}), _derived(operand, variable))


def _derived_operator(node: Node, variable: str) -> Node:
    if node.op not in ("integral", "sum"):
        raise UndecidedError
    body, own, *bounds = node.args
    if is_indefinite(node) and own.name == variable:
        return body
    moving = [bound for bound in bounds if variable in bound.letters]
    if not bounds or (moving and node.op == "sum"):
        raise UndecidedError
    inside = ZERO if own.name == variable else _derived(body, variable)
    low, high = (_times(substitute(body, {own.name: end}), _derived(end, variable)) for end in bounds)
    return _plus(ZERO if inside == ZERO else node.with_args((inside, own, *bounds)), sub(high, low))


@lru_cache(maxsize=256)
def resolved(node: Node, *, symbolically: bool = False) -> Node:
    """With derivatives, limits and [F]ₐᵇ worked out. Sums and integrals that can be evaluated may stay."""

    def resolve(part: Node) -> Node:
        if part.op not in CALCULUS:
            return part
        body, variable, *bounds = part.args
        if part.op == "derivative":
            return derivative(body, variable.name)
        if part.op == "between":
            ends = [_value_at(body, variable, bound) for bound in bounds]
            return sub(ends[1], ends[0]) if len(ends) == 2 else ends[0]
        if part.op == "integral" and bounds and (primitive := _polynomial_primitive(body, variable)):
            return resolve(Node("between", (primitive, variable, *bounds)))
        if symbolically or part.op == "limit" or (part.op != "integral" and INFINITY in walk(part)):
            return symbolic.worked_out(part)
        return part

    return rewrite(node, resolve) if has(node, *CALCULUS) else node


def _value_at(body: Node, variable: Node, bound: Node) -> Node:
    """An improper integral's primitive is taken as a limit at its end."""
    put_in = substitute(body, {variable.name: bound})
    if INFINITY in walk(bound) or (not put_in.letters and constant_value(put_in) is None):
        return symbolic.worked_out(
            Node("limit", (body, variable, bound), "" if INFINITY in walk(bound) else "+")
        )
    return put_in


def _polynomial_primitive(body: Node, variable: Node) -> Node | None:
    ring = Ring()
    quotient = as_quotient(body, ring)
    if quotient is None or ring.atoms_with(quotient.bottom, variable.name):
        return None
    if ring.atoms_with(quotient.top, variable.name) not in ([], [variable.name]):
        return None
    terms = (
        mul(
            number(Fraction(1, degree + 1)), ring.expression(coefficient), power(variable, number(degree + 1))
        )
        for degree, coefficient in by_powers(quotient.top, variable.name).items()
    )
    return div(add(*terms), ring.expression(quotient.bottom))


def unfoldings(node: Node) -> Iterator[Node]:
    """The expression, and then the same with d/dx and ∫ taken one level further in each time."""
    for _ in range(4):
        yield node
        if not has(node, "derivative", "integral") or node == (node := rewrite(node, _unfolded)):
            return


def _unfolded(node: Node) -> Node:
    if node.op not in ("derivative", "integral"):
        return node
    body, variable, *_ = node.args

    def inside(part: Node) -> Node:
        return node.with_args((part, *node.args[1:]))

    if body.op in ("add", "neg"):
        return add(*map(inside, body.args)) if body.op == "add" else neg(inside(body.args[0]))
    varying = [i for i, factor in enumerate(body.args) if variable.name in factor.letters]
    if body.op == "mul" and (node.op == "derivative" or len(varying) == 1):
        return add(*(mul(*body.args[:i], inside(body.args[i]), *body.args[i + 1 :]) for i in varying))
    return node
