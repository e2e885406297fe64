"""Changes a question's problem by storing its next version.

Call these outside any transaction: they ask the services, and then take the assignment's lock themselves.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from lti_gateway.assignments.changes import locked_assignment
from lti_gateway.assignments.library import parsed, store_problem
from lti_gateway.assignments.patience import patiently
from lti_gateway.assignments.questions import Placing, arrange, placings_of
from lti_gateway.assignments.writing import rewritten
from lti_gateway.gateway import Gateway
from lti_gateway.marks.restating import restate_next
from lti_gateway.marks.revisions import OvertakenError
from lti_gateway.storage.tables import Assignment, Channel, Question, StoredProblem, Submission
from stepmark.marking.stages import Stages
from stepmark.marking.vetting import Vetted, vet
from stepmark.problems.faults import Fault, ProblemError
from stepmark.problems.files import ProblemFile
from stepmark.wording import RefusedError

# Fewer than `stepmark check` tries, since a person is waiting.
_DRAWS = 8


class FaultsError(ProblemError):
    def __init__(self, message: str, faults: tuple[Fault, ...]) -> None:
        super().__init__(message)
        self.faults = faults


class EditedFile(ProblemFile):
    """Its errors keep their faults, so that a page can show each beside its field."""

    def error(self, faults: Iterable[Fault]) -> FaultsError:
        listed = tuple(faults)
        return FaultsError(str(super().error(listed)), listed)


def vetted(stages: Stages, source: str, name: str = "problem") -> Vetted:
    file = EditedFile.parse(source, name)
    return patiently((id(stages), source, name), lambda: vet(stages, file, _DRAWS))


def set_keys(
    gateway: Gateway, question: Question, seen_problem_id: str, keys: Mapping[str, Any], actor_id: int | None
) -> StoredProblem:
    """Sets top-level keys to plain data (None removes one), and leaves the rest as written. See `revise`."""
    source = question.problem.source
    _refuse_if_overtaken(question, seen_problem_id)
    changed = rewritten(source, {**parsed(source).document, **keys})
    return revise(gateway, question, seen_problem_id, changed, actor_id)


def revise(
    gateway: Gateway, question: Question, seen_problem_id: str, source: str, actor_id: int | None
) -> StoredProblem:
    """Vets the source and makes it the question's problem. Answers are not marked again.

    Raises `OvertakenError` if the question has another version than the one seen, `ProblemError` if the
    source is unsound, and `OutageError`. A source that is as it was makes no version.
    """
    _refuse_if_overtaken(question, seen_problem_id)
    if source == question.problem.source:
        return question.problem
    new_type = vetted(gateway.stages, source).problem.type
    with gateway.database.write() as session:
        assignment = locked_assignment(session, question.assignment_id)
        question = session.get_one(Question, question.id)
        _refuse_if_overtaken(question, seen_problem_id)
        if new_type != question.problem.type and has_answers(session, question):
            raise RefusedError("authoring.type_is_fixed")
        if assignment.channel is not Channel.STEPMARK and parsed(source).has_variants:
            raise RefusedError("authoring.no_variants_here")
        stored = _next_version(session, assignment, question.problem, source, actor_id)
        arrange(session, assignment, _with_version(assignment, question, stored), actor_id)
    restate_next(gateway.database, question.assignment_id)
    return stored


def has_answers(session: Session, question: Question) -> bool:
    return bool(session.scalar(select(exists().where(Submission.question_id == question.id))))


def _refuse_if_overtaken(question: Question, seen_problem_id: str) -> None:
    if question.retired:
        raise OvertakenError("authoring.taken_out")
    if question.problem_id != seen_problem_id:
        raise OvertakenError("authoring.overtaken", version=question.problem.version)


def _next_version(
    session: Session, assignment: Assignment, before: StoredProblem, source: str, actor_id: int | None
) -> StoredProblem:
    home = before.platform_id, assignment.course_id
    if before.course_id not in (None, assignment.course_id):
        # A copied course cannot see the original's versions, and needs one of its own to go back to.
        store_problem(session, before.source, *home, after=before)
    return store_problem(session, source, *home, actor_id, after=before)


def _with_version(assignment: Assignment, question: Question, stored: StoredProblem) -> list[Placing]:
    """Among several questions, a weight changes only when the teacher says so."""
    follows = len(assignment.questions) == 1 and question.weight == question.problem.max_score
    weight = stored.max_score if follows else question.weight
    return [
        replace(one, problem_id=stored.id, weight=weight) if one.question_id == question.id else one
        for one in placings_of(assignment)
    ]
