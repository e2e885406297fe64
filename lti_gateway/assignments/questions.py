"""Gives an assignment its questions, and changes them. Callers hold the lock on the assignment."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_gateway.assignments.changes import note_change
from lti_gateway.assignments.library import MAX_QUESTIONS
from lti_gateway.assignments.policy import Policy
from lti_gateway.clock import now
from lti_gateway.storage.tables import Action, Assignment, Channel, ProblemSet, Question, StoredProblem
from stepmark.marking.marks import format_points
from stepmark.wording import RefusedError


@dataclass(frozen=True, slots=True)
class Placing:
    problem_id: str
    weight: Fraction
    question_id: int | None = None
    """The question, and so the answers, that it carries on. None for a new one."""


def placings_of(assignment: Assignment) -> list[Placing]:
    return [Placing(one.problem_id, one.weight, one.id) for one in assignment.questions]


def bind(session: Session, assignment: Assignment, problem_set: ProblemSet) -> None:
    """Follows the link. A copy of an assignment starts as the original now is, without its dates."""
    if assignment.problem_set_id == problem_set.id:
        return
    original = session.scalar(
        select(Assignment).filter_by(problem_set_id=problem_set.id).order_by(Assignment.id)
    )
    if original:
        weighted = [(one.problem_id, one.weight) for one in original.questions]
        policy = Policy.model_validate(original).model_copy(update={"due_at": None, "lock_at": None})
    else:
        weighted = [(problem_id, Fraction(weight)) for problem_id, weight in problem_set.problems]
        policy = Policy.model_validate(problem_set.policy)
    if assignment.problem_set_id is None:
        for name, value in policy:
            setattr(assignment, name, value)
    assignment.problem_set_id = problem_set.id
    problems = [session.get_one(StoredProblem, problem_id) for problem_id, _ in weighted]
    carried_on = _carried_on(assignment, problems)
    arrange(
        session, assignment, [Placing(*one, old) for one, old in zip(weighted, carried_on, strict=True)], None
    )


def _carried_on(assignment: Assignment, problems: Sequence[StoredProblem]) -> list[int | None]:
    """Answers stay with a version of the same problem, or with a lone problem's replacement of its type."""
    old = assignment.questions
    if len(old) == len(problems) == 1 and (
        old[0].problem.type == problems[0].type or assignment.channel is not Channel.STEPMARK
    ):
        return [old[0].id]
    by_lineage = {question.problem.lineage: question.id for question in old}
    return [by_lineage.pop(problem.lineage, None) for problem in problems]


def arrange(
    session: Session, assignment: Assignment, placings: Sequence[Placing], actor_id: int | None
) -> None:
    """Makes these the assignment's questions. Totals follow; answers are not marked again."""
    most = MAX_QUESTIONS if assignment.channel is Channel.STEPMARK else 1
    if not 1 <= len(placings) <= most:
        raise RefusedError("policy.question_count", most=most)
    if any(placing.weight <= 0 for placing in placings):
        raise RefusedError("policy.weightless")
    if list(placings) == placings_of(assignment):
        return
    first_time, before = not assignment.questions, {one.id: one for one in assignment.questions}
    for position, placing in enumerate(placings, start=1):
        question = before.pop(placing.question_id or 0, None) or Question(assignment_id=assignment.id)
        if question.id and question.problem_id != placing.problem_id:
            # What was learnt and measured belongs to the old rubric, until the scheduler has looked again.
            question.examples_file = question.trusted_scorer = ""
            question.rescored_with, question.relearn_at = 0, now()
        question.position, question.problem_id, question.weight = position, placing.problem_id, placing.weight
        session.add(question)
    for question in before.values():
        question.retired = True
    session.flush()
    for question in assignment.questions:
        session.expire(question, ["problem"])
    session.refresh(assignment, ["questions"])
    if not first_time:
        note_change(
            session, assignment.id, Action.PROBLEMS, actor_id, "; ".join(map(_named, assignment.questions))
        )


def _named(question: Question) -> str:
    problem = question.problem
    return f"{question.position}. {problem.title} (v{problem.version}, {format_points(question.weight)})"
