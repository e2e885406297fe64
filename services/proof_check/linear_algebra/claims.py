"""Sorts what a line claims into calculations, row steps, equations and answers."""

from services.proof_check.linear_algebra import equations, reductions, scalars, unknowns, values, vectors
from services.proof_check.linear_algebra.calculations import target_of
from services.proof_check.linear_algebra.chains import Chain, Setting, chain_of, has_unknown
from services.proof_check.linear_algebra.letters import components_named
from services.proof_check.linear_algebra.work import Work
from stepmark.maths.matrices.evaluation import are_same
from stepmark.maths.matrices.matrix import Matrix, Quantity
from stepmark.maths.matrices.reading import bar_of, is_matrix
from stepmark.maths.notation import Claim
from stepmark.maths.tree import Node

_JOINERS = ("and", "or", "list", "set")


def judge(work: Work, claim: Claim, setting: Setting) -> None:
    work.mentions_unknown = "λ" in claim.written.letters or claim.written.name == "0"
    work.components = components_named(work.question, claim.written) or work.components
    if scalars.is_about_it(work, claim):
        scalars.judge(work, claim, setting.place)
        work.subject = None
        return
    for part in _parts(claim.written):
        if part is not claim.written and scalars.is_about_it(work, one := Claim(part, part, claim.role)):
            scalars.judge(work, one, setting.place)
        elif part.op in ("truth", "set"):
            if work.question.system and work.question.task == "solve":
                equations.conclude(work, solvable=part.name == "true")
        elif (chain := chain_of(work, claim._replace(written=part), setting)).members:
            _judge_chain(work, chain)
        elif claim.label or chain.is_equation:
            work.subject = None  # The next line may go on from this one, which has no value.
            work.announced = work.line if claim.label in values.RESULT_WORDS or chain.label == "A" else 0
    if work.question.asks_vectors:
        vectors.offer_values(work)


def _parts(node: Node) -> list[Node]:
    if node.op == "relation" and node.args[1].op == "set":
        node = node.args[1]
    if node.op not in _JOINERS or not node.args:
        return [node]
    parts = [part for arg in node.args for part in _parts(arg)]
    # `z = t` says what t is, wherever in the line it stands.
    return sorted(parts, key=lambda part: [arg.op for arg in part.args] != ["symbol", "symbol"])


def _judge_chain(work: Work, chain: Chain) -> None:
    question, faults = work.question, len(work.faults)
    if not chain.claim.continues or chain.claim.label:
        work.announced = 0
    if not chain.goes_on:
        names = work.scope(believing=False).names
        work.is_named = (
            chain.is_equation and not chain.label and not chain.head.written.letters.isdisjoint(names)
        )
    if _is_reduction(work, chain):
        _reduce(work, chain)
    elif question.unknowns or question.scalar:
        unknowns.judge(work, chain)
    else:
        values.judge(work, chain)
    if len(work.faults) > faults and work.slips:
        scalars.carry_slip(work)
    if chain.label not in ("", *question.unknowns) and not has_unknown(work, chain.head):
        work.names = {**work.names, chain.label: chain.head.true}
    if not (work.subject and are_same(work.subject.true, chain.members[-1].true)):
        work.subject_since = chain.setting.position
    work.subject = chain.members[-1]
    work.heading = chain.label or (work.heading if chain.goes_on else "")


def _is_reduction(work: Work, chain: Chain) -> bool:
    last = chain.members[-1]
    if not isinstance(last.true, Matrix) or not is_matrix(last.written) or has_unknown(work, last):
        return False
    if chain.head.written.name in ("I", "E") and are_same(chain.head.true, last.true):
        return False
    is_augmented = bool(bar_of(last.written))
    if (last.true.is_vector and not is_augmented) or not reductions.origins(work, last.true):
        return False
    if len(chain.members) == 1 or "≈" in chain.signs or is_augmented or work.operations:
        return True
    return all(
        is_matrix(one.written) or one.written.op == "symbol" or one.written.name == "rref"
        for one in chain.members
    )


def _beside_identity(reduced: Quantity, wanted: Matrix) -> Matrix | None:
    """The right half of [I | B], at which Gauss–Jordan elimination has found the inverse."""
    size = wanted.height
    if not isinstance(reduced, Matrix) or (reduced.height, reduced.width) != (wanted.width, 2 * size):
        return None
    left, right = (Matrix.of([row[at : at + size] for row in reduced.rows]) for at in (0, size))
    return right if are_same(left, Matrix.identity(size)) and are_same(right, wanted) else None


def _reduce(work: Work, chain: Chain) -> None:
    last = chain.members[-1]
    for member in chain.own:
        if not isinstance(member.true, Matrix) or not reductions.origins(work, member.true):
            continue
        if is_matrix(member.written):
            reductions.step(work, member, member.true, chain.setting.trailing if member is last else "")
        else:
            reductions.note_source(work, member)
    if work.question.task == "solve" and work.reductions:
        work.has_working |= not are_same(work.reductions[-1].matrix, work.reductions[-1].source)
    target = target_of(work)
    if target and isinstance(target.true, Matrix) and (inverse := _beside_identity(last.true, target.true)):
        work.answers += (last._replace(true=inverse, believed=inverse),)
    work.is_on_answer = bool(target and are_same(target.believed, last.true))
    work.answers += (last,) * work.is_on_answer
