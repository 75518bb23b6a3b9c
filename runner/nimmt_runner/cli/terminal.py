"""All that the commands print goes through here, so that a stranger's text stays text."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import click
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from nimmt_runner.plain_text import one_line, plain_text

PIPE_WIDTH = 100_000
INTERRUPTED = 130

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def say(text: str = "", colour: str | None = None, *, bold: bool = False) -> None:
    shade = False if os.environ.get("NO_COLOR") else None
    click.secho(plain_text(text), fg=colour, bold=bold or None, color=shade)


def note(text: str) -> None:
    """Say something that is not part of the result."""
    click.echo(plain_text(text), file=sys.stderr)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, allow_nan=False))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with `<` is of a column of words; the others are of figures."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        table.add_column(
            Text(one_line(heading.removeprefix("<"))),
            justify="left" if heading.startswith("<") else "right",
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(Text("-" if cell is None else one_line(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else PIPE_WIDTH).print(table)


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances the bar. It shows only on a terminal."""
    console = Console(stderr=True)
    if not console.is_interactive:
        yield lambda steps: None
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(label, total=total)
        yield lambda steps: progress.advance(task, steps)


@contextmanager
def failing_on(*errors: type[Exception]) -> Iterator[None]:
    """Turn these errors, and trouble with a file, into a plain message and exit status 1."""
    try:
        yield
    except errors as error:
        raise failure(str(error)) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        where = f"{error.filename2 or error.filename}: " if error.filename else ""
        raise failure(f"{where}{error.strerror or error}.") from error


def failure(message: str) -> click.ClickException:
    return click.ClickException(plain_text(message))
