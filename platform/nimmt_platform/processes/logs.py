"""One log format for every process."""

import logging

from nimmt_platform.settings import Settings


def start_logging(settings: Settings, role: str) -> None:
    logging.basicConfig(
        format=f"%(asctime)s %(levelname)s {role}[%(process)d] %(message)s",
        datefmt="%Y-%m-%dT%H:%M:%S%z",
        level=logging.WARNING,
    )
    logging.getLogger("nimmt_platform").setLevel(settings.log_level.upper())
    # It warns each time that a request waits for a thread, which is no trouble.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
