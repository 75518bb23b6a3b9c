from contextlib import closing

import pytest
from sqlalchemy import select

from nimmt_platform.bots.lifecycle import update_statuses
from nimmt_platform.models.bots import Bot
from nimmt_platform.settings import Settings
from support.arena import Arena, arena, database_url  # noqa: F401
from support.browser import browser, new_page, page, serve  # noqa: F401
from support.tables import SteppedHost


@pytest.fixture(scope="session")
def lounge(tmp_path_factory):
    """One site for the tests that change nothing but tables and users of their own."""
    with closing(Arena(Settings(data=tmp_path_factory.mktemp("lounge")))) as site:
        with site.database.writing() as session:
            champion = session.scalars(select(Bot).filter_by(name="champion")).one()
            champion.retired = False
            update_statuses(session, champion)
        yield site


@pytest.fixture
def host(lounge):
    with closing(SteppedHost(lounge.database)) as stepped:
        yield stepped
