"""Writing people's text to a terminal."""

import re
import sys

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """The text, as long as before, with nothing in it that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text).replace("\t", " ")


def complain(error: Exception) -> None:
    sys.stderr.write(printable(str(error)) + "\n")
