"""What blows do: damage and states, flight, harm to characters, and the fall of leaders."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.battle import ground, moving, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Test
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import State
from gmscreen.rules.chronicle.battle.strikes import Strike
from gmscreen.rules.chronicle.sheet import INJURIES, WOUNDS, ChronicleSheet
from gmscreen.rules.combat.health import DEAD
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.text import Message, Text, UserError, labelled, msg, nmsg

# What an attached character takes, past armour, by the state in which a hit leaves the unit.
SHARED: dict[State, int] = {"organised": 1, "disorganised": 2, "routed": 5, "destroyed": 10}
WORSE: dict[State, State] = {
    "organised": "disorganised",
    "disorganised": "routed",
    "routed": "destroyed",
}
NERVE = {"commander": 12, "hero": 9}
_DAMAGE, _ARMOUR = msg("Damage"), msg("armour")


def attack(fray: Fray, blow: Strike) -> int:
    """Rolls an attack and deals its damage. It returns the degrees."""
    who, target, what, working = blow.attacker, blow.target, "", tuple[Working, ...]()
    test = Test("attack", who, blow.attempt, total_of(blow.defence), what, working, target.id)
    if fray.context.narrates:
        names = {"name": who.name, "target": target.name}
        told = msg("{name} attacks {target}", **names)
        told = msg("{name} shoots at {target}", **names) if blow.is_shot else told
        test = test._replace(what=told, working=(Working(strikes.DEFENCE, None, blow.defence),))
    if isinstance(who, Piece) and who.now.is_hidden:
        who.set(is_hidden=False)
    degrees = fray.test(test).degrees
    if not degrees:
        return 0
    locked = _locked_with(fray, target) if blow.is_shot and isinstance(target, Piece) else []
    _deal(fray, blow, degrees)
    for other in locked:
        armour = other.profile.armour.rating if blow.armour else 0
        _deal(fray, blow._replace(target=other, armour=armour, at_engine=None), degrees)
    return degrees


def envelops(piece: Piece, foe: Piece) -> bool:
    return piece.now.standing == "envelop" and piece.now.target == foe.id and piece.is_fighting


def _locked_with(fray: Fray, piece: Piece) -> list[Piece]:
    others = fray.adjacent(piece) if fray.battle.advanced else ()
    return [other for other in others if envelops(other, piece) or envelops(piece, other)]


def _deal(fray: Fray, blow: Strike, degrees: int) -> None:
    amount, target, working = blow.damage(degrees), blow.target, tuple[Working, ...]()
    if fray.context.narrates:
        base, times = total_of(blow.base), blow.times(degrees)
        parts = Modifier(f"({base} × {times})", base * times), Modifier(_ARMOUR, -blow.armour)
        working = (Working(strikes.BASE, None, blow.base), Working(_DAMAGE, None, parts))
        working = working[len(blow.base) == 1 :]
    if isinstance(target, Person):
        wound(fray, target, amount, *working)
    elif blow.at_engine is not None:
        engine, worn = target.engines[blow.at_engine], target.now.engine_damage
        lost = min(worn.get(blow.at_engine, 0) + amount, engine.health)
        target.set(engine_damage={**worn, blow.at_engine: lost})
        name = msg("{name} ({detail})", name=engine.name, detail=target.name)
        fray.say(
            _took(name, amount, f"{engine.health - lost}/{engine.health}"), *working, tone="harm"
        )
    else:
        hurt(fray, target, amount, *working)


def _took(name: Text, amount: int, result: Text) -> Message:
    return msg("{name} takes {amount} damage: {result}", name=name, amount=amount, result=result)


def hurt(fray: Fray, piece: Piece, amount: int, *working: Working) -> None:
    """Damage that is already past a unit's armour."""
    if not piece.is_in_play:
        return
    if amount <= 0:
        fray.say(msg("{name} takes no damage", name=piece.name), *working)
        return
    state, full, riders = (
        strikes.state_after(piece, amount),
        piece.profile.health,
        fray.attached(piece),
    )
    is_broken = piece.now.state == "organised" and amount <= 2 * full and state != "organised"
    piece.set(damage=min(piece.now.damage + amount, full), marks=piece.now.marks + is_broken)
    if fray.context.narrates:
        result = f"{piece.health}/{full}" if state == "organised" else tables.STATES[state]
        fray.say(
            _took(piece.name, amount, result),
            *working,
            tone="harm" if state == "organised" else "grave",
        )
    if state != "organised":
        _enter(fray, piece, state)
    for person in riders:
        wound(fray, person, SHARED[state])


