"""Elo with intervals, from one Bradley-Terry fit over all results. See docs/ratings.md."""

from nimmt_runner.ratings.amendments import Amendments, EntryStatus
from nimmt_runner.ratings.cross_table import CrossTable, Score
from nimmt_runner.ratings.fit import ANCHOR_ELO, PROVISIONAL_GAMES, Fit, Rating
from nimmt_runner.ratings.places import Places, Placing, chance_in_words, placing_dict
from nimmt_runner.ratings.results import Outcome, Results
from nimmt_runner.ratings.scoreboard import (
    ANCHOR_NAME,
    Scoreboard,
    Standing,
    Standings,
    late_standing,
    standings,
)
from nimmt_runner.ratings.suspicious_pairs import SuspiciousPair, suspicious_pairs

__all__ = [
    "ANCHOR_ELO",
    "ANCHOR_NAME",
    "PROVISIONAL_GAMES",
    "Amendments",
    "CrossTable",
    "EntryStatus",
    "Fit",
    "Outcome",
    "Places",
    "Placing",
    "Rating",
    "Results",
    "Score",
    "Scoreboard",
    "Standing",
    "Standings",
    "SuspiciousPair",
    "chance_in_words",
    "late_standing",
    "placing_dict",
    "standings",
    "suspicious_pairs",
]
