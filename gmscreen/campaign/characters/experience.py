"""Awarding and spending experience, and the players' conduct that bears on it."""

from collections.abc import Mapping

from gmscreen.campaign.characters import levels, library
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model import tally
from gmscreen.model.character import Character, Conduct, LedgerEntry
from gmscreen.model.kind import Key
from gmscreen.model.records import COMBATANT, SLAIN
from gmscreen.rules.board.delve import Slain
from gmscreen.rules.combat import Fight, RuleBreach
from gmscreen.rules.combat.health import can_act, is_dead
from gmscreen.rules.events import Event
from gmscreen.rules.preparation import Award
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Purchase
from gmscreen.rules.values import Value
from gmscreen.text import Message, Text, labelled, msg, signed


def unawarded(campaign: Campaign) -> list[Slain]:
    """The slain enemies, in the tally or at the table, whose experience is yet to be given."""
    at_table = {s.id: s for s in map(tally.slain, campaign.fight.in_order()) if s}
    return [slain for slain in (at_table | dict(campaign.all(SLAIN))).values() if not slain.awarded]


def proposed_award(campaign: Campaign, fight: Fight) -> Award:
    """The experience for `fight`, as it was before it ended. With a board, the tally counts."""
    system = campaign.system
    living = (c for c in fight.in_order() if c.side == "party" and not is_dead(c, system))
    players = max(len(list(living)), 1)
    if system.board:
        slain = unawarded(campaign)
        return system.board.split(sum(each.experience for each in slain), len(slain), players)
    fallen = [c.sheet for c in fight.in_order() if c.side == "enemy" and not can_act(c, system)]
    return system.advancement.award(fallen, players)


def award(
    campaign: Campaign, character_id: str, amount: int, reason: Text, *, exactly: bool = False
) -> Done:
    character = library.character(campaign, character_id)
    character, event = credited(campaign, character, amount, reason, exactly=exactly)
    events = [event, *levels.announced([character])]
    return campaign.commit(event.message, library.changes_for([character]), events)


def award_party(campaign: Campaign, amounts: Mapping[str, int]) -> Done:
    """Gives experience by combatant id. Anyone not in the library joins it, to have a ledger."""
    changes: dict[Key, Value | None] = {}
    events = []
    for combatant_id, amount in amounts.items():
        combatant = campaign.fight.combatants[combatant_id]
        character = campaign.person_behind(combatant)
        if character is None:
            character, changes[COMBATANT, combatant_id] = library.kept(combatant)
        character = character.evolve(conduct=())
        character, event = credited(campaign, character, amount, msg("After a fight"))
        changes |= library.changes_for([character])
        events.append(event)
    if campaign.system.board:
        changes |= tally_settled(campaign)
    events += levels.announced(changes.values())
    return campaign.commit(msg("Award experience"), changes, events)


def tally_settled(campaign: Campaign) -> dict[Key, Value | None]:
    """The changes by which the slain count no more, once their experience is given."""
    here = campaign.fight.combatants
    return {
        (SLAIN, slain.id): slain.evolve(awarded=True) if slain.id in here else None
        for slain in unawarded(campaign)
    }


def objection(character: Character, purchase: Purchase) -> Message | None:
    if purchase.objection is None and purchase.cost > character.experience:
        return msg(
            "It costs {cost} XP, and there is only {left}.",
            cost=purchase.cost,
            left=character.experience,
        )
    return purchase.objection


def buy(campaign: Campaign, character_id: str, purchase_id: str, *, force: bool = False) -> Done:
    character = library.character(campaign, character_id)
    rules = SYSTEMS[character.sheet.system].advancement
    purchase = next(p for p in rules.purchases(character.sheet) if p.id == purchase_id)
    if not force and (rule := objection(character, purchase)):
        raise RuleBreach(rule)
    bought = character.evolve(sheet=rules.buy(character.sheet, purchase_id))
    character, event = credited(campaign, bought, -purchase.cost, purchase.label)
    return campaign.commit(event.message, library.changes_for([character]), [event])


def note_conduct(campaign: Campaign, character_id: str, conduct: Conduct) -> Done:
    character = library.character(campaign, character_id)
    label = labelled(character.player or character.name, conduct_text(conduct))
    noted = character.evolve(conduct=(*character.conduct, conduct))
    return campaign.commit(label, library.changes_for([noted]), [Event(label, secret=True)])


def conduct_text(conduct: Conduct) -> Message:
    kind = msg("Reward") if conduct.is_reward else msg("Warning")
    return msg("{what} ({why})", what=kind, why=conduct.reason) if conduct.reason else kind


def credited(
    campaign: Campaign, character: Character, amount: int, reason: Text, *, exactly: bool = False
) -> tuple[Character, Event]:
    """Unless it is given `exactly`, an award heeds the prime score and the night's limit."""
    entry = LedgerEntry(amount=amount, reason=reason)
    entry = entry if exactly else levels.earned(campaign, character, amount, reason)
    entries, amount, reason = (entry,) if amount else (), entry.amount, entry.reason
    message = msg(
        "{name}: {amount} XP ({reason})", name=character.name, amount=signed(amount), reason=reason
    )
    return character.evolve(ledger=character.ledger + entries), Event(message)
