"""Reads YAML or JSON into plain data, remembering the line of every key.

Every scalar stays the text that was typed, and the problem's model gives it a type. So `no`, `1e3`, `1:2`
and a point named `N` mean what their author meant.
"""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from stepmark.problems.faults import ProblemError

MAX_DEPTH = 20
MAX_VALUES = 50_000

_CONTROL = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f]"
    # What is left of \times, \right, \neq and their like once the backslash has been taken for an escape.
    r"|(?:\t(?:imes|heta|anh?|ext|frac|riangle|herefore|au|o)|\r(?:ight(?:arrow)?|ho)|\n(?:eq|otin))(?![a-z])"
)
_BACKSLASH_REMEDY = "If a backslash made it, write the backslash twice, or in YAML use 'single quotes'."
_QUOTE_REMEDY = "Check the indentation, and put text that holds `: ` or starts with | [ { > * & in 'quotes'."


@dataclass(slots=True)
class _Builder:
    name: str
    lines: dict[str, int] = field(default_factory=dict)
    values: int = 0

    def build(self, node: yaml.Node, path: tuple[str, ...]) -> Any:
        self.values += 1
        if len(path) > MAX_DEPTH or self.values > MAX_VALUES:
            raise _too_complex(self.name)
        self.lines.setdefault(".".join(path), node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, (*path, str(index))) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, path)
        return self._text(node)

    def _text(self, node: yaml.Node) -> str:
        """In "double quotes" a backslash starts an escape, which turns `\\frac` into a form feed."""
        # JSON writes a character outside the basic plane as two escapes.
        text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if isinstance(node, yaml.ScalarNode) and node.style == '"' and (control := _CONTROL.search(text)):
            raise ProblemError(
                f"{self.name}:{node.start_mark.line + 1}: {_removal(ord(control[0][0]))} {_BACKSLASH_REMEDY}"
            )
        return text

    def _mapping(self, node: yaml.MappingNode, path: tuple[str, ...]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise ProblemError(f"{self.name}:{line}: A key must be a word. {_QUOTE_REMEDY}")
            if key.value in mapping:
                raise ProblemError(f"{self.name}:{line}: `{key.value}` is given twice. Remove one of them.")
            self.lines[".".join((*path, key.value))] = line
            if not _is_null(value):
                mapping[key.value] = self.build(value, (*path, key.value))
        return mapping


def _is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


def _removal(character: int) -> str:
    return f"Remove the control character U+{character:04X}."


def _too_complex(name: str) -> ProblemError:
    return ProblemError(f"{name}: A problem may nest {MAX_DEPTH} levels and hold {MAX_VALUES:,} values.")


def parse_document(text: str, name: str) -> tuple[Any, dict[str, int]]:
    """The data, and the line on which each dotted path stands."""
    try:
        root = yaml.compose(_as_yaml(text), Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        place = f"{name}:{mark.line + 1}" if mark else name
        raise ProblemError(f"{place}: This is not valid YAML: {error.problem}. {_QUOTE_REMEDY}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ProblemError(f"{name}:{line}: {_removal(error.character)}") from None
    except RecursionError:
        raise _too_complex(name) from None
    except (ValueError, OverflowError):
        raise ProblemError(f"{name}: A \\U escape names no character. {_BACKSLASH_REMEDY}") from None
    if root is None:
        raise ProblemError(f"{name}:1: The file is empty. A problem starts with a line like `type: algebra`.")
    builder = _Builder(name)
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
