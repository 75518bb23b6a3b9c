"""The whole deck is dealt, so every card is known to be somewhere."""

from nimmt._variants import Variant


def _all_dealt(players: int) -> int:
    """Ten cards for each hand, and four to start the rows."""
    return 10 * players + 4


VARIANT = Variant("tactics", order=2, highest_card=_all_dealt)
