"""Leaderboards and head-to-head tables."""

from nimmt_platform.web.ladder import api, pages

PAGES = [pages.pages]
API = [api.api]
