"""Whether a line comes nearer the answer, and whether a slip made the task trivial."""

from services.proof_check.algebra.question import Mode, Question
from services.proof_check.algebra.work import MAX_LOOK_BACK, Step
from stepmark.maths.forms import factors_of, is_solved
from stepmark.maths.polynomials import Polynomial, Ring, are_proportional, as_quotient, atoms_of, by_powers
from stepmark.maths.tree import (
    ONE,
    ZERO,
    Node,
    add,
    flattened,
    has,
    is_equation,
    mul,
    neg,
    rewrite,
    shape,
    sub,
    symbols,
    unsigned,
    walk,
)
from stepmark.maths.zeros import radicand, without_root


def _unpadded(node: Node) -> Node:
    """Without + 0, × 1 and + a - a."""
    match node:
        case Node("add", terms):
            shapes = [shape(term) for term in terms]
            return add(*(term for term in terms if unsigned(term) != ZERO and shape(neg(term)) not in shapes))
        case Node("mul", factors):
            return mul(*(factor for factor in factors if factor != ONE))
        case Node("div" | "pow", (first, second)) if second == ONE:
            return first
    return node


def is_nearer(question: Question, step: Step) -> bool:
    *recent, first = list(step.path())[1:]
    earlier = [*recent[:MAX_LOOK_BACK], first]
    seen = {shape(other.meant) for other in earlier} | {shape(question.goal or question.start)}
    if shape(step.meant) in seen:
        # Putting in the given values, or a letter of the student's own, is a step too.
        return shape(step.written) not in {shape(other.written) for other in earlier} | seen
    if any(shape(rewrite(step.meant, _unpadded)) == shape(other.meant) for other in earlier):
        return False
    if question.mode is Mode.SIMULTANEOUS:
        given = {shape(part) for other in earlier for part in flattened(other.meant, "and")}
        return any(shape(part) not in given for part in flattened(step.meant, "and"))
    if question.mode is Mode.REWRITING or is_solved(step.meant, question.unknowns):
        return True
    alike = [
        other.meant
        for other in step.since_slip()
        if other in earlier and _is_same_relation(other.meant, step.meant)
    ]
    if not alike:
        return True
    before = [_obstacles(statement, question) for statement in alike]
    return any(now < min(then) for now, *then in zip(_obstacles(step.meant, question), *before, strict=True))


def _is_same_relation(first: Node, second: Node) -> bool:
    """Whether they differ only by terms moved, or by a number that multiplies both sides."""
    if first.op != "relation" or second.op != "relation":
        return False
    old, new = as_quotient(sub(*first.args)), as_quotient(sub(*second.args))
    return bool(old and new and are_proportional(old.top, new.top))


def _obstacles(statement: Node, question: Question) -> tuple[int, ...]:
    """What stands between a relation and its solution. A step that lessens any of them is progress."""
    unknowns = set(question.unknowns)
    lettered = [part for part in walk(statement) if symbols(part) & unknowns]
    sides = [found for side in statement.args if (found := as_quotient(side))]
    gap = as_quotient(sub(*statement.args))
    curved = gap is not None and (
        any(sum(n for _, n in monomial) > 1 for monomial in gap.top)
        or (any(gap.bottom) and statement.name != "=")
    )
    coefficients = [
        abs(c) / abs(s.bottom.get((), 1)) for s in sides for monomial, c in s.top.items() if monomial
    ]
    factors = sum(len(factors_of(part)) + (part.op == "pow") for part in lettered if _is_factored(part))
    return (
        sum(
            part.op in ("mul", "neg", "pow") and any(arg.op == "add" for arg in part.args)
            for part in lettered
        ),
        sum(part.op == "div" for part in lettered),
        sum("." in part.name or part.op == "div" for part in walk(statement)),
        sum(len(flattened(side, "add")) for side in statement.args),
        sum(len(side.top) for side in sides),
        sum(len(flattened(side, "add")) for side in statement.args if symbols(side) & unknowns),
        sum(bool(symbols(side) & unknowns) for side in statement.args),
        sum(part.op == "symbol" for part in lettered),
        sum(
            part.op in ("mul", "div", "pow", "add", "call") and not symbols(part) for part in walk(statement)
        ),
        int(sum(coefficients)) if all(c % 1 == 0 for c in coefficients) else 10**9,
        -(curved and ZERO in statement.args),
        -factors if curved else 0,
        -any(_is_perfect_square(side.top) for side in sides),
        -any(radicand(side) is not None or side.op in ("call", "pow") for side in statement.args),
    )


def _is_perfect_square(polynomial: Polynomial) -> bool:
    by_degree = {sum(n for _, n in monomial): coefficient for monomial, coefficient in polynomial.items()}
    return by_degree.keys() == {0, 1, 2} and by_degree[1] ** 2 == 4 * by_degree[0] * by_degree[2]


def _is_factored(node: Node) -> bool:
    lettered = [factor for factor in node.args if symbols(factor)]
    return any(arg.op == "add" for arg in lettered) and (
        node.op == "pow" or (node.op == "mul" and len(lettered) > 1)
    )


def _degree(statement: Node, unknown: str) -> int | None:
    """Of an equation once its denominators and one square root are cleared."""
    ring = Ring()
    gap = as_quotient(sub(*statement.args), ring) if statement.op == "relation" else None
    if gap is None or has(statement, "plus_minus"):
        return None
    if roots := [key for key in ring.atoms_with(gap.top, unknown) if radicand(ring.atom(key))]:
        gap = as_quotient(without_root(ring, gap.top, roots[0]), ring)
    if gap is None or set(ring.atoms_with(gap.top, unknown)) - {unknown}:
        return None
    return max(by_powers(gap.top, unknown)) if unknown in atoms_of(gap.top) else 0


def trivialises(question: Question, slip: Step) -> bool:
    """Whether a wrong step took the unknown out of a relation, or made a linear one of a harder one."""
    if not slip.parent or not slip.is_wrong:
        return False
    before, after = slip.parent.meant, slip.meant
    if question.mode is Mode.REWRITING:
        return _loses_the_hard_part(before, after)
    if question.mode is Mode.SIMULTANEOUS or len(question.unknowns) != 1:
        return False
    old, new = (_degree(statement, question.unknowns[0]) for statement in (before, after))
    if old is None or new is None or new > 1 or new >= old:
        return False
    nearly_solved = is_equation(before) and any(
        not symbols(other) and (unsigned(side).op in ("pow", "mul"))
        for side, other in (before.args, before.args[::-1])
    )
    return new == 0 or not (nearly_solved or is_solved(after, question.unknowns))


def _loses_the_hard_part(before: Node, after: Node) -> bool:
    """An integral of a product or a quotient that is now one of plain powers."""

    def bodies(node: Node) -> list[Node]:
        return [part.args[0] for part in walk(node) if part.op == "integral"]

    def is_polynomial(node: Node) -> bool:
        ring = Ring()
        return (
            bool(as_quotient(node, ring)) and not ring.divisors and not any(map(symbols, ring.atoms.values()))
        )

    return (
        bool(bodies(after))
        and all(map(is_polynomial, bodies(after)))
        and not all(map(is_polynomial, bodies(before)))
    )
