"""A final's progress and standings."""

from nimmt_platform.web.finals import api, pages, places

PAGES = [pages.pages, places.pages]
API = [api.api]
