"""Reads and prints what students write: plain text, Unicode and LaTeX, mixed."""

from stepmark.maths.notation.conventions import Ambiguity, Conventions
from stepmark.maths.notation.latex import latex
from stepmark.maths.notation.lines import Claim, Interpretation, interpretations, read
from stepmark.maths.notation.plain import plain
from stepmark.maths.notation.prose import Role

__all__ = [
    "Ambiguity",
    "Claim",
    "Conventions",
    "Interpretation",
    "Role",
    "interpretations",
    "latex",
    "plain",
    "read",
]
