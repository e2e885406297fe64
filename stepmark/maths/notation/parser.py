"""Turns the tokens of one formula into a tree."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import lark
from lark.lexer import Lexer

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.brackets import MAX_NESTING, paired
from stepmark.maths.notation.conventions import Choices
from stepmark.maths.notation.products import Piece, Product, is_rule, located, start_of
from stepmark.maths.notation.scanner import Token
from stepmark.maths.tree import SETS, Node, call, div

_MAX_HEIGHT = 3 * MAX_NESTING
_PAIRS = {"(": ")", "[": "]", "{": "}", "set": "}", "abs": "abs", "floor": "floor", "ceil": "ceil"}


class _Scanned(Lexer):
    def __init__(self, _configuration: object) -> None:
        """The tokens are made already, by the scanner."""

    def lex(self, tokens: Any) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(kind, text, start, end_pos=end) for kind, text, start, end in tokens)


@cache
def _grammar() -> lark.Lark:
    source = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return lark.Lark(source, parser="lalr", lexer=_Scanned, maybe_placeholders=False)


def parse(tokens: list[Token], choices: Choices) -> Node:
    too_deep = UnreadError(tokens[0].start, "notation.too_deep", limit=MAX_NESTING)
    try:
        parsed = _grammar().parse(paired(tokens, choices.conventions.variable))
        tree = _Builder(choices).build(parsed)
    except lark.UnexpectedToken as error:
        raise UnreadError(
            tokens[-1].end if error.token.type == "$END" else error.token.start_pos or 0
        ) from None
    except RecursionError:
        raise too_deep from None
    if len(tokens) > MAX_NESTING and _height(tree) > _MAX_HEIGHT:
        raise too_deep
    return tree


def _height(tree: Node) -> int:
    height, level = 0, [tree]
    while level:
        height, level = height + 1, [arg for node in level for arg in node.args]
    return height


class _Builder:
    """One method for each rule of the grammar."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices

    def build(self, piece: Piece) -> Node:
        if isinstance(piece, lark.Token):
            return _leaf(piece)
        if piece.data in ("factor", "head"):
            return self._product([piece])
        built: Node = getattr(self, f"_{piece.data}")(piece.children)
        return built

    def _either(self, pieces: list[Piece]) -> Node:
        return located("or", [self.build(piece) for piece in pieces[::2]])

    def _listing(self, pieces: list[Piece]) -> Node:
        return located("list", [self.build(piece) for piece in pieces[::2]])

    def _both(self, pieces: list[Piece]) -> Node:
        return located("and", [self.build(piece) for piece in pieces[::2]])

    def _negation(self, pieces: list[Piece]) -> Node:
        return located("not", [self.build(pieces[1])])

    def _chain(self, pieces: list[Piece]) -> Node:
        members, signs = [self.build(pieces[0])], []
        for sign, piece in zip(pieces[1::2], pieces[2::2], strict=True):
            if sign.type == "SETOP":
                members[-1] = located(sign.value, [members[-1], self.build(piece)])
            else:
                members.append(self.build(piece))
                signs.append(sign.value)
        if not signs:
            return members[0]
        return located("relation" if len(signs) == 1 else "chain", members, "".join(signs))

    def _sum(self, pieces: list[Piece]) -> Node:
        terms, signs = [], None
        for piece in pieces:
            if is_rule(piece, "signs") or getattr(piece, "type", "") == "ADDOP":
                signs = piece
            else:
                terms.append(Product.signed(signs, self.build(piece)))
                signs = None
        return located("add", terms) if len(terms) > 1 else terms[0]

    def _product(self, pieces: list[Piece]) -> Node:
        return Product(pieces, self.build, self.choices).read()

    def _fraction(self, pieces: list[Piece]) -> Node:
        top, bottom = self.build(pieces[1]), self.build(pieces[2])
        built = div(top, bottom) if pieces[0] == "frac" else call("binomial", top, bottom)
        return located(built.op, built.args, built.name, pieces[0].start_pos)

    def _integral(self, pieces: list[Piece]) -> Node:
        sign, *scripts, body, differential = pieces
        bounds = Product([], self.build, self.choices).scripts(scripts)
        if len(bounds) == 1:
            raise UnreadError(sign.start_pos)
        variable = Node("symbol", name=differential.value)
        limits = (bounds["_"], bounds["^"]) if bounds else ()
        return Node(
            "integral", (self.build(body), variable, *limits), span=(sign.start_pos, differential.end_pos)
        )

    def _group(self, pieces: list[Piece]) -> Node:
        opening, closing = pieces[0].value, pieces[-1].value
        span = (pieces[0].start_pos, pieces[-1].end_pos)
        inside = self.build(pieces[1]) if len(pieces) == 3 else Node("list")
        if inside.op == "list" and len(inside.args) == 2 and opening + closing in ("[]", "[)", "(]"):
            return Node("interval", inside.args, opening + closing, span)
        if _PAIRS[opening] != closing or (len(pieces) == 2 and closing != "}"):
            raise UnreadError(start_of(pieces[-1]))
        if opening in ("abs", "floor", "ceil"):
            return Node("call", (inside,), opening, span)
        if inside.op == "list" and not any(item.op in ("relation", "chain") for item in inside.args):
            return Node("set" if closing == "}" else "tuple", inside.args, span=span)
        if opening == "set" and inside.op not in (*SETS, "and", "relation", "list"):
            return Node("set", (inside,), span=span)
        if inside.op == "and" and closing == "}" and inside.args[0].op == "symbol":
            return Node("and", inside.args[1:], span=span) if len(inside.args) > 2 else inside.args[1]
        return Node(inside.op, inside.args, inside.name, span)


def _leaf(token: Piece) -> Node:
    text, span = token.value, (token.start_pos, token.end_pos)
    if token.type == "NUMBER":
        return Node("number", (), "0" + text if text[0] == "." else text, span)
    if token.type == "SYMBOL":
        return Node("symbol", (), text, span)
    if text == "∅":
        return Node("set", span=span)
    if text in ("true", "false"):
        return Node("truth", (), text, span)
    return Node("numbers" if text in "ℝℤℕℚℂ" else "constant", (), text, span)
