"""Finds powers and indices, once it is known which letters stand tall and which hang low."""

import re
import string
from typing import NamedTuple

from services.transcription.ink import joined
from services.transcription.reading.layout import INDEX, POWER, Item, size_of
from services.transcription.reading.shapes import is_dot
from services.transcription.reading.words import is_word

_TALL = set(string.digits + string.ascii_uppercase + "bdhikltθλδΔΩ!?äöüß")
_HANGING = set("gjpqyγμ")
_BOTH = set("fβφ()[]{}|/∫∑∏")
_SIGNS = set("+-=<>≤≥≠≈±×÷·→⇒∈*~")
_STOPS = set(",.;:'\"…°")
_OPENING = set("([{")
_RAISED = 0.62


class _Body(NamedTuple):
    """The part of a symbol that an `x` beside it would fill."""

    middle: float
    height: float


def with_scripts(row: list[Item]) -> tuple[list[Item], float]:
    """The row with its scripts as rows of their own, and how clear the least clear decision was, up to 1."""
    clarity = 1.0
    for item in row:
        for index, part in enumerate(item.rows):
            item.rows[index], inner = with_scripts(part)
            clarity = min(clarity, inner)
    size, words = size_of(row), in_words(row)
    result: list[Item] = []
    base: Item | None = None
    scripts: dict[str, list[Item]] = {INDEX: [], POWER: []}
    for index, item in enumerate(row):
        command = ""
        if base and item not in words and item.command not in (POWER, INDEX):
            command, sureness = _role(row[index:], base, scripts, size)
            clarity = min(clarity, sureness)
        if command:
            scripts[command].append(item)
            continue
        result += [*_closed(scripts), item]
        if item.command not in (POWER, INDEX):
            base = item if _can_carry(item, size) and item not in words else None
    return result + _closed(scripts), clarity


def _closed(scripts: dict[str, list[Item]]) -> list[Item]:
    items = [
        Item(joined([one.ink for one in row]), command, [with_scripts(row)[0]])
        for command, row in scripts.items()
        if row
    ]
    scripts.update({INDEX: [], POWER: []})
    return items


def _role(rest: list[Item], base: Item, scripts: dict[str, list[Item]], size: float) -> tuple[str, float]:
    item = rest[0]
    if item.text[:1] in _STOPS or is_dot(item.ink, size):
        inside = (
            scripts[INDEX]
            and item.text == ","
            and rest[1:]
            and _role(rest[1:], base, scripts, size)[0] == INDEX
        )
        return INDEX if inside else "", 1
    carrier, own = _body(base), _body(item)
    unit = (carrier.height + min(carrier.height, 0.7 * size)) / 2
    rise = (carrier.middle - own.middle) / unit
    command = POWER if rise > 0 else INDEX
    if scripts[command]:
        last = _body(scripts[command][-1])
        stays = abs(own.middle - last.middle) < 0.8 * abs(own.middle - carrier.middle)
        if not stays or item.ink.left - scripts[command][-1].ink.right > 1.2 * size:
            return "", 1
    if _is_sign(item):
        # A sign is in a script only if what it acts on is.
        follows = rest[1:] and not _is_sign(rest[1]) and _role(rest[1:], base, scripts, size)[0] == command
        opens = scripts[command] or item.text in "-+"
        return command if follows and opens and abs(rise) > _RAISED else "", 1
    if scripts[command]:
        written = "".join(one.text for one in scripts[command])
        return "" if item.text[:1] == ")" and "(" not in written else command, 1
    if (item.text[:1] in ")]}" and item.text) or item.ink.left - base.ink.right > 1.2 * size:
        return "", 1
    smallness = max(-0.6, min(0.5, 1 - own.height / carrier.height))
    margin = abs(rise) + 0.5 * smallness - _needed(base.text, item.text, command)
    return command if margin > 0 else "", min(1, 0.5 + 2 * abs(margin))


def _needed(base: str, symbol: str, command: str) -> float:
    """`x2` is rarely meant, so a slight shift makes it a script. `2x`, `12` and `f(x)` need a clear one."""
    if symbol[:1] in _OPENING:
        return 1.3
    if base[-1:].isdigit():
        return 0.85 if command == POWER else 1.2
    if symbol[:1].isdigit():
        return 0.45 if base[-1:] in ("n", "s", "g") else 0.2  # As in `sin 2x`.
    return 0.8 if command == POWER else 0.5


def _body(item: Item) -> _Body:
    ink = item.ink
    if item.command:
        return _Body(item.level or ink.y, 0.3 * ink.height if item.level else 0.5 * ink.height)
    letters = set(item.text or "0")
    rises, hangs = bool(letters & (_TALL | _BOTH)), bool(letters & (_HANGING | _BOTH))
    if letters <= _SIGNS or (rises and hangs):
        return _Body(ink.y, 0.5 * ink.height)
    if rises:
        return _Body(ink.top + 0.6 * ink.height, 0.68 * ink.height)
    if hangs:
        return _Body(ink.top + 0.33 * ink.height, 0.6 * ink.height)
    return _Body(ink.y, ink.height)


def _is_sign(item: Item) -> bool:
    return not item.command and (item.text in _SIGNS or (not item.text and item.ink.is_flat))


def _can_carry(item: Item, size: float) -> bool:
    if item.command:
        return True
    return not (_is_sign(item) or is_dot(item.ink, size) or item.text[-1:] in _STOPS | _OPENING | _SIGNS)


def in_words(row: list[Item]) -> set[Item]:
    words: set[Item] = set()
    run: list[Item] = []
    for item in [*row, None]:
        if item and not item.command and re.fullmatch(r"|[^\W\d](?:[^\W\d]|[ .,:;'])*", item.text):
            run.append(item)
            if not item.letters or item.letters[-1].text != " ":
                continue
        if any(map(is_word, re.findall(r"[^\W\d]+", "".join(one.text for one in run)))):
            words.update(run)
        run = []
    return words
