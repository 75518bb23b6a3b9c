"""Running `nimmt admin` in this process, and comparing whole databases."""

from contextlib import closing

from click.testing import CliRunner
from sqlalchemy import inspect, select

from nimmt_platform.commands import admin
from nimmt_platform.storage.base import Base
from nimmt_platform.storage.database import Database


def run_admin(url, *arguments):
    environment = {"NIMMT_DATABASE_URL": url}
    result = CliRunner().invoke(admin, map(str, arguments), env=environment, catch_exceptions=False)
    return result.exit_code, result.output


def contents(url):
    """Every row of every table but the workers', read through the models."""
    with closing(Database(url)) as database, database.reading() as session:
        present = inspect(session.connection()).get_table_names()
        return {
            name: session.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in Base.metadata.tables.items()
            if name in present and name != "workers"
        }
