"""A recorded match."""

import os
from dataclasses import dataclass
from pathlib import Path

from nimmt import _replay_document, _replay_file
from nimmt._cards import show
from nimmt._files import write_whole
from nimmt._history import PastDeal
from nimmt._records import BotRecord, GameRecord, ReplayError
from nimmt._rerun import rerun
from nimmt._rules import Rules


@dataclass(frozen=True, repr=False)
class Replay:
    """The rules, the bots and the games of one match. A bad file raises ReplayError."""

    rules: Rules
    bots: tuple[BotRecord, ...]
    games: tuple[GameRecord, ...]

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Replay":
        """Read a replay file, plain or gzipped. One that was altered or cut off is refused."""
        if isinstance(path, bytes):
            raise TypeError("load() takes a path: for a file's content, call Replay.from_bytes()")
        try:
            with Path(path).open("rb") as file:
                data = file.read(_replay_file.MAX_FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            raise ReplayError(f"cannot read {path}: {_reason(error)}") from None
        return cls.from_bytes(data)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Replay":
        """Read a replay from a file's content, as `load` does."""
        if not isinstance(data, bytes | bytearray | memoryview):
            raise TypeError(f"data is {show(data)}: give bytes, or call Replay.load() with a path")
        rules, bots, games, checksum = _replay_document.read(_replay_file.decode(bytes(data)))
        replay = cls(rules, bots, games)
        if checksum != _replay_file.checksum(_replay_document.write(rules, bots, games)):
            raise ReplayError(
                f"the replay was altered after it was written: {replay._flaw(checksum)}"
            )
        return replay

    def _flaw(self, checksum: str) -> str:
        """The most exact thing that can be said of a replay whose checksum is wrong."""
        try:
            self.verify()
        except ReplayError as error:
            return str(error)
        problem = "does not match" if checksum else "is missing"
        return f"its moves are legal, but its checksum {problem}"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the replay, whole or not at all: gzipped if the name ends in .gz, else as JSON."""
        data = self.to_bytes(compress=Path(path).suffix.lower() == ".gz")
        try:
            write_whole(Path(path), data)
        except (OSError, ValueError) as error:
            raise ReplayError(f"cannot write {path}: {_reason(error)}") from None

    def to_bytes(self, compress: bool = True) -> bytes:
        """The replay as a file's bytes. The same replay gives the same bytes."""
        document = _replay_document.write(self.rules, self.bots, self.games)
        return _replay_file.encode(document, compress)

    def verify(self) -> None:
        """Play every game again through the engine, which checks each move and score."""
        for index in range(len(self.games)):
            self.past_deals(index)

    def past_deals(self, game_index: int) -> tuple[PastDeal, ...]:
        """All of a game's deals, with the turns and placements that the engine derives, by seat."""
        index = self._index(game_index)
        return rerun(self.rules, self.games[index], index)

    def ranks(self, game_index: int) -> tuple[int, ...]:
        """By bot, the place in a game: 1 is best, and equal scores share a place.

        Bots that faulted in the game share the place below all the others.
        """
        game = self.games[self._index(game_index)]
        faulted = {fault.bot for fault in game.faults}
        sign = -1 if self.rules.most_wins else 1
        keys = [
            (1, 0) if bot in faulted else (0, sign * score) for bot, score in enumerate(game.scores)
        ]
        ordered = sorted(keys)
        return tuple([1 + ordered.index(key) for key in keys])

    def _index(self, game_index: int) -> int:
        count = len(self.games)
        if not -count <= game_index < count:
            raise IndexError(
                f"there is no game {game_index}: this replay has {count}, counted from 0"
            )
        return game_index % count

    def __repr__(self) -> str:
        names = [bot.name for bot in self.bots]
        return f"Replay({self.rules}, bots={names}, games={len(self.games)})"


def read_outline(data: bytes) -> tuple[Rules, tuple[GameRecord, ...]]:
    """The rules and results of a trusted file, quickly: its games come without their deals."""
    rules, _, games, _ = _replay_document.read(_replay_file.decode(data), with_deals=False)
    return rules, games


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
