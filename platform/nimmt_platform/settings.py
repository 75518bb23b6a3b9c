"""Settings, read from NIMMT_* environment variables."""

import math
import os
import re
import secrets
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from nimmt_platform.errors import SetupError

_CHOICES = {
    "sandbox": ("auto", "native", "docker"),
    "log_level": ("debug", "info", "warning", "error"),
}
_MINIMUM = {"workers": 1, "lease_seconds": 1}
# These may also come from a file, named by the same variable with _FILE after it.
_SECRETS = ("database_url", "broker_url", "secret_key", "metrics_token")
_SITE_ADDRESS = re.compile(r"https?://[^\s/?#@]+/?", re.IGNORECASE)


def _usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@dataclass(frozen=True)
class Settings:
    """Each field is set by the variable of its name: `data` by NIMMT_DATA, and so on."""

    data: Path = Path("data")
    database_url: str = field(default="", repr=False)
    broker_url: str = field(default="", repr=False)
    secret_key: str = field(default="", repr=False)
    metrics_token: str = field(default="", repr=False)
    public_url: str = ""
    proxies: int = 0
    sandbox: str = "auto"
    bot_packages: str = ""
    # With a single slot, one slow table would hold up every other.
    workers: int = field(default_factory=lambda: max(2, _usable_cores()))
    lease_seconds: float = 30.0
    log_level: str = "info"
    heartbeat_file: str = ""

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        defaults = cls()
        given = {
            setting.name: _parse(setting.name, text, type(getattr(defaults, setting.name)))
            for setting in fields(cls)
            if (text := _text_of(setting.name, environment))
        }
        return cls(**given)

    def to_environment(self) -> dict[str, str]:
        return {variable(one.name): str(getattr(self, one.name)) for one in fields(self)}

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite:///{self.data_folder() / 'arena.db'}"

    @property
    def broker(self) -> str:
        return self.broker_url or f"sqla+sqlite:///{self.data_folder() / 'broker.db'}"

    @property
    def packages(self) -> tuple[str, ...]:
        return tuple(self.bot_packages.replace(",", " ").split())

    def existing_database(self) -> str:
        """For all that must not start a site. SQLite would make a missing file unasked."""
        if not self.database_url:
            folder = self.data.expanduser().resolve()
            if _is_missing(folder / "arena.db"):
                raise SetupError(
                    f"There is no site in {folder}. Give the site's folder with --data DIR, "
                    "which goes straight after `admin`, `web`, `worker` or `scheduler`."
                )
        file = re.match(r"sqlite[+\w]*:///([^?]+)", self.database_url)
        if file and _is_missing(path := Path(file[1]).resolve()):
            raise SetupError(f"There is no site in {path}. Check NIMMT_DATABASE_URL.")
        return self.database

    def data_folder(self) -> Path:
        folder = self.data.expanduser().resolve()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise SetupError(
                f"Cannot use {folder} as the data folder: {error.strerror}. "
                "Name another with --data or NIMMT_DATA."
            ) from error
        return folder

    def signing_key(self) -> str:
        """The key that signs cookies. Unless one is set, it is made once and kept."""
        if self.secret_key:
            return self.secret_key
        path = self.data_folder() / "secret-key"
        if not path.exists():
            _create_once(path, secrets.token_hex(32))
        return path.read_text().strip()


def _is_missing(path: Path) -> bool:
    try:
        return not path.is_file()
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Run this as its owner.") from error


def variable(setting: str) -> str:
    return f"NIMMT_{setting.upper()}"


def _text_of(name: str, environment: Mapping[str, str]) -> str:
    text = environment.get(variable(name), "").strip()
    path = environment.get(f"{variable(name)}_FILE", "").strip()
    if text or not path or name not in _SECRETS:
        return text
    try:
        text = Path(path).read_text("utf-8-sig").strip()
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
    except UnicodeError:
        problem = "is not UTF-8 text"
    else:
        if text:
            return text
        problem = "is empty"
    raise SetupError(
        f"{variable(name)}_FILE names {path}, which {problem}. Name a file that holds the value."
    )


def _parse(name: str, text: str, kind: type) -> Any:
    if name == "public_url":
        if not _SITE_ADDRESS.fullmatch(text):
            raise SetupError(
                f"{variable(name)} is {text!r}. "
                "Use the site's address with no path, such as https://arena.example.org."
            )
        return text.lower().rstrip("/")
    if name in _CHOICES:
        if text.lower() not in _CHOICES[name]:
            raise SetupError(f"{variable(name)} is {text!r}. Use {' or '.join(_CHOICES[name])}.")
        return text.lower()
    if kind not in (int, float):
        return kind(text)
    least = _MINIMUM.get(name, 0)
    try:
        number = kind(text)
    except ValueError:
        number = math.nan
    if not least <= number < math.inf:
        wanted = "a whole number" if kind is int else "a number"
        raise SetupError(f"{variable(name)} is {text!r}. Use {wanted}, {least} or more.")
    return number


def _create_once(path: Path, text: str) -> None:
    """Of several processes that start together, one wins, and none reads half a file."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return
