"""Answers as the learner sees them: which patterns each has, and whether it is correct."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from stepmark.patterns.tree import Tree

LEAST_SUPPORT = 5
_MOST_PATTERNS = 4_000
# Bounds memory. A pattern that first appears this late is a rare one.
_MOST_REMEMBERED = 1_000_000

Flags: TypeAlias = NDArray[np.bool_]
Indexes: TypeAlias = NDArray[np.intp]

_NOTHING = np.zeros(0, dtype=np.intp)


@dataclass(frozen=True, slots=True)
class Table:
    """A row for each answer, and a column for each pattern."""

    has: Flags
    correct: Flags
    readable: Flags
    copies: Indexes
    """At the first row of each shape and label, how many there are; elsewhere 0."""


class Corpus:
    def __init__(
        self,
        answers: Iterable[tuple[str, Tree | None]],
        correct: Sequence[bool],
        extract: Callable[[Tree], set[str]],
    ) -> None:
        """Each answer is its shape, which copies share, and its tree, or None if it could not be read."""
        numbers: dict[str, int] = {}
        shapes: dict[bytes, int] = {}
        self.patterns_of: list[Indexes] = []
        """For each shape, the numbers of all its patterns."""
        shape_of, readable = array("q"), []
        for written, tree in answers:
            shape = blake2b(written.encode()).digest()
            if shape not in shapes:
                shapes[shape] = len(shapes)
                found = sorted(extract(tree)) if tree else []
                if len(numbers) > _MOST_REMEMBERED:
                    found = [pattern for pattern in found if pattern in numbers]
                columns = [numbers.setdefault(pattern, len(numbers)) for pattern in found]
                self.patterns_of.append(np.array(columns, dtype=np.intp))
            shape_of.append(shapes[shape])
            readable.append(tree is not None)
        self.shapes: Indexes = np.array(shape_of, dtype=np.intp)
        self.correct: Flags = np.array(correct, dtype=bool)
        self.readable: Flags = np.array(readable, dtype=bool)
        self.sizes = np.array([pattern.count(" ") + 1 for pattern in numbers], dtype=int)
        self._keep_common(list(numbers))

    def _keep_common(self, patterns: list[str]) -> None:
        """Numbers them clearest first, so that of two that say the same, the clearer is kept."""
        support = np.bincount(np.concatenate([_NOTHING, *self.patterns_of]), minlength=len(patterns))
        common = sorted(
            np.flatnonzero(support >= LEAST_SUPPORT).tolist(),
            key=lambda column: _obscurity(patterns[column]),
        )
        renumbered = np.full(len(patterns), -1)
        renumbered[common] = np.arange(len(common))
        self._columns_of = [(new := renumbered[old])[new >= 0] for old in self.patterns_of]
        self.patterns = [patterns[column] for column in common]

    def selected(self, rows: Indexes) -> Indexes:
        """The patterns that enough different answers among `rows` have, and only one of any that coincide."""
        owned = [self._columns_of[shape] for shape in np.unique(self.shapes[rows])]
        columns = np.concatenate([_NOTHING, *owned])
        support = np.bincount(columns, minlength=len(self.patterns))
        # Patterns with the same sum of their owners' random numbers have the same owners.
        marks = np.random.default_rng(0).integers(1, 2**63, len(owned), dtype=np.uint64)
        owners: Any = np.zeros(len(self.patterns), dtype=np.uint64)
        np.add.at(owners, columns, np.repeat(marks, list(map(len, owned))))
        firsts = np.unique(owners, return_index=True)[1]
        firsts = firsts[support[firsts] >= LEAST_SUPPORT]
        return np.sort(firsts[np.lexsort((firsts, -support[firsts]))][:_MOST_PATTERNS])

    def table(self, rows: Indexes, columns: Indexes) -> Table:
        place = np.full(len(self.patterns), len(columns))
        place[columns] = np.arange(len(columns))
        has = np.zeros((len(rows), len(columns) + 1), dtype=bool)
        for flags, shape in zip(has, self.shapes[rows], strict=True):
            flags[place[self._columns_of[shape]]] = True
        kinds = 2 * self.shapes[rows] + self.correct[rows]
        _, firsts, counts = np.unique(kinds, return_index=True, return_counts=True)
        copies = np.zeros(len(rows), dtype=np.intp)
        copies[firsts] = counts
        return Table(has[:, :-1], self.correct[rows], self.readable[rows], copies)


def _obscurity(pattern: str) -> tuple[bool, int, str]:
    """Three nodes, as in `(Subscript (slice -1))`, say more than one and are still read at a glance."""
    return pattern.startswith("(Module"), abs(pattern.count(" ") + 1 - 3), pattern
