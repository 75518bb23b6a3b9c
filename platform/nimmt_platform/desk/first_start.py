"""What a site says as it starts, until it has an admin."""

from nimmt_platform.desk.links import first_admin_link
from nimmt_platform.desk.options import options_to_change, site_address
from nimmt_platform.settings import Settings
from nimmt_platform.storage.database import Database


def greet_organiser(database: Database, settings: Settings, served_at: str = "") -> str | None:
    """`served_at` is remembered for the links that `nimmt admin` prints."""
    with database.writing() as session:
        if served_at:
            options_to_change(session).address = served_at
        path, address = first_admin_link(session), site_address(session, settings)
    return path and f"The site has no admin yet. To become it, open this link: {address}{path}"
