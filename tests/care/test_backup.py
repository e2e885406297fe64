"""A backup restores whole or not at all, and the work that was under way goes on."""

import gzip
import shutil
import tarfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from sqlalchemy import text

from lti_gateway.care import archive, backup, restore
from lti_gateway.care.turns import BusyError, sole_turn
from lti_gateway.lti.claims import SCORE_SCOPE
from lti_gateway.storage import database as storage
from lti_gateway.storage import migrating
from lti_gateway.storage.tables import Assignment, Delivery, Passback, Platform, Standing
from lti_gateway.submissions.relay import relay_waiting
from stepmark.runtime.blobs import Kind, open_blobs
from tests.care import caring
from tests.care.caring import all_files, all_rows, busy_course, started_on
from tests.support.course import Course
from tests.support.people import PROBLEM, RIGHT, SIGN_SLIP
from tests.support.photos import hand_in_photo, script_readers

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {head!r}

def upgrade():
    op.add_column("users", sa.Column("greeting", sa.Text()))
    op.execute("UPDATE users SET greeting = 'Hello, ' || name")
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.tar"


@pytest.fixture
def course(stepmark):
    return Course(stepmark, stepmark.campus())


def test_every_row_and_file_comes_back(stepmark, run, file, elsewhere):
    busy_course(stepmark)
    stepmark.set(Platform, sender=None, sender_until=None)
    blobs = stepmark.gateway.blobs
    blobs.remember("spending", b"12", lasting=True)
    unused = blobs.put(b"a photo that was removed")
    with patch.object(backup, "_PART_BYTES", 2_000):
        assert "13 submissions" in run("backup", file).said
    assert file.stat().st_mode & 0o777 == 0o600
    with tarfile.open(file) as members:
        assert "tables/submissions/000002.jsonl.gz" in members.getnames()

    assert caring.run(elsewhere, "migrate").ok
    assert caring.run(elsewhere, "keys", "rotate").ok
    assert "Nothing was changed" in caring.run(elsewhere, "restore", file).said
    assert "can be restored here" in caring.run(elsewhere, "restore", file, "--dry-run").said
    assert all_rows(elsewhere)["users"] == []
    assert caring.run(elsewhere, "restore", file, "--moved", "--yes").ok
    assert all_rows(elsewhere) == all_rows(stepmark.settings)
    restored = all_files(open_blobs(elsewhere))
    assert all_files(open_blobs(elsewhere), Kind.FILE).items() <= all_files(blobs).items()
    assert {b"12", b"a photo by plain", b"an unsent photo by plain"} <= set(restored.values())
    assert unused not in restored
    for key in (files := all_files(open_blobs(elsewhere), Kind.FILE)):
        blobs.delete(key)
    assert f"lacks {len(files)} files" in run("backup", file.with_name("next.tar")).said


def test_work_under_way_is_marked_and_a_newer_grade_is_not_overwritten(
    stepmark, course, run, file, elsewhere
):
    lms = course.campus
    course.student(1).submit(SIGN_SLIP)
    course.student(2).submit(RIGHT)
    stepmark.mark()
    stepmark.set(Passback, overwrite=True)
    course.student(3).submit(RIGHT)
    script_readers(stepmark, RIGHT)
    photo = hand_in_photo(course.student(4))
    relay_waiting(stepmark.database, stepmark.broker)
    assert run("backup", file).ok
    # The original goes on for a while, and the first student does better.
    course.student(1).submit(RIGHT)
    stepmark.settle()
    attempts = [lms.cell(course.activity, f"student-{number}").attempts for number in (1, 2, 3)]

    (said,) = caring.run(elsewhere, "restore", file, "--yes", "--json").json
    assert said["resumed"] == {"to_mark": 2, "to_deliver": 2, "unreadable": []}
    with started_on(elsewhere, stepmark) as course.stepmark:
        script_readers(course.stepmark, RIGHT)
        course.stepmark.mark()
        course.student(4).post(f"/submissions/{photo}/lines", {"line": RIGHT.splitlines()})
        assert [course.grade(number) for number in (1, 2, 3, 4)] == [1, 1, 1, 1]
        delivery = [one.delivery for one in sorted(course.stepmark.all(Standing), key=lambda one: one.id)]
    assert delivery == [Delivery.OVERRIDDEN, *[Delivery.DELIVERED] * 3]
    assert [lms.cell(course.activity, f"student-{number}").attempts for number in (1, 2, 3)] == attempts


def test_a_gradebook_that_cannot_be_read_first_is_named(stepmark, course, run, file, elsewhere):
    course.student().submit(RIGHT)
    stepmark.set(Assignment, grade_scopes=[SCORE_SCOPE])
    run("backup", file)
    assert "may be replaced:\n  " in caring.run(elsewhere, "restore", file, "--yes").said


def test_what_is_written_during_a_backup_is_not_half_in_it(stepmark, course, file, elsewhere):
    course.hand_in(RIGHT)
    add_table = backup._add_table

    def meanwhile(writer, connection, table):
        if table.name == "submissions":
            course.student(2).submit(RIGHT)
            with pytest.raises(BusyError), sole_turn(stepmark.database, wait=False):
                pass
        return add_table(writer, connection, table)

    with patch.object(backup, "_add_table", meanwhile):
        assert backup.back_up(stepmark.database, stepmark.gateway.blobs, file).tables["submissions"].rows == 1
    assert caring.run(elsewhere, "restore", file, "--yes").ok


