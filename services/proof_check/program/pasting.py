"""Undoes what Word, a web page or a phone does to code that passes through it."""

from collections.abc import Sequence

from stepmark.marking.answers import source_of
from stepmark.marking.checks import Line
from stepmark.patterns.python import UnreadableError, check_syntax

_PLAIN = str.maketrans("\xa0\u202f‘’‚“”„", "  '''\"\"\"", "\u200b\u200e\ufeff")


def as_typed(lines: Sequence[Line]) -> Sequence[Line]:
    """With plain spaces and quotes, if only that makes it Python. A program that is so already stays."""
    plain = [Line(one.number, one.text.translate(_PLAIN), one.before.translate(_PLAIN)) for one in lines]
    is_altered = source_of(plain) != source_of(lines)
    return plain if is_altered and not _is_python(lines) and _is_python(plain) else lines


def _is_python(lines: Sequence[Line]) -> bool:
    try:
        check_syntax(source_of(lines))
    except UnreadableError:
        return False
    return True
