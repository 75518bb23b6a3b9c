"""Hero Mode: the most bullheads win, and a move may be two cards, or one with the hero."""

from nimmt._variants import Variant


def _highest_end(ends: list[int]) -> int:
    return ends.index(max(ends))


VARIANT = Variant(
    "hero",
    order=3,
    most_players=6,
    hand_size=15,
    deals=1,
    most_wins=True,
    row_for_low_card=_highest_end,
    has_heroes=True,
)
