"""What `champion` makes of its rivals: their tastes, their hands and their next cards."""

import pickle
from itertools import islice

import numpy as np
import pytest

import nimmt
from nimmt import Game, Rules
from nimmt.testing import view
from nimmt_champion import Champion, card_worths
from nimmt_champion.networks import trained
from nimmt_champion.positions import PLAIN_TRAITS, Positions
from nimmt_champion.rivals import Rivals
from nimmt_champion.tastes import DEALS_KEPT, GOOD_TASTE, Taste, played_cards, traits_by_turn
from nimmt_champion.training.quirks import Quirks
from nimmt_champion.training.watching import Onlooker


def deals_of(rival, count, variant="classic"):
    """The traits and the rival's cards in so many deals at a table of two."""
    deals = []

    class Watcher(nimmt.Bot):
        def choose_card(self, view):
            return view.rng.choice(view.hand)

        def on_deal_end(self, view):
            deals.append((traits_by_turn(view), played_cards(view)[:, 1 - view.seat]))

    nimmt.play([Watcher, rival], Rules(2, variant, deals=count), seed=3)
    return deals


def learnt(taste, deals):
    for deal in deals:
        taste.learn(*deal)
    return taste.weights


def share_foretold(weights, deals):
    return np.mean(
        [
            (weights @ by_card[: len(weights), cards[turn:]]).argmax() == 0
            for traits, cards in deals
            for turn, by_card in enumerate(traits)
        ]
    )


def test_the_bot_learns_a_rivals_taste_and_can_be_pickled_with_it():
    saved = []

    class Saving(Champion):
        def on_deal_end(self, view):
            super().on_deal_end(view)
            saved.append(pickle.dumps(vars(self)))

    nimmt.play([Saving, "lowest"], Rules(2, deals=5), seed=3)
    bot, opening = pickle.loads(saved[-1]), Game(Rules(2), seed=1).view(0)
    usual, fitted = (
        Rivals(opening, [each]).guess_cards(200, np.random.default_rng(0))
        for each in (GOOD_TASTE, bot["tastes"][1].weights)
    )
    assert np.median(fitted) < 20 < np.median(usual)
    height = 3
    assert bot["plain_tastes"][1].weights[height] < -1


def test_a_rival_who_plays_from_the_bottom_up_is_taken_to_hold_nothing_lower():
    taste, game = learnt(Taste(), deals_of("lowest", 20)), Game(Rules(2), seed=1)
    for _ in range(5):
        game.play([max(game.view(0).hand), last := min(game.view(1).hand)])
        if game.choosing_seat is not None:
            game.take_row(0)
    guesses = Rivals(game.view(0), [taste]).guess_cards(128, np.random.default_rng(0))
    assert (guesses > last).mean() > 0.7


class HoardsBullheads(nimmt.Bot):
    def choose_card(self, view):
        return min(view.hand, key=lambda card: (nimmt.bullheads(card), card))


@pytest.mark.parametrize("variant", ["classic", "professional"])
def test_it_learns_a_style_that_the_plain_traits_cannot_tell(variant):
    deals = deals_of(HoardsBullheads, 60, variant)
    full, plain = (
        share_foretold(learnt(taste, deals[:40]), deals[40:])
        for taste in (Taste(), Taste(PLAIN_TRAITS))
    )
    assert full > plain + 0.05


