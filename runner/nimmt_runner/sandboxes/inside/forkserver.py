"""Forks bots from an interpreter that has already imported numpy.

Every bot gets a copy of this process's memory, so it never sees a secret or a bot's code: it is
told only a folder's name, and which offered modules to import.
Its standard input is a socket to the worker. An answer is a number, or the text of an error.
"""

import gc
import json
import os
import select
import shutil
import signal
import socket
from contextlib import suppress
from typing import Any

from nimmt_runner.sandboxes.inside import bot, preloading
from nimmt_runner.sandboxes.inside.confinement import Confinement, Unsupported
from nimmt_runner.sandboxes.inside.packages import Library


class ForkServer:
    def __init__(self, library: Library) -> None:
        self._library = library

    def answer(self, request: dict[str, Any], descriptors: list[int]) -> int | str:
        try:
            if request["do"] == "prepare":
                return self._prepare(request["preload"])
            if request["do"] == "fork":
                return self._fork(bot.BotSpec(*request["spec"]), bot.Pipes(*descriptors))
            return self._kill(request["pid"])
        except Unsupported as error:
            return str(error)
        except Exception as error:
            return f"The fork server could not {request['do']}: {error!r}."
        finally:
            for descriptor in descriptors:
                os.close(descriptor)

    def _prepare(self, preload: list[str]) -> int:
        preloading.preload_base(self._library)
        preloading.preload(preload)
        self._confinement = Confinement(self._library, needs_landlock=True)
        return 0

    def _fork(self, spec: bot.BotSpec, pipes: bot.Pipes) -> int:
        preloading.preload(spec.preload)
        # Otherwise each bot's first collection would touch, and so copy, every page.
        gc.freeze()
        server = os.getpid()
        pid = os.fork()
        if not pid:
            bot.run(spec, pipes, self._library, lambda: self._confinement.enter(spec, server))
        return pid

    def _kill(self, pid: int) -> int:
        # Bots are reaped only here, so until now this id cannot have passed to another process.
        os.kill(pid, signal.SIGKILL)
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def main(library: dict[str, Any], root: str, worker: int) -> None:
    # A worker may have been started with this ignored, which would reap bots behind our back.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    server = ForkServer(Library(**library))
    channel = socket.socket(fileno=0)
    # A parent-death signal would fire when the worker's *thread* ends, and the socket stays open
    # if the worker has forked. So the parent is watched as well as the socket.
    with suppress(ConnectionError):
        while os.getppid() == worker:
            if select.select([channel], [], [], 0.5)[0]:
                request, descriptors, _, _ = socket.recv_fds(channel, 65536, len(bot.Pipes._fields))
                if not request:
                    break
                channel.send(json.dumps(server.answer(json.loads(request), descriptors)).encode())
    shutil.rmtree(root, ignore_errors=True)
    os._exit(0)