def test_a_backup_that_is_not_whole_or_is_too_new_is_refused(stepmark, course, run, file, elsewhere):
    script_readers(stepmark, RIGHT)
    hand_in_photo(course.student(), b"the only photo")
    run("backup", file)
    good = file.read_bytes()
    faults = [
        (good.replace(b"the only photo", b"the only ph0to"), "checksum is wrong"),
        (good.replace(b'"files": 1', b'"files": 2'), "checksum is wrong"),
        (good.replace(b"tables/users", b"tables/usurs"), "cut short"),
        *((good[:end], "is damaged") for end in (1024, 1500, len(good) // 2, len(good.rstrip(b"\0")) - 1)),
        (good.replace(b'"format": 1', b'"format": 2'), "A later release"),
        (good.replace(b'"revision": "0', b'"revision": "9'), "A later release"),
        (b"", "not a backup"),
        (b"\x1f\x8b" + good, "not a backup"),
    ]
    for content, cause in faults:
        file.write_bytes(content)
        assert cause in caring.run(elsewhere, "restore", file, "--yes").said
    assert (all_rows(elsewhere), all_files(open_blobs(elsewhere))) == ({}, {})
    assert "cannot be read: No such file" in run("restore", file.with_name("none"), "--verify").said
    file.write_bytes(good)
    assert "is whole" in run("restore", file, "--verify").said

    before = all_rows(stepmark.settings)
    assert "The database is not empty" in run("restore", file, "--yes").said
    assert all_rows(stepmark.settings) == before
    open_blobs(elsewhere).put(b"somebody's")
    assert "The file store is not empty" in caring.run(elsewhere, "restore", file, "--yes").said
    with patch.object(restore, "rows_from", lambda *both, read=restore.rows_from: read(*both)[:1]):
        assert not caring.run(elsewhere, "restore", file, "--yes", "--reuse-files").ok
    assert all_rows(elsewhere) == {}
    assert caring.run(elsewhere, "restore", file, "--yes", "--reuse-files").ok


def rewritten(file, change):
    """With checksums that are right, as a faulty or hostile writer would make them."""
    reader, path = archive.ArchiveReader(file), file.with_name("rewritten.tar")
    members, manifest = list(reader.contents()), reader.manifest
    with path.open("wb") as out:
        writer = archive.ArchiveWriter(out, reader.header)
        for name, content in members[1:]:
            writer.add(*change(name, content, manifest))
        writer.finish(manifest)
    return path


def test_a_backup_with_right_checksums_and_wrong_contents_is_refused(stepmark, course, run, file, elsewhere):
    script_readers(stepmark, RIGHT)
    hand_in_photo(course.student(), b"the only photo")
    run("backup", file)
    photo = open_blobs(elsewhere).put(b"the only photo")

    def users(part):
        return lambda name, content, _: (name, part if name.startswith("tables/users/") else content)

    def without_submissions(name, content, manifest):
        manifest.tables.pop("submissions", None)
        return name, content

    for change in (
        lambda name, content, _: (name, content.replace(b"the only photo", b"something else")),
        lambda name, content, _: (name.replace(photo, "../outside"), content),
        *map(users, (b"not gzip", gzip.compress(b"[]"), gzip.compress(b"{"), gzip.compress(b'{"id": {}}'))),
        users(gzip.compress(b" " * 2_000_000)),
        without_submissions,
    ):
        with patch.object(restore, "_LARGEST_PART", 1_000_000):
            ran = caring.run(elsewhere, "restore", rewritten(file, change), "--reuse-files", "--yes")
        assert "is damaged" in ran.said
        assert (all_rows(elsewhere), open_blobs(elsewhere).get(photo)) == ({}, b"the only photo")


def test_a_long_number_is_no_missing_file_but_a_spoilt_file_is(stepmark, run, file):
    course = Course(stepmark, stepmark.campus(), (f"{PROBLEM}# Not {'01' * 32}.\n", 1))
    script_readers(stepmark, RIGHT)
    hand_in_photo(course.student())
    assert run("backup", file).ok
    (photo,) = all_files(stepmark.gateway.blobs, Kind.FILE)
    stepmark.gateway.blobs.put_back(photo, b"rotten")
    assert "lacks 1 file" in run("backup", file.with_name("next.tar")).said


def test_a_backup_says_what_it_could_not_do(stepmark, course, run, file, elsewhere):
    assert "There is no installation" in caring.run(elsewhere, "backup", file).said
    assert "cannot be written" in run("backup", file / "in no folder").said
    script_readers(stepmark, RIGHT)
    hand_in_photo(course.student())
    with patch.object(archive.ArchiveWriter, "finish", side_effect=OSError(28, "No space left on device")):
        assert "No space left" in run("backup", file).said
    assert list(file.parent.glob("*backup*")) == []
    stepmark.gateway.blobs.delete(*all_files(stepmark.gateway.blobs, Kind.FILE))
    ran = run("backup", file)
    assert (ran.ok, "lacks 1 file" in ran.said, file.exists()) == (False, True, True)


def test_an_earlier_releases_backup_is_migrated(stepmark, course, run, file, elsewhere, tmp_path):
    course.hand_in(RIGHT)
    run("backup", file)
    folder = Path(shutil.copytree(migrating._FOLDER, tmp_path / "migrations"))
    head = archive.ArchiveReader(file).header.revision
    (folder / "versions" / "next.py").write_text(NEXT_MIGRATION.format(head=head))
    with patch.object(migrating, "_FOLDER", folder):
        with closing(storage.Database(elsewhere)) as database:
            database.migrate()
        assert caring.run(elsewhere, "restore", file, "--yes").ok
    with closing(storage.Database(elsewhere)) as database, database.read() as session:
        assert session.scalar(text("SELECT count(*) FROM users WHERE greeting = 'Hello, ' || name")) == 2
