"""Listing and joining competitions."""

from nimmt_platform.web.competitions import api, pages

PAGES = [pages.pages]
API = [api.api, api.joining]
