"""The Gymnasium spaces of one agent."""

import numpy as np
from gymnasium import spaces

from nimmt.env._observation import ACTIONS, MOST_SEATS, ROW_ACTIONS, SIZE


def observation_space(choose_rows: bool = False) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (SIZE + MOST_SEATS * choose_rows,), np.float32),
        action_mask=spaces.Box(0, 1, (ACTIONS + ROW_ACTIONS * choose_rows,), np.int8),
    )
