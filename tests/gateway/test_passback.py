"""Grades arrive once and right, whatever the LMS does."""

import sys
import threading
import time
from datetime import datetime, timedelta

import pytest
from werkzeug import Response

from lti_gateway.admin.platforms import add_site
from lti_gateway.clock import now
from lti_gateway.lti import outbound
from lti_gateway.lti.claims import SCORE_SCOPE
from lti_gateway.monitoring.survey import backlogs
from lti_gateway.passback.dispatcher import Dispatcher
from lti_gateway.passback.sender import Pace, Sender
from lti_gateway.scheduler import housekeep
from lti_gateway.storage.tables import (
    AccessToken,
    Assignment,
    Delivery,
    Passback,
    Platform,
    Standing,
    Submission,
)
from tests.support.people import RIGHT, SIGN_SLIP, UNFINISHED, UNREADABLE, text_of
from tests.support.processes import eventually


class Class:
    def __init__(self, stepmark, campus):
        self.stepmark, self.campus, self.activity = stepmark, campus, stepmark.activity(campus)
        self.student = campus.person("student-1", self.activity)
        self.teacher = campus.person("teacher", self.activity)

    def hand_in(self, answer):
        submission = self.student.submit(answer)
        self.stepmark.settle()
        return submission

    @property
    def cell(self):
        return self.campus.cell(self.activity)

    @property
    def standing(self):
        return self.stepmark.all(Standing)[0]

    @property
    def desk(self):
        return text_of(self.teacher.get("/class"))

    def assert_holds(self, grade, attempts):
        assert self.cell.grade == grade
        assert len(self.cell.attempts) == (attempts if self.campus.lms.is_canvas else 0)
        assert self.stepmark.all(Passback) == []

    def reconcile(self):
        self.stepmark.set(Assignment, reconcile_at=now())
        housekeep(self.stepmark.database)
        self.stepmark.deliver()


@pytest.fixture
def either(stepmark, campus):
    return Class(stepmark, campus)


@pytest.fixture
def in_canvas(stepmark, canvas):
    return Class(stepmark, canvas)


@pytest.fixture
def in_moodle(stepmark, moodle):
    return Class(stepmark, moodle)


def test_zero_is_a_grade(either):
    # Met by another tool: https://github.com/numbas/numbas-lti-provider/issues/197
    either.hand_in("x = 6")
    either.assert_holds(0, attempts=1)


def test_nothing_is_sent_for_work_that_was_not_started(either):
    either.stepmark.settle()
    either.reconcile()
    assert either.campus.count("/scores") == 0


def test_attempts_within_one_second_all_arrive_in_order_on_one_token(either):
    for answer in (RIGHT, UNFINISHED, SIGN_SLIP):
        either.student.submit(answer)
        either.stepmark.mark()
    either.stepmark.settle()
    either.assert_holds(0.75, attempts=3)
    assert "attempt 3: 75 out of 100" in either.cell.comment
    assert (either.campus.count("/scores"), either.campus.count("/token")) == (3, 1)


def test_another_process_reuses_the_token_until_it_expires(either):
    # Met by another tool: https://github.com/numbas/numbas-lti-provider/issues/345
    either.hand_in(RIGHT)
    either.stepmark.dispatcher = Dispatcher(either.stepmark.database, either.stepmark.gateway.launch_url)
    either.hand_in(RIGHT)
    assert either.campus.count("/token") == 1
    either.stepmark.set(AccessToken, expires_at=now())
    either.hand_in(RIGHT)
    assert either.campus.count("/token") == 2


def test_a_revoked_token_is_replaced_once(either):
    either.hand_in(SIGN_SLIP)
    either.stepmark.set(AccessToken, token="revoked")
    either.hand_in(RIGHT)
    either.assert_holds(1, attempts=2)


def test_a_token_refused_while_our_keys_could_not_be_fetched_is_soon_asked_for_again(in_canvas):
    in_canvas.campus.answer_next("/token", Response(status=401))
    in_canvas.hand_in(RIGHT)
    assert in_canvas.standing.obstacle == "UNAUTHORISED"
    assert in_canvas.standing.next_try_at < now() + timedelta(seconds=5)


