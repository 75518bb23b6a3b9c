import click

from nimmt_runner.cli.sites import url_option
from nimmt_runner.cli.terminal import failing_on, say
from nimmt_runner.client import Client, ClientError, NotSignedIn
from nimmt_runner.client.logins import Logins, find_site


@click.command()
@url_option
@failing_on(ClientError)
def logout(url: str | None) -> None:
    """Revoke the stored token, and forget it."""
    site, logins = find_site(url), Logins.load()
    if site not in logins.tokens:
        say(f"No token is stored for {site}.")
        return
    with Client(site, logins.tokens.pop(site)) as client:
        logins.save()
        try:
            client.log_out()
        except NotSignedIn:
            pass  # It was revoked already.
        except ClientError as error:
            raise ClientError(f"The token is forgotten, but not revoked. {error}") from error
    say(f"Signed out of {site}.")
