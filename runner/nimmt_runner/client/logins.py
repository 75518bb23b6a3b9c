"""Which site to talk to, and the token that belongs to it."""

import ipaddress
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

import click
import httpx

from nimmt.internal import write_whole
from nimmt_runner.client.errors import ClientError


def site_address(typed: str) -> str:
    """The one spelling of a site's address, under which its token is kept."""
    text = typed.strip()
    try:
        url = httpx.URL(text if "://" in text else f"//{text}")
        scheme = url.scheme or ("http" if _is_local(url.host) else "https")
        url = httpx.URL(scheme=scheme, host=url.host, port=url.port, path=url.path)
    except (httpx.InvalidURL, ValueError):
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise ClientError(f"{typed!r} is not a site's address, such as https://arena.example.org.")
    return str(url).rstrip("/").removesuffix("/api/v1")


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost"


def find_site(typed: str | None) -> str:
    if address := typed or os.environ.get("NIMMT_URL") or Logins.load().latest:
        return site_address(address)
    raise ClientError("No site is chosen. Run `nimmt login ADDRESS`, or set NIMMT_URL.")


def find_token(site: str) -> str | None:
    """NIMMT_TOKEN, unless NIMMT_URL says that it is another site's; else the stored token."""
    token, its_site = os.environ.get("NIMMT_TOKEN", "").strip(), os.environ.get("NIMMT_URL")
    if token and (not its_site or site_address(its_site) == site):
        return token
    return Logins.load().tokens.get(site)


def config_folder() -> Path:
    """Where the command keeps what it remembers between runs."""
    return Path(os.environ.get("NIMMT_CONFIG_DIR") or click.get_app_dir("nimmt"))


def logins_file() -> Path:
    return config_folder() / "logins.json"


@dataclass
class Logins:
    """What `nimmt login` keeps: a token for each site, and the site to use unless told."""

    latest: str | None = None
    tokens: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls) -> "Logins":
        path = logins_file()
        try:
            stored = json.loads(path.read_bytes())
        except FileNotFoundError:
            return cls()
        except OSError as error:
            raise ClientError(f"Cannot read {path}: {error.strerror}.") from error
        except ValueError:
            stored = None
        match stored:
            case {"latest": str() | None as latest, "tokens": dict(tokens)}:
                return cls(
                    latest, {s: token for s, token in tokens.items() if isinstance(token, str)}
                )
        raise ClientError(f"{path} is damaged. Delete it, and run `nimmt login` again.")

    def save(self) -> None:
        path = logins_file()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, json.dumps(asdict(self), indent=2).encode(), private=True)