def worsen(fray: Fray, piece: Piece, state: State | None = None) -> None:
    """Takes a unit down to a state, or down by one, for any cause but damage."""
    order, was = list(SHARED), piece.now.state
    state = state or WORSE.get(was, was)
    if not piece.is_in_play or order.index(state) <= order.index(was):
        return
    if state == "disorganised":
        piece.set(marks=piece.now.marks + 1)
        state = "destroyed" if piece.now.marks >= piece.stats.ranks["endurance"] else state
    fray.say(labelled(piece.name, tables.STATES[state]), tone="grave")
    _enter(fray, piece, state)


def _enter(fray: Fray, piece: Piece, state: State) -> None:
    piece.set(state=state, damage=piece.profile.health, is_hidden=False)
    if state == "routed":
        piece.set(formation="mob", standing="", guard=None, braced_until=0, has_acted=True)
        flee(fray, piece)
    elif state == "destroyed":
        remove(fray, piece)


def remove(fray: Fray, piece: Piece, gone: str = "") -> None:
    """Takes a unit out of play. Its characters stay where it was, and its cargo shares its fate."""
    for person in fray.attached(piece):
        person.set(attached="", at=fray.where(piece))
    for cargo in fray.armies[piece.side] if piece.stats.gait.sails else ():
        if cargo.now.aboard == piece.id and cargo.is_in_play:
            if gone:
                remove(fray, cargo, gone if gone != "merged" else "left")
            else:
                worsen(fray, cargo, "destroyed")
    part(fray, piece)
    fray.put(piece, None, gone=gone, standing="", aboard="", is_hidden=False)
    if gone:
        fray.say(labelled(piece.name, tables.GONE[gone]), tone="grave")


def part(fray: Fray, piece: Piece) -> None:
    """With no map, it is no longer next to anyone."""
    if piece.now.near:
        for other in filter(None, map(fray.pieces.get, piece.now.near)):
            other.set(near=tuple(key for key in other.now.near if key != piece.id))
        piece.set(near=())


def flee(fray: Fray, piece: Piece, *, sprints: bool = True) -> None:
    """Goes straight away from the nearest enemy, or aside if barred, and maybe off the field."""
    part(fray, piece)
    start, foe = piece.now.at, fray.nearest_foe(piece, fighting=True)
    if start is None:
        return
    back = ground.facing_to(foe.now.at, start) if foe and foe.now.at else piece.now.facing
    field = fray.battle.field
    to_edge = start[1], field.width - 1 - start[0], field.height - 1 - start[1], start[0]
    for facing in (back, *sorted(((back + 1) % 4, (back + 3) % 4), key=to_edge.__getitem__)):
        if path := list(moving.straight(fray, piece, facing, sprints=sprints)):
            last = next((space for space in reversed(path) if space), start)
            fray.put(piece, last, facing=facing, dug_in=0, is_up=False)
            strikes.lose_hiding_in_the_open(fray, piece)
            if path[-1] is None:
                remove(fray, piece, "left")
            return


