"""What a unit does once it obeys. Each effect is a function, which an order's row names."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from gmscreen.rules.chronicle.battle import ground, harm, moving, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order, Test
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import METRES_A_SPACE, Space
from gmscreen.rules.events import Modifier, total_of
from gmscreen.text import Text, labelled, msg

AGAINST_WORKS = 12
SUPPRESSION = 3
_SHIELDS, _FURTHER = msg("shields"), msg("enemies already passed")


def act(fray: Fray, piece: Piece, order: Order, degrees: int = 1) -> None:
    """Carries an order out, and makes it the unit's standing order."""
    rule = tables.ORDERS[order.kind]
    if rule.does != "fire":
        piece.set(
            standing=rule.id,
            target=order.target,
            to=order.to,
            trigger=order.trigger,
            has_acted=True,
            guard=None,
            braced_until=0,
            stance=rule.defence or piece.now.stance,
        )
    if rule.does == "regroup":
        piece.set(damage=max(piece.now.damage - degrees, 0))
        fray.say(labelled(piece.name, f"{piece.health}/{piece.profile.health}"), tone="good")
    else:
        _EFFECTS[rule.does](fray, piece, order)


def foe_of(fray: Fray, order: Order) -> Piece | Person:
    return fray.pieces.get(order.target) or fray.people[order.target]


def can_attack(fray: Fray, piece: Piece) -> bool:
    return fray.formation(piece).attacks and all(gear.attacks for gear in piece.gear)


def can_strike(fray: Fray, piece: Piece, foe: Piece | Person) -> bool:
    """Hand to hand and, with facing, not behind it."""
    is_behind = fray.battle.facing and strikes.is_behind(piece, foe.now.at)
    return not is_behind and strikes.is_in_melee(fray, piece, foe)


def join(fray: Fray, piece: Piece, other: Piece) -> None:
    """With no map, two units are next to each other from now on."""
    if not fray.has_map and other.id not in piece.now.near and other is not piece:
        piece.set(near=(*piece.now.near, other.id))
        other.set(near=(*other.now.near, piece.id))


def go(fray: Fray, piece: Piece, to: Space | None, facing: int | None = None) -> bool:
    """Moves a unit, with all that this sets off. It returns whether the unit can still act."""
    start = fray.where(piece)
    for foe in fray.adjacent(piece) if fray.battle.advanced else ():
        if harm.envelops(foe, piece) and piece.is_fighting:
            _blow(fray, foe, piece, Order("attack", foe.id, piece.id))
    if not piece.is_fighting:
        return False
    harm.part(fray, piece)
    if to and start:
        if to in fray.occupied:  # a unit that was routed on the way has stopped there
            return False
        way = ground.facing_to(start, to) if facing is None else facing
        fray.put(piece, to, facing=way, aboard="", dug_in=0, is_up=False)
        strikes.lose_hiding_in_the_open(fray, piece)
        if fray.context.narrates and not piece.now.is_hidden:
            metres = METRES_A_SPACE * ground.distance(start, to)
            fray.say(msg("{name} moves {metres} m", name=piece.name, metres=metres))
        _arrive(fray, piece)
    else:
        piece.set(aboard="", dug_in=0, is_up=False)
    return piece.is_fighting and piece.now.at == to


def _arrive(fray: Fray, piece: Piece) -> None:
    for other in fray.adjacent(piece):
        if other.now.is_hidden and other.side != piece.side and not is_waiting(other):
            other.set(is_hidden=False)
            fray.say(msg("{name} is found", name=other.name))
    for watcher in list(fray.watchers.values()):
        if watcher.side != piece.side and is_waiting(watcher) and not watcher.now.trigger:
            in_range = fray.has_map and strikes.is_within(
                fray, watcher, piece.now.at, watcher.stats.range
            )
            if (
                piece.is_in_play
                and not piece.now.is_hidden
                and (in_range or can_strike(fray, watcher, piece))
            ):
                spring(fray, watcher, piece)


