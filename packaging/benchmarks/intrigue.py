"""An argument in the window with its odds, a change of disposition, and a forecast."""

import random
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from time import process_time

from harness import Row, timed, window_on

from gmscreen.campaign.encounters import forecasts
from gmscreen.campaign.fight import intrigues, scenes
from gmscreen.campaign.fight.table import Table
from gmscreen.model.character import Character
from gmscreen.rules.combat import Combatant, Request
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.ui.panels.action.outlook import Outlook
from gmscreen.ui.shell.window import Window

REPEATS, PARTICIPANTS, AT_A_FEAST = 200, 40, 7
FRAME = "about 16 ms"


def _guests(count: int, composure: int | None) -> Iterator[tuple[Character, int]]:
    for number, role in enumerate(islice(cycle(("lord", "lady", "maester")), count)):
        (npc,) = generate(SYSTEMS["chronicle"], "secondary", role, 1, random.Random(number))
        sheet = npc.sheet.overridden("composure", composure)
        guest = Character(id=f"c{number}", name=f"N{number}", sheet=sheet, is_unique=True)
        yield guest.evolve(is_player=bool(number % 2)), 1


def _seat(table: Table, count: int, composure: int | None = None) -> None:
    table.add_characters(list(_guests(count, composure)))
    scenes.stage(table, "intrigue")
    table.start()


def _arguments(window: Window) -> Iterator[Callable[[], None]]:
    for _ in range(REPEATS):
        window.session.play(Table.next_turn)
        yield window.session.actions["act"].trigger


def measure(folder: Path) -> Iterator[Row]:
    with window_on(folder / "court.gmscreen") as window:
        campaign = window.session.campaign
        _seat(Table(campaign), PARTICIPANTS, 9999)
        window.follow_scope()
        window.desk.reveal("intrigue")
        ids, chance = campaign.fight.tracker.order, random.Random(1)

        def rate() -> None:
            holder, other = chance.sample(ids, 2)
            rating = chance.randint(1, 7)
            window.session.play(lambda t: intrigues.set_disposition(t, holder, other, rating))

        def with_odds(speaker: Combatant) -> None:
            foe = next(each for each in campaign.fight.in_order() if each.side != speaker.side)
            request = Request(speaker.id, "influence", foe.id)
            outlook = Outlook(campaign.fight, request, {}, campaign.system, campaign.house_rules)
            deque(outlook.work_out(), 0)

        among = f"{PARTICIPANTS} participants"
        yield f"A disposition changed, {among}", timed([rate] * REPEATS), FRAME
        yield f"An argument, {among}", timed(_arguments(window)), FRAME
        compared = timed(partial(with_odds, c) for c in [*campaign.fight.in_order()] * 5)
        yield f"Odds of the seven techniques, {among}", compared, FRAME
    with window_on(folder / "feast.gmscreen") as window:
        _seat(Table(window.session.campaign), AT_A_FEAST)
        began = process_time()
        forecast = Forecast(forecasts.of_the_table(window.session.campaign), 1, 200).complete()
        each = (process_time() - began) * 1000 / forecast.fights
        yield f"An intrigue of {AT_A_FEAST}, forecast", f"{each:.1f} ms each", ""
