"""A version's code."""

from sqlalchemy.orm import Session

from nimmt_platform.accounts.models import User
from nimmt_platform.bots.access import require_inspection
from nimmt_platform.bots.models import Bot, Source, Status, Version
from nimmt_platform.errors import Gone
from nimmt_runner.bundles import Bundle


def add_version(session: Session, bot: Bot, bundle: Bundle, archive: bytes) -> Version:
    version = Version(
        number=len(bot.versions) + 1,
        digest=bundle.digest,
        class_name=bundle.class_name,
        status=Status.VALIDATING,
    )
    bot.versions.append(version)
    session.add(bot)
    session.flush()
    session.add(Source(version_id=version.id, archive=archive))
    return version


def archive_of(session: Session, version: Version) -> bytes:
    source = session.get(Source, version.id)
    if source is None:
        raise Gone("This source was removed when its owner deleted their account.")
    return source.archive


def bundle_of(session: Session, version: Version) -> Bundle:
    return Bundle.from_zip(archive_of(session, version), version.class_name)


def source_file(session: Session, viewer: User | None, version: Version) -> tuple[str, bytes]:
    """A zip's name and content, for those who may read it."""
    require_inspection(viewer, version.bot)
    return f"{version.bot.name}-v{version.number}.zip", archive_of(session, version)
