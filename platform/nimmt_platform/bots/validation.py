"""The job that decides whether an uploaded version may play."""

import logging
from collections.abc import Callable
from functools import partial

from sqlalchemy.orm import Session

from nimmt_platform.bots.lifecycle import record_verdict
from nimmt_platform.bots.models import Version
from nimmt_platform.bots.sources import bundle_of
from nimmt_platform.storage.database import Database
from nimmt_runner.referee import validate
from nimmt_runner.sandboxes import Sandbox

log = logging.getLogger(__name__)


def validate_version(
    database: Database, version_id: int, sandbox: Sandbox
) -> Callable[[Session], None]:
    """Returns what stores the verdict."""
    with database.reading() as session:
        version = session.get_one(Version, version_id)
        competition = version.bot.competition
        bundle = bundle_of(session, version)
    verdict = validate(bundle, competition.rules, sandbox=sandbox, limits=competition.limits)
    log.info("Version %d %s validation", version_id, "passed" if verdict.ok else "failed")
    return partial(record_verdict, version_id=version_id, verdict=verdict)
