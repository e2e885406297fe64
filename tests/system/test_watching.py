"""A real Prometheus and a trace collector watch replicas on Kafka and PostgreSQL, under load and faults."""

import subprocess
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import pytest
import requests
from werkzeug.wrappers import Response

from stepmark.runtime.events import Event, Topic, open_broker
from stepmark_cli.examples import example_problems
from stepmark_cli.serving.names import SERVICES, Role
from tests.support import programs
from tests.support.collector import Collector
from tests.support.commands import STEPMARK, Deployment, answers
from tests.support.model_server import ModelServer
from tests.support.people import RIGHT, SIGN_SLIP, UNREADABLE, text_of
from tests.support.processes import Process, eventually, free_port
from tests.support.prometheus import ALERTS, DASHBOARDS, Prometheus, filled_in, panel_queries, selectors
from tests.support.school import serving

SECRET_WORK = "2x + 987654 = 987668\nx = 7"
TYPED = [RIGHT, SIGN_SLIP, UNREADABLE, UNREADABLE, RIGHT, RIGHT]
SUBMISSIONS = len(TYPED) + 4


def command(stepmark, folder, roles, port, ready_url):
    arguments = [STEPMARK, "serve", *roles, "--port", port]
    return Process(arguments, folder / f"{port}.log", lambda: answers(ready_url), env=stepmark.environment)


@pytest.fixture(scope="module")
def watched(tmp_path_factory, kafka, postgresql):
    """Three commands: the gateway, a second scheduler and recorder with the pipeline, and the services."""
    folder, collector = tmp_path_factory.mktemp("watched"), Collector()
    with ExitStack() as started:
        model = started.enter_context(ModelServer("not JSON"))
        started.enter_context(serving(collector, collector.port))
        settings = kafka.fresh_settings() | postgresql.fresh_settings()
        settings |= {
            "model_url": model.url,
            "model": "scripted",
            "model_input_price": 1,
            "model_monthly_cap": 9,
        }
        stepmark = Deployment(folder, settings | {"web_workers": 2, "proof_check_workers": 1}, apart=False)
        stepmark.environment |= collector.environment
        gateway = [Role.WEB, Role.RELAY, Role.RECORDER, Role.PASSBACK, Role.SCHEDULER]
        second, third = free_port(), free_port()
        stepmark.roles[Role.WEB], replicas, services = (
            command(stepmark, folder, roles, port, f"http://127.0.0.1:{port}/{path}")
            for roles, port, path in (
                (gateway, stepmark.ports[Role.WEB], "readyz"),
                ([Role.SCHEDULER, Role.RECORDER, Role.PIPELINE], second, "metrics"),
                (SERVICES, third, "readyz"),
            )
        )
        prometheus = Prometheus(folder, [stepmark.settings.internal_port, second, third])
        for process in (prometheus, replicas):
            started.callback(process.launch().kill)
        started.callback(services.kill)
        started.enter_context(stepmark)
        prometheus.wait_until_ready()
        replicas.wait_until_ready()
        world = SimpleNamespace(stepmark=stepmark, prometheus=prometheus, collector=collector)
        load(world, services)
        yield world


def load(world, services):
    stepmark, prometheus, campus = world.stepmark, world.prometheus, world.stepmark.campus
    # Each count must have been scraped at 0, or its rise would not show.
    prometheus.awaits('stepmark_passbacks_total{platform="1"}')
    prometheus.awaits("count(stepmark_submissions_total) == 2")
    world.blank_when_idle = {name for name, query in panel_queries().items() if prometheus.is_blank(query)}

    # The services are not yet running, so work piles up.
    activity, proof = stepmark.activity(), stepmark.activity(example_problems()["proof/induction.yaml"])
    for number, work in enumerate(TYPED):
        campus.person(f"pupil-{number}", activity).submit(work)
    campus.person("pupil-0", proof).submit("For n = 1 the sum is 1.\nSo it holds.")
    requests.post(f"{stepmark.url}/lti/launch")
    with closing(open_broker(stepmark.settings)) as broker:
        broker.publish([Event(Topic.GRADES, "poison", b"\xff")])
    prometheus.awaits(f'count(stepmark_backlog_items{{queue="marking"}} == {len(TYPED) + 1}) == 2')
    prometheus.awaits('count(stepmark_consumer_lag_events{topic="submissions"} > 0) == 2')
    prometheus.awaits('stepmark_retries_total{role="pipeline"} > 0')

    # Then the LMS is down, and then it refuses two grades.
    campus.interfere = lambda request, proceed: (
        Response(status=503) if request.path.endswith("/scores") else proceed()
    )
    services.start()
    prometheus.awaits('stepmark_passback_backlog_age_seconds{state="waiting"} > 0')
    campus.answer_next("/scores", Response("unpublished", 422), Response(status=404))
    prometheus.awaits('count(stepmark_passback_backlog_items{state!="waiting"} == 1) == 4')

    # The first calls may have come before the services were first scraped.
    prometheus.awaits("count(stepmark_submissions_total) == 3")
    world.student = campus.person("student-2", activity)
    world.submission = world.student.submit(SECRET_WORK)
    campus.person("pupil-1", proof).submit("For n = 1 the sum is 1, which is a square.\nSo it holds.")
    doubtful = campus.person("student-3", activity).submit(UNREADABLE)
    prometheus.awaits(f"sum(stepmark_grades_total) == {SUBMISSIONS}")
    assert campus.person("teacher", activity).decide(doubtful, score="33").ok
    eventually(lambda: (cell := campus.cell(activity, "student-2")) and cell.grade == 1)
    prometheus.awaits("sum(stepmark_decisions_total) == 1")
    prometheus.awaits('stepmark_passbacks_total{outcome="delivered"} > 0')
    prometheus.awaits("count(stepmark_part_up == 1) == 24")