def is_waiting(piece: Piece) -> bool:
    return piece.now.standing == "ready" and piece.is_fighting and not piece.now.is_stalled


def spring(fray: Fray, piece: Piece, foe: Piece | None, dice: int = 0) -> None:
    """A Ready unit makes the move that it was given, or else attacks."""
    fray.say(msg("{name} was ready", name=piece.name))
    to = piece.now.to
    piece.set(
        standing="move" if to else "attack", target=foe.id if foe else "", to=None, trigger=""
    )
    piece.set(has_acted=True)
    if to and moving.can_reach(fray, piece, to):
        go(fray, piece, to)
    elif foe and not to and can_attack(fray, piece):
        _blow(
            fray, piece, foe, Order("attack", piece.id, foe.id), tables.ORDERS["hammer"].name, dice
        )


def _blow(
    fray: Fray, piece: Piece, foe: Piece | Person, order: Order, cause: Text = "", dice: int = 0
) -> int:
    blow = strikes.strike(fray, piece, foe, order)
    if not blow.is_shot and isinstance(foe, Piece):
        join(fray, piece, foe)
    if (
        not fray.battle.facing
        and piece.now.at
        and foe.now.at
        and not fray.formation(piece).shelters
    ):
        piece.set(facing=ground.facing_to(piece.now.at, foe.now.at))
    return harm.attack(
        fray, blow._replace(attempt=blow.attempt.with_dice(cause, dice)) if dice else blow
    )


def _strike(fray: Fray, piece: Piece, order: Order) -> None:
    _blow(fray, piece, foe_of(fray, order), order)


def _charge(fray: Fray, piece: Piece, order: Order) -> None:
    foe = fray.pieces[order.target]
    to = order.to or moving.charge_space(fray, piece, foe, order.ignores_terrain)
    there, was_hidden = foe.now.at, piece.now.is_hidden
    if to and there and not go(fray, piece, to, ground.facing_to(to, there)):
        return
    if not fray.has_map:
        if not go(fray, piece, None):
            return
        join(fray, piece, foe)
        _arrive(fray, piece)
    if foe.now.at == there and _is_met(fray, piece, foe):
        piece.set(is_hidden=was_hidden)
        _blow(fray, piece, foe, order)


def _is_met(fray: Fray, piece: Piece, foe: Piece) -> bool:
    """A unit that is set for a charge strikes first. It returns whether the charge goes on."""
    is_set = foe.now.braced_until >= max(fray.now.round, 1) and foe.is_fighting
    if is_set and piece.is_fighting and can_attack(fray, foe) and can_strike(fray, foe, piece):
        blow = strikes.strike(fray, foe, piece, Order("attack", foe.id, piece.id))
        doubled = Modifier(tables.ORDERS["set"].name, total_of(blow.base))
        foe.set(braced_until=0)
        harm.attack(fray, blow._replace(base=(*blow.base, doubled)))
    return piece.is_fighting and foe.is_in_play


def _move(fray: Fray, piece: Piece, order: Order) -> None:
    ships = fray.occupied.get(order.to) if order.to else fray.pieces.get(order.target)
    if ships and moving.has_room(fray, ships, piece):
        harm.part(fray, piece)
        fray.put(piece, None, aboard=ships.id, dug_in=0, is_hidden=False)
        fray.say(msg("{name} boards {ships}", name=piece.name, ships=ships.name))
    else:
        go(fray, piece, order.to, order.facing)


def _defend(fray: Fray, piece: Piece, order: Order) -> None:
    attempt = fray.attempt(piece, "agility").with_dice(_SHIELDS, "shields" in piece.stats.tags)
    what = msg("Defence of {name}", name=piece.name)
    piece.set(guard=fray.total("defend", piece, attempt, what))


def _withdraw(fray: Fray, piece: Piece, order: Order) -> None:
    foe = foe_of(fray, order)
    threat = foe.now.at
    _blow(fray, piece, foe, order)
    to = order.to or (
        moving.away(fray, piece, threat, share=2) if threat and piece.now.at else None
    )
    if to or not fray.has_map:
        go(fray, piece, to, piece.now.facing)


