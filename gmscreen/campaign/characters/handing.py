"""Handing gear from one character to another, in any game."""

from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.characters.sheets import Person, Subject
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER
from gmscreen.rules.events import Event
from gmscreen.rules.sheets import GearKind, Item
from gmscreen.rules.sheets.items import stacked
from gmscreen.rules.values import Value
from gmscreen.text import UserError, msg


def takers(campaign: Campaign, giver: Person) -> list[Person]:
    """The living player characters of the same game."""
    party = library.living_party(campaign, sheets.system_of(giver))
    return [each for each in party if each.id != giver.id]


def give(campaign: Campaign, subject: Subject, kind: GearKind, place: int, taker_id: str) -> Done:
    """Gives one of a line. Where only one is worn, the two swap theirs."""
    giver = subject.person(campaign)
    taker = next((t for t in takers(campaign, giver) if t.id == taker_id), None) if giver else None
    if not (giver and taker and 0 <= place < len(giver.sheet.gear(kind.slot))):
        raise UserError(msg("That can't be handed over any more."))
    left, given = giver.sheet.without(kind.slot, place), giver.sheet.gear(kind.slot)[place]
    held = taker.sheet.gear(kind.slot)
    if isinstance(given, Item):
        if not given.count:
            raise UserError(msg("There is none left to give."))
        left = giver.sheet.using_up(place)
        sheet = taker.sheet.evolve(items=stacked(taker.sheet.items, given.evolve(count=1)))
    elif kind.only_one:
        left, sheet = left.with_gear(kind.slot, held), taker.sheet.with_gear(kind.slot, (given,))
    else:
        sheet = taker.sheet.with_gear(kind.slot, (*held, given))
    label = msg("{name} gives {other}: {item}", name=giver.name, other=taker.name, item=given.name)
    changes: dict[Key, Value | None] = {
        subject: giver.evolve(sheet=left),
        (CHARACTER, taker.id): taker.evolve(sheet=sheet),
    }
    return campaign.commit(label, changes, [Event(label, secret=True)])