def wound(fray: Fray, person: Person, amount: int, *working: Working) -> None:
    """Damage past a character's armour. One who could absorb it falls only when play goes on."""
    if person.now.has_fallen:
        return
    sheet, amount = person.sheet.soaking(amount)
    before = person.now.before if person.now.blow else sheet.harm.damage
    person.set(before=before, blow=person.now.blow + amount)
    _give_sheet(person, health.with_damage(sheet, sheet.harm.damage + amount))
    left = f"{person.sheet.health_left}/{sheet.value('health')}"
    fray.say(_took(person.name, amount, left), *working, tone="harm")
    if person.is_down and not any(remedies(person)):
        fall(fray, person)


def _give_sheet(person: Person, sheet: ChronicleSheet) -> None:
    person.sheet = sheet
    if not person.in_person:
        person.set(harm=sheet.harm)


def remedies(person: Person) -> Iterator[tuple[str, int, int]]:
    """Each mark that could absorb the last blows, the fewest of it that do, and the Health left."""
    now, sheet = person.now, person.sheet
    full, endurance = sheet.value("health"), sheet.rank("endurance")
    is_as_left = sheet.harm.damage == min(now.before + now.blow, full)
    if not now.blow or now.has_fallen or not is_as_left or health.state(sheet) is DEAD:
        return
    for count in range(1, endurance - sheet.mark(INJURIES) + 1):
        if (left := full - now.before - max(now.blow - count * endurance, 0)) > 0:
            yield INJURIES, count, left
            break
    if sheet.mark(WOUNDS) + 1 < health.fatal_wounds(sheet) and full > now.before:
        yield WOUNDS, 1, full - now.before


def absorb(fray: Fray, person: Person, mark: str) -> None:
    """Takes injuries, or a wound, in place of the last blows."""
    found = next((each for each in remedies(person) if each[0] == mark), None)
    if found is None:
        raise UserError(msg("{name} can't absorb any damage that way now.", name=person.name))
    (_, count, left), sheet, name = found, person.sheet, person.name
    damage = sheet.value("health") - left
    _give_sheet(person, health.with_damage(sheet.with_mark(mark, sheet.mark(mark) + count), damage))
    person.set(blow=damage - person.now.before)
    told = nmsg("{name} takes {n} injury", "{name} takes {n} injuries", count, name=name)
    fray.say(msg("{name} takes a wound", name=name) if mark == WOUNDS else told, tone="harm")


def settle(fray: Fray) -> None:
    """Play goes on: blows can no longer be absorbed, and whoever is down falls."""
    for person in fray.people.values():
        if person.now.blow:
            person.set(blow=0)
        harm = person.sheet.harm
        if (
            (harm.damage or harm.dead or harm.marks)
            and not person.now.has_fallen
            and person.is_down
        ):
            fall(fray, person)


def fall(fray: Fray, person: Person) -> None:
    space, unit, role = fray.where(person), fray.pieces.get(person.now.attached), person.role
    person.set(has_fallen=True, attached="", at=space, orders=0, blow=0)
    fray.say(msg("{name} falls", name=person.name), tone="grave")
    near = [unit, *fray.adjacent(unit)] if unit else []
    if space:
        near = [fray.occupied[s] for s in (space, *ground.around(space)) if s in fray.occupied]
    for piece in near if role in NERVE else ():
        if piece.side == person.side and piece.is_in_play:
            what = msg("{name} sees them fall", name=piece.name)
            if not fray.test(
                Test("will", piece, fray.attempt(piece, "will"), NERVE[role], what)
            ).success:
                worsen(fray, piece)
    if role != "hero":
        succeed(fray, person.side)


def succeed(fray: Fray, side: str) -> None:
    """A side has lost a leader. The sub-commander with most Status takes over, if there is one."""
    if fray.commander(side):
        return
    leaders = [p for p in fray.people.values() if p.side == side and p.leads]
    if leaders:
        heir = max(leaders, key=lambda person: person.sheet.rank("status"))
        heir.set(role="commander")
        fray.say(msg("{name} takes command", name=heir.name))
        return
    fray.say(msg("{side} has no leader left", side=fray.sides[side].name), tone="grave")
    for piece in fray.armies[side]:
        worsen(fray, piece, "disorganised")
