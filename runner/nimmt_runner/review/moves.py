"""A move with the judge's verdict on it."""

from dataclasses import dataclass, fields
from typing import Any, Self

from nimmt import Play
from nimmt.internal import move_from_json, move_to_json

# A move that loses at least so many bullheads is marked as a mistake.
MISTAKE = 2.0


@dataclass(frozen=True, slots=True)
class JudgedMove:
    """One decision. `game`, `deal`, `turn`, `seat`, `bot` and rows count from 0.

    `kind` is "card" or "row". `loss` is the lead over the rivals' mean, in bullheads by the deal's
    end, that `played` gave away against `best`. `worths` has each card of the hand, or each row:
    0 for the best, and below 0 for the rest. `situation` is a key of SITUATIONS.
    """

    game: int
    deal: int
    turn: int
    seat: int
    bot: int
    kind: str
    played: int | Play
    best: int | Play
    loss: float
    worths: dict[int, float]
    situation: str

    @property
    def is_mistake(self) -> bool:
        return self.loss >= MISTAKE

    def in_words(self, move: int | Play) -> str:
        """`played` or `best` as a player would say it."""
        if isinstance(move, Play):
            return " and ".join(map(str, move.cards)) + (" with the hero" if move.hero else "")
        return f"row {move + 1}" if self.kind == "row" else str(move)

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON. Moves are spelt as in a replay file."""
        return {field.name: getattr(self, field.name) for field in fields(self)} | {
            "played": move_to_json(self.played),
            "best": move_to_json(self.best),
            "worths": {str(option): worth for option, worth in self.worths.items()},
        }

    @classmethod
    def from_dict(cls, values: dict[str, Any]) -> Self:
        read: dict[str, Any] = {name: move_from_json(values[name]) for name in ("played", "best")}
        read["worths"] = {int(option): worth for option, worth in values["worths"].items()}
        return cls(**values | read)
