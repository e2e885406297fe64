"""Reads answers with whichever models could be had."""

import logging
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from threading import Lock
from typing import Generic, TypeVar

from scipy.special import softmax

from services.rubric_scoring.short_answer.encoder import Encoder, ModelEncoder, SpellingEncoder
from services.rubric_scoring.short_answer.network import DEFAULT_MODEL, Floats
from services.rubric_scoring.short_answer.overlap import day_one_logits, overlaps
from services.rubric_scoring.short_answer.probes import Probes, sources
from services.rubric_scoring.short_answer.retriever import Retriever
from stepmark.errors import BadInputError
from stepmark.problems.short_answer import ShortAnswerProblem
from stepmark.runtime.settings import Settings
from stepmark.wording import Message, say

Model = TypeVar("Model")

_NO_MODEL = "none"
_SECONDS_BETWEEN_TRIES = 600
_MOST_THREADS = 4
_SPELLING = SpellingEncoder()

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Impression:
    """An answer as it seems before any example is looked at."""

    vectors: Floats
    chances: tuple[Floats, ...]
    """For each criterion, each level's probability."""
    profile: Floats | None = None
    """By the probes, where there are any."""


@dataclass(frozen=True, slots=True)
class Reader:
    encoder: Encoder
    retriever: Retriever | None = None
    missing: tuple[Message, ...] = ()
    """One for each model that was asked for and could not be had."""

    @property
    def version(self) -> str:
        return self.encoder.version + (f"+{self.retriever.version}" if self.retriever else "")

    def probes(self, examples: Sequence[str]) -> Probes:
        return _probes(sources(examples), self.encoder)

    def read(self, problem: ShortAnswerProblem, answer: str, probes: Probes | None = None) -> Impression:
        seen = _read(self.encoder, self.retriever, _rubric_alone(problem), answer)
        return replace(seen, profile=_profiles(probes, self.encoder)(answer)) if probes else seen

    def read_all(
        self, problem: ShortAnswerProblem, answers: Sequence[str], probes: Probes | None = None
    ) -> list[Impression]:
        rubric = _rubric_alone(problem)
        with ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1)) as threads:
            return list(threads.map(lambda answer: self.read(rubric, answer, probes), answers))


_probes = lru_cache(maxsize=4)(Probes.drawn_from)


@lru_cache(maxsize=4)
def _profiles(probes: Probes, encoder: Encoder) -> Callable[[str], Floats]:
    """A cache for each set of probes, so that none outlives its set."""
    return lru_cache(maxsize=2_500)(partial(probes.profile, encoder=encoder))


def _rubric_alone(problem: ShortAnswerProblem) -> ShortAnswerProblem:
    """So that a refit reads only the answers that are new."""
    unused = {"examples": (), "examples_file": "", "language": "", "release_accuracy": 1}
    return _one_copy(problem.model_copy(update=unused))


@lru_cache(maxsize=64)
def _one_copy(problem: ShortAnswerProblem) -> ShortAnswerProblem:
    """Each request brings a copy of its own, which the cache below would keep."""
    return problem


@lru_cache(maxsize=8_000)
def _read(
    encoder: Encoder, retriever: Retriever | None, problem: ShortAnswerProblem, answer: str
) -> Impression:
    chances = tuple(
        retriever.chances(problem, criterion, answer, overlap)
        if retriever
        else softmax(day_one_logits(criterion, overlap))
        for criterion, overlap in zip(problem.criteria, overlaps(problem, answer, encoder), strict=True)
    )
    return Impression(encoder.encode(answer).whole, chances)


class _Opening(Generic[Model]):
    """Opens a model once. After a failure it waits, so that each answer does not wait for the network."""

    def __init__(self, role: str, open_model: Callable[[], Model]) -> None:
        self._role, self._open = role, open_model
        self._next_try = 0.0
        self.model: Model | None = None
        self.missing: tuple[Message, ...] = ()

    def attempt(self) -> None:
        if self.model or time.monotonic() < self._next_try:
            return
        try:
            self.model, self.missing = self._open(), ()
        except Exception as error:  # noqa: BLE001 - four libraries read its files, each with errors of its own
            self.missing = (Message(f"short_answer.no_{self._role}"),)
            self._next_try = time.monotonic() + _SECONDS_BETWEEN_TRIES
            log.warning("%s STEPMARK_%s: %s", say(*self.missing), self._role.upper(), _cause(error))


def _cause(error: Exception) -> str:
    if isinstance(error, ImportError):
        return "Install Stepmark with its extra `short-answers`."
    if isinstance(error, BadInputError | OSError):
        return str(error)
    return f"Its files cannot be used ({type(error).__name__})."


_opening = Lock()


def open_reader(settings: Settings) -> Reader:
    with _opening:
        encoder = _encoder(settings.encoder or DEFAULT_MODEL, settings.cache_dir)
        retriever = _retriever(settings.retriever)
        encoder.attempt()
        retriever.attempt()
        return Reader(encoder.model or _SPELLING, retriever.model, encoder.missing + retriever.missing)


@lru_cache(maxsize=2)
def _encoder(name: str, cache_dir: Path) -> _Opening[Encoder]:
    return _Opening("encoder", lambda: _SPELLING if name == _NO_MODEL else ModelEncoder(name, cache_dir))


@lru_cache(maxsize=2)
def _retriever(name: str | None) -> _Opening[Retriever | None]:
    return _Opening("retriever", lambda: Retriever(name) if name else None)
