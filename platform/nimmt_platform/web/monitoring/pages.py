"""The addresses that monitors read."""

import logging
from secrets import compare_digest

from flask import Blueprint, Response, jsonify, request
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import DBAPIError

from nimmt_platform.jobs.health import Health, check_health
from nimmt_platform.web.context import reading, settings
from nimmt_platform.web.monitoring.metrics import SiteMetrics
from nimmt_platform.web.sign_in import viewer

pages = Blueprint("operations", __name__)

log = logging.getLogger(__name__)


@pages.get("/healthz")
def healthz() -> tuple[Response, int]:
    """Report each part's health. Only a lost database fails, as pages work without the rest."""
    try:
        parts = {"database": True, **vars(check_health(reading()))}
    except DBAPIError as error:
        log.warning("The health check cannot use the database: %s", error.orig)
        return jsonify(status="down", database=False, **vars(Health())), 503
    return jsonify(status="ok" if all(parts.values()) else "degraded", **parts), 200


@pages.get("/metrics")
def metrics() -> Response:
    if not _may_read_metrics():
        how = "Send NIMMT_METRICS_TOKEN as `Authorization: Bearer TOKEN`, or sign in as an admin.\n"
        return Response(how, 401, {"WWW-Authenticate": "Bearer"}, mimetype="text/plain")
    return Response(generate_latest(SiteMetrics(reading())), content_type=CONTENT_TYPE_LATEST)


def _may_read_metrics() -> bool:
    """Whether an admin or the metrics token asks, since metrics cover private competitions."""
    wanted, sent = settings().metrics_token, request.authorization
    if wanted and sent and compare_digest((sent.token or "").encode(), wanted.encode()):
        return True
    user = viewer()
    return user is not None and user.admin
