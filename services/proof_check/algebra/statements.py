"""Sorts the lines of a solution into definitions, side work and steps."""

from services.proof_check.algebra import remarks, simultaneous, solving
from services.proof_check.algebra.letters import (
    meant,
    speaks_of_function,
    strangers,
    with_general_solutions,
    without_function_name,
)
from services.proof_check.algebra.question import Mode, Question
from services.proof_check.algebra.side_work import define, side_calculation, with_quoted_formula
from services.proof_check.algebra.work import Judged, Place, Step, Work, aside
from stepmark.marking.checks import Verdict
from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError, UnreadError
from stepmark.maths.forms import is_solved
from stepmark.maths.notation import Claim, Role
from stepmark.maths.notation.meaning import membership
from stepmark.maths.tree import (
    SETS,
    STATEMENTS,
    Node,
    flattened,
    has,
    is_equation,
    relation,
    relations,
    rewrite,
    substitute,
    symbol,
    walk,
)

_SET_NAMES = frozenset("LS")


def judge(question: Question, work: Work, claim: Claim, place: Place) -> list[Judged]:
    """One judgement for each link of the claim."""
    node = _as_statement(question, work, claim)
    if node is None:
        return [_bare_expression(question, work, claim)]
    if not place.is_alone and strangers(node, question) and speaks_of_function(node, question, work):
        return [Judged(work, Verdict.TEXT)]
    node = without_function_name(node, question, work)
    if definitions := _definitions(question, work, node, claim, place):
        return _defined(question, work, definitions, place)
    work = with_quoted_formula(question, work, node)
    if claim.role is Role.REJECTION:
        return [remarks.rejection(question, work, meant(_stages(node)[-1], question, work))]
    if is_equation(node) and is_solved(node, question.unknowns) and question.mode is Mode.SOLVING:
        if claim.role is Role.CHECK and not place.is_last:
            return [Judged(work, Verdict.TEXT)]
        if claim.classifies and remarks.is_among_roots(question, work, meant(node, question, work)):
            return [aside(work, node)]
        if claim.commented and remarks.is_withdrawn(question, work, meant(node, question, work)):
            return [remarks.rejection(question, work, meant(node, question, work))]
    if node.op in ("relation", "chain"):
        work = work._replace(subject=node.args[0])
    if node.op == "chain" and not meant(node, question, work).letters:
        return side_calculation(question, work, node.args, node.name, place)
    judged: list[Judged] = []
    for stage in _stages(node):
        judged.append(_judge_stage(question, judged[-1].work if judged else work, stage, claim, place))
    bare = claim.meaning.op not in STATEMENTS and not claim.continues and not place.is_last
    # A number on a line of its own may be an answer, or only a jotting.
    return [Judged(work, Verdict.TEXT)] if bare and judged[-1].verdict is not Verdict.VALID else judged


def _defined(question: Question, work: Work, definitions: list[Node], place: Place) -> list[Judged]:
    judged: list[Judged] = []
    for part in definitions:
        judged += define(question, work, part.args, part.name, place)
        work = judged[-1].work
    return judged


def _as_statement(question: Question, work: Work, claim: Claim) -> Node | None:
    """Gives a subject to `= 7`, `2, 3`, `{2, 3}` and `L = {2, 3}`."""
    node = claim.meaning
    if (
        claim.continues
        and (node.op not in STATEMENTS or set(node.name) <= set("=≈"))
        and node.op not in ("and", "or")
    ):
        members = node.args if node.op in STATEMENTS else (node,)
        subject = members[0] if claim.label else work.subject
        if claim.label and len(members) == 1 and not node.letters:
            return None
        if subject:
            signs = claim.continues + (node.name if node.op in STATEMENTS else "")
            return Node("chain" if len(members) > 1 else "relation", (subject, *members), signs, node.span)
    written = claim.written
    set_names = _SET_NAMES - question.letters - work.definitions.keys()
    if written.op == "relation" and written.args[0].name in set_names and claim.role is not Role.DEFINITION:
        node = written.args[1] if written.args[1].op not in STATEMENTS else node
    if node.op in STATEMENTS:
        return _with_own_sums(node) if node.op == "or" else node
    if node.letters & set(question.unknowns) or not question.unknowns:
        return None
    unknowns = tuple(map(symbol, question.unknowns))
    try:
        if len(unknowns) == 1:
            return membership(unknowns[0], node)
        return membership(Node("tuple", unknowns), node) if has(node, "tuple", "set") else None
    except UnreadError:
        return None


