"""An export that was edited, or made after a record was lost, may point at what it lacks."""

from gmscreen.campaign.campaign import Campaign
from gmscreen.heraldry.normalising import normalised
from gmscreen.model.bundle import Bundle
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER, HOUSE, PORTRAIT, SHIELD, UNIT, Key
from gmscreen.rules.army.profile import name_of_unit
from gmscreen.text import Message, msg, tr

# The same each time, so that a second import is recognised.
_STRAYS = "strays"


def tied_up(campaign: Campaign, bundle: Bundle) -> tuple[Bundle, list[Message]]:
    """A bundle that leaves the campaign sound, and what had to be done to it."""
    records, warnings = dict(bundle.records), []

    def is_missing(key: Key) -> bool:
        return key not in bundle.records and campaign.get(*key) is None

    for key, character in bundle.of(CHARACTER).items():
        if character.portrait and is_missing((PORTRAIT, character.portrait)):
            records[CHARACTER, key] = character.evolve(portrait="")
            warnings.append(msg("The portrait of {name} is missing.", name=character.name))
    for key, shield in bundle.of(SHIELD).items():
        arms = normalised(shield.arms).evolve(motto=shield.arms.motto)
        if arms != shield.arms:
            records[SHIELD, key] = shield.evolve(arms=arms)
            warnings.append(
                msg("Part of the arms of {name} is not known, and is left out.", name=shield.name)
            )
    for key, unit in bundle.of(UNIT).items():
        if is_missing((HOUSE, unit.house)):
            house = House(id=_STRAYS, name=tr("Army"))
            records.setdefault((HOUSE, house.id), house)
            records[UNIT, key] = unit.evolve(house=house.id)
            warnings.append(
                msg(
                    "The unit {name} belongs to no house, so it is now in “{house}”.",
                    name=name_of_unit(unit),
                    house=house.name,
                )
            )
    return bundle._replace(records=records), warnings
