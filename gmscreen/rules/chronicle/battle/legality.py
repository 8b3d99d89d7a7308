"""Which orders a unit can be given, at what, and the rule that any other would break."""

from typing import NamedTuple

from gmscreen.rules.chronicle.battle import command, deeds, ground, moving, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import Space, Step
from gmscreen.rules.chronicle.battle.tables import ORDERS, OrderRule
from gmscreen.rules.combat.actions import Objection
from gmscreen.text import Message, UserError, msg

# The effects that can be aimed at a lone character, and those that take a unit from its space.
_AT_PEOPLE = ("strike", "withdraw", "fire")
_MOVING = ("move", "charge", "blitz", "retreat")
_NEEDS = {
    "cavalry": msg("Only cavalry can do that."),
    "foot": msg("Only units on foot can do that."),
    "landed": msg("Ships can't do that."),
    "engineers": msg("Only engineers can do that."),
    "missile": msg("It has no missile weapons."),
    "hidden": msg("It is not hidden."),
    "organised": msg("It must be organised first."),
    "disorganised": msg("It is not disorganised."),
    "routed": msg("It is not routed."),
    "damaged": msg("It is not damaged."),
    "cauldron": msg("It has nothing to pour."),
    "engines": msg("It has no engine ready: each fires every other round."),
}


class Offer(NamedTuple):
    """An order that is open to a unit, with the `targets` (ids) and `spaces` that it can take.

    Move's spaces are many, and are left to `reach`.
    """

    rule: OrderRule
    targets: tuple[str, ...] = ()
    spaces: tuple[Space, ...] = ()


class Reach(NamedTuple):
    """Where a Move can end: by walking, only by a sprint, and on board friendly ships."""

    walk: frozenset[Space]
    sprint: frozenset[Space]
    ships: frozenset[Space]


def in_use(fray: Fray) -> list[OrderRule]:
    """The orders of the battle's settings. Scale Walls is always on, for sieges."""
    return [rule for rule in ORDERS.values() if _is_on(fray, rule)]


def _is_on(fray: Fray, rule: OrderRule) -> bool:
    return not rule.setting or rule.does == "scale" or getattr(fray.battle, rule.setting)


def reach(fray: Fray, unit: str, ignores_terrain: bool = False) -> Reach:
    piece = fray.piece(unit)
    walk = frozenset(moving.walks(fray, piece, ignores_terrain))
    beside = ground.around(piece.now.at) if piece.now.at else ()
    ships = frozenset(space for space in beside if moving.ships_at(fray, piece, space))
    return Reach(walk, frozenset(moving.sprints(fray, piece, ignores_terrain) - walk), ships)


def offers(fray: Fray, unit: str) -> list[Offer]:
    """The orders that break no rule, leaving aside whose turn it is."""
    piece, found = fray.piece(unit), []
    for rule in in_use(fray) if piece.is_in_play else ():
        if (rule.does == "fire") == (fray.now.step == "engines") and not _unfit(
            fray, piece, Order(rule.id, unit)
        ):
            offer = Offer(
                rule, tuple(targets(fray, unit, rule.id)), tuple(_spaces(fray, piece, rule))
            )
            if offer.targets or offer.spaces or rule.aim not in ("foe", "friend", "work"):
                found.append(offer)
    return found


def targets(fray: Fray, unit: str, kind: str) -> list[str]:
    """The ids of what an order can be aimed at, the nearest first."""
    piece, rule = fray.piece(unit), ORDERS[kind]
    others: list[Piece | Person] = []
    if rule.aim == "foe":
        others += fray.foes(piece.side)
        lone = (p for p in fray.people.values() if not (p.now.attached or p.now.has_fallen))
        others += [p for p in lone if p.side != piece.side and rule.does in _AT_PEOPLE and p.now.at]
    elif rule.aim == "friend":
        others += fray.adjacent(piece) if fray.has_map else fray.armies[piece.side]
    if start := piece.now.at:
        gaps = {other: ground.distance(start, other.now.at or start) for other in others}
        most = _farthest(fray, piece, rule)
        others = sorted((other for other in others if gaps[other] <= most), key=gaps.__getitem__)
    keys = [other.id for other in others]
    if not fray.has_map and (rule.aim == "work" or rule.does == "fire"):
        keys += [work.id for work in fray.battle.field.works if fray.work(work.id)]
    return [key for key in keys if not _amiss(fray, piece, completed(fray, Order(kind, unit, key)))]


def _farthest(fray: Fray, piece: Piece, rule: OrderRule) -> int:
    """Spaces beyond which an order reaches nobody, so that most of an army need not be checked."""
    if rule.does in ("charge", "blitz"):
        return moving.sprint(fray, piece) + 1
    return max(1, piece.stats.range, *map(strikes.engine_range, piece.engines.values()))


