"""Telling workers about waiting jobs. Only committed jobs are read, so no message comes early."""

from datetime import datetime, timedelta

from sqlalchemy import select, update

from nimmt_platform.jobs.broker import Broker
from nimmt_platform.jobs.fleet import Fleet, live_fleet
from nimmt_platform.models.jobs import Job, Lane
from nimmt_platform.storage.database import Database, shared_now

# A job that waits this long beside a free slot has lost its message, or a busy worker holds it.
STALE_AFTER = timedelta(seconds=2)


def publish_waiting_jobs(database: Database, broker: Broker) -> None:
    with database.reading() as session:
        now = shared_now(session)
        fleet = live_fleet(session)
        jobs = session.scalars(select(Job).order_by(Job.id)).all()
    due = [
        job for lane in Lane for job in _due([j for j in jobs if j.lane is lane], fleet, lane, now)
    ]
    if not due:
        return
    for job in due:
        broker.publish(job.id, job.lane)
    with database.writing() as session:
        still_waiting = update(Job).where(Job.id.in_([job.id for job in due]), Job.lease.is_(None))
        session.execute(still_waiting.values(published_at=now))


def _due(jobs: list[Job], fleet: Fleet, lane: Lane, now: datetime) -> list[Job]:
    slots = fleet.slots(lane)
    if not slots:
        return []
    free_slots = max(0, slots - sum(job.lease is not None for job in jobs))
    ready = [
        job
        for job in jobs
        if job.lease is None
        and (job.not_before or now) <= now
        and (fleet.isolates or not job.needs_sandbox)
    ]
    unpublished = [job for job in ready if job.published_at is None]
    stale = [job for job in ready if job.published_at and job.published_at < now - STALE_AFTER]
    return stale[: 2 * free_slots] + unpublished
