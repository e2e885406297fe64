"""Beam search for the likeliest walk through the blots that makes well-formed LaTeX."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nlargest
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from services.transcription.formulas.blots import Floats
from services.transcription.formulas.network import Network, Opinion

_BEAMS = 24
_MOVES_TRIED, _MOVES_TAKEN = 32, 8
_ARGUMENTS = {
    r"\frac": ("{", "}", "{", "}"),
    "^": ("{", "}"),
    "_": ("{", "}"),
    r"\sqrt": ("{", "}"),
    r"\overline": ("{", "}"),
    r"\vec": ("{", "}"),
    r"\text{": ("}",),
} | {rf"\begin{{{kind}matrix}}": (rf"\end{{{kind}matrix}}",) for kind in "pbv"}


class Walk(NamedTuple):
    """`blots` count from 1, each with the link that leads to it; `owed` are the braces still to come."""

    score: float
    promise: float = 0.0
    """The score without what taking blots in has won, since every good walk comes to the same ones."""
    blots: tuple[int, ...] = ()
    links: tuple[int, ...] = ()
    owed: tuple[str, ...] = ()


@lru_cache(maxsize=10_000)
def _owed_after(owed: tuple[str, ...], signs: tuple[str, ...]) -> tuple[str, ...] | None:
    for sign in signs:
        if owed and sign == owed[0]:
            owed = owed[1:]
        elif sign == "[" and owed[:1] == ("{",):
            owed = ("]", *owed)
        elif sign in ("&", r"\\"):
            if not (owed and owed[0].startswith(r"\end")):
                return None
        elif sign in ("{", "}") or sign.startswith(r"\end") or owed[:1] == ("{",):
            return None
        else:
            owed = _ARGUMENTS.get(sign, ()) + owed
    return owed


class _Move(NamedTuple):
    blot: int
    link: int
    signs: tuple[str, ...]
    score: float
    promise: float


class _Search:
    def __init__(self, network: Network, opinion: Opinion) -> None:
        self._links = network.links
        first, rest = opinion.spellings[:, 0], opinion.spellings[:, 1:]
        self._spellings: list[list[str]] = [[]] + [
            [network.vocabulary[token] for token in (head, *tail) if token]
            for head, tail in zip(first[:, 1:].argmax(-1) + 1, rest.argmax(-1), strict=True)
        ]
        # A blot that is left out must spell nothing, so taking it in wins back the cost of that.
        self.start = Walk(float(first[:, 0].sum()))
        self._gains = [0.0, *(np.log1p(-np.exp(first[:, 0]) + 1e-6) - first[:, 0]).tolist()]
        chances = (opinion.steps[..., None] + opinion.links).reshape(len(opinion.steps), -1)
        self._moves = [list(self._likeliest_moves(here, row)) for here, row in enumerate(chances)]

    def _likeliest_moves(self, here: int, chances: Floats) -> Iterator[_Move]:
        for move in np.argsort(-chances)[:_MOVES_TRIED].tolist():
            blot, link = divmod(move, len(self._links))
            is_empty_group = self._links[link][:1] == ["}"] and self._spellings[here][-1:] == ["{"]
            if not is_empty_group:
                chance, gain = float(chances[move]), self._gains[blot]
                signs = (*self._links[link], *self._spellings[blot])
                yield _Move(blot, link, signs, chance + gain, chance + min(gain, 0))

    def onward(self, walk: Walk) -> Iterator[Walk]:
        for blot, link, signs, score, promise in self._moves[walk.blots[-1] if walk.blots else 0]:
            if blot in walk.blots or (owed := _owed_after(walk.owed, signs)) is None or (owed and not blot):
                continue
            yield Walk(
                walk.score + score, walk.promise + promise, (*walk.blots, blot), (*walk.links, link), owed
            )


def likeliest(network: Network, opinion: Opinion) -> Walk | None:
    """The walk's last blot is 0, the end of the line."""
    search = _Search(network, opinion)
    beams, ended = [search.start], []
    while beams:
        walks = [longer for walk in beams for longer in islice(search.onward(walk), _MOVES_TAKEN)]
        ended += [walk for walk in walks if not walk.blots[-1]]
        beams = nlargest(_BEAMS, (walk for walk in walks if walk.blots[-1]), key=attrgetter("promise"))
    return max(ended, key=attrgetter("score"), default=None)