def _organise(fray: Fray, piece: Piece, order: Order) -> None:
    piece.set(state="organised", damage=0)
    fray.say(labelled(piece.name, tables.STATES["organised"]), tone="good")


def _rally(fray: Fray, piece: Piece, order: Order) -> None:
    if piece.now.state == "routed":
        piece.set(state="disorganised")
    fray.say(labelled(piece.name, tables.STATES[piece.now.state]), tone="good")


def _ready(fray: Fray, piece: Piece, order: Order) -> None:
    fray.watchers[piece.id] = piece


def _retreat(fray: Fray, piece: Piece, order: Order) -> None:
    go(fray, piece, order.to)
    if piece.is_fighting and not order.to:
        harm.flee(fray, piece, sprints=False)
    piece.set(to=None)


def _surrender(fray: Fray, piece: Piece, order: Order) -> None:
    harm.remove(fray, piece, "surrendered")


def passed(
    fray: Fray, piece: Piece, order: Order
) -> tuple[Space | None, list[tuple[Piece, Space | None]]]:
    """Where a Blitz ends, and each enemy on the way with the space that it is struck from."""
    start, foe = piece.now.at, fray.pieces[order.target]
    to = order.to or moving.blitz_space(fray, piece, foe, order.ignores_terrain)
    if not (start and to):
        return None, [(fray.pieces[key], None) for key in (order.target, *order.others)]
    path = [start, *ground.line(start, to)]
    met = [(fray.occupied.get(space), before) for before, space in pairwise(path)]
    return to, [(other, before) for other, before in met if other and other.side != piece.side]


def _blitz(fray: Fray, piece: Piece, order: Order) -> None:
    to, foes = passed(fray, piece, order)
    for earlier, (foe, start) in enumerate(foes):
        if foe.is_in_play and piece.is_fighting:
            blow = strikes.strike(fray, piece, foe, order, start)
            harm.attack(fray, blow._replace(attempt=blow.attempt.with_penalty(_FURTHER, earlier)))
    if to in fray.occupied and to:  # an enemy has fled there
        free = moving.open_ground(fray, piece).keys() - fray.occupied.keys()
        to = next((space for space in ground.around(to) if space in free), None)
    if piece.is_fighting:
        go(fray, piece, to)


def _pushed(fray: Fray, piece: Piece, foe: Piece, spaces: int) -> None:
    here, there = piece.now.at, foe.now.at
    if here and there:
        (across, down), open_to_it = (
            ground.STEPS[ground.facing_to(here, there)],
            moving.open_ground(fray, foe),
        )
        to = there
        for _ in range(spaces):
            if (step := (to[0] + across, to[1] + down)) not in open_to_it or step in fray.occupied:
                break
            to = step
        spaces = ground.distance(there, to)
        if spaces:
            fray.put(foe, to, dug_in=0, is_up=False)
    harm.part(fray, foe)
    fray.say(msg("{name} is pushed back {metres} m", name=foe.name, metres=METRES_A_SPACE * spaces))


def _against(order: Order, name: Text, target: Text) -> Text:
    what = labelled(name, tables.ORDERS[order.kind].name)
    return msg("{name} ({detail})", name=what, detail=target)


def _push(fray: Fray, piece: Piece, order: Order) -> None:
    foe = fray.pieces[order.target]
    attempt, what = (
        strikes.strike(fray, piece, foe, order).attempt,
        _against(order, piece.name, foe.name),
    )
    piece.set(is_hidden=False)
    if degrees := fray.test(
        Test("attack", piece, attempt, foe.passive("athletics"), what, (), foe.id)
    ).degrees:
        _pushed(fray, piece, foe, degrees)


