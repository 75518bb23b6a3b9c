"""Bots written in a line or two, and short matches for them."""

import io
import textwrap
import zipfile

from nimmt import BotRecord, Rules
from nimmt_runner.bundles import Entrant, house_entrant, read_upload
from nimmt_runner.limits import Limits
from nimmt_runner.referee import play_match, validate

ONE_DEAL = Rules(players=2, deals=1)
LIMITS = Limits()


def bot_source(choose_card="return view.hand[-1]", *, top="", more="", name="Mine"):
    """`top` stands before the class, on line 2, and `more` within it."""
    body = textwrap.indent(textwrap.dedent(choose_card).strip("\n"), " " * 8)
    members = textwrap.indent(textwrap.dedent(more).strip("\n"), " " * 4)
    head = textwrap.dedent(top).strip("\n")
    return (
        f"from nimmt import Bot\n{head}\nclass {name}(Bot):\n"
        f"    def choose_card(self, view):\n{body}\n{members}\n"
    )


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return packed.getvalue()


def bundle_of(files, class_name=None):
    """`files` is one file's source, or a zip's contents by path."""
    if isinstance(files, str):
        return read_upload("bot.py", files.encode(), class_name)
    return read_upload("bot.zip", zipped(files), class_name)


def entrant(files):
    return Entrant(BotRecord("bot"), bundle_of(files))


def match(sandbox, *bots, rules=ONE_DEAL, games=1, seed=1, limits=LIMITS, **options):
    """Each bot is an entrant or files. `lowest` fills the table."""
    entrants = [bot if isinstance(bot, Entrant) else entrant(bot) for bot in bots]
    entrants += [house_entrant("lowest")] * (rules.players - len(bots))
    result = play_match(
        entrants, rules, games=games, seed=seed, sandbox=sandbox, limits=limits, **options
    )
    result.replay.verify()
    return result


def verdict_on(sandbox, files, class_name=None, rules=ONE_DEAL, limits=LIMITS, **options):
    return validate(bundle_of(files, class_name), rules, sandbox=sandbox, limits=limits, **options)


def printed(report):
    return "".join(entry.text for entry in report.log)
