"""The game as it comes in the box."""

from nimmt._variant import Variant

VARIANT = Variant("classic", order=1)
