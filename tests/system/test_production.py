"""`stepmark serve` on real Kafka, PostgreSQL and S3, one role a process, with parts killed under it."""

import subprocess

import grpc
import pytest
import requests
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from stepmark.runtime.events import Event, Topic, open_broker
from stepmark_cli.serving.names import SERVICES, Role
from tests.support.commands import STEPMARK, Deployment, answers
from tests.support.people import RIGHT, SIGN_SLIP, text_of
from tests.support.processes import eventually
from tests.system import journey


@pytest.fixture(scope="module")
def stepmark(tmp_path_factory, kafka, postgresql, s3):
    settings = kafka.fresh_settings() | postgresql.fresh_settings() | s3.fresh_settings()
    with Deployment(tmp_path_factory.mktemp("production"), settings, apart=True) as deployment:
        yield deployment


class Pupil:
    """A student in an activity of their own."""

    def __init__(self, stepmark):
        self.campus, self.activity = stepmark.campus, stepmark.activity()
        self.person = self.campus.person("student-2", self.activity)

    @property
    def cell(self):
        return self.campus.cell(self.activity, "student-2")

    def awaits(self, grade, attempts=1):
        eventually(lambda: self.cell and self.cell.grade == grade, seconds=120, what="the grade")
        assert len(self.cell.attempts) == attempts


@pytest.fixture
def pupil(stepmark):
    return Pupil(stepmark)


def metrics(stepmark, role):
    return requests.get(stepmark.address(role, "/metrics")).text


def test_the_main_job_in_a_browser(stepmark, page):
    lms_url = stepmark.campus.lms.url
    journey.teacher_adds_a_problem(page, f"{lms_url}/")
    journey.student_opens_it(page, f"{lms_url}/")
    journey.student_slips_on_a_sign(page)
    journey.gradebook_shows_the_score(page, lms_url)


def test_a_file_travels_through_s3_and_nothing_is_kept_on_disk(stepmark, pupil):
    pupil.person.submit("", files={"file": ("answer.txt", RIGHT)})
    pupil.awaits(1)
    assert not stepmark.settings.data_dir.exists()
    assert "as text only" not in stepmark.roles[Role.WEB].log.read_text()


@pytest.mark.parametrize("role", Role)
def test_every_role_reports_its_health(stepmark, role):
    assert answers(stepmark.address(role, "/healthz"))
    assert set(requests.get(stepmark.address(role, "/readyz")).json()["checks"].values()) <= {"up"}
    assert (
        requests.get(stepmark.address(role, "/metrics"), headers={"X-Forwarded-For": "x"}).status_code == 404
    )


def test_services_answer_the_standard_health_and_reflection_calls(stepmark):
    with grpc.insecure_channel(stepmark.settings.proof_check_address) as channel:
        name = "stepmark.v1.ProofCheckService"
        reply = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=name))
        assert reply.status == health_pb2.HealthCheckResponse.SERVING
        assert name in ProtoReflectionDescriptorDatabase(channel).get_services()


def test_logs_and_metrics_follow_a_submission_and_never_quote_the_student(stepmark, pupil):
    submission = pupil.person.submit("2x + 987654 = 987668\nx = 7")
    pupil.awaits(1)
    for role in set(Role) - {Role.SCHEDULER}:
        eventually(
            lambda role=role: submission in [line.get("submission_id") for line in stepmark.log_lines(role)]
        )
        for secret in ("987654", "Demo Student", "student-2", pupil.person.home.rpartition("/")[2]):
            assert secret not in stepmark.roles[role].log.read_text() + metrics(stepmark, role)
    assert 'stepmark_passbacks_total{outcome="delivered"}' in metrics(stepmark, Role.PASSBACK)
    assert 'stepmark_rpc_seconds_count{code="OK",method="Check"}' in metrics(stepmark, Role.PROOF_CHECK)


def test_the_doctor_passes_it(stepmark):
    ran = subprocess.run([STEPMARK, "doctor"], env=stepmark.environment, capture_output=True, text=True)
    assert (ran.returncode, "✗" in ran.stdout) == (0, False), ran.stdout + ran.stderr


def test_a_poison_event_does_not_hold_up_the_work_behind_it(stepmark, pupil):
    broker = open_broker(stepmark.settings)
    broker.publish([Event(Topic.SUBMISSIONS, str(key), b"\xff not a proto") for key in range(8)])
    broker.close()
    pupil.person.submit(RIGHT)
    pupil.awaits(1)
    eventually(lambda: 'outcome="dead_letter",topic="submissions"} 8.0' in metrics(stepmark, Role.PIPELINE))


@pytest.mark.parametrize("role", [*SERVICES, Role.RELAY, Role.PIPELINE, Role.RECORDER, Role.PASSBACK])
def test_work_handed_in_while_a_role_is_dead_is_graded_when_it_returns(stepmark, pupil, role):
    stepmark.roles[role].kill()
    try:
        pupil.person.submit(SIGN_SLIP)
        assert "Attempt 1" in text_of(pupil.person.get("/work"))
        if role in SERVICES:
            assert requests.get(stepmark.address(Role.PIPELINE, "/readyz")).json()["checks"][role] == "down"
        assert pupil.cell is None
    finally:
        stepmark.roles[role].start()
    pupil.awaits(0.75)


def test_work_handed_in_while_kafka_is_dead_is_graded_when_it_returns(stepmark, pupil, kafka):
    kafka.kill()
    try:
        submission = pupil.person.submit(SIGN_SLIP)
        eventually(lambda: 'stepmark_retries_total{role="relay"}' in metrics(stepmark, Role.RELAY))
        assert "safely stored" in text_of(pupil.person.result(submission))
        assert answers(stepmark.address(Role.WEB, "/readyz"))
        assert not answers(stepmark.address(Role.RELAY, "/readyz"))
    finally:
        kafka.start()
    pupil.awaits(0.75)


def test_with_the_database_dead_nothing_is_acknowledged_and_nothing_acknowledged_is_lost(
    stepmark, pupil, postgresql
):
    pupil.person.submit(SIGN_SLIP)
    postgresql.kill()
    try:
        assert pupil.person.try_submit(RIGHT, key="second").status_code == 503
        assert not answers(stepmark.address(Role.WEB, "/readyz"))
    finally:
        postgresql.start()
    pupil.awaits(0.75)
    pupil.person.submit(RIGHT, key="second")
    pupil.awaits(1, attempts=2)
