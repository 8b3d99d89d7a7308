"""Hit points, which stop at 0."""

from gmscreen.rules.combat import Combatant, Gauge, HealthState
from gmscreen.rules.combat.health import DEAD, HEALTHY, HURT, UNCONSCIOUS
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.marca.settings import HEROES_FALL_UNCONSCIOUS
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.rules.sheets import Harm
from gmscreen.text import msg

# A state is read from the sheet alone, so the blow that the house rule softened leaves this mark.
_SPARED = "spared"
_HIT_POINTS = msg("Hit points")


def states() -> tuple[HealthState, ...]:
    return (HEALTHY, HURT, UNCONSCIOUS, DEAD)


def state(sheet: MarcaSheet) -> HealthState:
    harm = sheet.harm
    if harm.dead:
        return DEAD
    if harm.damage == 0:
        return HEALTHY
    if harm.damage < sheet.value("health"):
        return HURT
    return UNCONSCIOUS if _SPARED in harm.marks else DEAD


def gauges(sheet: MarcaSheet) -> tuple[Gauge, ...]:
    return (Gauge(_HIT_POINTS, max(sheet.hit_points, 0), sheet.value("health")),)


def hit(combatant: Combatant, amount: int, rules: HouseRules) -> MarcaSheet:
    sheet = sheet_of(combatant)
    if amount < sheet.hit_points:
        return sheet.harmed(damage=sheet.harm.damage + amount)
    is_hero = combatant.side == "party"
    spared = is_hero and HEROES_FALL_UNCONSCIOUS in rules and state(sheet) is not DEAD
    return _fallen(sheet, spared=spared)


def healed(sheet: MarcaSheet, amount: int) -> MarcaSheet:
    return with_health(sheet, max(sheet.hit_points, 0) + amount)


def with_health(sheet: MarcaSheet, value: int) -> MarcaSheet:
    if value <= 0:
        return _fallen(sheet, spared=state(sheet) is UNCONSCIOUS)
    return sheet.evolve(harm=Harm(damage=max(sheet.value("health") - value, 0)))


def after_fight(sheet: MarcaSheet) -> MarcaSheet:
    return sheet


def _fallen(sheet: MarcaSheet, *, spared: bool) -> MarcaSheet:
    marks = {_SPARED: 1} if spared else {}
    return sheet.harmed(damage=sheet.value("health"), dead=not spared, marks=marks)
