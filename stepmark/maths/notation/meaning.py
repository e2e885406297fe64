"""Spells out what lists, sets and double inequalities say, with `and` and `or` alone."""

from collections.abc import Sequence
from itertools import pairwise

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation.conventions import Ambiguity, Choices
from stepmark.maths.tree import (
    INFINITY,
    SETS,
    STATEMENTS,
    TRUE,
    ZERO,
    Node,
    all_of,
    any_of,
    branches,
    flattened,
    has,
    relation,
    unsigned,
    walk,
)

_COLLECTIONS = SETS | {"tuple", "list"}
_NOT_NUMBERS = _COLLECTIONS | STATEMENTS
_SET_LETTERS = {"R": "ℝ", "Z": "ℤ", "N": "ℕ"}


def meanings(written: Node, choices: Choices) -> Node:
    """A statement, an expression, or a bare list or set, which only a task can give a subject."""
    if (
        written.op == "list"
        and written.args[0].op not in STATEMENTS
        and written.args[1].name in tuple("≠<>≤≥∈")
    ):
        written = written.args[0]  # An expression with its condition: 1/x, x ≠ 0
    if has(written, "relation", "chain", "truth"):
        return _statement(written, choices)
    if written.op in ("or", "and"):
        written = Node("list", tuple(_items(written)), span=written.span)
    _check_members(written)
    return written


def _items(node: Node) -> list[Node]:
    return [item for arg in node.args for item in _items(arg)] if node.op in ("or", "and", "list") else [node]


def _refuse(node: Node) -> UnreadError:
    return UnreadError(node.span[0] if node.span else 0)


def _check_members(node: Node) -> None:
    if node.op in _COLLECTIONS:
        for member in node.args:
            _check_members(member)
        return
    for part in walk(node):
        if part.op in _NOT_NUMBERS:
            raise _refuse(part)


def _statement(node: Node, choices: Choices) -> Node:
    match node.op:
        case "truth":
            return node
        case "not":
            return node.with_args([_statement(node.args[0], choices)])
        case "relation" if node.args[0].op == "symbol" and node.args[1].op in STATEMENTS:
            return _statement(node.args[1], choices)  # L = {x | x > 2}
        case "relation":
            return _relation(node)
        case "chain":
            return _chain(node)
        case "or" | "and" | "list":
            parts = [_statement(part, choices) for part in _with_subjects(node)]
            if node.op == "or":
                return any_of(*(option for part in parts for option in flattened(part, "or")))
            return _together(parts, node.op == "list", choices)
    raise _refuse(node)


def _with_subjects(node: Node) -> list[Node]:
    """`x = 2 or 3` is `x = 2 or x = 3`."""
    parts: list[Node] = []
    for part in node.args:
        stated = [found for earlier in parts for found in walk(earlier) if found.op in ("relation", "chain")]
        if has(part, "relation", "chain", "truth") or not stated:
            parts.append(part)
        else:
            subject, sign = stated[-1].args[0], stated[-1].name[-1]
            if (subject.op not in ("symbol", "tuple") and part.letters - {"k", "n"}) or sign not in "=≈≠":
                raise _refuse(part)
            parts += [relation(subject, sign, item) for item in _items(part)]
    return parts


def _subject(part: Node) -> frozenset[str] | None:
    """What an equation is about, with x₁ and x₂ both about x."""
    if part.op in ("and", "or"):
        inner = [_subject(arg) for arg in part.args]
        return None if None in inner else frozenset().union(*filter(None, inner))
    if part.op not in ("relation", "chain") or set(part.name) - set("=≈"):
        return None
    about = part.args[0] if part.args[0].op == "symbol" else part
    return frozenset(name.partition("_")[0] for name in about.letters)


def _together(parts: Sequence[Node], listed: bool, choices: Choices) -> Node:
    """Values of one unknown are alternatives, and values of different unknowns hold at once."""
    subjects = [_subject(part) for part in parts]
    equations = [part for part, subject in zip(parts, subjects, strict=True) if subject is not None]
    conditions = [part for part, subject in zip(parts, subjects, strict=True) if subject is None]
    if not equations:
        alternatives = listed and all(part.name not in ("≠", "∈") for part in parts)
        if alternatives and choices.take(Ambiguity.LIST, usually=_point_apart(parts)):
            return any_of(*parts)
        return all_of(*parts)
    groups: list[list[Node]] = [[]]
    for part in equations:
        if any(_are_alternatives(part, earlier, listed) for earlier in groups[-1]):
            groups.append([])
        groups[-1].append(part)
    joined = all_of(any_of(*(all_of(*group) for group in groups)), *conditions)
    signed = sum(has(part, "plus_minus") for part in groups[0])
    if signed > 1 and choices.take(Ambiguity.PAIRED_SIGNS, usually=True):
        return any_of(*branches(joined))
    return joined


