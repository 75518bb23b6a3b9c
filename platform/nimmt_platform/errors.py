"""Why a request is refused. Each message names the cause and the fix, and is safe to show."""


class Refusal(Exception):
    status = 400
    code = "invalid"


class Invalid(Refusal):
    """The input can never be accepted as it is."""


class NotSignedIn(Refusal):
    status = 401
    code = "unauthorized"


class Forbidden(Refusal):
    status = 403
    code = "forbidden"


class NotFound(Refusal):
    """There is no such thing, or the viewer may not know of it."""

    status = 404
    code = "not_found"


class Conflict(Refusal):
    """The input is fine, but not in the present state of things."""

    status = 409
    code = "conflict"


class Gone(Refusal):
    status = 410
    code = "gone"


class TooLarge(Refusal):
    status = 413
    code = "too_large"


class OverQuota(Refusal):
    status = 429
    code = "over_quota"

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(Refusal):
    status = 503
    code = "unavailable"


class SetupError(Exception):
    """The organiser must fix something before a process can start."""