def _hammer(fray: Fray, piece: Piece, order: Order) -> None:
    foe = fray.pieces[order.target]
    piece.set(is_hidden=False)
    if fray.wins(piece, foe, "athletics", _against(order, piece.name, foe.name)):
        _pushed(fray, piece, foe, max(foe.profile.movement // METRES_A_SPACE // 2, 1))
        for key in order.others:
            join(fray, fray.pieces[key], foe)
        for anvil in fray.adjacent(foe):
            if anvil.side == piece.side and is_waiting(anvil) and can_strike(fray, anvil, foe):
                spring(fray, anvil, foe, 1)


def _pincer(fray: Fray, piece: Piece, order: Order) -> None:
    foe, partner = fray.pieces[order.target], fray.pieces[order.others[0]]
    partner.set(standing=order.kind, target=foe.id, has_acted=True, guard=None)
    # They strike together, so the second blow lands even if the first makes the enemy flee.
    blows = [strikes.strike(fray, each, foe, order) for each in (piece, partner)]
    for each, blow in zip((piece, partner), blows, strict=True):
        if foe.is_in_play:
            join(fray, each, foe)
            harm.attack(fray, blow)


def shared(dice: int, parts: int, shares: Sequence[int] = ()) -> list[int]:
    """Dice split as the order says, or else evenly, with the odd ones to the first."""
    return list(shares) or [dice // parts + (n < dice % parts) for n in range(parts)]


def _split(fray: Fray, piece: Piece, order: Order) -> None:
    foes = [fray.pieces[key] for key in (order.target, *order.others)]
    blows = [strikes.strike(fray, piece, foe, order) for foe in foes]
    for n, (foe, blow) in enumerate(zip(foes, blows, strict=True)):
        dice = shared(blow.attempt.rank, len(foes), order.shares)[n]
        if foe.is_in_play and piece.is_in_play:
            harm.attack(fray, blow._replace(attempt=blow.attempt._replace(rank=dice)))


def _suppress(fray: Fray, piece: Piece, order: Order) -> None:
    foe = fray.pieces[order.target]
    if (degrees := _blow(fray, piece, foe, order)) and foe.is_in_play:
        amount = SUPPRESSION + degrees - 1
        foe.set(suppressed=max(amount, foe.now.suppressed), suppressed_until=fray.now.round + 1)
        fray.say(msg("Orders to {name} are at +{amount}", name=foe.name, amount=foe.now.suppressed))


def _reform(fray: Fray, piece: Piece, order: Order) -> None:
    lost, kept = sorted((fray.pieces[order.target], piece), key=lambda p: (p.health, -p.now.marks))
    for person in fray.attached(lost):
        person.set(attached=kept.id)
    harm.remove(fray, lost, "merged")
    _organise(fray, kept, order)


def work_key(fray: Fray, order: Order) -> str:
    """What an order would wear down: a wall or gate by its space, or else the work there."""
    if order.to is None:
        return order.target if fray.work(order.target) else ""
    terrain, work = fray.ground.spaces.get(order.to), fray.ground.works.get(order.to)
    return ground.key_of(order.to) if terrain and terrain.barrier else work.id if work else ""


def work_name(fray: Fray, key: str) -> Text:
    if work := fray.work(key):
        return tables.WORKS[work.kind].name
    space = ground.space_of(key)
    return fray.ground.spaces[space].name if space else ""


def _breach(fray: Fray, piece: Piece, order: Order) -> None:
    rule, key = tables.ORDERS[order.kind], work_key(fray, order)
    attempt, name = fray.attempt(piece, rule.ability or "warfare"), work_name(fray, key)
    for gear in piece.gear if rule.ability == "athletics" else ():
        attempt = attempt.with_dice(gear.name, gear.battering)
    test = Test("attack", piece, attempt, AGAINST_WORKS, _against(order, piece.name, name))
    piece.set(is_hidden=False)
    if lost := min(fray.test(test).degrees, fray.strength(key)):
        fray.set(wear={**fray.now.wear, key: fray.now.wear.get(key, 0) + lost})
        left = fray.strength(key)
        told = msg("{name} loses {lost}, and has {left} left", name=name, lost=lost, left=left)
        fray.say(
            told if left else msg("{name}: a breach is made", name=name),
            tone="harm" if left else "grave",
        )
    if not fray.strength(key) and rule.then == "carry_on":
        _drop(piece, lambda gear: gear.battering > 0 or gear.crawls)
        piece.set(standing="attack", to=None)


def _drop(piece: Piece, is_spent: Callable[[tables.Gear], bool]) -> None:
    piece.set(used_gear=(*piece.now.used_gear, *(gear.id for gear in piece.gear if is_spent(gear))))


def _scale(fray: Fray, piece: Piece, order: Order) -> None:
    attempt = fray.attempt(piece, "athletics")
    for gear in piece.gear:
        attempt = attempt.with_dice(gear.name, gear.climbing)
    test = Test(
        "attack",
        piece,
        attempt,
        AGAINST_WORKS,
        labelled(piece.name, tables.ORDERS[order.kind].name),
    )
    piece.set(is_hidden=False)
    if piece.now.is_up or any(gear.climbs for gear in piece.gear) or fray.test(test).success:
        fray.say(msg("{name} reaches the top of the wall", name=piece.name), tone="good")
        _drop(piece, lambda gear: gear.crawls or not gear.attacks)
        piece.set(standing="attack", to=None, is_up=True)
        if order.to and order.to not in fray.occupied:
            go(fray, piece, order.to)


def _brace(fray: Fray, piece: Piece, order: Order) -> None:
    piece.set(braced_until=fray.now.round + 1)


def _burn(fray: Fray, piece: Piece, order: Order) -> None:
    fray.say(msg("{name} lays waste to the land", name=piece.name), tone="harm")
    fray.losses += [(fray.battle.land, resource, 1) for resource in ("population", "wealth")]


def _pour(fray: Fray, piece: Piece, order: Order) -> None:
    foe, gear = fray.pieces[order.target], strikes.cauldron(piece)
    degrees = _blow(fray, piece, foe, order)
    _drop(piece, lambda each: each is gear)
    if degrees and gear and gear.burns and foe.is_in_play:
        rounds = fray.amount("2d6", msg("Rounds that it burns"))
        foe.set(burning=gear.poured * degrees, burning_until=fray.now.round + rounds)


def _fire(fray: Fray, piece: Piece, order: Order) -> None:
    place = strikes.engine_of(fray, piece, order) or 0
    if order.target in fray.pieces or order.target in fray.people:
        _strike(fray, piece, order)
    else:
        _breach(fray, piece, order)
    piece.set(fired_in={**piece.now.fired_in, place: fray.now.round})


def _turn(fray: Fray, piece: Piece, order: Order) -> None:
    piece.set(facing=(piece.now.facing + 2) % 4 if order.facing is None else order.facing)
    fray.say(msg("{name} faces {way}", name=piece.name, way=tables.FACINGS[piece.now.facing]))


def _form(fray: Fray, piece: Piece, order: Order) -> None:
    piece.set(formation=order.formation)
    fray.say(labelled(piece.name, tables.FORMATIONS[order.formation].name))


_EFFECTS: dict[str, Callable[[Fray, Piece, Order], None]] = {
    "strike": _strike,
    "envelop": _strike,
    "charge": _charge,
    "move": _move,
    "defend": _defend,
    "withdraw": _withdraw,
    "organise": _organise,
    "rally": _rally,
    "ready": _ready,
    "retreat": _retreat,
    "surrender": _surrender,
    "blitz": _blitz,
    "push": _push,
    "hammer": _hammer,
    "pincer": _pincer,
    "split": _split,
    "suppress": _suppress,
    "reform": _reform,
    "breach": _breach,
    "scale": _scale,
    "brace": _brace,
    "burn": _burn,
    "pour": _pour,
    "fire": _fire,
    "turn": _turn,
    "form": _form,
}
