"""The results that count for a competition's participants."""

from dataclasses import dataclass

from sqlalchemy.orm import Session

from nimmt_platform.competitions.finals import finals_of
from nimmt_platform.finals.revisions import is_provisional, newest_revision
from nimmt_platform.finals.standings import FinalRow, standings_of
from nimmt_platform.models.competitions import Competition
from nimmt_platform.models.finals import Final, FinalKind
from nimmt_runner.ratings import EntryStatus


@dataclass(frozen=True)
class FinalResults:
    """`by_owner` has each owner's best entry: a disqualified one only if there is no other."""

    final: Final
    revision: int
    provisional: bool
    rows: list[FinalRow]
    by_owner: dict[int, FinalRow]

    @property
    def shown(self) -> bool:
        return self.final.shown


def final_results(
    session: Session, competition: Competition, name: str | None = None
) -> FinalResults | None:
    """Those of the named final, or else of the deadline's or the newest milestone.

    Only a final that has been played has results, and a rehearsal never does.
    """
    for final in finals_of(session, competition):
        if (
            final.finished_at
            and final.kind is not FinalKind.REHEARSAL
            and name in (None, final.name)
        ):
            rows = standings_of(session, final)
            counting = [row for row in rows if row.status is not EntryStatus.REPLACED]
            counting.sort(key=lambda row: row.status is EntryStatus.DISQUALIFIED)
            by_owner = {id_: row for row in counting[::-1] if (id_ := row.version.bot.owner_id)}
            revision = newest_revision(session, final)
            return FinalResults(final, revision, is_provisional(session, final), rows, by_owner)
    return None
