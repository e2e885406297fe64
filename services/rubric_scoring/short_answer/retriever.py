"""Serves what `stepmark train` made."""

import numpy as np
from pydantic import BaseModel
from scipy.special import softmax

from services.rubric_scoring.short_answer.network import (
    SERVED_FILES,
    Floats,
    Network,
    fingerprint,
    locate,
    vocabulary_in,
)
from services.rubric_scoring.short_answer.overlap import Overlap
from services.rubric_scoring.short_answer.retrieval import Layout
from stepmark.problems.short_answer import Criterion, ShortAnswerProblem

HEAD_FILE = "retriever.json"
_FILES = (HEAD_FILE, *SERVED_FILES)


class Head(BaseModel):
    """All of a retriever but its network."""

    layout: Layout
    outputs: list[list[float]]
    """From the mean of the network's last states to its outputs."""
    overlap: list[float]
    network_share: float
    """Of the logits. The rest comes from the overlap with the sample answer."""


class Retriever:
    def __init__(self, name: str) -> None:
        folder = locate(name, _FILES)
        head = Head.model_validate_json((folder / HEAD_FILE).read_bytes())
        self.version = f"{head.layout.method}@{fingerprint(str(folder), _FILES)}"
        self._layout = head.layout
        self._outputs, self._overlap = np.array(head.outputs), np.array(head.overlap)
        self._share = head.network_share
        self._vocabulary = vocabulary_in(folder)
        self._network = Network(folder)

    def chances(
        self, problem: ShortAnswerProblem, criterion: Criterion, answer: str, overlap: Overlap
    ) -> Floats:
        """A softmax over the criterion's levels."""
        choice = self._layout.choice(problem, criterion, answer, overlap, self._vocabulary)
        logits = (1 - self._share) * (choice.day_one + choice.overlap @ self._overlap)
        if self._share:
            outputs = [self._outputs @ self._network.states(*pair)[-1].mean(axis=0) for pair in choice.pairs]
            logits += self._share * choice.spread @ np.concatenate(outputs)
        return np.asarray(softmax(logits))