def _are_alternatives(part: Node, earlier: Node, listed: bool) -> bool:
    if _subject(part) != _subject(earlier) or not _subject(part):
        return False
    if all(_gives_value(one) for one in (part, earlier)):
        return True
    return listed and len({name.partition("_")[0] for name in all_of(part, earlier).letters}) == 1


def _gives_value(part: Node) -> bool:
    if part.op in ("and", "or"):
        return all(map(_gives_value, part.args))
    return part.args[0].op == "symbol" and part.args[-1].letters <= {"k", "n"}


def _point_apart(parts: Sequence[Node]) -> bool:
    """`x < 1, x > 3` is usually written from left to right along the number line."""
    return len(all_of(*parts).letters) == 1 and (parts[0].name in ("<", "≤") or parts[0].op == "and")


def _chain(node: Node) -> Node:
    if set(node.name) <= set("=≈"):
        if not any(member.op in _COLLECTIONS for member in node.args):
            for member in node.args:
                _check_members(member)
            return node
        return _relation(relation(node.args[0], "=", node.args[-1]))
    links = zip(pairwise(node.args), node.name, strict=True)
    return all_of(*(_relation(Node("relation", pair, sign, node.span)) for pair, sign in links))


def _relation(node: Node) -> Node:
    left, right = node.args
    _check_members(left)
    _check_members(right)
    if left.op == right.op == "tuple" and len(left.args) == len(right.args) and node.name in "=≈":
        return all_of(
            *(_relation(relation(a, node.name, b)) for a, b in zip(left.args, right.args, strict=True))
        )
    if node.name in "∈∉" or (node.name == "=" and right.op in _COLLECTIONS):
        inside = membership(left, right)
        return Node("not", (inside,)) if node.name == "∉" else inside
    if left.op in _COLLECTIONS or right.op in _COLLECTIONS:
        raise _refuse(node)
    return node


def membership(element: Node, collection: Node) -> Node:
    if element.op in _COLLECTIONS and (
        element.op != "tuple" or collection.op not in ("set", "list", "tuple")
    ):
        raise _refuse(element)
    match collection:
        case Node("symbol", name=name) if name in _SET_LETTERS:
            return membership(element, Node("numbers", name=_SET_LETTERS[name]))
        case Node("numbers", name=name):
            return _among_numbers(element, name)
        case Node("interval" | "tuple", (low, high)) if element.op != "tuple":
            return _between(low, element, high, collection.name or "()")
        case Node("set" | "list"):
            return any_of(*(_member(element, item) for item in collection.args))
        case Node("union"):
            return any_of(*(membership(element, part) for part in flattened(collection, "union")))
        case Node("intersection", (first, second)):
            return all_of(membership(element, first), membership(element, second))
        case Node("without", (first, second)):
            return all_of(membership(element, first), Node("not", (membership(element, second),)))
    return _member(element, collection)


def _member(element: Node, item: Node) -> Node:
    if element.op == "tuple" and (item.op != "tuple" or len(item.args) != len(element.args)):
        raise _refuse(item)
    if element.op != "tuple" and item.op in _COLLECTIONS:
        raise _refuse(item)
    return _relation(Node("relation", (element, item), "=", item.span))


def _among_numbers(element: Node, name: str) -> Node:
    whole = relation(element, "∈", Node("numbers", name="ℤ"))
    if name == "ℕ":
        return all_of(whole, relation(element, "≥", ZERO))
    return whole if name == "ℤ" else TRUE


def _between(low: Node, element: Node, high: Node, brackets: str) -> Node:
    bounds = []
    for left, end, right, closed in ((low, low, element, "["), (element, high, high, "]")):
        if end.op in _COLLECTIONS:
            raise _refuse(end)
        if unsigned(end) != INFINITY:
            bounds.append(Node("relation", (left, right), "≤" if closed in brackets else "<", end.span))
    return all_of(*bounds)
