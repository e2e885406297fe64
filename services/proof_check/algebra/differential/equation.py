"""A differential equation with its mathematics read. Its derivatives are the letters y', y''…"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from services.proof_check.algebra.question import formula, usual_conventions
from services.proof_check.algebra.rates import Rate, is_argument
from services.proof_check.unusable import UnusableError
from stepmark.maths.calculus import derivative, resolved
from stepmark.maths.errors import UndecidedError
from stepmark.maths.forms import solved_value
from stepmark.maths.notation import Conventions, plain
from stepmark.maths.polynomials import slope_and_offset
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import (
    ONE,
    ZERO,
    Node,
    add,
    all_of,
    div,
    flattened,
    is_equation,
    mul,
    neg,
    rewrite,
    sub,
    substitute,
    symbol,
)
from stepmark.problems.algebra import AlgebraProblem

MAX_ORDER = 4


@dataclass(frozen=True, slots=True)
class Condition:
    order: int
    place: Node
    value: Node


@dataclass(frozen=True, slots=True)
class Equation:
    problem: AlgebraProblem
    conventions: Conventions
    written: tuple[Node, ...]
    """`start`, and then the initial values."""
    function: str
    variable: str
    gap: Node = ZERO
    """What the equation says is zero."""
    domain: Domain = field(default_factory=Domain)
    conditions: tuple[Condition, ...] = ()

    def rate(self, order: int) -> str:
        return self.function + "'" * order

    def order_of(self, node: Node) -> int:
        return max((order for order in range(MAX_ORDER + 1) if self.rate(order) in node.letters), default=0)

    @property
    def order(self) -> int:
        return self.order_of(self.gap)

    @property
    def letters(self) -> frozenset[str]:
        own = add(self.gap, *(part for one in self.conditions for part in (one.place, one.value))).letters
        return own | {self.variable, *map(self.rate, range(MAX_ORDER + 1))}

    def is_about_function(self, node: Node) -> bool:
        return self.function in node.letters or bool(self.order_of(node))

    def explicit(self, solution: Node | None) -> Node | None:
        """The f of y = f."""
        solved = solution and solved_value(solution, [self.function])
        return solved[1] if solved else None

    def value_at(self, function: Node, order: int, place: Node) -> Node:
        return substitute(self.with_function(symbol(self.rate(order)), function), {self.variable: place})

    def spoken(self, condition: Condition) -> str:
        return f"{self.rate(condition.order)}({plain(condition.place)}) = {plain(condition.value)}"

    def unmet(self, solution: Node) -> list[Node]:
        """By how much it misses each initial value."""
        if function := self.explicit(solution):
            return [sub(self.value_at(function, one.order, one.place), one.value) for one in self.conditions]
        points = ({self.variable: one.place, self.function: one.value} for one in self.conditions)
        return [substitute(sub(*solution.args), point) for point in points]

    def total_derivative(self, node: Node) -> Node:
        """With y a function of x. It undoes an integral by either."""
        if node.op in ("add", "neg"):
            return node.with_args(map(self.total_derivative, node.args))
        if node.op == "integral" and len(node.args) == 2:
            return (
                mul(node.args[0], symbol(self.rate(1)))
                if node.args[1].name == self.function
                else node.args[0]
            )
        node = resolved(node, symbolically=True)
        rates = (
            mul(derivative(node, self.rate(n)), symbol(self.rate(n + 1)))
            for n in range(MAX_ORDER)
            if self.rate(n) in node.letters
        )
        return add(derivative(node, self.variable), *rates)

    def with_function(self, node: Node, value: Node) -> Node:
        """With `value` for y, and its derivatives for y', y''…"""
        rates = {self.function: (value := resolved(value, symbolically=True))}
        for order in range(1, self.order_of(node) + 1):
            rates[self.rate(order)] = value = derivative(value, self.variable)
        return substitute(node, rates)

    def highest(self, gap: Node) -> Node:
        """The highest derivative, in terms of the rest."""
        return solved_for(gap, self.rate(self.order_of(gap)))

    def spelt_alike(self, node: Node, definitions: Mapping[str, Node]) -> Node:
        """With y(x) as y, dy/dx and dy as y', dx as 1, and the student's own letters replaced."""

        def without_argument(part: Node) -> Node:
            match part:
                case Node("mul", (Node("symbol") as head, last)) if is_argument(last, self.variable):
                    return head
            return part

        def differentiated(part: Node) -> Node:
            is_due = part.op == "derivative" and part.args[1].name == self.variable
            return self.total_derivative(part.args[0]) if is_due else part

        meanings = {name: value for name in node.letters if (value := self._meaning(name, definitions))}
        return rewrite(substitute(rewrite(node, without_argument), meanings), differentiated)

    def _meaning(self, name: str, definitions: Mapping[str, Node]) -> Node | None:
        if not (rate := Rate.named(name)):
            return definitions.get(name)
        if rate.of in (self.function, self.variable):
            if rate.by == self.function:
                return div(ONE, symbol(self.rate(1)))
            return symbol(self.rate(rate.order)) if rate.of == self.function else ONE
        if not (value := definitions.get(rate.of)):
            return None
        for _ in range(rate.order):
            value = self.total_derivative(value)
        return value

    def evaluated_at(self, node: Node) -> tuple[int, Node] | None:
        """The order and the place of y(0) or y'(1)."""
        match node:
            case Node("mul", (Node("symbol", name=name), place)) if name.rstrip("'") == self.function:
                is_call = not place.span or not node.args[0].span or place.span[0] == node.args[0].span[1]
                return (
                    (name.count("'"), place)
                    if is_call and not place.letters & {self.variable, self.function}
                    else None
                )
        return None


