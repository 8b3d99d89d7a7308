"""A spell's area and an enemy caster's proposal among 50 figures, each until it is repainted."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from board import CROWDED_SIDE, FIGURES, FRAME, REPEATS, hall
from harness import Row, timed, window_on
from PySide6.QtTest import QTest

from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.dungeons.play.playing import Delving, board_of
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.combat import Outcome, Request
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.text import msg
from gmscreen.ui.panels.board.panel import BoardPanel

# In milliseconds: the GM looks at the board once, before the first turn.
LOOKING = 3000


def measure(folder: Path) -> Iterator[Row]:
    """Everyone is a magic-user of level 5, with five different spells."""
    with window_on(folder / "spells.gmscreen") as window:
        session, dungeon = window.session, hall(CROWDED_SIDE)
        campaign = session.campaign
        dungeons.add(campaign, dungeon)
        session.play(partial(entering.enter, dungeon=dungeon))
        for square in board_of(campaign).waiting:
            Delving(Table(campaign)).bring_in(square)
        sheet = slots.filled(MarcaSheet(class_id="magic_user", level=5))
        casters = campaign.fight.replacing(
            *(c.evolve(sheet=sheet) for c in campaign.fight.in_order())
        )
        Table(campaign).commit(msg("Spells"), Outcome(casters))
        panel = window.desk.reveal("board")
        assert isinstance(panel, BoardPanel)
        hero = next(c for c in campaign.fight.in_order() if c.side == "party")

        def areas() -> Iterator[Callable[[], None]]:
            session.action_proposed.emit(Request(hero.id, "cast", None, "fireball"))
            assert panel.hands.spell
            for n in range(REPEATS):
                yield partial(
                    panel.view.hovered.emit, (n * 7 % CROWDED_SIDE, n * 11 % CROWDED_SIDE)
                )

        def proposals() -> Iterator[Callable[[], None]]:
            panel.view.hovered.emit(None)
            QTest.qWait(LOOKING)
            for _ in range(REPEATS):
                session.play(Table.next_turn)
                active = campaign.fight.active
                if active and active.side == "enemy":
                    panel.hands.drop_spell()
                    panel.hands.pick_up(hero.id)
                    yield partial(panel.hands.pick_up, active.id)

        yield f"A spell's area, {FIGURES} figures", timed(areas()), FRAME
        yield f"An enemy caster's proposal, {FIGURES} figures", timed(proposals()), FRAME
