"""The `nimmt` command. Each subcommand is imported only when it is asked for."""

import io
import sys
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

import click

PLUGIN_GROUP = "nimmt.commands"

# The module of this package that defines each command, in the order of a bot author's day.
MODULES: dict[str, str] = {}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*MODULES, *sorted(entry_points(group=PLUGIN_GROUP).names - MODULES.keys())]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command: click.Command | None = None
        if cmd_name in MODULES:
            module = import_module(f"{__name__}.{MODULES[cmd_name]}")
            command = getattr(module, cmd_name.replace("-", "_"))
        elif cmd_name in (plugins := entry_points(group=PLUGIN_GROUP)).names:
            command = plugins[cmd_name].load()
        return command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # A console that is not UTF-8 must still be able to show any bot's name.
                stream.reconfigure(errors="backslashreplace")
        return super().main(*args, **kwargs)


@click.group(
    "nimmt",
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="nimmt-arena", prog_name="nimmt")
def main() -> None:
    """Write, test and rank bots that play 6 nimmt! (Take 5)."""
