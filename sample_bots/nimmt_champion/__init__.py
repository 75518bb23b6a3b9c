"""The house bot `champion`, and its advice. docs/champion.md explains the method.

It is kept apart from `nimmt_bots`, which uploads may import. Read it in this order: `positions`,
`features`, `networks`, `lookahead`, `tastes`, `beliefs`, `rivals`, `search`, `standings`, `bot`.
`hero` and `two_ended` hold what Hero Mode and `professional` change. `training` makes the weights.
"""

from nimmt_champion.advice import card_worths, play_worths, policy_cards, row_worths
from nimmt_champion.bot import Champion

__all__ = ["Champion", "card_worths", "play_worths", "policy_cards", "row_worths"]
