"""The house bots. Each is one file that can be uploaded as it stands, or copied as a start."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from nimmt_bots.counting import Counting
    from nimmt_bots.greedy import Greedy
    from nimmt_bots.hero import Hero
    from nimmt_bots.lowest import Lowest
    from nimmt_bots.montecarlo import MonteCarlo
    from nimmt_bots.random_bot import Random

__all__ = [
    "HOUSE_BOTS",
    "Counting",
    "Greedy",
    "Hero",
    "Lowest",
    "MonteCarlo",
    "Random",
    "house_bot_file",
]

# By name, the module and the class. A file called random.py would shadow the standard library.
_HOMES = {
    "random": ("random_bot", "Random"),
    "lowest": ("lowest", "Lowest"),
    "greedy": ("greedy", "Greedy"),
    "counting": ("counting", "Counting"),
    "hero": ("hero", "Hero"),
    "montecarlo": ("montecarlo", "MonteCarlo"),
}

HOUSE_BOTS = tuple(_HOMES)
# `champion` is a house bot too. It is in nimmt_champion, since uploads may import this package.
HOUSE_NAMES = (*HOUSE_BOTS, "champion")


def house_bot_file(name: str) -> Path:
    """The source file of the house bot with this name."""
    if name not in _HOMES:
        raise ValueError(f"there is no house bot {name!r}: choose one of {', '.join(HOUSE_BOTS)}")
    return Path(__file__).with_name(f"{_HOMES[name][0]}.py")


if not TYPE_CHECKING:
    # Classes load on first use, so that a bot that builds on Greedy does not wait for numpy.
    def __getattr__(name: str) -> object:
        for module, class_name in _HOMES.values():
            if class_name == name:
                return getattr(import_module(f"nimmt_bots.{module}"), name)
        raise AttributeError(f"module 'nimmt_bots' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
