"""Matches, replays, logs and challenges."""

from nimmt_platform.web.matches import api, challenge_pages, download_pages, pages

PAGES = [challenge_pages.pages, download_pages.pages, pages.pages]
API = [api.api]
