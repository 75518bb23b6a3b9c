"""Reading a time on somebody's wall clock, which a change of the clocks can make unclear."""

from datetime import UTC, datetime, tzinfo

from nimmt_platform.errors import Invalid


def wall_time(wall: datetime, zone: tzinfo | None, present: datetime | None = None) -> datetime:
    """The moment at which the clocks of a zone show `wall`. With no zone, it is this machine's.

    A time that they skip or repeat is refused, unless it is how they show `present`: the value
    that a form came with, which must survive being sent back.
    """
    first, second = (
        datetime.fromtimestamp(wall.replace(tzinfo=zone, fold=fold).timestamp(), UTC)
        for fold in (0, 1)
    )
    if first == second:
        return first
    when = f"{wall:%H:%M} on {wall:%Y-%m-%d} in {zone or 'the local time zone'}"
    if first > second:
        raise Invalid(
            f"There is no {when}: the clocks go forward then, and skip it. "
            "Choose a time before or after the change."
        )
    if present is not None and present in (first, second):
        return present
    raise Invalid(
        f"{when} comes twice, as the clocks go back then. Choose a time before or after the change."
    )
