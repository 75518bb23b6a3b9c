"""Alembic's entry point. The caller supplies a connection that is already in a transaction."""

from alembic import context

from nimmt_platform.storage.tables import all_tables

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=all_tables(),
    render_as_batch=True,
)
context.run_migrations()
