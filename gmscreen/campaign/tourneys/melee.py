"""The melee, which is an ordinary fight. The tourney comes back to the table when that ends."""

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.clearing import cleared
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.tourneys import entrants, standings
from gmscreen.campaign.tourneys.step import Step
from gmscreen.model.records import new_id
from gmscreen.model.tourney import Entrant
from gmscreen.rules.chronicle.tourney.state import IN_A_MELEE
from gmscreen.rules.combat import Combatant, Fight, Outcome, roster, rounds
from gmscreen.text import UserError, msg


def start(campaign: Campaign, dice: Dice, tourney_id: str) -> Done:
    """Clears the table of everyone else, as an encounter does, and begins the fight."""
    step, table = Step(campaign, dice, tourney_id, "melee"), Table(campaign, dice)
    step.contenders()
    if step.tourney.melee_began:
        raise UserError(msg("Name the melee's winner."))
    if campaign.fight.started or campaign.delve:
        raise UserError(msg("The table is in use. End the fight or leave the dungeon first."))
    system, entered = step.context.system, step.tourney.entered("melee")
    wanted = {each.character for each in entered if each.in_person}
    absent = [each.id for each in library.party(campaign) if each.id not in wanted]
    outcome, keepsakes = cleared(table, system, absent=absent)
    here = {c.character_id: c for c in outcome.fight.in_order() if c.character_id in wanted}
    fight = outcome.fight.tracking(scene="fight")
    for entrant in entered:
        if seated := here.get(entrant.character) if entrant.in_person else None:
            fight = fight.replacing(_in_the_melee(campaign, seated, entrant))
            continue
        joining = roster.join(fight, [_combatant(campaign, entrant, fight)], step.context)
        outcome, fight = outcome.then(joining), joining.fight
    step.tourney = step.tourney.evolve(melee_began=True)
    step.announce()
    outcome = outcome.then(Outcome(fight, tuple(step.events)))
    outcome = outcome.then(rounds.start(fight, step.context))
    changes = library.changes_for(keepsakes) | step.changes(waits=True)
    return table.commit(msg("Start the melee"), outcome, changes)


def _combatant(campaign: Campaign, entrant: Entrant, fight: Fight) -> Combatant:
    knight, person = entrants.knight(campaign, entrant), entrants.person_behind(campaign, entrant)
    (name,) = roster.free_names(knight.name, 1, (each.name for each in fight.in_order()))
    if person:
        return _in_the_melee(campaign, person.in_person(new_id(), name), entrant)
    copy = knight.evolve(id=new_id(), name=name, character_id=entrant.character or None)
    return _in_the_melee(campaign, copy, entrant)


def _in_the_melee(campaign: Campaign, combatant: Combatant, entrant: Entrant) -> Combatant:
    """A mystery knight keeps their alias there."""
    name = standings.public_name(campaign, entrant)
    if combatant.side != "party" and name != entrants.knight(campaign, entrant).name:
        combatant = combatant.evolve(public_name=name)
    return combatant.remembering(**{IN_A_MELEE: 1})
