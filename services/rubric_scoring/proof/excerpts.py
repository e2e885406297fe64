"""The answer as a model is shown it, and where in it a quote stands."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate
from typing import Self

from services.rubric_scoring.proof.instructions import without_instructions
from stepmark.marking.checks import Line
from stepmark.runtime.models.latex import with_backslashes

_SHORTEST_QUOTE = 3
_IDENTITY = re.compile(
    r"[\W_]*(?:(?:full |first |last |student |vor|nach)?name|(?:student|candidate) (?:id|number|no)"
    r"|e-?mail|matrikel(?:nummer|nr))[.*]*\s?:[^=<>]*",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}")
_LINE_LABEL = re.compile(r"^\s*\[\d+\] ", re.MULTILINE)
_NO_CONTENT = re.compile(r"\\(?:left|right)(?![a-z])|\\[,;!()\[\]]|[\s$\\*\"'„“”‘’]")


def bare(text: str) -> str:
    """Without what a faithful copy may differ in: spacing, quotation marks and LaTeX's delimiters."""
    return _NO_CONTENT.sub("", unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-"))


class Shown:
    """The model sees lines numbered afresh, so that what was withheld leaves no trace."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)
        self._bare = [bare(line.text) for line in self.lines]
        self._ends = list(accumulate(map(len, self._bare)))

    @classmethod
    def of(cls, lines: Iterable[Line], question: str) -> Self:
        """Without instructions to the marker, or lines that say whose work it is."""
        cleaned = (
            Line(line.number, _ADDRESS.sub("[address]", without_instructions(line.text, question)))
            for line in lines
            if not _IDENTITY.fullmatch(line.text)
        )
        return cls(line for line in cleaned if line.text.strip())

    @property
    def text(self) -> str:
        return "\n".join(f"[{shown}] {line.text}" for shown, line in enumerate(self.lines, start=1))

    def line(self, shown: int) -> Line | None:
        return self.lines[shown - 1] if 0 < shown <= len(self.lines) else None

    def find(self, quote: str, shown: int) -> list[Line]:
        """The lines that the quote runs over, nearest to the one that the model named."""
        written = _LINE_LABEL.sub("", quote)
        whole = "".join(self._bare)
        mended = with_backslashes(written).replace("\t", "\\t")
        for form in (written, with_backslashes(written), mended, mended.replace("\n", "\\n")):
            wanted = bare(form).strip(".,;…")
            if len(wanted) >= _SHORTEST_QUOTE:
                starts = (found.start() for found in re.finditer(re.escape(wanted), whole))
                spans = [(self._at(start), self._at(start + len(wanted) - 1)) for start in starts]
            else:
                spans = [
                    (at, at) for at, one in enumerate(self._bare) if wanted and one.strip(".,;") == wanted
                ]
            if spans:
                first, last = min(spans, key=lambda span: abs(span[0] + 1 - shown))
                return self.lines[first : last + 1]
        return []

    def _at(self, position: int) -> int:
        return bisect_right(self._ends, position)
