"""Turns the many ways of typing a statement (LaTeX, ASCII, words) into one."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from stepmark.maths.geometry.facts import POINT
from stepmark.tables import read_table

_NAMES = f"(?:{POINT})+"
_LOOKALIKES = str.maketrans(
    {"²": "^2", "³": "^3", "⁴": "^4", "½": "(1/2)", "¼": "(1/4)", "¾": "(3/4)", "⅓": "(1/3)", "⅔": "(2/3)"}
    | dict.fromkeys("º˚∘", "°")
    | dict.fromkeys("∡∢⦟", "∠")
    | dict.fromkeys("Δ∆▲▵⊿", "△")
    | dict.fromkeys("≡≌⩭≃", "≅")
    | dict.fromkeys("∼∽⁓", "~")
    | dict.fromkeys("‖⫽", "∥")
    | dict.fromkeys("⟂┴⏊", "⊥")
    | dict.fromkeys("×·⋅∙•", "*")
    | dict.fromkeys("−–—", "-")
    | dict.fromkeys("′’`´", "'")
    | dict.fromkeys("⟹→⟶∴", "⇒")
    | dict.fromkeys("\u0304\u0305\u20d7\u200b\ufeff$", "")
    | {"÷": "/", "⁄": "/", "″": "''", "⩽": "≤", "⩾": "≥", "◠": "⌒", "⌢": "⌒", "▱": " parallelogram "}
)
_COMMANDS = {
    "angle": "∠", "measuredangle": "m∠", "sphericalangle": "∠", "triangle": "△", "Delta": "△",
    "bigtriangleup": "△", "cong": "≅", "equiv": "≅", "sim": "~", "parallel": "∥", "perp": "⊥", "bot": "⊥",
    "circ": "°", "degree": "°", "cdot": "*", "times": "*", "div": "/", "lt": " < ", "gt": " > ", "le": "≤",
    "leq": "≤", "ge": "≥", "geq": "≥", "approx": "≈", "pi": "π", "alpha": "α", "beta": "β", "gamma": "γ",
    "delta": "δ", "theta": "θ", "phi": "φ", "varphi": "φ", "Rightarrow": "⇒", "implies": "⇒",
    "to": "⇒", "in": " is on ", "odot": " circle ", "cap": "∩", "left": "", "right": "", "quad": " ",
    "displaystyle": "", "therefore": "⇒",
}  # fmt: skip
_WRAPPERS = {"widehat": "∠", "hat": "∠", "overarc": "⌒", "overparen": "⌒", "arc": "⌒", "wideparen": "⌒"}


def _without_latex(text: str) -> str:
    text = re.sub(r"\\[()\[\],;:! ]|\\\\|&", " ", text.replace(r"\|", "∥"))
    text = re.sub(r"\\(?:overset|stackrel)\{\\(?:large)?\\?frown\}", r"\\arc", text)
    text = re.sub(rf"({POINT})\\(?:wide)?hat ?\{{?({POINT})\}}?({POINT})", r"∠\1\2\3", text)
    text = re.sub(r"\\([A-Za-z]+)", lambda found: _COMMANDS.get(found[1], found[0]), text)
    text = re.sub(r"\\[dt]?frac ?(\d) ?(\d)", r"(\1/\2)", text)
    text = re.sub(
        r"([_^])\{([^{}]*)\}", lambda m: m[1] + (f"({m[2]})" if len(m[2].strip()) > 2 else m[2].strip()), text
    )
    for _ in range(8):  # One level of braces a turn, innermost first
        text = re.sub(r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", r"((\1)/(\2))", text)
        text = re.sub(r"\\sqrt ?\{([^{}]*)\}", r"√(\1)", text)
        text = re.sub(
            r"\\(?![dt]?frac|sqrt)([a-z]+) ?\{([^{}]*)\}", lambda m: f" {_WRAPPERS.get(m[1], '')}{m[2]}", text
        )
    text = re.sub(r"([△∠]) ?\{([^{}]*)\}", r"\1\2", text)
    return text.replace("\\sqrt", "√").replace("^°", "°")


_ASCII = [
    # 40^o and 40o
    (r"\^ ?[o0](?![\w.])|(?<=\d)o\b", "°"),
    (r"~=|=~|==", "≅"),
    (r"\|\|\|", "~"),
    (rf"\|({POINT}{POINT})\|", r"\1"),
    (r"\|\||//", "∥"),
    (r"_\|_", "⊥"),
    # Bold type, as against a power
    (r"^\*\*|\*\*(?! ?\d)", ""),
    (r"\*\*", "^"),
    (r"/_", "∠"),
    # The angle sign of \angle\frac{ABC}{2}
    (r"∠ ?\(\((?=[A-Z])", "((∠"),
    # mAB, the measure of AB
    (rf"\bm(?={POINT}{POINT}\b)", ""),
    # <abc
    (r"(^|[-+=≅] ?)<(?=[a-z]{3}\b)", r"\1∠"),
    (r"=>|->", "⇒"),
    (r"<=", "≤"),
    (r">=", "≥"),
    (r"(?<=[A-Z])_(?=\d)", ""),
    (r"∈", " is on "),
    (r"⊙", " circle "),
    (r"(?<=\d),(?=\d)", "."),
    # `<` is an angle sign wherever no value stands before it.
    (r"(^|[-+=≅<>≤≥(*/,;:⇒]|\b[a-zA-Z][a-z]+|\bm) ?< ?(?=[A-Z\d])", r"\1 ∠"),
    # 2<ABC
    (rf"(?<![\d°A-Z])(\d+|\(\d/\d\))<(?=(?:{POINT}){{3}})", r"\1∠"),
]
"""Keyboard spellings of the signs. Like `_SIGNS`, they are applied in this order."""
_SIGNS = [
    # An angle, a triangle or an arc is its sign and then its letters, with no space or brackets
    (r"\b(?:m|measure of|measure) ?(?=[∠⌒])", "m"),
    (r"([∠△⌒]) +", r"\1"),
    (rf"([∠△]{POINT}) ({POINT}) ({POINT})\b", r"\1\2\3"),
    (rf"([∠△⌒])\( ?({_NAMES}) ?\)", r"\1\2"),
    (rf"\bm ?\( ?([∠⌒]{_NAMES}) ?\)", r"m\1"),
    (rf"\b(?:m|length of|length) ?({POINT}{POINT})\b", r"\1"),
    # Areas become ▨ABC and perimeters ⬡ABC, from words, S(ABC), P(ABC) and [ABC]
    (rf"(△?{_NAMES}) and (△?{_NAMES}) have (?:equal|the same) (area|perimeter)s?", r"\3 \1 = \3 \2"),
    (r"\bmajor ⌒", "⌓"),
    (r"(?<![a-z])perimeter\b", "⬡"),
    (r"(?<![a-z])area\b", "▨"),
    (rf"(?<![\w∠△])[SA](?:_|(?= ?[(△]))(?= ?\(? ?△?(?:{POINT}){{3}})", "▨"),
    (rf"(?<![\w∠△])P(?:_|(?= ?[(△]))(?= ?\(? ?△?(?:{POINT}){{3}})", "⬡"),
    (rf"\[ ?△?((?:{POINT}){{3,}}) ?\]", r"▨\1"),
    (rf"([▨⬡])[ _]*(?:of )?\( ?(?:[a-z]+ |△)?({_NAMES}) ?\)", r"\1\2"),
    (rf"([▨⬡])[ _]*(?:of )?(?:[a-z]+ |△)?({_NAMES})", r"\1\2"),
    # Units
    (
        r"(?<=[\d)]) ?(?:square |sq )?(?:[cmdk]m|m(?![∠⌒])|in|inches|ft|units?)\b"
        r"(?: ?\^ ?2| squared)?(?! ?[A-Z△])",
        "",
    ),
    (r" squared\b", "^2"),
    (r"(?<=[A-Z\d)]) x (?=[A-Z\d(∠])", " * "),
    # Articles, and nouns before a name
    (r"\b(?:the|an|a)\b ?(?=[a-z]{3}|[∠△⌒▨⬡]|m∠)", ""),
    (rf"\b(?:(?:line )?segments?|lines?|sides?|rays?|points?|legs?|vertex) (?={POINT}(?![a-z]))", ""),
]


@cache
def _words() -> dict[str, str]:
    """Each known word or phrase, and what it stands for."""
    data = read_table(Path(__file__).with_name("words.yaml"))
    known = {word: word for word in data["statement_words"].split()}
    spellings = data["statement_spellings"].items()
    return known | {word.strip(): meaning for meaning, words in spellings for word in words.split(",")}


@cache
def _phrases() -> re.Pattern[str]:
    longest_first = sorted((phrase for phrase in _words() if " " in phrase), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(longest_first)})\b")


def nearest_word(word: str, known: Collection[str]) -> str | None:
    """The known word that this one misspells. Longer words may stray further."""
    slips = (len(word) >= 5) + (len(word) >= 8) + (len(word) >= 12)
    found = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else None


def _spelled(found: re.Match[str], points: Collection[str]) -> str:
    word = found[0]
    lower = word.lower()
    if word.isupper() and (len(word) < 5 or lower not in _words()):
        return word
    if lower in _words():
        return lower
    if len(word) <= 4 and set(word.upper()) <= set(points):
        return word.upper()
    return nearest_word(lower, _words().keys()) or lower


def plain_symbols(text: str) -> str:
    """Without look-alikes, LaTeX, or the hat with which AB̂C names an angle."""
    text = re.sub(
        "([A-Z])\u0302([A-Z]?)", r"∠\1\2", unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
    )
    text = unicodedata.normalize("NFC", re.sub(r"\b([A-Z])∠([A-Z]{2})\b", r"∠\1\2", text))
    return _without_latex(text) if "\\" in text or "{" in text else text


def standard(text: str, points: Collection[str] = ()) -> str:
    """Lower-case words, one sign for each idea, single spaces. `ab` is read as AB if both are `points`."""
    text = " ".join(plain_symbols(text).split())
    for old, new in _ASCII:
        text = re.sub(old, new, text)
    # Words are parted from names, as in `angleABC`, and then spelt alike.
    text = re.sub(r"(?<=[a-z]{3})(?=[A-Z]{2})|(?<=[A-Z]{2})(?=[a-z]{2})|(?<=[a-z]{2})(?=[∠△])", " ", text)
    text = re.sub(r"(?<=[a-z]{2})[-.](?=[a-z ])", " ", text)
    text = re.sub(r"[A-Za-zÄÖÜäöüß]{2,}", lambda found: _spelled(found, points), text)
    text = _phrases().sub(lambda found: _words()[found[0]], " ".join(text.split()))
    text = re.sub(r"[a-zäöüß]{2,}", lambda found: _words().get(found[0], found[0]), text)
    # Before a name, the words angle, triangle and arc become signs.
    text = re.sub(
        rf"(?<![a-z])(?:angles?|∠s) ?(?=∠?(?:{POINT}(?![a-z])|{POINT}{POINT}|\d))∠?",
        "∠",
        " ".join(text.split()),
    )
    text = re.sub(rf"\b(?:triangles?|△s) ?(?=△?(?:{POINT}){{3}})△?", "△", text)
    text = re.sub(rf"(?<![a-z])(?:minor )?arcs? ?(?=\(?{POINT}{POINT})", "⌒", text)
    for old, new in _SIGNS:
        text = re.sub(old, new, text)
    return " ".join(text.split()).strip(" .,;")
