"""How well patterns and rules describe answers that they were not learned from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from services.feedback.mining.corpus import Corpus, Flags, Indexes, Table
from services.feedback.mining.coverage import coverage, covered_by, precision
from services.feedback.mining.learner import Rules, learn
from services.feedback.mining.resemblance import Resemblance
from stepmark.errors import BadInputError
from stepmark.marking.mining import Coverage

_FOLDS = 10
_TREES = 50


@dataclass(frozen=True, slots=True)
class Validated:
    majority: float
    accuracy: float
    forest_accuracy: float
    coverage: Coverage
    precision: Coverage


def cross_validate(corpus: Corpus) -> Validated:
    """Patterns are selected, and rules and classifiers learned, anew inside each fold."""
    correct = corpus.correct
    if len(np.unique(corpus.shapes)) < 2:
        raise BadInputError("Learning needs at least two programs that differ in more than their names.")
    resemblance = Resemblance(corpus)
    predicted, by_forest = np.zeros_like(correct), np.zeros_like(correct)
    covered = np.zeros((len(Rules._fields), len(correct)), dtype=bool)
    for training, held_out in folds(corpus):
        columns = corpus.selected(training)
        seen, unseen = corpus.table(training, columns), corpus.table(held_out, columns)
        predicted[held_out] = resemblance.predicts(training, held_out)
        by_forest[held_out] = _forest_predicts(seen, unseen)
        covered[:, held_out] = covered_by(learn(seen), unseen)
    return Validated(
        majority=float(max(correct.mean(), 1 - correct.mean())),
        accuracy=float(np.mean((predicted & corpus.readable) == correct)),
        forest_accuracy=float(np.mean((by_forest & corpus.readable) == correct)),
        coverage=coverage(covered, correct),
        precision=precision(covered, correct),
    )


def folds(corpus: Corpus) -> Iterator[tuple[Indexes, Indexes]]:
    """Answers of one shape stay together. Large groups are dealt first, each to the smallest fold so far."""
    sizes = np.bincount(corpus.shapes)
    shuffled = np.random.default_rng(0).permutation(len(sizes))
    filled, fold_of = np.zeros(min(_FOLDS, len(sizes)), dtype=int), np.zeros_like(sizes)
    for shape in shuffled[np.argsort(-sizes[shuffled], kind="stable")]:
        fold_of[shape] = filled.argmin()
        filled[fold_of[shape]] += sizes[shape]
    for fold in range(len(filled)):
        held_out = fold_of[corpus.shapes] == fold
        yield np.flatnonzero(~held_out), np.flatnonzero(held_out)


def _forest_predicts(seen: Table, unseen: Table) -> Flags:
    def features(table: Table) -> Flags:
        return np.column_stack([table.has, table.readable])

    # Copies of one answer count, but far less than as many different answers would.
    once = seen.copies > 0
    forest = RandomForestClassifier(_TREES, random_state=0)
    forest.fit(
        np.asfortranarray(features(seen)[once], np.float32), seen.correct[once], seen.copies[once] ** 0.5
    )
    predicted: Flags = forest.predict(features(unseen))
    return predicted
