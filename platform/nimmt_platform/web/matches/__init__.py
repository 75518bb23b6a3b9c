"""Matches, replays, logs and challenges."""

from nimmt_platform.web.matches import api, download_pages, pages

PAGES = [download_pages.pages, pages.pages]
API = [api.api]
