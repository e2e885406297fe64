"""The keys of `type: algebra`."""

from typing import Literal

from stepmark.problems.common import CommonKeys


class AlgebraProblem(CommonKeys):
    type: Literal["algebra"]
    task: Literal["solve", "simplify", "expand", "factor", "evaluate", "prove", "differentiate", "integrate"]
    start: str
