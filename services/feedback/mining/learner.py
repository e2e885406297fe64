"""Unordered rules after CN2: find the best rule by beam search, set aside what it explains, and repeat.

Sets of answers are rows of bits, so one count covers every way to extend a rule.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from services.feedback.mining.corpus import LEAST_SUPPORT, Flags, Table

_LEAST_ACCURACY = 0.9
_MOST_TERMS = 3
# The likelihood ratio at which a term is significant at 0.05: chi-squared with one degree of freedom.
_SIGNIFICANT = 3.841

# A term may become significant only once others stand beside it.
_PROMISING = 0.5
_BEAM = 6
_TRIED = 20
_MOST_RULES = 60
# How many average answers are added to a rule's own when judging it, which favours general rules.
_CAUTION = 8
_LEAST_NEWS = 3
# A longer rule must be this much better, since a teacher has to read it.
_TERM_COST = 0.02


@dataclass(frozen=True, slots=True)
class Learned:
    present: tuple[int, ...]
    absent: tuple[int, ...]
    correct: bool
    """What it predicts."""

    def covers(self, table: Table) -> Flags:
        has = table.has
        covered: Flags = table.readable & has[:, self.present].all(1) & ~has[:, self.absent].any(1)
        return covered


class Rules(NamedTuple):
    n_presence: list[Learned]
    n: list[Learned]
    """Those of `n_presence`, then rules that may also use absence, for what is left."""
    p: list[Learned]


def learn(table: Table) -> Rules:
    wrong = _Search(table, correct=False)
    by_presence = list(wrong.rules(with_absence=False))
    with_absence = by_presence + list(wrong.rules(with_absence=True))
    right = _Search(table, correct=True)
    return Rules(by_presence, with_absence, list(right.rules(with_absence=False)))


def rules_by_presence(table: Table) -> list[Learned]:
    """`n_presence` alone."""
    return list(_Search(table, correct=False).rules(with_absence=False))


class _Search:
    """A term is a pattern's column, or for its absence that plus the number of columns."""

    def __init__(self, table: Table, correct: bool) -> None:
        self._correct = correct
        self._columns = table.has.shape[1]
        ours, theirs = (table.readable & (table.correct == label) for label in (correct, not correct))
        self._ours, self._theirs = _Answers(table, ours), _Answers(table, theirs)
        self._prior = ours.sum() / max(table.readable.sum(), 1)
        self._unexplained = self._ours.everyone.copy()
        self._known: dict[tuple[int, ...], tuple[Any, Any, Any]] = {}

    def rules(self, with_absence: bool) -> Iterator[Learned]:
        columns = self._columns
        for _ in range(_MOST_RULES):
            if not (terms := self._best(columns * (1 + with_absence))):
                return
            self._unexplained &= ~self._ours.covered(terms)
            present = tuple(term for term in terms if term < columns)
            yield Learned(present, tuple(term - columns for term in terms if term >= columns), self._correct)

    def _best(self, usable: int) -> tuple[int, ...]:
        best: tuple[float, tuple[int, ...]] = -1, ()
        beam: list[tuple[int, ...]] = [()]
        for _ in range(_MOST_TERMS):
            promising: dict[tuple[int, ...], float] = {}
            for terms in beam:
                added, false, finished = self._extensions(terms)
                news = self._ours.counts(self._ours.covered(terms) & self._unexplained, added)
                useful = (news >= _LEAST_NEWS) & (added < usable)
                quality = (news + _CAUTION * self._prior) / (news + false + _CAUTION)
                merit = quality - _TERM_COST * len(terms)
                for at in _highest(merit, useful & finished & (merit > best[0]), _TRIED):
                    if self._each_term_significant(rule := (*terms, int(added[at]))):
                        best = merit[at], rule
                        break
                promise = news * news / np.maximum(news + false, 1) ** 1.5 * quality
                for at in _highest(promise, useful & (false > 0), _BEAM):
                    promising[tuple(sorted((*terms, int(added[at]))))] = promise[at]
            beam = sorted(promising, key=promising.__getitem__, reverse=True)[:_BEAM]
        return best[1]

    def _extensions(self, terms: tuple[int, ...]) -> tuple[Any, Any, Any]:
        """The terms worth adding, how many of the other class each leaves, and whether that makes a rule."""
        if terms not in self._known:
            ours, theirs = self._ours.covered(terms), self._theirs.covered(terms)
            added = np.arange(2 * self._columns)
            for_, against = ours & self._ours.distinct, theirs & self._theirs.distinct
            support = self._ours.counts(for_, added)
            added, support = added[support >= LEAST_SUPPORT], support[support >= LEAST_SUPPORT]
            ratio = _likelihood_ratio(
                support, self._theirs.counts(against, added), _size(for_), _size(against)
            )
            added, significant = added[ratio > _PROMISING], ratio[ratio > _PROMISING] > _SIGNIFICANT
            true, false = self._ours.counts(ours, added), self._theirs.counts(theirs, added)
            self._known[terms] = added, false, significant & (true > _LEAST_ACCURACY * (true + false))
        return self._known[terms]

    def _each_term_significant(self, terms: tuple[int, ...]) -> bool:
        def support(some: tuple[int, ...]) -> list[int]:
            return [_size(side.covered(some) & side.distinct) for side in (self._ours, self._theirs)]

        whole = support(terms)
        others = (terms[:index] + terms[index + 1 :] for index in range(len(terms) - 1))
        return all(_likelihood_ratio(*whole, *support(rest)) > _SIGNIFICANT for rest in others)


class _Answers:
    """The answers of one class."""

    def __init__(self, table: Table, rows: Flags) -> None:
        self.everyone = _bits(rows[rows])
        self.distinct = _bits(table.copies[rows] > 0)
        has = _bits(table.has[rows].T)
        self._meeting = np.concatenate([has, ~has & self.everyone]).T.copy()

    def covered(self, terms: tuple[int, ...]) -> Any:
        return self.everyone & np.bitwise_and.reduce(self._meeting[:, terms], axis=1)

    def counts(self, among: Any, terms: Any) -> Any:
        words = np.flatnonzero(among)
        meeting = self._meeting[words].take(terms, axis=1)
        return np.bitwise_count(meeting & among[words, None]).sum(axis=0, dtype=np.int32).astype(float)


def _bits(flags: Flags) -> Any:
    padding = [(0, 0)] * (flags.ndim - 1) + [(0, -flags.shape[-1] % 64)]
    return np.ascontiguousarray(np.packbits(np.pad(flags, padding), axis=-1)).view(np.uint64)


def _size(bits: Any) -> int:
    return int(np.bitwise_count(bits).sum())


def _highest(scores: Any, eligible: Any, count: int) -> Any:
    places = np.flatnonzero(eligible)
    if len(places) > count:
        places = places[scores[places] >= np.partition(scores[places], -count)[-count]]
    return places[np.argsort(-scores[places], kind="stable")[:count]]


def _likelihood_ratio(ours: Any, theirs: Any, all_ours: Any, all_theirs: Any) -> Any:
    """The G statistic for a term that keeps these of all; zero unless it raises our share."""

    def entropy(a: Any, b: Any) -> Any:
        return sum(sign * n * np.log(np.maximum(n, 1)) for sign, n in ((1, a + b), (-1, a), (-1, b)))

    gain = (
        entropy(all_ours, all_theirs) - entropy(ours, theirs) - entropy(all_ours - ours, all_theirs - theirs)
    )
    return 2 * gain * (ours * all_theirs > theirs * all_ours)
