"""A short cut past the grammar for the commonest lines: numbers, single letters, + - * / ( ) and one `=`.

It builds the tree that the grammar would, several times faster, and gives up on anything else.
"""

import re

from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.tree import Node

_MAX_CHARACTERS = 80
_SIMPLE = re.compile(r"[-+*/()=0-9. a-df-hj-z]+")
_NEEDS_THE_GRAMMAR = re.compile(
    r"^ *[=*/]|^ *\(?\w+[.)] |\.(?![0-9])|\.[0-9]+\.|[a-z] *[a-z0-9.]|[0-9] +[0-9.]"
    r"|[\w)] +\(|[*/=] *[*/=]|[-+]/|/[ +]|  +[-+]|^ *\+|\({9}|\)[0-9.]"
)
_TOKEN = re.compile(r"[0-9.]+|\+-|\S")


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
    def __init__(self, text: str, choices: Choices) -> None:
        self.waiting = [("", 0), *((found[0], found.start()) for found in list(_TOKEN.finditer(text))[::-1])]
        self.choices = choices
        self.end = 0

    def line(self) -> Node:
        start, tree = self.waiting[-1][1], self._sum()
        if self.waiting[-1][0] == "=":
            self.waiting.pop()
            tree = Node("relation", (tree, self._sum()), "=", (start, self.end))
        if self.waiting[-1][0]:
            raise _NotSimpleError
        return tree

    def _sum(self) -> Node:
        start, terms = self.waiting[-1][1], [self._signed(whole_term=True)]
        while (sign := self.waiting[-1][0]) in ("+", "-", "+-"):
            if sign == "+-":
                if self.choices.take(Ambiguity.PLUS_MINUS, usually=False):
                    raise _NotSimpleError
                self.waiting[-1] = ("-", self.waiting[-1][1])
            elif sign == "+":
                self.waiting.pop()
            terms.append(self._signed(whole_term=True))
        return Node("add", tuple(terms), "", (start, self.end)) if len(terms) > 1 else terms[0]

    def _signed(self, *, whole_term: bool) -> Node:
        if self.waiting[-1][0] != "-":
            return self._product() if whole_term else self._atom()
        start = self.waiting.pop()[1]
        return Node("neg", (self._signed(whole_term=whole_term),), "", (start, self.end))

    def _product(self) -> Node:
        start, factors = self.waiting[-1][1], [self._atom()]
        while (piece := self.waiting[-1][0]) not in ("", "+", "-", "+-", "=", ")"):
            if piece not in "*/":
                factors.append(self._atom())
                continue
            self.waiting.pop()
            if piece == "*":
                factors.append(self._signed(whole_term=False))
                continue
            top = Node("mul", tuple(factors), "", (start, self.end)) if len(factors) > 1 else factors[0]
            factors = [Node("div", (top, self._signed(whole_term=False)), "", (start, self.end))]
            if self.waiting[-1][0] not in ("", "+", "-", "+-", "=", ")", "*", "/"):
                raise _NotSimpleError  # 1/2x
        return Node("mul", tuple(factors), "", (start, self.end)) if len(factors) > 1 else factors[0]

    def _atom(self) -> Node:
        piece, start = self.waiting.pop()
        if piece == "(":
            inside = self._sum()
            closing, end = self.waiting.pop()
            if closing != ")":
                raise _NotSimpleError
            self.end = end + 1
            return Node(inside.op, inside.args, inside.name, (start, self.end))
        self.end = start + len(piece)
        if piece.isalpha():
            return Node("symbol", (), piece, (start, self.end))
        if not piece[-1:].isdigit():
            raise _NotSimpleError
        return Node("number", (), "0" + piece if piece[0] == "." else piece, (start, self.end))
