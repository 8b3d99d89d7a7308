"""The numbers of one attack, which its resolution, its odds and the tactics all read."""

from functools import lru_cache
from typing import NamedTuple

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.battle import ground, moving, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import METRES_A_SPACE, Space, State
from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.combat.chances import judged
from gmscreen.rules.dice import Expression, HouseRules
from gmscreen.rules.events import Modifier, total_of
from gmscreen.text import Text, msg, pmsg

SURROUNDED = 3
AGAINST_A_CHARACTER = 2
# Test dice and bonus dice of Fighting, by the side struck and whether it is surrounded.
_FLANKING = {
    ("front", False): (0, 0),
    ("flank", False): (0, 1),
    ("rear", False): (1, 0),
    ("front", True): (0, 1),
    ("flank", True): (1, 0),
    ("rear", True): (2, 0),
}
ASPECTS: dict[str, Text] = {
    "front": pmsg("battle", "front"),
    "flank": pmsg("battle", "flank"),
    "rear": pmsg("battle", "rear"),
}
DEFENCE, BASE = msg("Defence"), msg("base damage")
ATTACHED, _GM = msg("attached character"), msg("GM's modifier")
_HIDDEN, _HEIGHT, _DUG_IN = msg("from hiding"), msg("higher ground"), msg("dug in")
_SURROUNDED, _SIDEWAYS = pmsg("unit", "surrounded"), msg("to its flank")
_FORGED, _GOOD_WALLS = msg("castle-forged weapons"), msg("the artisan's walls")
_STANCE, _LONE = msg("its last order"), msg("against one person")


class Strike(NamedTuple):
    """One attack. It deals its `base` for each degree less `fewer`, or once if it `is_flat`."""

    attacker: Piece | Person
    target: Piece | Person
    attempt: Attempt
    defence: tuple[Modifier, ...]
    base: tuple[Modifier, ...]
    armour: int
    is_shot: bool = False
    fewer: int = 0
    is_flat: bool = False
    at_engine: int | None = None

    def times(self, degrees: int) -> int:
        return min(degrees, 1) if self.is_flat else max(degrees - self.fewer, 0)

    def damage(self, degrees: int) -> int:
        return max(total_of(self.base) * self.times(degrees) - self.armour, 0)


def is_in_melee(fray: Fray, piece: Piece, foe: Piece | Person) -> bool:
    """Whether it could strike that enemy hand to hand, from where it stands."""
    if not fray.has_map:
        return foe.id in piece.now.near
    here, there = piece.now.at, foe.now.at
    if not (here and there) or ground.distance(here, there) > 1:
        return False
    is_up = piece.now.is_up or (isinstance(foe, Piece) and foe.now.is_up)
    return moving.can_fight_from(fray, here, there, is_up)


def is_within(fray: Fray, piece: Piece, space: Space | None, spaces: int) -> bool:
    if not fray.has_map:
        return spaces > 0
    return bool(spaces and piece.now.at and space) and _gap(piece.now.at, space) <= spaces


def _gap(one: Space | None, other: Space | None) -> int:
    return ground.distance(one, other) if one and other else 0


def shoots(fray: Fray, piece: Piece, foe: Piece | Person, order: Order) -> bool:
    """A unit that has missiles uses them unless it is in melee, or its order says otherwise."""
    if weapon := tables.ORDERS[order.kind].weapon:
        return weapon != "melee"
    return bool(piece.stats.range) and (order.shoots or not is_in_melee(fray, piece, foe))


def engine_of(fray: Fray, piece: Piece, order: Order) -> int | None:
    """The place of the engine that an order fires: the one named, or the first that is loaded."""
    fired, number = piece.now.fired_in, fray.now.round
    loaded = [n for n in piece.engines if n not in fired or fired[n] < number - 1]
    if order.engine is not None:
        return order.engine if order.engine in (piece.engines if order.force else loaded) else None
    fit = [n for n in loaded if order.target in fray.pieces or not piece.engines[n].pierces]
    return next(iter(fit or loaded or (piece.engines if order.force else ())), None)


def engine_range(engine: tables.Engine) -> int:
    return engine.metres // METRES_A_SPACE


def cauldron(piece: Piece) -> tables.Gear | None:
    return next((gear for gear in piece.gear if gear.poured), None)


def aspect(facing: int, at: Space, other: Space) -> str:
    """The side of a unit on which another space lies."""
    return ("front", "flank", "rear", "flank")[(ground.facing_to(at, other) - facing) % 4]


