"""Reads a row of factors: how far a function, a slash or an exponent reaches without brackets."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import lark

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.notation.functions import applied
from stepmark.maths.tree import ONE, PI, E, Node, Op, has, is_equation, symbol, unsigned, walk

Piece: TypeAlias = Any
"""A token or a subtree of the grammar; which of them is fixed by its place in the rule."""

_ROOTS = ("sqrt", "cbrt", "fourth_root")
_WHOLE_TERM = ("d/d", "lim", "sum", "product")


def is_rule(piece: Piece, *rules: str) -> bool:
    return isinstance(piece, lark.Tree) and piece.data in rules


def start_of(piece: Piece) -> int:
    return start_of(piece.children[0]) if isinstance(piece, lark.Tree) else int(piece.start_pos)


def _end_of(piece: Piece) -> int:
    return _end_of(piece.children[-1]) if isinstance(piece, lark.Tree) else int(piece.end_pos)


def located(op: Op, args: Sequence[Node], name: str = "", start: int | None = None) -> Node:
    """A node that spans its arguments."""
    spans = [arg.span for arg in args if arg.span]
    span = (spans[0][0] if start is None else start, spans[-1][1]) if spans else None
    return Node(op, tuple(args), name, span)


def _times(factors: Sequence[Node]) -> Node:
    return located("mul", factors) if len(factors) > 1 else factors[0]


def _split(piece: Piece) -> tuple[Piece, list[Piece]]:
    """A factor's atom, and what is attached to it."""
    return (piece.children[0], piece.children[1:]) if is_rule(piece, "factor") else (piece, [])


def _kind(piece: Piece) -> str:
    atom = _split(piece)[0]
    return str(atom.data if isinstance(atom, lark.Tree) else atom.type)


def _is_whole(node: Node) -> bool:
    return node.op == "number" and "." not in node.name


