"""Reading what a visitor typed, and showing a form again when it is refused."""

from datetime import UTC, datetime, tzinfo
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from flask import Response, make_response, render_template, request
from marshmallow import Schema, ValidationError, fields, validate

from nimmt_platform.competitions.times import wall_time
from nimmt_platform.errors import Invalid, Refusal
from nimmt_platform.storage.base import LARGEST_ID
from nimmt_platform.web.failures import describe, problems_in_words
from nimmt_platform.web.rest import id_field

_YEARS = validate.Range(datetime(1971, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC))

Value = TypeVar("Value")


def form_text(name: str) -> str:
    """A field of the form that was posted, or else of the address."""
    return (request.form if request.method == "POST" else request.args).get(name, "")


def read_form(schema: type[Schema]) -> dict[str, Any]:
    """The form's values, as one of the API's schemas reads them. A blank one is left out."""
    given = {
        name: form_time(name) if isinstance(field, fields.DateTime) else form_text(name)
        for name, field in schema().fields.items()
        if form_text(name).strip()
    }
    try:
        values: dict[str, Any] = schema().load(given)
    except ValidationError as error:
        raise Invalid(problems_in_words(error.messages)) from None
    return values


def form_number(name: str, default: int = 0) -> int:
    """A whole number that fits any column of ids."""
    advice = f"`{name}` must be a whole number from 0 to {LARGEST_ID}. Check it for a slip."
    return _checked(id_field(), name, advice) if form_text(name).strip() else default


def form_time(name: str, present: datetime | None = None) -> datetime | None:
    """What a `time_field` holds, in UTC. `present` is the value that it was drawn with."""
    if not (text := form_text(name).strip()):
        return None
    zone = _zone(form_text(f"{name}_zone"))
    field = fields.AwareDateTime(default_timezone=zone, validate=_YEARS)
    advice = f"“{text[:40]}” is not a time. Write it like 2030-06-21 18:00."
    moment = _checked(field, name, advice)
    if moment.tzinfo is zone:
        return wall_time(moment.replace(tzinfo=None), zone, present)
    return moment.astimezone(UTC)


def _checked(field: fields.Field[Value], name: str, advice: str) -> Value:
    try:
        return field.deserialize(form_text(name).strip())
    except ValidationError:
        raise Invalid(advice) from None


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name) if name else UTC
    except (KeyError, ValueError, OSError) as error:
        raise Invalid(
            f"The time zone “{name[:40]}” is unknown here. Set your device to a nearby city's."
        ) from error


def form_again(template: str, refusal: Refusal, **context: Any) -> Response:
    """The page again, with the reason at its top and what was typed still in its fields."""
    failure = describe(refusal)
    page = render_template(template, problem=failure.message, **context)
    return make_response(page, failure.status, failure.headers)
