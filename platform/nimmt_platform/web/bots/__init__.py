"""Uploading bots, and their pages."""

from nimmt_platform.web.bots import api, pages, upload_pages

PAGES = [pages.pages, upload_pages.pages]
API = [api.api]
