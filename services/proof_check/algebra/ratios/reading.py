"""Finds the ratios in a line, and prints them."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from stepmark.maths.errors import UnreadError
from stepmark.maths.evaluation import constant_value
from stepmark.maths.notation import Conventions, latex, plain, read
from stepmark.maths.numbers import Value, is_real, recognised
from stepmark.maths.tree import Node
from stepmark.maths.units import Unit, unit_at

_MAX_TERMS = 10
_BETWEEN_RATIOS = re.compile(
    r"=>|-+>|[=→⇒≡]|\\to\b|\\[Rr]ightarrow|\b(?:so|also|gives|giving|to get|ergibt)\b"
    r"|\( ?[÷×*/:x] ?[\d.]+ ?\)"  # 18 : 42 (÷6) 3 : 7
)
_COLON = re.compile(r"[:∶]|\\colon|\b(?:to|zu)\b")
_WORDS_BEFORE = re.compile(r"^[^\d]*[a-zA-Zäöüß]{2}[\s:,]+(?=[\d(.£€$½¼¾\\])")
_OPERATION_BEFORE = re.compile(
    r"^[×÷*/x·] ?[\d.]+(?: *:| (?=[a-z]{3}))"  # ÷6: 3 : 7
    r"|^\D*\b(?:by|durch|mit) [\d.]+[:,] (?=.*:)"  # Divide by 6: 3 : 7
)
_REMARK_AFTER = re.compile(
    r"(?<=\S)\s+(?:\((?![\d.\s/]+\))[^()]*\)|[|/] ?[:÷·×*].*)$"  # (HCF 6), or | :6
    r"|\s{2,}[^\s:].*[^:]*$(?<!:)"  # Anything after a wide gap
    r"|[,\s]+(?i:divid|multipl|simplif|cancel|both|geteilt|teile|kürz|erweiter|durch)[^:]*$"
    r"|[.,✓]\s*$"
)
_CURRENCY = re.compile(r"([£€$])\s*(.+)")


class Term(NamedTuple):
    written: Node
    value: Value
    unit: Unit | None = None


Ratio: TypeAlias = tuple[Term, ...]


def _term(text: str, conventions: Conventions) -> Term:
    text, unit = text.strip(" &"), None
    if money := _CURRENCY.fullmatch(text):
        text = f"{money[2]} {money[1]}"
    for start in (found.end() for found in re.finditer(r"[\d)}½¼¾] ?", text)):
        if (unit := unit_at(text, start)) and start + len(unit.text) == len(text):
            text = text[:start]
            break
        unit = None
    written = read(text, conventions)
    value = constant_value(written)
    if value is None or not is_real(value):
        raise UnreadError(0, "algebra.ratio_unread")
    return Term(written, recognised(value), unit)


def ratios_in(text: str, conventions: Conventions) -> list[Ratio]:
    """Empty for a line that has none."""
    text = text.strip("$") if text.count("$") == 2 and text.endswith("$") else text
    found = []
    for piece in _BETWEEN_RATIOS.split(text):
        bare = _WORDS_BEFORE.sub("", _OPERATION_BEFORE.sub("", piece.strip()))
        if "  " in bare:
            bare = re.sub(r"\s*:\s*", " : ", bare)
        terms = _COLON.split(_REMARK_AFTER.sub("", bare))
        if len(terms) > _MAX_TERMS:
            raise UnreadError(0, "algebra.ratio_too_long", limit=_MAX_TERMS)
        if len(terms) > 1 and all(re.search(r"[\d½¼¾⅓⅔]", term) for term in terms):
            try:
                found.append(tuple(_term(term, conventions) for term in terms))
            except UnreadError:
                raise UnreadError(0, "algebra.ratio_unread") from None
    return found


def ratio_text(ratio: Ratio) -> str:
    return " : ".join(
        f"{plain(term.written)} {term.unit.text if term.unit else ''}".strip() for term in ratio
    )


def typeset(ratios: Sequence[Ratio]) -> str:
    def term(one: Term) -> str:
        unit = one.unit.text.replace("$", r"\$").replace("%", r"\%") if one.unit else ""
        return latex(one.written) + (rf"\,\text{{{unit}}}" if unit else "")

    return " = ".join(" : ".join(map(term, ratio)) for ratio in ratios)
