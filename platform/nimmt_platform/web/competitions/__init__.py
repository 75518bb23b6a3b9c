"""Listing and joining competitions."""

from nimmt_platform.web.competitions import api, pages, team_api, team_pages

PAGES = [pages.pages, team_pages.pages]
API = [api.api, api.joining, team_api.api]
