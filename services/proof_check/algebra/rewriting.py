"""Judges lines that should be equal to the line before."""

from contextlib import suppress
from dataclasses import replace

from services.proof_check.algebra import evidence
from services.proof_check.algebra.letters import has_template, meant, rate_of, strangers
from services.proof_check.algebra.question import Question
from services.proof_check.algebra.side_work import (
    carried_mistake,
    define,
    equal,
    side_calculation,
    uses_slopes,
)
from services.proof_check.algebra.work import Judged, Place, Step, Work, aside, stepped
from stepmark.marking.checks import Verdict
from stepmark.maths.equality import are_equal, slope
from stepmark.maths.errors import UndecidedError
from stepmark.maths.notation import Claim, Role
from stepmark.maths.notation.vocabulary import SIDES
from stepmark.maths.requested_forms import not_standard
from stepmark.maths.rounding import loose_numbers, rounds_expression
from stepmark.maths.solutions import solutions
from stepmark.maths.tree import (
    SETS,
    STATEMENTS,
    Node,
    flattened,
    is_equation,
    literal,
    shape,
    unsigned,
    walk,
)

_AUXILIARY = frozenset("uvwtzsabcpqghF")
_COEFFICIENTS = frozenset("abckmnpqr")
_CONSTANTS = frozenset("CcKkDAB")


def judge(question: Question, work: Work, claim: Claim, place: Place) -> list[Judged]:
    """One judgement for each link of the claim."""
    has_constants = has_template(question, work, claim.meaning)
    if not work.coefficients and _names_constants(question, work, claim.meaning):
        return [Judged(work, Verdict.TEXT)]
    if not has_constants and _claims_nothing(question, work, claim, place):
        return [Judged(work, Verdict.TEXT)]
    judged: list[Judged] = []
    whole = (
        claim.written
        if has_constants and claim.written.op == "list" and claim.meaning.op == "or"
        else claim.meaning
    )
    for part in flattened(whole, "list" if whole is not claim.meaning else "and"):
        work, one = judged[-1].work if judged else work, claim._replace(meaning=part)
        found = _with_constants(question, work, one, place) if has_constants else None
        judged += found or _judge_part(question, work, one, place)
    return judged


def _names_constants(question: Question, work: Work, node: Node) -> bool:
    """As `a = 4, b = -1` does after the answer 4 - √5."""
    parts = flattened(node, "and")
    if not work.tip.line or not all(
        is_equation(part) and literal(part.args[1]) is not None for part in parts
    ):
        return False
    is_shown = len(parts) > 1 or (
        work.tip.written.args and unsigned(parts[0].args[1]) in walk(work.tip.written)
    )
    return bool(is_shown) and {part.args[0].name for part in parts} <= _COEFFICIENTS - question.letters


def _with_constants(question: Question, work: Work, claim: Claim, place: Place) -> list[Judged] | None:
    # Imported on first use, since it brings the code for matrices with it.
    from services.proof_check.algebra import templates

    return templates.judge(question, work, claim, place)


def _claims_nothing(question: Question, work: Work, claim: Claim, place: Place) -> bool:
    """A rule quoted in letters of its own, or a value to be put in, as in `when x = 0, u = 1`."""
    first = flattened(claim.meaning, "and")[0]
    if place.is_last or not is_equation(first) or claim.continues:
        return False
    if first.args[0].op == "symbol":
        return first.args[0].name in question.letters and not first.args[1].letters
    letters = meant(first, question, work).letters
    return len(letters) > 1 and not letters & question.letters


def _judge_part(question: Question, work: Work, claim: Claim, place: Place) -> list[Judged]:
    node = claim.meaning
    if node.op in ("relation", "chain") and set(node.name) <= set("=≈"):
        members, signs = list(node.args), (claim.continues or "=") + node.name
    elif node.op in STATEMENTS:
        return [_condition(question, work, node)]
    elif node.op in SETS or node.op in ("list", "tuple") or claim.continues not in "=≈":
        raise UndecidedError("algebra.expected_expression")
    else:
        members, signs = [node], claim.continues or "="
    if len(members) > 1 and not claim.continues:
        head = meant(members[0], question, work)
        if _is_definition(question, members[0], head, claim, place):
            return define(question, work, members, signs[1:], place)
        if head.op == "symbol" and strangers(head, question):
            work = work._replace(definitions={**work.definitions, head.name: work.tip.meant})
            members, signs = members[1:], signs[1:]
        elif _is_side_work(question, work, head, claim, place):
            judged = side_calculation(question, work._replace(subject=members[0]), members, signs[1:], place)
            useful = (
                judged[0].verdict is Verdict.VALID
                and (_is_part(work, head) or bool(question.goal and head.letters))
                and shape(members[0]) != shape(members[1])
            )
            return [
                link._replace(work=link.work._replace(prepared=work.prepared or useful)) for link in judged
            ]
        elif members[0].op == "symbol" and strangers(members[0], question):
            members, signs = members[1:], signs[1:]
    elif claim.label and claim.role is Role.MENTION and _is_piece(question, work, members):
        return side_calculation(question, work, members, signs[1:], place)
    elif (
        claim.continues
        and work.subject
        and _continues_side_work(question, work, work.subject, members[0], place)
    ):
        return side_calculation(question, work, [work.subject, *members], signs, place)
    return _steps(question, work._replace(subject=None), members, signs, claim, place)


def _is_piece(question: Question, work: Work, members: list[Node]) -> bool:
    """Whether `numerator = …` works out something other than the expression in hand."""
    return len(members) > 1 and not _returns(question, work, meant(members[0], question, work))


