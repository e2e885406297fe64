"""Whether a value is written as an answer should be."""

from stepmark.maths.matrices.reading import is_matrix
from stepmark.maths.tree import (
    ONE,
    Node,
    literal,
    size,
    walk,
)


def is_worked_out(written: Node, units: str) -> bool:
    """Whether no operation on a vector or a matrix is left."""
    match written:
        case Node("call") if is_matrix(written):
            return not any(map(is_matrix, walk(written)[1:]))
        case Node("neg" | "plus_minus", (operand,)) if operand.op != "call" or written.op == "plus_minus":
            return is_worked_out(operand, units)
        case Node("pow", (base, Node("symbol", name="T"))) if is_matrix(base):
            return 1 in (len(base.args), len(base.args[0].args))
        case Node("mul", (factor, matrix)) if is_matrix(matrix) or (
            matrix.op == "add" and matrix.letters & {*units}
        ):
            return _is_divisor(factor) and is_worked_out(matrix, units)
        case Node("div", (matrix, divisor)) if is_matrix(matrix):
            return size(divisor) <= 4 and not divisor.letters and is_worked_out(matrix, units)
    return not any(is_matrix(part) or part.name in ("·", "×") for part in walk(written))


def _is_divisor(factor: Node) -> bool:
    """The 1/5 of an inverse may stand in front."""
    factor = factor.args[0] if factor.op == "neg" else factor
    return (
        factor.op == "div"
        and (factor.args[0] == ONE or literal(factor) is None or literal(factor) != 1)
        and (size(factor) <= 5 or bool(factor.letters))
        and not any(map(is_matrix, walk(factor)))
    )
