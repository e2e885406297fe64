"""The class at a glance: what needs the teacher, and how the work went."""

from flask import render_template, request

from lti_gateway.assignments.variants import problem_for
from lti_gateway.gradebook.obstacles import Obstacle
from lti_gateway.storage.tables import Role
from lti_gateway.teacher.handed_in import beside
from lti_gateway.teacher.headings import heading_of
from lti_gateway.teacher.insight.attention import attention_for
from lti_gateway.teacher.insight.criteria import changed_marks, rubrics_of
from lti_gateway.teacher.insight.mistakes import STEPS_APART, commonest, first_faults
from lti_gateway.teacher.insight.scores import spread_by_question, spread_of_totals
from lti_gateway.web.task import task_of
from lti_gateway.web.visits import Visit, only, signed_in_pages
from lti_gateway.web.words import language

overview = signed_in_pages("overview", __name__)

_MISTAKES_LISTED = 8


@overview.get("/class")
@only(Role.TEACHER)
def show(visit: Visit) -> str:
    """With `question`, the charts are of that one alone."""
    assignment, asked = visit.assignment, request.args.get("question", type=int)
    chosen = None if asked is None else visit.question(asked)
    questions = [chosen] if chosen else assignment.questions
    with visit.gateway.database.read() as session:
        by_question = spread_by_question(session, questions)
        context = {
            "attention": attention_for(session, assignment),
            "neighbours": beside(session, assignment),
            "spread": by_question[chosen.id] if chosen else spread_of_totals(session, assignment),
            "mistakes": commonest(session, questions, _MISTAKES_LISTED),
            "first_faults": first_faults(session, questions),
            "rubrics": rubrics_of(session, questions),
            "changed": changed_marks(session, questions),
        }
    problem = problem_for(questions[0], visit.sign_in.user_id, language()) if len(questions) == 1 else None
    return render_template(
        "insight/overview.html",
        assignment=assignment,
        chosen=chosen,
        questions=questions,
        by_question=by_question,
        task=problem and task_of(problem, visit.gateway.stages.proof_check),
        heading_of=heading_of,
        steps_apart=STEPS_APART,
        obstacles=Obstacle.__members__,
        **context,
    )
