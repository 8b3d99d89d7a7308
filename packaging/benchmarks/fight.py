"""An action in the window, saved and repainted, beside a bare commit and a plain table."""

import gc
import random
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import cast

from harness import APPLICATION, Row, durations, slowest, timed, window_on
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem
from sqlalchemy import MetaData
from sqlmodel import Field, Session, SQLModel, create_engine

from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Combatant, Request, Side, roster
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import msg
from gmscreen.ui.panels.action.outlook import Outlook
from gmscreen.ui.shell.window import Window

REPEATS = 400
FEW, MANY, LONG_GAME = 40, 400, 10_000
FRAME = "about 16 ms"


class PlainRow(SQLModel, table=True):
    metadata = MetaData()  # not the campaign's

    id: int = Field(primary_key=True)
    health: int


def _bare(folder: Path) -> float:
    engine = create_engine(f"sqlite:///{folder / 'bare.sqlite'}")
    PlainRow.metadata.create_all(engine)
    table = QTableWidget(FEW, 6)
    for cell in range(FEW * 6):
        table.setItem(*divmod(cell, 6), QTableWidgetItem(f"Guard {cell}"))
    table.resize(1366, 768)
    table.show()
    QTest.qWaitForWindowExposed(table)
    with Session(engine) as session:
        session.add(row := PlainRow(id=1, health=0))

        def blow(health: int) -> None:
            row.health = health
            session.commit()
            table.setItem(0, 1, QTableWidgetItem(str(health)))
            table.viewport().update()

        time = slowest(durations(partial(blow, health) for health in range(REPEATS)))
    table.close()
    engine.dispose()
    return time


@contextmanager
def _fight(folder: Path, combatants: int) -> Iterator[Window]:
    with window_on(folder / f"fight-{combatants}.gmscreen") as window:
        each = f"add {combatants // 2}"
        for line in (f"{each} Hero physique=900 side=party", f"{each} Guard physique=900", "start"):
            _command(window, line)
        yield window


def _command(window: Window, line: str) -> None:
    if not window.session.play(partial(run_command, line=line)):
        raise RuntimeError(line)


def _damage(window: Window) -> float:
    """To the first in the order, whose row is in sight."""
    first = next(window.session.campaign.fight.in_order()).name
    _command(window, f"{first} +9999")
    return slowest(durations([partial(_command, window, f"{first} -1")] * REPEATS))


def _attacks(window: Window) -> Iterator[Callable[[], None]]:
    for _ in range(REPEATS):
        window.session.play(Table.next_turn)
        yield window.session.actions["act"].trigger


def _skirmish(folder: Path) -> Iterator[Row]:
    """CHFJR's riders and archers. The odds are those of every attack that the panel compares."""
    with window_on(folder / "skirmish.gmscreen") as window:
        campaign, system = window.session.campaign, SYSTEMS["chronicle"]
        everyone = []
        for number, role in enumerate(islice(cycle(("knight", "knight", "archer", "archer")), FEW)):
            (npc,) = generate(system, "main", role, 1, random.Random(number))
            sheet = cast(ChronicleSheet, npc.sheet).in_saddle(True).overridden("health", 9999)
            side: Side = "party" if number % 2 else "enemy"
            everyone.append(Combatant(id=f"c{number}", name=f"N{number}", sheet=sheet, side=side))
        table = Table(campaign)
        table.commit(msg("Add"), roster.join(table.fight, everyone, campaign.context(system)))
        _command(window, "start")
        yield f"CHFJR attack, {FEW} combatants", timed(_attacks(window)), FRAME

        def with_odds(actor: Combatant) -> None:
            foe = next(each for each in everyone if each.side != actor.side)
            request = Request(actor.id, "attack", foe.id, system.actions.weapons(actor)[0].id)
            outlook = Outlook(campaign.fight, request, {}, system, campaign.house_rules)
            deque(outlook.work_out(), 0)

        compared = timed(partial(with_odds, actor) for actor in everyone * 5)
        yield f"CHFJR odds of every attack, {FEW} combatants", compared, FRAME


def _play(window: Window, actions: int) -> None:
    for name in islice(cycle(("next", "act")), actions):
        window.session.actions[name].trigger()
        APPLICATION.processEvents()
        APPLICATION.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _megabytes() -> float:
    """Resident memory, or 0 where the system has no /proc."""
    gc.collect()
    status = Path("/proc/self/status")
    found = re.search(r"VmRSS:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(found[1]) / 1024 if found else 0


def measure(folder: Path) -> Iterator[Row]:
    bare = _bare(folder)
    with _fight(folder, FEW) as window:
        actions, few = window.session.actions, _damage(window)
        measured = f"{few:.1f} ms; bare commit and table {bare:.1f} ms; {few / bare:.2f}×"
        yield f"Damage, {FEW} combatants, 95th percentile", measured, "≤ 3×"
        yield f"Attack, {FEW} combatants", timed(_attacks(window)), FRAME
        yield f"Next turn, {FEW} combatants", timed([actions["next"].trigger] * REPEATS), FRAME
        yield f"Undo, {FEW} combatants", timed([actions["undo"].trigger] * REPEATS), FRAME
    yield from _skirmish(folder)
    with _fight(folder, MANY) as window:
        many = _damage(window)
        yield (
            f"Damage, {MANY} combatants",
            f"{many:.1f} ms; {many / few:.2f}× that of {FEW}",
            "≤ 5×",
        )
        _play(window, 2 * MANY)  # a whole round, which fills the caches
        before, memory = _damage(window), [_megabytes()]
        for _ in range(2):
            _play(window, LONG_GAME // 2)
            memory.append(_megabytes())
        after, held = _damage(window), ", ".join(f"{each:.1f}" for each in memory)
        measured = f"{after:.1f} ms; before them {before:.1f} ms; {after / before:.2f}×"
        yield f"The same after {LONG_GAME:,} actions", measured, "≤ 1.2×"
        yield "Memory before them, half way and after", f"{held} MB", "no growth"
