import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from nimmt_platform.cli.console import private_file, reading, site_url, writing
from nimmt_platform.competitions.access import any_competition
from nimmt_platform.organising.rosters import importing
from nimmt_platform.organising.rosters.cells import ENCODINGS, MAX_BYTES
from nimmt_platform.organising.rosters.reading import read_roster
from nimmt_runner.cli.terminal import note, print_table
from nimmt_runner.wording import counted

out_option = click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="Save the links in this CSV file.  [default: print them]",
)


@click.command()
@click.argument("slug")
@click.argument("file", type=click.File("rb"))
@click.option(
    "--encoding",
    type=click.Choice(list(ENCODINGS), case_sensitive=False),
    metavar="NAME",
    help="For a file that is neither Unicode nor Western European, such as windows-1250.",
)
@click.option("--check", is_flag=True, help="Only show what would be imported.")
@out_option
def import_roster(
    slug: str, file: IO[bytes], encoding: str | None, check: bool, out: Path | None
) -> None:
    """Make a CSV roster's accounts, members and sign-in links."""
    roster = read_roster(file.read(MAX_BYTES + 1), encoding)
    if check:
        session = reading()
        any_competition(session, slug)
        slips = importing.check_roster(session, roster)
        rows = ([one.name, one.full_name, one.student_id, one.email] for one in slips)
        print_table(["<username", "<name", "<id", "<email"], ([c or None for c in r] for r in rows))
    else:
        with _output(out) as links, writing() as session:
            slips = importing.import_roster(session, None, slug, roster)
            links.write(importing.slips_as_csv(slips, site_url(session)))
    new = counted(sum(slip.new for slip in slips), "new account")
    people = counted(len(slips), "person", "people")
    note(f"{'Would import' if check else 'Imported'} {people}, with {new}.")
    for remark in importing.notes_on(roster, slips):
        note(remark)


@click.command()
@click.argument("slug")
@out_option
def sign_in_links(slug: str, out: Path | None) -> None:
    """Make new links for a roster's people who have no password yet."""
    with _output(out) as links, writing() as session:
        slips = importing.make_sign_in_links(session, None, slug)
        links.write(importing.slips_as_csv(slips, site_url(session)))
    note(f"Made {counted(len(slips), 'link')}.")


@contextmanager
def _output(path: Path | None) -> Iterator[IO[bytes]]:
    """Open the links' destination first, so that a slow pipe holds no transaction."""
    if path is not None:
        with private_file(path) as file:
            yield file
    else:
        yield (links := io.BytesIO())
        click.echo(links.getvalue().decode("utf-8-sig").replace("\r\n", "\n"), nl=False)


COMMANDS = [import_roster, sign_in_links]
