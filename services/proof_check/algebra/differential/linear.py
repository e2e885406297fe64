"""The auxiliary equation, complementary function and particular integral of a linear equation."""

from collections.abc import Sequence
from contextlib import suppress

from services.proof_check.algebra import coefficients
from services.proof_check.algebra.differential.curves import identity_miss
from services.proof_check.algebra.differential.equation import Equation
from services.proof_check.algebra.differential.work import Work
from services.proof_check.algebra.evidence import note, spoken
from stepmark.maths.calculus import derivative
from stepmark.maths.errors import UndecidedError
from stepmark.maths.forms import solved_value
from stepmark.maths.matrices.matrix import Matrix
from stepmark.maths.numbers import Point, is_exact
from stepmark.maths.polynomials import Ring, as_quotient, by_powers
from stepmark.maths.sampling import Domain
from stepmark.maths.solutions import survey
from stepmark.maths.tree import (
    IMAGINARY,
    ONE,
    ZERO,
    E,
    Node,
    add,
    branches,
    is_equation,
    mul,
    number,
    power,
    relation,
    relations,
    rewrite,
    sub,
    substitute,
    symbol,
)

ROOT_LETTERS = frozenset("mrλksDpα")
_ROOT = symbol("λ")
_COMPLEX = Domain(imaginary=True)


def homogeneous(equation: Equation) -> Node:
    return sub(equation.gap, equation.with_function(equation.gap, ZERO))


def _auxiliary(equation: Equation) -> list[Node]:
    """For y = e^(λx) and, since Euler's equation has one too, for y = x^λ."""
    variable = symbol(equation.variable)
    trials = ((power(E, mul(_ROOT, variable)), ZERO), (power(variable, _ROOT), ONE))
    found = []
    for trial, place in trials:
        gap = equation.with_function(homogeneous(equation), trial)
        plain = substitute(gap, {equation.variable: place})
        scale = substitute(gap, {"λ": number(7)}), substitute(plain, {"λ": number(7)})
        with suppress(UndecidedError):
            if not identity_miss(
                equation,
                sub(mul(gap, scale[1], substitute(trial, {"λ": number(7)})), mul(plain, trial, scale[0])),
            ):
                found.append(relation(_without_powers_of_one(plain), "=", ZERO))
    return found


def _without_powers_of_one(node: Node) -> Node:
    def simpler(part: Node) -> Node:
        is_one = part.op == "pow" and (
            part.args[0] == ONE or (part.args[0] == E and ZERO in part.args[1].args)
        )
        return ONE if is_one else part

    return rewrite(node, simpler)


def judge_auxiliary(work: Work, statement: Node, letter: str) -> None:
    """Some of the roots are enough: any that is missing shows in the solution."""
    names = {name: _ROOT for name in statement.letters if name.partition("_")[0] == letter}
    statement = substitute(statement, {**names, "i": IMAGINARY, "j": IMAGINARY})
    known = [*work.roots[-1:], *_auxiliary(work.equation)[:1]]
    if not known:
        raise UndecidedError
    compared = [survey(before, statement, _COMPLEX, ["λ"]) for before in known]
    if any(not one.gained for one in compared):
        work.confirm()
        return
    work.charge(note("not_auxiliary_root", at=spoken({letter: compared[0].gained[0]["λ"]})))
    work.roots += (statement,)
    meant = _polynomials_meant(statement, compared[0].lost, work.equation.order)
    work.slips += tuple(operator(work.equation, polynomial) for polynomial in meant)


def _polynomials_meant(statement: Node, lost: Sequence[Point], order: int) -> list[Node]:
    """A list of too few roots may go with one of the true roots, or be a repeated root."""
    if is_equation(statement) and not solved_value(statement, ["λ"]):
        return [sub(*statement.args)]
    solved = filter(None, (solved_value(part, ["λ"]) for part in relations(statement)))
    values = [one for _, value in solved for one in branches(value)]
    true = [number(point["λ"]) for point in lost if is_exact(point["λ"]) and len(values) < order]
    options = [*([*values, other] for other in true), values * (order // max(len(values), 1))]
    return [mul(*(sub(_ROOT, root) for root in roots)) for roots in options]


def operator(equation: Equation, polynomial: Node) -> Node:
    """The homogeneous equation whose auxiliary polynomial it is."""
    ring = Ring()
    quotient = as_quotient(polynomial, ring)
    if quotient is None:
        raise UndecidedError
    terms = by_powers(quotient.top, "λ").items()
    return add(
        *(mul(ring.expression(coefficient), symbol(equation.rate(order))) for order, coefficient in terms)
    )


def solves(work: Work, gap: Node, function: Node) -> bool:
    return not identity_miss(work.equation, work.equation.with_function(gap, function))


def is_complementary(work: Work, function: Node) -> bool:
    return any(solves(work, gap, function) for gap in (homogeneous(work.equation), *work.slips))


def set_trial(work: Work, function: Node) -> bool:
    """Whether some values of its constants make it a solution."""
    equation = work.equation
    letters = function.letters - equation.letters
    with suppress(UndecidedError):
        # The constants of a complementary function within it may have any value.
        free = {name for name in letters if solves(work, homogeneous(equation), derivative(function, name))}
        if free < letters:
            function, letters = substitute(function, dict.fromkeys(free, ZERO)), letters - free
        work.trial = coefficients.fitting(
            [equation.with_function(equation.gap, function)], letters, equation.variable
        )
        work.particular = function
        return bool(work.trial.points)
    return False


def follows_from_parts(work: Work, function: Node) -> bool:
    """Whether it is the student's particular integral plus a complementary function, slips and all."""
    equation = work.equation
    if not work.faults:
        return False
    own = substitute(work.particular, work.trial.values if work.trial else {}) if work.particular else None
    if own and not own.letters - equation.letters and is_complementary(work, sub(function, own)):
        return True
    rest = without_constants(equation, function)
    return (
        bool(work.slips) and solves(work, equation.gap, rest) and is_complementary(work, sub(function, rest))
    )


def without_constants(equation: Equation, function: Node) -> Node:
    return substitute(function, dict.fromkeys(function.letters - equation.letters, ZERO))


def equation_solved_by(equation: Equation, function: Node) -> Node:
    """The homogeneous one that its parts with constants solve, by the Wronskian."""
    constants = sorted(function.letters - equation.letters)[: equation.order]
    rows = [[symbol(equation.function), *(derivative(function, name) for name in constants)]]
    for _ in constants:
        rows.append([equation.total_derivative(entry) for entry in rows[-1]])
    return Matrix.of(rows).determinant()
