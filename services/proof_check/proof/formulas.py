"""Finds the formulas in prose, each with the words around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, pairwise

from services.proof_check.proof import cues
from services.proof_check.proof.inner_words import without_inner_words
from services.proof_check.proof.members import declared_functions, readings_of
from services.proof_check.proof.pieces import NEW_LINE, Kind, Piece, pieces_of, with_plain_spaces
from stepmark.marking.checks import Line, Span
from stepmark.maths.notation import plain
from stepmark.maths.tree import Node, literal
from stepmark.text import editor_lines

FORMULA = "§"
"""Stands for a formula in the words around another."""

MAX_EXPRESSIONS = 3000

_MATHEMATICS = (Kind.NUMBER, Kind.NAME, Kind.OPERATOR, Kind.RELATION, Kind.OPEN, Kind.CLOSE)
_SIGNS = (Kind.OPERATOR, Kind.RELATION)
_CONTEXT = 60
_EXCERPT = 80
# A line break ends a sentence too, unless a colon, a comma or a formula stands beside it.
_SENTENCE_END = re.compile(rf"(?:^| )(?:[.?]|(?<![:,{FORMULA}] ){NEW_LINE}(?! {FORMULA}))(?= |$)")


@dataclass(frozen=True)
class Member:
    """What stands between two relation signs."""

    pieces: tuple[Piece, ...]
    functions: frozenset[str]
    cut_off: bool = False
    """Whether words beside it may belong to it, as in `half of 10` or `3 million`."""

    @cached_property
    def text(self) -> str:
        later = (" " * _apart(before, piece) + piece.text for before, piece in pairwise(self.pieces))
        return self.pieces[0].text + "".join(later) if self.pieces else ""

    @cached_property
    def readings(self) -> tuple[Node, ...]:
        return readings_of(self.text, self.functions) if self.pieces else ()

    @property
    def tree(self) -> Node | None:
        return next(iter(self.readings), None)

    def only(self, tree: Node) -> "Member":
        """Another expression in its place, such as one of its coordinates."""
        return replace(self, pieces=(replace(self.pieces[0], kind=Kind.NAME, text=plain(tree), unit=""),))

    @property
    def units(self) -> list[str]:
        return [piece.unit for piece in self.pieces if piece.unit]


@dataclass(frozen=True, slots=True)
class Link:
    """Two neighbours in a chain."""

    left: Member
    sign: Piece
    right: Member

    @property
    def line(self) -> int:
        return self.right.pieces[0].line if self.right.pieces else self.sign.line

    @property
    def text(self) -> str:
        return f"{self.left.text} {self.sign.text} {self.right.text}".strip()

    @property
    def span(self) -> Span:
        here = [one for one in (*self.left.pieces, self.sign, *self.right.pieces) if one.line == self.line]
        return Span(here[0].start, here[-1].end)


@dataclass(frozen=True, slots=True)
class Formula:
    """An expression, or a chain of relations. The words around it are in lower case, all spaced apart."""

    members: tuple[Member, ...]
    signs: tuple[Piece, ...]
    line: int
    before: str
    after: str
    modulus: int = 0
    """The 7 of a `(mod 7)` that follows it."""
    restated: bool = False
    """Whether its two members were written apart."""
    bridge: str = ""
    """If so, the words between them."""

    @property
    def links(self) -> list[Link]:
        return [Link(a, sign, b) for (a, b), sign in zip(pairwise(self.members), self.signs, strict=True)]

    @property
    def excerpt(self) -> str:
        """For a message: of a long one, the end."""
        ends = [self.members[0].text, *(f"{link.sign.text} {link.right.text}" for link in self.links)]
        whole = " ".join(ends).strip()
        return whole if len(whole) <= _EXCERPT else f"…{whole[-_EXCERPT:]}"

    @property
    def lead(self) -> str:
        """Its sentence, up to it."""
        return _SENTENCE_END.split(f"{self.before} {FORMULA}")[-1].removesuffix(FORMULA).strip()

    @property
    def since_previous(self) -> str:
        """The words from the formula before it."""
        return self.before.rpartition(FORMULA)[2].strip()

    @property
    def rest(self) -> str:
        """Its sentence, after it."""
        return re.split(rf"(?:^| )[.?{NEW_LINE}](?= |$)", self.after)[0]


def formulas_in(lines: Sequence[Line], functions: frozenset[str]) -> list[Formula]:
    runs = list(_runs(without_inner_words(pieces_of(lines))))
    said = [FORMULA if isinstance(run, list) else run.text for run in runs]
    found = []
    for index, run in enumerate(runs):
        if isinstance(run, list):
            before = " ".join(filter(None, said[max(0, index - _CONTEXT) : index]))
            after = " ".join(filter(None, said[index + 1 : index + _CONTEXT]))
            edges = (
                _is_cut_before(run, runs[max(0, index - 3) : index]),
                _is_cut_after(runs[index + 1 : index + 5]) or _ends_in_a_note(run),
            )
            modulus = _modulus(runs[index + 1 : index + 5])
            found.append(Formula(*_chain(run, functions, *edges), run[0].line, before, after, modulus))
    return found


def within_limit(formulas: Sequence[Formula]) -> list[Formula]:
    counts = accumulate(len(formula.members) for formula in formulas)
    return [formula for formula, count in zip(formulas, counts, strict=True) if count <= MAX_EXPRESSIONS]


@lru_cache(maxsize=1024)
def formulas_of_text(text: str) -> tuple[Formula, ...]:
    """Of a question or a reference, which is read again for every answer."""
    lines = [
        Line(number, line.strip()) for number, line in enumerate(editor_lines(text), start=1) if line.strip()
    ]
    return tuple(within_limit(formulas_in(with_plain_spaces(lines), declared_functions(text))))


def _modulus(later: Sequence[list[Piece] | Piece]) -> int:
    written = " ".join(one.text if isinstance(one, Piece) else "".join(p.text for p in one) for one in later)
    found = re.match(r" *\(? *mod(?:ulo)? \{?(\d{1,12})\}?(?: |$)", written)
    return int(found[1]) if found else 0


def _apart(before: Piece, piece: Piece) -> bool:
    return (piece.spaced or before.end != piece.start) and before.text not in "^_"


def _runs(pieces: list[Piece]) -> Iterator[list[Piece] | Piece]:
    """Each formula as a list, and the other pieces singly."""
    run: list[Piece] = []
    depth = 0
    groups = [list(group) for _, group in groupby(pieces, key=lambda one: one.kind is Kind.GAP or id(one))]
    for group, following in pairwise((*groups, *groups[-1:])):
        piece = group[0]
        if piece.kind is Kind.GAP and run and _goes_on(run, group, following[0], depth):
            continue
        if piece.kind in _MATHEMATICS or (depth > 0 and piece.text in (",", ";", "→")):
            depth += (piece.kind is Kind.OPEN) - (piece.kind is Kind.CLOSE)
            run.append(piece)
            continue
        if run:
            yield run
        run, depth = [], 0
        yield from group


def _goes_on(run: list[Piece], gap: list[Piece], following: Piece, depth: int) -> bool:
    last = run[-1]
    if following.kind not in _MATHEMATICS:
        return False
    if last.kind in _SIGNS or following.kind is Kind.RELATION or (depth > 0 and last.delimited):
        return True
    # A new row that opens with a minus is more often a new equation than the rest of a sum.
    states = any(one.kind is Kind.RELATION and one.delimited for one in run[-_CONTEXT:])
    broken = states or any(one.text for one in gap)
    return following.kind is Kind.OPERATOR and not (broken and following.text == "-")


def _chain(
    run: list[Piece], functions: frozenset[str], cut_before: bool, cut_after: bool
) -> tuple[tuple[Member, ...], tuple[Piece, ...]]:
    sides: list[list[Piece]] = [[]]
    signs, depth = [], 0
    for piece in run:
        depth = max(0, depth + (piece.kind is Kind.OPEN) - (piece.kind is Kind.CLOSE))
        if piece.kind is Kind.RELATION and not depth:
            signs.append(piece)
            sides.append([])
        else:
            sides[-1].append(piece)
    members = (
        Member(tuple(side), functions, (cut_before and side is sides[0]) or (cut_after and side is sides[-1]))
        for side in sides
    )
    return tuple(members), tuple(signs)


def _is_cut_before(run: list[Piece], earlier: Sequence[list[Piece] | Piece]) -> bool:
    if run[0].kind is Kind.OPERATOR and not run[0].delimited and run[-1].delimited:
        return True
    words = [one for one in earlier if isinstance(one, Piece) and one.text]
    if not words or not isinstance(last := earlier[-1], Piece) or last.text == NEW_LINE:
        return False
    delimited = last.kind is Kind.GAP
    if run[0].kind is Kind.OPERATOR and not delimited and (words[-1].kind is Kind.WORD or last.text == ")"):
        return run[0].text != "-" or words[-1].text not in cues.OPENERS
    if words[-1].kind is not Kind.WORD or words[-1].text in cues.OPENERS:
        return last.text == ")" and not run[0].spaced
    first = run[: next((i for i, one in enumerate(run) if one.kind is Kind.RELATION), len(run))]
    is_label = len(first) == 1 and (first[0].kind is Kind.NUMBER or first[0].text.isupper())
    if len(words) > 1 and words[-1].text == "of" and words[-2].text in cues.QUANTITIES and not is_label:
        return False
    if delimited:
        return words[-1].text in cues.BINDING and not any(one.kind is Kind.OPERATOR for one in first)
    return is_label or run[0].delimited or words[-1].text in cues.BINDING


def _is_cut_after(later: Sequence[list[Piece] | Piece]) -> bool:
    following = later[0] if later else None
    if not isinstance(following, Piece):
        return False
    if following.text == "(" and not following.spaced:
        return True
    word = next((one for one in later[:2] if isinstance(one, Piece) and one.text), None)
    if not word or word.kind is not Kind.WORD:
        return False
    return word.text in cues.SCALING or (word is following and word.text in cues.BINDING - cues.AFTER_RESULT)


def _ends_in_a_note(run: list[Piece]) -> bool:
    """As in `5x - 3 = 12 (+3)`, which says what will be done to both sides."""
    start = max((index for index, piece in enumerate(run) if piece.text == "("), default=0)
    if not 0 < start < len(run) - 2 or run[-1].text != ")" or run[start].delimited:
        return False
    follows_a_term = run[start].spaced and run[start - 1].kind not in _SIGNS
    return follows_a_term and run[start + 1].kind is Kind.OPERATOR


def is_literal(member: Member) -> bool:
    return member.tree is not None and member.tree.op != "div" and literal(member.tree) is not None
