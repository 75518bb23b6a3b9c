"""Rules of every kind, and games played at random under them."""

from hypothesis import strategies as st

from nimmt import VARIANTS, Bot, Play, Rules

EVERY_TABLE = [
    (variant, players)
    for variant in VARIANTS
    for players in range(2, 7 if variant == "hero" else 11)
]

any_rules = st.builds(
    lambda table, target, deals: Rules(table[1], table[0], target, deals),
    st.sampled_from(EVERY_TABLE),
    st.integers(1, 40),
    st.none() | st.integers(1, 2),
)
any_seed = st.integers(0, 2**128)


def random_move(hand, rules, has_hero, rng):
    if not hand:
        return None
    if rules.variant != "hero":
        return rng.choice(hand)
    if has_hero and rng.random() < 0.2:
        return Play(rng.choice(hand), hero=True)
    return Play(*rng.sample(hand, rng.randint(1, min(2, len(hand)))))


def random_moves(game, rng):
    seats = zip(game.hands, game.heroes, strict=True)
    return [random_move(hand, game.rules, has_hero, rng) for hand, has_hero in seats]


def positions(game, rng):
    """Play `game` to its end at random, and yield it at each position, row choices included."""
    yield game
    while not game.is_over:
        if game.deal_over:
            game.next_deal()
        elif game.choosing_seat is not None:
            game.take_row(rng.randrange(4))
        else:
            game.play(random_moves(game, rng))
        yield game


class AnyMove(Bot):
    """Makes every kind of move that the variant allows."""

    def choose_card(self, view):
        return view.rng.choice(view.hand)

    def choose_row(self, view):
        return view.rng.randrange(4)

    def choose_play(self, view):
        return random_move(view.hand, view.rules, view.heroes[view.seat], view.rng)