def test_work_marked_after_the_deadline_keeps_the_time_it_was_handed_in(in_canvas):
    # Met by another tool: https://github.com/instructure/canvas-lms/issues/1799
    in_canvas.student.submit(RIGHT)
    handed_in = now().replace(microsecond=0) - timedelta(days=2)
    in_canvas.stepmark.set(Submission, submitted_at=handed_in)
    in_canvas.stepmark.settle()
    assert datetime.fromisoformat(in_canvas.cell.attempts[0]["submitted_at"]) == handed_in


def test_a_new_mark_for_the_same_work_spends_no_attempt(either):
    # Met by another tool: https://github.com/ucfopen/Obojobo/issues/1962
    submission = either.hand_in(SIGN_SLIP)
    either.teacher.post(f"/class/submissions/{submission}/mark", {"score": 80, "revision": 1})
    either.stepmark.deliver()
    either.assert_holds(0.8, attempts=1)


def test_a_new_mark_for_an_earlier_attempt_is_not_sent(either):
    earlier = either.hand_in(SIGN_SLIP)
    either.hand_in(RIGHT)
    either.teacher.post(f"/class/submissions/{earlier}/mark", {"score": 80, "revision": 1})
    either.stepmark.deliver()
    either.assert_holds(1, attempts=2)


def test_work_waiting_for_the_teacher_erases_no_grade(either):
    # Met by another tool: https://github.com/WikiEducationFoundation/WikiEduDashboard/pull/6934
    either.hand_in(SIGN_SLIP)
    either.hand_in(UNREADABLE)
    either.reconcile()
    either.assert_holds(0.75, attempts=2)
    assert either.standing.delivery is Delivery.DELIVERED


def test_speedgrader_opens_the_marked_attempt(in_canvas):
    in_canvas.hand_in(SIGN_SLIP)
    in_canvas.hand_in(RIGHT)
    page = text_of(in_canvas.teacher.open(in_canvas.activity, target=in_canvas.cell.attempts[0]["url"]))
    assert "Attempt 1" in page
    assert "Wrong step" in page


@pytest.mark.parametrize("applied", [True, False])
def test_after_a_server_error_the_gradebook_is_read_before_posting_again(either, applied):
    # Met by another tool: https://github.com/numbas/numbas-lti-provider/issues/107
    either.hand_in(RIGHT)
    failure = Response(status=502)
    either.campus.answer_next("/scores", (lambda done: failure) if applied else failure)
    either.hand_in(RIGHT)
    assert "1 final mark not in the gradebook" in either.desk
    either.stepmark.after_waiting()
    either.assert_holds(1, attempts=2)


def test_a_timeout_after_the_score_was_applied_spends_one_attempt(in_canvas, monkeypatch):
    in_canvas.hand_in(SIGN_SLIP)
    monkeypatch.setattr(outbound, "READ_SECONDS", 1)
    in_canvas.campus.answer_next("/scores", lambda done: time.sleep(1.5) or done)
    in_canvas.hand_in(RIGHT)
    assert in_canvas.standing.obstacle == "UNREACHABLE"
    monkeypatch.undo()
    in_canvas.stepmark.after_waiting()
    in_canvas.assert_holds(1, attempts=2)


def test_a_crash_just_after_posting_spends_one_attempt(in_canvas, monkeypatch):
    with monkeypatch.context() as crashing:
        crashing.setattr(Sender, "_finish", lambda *arguments: sys.exit())
        with pytest.raises(SystemExit):
            in_canvas.hand_in(RIGHT)
    in_canvas.stepmark.deliver()
    in_canvas.assert_holds(1, attempts=1)


def test_with_no_right_to_read_results_a_doubtful_post_never_spends_two_attempts(in_canvas):
    in_canvas.stepmark.set(Assignment, grade_scopes=[SCORE_SCOPE])
    in_canvas.campus.answer_next("/scores", lambda done: Response(status=504))
    in_canvas.hand_in(RIGHT)
    in_canvas.stepmark.after_waiting()
    in_canvas.assert_holds(1, attempts=1)


