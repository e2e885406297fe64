"""Writes a passback to the attempt in Moodle that it belongs to."""

from fractions import Fraction
from html import escape

import structlog
from sqlalchemy import select

from lti_gateway.gradebook.decisions import same_share, share_of
from lti_gateway.gradebook.obstacles import Obstacle, ObstacleError
from lti_gateway.lti.connector import Connector
from lti_gateway.marks.rulings import Charge
from lti_gateway.native.hand_ins import Contents
from lti_gateway.native.moodle import replies
from lti_gateway.native.moodle.linking import instance_of, unsupported
from lti_gateway.native.moodle.service import HTML_FORMAT, MoodleService
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import HandIn, Passback, Standing, Submission
from lti_gateway.web.marked_work import MarkedWork, for_student
from stepmark.marking.checks import Line
from stepmark.marking.marks import format_points
from stepmark.wording import Message, say

log = structlog.get_logger(__name__)


def grade_in_moodle(database: Database, connector: Connector, standing: Standing, passback: Passback) -> bool:
    """Returns whether a teacher's grade was kept instead. Safe to repeat."""
    service, assignment, submission = MoodleService.of(connector), standing.assignment, passback.submission
    with database.read() as session:
        same = select(HandIn.contents).filter_by(standing_id=standing.id, attempt=submission.attempt)
        contents = Contents.model_validate(session.scalar(same))
        work = for_student(session, session.get_one(Submission, submission.id))
    instance, student = instance_of(assignment), int(standing.user.subject)
    _, settings = service.settings(int(assignment.course.context_id), instance)
    if unsupported(service, settings):
        raise ObstacleError(Obstacle.UNSUPPORTED)
    share = share_of(passback)
    if share is None:
        _comment(service, settings, contents, f"{passback.comment} {submission.failure}".strip())
        return False

    def held() -> tuple[float | None, int]:
        grade = _grade_of(service, instance, student, contents.moodle_attempt)
        if grade is None:
            return None, 0
        return None if grade.points is None else grade.points / settings.grade, grade.grader or 0

    shown, grader = held()
    ours = any(same_share(shown, one) for one in (None, standing.delivered_share, share))
    by_another = grader > 0 and grader != connector.platform.service_user
    if (by_another or not ours) and not passback.overwrite:
        return not same_share(shown, share)
    points, summary = Fraction(share * settings.grade), passback.comment
    if settings.grade != passback.maximum:
        scaled = Message("gradebook.scaled", {"score": format_points(points), "most": f"{settings.grade:g}"})
        summary += " " + say(scaled, language=standing.user.language)
    saved = {
        "assignmentid": instance,
        "userid": student,
        "attemptnumber": contents.moodle_attempt,
        "grade": f"{float(points):.5f}",
        "addattempt": 0,
        "workflowstate": "",
        "applytoall": 0,
        "plugindata[assignfeedbackcomments_editor][text]": _feedback(summary, work, standing.user.language),
        "plugindata[assignfeedbackcomments_editor][format]": HTML_FORMAT,
    }
    service.call("mod_assign_save_grade", saved)
    # Moodle says nothing when a lock or an override makes it drop the grade.
    if not same_share(held()[0], share):
        raise ObstacleError(Obstacle.IGNORED)
    return False


def _grade_of(service: MoodleService, instance: int, student: int, attempt: int) -> replies.Grade | None:
    """The list of grades covers only each student's latest attempt."""
    for grade in service.listing("mod_assign_get_grades", instance).grades:
        if (grade.userid, grade.attemptnumber) == (student, attempt):
            return grade
    asked = {"assignid": instance, "userid": student}
    earlier = service.ask(replies.Status, "mod_assign_get_submission_status", asked).previousattempts
    return next((one.grade for one in earlier if one.attemptnumber == attempt), None)


def _comment(service: MoodleService, settings: replies.Settings, contents: Contents, text: str) -> None:
    """Feedback without a grade would take the work off the teacher's “Needs grading” count."""
    comment = {
        "contextlevel": "module",
        "instanceid": settings.cmid,
        "component": "assignsubmission_comments",
        "area": "submission_comments",
        "itemid": contents.moodle_submission,
        "content": escape(text),
    }
    fields = {f"comments[0][{name}]": value for name, value in comment.items()}
    try:
        service.call("core_comment_add_comments", fields)
    except ObstacleError as error:
        # A site may have comments switched off, and the grades behind this note must not wait for it.
        if error.obstacle in (Obstacle.UNREACHABLE, Obstacle.TOKEN_REFUSED):
            raise
        log.warning("comment refused")


def _feedback(summary: str, work: MarkedWork, language: str) -> str:
    """The student never sees our page, so each lost point is explained here."""
    said = [summary, work.comment]

    def at(line: Line, text: str) -> str:
        place = {"number": str(line.number), "line": line.text, "text": text}
        return say(Message("gradebook.at_line", place), language=language)

    for one in work.lines:
        said += [at(one.line, _charged(charge)) for charge in one.charges if not charge.dismissed]
        said += [at(one.line, one.remark)] if one.remark else []
    said += [_charged(charge) for charge in work.general_charges if not charge.dismissed]
    for part in work.account.parts:
        earned = "–" if part.score is None else format_points(part.score)
        note = say(*part.mark.notes, language=language) if work.explained else ""
        said.append(f"({part.mark.label}) {earned} / {format_points(part.mark.max_score)} {note}".strip())
    for credit in work.account.credits:
        earned = f"{format_points(credit.points)} / {format_points(credit.criterion.max_points)}"
        said.append(f"{credit.criterion.name}: {earned} {credit.text}".strip())
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in said if paragraph)


def _charged(charge: Charge) -> str:
    lost = f" (−{format_points(charge.points)})" if charge.points else ""
    return ": ".join(filter(None, (f"{charge.heading}{lost}".strip(), charge.text)))
