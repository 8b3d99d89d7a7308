"""Making up the armies of a battle: its sides, units and leaders."""

from collections.abc import Iterable, Sequence
from itertools import count
from string import ascii_lowercase

from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.profile import profile
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle.state import (
    MOST_LEADERS,
    MOST_SIDES,
    MOST_TROOPS,
    Battle,
    Leader,
    Role,
    Side,
    Troop,
)
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat.roster import clean_name
from gmscreen.text import UserError, msg, tr

USUAL_WARFARE = 3


def plain_sheet(warfare: int = USUAL_WARFARE, command: int = 0) -> ChronicleSheet:
    """For a leader who is no character of the library."""
    specialties = {"warfare": {"command": command}} if command else {}
    return ChronicleSheet(abilities={"warfare": warfare, "status": 3}, specialties=specialties)


def with_side(
    battle: Battle, name: str, houses: Sequence[str] = (), *, is_players: bool = False
) -> Battle:
    """Adds a side, last, with a commander of Warfare 3. The second side defends."""
    if len(battle.sides) >= MOST_SIDES:
        raise UserError(msg("A battle has up to {limit} sides.", limit=MOST_SIDES))
    key = next(each for each in ascii_lowercase if all(each != side.id for side in battle.sides))
    name, defends = clean_name(name), len(battle.sides) == 1 and not battle.sides[0].defends
    side = Side(id=key, name=name, houses=tuple(houses), defends=defends, is_players=is_players)
    battle = battle.evolve(sides=(*battle.sides, side))
    return with_leader(
        battle, key, tr("Commander of {side}", side=name[:200]), "commander", plain_sheet()
    )


def alone(line: Unit, place: int) -> Unit:
    """One unit of a roster's line, with its own damage and none of the line's links."""
    damage = tuple(filter(None, line.damage[place : place + 1]))
    return line.evolve(
        id="", house="", position=0, count=1, carries="", commander="", notes="", damage=damage
    )


def is_fit(line: Unit, place: int) -> bool:
    """Whether a roster has a unit at that place of a line, and it is not destroyed."""
    damage = sum(line.damage[place : place + 1])
    return place < line.count and not (damage and damage >= profile(line, Costs()).health)


def with_units(battle: Battle, side: str, lines: Iterable[Unit]) -> Battle:
    """Adds a counter for each unit of these lines that is not marching yet.

    A line with no house is a host's own, and belongs to no roster.
    """
    marching = {(troop.line, troop.place) for troop in battle.troops if troop.line}
    coming = [
        (line, n)
        for line in lines
        for n in range(line.count)
        if (line.id, n) not in marching and is_fit(line, n)
    ]
    if len(battle.troops) + len(coming) > MOST_TROOPS:
        raise UserError(msg("A battle has up to {limit} units.", limit=MOST_TROOPS))
    last = max((int(t.id) for t in battle.troops if t.id.isdecimal()), default=0)
    troops = (
        Troop(
            id=str(number),
            side=side,
            unit=alone(line, n),
            house=line.house,
            line=line.house and line.id,
            place=n,
            carries=line.house and line.carries,
        )
        for number, (line, n) in enumerate(coming, last + 1)
    )
    return battle.evolve(troops=(*battle.troops, *troops))


def with_leader(
    battle: Battle, side: str, name: str, role: Role, sheet: ChronicleSheet, **more: object
) -> Battle:
    """Adds a leader or a hero, last. A new commander takes the place of the side's old one."""
    if len(battle.leaders) >= MOST_LEADERS:
        raise UserError(msg("A battle has up to {limit} leaders and heroes.", limit=MOST_LEADERS))
    taken = {leader.id for leader in battle.leaders}
    key = next(f"p{n}" for n in count(1) if f"p{n}" not in taken)
    leader = Leader(id=key, side=side, name=clean_name(name), role=role, sheet=sheet).evolve(**more)
    return with_role(battle.evolve(leaders=(*battle.leaders, leader)), key, role)


def with_role(battle: Battle, leader_id: str, role: Role) -> Battle:
    """A replaced commander becomes a sub-commander, or leaves if they were no character."""
    side, leaders = next(each.side for each in battle.leaders if each.id == leader_id), []
    for each in battle.leaders:
        if each.id == leader_id:
            leaders.append(each.evolve(role=role))
        elif not (each.side == side and each.role == role == "commander"):
            leaders.append(each)
        elif each.character:
            leaders.append(each.evolve(role="sub_commander"))
    return battle.evolve(leaders=tuple(leaders))


def without(battle: Battle, *ids: str) -> Battle:
    """Without those units, leaders or whole sides."""
    leaders = (p for p in battle.leaders if p.id not in ids and p.side not in ids)
    return battle.evolve(
        sides=tuple(side for side in battle.sides if side.id not in ids),
        troops=tuple(t for t in battle.troops if t.id not in ids and t.side not in ids),
        # The next unit to be added may take the number of one that has gone.
        leaders=tuple(p.evolve(joins="") if p.joins in ids else p for p in leaders),
    )
