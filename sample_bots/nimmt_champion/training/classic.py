"""Self-play in `classic` and `tactics`, or in `professional`."""

import numpy as np

from nimmt_champion import features
from nimmt_champion.lookahead import describe, look_ahead
from nimmt_champion.networks import IMPRESSIONS, Networks, Weights, softmax
from nimmt_champion.positions import NO_CARD, Array, Positions, card_sets
from nimmt_champion.training.backprop import Tape
from nimmt_champion.training.dealing import deal, game_sizes
from nimmt_champion.training.lessons import Choice, Lesson, learn, worth_slope
from nimmt_champion.training.quirks import Quirks
from nimmt_champion.training.watching import Onlooker

LAYERS = {
    "policy.card": (features.CARD_FEATURES, 96),
    "policy.hand": (96 + features.BOARD_FEATURES, 96),
    "policy.context": (96, 96),
    "policy.join": (96, 96),
    "policy.hidden": (96, 32),
    "policy.out": (32, 2),
    "value.card": (features.CARD_FEATURES, 64),
    "value.summary": (64, 32),
    "value.hand": (32 + features.BOARD_FEATURES, 128),
    "value.hidden": (128, 32),
    "value.out": (32, 1),
    "appeal.context": (features.PUBLIC_BOARD_FEATURES, IMPRESSIONS),
    "appeal.card": (features.PUBLIC_CARD_FEATURES, IMPRESSIONS),
    "appeal.hidden": (IMPRESSIONS, 32),
    "appeal.out": (32, 1),
}
# With beliefs there is more to see. The search leans on the value network, so that one grows too.
BELIEF_LAYERS = LAYERS | {
    "policy.card": (features.CARD_FEATURES + features.BELIEVED_CARD_FEATURES, 96),
    "policy.hand": (96 + features.BOARD_FEATURES + features.BELIEVED_BOARD_FEATURES, 96),
    "value.card": (features.CARD_FEATURES + features.BELIEVED_CARD_FEATURES, 96),
    "value.summary": (96, 32),
    "value.hand": (32 + features.BOARD_FEATURES + features.BELIEVED_BOARD_FEATURES, 160),
    "value.hidden": (160, 48),
    "value.out": (48, 1),
}

# The share of hands that is played at each size of table, and the share of deals in `tactics`.
SEAT_SHARES = {2: 0.08, 3: 0.05, 4: 0.54, 5: 0.05, 6: 0.05, 7: 0.06, 8: 0.04, 9: 0.04, 10: 0.09}
TACTICS_SHARE = 0.17
# How often one more card is tried, however bad, so that the worth of a blunder is learned too.
CURIOSITY = 0.3
# The appeal network is small. It learns from this share of turns, and from so many seats.
APPEAL_SHARE, APPEAL_SEATS = 0.35, 150


def self_play(
    weights: Weights,
    gradients: Weights,
    rng: np.random.Generator,
    hands: int,
    temperature: float,
    two_ended: bool = False,
    beliefs: bool = False,
) -> int:
    """Play about so many hands, and add what they teach to `gradients`. Returns how many it was."""
    seats = game_sizes(rng, hands, SEAT_SHARES)
    tactics_share = 0 if two_ended else TACTICS_SHARE
    deck = np.where(rng.random(len(seats)) < tactics_share, 10 * seats + 4, 104)
    positions, rivals = deal(rng, seats, deck, 10, two_ended)
    quirks = Quirks.draw(rng, seats)
    positions = positions._replace(style=quirks.style(rng, rivals))
    onlooker = Onlooker(seats, positions, quirks) if beliefs else None
    if onlooker:
        positions = positions._replace(believed=onlooker.ranks(positions))
    lessons = []
    while len(positions.hand):
        tape = Tape(weights, gradients)
        lesson, positions = _turn(tape, positions, rivals, quirks, onlooker, rng, temperature)
        lessons.append(lesson)
    learn(lessons)
    return int(seats.sum())


def _turn(
    tape: Tape,
    positions: Positions,
    rivals: Array,
    quirks: Quirks,
    onlooker: Onlooker | None,
    rng: np.random.Generator,
    temperature: float,
) -> tuple[Lesson, Positions]:
    seen = describe(positions)
    size, count = positions.hand.shape
    logits, worths = tape.policy(seen) if size > 1 else np.zeros((2, 1, count), np.float32)
    choice = Choice(logits, rng)
    moves = choice.moves.copy()
    if len(quirks.seats):
        moves[quirks.seats] = quirks.moves(Networks(tape.weights), positions, seen, rng)
    own, left = positions.draw(moves)
    others = np.where(rivals < 0, NO_CARD, own[rivals])
    if onlooker and size > 1:
        # The look-ahead judges what is left by the beliefs after this turn. The policy has chosen.
        onlooker.watch(Networks(tape.weights), positions, own)
        believed = onlooker.ranks(left._replace(unseen=left.unseen & ~card_sets(others)))
        positions, left = positions._replace(believed=believed), left._replace(believed=believed)

    tried = choice.tried | (rng.random(logits.shape) < CURIOSITY / size)
    slot, case = tried.nonzero()
    card, without = positions.pick(case).draw(slot)
    by_row = look_ahead(Networks(tape.weights), without, card, others.take(case, axis=1))
    leads, best_rows = np.zeros_like(logits), np.zeros(logits.shape, int)
    leads[tried], best_rows[tried] = by_row.max(0), by_row.argmax(0)

    slope = None
    if size > 1:
        slope = np.stack([choice.slope(leads, temperature), worth_slope(worths - leads, tried)])
        if rng.random() < APPEAL_SHARE:
            _learn_appeal(tape, positions, choice.chances)
    value_error = tape.value(seen) - choice.expected(leads) if size < 10 else None
    surprise = np.stack([choice.played - choice.chances, np.zeros_like(worths)])

    # At most one seat of a table chooses a row. The others say 0, so the largest is the choice.
    row = (best_rows * choice.played).sum(0)
    stuck, piles = left.choice(own, others)
    row[quirks.seats] = piles[:, quirks.seats].argmin(0)
    row *= stuck == own
    row = np.maximum(row, (row[rivals] * (rivals >= 0)).max(0))
    return Lesson(tape, value_error, slope, surprise, quirks.seats), left.play(own, others, row)[1]


def _learn_appeal(tape: Tape, positions: Positions, chances: Array) -> None:
    """Teach the appeal network to imitate the policy, from what an onlooker knows."""
    some = np.arange(min(APPEAL_SEATS, chances.shape[1]))
    watched = positions.pick(some)
    watched = watched._replace(unseen=watched.unseen | card_sets(watched.hand))
    tape.appeal_back(softmax(tape.appeal(describe(watched, public=True))) - chances[:, some])
