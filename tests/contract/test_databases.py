"""What PostgreSQL and SQLite must both do for a submission's whole life."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from fractions import Fraction
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from lti_gateway.clock import now
from lti_gateway.monitoring.survey import backlogs
from lti_gateway.native.moodle import linking
from lti_gateway.recorder import record_grade, record_grades
from lti_gateway.scheduler import REQUEUE_AFTER, housekeep, run_scheduler
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import (
    Assignment,
    Login,
    OutboxEvent,
    Passback,
    Progress,
    Revision,
    SignIn,
    Standing,
    Submission,
    Table,
)
from lti_gateway.submissions.relay import relay_waiting
from stepmark.errors import BadInputError, OutageError
from stepmark.runtime.events import Event, Topic
from stepmark.runtime.settings import Settings
from stepmark.v1.events_pb2 import DeadLetter, SubmissionMarked
from stepmark.v1.marking_pb2 import Grade
from tests.support.audit import query
from tests.support.canvas_assignment import CanvasAssignment
from tests.support.moodle_assignment import TOKEN, MoodleAssignment
from tests.support.people import PROBLEM, RIGHT, SIGN_SLIP, text_of
from tests.support.processes import eventually, free_port
from tests.support.school import Installation


@pytest.fixture(params=["embedded", "postgresql"])
def settings(request, settings_for):
    return settings_for(request.param)


@pytest.fixture
def stepmark(settings):
    with Installation(settings) as installation:
        yield installation


@pytest.fixture
def campus(stepmark):
    return stepmark.campus()


@pytest.fixture
def activity(stepmark, campus):
    return stepmark.activity(campus)


@pytest.fixture
def student(campus, activity):
    return campus.person("student-1", activity)


def grade_event(submission_id, revision, score):
    grade = Grade(marks={"score": score, "max_score": "100"})
    marked = SubmissionMarked(submission_id=submission_id, revision=revision, grade=grade)
    return Event(Topic.GRADES, submission_id, marked.SerializeToString())


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def test_the_migrations_make_exactly_the_tables_described(stepmark):
    with stepmark.database.read() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Table.metadata) == []


def test_a_database_from_a_later_release_is_refused(stepmark):
    with stepmark.database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(BadInputError, match="later release"):
        stepmark.database.migrate()


def test_work_goes_from_the_page_to_the_gradebook(stepmark, campus, activity, student):
    submission = student.submit(SIGN_SLIP)
    stepmark.settle()
    assert "75 / 100" in text_of(student.result(submission))
    assert campus.cell(activity).grade == 0.75
    assert stepmark.all(OutboxEvent) == stepmark.all(Passback) == []


def test_a_notice_delivered_and_collected_at_once_by_several_is_one_attempt(stepmark, campus):
    homework = CanvasAssignment(campus).attach()
    notice = homework.notice(SIGN_SLIP)
    assert all(together(*[lambda: homework.send(notice).ok] * 4))
    together(*[stepmark.collect] * 2)
    stepmark.settle()
    stepmark.collect()
    assert len(stepmark.all(Submission)) == 1
    assert (homework.report_on(notice)["result"], homework.cell().grade) == ("75/100", 0.75)


def test_the_scheduler_collects_work_from_a_moodle_assignment(stepmark):
    homework = MoodleAssignment(stepmark.campus("moodle"))
    linking.connect(stepmark.database, homework.campus.platform.id, TOKEN)
    linking.link(stepmark.database, homework.address, PROBLEM)
    homework.hand_in({"working.txt": SIGN_SLIP.encode()})
    stop = threading.Event()
    with ThreadPoolExecutor() as pool:
        pool.submit(run_scheduler, stepmark.database, stepmark.gateway.blobs, stepmark.settings, stop)
        try:
            eventually(lambda: stepmark.all(Submission))
        finally:
            stop.set()
    stepmark.settle()
    assert homework.points() == 15


def test_clicks_at_the_same_moment_are_one_attempt(stepmark, student):
    ids = together(*[lambda: student.submit(RIGHT, key="click")] * 6)
    assert len(set(ids)) == len(stepmark.all(Submission)) == len(stepmark.all(OutboxEvent)) == 1


def test_different_answers_at_the_same_moment_get_their_own_attempt_numbers(stepmark, student):
    together(*[lambda: student.submit(RIGHT)] * 6)
    assert sorted(one.attempt for one in stepmark.all(Submission)) == [1, 2, 3, 4, 5, 6]


def test_a_launch_delivered_twice_at_the_same_moment_is_admitted_once(stepmark, campus, activity):
    student = campus.person("student-1")
    launch = student.signed_launch(f"activities/{activity}")
    replies = together(*[lambda: student.http.post(launch.action, launch.fields, allow_redirects=False)] * 4)
    assert sorted(reply.status_code for reply in replies) == [303, 403, 403, 403]


def test_a_submission_is_not_stored_without_its_event(stepmark, student):
    with stepmark.database.write() as session:
        session.execute(text("DROP TABLE outbox"))
    assert student.try_submit(RIGHT).status_code >= 500
    assert stepmark.all(Submission) == []


def test_a_grade_is_not_stored_without_its_passback(stepmark, student):
    # Met by another tool: https://github.com/numbas/numbas-lti-provider/issues/164
    submission = student.submit(RIGHT)
    with stepmark.database.write() as session:
        session.execute(text("DROP TABLE passbacks"))
    with pytest.raises(Exception, match="passbacks"):
        record_grade(stepmark.database, grade_event(submission, 1, "100"))
    assert stepmark.all(Revision) == []
    assert stepmark.all(Submission)[0].progress is Progress.STORED


def test_a_repeated_grade_is_recorded_and_sent_once(stepmark, student):
    event = grade_event(student.submit(RIGHT), 1, "100/3")
    together(*[lambda: record_grade(stepmark.database, event)] * 4)
    assert len(stepmark.all(Revision)) == len(stepmark.all(Passback)) == 1
    assert stepmark.all(Submission)[0].score == Fraction(100, 3)


@pytest.mark.parametrize(("order", "attempts"), [((0, 1, 0, 1), 2), ((1, 0, 1, 0), 1)])
def test_a_batch_with_repeats_and_two_attempts_of_one_student_ends_as_they_would_one_by_one(
    stepmark, campus, activity, student, order, attempts
):
    grades = [grade_event(student.submit(RIGHT), 1, score) for score in ("40", "90")]
    record_grades(stepmark.database, [grades[place] for place in order])
    stepmark.deliver()
    assert len(stepmark.all(Revision)) == 2
    assert (campus.cell(activity).grade, len(campus.cell(activity).attempts)) == (0.9, attempts)


def test_on_postgresql_a_second_relay_leaves_alone_what_the_first_is_publishing(settings_for):
    with closing(Database(settings_for("postgresql"))) as database:
        database.migrate()
        with database.write() as session:
            session.add(OutboxEvent(topic=Topic.SUBMISSIONS, key="key", value=b""))
        second = []
        broker = SimpleNamespace(publish=lambda events: second.append(relay_waiting(database, None)))
        assert (relay_waiting(database, broker), second) == (1, [0])


def test_a_batch_with_a_grade_for_nobody_records_none(stepmark, student):
    grades = [grade_event(submission_id, 1, "40") for submission_id in (student.submit(RIGHT), "nobody")]
    with pytest.raises(BadInputError, match="does not hold"):
        record_grades(stepmark.database, grades)
    assert stepmark.all(Revision) == []


def test_a_connection_that_the_server_closed_while_it_was_idle_is_replaced(settings_for, monkeypatch):
    monkeypatch.setattr("lti_gateway.storage.database._TRUSTED_IDLE_SECONDS", 0)
    settings = settings_for("postgresql")
    with closing(Database(settings)) as database:
        with database.read() as session:
            backend = session.scalar(text("SELECT pg_backend_pid()"))
        query(settings.database_url.get_secret_value(), f"SELECT pg_terminate_backend({backend}, 60000)")
        with database.read() as session:
            assert session.scalar(text("SELECT pg_backend_pid()")) != backend


def test_a_late_grade_does_not_replace_a_later_one(stepmark, student):
    submission = student.submit(RIGHT)
    record_grade(stepmark.database, grade_event(submission, 2, "90"))
    record_grade(stepmark.database, grade_event(submission, 1, "10"))
    assert stepmark.all(Submission)[0].score == 90


def test_a_late_grade_does_not_replace_the_teachers_mark(stepmark, campus, activity, student):
    submission = student.submit(RIGHT)
    campus.person("teacher", activity).post(
        f"/class/submissions/{submission}/mark", {"score": "60", "revision": 0}
    )
    stepmark.settle()
    assert campus.cell(activity).grade == 0.6


def test_an_earlier_attempt_marked_last_does_not_replace_a_later_one(stepmark, campus, activity, student):
    first, second = student.submit(SIGN_SLIP), student.submit(RIGHT)
    record_grade(stepmark.database, grade_event(second, 1, "100"))
    record_grade(stepmark.database, grade_event(first, 1, "75"))
    stepmark.deliver()
    assert campus.cell(activity).grade == 1


def test_canvas_never_gets_an_earlier_attempt_after_a_later_one(stepmark, campus, activity, student):
    first, second = student.submit(SIGN_SLIP), student.submit(RIGHT)
    record_grade(stepmark.database, grade_event(second, 1, None))
    record_grade(stepmark.database, grade_event(first, 1, "75"))
    stepmark.deliver()
    (attempt,) = campus.cell(activity).attempts
    assert attempt["url"].endswith(second)
    assert campus.cell(activity).grade is None


def test_a_new_column_gets_the_grades_and_keeps_a_teachers_own(stepmark, campus, activity, student):
    student.submit(RIGHT)
    campus.person("student-2", activity).submit(RIGHT)
    stepmark.settle()
    campus.lms.grade_by_hand(activity, "student-1", None)
    campus.lms.grade_by_hand(activity, "student-2", 0.1)
    stepmark.set(Assignment, line_item_url=f"{campus.lms.url}/lineitems/999")
    campus.person("teacher", activity)
    stepmark.deliver()
    assert [cell.grade for cell in campus.lms.cells(activity).values()] == [1, 0.1]
    assert sorted(standing.delivery for standing in stepmark.all(Standing)) == ["delivered", "overridden"]


def test_a_dead_letter_reaches_the_teacher_who_can_have_it_marked_again(stepmark, campus, activity, student):
    submission = student.submit(RIGHT)
    stepmark.set(
        OutboxEvent, topic=Topic.DEAD_LETTERS, value=DeadLetter(reason="It broke.").SerializeToString()
    )
    stepmark.settle()
    teacher = campus.person("teacher", activity)
    assert "Waiting for your teacher" in text_of(student.result(submission))
    assert "1 waiting for you" in text_of(teacher.get("/class"))
    assert "It broke." in text_of(teacher.get(f"/class/submissions/{submission}"))

    teacher.post(f"/class/submissions/{submission}/retry")
    stepmark.settle()
    assert (campus.cell(activity).grade, len(campus.cell(activity).attempts)) == (1, 1)


def test_work_whose_event_was_lost_is_queued_again(stepmark, campus, activity, student):
    student.submit(RIGHT)
    with stepmark.database.write() as session:
        session.execute(text("DELETE FROM outbox"))
    housekeep(stepmark.database)
    assert stepmark.all(OutboxEvent) == []
    assert backlogs(stepmark.database)["marking"].items == 1

    stepmark.set(Submission, queued_at=now() - REQUEUE_AFTER)
    housekeep(stepmark.database)
    relay_waiting(stepmark.database, stepmark.broker)
    stepmark.set(Submission, queued_at=now() - REQUEUE_AFTER)
    housekeep(stepmark.database)
    assert stepmark.all(OutboxEvent) == [], "a second copy waits much longer"
    stepmark.settle()
    assert campus.cell(activity).grade == 1


def test_expired_logins_and_sign_ins_are_forgotten(stepmark, student):
    stepmark.set(Login, expires_at=now() - timedelta(hours=2))
    housekeep(stepmark.database)
    assert (len(stepmark.all(Login)), len(stepmark.all(SignIn))) == (0, 1)


@pytest.mark.parametrize("backend", ["embedded", "postgresql"])
def test_an_unreachable_database_is_an_outage_that_does_not_show_its_password(backend, tmp_path):
    (tmp_path / "stepmark.sqlite").mkdir()
    url = f"postgresql://user:hunter2@127.0.0.1:{free_port()}/marks" if backend == "postgresql" else None
    with pytest.raises(OutageError) as outage:
        Database(Settings(data_dir=tmp_path, database_url=url)).ping()
    assert "hunter2" not in str(outage.value)
