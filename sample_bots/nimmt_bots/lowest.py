"""`lowest`: the smallest bot there is."""

from nimmt import Bot, View


class Lowest(Bot):
    """Plays its lowest card. When it must take a row, Bot's default takes the cheapest."""

    def choose_card(self, view: View) -> int:
        return view.hand[0]
