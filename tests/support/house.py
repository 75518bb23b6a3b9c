"""Keeps the house bots that think for long off the ladders of tests that are not about them."""

from sqlalchemy import select

from nimmt_platform.bots.lifecycle import update_statuses
from nimmt_platform.models.bots import Bot


def retire_house_bots(database, *names):
    with database.writing() as session:
        for bot in session.scalars(select(Bot).filter_by(owner_id=None).where(Bot.name.in_(names))):
            bot.retired = True
            update_statuses(session, bot)
