"""The demo's generated classes, and what it takes from the environment."""

from itertools import islice
from pathlib import Path

from lti_gateway.storage.tables import Submission
from stepmark.runtime.settings import Settings
from stepmark_cli.demo import sample_work
from stepmark_cli.demo.command import demo_settings
from stepmark_cli.demo.sample_classes import sample_classes
from stepmark_cli.demo.sample_work import Samples
from stepmark_cli.demo.setup import add_sample_activity
from tests.support.people import text_of


def test_a_sample_class_is_marked_appeals_and_carries_on_after_a_restart(stepmark, canvas, monkeypatch):
    sheet = sample_classes()[0]
    sheet = sheet.model_copy(update={"students": 7, "questions": sheet.questions[:2]})
    monkeypatch.setattr(sample_work, "sample_classes", lambda: [sheet])
    activity = add_sample_activity(stepmark.database, canvas.platform, canvas.lms, sheet)
    samples = Samples(stepmark.database, canvas.platform, canvas.lms)
    for steps in (islice(samples.steps(), 3), samples.steps(), samples.steps()):
        for _ in steps:
            stepmark.mark()
    stepmark.deliver()

    assert len(stepmark.all(Submission)) == len(list(sheet.answers()))
    teacher = canvas.person("teacher", activity)
    assert "5 submitted" in text_of(teacher.get("/class"))
    assert "2 open appeals 0 final marks not in the gradebook" in text_of(teacher.get("/class"))
    assert text_of(teacher.get("/class/missing")).endswith("Sample student 06 Sample student 07")
    assert "Sample student 01" in text_of(
        teacher.http.get(f"{canvas.lms.url}/as/teacher/gradebook/{activity}")
    )
    assert "Sample" not in text_of(canvas.person("teacher", stepmark.activity(canvas)).get("/class/missing"))


def test_every_written_answer_is_handed_in_by_someone():
    for sample in sample_classes():
        given = {(answer.question, answer.text) for answer in sample.answers()}
        assert {
            (number, text) for number, one in enumerate(sample.questions) for text in one.answers
        } <= given


def test_a_visitor_can_choose_german_for_themselves_alone(stepmark, canvas):
    activity, visitor = stepmark.activity(canvas), canvas.person("teacher")
    chosen = visitor.http.get(f"{canvas.lms.url}/language/de", params={"back": "/as/teacher/"})
    assert "Beispielkurs" in text_of(chosen)
    assert "Überblick" in text_of(visitor.open(activity))
    assert "Overview" in text_of(canvas.person("teacher").open(activity))


def test_the_demo_takes_models_from_the_environment_and_nothing_else(monkeypatch):
    environment = {
        "MODEL_URL": "http://model.invalid/v1", "MODEL": "small", "ENCODER": "mine", "CACHE_DIR": "cache",
        "DATABASE_URL": "postgresql://real.invalid/db", "KAFKA_SERVERS": "real.invalid:9092",
        "HOST": "real.invalid", "S3_BUCKET": "real", "PUBLIC_URL": "https://real.invalid",
        "DATA_DIR": "real", "WEB_WORKERS": "nonsense",
    }  # fmt: skip
    for name, value in environment.items():
        monkeypatch.setenv(f"STEPMARK_{name}", value)
    usual = dict(Settings.model_construct(port=9000))
    assert {name: value for name, value in demo_settings(port=9000) if value != usual[name]} == {
        "model_url": "http://model.invalid/v1",
        "model": "small",
        "encoder": "mine",
        "cache_dir": Path("cache"),
    }
