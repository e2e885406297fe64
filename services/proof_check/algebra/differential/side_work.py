"""Judges what stands beside the solution: definitions, derivatives, and equations for constants."""

from dataclasses import replace
from itertools import pairwise

from services.proof_check.algebra import coefficients
from services.proof_check.algebra.differential import linear
from services.proof_check.algebra.differential.curves import identity_miss
from services.proof_check.algebra.differential.equation import solved_for
from services.proof_check.algebra.differential.shorthand import VARIED
from services.proof_check.algebra.differential.work import Work
from services.proof_check.algebra.evidence import note
from services.proof_check.algebra.letters import rate_of
from stepmark.maths.calculus import derivative, resolved
from stepmark.maths.errors import UndecidedError
from stepmark.maths.tree import Node, add, div, has, mul, relation, rewrite, sub, symbol

_FUNCTION_LETTERS = frozenset({*"uvzw", VARIED})


def defines(work: Work, head: Node, members: list[Node]) -> bool:
    """Of `P = 2/x`, `I = e^(∫P dx) = x²`, `v = y/x`, `y = vx` and `A = e^C`."""
    equation = work.equation
    name = equation.spelt_alike(head, {})
    own = sorted(add(*members).letters & _FUNCTION_LETTERS - equation.letters)
    if own and name.name not in own:
        if len(own) > 1 or name.name != equation.function:
            raise UndecidedError
        work.definitions = {**work.definitions, own[0]: solved_for(sub(*members[:2]), own[0])}
        return True
    is_function = (rate_of(name.name) or name.name) in work.definitions and equation.is_about_function(
        members[0]
    )
    if name.op != "symbol" or name.name in equation.letters or is_function:
        return False
    known = equation.letters.union(*(one.letters for one in (work.general, work.particular) if one))
    varies = not add(*members[1:]).letters.isdisjoint({equation.variable, equation.function})
    if name.name in known:
        return not varies and not members[1].letters <= known
    values = [member for member in members[1:] if member.letters <= known]
    if work.names_factor and values and not _is_integrating_factor(work, values[0]):
        work.charge(note("not_integrating_factor"))
        work.has_wrong_aside = True
    for left, right in pairwise(values):
        calculate(work, left, right)
    if values and (varies or not values[-1].letters):
        work.definitions = {**work.definitions, name.name: values[-1]}
    return True


def _is_integrating_factor(work: Work, factor: Node) -> bool:
    """Of the equation as it is set or divided through. After a slip there is no telling."""
    equation = work.equation
    own, rate = (derivative(equation.gap, equation.rate(order)) for order in (0, 1))
    if work.faults or equation.order > 1 or equation.is_about_function(add(own, rate, factor)):
        return True
    factor = rewrite(resolved(factor, symbolically=True), _without_bars)
    return not all(
        identity_miss(equation, sub(mul(rate, equation.total_derivative(one)), mul(own, one)))
        for one in (factor, mul(factor, rate))
    )


def calculate(work: Work, left: Node, right: Node) -> None:
    """An integral counts up to a constant, and an integrating factor up to a multiple and a sign."""
    equation = work.equation
    pair = [rewrite(resolved(side, symbolically=True), _without_bars) for side in (left, right)]
    miss = identity_miss(equation, sub(*pair))
    freely = (equation.total_derivative(one) for one in (sub(*pair), div(*pair)))
    if not miss or (
        has(add(left, right), "integral") and not all(identity_miss(equation, one) for one in freely)
    ):
        work.confirm()
    else:
        work.charge(miss.said("sides_apart" if miss.point else "sides_apart_always"))
        work.has_wrong_aside = True


def _without_bars(node: Node) -> Node:
    return node.args[0] if node.op == "call" and node.name == "abs" else node


def judge_part(work: Work, part: str, head: Node, function: Node) -> None:
    """Of the complementary function (`c`) or the particular integral (`p`), or a derivative of one."""
    equation = work.equation
    if order := max(name.count("'") for name in head.letters):
        if base := work.definitions.get(f"{equation.function}_{part}"):
            calculate(work, equation.with_function(symbol(equation.rate(order)), base), function)
        return
    if part == "c":
        is_right = linear.is_complementary(work, function)
        work.slips += () if is_right else (linear.equation_solved_by(equation, function),)
    elif function.letters - equation.letters:
        # Finding that a trial solves the homogeneous equation is a fair step towards the right one.
        is_right = linear.set_trial(work, function) or linear.is_complementary(work, function)
    else:
        is_right = linear.solves(work, equation.gap, function) or linear.follows_from_parts(work, function)
        work.particular = function
    if is_right:
        work.confirm()
    else:
        work.charge(note("not_complementary" if part == "c" else "not_particular"))
    names = (f"{equation.function}_{index}" for index in ("ch" if part == "c" else "ps"))
    rates = [equation.with_function(symbol(equation.rate(n)), function) for n in range(equation.order + 1)]
    own = {name + "'" * order: rate for name in names for order, rate in enumerate(rates)}
    work.definitions = {**work.definitions, **own}


def differentiates(work: Work, rate: Node, given: Node) -> bool:
    """Whether `y' = …` is said of a solution or of a trial one, and is no form of the equation."""
    equation = work.equation
    found = (equation.explicit(work.solution), equation.explicit(work.general), work.particular)
    misses = [identity_miss(equation, sub(equation.with_function(rate, one), given)) for one in found if one]
    if not misses or None in misses:
        work.confirmed += bool(misses)
        return bool(misses)
    if not given.letters or (equation.order == 1 and given.letters <= equation.letters):
        return not given.letters
    if miss := misses[-1 if work.trial and given.letters & work.trial.letters else 0]:
        work.charge(miss.said("not_the_derivative"))
    # What follows for the constants can no longer be told.
    work.trial = work.trial and replace(work.trial, points=(), has_slipped=True)
    work.constants = work.constants and replace(work.constants, points=(), has_slipped=True)
    return True


def judge_constants(work: Work, left: Node, right: Node) -> None:
    letters = sub(left, right).letters - work.equation.letters
    fitting = [found for found in (work.constants, work.trial) if found and letters <= found.letters]
    if not letters:
        calculate(work, left, right)
    elif fitting:
        after, fault = coefficients.judged(fitting[0], relation(left, "=", right), work.line)
        work.constants, work.trial = (
            (after, work.trial) if fitting[0] is work.constants else (work.constants, after)
        )
        work.faults += (fault,) if fault else ()
        work.confirmed += not fault
    elif work.equation.variable in sub(left, right).letters:
        raise UndecidedError
