"""LaTeX as it arrives in a model's JSON."""

import re

_LOST_BACKSLASH = re.compile(r"[\f\b]|\r(?=[a-z])|\t(?=imes|heta|an|ext|op?\b|riangle|herefore|frac|au|ilde)")
_WRITTEN = {"\f": r"\f", "\b": r"\b", "\r": r"\r", "\t": r"\t"}


def with_backslashes(text: str) -> str:
    r"""Models forget to double them, so `\frac` and `\times` start with control characters.

    Only the caller knows whether a line break may be the start of `\neq`.
    """
    return _LOST_BACKSLASH.sub(lambda found: _WRITTEN[found[0]], text)
