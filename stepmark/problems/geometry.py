"""The keys of `type: geometry`."""

from typing import Literal

from stepmark.problems.common import CommonKeys


class GeometryProblem(CommonKeys):
    type: Literal["geometry"]
    points: dict[str, tuple[float, float]]