@pytest.mark.parametrize(
    "throttled",
    [
        Response(status=429, headers={"Retry-After": "120"}),
        Response("403 Forbidden (Rate Limit Exceeded)", 403, {"Retry-After": "120"}),
        Response(status=503, headers={"Retry-After": "Fri, 01 Jan 2999 00:00:00 GMT"}),
    ],
)
def test_throttling_pauses_the_whole_school_for_as_long_as_asked(in_canvas, throttled):
    in_canvas.campus.answer_next("/scores", throttled)
    in_canvas.campus.person("student-2", in_canvas.activity).submit(RIGHT)
    in_canvas.hand_in(RIGHT)
    assert in_canvas.campus.count("/scores") == 1
    assert in_canvas.stepmark.all(Platform)[0].paused_until > now() + timedelta(seconds=100)
    in_canvas.stepmark.after_waiting()
    in_canvas.assert_holds(1, attempts=1)


def crowded(course, size=8):
    """So many students are owed a post, and the sender has got up to speed."""
    for number in range(size):
        course.campus.person(f"pupil-{number}", course.activity).submit(RIGHT)
    course.stepmark.mark()
    course.stepmark.dispatcher._paces[course.campus.platform.id].round_size = size


def assert_each_has_one_attempt(course, size=8):
    cells = course.campus.lms.cells(course.activity).values()
    assert [(cell.grade, len(cell.attempts)) for cell in cells] == [(1, 1)] * size


def test_throttling_in_a_round_ends_it_and_leaves_nothing_in_doubt(in_canvas):
    crowded(in_canvas)
    in_canvas.campus.answer_next("/scores", *[Response(status=429, headers={"Retry-After": "120"})] * 8)
    in_canvas.stepmark.deliver()
    assert 1 <= in_canvas.campus.count("/scores") <= 4
    assert [post.in_doubt for post in in_canvas.stepmark.all(Passback)] == [False] * 8
    in_canvas.campus.answer_next("/scores")
    in_canvas.stepmark.after_waiting()
    assert_each_has_one_attempt(in_canvas)


@pytest.mark.parametrize("readable", [True, False])
def test_a_crash_in_a_round_spends_one_attempt_for_each_student(in_canvas, monkeypatch, readable):
    crowded(in_canvas)
    if not readable:
        in_canvas.stepmark.set(Assignment, grade_scopes=[SCORE_SCOPE])
    with monkeypatch.context() as crashing:
        crashing.setattr(Sender, "_finish", lambda *arguments: sys.exit())
        with pytest.raises(SystemExit):
            in_canvas.stepmark.deliver()
    assert in_canvas.campus.count("/scores") == (8 if readable else 1)
    in_canvas.stepmark.deliver()
    assert_each_has_one_attempt(in_canvas)


def test_posting_slows_before_canvas_has_to_throttle(in_canvas):
    in_canvas.campus.answer_next(
        "/scores", lambda done: done.headers.set("X-Rate-Limit-Remaining", "0") or done
    )
    in_canvas.hand_in(RIGHT)
    assert in_canvas.stepmark.all(Platform)[0].paused_until > now()


def test_at_the_end_of_canvas_allowance_a_grade_costs_one_read(in_canvas):
    crowded(in_canvas)

    def nearly_spent(request, proceed):
        reply = proceed()
        reply.headers["X-Rate-Limit-Remaining"] = "0"
        return reply

    in_canvas.campus.interfere = nearly_spent
    in_canvas.stepmark.deliver()
    reads, posts = map(in_canvas.campus.count, ("/results", "/scores"))
    in_canvas.stepmark.after_waiting()
    assert tuple(map(in_canvas.campus.count, ("/results", "/scores"))) == (reads + 1, posts + 1)


def test_when_canvas_allows_no_more_attempts_the_grade_goes_without_one(in_canvas):
    # Met by another tool: https://github.com/hypothesis/lms/issues/4973
    in_canvas.hand_in(SIGN_SLIP)
    in_canvas.campus.change(in_canvas.activity, variables={"Canvas.assignment.allowedAttempts": 1})
    in_canvas.hand_in(RIGHT)
    in_canvas.stepmark.after_waiting()
    in_canvas.assert_holds(1, attempts=1)


