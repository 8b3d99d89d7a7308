"""The subcommands and their flags."""

import argparse
import gettext
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from gmscreen import __version__, paths
from gmscreen.cli.flags import integer
from gmscreen.text import LANGUAGES, Language, msg, render, suggestion, tr
from gmscreen.text.language import DOMAIN, current_language

# Named here to be put in the catalogue, where argparse looks them up through gettext.
ARGPARSE_PHRASES = (
    msg("usage: "),
    msg("options"),
    msg("positional arguments"),
    msg("show this help message and exit"),
    msg("unrecognized arguments: %s"),
    msg("the following arguments are required: %s"),
    msg("argument %(argument_name)s: %(message)s"),
    msg("expected one argument"),
    msg("invalid choice: %(value)r (choose from %(choices)s)"),
)
# What a subcommand may look like, and a path with a folder or a suffix does not.
_WORD = re.compile(r"[\w-]+")


def language_flag(arguments: Sequence[str]) -> Language | None:
    """The value of `--lang`, found ahead of parsing because the parser's own messages need it."""
    found = re.findall(r"(?:^|\0)--lang[=\0](\w+)", "\0".join(arguments))
    return next((language for language in LANGUAGES if found[-1:] == [language]), None)


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    """Parses a command line. The result's `run` is its subcommand, or None for the window."""
    gettext.bindtextdomain(DOMAIN, paths.translations())
    gettext.textdomain(DOMAIN)
    # gettext takes its language from here, but so does the window for the system's own.
    earlier, os.environ["LANGUAGE"] = os.environ.get("LANGUAGE", ""), current_language()
    try:
        return _parsed(arguments)
    finally:
        os.environ["LANGUAGE"] = earlier


def _parsed(arguments: Sequence[str]) -> argparse.Namespace:
    arguments = list(arguments)
    place = _first_word(arguments)
    # The window starts sooner without them, and only a word or a call for help needs them.
    is_a_word = place is not None and _WORD.fullmatch(arguments[place])
    subcommands = _subcommands() if is_a_word or {"-h", "--help"} & {*arguments} else {}
    if place is None or arguments[place] not in (name.split()[0] for name in subcommands):
        return _window_arguments(subcommands, arguments)
    name = arguments.pop(place)
    if name not in subcommands:
        place = _first_word(arguments)
        if place is None or f"{name} {arguments[place]}" not in subcommands:
            _refuse_group(name, subcommands, arguments)
        name = f"{name} {arguments.pop(place)}"
    # A roll may begin with a minus sign, and a leading space keeps it from being a flag.
    arguments = [
        f" {word}" if re.match(r"-([0-9]+[dD+]|[dD][0-9%]|1[oO]3)", word) else word
        for word in arguments
    ]
    parser = subcommands[name]
    # Left to itself, argparse cuts off as many letters as the English "usage: " has.
    parser.usage = parser.format_usage().partition(": ")[2].replace("%", "%%")
    return parser.parse_intermixed_args(arguments)


def _window_arguments(
    subcommands: dict[str, argparse.ArgumentParser], arguments: Sequence[str]
) -> argparse.Namespace:
    """Parses the window's arguments. A mistyped subcommand must not name a new campaign."""
    parser = _window_parser(subcommands)
    options = parser.parse_args(arguments)
    typed = str(options.campaign or "")
    if typed.replace("-", "").isalpha() and not os.path.lexists(typed):
        # `npc-read` is a slip, but `shield-wall` is a name.
        alike = [name for name in subcommands if len(re.findall("[ -]", name)) >= typed.count("-")]
        problem = msg("“{word}” is not a command.", word=typed)
        if (hint := suggestion(problem, typed, alike)) is not problem:
            parser.error(render(hint))
    return options


def _first_word(arguments: Sequence[str]) -> int | None:
    for place, word in enumerate(arguments):
        if not word.startswith("-") and (
            place == 0 or arguments[place - 1] not in ("--lang", "--seed")
        ):
            return place
    return None


