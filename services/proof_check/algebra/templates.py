"""Judges work that writes the answer with unknown constants first, as in A/(x - 1) + B/(x + 2)."""

from dataclasses import replace
from itertools import pairwise

from services.proof_check.algebra import coefficients, evidence
from services.proof_check.algebra.letters import meant, strangers, surd_to_compare
from services.proof_check.algebra.question import Question
from services.proof_check.algebra.side_work import equal, side_calculation
from services.proof_check.algebra.work import Judged, Place, Step, Work, aside, side_fault, stepped
from stepmark.marking.checks import Basis, Finding, Verdict
from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.matrix import folded
from stepmark.maths.notation import Claim
from stepmark.maths.tree import STATEMENTS, Node, has, neg, relation, rewrite, sub, substitute
from stepmark.maths.tree import replace as swap


def judge(question: Question, work: Work, claim: Claim, place: Place) -> list[Judged] | None:
    """None for a line that has nothing to do with such constants."""
    node, variable = meant(claim.meaning, question, work), question.conventions.variable
    members = list(node.args) if node.op in ("relation", "chain") else [node]
    if (node.op in STATEMENTS and set(node.name) != {"="}) or has(node, "list", "tuple", "set"):
        return None
    if len(members) > 1 and members[0].name == variable and variable not in members[1].letters:
        return [Judged(work, Verdict.TEXT)]
    if len(members) > 1 and members[0].name in ("y", "f") and strangers(members[0], question):
        members = members[1:]
    letters = frozenset().union(*(strangers(member, question) for member in members))
    if question.up_to_constant and has(node, "integral"):
        return None
    if not letters or (question.up_to_constant and letters <= {"C", "c"} and variable in node.letters):
        return _with_own_values(question, work, members, place)
    if claim.continues and work.subject:
        members.insert(0, work.subject)
    if not work.coefficients or not letters <= work.coefficients.letters:
        return _set_out(question, work, members, letters, place)
    if len(members) == 1:
        members.insert(0, work.template or work.tip.meant)
    return _equations(question, work, members, place)


def _set_out(
    question: Question, work: Work, members: list[Node], letters: frozenset[str], place: Place
) -> list[Judged]:
    variable = question.conventions.variable
    surd = surd_to_compare(question, relation(members[0], "=", members[-1]))
    if not surd and not any(variable in member.letters for member in members):
        # Cover-up, or the a, b and c of a quadratic: what they come to shows in the answer.
        closed = [member for member in members if not strangers(member, question)]
        calculated = (
            side_calculation(question, work, closed, "=" * (len(closed) - 1), place) if closed[1:] else []
        )
        return calculated or [Judged(work, Verdict.TEXT)]
    if all(strangers(member, question) for member in members):
        members = [work.tip.meant, *members]
    first = next(index for index, member in enumerate(members) if strangers(member, question))
    known, template = members[first - 1 if first else -1], members[first]
    gap = sub(known, template)
    # With rational constants, it holds for the conjugate too.
    found = coefficients.fitting([gap, swap(gap, surd, neg(surd))] if surd else [gap], letters, variable)
    is_whole = are_equal(known, work.tip.meant, question.domain)
    work = work._replace(coefficients=found, template=template if is_whole else None, subject=template)
    if not found.points:
        said = evidence.note("no_constants_fit", letters=", ".join(sorted(letters)))
        return [side_fault(work, Finding("wrong_step", place.line, Basis.PROVED, (said,)))]
    opened = aside(work._replace(prepared=True), relation(known, "=", template))
    return [
        opened,
        *(_equations(question, opened.work, members[first:], place) if members[first + 1 :] else ()),
    ]


def _equations(question: Question, work: Work, members: list[Node], place: Place) -> list[Judged]:
    judged: list[Judged] = []
    for left, right in pairwise(members):
        if not work.coefficients:
            raise UndecidedError
        if not strangers(sub(left, right), question):
            judged += side_calculation(question, work, [left, right], "=", place)
            found, _ = coefficients.judged(work.coefficients, relation(members[0], "=", right), place.line)
            judged[-1] = judged[-1]._replace(work=judged[-1].work._replace(coefficients=found))
        else:
            found, fault = coefficients.judged(work.coefficients, relation(left, "=", right), place.line)
            work = work._replace(coefficients=found, prepared=work.prepared or not fault)
            judged.append(side_fault(work, fault) if fault else aside(work, relation(left, "=", right)))
        work = judged[-1].work
    work = work._replace(subject=members[0] if members[0].op == "symbol" else members[-1])
    return [*judged[:-1], judged[-1]._replace(work=_filled_in(work, place))]


def _filled_in(work: Work, place: Place) -> Work:
    """Giving every constant is giving the answer."""
    found = work.coefficients
    if not (found and work.template and found.is_complete and found.points):
        return work
    line = substitute(work.template, {name: folded(value) for name, value in found.values.items()})
    line = rewrite(line, lambda part: Node(part.op, part.args, part.name))
    return work.with_step(
        Step(place.line, line, line, work.tip, carries_slip=found.has_slipped, implied=True)
    )


def _with_own_values(
    question: Question, work: Work, members: list[Node], place: Place
) -> list[Judged] | None:
    """Follows through from wrong constants, or from a template that none fit."""
    found, tip = work.coefficients, work.tip
    is_of_its_kind = question.conventions.variable in members[-1].letters or not question.start.letters
    if not found or not found.has_slipped or not is_of_its_kind:
        return None
    last = members[-1]
    if tip.carries_slip and not equal(question, tip.meant, last):
        return None
    if not tip.carries_slip and (not found.is_complete or equal(question, tip.meant, last)):
        return None
    return [stepped(work, replace(Step(place.line, last, last, tip), carries_slip=not tip.carries_slip))]
