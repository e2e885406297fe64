"""The patterns that a program offers for mining.

Each is a path through the tree, or two that meet:

- between two uses of one variable;
- between two operands (variables, values, built-in names) of one expression;
- from any part of the program up through a few of the parts that hold it.

What is extracted depends only on the labels along the paths. So a pattern of these kinds is extracted from
just those programs that it matches, and mining needs no matcher.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import NamedTuple

from stepmark.patterns.tree import Tree

MAX_PATTERNS = 20_000
_BLOCKS = frozenset({"body", "orelse", "finalbody", "handlers", "cases"})

_LONGEST_PATH = 24
_LONGEST_CHAIN = 10
_SAME = "?x"
# A call or a definition says little without its name, which is its first child.
_NAMED = frozenset({"Call", "FunctionDef"})


class _Path(NamedTuple):
    """Leads down to one node. The pattern is `opening`, then that node, then `closing`."""

    opening: str
    closing: str
    end: Tree
    length: int = 0
    in_one_expression: bool = True

    def ending_in(self, label: str) -> str:
        return self.opening + label + self.closing

    def texts(self) -> list[str]:
        return [self.ending_in(label) for label in (self.end.label, *self.end.kinds)]

    @property
    def is_operand(self) -> bool:
        return self.in_one_expression and not self.end.children


def extract(tree: Tree) -> set[str]:
    """As text, in the form that `str(parse(text))` gives."""
    return set(islice(_patterns(tree), MAX_PATTERNS))


def _patterns(tree: Tree) -> Iterator[str]:
    below: dict[Tree, list[_Path]] = {}
    forks: dict[Tree, Iterator[str]] = {}
    for node in reversed(tree.nodes()):
        branches = [below.pop(child) for child in node.children]
        openings = [_opening(node, index) for index in range(len(branches))]
        paths = list(_lengthened(node, openings, branches))
        below[node] = [path for path in paths if _worth_keeping(path)]
        meeting = _meeting(openings, branches, operands_too=node.label not in _BLOCKS)
        if node.is_role:
            forks[node] = meeting
            continue
        below[node].append(_Path("", "", node))
        yield from (text for path in below[node] if path.length <= _LONGEST_CHAIN for text in path.texts())
        yield from meeting
        for opening, child in zip(openings, node.children, strict=True):
            yield from (f"{opening}{fork})" for fork in forks.pop(child, ()))


def _opening(node: Tree, index: int) -> str:
    if index and node.label in _NAMED:
        role = node.children[0]
        return f"({node.label} ({role.label} {role.children[0].label}) "
    return f"({node.label} "


def _lengthened(node: Tree, openings: list[str], branches: list[list[_Path]]) -> Iterator[_Path]:
    is_block = node.label in _BLOCKS
    for opening, branch in zip(openings, branches, strict=True):
        for inner, closing, end, length, in_one_expression in branch:
            yield _Path(opening + inner, closing + ")", end, length + 1, in_one_expression and not is_block)
    if is_block and node.children:
        # What a block ends with shows what is missing, such as a `return` after a loop.
        yield _Path(openings[-1], " $)", Tree(node.children[-1].label), 1, in_one_expression=False)


def _worth_keeping(path: _Path) -> bool:
    return path.length <= (_LONGEST_PATH if path.end.variable or path.is_operand else _LONGEST_CHAIN)


def _meeting(openings: list[str], branches: list[list[_Path]], operands_too: bool) -> Iterator[str]:
    if len(branches) < 2:
        return
    # For each variable, and for operands under the empty name: the paths that each branch has to it.
    ends: defaultdict[str, defaultdict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for index, branch in enumerate(branches):
        for path in branch:
            end = path.end
            if end.variable:
                ends[end.variable][index].append(path.ending_in(_SAME))
            if operands_too and path.is_operand:
                ends[""][index].append(
                    path.ending_in(end.kinds[0] if end.variable and end.kinds else end.label)
                )
    for by_branch in ends.values():
        for index, later in combinations(by_branch, 2):
            yield from (f"{openings[index]}{a} {b})" for a, b in product(by_branch[index], by_branch[later]))
