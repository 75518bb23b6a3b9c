"""Picks the bot's class out of its module, and refuses one that cannot play."""

import difflib
import inspect
from collections.abc import Collection
from pathlib import Path
from types import CodeType, ModuleType

from nimmt import Bot
from nimmt.internal import NOTICES
from nimmt_runner.host.entry import LoadError, find_commented_out_cell

DECISIONS = ("choose_card", "choose_row", "choose_play")

_NAME_THE_CLASS = "add :ClassName to the path, or fill in the class when you upload"


def choose_class(
    module: ModuleType, file: str, class_name: str | None, arguments: Collection[str] = ()
) -> type[Bot]:
    classes = {name: value for name, value in vars(module).items() if isinstance(value, type)}
    if class_name is None:
        chosen = _only_candidate(module, file, list(dict.fromkeys(classes.values())))
    elif class_name in classes:
        chosen = classes[class_name]
    else:
        bots = [name for name, value in classes.items() if _is_bot(value)]
        known = f"Its bots are: {', '.join(bots)}." if bots else "It holds no bot at all."
        raise LoadError(f"{file} has no class called {class_name}. {known}", file)
    if not issubclass(chosen, Bot):
        raise LoadError(_not_a_subclass(chosen), file, _line(chosen))
    _check_methods(chosen, file)
    _check_constructor(chosen, file, arguments)
    return chosen


def misspellings(bot: type) -> dict[str, str]:
    """Methods that nothing calls and that are nearly named like one the game would call."""
    own = [base for base in bot.__mro__ if _is_own(base)]
    members = {name: value for base in own for name, value in vars(base).items()}
    missing = [name for name in DECISIONS + NOTICES if name not in members]
    codes = [value.__code__ for value in members.values() if inspect.isfunction(value)]
    used = {name for code in codes for name in _names_used(code)}
    found = {}
    for name in sorted(members.keys() - used - {*DECISIONS, *NOTICES}):
        if inspect.isfunction(members[name]) and not name.startswith("__"):
            nearest = difflib.get_close_matches(name.lower(), DECISIONS + NOTICES, 1, 0.85)
            if nearest and nearest[0] in missing:
                found[name] = nearest[0]
    return found


def _names_used(code: CodeType) -> set[str]:
    inner = [_names_used(value) for value in code.co_consts if isinstance(value, CodeType)]
    return set(code.co_names).union(*inner)


def _is_bot(value: type) -> bool:
    return issubclass(value, Bot) and value is not Bot


def _is_own(value: type) -> bool:
    return value.__module__.partition(".")[0] not in ("nimmt", "nimmt_bots", "builtins")


def _plays(bot: type) -> bool:
    return getattr(bot, "choose_card", None) is not Bot.choose_card and not inspect.isabstract(bot)


def _only_candidate(module: ModuleType, file: str, classes: list[type]) -> type:
    own = [value for value in classes if _is_bot(value) and _is_own(value)]
    bots = [bot for bot in own if bot.__module__ == module.__name__] or own
    if not bots:
        raise _no_bot(module, file, classes)
    bots = [bot for bot in bots if not any(bot in other.__mro__[1:] for other in bots)]
    bots = [bot for bot in bots if _plays(bot) or misspellings(bot)] or bots
    bots = [bot for bot in bots if not bot.__name__.startswith("_")] or bots
    if len(bots) > 1:
        names = ", ".join(bot.__name__ for bot in bots)
        raise LoadError(
            f"{file} holds more than one bot: {names}. Remove all but one, or name the one that "
            f"should play: {_NAME_THE_CLASS}.",
            file,
        )
    return bots[0]


def _no_bot(module: ModuleType, file: str, classes: list[type]) -> LoadError:
    for value in classes:
        if _is_own(value) and hasattr(value, "choose_card"):
            return LoadError(_not_a_subclass(value), file, _line(value))
    if inspect.isfunction(loose := vars(module).get("choose_card")):
        return LoadError(
            "choose_card is a plain function. Make it a method: indent it under "
            "`class MyBot(Bot):`, as `def choose_card(self, view):`.",
            file,
            loose.__code__.co_firstlineno,
        )
    if commented_out := find_commented_out_cell(Path(str(module.__file__)), file):
        return commented_out
    return LoadError(
        f"{file} defines no subclass of nimmt.Bot. Write one, such as `class MyBot(Bot):` with a "
        "method `choose_card(self, view)`, at the top level: not inside a function, nor under "
        '`if __name__ == "__main__":`.',
        file,
    )


def _not_a_subclass(value: type) -> str:
    return (
        f"{value.__name__} is not a subclass of nimmt.Bot. Write `from nimmt import Bot` and "
        f"`class {value.__name__}(Bot):`."
    )


def _check_methods(bot: type[Bot], file: str) -> None:
    for written, meant in misspellings(bot).items():
        if meant == "choose_card":
            message = f"{bot.__name__} has a method {written}. Rename it to choose_card."
            raise _refusal_at(getattr(bot, written), message, file)
    if bot.choose_card is Bot.choose_card:
        raise LoadError(
            f"{bot.__name__} has no method choose_card. Add `def choose_card(self, view):`, "
            "indented under the class, and return a card from view.hand.",
            file,
            _line(bot),
        )
    for name in DECISIONS + NOTICES:
        method = inspect.getattr_static(bot, name)
        if inspect.isfunction(method) and (problem := _method_problem(method)):
            message = f"{bot.__name__}.{name} {problem} Write it as `def {name}(self, view):`."
            raise _refusal_at(method, message, file)


def _method_problem(method: object) -> str | None:
    if inspect.iscoroutinefunction(method) or inspect.isasyncgenfunction(method):
        return "is async, and the game does not await it."
    if inspect.isgeneratorfunction(method):
        return "uses yield, so it never runs. Use return instead."
    try:
        inspect.signature(method, follow_wrapped=False).bind(None, None)  # type: ignore[arg-type]
    except TypeError:
        return "must take self and one view."
    return None


def _check_constructor(bot: type[Bot], file: str, arguments: Collection[str]) -> None:
    constructor = bot.__init__
    if constructor is object.__init__ and bot.__new__ is object.__new__ and arguments:
        name = min(arguments)
        raise LoadError(
            f"{bot.__name__} was given {name}, but has no constructor to take it. Add one, such "
            f"as `def __init__(self, {name}=1): self.{name} = {name}`.",
            file,
            _line(bot),
        )
    if not inspect.isfunction(constructor):
        return
    signature = inspect.signature(constructor, follow_wrapped=False)
    for name in arguments:
        try:
            signature.bind_partial(None, **{name: None})
        except TypeError:
            known = ", ".join(list(signature.parameters)[1:]) or "none"
            message = f"{bot.__name__} takes no argument called {name}. It takes: {known}."
            raise _refusal_at(constructor, message, file) from None
    try:
        signature.bind(None, **dict.fromkeys(arguments))
    except TypeError as error:
        given = f"only {', '.join(arguments)}" if arguments else "no arguments"
        message = (
            f"{bot.__name__} is built with {given}, but its constructor wants more ({error}). "
            f"Give each argument a default value, or name the bot as {file}:{bot.__name__}"
            "(name=value)."
        )
        raise _refusal_at(constructor, message, file) from None


def _refusal_at(function: object, message: str, file: str) -> LoadError:
    code = getattr(function, "__code__", None)
    if code is None or code.co_filename.startswith("<"):
        return LoadError(message, file)
    return LoadError(message, code.co_filename, code.co_firstlineno)


def _line(value: type) -> int | None:
    try:
        return inspect.getsourcelines(value)[1]
    except (OSError, TypeError):
        return None
