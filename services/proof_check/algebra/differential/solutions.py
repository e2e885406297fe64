"""Judges an equation about the unknown function: its curves must be solutions."""

from contextlib import suppress

from services.proof_check.algebra import coefficients
from services.proof_check.algebra.differential import linear
from services.proof_check.algebra.differential.curves import first_order_miss, identity_miss
from services.proof_check.algebra.differential.equation import solved_for
from services.proof_check.algebra.differential.work import Work
from stepmark.maths.errors import UndecidedError
from stepmark.maths.tree import ZERO, Node, branches, has, sub, substitute, walk

_SLIPS_FOLLOWED = 3


def judge_first_order(work: Work, line: Node) -> None:
    equation, gap = work.equation, sub(*line.args)
    if gap.letters == {equation.function} and work.solution:
        return  # A constant solution, noted beside the others
    miss = first_order_miss(equation, gap, equation.gap)
    if not miss or _follows_from_slip(work, line):
        work.confirm(progress=line != equation.spelt_alike(equation.written[0], {}))
    elif _is_homogeneous_part(work, line) or _is_trial(work, equation.explicit(line)):
        work.confirm()
        return
    else:
        work.charge(miss.said("not_a_solution_curve", without=equation.rate(1)))
        work.slips += (gap,)
    if not equation.order_of(gap) and not has(gap, "integral"):
        _reach(work, line)


def _follows_from_slip(work: Work, line: Node) -> bool:
    equation, gap = work.equation, sub(*line.args)
    if work.has_wrong_aside:
        # The first line to use a wrong side result cannot be told from a second slip.
        work.slips, work.has_wrong_aside = (*work.slips, gap), False
        return True
    for slip in work.slips[-_SLIPS_FOLLOWED:]:
        with suppress(UndecidedError):
            if not first_order_miss(equation, gap, slip):
                return True
    function = equation.explicit(line)
    return bool(function and work.particular and linear.follows_from_parts(work, function))


def _is_homogeneous_part(work: Work, line: Node) -> bool:
    """Solving the equation without its right side first is a method, and no slip."""
    equation = work.equation
    is_announced = work.is_homogeneous or (equation.order_of(line) and ZERO in line.args)
    if not work.is_last and (is_announced or work.may_be_in_parts):
        with suppress(UndecidedError):
            fits = not first_order_miss(equation, sub(*line.args), linear.homogeneous(equation))
            work.is_homogeneous |= fits
            return fits
    return False


def ends_homogeneous(work: Work) -> bool:
    """Whether the right side was never taken up again, so that leaving it out was a slip after all."""
    equation, solution = work.equation, work.solution
    if not (solution and work.is_homogeneous and work.faults and equation.order == 1):
        return False
    with suppress(UndecidedError):
        return not first_order_miss(equation, sub(*solution.args), linear.homogeneous(equation))
    return False


def _is_trial(work: Work, function: Node | None) -> bool:
    """Of `y = ax + b`, once the complementary function is known."""
    equation = work.equation
    is_due = work.is_homogeneous or equation.order > 1 or f"{equation.function}_c" in work.definitions
    if (
        not function
        or not (is_due or work.names_trial)
        or work.is_last
        or function.letters <= equation.letters
    ):
        return False
    return linear.set_trial(work, function)


def judge_higher_order(work: Work, line: Node) -> None:
    equation = work.equation
    function = equation.explicit(line)
    if not function or equation.order_of(function):
        _judge_form(work, sub(*line.args))
        return
    exponents = (part.args[1].letters for part in walk(function) if part.op == "pow")
    if any(letters & linear.ROOT_LETTERS - equation.letters for letters in exponents):
        work.particular = function  # try y = e^(mx)
        return
    miss = identity_miss(equation, equation.with_function(equation.gap, function))
    is_forced = bool(identity_miss(equation, equation.with_function(equation.gap, ZERO)))
    is_complementary = bool(miss) and linear.is_complementary(work, function)
    rest = linear.without_constants(equation, function)
    if not miss or linear.follows_from_parts(work, function) or (is_complementary and not is_forced):
        work.confirm()
        work.particular = function if rest == function and not work.general else work.particular
    elif is_forced and not work.is_last and (is_complementary or _is_trial(work, function)):
        work.confirm()
        return
    elif is_forced and is_complementary and rest != function:
        # The work stops at the complementary function.
        work.confirm()
        work.solution_line = work.solution_line if work.solution else work.line
        return
    else:
        work.charge(miss.said("not_a_solution_curve"))
        work.slips += (linear.equation_solved_by(equation, function),) if rest != function else ()
        work.particular, work.trial = rest, None
    _reach(work, line)


def _judge_form(work: Work, gap: Node) -> None:
    """The equation rearranged, integrated once, or without its right side. Anything else is not judged."""
    equation = work.equation
    constants = gap.letters - equation.letters
    if equation.order_of(gap) < equation.order and len(constants) == 1 and not has(gap, "integral"):
        gap = solved_for(gap, min(constants))  # What equals a constant has the derivative 0.
    if equation.order_of(gap) < equation.order or has(gap, "integral"):
        gap = equation.total_derivative(gap)
    rate = equation.rate(equation.order)
    highest = map(equation.highest, (equation.gap, linear.homogeneous(equation)))
    if all(identity_miss(equation, substitute(gap, {rate: value})) for value in highest):
        raise UndecidedError
    work.confirm(progress=False)


def _reach(work: Work, solution: Node) -> None:
    equation = work.equation
    work.solution, work.solution_line = solution, work.line
    work.first_solution_line = work.first_solution_line or work.line
    if letters := solution.letters - equation.letters:
        options = [
            coefficients.fitting(equation.unmet(branch), letters, equation.variable)
            for branch in (branches(solution) if equation.conditions else ())
        ]
        work.general = solution
        work.constants = max(options, key=lambda one: bool(one.points), default=None)
