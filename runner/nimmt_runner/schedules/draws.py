"""Random choices for a schedule, which come out the same in every release.

A running final stores only its position, so these use neither `random` nor numpy, whose shuffles
may change between releases. A set of numbers is an int with those bits set, which lets one
operation test a whole field.
"""

import hashlib
from collections.abc import Iterable


def draw(*key: int) -> int:
    """A 64-bit number that looks random and depends on the key alone."""
    return int.from_bytes(hashlib.sha256(",".join(map(str, key)).encode()).digest()[:8], "big")


def shuffled(count: int, seed: int) -> list[int]:
    return sorted(range(count), key=lambda index: draw(seed, index))


def first_from(members: int, start: int) -> int:
    """The first member at or after `start`, going round to the lowest if there is none."""
    chosen = members >> start << start or members
    return (chosen & -chosen).bit_length() - 1


def in_most(allowed: int, sets: Iterable[int]) -> int:
    """Those members of `allowed` that are in the most sets."""
    in_at_least = [allowed]
    for members in sets:
        in_at_least.append(0)
        for count in range(len(in_at_least) - 1, 0, -1):
            in_at_least[count] |= in_at_least[count - 1] & members
    return next(members for members in reversed(in_at_least) if members)
