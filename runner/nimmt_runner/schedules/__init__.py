"""Who plays whom: a tournament's round robin and later rounds, and the next table of a ladder."""

from nimmt_runner.schedules.contenders import Cuts, Plan, Rated, next_round, tables_around
from nimmt_runner.schedules.forecast import Forecast, Sureness
from nimmt_runner.schedules.ladder import ladder_table
from nimmt_runner.schedules.ring import Table
from nimmt_runner.schedules.tournament import SCHEDULE_VERSION, Schedule, round_robin

__all__ = [
    "SCHEDULE_VERSION",
    "Cuts",
    "Forecast",
    "Plan",
    "Rated",
    "Schedule",
    "Sureness",
    "Table",
    "ladder_table",
    "next_round",
    "round_robin",
    "tables_around",
]
