"""Whether a line comes nearer the answer, and whether a slip made the task trivial."""

from collections.abc import Iterator
from itertools import compress
from operator import lt

from services.proof_check.algebra.question import Mode, Question
from services.proof_check.algebra.work import MAX_LOOK_BACK, Step
from stepmark.maths.forms import factors_of, is_solved
from stepmark.maths.linear import multiplied_out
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
    unsigned,
    walk,
)
from stepmark.maths.zeros import radicand, without_root

_OPERATIONS = frozenset({"mul", "div", "pow", "add", "call"})


def _unpadded(node: Node) -> Node:
    """Without + 0, × 1 and + a - a."""
    match node.op:
        case "add":
            shapes = set(map(shape, node.args))
            kept = [
                term for term in node.args if unsigned(term).name != "0" and shape(neg(term)) not in shapes
            ]
            return add(*kept) if len(kept) < len(node.args) else node
        case "mul" if ONE in node.args:
            return mul(*(factor for factor in node.args if factor != ONE))
        case "div" | "pow" if node.args[1] == ONE:
            return node.args[0]
    return node


def is_nearer(question: Question, step: Step) -> bool:
    *recent, first = list(step.path())[1:]
    earlier = [*recent[:MAX_LOOK_BACK], first]
    seen = {shape(other.meant) for other in earlier}
    asked = shape(question.goal or question.start)
    if shape(step.meant) in seen or shape(step.meant) == asked:
        # Putting in the given values, or a letter of the student's own, is a step too.
        return shape(step.written) not in {asked, *seen, *(shape(other.written) for other in earlier)}
    return _gains_ground(question, step, earlier) and shape(rewrite(step.meant, _unpadded)) not in seen


def _gains_ground(question: Question, step: Step, earlier: list[Step]) -> bool:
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
    now, *before = (_obstacles(statement, question) for statement in (step.meant, *alike))
    return any(map(lt, now, map(min, zip(*before, strict=True))))


def _is_same_relation(first: Node, second: Node) -> bool:
    """Whether they differ only by terms moved, or by a number that multiplies both sides."""
    if first.op != "relation" or second.op != "relation":
        return False
    old, new = multiplied_out(first), multiplied_out(second)
    return bool(old and new and are_proportional(old.top, new.top))


def _obstacles(statement: Node, question: Question) -> Iterator[int]:
    """What stands between a relation and its solution. A step that lessens any of them is progress."""
    yield from _written_obstacles(statement, question.unknowns)
    sides = list(filter(None, map(multiplied_out, statement.args)))
    yield sum(len(side.top) for side in sides)  # Terms, once they are collected
    coefficients = [
        divmod(abs(c), abs(s.bottom.get((), 1))) for s in sides for monomial, c in s.top.items() if monomial
    ]
    yield 10**9 if any(rest for _, rest in coefficients) else sum(whole for whole, _ in coefficients)
    # What helps counts below zero: a side that is 0, factors, a perfect square, a function by itself.
    curved = _is_curved(statement)
    lettered = [part for part in walk(statement) if curved and not part.letters.isdisjoint(question.unknowns)]
    yield -(curved and ZERO in statement.args)
    yield -sum(len(factors_of(part)) + (part.op == "pow") for part in lettered if _is_factored(part))
    yield -any(len(side.top) > 2 and _is_perfect_square(side.top) for side in sides)
    yield -any(side.op in ("call", "pow") for side in statement.args)


def _written_obstacles(statement: Node, unknowns: tuple[str, ...]) -> Iterator[int]:
    terms = [len(flattened(side, "add")) for side in statement.args]
    has_unknown = [not side.letters.isdisjoint(unknowns) for side in statement.args]
    yield sum(terms)
    yield sum(compress(terms, has_unknown))
    yield sum(has_unknown)
    parts = walk(statement)
    yield len([part for part in parts if not part.letters and part.op in _OPERATIONS])  # Arithmetic to do
    yield len([part for part in parts if "." in part.name or part.op == "div"])
    lettered = [part for part in parts if not part.letters.isdisjoint(unknowns)]
    ops = [part.op for part in lettered]
    yield ops.count("div")
    yield ops.count("symbol")
    yield len([part for part in lettered if part.op in ("mul", "neg", "pow") and _has_brackets(part)])


def _has_brackets(node: Node) -> bool:
    return any(arg.op == "add" for arg in node.args)


def _is_curved(statement: Node) -> bool:
    gap = multiplied_out(statement)
    return gap is not None and (
        any(sum(n for _, n in monomial) > 1 for monomial in gap.top)
        or (any(gap.bottom) and statement.name != "=")
    )


def _is_perfect_square(polynomial: Polynomial) -> bool:
    by_degree = {sum(n for _, n in monomial): coefficient for monomial, coefficient in polynomial.items()}
    return by_degree.keys() == {0, 1, 2} and by_degree[1] ** 2 == 4 * by_degree[0] * by_degree[2]


def _is_factored(node: Node) -> bool:
    lettered = [factor for factor in node.args if factor.letters]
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
        not other.letters and (unsigned(side).op in ("pow", "mul"))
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
            bool(as_quotient(node, ring))
            and not ring.divisors
            and not any(atom.letters for atom in ring.atoms.values())
        )

    return (
        bool(bodies(after))
        and all(map(is_polynomial, bodies(after)))
        and not all(map(is_polynomial, bodies(before)))
    )
