"""Dispositions and reputations at the table. What is set here reaches the relations too."""

from collections.abc import Collection

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import scenes
from gmscreen.campaign.fight.table import Table
from gmscreen.rules.chronicle.intrigue import dispositions
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Outcome
from gmscreen.rules.events import Event
from gmscreen.text import UserError, msg


def set_disposition(table: Table, holder_id: str, other_id: str, rating: int | None) -> Done:
    """With no rating, it goes back to the starting one."""
    scenes.scene_named(table, INTRIGUE)
    if holder_id == other_id:
        raise UserError(msg("A disposition is towards someone else."))
    if rating is not None and rating != dispositions.clamped(rating):
        raise UserError(msg("A disposition goes from 1 to 7."))
    holder, other = table.fight.combatants[holder_id], table.fight.combatants[other_id]
    label = msg("Disposition of {name} towards {other}", name=holder.name, other=other.name)
    if rating:
        return table.commit(label, dispositions.chosen(table.fight, holder_id, other_id, rating))
    unset = dispositions.with_regard(holder, other_id, disposition=None, fades_to=None)
    told = dispositions.set_to(table.fight, holder_id, other_id, dispositions.rating(unset, other))
    return table.commit(label, told._replace(fight=table.fight.replacing(unset)))


def set_repute(table: Table, combatant_id: str, known_as: Collection[str]) -> Done:
    scenes.scene_named(table, INTRIGUE)
    combatant = table.fight.combatants[combatant_id]
    known = [each for each in dispositions.reputes().values() if each.id in known_as]
    sheet = sheet_of(combatant).evolve(repute=tuple(each.id for each in known))
    message = msg(
        "{name} is known as: {what}",
        name=combatant.name,
        what=tuple(each.name for each in known) or "—",
    )
    event = Event(message, about=(combatant_id,), secret=True)
    fight = table.fight.replacing(combatant.evolve(sheet=sheet))
    return table.commit(msg("Edit {names}", names=combatant.name), Outcome(fight, (event,)))
