"""Who plays whom: the round robin of a tournament, and the next table of a ladder."""

from nimmt_runner.schedules.ladder import ladder_table
from nimmt_runner.schedules.ring import Table
from nimmt_runner.schedules.tournament import SCHEDULE_VERSION, Schedule, round_robin

__all__ = ["SCHEDULE_VERSION", "Schedule", "Table", "ladder_table", "round_robin"]
