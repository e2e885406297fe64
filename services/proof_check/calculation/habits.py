"""Tells from its surroundings whether a run of letters is a unit, a word, a sign or a product."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from services.proof_check.calculation import words
from services.proof_check.calculation.spellings import LETTER
from stepmark.maths.notation import lexemes, vocabulary
from stepmark.maths.units import Unit, unit_at

_ENDS_QUANTITY = re.compile(r"(?:[\d)}π²³½¼¾…°]|(?<![A-Za-z])pi|\d\.\.\.)\s?$")
_ENDS_TERM = re.compile(r"\s*(?:$|[.,;:=≈)×*/÷·+-]|[A-Za-zäöü]{2}|\(|\d|x )")
_NEXT_VALUE = re.compile(r" ?= ?-?[\d.]+(?:$|[,;]| +\w ?=)")
"""What follows the p of `n = 12 p = 0.15`."""
_ALONE = re.compile(rf"(?<![{LETTER}'’\\/°.])(?<![\d)²³π°] )(?<![\d)²³π])(?<!pi )([A-Za-z])(?![{LETTER}.])")
"""A letter that is in no word and follows no number."""
_DEFINED = re.compile(r"(?:^|[\s,:;])([A-Za-z])(?:['′’]+\(|\((?:[a-z]|-?[\d.,]+)\)\s*=)")
"""The f of `f'(` or `f(x) =`."""


class Habits(NamedTuple):
    """What a problem and a whole answer show about how to read each line."""

    letters: frozenset[str] = frozenset()
    functions: frozenset[str] = frozenset()
    units: tuple[Unit, ...] = ()
    """Those of the problem."""
    names: frozenset[str] = frozenset()


def letters_in(texts: Iterable[str]) -> frozenset[str]:
    """Those that stand somewhere as no unit could."""
    return frozenset(letter for text in texts for letter in _ALONE.findall(text))


def functions_in(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(name for text in texts for name in _DEFINED.findall(text))


def unit_after_amount(habits: Habits, text: str, start: int) -> Unit | None:
    before = text[:start].rstrip()
    spaced = len(before) < start
    unit = unit_at(text, start)
    if not unit or (unit.text in "£$€" and re.match(r" ?\d", text[start + 1 :])):
        return None
    if not _ENDS_QUANTITY.search(before):
        after_letter = re.search(r"(?<![A-Za-z'’])[b-zθ]$", before) and (spaced or not unit.text.isalpha())
        return unit if after_letter and (len(unit.text) > 1 or not unit.text.isalpha()) else None
    letters = re.findall(rf"[{LETTER}]+", unit.text)
    if not letters or len(letters[0]) > 1 or unit.text[0] == "°":
        return unit
    return unit if _is_unit_letter(habits, text, unit, start + len(unit.text), spaced=spaced) else None


def _is_unit_letter(habits: Habits, text: str, unit: Unit, end: int, *, spaced: bool) -> bool:
    """`5 m` is a length and `5m + 2` is not."""
    letters = re.findall(rf"[{LETTER}]+", unit.text)
    if not _ENDS_TERM.match(text, end):
        return False
    expected = any(unit.dimension == known.dimension for known in habits.units)
    if spaced and not expected and _NEXT_VALUE.match(text, end):
        return False
    if not habits.letters.issuperset(letters):
        return spaced or expected or len(letters) > 1 or not re.match(r"\s*[-+=]", text[end:])
    if re.search(r"(?:\^\d|[²³)π]|pi)\s?$", text[: end - len(unit.text)]):
        return False
    closes = re.match(r"\s*(?:$|[.,;]|[A-Za-z]{2}|\()", text[end:])
    if spaced:
        return bool(closes or expected)
    is_value = re.search(r"(?:[=≈]|[a-z]{2})\s*-?[\d.,]+$", text[: end - len(unit.text)])
    return bool(closes and is_value) and any(unit.factors == known.factors for known in habits.units)


def is_times(habits: Habits, before: str, after: str) -> bool:
    """Whether an x between these is a multiplication sign."""
    if re.search(r"\d$", before) and re.match(r"\.?\d", after):
        return True
    if not re.search(r"[\w)%°²³!€½] $", before) or not re.match(r" [\w(£$€√π]| -\d", after):
        return "x" not in habits.letters and bool(
            re.search(r"[\d)%]$", before) and re.match(r" ?[\d(]", after)
        )
    neighbours = {before.split()[-1].lower(), after.split()[0].lower()}
    return neighbours.isdisjoint(
        (words.SHORT | words.REASONS | {"dx", "oder", *vocabulary.FUNCTIONS}) - {"a", "cm", "mm", "km", "kg"}
    )


def is_product(habits: Habits, run: str) -> bool:
    """Whether capitals are letters multiplied, and not the name of a side or of an outcome."""
    return habits.letters.issuperset(run) and not set(run) <= set("ABCD")


def is_mathematics(habits: Habits, run: str, before: str, after: str) -> bool:
    """Whether a run of letters is a function or a product, and not a word."""
    if run.lower() in vocabulary.FUNCTIONS or run in vocabulary.GREEK:
        return run.lower() not in ("floor", "ceiling") or after.startswith("(")
    if run in vocabulary.CALLED_ONLY and after.startswith("("):
        return True
    parts = lexemes.NAMES.findall(run)
    letters = [part for part in parts if len(part) == 1]
    touches = bool(re.search(r"[\d)½π²^/]$", before) or re.match(r"[²³^(]|/\d", after))
    in_formula = touches or bool(
        re.search(r"[-+*/=×·]\s*$|\d/\d $|[½π] $", before) or re.match(r"\s*[-+*/=×·]", after)
    )
    if run[0] == "d" and len(run) == 2 and re.search(r"∫|\\int", before):
        return True
    if len(letters) < len(parts):
        return (len(letters) <= 2 and habits.letters.issuperset(letters)) or (len(letters) <= 2 and touches)
    if (
        not in_formula
        or len(run) > 4
        or (run.lower() in words.SHORT and run not in ("at", "as", "by", "an", "ab"))
    ):
        return False
    if not before.strip() and re.match(r"\s*=", after) and not habits.letters.issuperset(run):
        return False
    if habits.letters.issuperset(run) or len(run) == 2:
        return touches or not (run.istitle() or run in ("sd", "pa"))
    return len(run) == 3 and (
        bool(re.search(r"[\d½π]$", before)) or not re.search("[aeiouyäöü]", run.lower())
    )
