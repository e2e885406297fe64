"""Tells words from runs of variables."""

import re

# Longer names come first, so that `sinh` is not taken for `sin`.
FUNCTIONS = (
    "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "sin", "cos", "tan", "cot", "sec",
    "log", "lim", "ln",
)  # fmt: skip
LETTERS = re.compile(r"(?<![\\\w])[^\W\d_]+")
"""A run of them that is no LaTeX command."""

_SHORT_WORD = re.compile(
    "all|and|any|are|as|be|but|can|for|get|has|if|in|is|it|its|let|no|not|now|of|on|one|or|our|per|put|say|"
    "see|set|so|the|to|two|use|was|we|"
    "als|auf|aus|bei|da|das|dem|den|der|die|ein|es|für|im|ist|mit|nun|sei|um|und|von|wir|zu"
)
_FUNCTION = re.compile("|".join(FUNCTIONS), re.IGNORECASE)
_VOWEL = re.compile("[aeiouäöü]")


def is_word(letters: str) -> bool:
    if _SHORT_WORD.fullmatch(letters.lower()):
        return not letters.isupper()
    rest = _FUNCTION.sub("", letters)
    if rest != letters and re.fullmatch(r"[a-dnxyzA-Cθαβφπt]*", rest) and letters.lower() != "constant":
        return False
    # `axyz` has a vowel, but words seldom have two of the usual unknowns.
    return len(letters) > 3 and bool(_VOWEL.search(rest[1:])) and not re.search("[xyzα-ω].*[xzα-ω]", rest)
