"""What `nimmt.play` and the referee share, so that one seed gives both the same match.

`secret` is the match's seed. Games are numbered from 0 across all the matches of one seed.
"""

from collections.abc import Iterable, Sequence
from typing import cast

from nimmt._dealing import derive_seed
from nimmt._game import Game, Hands
from nimmt._records import DealRecord, FaultRecord, GameRecord, TurnRecord
from nimmt._rows import cheapest_row
from nimmt._rules import Rules


def seating(players: int, game_number: int) -> tuple[int, ...]:
    """By seat, the index of the bot that sits there. Seats rotate from game to game."""
    return tuple([(seat + game_number) % players for seat in range(players)])


def game_seed(secret: int, game_number: int) -> int:
    return derive_seed(secret, f"game/{game_number}")


def new_game(rules: Rules, secret: int, game_number: int) -> Game:
    return Game(rules, game_seed(secret, game_number))


def bot_seed(secret: int, bot: int, first_game: int = 0) -> int:
    """The seed behind a bot's `rng` for a whole match.

    It has 48 bits, so that it can be typed, and any JSON reader keeps it exact.
    """
    return derive_seed(secret, f"bot/{bot}/{first_game}") >> 80


def deal_rng_seed(rng_seed: int, game_index: int, deal: int) -> int:
    """What a bot's `rng` is seeded with as a deal starts. `game_index` counts within the match.

    Seeding each deal anew keeps two matches on one seed in step, however much their bots draw.
    """
    return rng_seed << 48 | game_index << 24 | deal


def fallback_move(hand: Sequence[int]) -> int | None:
    """What a seat plays after its bot's fault: its lowest card, if it has any."""
    return min(hand, default=None)


def fallback_row(game: Game) -> int:
    return cheapest_row(game.rows)


def record_game(
    game: Game,
    seating: Sequence[int],
    faults: Iterable[FaultRecord] = (),
    fresh: Iterable[int] = (),
) -> GameRecord:
    """The record of a finished game."""
    histories = [*[past.turns for past in game.past_deals], game.turns]
    deals = [
        DealRecord(
            tuple(starters),
            cast("Hands", hands),
            tuple([TurnRecord(turn._moves, turn._chosen_row) for turn in turns]),
        )
        for (starters, hands), turns in zip(game._deals, histories, strict=True)
    ]
    scores = by_bot(game.scores, seating)
    return GameRecord(tuple(seating), tuple(deals), scores, tuple(faults), tuple(fresh))


def by_bot(by_seat: Sequence[int], seating: Sequence[int]) -> tuple[int, ...]:
    return tuple([by_seat[seating.index(bot)] for bot in range(len(seating))])
