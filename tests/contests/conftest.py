import pytest

from support.arena import arena, database_url  # noqa: F401
from support.browser import browser, new_page, page  # noqa: F401
from support.contests import Cup


@pytest.fixture
def cup(arena):  # noqa: F811
    return Cup(arena)
