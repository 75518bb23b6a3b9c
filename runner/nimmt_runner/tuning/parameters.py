"""The ranges that `nimmt tune` searches."""

import ast
import keyword
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

# A range whose ends differ by this factor is searched by ratios, and not by differences.
LOG_SCALE_FROM = 100
# The search runs this far past each end, which counts as the end, so that it can settle on one.
OVERHANG = 0.05
LARGEST = 1e15

_RANGE = re.compile(r"\s*(\w+)\s*=\s*(\S+?)\s*\.\.\s*([^\s.]\S*|\.\d\S*)\s*")


@dataclass(frozen=True)
class Parameter:
    """An argument of a bot's constructor, and its range. Both ends are in the range."""

    name: str
    low: float
    high: float
    whole: bool

    @classmethod
    def parse(cls, text: str) -> "Parameter":
        """Read NAME=LOW..HIGH. A ValueError says what is wrong."""
        found = _RANGE.fullmatch(text) if len(text) < 200 and "..." not in text else None
        if not found or not found[1].isidentifier() or keyword.iskeyword(found[1]):
            raise ValueError("is not NAME=LOW..HIGH, such as power=0.5..4")
        low, high = _number(found[2]), _number(found[3])
        if low >= high:
            raise ValueError("needs a lower number before the dots than after them")
        return cls(found[1], low, high, isinstance(low, int) and isinstance(high, int))

    @property
    def log_scale(self) -> bool:
        return self.low > 0 and self.high >= LOG_SCALE_FROM * self.low

    def value_at(self, share: float) -> float:
        """The value that lies this share of the way through the search, from 0 to 1."""
        if self.whole and not self.log_scale:
            value = self.low + math.floor(share * (self.high - self.low + 1))
        else:
            value = self._rounded(share * (1 + 2 * OVERHANG) - OVERHANG)
        value = min(max(value, self.low), self.high)
        return round(value) if self.whole else float(value)

    def _rounded(self, share: float) -> float:
        """Three digits are more than games can tell apart, and few enough to type."""
        if self.log_scale:
            return float(f"{self.low * (self.high / self.low) ** share:.3g}")
        span = self.high - self.low
        return round(self.low + share * span, 2 - math.floor(math.log10(span))) + 0.0

    def for_bot(self, files: Mapping[str, bytes]) -> "Parameter":
        """Allow fractions between whole ends if the bot's source declares the name a float."""
        return replace(self, whole=self.whole and self.name not in _float_arguments(files))

    def __str__(self) -> str:
        kind = "whole numbers" if self.whole else "any number"
        scale = ", on a log scale" if self.log_scale else ""
        return f"{self.name} from {self.low:g} to {self.high:g} ({kind}{scale})"


def _number(text: str) -> float:
    for kind in (int, float):
        with suppress(ValueError):
            if abs(number := kind(text)) <= LARGEST:
                return float(number) if kind is float else int(number)
    raise ValueError(f"needs two numbers within ±{LARGEST:g}, such as 0.5..4, and {text} is none")


def _float_arguments(files: Mapping[str, bytes]) -> Iterator[str]:
    """The constructors' arguments and dataclass fields with a float as annotation or default."""
    for path, source in files.items():
        # Loading the bot will explain a file that cannot be parsed.
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            for name, *hints in _declarations(ast.parse(source if path.endswith(".py") else "")):
                parts = (part for hint in hints if hint for part in ast.walk(hint))
                if any(_says_float(part) for part in parts):
                    yield name


def _declarations(tree: ast.AST) -> Iterator[tuple[str, ast.expr | None, ast.expr | None]]:
    members = (
        each for node in ast.walk(tree) if isinstance(node, ast.ClassDef) for each in node.body
    )
    for member in members:
        if isinstance(member, ast.AnnAssign) and isinstance(member.target, ast.Name):
            yield member.target.id, member.annotation, member.value
        elif isinstance(member, ast.FunctionDef) and member.name == "__init__":
            given = member.args
            defaults = reversed([*given.defaults, *given.kw_defaults])
            for argument in reversed([*given.args, *given.kwonlyargs]):
                yield argument.arg, argument.annotation, next(defaults, None)


def _says_float(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return isinstance(node.value, float)
    return isinstance(node, ast.Name) and node.id == "float"
