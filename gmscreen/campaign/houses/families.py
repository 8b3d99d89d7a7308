"""Reading a house's family and household."""

from typing import Any
from weakref import WeakKeyDictionary

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.character import Character
from gmscreen.model.family import Family, Kinship
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER, HOUSE, RELATIVE
from gmscreen.model.relative import UNPLACED, Relative
from gmscreen.rules.chronicle.army.tables import GAME
from gmscreen.rules.chronicle.houses import bands
from gmscreen.text import UserError, msg

_known: WeakKeyDictionary[Campaign, tuple[object, Kinship]] = WeakKeyDictionary()


def kinship(campaign: Campaign) -> Kinship:
    """Everyone outside the bin. It is kept until one of them changes."""
    relatives, known = campaign.all(RELATIVE), _known.get(campaign)
    if known is None or known[0] is not relatives:
        known = _known[campaign] = relatives, Kinship(r for r in relatives.values() if not r.in_bin)
    return known[1]


def family_of(campaign: Campaign, house: House) -> Family:
    return Family(house, kinship(campaign))


def secret_characters(campaign: Campaign) -> set[str]:
    """The characters whose house is a secret, so that the players don't see its arms on them."""
    return {each.character for each in kinship(campaign).people.values() if each.is_secret}


def unplaced(campaign: Campaign, family: Family) -> list[Relative]:
    """The house's members who are not among its people. Each is saved at their first edit."""
    placed = {each.character for each in (*family.people, *family.kindred)}
    members = (campaign.get(CHARACTER, key) for key in family.house.members if key not in placed)
    kept = [each for each in members if each and not each.in_bin]
    afar = {each.character: each for each in family.kin.people.values()} if kept else {}
    return [afar.get(m.id) or as_relative(campaign, m, family.house.id) for m in kept]


def as_relative(campaign: Campaign, character: Character, house_id: str) -> Relative:
    key = UNPLACED + character.id
    while key in campaign.all(RELATIVE):  # one who has been parted from that sheet keeps the id
        key += "+"
    return Relative(
        id=key,
        house=house_id,
        name=character.name,
        gender=character.gender,
        standing="household",
        born=character.born,
        died=campaign.calendar.now if character.is_dead else None,
        character=character.id,
    )


def person(campaign: Campaign, key: str) -> Relative:
    """A relative, or a member who is not one yet."""
    if found := kinship(campaign).people.get(key):
        return found
    character = campaign.get(CHARACTER, key.removeprefix(UNPLACED).rstrip("+"))
    for house in campaign.all(HOUSE).values():
        if character and character.id in house.members:
            return as_relative(campaign, character, house.id)
    raise UserError(msg("That person is no longer in the family."))


def is_the_players(campaign: Campaign, house: House) -> bool:
    """Whether the GM has said so, or a player character is among its members."""
    members = map(campaign.summaries().get, house.members) if house.members else ()
    return house.part == "own" or any(m and m.is_player and not m.in_bin for m in members)


def highest_status(campaign: Campaign, house: House) -> int:
    return bands.maximum_status(house.resources.get("influence", 0), campaign.house_rules)


def standing_of(campaign: Campaign, relative: Relative) -> tuple[int, int]:
    """Their Status and their dice in Stewardship, from their sheet if it is one of CHFJR."""
    character = campaign.get(CHARACTER, relative.character) if relative.character else None
    if character is None or character.sheet.system != GAME:
        return relative.status, relative.stewardship
    sheet: Any = character.sheet
    return sheet.rank("status"), sheet.bonus_dice("status", "stewardship")
