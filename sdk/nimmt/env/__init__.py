"""The game as a PettingZoo environment, for reinforcement learning.

Only `parallel_env` needs PettingZoo. The rest needs numpy alone, so an uploaded bot can use it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from nimmt import Rules
from nimmt.env._observation import Observation, card_for, check_variant, observe

if TYPE_CHECKING:
    from nimmt.env._parallel import NimmtEnv

__all__ = ["Observation", "card_for", "observe", "parallel_env"]


def parallel_env(rules: Rules | None = None, *, render_mode: str | None = None) -> NimmtEnv:
    """An environment whose episode is one game: by default, a single classic deal at four seats."""
    rules = Rules(deals=1) if rules is None else rules
    if not isinstance(rules, Rules):
        raise TypeError(f"rules must be a nimmt.Rules, such as Rules(players=4), not {rules!r}")
    check_variant(rules)
    try:
        from nimmt.env._parallel import NimmtEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"nimmt.env.parallel_env() needs {error.name}. Install nimmt-arena[rl] from where you "
            "got nimmt-arena; in a checkout: pip install '.[rl]'",
            name=error.name,
        ) from error
    return NimmtEnv(rules, render_mode)
