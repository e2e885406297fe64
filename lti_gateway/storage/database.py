"""Transactions on SQLite or PostgreSQL."""

import fcntl
import sqlite3
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import Session
from sqlalchemy.pool import ConnectionPoolEntry

from lti_gateway.storage.tables import Table
from stepmark.errors import BadInputError, OutageError
from stepmark.runtime.settings import Settings

Row = TypeVar("Row", bound=Table)

_MIGRATION_LOCK = 0x5354_4550
_TRUSTED_IDLE_SECONDS = 1
_TAKE_TURN = text(
    "SELECT pg_try_advisory_xact_lock(:key), set_config('idle_in_transaction_session_timeout', '30s', true)"
)


class Database:
    """Rows stay readable after their transaction, but are then only a snapshot."""

    def __init__(self, settings: Settings) -> None:
        self._url = _url(settings)
        self._embedded = self._url.get_backend_name() == "sqlite"
        self._engine = _sqlite_engine(self._url) if self._embedded else _postgresql_engine(self._url)
        # Each statement in PostgreSQL sees what was committed before it, with or without a transaction.
        # Without one there is no rollback either, after which psycopg would prepare its statements anew.
        options: dict[str, Any] = {} if self._embedded else {"isolation_level": "AUTOCOMMIT"}
        self._reader = self._engine.execution_options(**options)
        self._writer = self._engine.execution_options(writing=True)
        # SQLite has one writer, and those who wait for it sleep and retry. Within a process, they can queue.
        self._write_turn: AbstractContextManager[object] = Lock() if self._embedded else nullcontext()

    @contextmanager
    def read(self) -> Iterator[Session]:
        with _as_outage(), Session(self._reader) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Commits on leaving, or rolls back on an error. Never call out to the network inside one."""
        with _as_outage(), self._write_turn, Session(self._writer, expire_on_commit=False) as session:
            yield session
            session.commit()

    @contextmanager
    def turn(self, key: int) -> Iterator[bool]:
        """Whether no other process is at the same work. A turn lapses if its holder hangs."""
        if self._embedded:
            yield True
            return
        with self.write() as session:
            yield bool(session.scalar(_TAKE_TURN, {"key": key}))

    def ping(self) -> None:
        with self.read() as session:
            session.execute(text("SELECT 1"))

    def migrate(self) -> None:
        """Brings the tables up to date. Safe when several roles start at once."""
        from alembic import command, util

        from lti_gateway.storage.migrating import configuration

        with _as_outage(), ExitStack() as held:
            if self._embedded:
                fcntl.flock(held.enter_context(Path(f"{self._url.database}.lock").open("a")), fcntl.LOCK_EX)
            connection = held.enter_context(self._writer.begin())
            if not self._embedded:
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            try:
                command.upgrade(configuration(connection), "head")
            except util.CommandError as error:
                raise BadInputError(f"A later release of Stepmark made this database: {error}.") from None

    def require_current(self) -> None:
        """For a role that leaves migrating to `stepmark migrate`."""
        from lti_gateway.storage.migrating import known_revisions, revision_of

        newest, *earlier = known_revisions()
        with self.read() as session:
            revision = revision_of(session.connection())
        if revision and revision not in (newest, *earlier):
            raise BadInputError(
                f"A later release of Stepmark made this database: its revision is {revision}."
            )
        if revision != newest:
            raise OutageError("The database's tables are older than this release. Run `stepmark migrate`.")

    def close(self) -> None:
        self._engine.dispose()


def upsert(
    session: Session,
    table: type[Row],
    key: Mapping[str, Any],
    initial: Mapping[str, Any] | None = None,
    **values: Any,
) -> Row:
    """The row with this unique `key`, given `values` (if new, `initial` too), and locked until the commit."""
    dialect = sqlite if session.get_bind().dialect.name == "sqlite" else postgresql
    statement = dialect.insert(table).values({**key, **(initial or {}), **values})
    statement = statement.on_conflict_do_update(index_elements=list(key), set_=values or key)
    row: Row = session.scalars(
        statement.returning(table), execution_options={"populate_existing": True}
    ).one()
    return row


@contextmanager
def _as_outage() -> Iterator[None]:
    try:
        yield
    except (exc.OperationalError, exc.InterfaceError, exc.InternalError) as error:
        cause = str(error.orig).partition("\n")[0]
        raise OutageError(f"The database cannot be used: {cause}") from error
    except exc.TimeoutError as error:
        raise OutageError("The database has no free connection.") from error


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.data_path("stepmark.sqlite")))
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (exc.ArgumentError, ValueError):
        url = None
    if url and url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.drivername == "sqlite" and url.database and Path(url.database).parent.is_dir():
        return url
    raise BadInputError("STEPMARK_DATABASE_URL: write it like postgresql://user:password@host/database.")


def _postgresql_engine(url: URL) -> Engine:
    engine = create_engine(
        url,
        hide_parameters=True,
        pool_size=16,
        max_overflow=4,
        pool_use_lifo=True,
        connect_args={"connect_timeout": 5, "tcp_user_timeout": 30_000},
    )

    @event.listens_for(engine, "checkout")
    def try_if_idle(connection: Any, entry: ConnectionPoolEntry, _proxy: object) -> None:
        """The server may have restarted since. `pool_pre_ping` would ask every time, even in a rush."""
        moment = time.monotonic()
        last_used, entry.info["used_at"] = entry.info.get("used_at", moment), moment
        if moment - last_used > _TRUSTED_IDLE_SECONDS:
            try:
                engine.dialect.do_ping(connection)
            except engine.dialect.loaded_dbapi.Error as error:
                raise exc.InvalidatePoolError from error

    return engine


def _sqlite_engine(url: URL) -> Engine:
    options = {"timeout": 20, "isolation_level": None}
    engine = create_engine(url, hide_parameters=True, pool_size=10, max_overflow=30, connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            # Otherwise each row of a large class is a system call.
            "PRAGMA mmap_size = 268435456"
        )

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first and asks for the lock later fails instead of waiting.
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN"
        )

    return engine
