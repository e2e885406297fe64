"""Restores a backup into an empty installation, whichever stores the two have."""

import gzip
import io
import zlib
from contextlib import suppress
from typing import Any

from alembic import command
from sqlalchemy import Connection, Integer, Table, exc, exists, func, insert, inspect, select, sql

from lti_gateway.care.archive import FILES, TABLES, ArchiveReader, Manifest, TableSum
from lti_gateway.care.ownership import adopt_store
from lti_gateway.care.resuming import Resumed, resume
from lti_gateway.care.rows import VERSIONS, lines_of, rows_from, tables_of
from lti_gateway.storage.database import Database
from lti_gateway.storage.migrating import configuration, known_revisions, revision_of
from lti_gateway.storage.tables import Heartbeat, SigningKey, Submission, Upkeep
from stepmark.errors import BadInputError
from stepmark.runtime.blobs import Blobs, Kind
from stepmark.runtime.blobs.store import key_of

# What an installation writes merely by being started.
_OF_AN_UNUSED_ONE = {VERSIONS, *(table.__tablename__ for table in (Heartbeat, SigningKey, Upkeep))}
# Far above a part's usual size, and far below what a small gzip file can unpack to.
_LARGEST_PART = 200_000_000


def verify(archive: ArchiveReader) -> Manifest:
    if archive.header.revision not in known_revisions():
        raise archive.too_new()
    for name, content in archive.contents():
        key = name.removeprefix(FILES)
        if name.startswith(FILES) and not Kind.RECORD.fits(key) and key != key_of(content):
            raise archive.damaged("a file's checksum is wrong")
    if Submission.__tablename__ not in archive.manifest.tables:
        raise archive.damaged("it has no table of submissions")
    return archive.manifest


def refuse_unless_empty(database: Database, blobs: Blobs, reuse_files: bool) -> None:
    with database.read() as session:
        _refuse_rows(session.connection())
    blobs.ping()
    if not reuse_files and next(blobs.listing(Kind.FILE), None):
        raise BadInputError(
            "The file store is not empty. If it is this installation's own, and no other uses it, "
            "add --reuse-files."
        )


def restore(
    database: Database, blobs: Blobs, archive: ArchiveReader, manifest: Manifest, moved: bool
) -> Resumed:
    """Call `verify` first. One transaction: after any failure the database is as it was."""
    with database.write() as session:
        connection = session.connection()
        _refuse_rows(connection)
        _make_tables(connection, archive.header.revision)
        tables = {table.name: table for table in tables_of(connection)}
        for name, content in archive.contents():
            if name.startswith(TABLES) and (table := tables.get(name.split("/")[1])) is not None:
                _load(connection, table, _rows_in(archive, table, content))
            elif name.startswith(FILES):
                blobs.put_back(name.removeprefix(FILES), content)
        for table in tables.values():
            _compare(connection, table, manifest)
            _continue_numbering(connection, table)
        command.upgrade(configuration(connection), "head")
        resumed = resume(session, moved)
    adopt_store(database, blobs)
    return resumed


def _refuse_rows(connection: Connection) -> None:
    """The tables of another program, or of a later release, are in the way even with no rows."""
    ours = revision_of(connection) in known_revisions()
    for name in inspect(connection).get_table_names():
        has_rows = connection.scalar(select(exists().select_from(sql.table(name))))
        if not ours or (has_rows and name not in _OF_AN_UNUSED_ONE):
            raise BadInputError(
                f"The database is not empty: it has `{name}`. Use a new database or data folder."
            )


def _make_tables(connection: Connection, revision: str) -> None:
    """As they were when the backup was made. The later migrations then run as in any upgrade."""
    for table in reversed(tables_of(connection)):
        table.drop(connection)
    command.stamp(configuration(connection), "base", purge=True)
    command.upgrade(configuration(connection), revision)


def _rows_in(archive: ArchiveReader, table: Table, part: bytes) -> list[dict[str, Any]]:
    with suppress(OSError, EOFError, zlib.error, ValueError, TypeError, LookupError, RecursionError):
        lines = gzip.GzipFile(fileobj=io.BytesIO(part)).read(_LARGEST_PART)
        if 0 < len(lines) < _LARGEST_PART:
            return rows_from(table, lines.splitlines())
    raise archive.damaged(f"rows of `{table.name}` cannot be read")


def _load(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    try:
        connection.execute(insert(table), rows)
    except (exc.DataError, exc.IntegrityError, exc.ProgrammingError) as error:
        cause = type(error.orig).__name__
        raise BadInputError(f"This database refuses a row of `{table.name}` ({cause}).") from None


def _compare(connection: Connection, table: Table, manifest: Manifest) -> None:
    found = TableSum()
    for line in lines_of(connection, table):
        found.add(line)
    if found != manifest.tables.get(table.name):
        raise BadInputError(f"`{table.name}` does not read back as it was backed up, so nothing is restored.")


def _continue_numbering(connection: Connection, table: Table) -> None:
    """PostgreSQL's sequences take no notice of rows that come with their ids."""
    if connection.dialect.name == "sqlite":
        return
    for column in table.primary_key:
        if isinstance(column.type, Integer):
            # Null, and so without effect, for an empty table or a column with no sequence.
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))
