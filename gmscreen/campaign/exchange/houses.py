"""What is special to importing houses, with their units and their arms."""

from gmscreen.campaign.exchange.merger import Merger
from gmscreen.campaign.exchange.unit_lists import with_commander
from gmscreen.campaign.houses.families import is_the_players
from gmscreen.campaign.houses.houses import houses, without_taken_members
from gmscreen.heraldry.normalising import normalised
from gmscreen.model.house import House
from gmscreen.model.records import HOUSE, SHIELD, UNIT
from gmscreen.text import msg, tr

# The same each time, so that a second import is recognised.
_STRAYS = "strays"


def mend(merger: Merger) -> None:
    """Drops unknown parts of arms, houses stray units, and finds commanders by their names."""
    bundle, warn = merger.bundle, merger.warnings.append
    for key, shield in bundle.of(SHIELD).items():
        arms = normalised(shield.arms).evolve(motto=shield.arms.motto)
        if arms != shield.arms:
            bundle.records[SHIELD, key] = shield.evolve(arms=arms)
            warn(msg("Part of the arms of {name} is not known, and is left out.", name=shield.name))
    for key, unit in bundle.of(UNIT).items():
        bundle.records[UNIT, key], warnings = with_commander(merger.campaign, unit)
        merger.warnings += warnings
        if merger.is_missing((HOUSE, unit.house)):
            house = House(id=_STRAYS, name=tr("Army"))
            bundle.records.setdefault((HOUSE, house.id), house)
            bundle.records[UNIT, key] = bundle.records[UNIT, key].evolve(house=house.id)
            warn(
                msg(
                    "The unit {name} belongs to no house, so it is now in “{house}”.",
                    name=UNIT.name_of(unit),
                    house=house.name,
                )
            )
    ours = merger.campaign.all(HOUSE)
    for key, house in bundle.of(HOUSE).items():
        # One that came in before may differ by what `keep_apart` changed.
        if key in ours and ours[key] != house:
            taken = {each for other in ours.values() if other.id != key for each in other.members}
            apart = house.evolve(members=tuple(m for m in house.members if m not in taken))
            if ours[key] in (apart, _not_the_players(apart)):
                bundle.records[HOUSE, key] = ours[key]


def keep_apart(merger: Merger) -> None:
    """Members stay in their houses, and players who have a house are not given another."""
    changes, warnings = without_taken_members(merger.campaign, merger.changes)
    merger.changes |= changes
    merger.warnings += warnings
    campaign = merger.campaign
    arriving = {key: new for key, new in merger.changes.items() if isinstance(new, House)}
    if arriving and any(is_the_players(campaign, house) for house in houses(campaign)):
        merger.changes |= {key: _not_the_players(house) for key, house in arriving.items()}


def _not_the_players(house: House) -> House:
    return house.evolve(part="followed") if house.part == "own" else house
