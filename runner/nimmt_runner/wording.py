"""Phrases that the command and the site share."""

from nimmt import Rules


def counted(count: int, singular: str, plural: str = "") -> str:
    """A number with its noun, such as `1 game` or `2,000 games`."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def rules_in_words(rules: Rules, *, inline: bool = False) -> str:
    """The rules, as in `Classic, 4 seats, to 66 bullheads`. `inline` is for mid-sentence."""
    length = counted(rules.deals, "deal") if rules.deals else f"to {rules.target}"
    words = f"{rules.variant}, {rules.players} seats, {length}"
    if inline:
        return f"{words} a game" if rules.deals else words
    return (words if rules.deals else f"{words} bullheads").capitalize()
