"""The survey, as gauges and as the status page."""

import threading
from datetime import timedelta

import pytest
from playwright.sync_api import expect
from prometheus_client import generate_latest
from prometheus_client.parser import text_string_to_metric_families
from werkzeug.wrappers import Response

from lti_gateway.admin.platforms import remove_platform
from lti_gateway.clock import now
from lti_gateway.monitoring import picture
from lti_gateway.monitoring.gauges import PictureCollector
from lti_gateway.monitoring.heartbeats import BEATING_ROLES, beat
from lti_gateway.monitoring.page import status_app
from lti_gateway.monitoring.picture import Surveyor
from lti_gateway.monitoring.recent import recent
from lti_gateway.storage.tables import Heartbeat, Passback, Platform, Revision, Submission
from stepmark.errors import OutageError
from stepmark.runtime.events import READERS, Event, Topic
from tests.support.browser import assert_accessible, chromium
from tests.support.people import RIGHT, UNREADABLE, text_of
from tests.support.processes import free_port
from tests.support.school import serving


@pytest.fixture
def surveyor(stepmark, monkeypatch):
    monkeypatch.setattr(picture, "FRESH_SECONDS", 0)
    monkeypatch.setattr(picture, "PATIENCE_SECONDS", 60)
    return Surveyor(stepmark.database, stepmark.broker, {"files": stepmark.gateway.blobs.ping})


@pytest.fixture
def running(stepmark):
    """Every role seems to be running."""
    beat(stepmark.database, BEATING_ROLES)
    for one in stepmark.subscriptions:
        consumer = stepmark.broker.consumer(list(one.handlers), one.group)
        stepmark.callback(consumer.close)
        consumer.poll(0)


def gauges(surveyor, name):
    """By their labels' values, which are in the order of the labels' names."""
    families = text_string_to_metric_families(generate_latest(PictureCollector(surveyor)).decode())
    (family,) = (one for one in families if one.name == f"stepmark_{name}")
    return {" ".join(sample.labels.values()): sample.value for sample in family.samples}


def waiting(surveyor, name="backlog_items"):
    return {labels: value for labels, value in gauges(surveyor, name).items() if value}


def status(surveyor, **options):
    return status_app(surveyor).test_client().get("/status", **options)


def down(*_):
    raise OutageError("down")


def test_every_topic_is_watched_under_the_group_that_reads_it(stepmark):
    assert {topic: one.group for one in stepmark.subscriptions for topic in one.handlers} == READERS


def test_work_is_seen_in_each_queue_on_its_way(stepmark, canvas, surveyor):
    activity = stepmark.activity(canvas)
    canvas.person("student-1", activity).submit(RIGHT)
    canvas.person("student-2", activity).submit(UNREADABLE)
    stepmark.set(Submission, submitted_at=now() - timedelta(minutes=20))
    assert waiting(surveyor) == {"outbox": 2, "marking": 2}
    assert 1200 <= gauges(surveyor, "backlog_age_seconds")["marking"] < 1500
    assert "too long in “Marking”. StepmarkMarkingLate" in text_of(status(surveyor))
    stepmark.mark()
    assert waiting(surveyor) == {"review": 1, "passback": 2}
    stepmark.deliver()
    assert waiting(surveyor) == {"review": 1}
    assert gauges(surveyor, "backlog_age_seconds")["marking"] == 0


def test_a_dead_letter_is_seen_for_as_long_as_it_waits(stepmark, surveyor):
    stepmark.broker.publish([Event(Topic.SUBMISSIONS, "poison", b"\xff")])
    assert waiting(surveyor, "consumer_lag_events") == {"pipeline submissions": 1}
    stepmark.mark()
    assert (waiting(surveyor), waiting(surveyor, "consumer_lag_events")) == ({"dead_letters": 1}, {})
    assert "StepmarkDeadLetters" in text_of(status(surveyor))


