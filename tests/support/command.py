"""Running the `nimmt` command."""

import json
import subprocess
import sys
from dataclasses import dataclass

from click.testing import CliRunner

from nimmt_runner.cli import main

COMMAND = (sys.executable, "-m", "nimmt_runner")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def expect(self, status):
        assert self.status == status, self.out + self.err
        assert "Traceback" not in self.err or "nimmt_runner" not in self.err, self.err
        return self


def start(*arguments, **options):
    """With no terminal, and in a process group of its own, as a shell would give it."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.Popen(command, text=True, start_new_session=True, **pipes | options)


def run(*arguments, status=0, typed=""):
    """In a process of its own."""
    with start(*arguments) as process:
        out, err = process.communicate(typed)
    return Outcome(process.returncode, out, err).expect(status)


def call(*arguments, status=0, typed=None):
    """In this process, which spares the start-up of a command that plays nothing."""
    words = list(map(str, arguments))
    result = CliRunner().invoke(main, words, input=typed, catch_exceptions=False)
    return Outcome(result.exit_code, result.stdout, result.stderr).expect(status)
