"""Signs that an answer only looks like a good one. Likeness of words misses each of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from typing import Self

from services.rubric_scoring.short_answer.words import words_of
from stepmark.problems.short_answer import Example, ShortAnswerProblem
from stepmark.tables import read_table

_CUES = read_table(Path(__file__).with_name("cues.yaml"))
_GRAMMAR, _NEGATIONS, _DIRECTIONS = (
    frozenset(_CUES[key].split()) for key in ("grammar", "negations", "directions")
)
_OPPOSITES = [
    [re.compile("|".join(side.replace("*", r"\w*").split())) for side in pair] for pair in _CUES["opposites"]
]
_CLAUSE_END = re.compile(
    r"[.,;:!?](?!\d)|\b(?:and|because|but|so|therefore|und|weil|aber|deshalb|sondern)\b", re.IGNORECASE
)
_STEM = 5
_REACH = 2
_COPIED = 0.8
_MANY_CLAUSES = 100


@dataclass(frozen=True, slots=True)
class Clause:
    topic: frozenset[str]
    negated: bool
    leanings: frozenset[tuple[int, int]]
    """Which side it takes of which pair of opposites."""
    arrows: frozenset[tuple[str, str, str]]
    """Such as light, into, heat."""

    @classmethod
    def of(cls, text: str) -> Self:
        words = words_of(text)
        leanings = {
            word: (pair, side)
            for word in words
            for pair, sides in enumerate(_OPPOSITES)
            for side in (0, 1)
            if sides[side].fullmatch(word)
        }
        arrows = {
            (before, word, after)
            for at, word in enumerate(words)
            if word in _DIRECTIONS
            for before in _stems(words[:at])[-_REACH - 1 :]
            for after in _stems(words[at + 1 :])[:_REACH]
            if before != after
        }
        return cls(
            topic=frozenset(_stems([word for word in words if word not in leanings])),
            negated=sum(word in _NEGATIONS or word.endswith("n't") for word in words) % 2 == 1,
            leanings=frozenset(leanings.values()),
            arrows=frozenset(arrows),
        )

    @property
    def scales(self) -> set[int]:
        return {pair for pair, _ in self.leanings}

    def conflict(self, other: Self) -> str:
        turned = {(pair, 1 - side) for pair, side in self.leanings - other.leanings}
        opposite = bool(turned & (other.leanings - self.leanings))
        # "Not more" may well mean "less".
        if opposite != (self.negated != other.negated):
            return "reversed" if opposite else "negated"
        swapped = {(after, word, before) for before, word, after in self.arrows - other.arrows}
        return "reversed" if swapped & (other.arrows - self.arrows) else ""


class Doubter:
    def __init__(self, problem: ShortAnswerProblem, examples: Sequence[Example]) -> None:
        lowest = {criterion.name: criterion.scale[0].points for criterion in problem.criteria}
        credited = [one.answer for one in examples if any(p > lowest[name] for name, p in one.points.items())]
        sound = [*problem.model_answers, *credited, *(one.scale[-1].text for one in problem.criteria)]
        rubric = [level.text for criterion in problem.criteria for level in criterion.scale]
        self._clauses = list({clause for text in sound for clause in _clauses(text)})
        self._places: dict[str, list[int]] = {}
        for at, clause in enumerate(self._clauses):
            for stem in clause.topic:
                self._places.setdefault(stem, []).append(at)
        self._known = {
            stem for text in (*sound, *rubric, problem.question) for stem in _stems(words_of(text))
        }
        self._question = _phrases(problem.question)
        self._rubric = self._question.union(*map(_phrases, rubric))
        # The cues are of no use in another language, or where a list is what is asked for.
        self._wants_sentences = not _is_list(words_of(" ".join(problem.model_answers) or problem.question))

    def repeats_question(self, answer: str) -> bool:
        phrases = _phrases(answer)
        whole = len(phrases & self._question) >= _COPIED * len(self._question)
        return bool(phrases) and whole and phrases <= self._question

    def doubt(self, answer: str) -> str:
        """The first reason not to trust any marks that the answer earns; empty if there is none."""
        words, phrases = words_of(answer), _phrases(answer)
        stems = set(_stems(words))
        if len(phrases) > 1 and len(phrases & self._rubric) >= _COPIED * len(phrases):
            return "copied"
        if (self._wants_sentences and _is_list(words)) or (len(words) > 5 and _is_repetitive(words)):
            return "keywords"
        if len(stems & self._known) < len(stems) / 4:
            return "off_topic"
        return next(filter(None, map(self._conflict, _clauses(answer))), "")

    def _conflict(self, clause: Clause) -> str:
        """With the sound clauses that are most like it, unless one of those agrees."""
        shared = Counter(chain.from_iterable(self._places.get(stem, ()) for stem in clause.topic))
        most = max(shared.values(), default=0)
        # Among many clauses, some are a little alike by chance.
        needed = 1 / 3 if len(self._clauses) < _MANY_CLAUSES else 3 / 4
        if most < min(2, len(clause.topic)) or most < needed * len(clause.topic):
            return ""
        alike = [(n, self._clauses[at]) for at, n in shared.items() if n >= min(2, most)]
        # One that says nothing of more or less cannot vouch for either.
        alike = [(n, other) for n, other in alike if clause.scales & other.scales] or alike
        closest = max(n for n, _ in alike)
        return min(clause.conflict(other) for n, other in alike if n == closest)


def _clauses(text: str) -> Iterator[Clause]:
    return (clause for clause in map(Clause.of, _CLAUSE_END.split(text)) if clause.topic)


def _stems(words: Sequence[str]) -> list[str]:
    plain = (word for word in words if word not in _GRAMMAR and word not in _NEGATIONS and "'" not in word)
    return [word.removesuffix("s")[:_STEM] for word in plain if len(word) > 2]


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = words_of(text)
    return {tuple(words[at : at + 3]) for at in range(len(words) - 2)}


def _is_list(words: Sequence[str]) -> bool:
    spelt = [word for word in words if len(word) > 1 and not word[0].isdigit()]
    return len(spelt) > 3 and sum(word in _GRAMMAR for word in spelt) < len(spelt) / 8


def _is_repetitive(words: Sequence[str]) -> bool:
    """Prose uses a word several times, but seldom the same two in a row."""
    return len(set(pairwise(words))) < len(words) / 2
