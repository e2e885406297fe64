"""What every blob store promises. Any call may raise `OutageError`."""

import hashlib
import re
import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import Enum

from stepmark.errors import BadInputError


class Kind(Enum):
    """The start of a key, and how many hexadecimal digits follow it."""

    FILE = "", 64
    """Kept for as long as the database names it."""
    RECORD = "records/", 48
    """Remembered for good. It holds nothing of a student's."""
    CACHED = "cache/", 48
    """Can be made again. It may hold a student's text, so it expires, and an erasure drops it."""

    def __init__(self, prefix: str, digits: int) -> None:
        self.prefix, self.digits = prefix, digits
        self.fits = re.compile(f"{prefix}[0-9a-f]{{{digits}}}").fullmatch


class Blobs(ABC):
    def put(self, content: bytes) -> str:
        """Returns the key once the content is durable."""
        key = key_of(content)
        self._put(key, content)
        return key

    def get(self, key: str) -> bytes:
        content = self.read(key) if Kind.FILE.fits(key) else None
        if content is None:
            raise BadInputError("The file is not in the file store.")
        return content

    @contextmanager
    def lent(self, content: bytes) -> Iterator[str]:
        """A key that lasts only while another service reads it, for what must not be kept."""
        key = random_key()
        self._write(key, content)
        try:
            yield key
        finally:
            self.delete(key)

    def remember(self, recipe: str, content: bytes, lasting: bool = False) -> bytes:
        """Keeps something costly to make. `recipe` names all that made it.

        The first content stays, even in a race, and is what every caller gets back. Only what holds nothing
        of a student's may be `lasting`.
        """
        key = recipe_key(recipe, lasting)
        return content if self._write(key, content) else self.read(key) or content

    def recall(self, recipe: str, lasting: bool = False) -> bytes | None:
        return self.read(recipe_key(recipe, lasting))

    def listing(self, kind: Kind) -> Iterator[tuple[str, datetime]]:
        """Each key, with when it was last written. Whatever else shares the store is left out."""
        return (one for one in self._list(kind.prefix) if kind.fits(one[0]))

    def put_back(self, key: str, content: bytes) -> None:
        """In place of whatever has the key."""
        if not self._write(key, content) and self.read(key) != content:
            self.delete(key)
            self._write(key, content)

    @abstractmethod
    def ping(self) -> None: ...

    @abstractmethod
    def read(self, key: str) -> bytes | None:
        """For a key that the store gave. One from elsewhere goes to `get`."""

    @abstractmethod
    def delete(self, key: str) -> None: ...

    @abstractmethod
    def touch(self, key: str) -> None:
        """Counts as writing it anew, which keeps a file that nothing names from being swept for a while."""

    @abstractmethod
    def written_at(self, key: str) -> datetime | None: ...

    def _put(self, key: str, content: bytes) -> None:
        if not self._write(key, content):
            self.touch(key)

    @abstractmethod
    def _write(self, key: str, content: bytes) -> bool:
        """Writes unless the key is taken, and answers whether it did."""

    @abstractmethod
    def _list(self, prefix: str) -> Iterator[tuple[str, datetime]]: ...


def key_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def random_key() -> str:
    return secrets.token_hex(Kind.FILE.digits // 2)


def recipe_key(recipe: str, lasting: bool) -> str:
    # Not the hash or the length that `put` uses, so no upload can pose as a remembered result, or fetch one.
    digest = hashlib.blake2b(recipe.encode(errors="replace"), digest_size=24).hexdigest()
    return (Kind.RECORD if lasting else Kind.CACHED).prefix + digest
