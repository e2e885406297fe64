"""A claim of the form a = b = c, or a bare expression, with the value of each member."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from services.proof_check.algebra.work import Place
from services.proof_check.linear_algebra.calculations import target_of
from services.proof_check.linear_algebra.finish import is_worked_out
from services.proof_check.linear_algebra.letters import own_names, parameters
from services.proof_check.linear_algebra.question import EIGENVALUE
from services.proof_check.linear_algebra.work import Member, Work
from stepmark.maths.errors import UndecidedError
from stepmark.maths.matrices.evaluation import are_alike
from stepmark.maths.matrices.matrix import DimensionError, Matrix, entries_of, letters_of
from stepmark.maths.matrices.reading import FUNCTIONS, SIGNS, bar_of, cells_of
from stepmark.maths.notation import Claim
from stepmark.maths.notation.vocabulary import CIRCULAR
from stepmark.maths.tree import Node, call, literal, shape, substitute, symbol, walk
from stepmark.maths.tree import replace as swap

_STAND_IN = symbol("#")


class Setting(NamedTuple):
    place: Place
    position: tuple[int, int]
    """The claim's line, and its index within that."""
    is_answer: bool
    """Whether it has turned out to be meant as the answer."""
    trailing: str = ""
    """The row operations written after it."""


@dataclass(frozen=True, slots=True)
class Chain:
    claim: Claim
    setting: Setting
    members: tuple[Member, ...] = ()
    signs: str = ""
    """The one before each member; a space where there is none."""
    label: str = ""
    """The student's own name for its value."""
    goes_on: bool = False
    """Whether its first member is the last of the claim before."""

    @property
    def head(self) -> Member:
        return self.members[0]

    @property
    def own(self) -> tuple[Member, ...]:
        return self.members[self.goes_on :]

    @property
    def is_equation(self) -> bool:
        return self.claim.written.op in ("relation", "chain")

    def links(self) -> list[tuple[Member, Member, str]]:
        return list(zip(self.members, self.members[1:], self.signs[1:], strict=False))

    def without_head(self) -> "Chain":
        return replace(self, members=self.members[1:], signs=self.signs[1:])


def is_plain(member: Member) -> bool:
    """Whether it is numbers alone, with nothing left to work out."""
    parts = (*entries_of(member.true), *cells_of(member.written))
    return is_worked_out(member.written, "") and None not in map(literal, parts)


def has_unknown(work: Work, member: Member) -> bool:
    question = work.question
    unknowns = {*question.unknowns, *(question.scalar.unknowns if question.scalar else ())}
    return not letters_of(member.true).isdisjoint(unknowns)


def chain_of(work: Work, claim: Claim, setting: Setting) -> Chain:
    """Formulas quoted in letters of their own are left out, and so is all from a ≠ or a < on."""
    node, chain = claim.written, Chain(claim, setting)
    written, signs = ([*node.args], node.name) if chain.is_equation else ([node], "")
    signs = (claim.continues or " ") + "".join(takewhile("=≈".__contains__, signs))
    if signs[0] not in "=≈ " or len(signs) == 1 < len(written):
        return chain
    written = written[: len(signs)]
    chain = _opened(work, chain, written)
    if chain.label:
        written, signs = written[1:], signs[1:]
    names = own_names(work, written)
    for index, (part, sign) in enumerate(zip(written, signs, strict=True)):
        is_final = index == len(written) - 1
        if member := _member(work, claim, part, names):
            chain = replace(chain, members=(*chain.members, member), signs=chain.signs + sign)
        elif not index and not is_final and not chain.members:
            chain = replace(chain, label=shape(part))
            if part.op == "add" and len(part.letters) > 1:
                work.own_equations |= {work.line}
        elif is_final and setting.place.is_last and work.question.target and not work.answers:
            raise UndecidedError("linear_algebra.unknown_letters")
    return _renamed(work, chain)


def _opened(work: Work, chain: Chain, written: list[Node]) -> Chain:
    """With what the claim goes on from. A name that the student uses again may do so, or start afresh."""
    claim, subject, name = chain.claim, work.subject, shape(written[0])
    if claim.continues and claim.label in FUNCTIONS and (named := _named_by_word(work, claim.label)):
        return replace(chain, members=(named,), signs=" ")
    goes_on = bool(claim.continues and not claim.label)
    if not goes_on and len(written) > 1 and name in work.names and name not in work.fixed_names:
        chain = replace(chain, label=name)
        goes_on = work.heading == name and bool(work.is_on_answer or (subject and not is_plain(subject)))
    return replace(chain, members=(subject,), signs=" ", goes_on=True) if goes_on and subject else chain


def _named_by_word(work: Work, word: str) -> Member | None:
    """The `det` of `det = 5`, where there is only one matrix that it can be about."""
    question = work.question
    if FUNCTIONS[word] == "angle":
        return target_of(work) if question.asks_angle else None
    if word == "transpose":
        return None  # It may be that of the cofactors.
    matrix = work.names.get("A") if question.system else None
    if len(question.start.letters & question.scope.names.keys()) < 2:
        matrix = matrix or question.matrix
    if matrix is None:
        return None
    options = [matrix, question.shifted(EIGENVALUE)] if question.eigenvalues else [matrix]
    # Beside eigenvalues, a determinant with no λ in it is that of the matrix itself.
    work.names = {**work.names, _STAND_IN.name: options[-1] if work.mentions_unknown else options[0]}
    with suppress(DimensionError):
        return work.member(call(FUNCTIONS[word], _STAND_IN))
    return None


def _member(work: Work, claim: Claim, written: Node, names: dict[str, Node]) -> Member | None:
    """None if it has letters that stand for nothing."""
    question = work.question
    allowed = question.letters | {*question.unknowns} | parameters(work, claim.written, names)
    corners = [part for part in walk(written) if part.name in CIRCULAR and part.args[0].name.isupper()]
    if corners and not question.asks_angle:
        return None
    for ratio in corners:  # cos A
        written = swap(written, ratio, ratio.with_args([question.start]))
    try:
        member = work.member(substitute(written, names))
    except (DimensionError, UndecidedError):
        known = {*work.scope(believing=False).names, *question.scope.units, *names, *SIGNS, "O"}
        if written.letters - known - allowed:
            return None
        raise
    return None if letters_of(member.true) - allowed else member


def _renamed(work: Work, chain: Chain) -> Chain:
    """In `a = 2, b = 1` the letters name entries, whatever else a and b are."""
    if len(chain.members) < 2 or chain.goes_on or chain.head.written.op != "symbol":
        return chain
    head, value = chain.members[:2]
    if are_alike(head.true, value.true):
        return chain
    is_unknown = has_unknown(work, head)
    if not isinstance(value.true, Matrix) and not is_unknown:
        # A point's letter may name an area or an angle.
        return chain.without_head() if head.written.name.isupper() else replace(chain, members=())
    if not isinstance(head.true, Matrix) or head.written.name in ("I", "E") or bar_of(value.written):
        # An x may be the whole unknown vector too, but a y or a z is then something else.
        is_whole = is_unknown and head.written.name not in ("y", "z")
        return replace(chain.without_head(), label="" if is_whole else head.written.name)
    return chain
