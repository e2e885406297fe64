"""Reads YAML or JSON into plain data, remembering the line of every key.

Every scalar stays the text that was typed, and the problem's model gives it a type. So `no`, `1e3`, `1:2`
and a point named `N` mean what their author meant.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from stepmark.problems import pitfalls
from stepmark.problems.faults import ProblemError
from stepmark.text import editor_lines

MAX_DEPTH = 20
MAX_VALUES = 50_000

_CONTROL = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f]"
    # What is left of \times, \right, \neq and their like once the backslash has been taken for an escape.
    r"|(?:\t(?:imes|heta|anh?|ext|frac|riangle|herefore|au|o)|\r(?:ight(?:arrow)?|ho)|\n(?:eq|otin))(?![a-z])"
)
_BACKSLASH_REMEDY = "If a backslash made it, write the backslash twice, or in YAML use 'single quotes'."


@dataclass(slots=True)
class _Builder:
    name: str
    source: str
    lines: dict[str, int] = field(default_factory=dict)
    values: int = 0
    texts: dict[yaml.Node, str] = field(default_factory=dict)
    """An alias can repeat a long text thousands of times."""

    def build(self, node: yaml.Node, path: tuple[str, ...]) -> Any:
        self.values += 1
        if len(path) > MAX_DEPTH or self.values > MAX_VALUES:
            raise _too_complex(self.name)
        self.lines.setdefault(".".join(path), node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            if node not in self.texts:
                self._refuse(node, pitfalls.in_text(node, path, self.source))
                self.texts[node] = self._text(node)
            return self.texts[node]
        if isinstance(node, yaml.SequenceNode):
            self._refuse(node, pitfalls.in_list(node, path))
            return [self.build(item, (*path, str(index))) for index, item in enumerate(node.value)]
        return self._mapping(node, path)

    def _text(self, node: yaml.ScalarNode) -> str:
        """In "double quotes" a backslash starts an escape, which turns `\\frac` into a form feed."""
        # JSON writes a character outside the basic plane as two escapes.
        text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if node.style == '"' and (control := _CONTROL.search(text)):
            self._refuse(node, f"{_removal(ord(control[0][0]))} {_BACKSLASH_REMEDY}")
        return text

    def _mapping(self, node: yaml.Node, path: tuple[str, ...]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self._refuse(key, f"A key must be a word. {pitfalls.QUOTE_REMEDY}")
            if key.value in mapping:
                self._refuse(key, f"`{key.value}` is given twice. Remove one of them.")
            self._refuse(key, pitfalls.in_pair(key, value, self.source))
            self.lines[".".join((*path, key.value))] = key.start_mark.line + 1
            built = self.build(value, (*path, key.value))
            if not _is_null(value):
                mapping[key.value] = built
        return mapping

    def _refuse(self, node: yaml.Node, cause: str | None) -> None:
        if cause:
            raise ProblemError(f"{self.name}:{node.start_mark.line + 1}: {cause}")


def _is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


def _removal(character: int) -> str:
    return f"Remove the control character U+{character:04X}."


def _too_complex(name: str) -> ProblemError:
    return ProblemError(f"{name}: A problem may nest {MAX_DEPTH} levels and hold {MAX_VALUES:,} values.")


def _not_yaml(error: yaml.MarkedYAMLError, text: str, name: str) -> ProblemError:
    """A quote, a bracket or a key that is never finished is noticed only further down."""
    is_unfinished = "expected ':'" in str(error.problem) or "stream" in str(error.problem)
    mark = (is_unfinished and error.context_mark) or error.problem_mark
    before = editor_lines(text[: mark.index if mark else 0])
    remedy = pitfalls.syntax_remedy(editor_lines(text)[len(before) - 1])
    return ProblemError(f"{name}:{len(before)}: This is not valid YAML: {error.problem}. {remedy}")


def parse_document(text: str, name: str) -> tuple[Any, dict[str, int]]:
    """The data, and the line on which each dotted path stands."""
    text = _as_yaml(text)
    try:
        root = yaml.compose(text, Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text, name) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ProblemError(f"{name}:{line}: {_removal(error.character)}") from None
    except RecursionError:
        raise _too_complex(name) from None
    except (ValueError, OverflowError):
        raise ProblemError(f"{name}: A \\U escape names no character. {_BACKSLASH_REMEDY}") from None
    if root is None:
        raise ProblemError(f"{name}:1: The file is empty. A problem starts with a line like `type: algebra`.")
    builder = _Builder(name, text)
    return builder.build(root, ()), builder.lines


def tidy_document(value: Any, name: str, path: tuple[str, ...] = ()) -> Any:
    """Data that came as JSON, held to the same rules as a file."""
    if len(path) > MAX_DEPTH:
        raise _too_complex(name)
    match value:
        case dict():
            given = ((key, item) for key, item in value.items() if item is not None)
            return {key: tidy_document(item, name, (*path, key)) for key, item in given}
        case list():
            return [tidy_document(item, name, (*path, str(index))) for index, item in enumerate(value)]
        case str() if control := _CONTROL.search(value):
            raise ProblemError(
                f"{name}: {'.'.join(path)}: {_removal(ord(control[0][0]))} {_BACKSLASH_REMEDY}"
            )
    return value


def _as_yaml(text: str) -> str:
    """Text pasted from a page has no-break spaces. JSON is YAML, except that it may be indented with tabs."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return text
    return text.replace("\t", " ")
