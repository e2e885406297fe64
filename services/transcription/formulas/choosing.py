"""Chooses the tokens along a walk, helped by another reader's symbols and by the names of functions."""

import re
from dataclasses import dataclass
from itertools import pairwise
from math import prod

import numpy as np
from rapidfuzz.distance import Levenshtein

from services.transcription.formulas.blots import Floats
from services.transcription.formulas.network import Network, Opinion
from services.transcription.formulas.search import Walk

# How many times likelier a name is than other letters in its place. Longer names come first.
_NAMES = {
    "arcsin": 1e4, "arccos": 1e4, "arctan": 1e4, "sinh": 3, "cosh": 3, "sin": 500, "cos": 500, "tan": 500,
    "log": 500, "lim": 500, "cot": 10, "sec": 10, "exp": 10, "max": 10, "min": 10, "det": 10,
    "ln": 3, "...": 10,
}  # fmt: skip
# How many times likelier a symbol becomes if the other reader saw it there.
_SECONDED = 10.0
# These stay as the walk found them, or its braces would no longer fit.
_STRUCTURAL = re.compile(r"\\(frac|sqrt|overline|vec|begin.*|end.*)|<unreadable>|")
_CASELESS = frozenset("cksuvwxyzp")


@dataclass(slots=True)
class _Place:
    """A token, and the chances of all tokens in its place unless it is a link."""

    sign: str
    chances: Floats | None = None


def tokens_along(walk: Walk, network: Network, opinion: Opinion, hint: str) -> tuple[list[str], float]:
    """With the chance that they are the right ones."""
    places, chance = [], 1.0
    for blot, link in zip(walk.blots, walk.links, strict=True):
        places += [_Place(sign) for sign in network.links[link]]
        for slot, chances in enumerate(np.exp(opinion.spellings[blot - 1]) if blot else ()):
            if slot and not chances.argmax():
                chance *= float(chances[0])
                break
            chances[0] *= slot > 0
            places.append(_Place(network.vocabulary[chances.argmax()], chances / chances.sum()))
    _heed(hint, places, network.vocabulary)
    _settle_twins(places, network.vocabulary)
    tokens = []
    while places:
        sign, length, sureness = _first_token(places, network.vocabulary)
        tokens.append(sign)
        places, chance = places[length:], chance * sureness
    return tokens, chance


def _heed(hint: str, places: list[_Place], vocabulary: list[str]) -> None:
    hint = re.sub(rf"\\({'|'.join(name for name in _NAMES if name.isalpha())})", r" \1", hint)
    theirs = re.findall(r"\\[a-zA-Z]+|\\.|[^\s{}^_$]", hint.replace(r"\ldots", "..."))
    ours = [place for place in places if place.chances is not None and place.sign not in "{}^_"]
    for edit in Levenshtein.opcodes([place.sign for place in ours], theirs):
        seen_here = theirs[edit.dest_start :] if edit.tag != "delete" else []
        for place, seen in zip(ours[edit.src_start : edit.src_end], seen_here, strict=False):
            if seen in vocabulary and place.chances is not None:
                # The other reader cannot tell `x` from `X`.
                alike = {seen.lower(), seen.upper()} if seen.lower() in _CASELESS else {seen}
                place.chances[[vocabulary.index(sign) for sign in alike]] *= _SECONDED
                place.chances /= place.chances.sum()
                best = vocabulary[place.chances.argmax()]
                if not (_STRUCTURAL.fullmatch(place.sign) or _STRUCTURAL.fullmatch(best)):
                    place.sign = best


def _settle_twins(places: list[_Place], vocabulary: list[str]) -> None:
    """A ring is a degree sign only when raised, and a line seldom has both `x` and `X`."""
    seen = [
        (before, place, place.chances)
        for before, place in pairwise([_Place(""), *places])
        if place.chances is not None
    ]
    totals = np.sum([chances for _, _, chances in seen], axis=0)
    for before, place, chances in seen:
        if place.sign == r"\circ" and before.sign != "{":
            place.sign = "0"
        elif place.sign.lower() in _CASELESS:
            twins = [vocabulary.index(sign) for sign in (place.sign.lower(), place.sign.upper())]
            chances[twins] = chances[twins].sum() * totals[twins] / totals[twins].sum()
            place.sign = vocabulary[max(twins, key=chances.__getitem__)]


def _first_token(places: list[_Place], vocabulary: list[str]) -> tuple[str, int, float]:
    """The token, how many places it takes up, and its chance."""

    def chance(place: _Place, sign: str) -> float:
        return float(place.sign == sign if place.chances is None else place.chances[vocabulary.index(sign)])

    for name, benefit in _NAMES.items():
        if len(run := places[: len(name)]) == len(name):
            as_name = benefit * prod(map(chance, run, name))
            if as_name > prod(chance(place, place.sign) for place in run):
                return r"\ldots" if name == "..." else f"\\{name}", len(name), as_name / (as_name + 1)
    first = places[0]
    return first.sign, 1, 1.0 if first.chances is None else chance(first, first.sign)
