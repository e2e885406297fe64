"""Recognises which theorems a reason names, however it is worded."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import log
from pathlib import Path

from rapidfuzz.distance import LCSseq

from stepmark.maths.geometry.facts import POINT
from stepmark.maths.geometry.symbols import nearest_word, plain_symbols
from stepmark.maths.geometry.theorems import theorems
from stepmark.tables import read_table

_POSSESSIVE = r"'s?\b"
_SYMBOLS = [
    (r"(?:\|\||∥|//)\s?-?(?:o?gram|gm)", "parallelogram"),
    (r"(?i:\bdef\w*\.? (?:of )?(?:an )?alt\.?$)", "definition altitude"),
    # A reference to an earlier item, such as "from (a)"
    (r"(?i:^(?:from|by|see) )?\(?\b[a-h]\)$|^(?:from|by|see) [a-h]$", "part"),
    (r"(?<=s )(?:are )?(?:all )?the same$|\bsame (?:length|size)\b", "equal"),
    (r"=>|->|⇒", "then"),
    (r"[∠<]'?s?", "angle"),
    (r"△'?s?", "triangle"),
    (r"\|\||∥|//", "parallel"),
    (r"⊥|_\|_", "perpendicular"),
    (r"≅", "congruent"),
    (r"=", "equal"),
    (r"~", "similar"),
    (r"⊙", "circle"),
    (rf"{_POSSESSIVE}|°", ""),
]
"""Signs and shorthands, and the words that they stand for in a reason."""
_REFERENCE_WORDS = r"(?:rows?|steps?|lines?|statements?|from|by|see|using|zeilen?|schritte?n?|aus|nach|mit)"
_NUMBER = r"\b\d{1,2}\b(?![°:/])"
_REFERENCES = re.compile(
    rf"(?:\b{_REFERENCE_WORDS} ?\(?|[(\[#]|^|[,;] ?){_NUMBER}"
    rf"(?:[ ,&+()\[\]-]*(?:(?:and|und|to|in|into) \(?)?{_NUMBER})*[)\]]?",
    re.IGNORECASE,
)
"""`from 2 and 3`, `(1, 4)` or `Zeile 5`."""
_SUM = re.compile(r"[\d .,°()+*/^=√-]*\d[ °)]*[-+*/^=][\d .,°()+*/^=√-]+")
"""Numbers and signs alone, as in `180° - 70° = 110°`."""
_RIVAL = 0.75
"""A name with this share of the weightiest name's weight is taken as cited too."""
_WEAK = frozenset({"equal", "angle", "side", "line", "triangle", "two", "same"})
_ANGLE_SIZES = frozenset({30, 45, 60, 90})


@dataclass(frozen=True, slots=True)
class Reason:
    text: str = ""
    cited: frozenset[str] = frozenset()
    """Every theorem that the words can mean."""
    rows: tuple[int, ...] = ()
    has_words: bool = False
    is_certain: bool = False
    """All its telling words are accounted for, so that it can fairly be called wrong."""
    is_sentence: bool = False
    """It says more than a name, so that a theorem may have been taken for its converse."""


@dataclass(frozen=True, slots=True)
class _Name:
    theorem: str
    words: tuple[str, ...]
    bag: frozenset[str]


class _Vocabulary:
    def __init__(self) -> None:
        data = read_table(Path(__file__).with_name("words.yaml"))
        self._spellings: dict[str, str] = {
            w.strip(): m for m, words in data["reason_spellings"].items() for w in words.split(",")
        }
        self._phrases = {
            p.strip(): m for m, phrases in data["reason_phrases"].items() for p in phrases.split(",")
        }
        longest_first = sorted(self._phrases, key=len, reverse=True)
        self._phrase_pattern = re.compile(rf"\b(?:{'|'.join(longest_first)})\b")
        self._ignored = frozenset(data["ignored_in_reasons"].split())
        self.fillers = frozenset(data["fillers"].split())
        titles = [
            (key, re.sub(_POSSESSIVE, "", name))
            for key, entry in theorems().items()
            for names in entry.names.values()
            for name in names
        ]
        written = {word for _, name in titles for word in _split(name)} | set(" ".join(self._phrases).split())
        written |= {*self._spellings, *self._spellings.values(), *self._ignored, *self.fillers}
        self._known = dict.fromkeys(sorted(word for word in written if written.isdisjoint(_stems(word))))
        self.names = [
            _Name(key, words, frozenset(words)) for key, name in titles if (words := self.words(name))
        ]
        self.abbreviations = {word for _, name in titles for word in re.findall(r"\b[A-Z]{2,}\b", name)}
        taken = {name.bag - _WEAK for name in self.names}
        for name in list(self.names):
            bare = tuple(word for word in name.words if word != "theorem")
            if frozenset(bare) - _WEAK not in taken and not self.fillers.issuperset(bare):
                self.names.append(_Name(name.theorem, bare, frozenset(bare)))
        spread = Counter(word for _, word in {(name.theorem, w) for name in self.names for w in name.bag})
        self.weights = {word: log(1 + len(theorems()) / count) for word, count in spread.items()}

    def words(self, text: str) -> tuple[str, ...]:
        spelled = " ".join(map(self._spelled, _split(text)))
        merged = self._phrase_pattern.sub(lambda found: self._phrases[found[0]], spelled).split()
        return tuple("equal" if word == "congruent" else word for word in merged if word not in self._ignored)

    def knows(self, word: str) -> bool:
        return word in self._known

    def _spelled(self, word: str) -> str:
        forms = (word, *_stems(word))
        known = (form for form in forms if form in self._known)
        word = next(known, None) or next(
            filter(None, (nearest_word(f, self._known.keys()) for f in forms[:2])), word
        )
        return self._spellings.get(word, word)


