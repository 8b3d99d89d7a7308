"""The orders that an NPC commander would give. docs/forecast.md describes them.

Each order is weighed by the chance that it is obeyed, times the good that it does, where 1 is an
enemy unit destroyed. Nothing here rolls dice or changes the battle.
"""

from collections.abc import Iterator
from heapq import nsmallest
from math import inf

from gmscreen.rules.chronicle.battle import (
    command,
    deeds,
    legality,
    moving,
    routes,
    storming,
    strikes,
)
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.ground import distance
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import Space
from gmscreen.rules.chronicle.battle.tables import ORDERS
from gmscreen.rules.events import total_of

# How much of a unit is lost in each state. Health counts for up to `_WEAR` before the first.
_LOST = {"organised": 0.0, "disorganised": 0.45, "routed": 0.85, "destroyed": 1.0}
_WEAR = 0.35
# An attack is worth more if it gives an idle unit a standing order, and less if it had one.
_SETS_TO_WORK, _WOULD_ANYWAY = 2.0, 0.4
_ORGANISE, _RALLY, _REGROUP, _STORM, _ADVANCE, _READY, _FUTILE = (
    0.45,
    0.3,
    0.1,
    0.2,
    0.1,
    0.02,
    0.01,
)
# How many units are looked at for a side's orders, at least, and how many enemies for each.
_SHORTLIST, _NEAREST = 12, 3
# And how many of a garrison, for a place to storm.
_BESIEGED = 6
# How far a garrison goes to meet an enemy outside its fortification.
_SALLY = 2

Option = tuple[float, Order]


def propose(fray: Fray, side: str) -> Order | None:
    """The side's best order, or engine to fire in that step. None means that it should pass."""
    return Staff().propose(fray, side)


def is_hopeless(fray: Fray, side: str) -> bool:
    """Whether a side besieges a garrison that none of its units or engines could overcome."""
    return Staff().is_hopeless(fray, side)


