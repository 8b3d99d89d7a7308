"""The steps of a battle: placement, terms, and those of each round."""

from gmscreen.rules.chronicle.battle import command, deeds, harm, moving, orders, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Test
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import Command, Space, Step
from gmscreen.rules.combat.actions import Objection
from gmscreen.rules.events import total_of
from gmscreen.text import Message, UserError, labelled, msg

_ROUND: tuple[Step, ...] = ("initiative", "engines", "first", "orders", "second", "standing")


def next_to_place(fray: Fray) -> list[Piece | Person]:
    """All that is not yet on the map, in the order in which the rules place it."""
    if not fray.has_map:
        return []
    defenders_first = sorted(fray.sides, key=lambda side: not fray.sides[side].defends)
    placed = {side: sum(bool(fray.where(p)) for p in army) for side, army in fray.armies.items()}
    turns = [
        (turn, n, piece)
        for n, side in enumerate(defenders_first)
        for turn, piece in enumerate(
            (p for p in fray.armies[side] if p.is_in_play and not (p.now.at or p.now.aboard)),
            placed[side],
        )
    ]
    people = [
        p for p in fray.people.values() if not (p.now.at or p.now.attached or p.now.has_fallen)
    ]
    people.sort(
        key=lambda p: (
            p.role == "hero",
            defenders_first.index(p.side) * (1 if p.role == "hero" else -1),
        )
    )
    return [*(piece for _, _, piece in sorted(turns, key=lambda each: each[:2])), *people]


def placing_objection(fray: Fray, piece: Piece, space: Space) -> Objection | None:
    if space not in fray.ground.spaces:
        raise UserError(msg("That space is not on the field."))
    if (other := fray.occupied.get(space)) and other is not piece:
        if moving.has_room(fray, other, piece):
            return None
        raise UserError(msg("That space is taken."))
    if space not in moving.open_ground(fray, piece):
        terrain = fray.ground.spaces[space].name
        return Objection(
            msg("{name} can't stand there: {terrain}.", name=piece.name, terrain=terrain)
        )
    return None


def place(
    fray: Fray, who: str, space: Space | None, facing: int | None = None, *, force: bool = False
) -> None:
    """Puts a unit or a character on a space, or takes them off. A unit put on ships boards."""
    if person := fray.people.get(who):
        if space and space not in fray.ground.spaces:
            raise UserError(msg("That space is not on the field."))
        person.set(at=space, attached="")
        return
    piece, field = fray.piece(who), fray.battle.field
    if not piece.is_in_play:
        raise UserError(msg("{name} is out of play.", name=piece.name))
    if space:
        orders.overruled(fray, placing_objection(fray, piece, space), force)
    if space and (ships := fray.occupied.get(space)) and ships is not piece:
        fray.put(piece, None, aboard=ships.id, is_hidden=False)
        return
    if facing is None and space and not piece.now.at:
        is_wide = (
            abs(2 * space[0] + 1 - field.width) * field.height
            > abs(2 * space[1] + 1 - field.height) * field.width
        )
        across, down = (
            1 if 2 * space[0] < field.width else 3,
            2 if 2 * space[1] < field.height else 0,
        )
        facing = across if is_wide else down
    is_launched = not piece.now.at
    fray.put(piece, space, aboard="", facing=piece.now.facing if facing is None else facing % 4)
    if space is None:
        for cargo in (each for each in fray.armies[piece.side] if each.now.aboard == piece.id):
            cargo.set(aboard="")
    elif is_launched:
        embark(fray, piece)
    strikes.lose_hiding_in_the_open(fray, piece)


def embark(fray: Fray, ships: Piece) -> None:
    """Ships that have just been placed take on what their roster says, if it is not yet placed."""
    line = ships.stats.troop.carries
    for cargo in fray.armies[ships.side] if line and ships.now.at else ():
        is_waiting = cargo.is_in_play and not (cargo.now.at or cargo.now.aboard)
        if cargo.stats.troop.line == line and is_waiting and moving.has_room(fray, ships, cargo):
            cargo.set(aboard=ships.id)


