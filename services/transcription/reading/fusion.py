"""Settles between the local readings of a line: RapidOCR's, and those of the formula network."""

import re
from collections import defaultdict
from math import sqrt

import cv2
import numpy as np

from services.transcription.formulas import WIDE_GAP, read_formula
from services.transcription.ink import Blot, joined
from services.transcription.ocr import Pixels
from services.transcription.reading.comparison import canonical
from services.transcription.reading.mending import is_usual
from services.transcription.reading.spelling import COLUMN_GAP
from services.transcription.reading.structure import Attempt
from services.transcription.reading.words import LETTERS, is_word

# A right reading seldom changes when the writing is made narrower or wider, and a wrong one often does.
_WIDTHS = (1, 0.75, 1.3)
_UNUSUAL = 0.3
# How sure the network must be to overrule a reading that has words, which it reads badly.
_TO_OVERRULE_WORDS = 0.3
_DISPUTED = 0.5


def fused(ink: list[Blot], by_layout: Attempt) -> Attempt:
    strokes = joined(ink).darkness > 0
    if any(map(is_word, LETTERS.findall(by_layout.text))):
        return _with_words(by_layout, _by_network(strokes, by_layout.text))
    by_network = (_by_network(_widened(strokes, width), by_layout.text) for width in _WIDTHS)
    return _elected(by_layout, list(filter(None, by_network)))


def _elected(by_layout: Attempt, by_network: list[Attempt]) -> Attempt:
    """Each reading votes with its confidence, and the winner is as sure as its voters and their share."""

    def support(same: list[Attempt]) -> float:
        # The network's confidence is a product over all symbols, and so runs lower than RapidOCR's.
        votes = (one.confidence if one is by_layout else sqrt(one.confidence) for one in same)
        return sum(votes) * _trust(same[0].text)

    by_text: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in (by_layout, *by_network):
        by_text[canonical(attempt.text)].append(attempt)
    winners = max(by_text.values(), key=support)
    # The network's readings err together, so only the surest is a witness beside RapidOCR's.
    network = max((one.confidence for one in winners if one is not by_layout), default=0)
    ocr = by_layout.confidence if winners[0] is by_layout else 0
    either_is_right, share = 1 - (1 - ocr) * (1 - network), len(winners) / (1 + len(_WIDTHS))
    text, confidence = winners[0].text, sqrt(either_is_right * share) * _trust(winners[0].text)
    if _differ_only_in_digits(text, by_layout.text):
        confidence *= 1 - by_layout.confidence * _DISPUTED
    return Attempt(text, confidence)


def _differ_only_in_digits(one: str, other: str) -> bool:
    """RapidOCR is poor at layout but good at digits, and a misread digit looks like the student's slip."""
    one, other = canonical(one), canonical(other)
    return one != other and re.sub(r"\d", "0", one) == re.sub(r"\d", "0", other)


def _trust(latex: str) -> float:
    return 1 if is_usual(latex) else _UNUSUAL


def _with_words(by_layout: Attempt, by_network: Attempt | None) -> Attempt:
    if not by_network:
        return by_layout
    text, confidence = by_network
    if canonical(text) == canonical(by_layout.text):
        return Attempt(by_layout.text, max(confidence, (confidence + by_layout.confidence) / 2))
    overrules = confidence > _TO_OVERRULE_WORDS and r"\text" not in text
    return Attempt(text, confidence * _DISPUTED) if overrules else by_layout


def _by_network(strokes: Pixels, hint: str) -> Attempt | None:
    formula = read_formula(strokes, hint)
    return Attempt(formula.latex.replace(WIDE_GAP, COLUMN_GAP), formula.confidence) if formula else None


def _widened(strokes: Pixels, factor: float) -> Pixels:
    size = max(1, round(strokes.shape[1] * factor)), strokes.shape[0]
    return np.asarray(cv2.resize(strokes.astype(np.float32), size, interpolation=cv2.INTER_LINEAR) > 0.4)
