"""RapidOCR's two networks: one finds stretches of writing, the other reads one that is level."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import onnxruntime
import rapidocr
from numpy.typing import NDArray

from services.transcription.alphabet import meaning_of, twins_of

Pixels = NDArray[Any]

_DETECTED_GLYPH_PIXELS = 14
_MAX_DETECTED_SIDE = 1280
_STRIP_HEIGHT = 48
_MAX_STRIP_WIDTH = 2400
_FAINT_CHANCE = 0.01


class Letter(NamedTuple):
    text: str
    confidence: float
    x: float
    """Roughly its centre, in pixels of the strip."""


def detect(grey: Pixels, glyph_height: float) -> list[Pixels]:
    """The four corners of each stretch, clockwise from its top left."""
    scale = min(_DETECTED_GLYPH_PIXELS / glyph_height, _MAX_DETECTED_SIDE / max(grey.shape), 1.5)
    size = np.maximum(1, np.round(np.array(grey.shape[::-1]) * scale)).astype(int)
    small = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
    # The network wants a margin, and sides that are multiples of 32.
    framed = np.pad(small, [(16, 16 + -side % 32) for side in small.shape], constant_values=255)
    boxes = _detector()(cv2.cvtColor(framed, cv2.COLOR_GRAY2BGR), use_cls=False, use_rec=False).boxes
    return [] if boxes is None else [_from_top_left((box - 16) / scale) for box in boxes]


class Recognised(NamedTuple):
    chances: Pixels
    """For each slice of the strip, the chance of each meaning. The first two are nothing and a space."""
    meanings: list[str]
    slice_width: float

    def letters(self) -> list[Letter]:
        best = self.chances.argmax(axis=1)
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        return [
            self._letter(int(start), int(end), int(best[start]))
            for start, end in zip(starts, [*starts[1:], len(best)], strict=True)
            if best[start]
        ]

    def likeliest(self, left: float, right: float) -> list[Letter]:
        """For where a symbol is known to stand. Unsure which it is, the network tends to say nothing."""
        start, end = max(0, round(left / self.slice_width)), round(right / self.slice_width)
        # Slices that gave a letter, and those beside them, speak of a neighbour.
        is_spent = np.convolve(self.chances.argmax(axis=1) > 1, np.ones(3), "same") > 0
        chances = (self.chances * ~is_spent[:, None])[start:end, 2:]
        if not chances.size or chances.max() < _FAINT_CHANCE:
            return []
        return [self._letter(start, end, 2 + int(chances.max(axis=0).argmax()))]

    def _letter(self, start: int, end: int, meaning: int) -> Letter:
        twins = [self.meanings.index(twin) for twin in twins_of(self.meanings[meaning])]
        confidence = min(1.0, float(self.chances[start:end, twins].sum(axis=1).max()))
        return Letter(self.meanings[meaning], confidence, (start + end) / 2 * self.slice_width)


def recognise(strip: Pixels) -> Recognised:
    recogniser = _recogniser()
    width = int(np.clip(strip.shape[1] * _STRIP_HEIGHT / strip.shape[0], 8, _MAX_STRIP_WIDTH))
    scaled = cv2.resize(strip, (width, _STRIP_HEIGHT), interpolation=cv2.INTER_AREA) / np.float32(127.5) - 1
    padded = np.pad(scaled, [(0, 0), (0, max(16, 96 - width))])
    chances = recogniser.chances(padded)
    slice_width = padded.shape[1] / len(chances) * strip.shape[1] / width
    return Recognised(chances, recogniser.meanings, slice_width)


def levelled(grey: Pixels, corners: Pixels) -> Pixels:
    """The inside of four corners, as a rectangle."""
    width, height = (max(2, round(float(np.linalg.norm(corners[i] - corners[0])))) for i in (1, 3))
    target = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    transform = cv2.getPerspectiveTransform(corners.astype(np.float32), target)
    inside: Pixels = cv2.warpPerspective(grey, transform, (width, height), borderMode=cv2.BORDER_REPLICATE)
    return inside


def _from_top_left(corners: Pixels) -> Pixels:
    """RapidOCR may start a tall box that leans at another corner, which would turn it on its side."""
    sides = np.roll(corners, -1, axis=0) - corners
    top = np.abs(np.arctan2(sides[:, 1], sides[:, 0])).argmin()
    return np.roll(corners, -int(top), axis=0).astype(np.float32)


@cache
def _detector() -> Any:
    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "error",
            "Global.use_vertical_padding": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": 2 * _MAX_DETECTED_SIDE,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


class _Recogniser:
    """Run directly, since RapidOCR's own call gives no chance for each character."""

    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # No two strips are of one width, so memory that is planned or kept for one is wasted on the next.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        model = Path(rapidocr.__file__).parent / "models" / "PP-OCRv6_rec_small.onnx"
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        characters = [*self._session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
        # It also knows Chinese, and would read `=` as 二. Look-alikes are pooled and the rest left out.
        known = {0: ""} | {
            i: meaning for i, one in enumerate(characters, start=1) if (meaning := meaning_of(one))
        }
        self.meanings = sorted(set(known.values()))
        self._classes = sorted(known, key=known.__getitem__)
        self._pool_starts = np.searchsorted([known[i] for i in self._classes], self.meanings)

    def chances(self, strip: Pixels) -> Pixels:
        feed = {self._session.get_inputs()[0].name: np.stack([strip] * 3)[None]}
        (by_class,) = self._session.run(None, feed)[0]
        # A product of matrices would wake BLAS's threads, which then spin on every other core.
        return np.add.reduceat(by_class[:, self._classes], self._pool_starts, axis=1)


_recogniser = cache(_Recogniser)
