"""The rolls of a guided creation by age, and the player character that it ends in."""

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.catalogues import catalogue
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.model.character import Character
from gmscreen.model.records import new_id
from gmscreen.rules.chronicle.making import budgets, steps
from gmscreen.rules.chronicle.making.draft import Draft
from gmscreen.rules.combat import Context
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.dice import Purpose, parse
from gmscreen.rules.events import Working
from gmscreen.rules.npcs.naming import Namer, realms
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import labelled, msg, tr


def stocked(campaign: Campaign, draft: Draft) -> Draft:
    """The draft with the campaign's own lists of gear on sale."""
    system = SYSTEMS["chronicle"]
    lists = {kind.slot: catalogue(campaign, system, kind) for kind in system.sheets.gear_kinds()}
    own = {slot: each for slot, each in lists.items() if each != system.sheets.starting_gear(slot)}
    return draft.evolve(stock=own)


def made_up_name(campaign: Campaign, draft: Draft) -> str:
    realm = draft.realm or campaign.chance.choice(realms())
    return Namer(library.names(campaign), campaign.chance).draw(realm, draft.gender)


def roll_age(campaign: Campaign, dice: Dice, draft: Draft) -> Done:
    """It is logged, but is no undo step. Its one event has the total."""
    name, label = _name(draft), msg("Age")
    purpose = Purpose("roll", labelled(name, label), name)
    roll = _context(campaign, dice).dice.roll(parse(steps.AGE_DICE), purpose)
    return _logged(campaign, name, Working(label, roll))


def roll_gold(campaign: Campaign, dice: Dice, draft: Draft) -> Done:
    """Like `roll_age`."""
    name = _name(draft)
    return _logged(campaign, name, steps.gold_attempt(draft).roll(name, _context(campaign, dice)))


def create(campaign: Campaign, draft: Draft) -> Done:
    calendar = campaign.calendar
    character = Character(
        id=new_id(),
        name=clean_name(draft.name),
        sheet=budgets.finished(stocked(campaign, draft)),
        is_player=True,
        player=draft.player,
        gender=draft.gender,
        born=calendar.birth(draft.years, calendar.now),
    )
    return library.add(campaign, [character])


def _name(draft: Draft) -> str:
    return draft.name or tr("New character")


def _context(campaign: Campaign, dice: Dice) -> Context:
    return campaign.context(SYSTEMS["chronicle"], dice).rolled_by("party")


def _logged(campaign: Campaign, name: str, working: Working) -> Done:
    event = check_event(name, working)
    return campaign.commit(event.message, {}, [event])