def test_a_gradebook_stamped_in_the_future_still_gets_the_grade(either):
    with either.campus.lms.editing(either.activity, "student-1") as cell:
        cell.stamp = int(time.time()) + 86_400
    either.hand_in(RIGHT)
    either.stepmark.after_waiting()
    either.assert_holds(1, attempts=1)


def test_an_unpublished_assignment_is_explained_and_delivered_once_published(in_canvas):
    in_canvas.campus.change(in_canvas.activity, published=False)
    in_canvas.hand_in(RIGHT)
    assert "Publish it, and the grade will follow" in in_canvas.desk
    in_canvas.campus.change(in_canvas.activity, published=True)
    in_canvas.teacher.post(f"/class/students/{in_canvas.standing.id}/send")
    in_canvas.stepmark.deliver()
    in_canvas.assert_holds(1, attempts=1)


@pytest.mark.parametrize(
    ("path", "reply", "delivery", "words"),
    [
        (
            "/scores",
            Response('{"errors": [{"message": "not a student"}]}', 422),
            "held",
            "Publish the course",
        ),
        (
            "/scores",
            Response('{"errors": {"message": "This course has concluded"}}', 422),
            "held",
            "has ended",
        ),
        ("/scores", Response(status=404), "stopped", "has been deleted"),
        ("/scores", Response(status=412), "stopped", "belongs to another tool"),
        ("/scores", Response("[]", 400), "stopped", "enrolled as a student"),
        ("/token", Response("<html>Not found</html>", 404), "held", "does not accept Stepmark's key"),
        ("/results", Response("<html>Back soon</html>"), "waiting", "keeps trying"),
    ],
)
def test_each_refusal_is_put_to_the_teacher_in_plain_words(in_canvas, path, reply, delivery, words):
    # Met by another tool: https://github.com/PrairieLearn/PrairieLearn/issues/11292
    in_canvas.campus.answer_next(path, reply)
    in_canvas.hand_in(RIGHT)
    assert in_canvas.standing.delivery == delivery
    assert words in in_canvas.desk
    assert len(in_canvas.stepmark.all(Passback)) == 1


def test_a_grade_with_no_column_waits_for_one(stepmark, moodle):
    activity = stepmark.activity(moodle)
    moodle.change(activity, maximum=None)
    moodle.person("student-1", activity).submit(RIGHT)
    stepmark.settle()
    moodle.change(activity, maximum=100)
    moodle.person("teacher", activity)
    stepmark.deliver()
    assert moodle.cell(activity).grade == 1


def test_a_teachers_edit_in_the_lms_stands(either):
    either.hand_in(SIGN_SLIP)
    either.campus.lms.grade_by_hand(either.activity, "student-1", 0.9)
    either.hand_in(UNREADABLE)
    either.hand_in(RIGHT)
    either.assert_holds(0.9, attempts=3)
    assert "that change stands" in either.desk


def test_a_teacher_can_put_stepmarks_mark_back(in_canvas):
    in_canvas.hand_in(SIGN_SLIP)
    in_canvas.campus.lms.grade_by_hand(in_canvas.activity, "student-1", 0.9)
    in_canvas.reconcile()
    assert in_canvas.standing.delivery is Delivery.OVERRIDDEN
    in_canvas.teacher.post(f"/class/students/{in_canvas.standing.id}/send")
    in_canvas.stepmark.deliver()
    in_canvas.assert_holds(0.75, attempts=1)


@pytest.mark.parametrize("share", [0, 0.9])
def test_a_post_that_moodles_override_hides_is_not_called_delivered(stepmark, moodle, share):
    course = Class(stepmark, moodle)
    moodle.lms.grade_by_hand(course.activity, "student-1", share)
    course.hand_in(SIGN_SLIP)
    assert course.standing.delivery is Delivery.OVERRIDDEN
    course.teacher.post(f"/class/students/{course.standing.id}/send")
    stepmark.deliver()
    assert (course.cell.grade, course.standing.delivery) == (share, Delivery.OVERRIDDEN)


