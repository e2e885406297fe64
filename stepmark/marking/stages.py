"""The four stages, and the one function that runs them.

The pipeline worker fills `Stages` with gRPC clients; the command line, with the services themselves.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from stepmark.marking.answers import Answer, Script
from stepmark.marking.checks import Check, ProofCheck
from stepmark.marking.grade import Feedback, Grade
from stepmark.marking.learning import LearningPlan
from stepmark.marking.marks import Marks
from stepmark.marking.mining import Mining
from stepmark.marking.misreadings import spare_misreadings, withhold_unsure_marks
from stepmark.marking.parts.marking import assess_parts
from stepmark.marking.rubrics import Rubric
from stepmark.marking.transcripts import Page, Transcript, Upload
from stepmark.problems.multipart import PartsProblem
from stepmark.problems.types import Problem


class Transcription(Protocol):
    def transcribe(self, answer: Answer) -> Script: ...

    def prepare(self, upload: Upload) -> tuple[Page, ...]: ...

    def read(self, pages: Sequence[Page]) -> Transcript: ...


class RubricScoring(Protocol):
    def score(self, problem: Problem, check: Check, pages: Sequence[str] = ()) -> Marks: ...

    def derive_rubric(self, problem: Problem) -> Rubric: ...

    def plan_learning(self, problem: Problem, unmarked: Sequence[str]) -> LearningPlan: ...


class FeedbackWriting(Mining, Protocol):
    def compose(self, problem: Problem, check: Check, marks: Marks) -> Feedback: ...


@dataclass(frozen=True, slots=True)
class Stages:
    transcription: Transcription
    proof_check: ProofCheck
    rubric_scoring: RubricScoring
    feedback: FeedbackWriting


def mark(stages: Stages, problem: Problem, answer: Answer) -> Grade:
    script = stages.transcription.transcribe(answer)
    if isinstance(problem, PartsProblem):
        check, marks = assess_parts(stages.proof_check, partial(_assess, stages), problem, script)
    else:
        check, marks = _assess(stages, problem, script)
    return Grade(check, marks, stages.feedback.compose(problem, check, marks))


def _assess(stages: Stages, problem: Problem, script: Script) -> tuple[Check, Marks]:
    check = spare_misreadings(stages.proof_check.check(problem, script.lines), script)
    marks = stages.rubric_scoring.score(problem, check, script.pages)
    return check, withhold_unsure_marks(marks, check, script)
