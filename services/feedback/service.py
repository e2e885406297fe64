"""The feedback stage, and the mining behind a teacher's workbench."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import BoundedSemaphore

from stepmark.errors import OutageError
from stepmark.marking.checks import Check, Span
from stepmark.marking.grade import Explanation, Feedback, LineRemark
from stepmark.marking.headings import heading_key
from stepmark.marking.marks import Deduction, Marks, PartMark, format_points
from stepmark.marking.mining import (
    MarkedProgram,
    MarkedStep,
    MinedPrograms,
    ProgramRule,
    RecurringMistake,
    Term,
)
from stepmark.problems.types import Problem
from stepmark.wording import Message, say

_MINERS_AT_ONCE = 4


class FeedbackService:
    """The miner is imported on first use, so that marking never waits for NumPy."""

    def __init__(self) -> None:
        self._miners = BoundedSemaphore(_MINERS_AT_ONCE)

    def compose(self, problem: Problem, check: Check, marks: Marks) -> Feedback:
        return Feedback(
            summary=say(_verdict(problem, marks), *check.doubts, language=problem.language),
            explanations=tuple(
                _explain(deduction, problem, marks.part_with(place))
                for place, deduction in enumerate(marks.deductions)
            ),
            remarks=tuple(
                LineRemark(line.reading.line.number, say(*notes, language=problem.language))
                for line in check.lines
                if (notes := (*line.reading.notes, *line.notes))
            ),
            criteria=tuple(say(*one.notes, language=problem.language) for one in marks.criteria),
            parts=tuple(say(*one.notes, language=problem.language) for one in marks.parts),
        )

    def mine_programs(self, programs: Sequence[MarkedProgram]) -> MinedPrograms:
        from services.feedback.mining.programs import corpus_of, mine

        with self._mining():
            return mine(programs, corpus_of(programs))

    def try_rule(
        self, programs: Sequence[MarkedProgram], present: Sequence[str], absent: Sequence[str] = ()
    ) -> ProgramRule:
        from services.feedback.mining.programs import try_rule

        with self._mining():
            return try_rule(programs, present, absent)

    def make_pattern(self, code: str, selection: Span) -> Term:
        from services.feedback.mining.programs import term_from

        return term_from(code, selection)

    def mine_steps(self, steps: Sequence[MarkedStep]) -> tuple[RecurringMistake, ...]:
        from services.feedback.mining.steps import mine_steps

        with self._mining():
            return mine_steps(steps)

    @contextmanager
    def _mining(self) -> Iterator[None]:
        """Mining must not take the threads that students' feedback needs."""
        if not self._miners.acquire(blocking=False):
            raise OutageError("The feedback service is busy mining. Try again in a moment.")
        try:
            yield
        finally:
            self._miners.release()


def _verdict(problem: Problem, marks: Marks) -> Message:
    if marks.score is None:
        return Message("parts.teacher_marks" if problem.type == "teacher_marked" else "feedback.unmarked")
    if waiting := [part for part in marks.parts if part.score is None]:
        so_far = {
            "parts": ", ".join(f"({part.label})" for part in waiting),
            "score": format_points(marks.score),
            "max_score": format_points(marks.max_score - sum(part.max_score for part in waiting)),
        }
        return Message("parts.so_far", so_far)
    values = {"score": format_points(marks.score), "max_score": format_points(marks.max_score)}
    if marks.needs_review:
        return Message("feedback.provisional", values)
    return Message("feedback.full_marks" if marks.score == marks.max_score else "feedback.score", values)


def _explain(deduction: Deduction, problem: Problem, part: PartMark | None) -> Explanation:
    finding, language = deduction.finding, problem.language
    heading = say(Message(heading_key((part or problem).type, finding.kind)), language=language)
    return Explanation(
        # With no line, nothing else says which part it is about.
        heading=f"({part.label}) {heading}" if part and finding.line is None else heading,
        text=say(*finding.explanation, *deduction.notes, language=language),
    )
