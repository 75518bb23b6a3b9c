"""What a bot's owner is told. The dicts are stored for good, so readers forgive missing keys."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any, Self

CRASH = "crash"
ILLEGAL_MOVE = "illegal_move"
TIMEOUT = "timeout"
MEMORY = "memory"

_HEADLINES = {
    CRASH: "Crashed",
    ILLEGAL_MOVE: "Made an illegal move",
    TIMEOUT: "Ran out of time",
    MEMORY: "Ran out of memory",
}


class RefereeError(Exception):
    """Trouble on our side, which is never a bot's fault. The match should be played again."""


class _Stored:
    __slots__ = ()

    def to_dict(self: Any) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        known = {field.name for field in fields(cls)}  # type: ignore[arg-type]
        return cls(**{name: value for name, value in data.items() if name in known})


@dataclass(frozen=True, slots=True)
class Fault(_Stored):
    """A fault in full. `game` indexes the match's replay; it, `deal` and `turn` count from 0."""

    kind: str = CRASH
    game: int = 0
    deal: int = 0
    turn: int = 0
    position: str = ""
    detail: str = ""
    seconds: float = 0.0
    advice: str = ""

    def describe(self) -> str:
        headline = (
            f"{_HEADLINES.get(self.kind, 'Faulted')} in game {self.game + 1}, "
            f"deal {self.deal + 1}, turn {self.turn + 1}, "
            f"after {self.seconds:.3f} s of CPU time in that deal."
        )
        return "\n".join(filter(None, (headline, self.position, self.detail, self.advice)))


@dataclass(frozen=True, slots=True)
class LogEntry(_Stored):
    """What a bot printed in one turn. Prints at start-up belong to the first."""

    game: int = 0
    deal: int = 0
    turn: int = 0
    text: str = ""


@dataclass(frozen=True, slots=True)
class BotReport:
    """One bot's match. `start_seconds` is the part of `cpu_seconds` spent on loading it."""

    cpu_seconds: float = 0.0
    decisions: int = 0
    rng_seed: int = 0
    faults: tuple[Fault, ...] = ()
    log: tuple[LogEntry, ...] = ()
    start_seconds: float = 0.0
    slept_seconds: float = 0.0
    """Roughly how long it kept the table waiting without computing."""

    @property
    def seconds_per_decision(self) -> float | None:
        playing = max(0.0, self.cpu_seconds - self.start_seconds)
        return playing / self.decisions if self.decisions else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "cpu_seconds": self.cpu_seconds,
            "start_seconds": self.start_seconds,
            "slept_seconds": self.slept_seconds,
            "decisions": self.decisions,
            # As text, since JavaScript and some databases round a number this large.
            "rng_seed": str(self.rng_seed),
            "faults": [fault.to_dict() for fault in self.faults],
            "log": [entry.to_dict() for entry in self.log],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            cpu_seconds=data.get("cpu_seconds", 0.0),
            start_seconds=data.get("start_seconds", 0.0),
            slept_seconds=data.get("slept_seconds", 0.0),
            decisions=data.get("decisions", 0),
            rng_seed=int(data.get("rng_seed", 0)),
            faults=tuple(map(Fault.from_dict, data.get("faults", ()))),
            log=tuple(map(LogEntry.from_dict, data.get("log", ()))),
        )


@dataclass(frozen=True, slots=True)
class Verdict(_Stored):
    """Whether a bot may play. `message` is whole in itself; `file` and `line` repeat its place."""

    ok: bool = False
    message: str = ""
    file: str | None = None
    line: int | None = None
    class_name: str | None = None
    log: str = ""
    seconds_per_decision: float | None = None
