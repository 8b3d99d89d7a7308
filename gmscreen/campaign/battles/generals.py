"""What the app does in a commander's place: a field, a deployment, an order or a whole battle."""

from collections import deque

from gmscreen.campaign.battles import battles, play
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.houses import accounts, houses
from gmscreen.model.kind import Changes
from gmscreen.model.records import BATTLE, BATTLE_STATE
from gmscreen.rules.chronicle.battle import (
    command,
    deploying,
    forecast,
    landscapes,
    orders,
    steps,
    tables,
    tactics,
)
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.houses import holdings
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Choice
from gmscreen.text import UserError, labelled, msg


def grounds(campaign: Campaign, house_id: str) -> list[Choice]:
    """A house's domains, by their ids, each named with its stronghold."""
    house, catalogue = houses.required(campaign, house_id), accounts.catalogue_of(campaign)
    towers = {
        h.domain: h for h in holdings.of_group(house, catalogue, "stronghold") if not h.months
    }
    found = []
    for domain in holdings.of_group(house, catalogue, "terrain"):
        name = holdings.domain_name(house, domain, catalogue)
        if tower := towers.get(domain.id):
            name = msg("{what} · {note}", what=name, note=holdings.name(tower, catalogue))
        found.append(Choice(str(domain.id), name))
    return found


def generate_field(
    campaign: Campaign,
    battle_id: str,
    house_id: str = "",
    domain: int = 0,
    *,
    is_siege: bool = True,
) -> Done:
    """Makes the field anew from a domain, with its stronghold if it `is_siege`, and clears it.

    With no domain it is that of the house's seat, and with no house, open country.
    """
    fray, kinds = battles.fray_of(campaign, battle_id), ["grassland", "light_woods"]
    if fray.now.round:
        raise UserError(msg("The battle has begun. Start it again to change its whole field."))
    if house_id:
        house, catalogue = houses.required(campaign, house_id), accounts.catalogue_of(campaign)
        seat, lands = (
            holdings.seat(house, catalogue),
            holdings.of_group(house, catalogue, "terrain"),
        )
        if domain and domain not in (each.id for each in lands):
            raise UserError(msg("That domain is not of {name}.", name=house.name))
        domain = domain or (seat.domain if seat else lands[0].id if lands else 0)
        kinds = [k for k in landscapes.kinds_of(house, domain) if is_siege or k not in tables.WORKS]
    old = fray.battle.field
    width, height = max(old.width, landscapes.USUAL_WIDTH), max(old.height, landscapes.USUAL_HEIGHT)
    field = landscapes.generate(kinds, campaign.chance, width, height)
    battle = fray.battle.evolve(field=field, has_map=True, land=house_id or fray.battle.land)
    if any(house_id in side.houses for side in battle.sides):
        sides = tuple(side.evolve(defends=house_id in side.houses) for side in battle.sides)
        battle = battle.evolve(sides=sides)
    changes: Changes = {(BATTLE, battle_id): battle, (BATTLE_STATE, battle_id): None}
    return campaign.commit(labelled(battle.name, msg("Generate the field")), changes)


def deploy(campaign: Campaign, battle_id: str, side: str = "") -> Done:
    """Places whatever a side, or every side, has not yet placed. If that is nothing, all anew."""
    fray = battles.fray_of(campaign, battle_id)
    if not fray.has_map:
        raise UserError(msg("A battle with no map needs no deployment."))
    own = [battles.side_of(fray.battle, side).id] if side else list(fray.sides)
    if not fray.now.round and not any(each.side in own for each in steps.next_to_place(fray)):
        everyone: list[Piece | Person] = [*fray.pieces.values(), *fray.people.values()]
        for each in everyone:
            if each.side in own and each.now.at:
                steps.place(fray, each.id, None)
    left, warning = deploying.deploy(fray, side), None
    if left:
        warning = msg("The field has no place for {names}.", names=tuple(p.name for p in left[:8]))
    return play.save(campaign, None, fray, msg("Deploy automatically"), warning)


def proposal(fray: Fray) -> Order | None:
    """What the side whose turn it is should order. None is a pass, or nobody's turn."""
    side = command.whose_turn(fray)
    return tactics.propose(fray, side) if side else None


def accept(campaign: Campaign, dice: Dice, battle_id: str) -> Done:
    """Gives the proposed order, or passes."""
    if order := proposal(battles.fray_of(campaign, battle_id)):
        return play.give(campaign, dice, battle_id, order)
    return play.pass_turn(campaign, battle_id)


def play_off_stage(campaign: Campaign, battle_id: str) -> Done:
    """Plays the rest of a battle by the tactics. Its aftermath is then rolled as any other's."""
    fray = battles.fray_of(campaign, battle_id)
    fray.context = fray.context._replace(narrates=False)
    deque(forecast.play_out(forecast.ready(fray)), 0)
    fray.context = fray.context._replace(narrates=True)
    label = msg("{name} is fought off stage", name=fray.battle.name)
    fray.events = [Event(label, tone="heading")]
    orders.end(fray, fray.now.winner)
    return play.save(campaign, None, fray, label)
