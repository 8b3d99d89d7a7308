"""Characters' actions in a battle. A fight with ten men opens as an ordinary fight."""

from gmscreen.campaign.battles import play
from gmscreen.campaign.battles.battles import fray_of
from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.clearing import cleared
from gmscreen.campaign.core import scenes
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight import frays
from gmscreen.campaign.fight.table import Table
from gmscreen.model.records import BATTLE, CHARACTER, new_id
from gmscreen.rules.chronicle.battle import characters
from gmscreen.rules.chronicle.battle.characters import Deed
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Skirmish
from gmscreen.rules.combat import Combatant, Outcome, roster, rounds
from gmscreen.text import Message, UserError, labelled, msg, tr


def act(campaign: Campaign, dice: Dice, battle_id: str, deed: Deed) -> Done:
    fray = fray_of(campaign, battle_id, dice)
    characters.act(fray, deed)
    label = labelled(fray.people[deed.leader].name, characters.DEEDS[deed.kind])
    if deed.kind == "fight":
        return _skirmish(Table(campaign, dice), fray, deed, label)
    return play.save(campaign, dice, fray, label)


def _skirmish(table: Table, fray: Fray, deed: Deed, label: Message) -> Done:
    """Clears the table for them alone. The battle comes back when that fight ends."""
    campaign, person, piece = table.campaign, fray.people[deed.leader], fray.pieces[deed.target]
    if campaign.fight.started or campaign.delve:
        raise UserError(msg("The table is in use. End the fight or leave the dungeon first."))
    character = campaign.get(CHARACTER, person.leader.character)
    behind = character if person.in_person else None
    seated = next(
        (c for c in campaign.fight.in_order() if behind and c.character_id == behind.id), None
    )
    absent = [each.id for each in library.party(campaign) if not behind or each.id != behind.id]
    outcome, keepsakes = cleared(table, fray.context.system, [seated.id] if seated else (), absent)
    fight = outcome.fight.tracking(scene="fight")
    taken = [each.name for each in fight.in_order()]
    (name,) = roster.free_names(person.name, 1, taken)
    known_as = character.public_name if character else ""
    hero = seated or Combatant(id=new_id(), name=name, public_name=known_as, sheet=person.sheet)
    hero = behind.in_person(hero.id, name) if behind and not seated else hero
    is_ours = hero.side == "party" or (fray.sides[person.side].is_players and not behind)
    hero, side = hero.evolve(side="party" if is_ours else "enemy"), "enemy" if is_ours else "party"
    names = roster.free_names(tr("Soldier"), characters.MEN_A_SQUAD, [*taken, hero.name])
    sheet = characters.soldier(piece)
    men = [Combatant(id=new_id(), name=each, sheet=sheet, side=side) for each in names]
    joining = roster.join(fight, men if seated else [hero, *men], fray.context)
    outcome = outcome.then(Outcome(fight, tuple(fray.events))).then(joining)
    outcome = outcome.then(rounds.start(joining.fight, fray.context))
    fray.set(
        skirmish=Skirmish(
            leader=person.id, unit=piece.id, hero=hero.id, men=tuple(man.id for man in men)
        )
    )
    changes = library.changes_for(keepsakes) | frays.changed(campaign, fray)
    return table.commit(
        label, outcome, changes | dict(scenes.opening((BATTLE, fray.battle.id), waits=True))
    )
