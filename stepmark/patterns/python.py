"""A Python program as a tree for patterns.

Labels are those of Python's `ast`, with its fields as nodes between: `(For (target Var) (body Return))`.
An operator is labelled by its sign, a constant by its value, a variable `Var`, and any other name by itself.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import accumulate
from typing import Any

from stepmark.errors import BadInputError
from stepmark.patterns.flow import statement_kinds
from stepmark.patterns.scopes import Scope
from stepmark.patterns.syntax import ANY, Pattern, PatternError, quoted
from stepmark.patterns.tree import Range, Tree

_VARIABLE = "Var"
MAX_DEPTH = 200

SIGNS = {
    "Add": "+", "Sub": "-", "Mult": "*", "Div": "/", "FloorDiv": "//", "Mod": "%", "Pow": "**",
    "LShift": "<<", "RShift": ">>", "BitOr": "|", "BitXor": "xor", "BitAnd": "&", "And": "and", "Or": "or",
    "Not": "not", "USub": "neg", "UAdd": "pos", "Invert": "~", "Eq": "==", "NotEq": "!=", "Lt": "<",
    "LtE": "<=", "Gt": ">", "GtE": ">=", "Is": "is", "IsNot": "is-not", "In": "in", "NotIn": "not-in",
    "MatMult": "@",
}  # fmt: skip
_NODES = {
    name: kind for name, kind in vars(ast).items() if isinstance(kind, type) and hasattr(kind, "_fields")
}
ROLES = frozenset(field for kind in _NODES.values() for field in vars(kind).get("_fields", ()))
_UPDATES = [f"{sign}=" for sign in SIGNS.values()]
_STATEMENT_KINDS = ("Loop", "OneRound", "MayReturnNone", "NoReturn")
_INNER_LABELS = frozenset({ANY, *_STATEMENT_KINDS, *_NODES, *ROLES, *SIGNS.values(), *_UPDATES})
_UNSAID = ("ctx", "op", "type_comment", "type_ignores", "is_async", "level", "simple", "conversion")
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_KEYWORD = re.compile(r"[a-z]+")
# In `f(key=…)` and `import math`, the name is somebody else's, and no variable.
_WITH_FOREIGN_NAMES = (ast.keyword, ast.alias, ast.ImportFrom)
_PLAIN_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr)


class UnreadableError(BadInputError):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"Python cannot read line {line} of the program: {reason}.")
        self.line = line
        self.reason = reason


def check_syntax(code: str, mode: str = "exec") -> None:
    _parsed(code, mode)


def program_tree(code: str) -> Tree:
    module = _parsed(code, "exec")
    try:
        return _Builder(code).tree(module, Scope(), 0)
    except RecursionError:
        raise UnreadableError(1, "it is nested too deeply") from None


def check_labels(pattern: Pattern) -> None:
    """A misspelt label would quietly match nothing. Only a leaf's can be any name."""
    for part in pattern.parts():
        if part.children and part.label not in _INNER_LABELS and not part.label.startswith("."):
            close = get_close_matches(part.label, sorted(_INNER_LABELS), n=1)
            remedy = f"Did you mean {close[0]}?" if close else "Use a name from Python's ast, such as For."
            raise PatternError(f"No part of a program that has parts is called {part.label}. {remedy}")


def _parsed(code: str, mode: str) -> Any:
    try:
        return ast.parse(code, "<answer>", mode)
    except SyntaxError as error:
        raise UnreadableError(error.lineno or 1, error.msg.rstrip(".")) from None
    except (RecursionError, MemoryError):
        raise UnreadableError(1, "it is nested too deeply") from None
    except ValueError:
        raise UnreadableError(1, "it is not text") from None


# Python's remarks on a student's style, such as `x is 1`, would otherwise land in the service's log.
warnings.filterwarnings("ignore", module="<answer>")


