"""The ways in which a bot fails, in words for its owner."""

import signal
from dataclasses import dataclass

from nimmt import Game
from nimmt_runner.limits import Limits
from nimmt_runner.plain_text import one_line, plain_text
from nimmt_runner.referee.reports import CRASH, ILLEGAL_MOVE, MEMORY, TIMEOUT
from nimmt_runner.sandboxes import Ending

_NO_RETURN = (
    "Return one of the choices named, on every path: a method that ends without `return` "
    "returns None."
)
_NATIVE_CODE = "Look for very deep recursion, or for misuse of ctypes or of a compiled package."
_BY_SIGNAL = {
    "SIGSEGV": _NATIVE_CODE,
    "SIGBUS": _NATIVE_CODE,
    "SIGABRT": "Compiled code gave up. If it said why, that is at the end of the bot's log.",
    "SIGILL": "Compiled code needs a newer processor. Build it without -march=native.",
    "SIGALRM": "The bot set an alarm, and no handler for it.",
}
# The rest of a bank is for notices, quick row choices, and a search that overshoots.
_SHARE_FOR_CARDS = 0.9
_OWN_DESCRIPTORS = "Leave alone the file descriptors that the bot did not open, and use print()."


@dataclass(frozen=True, slots=True)
class Failure:
    """What went wrong in a bot. `file` and `line` are in its own code."""

    kind: str
    summary: str
    advice: str = ""
    traceback: str = ""
    file: str | None = None
    line: int | None = None
    method: str = ""

    @property
    def detail(self) -> str:
        within = f"In {self.method}:" if self.method else ""
        if self.traceback:
            return f"{within}\n{self.traceback}".strip("\n")
        return f"{within} {self.summary}".strip()


class BotFailed(Exception):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.summary)
        self.failure = failure


def illegal(reason: str) -> Failure:
    return Failure(ILLEGAL_MOVE, plain_text(reason, 600), _advice_on_move(reason))


def _advice_on_move(reason: str) -> str:
    return _NO_RETURN if reason.startswith("None ") else ""


def broken_channel(what: str) -> Failure:
    return Failure(CRASH, f"The bot {what} its line to the referee.", _OWN_DESCRIPTORS)


def reported(report: object, limits: Limits) -> Failure:
    """A failure in the words of the bot's own process, which may be any JSON at all."""
    fields = report if isinstance(report, dict) else {}

    def text(name: str) -> str:
        value = fields.get(name)
        return plain_text(value, 4000) if isinstance(value, str) else ""

    kind, summary, advice = CRASH, text("summary") or "The bot failed.", text("advice")
    if text("kind") == ILLEGAL_MOVE:
        kind, advice = ILLEGAL_MOVE, advice or _advice_on_move(summary)
    elif text("kind") == MEMORY:
        kind, summary, advice = MEMORY, text("summary") or "MemoryError", _memory_advice(limits)
    line = fields.get("line")
    return Failure(
        kind,
        summary,
        advice,
        text("traceback"),
        one_line(text("file"), 300) or None,
        line if type(line) is int and 0 < line < 2**31 else None,
        one_line(text("method"), 40),
    )


def ended(ending: Ending, limits: Limits) -> Failure:
    """The failure of a bot whose channel closed without a word."""
    if ending.out_of_memory:
        return Failure(MEMORY, "The bot was killed for its use of memory.", _memory_advice(limits))
    if ending.signal is None:
        summary = f"The bot's process exited with code {ending.exit_code}."
        return Failure(CRASH, summary, "A bot must not exit: return a move instead.")
    if ending.signal == signal.SIGKILL:
        return broken_channel("closed")
    names = {number.value: number.name for number in signal.Signals}
    name = names.get(ending.signal, str(ending.signal))
    return Failure(
        CRASH, f"The bot's process was ended by signal {name}.", _BY_SIGNAL.get(name, "")
    )


def out_of_time(seconds: float, *, loading: bool) -> Failure:
    if loading:
        return Failure(
            TIMEOUT,
            f"The bot did not start within {seconds:g} s.",
            "Do slow work ahead of time and ship the result as a data file, and put a script's "
            "code under `if __name__ == '__main__':`.",
        )
    return Failure(TIMEOUT, f"The bot used up its {seconds:g} s of CPU time for this deal.")


def advice_on_time(bank: float, cards: int, pace: float | None, is_wasm: bool) -> str:
    """For a bot that used up its bank. `pace` is as `Log.pace` gives it."""
    left = "the `time` line" if is_wasm else "view.time_left()"
    fits = _SHARE_FOR_CARDS * bank / cards
    if pace is None or 0 < pace < fits / 2:
        return (
            f"Look for a loop that never ends, or stop searching while {left} still leaves enough "
            "for the deal's other turns."
        )
    habit = (
        f"The bot stops by the clock, after about {pace:.2g} s a move."
        if pace
        else "The bot was watching the clock, and its time ran out within this one move."
    )
    return (
        f"{habit} But its {bank:g} s must last a deal of {cards} cards. {fits:.2g} s a card "
        f"would fit, or {fits / 2:.2g} s if a row choice may take as long. Or share out {left}."
    )


def overslept(seconds: float) -> Failure:
    return Failure(
        TIMEOUT,
        f"The bot slept or waited for over {seconds:g} s in this deal without answering.",
        "Remove time.sleep() and anything else that waits: there is nothing to wait for.",
    )


def describe_position(game: Game, seat: int) -> str:
    """The position in one line, with only what this seat may know."""
    rows = " | ".join(map(_cards, game.rows))
    revealed = f" Revealed: {_cards(game.revealed)}." if game.revealed else ""
    hand = _cards(game.hands[seat]) or "empty"
    return f"Seat {seat + 1}. Hand: {hand}. Rows: {rows}.{revealed}"


def _cards(cards: tuple[int, ...]) -> str:
    return " ".join(map(str, cards))


def _memory_advice(limits: Limits) -> str:
    return (
        f"A bot may use {limits.memory_mb} MB. Look for a list or a cache that grows all match "
        "long, and work in smaller batches."
    )
