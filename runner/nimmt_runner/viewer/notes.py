"""What only a bot's owner sees beside a turn: its prints, and the details of its faults."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

# Watching a replay does not need the referee loaded.
if TYPE_CHECKING:
    from nimmt_runner.referee.reports import BotReport


@dataclass(frozen=True, slots=True)
class Note:
    """`deal` and `turn` count from 0."""

    deal: int
    turn: int
    text: str
    fault: bool = False


def notes_of(report: "BotReport", game_index: int) -> list[Note]:
    """One game's part of a bot's report."""
    prints = [Note(e.deal, e.turn, e.text) for e in report.log if e.game == game_index]
    faults = [
        Note(fault.deal, fault.turn, fault.describe(), fault=True)
        for fault in report.faults
        if fault.game == game_index
    ]
    return faults + prints
