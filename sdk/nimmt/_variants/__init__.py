"""What can differ between variants of the game. Each module here defines one, as `VARIANT`."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from importlib import import_module
from operator import attrgetter
from pkgutil import iter_modules

from nimmt._cards import HIGHEST_CARD


def _whole_deck(players: int) -> int:
    return HIGHEST_CARD


@dataclass(frozen=True, slots=True)
class Variant:
    """A variant's rules. The defaults are those of `classic`."""

    name: str
    order: int
    """Its place in lists of the variants."""
    most_players: int = 10
    hand_size: int = 10
    highest_card: Callable[[int], int] = _whole_deck
    """Where the deck ends, for a number of players."""
    deals: int | None = None
    """The deals in a game, unless the rules say otherwise. None plays to the target."""
    most_wins: bool = False
    row_for_low_card: Callable[[list[int]], int] | None = None
    """The row that a card below all these row ends joins. With None, its player takes a row."""
    has_heroes: bool = False
    """Whether a move may be two cards, or one with the hero. It needs `row_for_low_card`."""
    two_ended: bool = False
    """Whether a card may also join a row below its lowest card."""

    @property
    def fits_arrays(self) -> bool:
        """Whether the simulator can play it: it differs from `classic` only as the arrays allow."""
        return _fixed_by_arrays(self) == _fixed_by_arrays(BY_NAME["classic"])

    @property
    def move_method(self) -> str:
        """The method of a bot that chooses its move."""
        return "choose_play" if self.has_heroes else "choose_card"


_FREE_IN_ARRAYS = ("name", "order", "most_players", "highest_card", "deals", "two_ended")
_fixed_by_arrays = attrgetter(*(f.name for f in fields(Variant) if f.name not in _FREE_IN_ARRAYS))

_FOUND: list[Variant] = [
    import_module(f"{__name__}.{module.name}").VARIANT for module in iter_modules(__path__)
]
BY_NAME = {variant.name: variant for variant in sorted(_FOUND, key=lambda variant: variant.order)}
