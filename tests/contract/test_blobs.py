"""What S3 and the folder must both do."""

from pathlib import Path

import pytest

from stepmark.errors import BadInputError, OutageError
from stepmark.runtime.blobs import open_blobs
from stepmark.runtime.blobs.store import Kind
from stepmark.runtime.settings import Settings
from tests.support.processes import free_port
from tests.support.servers import S3_ENVIRONMENT


@pytest.fixture(autouse=True)
def _credentials(monkeypatch):
    for name, value in S3_ENVIRONMENT.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(params=["embedded", "s3"])
def settings(request, settings_for):
    return settings_for(request.param)


@pytest.mark.parametrize(
    "content", [b"", b"x = 7\r\n", bytes(range(256)) * 4000], ids=["empty", "text", "large"]
)
def test_another_process_reads_what_was_put(settings, content):
    key = open_blobs(settings).put(content)
    assert open_blobs(settings).get(key) == content


def test_the_key_depends_on_the_content_alone(settings):
    blobs = open_blobs(settings)
    assert blobs.put(b"same") == blobs.put(b"same") != blobs.put(b"other")


@pytest.mark.parametrize("key", ["0" * 64, "../events.sqlite", ""])
def test_an_unknown_key_is_bad_input(settings, key):
    blobs = open_blobs(settings)
    blobs.ping()
    with pytest.raises(BadInputError, match="not in the file store"):
        blobs.get(key)


@pytest.mark.parametrize("bucket", [None, "work"], ids=["embedded", "s3"])
def test_an_unreachable_store_is_an_outage(bucket, tmp_path):
    (tmp_path / "blobs").touch()
    blobs = open_blobs(
        Settings(data_dir=tmp_path, s3_bucket=bucket, s3_endpoint=f"http://127.0.0.1:{free_port()}")
    )
    for call in (blobs.ping, lambda: blobs.put(b"work"), lambda: blobs.get("0" * 64)):
        with pytest.raises(OutageError):
            call()


def test_what_a_crash_leaves_of_a_write_is_listed_so_that_it_is_swept(tmp_path, monkeypatch):
    blobs = open_blobs(Settings(data_dir=tmp_path))
    monkeypatch.setattr(Path, "unlink", lambda *_, **__: None)
    key = blobs.put(b"x = 7")
    monkeypatch.undo()
    (draft,) = {listed for listed, _ in blobs.listing(Kind.FILE)} - {key}
    blobs.delete(draft)
    blobs.delete(key)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
