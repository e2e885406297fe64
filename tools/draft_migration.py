"""Prints the operations that would bring the migrations level with the tables, to paste into a new one."""

import sys
import tempfile
from pathlib import Path

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.migration import MigrationContext
from sqlalchemy import Enum, TypeDecorator

from lti_gateway.storage.database import Database
from lti_gateway.storage.tables import Table
from stepmark.runtime.settings import Settings


def plain_type(kind: str, item: object, _context: object) -> str | bool:
    """A migration must not import our own column types, which may change after it."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl_instance!r}"
    return f"sa.String({item.length})" if kind == "type" and isinstance(item, Enum) else False


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = Database(Settings(data_dir=Path(folder), database_url=None))
        database.migrate()
        with database.read() as session:
            operations = produce_migrations(MigrationContext.configure(session.connection()), Table.metadata)
    sys.stdout.write(render_python_code(operations.upgrade_ops, render_item=plain_type) + "\n")