def test_a_taste_follows_a_rival_who_changes_style():
    before, after = deals_of("lowest", 20), deals_of("counting", 20)
    fresh = learnt(Taste(), after * 5)
    changed = learnt(Taste(), before * 5 + after * (2 * DEALS_KEPT // 20))
    assert changed == pytest.approx(fresh, abs=0.3)


def test_guessed_cards_are_unseen_and_never_the_same_twice_in_a_turn():
    position = Game(Rules(10), seed=1).view(3)
    for draws in 1, 2, 50:
        guesses = Rivals(position, [GOOD_TASTE] * 9).guess_cards(draws, np.random.default_rng(0))
        assert [len(set(turn) & set(position.unseen)) for turn in guesses.T.tolist()] == [9] * draws


def test_its_draws_are_as_fair_as_independent_ones_and_steadier():
    rivals, rng = Rivals(Game(Rules(4), seed=1).view(0), [GOOD_TASTE] * 3), np.random.default_rng(0)
    one_below = [((rivals.guess_cards(128, rng) < 50).sum(0) == 1).mean() for _ in range(100)]
    alone = np.hstack([rivals.guess_cards(1, rng) for _ in range(2000)])
    below = (alone < 50).mean()
    chance = 3 * below * (1 - below) ** 2
    assert ((alone < 50).sum(0) == 1).mean() == pytest.approx(chance, abs=0.05)
    assert np.mean(one_below) == pytest.approx(chance, abs=0.02)
    assert np.var(one_below) < 0.6 * chance * (1 - chance) / 128


@pytest.mark.filterwarnings("error")
def test_odd_positions_raise_no_warning():
    nimmt.play([Champion] + ["random"] * 9, Rules(10, "professional", deals=3), seed=0)
    rows = [10, 20, 30, 40]
    Champion().on_deal_end(view([], rows))
    few_unseen = view([5, 16, 27], rows, rules=Rules(2), hand_sizes=[3, 2], seen=range(1, 103))
    assert max(card_worths(few_unseen).values()) == 0


def deal_by_turn(rules, seed):
    """A deal of good players, before each turn that has a choice, with the cards to come."""
    game = Game(rules, seed=seed)
    while len(game.view(0).hand) > 1:
        cards = [Champion(draws=0).choose_card(game.view(seat)) for seat in range(rules.players)]
        yield game, cards
        game.play(cards)
        if game.choosing_seat is not None:
            game.take_row(0)


def test_it_believes_more_in_the_cards_that_rivals_really_hold():
    held, undealt = [], []
    for seed in range(12):
        *_, (game, _) = islice(deal_by_turn(Rules(4), seed), 7)
        position = game.view(0)
        weights = np.diff(Rivals(position, [GOOD_TASTE] * 3).believe()[:, 0])
        assert np.flatnonzero(weights).tolist() == list(position.unseen)
        assert weights.sum() == pytest.approx(len(position.unseen))
        cards = {card for seat in (1, 2, 3) for card in game.view(seat).hand}
        held += [weights[card] for card in cards]
        undealt += [weights[card] for card in set(position.unseen) - cards]
    assert np.mean(held) > 1.15 * np.mean(undealt)


def test_a_guess_that_comes_true_leaves_the_beliefs_that_were_foreseen():
    tastes, rows_chosen = [GOOD_TASTE] * 3, 0
    for game, cards in deal_by_turn(Rules(4), seed=2):
        foreseen = Rivals(game.view(0), tastes).believe(np.array(cards[1:])[:, None])
        after = game.copy()
        after.play(cards)
        rows_chosen += bool(after.revealed)
        # Only the seat's own card was not foreseen.
        weights = np.diff(Rivals(after.view(0), tastes).believe(), axis=0)
        assert weights == pytest.approx(np.diff(foreseen, axis=0), rel=0.05)
    assert rows_chosen


def test_the_trainers_beliefs_are_the_bots():
    rules, everybody = Rules(4), range(4)
    opening = Positions.of([Game(rules, seed=1).view(seat) for seat in everybody])
    tastes = np.tile(GOOD_TASTE, (4, 1))
    tastes[:, :PLAIN_TRAITS] += np.random.default_rng(0).normal(0, 0.3, (4, PLAIN_TRAITS))
    onlooker = Onlooker(np.array([4]), opening, Quirks(tastes.T[:PLAIN_TRAITS], np.arange(4)))
    for game, cards in deal_by_turn(rules, seed=1):
        positions = Positions.of([game.view(seat) for seat in everybody])
        ours = Rivals(game.view(0), tastes[1:]).believe()[:, 0]
        assert onlooker.ranks(positions)[:, 0] == pytest.approx(ours, abs=0.01)
        onlooker.watch(trained("classic"), positions, np.array(cards))
