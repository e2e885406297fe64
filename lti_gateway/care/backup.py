"""Backs up a running installation: one snapshot of the database, and the files that it names."""

import gzip
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from itertools import chain
from pathlib import Path

from sqlalchemy import Connection, Table

from lti_gateway.care.archive import (
    FILES,
    FORMAT,
    TABLES,
    ArchiveWriter,
    Header,
    Manifest,
    TableSum,
    private_file,
)
from lti_gateway.care.naming import KeySet, named_files
from lti_gateway.care.ownership import MARKS
from lti_gateway.care.rows import lines_of, snapshot, tables_of
from lti_gateway.care.turns import sole_turn
from lti_gateway.clock import now
from lti_gateway.storage.database import Database
from lti_gateway.storage.migrating import revision_of
from stepmark.runtime.blobs import Blobs, Kind
from stepmark.runtime.blobs.store import key_of

_PART_BYTES = 4_000_000


def back_up(database: Database, blobs: Blobs, path: Path) -> Manifest:
    """Files never change, and none is removed during our turn, so they match the snapshot."""
    with private_file(path) as file, sole_turn(database), snapshot(database) as session:
        connection = session.connection()
        revision = revision_of(connection) or ""
        header = Header(format=FORMAT, release=version("stepmark"), revision=revision, made_at=now())
        archive = ArchiveWriter(file, header)
        tables = {table.name: _add_table(archive, connection, table) for table in tables_of(connection)}
        with named_files(connection) as named:
            # An open snapshot keeps the database from reusing space.
            session.close()
            files = _add_files(archive, blobs, named)
            missing = named.still_expected()
        for key, _ in blobs.listing(Kind.RECORD):
            if key not in MARKS.values() and (content := blobs.read(key)) is not None:
                archive.add(FILES + key, content)
        manifest = Manifest(tables=tables, files=files, missing_files=missing)
        archive.finish(manifest)
    return manifest


def _add_table(archive: ArchiveWriter, connection: Connection, table: Table) -> TableSum:
    total = TableSum()
    for number, lines in enumerate(_in_parts(lines_of(connection, table)), start=1):
        for line in lines:
            total.add(line)
        part = gzip.compress(b"\n".join(chain(lines, [b""])), compresslevel=3)
        archive.add(f"{TABLES}{table.name}/{number:06}.jsonl.gz", part)
    return total


def _in_parts(lines: Iterable[bytes]) -> Iterator[list[bytes]]:
    part, size = [], 0
    for line in lines:
        part.append(line)
        if (size := size + len(line)) > _PART_BYTES:
            yield part
            part, size = [], 0
    if part:
        yield part


def _add_files(archive: ArchiveWriter, blobs: Blobs, named: KeySet) -> int:
    """One that the store has spoilt counts as missing."""
    added = 0
    for key, _ in blobs.listing(Kind.FILE):
        if key in named and (content := blobs.read(key)) is not None and key_of(content) == key:
            archive.add(FILES + key, content)
            named.tick_off(key)
            added += 1
    return added
