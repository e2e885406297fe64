"""Reads one side of a relation, in every way that it could be meant."""

import re
from contextlib import suppress
from functools import lru_cache, reduce
from itertools import product

from stepmark.maths.errors import UnreadError
from stepmark.maths.notation import Conventions, interpretations, plain
from stepmark.maths.notation.scanner import MAX_CHARACTERS
from stepmark.maths.tree import Node, substitute, symbol

_LETTER = r"(?:(?<![A-Za-z\\])[A-Za-z]|[α-ορ-ω]|\\(?:phi|varphi|sigma|tau|mu|omega|nu|psi))"
# Up to the bracket of `f(x)`, `g'(2)` or `f^{-1}(y)`. An f or g may follow another letter, as in `xf(x)`.
_APPLIED = re.compile(
    rf"(?P<name>{_LETTER}|(?<=[a-km-z])(?<![a-z\\]{{2}})[fg])"
    r"(?P<scripts>(?:_\w|_\{[^{}]*\}|['′]|\^\{? ?- ?1 ?\}?)*) ?\("
)
_SIMPLE_ARGUMENT = re.compile(r" ?(?:-?[\d.]+|[a-z]|[^()]*,[^()]*) ?")
_DECLARED = re.compile(r"(?<![A-Za-z\\])([a-z])\((?!\1)[a-z]\)")
_POINTS = re.compile(
    r"(?:\\(?:angle|triangle|overline|vec|overrightarrow) ?|[∠△])\{?[A-Za-z0-9]+\}?|[A-Z]{2,}"
)
_DOTS = re.compile(r"\.\.\.|…|⋯|\\[lc]?dots")
_GERMAN_THOUSANDS = re.compile(r"(?<=[1-9])\.(?=\d{3}(?!\d))|(?<=\d0)\.(?=\d{3}(?!\d))")
# In another base, as in `101_2`.
_NUMERAL = re.compile(r"(?<![\w.^])(\d{1,40})_(?:\{(\d\d?)\}|(\d\d?)(?!\d))")
_EXTREME = re.compile(r"\\?(max|min|gcd|lcm) ?(?:\(|\\\{)([^(){}]*,[^(){}]*)(?:\)|\\\})")
_MOST_ARGUMENTS = 12
_STAND_IN = "Ψ_{}"


def declared_functions(text: str) -> frozenset[str]:
    """The letters that are written somewhere like the p of p(x)."""
    return frozenset(_DECLARED.findall(text)) | {"f", "g"}


@lru_cache(maxsize=8192)
def readings_of(text: str, functions: frozenset[str]) -> tuple[Node, ...]:
    """The usual one first; empty if there is none. `f(2)`, `AB` and `∠A` are each one unknown."""
    if len(text) > MAX_CHARACTERS:
        return ()
    unknowns: dict[str, Node] = {}
    masked = _masked(_EXTREME.sub(_pairwise, _NUMERAL.sub(_in_base_ten, text)), functions, unknowns)
    found: list[Node] = []
    for spelling, conventions in product(
        dict.fromkeys((masked, _GERMAN_THOUSANDS.sub("", masked))), _conventions(masked)
    ):
        with suppress(UnreadError):
            for reading in interpretations(spelling, conventions):
                tree = substitute(reading.claims[0].written, unknowns)
                found += [tree] * (tree not in found)
    return tuple(found)


def _in_base_ten(numeral: re.Match[str]) -> str:
    digits, base = numeral[1], int(numeral[2] or numeral[3])
    return str(int(digits, base)) if 2 <= base <= 16 and int(max(digits)) < base else numeral[0]


def _pairwise(call: re.Match[str]) -> str:
    """The notation knows max, min, gcd and lcm of two numbers only."""
    return (
        reduce(lambda done, item: f"{call[1]}({done}, {item})", call[2].split(","))
        if call[2].count(",") < _MOST_ARGUMENTS
        else call[0]
    )


def has_dots(text: str) -> bool:
    return _DOTS.search(text) is not None


def _conventions(text: str) -> list[Conventions]:
    usual = Conventions(prose=False)
    others = {
        r"(?<![a-zA-Z\\_])(?!sin|pi)[a-z]?i[a-z]?(?![a-z])": usual._replace(imaginary=True),
        r"log(?! ?_)": usual._replace(natural_log=True),
        r"\d,\d": usual._replace(decimal_comma=True),
    }
    return [usual, *(other for pattern, other in others.items() if re.search(pattern, text))]


def _masked(text: str, functions: frozenset[str], unknowns: dict[str, Node]) -> str:
    def stand_in(name: str) -> str:
        unknowns[_STAND_IN.format(len(unknowns))] = symbol(name)
        return " " + _STAND_IN.format(f"{{{len(unknowns) - 1}}}")

    done, position = "", 0
    while found := _APPLIED.search(text, position):
        end = _closing(text, found.end())
        name, argument = found["name"], text[found.end() : end]
        named = name in functions or name.isupper() or set(found["scripts"]) & set("'′^")
        if end < len(text) and (named or (_SIMPLE_ARGUMENT.fullmatch(argument) and name not in argument)):
            done += text[position : found.start()] + stand_in(
                f"{name}{found['scripts']}({_tidied(argument)})"
            )
            position = end + 1
        else:
            done, position = done + text[position : found.end()], found.end()
    return _POINTS.sub(lambda points: stand_in(re.sub(r"[\\{} ]", "", points[0])), done + text[position:])


def _closing(text: str, start: int) -> int:
    depth = 1
    for index in range(start, len(text)):
        depth += (text[index] == "(") - (text[index] == ")")
        if not depth:
            return index
    return len(text)


def _tidied(argument: str) -> str:
    try:
        return plain(next(interpretations(argument, Conventions(prose=False))).claims[0].written)
    except UnreadError:
        return argument.replace(" ", "")
