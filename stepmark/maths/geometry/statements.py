"""Reads a statement into the claims that it makes."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import combinations

from stepmark.maths.geometry.expressions import Chain, ExpressionError, Quotient, compare, read_chain
from stepmark.maths.geometry.facts import POINT, Fact, split_points
from stepmark.maths.geometry.layout import HIDDEN
from stepmark.maths.geometry.objects import Objects, ReadingError
from stepmark.maths.geometry.phrases import EQUATIONS, sentences
from stepmark.maths.geometry.polynomials import TooLargeError

MAX_LENGTH = 600
MAX_CLAIMS = 30
_LINKS = ((0, 1), (1, 2), (0, 2))
_JOINTS = re.compile(r" ?(?:[,;⇒] ?(?:and |so |with )?| (?:and so|and|so|with) )")
"""What may stand between two clauses."""
_OPENING = re.compile(rf"^(?:(?:so|and|but|⇒)\b ?,? ?|⇒ ?|in △(?:{POINT})+(?: and △?(?:{POINT})+)? ?[,:]? )+")
"""`so`, `⇒` or `in △ABC and △DEF:` before a clause."""


@dataclass(frozen=True, slots=True)
class Claim:
    fact: Fact
    """In the names that were written."""
    text: str
    wording: str = ""
    """Tells apart two ways of saying one fact, such as EC = 9 and 4/6 = 6/EC."""
    is_ratio: bool = False
    slip: str = ""
    """A slip of notation, by the name of its message."""
    link: tuple[int, int, int] | None = None
    """In a chain of equals: which chain, and which two of its sides."""


def read_statement(text: str, objects: Objects, new_points: Collection[str] = ()) -> list[Claim]:
    """`text` is in standard symbols."""
    if len(text) > MAX_LENGTH:
        raise ReadingError("too_long", limit=str(MAX_LENGTH))
    known = [name for name in objects.layout.figure.points if not name.startswith(HIDDEN)]
    claims = _Clauses(objects, {*known, *new_points}).read(text, 0)
    if len(claims) > MAX_CLAIMS:
        raise ReadingError("too_many_claims")
    return claims


class _Clauses:
    def __init__(self, objects: Objects, points: set[str]) -> None:
        self._objects, self._points = objects, points

    def read(self, text: str, number: int) -> list[Claim]:
        """The longest clause that can be read, and then the rest."""
        text = _OPENING.sub("", text).removesuffix("respectively").strip(" ,")
        cuts = [(found.start(), found.end()) for found in _JOINTS.finditer(text)]
        for end, start in [(len(text), len(text)), *reversed(cuts[:6])]:
            claims = self._clause(text[:end].removesuffix("respectively").strip(" ,"), number)
            if claims is not None:
                return claims + (self.read(text[start:], number + 1) if text[start:] else [])
        raise ReadingError("unreadable")

    def _clause(self, text: str, number: int) -> list[Claim] | None:
        found = re.fullmatch(rf"(△?)((?:{POINT}){{3}}) ?([=≅]) ?(△?)((?:{POINT}){{3}})", text)
        if found and (found[3] == "≅" or found[1]):
            self._require(text)
            slip = "slip_triangle_sign" if found[3] == "≅" else "slip_congruence_sign"
            fact = Fact("congruent", split_points(found[2] + found[5]))
            return [Claim(fact, text, slip="" if found[1] and found[3] == "≅" else slip)]
        for sentence, meaning in sentences():
            if found := sentence.fullmatch(text):
                self._require(text)
                named = {letter: name for letter, name in found.groupdict().items() if name}
                facts = (fact for part in meaning.split(", ") for fact in self._objects.fact(part, named))
                claims = [Claim(fact, text, wording=meaning) for fact in facts]
                if re.fullmatch(r"[^ ]+( ?[∥≅~] ?[^ ]+){2}", text) and len(claims) == len(_LINKS):
                    return [replace(c, link=(number, *ends)) for c, ends in zip(claims, _LINKS, strict=True)]
                return claims
        for words, equation in EQUATIONS:
            if found := re.fullmatch(words, text):
                symbols = found.expand(equation)
                if "∠" in text:
                    symbols = re.sub(rf"(?<![∠\w'])(?=(?:{POINT})+\b)", "∠", symbols)
                claims = self._equations(symbols, number) or []
                return [
                    replace(claim, text=text, wording=claim.wording + " in words") for claim in claims
                ] or None
        return self._equations(text, number)

    def _require(self, text: str) -> None:
        for name in split_points(text):
            if name not in self._points:
                raise ReadingError("unknown_point", name=name)

    def _equations(self, text: str, number: int) -> list[Claim] | None:
        symbols = re.sub(r"m(?=[∠⌒])", "", text).translate(str.maketrans("≅≈[]", "==()"))
        try:
            chain = read_chain(symbols)
            pairs = list(_pairs(chain))
            facts = [compare(left, sign, right) for left, sign, right, _ in pairs]
        except (ExpressionError, TooLargeError):
            return None
        self._require(text)
        claims = []
        for (left, _, right, sides), written in zip(pairs, facts, strict=True):
            fact = written.with_measures(self._objects.measure)
            claims.append(
                Claim(
                    fact,
                    text,
                    wording=_wording(left, right, written),
                    is_ratio=_is_ratio(left, right),
                    slip=_slip(text, written, fact),
                    link=(number, *sides) if len(pairs) > 1 and fact.kind == "=" else None,
                )
            )
        return claims


def _pairs(chain: Chain) -> Iterator[tuple[Quotient, str, Quotient, tuple[int, int]]]:
    sizes = {len(side) for side in chain.sides}
    if sizes != {1}:
        if len(chain.sides) != 2 or len(sizes) > 1 or chain.signs != ("=",):
            raise ExpressionError
        chain = Chain(
            tuple((a.over(b),) for a, b in zip(*chain.sides, strict=True)), ("=",) * (max(sizes) - 1)
        )
    for i, j in combinations(range(len(chain.sides)), 2):
        if j == i + 1 or set(chain.signs[i:j]) == {"="}:
            yield chain.sides[i][0], chain.signs[i], chain.sides[j][0], (i, j)


def _divides_by_measure(side: Quotient) -> bool:
    return any(factor.kind != "root" for monomial in side.bottom for factor in monomial)


def _wording(left: Quotient, right: Quotient, written: Fact) -> str:
    if len(written.measures) == 1:
        solved = any(
            side.top == {(written.measures[0],): 1} and side.bottom == {(): 1} for side in (left, right)
        )
        return "solved" if solved and len(written.terms) == 2 else "unsolved"
    divided = _divides_by_measure(left) or _divides_by_measure(right)
    return f"{'ratio' if divided else 'sum'} of {len(written.terms)}"


def _is_ratio(left: Quotient, right: Quotient) -> bool:
    products = any(len(monomial) > 1 for side in (left, right) for monomial in side.top)
    return (
        products
        or _divides_by_measure(left)
        or _divides_by_measure(right)
        or {(): 1} not in (left.bottom, right.bottom)
    )


def _slip(text: str, written: Fact, fact: Fact) -> str:
    if any(measure.kind == "length" and len(measure.points) == 3 for measure in written.measures):
        return "slip_angle_sign"
    has_angle = any(measure.kind in ("angle", "arc") for measure in fact.measures)
    has_number = any(not monomial for monomial, _ in fact.terms)
    return "slip_degree_sign" if has_angle and has_number and not re.search("°|m[∠⌒]", text) else ""
