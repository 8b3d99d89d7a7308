"""Keeps play in step with a map that grows or shrinks at its top or left while on the table."""

from gmscreen.campaign.campaign import Campaign
from gmscreen.model.records import COMBATANT, DELVE, ONLY, Key
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.values import Value


def shifted_play(campaign: Campaign, dungeon_id: str, shift: Square) -> dict[Key, Value | None]:
    """The changes to save along with an edit that has moved every square by `shift`."""
    delve = campaign.get(DELVE, ONLY)
    if delve is None or delve.dungeon_id != dungeon_id or shift == (0, 0):
        return {}

    def moved(square: Square) -> Square:
        return square[0] + shift[0], square[1] + shift[1]

    squares = ("explored", "opened", "closed", "breached")
    delve = delve.evolve(
        **{name: tuple(map(moved, getattr(delve, name))) for name in squares},
        finds=tuple(find.evolve(at=moved(find.at)) for find in delve.finds),
        searches=tuple(search.evolve(at=moved(search.at)) for search in delve.searches),
    )
    changes: dict[Key, Value | None] = {(DELVE, ONLY): delve}
    for combatant in campaign.fight.in_order():
        if token := combatant.token:
            changes[COMBATANT, combatant.id] = combatant.evolve(
                token=token.evolve(at=moved(token.at))
            )
    return changes