def _spaces(fray: Fray, piece: Piece, rule: OrderRule) -> list[Space]:
    spaces = list(ground.around(piece.now.at)) if piece.now.at and rule.aim == "work" else []
    if rule.does == "fire":
        spaces = [s for s, t in fray.ground.spaces.items() if t.barrier or s in fray.ground.works]
    orders = (Order(rule.id, piece.id, to=space) for space in spaces)
    return [o.to for o in orders if o.to and deeds.work_key(fray, o) and not _amiss(fray, piece, o)]


def completed(fray: Fray, order: Order) -> Order:
    """The order with a second unit or target, where it takes one and names none."""
    does = ORDERS[order.kind].does
    if order.others or does not in ("pincer", "split") or order.target not in fray.pieces:
        return order
    piece, foe = fray.piece(order.unit), fray.pieces[order.target]
    if does == "split":
        fit = [
            p
            for p in fray.foes(piece.side)
            if p is not foe and not _out_of_reach(fray, piece, p, order)
        ]
        fit.sort(
            key=lambda p: ground.distance(p.now.at, foe.now.at) if p.now.at and foe.now.at else 0
        )
    else:
        friends = (
            fray.adjacent(foe) if fray.has_map else [*fray.adjacent(foe), *fray.armies[piece.side]]
        )
        fit = [
            p
            for p in friends
            if p.side == piece.side and p is not piece and not _no_partner(fray, p, foe, order)
        ]
    return order._replace(others=tuple(each.id for each in fit[:1]))


def require_sense(fray: Fray, order: Order) -> None:
    """Refuses an order that could not be carried out even if the GM overruled the rules."""
    piece, rule = fray.piece(order.unit), ORDERS[order.kind]
    if fray.now.step == "over":
        raise UserError(msg("The battle is over."))
    if not fray.now.round:
        raise UserError(msg("The battle has not begun."))
    named = [piece, *map(fray.piece, order.others), *filter(None, [fray.pieces.get(order.target)])]
    for each in named:
        if not each.is_in_play or (fray.has_map and not fray.where(each)):
            raise UserError(msg("{name} is out of play.", name=each.name))
    if len(set(named)) < len(named):
        raise UserError(msg("That order names a unit twice."))
    if order.to and order.to not in fray.ground.spaces:
        raise UserError(msg("That space is not on the field."))
    if problem := _missing(fray, piece, rule, order):
        raise UserError(problem)


def _missing(fray: Fray, piece: Piece, rule: OrderRule, order: Order) -> Message | None:
    at_work = rule.aim == "work" or (rule.does == "fire" and deeds.work_key(fray, order))
    if at_work and not deeds.work_key(fray, order) and (fray.has_map or rule.does != "scale"):
        return msg("{order} needs a wall, a gate or a fortification.", order=rule.name)
    is_aimed = order.target in fray.pieces or (
        order.target in fray.people and rule.does in _AT_PEOPLE
    )
    if rule.aim in ("foe", "friend") and not (is_aimed or at_work):
        return msg("{action} needs a target.", action=rule.name)
    if rule.aim == "space" and fray.has_map and not order.to:
        return msg("{order} needs a space to go to.", order=rule.name)
    there = fray.occupied.get(order.to) if order.to and not at_work else None
    if there and not (rule.does == "move" and moving.has_room(fray, there, piece)):
        return msg("That space is taken.")
    if rule.aim == "formation" and order.formation not in tables.FORMATIONS:
        return msg("Choose a formation.")
    if order.facing not in (0, 1, 2, 3) and (rule.aim == "facing" or order.facing is not None):
        return msg("Choose the way to face.")
    if rule.does in ("pincer", "split") and not order.others:
        return msg("{order} needs a second unit.", order=rule.name)
    if order.shares and (len(order.shares) != len(order.others) + 1 or min(order.shares) < 1):
        return msg("Each needs at least one die.")
    if rule.does == "fire" and strikes.engine_of(fray, piece, order._replace(force=True)) is None:
        return _NEEDS["engines"]
    return _NEEDS["cauldron"] if rule.does == "pour" and not strikes.cauldron(piece) else None


def objection(fray: Fray, order: Order) -> Objection | None:
    """The rule that an order would break. One that makes no sense raises `UserError`."""
    order = completed(fray, order)
    require_sense(fray, order)
    piece = fray.pieces[order.unit]
    rule = _unfit(fray, piece, order) or _amiss(fray, piece, order) or _no_order(fray, piece, order)
    if rule:
        return Objection(rule)
    step: Step = "engines" if order.kind == "fire" else "orders"
    if fray.now.step != step:
        return Objection(msg("That belongs to another step: {step}.", step=tables.STEPS[step]))
    if command.whose_turn(fray) != piece.side:
        return Objection(
            msg("It is not the turn of {name}.", name=fray.sides[piece.side].name), mild=True
        )
    return None


