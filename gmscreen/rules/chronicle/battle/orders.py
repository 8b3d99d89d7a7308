"""Giving an order, and following standing orders."""

from itertools import zip_longest

from gmscreen.rules.chronicle import destiny
from gmscreen.rules.chronicle.battle import command, deeds, ground, harm, legality, moving, strikes
from gmscreen.rules.chronicle.battle.fray import Fray, Order, Test
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.tables import ORDERS
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.combat.actions import Objection, RuleBreach
from gmscreen.rules.dice import Verdict
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.text import Message, UserError, msg


def overruled(fray: Fray, broken: Objection | None, force: bool) -> Message | None:
    """Refuses what breaks a rule, unless the GM insists. It returns any warning."""
    if broken and force:
        fray.say(msg("The GM overrules: {rule}", rule=broken.rule))
    elif broken and not broken.mild:
        raise RuleBreach(broken.rule)
    return broken.rule if broken and not force else None


def give(fray: Fray, order: Order) -> Message | None:
    """Checks an order and plays it. It returns a warning if it was given out of turn."""
    harm.settle(fray)
    warning = overruled(fray, legality.objection(fray, order), order.force)
    resolve(fray, legality.completed(fray, order))
    return warning


def resolve(fray: Fray, order: Order) -> bool:
    """Plays a whole order that is known to be legal, and returns whether it was obeyed."""
    piece, person = fray.pieces[order.unit], command.giver(fray, order)
    does, side, told = ORDERS[order.kind].does, piece.side, len(fray.events)
    if order.ignores_terrain:
        _pay_for_terrain(fray, person)
    if does == "fire":
        if not (fired := fray.commands[side].fired):
            command.spend(fray, side, person)
        fray.command(side, fired=fired + 1)
        deeds.act(fray, piece, order)
        is_obeyed = True
    elif person and command.is_free(person, order):
        person.set(used_free_order=True, gave_orders=True)
        fray.say(
            msg(
                "{what} · {note}",
                what=_worded(fray, person, piece, order),
                note=msg("free and sure"),
            )
        )
        deeds.act(fray, piece, order)
        is_obeyed = True
    else:
        is_obeyed = _tested(fray, person, piece, order)
        command.end_turn(fray, side)
    fray.hush(piece, told)
    judge_the_day(fray)
    return is_obeyed


def _pay_for_terrain(fray: Fray, person: Person | None) -> None:
    if person is None:
        raise UserError(msg("Only a leader can spend a destiny point on an order."))
    person.sheet = destiny.paid(person.sheet, "spend", name=person.name)
    person.set(destiny_spent=person.now.destiny_spent + (not person.in_person))
    fray.say(destiny.told(person.name, "spend", msg("the order ignores terrain")))


def _worded(fray: Fray, person: Person | None, piece: Piece, order: Order) -> Message:
    name = person.name if person else fray.sides[piece.side].name
    return msg(
        "{name} orders {unit} ({order})", name=name, unit=piece.name, order=ORDERS[order.kind].name
    )


def _tested(fray: Fray, person: Person | None, piece: Piece, order: Order) -> bool:
    rule, attempt = ORDERS[order.kind], command.attempt(fray, order)
    tests = [(piece, attempt)]
    if rule.does == "surrender":
        tests = [(each, attempt) for each in fray.armies[piece.side] if each.is_in_play]
    elif rule.does == "pincer":
        pair = piece, fray.pieces[order.others[0]]
        tests = list(zip(pair, _halves(attempt, order), strict=True))
    is_reroll = command.is_reroll(fray, person, piece)
    verdicts = [_test(fray, person, each, order, own, is_reroll) for each, own in tests]
    is_obeyed = all(verdict.success for verdict in verdicts)
    command.spend(fray, piece.side, person)
    failed = "" if is_obeyed or is_reroll else piece.id
    if failed != fray.commands[piece.side].failed:
        fray.command(piece.side, failed=failed)
    if rule.does == "surrender":
        for (each, _), verdict in zip(tests, verdicts, strict=True):
            if verdict.success and each.is_in_play:
                deeds.act(fray, each, order)
            else:
                harm.worsen(fray, each, "routed")
    elif is_obeyed:
        deeds.act(fray, piece, order, verdicts[0].degrees)
    elif rule.does == "turn":
        before = piece.now
        deeds.act(fray, piece, order)
        piece.now = before.evolve(facing=piece.now.facing, faced=before.facing)
    elif rule.critical and verdicts[0].critical:
        harm.worsen(fray, piece, rule.critical)
    return is_obeyed


def _halves(attempt: Attempt, order: Order) -> list[Attempt]:
    """A Pincer's two tests. The bonus dice are split too."""
    ranks, bonuses = (
        deeds.shared(attempt.rank, 2, order.shares[:2]),
        deeds.shared(total_of(attempt.bonus), 2),
    )
    cause = attempt.bonus[0].label if attempt.bonus else ""
    return [
        attempt._replace(
            rank=rank,
            bonus=(Modifier(cause, bonus),) if bonus else (),
            taken=attempt.taken * (not n),
        )
        for n, (rank, bonus) in enumerate(zip(ranks, bonuses, strict=True))
    ]


