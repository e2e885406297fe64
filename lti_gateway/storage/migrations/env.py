"""Alembic's entry point. `Database.migrate` supplies the connection."""

from alembic import context

from lti_gateway.storage.tables import Table

context.configure(connection=context.config.attributes["connection"], target_metadata=Table.metadata)
with context.begin_transaction():
    context.run_migrations()
