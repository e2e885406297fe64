"""How far a number reaches, where commas, points and spaces may group its digits or end it."""

import re
from dataclasses import dataclass

from stepmark.maths.notation.conventions import Ambiguity, Choices

_THOUSANDS = re.compile(
    r"[1-9][0-9]{0,2}(?:(,|\{,\}|,\\! ?|\\,|[ \u202f\u2009'.])[0-9]{3})(?:\1[0-9]{3})*(?![0-9])"
)
"""Groups of three, with one separator throughout: 1,250,000 or 1 250 or 1'250."""
_DECIMALS = re.compile(r"(\.|,|\{,\})([0-9]+)")
_VALUE_LIST = re.compile(r"\s*[a-zA-Z]\s*=\s*-?[1-9][0-9]*(?:,-?[0-9]+)+\s*")
"""As in `x = 2,3`."""
_LIST_GOES_ON = re.compile(r",(?! [a-z]{2})")


@dataclass(slots=True)
class Numerals:
    """Those of one line."""

    text: str
    choices: Choices
    has_decimal_comma: bool = False

    def whole(self, start: re.Match[str], *, is_bracketed: bool) -> tuple[str, int]:
        """The plain digits of the number that begins so, and where it ends."""
        digits, end = start[0], start.end()
        grouped = _THOUSANDS.match(self.text, start.start())
        if grouped and self._groups_thousands(grouped):
            digits, end = re.sub(r"\D", "", grouped[0]), grouped.end()
        decimals = None if "." in digits else _DECIMALS.match(self.text, end)
        if decimals and (decimals[1] != "," or self._is_decimal_comma(decimals, is_bracketed)):
            return f"{digits}.{decimals[2]}", decimals.end()
        return digits, end

    def _groups_thousands(self, grouped: re.Match[str]) -> bool:
        separator, comma_is_decimal = grouped[1], self.choices.conventions.decimal_comma
        if separator not in (".", ",", "{,}") or grouped[0].count(separator) > 1:
            return True
        if separator == ".":
            return comma_is_decimal and self.choices.take(Ambiguity.THOUSANDS, usually=False)
        return self.choices.take(Ambiguity.THOUSANDS, usually=not comma_is_decimal)

    def _is_decimal_comma(self, decimals: re.Match[str], is_bracketed: bool) -> bool:
        if self.choices.conventions.decimal_comma or ";" in self.text:
            return self.choices.take(Ambiguity.COMMA, usually=True)
        listed = (
            is_bracketed or _VALUE_LIST.fullmatch(self.text) or _LIST_GOES_ON.match(self.text, decimals.end())
        )
        # One who has written 0,5 means the same by a comma inside a bracket.
        if not (self.has_decimal_comma and is_bracketed):
            self.has_decimal_comma = self.choices.take(Ambiguity.COMMA, usually=not listed)
        return self.has_decimal_comma