def is_behind(piece: Piece, space: Space | None) -> bool:
    return bool(space and piece.now.at and aspect(piece.now.facing, piece.now.at, space) == "rear")


def cover(fray: Fray, piece: Piece) -> Modifier:
    """The best of its terrain's cover, its fortification and its own digging."""
    now, terrain = piece.now, fray.terrain(piece)
    best = Modifier(terrain.name, terrain.cover)
    if terrain.barrier and now.at:
        best = Modifier(terrain.name, fray.strength(ground.key_of(now.at)))
    work = fray.ground.works.get(now.at) if now.at else now.work and fray.work(now.work)
    if work and piece.stats.gait.holds and fray.strength(work.id) > best.value:
        kind = tables.WORKS[work.kind]
        inside = [
            each
            for each in fray.armies[piece.side]
            if fray.is_present(each)
            and (
                fray.ground.works.get(each.now.at) is work
                if each.now.at
                else each.now.work == work.id
            )
        ]
        if piece in inside[: kind.units]:
            best = Modifier(kind.name, fray.strength(work.id))
    return Modifier(_DUG_IN, now.dug_in) if now.dug_in > best.value else best


def lose_hiding_in_the_open(fray: Fray, piece: Piece) -> None:
    """For a unit that has just changed its space: it stays hidden only if it has cover there."""
    if piece.now.is_hidden and not cover(fray, piece).value:
        piece.set(is_hidden=False)


def _is_walled(fray: Fray, piece: Piece, shelter: Modifier) -> bool:
    """Whether a unit's cover is a wall or a fortification that still stands."""
    terrain = fray.terrain(piece)
    built = [terrain.name] * bool(terrain.barrier) + [each.name for each in tables.WORKS.values()]
    return shelter.value > 0 and shelter.label in built


def defence(fray: Fray, piece: Piece, is_shot: bool = False) -> tuple[Modifier, ...]:
    now, formation = piece.now, fray.formation(piece)
    own = Modifier(DEFENCE, piece.profile.defence)
    if now.guard is not None:
        own = Modifier(tables.ORDERS["defend"].name, now.guard)
    parts = [cover(fray, piece), Modifier(_STANCE, now.stance)]
    if fray.battle.has_good_walls and _is_walled(fray, piece, parts[0]):
        parts.append(Modifier(_GOOD_WALLS, 1))
    guards: list[tables.Formation | tables.Gear] = [formation, *piece.gear]
    for each in guards:
        parts.append(Modifier(each.name, each.shots if is_shot else each.melee))
    for friend in fray.adjacent(piece) if fray.battle.formations and now.at else ():
        wall = fray.formation(friend)
        if wall.shelters and friend.side == piece.side and is_behind(friend, now.at):
            parts.append(Modifier(wall.name, wall.shelters))
            break
    return (own, *[part for part in parts if part.value])


def strike(
    fray: Fray, piece: Piece, foe: Piece | Person, order: Order, start: Space | None = None
) -> Strike:
    """An order's attack on one enemy, made from where the unit is or from `start`."""
    rule, is_shot = tables.ORDERS[order.kind], shoots(fray, piece, foe, order)
    attempt, weapon, pierces, is_flat = _armed(fray, piece, order, is_shot)
    attempt = attempt.with_dice(rule.name, rule.dice).plus(_GM, order.modifier)
    if piece.now.is_hidden:
        attempt = attempt.with_dice(_HIDDEN, 1)
    if fray.attached(piece):
        attempt = attempt.with_dice(ATTACHED, 1)
    extra, at_engine = rule.damage, None
    if isinstance(foe, Person):
        attempt = attempt.with_dice(_LONE, AGAINST_A_CHARACTER)
        guard = [Modifier(LABELS["combat_defence"], foe.sheet.value("combat_defence"))]
        armour = kit.protection(foe.sheet)
    else:
        attempt = _by_position(fray, attempt, piece, foe, order, start, is_shot)
        ignored = fray.terrain(foe).name if order.ignores_terrain else None
        guard = [part for part in defence(fray, foe, is_shot) if part.label is not ignored]
        armour = foe.profile.armour.rating
        extra *= not (rule.does == "charge" and fray.formation(foe).stops_charges)
        if order.at_engine is not None and order.at_engine in foe.engines:
            at_engine, armour = order.at_engine, foe.engines[order.at_engine].armour
    base = (weapon, Modifier(rule.name, extra)) if extra else (weapon,)
    fewer, armour = int(rule.does == "suppress"), 0 if pierces else armour
    return Strike(
        piece, foe, attempt, tuple(guard), base, armour, is_shot, fewer, is_flat, at_engine
    )


