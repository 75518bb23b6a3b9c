"""A recorded match."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from nimmt import _replay_document, _replay_file
from nimmt._history import PastDeal
from nimmt._records import BotRecord, GameRecord, ReplayError
from nimmt._rerun import rerun
from nimmt._rules import Rules


@dataclass(frozen=True, repr=False)
class Replay:
    """The rules, the bots and the games of one match. Every failure is a ReplayError."""

    rules: Rules
    bots: tuple[BotRecord, ...]
    games: tuple[GameRecord, ...]
    # The checksum that the file claimed, if this replay came from one. Saving keeps it, so that
    # loading and saving an altered replay does not make it verify.
    _checksum: str | None = field(default=None, init=False, compare=False)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Replay":
        """Read a replay file, plain or gzipped. This checks its shape; `verify` checks the rest."""
        try:
            with Path(path).open("rb") as file:
                data = file.read(_replay_file.MAX_FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            raise ReplayError(f"cannot read {path}: {_reason(error)}") from None
        return cls.from_bytes(data)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Replay":
        rules, bots, games, checksum = _replay_document.read(_replay_file.decode(bytes(data)))
        replay = cls(rules, bots, games)
        object.__setattr__(replay, "_checksum", checksum)
        return replay

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the replay: gzipped if the name ends in .gz, else as plain JSON."""
        data = self.to_bytes(compress=Path(path).suffix.lower() == ".gz")
        try:
            Path(path).write_bytes(data)
        except (OSError, ValueError) as error:
            raise ReplayError(f"cannot write {path}: {_reason(error)}") from None

    def to_bytes(self, compress: bool = True) -> bytes:
        """The replay as a file's bytes. The same replay gives the same bytes."""
        document = _replay_document.write(self.rules, self.bots, self.games)
        return _replay_file.encode(document, self._checksum, compress)

    def verify(self) -> None:
        """Play every game again through the engine, then check the file's checksum."""
        for index in range(len(self.games)):
            self.past_deals(index)
        if self._checksum is None:
            return
        if not self._checksum:
            raise ReplayError("the moves are legal, but the replay's checksum has been removed")
        document = _replay_document.write(self.rules, self.bots, self.games)
        if self._checksum != _replay_file.checksum(document):
            raise ReplayError(
                "the moves are legal, but the checksum does not match: "
                "the replay was altered after it was written"
            )

    def past_deals(self, game_index: int) -> tuple[PastDeal, ...]:
        """All of a game's deals, with the turns and placements that the engine derives, by seat."""
        index = range(len(self.games))[game_index]
        return rerun(self.rules, self.games[index], index)

    def ranks(self, game_index: int) -> tuple[int, ...]:
        """By bot, the place in a game: 1 is best, and equal scores share a place.

        Bots that faulted in the game share the place below all the others.
        """
        game = self.games[game_index]
        faulted = {fault.bot for fault in game.faults}
        sign = -1 if self.rules.most_wins else 1
        keys = [
            (1, 0) if bot in faulted else (0, sign * score) for bot, score in enumerate(game.scores)
        ]
        ordered = sorted(keys)
        return tuple([1 + ordered.index(key) for key in keys])

    def __repr__(self) -> str:
        names = [bot.name for bot in self.bots]
        return f"Replay({self.rules}, bots={names}, games={len(self.games)})"


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