def test_every_panel_shows_something(watched):
    def blank():
        return [name for name, query in panel_queries().items() if watched.prometheus.is_blank(query)]

    with suppress(AssertionError):
        eventually(lambda: not blank(), seconds=30)
    assert blank() == []


def test_a_panel_is_found_blank_if_misspelt_or_while_nothing_happens(watched):
    assert not watched.prometheus.is_blank("sum(rate(stepmark_submissions_total[1m]))")
    assert watched.prometheus.is_blank("sum(rate(stepmark_submission_total[1m]))")
    of_quality = {name for name in panel_queries() if name.startswith("quality")}
    assert set() < of_quality <= watched.blank_when_idle


def test_the_dashboards_variables_have_values(watched):
    for variable in (one for dashboard in DASHBOARDS.values() for one in dashboard["templating"]["list"][1:]):
        series, label = filled_in(variable["query"]).removeprefix("label_values(")[:-1].rsplit(", ", 1)
        assert watched.prometheus.api(f"label/{label}/values", **{"match[]": series}), variable


def test_every_series_that_an_alert_reads_exists_even_for_faults_that_have_not_happened(watched):
    read = {selector for alert in ALERTS.values() for selector in selectors(alert["expr"])}
    assert 'stepmark_passbacks_total{outcome=~"token_refused"}' in read
    assert [selector for selector in read if not watched.prometheus.values(selector)] == []


def test_the_faults_set_off_their_alerts_once_each(watched):
    rules = [rule for group in watched.prometheus.api("rules")["groups"] for rule in group["rules"]]
    assert {rule["name"]: rule["health"] for rule in rules} == dict.fromkeys(ALERTS, "ok")
    watched.prometheus.awaits('count(ALERTS{alertname="StepmarkDeadLetters"}) == 1')
    assert not watched.prometheus.is_blank('ALERTS{alertname="StepmarkPartDown", part="proof-check"}')
    assert watched.prometheus.is_blank('ALERTS{alertname="StepmarkOutboxStuck"}')


@pytest.mark.parametrize(
    ("title", "value"),
    [("Dead letters waiting", 1), ("Held up", 1), ("Not delivered", 1), ("With teachers now", 4)],
)
def test_two_schedulers_do_not_double_a_figure(watched, title, value):
    (query,) = (query for name, query in panel_queries().items() if f": {title} #" in name)
    watched.prometheus.awaits(f"({query}) == {value}")


def test_counts_add_up_over_workers_and_replicas_and_their_first_event_is_seen(watched):
    watched.prometheus.awaits(f"sum(stepmark_submissions_total) == {SUBMISSIONS}")
    watched.prometheus.awaits(f"sum(stepmark_marking_seconds_count) == {SUBMISSIONS}")
    assert watched.prometheus.values("sum(increase(stepmark_decisions_total[1h]))")[0] >= 1


def test_the_metrics_follow_prometheus_conventions(watched):
    text = requests.get(watched.stepmark.internal(Role.WEB, "/metrics")).text
    promtool = programs.prometheus_program("promtool")
    ran = subprocess.run([promtool, "check", "metrics"], input=text, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_the_public_port_shows_nothing_of_it(watched):
    stepmark = watched.stepmark
    assert "Dead letters are waiting" in text_of(requests.get(stepmark.internal(Role.WEB, "/status")))
    assert [requests.get(stepmark.url + path).status_code for path in ("/metrics", "/status")] == [404, 404]
    assert requests.get(f"{stepmark.url}/readyz").json() == {"ready": True}


def test_one_trace_follows_a_submission_from_the_request_to_the_gradebook(watched):
    spans = watched.collector.spans
    ours = eventually(
        lambda: [one for one in spans if one.attributes.get("stepmark.submission.id") == watched.submission]
    )

    def parents():
        trace = {one.id: one for one in spans if one.trace == ours[0].trace}
        return {one.name: trace[one.parent].name if one.parent in trace else None for one in trace.values()}

    request, marking = "POST /s/<token>/submissions", "process submissions"
    expected = {
        request: None,
        "send submissions": request,
        marking: request,
        "stepmark.v1.TranscriptionService/Transcribe": marking,
        "stepmark.v1.ProofCheckService/Check": marking,
        "stepmark.v1.RubricScoringService/Score": marking,
        "stepmark.v1.FeedbackService/Compose": marking,
        "record grade": marking,
        "passback": "record grade",
    }
    with suppress(AssertionError):
        eventually(lambda: expected.items() <= parents().items(), seconds=30)
    assert expected.items() <= parents().items(), parents()


def test_neither_spans_nor_metrics_quote_a_student(watched):
    eventually(lambda: watched.submission.encode() in b"".join(watched.collector.bodies))
    series = watched.prometheus.api("series", **{"match[]": '{job="stepmark"}'})
    told = b"".join(watched.collector.bodies) + str(series).encode()
    for secret in ("987654", "Demo Student", "student-2", "upil-", watched.student.home.rpartition("/")[2]):
        assert secret.encode() not in told
    assert watched.submission not in str(series)
