"""The types of problem, by the value of their `type` key."""

from typing import TypeAlias

from stepmark.problems.algebra import AlgebraProblem
from stepmark.problems.geometry import GeometryProblem

Problem: TypeAlias = AlgebraProblem | GeometryProblem

PROBLEM_TYPES: dict[str, type[Problem]] = {"algebra": AlgebraProblem, "geometry": GeometryProblem}
