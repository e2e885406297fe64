"""The notation of functions that reaches the tree as letters: y', dy/dx, du, and the (x) of f(x)."""

import re
from typing import NamedTuple

from stepmark.maths.tree import Node

_LEIBNIZ = re.compile(r"d(?P<of>\w)(?:/d(?P<by>\w)(?P<primes>'*))?")
_PRIMED = re.compile(r"(?P<of>\w)(?P<primes>'+)")


class Rate(NamedTuple):
    of: str
    by: str
    """Empty unless it is named."""
    order: int
    is_differential: bool = False

    @staticmethod
    def named(name: str) -> "Rate | None":
        """The scanner spells d²y/dx² as `dy/dx'`."""
        if found := _PRIMED.fullmatch(name):
            return Rate(found["of"], "", len(found["primes"]))
        if found := _LEIBNIZ.fullmatch(name):
            return Rate(found["of"], found["by"] or "", 1 + len(found["primes"] or ""), not found["by"])
        return None


def is_argument(node: Node, variable: str) -> bool:
    """Whether it is the variable, written in brackets. Only its width in the text shows them."""
    is_variable = node.op == "symbol" and node.name == variable
    return is_variable and node.span is not None and node.span[1] - node.span[0] > 2
