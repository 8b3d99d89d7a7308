"""The units of each house, and the campaign's table of costs."""

from collections.abc import Sequence

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import side_of
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.houses import accounts, houses
from gmscreen.model.house import House
from gmscreen.model.records import FIGURE, ONLY, SETTINGS, UNIT, new_id
from gmscreen.model.roster import Roster
from gmscreen.rules.chronicle.army import orders
from gmscreen.rules.chronicle.army.army import keeps_command, muster
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.profile import Profile, name_of_unit, profile
from gmscreen.rules.chronicle.army.tables import GAME
from gmscreen.rules.chronicle.army.unit import MAX_UNITS, Unit
from gmscreen.rules.chronicle.houses import holdings
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Choice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Message, Text, UserError, labelled, msg


def set_costs(campaign: Campaign, table: Costs, typing_in: str = "") -> Done:
    label = labelled(msg("Cost table"), table.name)
    merge_key = ("costs", table.preset, typing_in) if typing_in else None
    settings = campaign.settings.evolve(unit_costs=table)
    return campaign.commit(label, {(SETTINGS, ONLY): settings}, merge_key=merge_key)


def units_of(campaign: Campaign, house_id: str) -> list[Unit]:
    own = (u for u in campaign.all(UNIT).values() if u.house == house_id and not u.in_bin)
    return sorted(own, key=lambda unit: (unit.position, unit.id))


def roster_of(campaign: Campaign, house: House, extra: Sequence[Unit] = ()) -> Roster:
    """A house with its army worked out, within what its holdings leave of each resource.

    A commander in the bin counts as not attached.
    """
    everyone, units = campaign.summaries(), [*units_of(campaign, house.id), *extra]
    commanders = (everyone.get(unit.commander) for unit in units)
    names: dict[str, Text] = {each.id: each.name for each in commanders if each and not each.in_bin}
    names |= {unit.id: name_of_unit(unit) for unit in units}
    banners = len(houses.banners_of(campaign, house))
    books = holdings.Books(
        accounts.catalogue_of(campaign), campaign.settings.unit_costs, {}, banners
    )
    tied = holdings.in_holdings(house, books)
    army = muster(
        [unit if unit.commander in names else unit.evolve(commander="") for unit in units],
        campaign.settings.unit_costs,
        {key: max(total - tied[key], 0) for key, total in house.resources.items()},
        has_water=bool(holdings.waters(house)),
        banner_houses=banners,
    )
    return Roster(house, army, names, houses.arms_of(campaign, house), campaign.all(FIGURE))


def placed(campaign: Campaign, house_id: str, units: Sequence[Unit]) -> list[Unit]:
    """The units as they would stand at the end of the house's roster."""
    here = units_of(campaign, house_id)
    if len(here) + len(units) > MAX_UNITS:
        raise UserError(msg("A roster holds up to {limit} lines.", limit=MAX_UNITS))
    first = here[-1].position + 1 if here else 0
    return [unit.evolve(house=house_id, position=n) for n, unit in enumerate(units, first)]


def add(campaign: Campaign, house_id: str, unit: Unit) -> Done:
    (last,) = placed(campaign, house_id, [unit])
    label = msg("Add the unit {name}", name=name_of_unit(unit))
    return campaign.commit(label, {(UNIT, unit.id): last})


def copy_of(unit: Unit) -> Unit:
    return unit.evolve(id=new_id(), commander="", carries="", damage=(), paid_as="", extra_ranks=0)


