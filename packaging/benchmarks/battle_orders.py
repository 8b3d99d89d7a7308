"""Orders in the window, with 40 units a side on 60 by 60 spaces."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time

from harness import Row, durations, timed, window_on

from gmscreen.campaign.battles import battles, generals
from gmscreen.campaign.houses import new_houses
from gmscreen.model.records import UNIT
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import command, landscapes, mustering
from gmscreen.text import msg
from gmscreen.ui.panels.battle.panel import BattlePanel
from gmscreen.ui.panels.battle.playing import PlayingPage
from gmscreen.ui.shell.window import Window

ORDERS, SPACES = 80, 60
ARMY = {"infantry": 20, "archers": 10, "cavalry": 10}


def field_on(window: Window) -> PlayingPage:
    """Both sides are NPCs', so that each order is followed by the next proposal and its odds."""
    campaign = window.session.campaign
    field = landscapes.generate(["hills", "light_woods", "road"], Random(1), SPACES, SPACES)
    battle = battles.planned(campaign).evolve(field=field)
    for side in "ab":
        new_houses.generate(campaign, side)
        units = [Unit(id=side + k, house=side, types=(k,), count=n) for k, n in ARMY.items()]
        campaign.commit(msg("Battle"), {(UNIT, unit.id): unit for unit in units})
        battle = mustering.with_units(mustering.with_side(battle, side, [side]), side, units)
    battles.add(campaign, battle, to_table=True)
    generals.deploy(campaign, battle.id)
    window.follow_scope()
    panel = window.desk.reveal("battle")
    assert isinstance(panel, BattlePanel)
    panel.turn_to("play")
    durations([window.update] * 20)
    return panel.playing


def orders(page: PlayingPage) -> Iterator[Callable[[], None]]:
    for _ in range(ORDERS):
        while not (command.whose_turn(page.fray) and page.plan.who):
            if page.fray.now.step == "over":
                return
            durations([page.go_on])
        yield page.roll


def measure(folder: Path) -> Iterator[Row]:
    with window_on(folder / "battle-orders.gmscreen") as window:
        page = field_on(window)
        each = timed(orders(page), clock=process_time)
        yield "An order among 80 units, with the next proposal and its odds", each, "about 17 ms"
        each = timed([page.pick_next] * ORDERS, clock=process_time)
        yield "Picking a unit, with where it can go and whom it can reach", each, ""
