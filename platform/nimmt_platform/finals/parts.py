"""Seeing each table of a final through, whatever becomes of its matches."""

from collections.abc import Sequence
from itertools import chain, cycle

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from nimmt_platform.bots.house import FAST_HOUSE_BOTS
from nimmt_platform.errors import Conflict
from nimmt_platform.jobs.match_queue import VersionIds, cancel_match, plan_match
from nimmt_platform.models.bots import Bot, Version
from nimmt_platform.models.finals import Entry, Final, Stage, TablePart
from nimmt_platform.models.jobs import Job
from nimmt_platform.models.matches import Kind, Match, State

# A table that the site has given up this often waits for the organiser.
MAX_SETBACKS = 2


def withdrawn(bot: Bot) -> bool:
    return bot.disabled or bot.erased or (bot.owner is not None and bot.owner.disabled)


def withdraw(session: Session, bot: Bot) -> None:
    """Cancel a bot's planned matches in a final. They are planned again with a stand-in."""
    query = select(Match).join(Job).where(Match.seats.any(bot_id=bot.id))
    for match in session.scalars(query).all():
        if match.kind is Kind.FINAL:
            cancel_match(session, match, "One of its bots was withdrawn.")


def plan_part(
    session: Session,
    final: Final,
    table_number: int,
    seated: Sequence[Version | None],
    games: range,
    setbacks: int = 0,
) -> Match:
    """Plan these games of a table. A house bot takes each seat that is None or withdrawn."""
    staying = [None if one is None or withdrawn(one.bot) else one for one in seated]
    stand_ins = iter(_stand_ins(session, final, staying) if None in staying else [])
    players = [VersionIds.of(version or next(stand_ins)) for version in staying]
    match = plan_match(session, final.competition_id, Kind.FINAL, players, len(games))
    match.first_game, match.hidden = games.start, final.hidden
    where = {"final_id": final.id, "table_number": table_number}
    session.add(TablePart(match_id=match.id, setbacks=setbacks, **where))
    return match


def open_parts(final: Final) -> Select[tuple[TablePart]]:
    return select(TablePart).filter_by(final_id=final.id, open=True).order_by(TablePart.match_id)


def is_stuck(part: TablePart) -> bool:
    return part.match.state is State.GIVEN_UP and part.setbacks >= MAX_SETBACKS


def plan_owed_games(session: Session, final: Final) -> None:
    """Close the parts whose matches have ended, and plan the games that those still owe."""
    for part in session.scalars(open_parts(final)).all():
        match = part.match
        if match.state is State.PLANNED or is_stuck(part):
            continue
        part.open = False
        owed = range(match.first_game + match.games, match.first_game + match.planned_games)
        if owed:
            setbacks = part.setbacks + (match.state is State.GIVEN_UP)
            seated = [None if s.position == match.stopped_by else s.version for s in match.seats]
            plan_part(session, final, part.table_number, seated, owed, setbacks)


def play_again(session: Session, match: Match) -> Match:
    """Plan the games of a finished match anew, before it is voided."""
    part = session.get_one(TablePart, match.id)
    final = session.get_one(Final, part.final_id)
    if final.sealed:
        raise Conflict("This final is published, so its matches can no longer be voided.")
    final.stage, final.finished_at, final.revision = Stage.RUNNING, None, final.revision + 1
    # Once a part is closed, the games that it did not play belong to another.
    count = match.planned_games if part.open else match.games
    part.open = False
    games = range(match.first_game, match.first_game + count)
    return plan_part(session, final, part.table_number, [s.version for s in match.seats], games)


def _stand_ins(session: Session, final: Final, seated: Sequence[Version | None]) -> list[Version]:
    """The strongest fast house bots that are not at the table yet, and then any again."""
    entries = select(Version).join(Entry).filter_by(final_id=final.id).join(Bot)
    house = {one.bot.name: one for one in session.scalars(entries.where(Bot.owner_id.is_(None)))}
    fast = [house[name] for name in reversed(FAST_HOUSE_BOTS)]
    choices = chain((one for one in fast if one not in seated), cycle(fast))
    return [next(choices) for _ in seated]