class _Builder:
    def __init__(self, code: str) -> None:
        self._code = code
        self._lines: list[str] = _LINE.findall(code)
        self._starts = [0, *accumulate(map(len, self._lines))]

    def tree(self, node: ast.AST, scope: Scope, depth: int) -> Tree:
        span = self._span(node)
        if depth > MAX_DEPTH:
            raise UnreadableError(getattr(node, "lineno", 1), "it is nested too deeply")
        outer, scope = scope, scope.inside(node)
        match node:
            case ast.FunctionDef(name):
                role = Tree("name", (self._name(name, outer, None),), is_role=True)
                return self._general(node, (role, *self._roles(node, scope, depth, "name")), span)
            case ast.Name(id=name) | ast.arg(arg=name):
                return self._name(name, scope, span)
            case ast.Constant(value) | ast.MatchSingleton(value):
                return Tree(_constant(value), span=span)
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as value)):
                return Tree(f"-{_constant(value)}", span=span)
            case ast.List([]) | ast.Tuple([]) | ast.Dict([]):
                return Tree(f"Empty{type(node).__name__}", span=span)
            case ast.Attribute(value, attribute) if span:
                name_span = (span[1] - len(attribute), span[1])
                return Tree(f".{attribute}", (self.tree(value, scope, depth + 1),), span, head=name_span)
            case ast.Compare(left, [sign], [right]):
                sides = (("left", left), ("right", right))
                roles = tuple(
                    Tree(role, (self.tree(side, scope, depth + 2),), is_role=True) for role, side in sides
                )
                return _operation(SIGNS[type(sign).__name__], roles, span)
        return self._general(node, tuple(self._roles(node, scope, depth)), span)

    def _general(self, node: ast.AST, roles: tuple[Tree, ...], span: Range | None) -> Tree:
        if sign := getattr(node, "op", None):
            return _operation(SIGNS[type(sign).__name__] + "=" * isinstance(node, ast.AugAssign), roles, span)
        label = type(node).__name__
        has_keyword = isinstance(node, ast.stmt) and not isinstance(node, _PLAIN_STATEMENTS)
        keyword = _KEYWORD.match(self._code, span[0]) if span and has_keyword else None
        return Tree(
            SIGNS.get(label, label),
            roles,
            span,
            head=keyword.span() if keyword else None,
            kinds=statement_kinds(node),
        )

    def _roles(self, node: ast.AST, scope: Scope, depth: int, done: str = "") -> Iterator[Tree]:
        for field, value in ast.iter_fields(node):
            if field in _UNSAID or field == done:
                continue
            if isinstance(value, ast.arguments):
                yield from self._roles(value, scope, depth)
                continue
            if isinstance(value, str) and isinstance(node, _WITH_FOREIGN_NAMES):
                yield Tree(field, (Tree(value),), is_role=True)
                continue
            children = tuple(
                self._name(item, scope, None) if isinstance(item, str) else self.tree(item, scope, depth + 2)
                for item in (value if isinstance(value, list) else [value])
                if item is not None and not _is_remark(item)
            )
            if children:
                yield Tree(field, children, is_role=True)

    def _name(self, name: str, scope: Scope, span: Range | None) -> Tree:
        meaning = scope.meaning(name)
        return Tree(_VARIABLE if meaning.variable else name, (), span, meaning.variable, kinds=meaning.kinds)

    def _span(self, node: Any) -> Range | None:
        if not hasattr(node, "lineno"):
            return None
        return self._offset(node.lineno, node.col_offset), self._offset(node.end_lineno, node.end_col_offset)

    def _offset(self, number: int, column: int) -> int:
        """Python counts columns in bytes."""
        line = self._lines[number - 1]
        characters = column if line.isascii() else len(line.encode()[:column].decode(errors="ignore"))
        return self._starts[number - 1] + characters


def _operation(sign: str, roles: tuple[Tree, ...], span: Range | None) -> Tree:
    operands = [operand.span for role in roles for operand in role.children if operand.span]
    if len(operands) > 1:
        return Tree(sign, roles, span, head=(operands[0][1], operands[1][0]))
    return Tree(sign, roles, span, head=span and (span[0], operands[0][0]))


def _constant(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bytes) or (isinstance(value, int) and value.bit_length() > 128):
        return "Constant"
    return repr(value)


def _is_remark(item: object) -> bool:
    """A docstring, or a string used as a comment."""
    return isinstance(item, ast.Expr) and isinstance(getattr(item.value, "value", None), str)
