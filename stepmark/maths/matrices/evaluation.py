"""The value of an expression with vectors and matrices in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from stepmark.maths.equality import are_equal
from stepmark.maths.errors import UndecidedError, UndefinedError
from stepmark.maths.matrices.matrix import DimensionError, Matrix, Quantity, entries_of, folded, inner
from stepmark.maths.matrices.reading import CROSS, DOT, is_matrix
from stepmark.maths.matrices.spaces import number_of, numbers_of, rank, reduced
from stepmark.maths.numbers import is_exact
from stepmark.maths.sampling import Domain
from stepmark.maths.tree import (
    ONE,
    SETS,
    STATEMENTS,
    ZERO,
    Node,
    add,
    call,
    div,
    literal,
    mul,
    neg,
    number,
    shape,
    substitute,
    symbol,
)

MAX_POWER = 1000
_TRANSPOSE = symbol("T")
_OF_MATRICES = frozenset({"det", "adj", "cof", "tr", "rank", "inverse", "transpose", "rref"})


def are_alike(first: Quantity, second: Quantity) -> bool:
    """Whether they are of one size."""
    if isinstance(first, Matrix) and isinstance(second, Matrix):
        return first.fits(second)
    return len(entries_of(first)) == len(entries_of(second))


def same_entry(first: Node, second: Node) -> bool:
    old, new = literal(first), literal(second)
    return old == new if old is not None and new is not None else are_equal(first, second, Domain())


def are_same(first: Quantity, second: Quantity) -> bool:
    return are_alike(first, second) and all(map(same_entry, entries_of(first), entries_of(second)))


@dataclass(frozen=True, slots=True)
class Scope:
    names: Mapping[str, Quantity]
    """Keyed by `shape`, so that `det(A_x)` can be a name too."""
    units: str = ""
    """The letters of the unit vectors, such as `ijk`."""
    degrees: bool = False
    beliefs: tuple[tuple[Quantity, Quantity], ...] = ()
    """Results, each with what is to be taken in its place. This is how a slip is followed through."""

    def value(self, node: Node) -> Quantity:
        if is_matrix(node):
            return self._matrix(node)
        if node.op == "number" or literal(node) is not None:
            return node
        known = self.names.get(shape(node))
        return self.believed(self._worked_out(node) if known is None else known)

    def believed(self, result: Quantity) -> Quantity:
        for true, taken in self.beliefs:
            result = taken if are_same(result, true) else result
        return result

    def _number(self, node: Node) -> Node:
        return _as_number(self.believed(node))

    def _worked_out(self, node: Node) -> Quantity:
        if node.op in STATEMENTS | SETS | {"list", "tuple"}:
            raise UndecidedError
        match node:
            case Node("symbol", name=name) if len(name) == 1 and name in self.units:
                return self._in_units(node)
            case Node("mul", factors):
                return self._product(factors)
            case Node("pow", (base, exponent)) if exponent == _TRANSPOSE:
                return self._function("transpose", [self.value(base)])
            case Node("call", (Node("mul", (first, middle, last)),), "angle"):
                arms = (self.value(add(end, neg(middle))) for end in (first, last))
                return self._function("angle", list(arms))
        return self._combined(node, [self.value(arg) for arg in node.args])

    def _combined(self, node: Node, operands: list[Quantity]) -> Quantity:
        numbers = [operand for operand in operands if isinstance(operand, Node)]
        if len(numbers) == len(operands) and node.name not in _OF_MATRICES | {"angle", "dot", "cross"}:
            return node.with_args(numbers)
        match node.op, operands:
            case "add", _:
                return reduce(_sum, operands)
            case "neg", [Matrix() as matrix]:
                return matrix.scaled(neg(ONE))
            case "plus_minus", [Matrix() as matrix]:
                return matrix.map(lambda entry: node.with_args([entry]))
            case "div", [Matrix() as matrix, Node() as divisor]:
                return matrix.scaled(div(ONE, divisor))
            case "pow", [Matrix() as matrix, Node() as exponent]:
                return self._power(matrix, exponent)
            case "call", _:
                return self._function(node.name, operands)
        raise DimensionError(
            "number", *(operand for operand in operands[::-1] if isinstance(operand, Matrix))
        )

    def _matrix(self, node: Node) -> Matrix:
        inside = Scope(self.names, degrees=self.degrees)
        cells = [[inside.value(cell) for cell in row.args] for row in node.args]
        blocks = [cell for row in cells for cell in row if isinstance(cell, Matrix)]
        if blocks and len(cells) == 1:
            zeros = Matrix.column([ZERO] * blocks[0].height)
            return reduce(Matrix.beside, (zeros if cell == ZERO else _as_matrix(cell) for cell in cells[0]))
        if blocks:
            raise UndecidedError
        return Matrix.of(map(_as_number, row) for row in cells)

    def _in_units(self, node: Node) -> Matrix:
        """The vector that an expression in i, j and k stands for."""
        axes = ({unit: ONE if unit == axis else ZERO for unit in self.units} for axis in self.units)
        return Matrix.column(folded(substitute(node, axis)) for axis in axes)

    def _product(self, factors: Sequence[Node]) -> Quantity:
        for sign in (DOT, CROSS):
            if sign in factors:
                place = len(factors) - 1 - factors[::-1].index(sign)
                left, right = (self.value(mul(*half)) for half in (factors[:place], factors[place + 1 :]))
                if (
                    isinstance(left, Matrix)
                    and isinstance(right, Matrix)
                    and left.is_vector
                    and right.is_vector
                ):
                    return self._function("dot" if sign == DOT else "cross", [left, right])
                return _times(left, right)
        if (
            len(factors) > 1
            and factors[-1].op == "pow"
            and (arrow := self._arrow(factors[-2], factors[-1].args[0]))
        ):
            raised = self._combined(factors[-1], [self.believed(arrow), factors[-1].args[1]])
            return reduce(_times, [*map(self.value, factors[:-2]), raised])
        if len(factors) > 1 and (arrow := self._arrow(*factors[-2:])):
            return reduce(_times, [*map(self.value, factors[:-2]), self.believed(arrow)])
        return reduce(lambda done, more: self.believed(_times(done, more)), map(self.value, factors))

    def _arrow(self, tail: Node, head: Node) -> Matrix | None:
        """AB, where A and B are points."""
        if not all(end.op == "symbol" and end.name.isupper() for end in (tail, head)):
            return None
        for name, sign in ((tail.name + head.name, ONE), (head.name + tail.name, neg(ONE))):
            if isinstance(given := self.names.get(name), Matrix):
                return given.scaled(sign)
        start, end = self.names.get(tail.name), self.names.get(head.name)
        if not isinstance(end, Matrix) or end.width > 1:
            return None
        if isinstance(start, Matrix):
            return end.plus(start.scaled(neg(ONE))) if start.width == 1 else None
        return end if tail.name == "O" else None

    def _power(self, matrix: Matrix, exponent: Node) -> Quantity:
        times = literal(folded(exponent))
        if times == 2 and matrix.is_vector:
            return inner(matrix.entries, matrix.entries)
        matrix.require_square()
        if times is None or times.denominator > 1 or abs(times) > MAX_POWER:
            raise UndecidedError("linear_algebra.power", limit=f"{MAX_POWER:,}")
        base = self._inverse(matrix) if times < 0 else matrix
        result = Matrix.identity(matrix.height)
        for digit in f"{abs(int(times)):b}":
            result = _as_matrix(self.believed(result.times(result)))
            result = result.times(base) if digit == "1" else result
        return result

    def _inverse(self, matrix: Matrix) -> Matrix:
        determinant = self._number(matrix.determinant())
        if not number_of(determinant):
            raise UndefinedError
        adjugate = self.believed(_as_matrix(self.believed(matrix.cofactors())).transposed)
        return _as_matrix(adjugate).scaled(div(ONE, determinant))

    def _function(self, name: str, operands: list[Quantity]) -> Quantity:
        match name, operands:
            case "abs", [Matrix() as vector] if vector.is_vector:
                return folded(call("sqrt", self._number(inner(vector.entries, vector.entries))))
            case "abs" | "det", [Matrix() as matrix]:
                found = matrix.determinant()
                return self._in_units(found) if self.units and found.letters & {"i", "j"} else found
            case "dot" | "cross" | "angle", [Matrix() as first, Matrix() as second]:
                return self._of_vectors(name, first, second)
            case _, [Matrix() as matrix] if name in _OF_MATRICES:
                return self._of_matrix(name, matrix)
        if all(isinstance(operand, Node) for operand in operands) or name == "angle":
            raise UndecidedError
        raise DimensionError("number", *operands)

    def _of_vectors(self, name: str, first: Matrix, second: Matrix) -> Quantity:
        if name == "cross":
            return first.cross(second)
        if not (first.is_vector and first.fits(second)):
            raise DimensionError("dot", first, second)
        product = inner(first.entries, second.entries)
        if name == "dot":
            return product
        lengths = (self._number(_as_number(self._function("abs", [one]))) for one in (first, second))
        angle = call("arccos", self._number(div(self._number(product), mul(*lengths))))
        return div(angle, call("degree", ONE)) if self.degrees else angle

    def _of_matrix(self, name: str, matrix: Matrix) -> Quantity:
        match name:
            case "transpose":
                return matrix.transposed
            case "inverse":
                return self._inverse(matrix)
            case "adj" | "cof":
                return matrix.cofactors().transposed if name == "adj" else matrix.cofactors()
            case "tr":
                matrix.require_square()
                return folded(add(*(row[index] for index, row in enumerate(matrix.rows))))
        if add(*matrix.entries).letters:
            raise UndecidedError
        if name == "rank":
            return number(rank(numbers_of(matrix)))
        rows = exact_matrix(reduced(numbers_of(matrix)) or [[0] * matrix.width]).rows
        return Matrix(rows + ((ZERO,) * matrix.width,) * (matrix.height - len(rows)))


def exact_matrix(rows: Sequence[Sequence[object]]) -> Matrix:
    if not all(is_exact(value) or value == 0 for row in rows for value in row):
        raise UndecidedError
    return Matrix.of(
        (number(value) if isinstance(value, Fraction) else ZERO for value in row) for row in rows
    )


def _as_number(quantity: Quantity) -> Node:
    if len(entries := entries_of(quantity)) > 1:
        raise DimensionError("number", quantity)
    return entries[0]


def _as_matrix(quantity: Quantity) -> Matrix:
    return quantity if isinstance(quantity, Matrix) else Matrix.column([quantity])


def _sum(first: Quantity, second: Quantity) -> Quantity:
    if isinstance(first, Node) and isinstance(second, Node):
        return add(first, second)
    for zero, other in ((first, second), (second, first)):
        if isinstance(zero, Node) and literal(zero) == 0:
            return other
    return _as_matrix(first).plus(_as_matrix(second))


def _times(first: Quantity, second: Quantity) -> Quantity:
    if isinstance(first, Node):
        return mul(first, second) if isinstance(second, Node) else second.scaled(first)
    if isinstance(second, Node):
        return first.scaled(second)
    product = first.times(second)
    return product.entries[0] if len(product.entries) == 1 else product
