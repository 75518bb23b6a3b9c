"""Hashing is slow on purpose, so call these outside write transactions."""

import secrets
import threading
import unicodedata
from functools import cache

from werkzeug.security import check_password_hash, generate_password_hash

from nimmt_platform.errors import Invalid

MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 256

# Each hash takes 32 MB, and a whole class may sign in at once.
_HASHING = threading.Semaphore(2)


def hash_password(password: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise Invalid(
            f"A password needs {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH} characters; "
            f"this one has {len(password)}."
        )
    with _HASHING:
        return generate_password_hash(_as_on_any_keyboard(password), method="scrypt")


def password_matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash as with one."""
    stored = password_hash or _decoy()
    with _HASHING:
        return check_password_hash(stored, _as_on_any_keyboard(password))


@cache
def _decoy() -> str:
    return hash_password(secrets.token_hex())


def _as_on_any_keyboard(password: str) -> str:
    return unicodedata.normalize("NFKC", password).encode(errors="backslashreplace").decode()