def set_near(fray: Fray, unit: str, others: tuple[str, ...]) -> None:
    """With no map, says which units are next to one."""
    piece = fray.piece(unit)
    harm.part(fray, piece)
    for other in others:
        deeds.join(fray, piece, fray.piece(other))


def hiding_objection(fray: Fray, piece: Piece) -> Objection | None:
    if fray.now.round:
        return Objection(
            msg("That belongs to another step: {step}.", step=tables.STEPS["placement"])
        )
    if not strikes.cover(fray, piece).value:
        return Objection(msg("Only a unit in cover can hide."))
    return None


def hide(fray: Fray, unit: str, *, force: bool = False) -> None:
    """Stealth against the nearest enemy's passive Awareness, or the best if none is placed."""
    piece, told = fray.piece(unit), len(fray.events)
    orders.overruled(fray, hiding_objection(fray, piece), force)
    nearest = fray.nearest_foe(piece)
    foes = [nearest] if nearest else [p for p in fray.pieces.values() if p.side != piece.side]
    difficulty = max((foe.passive("awareness") for foe in foes), default=0)
    what = msg("{name} hides", name=piece.name)
    piece.set(
        is_hidden=fray.test(
            Test("hide", piece, fray.attempt(piece, "stealth"), difficulty, what)
        ).success
    )
    fray.events[told:] = [event._replace(secret=True) for event in fray.events[told:]]


def dig_in(fray: Fray, unit: str) -> None:
    """Six hours' digging, worth more if the side has engineers. A second time fills it in."""
    piece = fray.piece(unit)
    has_engineers = any(
        "engineers" in p.stats.tags and p.is_in_play for p in fray.armies[piece.side]
    )
    piece.set(dug_in=0 if piece.now.dug_in else 1 + has_engineers)


def attack_envoy(fray: Fray, side: str) -> None:
    """It costs the house that leads the side 1d6 Influence."""
    lost = fray.amount(
        "1d6", msg("{side} attacks the envoy, and loses Influence", side=fray.sides[side].name)
    )
    fray.losses += [(house, "influence", lost) for house in fray.sides[side].houses[:1]]


def faults(fray: Fray) -> list[Message]:
    """The rules on leaders and engines that the armies break. None of them blocks."""
    found = []
    for side, army in fray.armies.items():
        name, chief = fray.sides[side].name, fray.commander(side)
        roles = [person.role for person in fray.people.values() if person.side == side]
        if not chief:
            found.append(labelled(name, msg("With no commander, it has one order a round.")))
        if roles.count("sub_commander") > len(army) // command.UNITS_A_SUB_COMMANDER:
            found.append(
                labelled(name, msg("An army may have one sub-commander for every two units."))
            )
        if chief and roles.count("hero") > chief.sheet.rank("status"):
            found.append(
                labelled(
                    name, msg("An army may have one hero for each rank of its commander's Status.")
                )
            )
        crews = (p for p in army if p.stats.troop.engines and "engineers" not in p.stats.tags)
        found += [
            labelled(piece.name, msg("Only engineers can work siege engines.")) for piece in crews
        ]
    return found


def can_act(fray: Fray, person: Person) -> bool:
    """Whether a character has anything to do in this character step."""
    if person.now.has_fallen or (fray.has_map and not fray.where(person)):
        return False
    if fray.now.step == "first":
        return not person.now.attached
    return fray.now.step == "second" and not person.now.gave_orders


def advancing_objection(fray: Fray) -> Objection | None:
    """Why the step should not end yet. A battle that can't go on at all raises `UserError`."""
    if fray.now.step == "over":
        raise UserError(msg("The battle is over."))
    if fray.now.step != "placement":
        return None
    if sum(any(fray.is_present(p) for p in army) for army in fray.armies.values()) < 2:
        raise UserError(msg("A battle needs two sides with units on the field."))
    unplaced = tuple(each.name for each in next_to_place(fray) if isinstance(each, Piece))
    rule = msg(
        "These are not on the field, and take no part until they are: {names}.", names=unplaced[:8]
    )
    return Objection(rule, mild=True) if unplaced else None


