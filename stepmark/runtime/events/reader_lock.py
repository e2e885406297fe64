"""The file that makes one process a group's reader, and tells the next what it died holding."""

import fcntl
import os
import struct
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from stepmark.runtime.events.broker import ALONE_AFTER_DEATHS

# The first and last id in hand, and how many readers have held just those.
_NOTE = struct.Struct("<qqq")


class ReaderLock:
    def __init__(self, path: Path) -> None:
        path.touch()
        self._file = path.open("r+b", buffering=0)
        self._suspects_turn = path.with_name("suspect.lock").open("a")
        self._is_ours = False
        self._first_suspect = self._last_suspect = self._deaths = 0

    def take(self) -> bool:
        """False while another process has it. The kernel releases it however that one ends."""
        if not self._is_ours and _try_locking(self._file, fcntl.LOCK_EX):
            self._is_ours = True
            with suppress(struct.error):
                note = _NOTE.unpack(os.pread(self._file.fileno(), _NOTE.size, 0))
                self._first_suspect, self._last_suspect, self._deaths = note
        return self._is_ours

    def is_suspect(self, event_id: int) -> bool:
        return self._first_suspect <= event_id <= self._last_suspect

    def pick_up(self, first_id: int, last_id: int) -> int | None:
        """How many readers in a row have died holding just these events. None if they must wait."""
        deaths = self._deaths if (first_id, last_id) == (self._first_suspect, self._last_suspect) else 0
        if deaths >= ALONE_AFTER_DEATHS and not _try_locking(self._suspects_turn, fcntl.LOCK_EX):
            return None
        self._write(first_id, last_id, deaths + 1)
        return deaths

    def put_down(self) -> None:
        if self._is_ours:
            self._write(0, 0, 0)
            fcntl.flock(self._suspects_turn, fcntl.LOCK_UN)

    def close(self) -> None:
        self.put_down()
        self._is_ours = False
        self._file.close()
        self._suspects_turn.close()

    def _write(self, *note: int) -> None:
        # A full disk is no reason to stop marking what is queued.
        with suppress(OSError):
            os.pwrite(self._file.fileno(), _NOTE.pack(*note), 0)


def is_taken(path: Path) -> bool:
    with path.open("a") as file:
        return not _try_locking(file, fcntl.LOCK_SH)


def _try_locking(file: IO[Any], kind: int) -> bool:
    try:
        fcntl.flock(file, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
