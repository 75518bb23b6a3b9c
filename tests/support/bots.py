"""Sources for the platform's tests to upload."""

from support.site import CAREFUL

BROKEN = (
    "from nimmt import Bot\n\n\nclass Broken(Bot):\n    def choose_card(self, view)\n        pass\n"
)

_FICKLE = """\
from nimmt import Bot


class Fickle(Bot):
    def choose_card(self, view):
        print("secret thought")
        if {condition}:
            raise RuntimeError("secret <b>failure</b>")
        return view.hand[0]
"""


def variation(number):
    """A working bot whose code differs from every other number's."""
    return f"{CAREFUL}# {number}\n"


def crashing_at(players):
    """A bot that crashes at tables of this size only, so that another size lets it validate."""
    return _FICKLE.format(condition=f"view.rules.players == {players}")
