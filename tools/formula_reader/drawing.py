"""Draws a laid-out line in ink."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random

import cv2
import numpy as np

from tools.formula_reader.boxes import NO_TOKEN, Box, Mark, path
from tools.formula_reader.glyphs import PIECE
from tools.formula_reader.grammar import invented_line
from tools.formula_reader.hand import Bank, Hand
from tools.formula_reader.layout import Layout

_DIGIT_PIXELS = (19, 46)
_MARGIN = 4


@dataclass(frozen=True)
class Drawing:
    """`traces` are the symbols in reading order, each as its token's place and the pixels on its path."""

    tokens: list[str]
    strokes: np.ndarray
    traces: list[tuple[int, np.ndarray]]


class Scribe:
    def __init__(self, bank: Bank, seed: int) -> None:
        self._bank, self._random, self._noise = bank, Random(seed), np.random.default_rng(seed)

    def invented(self) -> Drawing:
        return self.written(invented_line(self._random), Hand(self._bank, self._random))

    def written(self, tokens: list[str], hand: Hand) -> Drawing:
        box = Layout(tokens, hand).row()
        self._decorate(box)
        points = self._on_page(self._distorted(box.marks, hand).ravel(), hand, box.width)
        points -= complex(points.real.min(), points.imag.min())
        unit = self._random.uniform(*_DIGIT_PIXELS)
        pixels = (np.stack([points.real, points.imag], -1) * unit + _MARGIN).astype(np.int32)
        strokes = np.zeros(pixels.max(axis=0)[::-1] + _MARGIN, np.uint8)
        cv2.polylines(strokes, pixels.reshape(-1, PIECE, 2), False, 1)
        pen = self._random.choice([1, 2, 2, 2, 3, 3, 4] if unit > 32 else [1, 2, 2, 3])
        ends = list(accumulate((mark.pieces.size for mark in box.marks), initial=0))
        traces = [
            (mark.token, pixels[start:end])
            for mark, start, end in zip(box.marks, ends, ends[1:], strict=False)
            if mark.token != NO_TOKEN
        ]
        return Drawing(
            tokens,
            cv2.dilate(strokes, np.ones((pen, pen), np.uint8)),
            sorted(traces, key=lambda trace: trace[0]),
        )

    def _decorate(self, box: Box) -> None:
        """Answers get underlined or boxed, which changes nothing in what they say."""
        chance, between = self._random.random(), self._random.uniform
        low, high, right = box.bottom - between(0.1, 0.5), box.top + between(0.2, 0.6), box.width + 1
        if chance < 0.025:
            for line in range(self._random.randint(1, 2)):
                box.put(path([1j * low, complex(right, low + between(-0.15, 0.15))]), -0.5, -0.2 * line)
        elif chance < 0.04:
            box.put(path([1j * high, 1j * low, complex(right, low), complex(right, high), 1j * high]), -0.5)

    def _distorted(self, marks: list[Mark], hand: Hand) -> np.ndarray:
        """Bends, shears and turns every mark in its own way, all in one pass."""
        counts = [mark.pieces.size for mark in marks]
        x, y, width, height = np.array([(mark.x, mark.y, mark.width, mark.height) for mark in marks]).T
        normal = self._noise.normal(0, hand.wobble, (6, len(marks)))
        calm = 1 / np.maximum(1, np.maximum(width, height))
        sway = np.minimum(np.maximum(width, 0.5 * height), 1.0)
        heave = np.minimum(np.maximum(height, 0.3 * width), 1.0)
        each = [
            x,
            y,
            width,
            height,
            *(normal[:2] * sway),
            *(normal[2:4] * heave),
            1.8 * normal[4] * calm,
            1.3 * normal[5] * calm**1.5,
        ]
        each += [
            *self._noise.uniform(0, 2 * np.pi, (4, len(marks))),
            *self._noise.uniform(2.5, 6, (2, len(marks))),
        ]
        x, y, width, height, xu, xv, yu, yv, shear, turn, *phase, fast_u, fast_v = np.repeat(
            np.float32(each), counts, 1
        )
        points = np.concatenate([mark.pieces for mark in marks]).ravel()
        u, v = points.real, points.imag
        across = u * width + xu * np.sin(fast_u * u + phase[0]) + xv * np.sin(fast_v * v + phase[1])
        up = v * height + yu * np.sin(fast_u * u + phase[2]) + yv * np.sin(fast_v * v + phase[3])
        points = x + across + (shear - turn) * up + 1j * (y + up + turn * across)
        return np.concatenate(
            [points.reshape(-1, PIECE), *self._joins(marks, points, np.cumsum([0, *counts]))]
        )

    def _joins(self, marks: list[Mark], points: np.ndarray, starts: np.ndarray) -> list[np.ndarray]:
        joins = []
        for number, mark in enumerate(marks):
            if mark.joined:
                before = points[starts[number - 1] : starts[number]]
                after = points[starts[number] : starts[number + 1]]
                start = before[np.abs(before - complex(mark.x, mark.y - 0.3)).argmin()]
                end = after[np.abs(after - start - 0.3j).argmin()]
                step = (end - start) / 3
                joins.append(np.array([[start, start + step - 0.04j, end - step - 0.04j, end]]))
        return joins

    def _on_page(self, points: np.ndarray, hand: Hand, length: float) -> np.ndarray:
        """Slants the writing, lets the line wander and its size change, and turns y downwards."""
        random = self._random
        x, y = points.real, points.imag
        y = y * (1 + random.gauss(-0.02, 0.1) * min(length / 10, 1) * (x / length - 0.5) * 2)
        x = x + hand.slant * y
        y = y + hand.stray(1.0) * np.sin(x * random.uniform(0.15, 0.7) + random.uniform(0, 7))
        return (x - 1j * y) * np.exp(1j * random.gauss(0, 0.04 / max(1, length / 14)))