class Staff:
    """Proposes orders. It remembers its sums, so one serves many plays of the same battle."""

    def __init__(self) -> None:
        self._kinds: dict[str, int] = {}
        self._damages: dict[object, list[tuple[int, float]]] = {}
        self._obedience: dict[object, float] = {}
        self._plans: dict[str, dict[str, float]] = {}
        self._planned: tuple[Fray, int] | None = None

    def propose(self, fray: Fray, side: str) -> Order | None:
        if not self._kinds:
            self._sort_into_kinds(fray)
        if fray.now.step == "engines":
            return self._volley(fray, side)
        if self._planned != (fray, fray.now.round):
            self._planned, self._plans = (fray, fray.now.round), {}
        # A round's plans are kept, and only the best is weighed again before it is given.
        was_planned = side in self._plans
        worth = self._plans.get(side) or dict.fromkeys(self._shortlist(fray, side), 9.0)
        self._plans[side], fresh = worth, dict[str, Order]()
        leaders = command.leaders(fray, side)
        giver = next((p for p in leaders if p.now.orders), None)
        while worth and (key := max(worth, key=worth.__getitem__)) not in fresh:
            if best := self._best(fray, fray.pieces[key], giver):
                worth[key], fresh[key] = best
            else:
                del worth[key]
        if worth:
            return fresh[key]
        del self._plans[side]
        if was_planned:
            return self.propose(fray, side)
        rest = (self._best(fray, piece, giver) for piece in fray.armies[side][_SHORTLIST:])
        return next((best[1] for best in rest if best), None)

    def is_hopeless(self, fray: Fray, side: str) -> bool:
        foes = [p for p in fray.pieces.values() if p.side != side and p.is_fighting]
        if not (foes and all(is_garrison(fray, foe) for foe in foes)):
            return False
        if not self._kinds:
            self._sort_into_kinds(fray)
        army = [p for p in fray.armies[side] if p.is_fighting]
        return not any(
            p.engines
            or any(self._harm(fray, p, f, order) > _FUTILE for f, order in _shots(p, foes))
            or any(
                strikes.is_in_melee(fray, p, f) and self._rounds(fray, p, f) <= storming.HOPELESS
                for f in foes
            )
            or self._assault(fray, p, foes, waits=True)
            for p in army
        )

    def _rounds(self, fray: Fray, piece: Piece, foe: Piece) -> float:
        """How many plain blows, hand to hand, it takes to break an enemy."""
        harm = self._harm(fray, piece, foe, Order("envelop", piece.id, foe.id))
        return _LOST["disorganised"] / harm if harm > 0 else inf

    def _assault(
        self, fray: Fray, piece: Piece, foes: list[Piece], *, waits: bool = False
    ) -> storming.Assault | None:
        ways = (
            way
            for foe in foes
            for way in storming.assaults(
                fray, piece, foe, self._rounds(fray, piece, foe), waits=waits
            )
        )
        return min(ways, key=lambda way: way.rounds, default=None)

    def _siege(self, fray: Fray, piece: Piece, *, is_futile: bool) -> Iterator[Option]:
        """The best assault is made first, and a unit that has none keeps out of the way."""
        foes = _nearest(fray, piece, _BESIEGED)
        if any(self._harm(fray, piece, f, order) > _FUTILE for f, order in _shots(piece, foes[:1])):
            yield from _manoeuvres(fray, piece, foes, is_futile=is_futile)
            return
        way = self._assault(fray, piece, foes)
        if way is None:
            if to := storming.way_out(fray, piece):
                yield _ADVANCE, Order("move", piece.id, to=to)
            return
        weight = 2 * storming.HOPELESS / (storming.HOPELESS + 2 * way.rounds)
        if way.post is None or way.barrier is None:
            for good, order in _manoeuvres(fray, piece, [way.foe], is_futile=True):
                yield good * weight, order
        elif way.post == piece.now.at:
            good, order = _storm(fray, piece, way.barrier)
            yield good * weight, order
        elif to := routes.step_towards(fray, piece, way.post, 0):
            yield 2 * _ADVANCE * weight, Order("move", piece.id, to=to)

    def _sort_into_kinds(self, fray: Fray) -> None:
        seen: dict[str, int] = {}
        for piece in fray.pieces.values():
            own = piece.profile
            kind = (
                piece.side,
                piece.stats.ranks,
                own.discipline,
                own.armour,
                own.fighting,
                own.missile,
            )
            self._kinds[piece.id] = seen.setdefault(repr((kind, piece.stats.troop.gear)), len(seen))

    def _shortlist(self, fray: Fray, side: str) -> list[str]:
        """In a large army: the broken, then the idle, the most obedient first."""
        army = [piece for piece in fray.armies[side] if piece.is_in_play]
        most = max(_SHORTLIST, 2 * command.orders_left(fray, side))
        if len(army) > most:
            army.sort(key=lambda p: (p.now.state != "disorganised", p.profile.discipline.terms))
            idle = (p for p in army if p.now.state == "disorganised" or not _is_at_work(fray, p))
            army = [piece for piece, _ in zip(idle, range(most), strict=False)] or army[:most]
        return [piece.id for piece in army]

    def _best(self, fray: Fray, piece: Piece, giver: Person | None) -> Option | None:
        if not piece.is_in_play or piece.now.is_stalled or (fray.has_map and not fray.where(piece)):
            return None
        options = [
            (good * self._obeys(fray, piece, o, giver), o) for good, o in self._options(fray, piece)
        ]
        options.sort(key=lambda option: -option[0])
        return next((o for o in options if o[0] > 0 and legality.is_possible(fray, o[1])), None)

    def _obeys(self, fray: Fray, piece: Piece, order: Order, giver: Person | None) -> float:
        if order.kind in ("organise", "rally") and command.is_free(
            command.giver(fray, order), order
        ):
            return 1.0
        if giver is None and not fray.commands[piece.side].orders:
            return 0.0
        now = piece.now
        key = (
            self._kinds[piece.id],
            order.kind,
            now.marks,
            now.ordered,
            now.formation,
            now.suppressed,
            giver and giver.id,
        )
        if key not in self._obedience:
            difficulty = total_of(command.difficulty(fray, order))
            grades = strikes.grades(
                command.warfare(giver).expression, difficulty, fray.context.rules
            )
            self._obedience[key] = sum(grades[2:])
        return self._obedience[key]

    def _options(self, fray: Fray, piece: Piece) -> Iterator[Option]:
        now = piece.now
        if now.state == "routed":
            yield _RALLY, Order("rally", piece.id)
            return
        if now.state == "disorganised":
            yield _ORGANISE, Order("organise", piece.id)
        elif now.damage:
            yield _REGROUP * now.damage / piece.profile.health, Order("regroup", piece.id)
        formation = fray.formation(piece)
        if formation.id == "mob" or not (
            formation.attacks and (formation.moves or fray.adjacent(piece))
        ):
            yield _ADVANCE, Order("form", piece.id, formation="battle")
        foes = _nearest(fray, piece)
        attacks = list(self._attacks(fray, piece, foes)) if not now.aboard else []
        yield from attacks
        if not foes or any(good > _FUTILE for good, _ in attacks):
            return
        if is_garrison(fray, foes[0]) and _can_storm(fray, piece):
            yield from self._siege(fray, piece, is_futile=bool(attacks))
        else:
            yield from _manoeuvres(fray, piece, foes, is_futile=bool(attacks))

    def _attacks(self, fray: Fray, piece: Piece, foes: list[Piece]) -> Iterator[Option]:
        if not deeds.can_attack(fray, piece):
            return
        weight = _SETS_TO_WORK
        if piece.now.has_acted or _is_at_work(fray, piece, foes):
            weight = 1.0 if piece.now.has_acted else _WOULD_ANYWAY
        is_engaged = any(strikes.is_in_melee(fray, piece, foe) for foe in foes)
        for foe in (each for each in foes if not each.now.is_hidden):
            if strikes.is_in_melee(fray, piece, foe) and not deeds.can_strike(fray, piece, foe):
                yield _ADVANCE, Order("reverse", piece.id)
            for order in _blows(fray, piece, foe, is_engaged=is_engaged):
                yield weight * self._harm(fray, piece, foe, order), order

    def _harm(self, fray: Fray, piece: Piece, foe: Piece, order: Order) -> float:
        """The mean share of an enemy that an attack takes."""
        now, theirs, kinds = piece.now, foe.now, self._kinds
        sheltered = theirs.at in fray.ground.works or theirs.work, theirs.guard, theirs.formation
        worn = sheltered[0] and sum(fray.now.wear.values())
        key = (
            (kinds[piece.id], kinds[foe.id], order.kind, order.shoots, order.engine, now.marks),
            (
                fray.terrain(foe).id,
                sheltered,
                worn,
                len(foe.now.used_gear),
                order.kind == "fire" and piece.id,
            ),
        )
        if key not in self._damages:
            self._damages[key] = strikes.damages(fray, strikes.strike(fray, piece, foe, order))
        full, mean = foe.profile.health, 0.0
        before = _LOST[theirs.state] or _WEAR * theirs.damage / full
        for damage, chance in self._damages[key]:
            if damage and chance:
                after = _LOST[strikes.state_after(foe, damage)]
                mean += chance * ((after or _WEAR * (theirs.damage + damage) / full) - before)
        return mean

    def _volley(self, fray: Fray, side: str) -> Order | None:
        """Engines wear a stronghold down, break a gate, or shoot where it hurts most."""
        options: list[Option] = []
        for piece in fray.armies[side]:
            if not (piece.stats.troop.engines and piece.is_fighting and fray.is_present(piece)):
                continue
            foes = [foe for foe in _nearest(fray, piece) if not foe.now.is_hidden]
            gates = [] if piece.stats.gait.holds else [*_held_works(fray), *_gates(fray)]
            for place in piece.engines:
                shots = [Order("fire", piece.id, foe.id, engine=place) for foe in foes]
                shots += [Order("fire", piece.id, to=gate, engine=place) for gate in gates]
                for order in (each for each in shots if legality.is_possible(fray, each)):
                    foe = fray.pieces.get(order.target)
                    options.append(
                        (self._harm(fray, piece, foe, order) if foe else _ADVANCE, order)
                    )
        good, best = max(options, key=lambda option: option[0], default=(0.0, None))
        return best if good > _FUTILE else None


