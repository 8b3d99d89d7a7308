"""A house's family tree and household, for the GM or as the players know them."""

from collections.abc import Iterator, Sequence

from gmscreen.campaign.characters import sheets
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.houses import annals, families, houses
from gmscreen.campaign.players.public_names import PublicNames
from gmscreen.heraldry.arms import Arms
from gmscreen.model.family import HEAD, Family, Kinship
from gmscreen.model.family_tree import Card, Chart, trees_of
from gmscreen.model.house import Entry, House
from gmscreen.model.records import CHARACTER, RELATIVE, SHIELD
from gmscreen.model.relative import Relative
from gmscreen.text import Adjective, Text, labelled, msg, nmsg, pmsg, render

BASTARD = Adjective(pmsg("masculine", "Bastard"), pmsg("feminine", "Bastard"))
_DEAD = Adjective(pmsg("masculine", "Deceased"), pmsg("feminine", "Deceased"))


def whole(campaign: Campaign, house: House, *, with_members: bool = True) -> Chart:
    family = families.family_of(campaign, house)
    members = families.unplaced(campaign, family) if with_members else []
    return _chart(campaign, family, [*family.household, *members])


def public(campaign: Campaign, house: House, *, from_within: bool) -> Chart:
    """Made anew without secrets, so that not even a gap in the succession tells of one.

    Someone who goes by another name is left out. The household is known only from within.
    """
    whole_family, names = families.family_of(campaign, house), PublicNames(campaign)
    near = (*whole_family.people, *whole_family.kindred, *whole_family.line)
    family = Family(house, Kinship(each for each in near if _is_known(campaign, names, each)))
    chart = _chart(campaign, family, family.household if from_within else [])
    if from_within:
        return chart
    return chart._replace(cards={k: card._replace(portrait="") for k, card in chart.cards.items()})


def public_chronicle(campaign: Campaign, house: House) -> list[Entry]:
    """The chronicle less its secret lines, and those about anyone whom the players don't know.

    Of a relative who has been erased, that can't be told, so their lines are left out too.
    """
    names, family = PublicNames(campaign), families.family_of(campaign, house)
    everyone = (*family.people, *family.kindred, *families.unplaced(campaign, family))
    unknown = [each.name for each in everyone if not _is_known(campaign, names, each)]

    def is_public(entry: Entry) -> bool:
        about = (campaign.get(RELATIVE, key) for key in entry.about)
        are_known = all(each and _is_known(campaign, names, each) for each in about)
        return are_known and not (entry.is_secret or any(map(entry.names, unknown)))

    return list(filter(is_public, annals.entries(campaign, house.id)))


def age_of(campaign: Campaign, person: Relative) -> int | None:
    """Today, or at their death."""
    at = campaign.calendar.now if person.died is None else person.died
    return None if person.born is None else campaign.calendar.age(person.born, at)


def arms_of(campaign: Campaign, person: Relative) -> Arms | None:
    """Their own, or else those of the house whose blood they are."""
    if person.shield and (own := campaign.get(SHIELD, person.shield)) and not own.in_bin:
        return own.arms
    house = houses.present(campaign, person.house) if person.is_of_the_blood else None
    return houses.arms_of(campaign, house) if house else None


def _is_known(campaign: Campaign, names: PublicNames, person: Relative) -> bool:
    character = campaign.get(CHARACTER, person.character) if person.character else None
    return not (person.is_secret or (character and names.of(character) != character.name))


def _chart(campaign: Campaign, family: Family, household: Sequence[Relative]) -> Chart:
    places = {each.id: place for place, each in enumerate(family.line, 1)}

    def card(person: Relative) -> Card:
        character = campaign.get(CHARACTER, person.character) if person.character else None
        portrait = sheets.portrait_of(campaign, character) if character else None
        return Card(
            person.name,
            tuple(_about(campaign, family, person)),
            arms_of(campaign, person),
            portrait.image if portrait else "",
            places.get(person.id, 0),
            person is family.holder(HEAD),
            person.is_dead,
            person.standing == "bastard",
            person.is_secret,
        )

    cards = {each.id: card(each) for each in (*family.kindred, *household)}
    return Chart(trees_of(family), [each.id for each in household], cards)


def _about(campaign: Campaign, family: Family, person: Relative) -> Iterator[Text]:
    if (age := age_of(campaign, person)) is not None:
        years = nmsg("{n} year", "{n} years", age)
        yield f"† {render(years)}" if person.is_dead else years
    elif person.is_dead:
        yield _DEAD.of(person.gender)
    if not person.is_dead:
        yield from family.titles_of(person)
    if person.standing == "bastard":
        yield BASTARD.of(person.gender)
    if person.is_barred and not person.is_dead:
        yield msg("Can't inherit")
    if person not in family.kindred and (spouses := family.kin.spouses(person)):
        yield labelled(msg("Spouse"), spouses[-1].name)
    if person.is_secret:
        yield msg("Secret")
