"""An intrigue's gauge and states, in the place of Health's."""

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.health import DEFEATED
from gmscreen.rules.chronicle.health import hit_roll as hit_roll
from gmscreen.rules.chronicle.sheet import (
    FATIGUE,
    FRUSTRATION,
    INJURIES,
    LOST_COMPOSURE,
    WOUNDS,
    ChronicleSheet,
    sheet_of,
)
from gmscreen.rules.combat import Combatant, Gauge, HealthState, Severity
from gmscreen.rules.combat.health import DEAD
from gmscreen.rules.dice import HouseRules
from gmscreen.text import Adjective, msg, pmsg

COMPOSED = HealthState(
    "healthy",
    Adjective(pmsg("masculine", "Composed"), pmsg("feminine", "Composed")),
    Severity.WHOLE,
)
SHAKEN = HealthState(
    "shaken", Adjective(pmsg("masculine", "Shaken"), pmsg("feminine", "Shaken")), Severity.HURT
)
YIELDED = HealthState("yielded", Adjective(msg("Yielded"), msg("Yielded")), Severity.DOWN)
GONE = HealthState("quit", Adjective(msg("Has quit"), msg("Has quit")), Severity.DOWN)
# The mark of one who is out with Composure left. It counts these from 1.
OUT, _WAYS_OUT = "out_of_intrigue", (DEFEATED, YIELDED, GONE)


def states() -> tuple[HealthState, ...]:
    return (COMPOSED, SHAKEN, *_WAYS_OUT, DEAD)


def state(sheet: ChronicleSheet) -> HealthState:
    if (bodily := health.state(sheet)).severity >= Severity.DOWN:
        return bodily
    if way := sheet.mark(OUT):
        return _WAYS_OUT[(way - 1) % len(_WAYS_OUT)]
    return SHAKEN if sheet.mark(LOST_COMPOSURE) or sheet.mark(FRUSTRATION) else COMPOSED


def is_in(combatant: Combatant) -> bool:
    return state(sheet_of(combatant)).severity < Severity.DOWN


def put_out(combatant: Combatant, way: HealthState) -> Combatant:
    return combatant.evolve(sheet=sheet_of(combatant).with_mark(OUT, _WAYS_OUT.index(way) + 1))


def gauges(sheet: ChronicleSheet) -> tuple[Gauge, ...]:
    """Frustration has a column of its own. The harm that hinders tests is still shown."""
    hindering = [health.MARK_LABELS[mark] for mark in (INJURIES, WOUNDS, FATIGUE)]
    others = (gauge for gauge in health.gauges(sheet) if gauge.label in hindering)
    return (Gauge(LABELS["composure"], sheet.composure_left, sheet.value("composure")), *others)


def hit(combatant: Combatant, amount: int, rules: HouseRules) -> ChronicleSheet:
    sheet = sheet_of(combatant)
    return health.with_lost_composure(sheet, sheet.mark(LOST_COMPOSURE) + amount)


def healed(sheet: ChronicleSheet, amount: int) -> ChronicleSheet:
    return sheet.with_mark(LOST_COMPOSURE, sheet.mark(LOST_COMPOSURE) - amount)


def with_health(sheet: ChronicleSheet, value: int) -> ChronicleSheet:
    """It also brings back someone who had left."""
    return health.with_lost_composure(sheet.with_mark(OUT, 0), sheet.value("composure") - value)


def after_fight(sheet: ChronicleSheet) -> ChronicleSheet:
    return sheet.with_mark(LOST_COMPOSURE, 0).with_mark(FRUSTRATION, 0).with_mark(OUT, 0)
