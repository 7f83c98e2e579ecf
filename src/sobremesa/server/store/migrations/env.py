"""Runs the migrations on the connection, and in the transaction, that the server hands over."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
