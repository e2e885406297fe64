"""Places where YAML would quietly make something else of what a teacher typed.

Each function gives the cause and its remedy, or None.
"""

import re
from itertools import pairwise

import yaml

_WORDS = frozenset({"title", "question", "name", "text", "hint", "hints", "sample_answer", "references"})
_PROGRAM_TEXT = frozenset({"stdin", "stdout"})
_CURLY_QUOTES = "“„”‘‚"
_CURLY_OPENING = re.compile(rf"(?:^|[-:\[{{,]) *[{_CURLY_QUOTES}]")
# Editors and YAML writers wrap near column 80, so a line that ends well before it was ended on purpose.
_WRAPPED_FROM = 72
# YAML's own tags, such as `!!str`, are surely meant.
_TAG_OR_ANCHOR = re.compile(r"!(?!!(?:str|int|float|bool)\s)\S*|&(?P<anchor>\S+)")
# What Word puts in place of a list's hyphen.
_BULLET = re.compile(r"[–—•·▪●\uf0b7]\s")
_NUMBER = re.compile(r"[-+−]?[\d./]+(?:[eE][-+]?\d+)?")
# The start of one, that is: a capital, several words, and no full stop.
_SENTENCE = re.compile(r"[A-ZÄÖÜ]\w+ .*[^.!?]")
_STRAIGHT_QUOTES = "Curly quotes, as Word types them, do not count as quotes. Type straight ones: ' or \"."

QUOTE_REMEDY = (
    "Check the indentation, and that a space follows each key's colon. "
    "Put text in 'quotes' if it holds `: ` or starts with one of | [ { > * & ! % @ or `- `."
)


def syntax_remedy(line: str) -> str:
    """For the line at which a file stopped being YAML."""
    if "\t" in line:
        return "YAML takes no tab here. Use spaces."
    if line.startswith("```"):
        return "Remove the lines of ``` around the problem."
    if _CURLY_OPENING.search(line):
        return _STRAIGHT_QUOTES
    if re.search(r"[\[{].*\?", line):
        return "Between [ ] or { }, put text with a question mark in 'quotes'."
    return QUOTE_REMEDY


def in_text(node: yaml.ScalarNode, path: tuple[str, ...], source: str) -> str | None:
    """Words may hold a `#` or curly quotes, and lose nothing when their lines are joined. Formulas differ."""
    key, start, end = _key(path), node.start_mark.index, node.end_mark.index
    is_words = key in _WORDS or (key == "answer" and "examples" in path)
    if (mark := _TAG_OR_ANCHOR.match(source, start, end)) and not _is_used(mark["anchor"], source):
        return f"YAML would drop `{mark[0]}`. Put the text in 'quotes'."
    if not is_words and node.style not in ("|", ">") and path and _is_broken_on_purpose(node, source):
        return (
            f"YAML would join these lines into one. To keep them apart, write `{key}: |` above them, or "
            f"start each entry of a list with `- `. To join them, write `{key}: >`."
        )
    if node.style:
        return None
    if (is_words or key in _PROGRAM_TEXT) and source.startswith(" #", end):
        return "YAML would drop all from # on. Put the text in 'quotes', or two spaces before a comment."
    if _BULLET.match(node.value) and not source[start - node.start_mark.column : start].strip():
        return f"Start each entry of a list with a plain hyphen, `- `, and not with `{node.value[0]}`."
    return _STRAIGHT_QUOTES if not is_words and node.value.startswith(tuple(_CURLY_QUOTES)) else None


def in_list(node: yaml.SequenceNode, path: tuple[str, ...]) -> str | None:
    """Between [ ], every comma ends an entry."""
    if not node.flow_style:
        return None
    pairs = [pair for pair in pairwise(node.value) if all(map(_is_bare, pair))]
    tight = {one for one, after in pairs if after.start_mark.index - one.end_mark.index == 1}
    # Such as [3,5], which nobody means as one number.
    is_row = len(tight) == len(pairs) and all(_NUMBER.fullmatch(one.value) for pair in pairs for one in pair)
    for one, after in pairs:
        cut = f"YAML would cut `{one.value[-30:]}` from `{after.value[:30]}` at the comma."
        if one in tight and not is_row and one.value[-1:].isdigit() and after.value[:1].isdigit():
            return f"{cut} Write a decimal point for one number, or a space after the comma for two."
        is_sentence = _key(path) in _WORDS and _SENTENCE.fullmatch(one.value) and after.value[:1].islower()
        if is_sentence or one.value.count("(") > one.value.count(")"):
            return f"{cut} Put each entry in 'quotes'."
    return None


def in_pair(key: yaml.ScalarNode, value: yaml.Node, source: str) -> str | None:
    """Between { }, the words after a comma become a key with no value."""
    if not _is_bare(value) or value.value or ":" in source[key.end_mark.index : value.end_mark.index]:
        return None
    return (
        f"`{key.value[:40]}` is left over, as a key with no value. Between {{ }}, put a value that holds a "
        "comma in 'quotes', and a space after each key's colon."
    )


def _key(path: tuple[str, ...]) -> str:
    return next((step for step in reversed(path) if not step.isdigit()), "")


def _is_used(anchor: str | None, source: str) -> bool:
    return bool(anchor) and f"*{anchor}" in source


def _is_bare(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _is_broken_on_purpose(node: yaml.ScalarNode, source: str) -> bool:
    if node.start_mark.line == node.end_mark.line:
        return False
    lines = source[node.start_mark.index - node.start_mark.column : node.end_mark.index].splitlines()
    return any(
        line.strip() and words and len(line) + len(words[0]) < _WRAPPED_FROM and not line.endswith("\\")
        for line, words in zip(lines, map(str.split, lines[1:]), strict=False)
    )
