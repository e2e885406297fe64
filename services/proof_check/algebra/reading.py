"""Reads an answer's lines, and says how each was understood."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from services.proof_check.algebra.question import question_of
from stepmark.marking.checks import Line, Preview, Reading
from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import Claim, Conventions, Interpretation, Role, interpretations, latex, plain
from stepmark.maths.notation.latex import spelt
from stepmark.maths.tree import Node
from stepmark.problems.algebra import AlgebraProblem
from stepmark.wording import Message

_AND_SO_ON = re.compile(
    r",\s*(?:\.{2,}|…|\\[lc]?dots|etc\.?|usw\.?)\s*$"
    r"|[,(]\s*[knm](?: (?:an |any )?(?:integer|whole number|ganz)\w*"
    r"| ?= ?0, ?[-±]?1,[-±\d, ]*(?:\.{2,}|…))\)?\W*$"
)
"""What may follow a list of angles or a general solution, and claims nothing."""
_WORDS = Interpretation(())


class ReadLine(NamedTuple):
    line: Line
    readings: tuple[Interpretation, ...] = ()
    """The usual one first."""
    failure: Message | None = None

    @property
    def usual(self) -> Interpretation:
        return self.readings[0] if self.readings else _WORDS

    def shown(self, taken: Interpretation | None = None) -> Reading:
        if self.failure:
            return Reading(self.line, unread=True, notes=(self.failure,))
        claims = (taken or self.usual).claims
        notes: tuple[Message, ...] = ()
        if claims and len(self.readings) > 1:
            notes = (
                Message("notation.read_as", {"reading": "; ".join(plain(claim.written) for claim in claims)}),
            )
        return Reading(self.line, r" \quad ".join(map(_typeset, claims)), notes=notes)


def _typeset(claim: Claim) -> str:
    written = f"{spelt(claim.continues)} {latex(claim.written)}".strip()
    return rf"\left({written}\right)\text{{✗}}" if claim.role is Role.REJECTION else written


def read_line(line: Line, conventions: Conventions) -> ReadLine:
    try:
        return ReadLine(line, tuple(interpretations(_AND_SO_ON.sub("", line.text), conventions)))
    except UnreadError as error:
        return ReadLine(line, failure=error.message(line.text))


def _stated(text: str, tree: Node) -> Reading:
    return Reading(Line(0, text), latex(tree))


def preview(problem: AlgebraProblem, lines: Sequence[Line]) -> Preview:
    question = question_of(problem)
    task = tuple(map(_stated, (problem.start, *problem.assume), question.written))
    return Preview(task, tuple(read_line(line, question.conventions).shown() for line in lines))
