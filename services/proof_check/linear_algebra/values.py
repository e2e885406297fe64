"""Follows the line of work that leads to the one value asked for, and judges the side work around it."""

from dataclasses import replace

from services.proof_check.linear_algebra import reductions
from services.proof_check.linear_algebra.calculations import follows, is_side_result, link, target_of
from services.proof_check.linear_algebra.chains import Chain, is_plain
from services.proof_check.linear_algebra.landmarks import nearly_cofactors
from services.proof_check.linear_algebra.work import Member, Work
from stepmark.maths.matrices.evaluation import are_alike, are_same
from stepmark.maths.matrices.matrix import Matrix
from stepmark.maths.matrices.reading import is_matrix
from stepmark.maths.notation import Role
from stepmark.maths.notation.vocabulary import ANSWER_WORDS
from stepmark.maths.tree import ZERO, symbol

RESULT_WORDS = ANSWER_WORDS | {"area", "volume", "distance", "fläche", "flächeninhalt", "volumen", "abstand"}


def judge(work: Work, chain: Chain) -> None:
    target = target_of(work)
    is_main = chain.goes_on and work.is_on_answer
    if target and not is_main:
        is_main = _joins(work, chain, target)
    if chain.label == "C" and not is_main and (meant := nearly_cofactors(work.question, chain.head.true)):
        link(work, Member(symbol("C"), meant, meant, 0), chain.head)
    for left, right, sign in chain.links():
        link(work, left, right, approximate=sign == "≈")
    note_result(work, chain.members[-1], is_bare=len(chain.members) == 1)
    repeats = chain.claim.role is Role.CHECK and _has_answer(work)
    if target and is_main and not repeats:
        work.answers += tuple(_sized(one, target) for one in chain.own)
        work.likely_answer = None
    shown = (one for one in chain.own if one.written.op != "symbol" and one.written != work.question.start)
    work.has_working |= not all(map(is_plain, shown)) or not is_main
    work.is_on_answer = is_main


def note_result(work: Work, member: Member, *, is_bare: bool) -> None:
    """A value that stands alone is confirmed if it is one of those to be expected."""
    is_faulted = work.faults and work.faults[-1].line == work.line
    if is_bare and not is_faulted and is_side_result(work, member):
        given = (*work.question.scope.names.values(), work.question.matrix)
        work.confirm(progress=not any(one and are_same(one, member.true) for one in given))
    if is_matrix(member.written):
        reductions.note_source(work, member)


def _sized(member: Member, target: Member) -> Member:
    if member.true == ZERO and isinstance(target.true, Matrix):
        return member._replace(true=target.true.scaled(ZERO))
    return member


def _has_answer(work: Work) -> bool:
    return bool(work.answers) and is_plain(work.answers[-1])


def _joins(work: Work, chain: Chain, target: Member) -> bool:
    """Whether the chain is meant as the value asked for. If so, it is held to that."""
    head, approximate = chain.head, chain.signs[0] == "≈"
    is_alike = are_alike(target.true, head.true)
    is_announced = chain.claim.label in RESULT_WORDS
    is_candidate = is_announced or (not is_side_result(work, head) and chain.claim.role is not Role.CHECK)
    stands_alone = (
        len(chain.members) == 1
        and not chain.label
        and chain.claim.role is Role.STEP
        and head.written.letters.isdisjoint(work.question.scope.names)
    )
    is_next = is_candidate and stands_alone and work.is_on_answer and not _has_answer(work)
    if chain.setting.is_answer or (
        is_alike and (is_next or follows(replace(work), target, head, approximate=approximate))
    ):
        link(work, target, head, approximate=approximate)
        return True
    # A line such as `BA = …` says what it works out, and may be true whatever was asked.
    is_open = not _has_answer(work) and not work.is_named
    if is_candidate and ((is_open or stands_alone) if is_alike else chain.setting.place.is_alone and is_open):
        # A line that only works out the one before is not where the answer is put forward.
        goes_on = work.subject and (chain.goes_on or are_same(work.subject.true, head.true))
        if not (goes_on and work.likely_answer and work.likely_answer >= work.subject_since):
            work.likely_answer = chain.setting.position
    return False
