"""What every page shares."""

from flask import Flask, Response

from nimmt_platform.features import feature_modules


def add_pages(app: Flask) -> None:
    for module in feature_modules("pages"):
        app.register_blueprint(module.pages)


def error_page(status: int, message: str) -> Response:
    return Response(message, status, mimetype="text/plain")
