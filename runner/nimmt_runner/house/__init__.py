"""The house bots by name, for `nimmt.play` and `vector_env`, which come here by an entry point."""

from collections.abc import Callable
from typing import Any

import nimmt_bots
from nimmt import Bot
from nimmt_bots import HOUSE_NAMES

__all__ = ["HOUSE_NAMES", "house_bot_class", "house_bot_policy"]


def house_bot_class(name: str) -> type[Bot]:
    """The class of one of `HOUSE_NAMES`. Its name differs from the bot's only in its capitals."""
    if name == "champion":
        from nimmt_champion import Champion  # It needs numpy, and most house bots do not.

        return Champion
    (class_name,) = [each for each in nimmt_bots.__all__ if each.lower() == name]
    found: type[Bot] = getattr(nimmt_bots, class_name)
    return found


def house_bot_policy(name: str) -> Callable[[Any], Any] | None:
    """The policy that makes many of this house bot's decisions at once, if it has one."""
    from nimmt_runner.house.policies import POLICIES  # It needs numpy, and a match does not.

    return POLICIES.get(name)
