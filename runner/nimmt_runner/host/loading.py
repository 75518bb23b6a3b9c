"""Turns a folder into a bot."""

import random
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy.random

from nimmt import Bot
from nimmt_runner.host.classes import choose_class
from nimmt_runner.host.data_files import DataFiles
from nimmt_runner.host.entry import find_entry
from nimmt_runner.host.imports import BotImports


class Program:
    """A bot's files, and the surroundings that they would have as a program of their own."""

    def __init__(
        self,
        folder: Path,
        class_name: str | None,
        importable: Collection[str],
        origin: Path | None = None,
    ) -> None:
        self._class_name = class_name
        self._entry = find_entry(folder, class_name)
        self.entry_name = self._entry.relative_to(folder).as_posix()
        self._imports = BotImports(folder, self._entry, importable, origin or folder)
        self._files = DataFiles(self._imports.roots)

    @contextmanager
    def active(self) -> Iterator[None]:
        """All of the bot's code must run within this."""
        outer_arguments, sys.argv = sys.argv, [str(self._entry)]
        try:
            with self._imports.active(), self._files.active():
                yield
        finally:
            sys.argv = outer_arguments

    def build(self, rng_seed: int, game: int) -> Bot:
        """Seed the shared generators, import the bot, and build it for the game of this index."""
        random.seed(f"{rng_seed}/{game}")
        numpy.random.seed(random.getrandbits(32))
        module = self._imports.import_entry()
        return choose_class(module, self.entry_name, self._class_name)()
