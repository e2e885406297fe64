"""Learns one criterion from the teacher's marks, by a regression on top of a first judgement."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, softmax

from services.rubric_scoring.short_answer.network import Floats
from services.rubric_scoring.short_answer.regression import Evidence, Indices, Regression

_FOLDS = 6
_ASSUMED = (0.5, 0.5)
"""The weights of a level's nearness to the score and of its own regression, before any example."""
_FIRMNESS = 1
_FEW = 10
"""The number of examples that weigh as much as what was assumed before there were any."""


@dataclass(frozen=True, slots=True)
class Calibration:
    """Turns a regression's outputs into a level and each level's probability."""

    heights: Floats
    blend: float
    """The weight of the first judgement."""
    cuts: Floats
    """The expected heights at which one level gives way to the next."""
    weights: Floats

    @classmethod
    def fit(cls, heights: Floats, levels: Indices, first: Floats, outputs: Floats) -> Self:
        """`outputs` are cross-validated, so they err as those for new answers will."""
        count = len(levels)
        missed, hint = heights[levels] - outputs[:, 0], first @ heights - outputs[:, 1]
        assumed = _FEW * 0.03
        blend = float(np.clip((missed @ hint + assumed) / (hint @ hint + assumed), 0, 1))
        features = cls(heights, blend, np.empty(0), np.empty(0))._features(first, outputs)
        weights = _softmax_weights(features, levels)
        # Expected heights shrink towards the middle. These cuts give each level as often as the teacher does.
        below = np.cumsum(np.bincount(levels, minlength=len(heights)))[:-1] / count
        as_teacher = np.quantile(softmax(features @ weights, axis=1) @ heights, below)
        midway = (heights[:-1] + heights[1:]) / 2
        say = count * below * (1 - below)
        return cls(heights, blend, np.maximum.accumulate((say * as_teacher + midway) / (say + 1)), weights)

    def judge(self, first: Floats, outputs: Floats) -> tuple[Indices, Floats]:
        """Each answer's level, and the probability that the teacher would give it."""
        chances = softmax(self._features(first, outputs) @ self.weights, axis=1)
        levels = np.digitize(chances @ self.heights, self.cuts)
        return levels, chances[np.arange(len(levels)), levels]

    def _features(self, first: Floats, outputs: Floats) -> Floats:
        scores = outputs[:, 0] + self.blend * (first @ self.heights - outputs[:, 1])
        nearness = -10 * (self.heights - scores[:, None]) ** 2
        each_level = np.broadcast_to(3 * np.eye(len(self.heights)), (*first.shape, len(self.heights)))
        return np.dstack([nearness, 3 * outputs[:, 2:], each_level])


@dataclass(frozen=True, slots=True)
class Learner:
    regression: Regression
    calibration: Calibration

    def judge(self, answers: Evidence, known_profiles: Floats) -> tuple[Indices, Floats]:
        return self.calibration.judge(answers.first, self.regression.predict(answers, known_profiles))


def learn(examples: Evidence, levels: Indices, heights: Floats) -> tuple[Learner, Floats, Floats]:
    """A level of -1 is one that the teacher did not give.

    Also returns, for each example, the confidence it got while held out, and 1 if its level was right.
    """
    rows = np.flatnonzero(levels >= 0)
    targets = np.column_stack([heights[levels], examples.first @ heights, np.eye(len(heights))[levels]])
    folds = np.random.default_rng(0).permutation(len(rows)) % _FOLDS
    outputs = np.empty((len(rows), targets.shape[1]))
    for fold in np.unique(folds):
        taught, held = rows[folds != fold], rows[folds == fold]
        regression = Regression.fit(examples, taught, targets[taught])
        outputs[folds == fold] = regression.predict(examples.of(held), examples.profiles)
    calibration = Calibration.fit(heights, levels[rows], examples.first[rows], outputs)
    confidence, right = np.full((2, len(levels)), np.nan)
    given, confidence[rows] = calibration.judge(examples.first[rows], outputs)
    right[rows] = given == levels[rows]
    return Learner(Regression.fit(examples, rows, targets[rows]), calibration), confidence, right


def _softmax_weights(features: Floats, levels: Indices) -> Floats:
    assumed = np.zeros(features.shape[-1])
    assumed[:2] = _ASSUMED
    chosen = features[np.arange(len(levels)), levels].sum(axis=0)

    def loss(weights: Floats) -> tuple[float, Floats]:
        logs = log_softmax(features @ weights, axis=1)
        slope = np.einsum("al,alf->f", np.exp(logs), features) - chosen
        apart = weights - assumed
        likelihood = logs[np.arange(len(levels)), levels].sum()
        return _FIRMNESS * apart @ apart - likelihood, slope + 2 * _FIRMNESS * apart

    return np.asarray(minimize(loss, assumed, jac=True, method="L-BFGS-B").x)
