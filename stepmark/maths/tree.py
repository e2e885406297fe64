"""Mathematics as a tree that keeps the form in which it was written."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import lru_cache, wraps
from operator import is_
from typing import Any, Final, Literal, TypeAlias, TypeVar, get_args

Op: TypeAlias = Literal[
    "number", "symbol", "constant",
    "add", "neg", "plus_minus", "mul", "div", "pow", "mixed", "call",
    "derivative", "integral", "between", "sum", "product", "limit",
    "relation", "chain", "and", "or", "not", "truth", "list",
    "tuple", "set", "interval", "numbers", "union", "intersection", "without",
]  # fmt: skip

CALCULUS = frozenset({"derivative", "integral", "between", "sum", "product", "limit"})
STATEMENTS = frozenset({"relation", "chain", "and", "or", "not", "truth"})
SETS = frozenset({"set", "interval", "numbers", "union", "intersection", "without"})
REVERSED = {"=": "=", "≈": "≈", "≠": "≠", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}
_ALONE: dict[str, frozenset[str]] = {op: frozenset({op}) for op in get_args(Op)}
_NO_LETTERS: frozenset[str] = frozenset()

Fact = TypeVar("Fact")


class Node:
    """`name` is a number's digits, a symbol, a function, or the signs of a relation or an interval.

    The calculus nodes hold their body, their variable and then any bounds. `ops` are those of the whole tree.
    `letters` are its free symbols: not the counter of a sum or the variable of a definite integral.
    A node never changes, and `span`, its place in the text, is no part of what it is equal to.
    A frozen dataclass would take far longer to make.
    """

    __slots__ = ("args", "facts", "letters", "name", "op", "ops", "span")
    __match_args__ = ("op", "args", "name")

    def __init__(
        self, op: Op, args: tuple["Node", ...] = (), name: str = "", span: tuple[int, int] | None = None
    ) -> None:
        ops, letters = _ALONE[op], frozenset((name,)) if op == "symbol" else _NO_LETTERS
        for arg in args:
            ops |= arg.ops
            if arg.letters:
                letters = letters | arg.letters if letters else arg.letters
        if op in CALCULUS and len(args) > 2:
            letters = (args[0].letters - {args[1].name}).union(*(bound.letters for bound in args[2:]))
        self.op: Final[Op] = op
        self.args: Final[tuple[Node, ...]] = args
        self.name: Final[str] = name
        self.span: Final[tuple[int, int] | None] = span
        self.ops: Final[frozenset[str]] = ops
        self.letters: Final[frozenset[str]] = letters
        self.facts: Final[dict[object, Any]] = {}

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Node)
            and self.op == other.op
            and self.name == other.name
            and self.args == other.args
        )

    def __hash__(self) -> int:
        return hash((self.op, self.args, self.name))

    def __repr__(self) -> str:
        return f"Node({self.op!r}, {self.args!r}, {self.name!r})"

    @property
    def value(self) -> Fraction:
        """Of a number."""
        return _decimal(self.name)

    def with_args(self, args: Iterable["Node"]) -> "Node":
        return Node(self.op, tuple(args), self.name, self.span)


def remembered(work_out: Callable[[Node], Fact]) -> Callable[[Node], Fact]:
    """Keeps the result with the node, for as long as that lives. Callers must not change it."""

    @wraps(work_out)
    def recall(node: Node) -> Any:
        facts = node.facts
        if work_out not in facts:
            facts[work_out] = work_out(node)
        return facts[work_out]

    return recall


@lru_cache(maxsize=4096)
def _decimal(digits: str) -> Fraction:
    return Fraction(digits) if "." in digits else Fraction(int(digits))


def number(value: int | Fraction) -> Node:
    if value < 0:
        return neg(number(-value))
    top = Node("number", name=str(value.numerator))
    return top if value.denominator == 1 else div(top, number(value.denominator))


def symbol(name: str) -> Node:
    return Node("symbol", name=name)


ZERO, ONE, TWO = number(0), number(1), number(2)
PI, E, IMAGINARY, INFINITY = (Node("constant", name=name) for name in ("π", "e", "i", "∞"))
TRUE, FALSE = Node("truth", name="true"), Node("truth", name="false")


def _joined(op: Op, parts: tuple[Node, ...], empty: Node) -> Node:
    return Node(op, parts) if len(parts) > 1 else parts[0] if parts else empty


def add(*parts: Node) -> Node:
    return _joined("add", parts, ZERO)


def mul(*parts: Node) -> Node:
    return _joined("mul", parts, ONE)


def all_of(*parts: Node) -> Node:
    return _joined("and", parts, TRUE)


def any_of(*parts: Node) -> Node:
    return _joined("or", parts, FALSE)


def neg(operand: Node) -> Node:
    return Node("neg", (operand,))


def sub(left: Node, right: Node) -> Node:
    return add(left, neg(right))


def div(top: Node, bottom: Node) -> Node:
    return Node("div", (top, bottom))


def power(base: Node, exponent: Node) -> Node:
    return Node("pow", (base, exponent))


def call(name: str, *args: Node) -> Node:
    return Node("call", args, name)


def relation(left: Node, sign: str, right: Node) -> Node:
    return Node("relation", (left, right), sign)


def walk(node: Node) -> list[Node]:
    """Every node, outermost and leftmost first."""
    found, waiting = [], [node]
    while waiting:
        current = waiting.pop()
        found.append(current)
        if current.args:
            waiting += current.args[::-1]
    return found


def size(node: Node) -> int:
    return len(walk(node))


def has(node: Node, *ops: str) -> bool:
    return not node.ops.isdisjoint(ops)


def calls(node: Node, names: Iterable[str]) -> bool:
    return "call" in node.ops and any(part.op == "call" and part.name in names for part in walk(node))


def is_indefinite(node: Node) -> bool:
    return node.op == "integral" and len(node.args) == 2


def rewrite(node: Node, change: Callable[[Node], Node]) -> Node:
    """Applies `change` to every node, innermost first. A part that it leaves alone is not copied."""
    if not node.args:
        return change(node)
    args = [rewrite(arg, change) for arg in node.args]
    return change(node if all(map(is_, args, node.args)) else node.with_args(args))


def replace(node: Node, old: Node, new: Node) -> Node:
    if node == old:
        return new
    possible = node.args and old.ops <= node.ops
    return node.with_args([replace(arg, old, new) for arg in node.args]) if possible else node


def substitute(node: Node, values: Mapping[str, Node]) -> Node:
    if node.op == "symbol":
        return values.get(node.name, node)
    if not node.args or not values:
        return node
    if node.op in CALCULUS:
        body, variable, *bounds = node.args
        inner = {name: value for name, value in values.items() if name != variable.name}
        return node.with_args((substitute(body, inner), variable, *(substitute(b, values) for b in bounds)))
    return node.with_args(substitute(arg, values) for arg in node.args)


def flattened(node: Node, op: Op) -> list[Node]:
    return [leaf for arg in node.args for leaf in flattened(arg, op)] if node.op == op else [node]


def unsigned(node: Node) -> Node:
    return unsigned(node.args[0]) if node.op in ("neg", "plus_minus") else node


def relations(statement: Node) -> list[Node]:
    if statement.op == "relation":
        return [statement]
    return [part for part in walk(statement) if part.op == "relation"]


def is_equation(node: Node) -> bool:
    return node.op == "relation" and node.name == "="


def only_equations(statement: Node) -> bool:
    return is_equation(statement) or all(part.name == "=" for part in relations(statement))


def literal(node: Node) -> Fraction | None:
    """The value of a number written out: 3, -0.5, 2/6 or 1 1/2."""
    match node.op:
        case "number":
            return node.value
        case "neg":
            inner = literal(node.args[0])
            return None if inner is None else -inner
        case "div":
            above, below = map(literal, node.args)
            return above / below if above is not None and below else None
        case "mixed":
            return node.args[0].value + (literal(node.args[1]) or 0)
    return None


def branches(node: Node) -> tuple[Node, ...]:
    """The upper and the lower reading of every ±, or the node alone."""
    if not has(node, "plus_minus"):
        return (node,)

    def signed(positive: str) -> Node:
        def choose(part: Node) -> Node:
            if part.op != "plus_minus":
                return part
            return part.args[0] if part.name == positive else neg(part.args[0])

        return rewrite(node, choose)

    return signed("±"), signed("∓")


@remembered
def shape(node: Node) -> str:
    """Equal for two trees that differ only in the order of terms, factors, sides or alternatives."""
    match node.op:
        case "number":
            return node.name if node.name.isdigit() and node.name[0] != "0" else str(node.value)
        case "neg" | "mul":
            negative, factors = _signed_factors(node)
            text = "*".join(sorted(map(shape, factors)))
            return f"-({text})" if negative else text
        case "add" | "and" | "or":
            return f"{node.op}({','.join(sorted(map(shape, flattened(node, node.op))))})"
        case "relation" if node.name in REVERSED:
            first, second = map(shape, node.args)
            return min(f"{first}{node.name}{second}", f"{second}{REVERSED[node.name]}{first}")
    return f"{node.op}:{node.name}({','.join(map(shape, node.args))})" if node.args else node.name


def _signed_factors(node: Node) -> tuple[bool, list[Node]]:
    if node.op not in ("neg", "mul"):
        return False, [node]
    negative, factors = node.op == "neg", []
    for arg in node.args:
        flipped, inner = _signed_factors(arg)
        negative ^= flipped
        factors += inner
    return negative, factors
