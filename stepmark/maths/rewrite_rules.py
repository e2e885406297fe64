"""Rewrites one part of a tree by a rule such as `(a + b)^n → a^n + b^n`.

In a rule `m`, `n` and `p` match numbers, `x` a letter, and any other letter anything. `=` matches any sign
and `<` that of any inequality; in the result `>` reverses it and the others keep it.
Sums and products match in any order.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import TypeAlias

from stepmark.maths.tree import (
    ONE,
    REVERSED,
    Node,
    add,
    flattened,
    literal,
    mul,
    neg,
    relation,
    shape,
)

Bindings: TypeAlias = Mapping[str, Node]

_SIGN = "sign"
_SIGNS = {sign: Node("symbol", name=sign) for sign in REVERSED}
_MAX_REGROUPED = 6


def _members(node: Node, op: str) -> list[Node]:
    """A minus sign belongs to the first factor, or is the factor -1."""
    if op == "add":
        return flattened(node, "add")
    if node.op != "neg":
        return flattened(node, "mul")
    first, *rest = flattened(node.args[0], "mul")
    return [neg(first), *rest] if rest and first.op != "add" else [neg(ONE), first, *rest]


def head(node: Node) -> str:
    """The operation, or that of a relation's left side: a pattern is tried only on parts with its head."""
    if node.op != "relation" or node.args[0].op == "symbol":
        return node.op
    return "mul =" if node.args[0].op == "neg" else f"{node.args[0].op} ="


def needed_ops(pattern: Node) -> frozenset[str]:
    """What a tree must have for the pattern to match in it. A minus sign will do for a product."""
    return pattern.ops - {"symbol", "mul", "neg"}


def matches(pattern: Node, node: Node, bound: Bindings) -> list[Bindings]:
    op, name = pattern.op, pattern.name
    if op == "symbol":
        if name in bound:
            return [bound] if shape(bound[name]) == shape(node) else []
        return [{**bound, name: node}] if _fits(name, node) else []
    if op in ("add", "mul"):
        possible = node.op == op or (op == "mul" and node.op == "neg")
        return _match_members(op, pattern.args, _members(node, op), bound) if possible else []
    if op != node.op:
        return []
    if op == "relation" and node.name in REVERSED:
        if name == "<" and node.name not in "<>≤≥":
            return []
        return _match_each(pattern.args, node.args, {**bound, _SIGN: _SIGNS[node.name]})
    alike = name == node.name and len(pattern.args) == len(node.args)
    return _match_each(pattern.args, node.args, bound) if alike else []


def _fits(letter: str, node: Node) -> bool:
    if letter in "mnp":
        return not node.letters and literal(node) is not None
    return letter != "x" or node.op == "symbol"


def _match_each(patterns: tuple[Node, ...], nodes: tuple[Node, ...], bound: Bindings) -> list[Bindings]:
    found = [bound]
    for pattern, node in zip(patterns, nodes, strict=True):
        so_far, found = found, []
        for earlier in so_far:
            found += matches(pattern, node, earlier)
        if not found:
            break
    return found


def _match_members(
    op: str, patterns: tuple[Node, ...], members: list[Node], bound: Bindings
) -> list[Bindings]:
    """The last pattern takes all the members that are left."""
    if len(members) < len(patterns):
        return []
    if len(patterns) == 1:
        return matches(
            patterns[0], members[0] if len(members) == 1 else (add if op == "add" else mul)(*members), bound
        )
    found = []
    for index, member in enumerate(members):
        for extended in matches(patterns[0], member, bound):
            found += _match_members(op, patterns[1:], members[:index] + members[index + 1 :], extended)
    return found


def filled(result: Node, bound: Bindings) -> Node:
    if result.op == "symbol":
        return bound[result.name]
    if not result.args:
        return result
    args = [filled(arg, bound) for arg in result.args]
    if result.op == "relation":
        sign = bound[_SIGN].name
        return relation(args[0], REVERSED[sign] if result.name == ">" else sign, args[1])
    return result.with_args(args)


def places(node: Node) -> Iterator[tuple[Node, tuple[int, ...], Node]]:
    """Each operation, the path to it, and the tree in which that path holds.

    Two of three terms count too, and so does a relation read from right to left.
    """
    yield node, (), node
    if node.op == "relation" and node.name in REVERSED:
        yield relation(node.args[1], REVERSED[node.name], node.args[0]), (), node
    if node.op in ("add", "mul") and 2 < len(node.args) <= _MAX_REGROUPED:
        for chosen in combinations(range(len(node.args)), 2):
            pair = node.with_args(node.args[index] for index in chosen)
            yield (
                pair,
                (0,),
                node.with_args([pair, *(arg for i, arg in enumerate(node.args) if i not in chosen)]),
            )
    for index, arg in enumerate(node.args):
        for part, path, regrouped in places(arg) if arg.args else ():
            whole = node if regrouped is arg else put(node, (index,), regrouped)
            yield part, (index, *path), whole


def put(node: Node, path: tuple[int, ...], part: Node) -> Node:
    if not path:
        return part
    args = list(node.args)
    args[path[0]] = put(args[path[0]], path[1:], part)
    return node.with_args(args)
