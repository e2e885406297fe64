"""LaTeX as it arrives in a model's JSON."""

import re

# A tab may be real, as between a statement and its reason, so it must begin a known command.
_AFTER_T = r"imes|heta|herefore|hinspace|ext[a-z]*|riangle[a-z]*|frac|binom|ilde|iny|anh?|ag|au|op?|t"
_LOST_BACKSLASH = re.compile(rf"[\f\b]|\r(?=[a-z])|\t(?=(?:{_AFTER_T})(?![a-z]))")
_WRITTEN = {"\f": r"\f", "\b": r"\b", "\r": r"\r", "\t": r"\t"}


def with_backslashes(text: str) -> str:
    r"""Models forget to double them, so `\frac` and `\times` start with control characters.

    Only the caller knows whether a line break may be the start of `\neq`.
    """
    return _LOST_BACKSLASH.sub(lambda found: _WRITTEN[found[0]], text)
