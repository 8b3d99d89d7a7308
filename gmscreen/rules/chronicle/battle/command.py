"""Who gives orders, how many are left, whose turn it is, and the order test."""

from gmscreen.rules.chronicle.battle import strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Request
from gmscreen.rules.events import Modifier, total_of
from gmscreen.text import msg

PER_EARLIER_ORDER = PER_MARK = WITH_A_CHARACTER = 3
LEADERLESS_WARFARE = 2
UNITS_A_SUB_COMMANDER = 2
DISCIPLINE = msg("Discipline")
_MARKS, _EARLIER, _FLOOR = msg("marks"), msg("earlier orders"), msg("never below 0")
_NO_LEADER = ChronicleSheet(abilities={"warfare": LEADERLESS_WARFARE})


def allowance(person: Person) -> int:
    """The orders that they have in a round."""
    if not person.leads:
        return 0
    own = person.sheet.rank("warfare") if person.role == "commander" else 1
    return own + person.sheet.amount("orders")


def leaders(fray: Fray, side: str) -> list[Person]:
    """Those who can give orders now, the commander first."""
    able = [
        person
        for person in fray.people.values()
        if person.side == side
        and person.leads
        and not (person.now.blow and person.is_down)
        and (
            not person.now.attached
            or "keeps_command" in fray.pieces[person.now.attached].stats.tags
        )
    ]
    return sorted(able, key=lambda person: person.role != "commander") if len(able) > 1 else able


def orders_left(fray: Fray, side: str) -> int:
    return fray.commands[side].orders + sum([person.now.orders for person in leaders(fray, side)])


def has_free_order(person: Person) -> bool:
    return not person.now.used_free_order and person.sheet.amount("free_order") > 0


def giver(fray: Fray, order: Order) -> Person | None:
    """Whoever is named, or else the first leader who has such an order to give."""
    if order.giver:
        return fray.person(order.giver)
    able = leaders(fray, fray.piece(order.unit).side)
    free = (person for person in able if is_free(person, order))
    return next(free, None) or next((p for p in able if p.now.orders), able[0] if able else None)


def is_free(person: Person | None, order: Order) -> bool:
    """Whether it is the sure Organise or Rally that a Leader of Men has each round."""
    return order.kind in ("organise", "rally") and person is not None and has_free_order(person)


def is_reroll(fray: Fray, person: Person | None, piece: Piece) -> bool:
    """Whether an Inspiring leader is giving up an order to roll the one that just failed again."""
    has_failed = fray.commands[piece.side].failed == piece.id
    return has_failed and person is not None and person.sheet.amount("order_reroll") > 0


def volley(fray: Fray, side: str) -> int:
    """How many engines one order fires."""
    commander = fray.commander(side)
    return (commander.sheet if commander else _NO_LEADER).rank("warfare")


def can_fire(fray: Fray, side: str) -> bool:
    fired = fray.commands[side].fired
    crews = (p for p in fray.armies[side] if p.stats.troop.engines and p.is_fighting)
    if not any(
        fray.is_present(p) and strikes.engine_of(fray, p, Order("fire", p.id)) is not None
        for p in crews
    ):
        return False
    return fired < volley(fray, side) and bool(fired or orders_left(fray, side))


def has_turn(fray: Fray, side: str) -> bool:
    if fray.commands[side].has_passed or not any(p.is_in_play for p in fray.armies[side]):
        return False
    if fray.now.step == "engines":
        return can_fire(fray, side)
    return orders_left(fray, side) > 0 or (
        any(map(has_free_order, leaders(fray, side)))
        and any(p.is_in_play and p.now.state != "organised" for p in fray.armies[side])
    )


def whose_turn(fray: Fray) -> str | None:
    """The side that is to give an order or fire an engine, or None if none is."""
    sequence, turn = fray.now.sequence, fray.now.turn
    if fray.now.step in ("orders", "engines"):
        for side in (*sequence[turn:], *sequence[:turn]):
            if side in fray.sides and has_turn(fray, side):
                return side
    return None


def end_turn(fray: Fray, side: str) -> None:
    if side in (sequence := fray.now.sequence):
        fray.set(turn=(sequence.index(side) + 1) % len(sequence))


def spend(fray: Fray, side: str, person: Person | None) -> None:
    if person:
        person.set(orders=max(person.now.orders - 1, 0), gave_orders=True)
    else:
        fray.command(side, orders=0)


def discipline(fray: Fray, piece: Piece) -> list[Modifier]:
    """A unit's Discipline as it stands, before any order."""
    formation = fray.formation(piece)
    parts = (
        Modifier(_MARKS, PER_MARK * piece.now.marks),
        Modifier(strikes.ATTACHED, -WITH_A_CHARACTER * bool(fray.attached(piece))),
        Modifier(formation.name, formation.discipline),
    )
    return [Modifier(DISCIPLINE, piece.profile.discipline.total), *[p for p in parts if p.value]]


def difficulty(fray: Fray, order: Order, piece: Piece | None = None) -> tuple[Modifier, ...]:
    """What an order's test must reach, for its unit or for another that it concerns."""
    piece, rule = piece or fray.piece(order.unit), tables.ORDERS[order.kind]
    modifier, earlier = rule.modifier, piece.now.ordered
    if rule.does == "form" and order.formation in tables.FORMATIONS:
        modifier = tables.FORMATIONS[order.formation].modifier
    elif rule.does == "scale" and any(gear.climbing for gear in piece.gear):
        modifier = 0
    if earlier and is_reroll(fray, giver(fray, order), piece):
        earlier -= 1
    more = (
        Modifier(rule.name, modifier),
        Modifier(_EARLIER, PER_EARLIER_ORDER * earlier),
        Modifier(tables.ORDERS["suppress"].name, piece.now.suppressed),
    )
    parts = (*discipline(fray, piece), *[part for part in more if part.value])
    return (*parts, Modifier(_FLOOR, -total)) if (total := total_of(parts)) < 0 else parts


def warfare(person: Person | None, specialty: str = "command") -> Attempt:
    sheet = person.sheet if person else _NO_LEADER
    if sheet.harm.marks:
        return ability_attempt(sheet, "warfare", specialty, tags=("battle",))
    return sheet.remembered(
        (warfare, specialty), lambda: ability_attempt(sheet, "warfare", specialty, tags=("battle",))
    )


def attempt(fray: Fray, order: Order) -> Attempt:
    """The order's test, with what the GM has added and the boons that were chosen."""
    plain = warfare(giver(fray, order))
    return (
        plain.adjusted(Request("", order.kind, options=order.options)) if order.options else plain
    )