def _is_definition(question: Question, written: Node, head: Node, claim: Claim, place: Place) -> bool:
    if written.op != "symbol" or head.op != "symbol" or not strangers(head, question):
        return False
    # Of several letters in one line, as in `a = 1.2, n = 3`, none is a name for the expression in hand.
    auxiliary = (rate_of(head.name) or head.name) in _AUXILIARY or claim.written.op in ("list", "and")
    return claim.role is Role.DEFINITION or (auxiliary and not place.is_last)


def _returns(question: Question, work: Work, expression: Node) -> Step | None:
    """The latest step that the expression is equal to."""
    for step in work.earlier():
        with suppress(UndecidedError):
            if equal(question, step.meant, expression):
                return step
    return None


def _is_side_work(question: Question, work: Work, head: Node, claim: Claim, place: Place) -> bool:
    """Whether a line `a = b` is about something other than the expression in hand."""
    if claim.label or _returns(question, work, head):
        return False
    if question.goal or not place.is_last or claim.role is not Role.STEP:
        return True
    return _is_part(work, head)


def _continues_side_work(question: Question, work: Work, subject: Node, written: Node, place: Place) -> bool:
    """A line that starts with `=` may go on from the side work above it, or from the main line."""
    expression = meant(written, question, work)
    if _returns(question, work, expression):
        return False
    mid_calculation = subject.op != "symbol" and not place.is_last
    return mid_calculation or are_equal(meant(subject, question, work), expression, question.domain)


def _is_part(work: Work, expression: Node) -> bool:
    return shape(expression) in {shape(part) for step in work.steps for part in walk(step.meant)}


def _condition(question: Question, work: Work, statement: Node) -> Judged:
    """A remark such as `x ≠ 2`, which restricts the line rather than claims anything."""
    if statement.letters and not any(part.name == "=" for part in walk(statement)):
        return Judged(work, Verdict.TEXT)
    if not statement.letters and solutions(statement, question.domain):
        return aside(work, statement)
    raise UndecidedError("algebra.expected_expression")


def _steps(
    question: Question, work: Work, members: list[Node], signs: str, claim: Claim, place: Place
) -> list[Judged]:
    judged: list[Judged] = []
    afresh = bool(claim.label) or (len(members) > 1 and not claim.continues)
    if question.goal and claim.label in SIDES:
        side = question.start if claim.label.startswith("l") else question.goal
        work, afresh = work.with_step(Step(place.line, side, side, work.steps[0], linked=False)), False
    for index, (member, sign) in enumerate(zip(members, signs, strict=True)):
        step = Step(place.line, member, meant(member, question, work), linked=index > 0 or not afresh)
        judged.append(_step(question, work, step, place, approximate=sign == "≈"))
        work = judged[-1].work
    return judged


def _step(question: Question, work: Work, step: Step, place: Place, *, approximate: bool) -> Judged:
    tip = work.tip
    unknown = strangers(step.meant, question) - tip.meant.letters
    unknown = frozenset(name for name in unknown if not _is_constant(question, name))
    try:
        found = equal(question, tip.meant, step.meant)
    except UndecidedError:
        if not (earlier := _returns(question, work, step.meant)):
            raise
        return stepped(work, replace(step, parent=earlier), proved=False)
    if found:
        return stepped(work, replace(step, parent=tip), found.proved)
    if earlier := _returns(question, work, step.meant):
        return stepped(
            work, replace(step, parent=earlier), proved=equal(question, earlier.meant, step.meant).proved
        )
    if unknown and not (place.is_last and not work.definitions.keys() - question.given.keys()):
        raise UndecidedError("algebra.undefined_letter", letter=min(unknown))
    if rounded := _rounded(question, work, step, approximate=approximate):
        return rounded
    if _is_primitive(question, work, step.meant) and not place.is_last:
        return aside(work, step.meant, proved=False)
    if carried := carried_mistake(question, work, step):
        return carried
    fault = evidence.wrong_expression(
        question, tip, step, found, slopes=uses_slopes(question, tip.meant, step.meant)
    )
    return stepped(work, replace(step, parent=tip, fault=fault))


def _is_constant(question: Question, name: str) -> bool:
    """Of integration. After a derivative it is a mistake, and not a letter left undefined."""
    if question.up_to_constant:
        return name[0] in _CONSTANTS
    return question.problem.task == "differentiate" and name in ("C", "c")


def _rounded(question: Question, work: Work, step: Step, *, approximate: bool) -> Judged | None:
    allowed = approximate or question.accuracy is not None
    exact = next(earlier for earlier in work.tip.path() if not earlier.rounded)
    for before in dict.fromkeys((work.tip, exact)):
        loose = loose_numbers(step.meant, before.meant, whole=allowed)
        if allowed and not not_standard(step.meant, ""):
            loose = [unsigned(unsigned(step.meant).args[0])]
        pair = [before.meant, step.meant]
        if question.up_to_constant and loose:
            pair = [slope(node, question.conventions.variable) for node in pair]
        if loose and rounds_expression(pair[0], pair[1], loose, question.domain):
            fault = None if allowed else evidence.rounded_after_equals(step.line)
            return stepped(work, replace(step, parent=work.tip, fault=fault, rounded=True), proved=False)
    return None


def _is_primitive(question: Question, work: Work, expression: Node) -> bool:
    """Of a definite integral's integrand, noted down before the bounds are put in."""
    integrals = (part for part in walk(work.tip.meant) if part.op == "integral" and len(part.args) > 2)
    return any(are_equal(slope(expression, i.args[1].name), i.args[0], question.domain) for i in integrals)
