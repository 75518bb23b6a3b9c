"""Making a database ready for this release."""

from sqlalchemy import select

from nimmt_platform.bots.house import install_house_bots
from nimmt_platform.competitions.models import DEFAULT_SLUG, Competition
from nimmt_platform.storage.database import Database
from nimmt_platform.storage.schema import migrate


def set_up_site(database: Database) -> None:
    """Migrate, and see that the default competition and the house bots exist. Safe to repeat."""
    migrate(database)
    with database.writing() as session:
        if session.scalar(select(Competition).filter_by(slug=DEFAULT_SLUG)) is None:
            session.add(Competition(slug=DEFAULT_SLUG, name="Open ladder"))
        for competition in session.scalars(select(Competition)).all():
            install_house_bots(session, competition)