def advance(fray: Fray) -> Message | None:
    """Ends the step, and goes to the next in which there is anything to do. It returns any warning.

    Ending "initiative" rolls it, and ending "standing" plays what is left of the standing orders.
    """
    warning = orders.overruled(fray, advancing_objection(fray), force=False)
    harm.settle(fray)
    step = fray.now.step
    if step == "placement":
        fray.set(step="terms")
    elif step in ("terms", "standing"):
        if step == "standing":
            orders.follow(fray)
            _end_round(fray)
        if fray.now.step != "over":
            fray.set(step="initiative", round=fray.now.round + 1, turn=0)
    else:
        if step == "initiative":
            _roll_initiative(fray)
        _enter(fray, _ROUND[_ROUND.index(step) + 1])
    return warning


def _enter(fray: Fray, step: Step) -> None:
    fray.set(step=step, turn=0)
    for side, now in fray.commands.items():
        if now.has_passed:
            fray.command(side, has_passed=False)
    for person in fray.people.values():
        if person.now.rounds:
            person.set(rounds=0)
    if step in ("first", "second"):
        is_idle = not any(can_act(fray, p) and _is_somebody(p) for p in fray.people.values())
    else:
        is_idle = step != "standing" and command.whose_turn(fray) is None
    if is_idle:
        _enter(fray, _ROUND[_ROUND.index(step) + 1])


def _is_somebody(person: Person) -> bool:
    """A commander who is only a Warfare rank is no reason to stop at the character steps."""
    return bool(person.leader.character) or person.role == "hero"


def pass_turn(fray: Fray) -> None:
    """The side whose turn it is gives no more orders, or fires no more engines, this round."""
    if (side := command.whose_turn(fray)) is None:
        raise UserError(msg("Nobody has an order to give now."))
    fray.command(side, has_passed=True)
    fray.say(msg("{side} passes", side=fray.sides[side].name))


def move_on(fray: Fray) -> None:
    """Ends the engines' or the orders' step once nobody has a turn in it."""
    may_recover = any(p.now.blow and p.is_down and p.now.orders for p in fray.people.values())
    if fray.now.step in ("engines", "orders") and not (command.whose_turn(fray) or may_recover):
        _enter(fray, _ROUND[_ROUND.index(fray.now.step) + 1])


def _roll_initiative(fray: Fray) -> None:
    fray.say(msg("Battle round {n}", n=fray.now.round), tone="heading")
    ranked = []
    for side, army in fray.armies.items():
        if piece := next((p for p in army if p.is_in_play), None):
            chief = fray.commander(side)
            attempt, what = (
                command.warfare(chief, "strategy"),
                labelled(msg("Initiative"), fray.sides[side].name),
            )
            total = fray.total("initiative", chief or piece, attempt, what)
            is_led = any(p.side == side and p.leads for p in fray.people.values())
            fray.commands[side] = Command(initiative=total, orders=int(not is_led))
            ranked.append(
                (total, attempt.rank, total_of(attempt.bonus), fray.context.chance.random(), side)
            )
    fray.set(sequence=tuple(each[-1] for each in sorted(ranked, reverse=True)))
    for person in fray.people.values():
        person.set(orders=command.allowance(person), gave_orders=False, used_free_order=False)


def _end_round(fray: Fray) -> None:
    number = fray.now.round
    for piece in fray.pieces.values():
        now = piece.now
        if now.ordered or now.has_acted or now.stance:
            piece.set(ordered=0, has_acted=False, is_stalled=False, stance=0, faced=None)
        if now.suppressed and now.suppressed_until <= number:
            piece.set(suppressed=0)
    for piece in fray.pieces.values() if fray.now.step != "over" else ():
        if piece.now.burning_until > number and piece.is_in_play:
            fray.say(msg("{name} burns", name=piece.name))
            harm.hurt(fray, piece, piece.now.burning)
    orders.judge_the_day(fray, is_round_over=True)
