"""Full-screen pages for a projector: a contest as it runs, and a final's ceremony."""

from nimmt_platform.web.rest import Routes
from nimmt_platform.web.stage import ceremony, contest

PAGES = [contest.pages, ceremony.pages, ceremony.desk_pages]
API: list[Routes] = []
