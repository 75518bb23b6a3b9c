from collections.abc import Mapping
from datetime import datetime
from typing import Any

import click
from marshmallow import fields
from sqlalchemy import select

from nimmt_platform.accounts.students import find_student
from nimmt_platform.cli.console import Command, Moment, local_time, reading, writing
from nimmt_platform.competitions.access import any_competition
from nimmt_platform.competitions.choices import CHOICES, PRESETS, label_of
from nimmt_platform.models.accounts import Role
from nimmt_platform.models.competitions import Competition
from nimmt_platform.organising import editing, members, staff, teams
from nimmt_platform.web.desk.schemas import ManagedCompetitionSchema, ParticipantSchema
from nimmt_runner.cli.terminal import json_option, print_json, print_table, say
from nimmt_runner.wording import rules_in_words

slug_argument = click.argument("slug")


def choice_options(command: Command) -> Command:
    for name, field in reversed(CHOICES.items()):
        flag = f"--{name.replace('_', '-')}"
        words = f"{label_of(name)}. {field.metadata['description']}"
        words += " `none` clears it." if field.allow_none else ""
        if isinstance(field, fields.Boolean):
            opposite = "--public" if name == "private" else f"--no-{flag[2:]}"
            option = click.option(f"{flag}/{opposite}", default=None, help=words)
        elif isinstance(field, fields.DateTime):
            option = click.option(flag, type=Moment(), help=words)
        else:
            metavar = "N" if isinstance(field, fields.Number) else "TEXT"
            option = click.option(flag, metavar=metavar, help=words)
        command = option(command)
    return json_option(command)


def _given(typed: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: None if value == "none" and CHOICES[name].allow_none else value
        for name, value in typed.items()
        if value is not None
    }


def _show(competition: Competition, as_json: bool) -> None:
    if as_json:
        print_json(ManagedCompetitionSchema().dump(competition))
        return
    for name in ("slug", *CHOICES, "join_code", "paused"):
        value = getattr(competition, name)
        shown = local_time(value) if isinstance(value, datetime) else value
        say(f"{name.replace('_', '-'):16} {'none' if value is None else shown}")


@click.command()
@click.argument("slug", required=False)
@json_option
def competitions(slug: str | None, as_json: bool) -> None:
    """List the competitions, or show one's settings."""
    if slug is not None:
        _show(any_competition(reading(), slug), as_json)
        return
    found = reading().scalars(select(Competition).order_by(Competition.id)).all()
    if as_json:
        print_json({"items": ManagedCompetitionSchema(many=True).dump(found)})
    else:
        rows = ([one.slug, one.name, rules_in_words(one.rules), one.join_code] for one in found)
        print_table(["<slug", "<name", "<rules", "<join code"], rows)


@click.command()
@slug_argument
@choice_options
def create(slug: str, as_json: bool, **typed: Any) -> None:
    """Make a competition."""
    with writing() as session:
        competition = editing.create_competition(session, None, slug, _given(typed))
    _show(competition, as_json)


@click.command()
@slug_argument
@choice_options
def edit(slug: str, as_json: bool, **typed: Any) -> None:
    """Change a competition's settings."""
    with writing() as session:
        competition = editing.edit_competition(session, None, slug, _given(typed))
    _show(competition, as_json)


@click.command()
@click.argument("ladder", type=click.Choice(list(PRESETS)))
def add_ladder(ladder: str) -> None:
    """Add a ready-made public ladder."""
    with writing() as session:
        competition = editing.add_ladder(session, None, ladder)
    say(f"Added {competition.name}, with the slug {competition.slug}.")


@click.command()
@slug_argument
@click.option("--undo", is_flag=True, help="Resume it.")
def pause(slug: str, undo: bool) -> None:
    """Begin no more of a competition's matches."""
    with writing() as session:
        competition = editing.set_paused(session, None, slug, not undo)
    say(f"{competition.name} {'plays again' if undo else 'is paused'}.")


@click.command()
@slug_argument
def renew_code(slug: str) -> None:
    """Replace a private competition's join code, and print it."""
    with writing() as session:
        competition = members.renew_join_code(session, None, slug)
    say(str(competition.join_code))


@click.command()
@slug_argument
@json_option
def people(slug: str, as_json: bool) -> None:
    """List a competition's members and the owners of its bots."""
    session = reading()
    found = members.participants(session, any_competition(session, slug))
    if as_json:
        print_json({"items": ParticipantSchema(many=True).dump(found)})
    elif found:
        print_table(
            ["<user", "<password", "entries", "<extension"],
            (
                [
                    one.user.name,
                    "set" if one.has_password else "not yet",
                    one.entries,
                    one.extension and local_time(one.extension),
                ]
                for one in found
            ),
        )
    else:
        say("Nobody has joined or uploaded yet.")


@click.command()
@slug_argument
@click.argument("user")
@click.argument("time", type=Moment())
def extend(slug: str, user: str, time: datetime | str) -> None:
    """Give USER until TIME. `none` takes that back."""
    deadline = time if isinstance(time, datetime) else None
    with writing() as session:
        members.extend_deadline(session, None, slug, user, deadline)
    say(f"{user} has until {local_time(deadline)}." if deadline else f"{user} has no extension.")


@click.command()
@slug_argument
@click.argument("user")
def remove_member(slug: str, user: str) -> None:
    """Put USER out of a competition, and retire their bots."""
    with writing() as session:
        members.remove_member(session, None, slug, user)
    say(f"{user} is no longer a member.")


@click.command()
@slug_argument
@click.argument("user")
@click.argument("team")
def set_team(slug: str, user: str, team: str) -> None:
    """Put USER in TEAM, which is made if it is new. `none` takes them out."""
    name = None if team == "none" else team
    with writing() as session:
        student = find_student(session, any_competition(session, slug), user)
        teams.assign_team(session, None, slug, student, name)
    say(f"{user} is in {name or 'no team'}.")


@click.command()
@slug_argument
@click.argument("user")
@click.argument("role", type=click.Choice([*map(str, Role), "none"]))
def set_role(slug: str, user: str, role: str) -> None:
    """Make USER an organiser or an assistant of one competition."""
    with writing() as session:
        staff.set_role(session, None, slug, user, None if role == "none" else Role(role))
    say(f"{user} is {'no longer staff' if role == 'none' else f'an {role}'}.")


COMMANDS = [
    set_team,
    set_role,
    competitions,
    create,
    edit,
    add_ladder,
    pause,
    renew_code,
    people,
    extend,
    remove_member,
]
