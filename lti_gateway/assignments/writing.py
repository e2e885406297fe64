"""Writes a problem's keys as the YAML that a person would have typed."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

import yaml

from stepmark.problems.faults import ProblemError
from stepmark.problems.files import ProblemFile
from stepmark.problems.short_answer import Example

_LONGEST_FLOW = 70
_NULLS = ("", "~", "null")
_NEEDS_ESCAPES = re.compile("[\r\x85\u2028\u2029\ufeff]")
_TEXT, _LIST, _MAPPING = (f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))


class _Writer(yaml.BaseDumper):
    """It gives no scalar a type, as the reader gives none, so that `10` and `no` need no quotes."""

    def choose_scalar_style(self) -> str:
        # PyYAML would escape a program's tabs and trailing spaces, which a block holds well.
        if getattr(self.event, "style", "") == "|" and not (self.flow_level or self.simple_key_context):
            return "|"
        return super().choose_scalar_style()

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:  # noqa: ARG002
        super().increase_indent(flow, indentless=False)


class _QuotingWriter(_Writer):
    def choose_scalar_style(self) -> str:
        return super().choose_scalar_style() or ("" if self.simple_key_context else "'")


def rewritten(source: str, document: Mapping[str, Any]) -> str:
    """The file with these keys. Those that are as they were keep their lines and their comments."""
    wanted: dict[str, Any] = _as_text(document)
    with suppress(ProblemError):
        old = ProblemFile.parse(source, "problem")
        if isinstance(old.document, dict):
            if _same(old.document, wanted):
                return source
            patched = _patched(source, old, wanted)
            # A file in JSON, or with anchors, cannot be patched by the line.
            if ProblemFile.parse(patched, "problem").document == wanted:
                return patched
    return _yaml(wanted)


def with_listed_examples(source: str, examples: Iterable[Example]) -> str:
    listed = [{"answer": example.answer, "points": example.points} for example in examples]
    return rewritten(source, ProblemFile.parse(source, "problem").document | {"examples": listed})


def _same(old: Mapping[str, Any], new: Mapping[str, Any]) -> bool:
    """Each of the `parameters` may use those before it, so there the order counts too."""
    return old == new and json.dumps(old.get("parameters")) == json.dumps(new.get("parameters"))


def _patched(source: str, old: ProblemFile, wanted: Mapping[str, Any]) -> str:
    lines = (source if source.endswith("\n") else source + "\n").splitlines(keepends=True)
    starts = [old.lines[key] - 1 for key in old.document]
    parts = lines[: starts[0]] if starts else []
    for key, start, end in zip(old.document, starts, [*starts[1:], len(lines)], strict=False):
        if key in wanted and _same({key: old.document[key]}, {key: wanted[key]}):
            parts += lines[start:end]
            continue
        if key in wanted:
            parts.append(_yaml({key: wanted[key]}))
        parts += [line for line in lines[start:end] if line.startswith("#")]
    return "".join(parts + [_yaml({key: wanted[key]}) for key in wanted if key not in old.document])


def _as_text(value: Any) -> Any:
    """As the reader would give it back: every scalar is text, and a key without a value is left out."""
    match value:
        case Mapping():
            return {str(key): _as_text(item) for key, item in value.items() if item is not None}
        case list() | tuple():
            return [_as_text(item) for item in value]
        case bool():
            return str(value).lower()
        case Fraction() if value.denominator > 1 and Fraction(str(float(value))) == value:
            return str(float(value))
    return str(value).replace("\N{NO-BREAK SPACE}", " ").encode(errors="replace").decode()


def _yaml(document: Mapping[str, Any]) -> str:
    """With quotes throughout, if the reader would take a bare value for a slip."""
    bare = _serialised(document, _Writer)
    try:
        ProblemFile.parse(bare, "problem")
    except ProblemError:
        return _serialised(document, _QuotingWriter)
    return bare


def _serialised(document: Mapping[str, Any], writer: type[_Writer]) -> str:
    root = _node(document)
    root.flow_style = False
    written: str = yaml.serialize(root, Dumper=writer, allow_unicode=True, width=10**6)
    return written.removesuffix("...\n") if written.endswith("\n...\n") else written


def _node(value: Any) -> Any:
    if isinstance(value, str):
        block = "\n" in value and not _NEEDS_ESCAPES.search(value) and value.strip()
        quoted = '"' if _NEEDS_ESCAPES.search(value) else "'" if value in _NULLS else None
        return yaml.ScalarNode(_TEXT, value, style="|" if block else quoted)
    compact = json.dumps(value, ensure_ascii=False)
    flow = len(compact) <= _LONGEST_FLOW and "\\n" not in compact
    if isinstance(value, list):
        return yaml.SequenceNode(_LIST, [_node(item) for item in value], flow_style=flow)
    pairs = [(_node(key), _node(item)) for key, item in value.items()]
    return yaml.MappingNode(_MAPPING, pairs, flow_style=flow)
