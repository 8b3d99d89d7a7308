"""The campaign's houses: their arms, members, lieges and resources."""

from collections.abc import Iterator, Mapping, Sequence
from weakref import WeakKeyDictionary

from gmscreen.campaign.characters import library, unique
from gmscreen.campaign.core import lookup
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.campaign.houses import annals, saved_shields
from gmscreen.heraldry.arms import Arms
from gmscreen.model.character import Summary
from gmscreen.model.house import House
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import HOUSE, SHIELD
from gmscreen.model.shield import Shield
from gmscreen.rules.chronicle.army.tables import GAME
from gmscreen.rules.values import Value
from gmscreen.text import Message, UserError, msg, sort_key

_arms_known: WeakKeyDictionary[Campaign, tuple[object, dict[str, Arms]]] = WeakKeyDictionary()


def houses(campaign: Campaign) -> list[House]:
    return lookup.by_name(campaign, HOUSE)


def present(campaign: Campaign, house_id: str) -> House | None:
    house = campaign.all(HOUSE).get(house_id)
    return house if house and not house.in_bin else None


def shield_of(campaign: Campaign, house: House) -> Shield | None:
    shield = campaign.get(SHIELD, house.shield) if house.shield else None
    return shield if shield and not shield.in_bin else None


def arms_of(campaign: Campaign, house: House) -> Arms | None:
    """The house's arms, if it has any, with its own motto."""
    shield = shield_of(campaign, house)
    return shield.arms.evolve(motto=house.motto) if shield else None


def arms_by_character(campaign: Campaign) -> Mapping[str, Arms]:
    """The arms of each member's house. Every repaint asks, so they are kept until a change."""
    if not any(house.members for house in campaign.all(HOUSE).values()):
        return {}
    sources = campaign.all(HOUSE), campaign.all(SHIELD)
    known = _arms_known.get(campaign)
    if known is None or known[0] != sources:
        shields = ((house, shield_of(campaign, house)) for house in houses(campaign))
        arms = {key: shield.arms for house, shield in shields if shield for key in house.members}
        known = _arms_known[campaign] = sources, arms
    return known[1]


def members(campaign: Campaign, house: House) -> list[Summary]:
    found = (campaign.summaries().get(key) for key in house.members)
    return [summary for summary in found if summary and not summary.in_bin]


def givers(campaign: Campaign, house: House) -> list[Summary]:
    """The members who can have Glory and coin to invest."""
    if found := [m for m in members(campaign, house) if m.system == GAME and not m.is_dead]:
        return found
    raise UserError(msg("The house has no CHFJR character among its members."))


def liege_of(campaign: Campaign, house: House) -> House | None:
    return present(campaign, house.liege)


def banners_of(campaign: Campaign, house: House) -> list[House]:
    sworn = (h for h in campaign.all(HOUSE).values() if h.liege == house.id and not h.in_bin)
    return sorted(sworn, key=lambda each: sort_key(each.name))


def possible_lieges(campaign: Campaign, house: House) -> list[House]:
    return [each for each in houses(campaign) if house.id not in _line_of(campaign, each)]


def edit(campaign: Campaign, house_id: str, typing_in: str = "", **changes: object) -> Done:
    """Changes a house's fields. Its shield follows its motto, and its name if it bore that."""
    before = required(campaign, house_id)
    house = before.checked_copy(**changes)
    if house.liege != before.liege and (liege := liege_of(campaign, house)):
        _require_no_ring(campaign, house, liege)
    records: dict[Key, Value | None] = {(HOUSE, house.id): house}
    if shield := shield_of(campaign, house):
        if house.shield != before.shield and not house.motto:
            records[HOUSE, house.id] = house.evolve(motto=shield.arms.motto)
        elif house.motto != before.motto:
            shield = shield.evolve(arms=shield.arms.evolve(motto=house.motto))
        name = house.name if shield.name == before.name else shield.name
        records[SHIELD, shield.id] = shield.evolve(name=name)
    records |= annals.by_hand(campaign, before, house)
    merge_key = (house.id, typing_in) if typing_in else None
    return campaign.commit(msg("Edit {house}", house=house.name), records, merge_key=merge_key)


def sworn_to(campaign: Campaign, house_id: str, liege_id: str) -> House:
    """The house with that liege, unsaved."""
    house = required(campaign, house_id).evolve(liege=liege_id)
    _require_no_ring(campaign, house, required(campaign, liege_id))
    return house


def enrol(campaign: Campaign, house_id: str, character_ids: Sequence[str]) -> Done:
    """Makes characters members of a house. They leave any other, and NPCs become unique."""
    house, joining = required(campaign, house_id), set(character_ids)
    changes: dict[Key, Value | None] = {
        (HOUSE, other.id): other.evolve(members=tuple(m for m in other.members if m not in joining))
        for other in campaign.all(HOUSE).values()
        if not joining.isdisjoint(other.members)
    }
    everyone = tuple(dict.fromkeys((*house.members, *character_ids)))
    changes[HOUSE, house.id] = house.evolve(members=everyone)
    changes |= unique.singled_out(campaign, (k for k in character_ids if k not in house.members))
    names = names_label([library.character(campaign, key).name for key in character_ids])
    return campaign.commit(msg("Add {names} to {house}", names=names, house=house.name), changes)


def without_taken_members(
    campaign: Campaign, arriving: Changes
) -> tuple[dict[Key, Value | None], list[Message]]:
    """Takes out of imported houses the members who already have another house here."""
    others = (h for h in campaign.all(HOUSE).values() if (HOUSE, h.id) not in arriving)
    taken = {key for house in others for key in house.members}
    changes: dict[Key, Value | None] = {}
    warnings = []
    for house in arriving.values():
        if isinstance(house, House) and not taken.isdisjoint(house.members):
            free = tuple(key for key in house.members if key not in taken)
            changes[HOUSE, house.id] = house.evolve(members=free)
            warnings.append(
                msg("Members of {house} who already have a house stay in it.", house=house.name)
            )
    return changes, warnings


def give_arms(campaign: Campaign, house_id: str, arms: Arms) -> Done:
    """Gives a house new arms, on its own shield unless another house bears that too."""
    house = required(campaign, house_id)
    arms, shield = arms.evolve(motto=house.motto), shield_of(campaign, house)
    if shield and sum(other.shield == shield.id for other in houses(campaign)) == 1:
        shield = shield.evolve(arms=arms.evolve(shape=shield.arms.shape))
    else:
        shield = saved_shields.fresh(campaign, house.name, arms)
    changes: dict[Key, Value | None] = {
        (SHIELD, shield.id): shield,
        (HOUSE, house.id): house.evolve(shield=shield.id),
    }
    return campaign.commit(msg("Edit the arms of {name}", name=house.name), changes)


def required(campaign: Campaign, house_id: str) -> House:
    if house := present(campaign, house_id):
        return house
    raise UserError(msg("That house is no longer in the campaign."))


def _line_of(campaign: Campaign, house: House | None) -> Iterator[str]:
    """The ids of the house and of all above it, those in the bin too."""
    seen = set()
    while house and house.id not in seen:
        seen.add(house.id)
        yield house.id
        house = campaign.all(HOUSE).get(house.liege)


def _require_no_ring(campaign: Campaign, house: House, liege: House) -> None:
    if house.id in _line_of(campaign, liege):
        raise UserError(
            msg(
                "{liege} is sworn to {house}, so it can't be its liege.",
                liege=liege.name,
                house=house.name,
            )
        )
