"""A final's progress and standings."""

from nimmt_platform.web.finals import api, pages

PAGES = [pages.pages]
API = [api.api]
