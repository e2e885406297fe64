"""Whether two readings of a line say the same."""

import re

from rapidfuzz.distance import Levenshtein

from services.transcription.alphabet import COMMANDS
from services.transcription.reading.words import LETTERS, is_word

_SIGNS = {name: sign for sign, name in COMMANDS.items()} | {
    "le": "≤", "ge": "≥", "ne": "≠", "lt": "<", "gt": ">", "to": "→", "implies": "⇒", "dots": "…",
    "cdots": "…", "frac": "⁄", "dfrac": "⁄", "tfrac": "⁄", "circ": "°", "triangle": "Δ", "varphi": "φ",
}  # fmt: skip
_DECORATION = re.compile(
    r"\\(?:left|right|[bB]igg?|limits|displaystyle|q?quad|text(?:bf|it|rm)?|math(?:rm|bf|it)|operatorname)(?![a-zA-Z])"
    r"|\\[,;:! ()\[\]]|[$&]"
)
_UNICODE = str.maketrans({"−": "-", "–": "-", "²": "^2", "³": "^3", "*": "·", "⋅": "·", "△": "Δ", "’": "'"})
_LETTERS_FOR_A_SLIP = 5


def canonical(text: str) -> str:
    """One character a symbol, without what only changes how it is typeset."""
    text = _DECORATION.sub(" ", text)
    text = re.sub(r"\\([A-Za-z]+)", lambda command: _SIGNS.get(command[1], command[1]), text)
    text = re.sub(r"\s+", "", text).translate(_UNICODE)
    text = re.sub(r"\{([^{}])\}", r"\1", text).replace("^°", "°")
    return text.rstrip(".,;:")


def likeness(one: str, other: str) -> float:
    return Levenshtein.normalized_similarity(canonical(one).lower(), canonical(other).lower())


def agree(one: str, other: str) -> bool:
    """The mathematics must be the same, symbol for symbol. Words may differ by one letter."""
    (formulas, words), (other_formulas, other_words) = _apart(one), _apart(other)
    return canonical(one) == canonical(other) or (
        formulas == other_formulas
        and len(words) == len(other_words)
        and all(
            Levenshtein.distance(a, b) <= (len(a) >= _LETTERS_FOR_A_SLIP)
            for a, b in zip(words, other_words, strict=True)
        )
    )


def _apart(text: str) -> tuple[str, list[str]]:
    words = [word for word in LETTERS.findall(text) if is_word(word)]
    rest = LETTERS.sub(lambda word: "" if is_word(word[0]) else word[0], text)
    return canonical(re.sub(r"(?<!\d)[.,;:]|[.,;:](?!\d)", "", rest)), [word.lower() for word in words]
