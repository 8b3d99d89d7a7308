"""Health, Composure and the four states."""

from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.sheet import (
    FATIGUE,
    FRUSTRATION,
    INJURIES,
    LOST_COMPOSURE,
    MOUNT_DAMAGE,
    WOUNDS,
    ChronicleSheet,
    sheet_of,
)
from gmscreen.rules.combat import Combatant, Gauge, HealthState, Severity
from gmscreen.rules.combat.health import DEAD, HEALTHY, HURT
from gmscreen.rules.dice import HouseRules
from gmscreen.text import Adjective, Message, msg, nmsg, pmsg

DEFEATED = HealthState(
    "defeated",
    Adjective(pmsg("masculine", "Defeated"), pmsg("feminine", "Defeated")),
    Severity.DOWN,
)

MARK_LABELS = {
    INJURIES: msg("Injuries"),
    WOUNDS: msg("Wounds"),
    FATIGUE: msg("Fatigue"),
    FRUSTRATION: msg("Frustration"),
    LOST_COMPOSURE: msg("Composure lost"),
}


def hit_roll(sheet: ChronicleSheet, rules: HouseRules) -> None:
    """Health follows from the sheet, and is never rolled."""


def states() -> tuple[HealthState, ...]:
    return (HEALTHY, HURT, DEFEATED, DEAD)


def state(sheet: ChronicleSheet) -> HealthState:
    harm = sheet.harm
    wounds = harm.marks.get(WOUNDS)
    if harm.dead or (wounds and wounds >= fatal_wounds(sheet)):
        return DEAD
    if harm.damage >= sheet.value("health") or is_outargued(sheet):
        return DEFEATED
    return HURT if harm.damage or wounds or harm.marks.get(INJURIES) else HEALTHY


def fatal_wounds(sheet: ChronicleSheet) -> int:
    return max(sheet.rank("endurance"), 1)


def room_for(sheet: ChronicleSheet, mark: str) -> int:
    """How many more injuries or wounds can be taken without breaking the limit or dying."""
    most = fatal_wounds(sheet) - 1 if mark == WOUNDS else sheet.rank("endurance")
    return most - sheet.mark(mark)


def taking_marks(name: str, mark: str, count: int) -> Message:
    if mark == WOUNDS and count > 1:
        return msg("{name} takes {n} wounds", name=name, n=count)
    if mark == WOUNDS:
        return msg("{name} takes a wound", name=name)
    return nmsg("{name} takes {n} injury", "{name} takes {n} injuries", count, name=name)


def is_outargued(sheet: ChronicleSheet) -> bool:
    marks = sheet.harm.marks
    if FRUSTRATION in marks and marks[FRUSTRATION] > sheet.rank("will"):
        return True
    return marks.get(LOST_COMPOSURE, 0) >= sheet.value("composure")


def gauges(sheet: ChronicleSheet) -> tuple[Gauge, ...]:
    shown = [Gauge(LABELS["health"], sheet.health_left, sheet.value("health"))]
    if sheet.mark(LOST_COMPOSURE) or sheet.mark(FRUSTRATION):
        shown.append(
            Gauge(LABELS["composure"], sheet.composure_left, sheet.value("composure"), "composure")
        )
    for mark in (INJURIES, WOUNDS, FATIGUE, FRUSTRATION):
        if sheet.mark(mark):
            limit = sheet.rank("will" if mark == FRUSTRATION else "endurance")
            shown.append(Gauge(MARK_LABELS[mark], sheet.mark(mark), limit, mark))
    if (mount := sheet.mount) and (mount.ridden or sheet.mark(MOUNT_DAMAGE)):
        shown.append(Gauge(mount.name, sheet.mount_health_left, mount.health, "mount"))
    return tuple(shown)


def hit(combatant: Combatant, amount: int, rules: HouseRules) -> ChronicleSheet:
    sheet, amount = sheet_of(combatant).soaking(amount)
    return with_damage(sheet, sheet.harm.damage + amount)


def with_damage(sheet: ChronicleSheet, damage: int, *, vicious: bool = False) -> ChronicleSheet:
    """Health stops at 0, which a Vicious weapon makes fatal."""
    maximum = sheet.value("health")
    dead = sheet.harm.dead or (vicious and damage >= maximum)
    return sheet.harmed(damage=min(damage, maximum), dead=dead)


def with_lost_composure(sheet: ChronicleSheet, lost: int) -> ChronicleSheet:
    return sheet.with_mark(LOST_COMPOSURE, min(lost, sheet.value("composure")))


def healed(sheet: ChronicleSheet, amount: int) -> ChronicleSheet:
    return sheet.harmed(damage=max(sheet.value("health") - sheet.health_left - amount, 0))


def with_health(sheet: ChronicleSheet, value: int) -> ChronicleSheet:
    """Raising someone whom wounds killed takes away the last of them."""
    sheet = sheet.with_mark(WOUNDS, min(sheet.mark(WOUNDS), fatal_wounds(sheet) - 1))
    return sheet.harmed(damage=max(sheet.value("health") - max(value, 0), 0), dead=False)


def after_fight(sheet: ChronicleSheet) -> ChronicleSheet:
    """Health and Composure refill. Injuries, wounds and fatigue stay, and so does a dead mount."""
    if sheet.mark(MOUNT_DAMAGE) and (sheet.mount_health_left or not sheet.mounts):
        sheet = sheet.with_mark(MOUNT_DAMAGE, 0)
    if state(sheet) is DEAD:
        return sheet
    return sheet.with_mark(LOST_COMPOSURE, 0).with_mark(FRUSTRATION, 0).harmed(damage=0)
