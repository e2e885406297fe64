"""Finds the line at which an answer meets each of the teacher's criteria."""

from collections.abc import Iterator

from services.proof_check.algebra.outcome import Outcome
from services.proof_check.algebra.question import Question, formula, in_degrees
from services.proof_check.algebra.work import Step, Work
from stepmark.marking.checks import Milestone
from stepmark.maths.equality import are_equal, slope
from stepmark.maths.errors import UndecidedError
from stepmark.maths.forms import is_solved
from stepmark.maths.solutions import compare
from stepmark.maths.tree import REVERSED, STATEMENTS, Node, flattened, shape
from stepmark.problems.algebra import Criterion

_FOLLOWED_THROUGH = frozenset({"wrong_step", "lost_solution"})


def targets(question: Question, index: int) -> list[Node]:
    texts = question.problem.criteria[index].reaches
    usual = (next(formula(text, f"criteria.{index}.reaches", question.conventions)) for text in texts)
    found = [reading.claims[0].meaning for reading in usual]
    return list(map(in_degrees, found)) if question.degrees else found


def milestones(question: Question, work: Work, outcome: Outcome) -> Iterator[Milestone]:
    for index, criterion in enumerate(question.problem.criteria):
        if criterion.reaches:
            wanted = targets(question, index)
            reached = (step.line for step in work.steps[1:] if _reaches(question, step, criterion, wanted))
            line = next(reached, None)
        else:
            faults = {finding.kind for finding in outcome.findings if not finding.facts.get("abandoned")}
            line = (
                None
                if faults - (_FOLLOWED_THROUGH if criterion.follow_through else set())
                else outcome.answer_line
            )
        if line:
            yield Milestone(criterion.name, line)


def _reaches(question: Question, step: Step, criterion: Criterion, wanted: list[Node]) -> bool:
    if step.is_wrong or shape(step.meant) == shape(question.start):
        return False
    parts = dict.fromkeys([step.meant, *flattened(step.meant, "and")])
    if criterion.match == "written":
        return any(shape(part) == shape(target) for part in parts for target in wanted)
    return any(_is_equivalent(question, part, target) for part in parts for target in wanted)


def _is_equivalent(question: Question, line: Node, target: Node) -> bool:
    """Side by side for a relation, since every valid line of a solution has the same solutions."""
    if (line.op in STATEMENTS) != (target.op in STATEMENTS):
        return False
    try:
        if target.op not in STATEMENTS:
            variable = question.conventions.variable
            pair = [slope(node, variable) if question.up_to_constant else node for node in (line, target)]
            return are_equal(pair[0], pair[1], question.domain)
        if line.op == target.op == "relation" and not is_solved(target, question.unknowns):
            orders = ((line.args, line.name), (line.args[::-1], REVERSED.get(line.name)))
            return any(
                sign == target.name
                and all(are_equal(*pair, question.domain) for pair in zip(sides, target.args, strict=True))
                for sides, sign in orders
            )
        alike = is_solved(line, question.unknowns) == is_solved(target, question.unknowns)
        same_kind = line.op == target.op or is_solved(target, question.unknowns)
        return alike and same_kind and compare(line, target, question.domain, question.subjects).same
    except UndecidedError:
        return False
