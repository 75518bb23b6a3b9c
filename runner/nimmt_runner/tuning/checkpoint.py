"""A tuning's progress, kept in a file so that the same command can go on from it."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from nimmt.internal import write_whole
from nimmt_runner.local.comparison import Comparison, DealScore
from nimmt_runner.local.sequential import SequentialTest


class DamagedCheckpoint(ValueError):
    """The file is not one that a tuning wrote."""


@dataclass
class Checkpoint:
    """Results alone are kept. Told them again, the optimiser comes back to where it was."""

    seed: int
    confirmation: Comparison
    leads: list[list[float]] = field(default_factory=list)
    """By round, each setting's lead."""
    confirmed_games: int = 0
    """The games that the confirmation has been dealt, with those that faults cut short."""

    @classmethod
    def load(cls, path: Path, settings_a_round: int) -> "Checkpoint":
        try:
            saved = json.loads(path.read_bytes())
            parts = saved["confirmation"]
            confirmation = Comparison(
                SequentialTest(**parts["test"]),
                parts["most_wins"],
                parts["games"],
                [DealScore(**score) for score in parts["totals"]],
            )
            leads = [[float(each[n]) for n in range(settings_a_round)] for each in saved["leads"]]
            return cls(int(saved["seed"]), confirmation, leads, int(saved["confirmed_games"]))
        except (ValueError, LookupError, TypeError):
            raise DamagedCheckpoint(
                f"The progress saved in {path} is damaged. Add --restart to begin again."
            ) from None

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps(asdict(self)).encode())


def checkpoint_name(*facts: object) -> str:
    """A file name that differs if any of the facts does, so no other tuning finds the file."""
    return f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}.json"
