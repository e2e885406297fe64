"""Rewrites one part of a tree by a rule such as `(a + b)^n → a^n + b^n`.

In a rule `m`, `n` and `p` match numbers, `x` a letter, and any other letter anything. `=` matches any sign
and keeps it; `>` in the result reverses it. Sums and products match in any order.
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
_MAX_REGROUPED = 6


def _members(node: Node, op: str) -> list[Node]:
    """A minus sign belongs to the first factor, or is the factor -1."""
    if op == "add":
        return flattened(node, "add")
    if node.op != "neg":
        return flattened(node, "mul")
    first, *rest = flattened(node.args[0], "mul")
    return [neg(first), *rest] if rest and first.op != "add" else [neg(ONE), first, *rest]


def matches(pattern: Node, node: Node, bound: Bindings) -> Iterator[Bindings]:
    if pattern.op == "symbol":
        if pattern.name in bound:
            yield from [bound] * (shape(bound[pattern.name]) == shape(node))
        elif _fits(pattern.name, node):
            yield {**bound, pattern.name: node}
    elif pattern.op in ("add", "mul"):
        yield from _match_members(pattern.op, pattern.args, _members(node, pattern.op), bound)
    elif pattern.op == node.op == "relation" and node.name in REVERSED:
        for sides, sign in ((node.args, node.name), (node.args[::-1], REVERSED[node.name])):
            yield from _match_each(pattern.args, sides, {**bound, _SIGN: Node("symbol", name=sign)})
    elif (pattern.op, pattern.name, len(pattern.args)) == (node.op, node.name, len(node.args)):
        yield from _match_each(pattern.args, node.args, bound)


def _fits(letter: str, node: Node) -> bool:
    if letter in "mnp":
        return literal(node) is not None
    return letter != "x" or node.op == "symbol"


def _match_each(patterns: tuple[Node, ...], nodes: tuple[Node, ...], bound: Bindings) -> Iterator[Bindings]:
    if not patterns:
        yield bound
        return
    for extended in matches(patterns[0], nodes[0], bound):
        yield from _match_each(patterns[1:], nodes[1:], extended)


def _match_members(
    op: str, patterns: tuple[Node, ...], members: list[Node], bound: Bindings
) -> Iterator[Bindings]:
    """The last pattern takes all the members that are left."""
    if len(members) < len(patterns):
        return
    if len(patterns) == 1:
        yield from matches(patterns[0], (add if op == "add" else mul)(*members), bound)
        return
    for index, member in enumerate(members):
        for extended in matches(patterns[0], member, bound):
            yield from _match_members(op, patterns[1:], members[:index] + members[index + 1 :], extended)


def filled(result: Node, bound: Bindings) -> Node:
    if result.op == "symbol":
        return bound[result.name]
    args = [filled(arg, bound) for arg in result.args]
    if result.op == "relation":
        sign = bound[_SIGN].name
        return relation(args[0], sign if result.name == "=" else REVERSED[sign], args[1])
    return result.with_args(args)


def places(node: Node) -> Iterator[tuple[Node, tuple[int, ...], Node]]:
    """Each part, the path to it, and the tree in which that path holds: two of three terms are a part too."""
    yield node, (), node
    if node.op in ("add", "mul") and 2 < len(node.args) <= _MAX_REGROUPED:
        for chosen in combinations(range(len(node.args)), 2):
            pair = node.with_args(node.args[index] for index in chosen)
            yield (
                pair,
                (0,),
                node.with_args([pair, *(arg for i, arg in enumerate(node.args) if i not in chosen)]),
            )
    for index, arg in enumerate(node.args):
        for part, path, regrouped in places(arg):
            whole = node if regrouped is arg else put(node, (index,), regrouped)
            yield part, (index, *path), whole


def put(node: Node, path: tuple[int, ...], part: Node) -> Node:
    if not path:
        return part
    return node.with_args(
        put(arg, path[1:], part) if i == path[0] else arg for i, arg in enumerate(node.args)
    )
