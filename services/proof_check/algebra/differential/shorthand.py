"""Spells out two shorthands of first-order equations: the C(x) of variation of constants, and d(…)."""

from services.proof_check.algebra.differential.work import Work
from services.proof_check.algebra.rates import is_argument
from stepmark.maths.errors import UndecidedError
from stepmark.maths.tree import Node, is_equation, mul, rewrite, symbol

VARIED = "ϖ"
"""Stands for C(x), apart from the constant C. No student can type it."""


def spelt_out(work: Work, written: Node) -> Node:
    """C(x) is followed only from a line `y = C(x)…` onwards."""
    equation = work.equation

    def respelt(part: Node) -> Node:
        if part.op != "mul":
            return part
        first, last = part.args[0], part.args[-1]
        if len(part.args) == 2 and first.name == "d" and "d" not in equation.letters and last.args:
            is_differential = equation.function in last.letters and last.op != "pow"
            return Node("derivative", (last, symbol(equation.variable))) if is_differential else part
        factors = [first]
        for factor in part.args[1:]:
            name = factors[-1].name if factors[-1].op == "symbol" else ""
            if not (name.startswith(tuple("CcKk")) and is_argument(factor, equation.variable)):
                factors.append(factor)
            elif equation.order == 1 and len(name.rstrip("'")) == 1 and _is_introduced(work, written):
                factors[-1] = symbol(VARIED + name[1:])
            else:
                raise UndecidedError
        return part if len(factors) == len(part.args) else mul(*factors)

    return rewrite(written, respelt)


def _is_introduced(work: Work, written: Node) -> bool:
    if VARIED in work.definitions:
        return True
    return (
        is_equation(written) and work.equation.spelt_alike(written.args[0], {}).name == work.equation.function
    )
