"""Registering, signing in, tokens and one-time links."""

from nimmt_platform.web.accounts import api, link_pages, pages

PAGES = [link_pages.pages, pages.pages]
API = [api.api]
