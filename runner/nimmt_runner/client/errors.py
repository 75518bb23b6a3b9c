"""What can go wrong with a request. Each message is fit to show to a person."""


class ClientError(Exception):
    """The base of all that the client raises."""


class SiteDown(ClientError):
    """No usable answer came: no connection, a server error, or something that is not a site."""


class Refused(ClientError):
    """The site understood and said no. `status` is HTTP's, and `code` is the API's own."""

    def __init__(self, message: str, status: int = 0, code: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.code = code


class NotSignedIn(Refused):
    """The token is missing, wrong or revoked, or the password is wrong."""


class NotFound(Refused):
    """There is no such thing, or not for this user, or not any more."""


class RateLimited(Refused):
    """Too many requests, or a quota is used up. `retry_after` is in seconds, if the site said."""

    retry_after: int | None = None