def is_possible(fray: Fray, order: Order) -> bool:
    """Whether the unit could carry an order out, leaving aside who would give it and when."""
    piece, foe = fray.pieces[order.unit], fray.pieces.get(order.target)
    if (foe and not foe.is_in_play) or _missing(fray, piece, ORDERS[order.kind], order):
        return False
    return not (_unfit(fray, piece, order) or _amiss(fray, piece, order))


def _no_order(fray: Fray, piece: Piece, order: Order) -> Message | None:
    side, person, fired = piece.side, command.giver(fray, order), fray.commands[piece.side].fired
    if person and person not in command.leaders(fray, side):
        return msg("{name} can't give orders to that unit now.", name=person.name)
    if order.kind == "fire" and fired:
        is_spent = fired >= command.volley(fray, side)
        return (
            msg("One order fires only as many engines as the commander's Warfare.")
            if is_spent
            else None
        )
    if (person.now.orders if person else fray.commands[side].orders) or command.is_free(
        person, order
    ):
        return None
    return msg(
        "{name} has no orders left this round.",
        name=person.name if person else fray.sides[side].name,
    )


def _has(fray: Fray, piece: Piece, order: Order, tag: str) -> bool:
    match tag:
        case "hidden":
            return piece.now.is_hidden
        case "damaged":
            return piece.now.damage > 0
        case "cauldron":
            return strikes.cauldron(piece) is not None
        case "engines":
            return strikes.engine_of(fray, piece, order._replace(force=False)) is not None
    return tag == piece.now.state or tag in piece.stats.tags


def _unfit(fray: Fray, piece: Piece, order: Order) -> Message | None:
    """Why a unit can't take that kind of order, whatever its target."""
    rule, now = ORDERS[order.kind], piece.now
    if not _is_on(fray, rule):
        return msg("That order is switched off in this battle's settings.")
    if now.state == "routed" and rule.does not in ("rally", "surrender"):
        return msg("A routed unit accepts only Rally and Surrender.")
    if (
        now.is_stalled
        and rule.does != "surrender"
        and not command.is_reroll(fray, command.giver(fray, order), piece)
    ):
        return msg(
            "After a critical failure, {name} does nothing more this round.", name=piece.name
        )
    if now.aboard and rule.does not in ("move", "organise", "rally", "regroup", "surrender"):
        return msg("{name} must land first.", name=piece.name)
    for tag in rule.needs:
        if not _has(fray, piece, order, tag):
            return _NEEDS[tag]
    if rule.aim == "foe" and not deeds.can_attack(fray, piece):
        return msg("Its formation or what it carries forbids attacks.")
    if rule.does in _MOVING and not moving.pace(fray, piece):
        return msg("It can't move in that formation.")
    return None


def _amiss(fray: Fray, piece: Piece, order: Order) -> Message | None:
    """What is wrong with an order's target, space or other choice."""
    rule, free = ORDERS[order.kind], order.ignores_terrain
    foe = fray.pieces.get(order.target) or fray.people.get(order.target)
    too_far = msg("{name} can't get there.", name=piece.name)
    if rule.aim == "work" or (rule.does == "fire" and not foe):
        return _amiss_with_work(fray, piece, order)
    if rule.aim == "foe" and foe:
        return _amiss_with_foe(fray, piece, foe, order)
    if rule.aim == "friend" and isinstance(foe, Piece):
        is_beside = not fray.has_map or foe in fray.adjacent(piece)
        if (
            foe is piece
            or foe.side != piece.side
            or not (is_beside and foe.now.damage and foe.is_fighting)
        ):
            return msg("It takes an adjacent friendly unit that is damaged too.")
    if order.to and rule.does == "retreat":
        return None if order.to in moving.walks(fray, piece, free) else too_far
    if order.to and not (
        moving.can_reach(fray, piece, order.to, free) or moving.ships_at(fray, piece, order.to)
    ):
        return too_far
    if rule.aim == "formation" and (formation := tables.FORMATIONS.get(order.formation)):
        return _NEEDS["foot"] if formation.on_foot and "foot" not in piece.stats.tags else None
    if (
        rule.aim == "facing"
        and order.facing is not None
        and not (order.facing - piece.now.facing) % 2
    ):
        return msg("A wheel turns it to one of its flanks.")
    return None


