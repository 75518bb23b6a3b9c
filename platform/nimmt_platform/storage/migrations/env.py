"""Alembic's entry point. The caller supplies a connection that is already in a transaction."""

from alembic import context

from nimmt_platform.storage.base import Base

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Base.metadata,
    render_as_batch=True,
)
context.run_migrations()