def _with_own_sums(options: Node) -> Node:
    """`x = 30 or 180 - 30 = 150` works out the second value of x."""
    first, *rest = options.args
    if not is_equation(first) or first.args[0].op != "symbol":
        return options

    def completed(part: Node) -> Node:
        is_sum = is_equation(part) and not part.letters
        return Node("chain", (first.args[0], *part.args), "==", part.span) if is_sum else part

    return options.with_args((first, *map(completed, rest)))


def _bare_expression(question: Question, work: Work, claim: Claim) -> Judged:
    """Such as the left side alone, factorised, or one side's value in a check."""
    if claim.label and not claim.meaning.letters:
        return Judged(work, Verdict.TEXT)
    if not has(claim.meaning, "list", "tuple", *SETS):
        expression = meant(claim.meaning, question, work)
        sides = (side for part in relations(work.tip.meant) for side in part.args)
        if any(are_equal(side, expression, question.domain) for side in sides):
            return aside(work._replace(subject=claim.meaning), expression, proved=False)
    raise UndecidedError("algebra.expected_statement")


def _definitions(question: Question, work: Work, node: Node, claim: Claim, place: Place) -> list[Node]:
    parts = flattened(node, "and")
    if (claim.role is not Role.DEFINITION and place.is_last) or not strangers(node, question):
        return []
    found = []
    for part in parts:
        if part.op not in ("relation", "chain") or set(part.name) - set("=≈") or has(part, "plus_minus"):
            return []
        for members in (part.args, part.args[::-1]):
            new = members[0].name not in work.definitions or claim.role is Role.DEFINITION
            if (
                members[0].op == "symbol"
                and strangers(members[0], question)
                and new
                and members[0].name.swapcase() not in question.unknowns
            ):
                found.append(part.with_args(members))
                break
    return found if len(found) == len(parts) else []


def _stages(node: Node) -> list[Node]:
    """`x = 14/2 = 7` is `x = 14/2` and then `x = 7`."""
    if not has(node, "chain"):
        return [node]
    length = max(len(part.name) for part in walk(node) if part.op == "chain")

    def stage(index: int) -> Node:
        def link(part: Node) -> Node:
            if part.op != "chain":
                return part
            last = min(index, len(part.name) - 1)
            sign = "≈" if "≈" in part.name[: last + 1] else "="
            return Node("relation", (part.args[0], part.args[last + 1]), sign, part.span)

        return rewrite(node, link)

    return [stage(index) for index in range(length)]


def _exactly(node: Node) -> Node:
    return relation(node.args[0], "=", node.args[1]) if node.name == "≈" else node


def _judge_stage(question: Question, work: Work, written: Node, claim: Claim, place: Place) -> Judged:
    approximate = any(part.name == "≈" for part in relations(written))
    statement = meant(rewrite(written, _exactly) if approximate else written, question, work)
    if not place.is_alone:
        miscased = (name for name in strangers(statement, question) if name.swapcase() in question.unknowns)
        statement = substitute(statement, {name: symbol(name.swapcase()) for name in miscased})
    step = Step(place.line, statement, with_general_solutions(statement, question))
    unknown = strangers(step.meant, question) - work.tip.meant.letters
    if unknown and not place.is_alone:
        raise UndecidedError("algebra.undefined_letter", letter=min(unknown))
    closed = statement.op != "truth" and not statement.letters
    if closed and (
        remark := remarks.arithmetic(question, work, step, place, claim.role, approximate=approximate)
    ):
        return remark
    if question.mode is Mode.SIMULTANEOUS:
        return simultaneous.judge(question, work, step, approximate=approximate)
    return solving.judge(question, work, step, place, approximate=approximate)
