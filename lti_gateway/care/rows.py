"""Tables as lines of JSON, the same from SQLite and PostgreSQL.

The tables are read from the database and not from the code, so that they may be an earlier release's.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Connection, DateTime, LargeBinary, MetaData, Table, event, select
from sqlalchemy.engine.interfaces import ReflectedColumn
from sqlalchemy.orm import Session

from lti_gateway.storage.columns import Moment
from lti_gateway.storage.database import Database

_BATCH = 200
VERSIONS = "alembic_version"


@contextmanager
def snapshot(database: Database) -> Iterator[Session]:
    """Sees the database as it was at its first query, and can read a large table a little at a time."""
    with database.read() as session:
        if session.get_bind().dialect.name != "sqlite":
            session.connection(execution_options={"isolation_level": "REPEATABLE READ"})
        yield session


def tables_of(connection: Connection) -> list[Table]:
    """Each after those that it points to."""
    metadata = MetaData()
    event.listen(metadata, "column_reflect", _as_stepmark_reads_it)
    metadata.reflect(connection, only=lambda name, _: name != VERSIONS)
    return metadata.sorted_tables


def lines_of(connection: Connection, table: Table) -> Iterator[bytes]:
    names = sorted(table.columns.keys())
    query = select(*(table.columns[name] for name in names))
    encoder = json.JSONEncoder(default=_as_text, separators=(",", ":"))
    for row in connection.execute(query.execution_options(yield_per=_BATCH)):
        yield encoder.encode(dict(zip(names, row, strict=True))).encode()


def rows_from(table: Table, lines: Iterable[bytes]) -> list[dict[str, Any]]:
    readers = {
        column.name: datetime.fromisoformat if isinstance(column.type, Moment) else b64decode
        for column in table.columns
        if isinstance(column.type, Moment | LargeBinary)
    }
    rows = list(map(json.loads, lines))
    names = set(table.columns.keys())
    for row in rows:
        if not isinstance(row, dict) or row.keys() != names:
            raise ValueError(table.name)
        row.update({name: read(row[name]) for name, read in readers.items() if row[name] is not None})
    return rows


def _as_text(value: datetime | bytes) -> str:
    return value.isoformat() if isinstance(value, datetime) else b64encode(value).decode()


def _as_stepmark_reads_it(_inspector: object, _table: Table, column: ReflectedColumn) -> None:
    if isinstance(column["type"], DateTime):
        column["type"] = Moment()
    elif isinstance(column["type"], JSON):
        column["type"] = JSON(none_as_null=True)
