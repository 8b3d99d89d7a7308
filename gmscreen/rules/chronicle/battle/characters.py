"""What leaders and heroes do in the two character steps, each of five combat rounds."""

from typing import NamedTuple

from gmscreen.rules.chronicle import arms, boon_options
from gmscreen.rules.chronicle.battle import (
    command,
    deeds,
    ground,
    harm,
    odds,
    orders,
    strikes,
    tables,
)
from gmscreen.rules.chronicle.battle.fray import Fray, Order, Test
from gmscreen.rules.chronicle.battle.pieces import CLOSE_RANGE, LONG_RANGE, Person, Piece
from gmscreen.rules.chronicle.battle.state import METRES_A_SPACE, Skirmish, Space
from gmscreen.rules.chronicle.gear import Armour, Weapon
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK, ChronicleSheet
from gmscreen.rules.combat import Request
from gmscreen.rules.combat.actions import Objection
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.text import Bilingual, Message, Text, UserError, labelled, msg, nmsg, pmsg

ROUNDS_A_STEP, MEN_A_SQUAD, WHOLE_UNIT, LEAST_STATUS = 5, 10, 20, 2
DEEDS: dict[str, Text] = {
    "attach": pmsg("battle", "Attach"),
    "detach": pmsg("battle", "Detach"),
    "move": tables.ORDERS["move"].name,
    "attack": tables.ORDERS["attack"].name,
    "fight": msg("Fight ten men"),
    "organise": tables.ORDERS["organise"].name,
    "rally": tables.ORDERS["rally"].name,
    "renounce": pmsg("battle", "Renounce"),
    "lead": pmsg("battle", "Take command"),
}
_HAND, _MISSILE = Bilingual("Hand weapon", "Arma de mano"), Bilingual("Missiles", "Proyectiles")
_ARMOUR = Bilingual("Armour", "Armadura")
_AT_FRIENDS, _AT_FOES = ("attach", "organise", "rally"), ("attack", "fight")


class Deed(NamedTuple):
    """A character's action, of a `kind` in `DEEDS`. `target` is a unit, and `to` a move's space.

    `weapon` is an id of `arms.arms`, and `options` are those of any CHFJR test.
    """

    kind: str
    leader: str
    target: str = ""
    to: Space | None = None
    weapon: str = ""
    options: dict[str, FieldValue] | None = None
    force: bool = False


def offers(fray: Fray, leader: str) -> dict[str, tuple[str, ...]]:
    """The kinds of deed that break no rule, each with the units that it can be aimed at."""
    person, found = fray.person(leader), {}
    for kind in DEEDS if fray.now.step != "over" and not person.now.has_fallen else ():
        if _untimely(fray, person, kind) or (kind == "move" and not person.now.at):
            continue
        units = (
            filter(fray.is_present, fray.pieces.values())
            if kind in (*_AT_FRIENDS, *_AT_FOES)
            else ()
        )
        targets = tuple(p.id for p in units if not _amiss(fray, person, Deed(kind, leader, p.id)))
        if targets or kind not in (*_AT_FRIENDS, *_AT_FOES):
            found[kind] = targets
    return found


