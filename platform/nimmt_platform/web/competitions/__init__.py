"""Listing and joining competitions."""

from nimmt_platform.web.competitions import (
    api,
    course_api,
    course_pages,
    pages,
    points,
    team_api,
    team_pages,
)

PAGES = [pages.pages, course_pages.pages, team_pages.pages, points.pages]
API = [api.api, api.joining, course_api.api, team_api.api, points.api]
