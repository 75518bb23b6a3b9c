"""Hashing and checking passwords. Both are slow on purpose: keep them out of write transactions."""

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
        return generate_password_hash(_normalised(password), method="scrypt")


def password_matches(password_hash: str | None, password: str) -> bool:
    """Check a password. With no hash it fails, and takes as long as with one."""
    stored = password_hash or _dummy_hash()
    with _HASHING:
        return check_password_hash(stored, _normalised(password))


@cache
def _dummy_hash() -> str:
    return hash_password(secrets.token_hex())


def _normalised(password: str) -> str:
    return unicodedata.normalize("NFKC", password).encode(errors="backslashreplace").decode()