def test_the_age_of_the_oldest_undelivered_grade_is_a_metric(stepmark, in_canvas):
    # Met by another tool: https://github.com/numbas/numbas-lti-provider/issues/133
    in_canvas.student.submit(RIGHT)
    stepmark.mark()
    stepmark.set(Passback, created_at=now() - timedelta(hours=2))
    assert backlogs(stepmark.database)["passback"].age_seconds >= 7200


def test_the_zero_for_missing_work_is_replaced(in_canvas):
    in_canvas.campus.lms.grade_by_hand(in_canvas.activity, "student-1", 0)
    in_canvas.hand_in(RIGHT)
    in_canvas.assert_holds(1, attempts=1)


def test_reconciliation_restores_a_grade_that_has_vanished(either):
    either.hand_in(RIGHT)
    either.campus.lms.grade_by_hand(either.activity, "student-1", None)
    either.reconcile()
    either.assert_holds(1, attempts=1)


def test_a_gradebook_on_an_unregistered_site_is_not_called_until_it_is_added(in_moodle):
    stepmark, campus = in_moodle.stepmark, in_moodle.campus
    other_name = f"http://localhost:{campus.port}"
    stepmark.set(Assignment, line_item_url=f"{other_name}/lms/lineitems/{in_moodle.activity}?type_id=1")
    in_moodle.hand_in(RIGHT)
    assert campus.count("/results") == campus.count("/scores") == 0
    add_site(stepmark.database, campus.platform.id, other_name)
    stepmark.deliver()
    in_moodle.assert_holds(1, attempts=1)


def test_a_post_that_fails_unexpectedly_does_not_hold_up_the_rest(in_moodle):
    at_the_end_of_time = '[{"userId": "student-1", "timestamp": "9999-12-31T23:59:59Z"}]'
    in_moodle.campus.answer_next("/results", Response(at_the_end_of_time))
    in_moodle.student.submit(RIGHT)
    in_moodle.campus.person("student-2", in_moodle.activity).submit(RIGHT)
    in_moodle.stepmark.settle()
    assert list(in_moodle.campus.lms.cells(in_moodle.activity)) == ["student-2"]


def test_a_platform_has_one_sender_until_its_lease_runs_out(in_canvas):
    in_canvas.stepmark.set(Platform, sender="another process", sender_until=now() + timedelta(minutes=1))
    in_canvas.hand_in(RIGHT)
    assert in_canvas.cell is None
    in_canvas.stepmark.set(Platform, sender_until=now())
    in_canvas.stepmark.deliver()
    in_canvas.assert_holds(1, attempts=1)


def test_a_school_that_hangs_does_not_delay_another(stepmark, in_canvas, in_moodle):
    release, stop = threading.Event(), threading.Event()
    in_canvas.campus.answer_next("/token", lambda done: release.wait() and done)
    in_canvas.student.submit(RIGHT)
    stepmark.mark()
    role = threading.Thread(target=stepmark.dispatcher.run, args=[stop])
    role.start()
    try:
        eventually(lambda: in_canvas.campus.count("/token"))
        in_moodle.student.submit(RIGHT)
        stepmark.mark()
        eventually(lambda: in_moodle.cell, seconds=15)
        assert in_canvas.cell is None
    finally:
        release.set()
        stop.set()
        role.join()


def test_the_roster_shows_who_has_not_submitted_across_pages(either):
    either.campus.lms.people |= {f"student-{n}": f"Pupil {n}." for n in range(2, 230)}
    either.hand_in(RIGHT)
    absent = text_of(either.teacher.get("/class/missing"))
    assert absent.count("Pupil") == 228
    assert "Demo" not in absent
    assert either.campus.count("/members") == (5 if either.campus.lms.is_canvas else 2)


def test_rounds_stay_at_one_post_for_a_while_after_a_refusal():
    pace, quickly = Pace(round_size=16), timedelta(milliseconds=10)
    pace.back_off()
    pace.keep_up(1, quickly)
    assert pace.round_size == 1
    pace.wary_until = now()
    pace.keep_up(1, quickly)
    assert pace.round_size == 2
