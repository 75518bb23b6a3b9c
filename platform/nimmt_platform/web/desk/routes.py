"""Groups of routes that only admins reach. The check comes before any argument is read."""

from flask import Blueprint

from nimmt_platform.web.links import site_url
from nimmt_platform.web.rest import Routes
from nimmt_platform.web.sign_in import require_admin


def admin_routes(name: str, description: str) -> Routes:
    routes = Routes(name, f"For admins. {description}")
    routes.before_request(_admins_only)
    return routes


def admin_pages(name: str) -> Blueprint:
    pages = Blueprint(name, __name__, url_prefix="/desk")
    pages.before_request(_admins_only)
    pages.context_processor(lambda: {"site_url": site_url()})
    return pages


def _admins_only() -> None:
    require_admin()
