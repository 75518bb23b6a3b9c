"""`Class(name=value, ...)`: a bot's class with literal arguments. Reading one runs no code."""

import ast
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

LONGEST_CALL = 1000
_LONGEST_NAME = 100
_EXAMPLE = "MyBot(power=3, style='bold')"


@dataclass(frozen=True)
class ConstructorCall:
    """With no `class_name`, the bot's only class is meant. `sources` holds each value as code."""

    class_name: str = ""
    sources: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str | None) -> "ConstructorCall":
        """Read a class's name, with or without arguments. A ValueError says what is wrong."""
        text = text or ""
        _check_length(text)
        name, bracket, rest = text.partition("(")
        name = unicodedata.normalize("NFKC", name).strip()
        if name and not (name.isidentifier() and len(name) <= _LONGEST_NAME):
            raise ValueError(
                "is not the name of a class. Give the bare name, such as MyBot, or one with "
                f"arguments, such as {_EXAMPLE}"
            )
        call = cls(name, _sources(rest) if bracket else {})
        _check_length(str(call))
        return call

    @property
    def arguments(self) -> dict[str, Any]:
        return {name: ast.literal_eval(source) for name, source in self.sources.items()}

    def with_arguments(self, arguments: Mapping[str, float]) -> "ConstructorCall":
        changed = {name: repr(value) for name, value in arguments.items()}
        return ConstructorCall(self.class_name, {**self.sources, **changed})

    def __str__(self) -> str:
        """The call in one spelling, so that equal calls make equal bots."""
        arguments = ", ".join(f"{name}={source}" for name, source in sorted(self.sources.items()))
        return f"{self.class_name}({arguments})" if arguments else self.class_name


def _check_length(text: str) -> None:
    if len(text) > LONGEST_CALL:
        raise ValueError(
            f"is over {LONGEST_CALL:,} characters. Put long values in a file beside the bot"
        )


def _sources(after_bracket: str) -> dict[str, str]:
    try:
        call = ast.parse(f"f({after_bracket.rstrip()}", mode="eval").body
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        call = None
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        raise ValueError(f"cannot be read. Write it as in Python, such as {_EXAMPLE}")
    sources: dict[str, str] = {}
    if call.args or any(keyword.arg is None for keyword in call.keywords):
        raise ValueError(f"has an argument with no name. Name each, as in {_EXAMPLE}")
    for keyword in call.keywords:
        name = str(keyword.arg)
        if name in sources:
            raise ValueError(f"gives {name} twice. Remove one")
        try:
            ast.literal_eval(keyword.value)
            sources[name] = ast.unparse(keyword.value)
        except (ValueError, TypeError, OverflowError, RecursionError):
            raise ValueError(
                f"gives {name} a value that is not a literal. Give a number, True, False, None, "
                "text in quotes, or a list, tuple or dict of those. In a shell, put the whole bot "
                "in double quotes"
            ) from None
    return sources
