"""Live tables."""

from nimmt_platform.web.tables import api, pages, review_pages

PAGES = [pages.pages, review_pages.pages]
API = [api.api]
