"""Applying the table for after a battle to the two houses."""

from collections.abc import Mapping
from types import MappingProxyType

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.houses import accounts, families
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.model.calendar import Reminder
from gmscreen.model.house import House
from gmscreen.model.records import REMINDER, UNIT, new_id
from gmscreen.rules.chronicle.houses import holdings, war
from gmscreen.rules.chronicle.houses.war import Spoils
from gmscreen.text import Text, UserError, labelled, msg, tr

_NONE: Mapping[str, int] = MappingProxyType({})


def after_battle(
    campaign: Campaign,
    dice: Dice,
    loser_id: str,
    victor_id: str,
    spoils: Spoils,
    lost_units: Mapping[str, int] = _NONE,
) -> Done:
    """One step for both houses. Either id may be empty, for an army that is no house's.

    `lost_units` says how many of each line of the rosters were destroyed.
    """
    first, *others = settled(campaign, dice, loser_id, victor_id, spoils, lost_units)
    return first.commit(msg("After the battle"), *others)


def settled(
    campaign: Campaign,
    dice: Dice,
    loser_id: str,
    victor_id: str,
    spoils: Spoils,
    lost_units: Mapping[str, int] = _NONE,
    battle: str = "",
) -> list[Ledger]:
    """What `after_battle` saves, for an operation that has more to save and names the `battle`."""
    if loser_id == victor_id:
        raise UserError(msg("A battle needs two different sides, and one of them a house."))
    ledgers = [Ledger(campaign, key, dice) if key else None for key in (loser_id, victor_id)]
    loser, victor = (each.house if each else House(id="", name="-") for each in ledgers)
    present, books = [each for each in ledgers if each], accounts.books_of(campaign, loser)
    lost = [_without_units(each, lost_units) if each else 0 for each in ledgers]
    own = next(
        (each for each in present if families.is_the_players(campaign, each.house)), present[0]
    )
    after = war.after_battle(loser, victor, books, spoils, own.dice, (lost[0], lost[1]))
    domain = holdings.find(loser, spoils.domain)
    place = holdings.domain_name(loser, domain, books.catalogue) if domain else ""
    if ledger := ledgers[0]:
        text: Text = msg("Defeat by {name}", name=victor.name) if victor_id else msg("Defeat")
        text = msg("{what}, losing {domain}", what=text, domain=place) if place else text
        ledger.note(labelled(battle, text) if battle else text, after.loser, after.losers_rolls)
    if ledger := ledgers[1]:
        text = msg("Victory over {name}", name=loser.name) if loser_id else msg("Victory")
        if place and spoils.is_kept:
            text = msg("{what}, taking {domain}", what=text, domain=place)
            _remind(ledger, place)
        ledger.note(labelled(battle, text) if battle else text, after.victor, after.victors_rolls)
    return present


def _without_units(ledger: Ledger, lost_units: Mapping[str, int]) -> int:
    """Takes the house's lost units off its roster, and gives their Power."""
    power = 0
    for key, count in lost_units.items():
        unit = ledger.campaign.get(UNIT, key)
        if unit and unit.house == ledger.house.id and not unit.in_bin and count > 0:
            left = max(unit.count - count, 0)
            gone = unit.evolve(count=unit.count - left)
            power += holdings.unit_price(gone, ledger.books.costs)["power"]
            # Those that are lost are the worst hurt.
            damage = sorted((*unit.damage, *[0] * (unit.count - len(unit.damage))))[:left]
            fewer = unit.evolve(count=left, damage=tuple(reversed([n for n in damage if n])))
            ledger.records[UNIT, key] = fewer if left else unit.evolve(in_bin=True)
    return power


def _remind(ledger: Ledger, place: Text) -> None:
    calendar = ledger.campaign.calendar
    name = tr(
        "{name} no longer needs units in {domain}", name=ledger.house.name[:100], domain=place
    )
    at = calendar.months_after(calendar.now, war.MONTHS_OF_OCCUPATION)
    reminder = Reminder(id=new_id(), name=name, at=at)
    ledger.records[REMINDER, reminder.id] = reminder
