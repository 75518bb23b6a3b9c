"""Serving the site: waitress under `nimmt serve`, gunicorn in a deployment."""

import signal
import socket
import sys

from flask import Flask

from nimmt_platform.processes.logs import start_logging
from nimmt_platform.settings import Settings
from nimmt_platform.storage.schema import open_database
from nimmt_platform.web.app import MAX_REQUEST_BYTES, create_app

THREADS = 8


def run_waitress(settings: Settings, listener: int) -> None:
    import waitress

    start_logging(settings, "web")
    # On SystemExit, waitress lets running requests finish.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    waitress.serve(
        create_app(settings),
        sockets=[socket.socket(fileno=listener)],
        threads=THREADS,
        connection_limit=900,
        asyncore_use_poll=True,
        # Loose, so that a somewhat large upload gets the site's own explanation.
        max_request_body_size=4 * MAX_REQUEST_BYTES,
    )


def run_gunicorn(settings: Settings, host: str, port: int) -> None:
    from gunicorn.app.base import BaseApplication

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            self.cfg.set("bind", f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
            self.cfg.set("workers", 2)
            self.cfg.set("threads", THREADS)
            self.cfg.set("graceful_timeout", 8)

        def load(self) -> Flask:
            return create_app(settings)

    start_logging(settings, "web")
    open_database(settings.database).close()
    Server().run()
