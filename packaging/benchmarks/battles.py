"""An order among 40 units a side on 60×60 spaces, in the window, and its odds."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import process_time

from harness import Row, durations, timed, window_on

from gmscreen.campaign.battles import battles, play
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import ground, legality, odds
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.chronicle.battle.state import Battlefield
from gmscreen.ui.shell.window import Window

UNITS, SPACES = 40, 60


def _prepare(campaign: Campaign) -> str:
    """Cavalry faces infantry, ten spaces apart, among hills and woods."""
    chance, field = random.Random(1), Battlefield(width=SPACES, height=SPACES)
    for terrain in ("hills", "light_woods"):
        spaces = [(chance.randrange(SPACES), chance.randrange(SPACES)) for _ in range(600)]
        field = ground.painted(field, spaces, terrain)
    battle = battles.planned(campaign).evolve(field=field)
    for kind in ("cavalry", "infantry"):
        battle = battles.with_host(battle, kind, [Unit(id="", types=(kind,), count=UNITS)])
    battles.add(campaign, battle, to_table=True)
    places = {t.id: (10 + n % UNITS, 25 + 10 * (n // UNITS)) for n, t in enumerate(battle.troops)}
    play.place(campaign, battle.id, places)
    while battles.fray_of(campaign, battle.id).now.step != "orders":
        play.advance(campaign, None, battle.id)
    return battle.id


def _give(window: Window, key: str, order: Order) -> None:
    window.session.roll(lambda campaign, dice: play.give(campaign, dice, key, order))


def measure(folder: Path) -> Iterator[Row]:
    with window_on(folder / "battle.gmscreen") as window:
        campaign = window.session.campaign
        key = _prepare(campaign)
        durations([window.update] * 200)
        fray = battles.fray_of(campaign, key)
        charges = [Order("charge", str(n), str(n + UNITS), force=True) for n in range(1, UNITS + 1)]
        for name, calls in (
            ("Where a unit can go", [partial(legality.reach, fray, o.unit) for o in charges]),
            (
                "The orders open to a unit",
                [partial(legality.offers, fray, o.unit) for o in charges],
            ),
            ("The odds of a charge", [partial(odds.of_order, fray, o) for o in charges]),
            ("An order, saved and shown", [partial(_give, window, key, o) for o in charges]),
        ):
            yield f"{name}, with {UNITS} units a side", timed(calls, clock=process_time), ""
