"""Whether a wrong value takes the work out of the part that it is carried into."""

import re

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import read
from stepmark.maths.tree import Node, literal, walk

_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_POWER = re.compile(r"\^\(?-?[0-9]+\)?")


def is_simpler(own: str, true: str) -> bool:
    """Such as 0 for 12 cm, the identity for another matrix, or a linear expression for a quadratic."""
    if _is_degenerate(own) and not _is_degenerate(true):
        return True
    if "[" in true and len(_NUMBER.findall(own)) != len(_NUMBER.findall(true)):
        return own.count(",") != true.count(",")
    try:
        ours, theirs = read(own), read(true)
    except UnreadError:
        return False
    # A unit reads as letters too, and `5 m` for `500 cm` is no easier.
    if re.fullmatch(r"-?[0-9./]+ [^+-]+", true):
        return False
    return (
        not theirs.letters <= ours.letters
        or _degree(ours) < _degree(theirs)
        or bool(_functions(theirs) and not _functions(ours))
    )


def _is_degenerate(value: str) -> bool:
    numbers = {float(number) for number in _NUMBER.findall(_POWER.sub("", value))}
    return numbers == {0} or ("[" in value and numbers <= {0, 1})


def _functions(node: Node) -> bool:
    return any(part.op == "call" and part.letters for part in walk(node))


def _degree(node: Node) -> float:
    if node.op == "symbol":
        return 1
    degrees = [_degree(arg) for arg in node.args]
    if node.op == "pow" and (exponent := literal(node.args[1])) is not None and abs(exponent) < 100:
        return degrees[0] * abs(float(exponent))
    return sum(degrees) if node.op == "mul" else max(degrees, default=0)