def _armed(
    fray: Fray, piece: Piece, order: Order, is_shot: bool
) -> tuple[Attempt, Modifier, bool, bool]:
    """Its weapon's test and base damage, and whether that ignores armour, and degrees."""
    weapon = tables.ORDERS[order.kind].weapon
    if weapon == "engine":
        engine = piece.engines[engine_of(fray, piece, order) or 0]
        attempt = fray.attempt(piece, "warfare").with_dice(engine.name, engine.at_units)
        return attempt, Modifier(engine.name, engine.damage), engine.pierces, False
    attempt = fray.attempt(piece, "marksmanship" if is_shot else "fighting")
    if weapon == "poured" and (gear := cauldron(piece)):
        return attempt, Modifier(gear.name, gear.poured), True, not gear.burns
    attempt = attempt.plus(_FORGED, int(piece.stats.troop.is_forged))
    own = piece.profile.missile if is_shot else piece.profile.fighting
    return attempt, Modifier(BASE, own.damage if own else 1), False, False


def _by_position(
    fray: Fray,
    attempt: Attempt,
    piece: Piece,
    foe: Piece,
    order: Order,
    start: Space | None,
    is_shot: bool,
) -> Attempt:
    """With what height, formations and facing add."""
    own = fray.ground.spaces[start] if start else fray.terrain(piece)
    if own.height and own.height > fray.terrain(foe).height:
        attempt = attempt.with_bonus(_HEIGHT, own.height)
    if fray.battle.formations and not is_shot:
        ours, theirs = fray.formation(piece), fray.formation(foe)
        is_charge = tables.ORDERS[order.kind].does == "charge" and not theirs.stops_charges
        dice = ours.fighting + ours.charging * is_charge + ours.against_mobs * (theirs.id == "mob")
        attempt = attempt.with_dice(ours.name, dice)
    if fray.battle.facing and not is_shot:
        attempt = _flanking(fray, attempt, piece, foe, order, start)
    return attempt


def _flanking(
    fray: Fray, attempt: Attempt, piece: Piece, foe: Piece, order: Order, start: Space | None
) -> Attempt:
    here, there, struck = start or piece.now.at, foe.now.at, order.aspect
    if here and there:
        facings = (each for each in (foe.now.facing, foe.now.faced) if each is not None)
        struck = max((aspect(each, there, here) for each in facings), key=list(ASPECTS).index)
        if start is None and aspect(piece.now.facing, here, there) != "front":
            attempt = attempt.with_penalty(_SIDEWAYS, 1)
    if not fray.formation(foe).has_flanks:
        return attempt
    round_it = {
        piece.id,
        *(p.id for p in fray.adjacent(foe) if p.side != foe.side and p.is_fighting),
    }
    is_surrounded = len(round_it) >= SURROUNDED
    dice, bonus = _FLANKING[struck, is_surrounded]
    cause = msg("{name} ({detail})", name=ASPECTS[struck], detail=_SURROUNDED)
    cause_or_side = cause if is_surrounded else ASPECTS[struck]
    return attempt.with_dice(cause_or_side, dice).with_bonus(cause_or_side, bonus)


def state_after(piece: Piece, damage: int) -> State:
    """The state in which damage past its armour leaves a unit."""
    now, full = piece.now, piece.profile.health
    if damage <= 0:
        return now.state
    if now.state in ("routed", "destroyed") or damage > 2 * full:
        return "destroyed"
    if now.state == "disorganised":
        return "routed"
    if now.damage + damage < full:
        return "organised"
    return "destroyed" if now.marks + 1 >= piece.stats.ranks["endurance"] else "disorganised"


@lru_cache(maxsize=4096)
def grades(expression: Expression, difficulty: int, rules: HouseRules) -> tuple[float, ...]:
    """The chances of a critical failure, of any other failure, and of each of the four degrees."""
    chances = [0.0] * 6
    for verdict, chance in judged(expression, difficulty, rules):
        chances[1 + verdict.degrees if verdict.success else int(not verdict.critical)] += chance
    return tuple(chances)


def damages(fray: Fray, blow: Strike) -> list[tuple[int, float]]:
    """The damage past armour of each degree of a hit, with its chance. It is quick."""
    chances = grades(blow.attempt.expression, total_of(blow.defence), fray.context.rules)
    return [(blow.damage(degrees), chance) for degrees, chance in enumerate(chances[2:], 1)]
