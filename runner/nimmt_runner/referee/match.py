"""A match among bots in a sandbox."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nimmt import GameRecord, Replay, Rules
from nimmt.internal import bot_seed
from nimmt_runner.bundles import Entrant
from nimmt_runner.limits import MAX_FAULTS, Limits
from nimmt_runner.referee.contestant import Contestant
from nimmt_runner.referee.games import Referee
from nimmt_runner.referee.reports import BotReport
from nimmt_runner.sandboxes import Sandbox


@dataclass(frozen=True)
class MatchResult:
    """`reports` go by entrant. `stopped_by` is the entrant whose faults ended the match."""

    replay: Replay
    reports: tuple[BotReport, ...]
    stopped_by: int | None


def play_match(
    entrants: Sequence[Entrant],
    rules: Rules,
    *,
    games: int,
    seed: int,
    sandbox: Sandbox,
    limits: Limits,
    first_game: int = 0,
    after_game: Callable[[GameRecord], object] | None = None,
) -> MatchResult:
    """Play the games of `seed` from number `first_game` on, or raise RefereeError.

    The match ends early if `after_game` returns something true, or with the game of a bot's third
    fault. However it ends, no bot's process is left.
    """
    if len(entrants) != rules.players:
        raise ValueError(f"The rules seat {rules.players} players, not {len(entrants)}.")
    bots = [
        Contestant(entrant.bundle, bot_seed(seed, index, first_game), limits)
        for index, entrant in enumerate(entrants)
    ]
    records: list[GameRecord] = []
    stopped_by = None
    with Referee(bots, rules, sandbox, limits) as referee:
        for number in range(first_game, first_game + games):
            referee.deal_in(seed, number)
            if absent := [bot for bot in bots if not bot.playing]:
                referee.start(absent)
            records.append(referee.play())
            spent = (index for index, bot in enumerate(bots) if len(bot.faults) >= MAX_FAULTS)
            stopped_by = next(spent, None)
            if (after_game and after_game(records[-1])) or stopped_by is not None:
                break
    replay = Replay(rules, tuple(entrant.record for entrant in entrants), tuple(records))
    return MatchResult(replay, tuple(bot.report() for bot in bots), stopped_by)
