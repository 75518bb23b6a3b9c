"""Behind a reverse proxy: the visitor's own address, and cookies that stay on HTTPS."""

from flask import Flask, request
from flask.sessions import SecureCookieSessionInterface
from werkzeug.middleware.proxy_fix import ProxyFix

from nimmt_platform.settings import Settings


class _Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def attach(app: Flask, settings: Settings) -> None:
    """Trust X-Forwarded-* headers only if proxies are declared, as anybody can send them."""
    app.session_interface = _Cookies()
    if settings.proxies:
        app.wsgi_app = ProxyFix(  # type: ignore[method-assign]
            app.wsgi_app, x_for=settings.proxies, x_proto=1
        )
