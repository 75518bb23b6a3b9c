"""Talking to a Nimmt Arena site."""

from nimmt_runner.client.api import Client
from nimmt_runner.client.errors import (
    ClientError,
    NotFound,
    NotSignedIn,
    RateLimited,
    Refused,
    SiteDown,
)

__all__ = ["Client", "ClientError", "NotFound", "NotSignedIn", "RateLimited", "Refused", "SiteDown"]
