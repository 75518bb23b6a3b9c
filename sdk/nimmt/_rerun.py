"""Playing a recorded game again through the engine, which checks every move."""

from collections.abc import Iterator
from contextlib import contextmanager

from nimmt._dealing import Deal, check_deal
from nimmt._game import Game
from nimmt._history import PastDeal
from nimmt._match import by_bot, fallback_move, fallback_row
from nimmt._records import GameRecord, ReplayError, TurnRecord
from nimmt._rules import Rules


def rerun(rules: Rules, record: GameRecord, index: int) -> tuple[PastDeal, ...]:
    """The deals of game number `index`, or a ReplayError that says where the record is wrong."""
    where = f"game {index + 1}"
    with _reported(where):
        _check_outline(rules, record)
    preset = []
    for number, deal in enumerate(record.deals, 1):
        with _reported(f"{where}, deal {number}"):
            preset.append(check_deal(Deal(deal.starters, deal.hands), rules))
    game = Game(rules, 0, preset)
    for number in range(len(record.deals)):
        _rerun_deal(game, record, number, f"{where}, deal {number + 1}")
    with _reported(where):
        _check_result(game, record)
    return (*game.past_deals, game._table.as_past_deal())


@contextmanager
def _reported(where: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ReplayError(f"{where}: {error}") from None


def _check_outline(rules: Rules, record: GameRecord) -> None:
    if sorted(record.seating) != list(range(rules.players)):
        raise ValueError("the seating does not hold each bot once")
    if not record.deals:
        raise ValueError("it has no deals")
    for fault in record.faults:
        in_game = 0 <= fault.deal < len(record.deals) and fault.bot in record.seating
        if not (in_game and 0 <= fault.turn <= len(record.deals[fault.deal].moves)):
            raise ValueError(
                f"a fault is recorded for bot {fault.bot + 1} at deal {fault.deal + 1}, "
                f"turn {fault.turn + 1}, which is not part of the game"
            )


def _rerun_deal(game: Game, record: GameRecord, number: int, where: str) -> None:
    if number:
        with _reported(where):
            game.next_deal()
    for turn, moves in enumerate(record.deals[number].moves):
        # In the turn of its fault, a bot may still have made a move of its own.
        faulted = [
            record.seating.index(fault.bot)
            for fault in record.faults
            if (fault.deal, fault.turn) < (number, turn)
        ]
        try:
            _rerun_turn(game, moves, faulted)
        except ValueError as error:
            raise ReplayError(f"{where}, turn {turn + 1}: {error}") from None
    if not game.deal_over:
        raise ReplayError(f"{where}: the moves stop after {game.turn} turns, with cards in hand")


def _rerun_turn(game: Game, turn: TurnRecord, faulted: list[int]) -> None:
    if game.deal_over:
        raise ValueError("the deal is over, but more moves follow")
    hands = game.hands
    game.play(turn.plays)
    for seat in faulted:
        if turn.plays[seat] != fallback_move(hands[seat]):
            raise ValueError(
                f"a seat whose bot has faulted plays its lowest card, "
                f"{fallback_move(hands[seat])}, not {turn.plays[seat]}"
            )
    if game.choosing_seat is None:
        if turn.row is not None:
            raise ValueError("a row choice is recorded, but no card called for one")
    elif turn.row is None:
        raise ValueError(f"card {min(game.revealed)} is too low, but no row choice is recorded")
    elif game.choosing_seat in faulted and turn.row != fallback_row(game):
        raise ValueError(
            "a seat whose bot has faulted takes the cheapest row, and this one did not"
        )
    else:
        game.take_row(turn.row)


def _check_result(game: Game, record: GameRecord) -> None:
    if not game.is_over:
        raise ValueError(f"the record stops after deal {game.deal + 1}, but the game is not over")
    scores = by_bot(game.scores, record.seating)
    if scores != tuple(record.scores):
        raise ValueError(
            f"the recorded scores are {list(record.scores)}, but the moves give {list(scores)}"
        )
