"""Where a printed tree needs brackets."""

from enum import IntEnum

from stepmark.maths.tree import Node


class Binding(IntEnum):
    OR = 1
    LIST = 2
    AND = 3
    RELATION = 4
    SETS = 5
    SUM = 6
    SIGN = 7
    PRODUCT = 8
    POWER = 9
    ATOM = 10


_BINDINGS = {
    "or": Binding.OR, "list": Binding.LIST, "and": Binding.AND, "not": Binding.RELATION,
    "relation": Binding.RELATION, "chain": Binding.RELATION, "union": Binding.SETS,
    "intersection": Binding.SETS, "without": Binding.SETS, "add": Binding.SUM, "neg": Binding.SIGN,
    "plus_minus": Binding.SIGN, "mul": Binding.PRODUCT, "div": Binding.PRODUCT, "mixed": Binding.PRODUCT,
    "pow": Binding.POWER,
}  # fmt: skip
POSTFIX = {"factorial": "!", "percent": "%", "degree": "°"}


def binding(node: Node) -> Binding:
    if node.op == "call" and node.name in POSTFIX:
        return Binding.POWER
    return _BINDINGS.get(node.op, Binding.ATOM)
