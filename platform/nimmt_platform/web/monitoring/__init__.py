"""Health and metrics."""

from nimmt_platform.web.monitoring import pages
from nimmt_platform.web.rest import Routes

PAGES = [pages.pages]
API: list[Routes] = []