class Product:
    def __init__(self, pieces: list[Piece], build: Callable[[Piece], Node], choices: Choices) -> None:
        self.waiting = pieces[::-1]
        self.build = build
        self.choices = choices
        self.end = 0

    @staticmethod
    def signed(signs: Piece, node: Node) -> Node:
        tokens: list[Piece] = signs.children if isinstance(signs, lark.Tree) else [signs] if signs else []
        for sign in reversed(tokens):
            if sign == "-":
                node = located("neg", [node], start=sign.start_pos)
            elif sign != "+":
                node = located("plus_minus", [node], sign.value, sign.start_pos)
        return node

    def read(self) -> Node:
        factors = [self._factor()]
        while self.waiting:
            operator = self._pop().value if self._next() == "MULOP" else ""
            if operator in ("", "*"):
                factors.append(self._signed_factor() if operator else self._neighbour(factors[-1]))
                continue
            top = _times(factors)
            factors = [located("div", [top, self._denominator(top, operator)])]
        return _times(factors)

    def scripts(self, pieces: Sequence[Piece]) -> dict[str, Node]:
        found = {piece.children[0].value: self._script(piece) for piece in pieces}
        if len(found) < len(pieces):
            raise UnreadError(start_of(pieces[-1]))
        return found

    def _next(self, ahead: int = 1) -> str:
        return _kind(self.waiting[-ahead]) if len(self.waiting) >= ahead else ""

    def _pop(self) -> Piece:
        if not self.waiting:
            raise UnreadError(self.end)
        piece = self.waiting.pop()
        self.end = _end_of(piece)
        return piece

    def _touching(self) -> bool:
        return start_of(self.waiting[-1]) == self.end

    def _before_slash(self, ahead: int = 1) -> bool:
        return self._next(ahead) == "MULOP" and self.waiting[-ahead] == "/"

    def _signed_factor(self) -> Node:
        signs = self._pop() if self._next() in ("signs", "ADDOP") else None
        return self.signed(signs, self._factor())

    def _neighbour(self, before: Node) -> Node:
        if before.op == "number" and getattr(self.waiting[-1], "type", "") == "NUMBER":
            raise UnreadError(start_of(self.waiting[-1]))
        return self._factor()

    def _denominator(self, top: Node, operator: str) -> Node:
        """After ÷ or a slash with a space, a whole fraction: 1/2 ÷ 3/4."""
        loose = operator == "÷" or (bool(self.waiting) and not self._touching())
        factors = [self._signed_factor()]
        if (
            loose
            and self._before_slash()
            and self._touching()
            and self.choices.take(Ambiguity.DENOMINATOR, usually=True)
        ):
            self._pop()
            return located("div", [factors[0], self._signed_factor()])
        if self._next() in ("", "MULOP", "integral"):
            return factors[0]
        coefficient = unsigned(top).op == unsigned(factors[0]).op == "number"
        usually = operator == "÷" or (self._touching() and not coefficient and self._next() != "head")
        if self.choices.take(Ambiguity.DENOMINATOR, usually=usually):
            while self._next() not in ("", "MULOP"):
                factors.append(self._factor())
        return _times(factors)

    def _factor(self) -> Node:
        piece = self._pop()
        if is_rule(piece, "head"):
            return self._function(piece)
        if _kind(piece) in ("MULOP", "ADDOP", "signs"):
            raise UnreadError(start_of(piece))
        atom, attached = _split(piece)
        node = self.build(atom)
        if attached:
            return self._attach(node, attached)
        return self._mixed(node) if self.waiting and _kind(atom) == "NUMBER" and _is_whole(node) else node

    def _mixed(self, whole: Node) -> Node:
        ahead = self.waiting[:-4:-1]
        kinds = [getattr(piece, "type", "") for piece in ahead]
        if kinds == ["NUMBER", "MULOP", "NUMBER"] and ahead[1] == "/":
            part, length = located("div", [self.build(ahead[0]), self.build(ahead[2])]), 3
        elif is_rule(ahead[0], "fraction"):
            part, length = self.build(ahead[0]), 1
        else:
            return whole
        if part.op != "div" or not all(map(_is_whole, part.args)) or not part.args[1].value:
            return whole
        proper = part.args[0].value < part.args[1].value
        if length == 1 and not (proper and self.choices.take(Ambiguity.MIXED_NUMBER, usually=True)):
            return whole
        for _ in range(length):
            self._pop()
        return located("mixed", [whole, part])

    def _script(self, piece: Piece) -> Node:
        *before, atom = piece.children[1:]
        node = self.build(atom)
        if before and _kind(before[-1]) == "FUNC":
            function = before.pop()
            node = applied(function.value, node, {}, self.choices, (function.start_pos, _end_of(atom)))
        return self.signed(before[0] if before else None, node)

    def _attach(self, node: Node, attached: list[Piece]) -> Node:
        if any(is_rule(piece, "script") and piece.children[0] == "_" for piece in attached):
            return self._between(node, attached)
        for index, piece in enumerate(attached):
            if is_rule(piece, "script"):
                exponent, rest = self._script(piece), attached[index + 1 :]
                if rest:
                    exponent = self._attach(exponent, rest)
                elif _kind(piece.children[-1]) in ("NUMBER", "SYMBOL", "ATOM"):
                    exponent = self._longer_exponent(node, exponent)
                return located("pow", [node, exponent])
            node = self._postfix(node, piece)
        return node

    def _postfix(self, node: Node, sign: Piece) -> Node:
        span = (node.span[0], sign.end_pos) if node.span else None
        if sign != "prime":
            return Node("call", (node,), sign.value, span)
        variable = self.choices.conventions.variable
        if node.op == "symbol" and node.name != variable:
            return Node("symbol", (), node.name + "'", span)
        return Node("derivative", (node, symbol(variable)), span=span)

    def _longer_exponent(self, base: Node, exponent: Node) -> Node:
        if not self.waiting or not self._touching():
            return exponent
        exponential = self._next() in ("SYMBOL", "ATOM") and not base.letters
        if exponential and self.choices.take(Ambiguity.EXPONENT, usually=base == E):
            factors = [exponent, self._factor()]
            while self._next() in ("SYMBOL", "ATOM") and self._touching():
                factors.append(self._factor())
            return _times(factors)
        root = unsigned(exponent) == ONE and self._before_slash() and self._next(2) == "NUMBER"
        if root and self.choices.take(Ambiguity.EXPONENT, usually=exponent == ONE):
            self._pop()
            return located("div", [exponent, self.build(self._pop())])
        return exponent

    def _between(self, body: Node, attached: list[Piece]) -> Node:
        if not all(is_rule(piece, "script") for piece in attached):
            raise UnreadError(start_of(attached[0]))
        scripts = self.scripts(attached)
        bounds = [scripts[sign] for sign in "_^" if sign in scripts]
        named = [
            bound.args[0].name for bound in bounds if is_equation(bound) and bound.args[0].op == "symbol"
        ]
        if len(bounds) == 1 and not named:
            raise UnreadError(start_of(attached[0]))
        usual, free = self.choices.conventions.variable, body.letters
        variable = named[0] if named else usual if usual in free or not free else max(free)
        values = [bound.args[1] if is_equation(bound) else bound for bound in bounds]
        return located("between", [body, symbol(variable), *values])

    def _function(self, head: Piece) -> Node:
        name, start = head.children[0].value, start_of(head)
        scripts = self.scripts(head.children[1:])
        attached: list[Piece] = []
        if name.startswith(_WHOLE_TERM) and (scripts or name.startswith("d/d")):
            argument = self._operand(name)
        elif self._next() == "group":
            atom, attached = _split(self._pop())
            argument = self.build(atom)
            if attached and self._attaches_inside(name, atom, argument, attached):
                argument, attached = self._attach(argument, attached), []
        else:
            argument = self._bare_argument(name)
        return self._attach(applied(name, argument, scripts, self.choices, (start, self.end)), attached)

    def _attaches_inside(self, name: str, group: Piece, argument: Node, attached: list[Piece]) -> bool:
        """`log(x + 1)^2` is often meant as the logarithm of a square."""
        if name in _ROOTS or group.children[0] == "abs":
            return False
        if attached[0] == "degree":
            return True
        return (
            name in ("ln", "log")
            and argument.op == "add"
            and self.choices.take(Ambiguity.ARGUMENT, usually=False)
        )

    def _operand(self, name: str) -> Node:
        """What d/dx, lim or Σ applies to: the rest of the term, though d/dx stops after a bracket."""
        if not self.waiting or self._next() == "MULOP":
            raise UnreadError(self.end)
        if name.startswith("d/d") and self._next() == "group":
            more = len(self.waiting) > 1
            if not more or not self.choices.take(Ambiguity.ARGUMENT, usually=self._before_slash(2)):
                return self._factor()
        rest = self.waiting[::-1]
        later = [
            i for i, piece in enumerate(rest) if i and is_rule(piece, "head") and piece.children[0] == name
        ]
        if later and rest[later[0] - 1] != name and not is_rule(rest[later[0] - 1], "head"):
            rest = rest[: later[0] - (_kind(rest[later[0] - 1]) == "MULOP")]
        for _ in rest:
            self._pop()
        return Product(rest, self.build, self.choices).read()

    def _bare_argument(self, name: str) -> Node:
        factors = [self._factor()]
        while self._next() in ("SYMBOL", "ATOM") and self._extends_argument(name, factors):
            factors.append(self._factor())
        argument = _times(factors)
        if name not in _ROOTS and self._before_slash() and self._next(2) == "NUMBER":
            usually = PI in walk(argument) and not has(argument, "call")
            if self.choices.take(Ambiguity.ARGUMENT, usually=usually):
                self._pop()
                return located("div", [argument, self._factor()])
        return argument

    def _extends_argument(self, name: str, factors: list[Node]) -> bool:
        if name in _ROOTS:
            return self._touching() and self.choices.take(Ambiguity.ARGUMENT, usually=False)
        if str(_split(self.waiting[-1])[0]) in ("dx", "dt", "du", "dθ"):
            return False
        return self._touching() or self.choices.take(Ambiguity.ARGUMENT, usually=not factors[-1].letters)
