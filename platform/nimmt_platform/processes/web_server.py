"""Serving the site: waitress under `nimmt serve`, gunicorn in a deployment."""

import gc
import logging
import signal
import socket
import sys
from contextlib import closing

from nimmt_platform.organising.setup import admin_invitation
from nimmt_platform.processes.logs import start_logging
from nimmt_platform.settings import Settings
from nimmt_platform.storage.schema import open_database
from nimmt_platform.web.app import MAX_REQUEST_BYTES, create_app
from nimmt_platform.web.page_cache import PageCache

THREADS = 8

log = logging.getLogger(__name__)


def _site(settings: Settings) -> PageCache:
    site = PageCache(create_app(settings))
    # What start-up made stays for good, and a collection that scans it stalls every request.
    gc.freeze()
    return site


def run_waitress(settings: Settings, listener: int) -> None:
    import waitress

    start_logging(settings, "web")
    # On SystemExit, waitress lets running requests finish.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    waitress.serve(
        _site(settings),
        sockets=[socket.socket(fileno=listener)],
        threads=THREADS,
        connection_limit=900,
        asyncore_use_poll=True,
        # NIMMT_PROXIES alone decides whether they are believed.
        clear_untrusted_proxy_headers=False,
        # Loose, so that a somewhat large upload gets the site's own explanation.
        max_request_body_size=4 * MAX_REQUEST_BYTES,
    )


def run_gunicorn(settings: Settings, host: str, port: int) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.glogging import Logger
    from gunicorn.workers.gthread import ThreadWorker

    class Logs(Logger):  # type: ignore[misc]
        def setup(self, _config: object) -> None:
            self.loglevel = logging.WARNING
            self.error_log.propagate = True

    class Worker(ThreadWorker):  # type: ignore[misc]
        # The usual answer to Ctrl-C takes a lock that the interrupted code may be holding.
        handle_quit = ThreadWorker.handle_exit

        def wait_for_and_dispatch_events(self, timeout: float) -> None:
            # Or one idle connection would hold up a stop until the worker is killed.
            super().wait_for_and_dispatch_events(min(timeout, 1.0))

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            self.cfg.set("bind", f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
            self.cfg.set("workers", 2)
            self.cfg.set("worker_class", Worker)
            self.cfg.set("threads", THREADS)
            self.cfg.set("graceful_timeout", 8)
            # It covers a worker's start too, which is slow on a busy machine.
            self.cfg.set("timeout", 120)
            self.cfg.set("when_ready", lambda server: log.info("Serving %s", server.LISTENERS[0]))
            self.cfg.set("logger_class", Logs)
            # By default it believes a visitor on loopback. NIMMT_PROXIES alone decides that.
            self.cfg.set("forwarded_allow_ips", "")
            self.cfg.set("control_socket_disable", True)

        def load(self) -> PageCache:
            return _site(settings)

    start_logging(settings, "web")
    with closing(open_database(settings.existing_database())) as database:
        if invitation := admin_invitation(database, settings):
            logging.getLogger(__name__).warning(invitation)
    settings.signing_key()
    Server().run()