def _parser(program: str, description: str, epilog: str | None = None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        program,
        description=description,
        epilog=epilog,
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--lang", choices=LANGUAGES, help=tr("the language of messages"))
    parser.add_argument("--seed", type=integer, metavar="N", help=tr("make the rolls repeatable"))
    return parser


def _listing(subcommands: dict[str, argparse.ArgumentParser]) -> str:
    lines = (f"  {name:<10} {parser.description}" for name, parser in subcommands.items())
    return "\n".join([tr("subcommands, each with its own --help:"), *lines])


def _refuse_group(
    group: str, subcommands: dict[str, argparse.ArgumentParser], arguments: Sequence[str]
) -> NoReturn:
    """Answers the first word of a two-word subcommand, with its help or with an error."""
    members = {name: each for name, each in subcommands.items() if name.startswith(f"{group} ")}
    parser = _parser(f"gmscreen {group}", "", _listing(members))
    parser.parse_known_args(arguments)
    parser.error(tr("choose one of these subcommands: {names}", names=tuple(members)))


def _window_parser(subcommands: dict[str, argparse.ArgumentParser]) -> argparse.ArgumentParser:
    parser = _parser("gmscreen", tr("Opens the GM screen."), _listing(subcommands))
    parser.add_argument(
        "campaign", nargs="?", type=Path, help=tr("a campaign file; by default, the last one used")
    )
    parser.add_argument("--demo", action="store_true", help=tr("open the demo campaign"))
    parser.add_argument(
        "--version",
        action="version",
        version=f"gmscreen {__version__}",
        help=tr("show the version"),
    )
    parser.set_defaults(run=None)
    return parser


def _subcommands() -> dict[str, argparse.ArgumentParser]:
    from gmscreen.cli import (
        army,
        battle,
        board,
        campaigns,
        dice,
        exchange,
        forecast,
        house_new,
        links,
        npc_new,
        npc_read,
        printing,
        shield,
    )

    parsers = {}

    def subcommand(
        name: str,
        run: Callable[[argparse.Namespace], None],
        description: str,
        *,
        campaign: bool = False,
    ) -> argparse.ArgumentParser:
        parser = parsers[name] = _parser(f"gmscreen {name}", description)
        parser.add_argument("--json", action="store_true", help=tr("print one JSON value"))
        parser.set_defaults(run=run)
        if campaign:
            parser.add_argument("campaign", type=Path, help=tr("a campaign file"))
        return parser

    roll = subcommand("roll", dice.roll, tr("Rolls dice."))
    odds = subcommand("odds", dice.odds, tr("Gives the exact odds of a roll."))
    for parser in (roll, odds):
        parser.add_argument("expression", nargs="+", help=tr("such as 1o3d10+8, 4D+2B or 2d6!"))
    roll.add_argument("--faces", metavar="3,7,9", help=tr("the faces of real dice"))
    odds.add_argument("--at-least", type=integer, metavar="N", help=tr("the total to reach"))
    do = subcommand("do", campaigns.do, tr("Runs table commands on a campaign."), campaign=True)
    do.add_argument(
        "commands", nargs="*", default=[], help=tr("by default, each line of standard input")
    )
    show = subcommand("show", campaigns.show, tr("Shows the fight."), campaign=True)
    show.add_argument("--players", action="store_true", help=tr("only what the players see"))
    subcommand("check", campaigns.check, tr("Checks that a campaign file is sound."), campaign=True)
    linked = subcommand("links", links.links, tr("Lists what points at a record."), campaign=True)
    linked.add_argument("name", nargs="+", help=tr("a character, house, unit, shield or dungeon"))
    bring = subcommand(
        "import", exchange.import_file, tr("Adds a file's contents to a campaign."), campaign=True
    )
    bring.add_argument(
        "file",
        type=Path,
        nargs="+",
        help=tr(
            "stat blocks or units in any format, a map, a JSON export, "
            "Markdown pages or a folder of them"
        ),
    )
    export = subcommand(
        "export",
        exchange.export,
        tr("Writes a campaign as JSON, or its journal as Markdown."),
        campaign=True,
    )
    export.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help=tr("a JSON file, or a folder for the journal"),
    )
    _add_reading_flags(subcommand("npc read", npc_read.read, tr("Reads stat blocks.")))
    _add_generating_flags(subcommand("npc new", npc_new.new, tr("Generates NPCs.")))
    _add_shield_flags(subcommand("shield", shield.shield, tr("Reads, writes and draws arms.")))
    for module in (army, battle, board, forecast, house_new, printing):
        module.register(subcommand)
    return parsers


def _add_reading_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", help=tr("a text, a spreadsheet or a document, or - for standard input"))
    add("--system", metavar="S", help=tr("ryf, chronicle or marca; by default, it is detected"))


def _add_generating_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--system", required=True, metavar="S", help="ryf, chronicle, marca")
    add("--tier", required=True, metavar="T", help="filler, secondary, main, epic")
    add("--role", metavar="R", help=tr("such as guard or archer; by default, a mix"))
    add("--count", type=integer, default=1, metavar="N", help=tr("how many"))
    add("--realm", default="", metavar="R", help=tr("where the names are from, or castilian"))
    add(
        "--age", type=integer, metavar="N", help=tr("in years; by default, one that suits the role")
    )


def _add_shield_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("blazon", nargs="*", default=[], help=tr("such as “Gules, a lion rampant or”"))
    add("--random", action="store_true", help=tr("roll arms instead of reading a blazon"))
    add("-o", "--output", type=Path, metavar="FILE", help=tr("a picture: .svg, .png or .pdf"))
    add("--size", type=integer, default=600, metavar="PX", help=tr("the picture's height"))
    add("--hatch", action="store_true", help=tr("lines and dots in place of colours"))
    add("--shape", metavar="ID", help=tr("such as heater, spanish, french or round"))
    add("--motto", metavar="TEXT", help=tr("words for a scroll under the shield"))
