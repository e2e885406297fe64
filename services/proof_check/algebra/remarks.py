"""Lines of a solution that are true without being steps: checks, conditions, rejected roots."""

from collections.abc import Iterator

from services.proof_check.algebra.question import Mode, Question
from services.proof_check.algebra.side_work import side_calculation
from services.proof_check.algebra.work import Judged, Place, Step, Work, aside
from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError
from stepmark.maths.evaluation import Evaluator, constant_value
from stepmark.maths.forms import is_solved
from stepmark.maths.notation import Role
from stepmark.maths.numbers import Point, are_close
from stepmark.maths.solutions import Comparison, compare, holds, solutions, survey
from stepmark.maths.tree import (
    ZERO,
    Node,
    any_of,
    branches,
    calls,
    has,
    is_equation,
    only_equations,
    relation,
    relations,
    walk,
)

_RESTRICTING = frozenset({"sqrt", "root", "ln", "log", "abs"})


def _is_restricted(statement: Node) -> bool:
    """Whether solving it can bring in false roots."""
    return has(statement, "div", "call", "pow") and any(
        (part.op == "div" and part.args[1].letters)
        or (part.name in _RESTRICTING and part.letters)
        or (part.op == "pow" and part.args[1].op != "number" and part.letters)
        for part in walk(statement)
    )


def is_false_root(question: Question, step: Step, point: Point) -> bool:
    """Whether the point fails a line from which `step` follows, so that dropping it is right."""
    known = [earlier.meant for earlier in step.since_slip() if not earlier.partial and not earlier.rounded]
    if _is_restricted(question.start):
        # Even after a slip, a check in the question is a reason to reject a root.
        known.append(question.start)
    return any(line.letters <= point.keys() and not holds(line, point, question.domain) for line in known)


def is_withdrawn(question: Question, work: Work, value: Node) -> bool:
    """Whether a value with words after it is one of the last line's roots, and a false one."""
    if not is_solved(work.tip.meant, question.unknowns) or not value.letters <= question.letters:
        return False
    compared = survey(work.tip.meant, value, question.domain, question.subjects)
    return bool(compared.lost and compared.shared) and all(
        is_false_root(question, work.tip, p) for p in compared.shared
    )


def is_among_roots(question: Question, work: Work, value: Node) -> bool:
    """Whether the last line has given it already, beside others."""
    if not is_solved(work.tip.meant, question.unknowns) or not value.letters <= question.letters:
        return False
    compared = survey(work.tip.meant, value, question.domain, question.subjects)
    return bool(compared.lost and not compared.gained)


def rejection(question: Question, work: Work, statement: Node) -> Judged:
    if not statement.letters:
        if holds(statement, {}, question.domain):
            raise UndecidedError
        return aside(work, statement)
    points = solutions(statement, question.domain, question.subjects)
    if not all(is_false_root(question, work.tip, point) for point in points):
        raise UndecidedError("algebra.rejects_solution")
    return aside(work._replace(rejected=(*work.rejected, statement)), statement, proved=False)


def arithmetic(
    question: Question, work: Work, step: Step, place: Place, role: Role, *, approximate: bool
) -> Judged | None:
    """Of a line with no letters. None if it is a step, like the `0 = 5` that ends a solution."""
    statement = step.meant
    if place.is_alone and role is not Role.CHECK:
        return None
    if (
        question.mode is Mode.SOLVING
        and compare(work.tip.meant, statement, question.domain, question.subjects).same
    ):
        return None
    if holds(statement, {}, question.domain):
        return aside(work, statement)
    if _is_failed_check(question, work, statement):
        return aside(work, statement, proved=False)
    finished = is_solved(work.tip.meant, question.unknowns)
    # With a side of the line before, it is that line with its unknown lost.
    apart = not place.is_last and set(statement.args).isdisjoint(work.tip.meant.args)
    if not is_equation(statement) or not (finished or role is Role.CHECK or apart):
        return None
    if question.mode is Mode.SIMULTANEOUS and not solutions(
        question.start, question.domain, question.subjects
    ):
        return None
    return side_calculation(question, work, statement.args, "≈" if approximate else "=", place)[0]


