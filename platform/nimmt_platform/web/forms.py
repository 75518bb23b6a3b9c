"""Reading what a visitor typed, and showing a form again when it is refused."""

from datetime import UTC, datetime, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from flask import Response, make_response, render_template, request

from nimmt_platform.errors import Invalid, Refusal
from nimmt_platform.storage.base import LARGEST_ID
from nimmt_platform.web.failures import describe


def typed(name: str) -> str:
    """A field of the form that was posted, or else of the address."""
    return (request.form if request.method == "POST" else request.args).get(name, "")


def typed_number(name: str, default: int = 0) -> int:
    return as_number(typed(name), name) if typed(name).strip() else default


def as_number(text: str, name: str) -> int:
    """A whole number that fits any column of ids."""
    text = text.strip()
    if text.isdecimal() and len(text) <= 10 and int(text) <= LARGEST_ID:
        return int(text)
    raise Invalid(f"`{name}` must be a whole number from 0 to {LARGEST_ID}. Check it for a slip.")


def typed_time(name: str) -> datetime | None:
    """What a `time_field` holds, in UTC."""
    if not (text := typed(name).strip()):
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = None
    if moment is None or not 1970 < moment.year < 9000:
        raise Invalid(f"“{text[:40]}” is not a time. Write it like 2030-06-21 18:00.")
    return moment.replace(tzinfo=moment.tzinfo or _zone(typed(f"{name}_zone"))).astimezone(UTC)


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name) if name else UTC
    except (KeyError, ValueError, OSError) as error:
        raise Invalid(
            f"The time zone “{name[:40]}” is unknown here. Set your device to a nearby city's."
        ) from error


def refused(template: str, refusal: Refusal, **context: Any) -> Response:
    """The page again, with the reason at its top and what was typed still in its fields."""
    failure = describe(refusal)
    page = render_template(template, problem=failure.message, **context)
    return make_response(page, failure.status, failure.headers)