def _blows(fray: Fray, piece: Piece, foe: Piece, *, is_engaged: bool) -> Iterator[Order]:
    """Each way in which a unit could attack that enemy now."""
    blow = "ambush" if piece.now.is_hidden and fray.battle.advanced else "attack"
    leaves = not _stays(fray, piece, foe)
    if deeds.can_strike(fray, piece, foe):
        yield Order(blow, piece.id, foe.id)
    elif leaves and not is_engaged:
        to = moving.charge_space(fray, piece, foe)
        if to or not fray.has_map:
            yield Order("charge", piece.id, foe.id, to)
    if strikes.is_within(fray, piece, foe.now.at, piece.stats.range):
        yield Order(blow, piece.id, foe.id, shoots=True)
    tramples = leaves and fray.battle.advanced and piece.stats.gait.rides
    for kind in ["trample"] * tramples + ["pour"] * bool(piece.stats.troop.gear):
        if legality.is_possible(fray, order := Order(kind, piece.id, foe.id)):
            yield order


def _gates(fray: Fray) -> list[Space]:
    return (
        []
        if fray.ground.breached
        else [s for s, t in fray.ground.spaces.items() if t.barrier == "gate"]
    )


def _held_works(fray: Fray) -> list[Space]:
    """A space, of no wall, in each stronghold that shelters a garrison."""
    works, spaces = fray.ground.works, fray.ground.spaces
    held = {works[s].id for s, p in fray.occupied.items() if s in works and p.stats.gait.holds}
    marks = {w.id: s for s, w in works.items() if w.id in held and not spaces[s].barrier}
    return list(marks.values())


