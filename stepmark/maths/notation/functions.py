"""Builds the tree of a function applied to its argument, whichever way it was spelt."""

from collections.abc import Mapping

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.notation.vocabulary import INVERSES
from stepmark.maths.tree import ONE, E, Node, call, is_equation, literal, neg, number, power, symbol

_TWO_ARGUMENTS = frozenset({"root", "binomial", "gcd", "lcm", "max", "min", "mod"})
_ROOT_INDEX = {"cbrt": 3, "fourth_root": 4}
_MAX_ORDER = 9


def applied(
    name: str, argument: Node, scripts: Mapping[str, Node], choices: Choices, span: tuple[int, int]
) -> Node:
    args = argument.args if argument.op == "tuple" else (argument,)
    if name.startswith(("d/d", "lim")) or name in ("derivative", "integral", "sum", "product"):
        node = _operator(name, args, scripts, symbol(choices.conventions.variable))
    else:
        exponent = scripts.get("^")
        if exponent == neg(ONE) and name in INVERSES:
            name, exponent = INVERSES[name], None
        node = _function(name, (*args, scripts["_"]) if "_" in scripts else args, choices)
        if node and exponent:
            node = power(node, exponent)
    if node is None:
        raise UnreadError(span[0])
    return Node(node.op, node.args, node.name, span)


def _function(name: str, args: tuple[Node, ...], choices: Choices) -> Node | None:
    match name, args:
        case "log", (operand,):
            natural = choices.take(Ambiguity.LOG_BASE, usually=choices.conventions.natural_log)
            return call("ln", operand) if natural else call("log", operand, number(10))
        case "lg", (operand,):
            return call("log", operand, number(10))
        case "log" | "lg", (_, _):
            return call("log", *args)
        case "exp", (operand,):
            return power(E, operand)
        case "cbrt" | "fourth_root", (operand,):
            return call("root", operand, number(_ROOT_INDEX[name]))
        case "sqrt" | "root", _ if len(args) <= 2:
            return call("sqrt" if len(args) == 1 else "root", *args)
    return call(name, *args) if len(args) == 1 + (name in _TWO_ARGUMENTS) else None


def _operator(name: str, args: tuple[Node, ...], scripts: Mapping[str, Node], usual: Node) -> Node | None:
    if "_" in scripts:
        if not is_equation(scripts["_"]):
            return None
        args = (*args, *scripts["_"].args, *([scripts["^"]] if "^" in scripts else []))
    elif len(args) == 1:
        args = (*args, symbol(name[3:]) if name.startswith("d/d") else usual)
    if len(args) < 2 or args[1].op != "symbol":
        return None
    if name == "derivative" or name.startswith("d/d"):
        return _derivative(*args[:3]) if len(args) <= 3 else None
    if name.startswith("lim"):
        return Node("limit", args, name.removeprefix("limit").removeprefix("lim")) if len(args) == 3 else None
    if name == "integral":
        return Node("integral", args) if len(args) in (2, 4) else None
    return Node("sum" if name == "sum" else "product", args) if len(args) == 4 else None


def _derivative(body: Node, variable: Node, order: Node = ONE) -> Node | None:
    times = literal(order)
    if times not in range(1, _MAX_ORDER + 1):
        return None
    for _ in range(int(times or 0)):
        body = Node("derivative", (body, variable))
    return body
