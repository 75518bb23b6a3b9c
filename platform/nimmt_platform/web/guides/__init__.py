"""The pages that explain the game and the API."""

from nimmt_platform.web.guides import pages
from nimmt_platform.web.rest import Routes

PAGES = [pages.pages]
API: list[Routes] = []
