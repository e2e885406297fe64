"""Spells out three shorthands: the operator D, the C(x) of variation of constants, and d(…)."""

from services.proof_check.algebra.differential.linear import operator
from services.proof_check.algebra.differential.work import Work
from services.proof_check.algebra.rates import is_argument
from stepmark.maths.errors import UndecidedError
from stepmark.maths.tree import Node, is_equation, mul, rewrite, substitute, symbol, walk

VARIED = "ϖ"
"""Stands for C(x), apart from the constant C. No student can type it."""


def spelt_out(work: Work, written: Node) -> Node:
    equation = work.equation
    # Elsewhere, as in the trial solution `c + d(x + 1)`, the d is a constant.
    has_differentials = "d" not in equation.letters and any(
        _is_differential(part) and equation.function in part.letters for part in walk(written)
    )

    def respelt(part: Node) -> Node:
        if has_differentials and _is_differential(part):
            return Node("derivative", (part.args[1], symbol(equation.variable)))
        if _applies_operator(work, part):
            return operator(equation, substitute(mul(*part.args[:-1]), {"D": symbol("λ")}))
        return _with_varied_constant(part, work, written) if part.op == "mul" else part

    return rewrite(written, respelt)


def _applies_operator(work: Work, node: Node) -> bool:
    """As `(D - 3)(D + 2)y` does."""
    equation = work.equation
    is_applied = node.op == "mul" and node.args[-1].name == equation.function and "D" not in equation.letters
    return is_applied and mul(*node.args[:-1]).letters == {"D"}


def _is_differential(node: Node) -> bool:
    match node:
        case Node("mul", (Node("symbol", name="d"), of)):
            return bool(of.args) and of.op != "pow"
    return False


def _with_varied_constant(product: Node, work: Work, line: Node) -> Node:
    factors = [product.args[0]]
    for factor in product.args[1:]:
        name = factors[-1].name if factors[-1].op == "symbol" else ""
        if not (name.startswith(tuple("CcKk")) and is_argument(factor, work.equation.variable)):
            factors.append(factor)
        elif len(name.rstrip("'")) == 1 and _is_followed(work, line):
            factors[-1] = symbol(VARIED + name[1:])
        else:
            raise UndecidedError
    return product if len(factors) == len(product.args) else mul(*factors)


def _is_followed(work: Work, line: Node) -> bool:
    """C(x) is, in an equation of the first order, from a line `y = C(x)…` onwards."""
    equation = work.equation
    if VARIED in work.definitions:
        return True
    sets_out = is_equation(line) and equation.spelt_alike(line.args[0], {}).name == equation.function
    return sets_out and equation.order == 1 and not work.is_last
