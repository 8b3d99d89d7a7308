"""Damage landing on a combatant or a mount, however it came."""

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.conditions import BLEEDING, PRONE, for_the_fight
from gmscreen.rules.chronicle.fight import hands, offers
from gmscreen.rules.chronicle.fight.offers import Offer
from gmscreen.rules.chronicle.sheet import MOUNT_DAMAGE, ChronicleSheet, sheet_of
from gmscreen.rules.combat import AnySystem, Combatant, Context, Fight, Outcome
from gmscreen.rules.combat.health import DEAD, taking, with_sheet
from gmscreen.rules.events import Event, Working
from gmscreen.text import msg

BLEED = "bleed"  # the key of `Combatant.memo` with the damage to come


def after_blow(sheet: ChronicleSheet, amount: int, vicious: bool = False) -> ChronicleSheet:
    sheet, amount = sheet.soaking(amount)
    return health.with_damage(sheet, sheet.harm.damage + amount, vicious=vicious and amount > 0)


def offering(before: Combatant, victor_id: str, amount: int, vicious: bool = False) -> Offer | None:
    """The offer that a hit opens for someone who was as `before`, unless they were dead."""
    sheet = sheet_of(before)
    if health.state(sheet) is DEAD:
        return None
    _, to_health = sheet.soaking(amount)
    # Someone already at 0 can absorb nothing, but their fate is open again.
    absorbable = to_health if sheet.health_left else 0
    vicious = vicious and to_health > 0
    return Offer(before.id, victor_id, sheet.harm.damage, absorbable, vicious=vicious)


def hurt(
    fight: Fight,
    target_id: str,
    victor_id: str,
    amount: int,
    context: Context,
    working: tuple[Working, ...] = (),
    *,
    vicious: bool = False,
) -> Outcome:
    """Deals final damage, and opens its offer. A second hit of one attack joins the first's."""
    target = fight.combatants[target_id]
    sheet = sheet_of(target)
    struck = after_blow(sheet, amount, vicious)
    offer = offering(target, victor_id, amount, vicious)
    if (first := offers.standing(fight).get(target_id)) and first.amount:
        offer = first.with_hits(*first.hits, sheet.soaking(amount)[1])
    if offer:
        fight = offers.opened(fight, offer)
    if not context.narrates:
        return Outcome(fight.replacing(fight.combatants[target_id].evolve(sheet=struck)))
    message = taking(target, amount)
    if struck.harm.dead and not sheet.harm.dead:
        message = msg("{what} · {note}", what=message, note=msg("a Vicious weapon kills"))
    return with_sheet(fight, target_id, struck, message, context.system, working)


def after_typed(fight: Fight, before: Combatant, amount: int) -> Fight:
    """Damage that the GM typed can be absorbed too. It is put down to the foe whose turn it is."""
    active = fight.active
    victor = active.id if active and active.side != before.side else ""
    offer = offering(before, victor, amount)
    return offers.opened(fight, offer) if offer and amount else fight


def hurt_mount(
    fight: Fight, rider_id: str, amount: int, working: tuple[Working, ...] = ()
) -> Outcome:
    """A mount dies at 0 Health, and its rider falls with it."""
    rider = fight.combatants[rider_id]
    before = sheet_of(rider)
    mount = before.mounts[0]
    sheet = before.with_mark(MOUNT_DAMAGE, min(before.mark(MOUNT_DAMAGE) + amount, mount.health))
    message = msg(
        "The mount of {name} takes {amount} damage ({health}/{maximum})",
        name=rider.name,
        amount=amount,
        health=sheet.mount_health_left,
        maximum=mount.health,
    )
    events = [Event(message, working, "harm", (rider_id,), kind="health")]
    rider = rider.evolve(sheet=sheet)
    if before.riding and not sheet.riding:
        fall = msg("The mount of {name} dies, and its rider falls", name=rider.name)
        events.append(Event(fall, tone="grave", about=(rider_id,)))
        rider = for_the_fight(rider, PRONE)
    return Outcome(fight.replacing(rider), tuple(events))


def at_turn_start(fight: Fight, system: AnySystem) -> Outcome:
    """The fallen let go and are let go of, and whoever is bleeding takes that damage."""
    for key in [c.id for c in fight.combatants.values() if c.conditions]:
        fight = let_go_if_down(fight, key)
    active = fight.active
    if not (active and active.has(BLEEDING)):
        return Outcome(fight)
    amount = active.memo.get(BLEED, 1)
    message = msg("{what} · {note}", what=taking(active, amount), note=msg("Bleeding"))
    fight = fight.replacing(active.without(BLEEDING))
    outcome = with_sheet(fight, active.id, after_blow(sheet_of(active), amount), message, system)
    return outcome._replace(fight=after_typed(outcome.fight, active, amount))


def let_go_if_down(fight: Fight, combatant_id: str) -> Fight:
    combatant = fight.combatants[combatant_id]
    if not combatant.conditions or sheet_of(combatant).health_left:
        return fight
    return hands.freed(hands.released(fight, combatant_id), combatant_id)
