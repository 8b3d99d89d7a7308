"""Damage and healing, reported the same way in every game."""

from collections.abc import Callable, Iterable

from gmscreen.rules.combat.combatant import Combatant
from gmscreen.rules.combat.fight import Fight, Outcome
from gmscreen.rules.combat.health_states import HealthState, Severity
from gmscreen.rules.combat.system import AnySystem, Context
from gmscreen.rules.events import Event, Working
from gmscreen.rules.sheets import Sheet
from gmscreen.text import Adjective, Message, msg, nmsg, pmsg

HEALTHY = HealthState(
    "healthy", Adjective(pmsg("masculine", "Healthy"), pmsg("feminine", "Healthy")), Severity.WHOLE
)
HURT = HealthState(
    "hurt", Adjective(pmsg("masculine", "Hurt"), pmsg("feminine", "Hurt")), Severity.HURT
)
UNCONSCIOUS = HealthState(
    "unconscious", Adjective(msg("Unconscious"), msg("Unconscious")), Severity.DOWN
)
DEAD = HealthState(
    "dead", Adjective(pmsg("masculine", "Dead"), pmsg("feminine", "Dead")), Severity.DEAD
)


def can_act(combatant: Combatant, system: AnySystem) -> bool:
    return system.health.state(combatant.sheet).severity < Severity.DOWN


def is_dead(combatant: Combatant, system: AnySystem) -> bool:
    return system.health.state(combatant.sheet).severity == Severity.DEAD


def with_sheet(
    fight: Fight,
    combatant_id: str,
    sheet: Sheet,
    what_happened: Message,
    system: AnySystem,
    working: tuple[Working, ...] = (),
) -> Outcome:
    """Gives a combatant a new sheet, and reports the health and state that it leaves."""
    before = fight.combatants[combatant_id]
    gauge = system.health.gauges(sheet)[0]
    state = system.health.state(sheet)
    message = msg(
        "{what} ({health}/{maximum}, {state})",
        what=what_happened,
        health=gauge.value,
        maximum=gauge.maximum,
        state=state.label.of(before.gender),
    )
    event = Event(message, working, "harm", (combatant_id,), kind="health")
    if state.severity >= Severity.DOWN:
        event = event._replace(tone="grave")
    elif sheet.harm.damage < before.sheet.harm.damage or (
        not system.scene.is_bodily and gauge.value > system.health.gauges(before.sheet)[0].value
    ):
        event = event._replace(tone="good")
    return Outcome(fight.replacing(before.evolve(sheet=sheet)), (event,))


def hit(
    fight: Fight, target_id: str, amount: int, context: Context, working: tuple[Working, ...] = ()
) -> Outcome:
    target = fight.combatants[target_id]
    sheet = context.system.health.hit(target, amount, context.rules)
    scene = context.system.scene
    message = taking(target, amount) if scene.is_bodily else scene.taking(target.name, amount)
    outcome = with_sheet(fight, target_id, sheet, message, context.system, working)
    return outcome._replace(
        fight=context.system.after_damage(outcome.fight, target, amount, context)
    )


def taking(target: Combatant, amount: int) -> Message:
    """Says that they take the damage, and how much of it their temporary hit points do."""
    message = msg("{name} takes {amount} damage", name=target.name, amount=amount)
    if soaked := min(amount, target.sheet.harm.temporary):
        return msg("{what}, {n} of it from temporary hit points", what=message, n=soaked)
    return message


def set_temporary(fight: Fight, target_id: str, amount: int, context: Context) -> Outcome:
    """They replace any that the combatant had."""
    target = fight.combatants[target_id]
    if amount and is_dead(target, context.system):
        return Outcome(fight, warnings=(msg("{name} has already died.", name=target.name),))
    message = nmsg(
        "{name} has {n} temporary hit point",
        "{name} has {n} temporary hit points",
        amount,
        name=target.name,
    )
    target = target.evolve(sheet=target.sheet.harmed(temporary=amount))
    return Outcome(fight.replacing(target), (Event(message, about=(target_id,)),))


def add_temporary(fight: Fight, target_id: str, change: int, context: Context) -> Outcome:
    had = fight.combatants[target_id].sheet.harm.temporary
    return set_temporary(fight, target_id, max(had + change, 0), context)


def heal(
    fight: Fight, target_id: str, amount: int, context: Context, working: tuple[Working, ...] = ()
) -> Outcome:
    target = fight.combatants[target_id]
    if is_dead(target, context.system):
        warning = msg(
            "Healing does not raise the dead. To overrule that, set the health of {name}.",
            name=target.name,
        )
        return Outcome(fight, warnings=(warning,))
    sheet = context.system.health.healed(target.sheet, amount)
    regained = target.sheet.harm.damage - sheet.harm.damage
    if not context.system.scene.is_bodily:
        gauges = context.system.health.gauges
        regained = gauges(sheet)[0].value - gauges(target.sheet)[0].value
    message = msg("{name} recovers {amount}", name=target.name, amount=regained)
    return with_sheet(fight, target_id, sheet, message, context.system, working)


def for_each(
    fight: Fight,
    change: Callable[[Fight, str, int, Context], Outcome],
    ids: Iterable[str],
    amount: int,
    context: Context,
) -> Outcome:
    outcome = Outcome(fight)
    for target_id in ids:
        outcome = outcome.then(change(outcome.fight, target_id, amount, context))
    return outcome


def set_health(fight: Fight, target_id: str, value: int, context: Context) -> Outcome:
    target = fight.combatants[target_id]
    sheet = context.system.health.with_health(target.sheet, value)
    message = msg("The GM sets the health of {name}", name=target.name)
    return with_sheet(fight, target_id, sheet, message, context.system)