def edit(campaign: Campaign, unit_id: str, typing_in: str = "", **changes: object) -> Done:
    before = _required(campaign, unit_id)
    unit = before.checked_copy(**changes)
    unit = unit.evolve(damage=unit.damage[: unit.count])
    if unit.training != before.training:
        unit = unit.evolve(paid_as="")
    if unit.dismounted != before.dismounted:
        # It keeps its share of health, as the mounts' Endurance no longer counts, or does again.
        was, now = (profile(each, campaign.settings.unit_costs).health for each in (before, unit))
        unit = unit.evolve(damage=tuple(min(each, was) * now // was for each in unit.damage))
    label = msg("Edit the unit {name}", name=name_of_unit(unit))
    merge_key = (unit.id, typing_in) if typing_in else None
    return campaign.commit(label, {(UNIT, unit.id): unit}, merge_key=merge_key)


def move(campaign: Campaign, unit_id: str, steps: int) -> Done:
    unit = _required(campaign, unit_id)
    order = units_of(campaign, unit.house)
    place = order.index(unit)
    order.insert(max(place + steps, 0), order.pop(place))
    changes = {(UNIT, u.id): u.evolve(position=n) for n, u in enumerate(order) if u.position != n}
    return campaign.commit(msg("Move the unit {name}", name=name_of_unit(unit)), changes)


def set_health(campaign: Campaign, unit_id: str, which: int, value: int) -> Done:
    """Sets the health of one of a line's identical units, which `which` counts from 0."""
    each = _profile(campaign, unit_id)
    left = list(each.health_left)
    left[which] = max(0, min(value, each.health))
    damage = [each.health - health for health in left]
    while damage and not damage[-1]:
        damage.pop()
    return edit(campaign, unit_id, f"health {which}", damage=tuple(damage))


def commanders(campaign: Campaign, house: House) -> list[Choice]:
    """The house's CHFJR characters, and any others who are attached to its units."""
    attached = (unit.commander for unit in units_of(campaign, house.id))
    found = (campaign.summaries().get(key) for key in dict.fromkeys((*house.members, *attached)))
    return [Choice(s.id, s.name) for s in found if s and not s.in_bin and s.system == GAME]


def order_of(campaign: Campaign, commander_id: str) -> orders.Attempt:
    return orders.order_from(library.character(campaign, commander_id).sheet)


def objection(campaign: Campaign, house_id: str, commander_id: str) -> Message | None:
    """Why this character can't give orders, if they can't."""
    for unit in units_of(campaign, house_id) if commander_id else ():
        if unit.commander == commander_id and not keeps_command(unit):
            return msg(
                "{name} is attached to {unit}. Only from warships or a personal guard can a "
                "commander give orders.",
                name=library.character(campaign, commander_id).name,
                unit=name_of_unit(unit),
            )
    return None


def order_objection(campaign: Campaign, unit_id: str, commander_id: str) -> Message | None:
    """Why that order can't be given, if it can't."""
    each = _profile(campaign, unit_id)
    if not any(each.health_left):
        return msg("{name} is destroyed, and takes no orders.", name=each.name)
    return objection(campaign, each.unit.house, commander_id)


def give_order(
    campaign: Campaign, dice: Dice, unit_id: str, order: orders.Attempt, commander_id: str = ""
) -> Done:
    """Rolls an order: logged, but no undo step. The log also says if a rule was overruled."""
    each = _profile(campaign, unit_id)
    name, context = "", campaign.context(SYSTEMS[GAME], dice)
    if commander_id:
        commander = library.character(campaign, commander_id)
        name, context = commander.name, context.rolled_by(side_of(commander))
    events = [orders.give_order(each, order, name, context)]
    if rule := order_objection(campaign, unit_id, commander_id):
        events.insert(0, Event(msg("The GM overrules: {rule}", rule=rule)))
    return campaign.commit(events[-1].message, {}, events)


def roll_ability(
    campaign: Campaign, dice: Dice, unit_id: str, ability: str, difficulty: int | None
) -> Done:
    each = _profile(campaign, unit_id)
    event = orders.roll_ability(each, ability, difficulty, campaign.context(SYSTEMS[GAME], dice))
    return campaign.commit(event.message, {}, [event])


def _profile(campaign: Campaign, unit_id: str) -> Profile:
    return profile(_required(campaign, unit_id), campaign.settings.unit_costs)


def _required(campaign: Campaign, unit_id: str) -> Unit:
    unit = campaign.all(UNIT).get(unit_id)
    if unit is None or unit.in_bin:
        raise UserError(msg("That unit is no longer in the roster."))
    return unit
