"""Describes each connected blot of ink by its shape and its place, as the network wants them."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_SIDE, _ZONES, _DIRECTIONS = 28, 7, 4
_THICKEST_BAR = 2
SHAPE_SIZE = _ZONES**2 * (_DIRECTIONS + 1)
_ZONE_CENTRES = np.linspace(2.5, _SIDE - 3.5, _ZONES)
_POOL = np.exp(-(((np.arange(_SIDE) - _ZONE_CENTRES[:, None]) / 2.9) ** 2)).astype(np.float32)


@dataclass(frozen=True)
class Blots:
    """`numbers` gives each pixel's blot, counted from 1; `boxes` are left, top, right and bottom."""

    numbers: NDArray[np.int32]
    boxes: NDArray[np.int32]

    def places(self) -> Floats:
        """The boxes, in units of a typical blot."""
        sizes = (self.boxes[:, 2:] - self.boxes[:, :2]).max(axis=1)
        return np.asarray(self.boxes / np.median(sizes[sizes >= 0.25 * np.percentile(sizes, 80)]), np.float32)

    def shapes(self) -> Floats:
        """How much ink there is in each zone of a blot, and how much of it runs in each direction."""
        tiles = np.concatenate([self._tile(number) for number in range(len(self.boxes))])
        tiles = cv2.GaussianBlur(tiles.astype(np.float32), (5, 5), 0.9)
        across, down = cv2.Sobel(tiles, cv2.CV_32F, 1, 0), cv2.Sobel(tiles, cv2.CV_32F, 0, 1)
        straight = np.abs(across) - np.abs(down)
        slanted = (np.abs(across + down) - np.abs(across - down)) * np.float32(0.7)
        planes = np.maximum(np.stack([straight, -straight, slanted, -slanted, tiles]), 0)
        zones = (_POOL @ planes.reshape(-1, _SIDE, _SIDE) @ _POOL.T).reshape(len(planes), len(self.boxes), -1)
        zones = np.sqrt(zones.transpose(1, 0, 2).reshape(len(self.boxes), -1))
        return np.asarray(zones / np.sqrt((zones**2).mean(axis=1, keepdims=True) + 1e-6) - 0.7, np.float32)

    def lone_bars(self) -> list[int]:
        """The single flat strokes that have next to no ink over or under them."""
        inked = self.numbers > 0
        # A stroke has two sides, so its area over half of its outline is its thickness.
        pen = 2 * inked.sum() / (_edges(inked).sum() + _edges(inked.T).sum())
        return [index for index in range(len(self.boxes)) if self._is_lone_bar(index, pen)]

    def _is_lone_bar(self, index: int, pen: float) -> bool:
        left, top, right, bottom = self.boxes[index].tolist()
        width = right - left
        if width < 1.4 * (bottom - top):
            return False
        around = self.numbers[max(0, top - width) : bottom + width, left:right]
        own = around == index + 1
        # Blur can melt the two strokes of `=` into one, but that is then too thick.
        is_one_stroke = _edges(own).max() == 2 and own.sum() / width < _THICKEST_BAR * pen
        return bool(is_one_stroke and np.mean(((around > 0) & ~own).any(axis=0)) < 0.25)

    def _tile(self, index: int) -> NDArray[np.uint8]:
        left, top, right, bottom = self.boxes[index].tolist()
        blot = (self.numbers[top:bottom, left:right] == index + 1).view(np.uint8) * np.uint8(255)
        # Narrow blots are widened only in part, so that a stroke stays a stroke.
        longest = max(blot.shape)
        height, width = (max(2, round((_SIDE - 4) * (side / longest) ** 0.55)) for side in blot.shape)
        tile, y, x = np.zeros((_SIDE, _SIDE), np.uint8), (_SIDE - height) // 2, (_SIDE - width) // 2
        tile[y : y + height, x : x + width] = cv2.resize(blot, (width, height), interpolation=cv2.INTER_AREA)
        return tile


def blots_of(strokes: NDArray[np.uint8]) -> Blots:
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(strokes)
    corners = stats[1:, :2]
    return Blots(
        np.asarray(numbers, np.int32), np.hstack([corners, corners + stats[1:, 2:4]]).astype(np.int32)
    )


def _edges(inked: NDArray[np.bool_]) -> NDArray[np.intp]:
    """For each column, how often it enters or leaves the ink."""
    return np.asarray(np.diff(inked, axis=0, prepend=False, append=False).sum(axis=0))
