"""Moves, and the checks that every move passes before it touches a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from nimmt._cards import listed, show, whole_number
from nimmt._rules import ROWS
from nimmt._variants import Variant


class IllegalMove(ValueError):
    """A move that the rules forbid here. The game is left as it was."""


class MalformedMove(IllegalMove, TypeError):
    """A value that is no move at all, such as None, True or "17" for a card."""


@dataclass(frozen=True, slots=True, repr=False)
class Play:
    """A move in `hero`: `Play(card)`, `Play(card, other)` or `Play(card, hero=True)`."""

    card: int
    other: int | None = None
    hero: bool = field(default=False, kw_only=True)

    @property
    def cards(self) -> tuple[int, ...]:
        return (self.card,) if self.other is None else (self.card, self.other)

    def __repr__(self) -> str:
        hero = f", hero={self.hero!r}" if self.hero else ""
        return f"Play({', '.join(map(repr, self.cards))}{hero})"


# Once checked, a move has one spelling: a lone card is an int, a double is a Play with its lower
# card first, and None sits out.
Move: TypeAlias = int | Play | None


def cards_of(move: Move) -> tuple[int, ...]:
    if move is None:
        return ()
    return move.cards if isinstance(move, Play) else (move,)


def uses_hero(move: Move) -> bool:
    return isinstance(move, Play) and move.hero


def placing_order(moves: Sequence[Move]) -> dict[int, int]:
    """Each card of a turn with its seat: first those with a hero, and lowest first after that."""
    entries = [
        (not uses_hero(move), card, seat)
        for seat, move in enumerate(moves)
        for card in cards_of(move)
    ]
    return {card: seat for _, card, seat in sorted(entries)}


def without(hand: tuple[int, ...], move: Move) -> tuple[int, ...]:
    """What is left of a hand after a checked move."""
    rest = [*hand]
    for card in (move,) if type(move) is int else cards_of(move):
        rest.remove(card)
    return tuple(rest)


def check_card(value: object, hand: tuple[int, ...]) -> int:
    card = value if type(value) is int else whole_number(value)
    if card is None:
        raise MalformedMove(f"{show(value)} is not a card: play an int from {listed(hand)}")
    if card not in hand:
        raise IllegalMove(f"card {show(card)} is not in the hand: play one of {listed(hand)}")
    return card


def check_row(value: object) -> int:
    row = value if type(value) is int else whole_number(value)
    if row is None:
        raise MalformedMove(f"{show(value)} is not a row's index: take 0, 1, 2 or 3")
    if not 0 <= row < ROWS:
        raise IllegalMove(f"there is no row {show(row)}: take 0, 1, 2 or 3")
    return row


def check_move(value: object, hand: tuple[int, ...], variant: Variant, has_hero: bool) -> Move:
    """`value` in its one spelling, if a seat with this hand may play it."""
    if not hand:
        if value is not None:
            raise IllegalMove(f"{show(value)} cannot be played from an empty hand: give None")
        return None
    if variant.has_heroes and isinstance(value, tuple | list):
        raise MalformedMove(
            f"{show(value)} is not a move: give Play(card), Play(card, other) or "
            f"Play(card, hero=True), from {listed(hand)}"
        )
    if not isinstance(value, Play):
        return check_card(value, hand)
    card = check_card(value.card, hand)
    if value.hero not in (True, False):
        raise MalformedMove(f"hero={show(value.hero)} is not a choice: give True or False")
    if value.other is None and not value.hero:
        return card
    if not variant.has_heroes:
        raise IllegalMove(
            f"{show(value)} is a move of the hero variant: "
            f"in {variant.name}, play one of {listed(hand)}"
        )
    return _check_double(value, card, hand) if value.other is not None else _hero(card, has_hero)


def _check_double(play: Play, card: int, hand: tuple[int, ...]) -> Play:
    if play.hero:
        raise IllegalMove(f"{show(play)} has too much: play two cards, or one with the hero")
    other = check_card(play.other, hand)
    if other == card:
        raise IllegalMove(f"{show(play)} has one card twice: play two of {listed(hand)}")
    return Play(min(card, other), max(card, other))


def _hero(card: int, has_hero: bool) -> Play:
    if not has_hero:
        raise IllegalMove(
            f"Play({card}, hero=True) needs the hero, which is used up: play one card or two"
        )
    return Play(card, hero=True)


def move_to_json(move: Move) -> object:
    """A checked move as replays spell it: 17, [17, 40], {"hero": 17} or null."""
    if not isinstance(move, Play):
        return move
    return {"hero": move.card} if move.hero else list(move.cards)


def move_from_json(value: object) -> Move:
    """The inverse of `move_to_json`. It checks the shape only, not that the move is legal."""
    match value:
        case None:
            return None
        case int() if type(value) is int:
            return value
        case [card, other] if type(card) is type(other) is int:
            return Play(card, other)
        case {"hero": card} if type(card) is int:
            return Play(card, hero=True)
    raise MalformedMove(f'{show(value)} is not a move such as 17, [17, 40], {{"hero": 17}} or null')
