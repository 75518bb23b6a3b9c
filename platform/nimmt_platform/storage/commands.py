from contextlib import closing

import click

from nimmt_platform.competitions.setup import set_up_site
from nimmt_platform.desk.first_start import greet_organiser
from nimmt_platform.settings import Settings
from nimmt_platform.storage.database import Database


@click.command()
@click.pass_obj
def migrate(settings: Settings) -> None:
    """Create the database, or bring it up to this release."""
    with closing(Database(settings.database)) as database:
        set_up_site(database)
        invitation = greet_organiser(database, settings)
    click.echo(f"The database {database.name} is up to date.")
    if invitation:
        click.echo(invitation)


COMMANDS = [migrate]