def _amiss_with_work(fray: Fray, piece: Piece, order: Order) -> Message | None:
    rule, key = ORDERS[order.kind], deeds.work_key(fray, order)
    barrier = (
        fray.ground.spaces[order.to].barrier if order.to in fray.ground.spaces and order.to else ""
    )
    place = strikes.engine_of(fray, piece, order) if rule.does == "fire" else None
    spaces = 1 if place is None else strikes.engine_range(piece.engines[place])
    if not strikes.is_within(fray, piece, order.to, spaces):
        return msg("That is out of reach.")
    if key and not fray.strength(key):
        return msg("Nothing is left of it.")
    if place is not None and piece.engines[place].pierces:
        return msg("That engine does nothing to walls.")
    is_up = piece.now.is_up and order.to in fray.occupied
    if (
        rule.does == "scale"
        and fray.has_map
        and (not barrier or is_up or fray.terrain(piece).barrier)
    ):
        return msg("It takes a wall to climb, from its foot.")
    if rule.id == "batter" and fray.has_map and barrier != "gate":
        return msg("Only a gate can be battered down.")
    return msg("Those are its own side's walls.") if piece.stats.gait.holds else None


def _amiss_with_foe(fray: Fray, piece: Piece, foe: Piece | Person, order: Order) -> Message | None:
    does = ORDERS[order.kind].does
    if foe.side == piece.side:
        return msg("{name} is on the same side.", name=foe.name)
    if isinstance(foe, Piece) and (foe.now.is_hidden or foe.now.aboard):
        return msg("{name} is hidden, or on board.", name=foe.name)
    if isinstance(foe, Person) and (foe.now.attached or foe.now.has_fallen):
        return msg("{name} has fallen, or is with a unit.", name=foe.name)
    if problem := _out_of_reach(fray, piece, foe, order):
        return problem
    if (
        does == "withdraw"
        and order.to
        and order.to not in moving.walks(fray, piece, order.ignores_terrain, 2)
    ):
        return msg("{name} can't get there.", name=piece.name)
    if does not in ("pincer", "split") or not isinstance(foe, Piece):
        return None
    if not order.others:
        return msg("{order} needs a second unit.", order=ORDERS[order.kind].name)
    others = [fray.pieces[key] for key in order.others]
    if does == "pincer":
        dice, problem = command.attempt(fray, order).rank, _no_partner(fray, others[0], foe, order)
        problem = (
            problem if others[0].side == piece.side else msg("The second unit must be a friend.")
        )
    else:
        dice = strikes.strike(fray, piece, foe, order).attempt.rank
        plain = (
            _amiss_with_foe(fray, piece, p, Order("attack", piece.id, shoots=order.shoots))
            for p in others
        )
        problem = next(filter(None, plain), None)
    if not len(others) < dice or sum(order.shares or [dice]) != dice:
        return msg("There are {dice} dice to split, and each needs at least one.", dice=dice)
    return problem


def _no_partner(fray: Fray, partner: Piece, foe: Piece, order: Order) -> Message | None:
    if not partner.is_in_play:
        return msg("{name} is out of play.", name=partner.name)
    return _unfit(fray, partner, order) or _out_of_reach(fray, partner, foe, order)


def _out_of_reach(fray: Fray, piece: Piece, foe: Piece | Person, order: Order) -> Message | None:
    rule, free, there = ORDERS[order.kind], order.ignores_terrain, foe.now.at
    if rule.does == "charge" and strikes.is_in_melee(fray, piece, foe):
        return msg("It is already next to {name}, so it can't charge.", name=foe.name)
    if not fray.has_map:
        return None
    if rule.does == "charge" and isinstance(foe, Piece):
        to = order.to
        if to and there:
            is_beside = ground.distance(to, there) == 1 and moving.can_fight_from(fray, to, there)
            reaches = is_beside and moving.can_reach(fray, piece, to, free)
        else:
            reaches = moving.charge_space(fray, piece, foe, free) is not None
    elif rule.does == "blitz":
        to, met = deeds.passed(fray, piece, order)
        reaches = to is not None and any(each is foe for each, _ in met)
        reaches = (
            reaches and to is not None and moving.can_sprint(fray, piece, to, free, through=True)
        )
    elif rule.weapon == "engine":
        place = strikes.engine_of(fray, piece, order)
        reaches = place is not None and strikes.is_within(
            fray, piece, there, strikes.engine_range(piece.engines[place])
        )
    elif strikes.shoots(fray, piece, foe, order):
        reaches = strikes.is_within(
            fray, piece, there, 1 if rule.weapon == "poured" else piece.stats.range
        )
    elif strikes.is_in_melee(fray, piece, foe) and not deeds.can_strike(fray, piece, foe):
        return msg("A unit can't strike behind it.")
    else:
        reaches = strikes.is_in_melee(fray, piece, foe)
    return None if reaches else msg("{name} is out of reach.", name=foe.name)
