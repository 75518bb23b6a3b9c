"""The top of the ladder beside the newest matches. Staff see no more on it than the room may."""

from flask import Blueprint, render_template

from nimmt_platform.competitions.access import get_competition
from nimmt_platform.competitions.finals import final_of
from nimmt_platform.finals.progress import progress_of
from nimmt_platform.ladder.leaderboard import leaderboard
from nimmt_platform.matches.access import MatchFilter, finished_matches
from nimmt_platform.matches.replays import with_replays
from nimmt_platform.storage.base import utcnow
from nimmt_platform.web.context import reading
from nimmt_platform.web.links import site_url
from nimmt_platform.web.page_cache import cached_page
from nimmt_platform.web.sign_in import viewer

ROWS = 10
MATCHES = 10

pages = Blueprint("stage", __name__)


@pages.get("/competitions/<slug>/stage")
@cached_page
def show_contest(slug: str) -> str:
    session = reading()
    competition = get_competition(session, viewer(), slug)
    final = final_of(session, competition)
    selection = MatchFilter(competition=slug)
    newest = finished_matches(session, viewer(), selection, limit=MATCHES, newest_first=True)
    return render_template(
        "stage/contest.html",
        competition=competition,
        rows=leaderboard(session, competition, limit=ROWS),
        matches=with_replays(session, newest),
        progress=progress_of(session, final) if final and final.begun else None,
        now=utcnow(),
        site_url=site_url(),
    )
