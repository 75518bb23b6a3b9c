"""Each feature's folder repeats one shape, and this is how its parts are found."""

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Literal


def feature_modules(part: Literal["models", "pages", "api", "commands"]) -> list[ModuleType]:
    """Import that part of every feature: for "pages", each `pages.py` and `*_pages.py`."""
    files = sorted(Path(__file__).parent.glob("*/*.py"))
    return [
        import_module(f"{__package__}.{file.parent.name}.{file.stem}")
        for file in files
        if file.stem == part or file.stem.endswith(f"_{part}")
    ]
