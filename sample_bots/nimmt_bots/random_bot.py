"""`random`: the baseline. Every rating is measured from this bot, which stands at 1000."""

from nimmt import Bot, View


class Random(Bot):
    """Plays any card and takes any row.

    It draws from `view.rng`, not from the `random` module, so that a seed repeats the match.
    """

    def choose_card(self, view: View) -> int:
        return view.rng.choice(view.hand)

    def choose_row(self, view: View) -> int:
        return view.rng.randrange(4)
