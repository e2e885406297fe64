"""A short cut past the grammar for the commonest lines: numbers, single letters, + - * / ( ) and one `=`.

It builds the tree that the grammar would, several times faster, and gives up on anything else.
"""

import re

from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.tree import Node

_MAX_CHARACTERS = 80
_SIMPLE = re.compile(r"(?! *[=*/+]| *\(?\w+[.)] )[-+*/()=0-9. a-df-hj-z]+")
"""These characters alone, e and i aside, and no operator or line number first."""
_NEEDS_THE_GRAMMAR = re.compile(
    r"\.(?![0-9])|\.[0-9]+\."  # A point that is no decimal point
    r"|[a-z] *[a-z0-9.]"  # A word, or x2
    r"|[0-9] +[0-9.]"  # A mixed number, or thousands
    r"|[\w)] +\(|  +[-+]"  # Perhaps a side note
    r"|[*/=] *[*/=]|[-+]/|/[ +]"  # Signs of several characters, or a loose slash
    r"|\({9}|\)[0-9.]"
)
_TOKEN = re.compile(r"( *)([0-9.]+|\+-|[^ ])")
_ENDS_TERM = frozenset({"", "+", "-", "+-", "=", ")"})


class _NotSimpleError(Exception):
    """The line is for the grammar."""


def simple_tree(text: str, choices: Choices) -> Node | None:
    if len(text) > _MAX_CHARACTERS or not _SIMPLE.fullmatch(text) or _NEEDS_THE_GRAMMAR.search(text):
        return None
    try:
        return _Reader(text, choices).line()
    except _NotSimpleError:
        return None


class _Reader:
    """`next` is the piece in view, which begins at `start`; the one before it ended at `end`."""

    def __init__(self, text: str, choices: Choices) -> None:
        self.pieces = iter(_TOKEN.findall(text))
        self.choices = choices
        self.next, self.start = "", 0
        self._advance()

    def _advance(self) -> None:
        self.end = self.start + len(self.next)
        space, self.next = next(self.pieces, ("", ""))
        self.start = self.end + len(space)

    def line(self) -> Node:
        start, tree = self.start, self._sum()
        if self.next == "=":
            self._advance()
            tree = Node("relation", (tree, self._sum()), "=", (start, self.end))
        if self.next:
            raise _NotSimpleError
        return tree

    def _sum(self) -> Node:
        start, terms = self.start, [self._term()]
        while (sign := self.next) in ("+", "-", "+-"):
            if sign == "+":
                self._advance()
            terms.append(self._after_two_signs() if sign == "+-" else self._term())
        return Node("add", tuple(terms), "", (start, self.end)) if len(terms) > 1 else terms[0]

    def _after_two_signs(self) -> Node:
        start = self.start
        self._advance()
        if self.choices.take(Ambiguity.PLUS_MINUS, usually=False):
            return Node("plus_minus", (self._term(),), "±", (start, self.end))
        return Node("neg", (self._term(),), "", (start, self.end))

    def _term(self) -> Node:
        start = self.start
        if self.next == "-":
            self._advance()
            return Node("neg", (self._term(),), "", (start, self.end))
        factors = [self._atom()]
        while (piece := self.next) not in _ENDS_TERM:
            if piece not in "*/":
                factors.append(self._atom())
            elif piece == "*":
                factors.append(self._after_operator())
            else:
                top = Node("mul", tuple(factors), "", (start, self.end)) if len(factors) > 1 else factors[0]
                factors = [Node("div", (top, self._after_operator()), "", (start, self.end))]
                if self.next not in _ENDS_TERM and self.next not in "*/":
                    raise _NotSimpleError  # 1/2x
        return Node("mul", tuple(factors), "", (start, self.end)) if len(factors) > 1 else factors[0]

    def _after_operator(self) -> Node:
        self._advance()
        start = self.start
        return (
            Node("neg", (self._after_operator(),), "", (start, self.end))
            if self.next == "-"
            else self._atom()
        )

    def _atom(self) -> Node:
        piece, start = self.next, self.start
        self._advance()
        if piece[-1:].isdigit():
            return Node("number", (), "0" + piece if piece[0] == "." else piece, (start, self.end))
        if piece.isalpha():
            return Node("symbol", (), piece, (start, self.end))
        if piece != "(":
            raise _NotSimpleError
        inside = self._sum()
        if self.next != ")":
            raise _NotSimpleError
        self._advance()
        return Node(inside.op, inside.args, inside.name, (start, self.end))
