"""A pass with its odds in the window, and the largest tourney."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import process_time

from harness import Row, durations, timed, window_on

from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.tourneys import jousting, tourneys
from gmscreen.ui.shell.window import Window

PASSES = 60


def _do(window: Window, line: str) -> None:
    window.session.play(lambda table: run_command(table, line))


def _passes(window: Window) -> Iterator[partial[None]]:
    campaign = window.session.campaign
    for _ in range(PASSES):
        lists = jousting.in_the_lists(campaign, tourneys.in_play(campaign))
        if lists and lists.decision:
            campaign.undo()
        yield partial(_do, window, "joust pass")


def measure(folder: Path) -> Iterator[Row]:
    for count in (8, 128):
        with window_on(folder / f"tourney-{count}.gmscreen") as window:
            for line in ("tourney Lists", f"joust enter {count}", "joust draw"):
                run_command(Table(window.session.campaign), line)
            durations([window.update] * 200)
            each = timed(_passes(window), clock=process_time)
            yield f"A pass with its odds, among {count} knights", each, ""
            (settling,) = durations([partial(_do, window, "joust settle")], clock=process_time)
            yield f"Settling {count // 2} jousts", f"{settling:.0f} ms", ""
