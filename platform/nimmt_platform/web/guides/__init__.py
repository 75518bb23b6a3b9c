"""The pages that explain the game and the API, the manual, and the SDK."""

from nimmt_platform.web.guides import manual_pages, pages
from nimmt_platform.web.rest import Routes

PAGES = [pages.pages, manual_pages.pages]
API: list[Routes] = []
