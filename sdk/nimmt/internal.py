"""What the project's other packages use of the SDK beyond its public names.

This is not for bots or users' programs: it may change with any release.
"""

from nimmt._bot import NOTICES, wanted_notices
from nimmt._driver import (
    Answer,
    DealEnded,
    DealStarted,
    Driver,
    Event,
    MovesWanted,
    RowWanted,
    TurnEnded,
    recorded_events,
)
from nimmt._files import whole_file, write_whole
from nimmt._match import (
    bot_seed,
    deal_rng_seed,
    fallback_move,
    fallback_row,
    new_game,
    record_game,
    seating,
)
from nimmt._moves import Move, check_move, check_row, move_from_json, move_to_json
from nimmt._replay import read_outline
from nimmt._replay_file import MAX_FILE_BYTES
from nimmt._rules import variant_named
from nimmt._seat import Seat
from nimmt._view import SeatInfo

__all__ = [
    "MAX_FILE_BYTES",
    "NOTICES",
    "Answer",
    "DealEnded",
    "DealStarted",
    "Driver",
    "Event",
    "Move",
    "MovesWanted",
    "RowWanted",
    "Seat",
    "SeatInfo",
    "TurnEnded",
    "bot_seed",
    "check_move",
    "check_row",
    "deal_rng_seed",
    "fallback_move",
    "fallback_row",
    "move_from_json",
    "move_to_json",
    "new_game",
    "read_outline",
    "record_game",
    "recorded_events",
    "seating",
    "variant_named",
    "wanted_notices",
    "whole_file",
    "write_whole",
]
