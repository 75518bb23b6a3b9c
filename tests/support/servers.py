"""PostgreSQL and Redis servers of the tests' own, on loopback, which a test may stop and start."""

import atexit
import functools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis

from support.needs import lacking
from support.waiting import wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class _Server:
    def __init__(self, inside=None):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="nimmt-test-server-", dir=inside))
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    def start(self):
        self.process = self._spawn()
        wait_for(self._answers, type(self).__name__)
        return self

    def stop(self, how=signal.SIGINT):
        if self.process is not None:
            self.process.send_signal(how)
            self.process.wait(60)
            self.process = None

    def close(self):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)


class Postgres(_Server):
    def __init__(self, inside=None):
        installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = shutil.which("initdb") or (installed and installed[-1])
        if not initdb:
            lacking("PostgreSQL", "apt install postgresql")
        super().__init__(inside)
        self._programs = Path(initdb).resolve().parent
        # It refuses to run as root.
        self._options = {"cwd": self.folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self._options["user"] = "nobody"
        options = ["-U", "nimmt", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run([initdb, "-D", "data", *options], check=True, **self._options)

    def url(self, name):
        return f"postgresql://nimmt@127.0.0.1:{self.port}/{name}"

    def new_database(self, encoding="UTF8"):
        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self.url(name)

    def copy_database(self, source, over):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {over}")
            connection.execute(f"CREATE DATABASE {over} TEMPLATE {source}")

    def _spawn(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command = [self._programs / "postgres", "-D", "data", "-F", *address]
        return subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._options)

    def _answers(self):
        assert self.process.poll() is None, "PostgreSQL did not start"
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(_Server):
    """It saves nothing, so a restart wipes it. With `tls`, a certificate and its key, it is TLS."""

    def __init__(self, tls=None):
        if not shutil.which("redis-server"):
            lacking("Redis", "apt install redis-server")
        super().__init__()
        self.url = f"{'rediss' if tls else 'redis'}://127.0.0.1:{self.port}/0"
        self._tls = tls

    def _spawn(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        if self._tls:
            command += ["--port", "0", "--tls-port", str(self.port), "--tls-auth-clients", "no"]
            command += ["--tls-cert-file", self._tls[0], "--tls-key-file", self._tls[1]]
        return subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL)

    def _answers(self):
        assert self.process.poll() is None, "Redis did not start"
        unchecked = {"ssl_cert_reqs": "none"} if self._tls else {}
        try:
            with redis.Redis.from_url(self.url, **unchecked) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


@functools.cache
def shared_postgres():
    """One server for the whole run. Give each test a `new_database`, and never stop it."""
    server = Postgres()
    atexit.register(server.close)
    return server.start()
