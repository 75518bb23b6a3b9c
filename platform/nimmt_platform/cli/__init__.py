"""The commands of `nimmt admin`. Each is given the settings as its object."""

from nimmt_platform.cli import backups, competitions, courses, finals, rosters, site

COMMANDS = [
    *site.COMMANDS,
    *competitions.COMMANDS,
    *rosters.COMMANDS,
    *courses.COMMANDS,
    *finals.COMMANDS,
    *backups.COMMANDS,
]
