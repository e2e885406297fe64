"""How much a step weighs in a proof."""

from enum import StrEnum


class Level(StrEnum):
    SIGNIFICANT_THEOREM = "significant_theorem"
    BASIC_THEOREM = "basic_theorem"
    SIGNIFICANT_DEFINITION = "significant_definition"
    ALGEBRA = "algebra"
    BASIC_DEFINITION = "basic_definition"
    TRIVIAL = "trivial"


SLIGHT = frozenset({Level.ALGEBRA, Level.BASIC_DEFINITION, Level.TRIVIAL})
"""Steps that only reword, add up or calculate."""
