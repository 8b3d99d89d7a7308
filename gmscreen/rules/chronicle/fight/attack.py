"""An attack, from its tests to the damage."""

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.circumstances import having_tested
from gmscreen.rules.chronicle.conditions import AIMING, DISTRACTED, GUARD_DOWN, READY, UNLOADED
from gmscreen.rules.chronicle.degrees import times_degrees
from gmscreen.rules.chronicle.fight import aftermath, defence, hands, harming, shooting
from gmscreen.rules.chronicle.fight.strokes import STYLES, Blow, Stroke, blows
from gmscreen.rules.chronicle.rolls import OWN_ROLL, Attempt
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.dice import Roll, Verdict, judge
from gmscreen.rules.events import Event, Modifier, Working
from gmscreen.text import Text, msg


def strike(fight: Fight, request: Request, context: Context) -> Outcome:
    """Any of the kinds of attack, with its damage applied."""
    attacker, each_blow = fight.combatants[request.actor], blows(fight, request)
    stroke = each_blow[0].stroke
    after = _after_attacking(attacker, stroke, request, len(each_blow))
    outcome = Outcome(fight if after is attacker else fight.replacing(after))
    if context.narrates:
        outcome = outcome._replace(events=_readying(attacker, stroke))
    for number, blow in enumerate(each_blow):
        purpose = f"{OWN_ROLL}_{number + 1}" if number else OWN_ROLL
        outcome = outcome.then(_roll(outcome.fight, attacker, blow, purpose, context))
    if context.narrates and stroke.weapon.ranged:
        outcome = outcome.then(Outcome(outcome.fight, _running_out(after, stroke)))
    return outcome


def _roll(fight: Fight, attacker: Combatant, blow: Blow, purpose: str, context: Context) -> Outcome:
    stroke, opposing = blow.stroke, blow.opposing
    roll = context.dice.roll(stroke.dice, stroke.attempt.purpose(attacker.name, purpose))
    if isinstance(opposing, Attempt):
        opposing = opposing.roll(blow.target.name, context, "dodge")
    verdict = judge(stroke.dice, roll, opposing.total, context.rules)
    if stroke.extra_degree:
        verdict = verdict._replace(degrees=stroke.degrees(verdict.degrees))
    if blow.target.has(DISTRACTED):
        fight = fight.replacing(fight.combatants[blow.target.id].without(DISTRACTED))
    told = (_report(attacker, blow, roll, opposing, verdict),) if context.narrates else ()
    outcome = Outcome(fight, told)
    if verdict.success:
        outcome = outcome.then(_land(fight, attacker, blow, verdict.degrees, context))
        if stroke.traits or stroke.bleeding:
            hit = aftermath.Hit(attacker.id, blow, verdict.degrees, roll)
            outcome = outcome.then(aftermath.follow(outcome.fight, hit, context))
    return outcome


def _report(
    attacker: Combatant, blow: Blow, roll: Roll, opposing: Working, verdict: Verdict
) -> Event:
    stroke, target = blow.stroke, blow.target
    test = stroke.attempt.working(roll)
    if stroke.weapon.notes:
        test = test._replace(note=msg("{what} · {note}", what=test.note, note=stroke.weapon.notes))
    if opposing.label is defence.DODGE:
        against = msg("{total} against a dodge of {dodge}", total=roll.total, dodge=opposing.total)
    else:
        against = msg("{total} against Defence {defence}", total=roll.total, defence=opposing.total)
    words: dict[str, Text] = {
        "attacker": attacker.name,
        "target": target.name,
        "weapon": stroke.weapon.name,
        "how": msg("{what} · {note}", what=against, note=verdict.label),
    }
    if blow.at_mount and verdict.success:
        message = msg("{attacker} hits the mount of {target} ({weapon}): {how}", **words)
    elif blow.at_mount:
        message = msg("{attacker} misses the mount of {target} ({weapon}): {how}", **words)
    elif verdict.success:
        message = msg("{attacker} hits {target} ({weapon}): {how}", **words)
    else:
        message = msg("{attacker} misses {target} ({weapon}): {how}", **words)
    shown = (test, opposing) if opposing.roll or len(opposing.modifiers) > 1 else (test,)
    return Event(message, shown, about=(attacker.id, target.id))


def _land(fight: Fight, attacker: Combatant, blow: Blow, degrees: int, context: Context) -> Outcome:
    stroke, amount = blow.stroke, blow.damage(degrees)
    working: tuple[Working, ...] = ()
    if context.narrates:
        through = (
            times_degrees(stroke.base.total, degrees),
            Modifier(msg("protection"), -blow.protection),
            Modifier(msg("piercing"), blow.pierced),
        )
        working = (stroke.base, Working(msg("Damage"), None, through))
    if blow.at_mount:
        return harming.hurt_mount(fight, blow.target.id, amount, working)
    return harming.hurt(
        fight, blow.target.id, attacker.id, amount, context, working, vicious=stroke.weapon.vicious
    )


def _readying(attacker: Combatant, stroke: Stroke) -> tuple[Event, ...]:
    """What they had to do first, which the attack has paid for."""
    words: dict[str, Text] = {"name": attacker.name, "weapon": stroke.weapon.name}
    done = []
    if stroke.place is not None and hands.must_draw(attacker, stroke.place):
        done.append(msg("{name} draws another weapon ({weapon})", **words))
    if stroke.place is not None and hands.is_unloaded(attacker, stroke.place):
        done.append(msg("{name} reloads ({weapon})", **words))
    return tuple(Event(message, about=(attacker.id,)) for message in done)


def _running_out(attacker: Combatant, stroke: Stroke) -> tuple[Event, ...]:
    if kit.shots_left(sheet_of(attacker), stroke.weapon):
        return ()
    message = msg(
        "{name} has no shots left ({weapon})", name=attacker.name, weapon=stroke.weapon.name
    )
    return (Event(message, about=(attacker.id,)),)


def _after_attacking(
    attacker: Combatant, stroke: Stroke, request: Request, rolls: int
) -> Combatant:
    weapon, place = stroke.weapon, stroke.place
    if place is None:
        return attacker
    if attacker.conditions:
        attacker = having_tested(attacker).without(AIMING).without(READY).without(GUARD_DOWN)
        attacker = attacker.without(UNLOADED) if hands.is_unloaded(attacker, place) else attacker
    attacker = hands.after_attacking(attacker, place, stroke.grip, stroke.paired)
    sheet = sheet_of(attacker)
    if weapon.defensive or (stroke.paired is not None and sheet.weapons[stroke.paired].defensive):
        attacker = attacker.under(Condition(id=GUARD_DOWN, until="turn_start"))
    if leaves := STYLES[request.action].leaves:
        attacker = attacker.under(Condition(id=leaves, until="turn_start"))
    if weapon.reload_greater or weapon.reload_lesser:
        attacker = hands.unloading(attacker, place)
    if weapon.ranged and request.options:
        attacker = shooting.noted(attacker, request)
    if weapon.ranged and (shots := min(rolls, kit.shots_left(sheet, weapon))):
        attacker = attacker.evolve(sheet=kit.losing(sheet, kit.SPENT, weapon, shots))
    return attacker
