"""Sorts the lines of a solution into side work, forms of the equation, solutions and values of constants."""

from contextlib import suppress
from itertools import pairwise

from services.proof_check.algebra.differential import linear, side_work, solutions
from services.proof_check.algebra.differential.curves import identity_miss
from services.proof_check.algebra.differential.equation import Equation
from services.proof_check.algebra.differential.shorthand import spelt_out
from services.proof_check.algebra.differential.work import Work
from stepmark.maths.errors import UndecidedError
from stepmark.maths.notation import Claim
from stepmark.maths.tree import STATEMENTS, Node, has, is_equation, relation, sub, symbol

_QUADRATIC_FORMULA = frozenset("abc")
"""A trial solution may use these letters again."""
_PARTS = {"c": "c", "h": "c", "cf": "c", "hom": "c", "p": "p", "pi": "p", "s": "p"}


def judge(work: Work, claim: Claim) -> None:
    node, written = claim.meaning, spelt_out(work, claim.written)
    if letter := _root_letter(work, node):
        stages = [relation(node.args[0], "=", one) for one in node.args[1:]] if node.op == "chain" else [node]
        if node.op == "chain" and node.args[0].op != "symbol":
            stages = [relation(one, "=", node.args[-1]) for one in node.args[:-1]]
        for stage in stages:
            if is_equation(stage) and _is_identity(work.equation, sub(*stage.args)):
                work.confirm()  # The polynomial is only factorised
            else:
                linear.judge_auxiliary(work, stage, letter)
        return
    for part in written.args if written.op in ("list", "and", "or") else (written,):
        if part.op in STATEMENTS and set(part.name) - set("=≈"):
            continue
        before = _subject(work, claim, part)
        if len(members := [*before, *(part.args if part.op in STATEMENTS else [part])]) > 1:
            _chain(work, members, known=max(len(before), 1))
            work.subject = (members[0], members[-1])


def _root_letter(work: Work, node: Node) -> str:
    """The m of an auxiliary equation, if the statement is one or gives its roots."""
    equation = work.equation
    constants = equation.letters - {equation.variable, *map(equation.rate, range(equation.order + 1))}
    letters = {name.partition("_")[0] for name in node.letters} - {"i", "j"} - constants
    is_taken = any(found and letters <= found.letters for found in (work.constants, work.trial))
    is_past = f"{equation.function}_c" in work.definitions or (equation.order == 1 and work.is_homogeneous)
    is_due = not is_past and (equation.order > 1 or not work.solution)
    is_one = node.op in STATEMENTS and len(letters) == 1 and letters <= linear.ROOT_LETTERS
    return min(letters) if is_one and is_due and not is_taken else ""


def _subject(work: Work, claim: Claim, part: Node) -> tuple[Node, ...]:
    if claim.continues:
        return (symbol(claim.label.upper()),) if claim.label else work.subject
    is_bare_answer = (
        work.is_last
        and claim.written.ops.isdisjoint({"relation", "chain"})
        and part.op not in STATEMENTS
        and work.equation.function not in part.letters
    )
    return (symbol(work.equation.function),) if is_bare_answer else ()


def _part_named(equation: Equation, head: Node) -> str:
    """`c` for y_c, yc and y_h(x); `p` for y_p."""
    factors = [one for one in (head.args if head.op == "mul" else (head,)) if one.name != equation.variable]
    name = "".join(one.name if one.op == "symbol" else "?" for one in factors).rstrip("'")
    return _PARTS.get(name[1:].lstrip("_").lower(), "") if name[:1] == equation.function else ""


def _chain(work: Work, written: list[Node], known: int) -> None:
    """The first `known` members have been judged before, or are only a name."""
    equation, head = work.equation, written[0]
    if _gives_initial_point(work, head, written[1]):
        return
    if part := _part_named(equation, head):
        if part == "p" and work.definitions.keys() >= _QUADRATIC_FORMULA:
            work.definitions = {
                name: one for name, one in work.definitions.items() if name not in _QUADRATIC_FORMULA
            }
        for member in written[known:]:
            side_work.judge_part(work, part, head, equation.spelt_alike(member, work.definitions))
        return
    if len(written) > 2 or not work.is_last:
        # `y = y_c + y_p` only says what comes next, and its y_p may still be the trial one.
        plans = [index for index, one in enumerate(written) if index and _names_parts(equation, one)]
        written = [one for index, one in enumerate(written) if index not in plans]
        known -= sum(index < known for index in plans)
    if _is_at_initial_point(work, written):
        written = written[1:]
    elif at := equation.evaluated_at(head):
        function = equation.explicit(work.general or work.solution)
        written = [*([equation.value_at(function, *at)] if function else []), *written[1:]]
    members = [equation.spelt_alike(member, work.definitions) for member in written]
    if len(members) < 2 or side_work.defines(work, written[0], members):
        return
    keeps_subject = equation.is_about_function(members[0]) or members[0].op == "symbol"
    for left, right in list(pairwise(members))[known - 1 :]:
        _equation(work, members[0] if keeps_subject else left, right)


def _names_parts(equation: Equation, node: Node) -> bool:
    return node.op == "add" and all(_part_named(equation, term) for term in node.args)


def _gives_initial_point(work: Work, head: Node, value: Node) -> bool:
    """As each half of `when x = 0, y = 1` does."""
    is_due = work.constants is not None and not work.constants.is_complete
    names = (work.equation.variable, *[work.equation.function] * is_due)
    return head.name in names and not value.letters


def _is_at_initial_point(work: Work, members: list[Node]) -> bool:
    """The y of `y = 1 + C = 7` is y(0)."""
    constants = work.constants
    if work.is_last or not constants or constants.is_complete or members[0].name != work.equation.function:
        return False
    return all(member.letters <= constants.letters for member in members[1:])


def _is_identity(equation: Equation, gap: Node) -> bool:
    with suppress(UndecidedError):
        return not identity_miss(equation, equation.total_derivative(gap) if has(gap, "integral") else gap)
    return False


def _equation(work: Work, left: Node, right: Node) -> None:
    equation, gap = work.equation, sub(left, right)
    is_rate = left.op == "symbol" and equation.order_of(left) and not equation.is_about_function(right)
    if _is_identity(equation, gap):
        work.confirm(progress=left != right and bool(gap.letters))
    elif not equation.is_about_function(gap):
        side_work.judge_constants(work, left, right)
    elif is_rate and side_work.differentiates(work, left, right):
        return
    elif equation.order == 1:
        solutions.judge_first_order(work, relation(left, "=", right))
    else:
        solutions.judge_higher_order(work, relation(left, "=", right))
