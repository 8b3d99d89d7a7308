"""An action in the window, saved and repainted, with 40 combatants."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from harness import Row, timed, window_on

from gmscreen.campaign.commands import run_command
from gmscreen.campaign.table import Table

REPEATS = 200
FRAME = "about 16 ms"


def measure(folder: Path) -> Iterator[Row]:
    with window_on(folder / "fight.gmscreen") as window:
        assert window.menus
        session, actions = window.session, window.menus.actions

        def command(line: str) -> None:
            if not session.run(partial(run_command, line=line)):
                raise RuntimeError(line)

        def attacks() -> Iterator[Callable[[], None]]:
            for _ in range(REPEATS):
                session.run(Table.next_turn)
                yield actions["act"].trigger

        for line in ("add 20 Hero physique=900 side=party", "add 20 Guard physique=900", "start"):
            command(line)
        first = next(session.campaign.fight.in_order()).name
        yield "Damage, 40 combatants", timed([partial(command, f"{first} -1")] * REPEATS), FRAME
        yield "Attack, 40 combatants", timed(attacks()), FRAME
        yield "Next turn, 40 combatants", timed([actions["next"].trigger] * REPEATS), FRAME
        yield "Undo, 40 combatants", timed([actions["undo"].trigger] * REPEATS), FRAME
