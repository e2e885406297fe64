"""Looks for a case that a proof by cases leaves out: a parity, a remainder or a boundary."""

import re
from collections.abc import Sequence

from services.proof_check.proof.formulas import Formula
from services.proof_check.proof.roles import Said
from stepmark.maths.numbers import shown
from stepmark.maths.tree import literal

_HEADING = re.compile(
    r"(?:^\W*|[.;] )(?:(?:case|fall) (?:\d|[ivx]+\b|[a-d]\b)|\d\. fall|(?:first|second|third) case)"
    r"|\b(?:if|when|falls|wenn|ist)\W{1,4}[a-z]\W{1,4}(?:is )?(?:even|odd|(?:un)?gerade)\b"
)
_PARITY = re.compile(r"\b([a-z])\W+(?:is |ist )?(even|odd|gerade|ungerade)\b")
_OTHER_PARITY = {"even": "odd", "odd": "even", "gerade": "ungerade", "ungerade": "gerade"}
# Such as `n = 3k + 1`.
_RESIDUE = re.compile(r"\b([a-z]) ?= ?([2-9]) ?([a-z])(?: ?([-+±]|\\pm) ?(\d))?(?![\w^²(])")
_DISMISSAL = re.compile(
    r"otherwise|similar|analog|symmetr|w\.?l\.?o\.?g|without loss|remaining|sonst|andern|o\.?b\.?d\.?a"
)


def case_headings(said: Said) -> list[int]:
    return [number for number, text in said.items() if _HEADING.search(text)]


def missing_case(question: str, said: Said, headings: Sequence[int], formulas: Sequence[Formula]) -> str:
    """As a formula, such as `n = 3k + 2`; empty if none is seen to be missing."""
    everything = " ".join((question, *said.values()))
    if _DISMISSAL.search(everything):
        return ""
    openings = [said[number][:80] for number in headings]
    conditions = [next((f for f in formulas if f.line == number and f.signs), None) for number in headings]
    return (
        _parity(openings, everything)
        or _residue(openings, question)
        or _boundary(conditions, question, formulas)
    )


def _parity(openings: Sequence[str], everything: str) -> str:
    found = _PARITY.search(openings[0])
    if (
        not found
        or not re.search(r"case|fall\b", openings[0])
        or re.search(rf"\b{_OTHER_PARITY[found[2]]}", everything)
    ):
        return ""
    return f"{found[1]} = 2k" + " + 1" * (found[2] in ("even", "gerade"))


def _residue(openings: Sequence[str], question: str) -> str:
    found = [match for opening in openings for match in _RESIDUE.finditer(opening)]
    if len(found) < 2 or len({match.group(1, 2) for match in found}) > 1:
        return ""
    letter, modulus, counter = found[0].group(1, 2, 3)
    if re.search(r"prim|not |nicht |odd|even|gerade", question):
        return ""
    signs = {"+": (1,), "-": (-1,), None: (0,)}
    covered = {s * int(m[5] or 0) % int(modulus) for m in found for s in signs.get(m[4], (1, -1))}
    rest = min(set(range(int(modulus))) - covered, default=None)
    return "" if rest is None else f"{letter} = {modulus}{counter}" + f" + {rest}" * bool(rest)


def _boundary(conditions: Sequence[Formula | None], question: str, formulas: Sequence[Formula]) -> str:
    """x > 0 and x < 0, with never a word about x = 0."""
    links = [formula.links[0] for formula in conditions if formula and len(formula.signs) == 1]
    if len(conditions) != 2 or {link.sign.text for link in links} != {"<", ">"}:
        return ""
    left, right = links[0].left, links[0].right
    bound = literal(right.tree) if right.tree else None
    if bound is None or (left.text, right.text) != (links[1].left.text, links[1].right.text):
        return ""
    mentioned = (link for formula in formulas for link in formula.links if link.sign.text in "=≠≤≥")
    excluded = re.search(r"≠|\\ne|!=|non-?zero|ungleich|/|frac", question)
    if excluded or any((link.left.text, link.right.text) == (left.text, right.text) for link in mentioned):
        return ""
    return f"{left.text} = {shown(bound)}"
