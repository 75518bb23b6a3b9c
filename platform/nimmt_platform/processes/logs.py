"""One log format for every process."""

import logging

from nimmt_platform.settings import Settings
from nimmt_runner.plain_text import plain_text

# Celery tells of these with a traceback and advice for its own users, though leases see to both.
_IN_OUR_WORDS = {
    "consumer: Connection to broker lost": "Lost the broker, and will connect again",
    "Task handler raised error": "A job ended with its slot; it will be tried again",
}


def start_logging(settings: Settings, role: str) -> None:
    handler = logging.StreamHandler()
    handler.addFilter(_reword)
    handler.setFormatter(
        _Lines(f"%(asctime)s %(levelname)s {role}[%(process)d] %(message)s", "%Y-%m-%dT%H:%M:%S%z")
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    # A log on a full disk must not bury the news of it under its own errors.
    logging.raiseExceptions = False
    logging.getLogger("nimmt_platform").setLevel(settings.log_level.upper())
    # It warns each time that a request waits for a thread, which is no trouble.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


class _Lines(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        """One line a message, whatever a library or a user put into it."""
        return plain_text(" ".join(super().formatMessage(record).split()))


def _reword(record: logging.LogRecord) -> bool:
    for theirs, ours in _IN_OUR_WORDS.items():
        if record.name.startswith("celery") and str(record.msg).startswith(theirs):
            told = str(record.exc_info[1]) if record.exc_info else ""
            # An error from the pool has a traceback for its text.
            cause = told.strip('"\n').rpartition("\n")[2]
            record.msg, record.args = "%s: %s", (ours, cause)
            record.exc_info = record.exc_text = None
    return True
