"""The student's turns and crop, and the size at which pages are kept."""

from typing import NamedTuple

from PIL import Image

from stepmark.errors import BadInputError

LONGEST_SIDE = 2400
_SHORTEST_SIDE = 16
_CLOCKWISE = {1: Image.Transpose.ROTATE_270, 2: Image.Transpose.ROTATE_180, 3: Image.Transpose.ROTATE_90}


class Frame(NamedTuple):
    turns: int
    left: float
    top: float
    right: float
    bottom: float

    @property
    def share(self) -> float:
        return max(self.right - self.left, self.bottom - self.top)

    def apply(self, image: Image.Image) -> Image.Image:
        if self.turns:
            image = image.transpose(_CLOCKWISE[self.turns])
        width, height = image.size
        box = (self.left * width, self.top * height, self.right * width, self.bottom * height)
        kept = box[2] - box[0], box[3] - box[1]
        scale = min(1, LONGEST_SIDE / max(kept))
        if min(kept) * scale < _SHORTEST_SIDE:
            raise BadInputError(
                f"The picture is too small or narrow to hold writing: {kept[0]:,.0f} × {kept[1]:,.0f} pixels."
            )
        return image.resize((round(kept[0] * scale), round(kept[1] * scale)), box=box, reducing_gap=2)

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Where a point ends up, from shares of the whole picture to shares of the framed one."""
        for _ in range(self.turns):
            x, y = 1 - y, x
        return (x - self.left) / (self.right - self.left), (y - self.top) / (self.bottom - self.top)
