"""The game as it comes in the box."""

from nimmt._variants import Variant

VARIANT = Variant("classic", order=1)
