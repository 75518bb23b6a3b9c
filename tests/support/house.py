"""Keeps the house bots that think for long off the ladders of tests that are not about them."""

from contextlib import closing

from sqlalchemy import select

from nimmt_platform.bots.lifecycle import update_statuses
from nimmt_platform.models.bots import Bot
from nimmt_platform.settings import Settings
from nimmt_platform.storage.database import Database


def retire_house_bots(database, *names):
    with database.writing() as session:
        for bot in session.scalars(select(Bot).filter_by(owner_id=None).where(Bot.name.in_(names))):
            bot.retired = True
            update_statuses(session, bot)


def retire_champion(site):
    """For a running site's new competition. One bot fewer makes a final far shorter."""
    with closing(Database(Settings(data=site.data).database)) as database:
        retire_house_bots(database, "champion")
