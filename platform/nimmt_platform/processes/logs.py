"""One log format for every process."""

import logging

from nimmt_platform.settings import Settings
from nimmt_runner.plain_text import plain_text


def start_logging(settings: Settings, role: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(
        _OneLineFormatter(
            f"%(asctime)s %(levelname)s {role}[%(process)d] %(message)s", "%Y-%m-%dT%H:%M:%S%z"
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    # A log on a full disk must not bury the news of it under its own errors.
    logging.raiseExceptions = False
    logging.getLogger("nimmt_platform").setLevel(settings.log_level.upper())


class _OneLineFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        """One line a message, whatever a library or a user put into it."""
        return plain_text(" ".join(super().formatMessage(record).split()))