def _candidates(question: Question, work: Work) -> Iterator[Point]:
    solved = [step.meant for step in work.earlier() if step.line and is_solved(step.meant, question.unknowns)]
    for statement in solved:
        yield from solutions(statement, question.domain, question.subjects)[:4]


def _is_failed_check(question: Question, work: Work, statement: Node) -> bool:
    """Whether the line is what the question becomes with one of the student's answers put in."""
    if statement.op != "relation":
        return False
    written = [constant_value(side) for side in statement.args]
    evaluator = Evaluator(imaginary=question.domain.imaginary)
    for point in _candidates(question, work):
        for part in (branch for found in relations(question.start) for branch in branches(found)):
            if not part.letters <= point.keys():
                continue
            values = [evaluator.value_or_none(side, point) for side in part.args]
            for ordered in (values, values[::-1]):
                if all(
                    a is b or (None not in (a, b) and are_close(a, b))
                    for a, b in zip(ordered, written, strict=True)
                ):
                    return True
    return False


def true_remark(
    question: Question, work: Work, step: Step, compared: Comparison, place: Place
) -> Judged | None:
    """An identity, a condition on the unknown, or a piece of an inequality that is solved by itself."""
    statement = step.meant
    if place.is_alone or statement.op == "truth":
        return None
    if (
        is_equation(statement)
        and not compared.lost
        and are_equal(statement.args[0], statement.args[1], question.domain)
    ):
        return aside(work, statement, proved=False)
    if only_equations(statement):
        on_the_way = not only_equations(work.tip.meant) and (work.prepared or not place.is_last)
        prepares = on_the_way and _gives_end_points(question, work, statement)
    elif _is_condition(question, work, statement, compared, place):
        return aside(
            work._replace(rejected=(*work.rejected, Node("not", (statement,)))), statement, proved=False
        )
    else:
        prepares = not place.is_last and not compared.lost and _is_one_half(question, work, statement)
    return aside(work._replace(prepared=True), statement, proved=False) if prepares else None


def _is_condition(
    question: Question, work: Work, statement: Node, compared: Comparison, place: Place
) -> bool:
    """Such as `x ≠ 2` or `x > 0`, which every true solution meets."""
    signs = {part.name for part in relations(statement)}
    if "=" in signs or not (signs == {"≠"} or _is_restricted(question.start) or question.problem.assume):
        return False
    if not all(is_false_root(question, work.tip, point) for point in compared.lost):
        return False
    return only_equations(work.tip.meant) or (not place.is_last and _is_domain(question, statement))


def _is_one_half(question: Question, work: Work, statement: Node) -> bool:
    """Of `|x - 2| < 3` or of `1 < 2x < 5`."""
    twofold = calls(work.tip.meant, ["abs"]) or question.written[0].op == "chain"
    if not twofold or statement.op != "relation" or only_equations(work.tip.meant):
        return False
    balanced = relation(statement.args[0], "=", statement.args[1])
    ends = solutions(balanced, question.domain)
    exact = statement.name in "<>" or any(holds(work.tip.meant, end, question.domain) for end in ends)
    return exact and _gives_end_points(question, work, balanced)


def _is_domain(question: Question, statement: Node) -> bool:
    """Whether the statement holds wherever the question has a meaning."""
    meaningful = any_of(question.start, Node("not", (question.start,)))
    return not compare(meaningful, statement, question.domain, question.subjects).lost


def _gives_end_points(question: Question, work: Work, statement: Node) -> bool:
    parts = [part for step in work.tip.since_slip() for part in relations(step.meant)]
    poles = [
        part.args[1] for found in parts for part in walk(found) if part.op == "div" and part.args[1].letters
    ]
    balanced = [relation(part.args[0], "=", part.args[1]) for part in parts[:6]]
    ends = any_of(*balanced, *(relation(pole, "=", ZERO) for pole in poles[:6]))
    compared = compare(ends, statement, question.domain, question.subjects)
    return not compared.gained and not compared.meaningless and bool(compared.same or compared.shared)