def _stems(word: str) -> list[str]:
    """Without an English plural, or a German ending."""
    plural = [word[:-1]] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else []
    return plural + [
        word.removesuffix(end)
        for end in ("e", "en", "er", "es", "em", "n")
        if word.endswith(end) and len(word) > 8
    ]


def _split(text: str) -> list[str]:
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("satzes", "satz"))
    return re.findall(r"[a-z]+(?:_[a-z]+)?|\d+", re.sub("[\u0300-\u036f]", "", decomposed))


@cache
def _vocabulary() -> _Vocabulary:
    return _Vocabulary()


def _in_words(text: str) -> str:
    """With `s.a.s.` and `S-A-S` as SAS, signs as words, and no names of points."""
    text = re.sub(
        r"\b(?:[A-Za-z]\.){2,}(?:[A-Za-z]\b)?", lambda found: found[0].replace(".", "").upper() + " ", text
    )
    text = re.sub(r"\b[SAH](?:[- ][SAL]){1,2}\b", lambda found: re.sub("[- ]", "", found[0]), text)
    text = re.sub(rf"[∠△<] ?(?:{POINT})+(?![a-z])", " ", text)
    for sign, word in _SYMBOLS:
        text = re.sub(sign, f" {word} ", text)
    names = rf"\b(?:{POINT}){{2,4}}\b|\b(?![FZCUXE][- ][aW])[A-Z]\b"
    return re.sub(names, lambda found: found[0] if _is_word(found[0]) else " ", text)


def _is_word(capitals: str) -> bool:
    """Rather than the names of points."""
    return capitals in _vocabulary().abbreviations or (
        len(capitals) > 3 and _vocabulary().knows(capitals.lower())
    )


def _without_references(text: str) -> tuple[str, tuple[int, ...]]:
    rows: list[int] = []

    def taken(found: re.Match[str]) -> str:
        numbers = [int(number) for number in re.findall(r"\d+", found[0])]
        if _ANGLE_SIZES.issuperset(numbers) or re.match(r"\.? ?Strahlensatz", text[found.end() :]):
            return found[0]
        rows.extend(numbers)
        return " "

    return _REFERENCES.sub(taken, text), tuple(rows)


def _best_names(words: tuple[str, ...]) -> list[_Name]:
    """The weightiest name in the words, its near rivals, and any that account for further telling words."""
    vocabulary, bag = _vocabulary(), frozenset(words)
    contained: dict[frozenset[str], list[_Name]] = {}
    for name in vocabulary.names:
        if name.bag <= bag:
            contained.setdefault(name.bag, []).append(name)
    weight = {found: round(sum(sorted(vocabulary.weights[word] for word in found)), 6) for found in contained}
    chosen: list[_Name] = []
    for level in sorted(set(weight.values()), reverse=True):
        explained = vocabulary.fillers.union(*(name.bag for name in chosen))
        is_rival = level >= _RIVAL * max(weight.values())
        whole = [found for found in contained if weight[found] == level and not _is_outdone(found, contained)]
        for found in (found for found in whole if is_rival or found - explained):
            order = [LCSseq.similarity(name.words, words) / len(name.words) for name in contained[found]]
            chosen += [name for name, fit in zip(contained[found], order, strict=True) if fit == max(order)]
    return chosen


def _is_outdone(bag: frozenset[str], contained: Mapping[frozenset[str], Sequence[_Name]]) -> bool:
    """By a fuller name; but "equal" or "angle" tells theorems apart only among close relatives."""
    families = {theorems()[name.theorem].close for name in contained[bag]} - {""}
    return any(
        other - bag - _WEAK or any(theorems()[name.theorem].close in families for name in names)
        for other, names in contained.items()
        if bag < other
    )


@lru_cache(maxsize=4096)
def read_reason(text: str) -> Reason:
    if "=" in text and _SUM.fullmatch(plain_symbols(text)):
        return Reason(text, frozenset({"algebra"}), has_words=True, is_certain=True)
    remaining, rows = _without_references(plain_symbols(text).strip())
    cited: set[str] = set()
    words = _vocabulary().words(_in_words(remaining))
    plain = tuple(word for word in words if word != "converse")
    names = _best_names(plain)
    for part in re.split(r"[,;+&()]| and ", remaining)[:8] if names else ():
        # A list of reasons: each may be a whole name by itself.
        listed = _vocabulary().words(_in_words(part))
        names += [
            name
            for name in _best_names(listed)
            if name.words == listed and (len(listed) > 1 or not name.bag <= _vocabulary().fillers)
        ]
    for key in (name.theorem for name in names):
        cited.update(_converses(key) if "converse" in words else (key, *theorems()[key].also))
    for name in names:
        # The same words in another order may as well be the converse.
        if LCSseq.similarity(name.words, plain) < len(name.words) and "converse" not in words:
            cited.update(filter(None, (theorems()[name.theorem].converse_of, *_converses(name.theorem))))
    explained = frozenset().union(*(name.bag for name in names))
    unexplained = set(plain) - explained - _vocabulary().fillers
    return Reason(
        text=text,
        cited=frozenset(cited),
        rows=rows,
        has_words=bool(words) or (not rows and any(map(str.isalnum, text))),
        is_certain=bool(cited) and not unexplained and 2 * len(explained) >= len(set(plain)),
        is_sentence=bool({"if", "then"} & set(words) - explained) or len(set(plain) - explained) > 2,
    )


def _converses(key: str) -> list[str]:
    return [other.key for other in theorems().values() if other.converse_of == key] or [key]
