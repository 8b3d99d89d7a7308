"""`do`, `show` and `check`."""

import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from gmscreen.cli.opening import opened
from gmscreen.cli.output import report, warn
from gmscreen.readers import decoding
from gmscreen.text import UserError, labelled, msg, render, tr

if TYPE_CHECKING:
    from gmscreen.campaign.core.campaign import Campaign, Dice, Done

_LONGEST_ECHO = 80
_COMMENT = re.compile(r"#(?![0-9])")  # “#1” may be a name


def do(options: Namespace) -> None:
    results = []
    try:
        for line, done in _run_each(options):
            for warning in done.warnings:
                warn(warning)
            if options.json:
                results.append({"command": line, "result": _one_line(done)})
            else:
                print(_one_line(done), flush=True)
    except UserError:
        if results:  # they were saved before the bad one
            report(options, results, "")
        raise
    if options.json:
        report(options, results, "")


def _run_each(options: Namespace) -> Iterator[tuple[str, "Done"]]:
    from gmscreen.campaign.commands.verbs import run_command
    from gmscreen.campaign.fight.table import Table

    def run(line: str, campaign: "Campaign", dice: "Dice") -> "Done":
        return run_command(Table(campaign, dice), line)

    with opened(options, write=True) as campaign:
        for number, line in enumerate(map(str.strip, options.commands or _input_lines()), 1):
            if not line or _COMMENT.match(line):
                continue
            try:
                done = campaign.taping(partial(run, line), None)
            except UserError as error:
                place = msg(
                    "Command {number}, “{command}”", number=number, command=line[:_LONGEST_ECHO]
                )
                raise UserError(labelled(place, error.message)) from None
            yield line, done


def show(options: Namespace) -> None:
    from gmscreen.cli.table import described

    if options.players:
        _show_to_players(options)
        return
    with opened(options, write=False) as campaign:
        data, text = described(campaign)
    report(options, data, text)


def _show_to_players(options: Namespace) -> None:
    from gmscreen.campaign.core.preferences import Preferences
    from gmscreen.campaign.players.building import players_view
    from gmscreen.campaign.players.stage import Stage
    from gmscreen.cli.players import as_data, as_lines

    with opened(options, write=False) as campaign:
        view = players_view(campaign, Stage.of(campaign, Preferences.load()))
    report(options, as_data(view), "\n".join(as_lines(view)))


def check(options: Namespace) -> None:
    from gmscreen.campaign.backups.checking import faults

    with opened(options, write=False) as campaign:
        if found := faults(campaign):
            raise UserError(labelled(str(options.campaign), "\n".join(map(render, found))))
    report(options, {"sound": True}, tr("{path} is sound.", path=str(options.campaign)))


def _one_line(done: "Done") -> str:
    parts = []
    for event in done.events:
        headline, *working = event.lines()
        parts.append(f"{headline} [{'; '.join(working)}]" if working else headline)
    return " | ".join(parts) or render(done.warnings[0] if done.warnings else done.label)


def _input_lines() -> Iterator[str]:
    """Reads standard input by lines, so that a program can wait for each answer."""
    while sys.stdin and (line := sys.stdin.buffer.readline(decoding.MAX_BYTES)):
        if b"\0" in line:  # as in UTF-16, where the byte of a new line ends none
            line += sys.stdin.buffer.read(decoding.MAX_BYTES)
        yield from decoding.decode(line).removesuffix("\n").split("\n")