def _test(
    fray: Fray, person: Person | None, piece: Piece, order: Order, attempt: Attempt, is_reroll: bool
) -> Verdict:
    parts = command.difficulty(fray, order, piece)
    test = Test("order", person or piece, attempt, total_of(parts))
    if fray.context.narrates:
        working = Working(msg("Difficulty"), None, parts)
        test = test._replace(what=_worded(fray, person, piece, order), working=(working,))
    verdict = fray.test(test)
    piece.set(ordered=piece.now.ordered + (not is_reroll), is_stalled=verdict.critical)
    return verdict


def standing_order(fray: Fray, piece: Piece) -> Order | None:
    """What a unit would do in the standing orders, if anything. A routed one flees instead."""
    now, rule = piece.now, ORDERS.get(piece.now.standing)
    if rule is None or rule.then in ("nothing", "wait") or not fray.is_present(piece):
        return None
    if rule.then == "fall_back":
        commander = fray.commander(piece.side)
        goal = fray.where(commander) if commander else None
        if goal is None or now.at is None:
            return Order("retreat", piece.id) if moving.pace(fray, piece) else None
        to = moving.towards(fray, piece, goal) if ground.distance(goal, now.at) > 1 else None
        return Order("move", piece.id, to=to) if to else None
    if rule.then == "carry_on":
        again = Order(rule.id, piece.id, now.target, now.to)
        if legality.is_possible(fray, again):
            return again
    if not deeds.can_attack(fray, piece):
        return None
    beside = [
        foe
        for foe in fray.adjacent(piece)
        if foe.side != piece.side and not foe.now.is_hidden and deeds.can_strike(fray, piece, foe)
    ]
    if beside:
        return Order(
            "attack", piece.id, min(beside, key=lambda p: (p.id != now.target, p.health)).id
        )
    foe = fray.nearest_foe(piece) if piece.stats.range else None
    if foe and strikes.is_within(fray, piece, foe.now.at, piece.stats.range):
        return Order("attack", piece.id, foe.id, shoots=True)
    return None


def waiting(fray: Fray) -> list[Piece]:
    """The units that have yet to follow their standing orders, a unit a side by turns."""
    sequence, turn = fray.now.sequence, fray.now.turn
    queues = [
        [
            p
            for p in fray.armies.get(side, ())
            if _is_due(p) and (p.now.standing or p.now.state == "routed")
        ]
        for side in (*sequence[turn:], *sequence[:turn])
    ]
    return [piece for row in zip_longest(*queues) for piece in row if piece]


def _is_due(piece: Piece) -> bool:
    return (
        piece.is_in_play
        and not piece.now.has_acted
        and (not piece.now.is_stalled or piece.now.state == "routed")
    )


def follow(fray: Fray, *, just_one: bool = False) -> None:
    """Plays the standing orders that are left, or only the next that does something."""
    harm.settle(fray)
    for piece in waiting(fray):
        if fray.now.step == "over":
            return
        if _is_due(piece) and _follow(fray, piece):
            judge_the_day(fray)
            if just_one:
                command.end_turn(fray, piece.side)
                return


def _follow(fray: Fray, piece: Piece) -> bool:
    if piece.now.state == "routed":
        piece.set(has_acted=True)
        fray.say(msg("{name} flees", name=piece.name))
        harm.flee(fray, piece)
        return True
    standing, order = piece.now.standing, standing_order(fray, piece)
    if order is None:
        return False
    told = len(fray.events)
    deeds.act(fray, piece, order)
    fray.hush(piece, told)
    if ORDERS[standing].then == "fall_back" and piece.is_fighting:
        piece.set(standing=standing)
    return True


def judge_the_day(fray: Fray, *, is_round_over: bool = False) -> None:
    """Ends the battle if one side alone is left. Routed units may rally until the round ends."""
    left = [
        side
        for side, army in fray.armies.items()
        if any(
            (p.is_fighting if is_round_over else p.is_in_play)
            and (p.now.at or fray.where(p) or not fray.has_map)
            for p in army
        )
    ]
    if len(left) < 2 and fray.now.step != "over":
        end(fray, "".join(left))


def end(fray: Fray, winner: str, *, by_terms: bool = False) -> None:
    fray.set(step="over", winner=winner, by_terms=by_terms)
    fray.say(outcome(fray), tone="heading")


def outcome(fray: Fray) -> Message:
    """How a battle that is over has ended."""
    if fray.now.winner:
        return msg("{side} wins the battle", side=fray.sides[fray.now.winner].name)
    return msg("Terms are agreed") if fray.now.by_terms else msg("The battle ends with no victor")