def reach(fray: Fray, leader: str) -> dict[Space, int]:
    """The spaces that they can run to in what is left of the step, with the rounds each takes."""
    person = fray.person(leader)
    speed, start = person.sheet.value("sprint"), fray.where(person)
    spaces = fray.ground.open_to(ground.Gait(holds=fray.sides[person.side].defends))
    edge, found = [start] if start else [], dict[Space, int]()
    for step in range(1, (ROUNDS_A_STEP - person.now.rounds) * speed // METRES_A_SPACE + 1):
        ahead = dict.fromkeys(space for before in edge for space in ground.around(before))
        edge = [s for s in ahead if s in spaces and s not in found and s != start]
        edge = [s for s in edge if s not in fray.occupied or fray.occupied[s].side == person.side]
        found |= dict.fromkeys(edge, -(-step * METRES_A_SPACE // speed))
    return found


def objection(fray: Fray, deed: Deed) -> Objection | None:
    """The rule that a deed would break. One that makes no sense raises `UserError`."""
    person = fray.person(deed.leader)
    if fray.now.step == "over":
        raise UserError(msg("The battle is over."))
    if person.now.has_fallen:
        raise UserError(msg("{name} is out of play.", name=person.name))
    if deed.kind in (*_AT_FRIENDS, *_AT_FOES):
        if not deed.target:
            raise UserError(msg("{action} needs a target.", action=DEEDS[deed.kind]))
        if not (piece := fray.piece(deed.target)).is_in_play:
            raise UserError(msg("{name} is out of play.", name=piece.name))
    if deed.kind == "move" and deed.to not in fray.ground.spaces:
        raise UserError(msg("That space is not on the field."))
    rule = _untimely(fray, person, deed.kind) or _amiss(fray, person, deed)
    return Objection(rule) if rule else None


def _untimely(fray: Fray, person: Person, kind: str) -> Message | None:
    now, step, name = person.now, fray.now.step, person.name
    if kind == "attach" and not fray.now.round:
        return None
    wanted = {"attach": "first", "renounce": "first", "detach": "second", "lead": "second"}.get(
        kind
    )
    if step not in ("first", "second") or step != (wanted or step):
        when = tables.STEPS["second" if wanted == "second" else "first"]
        return msg("That belongs to another step: {step}.", step=when)
    if bool(now.attached) != (kind == "detach"):
        attached = msg("{name} is attached, and does nothing else.", name=name)
        return attached if now.attached else msg("{name} is not attached.", name=name)
    if step == "first" and person.leads and kind not in ("attach", "renounce"):
        return msg("In the first step a leader may only attach or renounce.")
    if step == "second" and now.gave_orders:
        return msg("{name} has given orders this round.", name=name)
    if now.rounds >= ROUNDS_A_STEP:
        return msg("{name} has used the five rounds of this step.", name=name)
    if kind == "renounce" and not person.leads:
        return msg("{name} has no command to renounce.", name=name)
    if kind == "lead" and not (
        _vacancy(fray, person) and person.sheet.rank("status") >= LEAST_STATUS
    ):
        return msg("It takes a vacant post, and Status 2 or more.")
    return None


def _vacancy(fray: Fray, person: Person) -> str:
    if not fray.commander(person.side):
        return "commander"
    own = [p for p in fray.people.values() if p.side == person.side]
    is_short = sum(p.leads for p in own) < sum(p.leader.role != "hero" for p in own)
    return "sub_commander" if is_short and not person.leads else ""


def _amiss(fray: Fray, person: Person, deed: Deed) -> Message | None:
    if deed.kind == "move":
        return (
            None
            if deed.to in reach(fray, person.id)
            else msg("{name} can't get there.", name=person.name)
        )
    piece = fray.pieces.get(deed.target)
    if piece is None:
        return None
    if (piece.side == person.side) == (deed.kind in _AT_FOES):
        same = msg("{name} is on the same side.", name=piece.name)
        return same if piece.side == person.side else msg("{name} is an enemy.", name=piece.name)
    if piece.side != person.side and piece.now.is_hidden:
        return msg("{name} is hidden, or on board.", name=piece.name)
    if deed.kind == "organise" and piece.now.state != "disorganised":
        return msg("It is not disorganised.")
    if deed.kind == "rally" and piece.now.state != "routed":
        return msg("It is not routed.")
    if not fray.has_map or not fray.now.round:
        return None
    here, there, spaces = fray.where(person), fray.where(piece), 1
    if deed.kind == "attack" and (weapon := arms.wielded(person.sheet, deed.weapon)[1]).ranged:
        spaces = CLOSE_RANGE if weapon.close_range else LONG_RANGE
    elif deed.kind == "attach":
        spaces += (
            (ROUNDS_A_STEP - person.now.rounds) * person.sheet.value("sprint") // METRES_A_SPACE
        )
    is_near = here and there and ground.distance(here, there) <= spaces
    return None if is_near else msg("{name} is out of reach.", name=piece.name)


def act(fray: Fray, deed: Deed) -> None:
    """Checks a deed and plays it. A fight with ten men uses up the step, and is played apart."""
    harm.settle(fray)
    orders.overruled(fray, objection(fray, deed), deed.force)
    _resolve(fray, deed)


def odds_of(fray: Fray, deed: Deed) -> odds.OrderOdds:
    """Of an attack, an Organise or a Rally: `hits` is the chance that its test succeeds."""
    return odds.of_play(
        fray, fray.person(deed.leader).side, lambda branch: _resolve(branch, deed), deed.target
    )


def _resolve(fray: Fray, deed: Deed) -> bool:
    person, piece, rounds = fray.people[deed.leader], fray.pieces.get(deed.target), ROUNDS_A_STEP
    told = labelled(person.name, DEEDS[deed.kind])
    told = msg("{name} ({detail})", name=told, detail=piece.name) if piece else told
    if piece and deed.kind == "attack":
        harm.attack(fray, strike(fray, person, piece, deed))
        rounds = 1
    elif piece and deed.kind in ("organise", "rally"):
        parts = tuple(command.discipline(fray, piece))
        attempt, working = (
            _adjusted(command.warfare(person), deed),
            Working(command.DISCIPLINE, None, parts),
        )
        if fray.test(
            Test("attack", person, attempt, max(total_of(parts), 0), told, (working,))
        ).success:
            has_acted = piece.now.has_acted
            deeds.act(fray, piece, Order(deed.kind, piece.id))
            piece.set(has_acted=has_acted)
        rounds = 1
    else:
        fray.say(told)
        if deed.kind == "move":
            rounds = reach(fray, person.id).get(deed.to or (0, 0), rounds)
        _take_place(fray, person, deed)
    person.set(rounds=min(person.now.rounds + rounds, ROUNDS_A_STEP))
    if fray.now.round:
        orders.judge_the_day(fray)
    return True


def _take_place(fray: Fray, person: Person, deed: Deed) -> None:
    match deed.kind:
        case "move" | "detach":
            person.set(at=deed.to or fray.where(person), attached="")
        case "attach":
            person.set(attached=deed.target, at=None)
        case "renounce":
            person.set(role="hero", orders=0)
            harm.succeed(fray, person.side)
        case "lead":
            person.set(role=_vacancy(fray, person) or "sub_commander")


def _adjusted(attempt: Attempt, deed: Deed) -> Attempt:
    return attempt.adjusted(Request("", deed.kind, options=deed.options or {}))


def strike(fray: Fray, person: Person, piece: Piece, deed: Deed) -> strikes.Strike:
    """A character's attack on a whole unit."""
    sheet, (_, weapon) = person.sheet, arms.wielded(person.sheet, deed.weapon)
    attempt = fray.under_the_sky(arms.weapon_attempt(sheet, weapon, ("battle",)), weapon.ability)
    guard = (
        *strikes.defence(fray, piece, weapon.ranged),
        Modifier(msg("a whole unit"), WHOLE_UNIT),
    )
    armour = max(piece.profile.armour.rating - weapon.piercing, 0)
    base = arms.base_damage(sheet, weapon)
    return strikes.Strike(
        person, piece, _adjusted(attempt, deed), guard, base, armour, weapon.ranged
    )


def weapons(person: Person) -> dict[str, Text]:
    """The name of each that a deed can use, by its id."""
    return {key: weapon.name for key, weapon in arms.arms(person.sheet).items()}


def boon_fields(fray: Fray, what: Order | Deed) -> tuple[Field, ...]:
    """The qualities, Glory and destiny that can be chosen for the test of an order or a deed."""
    person = command.giver(fray, what) if isinstance(what, Order) else fray.person(what.leader)
    if person is None or not person.in_person:
        return ()
    attempt = command.warfare(person)
    if isinstance(what, Deed) and what.kind == "attack" and what.target in fray.pieces:
        attempt = strike(fray, person, fray.pieces[what.target], what._replace(options={})).attempt
    return boon_options.fields_of(attempt, person.sheet)


def soldier(piece: Piece) -> ChronicleSheet:
    """One of a unit's men, on foot, with its ranks, its armour and the damage of its weapons."""
    worked, weapons = piece.profile, []
    if worked.fighting:
        weapons.append(Weapon(name=_HAND, damage_ability="", damage=worked.fighting.damage))
    if shot := worked.missile:
        is_close = shot.weapon.range == "close"
        weapon = Weapon(name=_MISSILE, damage_ability="", damage=shot.damage)
        weapons.append(weapon.evolve(close_range=is_close, long_range=not is_close))
    armour = (Armour(name=_ARMOUR, **worked.armour._asdict()),) if worked.armour.rating else ()
    ranks = {
        key: rank
        for key, rank in worked.unit.ranks.items()
        if key in piece.stats.ranks and rank != DEFAULT_RANK
    }
    return ChronicleSheet(abilities=ranks, weapons=tuple(weapons), armour=armour)


def after_skirmish(fray: Fray, skirmish: Skirmish, defeated: int, *, is_beaten: bool) -> None:
    """Each ten men who are defeated, in one fight or in several, cost their unit 1 Health."""
    person, piece = fray.people.get(skirmish.leader), fray.pieces.get(skirmish.unit)
    fray.set(skirmish=None)
    if person and piece:
        told = nmsg(
            "{name} defeats {n} man of {unit}",
            "{name} defeats {n} men of {unit}",
            defeated,
            name=person.name,
            unit=piece.name,
        )
        fray.say(told)
        squads, men = divmod(piece.now.men_lost + defeated, MEN_A_SQUAD)
        piece.set(men_lost=men)
        if squads:
            harm.hurt(fray, piece, squads)
        if is_beaten and not person.now.has_fallen:
            harm.fall(fray, person)
        if fray.now.round:
            orders.judge_the_day(fray)
