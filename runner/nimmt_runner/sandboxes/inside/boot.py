"""The script that a clean interpreter starts with: `boot.py MODULE SETTINGS_AS_JSON`."""

import importlib
import json
import sys
from pathlib import Path
from types import ModuleType


def main(program: str, settings: str) -> None:
    # Bare parents, because their real __init__ files import what a sandbox does not have.
    sandboxes = Path(__file__).parents[1]
    for name, folder in ("nimmt_runner", sandboxes.parent), ("nimmt_runner.sandboxes", sandboxes):
        sys.modules[name] = ModuleType(name)
        sys.modules[name].__path__ = [str(folder)]
    module = importlib.import_module(f"nimmt_runner.sandboxes.inside.{program}")
    module.main(**json.loads(settings))


if __name__ == "__main__":
    main(*sys.argv[1:])
