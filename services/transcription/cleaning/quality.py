"""Judges whether a photo will do, and says what to change if not."""

import cv2
import numpy as np

from services.transcription.ink import Blot, glyph_height, touches_edge
from services.transcription.ocr import Pixels
from services.transcription.reading.shapes import is_dot
from stepmark.wording import Message

_DARKEST_PAPER = 60
_MOST_BLUR = 0.2
_CUT_SYMBOLS = 3


def advice_on(taken: Pixels, even: Pixels, blots: list[Blot], stretches: list[Pixels]) -> tuple[Message, ...]:
    """`taken` is the grey picture before its light was evened out, and `even` after."""
    if np.percentile(taken[::4, ::4], 90) < _DARKEST_PAPER:
        return (Message("photos.dark"),)
    if not blots:
        # A bad enough blur leaves no strokes, only smudges.
        return (Message("photos.blurred" if _is_smudged(taken) else "photos.blank"),)
    size = glyph_height(blots)
    if _blur_of(even, size) > _MOST_BLUR:
        return (Message("photos.blurred"),)
    if not stretches and all(
        is_dot(blot, max(even.shape) / 40) or touches_edge(blot, even) for blot in blots
    ):
        return (Message("photos.blank"),)
    return (Message("photos.cut_off"),) if _is_cut_off(even, blots, stretches, size) else ()


def _blur_of(even: Pixels, size: float) -> float:
    """The width of a stroke's edge, in the worst direction, as a share of a symbol's height."""
    darkness = cv2.GaussianBlur(255 - even, (3, 3), 0.7).astype(np.float32)
    written = darkness > 0.4 * np.percentile(darkness, 99.9)
    across, down = (cv2.Sobel(darkness, -1, *order, scale=1 / 8)[written] for order in ((1, 0), (0, 1)))
    slopes = (across, down, (across + down) / 2**0.5, (across - down) / 2**0.5)
    steepest = min(np.percentile(np.abs(slope), 98) for slope in slopes)
    edge = np.percentile(darkness[written], 98) / max(steepest, 1e-3)
    # Pixels and the smoothing above give the sharpest edge this width.
    return float(np.sqrt(max(0, edge**2 - 2.5**2)) / size)


def _is_smudged(taken: Pixels) -> bool:
    unruled = cv2.medianBlur(taken, max(7, max(taken.shape) // 120 | 1))
    small = cv2.resize(unruled, (100, 100), interpolation=cv2.INTER_AREA)
    return bool(np.mean(small < 0.95 * cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((9, 9)))) > 0.004)


def _is_cut_off(even: Pixels, blots: list[Blot], stretches: list[Pixels], size: float) -> bool:
    cut = [
        blot
        for blot in blots
        if touches_edge(blot, even)
        and not is_dot(blot, size)
        and any(cv2.pointPolygonTest(corners, (blot.x, blot.y), False) >= 0 for corners in stretches)
    ]
    return len(cut) >= _CUT_SYMBOLS