def solved_for(gap: Node, letter: str) -> Node:
    """Raises `UndecidedError` unless the letter occurs linearly."""
    if not (linear := slope_and_offset(gap, letter)):
        raise UndecidedError
    slope, offset = linear
    return div(neg(offset), slope)


@lru_cache(maxsize=128)
def names_in(problem: AlgebraProblem) -> tuple[str, str] | None:
    """Of the function and of its variable; None if `start` is no differential equation."""
    conventions = usual_conventions(problem)._replace(calculus=True, variable="#")
    letters = next(formula(problem.start, "start", conventions)).claims[0].written.letters
    rates = [rate for rate in map(Rate.named, sorted(letters)) if rate and not rate.is_differential]
    if not rates:
        return None
    function = rates[0].of
    if any(rate.of != function for rate in rates):
        raise UnusableError("start", "Write one differential equation, in one unknown function.")
    usual = "t" if function == "x" or "t" in letters else "x"
    return function, next((rate.by for rate in rates if rate.by), usual)


@lru_cache(maxsize=128)
def equation_of(problem: AlgebraProblem) -> Equation:
    function, variable = names_in(problem) or ("y", "x")
    conventions = usual_conventions(problem)._replace(
        calculus=True,
        variable=variable,
        natural_log=problem.log != "10",
        letters=frozenset({function, variable}),
    )

    def written_as(text: str, key: str) -> Node:
        return next(formula(text, key, conventions)).claims[0].written

    def stated(texts: tuple[str, ...], key: str) -> list[Node]:
        return [written_as(text, f"{key}.{index}") for index, text in enumerate(texts)]

    start, initial = written_as(problem.start, "start"), stated(problem.initial, "initial")
    if not is_equation(start):
        raise UnusableError(
            "start", "Write one differential equation, and put its initial values in `initial`."
        )
    bare = Equation(problem, conventions, (start, *initial), function, variable)
    gap = bare.spelt_alike(sub(*start.args), {})
    conditions = []
    for index, written in enumerate(initial):
        for part in flattened(written, "list" if written.op == "list" else "and"):
            if not is_equation(part) or not (at := bare.evaluated_at(part.args[0])):
                raise UnusableError(
                    f"initial.{index}", f"Write a value such as `{function}(0) = 1` or `{function}'(0) = 2`."
                )
            conditions.append(Condition(*at, part.args[1]))
    domain = Domain(all_of(*stated(problem.assume, "assume")))
    conventions = conventions._replace(letters=conventions.letters | gap.letters | {*"ABC"}, prose=True)
    return Equation(problem, conventions, bare.written, function, variable, gap, domain, tuple(conditions))
