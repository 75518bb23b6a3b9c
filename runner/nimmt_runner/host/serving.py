"""The main loop of a bot's own process."""

import os
import sys
from collections.abc import Collection
from contextlib import ExitStack, suppress
from pathlib import Path

from nimmt_runner.host.session import Session
from nimmt_runner.host.stacks import StackSampler

_READ_BYTES = 65536


def serve(requests: int, answers: int, folder: Path, importable: Collection[str]) -> None:
    """Answer requests on these descriptors, until they end or the bot fails."""
    # Bound now, since a bot may replace or remove them.
    read, write = os.read, os.write

    def send(descriptor: int, data: bytes) -> None:
        while data:
            data = data[write(descriptor, data) :]

    def send_prints(data: bytes) -> None:
        with suppress(OSError):
            send(log, data)

    # A copy, so that a bot that points descriptor 1 elsewhere keeps its log.
    log = os.dup(1)
    surroundings = ExitStack()
    session = Session(
        folder, importable, send_prints, lambda bot: surroundings.enter_context(bot.active())
    )
    for stream in ("stdout", "stderr", "__stdout__", "__stderr__"):
        setattr(sys, stream, session.output)
    # Nobody is there to type, and one file should serve both `nimmt play` and `nimmt debug`.
    sys.breakpointhook = lambda *_, **__: None
    sampler = StackSampler(folder, send_prints)
    request = b""
    while received := read(requests, _READ_BYTES):
        request += received
        if request.endswith(b"\n"):
            sampler.begin()
            try:
                answer = session.answer(request)
            except BaseException as error:
                send(answers, session.failure(error))
                return
            sampler.busy = False
            send(answers, answer)
            request = b""
