"""Judges a chain in a task that has unknowns: its calculations, its equations, and any vector it offers."""

from services.proof_check.linear_algebra import equations, evidence, scalars, vectors
from services.proof_check.linear_algebra.calculations import is_side_result, link
from services.proof_check.linear_algebra.chains import Chain, has_unknown
from services.proof_check.linear_algebra.letters import parameters, unknown_vector
from services.proof_check.linear_algebra.values import note_result
from services.proof_check.linear_algebra.work import Member, Work
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import are_same
from stepmark.maths.matrices.matrix import Matrix, letters_of
from stepmark.maths.matrices.reading import is_matrix
from stepmark.maths.notation import Claim, Role
from stepmark.maths.tree import relation, symbol, walk


def judge(work: Work, chain: Chain) -> None:
    vector = unknown_vector(work.question)
    if vector and all(member.true == vector for member in chain.members):
        return  # `v = (x, y)` only names the entries.
    if vector and _is_offer(work, chain, vector):
        _offer(work, chain, vector)
        return
    work.is_on_answer = False
    subject = work.equated if chain.goes_on else None
    for left, right, sign in chain.links():
        faults = len(work.faults)
        if _is_calculation(work, left, right, is_last=right is chain.members[-1], in_chain=bool(subject)):
            link(work, left, right, approximate=sign == "≈")
            if subject:
                equations.judge(work, subject, right, excused=True)
            elif len(work.faults) > faults:
                scalars.carry_slip(work)
        elif _is_about_scalar(work, left) and _is_about_scalar(work, right):
            if isinstance(left.believed, Matrix) or isinstance(right.believed, Matrix):
                raise UndecidedError
            statement = relation(left.believed, sign, right.believed)
            place = chain.setting.place._replace(is_alone=False)
            scalars.judge(work, Claim(statement, statement, chain.claim.role), place)
        else:
            subject = subject or left
            equations.judge(work, subject, right)
    work.equated = subject
    work.has_working |= len(chain.members) > 1 and not subject
    work.has_working |= any(part.name == "det" for part in walk(chain.claim.written))
    if len(chain.members) == 1 or not has_unknown(work, chain.members[-1]):
        note_result(work, chain.members[-1], is_bare=True)


def _is_about_scalar(work: Work, member: Member) -> bool:
    return bool(work.question.scalar) and letters_of(member.true).isdisjoint(work.question.unknowns)


def _is_calculation(work: Work, left: Member, right: Member, *, is_last: bool, in_chain: bool) -> bool:
    """Whether the two sides are meant to be equal whatever the unknowns are."""
    before, after = has_unknown(work, left), has_unknown(work, right)
    if not (before or after) or are_same(left.true, right.true) or are_same(left.believed, right.true):
        return True
    if _is_about_scalar(work, left) and (not in_chain or _is_about_scalar(work, right)):
        return isinstance(left.true, Matrix) or (before and (after or not is_last))
    return in_chain and before and after


def _is_offer(work: Work, chain: Chain, vector: Matrix) -> bool:
    """Whether it puts a vector forward as the unknown."""
    question, head, last = work.question, chain.head, chain.members[-1]
    is_check = chain.claim.role is Role.CHECK and head.true != vector
    if not isinstance(last.true, Matrix) or not vector.fits(last.true) or is_check:
        return False
    if chain.goes_on:
        return work.is_on_answer
    if question.task == "solve":
        is_unnamed = chain.label in ("", "x", "X") or chain.setting.is_answer
        if not is_unnamed and not equations.is_answered(work):
            work.likely_answer = chain.setting.position
        return (
            is_unnamed
            and _is_of_vectors(head)
            and not has_unknown(work, head)
            and not is_side_result(work, head)
        )
    if chain.label or head.true == vector:
        return bool(chain.label) or len(chain.members) > 1
    if has_unknown(work, head):
        return _is_of_vectors(head) and not chain.is_equation
    return _is_of_vectors(head) or (question.task == "example" and not chain.is_equation)


def _is_of_vectors(member: Member) -> bool:
    """Whether no matrix is applied to anything in it."""
    tables = (part for part in walk(member.written) if is_matrix(part) and len(part.args) > 1)
    names = member.written.letters - {"T"}
    return not any(len(part.args[0].args) > 1 for part in tables) and not any(map(str.isupper, names))


def _offer(work: Work, chain: Chain, vector: Matrix) -> None:
    question, unknown = work.question, Member(symbol("x"), vector, vector, work.line)
    chain = chain.without_head() if chain.head.true == vector else chain
    may_rescale = question.asks_vectors and bool(parameters(work, chain.claim.written, {}) - {"λ"})
    for index, (member, sign) in enumerate(zip(chain.members, chain.signs, strict=True)):
        faults = len(work.faults)
        if index and not (may_rescale or (question.asks_vectors and sign == "≈")):
            link(work, chain.members[index - 1], member, approximate=sign == "≈")
        if chain.goes_on and not index:
            continue
        if question.task == "solve":
            equations.judge(work, unknown, member, excused=bool(index))
        elif question.task == "example":
            _example(work, chain, member)
        else:
            vectors.offer(work, member, excused=len(work.faults) > faults)
    work.is_on_answer, work.equated = True, unknown


def _example(work: Work, chain: Chain, member: Member) -> None:
    """A vector on the way, such as one still to be scaled, need not meet the conditions."""
    objection, is_answer = vectors.unmet_condition(work, member), chain.setting.is_answer
    if not objection or (is_answer and work.has_slipped):
        work.confirm()
    elif is_answer and member is chain.members[-1]:
        work.charge(evidence.wrong_step(work.line, objection))
    if not objection or is_answer:
        work.answers += (member,)
    work.likely_answer = chain.setting.position if objection else None