def _shots(piece: Piece, foes: list[Piece]) -> Iterator[tuple[Piece, Order]]:
    for foe in foes if piece.stats.range else ():
        yield foe, Order("attack", piece.id, foe.id, shoots=True)


def _can_storm(fray: Fray, piece: Piece) -> bool:
    gait = piece.stats.gait
    return bool(piece.now.at) and not (
        gait.holds or gait.sails or piece.engines or _saps(fray, piece)
    )


def _saps(fray: Fray, piece: Piece) -> bool:
    ranks = piece.stats.ranks
    is_able = "engineers" in piece.stats.tags and ranks["warfare"] > ranks["athletics"]
    return fray.battle.advanced and is_able


def _storm(fray: Fray, piece: Piece, barrier: Space) -> Option:
    kind = "sap" if _saps(fray, piece) else "scale" if routes.climbs(piece) else "batter"
    now = piece.now
    is_at_it = now.standing == kind and ORDERS[kind].then == "carry_on" and not now.has_acted
    return _STORM * (_WOULD_ANYWAY / 4 if is_at_it else 1), Order(kind, piece.id, to=barrier)


def _nearest(fray: Fray, piece: Piece, most: int = _NEAREST) -> list[Piece]:
    """The enemies to think of: those in sight and still fighting, while there are any."""
    side, start = piece.side, fray.where(piece)
    if start is None:
        foes = [p for p in fray.pieces.values() if p.side != side and fray.is_present(p)]
        near = piece.now.near
        return nsmallest(
            most,
            foes,
            key=lambda p: (p.now.is_hidden, p.id not in near, not p.is_fighting, len(p.now.near)),
        )
    x, y = start
    gaps = [
        (abs(a - x) + abs(b - y), p.id) for (a, b), p in fray.occupied.items() if p.side != side
    ]
    gaps.sort()
    foes = []
    for _, key in gaps:
        if (foe := fray.pieces[key]).now.state != "routed" and not foe.now.is_hidden:
            foes.append(foe)
            if len(foes) == most:
                break
    return foes or [fray.pieces[key] for _, key in gaps[:most]]


def _is_at_work(fray: Fray, piece: Piece, foes: list[Piece] | None = None) -> bool:
    """Whether its standing order will have it attack. With no `foes`, archers are taken to."""
    rule = ORDERS.get(piece.now.standing)
    if rule is None or rule.then != "attack":
        return False
    reach = piece.stats.range
    if reach and (not foes or strikes.is_within(fray, piece, foes[0].now.at, reach)):
        return True
    return any(
        p.side != piece.side and deeds.can_strike(fray, piece, p) for p in fray.adjacent(piece)
    )


def is_garrison(fray: Fray, piece: Piece) -> bool:
    now = piece.now
    is_inside = now.work or now.at in fray.ground.works or fray.terrain(piece).barrier
    return piece.stats.gait.holds and piece.is_fighting and bool(is_inside)


def _stays(fray: Fray, piece: Piece, foe: Piece) -> bool:
    """A garrison waits for the enemy to come in, until its side is three to one."""
    here, there = piece.now.at, foe.now.at
    if not is_garrison(fray, piece):
        return False
    if there in fray.ground.works or fray.terrain(foe).barrier or foe.now.is_up:
        return not (
            there in fray.ground.works or (here and there and distance(here, there) <= _SALLY)
        )
    fighting = [p.side == piece.side for p in fray.pieces.values() if p.is_fighting]
    return sum(fighting) < 3 * (len(fighting) - sum(fighting))


def _manoeuvres(
    fray: Fray, piece: Piece, foes: list[Piece], *, is_futile: bool
) -> Iterator[Option]:
    """What a unit does with nobody worth attacking in reach: wait, storm a wall, or close."""
    now, foe = piece.now, foes[0]
    if _stays(fray, piece, foe):
        if not now.standing:
            yield _READY, Order("ready", piece.id)
        return
    start, goal = fray.where(piece), foe.now.at
    if not (start and goal) or strikes.is_in_melee(fray, piece, foe):
        return
    if any(
        strikes.is_within(fray, piece, goal, strikes.engine_range(e))
        for e in piece.engines.values()
    ):
        return
    if barrier := routes.barrier_ahead(fray, piece, goal):
        yield _storm(fray, piece, barrier)
        return
    reach = 1 if is_futile else max(piece.stats.range, 1)
    if to := routes.step_towards(fray, piece, goal, reach if distance(start, goal) > reach else 1):
        yield _ADVANCE * (1 + 1 / (1 + distance(to, goal))), Order("move", piece.id, to=to)
