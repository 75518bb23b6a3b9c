"""Registering, signing in, tokens and one-time links."""

from nimmt_platform.web.accounts import api, pages

PAGES = [pages.pages]
API = [api.api]