def test_what_is_owed_is_told_by_platform_until_the_platform_is_removed(stepmark, canvas, surveyor):
    moodle = stepmark.campus("moodle")
    canvas.answer_next("/scores", Response("unpublished", 422))
    moodle.answer_next("/scores", Response(status=503))
    for campus in (canvas, moodle):
        campus.person("student-1", stepmark.activity(campus)).submit(RIGHT)
    stepmark.settle()
    stepmark.set(Passback, created_at=now() - timedelta(hours=1))
    stepmark.set(Platform, name='<b>North</b> "School"\\\n')

    assert waiting(surveyor, "passback_backlog_items") == {"1 held": 1, "2 waiting": 1}
    assert 'moodle <b>North</b> "School"\\\n 2' in gauges(surveyor, "platform_info")
    page = text_of(status(surveyor))
    assert page.count("StepmarkPassbackLate") == 1
    assert "Grades for <b>North</b>" in page
    assert "The assignment is not published" in page

    remove_platform(stepmark.database, moodle.platform.id)
    assert (waiting(surveyor), waiting(surveyor, "passback_backlog_items")) == ({}, {"1 held": 1})


def test_a_key_that_is_switched_off_calls_for_attention(stepmark, canvas, surveyor):
    canvas.person("student-1", stepmark.activity(canvas)).submit(RIGHT)
    canvas.answer_next("/token", *[Response(status=401)] * 3)
    stepmark.settle()
    assert "StepmarkPassbackRefused" in text_of(status(surveyor))


def test_a_role_is_down_once_it_falls_silent(stepmark, surveyor, running):
    assert "All is well" in text_of(status(surveyor))
    stepmark.set(Heartbeat, seen_at=now() - timedelta(minutes=1))
    beat(stepmark.database, ["web", "passback"])
    assert [part for part, up in gauges(surveyor, "part_up").items() if not up] == ["relay"]
    assert "One thing needs attention" in text_of(status(surveyor))
    assert "Ausgefallen: relay." in text_of(status(surveyor, headers={"Accept-Language": "de"}))


def test_while_the_database_is_down_nothing_old_is_reported(stepmark, surveyor, running, monkeypatch):
    assert gauges(surveyor, "backlog_items")["marking"] == 0
    monkeypatch.setattr(stepmark.database, "read", down)
    assert gauges(surveyor, "backlog_items") == {}
    assert gauges(surveyor, "part_up") == {
        "database": 0,
        "broker": 1,
        "files": 1,
        "pipeline": 1,
        "recorder": 1,
    }
    assert "relay ? Unknown" in text_of(status(surveyor))


def test_a_part_that_hangs_is_down_and_is_not_asked_again_meanwhile(stepmark, monkeypatch):
    monkeypatch.setattr(picture, "PATIENCE_SECONDS", 0.1)
    release, asked = threading.Event(), threading.Semaphore(0)
    surveyor = Surveyor(
        stepmark.database, stepmark.broker, {"files": lambda: asked.release() or release.wait()}
    )
    assert [surveyor.picture().parts["files"] for _ in range(3)] == [False] * 3
    assert [asked.acquire(timeout=60), asked.acquire(timeout=0)] == [True, False]
    release.set()


def test_recent_work_is_counted_by_the_minute_and_timed(stepmark, canvas):
    student, present = canvas.person("student-1", stepmark.activity(canvas)), now()
    ages = {student.submit(RIGHT): timedelta(seconds=ago) for ago in (3600, 100, 70, 5)}
    stepmark.mark()
    stepmark.set(Revision, created_at=present)
    with stepmark.database.write() as session:
        for submission_id, age in ages.items():
            session.get(Submission, submission_id).submitted_at = present - age
    seen = recent(stepmark.database)
    assert seen.per_minute == (0,) * 13 + (2, 1)
    assert (seen.quantile(0.5), seen.quantile(0.95)) == (70, 100)


def test_in_a_browser_it_keeps_itself_fresh_and_says_when_it_cannot(
    stepmark, canvas, surveyor, running, tmp_path
):
    port = free_port()
    with chromium(tmp_path / "profile", viewport={"width": 320, "height": 700}) as page:
        page.clock.install()
        with serving(status_app(surveyor), port):
            page.goto(f"http://127.0.0.1:{port}/")
            expect(page.get_by_label("Keep up to date")).to_be_visible()
            expect(page.locator(".verdict")).to_contain_text("All is well")
            stepmark.set(Heartbeat, seen_at=now() - timedelta(minutes=1))
            page.clock.fast_forward(5000)
            expect(page).to_have_title("3 things need attention · Stepmark")
            assert_accessible(page)
            assert page.evaluate("document.documentElement.scrollWidth") <= 320
        page.clock.fast_forward(5000)
        expect(page.get_by_role("alert")).to_contain_text("out of date")
