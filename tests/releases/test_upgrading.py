"""Today's code keeps what each release promised, as recorded in the folders beside this file."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from lti_gateway.care.archive import ArchiveReader
from lti_gateway.care.restore import restore, verify
from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Question, Submission, Table
from stepmark.runtime.blobs import open_blobs
from stepmark.runtime.settings import Settings
from stepmark.runtime.wire import decode_problem
from stepmark_cli.demo.lms.records import COURSE
from tests.releases import frozen, python_names
from tests.support import interfaces, programs
from tests.support.people import text_of
from tests.support.school import Installation

PROTOS = frozen.FOLDER.parents[1] / "protos"


@pytest.fixture(params=frozen.RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def settings(tmp_path):
    return Settings(data_dir=tmp_path, database_url=f"sqlite:///{tmp_path}/old.sqlite", encoder="none")


def recorded(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


def left_by_the_release(release, settings):
    with closing(sqlite3.connect(settings.data_path("old.sqlite"))) as database:
        database.executescript((release / "database.sql").read_text("utf-8"))
    for key, content in recorded(release, "files").items():
        open_blobs(settings).put_back(key, content.encode())


def restored_from_its_backup(release, settings):
    archive = ArchiveReader(release / "backup.tar")
    with closing(Database(settings)) as database:
        restore(database, open_blobs(settings), archive, verify(archive), moved=True)


def breaches(protos, release):
    buf = programs.or_skip(programs.program, "buf", "buf")
    command = [buf, "breaking", protos, "--against", release / "protos.binpb"]
    ran = subprocess.run(command, capture_output=True, text=True)
    return ran.returncode, ran.stdout + ran.stderr


def test_there_is_a_release_to_keep():
    assert frozen.RELEASES


def test_no_name_is_withdrawn(release):
    assert set((release / "names.txt").read_text().splitlines()) - interfaces.all_names() == set()


def test_no_python_call_is_broken(release):
    recorded = (release / "python.txt").read_text().splitlines()
    assert [one for one in recorded if not python_names.is_kept(one)] == []


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ("a b= c=", True),
        ("a= b= * c=", True),
        ("a", False),
        ("a b", False),
        ("b= a=", False),
        ("a b= * c", False),
    ],
)
def test_a_changed_signature_would_be_noticed(now, is_kept):
    assert python_names.accepts(["a", "b="], now.split()) is is_kept


def test_the_protos_break_no_client(release):
    assert breaches(PROTOS, release) == (0, "")


def test_a_renumbered_field_would_be_noticed(release, tmp_path):
    file = shutil.copytree(PROTOS, tmp_path / "protos") / "stepmark" / "v1" / "marking.proto"
    file.write_text(file.read_text().replace("Marks marks = 2;", "Marks marks = 99;"))
    status, said = breaches(tmp_path / "protos", release)
    assert status != 0
    assert 'field "2" with name "marks" on message "Grade" was deleted' in said


def test_its_problems_give_the_same_results(release, settings):
    with Installation(settings) as stepmark:
        for name, then in recorded(release, "results").items():
            now = frozen.marked(stepmark.gateway.stages, release / "problems" / name, then.pop("answer"))
            assert set(then.pop("fields")) <= set(now.pop("fields")), name
            assert now == then, name


@pytest.mark.parametrize("fill", [left_by_the_release, restored_from_its_backup])
def test_its_data_is_migrated_shown_and_marked(release, settings, fill):
    fill(release, settings)
    then = recorded(release, "course")
    with Installation(settings) as stepmark:
        with stepmark.database.read() as session:
            assert compare_metadata(MigrationContext.configure(session.connection()), Table.metadata) == []
        campus = stepmark.campus(issuer=frozen.ISSUER)
        link = {"title": "A sheet", "custom": then["link"], "lineItem": {"scoreMaximum": 100}}
        activity = campus.lms.add_activity(COURSE, link, "Tests")
        teacher, student = (campus.person(name, activity) for name in ("teacher", "student-1"))

        for submission, words in then["shown"].items():
            page = text_of(student.result(submission))
            assert [one for one in words if one not in page] == [], page
        for submission in stepmark.all(Submission):
            assert decode_problem(submission.problem_json).max_score == submission.max_score
            assert teacher.get(f"/class/submissions/{submission.id}").ok
        photographed = next(one.id for one in stepmark.all(Submission) if one.handwritten)
        photo = teacher.get(f"/class/submissions/{photographed}/pages/1")
        assert photo.text in recorded(release, "files").values()
        for path in ("/class", "/class/review", "/class/history", "/class/problems"):
            assert teacher.get(path).ok, path

        # The same answer again leaves the total as it was, and the answer in the outbox is marked.
        (again,) = (one for one in stepmark.all(Submission) if one.question_id == 2)
        student.submit(again.answer_text, question=2)
        stepmark.settle()
        assert 0 < campus.cell(activity).grade == pytest.approx(then["grade"])
        assert campus.cell(activity, "student-3").grade == pytest.approx(1 / len(stepmark.all(Question)))
