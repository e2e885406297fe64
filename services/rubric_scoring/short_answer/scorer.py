"""One problem's scorer, fitted to its examples and kept."""

import hashlib
import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

from services.rubric_scoring.short_answer.learner import Calibration, Learner, learn
from services.rubric_scoring.short_answer.likeness import Features, Likeness
from services.rubric_scoring.short_answer.network import Floats
from services.rubric_scoring.short_answer.overlap import heights
from services.rubric_scoring.short_answer.probes import Probes
from services.rubric_scoring.short_answer.reader import Impression, Reader
from services.rubric_scoring.short_answer.regression import Evidence, Indices, Regression
from services.rubric_scoring.short_answer.release import Record
from stepmark.problems.examples import write_examples
from stepmark.problems.short_answer import Criterion, Example, ShortAnswerProblem
from stepmark.runtime.blobs import Blobs

_FEWEST_TO_LEARN = 4
# The cost of fitting grows with the cube of this.
MOST_TO_LEARN = 2_000
_CODE = hashlib.sha256(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))).hexdigest()

Arrays = Mapping[str, Any]


class Scorer:
    def __init__(
        self, problem: ShortAnswerProblem, examples: Sequence[Example], reader: Reader, cache: Blobs
    ) -> None:
        self._problem, self._reader = problem, reader
        self.examples = examples[-MOST_TO_LEARN:]
        self._levels = [_levels(criterion, self.examples) for criterion in problem.criteria]
        self._learners: dict[int, Learner] = {}
        self._probes: Probes | None = None
        self.record = Record(np.empty(0), np.empty(0))
        learnable = [at for at, levels in enumerate(self._levels) if _can_learn(levels)]
        if not learnable:
            return
        rubric = problem.model_dump_json(include={"question", "sample_answer", "solution", "criteria"})
        recipe = "\n".join(["scorer", _CODE, reader.version, rubric, write_examples(self.examples).decode()])
        if kept := cache.recall(recipe):
            arrays: Arrays = dict(np.load(io.BytesIO(kept), allow_pickle=False))
            self._likeness = Likeness(self._features(arrays["vectors"]))
            self._probes = _part(Probes, arrays, "probes")
        else:
            self._probes = reader.probes([example.answer for example in examples])
            arrays = {**self._fit(learnable), **dict(_arrays(self._probes, "probes"))}
            np.savez_compressed(file := io.BytesIO(), **arrays)
            cache.remember(recipe, file.getvalue())
        for at in learnable:
            self._learners[at] = Learner(_part(Regression, arrays, at), _part(Calibration, arrays, at))
        self._profiles = arrays["profiles"].astype(np.float32)
        self.record = Record(arrays["confidence"], arrays["right"])

    @property
    def has_learnt(self) -> bool:
        return bool(self._learners)

    @property
    def of_one_level(self) -> list[Criterion]:
        """The criteria on which there are enough examples, but all alike."""
        return [
            criterion
            for criterion, levels in zip(self._problem.criteria, self._levels, strict=True)
            if (levels >= 0).sum() >= _FEWEST_TO_LEARN and not _can_learn(levels)
        ]

    def judge(self, answer: str) -> list[tuple[int, float]]:
        """For each criterion, the level and its probability."""
        seen = self._reader.read(self._problem, answer, self._probes)
        judged = [(int(chances.argmax()), float(chances.max())) for chances in seen.chances]
        if self._learners:
            features = Features.of([answer], seen.vectors[None])
            likeness, wording = self._likeness.to_known(features), features.wording
            for at, learner in self._learners.items():
                evidence = Evidence(likeness, wording, _profiles_of([seen]), seen.chances[at][None])
                levels, confidences = learner.judge(evidence, self._profiles)
                judged[at] = int(levels[0]), float(confidences[0])
        return judged

    def _features(self, vectors: Floats) -> Features:
        return Features.of([example.answer for example in self.examples], vectors)

    def _fit(self, learnable: Sequence[int]) -> Arrays:
        seen = self._reader.read_all(self._problem, [one.answer for one in self.examples], self._probes)
        profiles = _profiles_of(seen)
        arrays = {"vectors": vectors_of(seen), "profiles": profiles.astype(np.float16)}
        features = self._features(arrays["vectors"])
        self._likeness = Likeness(features)
        likeness, wording = self._likeness.to_known(features), features.wording
        confidence, right = np.ones((2, len(seen)))
        for at, (criterion, levels) in enumerate(zip(self._problem.criteria, self._levels, strict=True)):
            first = np.array([one.chances[at] for one in seen])
            if at in learnable:
                learner, sure, agreed = learn(
                    Evidence(likeness, wording, profiles, first), levels, heights(criterion)
                )
                arrays.update([*_arrays(learner.regression, at), *_arrays(learner.calibration, at)])
            else:
                sure, agreed = first.max(axis=1), np.where(levels < 0, np.nan, first.argmax(axis=1) == levels)
            confidence, right = confidence * sure, right * agreed
        whole = ~np.isnan(right)
        return arrays | {"confidence": confidence[whole], "right": right[whole]}


def vectors_of(seen: Sequence[Impression]) -> Floats:
    return np.array([one.vectors for one in seen], np.float16)


def _profiles_of(seen: Sequence[Impression]) -> Floats:
    return np.array([one.profile for one in seen], np.float32)


def _levels(criterion: Criterion, examples: Sequence[Example]) -> Indices:
    """-1 where the teacher gave none."""
    places = {level.points: at for at, level in enumerate(criterion.scale)}
    given = (example.points.get(criterion.name) for example in examples)
    return np.array([-1 if points is None else places[points] for points in given], np.intp)


def _can_learn(levels: Indices) -> bool:
    given = levels[levels >= 0]
    return len(given) >= _FEWEST_TO_LEARN and len(set(given)) > 1


def _arrays(part: Regression | Calibration | Probes, owner: int | str) -> Iterator[tuple[str, Any]]:
    return ((f"{owner}.{field.name}", getattr(part, field.name)) for field in fields(part))


def _part(kind: Any, arrays: Arrays, owner: int | str) -> Any:
    return kind(*(arrays[f"{owner}.{field.name}"] for field in fields(kind)))
