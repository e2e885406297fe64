"""The default blob store: a folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from stepmark.errors import OutageError
from stepmark.runtime.blobs.store import Blobs, random_key


class FolderBlobs(Blobs):
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def ping(self) -> None:
        with self._as_outage():
            self._folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self._folder).close()

    def touch(self, key: str) -> None:
        with self._as_outage(), suppress(FileNotFoundError):
            os.utime(self._path(key))

    def written_at(self, key: str) -> datetime | None:
        with self._as_outage(), suppress(FileNotFoundError):
            return datetime.fromtimestamp(self._path(key).stat().st_mtime, UTC)
        return None

    def _list(self, prefix: str) -> Iterator[tuple[str, datetime]]:
        with self._as_outage():
            for folder in (self._folder / prefix).glob("??/"):
                for path in folder.iterdir():
                    if written_at := self.written_at(prefix + path.name):
                        yield prefix + path.name, written_at

    def _write(self, key: str, content: bytes) -> bool:
        path = self._path(key)
        written = False
        with self._as_outage():
            path.parent.mkdir(parents=True, exist_ok=True)
            # Linked into place only when whole, so that a crash never leaves half a file under the key.
            with self._draft(content) as draft, suppress(FileExistsError):
                path.hardlink_to(draft)
                written = True
            _sync(path.parent)
            _sync(self._folder)
        return written

    @contextmanager
    def _draft(self, content: bytes) -> Iterator[Path]:
        """It looks like a file that nothing names, so one that a crash leaves behind is swept."""
        path = self._path(random_key())
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(path, "xb", opener=partial(os.open, mode=0o600)) as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
            yield path
        finally:
            path.unlink(missing_ok=True)

    def read(self, key: str) -> bytes | None:
        with self._as_outage(), suppress(FileNotFoundError):
            return self._path(key).read_bytes()
        return None

    def delete(self, key: str) -> None:
        with self._as_outage():
            self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        shelf, _, name = key.rpartition("/")
        return self._folder / shelf / name[:2] / name

    @contextmanager
    def _as_outage(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OutageError(f"The file store {self._folder} cannot be used: {error.strerror}.") from error


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
