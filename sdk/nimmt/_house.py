"""Finds the house bots by name.

They are built on this package, so it does not import them: they register an entry point.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from nimmt._bot import Bot
from nimmt._cards import listed, show


class HouseBots(Protocol):
    """What the package behind the entry point offers."""

    HOUSE_NAMES: tuple[str, ...]

    def house_bot_class(self, name: str) -> type[Bot]: ...

    def house_bot_policy(self, name: str) -> Callable[[Any], Any] | None: ...


def house_bot_class(name: str) -> type[Bot]:
    house = house_bots()
    if name not in house.HOUSE_NAMES:
        raise ValueError(
            f"there is no house bot {show(name)}: choose one of {listed(house.HOUSE_NAMES)}, "
            "or import your own bot and give its class"
        )
    return house.house_bot_class(name)


@cache
def house_bots() -> HouseBots:
    from importlib.metadata import entry_points  # Slow to import, and seldom needed.

    for entry_point in entry_points(group="nimmt.bots", name="house"):
        found: HouseBots = entry_point.load()
        return found
    raise LookupError(
        "house bots have names only where nimmt-arena is installed: install it again, "
        "or give a class, such as nimmt_bots.Greedy"
    )
