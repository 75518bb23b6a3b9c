"""A match in this process, with no sandbox and no referee."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from random import Random
from typing import Any

from nimmt import _match
from nimmt._bot import Bot, wanted_notices
from nimmt._cards import as_list, show, whole_number
from nimmt._clock import Clock
from nimmt._dealing import settle_seed
from nimmt._game import Game
from nimmt._moves import IllegalMove, Move, check_move, check_row
from nimmt._records import BotRecord
from nimmt._replay import Replay
from nimmt._rules import Rules, check_rules
from nimmt._view import Player, View


def play(
    bots: Iterable[type[Bot]], rules: Rules | None = None, games: int = 1, seed: int | None = None
) -> Replay:
    """Play a match among these bot classes, and return its replay.

    The default rules are `classic` with a seat for each bot. A bot's exceptions propagate, an
    illegal move raises IllegalMove, and the clock is not enforced.
    """
    classes = as_list(bots, "bots", "a list with a bot's class for each seat")
    rules = check_rules(rules, players=len(classes))
    _check_match(classes, rules, games)
    secret = settle_seed(seed)
    entrants = [
        _Entrant(bot_class(), rules, _match.bot_seed(secret, index))
        for index, bot_class in enumerate(classes)
    ]
    records = []
    for number in range(games):
        game = _match.new_game(rules, secret, number)
        seating = _match.seating(rules.players, number)
        seats = [entrants[bot].sit(seat, seating) for seat, bot in enumerate(seating)]
        _play_game(game, number, seats)
        fresh = range(rules.players) if number == 0 else ()
        records.append(_match.record_game(game, seating, fresh=fresh))
    return Replay(rules, tuple(BotRecord(cls.__name__) for cls in classes), tuple(records))


def _check_match(classes: Sequence[object], rules: Rules, games: int) -> None:
    for bot_class in classes:
        if isinstance(bot_class, Bot):
            name = type(bot_class).__name__
            raise TypeError(f"play() builds the bots itself: give the class {name}, not {name}()")
        if not (isinstance(bot_class, type) and issubclass(bot_class, Bot)):
            raise TypeError(f"{show(bot_class)} is not a bot: give a subclass of nimmt.Bot")
    if len(classes) != rules.players:
        raise ValueError(
            f"the rules seat {rules.players} players, but there are {len(classes)} bots: "
            "give a bot for each seat, or change Rules(players=...)"
        )
    if (whole_number(games) or 0) < 1:
        raise ValueError(f"games is {show(games)}: give a whole number of 1 or more")


class _Entrant:
    """A bot, with what stays with it for the match."""

    player: Player
    choose_move: Callable[[View], Move]
    choose_row: Callable[[View], int]
    notices: dict[str, Callable[[View], None]]

    def __init__(self, bot: Bot, rules: Rules, seed: int) -> None:
        self.bot = bot
        self._move_method = "choose_play" if rules.variant == "hero" else "choose_card"
        self._seed = seed
        self._rng = Random(seed)
        self._clock = Clock()
        self._deals = 0

    def sit(self, seat: int, seating: tuple[int, ...]) -> "_Entrant":
        self.player = Player(seat, seating, self._rng, self._clock.time_left)
        return self

    def start_deal(self, game_index: int, deal: int) -> None:
        self._rng.seed(_match.deal_rng_seed(self._seed, game_index, deal))
        # Reading the CPU clock costs more than a simple bot's move. So after its first deal, only
        # a bot that has asked for the time is metered.
        self._clock.refill()
        if self._deals <= 1 or self._clock.was_read:
            self._bind(metered=self._deals == 0 or self._clock.was_read)
        self._deals += 1

    def _bind(self, metered: bool) -> None:
        def method(name: str) -> Callable[[View], Any]:
            bound: Callable[[View], Any] = getattr(self.bot, name)
            return self._clock.metered(bound) if metered else bound

        self.choose_move = method(self._move_method)
        self.choose_row = method("choose_row")
        self.notices = {name: method(name) for name in wanted_notices(self.bot)}

    def view(self, game: Game) -> View:
        return View(game._table, game._hands[self.player.seat], self.player)


def _play_game(game: Game, index: int, seats: list[_Entrant]) -> None:
    for deal in count():
        for entrant in seats:
            entrant.start_deal(index, deal)
        listeners = [entrant for entrant in seats if entrant.notices]
        if deal == 0:
            _notify(listeners, "on_game_start", game)
        _notify(listeners, "on_deal_start", game)
        while any(game._hands):
            _play_turn(game, seats)
            if listeners:
                _notify(listeners, "on_turn_end", game)
        _notify(listeners, "on_deal_end", game)
        if game.is_over:
            _notify(listeners, "on_game_end", game)
            return
        game.next_deal()


def _notify(listeners: list[_Entrant], notice: str, game: Game) -> None:
    for entrant in listeners:
        if notice in entrant.notices:
            entrant.notices[notice](entrant.view(game))


def _play_turn(game: Game, seats: list[_Entrant]) -> None:
    table, hands = game._table, game._hands
    moves = []
    for entrant in seats:
        player, choose = entrant.player, entrant.choose_move
        hand = hands[player.seat]
        moves.append(choose(View(table, hand, player)) if hand else None)
    try:
        game.play(moves)
    except IllegalMove:
        for entrant, move, hand, hero in zip(seats, moves, hands, game.heroes, strict=True):
            _blame(entrant, game, check_move, move, hand, game.rules.variant, hero)
        raise
    if game._choosing_seat is not None:
        entrant = seats[game._choosing_seat]
        row = entrant.choose_row(entrant.view(game))
        try:
            game.take_row(row)
        except IllegalMove:
            _blame(entrant, game, check_row, row)
            raise


def _blame(entrant: _Entrant, game: Game, check: Callable[..., object], *arguments: object) -> None:
    """Run a check again, so that its error names the bot and not just the seat."""
    try:
        check(*arguments)
    except IllegalMove as error:
        where = f"{type(entrant.bot).__name__}, deal {game.deal + 1}, turn {game.turn + 1}"
        raise type(error)(f"{where}: {error}") from None
