"""Holds the game, asks the bots, keeps their clocks, and trusts nothing that comes back."""

from nimmt_runner.referee.debugging import DebugError, Decision, revisit
from nimmt_runner.referee.match import MatchResult, play_match
from nimmt_runner.referee.reports import BotReport, Fault, LogEntry, RefereeError, Verdict
from nimmt_runner.referee.validation import validate

__all__ = [
    "BotReport",
    "DebugError",
    "Decision",
    "Fault",
    "LogEntry",
    "MatchResult",
    "RefereeError",
    "Verdict",
    "play_match",
    "revisit",
    "validate",
]
