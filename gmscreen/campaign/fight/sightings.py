"""What the players learn from an operation on the fight, whichever it is."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.kind import Changes
from gmscreen.model.records import DELVE, DUNGEON
from gmscreen.rules.combat import Fight, Outcome, sightings
from gmscreen.rules.registry import SYSTEMS

if TYPE_CHECKING:
    from gmscreen.rules.board.position import Board


def seen_in(fight: Fight, board: "Board | None") -> Collection[str]:
    """With no board, the players see everyone who is not hidden."""
    return board.seen if board else {c.id for c in fight.combatants.values() if not c.hidden}


def witnessed(campaign: Campaign, outcome: Outcome, also: Changes) -> Outcome:
    """With the sightings that follow from it. A turn that begins unseen is logged as a secret.

    `also` are the other changes of the same step, which may put another dungeon on the table.
    """
    from gmscreen.rules.board.delve import Delve
    from gmscreen.rules.board.position import Board  # kept off the start

    fight = outcome.fight
    system = SYSTEMS.get(fight.tracker.system or "", campaign.system)
    delves = {**campaign.all(DELVE), **{k: v for (kind, k), v in also.items() if kind is DELVE}}
    delve = next((d for d in delves.values() if isinstance(d, Delve) and d.is_on_table), None)
    dungeon = campaign.get(DUNGEON, delve.id) if delve else None
    seen = seen_in(fight, Board(dungeon, delve, fight, system) if delve and dungeon else None)
    events = tuple(
        e._replace(secret=True) if e.kind == "turn" and e.about[0] not in seen else e
        for e in outcome.events
    )
    return outcome._replace(fight=sightings.noticed(fight, seen, system), events=events)
