"""Takes the words out of a calculation such as `3 boxes × 12 eggs per box`, and asides out of a formula."""

import re
from dataclasses import replace

from services.proof_check.proof import cues
from services.proof_check.proof.pieces import NEW_LINE, Kind, Piece

_LONGEST_UNIT = 6
_OPERATORS = {"plus": "+", "minus": "-", "divided": "÷"} | dict.fromkeys(
    ("times", "mal", "multiplied", "of", "von"), "×"
)
_ENDS_IN_A_SHARE = re.compile(r"(?:\d\\?%|\d/\d+|frac\{\d+\}\{\d+\})$")
_BETWEEN_UNITS = ("/", "-")


def without_inner_words(pieces: list[Piece]) -> list[Piece]:
    return _with_asides(_without_units(_with_operators(pieces)))


def _without_units(pieces: list[Piece]) -> list[Piece]:
    """Any noun may be a unit here. It is taken out, and kept on the piece before, if the formula goes on."""
    kept: list[Piece] = []
    index = 0
    while index < len(pieces):
        piece = pieces[index]
        kept.append(piece)
        index += 1
        if piece.kind in (Kind.NUMBER, Kind.CLOSE) and (end := _unit_end(pieces, index)):
            piece.unit = " ".join(one.text for one in pieces[index:end])
            index = end
    return kept


def _with_operators(pieces: list[Piece]) -> list[Piece]:
    """Between two numbers, `times` and the `of` of `20% of 50` are signs."""
    kept: list[Piece] = []
    for index, piece in enumerate(pieces):
        if piece.text == "by" and kept and kept[-1].text in ("divided", "multiplied"):
            piece = replace(kept.pop(), end=piece.end)
        if (
            piece.kind is Kind.WORD
            and piece.text in _OPERATORS
            and _joins_numbers(piece, kept, pieces[index + 1 : index + 3])
        ):
            piece = replace(piece, kind=Kind.OPERATOR, text=_OPERATORS[piece.text], in_words=True)
        kept.append(piece)
    return kept


def _joins_numbers(word: Piece, before: list[Piece], after: list[Piece]) -> bool:
    earlier = [one for one in before[-9:] if one.text]
    following = next((one for one in after if one.text), None)
    if not earlier or not following or following.kind is not Kind.NUMBER:
        return False
    if word.text not in ("of", "von"):
        return earlier[-1].kind is Kind.NUMBER
    return bool(_ENDS_IN_A_SHARE.search("".join(one.text for one in earlier)))


def _unit_end(pieces: list[Piece], start: int) -> int | None:
    ahead = pieces[start : start + _LONGEST_UNIT + 3]
    bracketed = bool(ahead) and ahead[0].text == "("
    length = int(bracketed or (len(ahead) > 1 and ahead[0].text == "/" and not ahead[1].spaced))
    first = length
    while length < len(ahead) - 1 and _is_unit_word(ahead[length]):
        length += 1
        if ahead[length].text == "^" and length + 2 < len(ahead) and ahead[length + 1].kind is Kind.NUMBER:
            length += 2
        elif ahead[length].text in ("²", "³"):
            length += 1
        if ahead[length:] and ahead[length].text in _BETWEEN_UNITS and not ahead[length].spaced:
            length += any(map(_is_unit_word, ahead[length + 1 : length + 2]))
    if length == first or length + bracketed >= len(ahead) or (bracketed and ahead[length].text != ")"):
        return None
    following = ahead[length + bracketed]
    goes_on = (
        (first and not bracketed)
        or following.kind in (Kind.OPERATOR, Kind.RELATION, Kind.CLOSE)
        or following.text == "x"
    )
    return start + length + bracketed if goes_on and following.text != ":" else None


def _is_unit_word(piece: Piece) -> bool:
    return piece.kind is Kind.WORD and piece.text not in cues.NEVER_UNITS


def _with_asides(pieces: list[Piece]) -> list[Piece]:
    """Round brackets that hold words or a relation become punctuation, as do brackets left open in a line."""
    opened: list[Piece] = []
    wordy: set[int] = set()
    for piece in pieces:
        if piece.kind is Kind.OPEN:
            opened.append(piece)
        elif piece.kind in (Kind.WORD, Kind.RELATION) and opened:
            wordy.add(id(opened[-1]))
        elif piece.kind is Kind.CLOSE and opened:
            if id(opening := opened.pop()) in wordy and opening.text == "(":
                opening.kind = piece.kind = Kind.PUNCTUATION
        elif piece.text == NEW_LINE:
            opened.clear()
    return pieces
