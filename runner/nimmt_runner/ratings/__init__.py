"""Elo with intervals, from one Bradley-Terry fit over all results. See docs/ratings.md."""

from nimmt_runner.ratings.cross_table import CrossTable, Score
from nimmt_runner.ratings.fit import ANCHOR_ELO, PROVISIONAL_GAMES, Fit, Rating
from nimmt_runner.ratings.results import Outcome, Results
from nimmt_runner.ratings.scoreboard import ANCHOR_NAME, Scoreboard, Standing, Standings, standings

__all__ = [
    "ANCHOR_ELO",
    "ANCHOR_NAME",
    "PROVISIONAL_GAMES",
    "CrossTable",
    "Fit",
    "Outcome",
    "Rating",
    "Results",
    "Score",
    "Scoreboard",
    "Standing",
    "Standings",
    "standings",
]
