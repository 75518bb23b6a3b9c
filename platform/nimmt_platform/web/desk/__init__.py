"""The organiser's desk."""

from nimmt_platform.web.desk import (
    competition_api,
    competition_pages,
    final_api,
    final_pages,
    roster_api,
    roster_pages,
    site_api,
    site_pages,
    staff_pages,
)

PAGES = [
    competition_pages.pages,
    final_pages.pages,
    roster_pages.pages,
    site_pages.pages,
    staff_pages.pages,
]
API = [competition_api.api, final_api.api, roster_api.api, site_api.api]
