import os
import signal

from nimmt import Bot


class BabblesOnTheChannel(Bot):
    """Writes junk where its answers go."""

    def choose_card(self, view):
        os.write(4, b"\xff\x00 junk\n")
        signal.pause()
