"""From the ink of one line to its LaTeX."""

from dataclasses import dataclass, replace
from math import exp

import numpy as np
from numpy.typing import NDArray

from services.transcription.formulas.blots import blots_of
from services.transcription.formulas.choosing import tokens_along
from services.transcription.formulas.network import Opinion, trained_network
from services.transcription.formulas.search import likeliest
from services.transcription.formulas.spelling import spelt

_MAX_BLOTS = 100
_UNREADABLE = "<unreadable>"


@dataclass(frozen=True, slots=True)
class Formula:
    latex: str
    confidence: float


def read_formula(strokes: NDArray[np.bool_], hint: str = "") -> Formula | None:
    """`strokes` is true where there is ink, and `hint` is another reader's LaTeX for it.

    None if the ink makes no formula, holds a joined-up word, or has too many blots.
    """
    if not strokes.any() or len((blots := blots_of(strokes.astype(np.uint8))).boxes) > _MAX_BLOTS:
        return None
    network = trained_network()
    opinion = _with_minus_signs(network.opinion(blots), blots.lone_bars(), network.vocabulary)
    if not (walk := likeliest(network, opinion)):
        return None
    tokens, chance = tokens_along(walk, network, opinion, hint)
    if not tokens or _UNREADABLE in tokens:
        return None
    return Formula(spelt(tokens), min(1.0, exp(walk.score)) * chance)


def _with_minus_signs(opinion: Opinion, bars: list[int], vocabulary: list[str]) -> Opinion:
    """An equals sign has two strokes. Where a line could do with one, the network makes do with a minus."""
    spellings, minus, equals = opinion.spellings.copy(), vocabulary.index("-"), vocabulary.index("=")
    spellings[bars, 0, minus] = np.logaddexp(spellings[bars, 0, minus], spellings[bars, 0, equals])
    spellings[bars, 0, equals] = -np.inf
    return replace(opinion, spellings=spellings)
